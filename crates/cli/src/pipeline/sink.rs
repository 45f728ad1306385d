//! What a worker writes its answers to.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Deref, DerefMut};
use std::{mem, process, thread};

use indicatif::ProgressBar;
use ninefold::{Column, Puzzle, ReadError, ReadErrorKind, Solver};
use ninefold_wire as wire;
use serde::Serialize;

use super::order::{Loss, Mark, Order, Tally};
use super::{Plan, Ticket};
use crate::origin::Origin;
use crate::output::kept::{Kept, Renewal};
use crate::output::record::{Record, WARNINGS};
use crate::output::{DIM, Format, Page};
use crate::rules;
use crate::source::Turn;

/// A batch's text is written out in parts of about this size.
const PART: usize = 1 << 19;

/// A [`Page`] that knows where its puzzles came from and where its text goes.
///
/// In the formats that take several lines, it puts a blank line between puzzles.
pub struct Sink<'a> {
    order: &'a Order,
    page: Page,
    plan: Plan,
    kept: Option<&'a Kept>,
    batch: u64,
    origin: Origin,
    /// How many threads one puzzle of the batch may use.
    threads: usize,
    marks: Vec<Mark>,
    /// Where the text of this puzzle starts on the page.
    answer_start: usize,
    /// How many puzzles the earlier batches had.
    earlier: u64,
    tally: Tally,
}

impl<'a> Sink<'a> {
    /// The puzzle as one line of JSON, with the fields of `answer` among its own.
    pub fn json_record(&mut self, puzzle: &Puzzle, answer: impl Serialize) {
        self.json_record_from(puzzle, puzzle, answer);
    }

    /// The same for a puzzle that was made from `source`, whose columns it keeps.
    pub fn json_record_from(&mut self, source: &Puzzle, puzzle: &Puzzle, answer: impl Serialize) {
        let record = Record::new(puzzle, &self.origin, &self.page, answer);
        // A command that has warnings of its own puts the puzzle's among them.
        self.page.json(&if self.plan.keys.contains(&WARNINGS) { record } else { record.warning_of(source) });
        self.keep_in_json(source.columns(), self.renewal(source, puzzle).as_ref());
    }

    /// The puzzle as one row of CSV, with `answer` in the columns that the plan names.
    pub fn csv_record(&mut self, puzzle: &Puzzle, answer: &[&str]) {
        self.csv_record_from(puzzle, puzzle, answer);
    }

    pub fn csv_record_from(&mut self, source: &Puzzle, puzzle: &Puzzle, answer: &[&str]) {
        debug_assert_eq!(answer.len(), self.plan.columns.len());
        let renewal = self.renewal(source, puzzle);
        let kept = self.kept_fields(source.columns(), renewal.as_ref(), source.line());
        Record::new(puzzle, &self.origin, &self.page, ()).write_csv(
            &mut self.page,
            self.plan.columns,
            answer,
            &kept,
        );
    }

    /// Whether a row of CSV is the input's own, and so must be written by [`whole_row`](Self::whole_row).
    pub fn keeps_whole_rows(&self) -> bool {
        self.kept.is_some_and(|kept| kept.is_whole_row)
    }

    /// The row that `source` came in, with `puzzle` in its first column.
    pub fn whole_row(&mut self, puzzle: &str, source: &Puzzle) {
        let kept = self.kept_fields(source.columns(), None, source.line());
        self.page.csv([puzzle].into_iter().chain(kept.iter().map(Cow::as_ref)));
    }

    /// Hands what has been written of this puzzle to the [`Sieve`](super::Sieve). Where there is one, nothing else is output.
    pub fn offer(&mut self, ticket: Ticket) {
        let text = self.answer_start..self.page.bytes.len();
        self.marks.push(Mark::Offer { text, ticket, tally: self.tally });
    }

    /// A number that rises through the inputs, whatever the threads and batches.
    pub fn place_in_input(&self) -> u64 {
        self.earlier + self.tally.answered + self.tally.unreadable
    }

