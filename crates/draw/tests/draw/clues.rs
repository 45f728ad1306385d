use ninefold::{Board, Clue, ClueKind, Look, Rules};
use ninefold_draw::{
    DIGIT_HEIGHT, Form, Ink, Palette, Picture, Point, Rect, Scene, ShapeRole, rules_in_words, rules_title,
};
use proptest::prelude::*;

fn clue(kind: ClueKind, places: &[(u8, u8)], numbers: &[u32]) -> Clue {
    Clue::new(kind, places.iter().copied(), numbers.iter().copied())
}

fn board(size: usize, clues: impl IntoIterator<Item = Clue>) -> Board {
    Board::with_rules(Rules::builder(size).clues(clues).build().unwrap())
}

fn picture(clues: impl IntoIterator<Item = Clue>) -> Picture {
    Scene { labels: true, ..Scene::new(board(9, clues)) }.picture()
}

fn forms(picture: &Picture, role: ShapeRole) -> Vec<&Form> {
    picture.shapes.iter().filter(|shape| shape.role == role).map(|shape| &shape.form).collect()
}

/// Each text with what it covers.
fn texts(picture: &Picture, role: ShapeRole) -> Vec<(&str, Rect)> {
    let texts = forms(picture, role).into_iter().filter_map(|form| match form {
        Form::Text { text, centre, size, .. } => {
            let half = Point::new(0.57 * text.len() as f32, DIGIT_HEIGHT) * (size / 2.0);
            Some((&**text, Rect { min: *centre - half, max: *centre + half }))
        }
        _ => None,
    });
    texts.collect()
}

fn words(picture: &Picture, role: ShapeRole) -> Vec<&str> {
    texts(picture, role).into_iter().map(|text| text.0).collect()
}

fn dashes(picture: &Picture) -> Vec<Rect> {
    let dashes = picture.shapes.iter().filter_map(|shape| match shape.form {
        Form::Dashes { from, to, .. } => Some(Rect { min: from, max: to }),
        _ => None,
    });
    dashes.collect()
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y && other.min.y < one.max.y
}

fn is_near(one: Point, other: Point) -> bool {
    (one.x - other.x).hypot(one.y - other.y) < 0.02
}

/// Some clue of each kind that the rules accept.
fn sample(kind: ClueKind) -> Clue {
    let (row, diagonal) = (Vec::from_iter((1..=9).map(|at| (2, at))), [(2, 1), (1, 2)]);
    let shapes: [&[(u8, u8)]; 6] = [&row[..4], &row[..2], &row[..1], &row, &diagonal, &[]];
    let mut tries = shapes.iter().flat_map(|places| [clue(kind, places, &[]), clue(kind, places, &[3])]);
    tries.find(|clue| Rules::builder(9).clue(clue.clone()).build().is_ok()).unwrap()
}

#[test]
fn every_kind_has_a_picture_of_its_own_on_paper_too() {
    let plain = Scene::new(Board::new()).picture();
    let mut seen = vec![plain];
    for kind in ClueKind::all() {
        let board = board(9, [sample(kind)]);
        let picture = Scene::printed(board.clone()).picture();
        assert!(!seen.contains(&picture), "{kind}");
        let said = words(&picture, ShapeRole::Label).concat();
        assert_eq!(said.contains(kind.name()), kind.look() == Look::Unmarked, "{kind}");
        roxmltree::Document::parse(
            &picture.clone().with_sentences(&rules_in_words(&board)).svg(Palette::Print, ""),
        )
        .unwrap();
        seen.push(picture);
    }
}

#[test]
fn a_cage_is_closed_at_its_inner_corner_and_open_only_at_its_sum() {
    let picture = picture([clue(ClueKind::Cage, &[(1, 1), (1, 2), (2, 1)], &[17])]);
    let (edges, [(text, sum)]) = (dashes(&picture), texts(&picture, ShapeRole::Clue).try_into().unwrap());
    assert_eq!((text, edges.len()), ("17", 6));
    assert!(sum.min.x > 0.0 && sum.min.y > 0.0 && sum.max.x < 0.4 && sum.max.y < 0.3);
    let ends = Vec::from_iter(edges.iter().flat_map(|edge| [edge.min, edge.max]));
    let meeting = |at: Point| ends.iter().filter(|&&end| is_near(end, at)).count();
    assert_eq!(meeting(Point::new(0.91, 0.91)), 2);
    assert_eq!(ends.iter().filter(|&&end| meeting(end) == 1).count(), 2);
    assert!(edges.iter().all(|&edge| !overlap(edge, sum)));
}

