//! What stands in a cell's place.

use super::text::{Line, Span, excerpt};
use super::{ReadError, ReadErrorKind};
use crate::model::{Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// Nothing, or only spaces.
    Empty,
    /// A sign for a blank, other than zero.
    Blank(u8),
    /// 0 to 9.
    Digit(u8),
    /// A digit that is marked as a given, so that those without a mark are entries.
    Given(Digit),
    Entry(Digit),
    /// Pencil marks, and how they were written.
    Marks(DigitSet, Box<str>),
    Text(Box<str>),
}

/// A value and the column that it starts in.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) value: Value,
    pub(super) column: u64,
}

#[inline]
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'_' | b'*' | b'x' | b'X')
}

#[inline]
pub(super) fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

impl Slot {
    pub(super) fn read(line: &Line<'_>, span: Span) -> Self {
        let column = line.column(span.start);
        let span = line.trim(span, &PADDING);
        let text = &line.text()[span.clone()];
        let value = Value::cell(text).unwrap_or_else(|| Value::other(text, || excerpt(line.written(span))));
        Self { value, column }
    }
}

const PADDING: [char; 5] = [' ', '\t', '"', '\'', '`'];

/// Whether `text` is a cell or a number, and not a word.
pub(super) fn is_value(text: &str) -> bool {
    let text = text.trim_matches(PADDING);
    Value::cell(text).is_some() || text.len() <= 2 && text.parse::<u8>().is_ok()
}

impl Value {
    pub(super) fn cell(text: &str) -> Option<Self> {
        const NOTHING: [&str; 7] = ["-1", "-1.", "-1.0", "null", "none", "nan", "nil"];
        Some(match *text.as_bytes() {
            [] => Self::Empty,
            [digit @ b'0'..=b'9'] => Self::Digit(digit - b'0'),
            [sign] if is_blank(sign) => Self::Blank(sign),
            [b'+' | b'u', digit @ b'1'..=b'9'] => Self::Entry(Digit::new(digit - b'0')?),
            // Markdown's bold.
            [b'*', b'*', digit @ b'1'..=b'9', b'*', b'*'] => Self::Digit(digit - b'0'),
            [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..]
                if number(text) == Some(f64::from(digit - b'0')) =>
            {
                Self::Digit(digit - b'0')
            }
            _ if matches!(text, "NA" | "<NA>" | "np.nan") => Self::Blank(b'n'),
            _ if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(text)) => Self::Blank(b'n'),
            _ => return None,
        })
    }

    /// What is no cell: pencil marks, or text that was `written` so.
    pub(super) fn other(text: &str, written: impl FnOnce() -> String) -> Self {
        marks(text)
            .map_or_else(|| Self::Text(written().into()), |digits| Self::Marks(digits, excerpt(text).into()))
    }

    /// A digit as a given or an entry, if it is known which it is.
    pub(super) fn marked(self, is_given: Option<bool>) -> Self {
        match (if let Self::Digit(digit) = self { Digit::new(digit) } else { None }, is_given) {
            (Some(digit), Some(true)) => Self::Given(digit),
            (Some(digit), Some(false)) => Self::Entry(digit),
            _ => self,
        }
    }

    /// Whether it is a digit from 1 to 9.
    pub(super) fn is_digit(&self) -> bool {
        matches!(self, Self::Digit(1..) | Self::Given(_) | Self::Entry(_))
    }

    /// Whether it is a digit or a blank.
    pub(super) fn is_cell(&self) -> bool {
        !matches!(self, Self::Marks(..) | Self::Text(_))
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    /// Whether this is a blank that was written out.
    pub(super) fn is_written_blank(&self) -> bool {
        matches!(self, Self::Blank(_) | Self::Digit(0))
    }
}

/// The candidates in `259`, `(5)` or `()`. Forums point at cells and candidates: `*259`, `25-9`, `259a`.
fn marks(text: &str) -> Option<DigitSet> {
    let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let pointer = |c: char| matches!(c, 'a'..='h' | 'A'..='H' | '*' | '#' | '^' | '@' | '%');
    let digits = bracketed.unwrap_or_else(|| text.trim_matches(pointer));
    let mut set = DigitSet::EMPTY;
    for byte in digits.bytes().filter(|byte| !matches!(byte, b'-' | b'+')) {
        set.insert(Digit::new(byte.wrapping_sub(b'0')).filter(|&digit| !set.contains(digit))?);
    }
    (bracketed.is_some() || !set.is_empty() && text.len() <= digits.len() + 2).then_some(set)
}

/// A decimal number in any notation, to about 15 figures. The tables of `str::parse` weigh 12 kB on the web page.
pub(super) fn number(text: &str) -> Option<f64> {
    let (figures, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = figures.strip_prefix(['+', '-']).unwrap_or(figures);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let figure = |sign: char| sign.to_digit(10).map(f64::from);
    let size = whole.chars().try_fold(0.0, |sum, sign| Some(10.0 * sum + figure(sign)?))?
        + fraction.chars().try_rfold(0.0, |sum, sign| Some((sum + figure(sign)?) / 10.0))?;
    let scale = 10_f64.powi(exponent.parse().ok()?);
    (whole.len() + fraction.len() > 0).then_some(if figures.starts_with('-') {
        -size * scale
    } else {
        size * scale
    })
}

/// The complaint about `text`, an excerpt that stands in a cell's place.
pub(super) fn not_a_cell(text: &str) -> ReadError {
    let cause = match text {
        "O" | "o" => format!("the letter {text} is not a cell; probably a zero"),
        "l" | "I" => format!("the letter {text} is not a cell; probably a 1"),
        _ if number(text).is_some() => format!("{text} is not a digit from 1 to 9"),
        _ => format!("'{text}' is not a cell: expected a digit from 1 to 9, or a blank such as '.' or '0'"),
    };
    ReadError::new(ReadErrorKind::Cell, cause)
}

/// The complaint about a whole puzzle of `count` cells.
pub(super) fn not_81(count: usize) -> ReadError {
    let cells = if count == 1 { "cell" } else { "cells" };
    let hint = match count {
        16 | 36 => format!("{} missing, or a {1}x{1} grid", 81 - count, count.isqrt()),
        144 | 256 | 625 => format!("a {0}x{0} grid; only 9x9 is read", count.isqrt()),
        369 => "a samurai; only 9x9 is read".into(),
        ..81 => format!("{} missing", 81 - count),
        _ => format!("{} too many", count - 81),
    };
    ReadError::new(ReadErrorKind::Shape, format!("{count} {cells}, 81 needed ({hint})"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_those_of_the_standard_parser() {
        for text in
            "7 7. .5 -2.50 +3e0 7.000000000000000000e+00 1E16 1e999 . - e5 1e 1.2.3 --1 1e2.0 7x".split(' ')
        {
            assert_eq!(super::number(text), text.parse().ok(), "{text}");
        }
    }
}
