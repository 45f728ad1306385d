use std::collections::BTreeSet;

use ninefold::{Alphabet, Board, Candidate, Cell, Rules, RulesBuilder};
use ninefold_draw::{
    Form, Picture, Point, Rect, Scene, ShapeRole, candidate_centre, cell_at, cell_rect, rules_sentence,
    rules_title,
};

use crate::texts_at;

fn empty(rules: RulesBuilder) -> Board {
    Board::with_rules(rules.build().unwrap())
}

/// A 6x6 jigsaw.
fn jigsaw() -> RulesBuilder {
    let map = "aaabbbaacbdbaccddbcceddfceedffeeefff";
    let place = |index: usize| (index as u8 / 6 + 1, index as u8 % 6 + 1);
    Rules::builder(6).regions(('a'..='f').map(|name| map.match_indices(name).map(|found| place(found.0))))
}

/// The role of the topmost line of the grid that runs through `point`.
fn line_through(picture: &Picture, point: Point) -> Option<ShapeRole> {
    picture.shapes.iter().rev().find_map(|shape| match shape.form {
        Form::Rule { from, to, .. } => {
            ((from.x..=to.x).contains(&point.x) && (from.y..=to.y).contains(&point.y)).then_some(shape.role)
        }
        _ => None,
    })
}

fn filled(board: &Board, picture: &Picture, role: ShapeRole) -> BTreeSet<Cell> {
    let rects =
        picture.shapes.iter().filter(|shape| shape.role == role).filter_map(|shape| match shape.form {
            Form::Rect { rect, .. } => Some(rect),
            _ => None,
        });
    let covered = |rect: Rect| board.cells().filter(move |&cell| rect.contains(cell_rect(cell).centre()));
    rects.flat_map(covered).collect()
}

#[test]
fn thick_lines_part_regions_thin_ones_cells_and_holes_stay_bare() {
    let all = [jigsaw(), Rules::builder(7), Rules::builder(12).boxes(6, 2), Rules::builder(9).samurai()];
    for board in all.map(empty) {
        let (picture, side) = (Scene::new(board.clone()).picture(), board.rules().side());
        let region = |point| cell_at(&board, point).map(|cell| board.rules().region_of(cell));
        for (x, y) in (0..=side).flat_map(|x| (0..=side).map(move |y| (f32::from(x), f32::from(y)))) {
            for half in [Point::new(0.5, 0.0), Point::new(0.0, 0.5)] {
                let middle = Point::new(x + half.y, y + half.x);
                let expected = match (region(middle - half), region(middle + half)) {
                    (None, None) => None,
                    (one, other) if one == other => Some(ShapeRole::ThinLine),
                    _ => Some(ShapeRole::ThickLine),
                };
                assert_eq!(line_through(&picture, middle), expected, "{}: {middle:?}", board.rules());
            }
        }
    }
}

#[test]
fn candidates_keep_apart_inside_their_cell_at_every_size() {
    for size in 4..=25 {
        let board = empty(Rules::builder(size).alphabet(Alphabet::Numbers));
        let (corner, picture) =
            (Cell::new(1, 1).unwrap(), Scene::new(board.clone()).with_candidates().picture());
        let mut taken = Vec::<Rect>::new();
        for digit in board.digits().iter() {
            let place = candidate_centre(board.rules(), Candidate::new(corner, digit));
            let rect = picture.shapes.iter().find_map(|shape| match &shape.form {
                Form::Text { text, centre, size, .. } if *centre == place => {
                    assert_eq!(*text, digit.get().to_string());
                    let half = Point::new(0.29 * text.len() as f32, 0.36) * *size;
                    Some(Rect { min: place - half, max: place + half })
                }
                _ => None,
            });
            let Rect { min, max } = rect.unwrap();
            let is_clear = |it: &Rect| it.max.x < min.x || it.max.y < min.y;
            assert!(taken.iter().all(is_clear), "{digit} of {size}");
            assert!(cell_rect(corner).contains(min) && cell_rect(corner).contains(max), "{digit} of {size}");
            taken.extend(rect);
        }
    }
}

#[test]
fn digits_are_drawn_in_the_boards_alphabet() {
    let mut board = empty(Rules::builder(16).alphabet(Alphabet::FromZero));
    board.set_given(board.rules().cell(16, 16).unwrap(), board.rules().digit(16));
    assert_eq!(
        texts_at(&Scene::new(board).picture(), Point::new(15.5, 15.5)),
        [("F", ShapeRole::Given, true)]
    );
}

#[test]
fn every_added_rule_shows() {
    let spread = |first: u8| (0..9).map(move |index| (index / 3 * 3 + first, index % 3 * 3 + first));
    let rules = Rules::builder(9).windows().rising_diagonal().disjoint_groups();
    let board = empty(rules.extra_region(spread(1)).extra_region(spread(2)));
    let picture = Scene::new(board.clone()).picture();
    assert_eq!(filled(&board, &picture, ShapeRole::Shade).len(), 36 + 5 + 5);
    assert_eq!(
        texts_at(&picture, Point::new(4.0, 4.0) + Point::new(0.18, 0.18)),
        [("2", ShapeRole::Label, false)]
    );
    let diagonals = Vec::from_iter(picture.shapes.iter().filter(|shape| shape.role == ShapeRole::Diagonal));
    assert!(
        matches!(&diagonals[..], [one] if matches!(&one.form, Form::Line { points, .. } if points[0].y == 9.0))
    );
    let says = |form: &Form| matches!(form, Form::Text { text, .. } if text.starts_with("Disjoint groups"));
    assert!(picture.shapes.iter().any(|shape| says(&shape.form)));
    assert!((picture.bounds.width() - picture.bounds.height()).abs() < 1e-4);
}

#[test]
fn the_rules_are_put_in_words() {
    let board = empty(jigsaw().falling_diagonal().rising_diagonal());
    assert_eq!(rules_title(board.rules()), "6×6 Jigsaw X");
    assert_eq!(rules_sentence(&board), "Each row, column, region and marked diagonal holds 1 to 6 once.");
    assert_eq!(rules_sentence(&empty(Rules::builder(11))), "Each row and column holds 1 to 9, A and B once.");
    let disjoint = rules_sentence(&empty(Rules::builder(9).disjoint_groups()));
    assert!(disjoint.ends_with("once. So do the cells that have the same place in their boxes."));
}
