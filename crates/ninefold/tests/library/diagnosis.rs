//! Diagnoses and mistakes, against trying everything one board at a time.

use std::collections::BTreeSet;

use ninefold::{Board, Candidate, Cell, Diagnosis, Digit, DigitSet, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PROPER: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const SOLUTION: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
const TWO: &str = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";
const MIDWAY: &str = "9.42.7...8.2...47.6718.4..3283......167..2...549.831..718.29...4263.87.9395.76...";
/// Its givens are symmetric under a half turn.
const NEWSPAPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn board(text: &str) -> Board {
    text.parse::<Grid>().unwrap().into()
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(cell(row, column), Digit::new(digit).unwrap())
}

fn with_given(board: &Board, cell: Cell, digit: Option<Digit>) -> Board {
    let mut board = board.clone();
    board.set_given(cell, digit);
    board
}

fn texts(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

/// Checks every claim of the puzzle's diagnosis.
fn verify(puzzle: &Board) {
    let diagnosis = puzzle.diagnose();
    assert_eq!(diagnosis.solution_count(), puzzle.count_solutions(10_000), "{puzzle:?}");
    match diagnosis.solution_count() {
        0 => verify_conflict(puzzle, &diagnosis),
        1 => verify_redundancy(puzzle, &diagnosis),
        _ => verify_differences(puzzle, &diagnosis),
    }
    let mut one_cell_repairs = BTreeSet::new();
    for repair in diagnosis.repairs() {
        let mut repaired = puzzle.clone();
        repair.apply(&mut repaired);
        assert_eq!(repaired.count_solutions(2), 1, "{puzzle:?}: {repair}");
        if repair.restored().is_none() && repair.after().is_none_or(|given| given.cell() == repair.cell()) {
            one_cell_repairs.insert((repair.cell(), repaired.given(repair.cell())));
        }
    }
    if diagnosis.solution_count() != 1 {
        let is_tried = |&cell: &Cell| match puzzle.given(cell) {
            Some(_) => !diagnosis.is_at_limit(),
            None => diagnosis.solution_count() > 0,
        };
        let all = puzzle.cells().filter(is_tried).flat_map(|cell| {
            let digits = (puzzle.digits() - puzzle.struck(cell)).iter();
            digits.map(Some).chain([None]).map(move |digit| (cell, digit))
        });
        let unique = all.filter(|&(cell, digit)| with_given(puzzle, cell, digit).count_solutions(2) == 1);
        assert_eq!(one_cell_repairs, unique.collect(), "{puzzle:?}");
    }
}

fn verify_conflict(puzzle: &Board, diagnosis: &Diagnosis) {
    let mut core = Board::new();
    diagnosis.conflicting_givens().iter().for_each(|&cell| core.set_given(cell, puzzle.given(cell)));
    diagnosis.conflicting_strikes().iter().for_each(|&candidate| core.strike(candidate));
    assert_eq!(core.count_solutions(1), 0, "{puzzle:?}");
    for &cell in diagnosis.conflicting_givens() {
        assert_eq!(with_given(&core, cell, None).count_solutions(1), 1, "{puzzle:?}: {cell} is spare");
    }
    for &candidate in diagnosis.conflicting_strikes() {
        assert!(puzzle.struck(candidate.cell()).contains(candidate.digit()));
        let mut smaller = core.clone();
        smaller.restore(candidate);
        assert_eq!(smaller.count_solutions(1), 1, "{puzzle:?}: {candidate} is spare");
    }
}

fn verify_redundancy(puzzle: &Board, diagnosis: &Diagnosis) {
    assert_eq!(diagnosis.solution(), puzzle.first_solution().as_ref());
    let needs_strikes = puzzle.givens_only().count_solutions(2) == 2;
    assert_eq!(diagnosis.summary().contains("only with the struck candidates"), needs_strikes);
    let puzzle = if needs_strikes { puzzle.clone() } else { puzzle.givens_only() };
    let givens = puzzle.cells().filter(|&cell| puzzle.given(cell).is_some());
    let spare: Vec<_> =
        givens.filter(|&cell| with_given(&puzzle, cell, None).count_solutions(2) == 1).collect();
    assert_eq!(diagnosis.redundant_givens(), spare);
}

fn verify_differences(puzzle: &Board, diagnosis: &Diagnosis) {
    for cell in puzzle.cells() {
        let options = puzzle.given(cell).map_or(puzzle.candidates(cell), DigitSet::from).iter();
        let possible: DigitSet =
            options.filter(|&digit| with_given(puzzle, cell, Some(digit)).count_solutions(1) == 1).collect();
        assert_eq!(diagnosis.possible_digits(cell), possible, "{puzzle:?}: {cell}");
        assert_eq!(diagnosis.differing_cells().contains(&cell), possible.len() > 1);
    }
    let count_without = |left_out: Option<&Candidate>| {
        let added = diagnosis.additions().iter().filter(|&given| Some(given) != left_out);
        added
            .fold(puzzle.clone(), |board, g| with_given(&board, g.cell(), Some(g.digit())))
            .count_solutions(2)
    };
    assert_eq!(count_without(None), 1, "{puzzle:?}");
    for given in diagnosis.additions() {
        assert!(puzzle.candidates(given.cell()).contains(given.digit()));
        assert_eq!(count_without(Some(given)), 2, "{puzzle:?}: {given} is spare");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_claim_about_a_damaged_puzzle_holds(
        start in prop::sample::select(&[PROPER, NEWSPAPER, TWO, MIDWAY][..]),
        cleared in prop::collection::vec((1..=9u8, 1..=9u8), 0..12),
        written in prop::option::of((1..=9u8, 1..=9u8, 0..9usize)),
        struck in prop::option::of(prop::collection::vec((1..=9u8, 1..=9u8, 1..=9u8), 1..12)),
    ) {
        let mut puzzle = board(start);
        cleared.into_iter().for_each(|(row, column)| puzzle.set_given(cell(row, column), None));
        if let Some((row, column, choice)) = written {
            // A digit that clashes with nothing, where there is one: those are the hard slips to find.
            let options = with_given(&puzzle, cell(row, column), None).candidates(cell(row, column));
            puzzle.set_given(cell(row, column), options.iter().cycle().nth(choice));
        }
        struck.into_iter().flatten().for_each(|(row, column, d)| puzzle.strike(candidate(row, column, d)));
        verify(&puzzle);
    }
}

#[test]
#[ignore = "needs the shared data"]
fn every_claim_about_an_awkward_grid_holds() {
    crate::shared("puzzles/awkward.txt").lines().for_each(|line| verify(&board(&line[..81])));
}

#[test]
fn a_visible_dead_end_is_named() {
    let summary = |text: &str| board(text).diagnose().summary();
    assert_eq!(
        summary("........9...............................................................12345678."),
        "No solution: r9c9 has no candidate."
    );
    assert_eq!(
        summary("......................................................1...........1...........234"),
        "No solution: row 9 has no place for its 1."
    );
    assert_eq!(
        summary("..2.7...8.............8..7.7...........5.9...8........3.....48..............9...7"),
        "No solution: the 7 and the 8 of row 5 both need r5c7."
    );

    let mut two_cells = Board::new();
    for (column, digit) in [1, 9].into_iter().flat_map(|column| (2..=9).map(move |digit| (column, digit))) {
        two_cells.strike(candidate(1, column, digit));
    }
    assert_eq!(two_cells.diagnose().summary(), "No solution: r1c1 and r1c9 both need the 1 of row 1.");
    verify(&two_cells);
}

#[test]
fn a_full_grid_is_checked_like_any_other() {
    assert_eq!(board(SOLUTION).diagnose().to_string(), "One solution.\nThe grid is complete and correct.");
    let exchanged = board(&format!("17{}", &SOLUTION[2..])).diagnose();
    assert_eq!(
        texts(exchanged.clashes()),
        ["two 1s in column 1: r1c1 and r4c1", "two 7s in column 2: r1c2 and r9c2"]
    );
    assert!(board(&"5".repeat(81)).diagnose().sentences().len() < 10);
}

#[test]
fn the_true_slip_in_a_symmetric_puzzle_comes_first() {
    let original = board(NEWSPAPER);
    let misread = with_given(&original, cell(1, 5), Digit::new(2));
    let extra = with_given(&original, cell(1, 3), Digit::new(1));
    let moved = with_given(&with_given(&original, cell(3, 8), None), cell(3, 9), Digit::new(6));
    for (puzzle, question) in [
        (misread, "r1c5: did you mean 7?"),
        (extra, "r1c3: should it be blank?"),
        (moved, "r3c9: does the 6 belong in r3c8?"),
    ] {
        assert_eq!(puzzle.diagnose().repairs()[0].to_string(), question);
    }
}

#[test]
fn a_given_left_out_is_suggested() {
    let diagnosis = with_given(&board(PROPER), cell(1, 8), None).diagnose();
    assert_eq!(diagnosis.summary(), "5 solutions.");
    assert!(texts(diagnosis.repairs()).contains(&"r1c8: is the given 3 missing?".into()));
    assert_eq!(texts(board(TWO).diagnose().differing_cells()), ["r1c2", "r1c9", "r3c2", "r3c9"]);
}

#[test]
fn a_slip_that_lets_in_more_solutions_is_found_too() {
    let original = board(NEWSPAPER);
    let mut count = 0;
    for cell in original.cells().filter(|&cell| original.given(cell).is_some()) {
        for slip in original.digits().iter().map(Some).chain([None]) {
            let puzzle = with_given(&original, cell, slip);
            if puzzle.count_solutions(2) == 2 {
                let truth = original.given(cell).map(|digit| Candidate::new(cell, digit));
                // This many are always named.
                let shown = puzzle.diagnose().repairs().iter().take(15).any(|repair| repair.after() == truth);
                assert!(shown, "{puzzle}");
                count += usize::from(slip.is_some());
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn the_empty_board_has_more_solutions_than_are_counted() {
    let diagnosis = Board::new().diagnose();
    assert_eq!(
        (diagnosis.summary().as_str(), diagnosis.is_at_limit()),
        ("More than 10,000 solutions.", true)
    );
    verify(&Board::new());
}

#[test]
fn a_wrong_entry_is_the_players_mistake_and_not_the_puzzles() {
    let mut game = board(PROPER);
    game.set_entry(cell(1, 1), Digit::new(7));
    game.set_entry(cell(5, 6), Digit::new(3));
    assert_eq!(game.diagnose().summary(), "One solution.");
    assert_eq!(texts(&game.mistakes()), ["the 3 in r5c6 is wrong"]);
}

#[test]
fn only_a_true_candidate_is_struck_by_mistake() {
    let mut game = board(MIDWAY);
    game.strike(candidate(3, 5, 9));
    assert_eq!(game.mistakes(), []);
    game.strike(candidate(3, 5, 5));
    assert_eq!(texts(&game.mistakes()), ["the true digit of r3c5 is missing from its candidates"]);
    assert_eq!(game.diagnose().repairs()[0].restored(), Some(candidate(3, 5, 5)));
}

#[test]
fn entries_are_measured_against_the_marks_where_the_puzzle_needs_them() {
    let mut game = board(TWO);
    game.set_entry(cell(1, 9), Digit::new(1));
    assert_eq!(game.mistakes(), [], "one of the two solutions has it");
    game.strike(candidate(1, 2, 2));
    assert_eq!(game.diagnose().summary(), "One solution, but only with the struck candidates.");
    assert_eq!(texts(&game.mistakes()), ["the 1 in r1c9 is wrong"]);
}

#[test]
fn a_sparse_board_with_a_long_dead_end_is_diagnosed_in_full() {
    verify(&board("..6....................9........6........54.3...........................56.....9."));
}
