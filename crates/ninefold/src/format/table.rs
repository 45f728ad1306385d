//! Tables with a puzzle to a row, under a header that names the columns.

use super::fields::{self, Field, Splitter, Unsplit};
use super::names::{Role, is_classic, role};
use super::text::{Line, excerpt, is_plain};
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, limits, line, parser};

/// The most lines that one row may take, through line breaks in quoted fields.
const MOST_LINES: u64 = 100;

pub(super) struct Table {
    delimiter: u8,
    /// The role of each column, if it is the best of that role.
    roles: Vec<Option<Role>>,
    puzzle: usize,
    names: Vec<String>,
    /// `Puzzle,3` may be a title, so one known name makes a header only once a puzzle stands under it.
    confirmed: bool,
    /// A row whose quote is still open, and its first line.
    open: Option<(u64, String)>,
}

/// What a line under the header has turned out to be.
pub(super) enum Outcome {
    /// It was the table's, and has given any puzzles that it ends.
    Taken,
    /// It is no row of the table.
    Other,
    /// The header was none.
    NoTable,
}

impl Table {
    /// The table that `fields` head, if one of them names a puzzle.
    pub(super) fn new(fields: &[Field], delimiter: u8) -> Option<Self> {
        let named: Vec<Option<(Role, usize)>> = fields.iter().map(|field| role(&field.text)).collect();
        let best = |wanted: Role| {
            let ranks = named
                .iter()
                .enumerate()
                .filter_map(|(index, name)| name.filter(|name| name.0 == wanted).map(|name| (name.1, index)));
            ranks.min().map(|(_, index)| index)
        };
        let puzzle = best(Role::Puzzle)?;
        let mut roles: Vec<Option<Role>> = named
            .iter()
            .enumerate()
            .map(|(index, name)| {
                name.map(|name| name.0).filter(|&role| role == Role::Variant || best(role) == Some(index))
            })
            .collect();
        let confirmed = roles.iter().flatten().count() > 1;
        // pandas writes its index under no name.
        if fields[0].text.is_empty() && best(Role::Label).is_none() {
            roles[0] = Some(Role::Label);
        }
        let names = fields.iter().map(|field| excerpt(&field.text)).collect();
        Some(Self { delimiter, roles, puzzle, names, confirmed, open: None })
    }

    /// The table under a header that has no known name for the puzzle, if its first row shows the column.
    pub(super) fn from_first_row(mut names: Vec<Field>, row: &[Field], delimiter: u8) -> Option<Self> {
        let is_name = |name: &Field| name.text.chars().all(|c| c.is_alphanumeric() || c == '_');
        let is_solution = |index: usize| cells::full(row[index].text.as_bytes()).is_some();
        let is_puzzle =
            |&index: &usize| cells::plain(row[index].text.as_bytes()).is_some() && !is_solution(index);
        let puzzles: Vec<usize> = (0..row.len()).filter(is_puzzle).collect();
        let &[puzzle] = &puzzles[..] else { return None };
        if names.len() != row.len() || !names.iter().all(is_name) {
            return None;
        }
        let written = names.iter().map(|name| excerpt(&name.text)).collect();
        for (index, field) in names.iter_mut().enumerate() {
            field.text = match () {
                () if index == puzzle => "puzzle".into(),
                () if role(&field.text).is_some() => continue,
                () if is_solution(index) => "solution".into(),
                () => "source".into(),
            };
        }
        Some(Self { names: written, confirmed: true, ..Self::new(&names, delimiter)? })
    }

    /// Whether its rows are a puzzle, `delimiter` and a solution, and nothing else.
    #[inline]
    pub(super) fn is_pairs(&self, delimiter: u8) -> bool {
        self.open.is_none()
            && self.delimiter == delimiter
            && matches!(self.roles[..], [Some(Role::Puzzle), Some(Role::Solution)])
    }

    /// The puzzle in a row of the usual kind: whole, plain and without quotes.
    #[inline]
    pub(super) fn quick_row(&self, row: &[u8], number: u64) -> Option<Puzzle> {
        if !self.confirmed
            || self.open.is_some()
            || row.starts_with(b"#")
            || memchr::memchr(b'"', row).is_some()
        {
            return None;
        }
        let (mut puzzle, mut solution, mut label, mut start) = (None, &row[..0], &row[..0], 0);
        for role in &self.roles {
            let rest = row.get(start..)?;
            let field = &rest[..memchr::memchr(self.delimiter, rest).unwrap_or(rest.len())];
            match role {
                Some(Role::Puzzle) => puzzle = Some(cells::plain(field)?),
                Some(Role::Solution) => solution = field.trim_ascii(),
                Some(Role::Label) if is_plain(field) => label = field,
                Some(Role::Label | Role::Entries | Role::Struck | Role::Variant) if !field.is_empty() => {
                    return None;
                }
                _ => {}
            }
            start += field.len() + 1;
        }
        let puzzle =
            Puzzle::new(puzzle?, number).with_label(unguarded(str::from_utf8(label).ok()?.trim_ascii()));
        Some(parser::with_solution(puzzle, str::from_utf8(solution).ok()?))
    }

