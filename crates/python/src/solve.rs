//! Solving, counting and diagnosing one puzzle.

use std::collections::VecDeque;

use ninefold::{Board, Mistake, Repair};
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::interrupt::{Interrupt, detached};
use crate::wire::{self, VERDICTS, WireCandidate, WireCell};

/// The verdict, and the smallest solution.
#[pyfunction]
pub fn solve(puzzle: &PyBoard) -> (&'static str, Option<PyBoard>) {
    let solution = puzzle.board.first_solution().map(PyBoard::from);
    (VERDICTS[puzzle.board.count_solutions(2) as usize], solution)
}

/// The text, digit and cells of each clash among the givens.
#[pyfunction]
pub fn clashes(puzzle: &PyBoard) -> Vec<(String, u8, (WireCell, WireCell))> {
    let clashes = puzzle.board.givens_only().clashes().into_iter();
    clashes
        .map(|clash| (clash.to_string(), clash.digit().get(), clash.cells().map(wire::cell).into()))
        .collect()
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &PyBoard, limit: u64) -> PyResult<u64> {
    detached(py, |interrupt| count_in_slices(&puzzle.board.without_entries(), limit, interrupt))
}

/// The engine's count cannot be stopped, so it is asked for no more than this: about a tenth of a second.
const SLICE: u64 = 1 << 20;
/// Enough that the slice which overflowed is a small loss.
const PARTS: usize = 256;

fn count_in_slices(board: &Board, limit: u64, interrupt: &Interrupt) -> u64 {
    let count = board.count_solutions(limit.min(SLICE));
    if count < SLICE || limit == SLICE {
        return count;
    }
    let mut total = 0;
    for part in split(board) {
        if total == limit || interrupt.is_raised() {
            break;
        }
        total += count_in_slices(&part, limit - total, interrupt);
    }
    total
}

/// Boards that share out the solutions of `board`, which has far more of them than [`PARTS`].
fn split(board: &Board) -> VecDeque<Board> {
    let mut parts = VecDeque::from([board.clone()]);
    while parts.len() < PARTS {
        let part = parts.pop_front().expect("some part has a solution");
        let blanks = part.cells().filter(|&cell| part.given(cell).is_none());
        let Some(cell) = blanks.min_by_key(|&cell| part.candidates(cell).len()) else {
            parts.push_back(part);
            continue;
        };
        for digit in part.candidates(cell).iter() {
            let mut choice = part.clone();
            choice.set_given(cell, Some(digit));
            parts.push_back(choice);
        }
    }
    parts
}

/// The fields of `ninefold.Diagnosis`.
#[derive(IntoPyObject)]
pub struct Diagnosis {
    pub text: Vec<String>,
    count: u64,
    at_limit: bool,
    conflicting_givens: Vec<WireCell>,
    conflicting_strikes: Vec<WireCandidate>,
    repairs: Vec<WireRepair>,
    differing_cells: Vec<WireCell>,
    additions: Vec<WireCandidate>,
    redundant_givens: Vec<WireCell>,
    mistakes: Vec<WireCell>,
}

#[derive(IntoPyObject)]
struct WireRepair {
    text: String,
    before: Option<WireCandidate>,
    after: Option<WireCandidate>,
    restored: Option<WireCandidate>,
}

impl Diagnosis {
    pub fn of(board: &Board) -> Self {
        let (diagnosis, mistakes) = (board.diagnose(), board.mistakes());
        let repair = |repair: &Repair| WireRepair {
            text: repair.to_string(),
            before: repair.before().map(wire::candidate),
            after: repair.after().map(wire::candidate),
            restored: repair.restored().map(wire::candidate),
        };
        Self {
            text: [vec![diagnosis.summary()], mistakes.iter().map(sentence).collect(), diagnosis.details()]
                .concat(),
            count: diagnosis.solution_count(),
            at_limit: !diagnosis.is_count_exact(),
            conflicting_givens: wire::cells(diagnosis.conflicting_givens()),
            conflicting_strikes: wire::candidates(diagnosis.conflicting_strikes()),
            repairs: diagnosis.repairs().iter().map(repair).collect(),
            differing_cells: wire::cells(diagnosis.differing_cells()),
            additions: wire::candidates(diagnosis.additions()),
            redundant_givens: wire::cells(diagnosis.redundant_givens()),
            mistakes: mistakes.iter().map(Mistake::cell).map(wire::cell).collect(),
        }
    }
}

pub fn sentence(mistake: &Mistake) -> String {
    let mut text = format!("{mistake}.");
    text[..1].make_ascii_uppercase();
    text
}

#[pyfunction]
pub fn diagnose(py: Python<'_>, puzzle: &PyBoard) -> Diagnosis {
    py.detach(|| Diagnosis::of(&puzzle.board))
}
