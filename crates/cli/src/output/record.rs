//! The JSON keys and CSV columns that all commands share. They are a promise: add, but never change.

use std::borrow::Cow;

use ninefold::{Board, Puzzle, ReadError};
use ninefold_wire::{self as wire, Mark, Spot};
use serde::Serialize;

use super::Page;
use crate::source::Origin;
use crate::text;

/// Columns that are newer than the shared ones, and so follow those.
pub const LATE: [&str; 2] = ["effort", VARIANT];
/// Release 0.1 refuses a record that has this, and would take any other of 81 cells for classic.
pub const VARIANT: &str = "variant";
pub const WARNINGS: &str = "warnings";
pub const UNSURE: &str = "unsure";

/// The givens in one word, which has a variant's rules too.
pub fn givens(board: &Board) -> String {
    board.givens_only().to_text(ninefold::Format::Line)
}

/// `fields`, one for each of a command's `columns`, parted where the shared ones go.
fn parted<'a, 'b>(fields: &'a [&'b str], columns: &[&str]) -> (&'a [&'b str], &'a [&'b str]) {
    fields.split_at(columns.iter().take_while(|name| !LATE.contains(name)).count())
}

/// A puzzle in the form that the reader takes back, around a command's `answer`.
#[derive(Default, Serialize)]
pub struct Record<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(flatten)]
    answer: A,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    struck: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    /// After all else that is ours, so that a later run keeps it as it would a key of the user.
    #[serde(skip_serializing_if = "Option::is_none")]
    unsure: Option<Vec<Spot>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl<'a, A> Record<'a, A> {
    pub fn new(puzzle: &'a Puzzle, origin: &'a Origin, answer: A) -> Self {
        let (givens, entries, struck, variant) = match puzzle.grid() {
            Some(grid) => (grid.to_string(), None, Vec::new(), None),
            None => {
                let board = puzzle.board();
                (givens(&board), wire::entries(&board), wire::struck(&board), wire::variant(&board))
            }
        };
        let (label, file, line) = (puzzle.label(), origin.file(), Some(puzzle.line()));
        Self {
            puzzle: Some(givens),
            answer,
            entries,
            struck,
            warnings: Vec::new(),
            label,
            file,
            line,
            variant,
            unsure: wire::unsure(puzzle),
            column: None,
            error: None,
        }
    }

    pub fn warning_of(self, puzzle: &Puzzle) -> Self {
        Self { warnings: puzzle.warnings(), ..self }
    }

    pub fn failing(self, cause: &'a str) -> Self {
        Self { error: Some(cause), ..self }
    }
}

impl<'a> Record<'a, ()> {
    pub fn of_error(error: &'a ReadError, origin: &'a Origin) -> Self {
        let (label, line, column) = (error.label(), error.line(), error.column());
        Self { label, file: origin.file(), line, column, error: Some(error.cause()), ..Self::default() }
    }

    pub fn write_csv_header(page: &mut Page, columns: &[&str], kept: &[Cow<'_, str>]) {
        let (early, late) = parted(columns, columns);
        let ours =
            [&["puzzle"], early, &["entries", "struck", "label", "file", "line", "error"], late, &[VARIANT]]
                .concat();
        let unsure = page.has_unsure_column.then_some(UNSURE);
        page.csv(ours.into_iter().chain(unsure).chain(kept.iter().map(Cow::as_ref)));
    }

    /// Writes a row, with `answer` in the command's own columns, and the input's `kept` ones last.
    pub fn write_csv(&self, page: &mut Page, columns: &[&str], answer: &[&str], kept: &[Cow<'_, str>]) {
        let [label, file, error] =
            [self.label, self.file, self.error].map(|field| text::inert(field.unwrap_or_default()));
        let [puzzle, entries, variant] =
            [&self.puzzle, &self.entries, &self.variant].map(|field| field.as_deref().unwrap_or_default());
        let struck = self.struck.iter().map(|mark| mark.0.to_string());
        let struck = struck.collect::<Vec<_>>().join(" ");
        let line = self.line.map(|line| line.to_string()).unwrap_or_default();
        let (early, late) = parted(answer, columns);
        let ours =
            [&[puzzle], early, &[entries, &struck, &label, &file, &line, &error], late, &[variant]].concat();
        let cells = || Vec::from_iter(self.unsure.iter().flatten().map(|spot| spot.0.to_string())).join(" ");
        let unsure = page.has_unsure_column.then(cells);
        page.csv(ours.into_iter().chain(unsure.as_deref()).chain(kept.iter().map(Cow::as_ref)));
    }
}
