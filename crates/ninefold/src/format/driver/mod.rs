//! Hands each line to the recogniser whose turn it is, and reads the records that come back.

mod quick;

use std::sync::Arc;

use super::csv::{self, Splitter};
use super::found::{Find, Text};
use super::names::{Purpose, has_purpose};
use super::output::{Event, Output, Title};
use super::page::Page;
use super::pairing::Pairing;
use super::scope::ReadScope;
use super::table::{CsvTable, TableLine};
use super::text::Line;
use super::variants::sieve::{Sieve, Sifted};
use super::variants::typed::cage_map::{CageMap, Mapped};
use super::variants::typed::digits::{self, Owner};
use super::variants::typed::{self, MaybeClue, Written, credits};
use super::variants::{Stated, Variants, list, note};
use super::xml::Document;
use super::{Column, Item, Puzzle, ReadError, ReadErrorKind, cells, keep, prose, record};
use crate::model::Board;

/// Takes lines, and puts what they hold into `out`.
#[derive(Default)]
pub(super) struct Driver {
    pub(super) out: Output<ReadScope>,
    page: Page,
    table: Option<CsvTable>,
    xml: Option<Document>,
    splitter: Splitter,
    sieve: Sieve,
    cage_map: CageMap,
    pairing: Pairing,
    /// Whether what is held, or rules that were asked for, leave no line to the quick path.
    is_wary: bool,
}

impl Driver {
    pub(super) fn keep_columns(&mut self) {
        self.out.scope.column_keeper = Some(keep::with_columns);
        self.page.keep_columns();
    }

    /// Returns the rules that every puzzle is to have.
    pub(super) fn read_variants(&mut self) -> &mut Stated {
        self.is_wary = cfg!(feature = "variants");
        if cfg!(feature = "variants") {
            self.page.read_variants(list::as_text);
        }
        &mut self.out.scope.ask_for_variants().stated
    }

    /// A driver for another part of the same input.
    #[cfg(feature = "xlsx")]
    pub(super) fn another(&self) -> Self {
        let mut other = Self::default();
        if self.out.scope.keeps_columns() {
            other.keep_columns();
        }
        if let Some(variants) = self.out.scope.variants() {
            other.read_variants().clone_from(&variants.stated);
        }
        other
    }

    pub(super) fn push(&mut self, number: u64, text: &str) {
        let text = text.trim_start_matches('\u{feff}');
        if self.out.scope.variants().is_none() {
            return self.push_line(number, text, false);
        }
        let line = Line::new(number, text);
        let clue = MaybeClue::new(&line);
        let is_mapped = self.takes_clues() && self.cage_map.push(&clue);
        self.take_mapped();
        if !is_mapped {
            self.push_unmapped(&clue);
        }
        self.update_wariness();
    }

    /// Whether the next line could be a clue.
    fn takes_clues(&self) -> bool {
        self.xml.is_none()
            && !self.page.is_in_brackets()
            && !self.table.as_ref().is_some_and(CsvTable::promises_puzzles)
    }

    fn take_mapped(&mut self) {
        for mapped in std::mem::take(&mut self.cage_map.mapped) {
            match mapped {
                Mapped::Other(number, text) => self.push_unmapped(&MaybeClue::new(&Line::new(number, &text))),
                Mapped::Cages(line, cages) => self.add_clues(Written::Cages(line, cages)),
            }
        }
    }

    fn push_unmapped(&mut self, clue: &MaybeClue<'_>) {
        let line = clue.line;
        let heading = digits::heading(line).filter(|_| self.takes_clues());
        let aside = self.pairing.aside(clue).filter(|_| self.takes_clues());
        if (heading.is_some() || aside.is_some()) && self.sieve.may_hold_clues() {
            self.sift(Sieve::end_rows);
        }
        if let Some((owner, is_alone)) = heading.filter(|_| self.pairing.is_near_clues()) {
            self.add_heading(owner);
            if is_alone {
                return;
            }
        }
        if let Some(aside) = aside {
            return self.push_aside(aside, line);
        }
        if self.pairing.is_past_map(line) {
            self.end_clues();
        }
        if self.takes_clues() && self.pairing.takes(clue) {
            return self.add_clues(clue.written());
        }
        if note::is_note(line)
            || prose::is_comment(line) && self.pairing.has_map() && !typed::is_heading(line)
        {
            self.end_clues();
        }
        self.push_cells(line.number, line.original);
        if let Some((owner, true)) = heading {
            self.pairing.note_heading(owner);
        }
        if !self.is_sifting() {
            self.pairing.pass_line(line.number);
            self.take_events(None);
        }
    }