#[test]
fn candidates_keep_clear_of_sums_and_dashes_at_every_size() {
    for size in 4..=25 {
        let board = board(size, [clue(ClueKind::Cage, &[(1, 1)], &[125])]);
        let picture = Scene::new(board).with_candidates().picture();
        let mut taken = [dashes(&picture), vec![texts(&picture, ShapeRole::Clue)[0].1]].concat();
        for (digit, rect) in texts(&picture, ShapeRole::Candidate).into_iter().take(size) {
            assert!(taken.iter().all(|&other| !overlap(rect, other)), "{digit} of {size}");
            taken.push(rect);
        }
    }
}

#[test]
fn a_cage_in_pieces_is_bridged_or_lettered() {
    let bridged = picture([clue(ClueKind::Cage, &[(1, 1), (2, 2)], &[9])]);
    assert_eq!(words(&bridged, ShapeRole::Clue), ["9"]);
    assert!(forms(&bridged, ShapeRole::Clue).iter().any(|form| matches!(form, Form::Line { .. })));
    assert_eq!(
        words(&picture([clue(ClueKind::Cage, &[(1, 1), (5, 5)], &[9])]), ShapeRole::Clue),
        ["9a", "a"]
    );
}

#[test]
fn arrows_share_their_pill() {
    let arrow = |shaft| clue(ClueKind::Arrow, &[(1, 1), (1, 2), shaft], &[2]);
    let picture = picture([arrow((2, 1)), arrow((2, 3))]);
    let pills = forms(&picture, ShapeRole::Arrow).into_iter().filter_map(|form| match form {
        Form::Rect { rect, ink: Ink::Stroke(_), .. } => Some(rect.centre()),
        _ => None,
    });
    assert!(matches!(Vec::from_iter(pills)[..], [middle] if is_near(middle, Point::new(1.0, 0.5))));
    assert_eq!(words(&picture, ShapeRole::Given), [""; 0], "the pill's length is not written");
}

#[test]
fn lines_of_one_kind_that_meet_stay_apart_but_a_loop_closes() {
    let reaches = |picture: &Picture| {
        let middle = |form: &&Form| matches!(form, Form::Circle { centre, .. } if is_near(*centre, Point::new(1.5, 0.5)));
        forms(picture, ShapeRole::Purple).iter().any(middle)
    };
    let renban = |places: &[(u8, u8)]| clue(ClueKind::Renban, places, &[]);
    assert!(!reaches(&picture([renban(&[(1, 1), (1, 2)]), renban(&[(1, 2), (1, 3)])])));
    assert!(reaches(&picture([renban(&[(1, 2), (2, 2), (2, 3), (1, 2)])])));
}

#[test]
fn a_line_on_top_of_another_leaves_it_in_sight() {
    let places = [(1, 1), (1, 2), (1, 3)];
    let picture = picture([clue(ClueKind::Renban, &places, &[]), clue(ClueKind::Whisper, &places, &[4])]);
    let width = |role| match forms(&picture, role)[0] {
        Form::Line { width, .. } => *width,
        other => panic!("{other:?}"),
    };
    assert!(width(ShapeRole::Purple) > 2.0 * width(ShapeRole::Green));
    assert_eq!(words(&picture, ShapeRole::Given), ["4"]);
}

