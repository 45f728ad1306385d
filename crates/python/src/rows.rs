//! Nested lists and arrays into boards.

use ninefold::{Board, Grid};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PySequence, PyString};

use crate::input::{integer, located, shown, value_error, wrong_type};
use crate::reading::{Reading, Text};

/// No board has more digits, or more cells along a side.
const LARGEST: u8 = 25;
const SAMURAI_CELLS: usize = 369;
const TRY_READ: &str = " (ninefold.read() takes one file or picture)";

/// The rows of a board, or its cells.
pub fn board(value: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Board> {
    let is_classic = matches!(reading, Reading::Classic);
    let parts = sequence(value, is_classic)?.ok_or_else(|| {
        let is_number = value.extract::<f64>().is_ok_and(|number| number > 1e9);
        let has = |name: &str| value.hasattr(name).unwrap_or(false);
        let advice = if is_number {
            " (read a column of puzzles with dtype=str)"
        } else if has("__fspath__") || has("__array_interface__") && !has("dtype") {
            TRY_READ
        } else {
            ""
        };
        wrong_type(format_args!("a puzzle as a string, nested lists or an array{advice}"), value)
    })?;
    let count = parts.len()?;
    let is_side = |side: usize| side == 9 || !is_classic && (4..=LARGEST.into()).contains(&side);
    // Nine numbers are nine bad rows, and eight rows of nine are no 8x8.
    let first_row = parts.get_item(0).ok().and_then(|first| first.len().ok());
    let (cells, side) = match count.isqrt() {
        _ if count == 9 || is_side(count) && first_row == Some(count) => {
            let rows = (1..).zip(parts.try_iter()?).map(|(number, row)| {
                cells_of_row(&row?, count)
                    .map_err(|error| located(value.py(), format_args!("row {number}"), error))
            });
            (rows.collect::<PyResult<Vec<_>>>()?.concat(), Some(count))
        }
        side if side * side == count && is_side(side) => {
            (parts.try_iter()?.collect::<PyResult<_>>()?, Some(side))
        }
        _ if count == SAMURAI_CELLS && !is_classic => (parts.try_iter()?.collect::<PyResult<_>>()?, None),
        _ => return Err(value_error(format!("expected 9 rows or 81 cells, found {count}"))),
    };
    let digit = |(index, cell): (usize, &Bound<'_, PyAny>)| {
        digit_of(cell, side.unwrap_or(9) as u8).map_err(|error| match side {
            Some(side) => {
                located(value.py(), format_args!("r{}c{}", index / side + 1, index % side + 1), error)
            }
            None => located(value.py(), format_args!("cell {}", index + 1), error),
        })
    };
    let digits = cells.iter().enumerate().map(digit).collect::<PyResult<Vec<_>>>()?;
    match digits[..].try_into() {
        Ok(digits) if reading.adds_no_rule() => Ok(Grid::from_digits(digits).map_err(value_error)?.into()),
        // The reader knows what such digits leave in doubt.
        _ => {
            let rows: Vec<_> = digits.chunks(side.unwrap_or(count)).collect();
            let json = if side.is_some() { format!("{rows:?}") } else { format!("{digits:?}") };
            Ok(reading.only_puzzle(&Text::String(json.into()))?.board())
        }
    }
}

/// A sequence as it is, and an array or a data frame as nested lists.
fn sequence<'py>(value: &Bound<'py, PyAny>, is_classic: bool) -> PyResult<Option<Bound<'py, PySequence>>> {
    let py = value.py();
    if let Ok(sequence) = value.cast::<PySequence>() {
        return Ok(Some(sequence.clone()));
    }
    if !value.hasattr(intern!(py, "__array__"))? {
        return Ok(None);
    }
    // Unlike `asarray`, this keeps a mask, whose cells become `None`.
    let array = py.import(intern!(py, "numpy"))?.call_method1(intern!(py, "asanyarray"), (value,))?;
    let most = if is_classic { 81 } else { usize::from(LARGEST).pow(2) };
    if array.getattr(intern!(py, "size"))?.extract::<usize>()? > most {
        let shape = array.getattr("shape")?;
        let is_picture = shape.extract::<Vec<usize>>()?.iter().filter(|&&side| side > 81).count() == 2;
        let advice = if is_picture { TRY_READ } else { "" };
        return Err(value_error(format!(
            "expected an array of shape (9, 9) or (81,), found {shape}{advice}"
        )));
    }
    Ok(array.call_method0(intern!(py, "tolist"))?.cast_into().ok())
}

fn cells_of_row<'py>(row: &Bound<'py, PyAny>, side: usize) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let cells = sequence(row, side == 9)?;
    let cells = cells.ok_or_else(|| wrong_type(format_args!("a list of {side} cells"), row))?;
    match cells.len()? {
        found if found == side => cells.try_iter()?.take(side).collect(),
        found => Err(value_error(format!("expected {side} cells, found {found}"))),
    }
}

fn digit_of(cell: &Bound<'_, PyAny>, largest: u8) -> PyResult<u8> {
    let Ok(text) = cell.cast::<PyString>() else { return integer(cell, 0..=largest) };
    let digit = match &*text.to_string_lossy() {
        "." | "" | " " => Some(0),
        sign if sign.len() == 1 => u8::from_str_radix(sign, 36).ok(),
        number => number.parse().ok().filter(|&digit| digit > 9),
    };
    let refusal = || value_error(format!("expected a digit or '.', found {}", shown(cell)));
    digit.filter(|&digit| digit <= largest).ok_or_else(refusal)
}
