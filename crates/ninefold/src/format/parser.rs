//! Deciding, line by line, which form the input is in.

use super::fields::{Field, Splitter};
use super::list::{self, Found, Lists};
use super::names::{Role, has_role};
use super::output::{Output, Section};
use super::prose::{self, Prose};
use super::row::{self, Row, Style};
use super::run::Run;
use super::table::{self, Outcome, Table};
use super::text::{Line, Span, excerpt};
use super::value::{Slot, Value, is_cell, not_a_cell};
use super::xml::Document;
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, line, link};

/// Takes lines, and puts what they hold into `out`.
#[derive(Default)]
pub(super) struct Parser {
    pub(super) out: Output,
    prose: Prose,
    run: Run,
    lists: Lists,
    /// The variable that the open list is assigned to.
    list_name: String,
    table: Option<Table>,
    /// The last line, and its delimiter, if it may be a header in names that we do not know.
    strange_header: Option<(Vec<Field>, u8)>,
    xml: Option<Document>,
    splitter: Splitter,
    /// Whether a header has named a solution column, but no puzzle column.
    paired: bool,
    /// Whether a header has put a column before the 81 of the cells.
    indexed: bool,
    /// Whether this reads a field or a string of another parser's input.
    nested: bool,
}

impl Parser {
    /// Whether nothing is pending that a line of 81 cells would have to end or take up.
    #[inline]
    fn is_at_rest(&self) -> bool {
        self.run.is_empty()
            && !self.lists.is_open()
            && self.xml.is_none()
            && self.prose.title.is_none()
            && !self.out.is_holding()
            && self.out.section == Section::None
            && !self.paired
            && self.strange_header.is_none()
    }

    /// The puzzle and the length of the line that `input` starts with, if that is one of the kinds that
    /// come by the million. `push` would give the same puzzle.
    #[inline]
    pub(super) fn quick_line(&mut self, input: &[u8], number: u64) -> Option<(Puzzle, usize)> {
        if !self.is_at_rest() {
            return None;
        }
        let ends_at = |length: usize| matches!(input.get(length), Some(b'\n' | b'\r'));
        let (puzzle, length) = match (&self.table, *input.get(81)?) {
            (None, b'\n' | b'\r') => (Puzzle::new(cells::plain(&input[..81])?, number), 81),
            (table, between @ (b',' | b';' | b'\t' | b' '))
                if ends_at(163) && table.as_ref().is_none_or(|table| table.is_pairs(between)) =>
            {
                (
                    Puzzle::new(cells::plain(&input[..81])?, number)
                        .with_solution(&cells::full(&input[82..163])?),
                    163,
                )
            }
            (table, _) => {
                let table = table.as_ref()?;
                let length = memchr::memchr2(b'\n', b'\r', &input[..input.len().min(4096)])?;
                (table.quick_row(&input[..length], number)?, length)
            }
        };
        self.out.passed(&puzzle.givens());
        self.prose.after_line();
        Some((puzzle, length))
    }

    pub(super) fn push(&mut self, number: u64, text: &str) {
        if let Some(document) = &mut self.xml {
            if document.push(text, &mut self.out) {
                self.xml = None;
            }
            return;
        }
        let line = Line::new(number, text.trim_start_matches('\u{feff}'));
        if self.lists.is_open() {
            if !self.lists.is_cut_off_by(&line) {
                self.list(&line, 0);
                return;
            }
            self.abandon_lists();
        }
        if !self.table_row(&line) && !self.framing(&line) {
            self.content(&line);
        }
    }

    /// The source has nothing more for now.
    pub(super) fn pause(&mut self) {
        self.run.pause(&mut self.out);
    }

    pub(super) fn finish(&mut self) {
        self.end_pending();
        self.out.finish();
    }

    pub(super) fn end_pending(&mut self) {
        self.run.finish(&mut self.out);
        self.abandon_lists();
        if let Some(error) = self.table.as_mut().and_then(Table::finish) {
            self.out.push(Err(error));
        }
        if let Some(document) = self.xml.take() {
            document.finish(&mut self.out);
        }
    }

    /// Ends the reading for a reason outside the text. A grid that may have been cut short is dropped.
    pub(super) fn stop(&mut self, error: ReadError) {
        self.pause();
        self.out.push(Err(error));
        self.out.stopped = true;
    }