    /// Takes a line of digits or a credit. Until clues come, it is also what it would be in a classic file.
    fn push_aside(&mut self, aside: Written, line: &Line<'_>) {
        let is_title = self.pairing.starts_puzzle(&aside);
        if !is_title && self.pairing.is_beside_clues() {
            return self.add_clues(aside);
        }
        self.pairing.pass_aside(is_title);
        if is_title {
            self.end_clues();
        }
        let title = self.page.title().filter(|_| !is_title).map(String::from);
        if credits::is_keyed(line.text()) {
            self.push_cells(line.number, line.original);
        } else {
            // The sieve would take such signs for a row of a large or small grid.
            self.sift(Sieve::end_rows);
            self.push_line(line.number, line.original, false);
        }
        if is_title {
            self.end_clues();
        }
        self.pairing.keep(aside, title);
    }

    fn add_heading(&mut self, owner: Owner) {
        self.end_rows();
        if owner == Owner::Player {
            self.supply_grid();
        }
        self.pairing.add_heading(owner);
    }

    /// Ends the grid over a line that is a clue, or is typed beside clues.
    fn end_rows(&mut self) {
        self.sift(Sieve::end_rows);
        self.page.clue();
        self.take_events(None);
    }

    fn add_clues(&mut self, written: Written) {
        self.end_rows();
        if self.pairing.has_credits_under_grid() {
            self.page.forget_words();
        }
        if matches!(written, Written::Cages(..)) {
            self.pairing.make_room_for_map();
            if self.pairing.has_waiting_map() {
                self.end_clues();
            }
        }
        self.pairing.add(written);
    }

    /// What follows is another puzzle. Clues that are still without a grid get an empty one.
    fn end_clues(&mut self) {
        if self.out.scope.variants().is_none() {
            return;
        }
        if self.pairing.has_waiting_clues() || self.pairing.awaited_owner().is_some() {
            self.sift(Sieve::end_rows);
            self.page.end_puzzle();
            self.take_events(None);
        }
        self.supply_grid();
        self.pairing.turn();
        self.take_events(None);
    }

    fn supply_grid(&mut self) {
        let scope = self.out.scope.under(self.page.announced());
        if let Some((written, known)) = self.pairing.orphans().zip(scope.variants()) {
            self.page.other_grid(written.and_then(|written| self.sieve.empty_grid(written, known)));
        }
        self.take_events(None);
    }

    fn push_cells(&mut self, number: u64, text: &str) {
        let is_sifted = self.sieve.is_holding();
        if is_sifted && self.sift(|sieve, known| sieve.push(&Line::new(number, text), known)) {
            return;
        }
        self.push_line(number, text, !is_sifted);
    }

    fn push_line(&mut self, number: u64, text: &str, may_sift: bool) {
        if self.xml.is_none() && !self.page.is_in_brackets() {
            self.xml = Document::starting(text, number);
        }
        if let Some(document) = &mut self.xml {
            if document.push(text) {
                self.end_document();
            }
            return;
        }
        let line = Line::new(number, text);
        if !self.page.is_in_brackets() {
            if self.table_row(&line) {
                return self.update_wariness();
            }
            if may_sift
                && self.page.is_between_puzzles()
                && self.sift(|sieve, known| sieve.push(&line, known))
            {
                return;
            }
        }
        if !self.page.push(&line) && !self.header(&line) {
            let is_title = self.out.scope.variants().is_some()
                && !typed::is_heading(&line)
                && !self.pairing.is_after_remark();
            if is_title {
                self.end_clues();
            }
            self.page.words(&line);
            if is_title {
                self.take_events(Some(&line));
                self.end_clues();
            }
            if let Some(error) =
                self.out.scope.variants().and_then(|known| self.sieve.stray_map(&line, known))
            {
                self.page.other_grid(Err(error));
            }
        }
        self.take_events(Some(&line));
    }

