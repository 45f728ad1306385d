//! Each long search of the engine ends when it is told to, and never passes off a part of an answer as the whole.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ninefold::{Board, Candidate, Cell, Explainer, Grid, Outcome, Rater, Solver, Unrated, Verdict};

const PROPER: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";

/// Pencil marks alone, with one solution. The engine meets many thousands of dead ends in proving it.
fn sukaku() -> Board {
    ninefold::read(include_str!("sukaku.txt")).next().unwrap().unwrap().board()
}

/// True from the given poll on. A search that keeps asking long after that has not stopped.
fn after(polls: usize) -> impl Fn() -> bool + Send + Sync {
    let asked = AtomicUsize::new(0);
    move || {
        let asked = asked.fetch_add(1, Relaxed);
        assert!(asked < polls + 1000, "the search went on");
        asked >= polls
    }
}

fn solver(polls: usize) -> Solver {
    Solver::new().stop_when(after(polls))
}

#[test]
fn an_endless_count_stops_alone_and_in_a_batch() {
    assert_eq!(solver(50).count(&Board::new(), u64::MAX), None);
    for size in [1, 100, 1000] {
        let mut counts = vec![0; size];
        solver(50).count_batch(&vec![Grid::EMPTY; size], u64::MAX, &mut counts);
        assert!(counts[0] > 0);
    }
}

#[test]
fn a_stopped_solver_keeps_no_work_for_its_next_batch() {
    let mut solver = solver(20);
    solver.count_batch(&[Grid::EMPTY; 500], u64::MAX, &mut [0; 500]);
    let (puzzle, mut verdicts) = (PROPER.parse::<Grid>().unwrap(), [Verdict::Several; 64]);
    solver.stop_when(|| false).solve_batch(&[puzzle; 64], &mut verdicts);
    assert_eq!(verdicts, [puzzle.solve(); 64]);
}

#[test]
fn every_question_about_a_hard_sukaku_stops() {
    let board = sukaku();
    assert_eq!(solver(100).count(&board, 2), None);
    assert_eq!(solver(100).solutions(&board).next(), None);
    assert_eq!(solver(100).mistakes(&board), None);
    assert!(solver(100).diagnose(&board).is_none());
    assert_eq!(Rater::new().cancel_when(after(100)).rate(&board), Err(Unrated::Cancelled));
    let steps = Explainer::new().stop_when(after(100)).steps(&board);
    assert_eq!((steps.outcome(), steps.warnings()), (Some(Outcome::Stopped), vec![]));
}

#[test]
fn a_rater_that_is_out_of_time_still_proves_the_verdict() {
    assert!(Rater::new().stop_when(|| true).rate(&sukaku()).unwrap().is_lower_bound());
}

#[test]
fn a_diagnosis_is_whole_or_absent_wherever_it_is_stopped() {
    for line in [PROPER.to_owned(), PROPER.replace("32", "82"), PROPER.replace("32", "..")] {
        let mut board = Board::from(line.parse::<Grid>().unwrap());
        let corner = Cell::new(9, 9).unwrap();
        board.strike(Candidate::new(corner, board.candidates(corner).iter().last().unwrap()));
        let polls = (0..).map(|power| 1.3_f64.powi(power) as usize);
        let first =
            polls.enumerate().find_map(|(tries, polls)| Some((tries, solver(polls).diagnose(&board)?)));
        let (tries, diagnosis) = first.unwrap();
        assert!(tries > 0);
        assert_eq!(format!("{diagnosis:?}"), format!("{:?}", board.diagnose()));
    }
}

#[test]
fn a_solver_can_still_cross_threads_and_panics() {
    fn crosses(_: impl Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe) {}
    crosses(Solver::new());
}