    fn table_row(&mut self, line: &Line<'_>) -> bool {
        if let Some((names, delimiter)) = self.strange_header.take()
            && let Ok(row) = self.splitter.split(line.original, delimiter)
            && let Some(table) = Table::from_first_row(names, &row, delimiter)
        {
            (self.table, self.paired, self.prose.title) = (Some(table), false, None);
        }
        let Some(table) = &mut self.table else { return false };
        let mut found = Vec::new();
        let outcome = table.push(line, &mut self.splitter, &mut found);
        for item in found {
            self.run.finish(&mut self.out);
            self.out.push(item);
            self.prose.after_line();
        }
        if matches!(outcome, Outcome::NoTable) {
            self.table = None;
        }
        matches!(outcome, Outcome::Taken)
    }

    /// Takes a line that holds no cells of its own: a blank, a comment, a section's name, the start of XML.
    fn framing(&mut self, line: &Line<'_>) -> bool {
        let text = line.text().trim();
        let is_row =
            line.text().matches('\t').count() >= 7 || line.text().len() == 9 && self.run.takes_spaces();
        if text.is_empty() && !is_row || text == ">" {
            self.run.blank_line(&mut self.out);
            self.prose.blank_line();
            if self.out.section == Section::Other {
                self.out.section = Section::None;
            }
        } else if let Some(section) = prose::section(text, self.out.section) {
            self.run.finish(&mut self.out);
            self.out.section = section;
        } else if self.out.section == Section::Other {
        } else if prose::is_comment(line) {
            self.run.comment(&mut self.out);
            self.prose.comment(line);
            self.out.failing_all_else(Err(no_puzzle(line, ReadErrorKind::NoPuzzle)));
        } else if row::is_markup(text) {
            self.run.finish(&mut self.out);
            self.prose.markup();
        } else if !self.nested && (text.starts_with("<?xml") || text.starts_with("<opensudoku")) {
            self.run.finish(&mut self.out);
            self.xml = Some(Document::new(line.number));
            self.push(line.number, line.original);
        } else if matches!(text, "error" | "No solution exists") {
            self.whole(Err(ReadError::reported(text).on_line(line.number)));
        } else {
            return false;
        }
        true
    }

    fn content(&mut self, line: &Line<'_>) {
        let text = line.text();
        let long_word = line::first_long_word(line).filter(|_| self.run.is_empty() || !row::is_rule(text));
        let comes_first = |start: usize| long_word.is_none_or(|word| start < word);
        if long_word != Some(0) {
            if let Some(start) =
                list::start(line, 0).filter(|&start| comes_first(start) && !text[..start].contains('|'))
            {
                self.list_name = prose::variable(line, start).to_owned();
                if self.list(line, start) {
                    return;
                }
            }
            if let Some(link) =
                link::find(line).filter(|link| long_word.is_none_or(|word| link.contains(&word)))
            {
                return match link::read(line, link) {
                    Some(item) => self.whole(item),
                    None => self.words(line),
                };
            }
        }
        if long_word.is_none() {
            if let Some(puzzle) = line::read_spaced_out(line).filter(|_| self.run.is_between_grids()) {
                return self.whole(Ok(puzzle));
            }
            if let Some(row) =
                row::read(line, line.all(), &mut self.splitter).filter(|row| !is_nine_rows(line, row))
            {
                return self.row(line, row);
            }
            if row::is_rule(text) && !text.contains(',') {
                self.prose.markup();
                return self.run.rule(text, &mut self.out);
            }
        }
        let is_word_first =
            long_word.is_some() || line.words(line.all()).any(|word| cells::is_rounded(&text[word]));
        let spread =
            if is_word_first { None } else { line::read_spread(line, &mut self.splitter, self.indexed) };
        match spread.or_else(|| line::read(line, self.paired)) {
            Some(Err(_)) if self.wide_header(line) => {}
            Some(item) => self.whole(item),
            None => self.words(line),
        }
    }

