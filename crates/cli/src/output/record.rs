//! The JSON keys and CSV columns that all commands share. They are a promise: add, but never change.

use std::borrow::Cow;

use ninefold::{Puzzle, ReadError};
use ninefold_wire as wire;
use serde::Serialize;

use super::Page;
use crate::origin::Origin;
use crate::text;

/// Columns that are newer than the shared ones, and so follow those.
pub const LATE: [&str; 2] = ["effort", VARIANT];
/// Release 0.1 refuses a record that has this, and would take any other of 81 cells for classic.
pub const VARIANT: &str = "variant";
pub const WARNINGS: &str = "warnings";
pub const UNSURE: &str = "unsure";

/// `fields`, one for each of a command's `columns`, parted where the shared ones go.
fn parted<'a, 'b>(fields: &'a [&'b str], columns: &[&str]) -> (&'a [&'b str], &'a [&'b str]) {
    fields.split_at(columns.iter().take_while(|name| !LATE.contains(name)).count())
}

/// What is written for a puzzle, or in its place.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Record<'a, A>(wire::Record<'a, A>);

impl<'a, A> Record<'a, A> {
    pub fn new(puzzle: &'a Puzzle, origin: &'a Origin, page: &Page, answer: A) -> Self {
        let mut record = wire::Record::new(puzzle, origin.file(), answer);
        if page.blank() != b'.' {
            let words = record.puzzle.iter_mut().chain(&mut record.entries);
            words.for_each(|word| page.mark_blanks(word, puzzle.board().rules()));
        }
        Self(record)
    }

    pub fn warning_of(self, puzzle: &Puzzle) -> Self {
        Self(self.0.warning_of(puzzle))
    }

    pub fn failing(self, cause: &'a str) -> Self {
        Self(wire::Record { error: Some(cause), ..self.0 })
    }
}

impl<'a> Record<'a, ()> {
    pub fn of_error(error: &'a ReadError, origin: &'a Origin) -> Self {
        let (label, line, column) = (error.label(), error.line(), error.column());
        let (file, error) = (origin.file(), Some(error.cause()));
        Self(wire::Record { label, file, line, column, error, ..wire::Record::default() })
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
        let Self(record) = self;
        let [label, file, error] =
            [record.label, record.file, record.error].map(|field| text::inert(field.unwrap_or_default()));
        let [puzzle, entries, variant] = [&record.puzzle, &record.entries, &record.variant]
            .map(|field| field.as_deref().unwrap_or_default());
        let struck = record.struck.iter().map(|mark| mark.0.to_string());
        let struck = struck.collect::<Vec<_>>().join(" ");
        let line = record.line.map(|line| line.to_string()).unwrap_or_default();
        let (early, late) = parted(answer, columns);
        let ours = [&[puzzle], early, &[entries, &struck, &label, &file, &line, &error], late, &[variant]];
        let cells =
            || Vec::from_iter(record.unsure.iter().flatten().map(|spot| spot.0.to_string())).join(" ");
        let unsure = page.has_unsure_column.then(cells);
        page.csv(
            ours.into_iter().flatten().copied().chain(unsure.as_deref()).chain(kept.iter().map(Cow::as_ref)),
        );
    }
}
