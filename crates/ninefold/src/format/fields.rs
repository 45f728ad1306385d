//! Splitting a line of CSV.

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::limits;
use super::text::Span;

pub(super) const DELIMITERS: [u8; 4] = *b"|,;\t";

#[derive(Clone)]
pub(super) struct Field {
    /// Where it is in the line, quotes included.
    pub(super) span: Span,
    /// Its text without the quotes.
    pub(super) text: String,
}

pub(super) enum Unsplit {
    OpenQuote,
    TooManyFields,
}

/// Keeps its CSV reader from line to line, since building one takes far longer than a line does.
#[derive(Default)]
pub(super) struct Splitter(Option<(u8, Box<csv_core::Reader>)>);

impl Splitter {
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
            let text = String::from_utf8_lossy(&output[..length]).trim().to_owned();
            fields.push(Field { span: start..(start + taken).saturating_sub(1).max(start), text });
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