    fn row(&mut self, line: &Line<'_>, row: Row) {
        let starts_grid = self.run.is_between_grids();
        let is_odd = row.style == Style::Bare && row.slots.len() != 9;
        if is_odd && self.prose.is_in_list() {
            self.whole(cells::word(line, line.trim(line.all(), &[' ', '\t'])));
            self.run.refused(line.number);
        } else if starts_grid && prose::is_number_or_date(line.text()) {
            self.words(line);
        } else if row.is_void() && row.slots.len() < 7 && starts_grid {
            self.prose.blank_line();
        } else {
            self.run.push(row, &mut self.prose.title, &mut self.out);
            self.prose.after_row();
        }
    }

    /// Takes what one line came to by itself.
    fn whole(&mut self, item: Item) {
        self.run.finish(&mut self.out);
        self.out.section = Section::None;
        let title = self.prose.title_of_line();
        let item = item.map(|puzzle| puzzle.or_label(title));
        let label = item
            .as_ref()
            .ok()
            .filter(|puzzle| puzzle.is_full())
            .and_then(Puzzle::label)
            .unwrap_or_default()
            .to_owned();
        self.out.push_titled(item, &label);
        self.prose.after_line();
    }

    /// Takes a line without a puzzle: a header, a title, a remark, or junk in a puzzle's place.
    fn words(&mut self, line: &Line<'_>) {
        self.run.interrupt(line.number, &mut self.out);
        if self.wide_header(line) {
            return;
        }
        let fields = table::names(line, &mut self.splitter).filter(|_| !self.nested);
        if let Some((fields, delimiter)) = &fields {
            if fields.iter().all(|field| field.text.is_empty()) {
                return self.prose.blank_line();
            }
            let table = Table::new(fields, *delimiter);
            self.strange_header = table.is_none().then(|| (fields.clone(), *delimiter));
            let has_solutions = fields.iter().any(|field| has_role(&field.text, Role::Solution));
            if table.is_some() || has_solutions {
                (self.paired, self.table) = (table.is_none(), table);
                self.prose.header(line, fields);
                return self.out.failing_all_else(Err(ReadError::new(
                    ReadErrorKind::NoPuzzle,
                    "no puzzle under the header",
                )
                .on_line(line.number)));
            }
        }
        if self.prose.is_in_list() && !prose::is_remark(line.text()) {
            return self.whole(Err(junk(line, ReadErrorKind::Shape)));
        }
        self.out.failing_all_else(Err(junk(line, ReadErrorKind::NoPuzzle)));
        self.prose.words(line, fields.as_ref().map(|(fields, _)| fields.as_slice()));
    }

    /// Takes a header that names or numbers 81 columns.
    fn wide_header(&mut self, line: &Line<'_>) -> bool {
        let Some((fields, _)) =
            table::names(line, &mut self.splitter).filter(|(fields, _)| matches!(fields.len(), 81 | 82))
        else {
            return false;
        };
        let is_header = fields.iter().filter(|field| field.text.len() > 1 && field.text != "-1").count() > 70;
        if is_header {
            self.indexed =
                fields.len() == 82 && (fields[0].text.is_empty() || has_role(&fields[0].text, Role::Label));
        }
        is_header
    }

    /// Reads brackets, and returns whether they were data rather than part of a title, a label or a row.
    fn list(&mut self, line: &Line<'_>, start: usize) -> bool {
        let mut found = Vec::new();
        self.lists.push(line, start, &mut self.splitter, &mut found);
        let is_data = !found.is_empty() || self.lists.is_open();
        self.take(found);
        // The long words in an object without a puzzle are solutions, or nothing of ours.
        let is_object =
            !is_data && line.text().trim_start().starts_with(['{', '[']) && line.text().contains("\":");
        if is_object {
            self.words(line);
        }
        is_data || is_object
    }

    fn abandon_lists(&mut self) {
        let mut found = Vec::new();
        self.lists.abandon(&mut found);
        self.take(found);
    }

    fn take(&mut self, found: Vec<Found>) {
        for found in found {
            match found {
                Found::Row(row) => {
                    self.run.push(row, &mut self.prose.title, &mut self.out);
                    self.prose.after_row();
                }
                Found::Item(item) => {
                    self.run.finish(&mut self.out);
                    let name = std::mem::take(&mut self.list_name);
                    let title = self.prose.title.take().or_else(|| prose::title(&name));
                    let announced = format!("{name} {}", title.as_deref().unwrap_or_default());
                    self.out.push_titled(item.map(|puzzle| puzzle.or_label(title)), &announced);
                    if name.is_empty() { self.prose.after_line() } else { self.prose.after_row() }
                }
            }
        }
    }
}