    /// Has the sieve `act`, if variants are read, and takes what it lets go.
    fn sift<T: Default>(&mut self, act: impl FnOnce(&mut Sieve, &Variants) -> T) -> T {
        let scope = self.out.scope.under(self.page.announced());
        let Some(known) = scope.variants() else { return T::default() };
        let outcome = act(&mut self.sieve, known);
        while let Some(sifted) = self.sieve.sifted.pop_front() {
            match sifted {
                Sifted::Line(item, text) => {
                    let number = item.as_ref().map_or(0, Puzzle::line);
                    self.page.whole(vec![item]);
                    self.take_events(Some(&Line::new(number, &text)));
                }
                Sifted::Grid(item) => self.page.other_grid(item),
                Sifted::Other(number, text) => self.push_line(number, &text, false),
            }
            self.take_events(None);
        }
        self.update_wariness();
        outcome
    }

    /// Whether the sieve, or rules that were asked for, want to see every line.
    fn is_sifting(&self) -> bool {
        let looks_for_maps = self.table.is_none() && self.sieve.looks_for_maps();
        self.out
            .scope
            .variants()
            .is_some_and(|variants| looks_for_maps || self.sieve.is_holding() || !variants.stated.is_empty())
    }

    fn update_wariness(&mut self) {
        self.is_wary = self.out.scope.variants().is_some()
            && (self.is_sifting() || !self.pairing.is_idle() || !self.cage_map.is_empty());
    }

    /// Whether a long line that starts with `head` can be taken in parts.
    pub(super) fn takes_parts(&self, head: &str) -> bool {
        self.xml.is_none() && self.page.takes_parts(head)
    }

    /// Takes a part of a line that ends in a comma. The last part goes to `push`.
    pub(super) fn push_part(&mut self, number: u64, text: &str) {
        self.decide_map(CageMap::finish);
        self.sift(Sieve::finish);
        self.page.push_part(number, text, false);
        self.take_events(None);
    }

    /// The source has nothing more for now.
    pub(super) fn pause(&mut self) {
        self.decide_map(CageMap::pause);
        self.sift(Sieve::pause);
        self.page.pause();
        self.take_events(None);
        if self.out.scope.variants().is_some() && self.cage_map.is_empty() {
            self.pairing.pause();
            self.take_events(None);
        }
    }

    fn decide_map(&mut self, decide: fn(&mut CageMap)) {
        if self.out.scope.variants().is_some() {
            decide(&mut self.cage_map);
            self.take_mapped();
        }
    }

    pub(super) fn finish(&mut self) {
        self.end_pending();
        self.out.finish();
    }

    pub(super) fn end_pending(&mut self) {
        self.decide_map(CageMap::finish);
        self.end_clues();
        self.sift(Sieve::finish);
        self.page.finish();
        self.take_events(None);
        self.end_clues();
        if self.out.scope.variants().is_some() {
            self.pairing.finish();
            self.take_events(None);
        }
        if let Some(error) = self.table.as_mut().and_then(CsvTable::finish) {
            self.out.push(Err(error));
        }
        self.end_document();
    }

    /// Ends the reading for a reason outside the text. A grid that may have been cut short is dropped.
    pub(super) fn stop(&mut self, error: ReadError) {
        self.pause();
        if self.out.scope.variants().is_some() && self.pairing.is_settled() {
            self.end_clues();
        }
        self.out.push(Err(error));
        self.out.stopped = true;
    }

    fn take_events(&mut self, line: Option<&Line<'_>>) {
        let has_classic = |event: &Event| match event {
            Event::Found(found, _) => list::has_classic(found),
            Event::Items(items, _) => items.iter().flatten().any(|puzzle| puzzle.variant().is_none()),
            _ => false,
        };
        if self.out.scope.variants().is_some_and(|variants| !variants.is_among_classic)
            && self.page.events.iter().any(|event| matches!(event, Event::Found(..)))
            && self.page.events.iter().any(has_classic)
        {
            self.out.scope.note_classic();
        }
        while let Some(event) = self.page.events.pop_front() {
            let event = match (event, line) {
                (Event::Found(found, title), _) => {
                    Event::Items(record::puzzles(found, &self.out.scope), title)
                }
                (Event::Items(mut items, title), Some(line))
                    if self.out.scope.keeps_columns() && items.len() == 1 =>
                {
                    items = items
                        .into_iter()
                        .map(|item| item.map(|puzzle| self.with_fields(puzzle, line)))
                        .collect();
                    Event::Items(items, title)
                }
                (event, _) => event,
            };
            match self.out.scope.variants() {
                Some(_) => self.pairing.take(event),
                None => self.out.take(event),
            }
        }
        while let Some(event) = self.out.scope.variants().and_then(|_| self.pairing.released.pop_front()) {
            self.out.take(event);
        }
    }

