//! Which boards a call accepts, and text into them.

use std::borrow::Cow;
use std::io::Read;

use ninefold::{Puzzle, ReadError, Reader, Rules};
use ninefold_wire::{self as wire, RuleOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::input::{integer, located, value_error, wrong_type};

pub enum Reading {
    Classic,
    /// Any board, with these words for rules that its text does not show.
    Variants(String),
}

impl Reading {
    pub const ANY: Self = Self::Variants(String::new());

    /// Stating a rule asks for variants too.
    pub fn new(variants: bool, options: &RuleOptions) -> Self {
        let words = options.words();
        if variants || !words.is_empty() { Self::Variants(words) } else { Self::Classic }
    }

    /// For digits that belong on a board with these rules.
    pub fn like(rules: &Rules) -> Self {
        if rules.is_classic() {
            return Self::Classic;
        }
        let boxes = rules.box_shape().map(|(height, width)| (height as u8, width as u8));
        let stated = wire::line_start(rules).replace('~', "");
        Self::Variants(RuleOptions { size: Some(rules.size() as u8), boxes, variants: vec![stated] }.words())
    }

    /// Whether 81 cells are a classic puzzle.
    pub fn adds_no_rule(&self) -> bool {
        !matches!(self, Self::Variants(words) if !words.is_empty())
    }

    pub fn reader<'a>(&self, bytes: &'a [u8]) -> PyResult<Reader<&'a [u8]>> {
        self.applied(Reader::new(bytes))
    }

    pub fn applied<R: Read>(&self, reader: Reader<R>) -> PyResult<Reader<R>> {
        match self {
            Self::Classic => Ok(reader),
            Self::Variants(words) => reader.assume(words).map_err(value_error),
        }
    }

    /// The one puzzle of a picture.
    pub fn only_grid(&self, file: &[u8]) -> PyResult<Puzzle> {
        let grids = self.reader(file)?.collect::<Result<Vec<_>, _>>().map_err(value_error)?;
        let [grid] = grids.try_into().map_err(|grids: Vec<_>| {
            value_error(format!(
                "expected one puzzle, found {} grids; ninefold.read() reads them all",
                grids.len()
            ))
        })?;
        Ok(grid)
    }

    /// The one puzzle of a text in any form.
    pub fn only_puzzle(&self, text: &Text<'_>) -> PyResult<Puzzle> {
        // A string has no encoding to detect.
        let puzzles: Box<dyn Iterator<Item = _>> = match (text, self) {
            (Text::String(text), Self::Classic) => Box::new(ninefold::read(text)),
            (Text::String(text), _) if self.adds_no_rule() => Box::new(ninefold::read_variants(text)),
            _ => Box::new(self.reader(text.bytes())?),
        };
        let mut puzzles = puzzles.map(|puzzle| puzzle.map_err(|error| self.refusal(&error, text.bytes())));
        let first = puzzles.next().ok_or_else(|| value_error("no puzzle found"))??;
        match puzzles.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(value_error(format!(
                "expected one puzzle, found another on line {}; ninefold.read() reads them all",
                second.line()
            ))),
        }
    }

    /// An error in `text`, with the keyword that would get past it.
    pub fn refusal(&self, error: &ReadError, text: &[u8]) -> PyErr {
        let keyword = match RuleOptions::settling(error) {
            Some(RuleOptions { size: Some(size), .. }) => format!("size={size}"),
            Some(RuleOptions { boxes: Some(boxes), .. }) => format!("boxes={boxes:?}"),
            Some(RuleOptions { variants, .. }) => format!("variant='{}'", variants.join(",")),
            None if matches!(self, Self::Classic) && has_variant(text) => "variants=True".into(),
            None => return value_error(error),
        };
        value_error(format!("{error}; to read it so, pass {keyword}"))
    }
}

pub fn is_picture(bytes: &[u8]) -> bool {
    Reader::new(&bytes[..bytes.len().min(12)]).is_picture()
}

/// Whether a reader of variants finds one before any error.
fn has_variant(text: &[u8]) -> bool {
    Reader::new(text).variants().map_while(Result::ok).any(|puzzle| !puzzle.board().rules().is_classic())
}

pub enum Text<'a> {
    String(Cow<'a, str>),
    Bytes(&'a [u8]),
}

impl<'a> Text<'a> {
    /// `None` for a value that is no text. The reader says where a lone surrogate stands, once it is replaced.
    pub fn of(value: &'a Bound<'_, PyAny>) -> Option<Self> {
        match value.cast::<PyString>() {
            Ok(text) => Some(Self::String(text.to_string_lossy())),
            Err(_) => Some(Self::Bytes(value.cast::<PyBytes>().ok()?.as_bytes())),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::String(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// The keywords `size`, `boxes` and `variant`.
#[derive(FromPyObject)]
pub struct Keywords<'py>(
    pub Option<Bound<'py, PyAny>>,
    pub Option<Bound<'py, PyAny>>,
    pub Option<Bound<'py, PyAny>>,
);

impl Keywords<'_> {
    pub fn options(&self) -> PyResult<RuleOptions> {
        fn checked<T>(
            name: &str,
            value: Option<&Bound<'_, PyAny>>,
            check: fn(&Bound<'_, PyAny>) -> PyResult<T>,
        ) -> PyResult<Option<T>> {
            value.map(|value| check(value).map_err(|error| located(value.py(), name, error))).transpose()
        }
        Ok(RuleOptions {
            size: checked("size", self.0.as_ref(), |size| integer(size, 4..=25))?,
            boxes: checked("boxes", self.1.as_ref(), shape)?,
            variants: checked("variant", self.2.as_ref(), names)?.unwrap_or_default(),
        })
    }
}

fn shape(value: &Bound<'_, PyAny>) -> PyResult<(u8, u8)> {
    let pair = value.extract::<[Bound<'_, PyAny>; 2]>().ok().filter(|_| !value.is_instance_of::<PyString>());
    let [height, width] = pair.ok_or_else(|| wrong_type("(rows, columns)", value))?;
    Ok((integer(&height, 1..=25)?, integer(&width, 1..=25)?))
}

fn names(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    let names =
        value.extract::<String>().or_else(|_| value.extract::<Vec<String>>().map(|names| names.join(",")));
    let names = names.map_err(|_| wrong_type("a name or a list of names", value))?;
    Ok(names.to_lowercase().split([',', ' ']).filter(|name| !name.is_empty()).map(String::from).collect())
}
