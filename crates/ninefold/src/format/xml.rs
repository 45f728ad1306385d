//! XML, above all OpenSudoku's: a puzzle is an attribute or the text of an element.

use super::limits;
use super::output::Output;

/// The lines of a document so far.
pub(super) struct Document {
    line: u64,
    text: String,
}

impl Document {
    pub(super) fn new(line: u64) -> Self {
        Self { line, text: String::new() }
    }

    /// Adds a line, and returns whether the document ends with it.
    pub(super) fn push(&mut self, line: &str, out: &mut Output) -> bool {
        if self.text.len() + line.len() > limits::DOCUMENT {
            out.push(Err(limits::too_large("the XML document").on_line(self.line)));
            return true;
        }
        self.text.extend([line, "\n"]);
        let is_last = line.contains("</opensudoku>");
        if is_last {
            self.finish(out);
        }
        is_last
    }

    #[cfg(not(feature = "xml"))]
    pub(super) fn finish(&self, out: &mut Output) {
        let error =
            super::ReadError::new(super::ReadErrorKind::Unsupported, "XML, which this program does not read");
        out.push(Err(error.on_line(self.line)));
    }

    #[cfg(feature = "xml")]
    pub(super) fn finish(&self, out: &mut Output) {
        if let Err(error) = elements::read(&self.text, self.line, out) {
            out.push(Err(error));
        }
    }
}

#[cfg(feature = "xml")]
mod elements {
    use quick_xml::XmlVersion;
    use quick_xml::events::{BytesStart, Event};

    use crate::format::names::speaks_of_solution;
    use crate::format::output::Output;
    use crate::format::text::{excerpt, label};
    use crate::format::value::{not_81, not_a_cell};
    use crate::format::{Item, Puzzle, ReadError, ReadErrorKind, limits, parser};
    use crate::model::{Board, Cell, Digit};

    pub(super) fn read(text: &str, mut line: u64, out: &mut Output) -> Result<(), ReadError> {
        let mut reader = quick_xml::Reader::from_str(text);
        // For each open element, whether it holds solutions.
        let mut open: Vec<bool> = Vec::new();
        let (mut title, mut counted, mut faults) = (None, 0, 0);
        out.failing_all_else(Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle in the XML document")));
        loop {
            let position = (reader.buffer_position() as usize).min(text.len());
            line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..position]).count() as u64;
            counted = position;
            let damaged = |cause: &dyn std::fmt::Display| {
                let cause = format!("damaged XML: {}", label(&cause.to_string()).unwrap_or_default());
                ReadError::new(ReadErrorKind::Syntax, cause).on_line(line)
            };
            let items = match reader.read_event().map_err(|error| damaged(&error))? {
                Event::Start(element) if element.local_name().into_inner() == "name" => {
                    let name = reader.read_text(element.name()).map_err(|error| damaged(&error))?;
                    let name = quick_xml::escape::unescape(&name).map_err(|error| damaged(&error))?;
                    // Every puzzle gets a copy, so a long one is left out.
                    title = label(&name).filter(|name| name.len() <= 100);
                    continue;
                }
                Event::Start(_) if open.len() == limits::DEPTH => {
                    return Err(limits::too_deep().on_line(line));
                }
                Event::Start(element) => {
                    open.push(speaks_of_solution(element.local_name().into_inner()));
                    attributes(&element).map_err(|error| damaged(&error))?
                }
                Event::Empty(element) => attributes(&element).map_err(|error| damaged(&error))?,
                Event::End(_) => {
                    open.pop();
                    continue;
                }
                Event::Text(text) => among_other_text(text.trim()).into_iter().collect(),
                Event::CData(text) => among_other_text(text.trim()).into_iter().collect(),
                Event::Eof if open.is_empty() => return Ok(()),
                Event::Eof => return Err(damaged(&"it ends inside an element")),
                _ => continue,
            };
            for item in items.into_iter().filter(|_| !open.contains(&true)) {
                faults += usize::from(item.is_err());
                if faults > limits::FAULTS {
                    return Err(limits::too_many_faults().on_line(line));
                }
                let item = item.map(|puzzle| puzzle.on_line(line).or_label(title.clone()));
                out.push(item.map_err(|error| error.without_column().on_line(line)));
            }
        }
    }

    fn attributes(element: &BytesStart<'_>) -> Result<Vec<Item>, quick_xml::Error> {
        let name = element.local_name().into_inner();
        // Looking for duplicates would take quadratic time.
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute?;
            let (key, value) =
                (attribute.key.into_inner(), attribute.normalized_value(XmlVersion::Implicit1_0)?);
            let item = match value.strip_prefix("version:") {
                _ if speaks_of_solution(key) || speaks_of_solution(name) => None,
                Some(saved) if key == "data" => Some(saved_game(saved)),
                None if key == "data" && name == "game" => Some(parser::value(&value)),
                _ => among_other_text(&value),
            };
            if let Some(item) = item {
                return Ok(vec![item]);
            }
        }
        Ok(Vec::new())
    }

    fn among_other_text(text: &str) -> Option<Item> {
        let item = (text.len() >= 60).then(|| parser::value(text))?;
        (!item.as_ref().is_err_and(|error| error.kind() == ReadErrorKind::NoPuzzle)).then_some(item)
    }

    /// A version number, then `value|notes|editable|` for each cell. Notes are a player's jottings: a digit
    /// that is not among them has not been ruled out, so they are skipped.
    fn saved_game(text: &str) -> Item {
        let cells = text.trim().split_once(char::is_whitespace).map_or("", |(_, cells)| cells);
        let count = cells.split_terminator('|').count();
        if count != 3 * 81 {
            return Err(not_81(count / 3));
        }
        let fields: Vec<&str> = cells.split_terminator('|').map(str::trim).collect();
        let mut board = Board::new();
        for (cell, fields) in Cell::all().zip(fields.chunks(3)) {
            let refuse = |text: &str| not_a_cell(&excerpt(text)).within(cell.to_string());
            let digit =
                fields[0].parse().ok().filter(|&value| value <= 9).ok_or_else(|| refuse(fields[0]))?;
            match fields[2] {
                "0" => board.set_given(cell, Digit::new(digit)),
                "1" => board.set_entry(cell, Digit::new(digit)),
                other => return Err(refuse(other)),
            }
        }
        Ok(Puzzle::from_board(board, 1))
    }
}