#[test]
fn on_paper_lines_that_differ_only_in_colour_bear_its_name() {
    let [renban, whisper] = [ClueKind::Renban, ClueKind::Whisper].map(sample);
    let both = board(9, [renban.clone(), whisper]);
    assert_eq!(words(&Scene::printed(both.clone()).picture(), ShapeRole::Given), ["purple", "green"]);
    assert!(["purple", "green"].iter().all(|name| rules_in_words(&both).concat().contains(name)));
    assert_eq!(words(&Scene::new(both).picture(), ShapeRole::Given), [""; 0]);
    assert_eq!(words(&Scene::printed(board(9, [renban])).picture(), ShapeRole::Given), [""; 0]);
}

#[test]
fn twins_get_letters_only_if_there_are_several_families() {
    let twins = |one, other| clue(ClueKind::Clone, &[(one, 1), (one, 2), (other, 1), (other, 2)], &[]);
    let letters =
        |clues: &[Clue]| words(&Scene::new(board(9, clues.to_vec())).picture(), ShapeRole::Label).concat();
    assert_eq!(letters(&[twins(1, 2), twins(3, 4), twins(2, 3)]), "");
    assert_eq!(letters(&[twins(1, 3), twins(2, 4)]), "aabbaabb");
}

#[test]
fn signs_have_their_numerals_and_digits() {
    let pair = |row, sum| clue(ClueKind::Xv, &[(row, 1), (row, 2)], &[sum]);
    let quadruple = clue(ClueKind::Quadruple, &[(5, 5), (5, 6), (6, 5), (6, 6)], &[7, 2, 2]);
    let picture = picture([pair(1, 5), pair(2, 10), pair(3, 14), quadruple]);
    assert_eq!(words(&picture, ShapeRole::Clue), ["V", "X", "XIV", "2", "2", "7"]);
    assert_eq!(rules_title(board(9, [pair(1, 5)]).rules()), "XV");
}

#[test]
fn outside_clues_at_one_spot_keep_apart_in_a_square_margin() {
    let column = Vec::from_iter((1..=9).map(|row| (row, 4)));
    let picture = picture([
        clue(ClueKind::Sandwich, &column, &[12]),
        clue(ClueKind::XSum, &column, &[25]),
        clue(ClueKind::LittleKiller, &[(1, 3), (2, 2), (3, 1)], &[23]),
        clue(ClueKind::LittleKiller, &[(1, 5), (2, 6), (3, 7), (4, 8), (5, 9)], &[17]),
    ]);
    let numbers = texts(&picture, ShapeRole::Clue);
    assert_eq!(numbers.len(), 4);
    for (at, &(_, rect)) in numbers.iter().enumerate() {
        assert!(
            rect.max.y < 0.0 && rect.min.x > 3.0 && rect.max.x < 4.0 && picture.bounds.contains(rect.min)
        );
        assert!(numbers[..at].iter().all(|other| !overlap(rect, other.1)));
    }
    assert!((picture.bounds.width() - picture.bounds.height()).abs() < 1e-4);
    assert_eq!(words(&picture, ShapeRole::Label), [""; 0], "the numbers of columns would look like clues");
}

#[test]
fn all_kinds_at_once_have_a_short_title_and_lie_under_the_digits() {
    let mut board = board(9, ClueKind::all().map(sample));
    assert!(rules_title(board.rules()).starts_with("Killer Extra regions Anti-knight and "));
    board.set_given(board.rules().cell(2, 1).unwrap(), board.rules().digit(5));
    assert_eq!(Scene::new(board).picture().shapes.last().unwrap().role, ShapeRole::Given);
}

proptest! {
    #[test]
    fn any_clues_make_a_picture_of_real_numbers(
        all in prop::collection::vec(
            (
                prop::sample::select(Vec::from_iter(ClueKind::all())),
                prop::collection::vec((1..=4u8, 1..=4u8), 1..6),
                prop::collection::vec(prop_oneof![0..5u32, 0..10_000u32], 0..2),
            ),
            1..80,
        ),
    ) {
        let clues = all.into_iter().map(|(kind, places, numbers)| Clue::new(kind, places, numbers));
        let board = board(4, clues.filter(|clue| Rules::builder(4).clue(clue.clone()).build().is_ok()));
        let svg = Scene::printed(board).picture().svg(Palette::Print, "");
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
    }
}
