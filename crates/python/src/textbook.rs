//! The three functions of the textbook backtracker. Unlike the rest, they count from 0.

use ninefold::{Grid, Verdict};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::input::{integer, located, value_error, wrong_type};

type Digits = [[u8; 9]; 9];

/// Calls `visit` with `sequence[0]` to `sequence[8]`, as the textbook would index them.
#[inline]
fn each_of_nine<'py>(
    sequence: &Bound<'py, PyAny>,
    (name, items): (impl Fn() -> String, &str),
    mut visit: impl FnMut(usize, Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    let list = sequence.cast_exact::<PyList>().ok();
    let length = match list {
        Some(list) => Some(list.len()),
        None if sequence.is_instance_of::<PyString>() || sequence.is_instance_of::<PyDict>() => None,
        None => sequence.len().ok(),
    };
    let error = match (length, list) {
        (Some(9), Some(list)) => return (0..9).try_for_each(|index| visit(index, list.get_item(index)?)),
        (Some(9), None) => return (0..9).try_for_each(|index| visit(index, sequence.get_item(index)?)),
        (Some(found), _) => value_error(format!("expected 9 {items}, found {found}")),
        (None, _) => wrong_type(format_args!("a list of 9 {items}"), sequence),
    };
    Err(located(sequence.py(), name(), error))
}

fn read<'py>(board: &Bound<'py, PyAny>) -> PyResult<(Vec<Bound<'py, PyAny>>, Digits)> {
    let (mut rows, mut digits) = (Vec::with_capacity(9), Digits::default());
    each_of_nine(board, (|| "board".into(), "rows"), |row, cells| {
        each_of_nine(&cells, (|| format!("board[{row}]"), "ints"), |column, cell| {
            digits[row][column] = integer(&cell, 0..=9)
                .map_err(|error| located(board.py(), format_args!("board[{row}][{column}]"), error))?;
            Ok(())
        })?;
        rows.push(cells);
        Ok(())
    })?;
    Ok((rows, digits))
}

/// Writes `digits` in the blanks of `puzzle`.
fn write(rows: &[Bound<'_, PyAny>], puzzle: &Digits, digits: &[u8]) -> PyResult<()> {
    for ((row, givens), digits) in rows.iter().zip(puzzle).zip(digits.chunks(9)) {
        let list = row.cast_exact::<PyList>().ok();
        for column in (0..9).filter(|&column| givens[column] == 0) {
            match list {
                Some(list) => list.set_item(column, digits[column])?,
                None => row.set_item(column, digits[column])?,
            }
        }
    }
    Ok(())
}

/// Fill nine lists of nine ints in place, where 0 is a blank, and return True.
///
/// If there is no solution, return False and leave the board untouched.
/// Of several solutions it takes the smallest in reading order.
#[pyfunction]
pub fn solve_sudoku(board: &Bound<'_, PyAny>) -> PyResult<bool> {
    let (rows, puzzle) = read(board)?;
    for (later, row) in rows.iter().enumerate() {
        if let Some(earlier) = rows[..later].iter().position(|other| other.is(row)) {
            return Err(value_error(format!(
                "board[{earlier}] and board[{later}] are the same list; \
                 make a blank board with [[0] * 9 for _ in range(9)]"
            )));
        }
    }
    let grid = Grid::from_digits(puzzle.as_flattened().try_into()?).map_err(value_error)?;
    let solution = match grid.solve() {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Several => grid.first_solution(),
        Verdict::NoSolution => None,
    };
    let Some(solution) = solution.map(Grid::to_digits) else { return Ok(false) };
    let written = write(&rows, &puzzle, &solution);
    if board.is_exact_instance_of::<PyList>() && rows.iter().all(|row| row.is_exact_instance_of::<PyList>()) {
        return written.map(|()| true);
    }
    // Other rows may be read-only, or copies, or views of the same memory.
    if written.is_ok() && read(board)?.1.as_flattened() == solution {
        return Ok(true);
    }
    // This fails, if at all, where the first write did.
    let _ = write(&rows, &puzzle, &[0; 81]);
    let cause = written.map_or_else(
        |error| error.value(board.py()).to_string(),
        |()| "its rows are copies or share memory".into(),
    );
    Err(PyTypeError::new_err(format!("the board cannot be filled in place: {cause}")))
}

/// Whether `num` is nowhere in that row, column or box. `row` and `col` count from 0.
#[pyfunction]
pub fn is_valid(
    board: &Bound<'_, PyAny>,
    row: &Bound<'_, PyAny>,
    col: &Bound<'_, PyAny>,
    num: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    let argument =
        |name, value, range| integer(value, range).map_err(|error| located(board.py(), name, error));
    let (row, column) =
        (usize::from(argument("row", row, 0..=8)?), usize::from(argument("col", col, 0..=8)?));
    let (digit, (_, digits)) = (argument("num", num, 1..=9)?, read(board)?);
    let seen =
        |i: usize| [digits[row][i], digits[i][column], digits[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3]];
    Ok(!(0..9).any(|i| seen(i).contains(&digit)))
}

/// The first blank in reading order as `(row, col)`, counting from 0, or None.
#[pyfunction]
pub fn find_empty_location(board: &Bound<'_, PyAny>) -> PyResult<Option<(usize, usize)>> {
    let (_, digits) = read(board)?;
    Ok(digits.as_flattened().iter().position(|&digit| digit == 0).map(|index| (index / 9, index % 9)))
}
