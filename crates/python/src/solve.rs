//! Solving, counting and diagnosing one puzzle.

use ninefold::{Mistake, Repair};
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::interrupt::solving;
use crate::wire::{self, VERDICTS, WireCandidate, WireCell};

/// The verdict, and the smallest solution.
#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &PyBoard) -> PyResult<(&'static str, Option<PyBoard>)> {
    solving(py, |solver| {
        let solution = solver.solutions(&puzzle.board).next().map(PyBoard::from);
        Some((VERDICTS[solver.count(&puzzle.board, 2)? as usize], solution))
    })
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &PyBoard, limit: u64) -> PyResult<u64> {
    solving(py, |solver| solver.count(&puzzle.board, limit))
}

/// The text, digit and cells of each clash among the givens.
#[pyfunction]
pub fn clashes(puzzle: &PyBoard) -> Vec<(String, u8, (WireCell, WireCell))> {
    let clashes = puzzle.board.givens_only().clashes().into_iter();
    clashes
        .map(|clash| (clash.to_string(), clash.digit().get(), clash.cells().map(wire::cell).into()))
        .collect()
}

/// The fields of `ninefold.Diagnosis`.
#[derive(IntoPyObject)]
pub struct Diagnosis {
    sentences: Vec<String>,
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
    fn of(diagnosis: ninefold::Diagnosis) -> Self {
        let repair = |repair: &Repair| WireRepair {
            text: repair.to_string(),
            before: repair.before().map(wire::candidate),
            after: repair.after().map(wire::candidate),
            restored: repair.restored().map(wire::candidate),
        };
        Self {
            sentences: diagnosis.sentences(),
            count: diagnosis.solution_count(),
            at_limit: diagnosis.is_at_limit(),
            conflicting_givens: wire::cells(diagnosis.conflicting_givens()),
            conflicting_strikes: wire::candidates(diagnosis.conflicting_strikes()),
            repairs: diagnosis.repairs().iter().map(repair).collect(),
            differing_cells: wire::cells(diagnosis.differing_cells()),
            additions: wire::candidates(diagnosis.additions()),
            redundant_givens: wire::cells(diagnosis.redundant_givens()),
            mistakes: diagnosis.mistakes().iter().map(Mistake::cell).map(wire::cell).collect(),
        }
    }
}

#[pyfunction]
pub fn diagnose(py: Python<'_>, puzzle: &PyBoard) -> PyResult<Diagnosis> {
    solving(py, |solver| solver.diagnose(&puzzle.board).map(Diagnosis::of))
}