    /// In place of an answer: the command cannot take this puzzle. It counts as unreadable.
    pub fn refuse(&mut self, puzzle: &Puzzle, cause: &str) {
        self.note(puzzle, cause);
        self.tally.answered -= 1;
        let origin = self.origin.clone();
        let record = Record::new(puzzle, &origin, &self.page, ()).failing(cause);
        self.keep_place(&record, puzzle.columns(), puzzle.line());
    }

    /// A solver with this puzzle's share of the threads.
    pub fn solver(&self) -> Solver {
        Solver::new().threads(self.threads)
    }

    /// A line that says which puzzle follows: its label, or on a terminal its place in a file.
    pub fn heading(&mut self, puzzle: &Puzzle) {
        let dim = self.style(DIM);
        match (puzzle.label(), self.origin.file()) {
            (Some(label), _) => self.page.line(format_args!("{dim}# {label}{dim:#}")),
            (None, Some(_)) if self.page.is_terminal() => {
                self.page.line(format_args!("{dim}# {}{dim:#}", self.origin.place(", ", puzzle)));
            }
            _ => {}
        }
    }

    /// Says something about the puzzle on standard error, in its turn. The exit code stays as it is.
    pub fn note(&mut self, puzzle: &Puzzle, message: impl Display) {
        self.report(format!("{}: {message}", self.origin.place(": ", puzzle)));
    }

    /// Makes the exit code at least 1.
    pub fn set_negative(&mut self) {
        self.tally.negative = true;
    }

    pub fn count_wrong_solution(&mut self) {
        self.tally.wrong_solutions += 1;
    }

    /// Says that the format has no room for something of this puzzle, so that it must not replace the input unasked.
    pub fn lose(&mut self, loss: Loss) {
        self.tally.loss = self.tally.loss.max(Some(loss));
    }

    /// For `set_message`, where one puzzle takes long.
    pub fn progress(&self) -> &ProgressBar {
        &self.order.bar
    }

    /// Writes the text so far if it has grown large, waiting for earlier puzzles. Call it in long answers.
    #[inline]
    pub fn spill(&mut self) {
        if self.page.bytes.len() > PART {
            self.flush();
        }
    }

    /// Writes the text so far, waiting for earlier puzzles.
    pub fn flush(&mut self) {
        self.order.write_part(self.batch, &self.page.bytes, &self.marks);
        self.clear();
    }

    pub(super) fn new(order: &'a Order, page: Page, plan: Plan, kept: Option<&'a Kept>) -> Self {
        let (origin, tally) = (Origin::default(), Tally::default());
        Self {
            order,
            page,
            plan,
            kept,
            batch: 0,
            origin,
            threads: 1,
            marks: Vec::new(),
            answer_start: 0,
            earlier: 0,
            tally,
        }
    }

    pub(super) fn begin_batch(
        &mut self,
        number: u64,
        earlier: u64,
        turn: Result<Turn, String>,
        threads: usize,
    ) {
        (self.batch, self.earlier, self.threads) = (number, earlier, threads);
        match turn {
            Ok(turn) => {
                self.origin = turn.origin;
                turn.notes.into_iter().for_each(|note| self.report(note));
            }
            Err(message) => {
                self.tally.cut_short = true;
                self.report(message);
            }
        }
    }

    #[inline]
    pub(super) fn begin_answer(&mut self) {
        self.spill();
        self.tally.answered += 1;
        self.answer_start = self.page.bytes.len();
        self.leave_gap();
    }

    #[inline]
    pub(super) fn end_answer(&mut self, puzzle: &Puzzle) {
        // Release 0.1 replaces any classic puzzle with its answer.
        if puzzle.has_credits() && !puzzle.board().rules().is_classic() {
            self.lose(Loss::Credits);
        }
        for warning in puzzle.warnings() {
            self.note(puzzle, format_args!("warning: {warning}"));
        }
        for doubt in wire::doubts(puzzle) {
            self.note(puzzle, doubt);
        }
    }

