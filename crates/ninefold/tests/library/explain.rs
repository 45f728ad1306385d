//! Explanations and hints, on good puzzles and on broken ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::{Board, Candidate, Cell, Digit, Explainer, Grid, Outcome, Step, Technique};

const P: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const S: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
const TWO: &str = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";
const TRAP: &str = "93.7.8.4.6..194387..43.2.9..68973.5..97815.363..426879..3641928..6539714149287563";
const MID: &str = "9.42.7...8.2...47.6718.4..3283......167..2...549.831..718.29...4263.87.9395.76...";
const NONE: &str = "..2.7...8.............8..7.7...........5.9...8........3.....48..............9...7";

pub(crate) fn board(line: &str) -> Board {
    line.parse::<Grid>().unwrap().into()
}

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

fn entered(line: &str, entry: Candidate) -> Board {
    let mut board = board(line);
    board.set_entry(entry.cell(), Some(entry.digit()));
    board
}

pub(crate) fn puzzles(text: &str) -> impl Iterator<Item = Board> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| board(&line[..81]))
}

pub(crate) fn samples() -> impl Iterator<Item = Board> {
    puzzles(include_str!("puzzles.txt"))
}

/// The step passes the checker, holds in each of `solutions`, and shows only what is on the board.
pub(crate) fn assert_sound(step: &Step, board: &Board, solutions: &[Board]) {
    assert_eq!(step.check(board).is_ok(), step.technique() != Technique::Guess, "{step:?} on {board:?}");
    for solution in solutions {
        let is_true = |candidate: &Candidate| solution.digit(candidate.cell()) == Some(candidate.digit());
        assert!(
            step.placements().iter().all(is_true) && !step.removals().iter().any(is_true),
            "{step:?} on {board:?}"
        );
    }
    for (shown, _) in step.pattern().candidates() {
        assert!(
            board.candidates(shown.cell()).contains(shown.digit()),
            "{step:?} shows {shown} on {board:?}"
        );
    }
    let text = step.text();
    for effect in step.placements().iter().chain(step.removals()) {
        assert!(text.contains(&effect.cell().to_string()), "{text:?} leaves out {effect}");
    }
    assert!(text.ends_with('.') && step.focus().cells().next().is_some(), "{step:?}");
}

/// Walks the explanation, and gives each position on the way to `visit` with the step taken there.
pub(crate) fn walk(
    explainer: &Explainer,
    puzzle: &Board,
    mut visit: impl FnMut(&Board, &Step, &[Board]),
) -> Outcome {
    let solutions: Vec<_> = puzzle.solutions().take(50).collect();
    let explanation = explainer.explain(puzzle);
    let mut board = puzzle.clone();
    for step in explanation.steps() {
        assert_sound(step, &board, &solutions);
        visit(&board, step, &solutions);
        step.apply(&mut board);
    }
    assert_eq!(&board, explanation.board());
    explanation.outcome()
}

/// Wherever no single is left, every step on offer is sound, and the one taken is the first of them.
fn assert_all_steps_sound(puzzle: &Board) {
    let explainer = Explainer::new().every_step(true);
    let outcome = walk(&explainer, puzzle, |board, taken, solutions| {
        if taken.placements().is_empty() {
            let steps = explainer.all_steps(board);
            assert_eq!(steps[0].technique(), taken.technique());
            steps.iter().for_each(|step| assert_sound(step, board, solutions));
        }
    });
    assert_eq!(outcome == Outcome::Solved, puzzle.count_solutions(2) == 1, "{puzzle}");
}

#[test]
fn every_step_on_offer_is_sound() {
    samples().step_by(4).for_each(|puzzle| assert_all_steps_sound(&puzzle));
}

#[test]
fn with_a_given_left_out_every_step_holds_in_every_solution() {
    for mut puzzle in samples().step_by(3) {
        let given = puzzle.cells().find(|&cell| puzzle.given(cell).is_some()).unwrap();
        puzzle.set_given(given, None);
        assert_all_steps_sound(&puzzle);
    }
}

#[test]
#[ignore = "needs the shared data"]
fn every_step_of_the_rated_puzzles_is_sound() {
    let mut steps = 0;
    for puzzle in puzzles(&crate::shared("puzzles/rated.txt")) {
        assert_eq!(walk(&Explainer::new(), &puzzle, |_, _, _| steps += 1), Outcome::Solved, "{puzzle}");
    }
    println!("{steps} steps");
    assert!(steps > 100_000);
}

#[test]
fn easiest_steps_one_after_another_make_the_path_of_every_step() {
    let explainer = Explainer::new().every_step(true);
    for puzzle in samples().take(8) {
        walk(&explainer, &puzzle, |board, step, _| {
            assert_eq!(explainer.next_step(board).as_ref(), Some(step));
        });
    }
}

