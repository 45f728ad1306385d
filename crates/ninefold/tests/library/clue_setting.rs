//! Generating killers, thermos, arrows, kropkis and anti-knights.

use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::Genre::{Arrow, Killer, Kropki, Thermo};
use ninefold::{
    Board, Clue, ClueKind, Difficulty, Explainer, Generator, Genre, Rater, Rules, Symmetry, Technique,
};

type Place = (u8, u8);

fn maker(rules: &str, genres: &[Genre]) -> Generator {
    Generator::new(3).rules(rules.parse().unwrap()).genres(genres.iter().copied())
}

fn proper(mut generator: Generator) -> Board {
    let puzzle = generator.generate().unwrap();
    assert_eq!(puzzle.count_solutions(2), 1, "{puzzle:?}");
    puzzle
}

fn places(clue: &Clue) -> Vec<Place> {
    clue.cells().map(|cell| (cell.row(), cell.column())).collect()
}

fn shapes(puzzle: &Board) -> Vec<Vec<Place>> {
    puzzle.rules().clues().iter().map(places).collect()
}

fn image(symmetry: Symmetry, (row, column): Place) -> Place {
    match symmetry {
        Symmetry::Rotate180 => (10 - row, 10 - column),
        Symmetry::Rotate90 => (column, 10 - row),
        Symmetry::Mirror => (row, 10 - column),
        Symmetry::Diagonal => (column, row),
        _ => (row, column),
    }
}

fn is_symmetric(shapes: &[Vec<Place>], symmetry: Symmetry) -> bool {
    let sets: HashSet<BTreeSet<Place>> = shapes.iter().map(|shape| shape.iter().copied().collect()).collect();
    sets.iter().all(|set| sets.contains(&set.iter().map(|&place| image(symmetry, place)).collect()))
}

#[test]
fn each_variant_comes_in_each_difficulty() {
    let mut kinds = Vec::from_iter(Genre::all().map(|genre| (maker("", &[genre]), genre.name())));
    kinds.push((maker("anti-knight", &[]), "anti-knight"));
    for (generator, name) in kinds {
        for difficulty in Difficulty::all() {
            let puzzle = proper(generator.clone().difficulty(difficulty));
            assert_eq!(puzzle.rules().to_string(), name);
            assert_eq!(Rater::new().difficulty(&puzzle), Ok(difficulty), "{puzzle:?}");
        }
    }
}

#[test]
fn genres_mix_with_sizes_houses_and_each_other() {
    let kinds = [
        (maker("4x4", &[Arrow]), "4x4 arrow"),
        (maker("6x6", &[Killer]), "6x6 killer"),
        (maker("7x7", &[Kropki]).jigsaw(), "7x7 jigsaw kropki"),
        (maker("", &[Killer]).jigsaw(), "jigsaw killer"),
        (maker("x", &[Thermo]), "x thermo"),
        (maker("12x12", &[Killer]), "12x12 killer"),
        (maker("4x4 samurai", &[Thermo, Killer]), "4x4 samurai killer thermo"),
        (maker("anti-knight", &[Kropki, Arrow, Thermo, Killer]), "killer anti-knight thermo arrow kropki"),
    ];
    for (generator, name) in kinds {
        assert_eq!(proper(generator).rules().to_string(), name);
    }
}

#[test]
fn a_killer_has_no_givens_and_small_compact_cages_over_the_whole_board() {
    for symmetry in Symmetry::all() {
        let mut generator = maker("", &[Killer]).symmetry(symmetry);
        for puzzle in (0..4).map(|_| generator.generate().unwrap()) {
            assert_eq!((puzzle.given_count(), puzzle.count_solutions(2)), (0, 1));
            let cages = shapes(&puzzle);
            assert_eq!((cages.concat().len(), BTreeSet::from_iter(cages.concat()).len()), (81, 81));
            assert!(cages.iter().filter(|cage| !(2..=5).contains(&cage.len())).count() <= 4, "{cages:?}");
            for cage in &cages {
                let steps = |a: &Place, b: &Place| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
                let mut reached = vec![cage[0]];
                while let Some(next) =
                    cage.iter().find(|a| !reached.contains(a) && reached.iter().any(|b| steps(a, b) == 1))
                {
                    reached.push(*next);
                }
                assert_eq!(reached.len(), cage.len(), "{cage:?}");
                assert!(cage.iter().all(|a| cage.iter().all(|b| steps(a, b) <= 4)), "{cage:?}");
            }
            assert!(is_symmetric(&cages, symmetry), "{cages:?}");
        }
    }
}

#[test]
fn lines_go_from_cell_to_cell_and_neither_meet_nor_cross() {
    for symmetry in Symmetry::all() {
        let puzzle = proper(maker("", &[Thermo, Arrow]).symmetry(symmetry));
        let lines = shapes(&puzzle);
        assert!(lines.iter().all(|line| (3..=7).contains(&line.len())) && is_symmetric(&lines, symmetry));
        assert_eq!(lines.concat().len(), BTreeSet::from_iter(lines.concat()).len());
        let mut middles = HashSet::new();
        for pair in lines.iter().flat_map(|line| line.windows(2)) {
            let [(a, b), (c, d)] = [pair[0], pair[1]];
            assert!(a.abs_diff(c).max(b.abs_diff(d)) == 1 && middles.insert((a + c, b + d)), "{lines:?}");
        }
        let givens = puzzle.cells().filter(|&cell| puzzle.given(cell).is_some());
        let givens = Vec::from_iter(givens.map(|cell| vec![(cell.row(), cell.column())]));
        assert!(givens.len() < 17 && is_symmetric(&givens, symmetry), "{puzzle:?}");
    }
}

