//! Splitting a line of CSV.

use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::limits;
use super::text::Span;

/// What parts the columns of a table.
pub(super) const DELIMITERS: [u8; 4] = *b"|,;\t";
/// What parts cells. Between those, a bar is a part of the frame.
pub(super) const CELL_DELIMITERS: [u8; 3] = *b",;\t";

#[derive(Clone)]
pub(super) struct Field {
    /// Where it is in the line, quotes included.
    pub(super) span: Span,
    /// Its text without the quotes.
    pub(super) written: String,
}

impl Field {
    pub(super) fn text(&self) -> &str {
        self.written.trim()
    }
}

pub(super) enum Unsplit {
    OpenQuote,
    TooManyFields,
}

/// Keeps its CSV reader from line to line, since building one takes far longer than a line does.
#[derive(Default)]
pub(super) struct Splitter(Option<(u8, Box<csv_core::Reader>)>);

impl Splitter {
    /// The fields of a line that could be a header, and their delimiter.
    pub(super) fn names(&mut self, text: &str) -> Option<(Vec<Field>, u8)> {
        let (delimiter, _) = delimiter(text, &DELIMITERS)?;
        Some((self.split(text, delimiter).ok()?, delimiter))
    }

    pub(super) fn split(&mut self, text: &str, delimiter: u8) -> Result<Vec<Field>, Unsplit> {
        self.0.take_if(|(known, _)| *known != delimiter);
        let (_, reader) = self.0.get_or_insert_with(|| {
            (
                delimiter,
                Box::new(
                    ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build(),
                ),
            )
        });
        reader.reset();
        let input = [text.as_bytes(), b"\n"].concat();
        let (mut fields, mut output, mut start) = (Vec::new(), vec![0; input.len()], 0);
        while fields.len() < limits::FIELDS {
            let (ReadFieldResult::Field { record_end }, taken, length) =
                reader.read_field(&input[start..], &mut output)
            else {
                return Err(Unsplit::OpenQuote);
            };
            let written = String::from_utf8_lossy(&output[..length]).into_owned();
            fields.push(Field { span: start..(start + taken).saturating_sub(1).max(start), written });
            start += taken;
            if record_end {
                return Ok(fields);
            }
            if start == input.len() {
                return Err(Unsplit::OpenQuote);
            }
        }
        Err(Unsplit::TooManyFields)
    }
}

/// The commonest of `delimiters` in `text`, and how often it is there.
pub(super) fn delimiter(text: &str, delimiters: &[u8]) -> Option<(u8, usize)> {
    let count = |delimiter: u8| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    delimiters
        .iter()
        .map(|&byte| (byte, count(byte)))
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| count > 0)
}

/// `text` without the `'` that keeps a spreadsheet from taking it for a formula.
#[inline]
pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '\''])).unwrap_or(text)
}

/// The name of a column that has none.
pub(super) fn name_by_place(index: usize) -> Arc<str> {
    format!("column_{}", index + 1).into()
}

/// Whether `text` is what a spreadsheet shows for a formula that has failed.
pub(super) fn is_error(text: &str) -> bool {
    ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!"].contains(&text)
}