#[test]
fn the_three_basic_techniques_guess_where_they_stall() {
    let names = ["elimination", "unique-possibility", "subsets"];
    let basics: Vec<_> = names.into_iter().flat_map(|name| Technique::named(name).unwrap()).collect();
    let explainer = Explainer::new().techniques(basics.clone());
    let mut guesses = 0;
    for puzzle in samples().take(10) {
        let outcome = walk(&explainer, &puzzle, |board, step, _| {
            if !basics.contains(&step.technique()) {
                assert_eq!((step.technique(), explainer.all_steps(board)), (Technique::Guess, vec![]));
                assert!(step.text().contains("guess"));
                guesses += 1;
            }
        });
        assert_eq!(outcome, Outcome::Solved);
    }
    assert!(guesses > 0);
}

#[test]
fn names_parse_back_and_no_family_hides_one() {
    for technique in Technique::all() {
        assert_eq!(Technique::named(technique.name()), Ok(vec![technique]));
    }
    assert_eq!(Technique::named("x-wig").unwrap_err().to_string(), "no technique is called \"x-wig\"");
}

#[test]
fn stopping_keeps_the_steps_so_far_and_adds_no_guess() {
    let polls = Arc::new(AtomicUsize::new(0));
    let explainer = Explainer::new().stop_when(move || polls.fetch_add(1, Ordering::Relaxed) >= 20);
    let (part, whole) = (explainer.explain(&board(P)), Explainer::new().explain(&board(P)));
    assert_eq!(part.outcome(), Outcome::Stopped);
    assert!(!part.steps().is_empty() && whole.steps().starts_with(part.steps()));
}

#[test]
fn a_puzzle_without_a_solution_has_no_steps() {
    let two_ones = format!("1.......1{}", ".".repeat(72));
    let clash_and_one_blank = format!(".{}54", &S[1..79]);
    let full_and_wrong = format!("17{}", &S[2..]);
    let cell_without_candidates = format!("........9{}12345678.", ".".repeat(63));
    for line in [&two_ones, &clash_and_one_blank, &full_and_wrong, &cell_without_candidates, NONE] {
        let explanation = Explainer::new().explain(&board(line));
        assert_eq!((explanation.outcome(), explanation.steps()), (Outcome::NoSolution, &[][..]), "{line}");
        assert_eq!(Explainer::new().all_steps(&board(line)), []);
    }
}

#[test]
fn a_solved_grid_is_solved_and_the_empty_one_has_no_hint() {
    for (board, outcome) in [(board(S), Outcome::Solved), (Board::new(), Outcome::Several)] {
        let explanation = Explainer::new().explain(&board);
        assert_eq!((explanation.outcome(), explanation.steps()), (outcome, &[][..]));
    }
}

#[test]
fn two_solutions_are_not_guessed_between_but_an_entry_settles_them() {
    assert_eq!(Explainer::new().next_step(&board(TWO)), None);
    let explanation = Explainer::new().explain(&entered(TWO, candidate(1, 2, 1)));
    assert_eq!((explanation.outcome(), explanation.board().to_string()), (Outcome::Solved, S.to_owned()));
}

#[test]
fn no_uniqueness_step_without_a_unique_puzzle() {
    let outcome = walk(&Explainer::new(), &board(TRAP), |_, _, solutions| assert_eq!(solutions.len(), 3));
    assert_eq!(outcome, Outcome::Several);
    let uniqueness = Explainer::new().techniques(Technique::named("uniqueness").unwrap());
    assert_eq!(uniqueness.all_steps(&board(TRAP)), []);
}

#[test]
fn a_hint_gives_a_place_to_look_and_then_a_reason() {
    let step = Explainer::new().next_step(&board(P)).unwrap();
    assert_eq!(
        [step.focus().to_string(), step.text()],
        ["Look at box 1.", "In box 1, only r3c2 can take a 2."]
    );
}

#[test]
fn a_hint_honours_the_candidates_that_are_struck() {
    let mut board = board(MID);
    assert_eq!(Explainer::new().next_step(&board).unwrap().removals(), [candidate(3, 5, 9)]);
    board.strike(candidate(3, 5, 9));
    assert_eq!(Explainer::new().next_step(&board).unwrap().placements(), [candidate(3, 5, 5)]);
}

#[test]
fn nothing_is_built_on_a_mistake() {
    let mut struck = board(MID);
    struck.strike(candidate(3, 5, 5));
    for board in [struck, entered(P, candidate(5, 6, 3))] {
        let explanation = Explainer::new().explain(&board);
        assert_eq!((explanation.outcome(), explanation.steps()), (Outcome::Mistake, &[][..]));
    }
}
