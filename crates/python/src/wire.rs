//! Cells, candidates and verdicts as Python has them, which is as the command line's JSON does.

use ninefold::{Candidate, Cell, Digit};
use pyo3::prelude::*;

use crate::input::{integer, located};

/// `(row, column)`.
pub type WireCell = (u8, u8);
/// `(row, column, digit)`.
pub type WireCandidate = (u8, u8, u8);

/// The verdicts on no solution, one, and more.
pub const VERDICTS: [&str; 3] = ["none", "unique", "several"];

pub fn cell(cell: Cell) -> WireCell {
    (cell.row(), cell.column())
}

pub fn cells(cells: &[Cell]) -> Vec<WireCell> {
    cells.iter().copied().map(cell).collect()
}

pub fn candidate(candidate: Candidate) -> WireCandidate {
    (candidate.cell().row(), candidate.cell().column(), candidate.digit().get())
}

pub fn candidates(candidates: &[Candidate]) -> Vec<WireCandidate> {
    candidates.iter().copied().map(candidate).collect()
}

fn one_to_nine(name: &str, value: &Bound<'_, PyAny>) -> PyResult<u8> {
    integer(value, 1..=9).map_err(|error| located(value.py(), name, error))
}

pub fn to_cell(row: &Bound<'_, PyAny>, column: &Bound<'_, PyAny>) -> PyResult<Cell> {
    Ok(Cell::new(one_to_nine("row", row)?, one_to_nine("column", column)?).expect("both are 1 to 9"))
}

pub fn to_candidate(triple: &Bound<'_, PyAny>) -> PyResult<Candidate> {
    let [row, column, digit] = triple.extract::<[Bound<'_, PyAny>; 3]>()?;
    let digit = Digit::new(one_to_nine("digit", &digit)?).expect("it is 1 to 9");
    Ok(Candidate::new(to_cell(&row, &column)?, digit))
}