#[test]
fn with_both_bans_every_dot_is_shown() {
    let puzzle = proper(maker("nonconsecutive negative-ratio", &[Kropki]));
    let (solution, dots) = (puzzle.first_solution().unwrap(), shapes(&puzzle));
    for (one, other) in solution.cells().flat_map(|one| solution.cells().map(move |other| (one, other))) {
        let (pair, digits) = ([one, other], [one, other].map(|cell| solution.digit(cell).unwrap().get()));
        let [a, b] = pair.map(|cell| (cell.row(), cell.column()));
        if b == (a.0 + 1, a.1) || b == (a.0, a.1 + 1) {
            let gap = digits[0].abs_diff(digits[1]);
            assert_eq!(dots.contains(&vec![a, b]), gap == 1 || gap == digits[0].min(digits[1]));
        }
    }
}

#[test]
fn givens_and_patterns_are_as_asked() {
    assert_eq!(proper(maker("", &[Killer]).givens(5..=5)).given_count(), 5);
    assert_eq!(proper(maker("", &[Killer]).givens(3..=3).symmetry(Symmetry::Rotate180)).given_count(), 3);
    assert_eq!(proper(maker("6x6", &[Thermo]).givens(0..=0)).given_count(), 0);
    let corners = [(1, 1), (1, 9), (9, 1), (9, 9)].map(|(r, c)| Rules::classic().cell(r, c).unwrap());
    let puzzle = proper(maker("", &[Kropki]).pattern(corners));
    assert!(puzzle.cells().filter(|&cell| puzzle.given(cell).is_some()).eq(corners));
}

#[test]
fn stated_clues_stay_unless_their_genre_is_set_anew() {
    let [cage, whisper] = ["cage 3 r1c1 r1c2", "whisper r3c1-r3c4"].map(|clue| clue.parse::<Clue>().unwrap());
    let rules = Rules::builder(6).clues([cage, whisper.clone()]).build().unwrap();
    assert_eq!(proper(Generator::new(3).rules(rules.clone())).rules(), &rules);
    let puzzle = proper(Generator::new(3).genres(Genre::of(&rules)).rules(rules));
    let (cages, others): (Vec<_>, Vec<_>) =
        puzzle.rules().clues().iter().partition(|clue| clue.kind() == ClueKind::Cage);
    assert_eq!((cages.iter().flat_map(|cage| cage.cells()).count(), others), (36, vec![&whisper]));
}

#[test]
fn a_technique_is_used_as_asked() {
    let kinds = [
        (Killer, Technique::CageLastCell),
        (Killer, Technique::HiddenCage),
        (Killer, Technique::KillerPair),
        (Thermo, Technique::NakedPair),
    ];
    for (genre, technique) in kinds {
        let puzzle = proper(maker("", &[genre]).technique(technique));
        let explanation = Explainer::new().explain(&puzzle);
        assert!(explanation.steps().iter().any(|step| step.technique() == technique), "{puzzle:?}");
    }
}

#[test]
fn what_cannot_be_had_is_refused() {
    let refusals = [
        (maker("4x4 x anti-knight", &[]), "no grid obeys these rules"),
        (maker("4x4 x anti-knight", &[Killer]), "no grid obeys these rules"),
        (maker("", &[Thermo]).technique(Technique::KillerPair), "killer-pair does not occur"),
        (maker("", &[]).technique(Technique::Dot), "dot does not occur"),
        (maker("", &[Killer]).rating(2.0..=3.0), "ask for a difficulty instead"),
        (
            maker("", &[Killer]).technique(Technique::KillerPair).difficulty(Difficulty::Medium),
            "hard or harder",
        ),
        (maker("", &[Arrow]).symmetry(Symmetry::Mirror).givens(0..=0), "symmetric lines need a given"),
        (maker("25x25", &[Killer]), "up to 16x16"),
        (maker("4x4", &[Killer]).difficulty(Difficulty::Extreme), "too small"),
    ];
    for (generator, words) in refusals {
        let refusal = generator.check().unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_round_depends_on_its_number_alone_and_can_be_stopped() {
    let generator = maker("6x6", &[Killer, Arrow]).difficulty(Difficulty::Easy);
    let rounds = |numbers: [u64; 3]| numbers.map(|number| generator.round(number).unwrap());
    let ([a, b, c], backwards) = (rounds([0, 1, 2]), rounds([2, 1, 0]));
    assert!(a != b && [c, b, a] == backwards);
    let calls = AtomicUsize::new(0);
    let mut stopped = maker("", &[Killer]).stop_when(move || calls.fetch_add(1, Ordering::Relaxed) > 20);
    assert!((0..9).any(|_| stopped.generate().is_err_and(|error| error.is_stopped())));
}