    pub(super) fn unreadable(&mut self, error: &ReadError) {
        use ReadErrorKind::{Io, NoPuzzle, Unsupported};
        self.report(format!("{}: {}", self.origin, rules::advised(error)));
        // One bad photo among a thousand is as one bad line, and must not cost the answers to the others.
        let is_document = !self.origin.is_picture() || error.kind() == Io;
        self.tally.cut_short |= is_document && (error.loses_puzzles() || error.kind() == NoPuzzle);
        let has_none =
            matches!(error.kind(), Io | Unsupported) || error.kind() == NoPuzzle && error.line().is_none();
        if is_document && has_none {
            // There is no puzzle here whose place must be kept.
            return;
        }
        if self.page.format() != Format::Grid || !self.page.is_terminal() {
            self.leave_gap();
        }
        let origin = self.origin.clone();
        self.keep_place(&Record::of_error(error, &origin), error.columns(), error.line().unwrap_or(1));
    }

    /// Writes what stands for a puzzle that has no answer.
    fn keep_place<'c>(
        &mut self,
        record: &Record<'_, ()>,
        columns: impl Iterator<Item = &'c Column>,
        line: u64,
    ) {
        self.tally.unreadable += 1;
        match self.page.format() {
            Format::Json | Format::FPuzzles => {
                self.page.json(record);
                self.keep_in_json(columns, None);
            }
            Format::Csv => {
                let (kept, ours) = (self.kept_fields(columns, None, line), self.plan.columns);
                record.write_csv(&mut self.page, ours, &vec![""; ours.len()], &kept);
            }
            Format::Grid if self.page.is_terminal() => {}
            _ => self.page.push(b"error\n"),
        }
    }

    /// Whether more batches are wanted.
    pub(super) fn end_batch(&mut self) -> bool {
        self.order.hand_in(self.batch, &self.page.bytes, &self.marks, mem::take(&mut self.tally));
        self.clear();
        !self.order.is_full()
    }

    fn renewal(&self, source: &Puzzle, puzzle: &Puzzle) -> Option<Renewal> {
        self.kept.filter(|_| !std::ptr::eq(source, puzzle)).and_then(|_| Renewal::between(source, puzzle))
    }

    fn keep_in_json<'c>(&mut self, columns: impl Iterator<Item = &'c Column>, renewal: Option<&Renewal>) {
        if let Some(kept) = self.kept {
            kept.extend_json(columns, renewal, self.origin.file(), &mut self.page);
        }
    }

    fn kept_fields<'c>(
        &mut self,
        columns: impl Iterator<Item = &'c Column>,
        renewal: Option<&'c Renewal>,
        line: u64,
    ) -> Vec<Cow<'c, str>> {
        let (fields, lost) = self.kept.map(|kept| kept.fields(columns, renewal)).unwrap_or_default();
        if let Some(name) = lost {
            self.tally.cut_short = true;
            let origin = &self.origin;
            self.report(format!("{origin}: line {line}: cannot keep '{name}', which came after the header was written; JSON has room for it"));
        }
        fields
    }

    #[inline]
    fn leave_gap(&mut self) {
        if matches!(self.page.format(), Format::Grid | Format::Plain | Format::Pencilmarks) {
            self.page.push(b"\n");
        }
    }

    fn report(&mut self, message: String) {
        self.marks.push(Mark::Note(self.page.bytes.len(), message));
    }

    fn clear(&mut self) {
        self.page.bytes.clear();
        self.marks.clear();
    }
}

impl Drop for Sink<'_> {
    fn drop(&mut self) {
        // The other threads would wait for this one's batch for ever.
        if thread::panicking() {
            process::exit(101);
        }
    }
}

impl Deref for Sink<'_> {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl DerefMut for Sink<'_> {
    fn deref_mut(&mut self) -> &mut Page {
        &mut self.page
    }
}