    pub(super) fn push(
        &mut self,
        line: &Line<'_>,
        splitter: &mut Splitter,
        found: &mut Vec<Item>,
    ) -> Outcome {
        let split = splitter.split(line.original, self.delimiter);
        let is_whole = |fields: &[Field]| {
            fields.len() >= self.roles.len() && cells::plain(fields[self.puzzle].text.as_bytes()).is_some()
        };
        if let Some((number, mut text)) = self.open.take() {
            // A stray quote must not swallow the rows after it.
            let is_own_row = !line.original.contains('"') && split.as_deref().is_ok_and(is_whole);
            if !is_own_row
                && line.number < number + MOST_LINES
                && text.len() + line.original.len() < limits::LINE
            {
                text = text + "\n" + line.original;
                match splitter.split(&text, self.delimiter) {
                    Ok(fields) => found.push(self.row(&fields, &text, number)),
                    Err(_) => self.open = Some((number, text)),
                }
                return Outcome::Taken;
            }
            found.push(Err(unclosed(number)));
        }
        let fields = match split {
            _ if line.text().trim().is_empty() => return Outcome::Other,
            Ok(fields) => fields,
            Err(Unsplit::OpenQuote) if self.confirmed || line::first_long_word(line).is_some() => {
                self.open = Some((line.number, line.original.to_owned()));
                return Outcome::Taken;
            }
            Err(_) if self.confirmed => {
                let cause = format!("more than {} fields in a row", limits::FIELDS);
                found.push(Err(ReadError::new(ReadErrorKind::Shape, cause).on_line(line.number)));
                return Outcome::Taken;
            }
            Err(_) => return Outcome::NoTable,
        };
        if fields.iter().all(|field| field.text.is_empty()) && self.confirmed {
            return Outcome::Taken;
        }
        let is_comment = line.text().starts_with('#')
            && !(self.puzzle > 0 && is_whole(&fields) && !line.text().starts_with("# "));
        let is_header =
            fields.iter().all(|field| field.text.len() < 60) && Self::new(&fields, self.delimiter).is_some();
        if is_comment || is_header || fields.len() == 1 && cells::full(fields[0].text.as_bytes()).is_none() {
            return Outcome::Other;
        }
        let is_long = |field: &Field| field.text.len() >= 60 || cells::is_rounded(&field.text);
        let is_grid_row = fields.len() >= 9 && fields.iter().all(|field| field.text.len() <= 1);
        if is_grid_row || !self.confirmed && !fields.get(self.puzzle).is_some_and(is_long) {
            return Outcome::NoTable;
        }
        self.confirmed = true;
        found.push(self.row(&fields, line.original, line.number));
        Outcome::Taken
    }

    /// The complaint about a row that the input has ended in.
    pub(super) fn finish(&mut self) -> Option<ReadError> {
        self.open.take().map(|(number, _)| unclosed(number))
    }

    fn row(&self, fields: &[Field], text: &str, number: u64) -> Item {
        let label = unguarded(self.value(fields, Role::Label));
        let puzzle = self.unlabelled(fields, text, number);
        puzzle.map(|puzzle| puzzle.with_label(label)).map_err(|error| error.with_label(label))
    }

    fn value<'a>(&self, fields: &'a [Field], role: Role) -> &'a str {
        self.roles
            .iter()
            .zip(fields)
            .find(|(own, _)| **own == Some(role))
            .map_or("", |(_, field)| &field.text)
    }

    fn unlabelled(&self, fields: &[Field], text: &str, number: u64) -> Item {
        let of = |role: Role| self.value(fields, role);
        let is_variant =
            |(role, field): (&Option<Role>, &Field)| *role == Some(Role::Variant) && !is_classic(&field.text);
        if let Some(column) = self.roles.iter().zip(fields).position(is_variant) {
            return Err(ReadError::variant(&self.names[column]).on_line(number));
        }
        let start = fields.get(self.puzzle).map_or(text.len(), |field| field.span.start);
        let blame = |error: ReadError| {
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            let inside = error.column().map_or(0, |column| column - 1 + u64::from(after.starts_with('"')));
            error
                .at(number, before.chars().count() as u64 + 1 + inside)
                .within(format!("field {}", self.names[self.puzzle]))
        };
        if of(Role::Puzzle).is_empty() {
            return Err(match of(Role::Error) {
                "" => blame(ReadError::new(ReadErrorKind::Shape, "no puzzle in this row")),
                cause => ReadError::reported(cause).on_line(number),
            });
        }
        let puzzle = parser::value(unguarded(of(Role::Puzzle))).map_err(blame)?.on_line(number);
        if puzzle.is_full()
            && self.roles.iter().skip(self.puzzle).any(|role| *role == Some(Role::Solution))
            && fields.len() < self.roles.len()
        {
            return Err(blame(line::only_a_solution()));
        }
        cells::with_play(
            parser::with_solution(puzzle, of(Role::Solution)),
            of(Role::Entries),
            of(Role::Struck),
        )
    }
}

/// The fields of a line that could be a header, and their delimiter.
pub(super) fn names(line: &Line<'_>, splitter: &mut Splitter) -> Option<(Vec<Field>, u8)> {
    let (delimiter, _) = fields::delimiter(line.original, &fields::DELIMITERS)?;
    Some((splitter.split(line.original, delimiter).ok()?, delimiter))
}

/// `text` without the `'` that keeps a spreadsheet from taking it for a formula.
#[inline]
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '\''])).unwrap_or(text)
}

fn unclosed(line: u64) -> ReadError {
    ReadError::new(ReadErrorKind::Syntax, "a quote is never closed").on_line(line)
}