    /// `puzzle` with the other fields of its line, if that is a row without a header.
    fn with_fields(&mut self, puzzle: Puzzle, line: &Line<'_>) -> Puzzle {
        let Some((fields, _)) = self.splitter.names(line.original).filter(|_| puzzle.line() == line.number)
        else {
            return puzzle;
        };
        let cells_of = |board: Board| board.givens_only().to_string();
        let grid = |field: &csv::Field| {
            let text = Text { text: field.written.clone(), line: line.number, column: None };
            let may_be = cells::may_be_puzzle(field.text()) || puzzle.variant().is_some();
            may_be.then(|| self.out.scope.puzzle_in(&text).ok())?.map(|grid| cells_of(grid.board()))
        };
        let grids: Vec<_> = fields.iter().map(grid).collect();
        let givens = Some(cells_of(puzzle.board()));
        let Some(own) = grids.iter().position(|grid| *grid == givens) else { return puzzle };
        let stated = puzzle.stated_solution().map(cells_of);
        let column = |(index, field): (usize, csv::Field)| {
            let name = if stated.is_some() && grids[index] == stated {
                "solution".into()
            } else {
                csv::name_by_place(index)
            };
            Column { name, text: field.written, is_code: false }
        };
        let columns: Arc<[Column]> =
            fields.into_iter().enumerate().filter(|(index, _)| *index != own).map(column).collect();
        puzzle.with_columns(&columns)
    }

    fn end_document(&mut self) {
        let Some(document) = self.xml.take() else { return };
        self.page.end_puzzle();
        self.take_events(None);
        self.end_clues();
        self.out
            .failing_all_else(Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle in the XML document")));
        let items =
            document.finish().into_iter().flat_map(|found: Find| record::puzzles(found, &self.out.scope));
        let items = items.collect();
        self.out.take(Event::Items(items, Title::default()));
    }

    /// Takes the line if it is the table's.
    fn table_row(&mut self, line: &Line<'_>) -> bool {
        let Some(table) = &mut self.table else { return false };
        let outcome = table.push(line, &mut self.splitter);
        let mut items: Vec<Item> = table.faults.drain(..).map(Err).collect();
        let is_taken = match outcome {
            TableLine::Row(record) => {
                let reading = record::read(record, &self.out.scope);
                let is_open = matches!(&reading.items[..], [Ok(puzzle)] if !puzzle.is_full());
                if let ([puzzle], true) = (&reading.puzzles[..], is_open) {
                    table.learn(*puzzle, reading.solution);
                }
                // Under strange names, only a puzzle shows that they are a header. Two in a row are in doubt.
                let is_refused =
                    matches!(&reading.items[..], [Err(error)] if error.kind() == ReadErrorKind::Variant);
                let is_row = table.promises_puzzles() || is_refused;
                items.extend(reading.items.into_iter().filter(|_| is_row));
                is_row
            }
            TableLine::Taken => true,
            TableLine::Other => false,
            TableLine::NoTable => {
                self.table = None;
                false
            }
        };
        if !items.is_empty() {
            self.page.table_rows(items);
            self.take_events(None);
        }
        is_taken
    }

    /// Takes a line of words if it is surely a header. One that may be is left to be a title as well.
    fn header(&mut self, line: &Line<'_>) -> bool {
        let Some((fields, delimiter)) = self.splitter.names(line.original) else { return false };
        let table =
            CsvTable::new(&fields, delimiter).filter(|_| fields.iter().any(|field| !field.text().is_empty()));
        let has_puzzles = table.as_ref().is_some_and(CsvTable::promises_puzzles);
        let is_header =
            has_puzzles || fields.iter().any(|field| has_purpose(field.text(), Purpose::Solution));
        if is_header {
            self.page.header(line, &fields, !has_puzzles);
        }
        if is_header || !self.table.as_ref().is_some_and(CsvTable::promises_puzzles) {
            self.table = table;
        }
        is_header
    }
}
