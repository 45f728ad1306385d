//! `ninefold.read`: the boards in text, in a picture's file, or in pixels.

use std::ffi::CString;
use std::io::Read;

use ninefold::{ReadErrorKind, Reader};
use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::input::{value_error, wrong_type};
use crate::reading::{self, Keywords, Reading, Text};

/// With `coerce`, a puzzle that cannot be read is `None`.
type Boards = Vec<Option<PyBoard>>;

/// One puzzle of a list.
#[pyfunction]
pub fn read_one(value: &Bound<'_, PyAny>, variants: bool, rules: Keywords<'_>) -> PyResult<PyBoard> {
    PyBoard::of(value, &Reading::new(variants, &rules.options()?))
}

#[pyfunction]
pub fn read(text: &Bound<'_, PyAny>, coerce: bool, variants: bool, rules: Keywords<'_>) -> PyResult<Boards> {
    let content = Text::of(text).ok_or_else(|| wrong_type("a string or bytes", text))?;
    let reading = Reading::new(variants, &rules.options()?);
    let mut reader = reading.reader(content.bytes())?;
    if reader.is_picture() {
        return grids(text.py(), reader, coerce);
    }
    let boards = reader.by_ref().map(|puzzle| {
        text.py().check_signals()?;
        match puzzle {
            Ok(puzzle) => Ok(Some(PyBoard::from(&puzzle))),
            Err(error) if coerce && error.line().is_some() && !error.ends_reading() => Ok(None),
            Err(error) => Err(reading.refusal(&error, content.bytes())),
        }
    });
    let boards = boards.collect();
    warn(text.py(), reader.take_notes())?;
    boards
}

/// `pixels` is in C order, by row, column and channel.
#[pyfunction]
pub fn read_pixels(pixels: PyReadonlyArray3<'_, u8>, coerce: bool, rules: Keywords<'_>) -> PyResult<Boards> {
    let (py, reading) = (pixels.py(), Reading::new(false, &rules.options()?));
    let (bytes, height, width) = (pixels.as_slice()?, pixels.shape()[0], pixels.shape()[1]);
    grids(py, reading.applied(py.detach(|| Reader::of_pixels(bytes, width, height)))?, coerce)
}

/// Refuses a picture that is too large, before anything makes its pixels.
#[pyfunction]
pub fn check_size(width: usize, height: usize) -> PyResult<()> {
    let refusal = ninefold::read_pixels(&[], width, height).find_map(Result::err);
    refusal
        .filter(|error| error.kind() == ReadErrorKind::TooLarge)
        .map_or(Ok(()), |error| Err(value_error(error)))
}

/// Whether a file that starts with `head` is a picture.
#[pyfunction]
pub fn is_picture(head: &[u8]) -> bool {
    reading::is_picture(head)
}

fn grids(py: Python<'_>, mut reader: Reader<impl Read + Send>, coerce: bool) -> PyResult<Boards> {
    let grids = py.detach(|| Vec::from_iter(&mut reader));
    warn(py, reader.take_notes())?;
    let boards = grids.into_iter().map(|grid| match grid {
        Ok(puzzle) => Ok(Some(PyBoard::from(&puzzle))),
        Err(_) if coerce => Ok(None),
        Err(error) => Err(value_error(error)),
    });
    boards.collect()
}

fn warn(py: Python<'_>, notes: Vec<String>) -> PyResult<()> {
    // The warning is about the caller of `ninefold.read`.
    notes
        .into_iter()
        .try_for_each(|note| PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(note)?, 2))
}
