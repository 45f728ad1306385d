//! What one pair of brackets holds.

use super::object::Object;
use crate::format::fields::Splitter;
use crate::format::row::{self, Row, Style};
use crate::format::text::{Line, Span, has_words};
use crate::format::value::{Slot, not_81};
use crate::format::{Item, ReadError, ReadErrorKind, layout, line, parser};

/// Past this many, values and rows are counted and not kept.
const MOST_KEPT: usize = 100;

pub(super) struct Group {
    pub(super) bracket: u8,
    pub(super) line: u64,
    pub(super) column: u64,
    /// Its keys and their values, once it has a key.
    object: Option<Box<Object>>,
    /// Whether it lists struck candidates, which are then gathered in `words`.
    is_struck: bool,
    words: String,
    slots: Vec<Slot>,
    slot_lines: Vec<u64>,
    slot_count: usize,
    rows: Vec<Row>,
    row_count: usize,
    has_puzzles: bool,
}

/// What a group comes to.
pub(super) enum Closed {
    Items(Vec<Item>),
    Row(Row),
    /// The one value in `(5)`, and its line.
    Slot(Slot, u64),
    Struck(String),
}

impl Group {
    pub(super) fn new(bracket: u8, line: u64, column: u64, parent: Option<&Self>) -> Self {
        let is_struck = parent.is_some_and(|parent| {
            parent.is_struck || parent.object.as_ref().is_some_and(|object| object.awaits_struck())
        });
        Self {
            bracket,
            line,
            column,
            object: None,
            is_struck,
            words: String::new(),
            slots: Vec::new(),
            slot_lines: Vec::new(),
            slot_count: 0,
            rows: Vec::new(),
            row_count: 0,
            has_puzzles: false,
        }
    }

    pub(super) fn is_object(&self) -> bool {
        self.object.is_some()
    }

    pub(super) fn awaits_value(&self) -> bool {
        self.object.as_ref().is_some_and(|object| object.awaits_value())
    }

    pub(super) fn key(&mut self, line: &Line<'_>, span: Span) {
        self.object.get_or_insert_default().key(line.written(span));
    }

    /// Takes a word or a string, and returns the puzzle that it is by itself.
    pub(super) fn value(
        &mut self,
        line: &Line<'_>,
        span: Span,
        quoted: bool,
        splitter: &mut Splitter,
    ) -> Option<Item> {
        let column = line.column(span.start);
        let written = line.written(span.clone());
        let text = || match quoted && written.contains('\\') {
            true => serde_json::from_str(&format!("\"{written}\"")).unwrap_or_else(|_| written.to_owned()),
            false => written.to_owned(),
        };
        let puzzle = |text: &str| match parser::value(text) {
            Ok(puzzle) => Ok(puzzle.on_line(line.number)),
            Err(error) => {
                let inside = error.column().filter(|_| error.line() == Some(1)).unwrap_or(1);
                Err(error.at(line.number, column + inside - 1))
            }
        };
        if let Some(object) = self.object.as_mut().filter(|object| object.awaits_value()) {
            let is_null = !quoted && matches!(written, "null" | "None");
            return object.value(if is_null { String::new() } else { text() }, quoted, puzzle);
        }
        if self.is_struck {
            self.words.extend([written, " "]);
            return None;
        }
        if quoted
            && span.len() >= 7
            && let Some(row) = row::read(line, span.clone(), splitter)
            && !self.has_puzzles
        {
            return self.child(Closed::Row(row));
        }
        if span.len() >= 30 || self.has_puzzles && (quoted || written == "...") {
            match puzzle(&text()) {
                _ if written == "..." => return Some(Err(layout::elided().at(line.number, column))),
                Err(error)
                    if error.kind() == ReadErrorKind::NoPuzzle
                        && (!self.has_puzzles || self.bracket == b'(' || has_words(written)) => {}
                item => return Some(item),
            }
        }
        self.child(Closed::Slot(Slot::read(line, span), line.number))
    }