/// Whether nine words are the rows of a puzzle, and not the candidates of one row.
fn is_nine_rows(line: &Line<'_>, row: &Row) -> bool {
    let is_long = |slot: &Slot| matches!(&slot.value, Value::Marks(_, text) | Value::Text(text) if text.len() == 9 && &**text != "123456789");
    line.text().len() >= 81 && row.slots.iter().filter(|slot| is_long(slot)).count() > 4
}

fn no_puzzle(line: &Line<'_>, kind: ReadErrorKind) -> ReadError {
    let cause = format!("no puzzle in '{}'", excerpt(line.original.trim()));
    ReadError::new(kind, cause).on_line(line.number)
}

/// The complaint about a line that should have been a puzzle.
fn junk(line: &Line<'_>, kind: ReadErrorKind) -> ReadError {
    let span: Span = line.trim(line.all(), &[' ', '\t']);
    let is_cells = !span.is_empty() && line.text()[span.clone()].bytes().all(is_cell);
    is_cells
        .then(|| cells::word(line, span).err())
        .flatten()
        .or_else(|| strange_blank(line))
        .unwrap_or_else(|| no_puzzle(line, kind))
}

/// The complaint about a row or a puzzle that has digits, and one sign that we do not know for its blanks.
fn strange_blank(line: &Line<'_>) -> Option<ReadError> {
    let text = line.text();
    let signs = || text.char_indices().filter(|&(_, sign)| !matches!(sign, ' ' | '\t' | '|' | ',' | ';'));
    let (offset, blank) = signs().find(|(_, sign)| !sign.is_ascii_digit())?;
    let is_cells = matches!(signs().count(), 9 | 81)
        && signs().any(|(_, sign)| sign != blank)
        && signs().all(|(_, sign)| sign == blank || sign.is_ascii_digit());
    let is_strange = !u8::try_from(blank).is_ok_and(is_cell);
    let written = || excerpt(line.written(offset..offset + blank.len_utf8()));
    (is_cells && is_strange).then(|| line.blame(offset, not_a_cell(&written())))
}

/// The one puzzle in a field, a string or an attribute, in any form that needs no header.
pub(super) fn value(text: &str) -> Item {
    if let Some(grid) = cells::plain(text.as_bytes()) {
        return Ok(Puzzle::new(grid, 1));
    }
    // A rounded number may hold a decimal comma, and a line would be split there.
    if cells::is_rounded(text) {
        let line = Line::new(1, text);
        return cells::word(&line, line.all());
    }
    // Strings inside strings must not nest without end.
    if text.len() > 1 << 14
        || text.contains('{') && text.contains(':')
        || text.matches('[').count() > 10
        || text.contains("\\\"")
    {
        return Err(no_puzzle(&Line::new(1, text), ReadErrorKind::NoPuzzle));
    }
    let mut parser = Parser { nested: true, ..Parser::default() };
    (1..).zip(text.lines()).for_each(|(number, line)| parser.push(number, line));
    parser.finish();
    match (parser.out.ready.pop_front(), parser.out.ready.is_empty()) {
        (Some(Ok(puzzle)), true) => Ok(puzzle),
        (Some(Err(error)), _) if !error.ends_reading() => Err(error),
        _ => Err(ReadError::new(ReadErrorKind::Ambiguous, "one puzzle was expected here")),
    }
}

/// `puzzle` with the value under a name for solutions, which may also be a count, a flag or prose.
#[inline]
pub(super) fn with_solution(puzzle: Puzzle, text: &str) -> Puzzle {
    if let Some(solution) = cells::full(text.as_bytes()) {
        return puzzle.with_solution(&solution);
    }
    let count = |kind: fn(char) -> bool| text.chars().filter(|&sign| kind(sign)).count();
    let is_grid = count(|sign| sign.is_numeric() || sign == '.') >= 60 && count(char::is_alphabetic) < 20;
    if !is_grid && !text.replace(',', ".").parse().is_ok_and(|number: f64| (1e16..f64::MAX).contains(&number))
    {
        return puzzle;
    }
    match value(text) {
        Ok(solution) if solution.is_full() => puzzle.with_solution(&solution.givens()),
        _ => puzzle.with_unreadable_solution(),
    }
}