    /// Takes what inner brackets came to, and returns the complaint if it stands where a puzzle should.
    pub(super) fn child(&mut self, closed: Closed) -> Option<Item> {
        match (closed, self.object.as_mut().filter(|object| object.awaits_value())) {
            (Closed::Struck(words), Some(object)) => object.struck(words),
            (Closed::Struck(words), None) => {
                self.words += &match words.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                    [row, column, digit] => format!("r{row}c{column}={digit} "),
                    ref other => format!("[{}] ", other.join(",")),
                }
            }
            (Closed::Row(row), Some(object)) => return object.row(&row),
            (_, Some(object)) => object.hold(Vec::new(), true),
            (Closed::Row(row), None) if self.has_puzzles && row.is_plausible() => {
                return Some(layout::exactly_one(&[row]));
            }
            (Closed::Row(row), None) => {
                self.row_count += 1;
                if self.rows.len() < MOST_KEPT {
                    self.rows.push(row);
                }
            }
            (Closed::Slot(slot, line), None) => {
                self.slot_count += 1;
                if self.slots.len() < MOST_KEPT {
                    self.slots.push(slot);
                    self.slot_lines.push(line);
                }
            }
            (Closed::Items(_), None) => {}
        }
        None
    }

    /// A semicolon ends a row in MATLAB and Julia.
    pub(super) fn end_row(&mut self) {
        if !self.slots.is_empty() {
            let row = Row::new(self.slot_lines[0], Style::List, std::mem::take(&mut self.slots));
            self.slot_lines.clear();
            self.slot_count = 0;
            self.child(Closed::Row(row));
        }
    }

    /// Notes that `puzzles` are among its elements. Rows before them are what is left of another puzzle.
    pub(super) fn make_way(&mut self, puzzles: bool) -> Option<ReadError> {
        self.has_puzzles |= puzzles;
        let rows = if puzzles { std::mem::take(&mut self.rows) } else { return None };
        self.row_count = 0;
        let unclosed = || {
            ReadError::new(ReadErrorKind::Syntax, "these brackets are never closed")
                .at(self.line, self.column)
        };
        is_grid(&rows).then(|| layout::exactly_one(&rows).err().unwrap_or_else(unclosed))
    }

    /// Gives puzzles to the current key. `whole` says that they are all of its value.
    pub(super) fn hold(&mut self, items: Vec<Item>, whole: bool) {
        if let Some(object) = &mut self.object {
            object.hold(items, whole);
        }
    }

    pub(super) fn close(mut self) -> Closed {
        if self.is_struck {
            return Closed::Struck(self.words);
        }
        if let Some(object) = self.object.take().filter(|_| self.rows.is_empty()) {
            return Closed::Items(object.close(self.line));
        }
        if self.has_puzzles {
            return Closed::Items(Vec::new());
        }
        if self.rows.is_empty() {
            return self.close_values();
        }
        let elision =
            self.slots.iter().zip(&self.slot_lines).find(|(slot, _)| layout::is_elision(&slot.value));
        if let Some((slot, &line)) = elision {
            return Closed::Items(vec![Err(layout::elided().at(line, slot.column))]);
        }
        if self.slot_count > 3 {
            self.end_row();
        }
        let item = match self.rows.len() {
            1 => return Closed::Row(self.rows.remove(0)),
            _ if !is_grid(&self.rows) => return Closed::Items(Vec::new()),
            kept if kept < self.row_count => {
                let cause = format!("the list has {} rows, 9 needed", self.row_count);
                Err(ReadError::new(ReadErrorKind::Shape, cause).at(self.line, self.column))
            }
            _ => layout::exactly_one(&self.rows).map(|puzzle| puzzle.on_line(self.line)),
        };
        Closed::Items(vec![item])
    }

    fn close_values(mut self) -> Closed {
        if self.bracket == b'(' && self.slots.len() == 1 {
            return Closed::Slot(self.slots.remove(0), self.line);
        }
        let row = Row::new(self.slot_lines.first().copied().unwrap_or(self.line), Style::List, self.slots);
        if self.slot_count <= 25 || !row.is_plausible() {
            return Closed::Row(row);
        }
        // Laid out as nine lines, a flat list shows its rows, and a long one must not make up for a short one.
        let lines: Vec<&[u64]> = self.slot_lines.chunk_by(|a, b| a == b).collect();
        let is_ragged = lines.len() == 9 && lines[..8].iter().any(|line| line.len() != lines[0].len());
        let item = match (1..).zip(&lines).find(|(_, line)| line.len() != 9) {
            Some((number, line)) if is_ragged || lines.len() == 9 && lines[0].len() == 9 => {
                let cause = format!("row {number} has {} cells, 9 needed", line.len());
                Err(ReadError::new(ReadErrorKind::Shape, cause).on_line(line[0]))
            }
            _ if self.slot_count != 81 => Err(not_81(self.slot_count).at(self.line, self.column)),
            _ => {
                line::flat(&row.slots, |index| self.slot_lines[index]).map(|puzzle| puzzle.on_line(self.line))
            }
        };
        Closed::Items(vec![item])
    }
}

/// Whether `rows` are meant as a grid, and are not some other data.
fn is_grid(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.is_plausible() && (row.slots.len() >= 7 || row.slots.len() == rows.len()))
}
