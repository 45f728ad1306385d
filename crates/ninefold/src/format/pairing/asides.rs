//! Which puzzle typed digits and credits go with.
//!
//! Under clues, they are that puzzle's. Over them, they wait here until clues come, or a puzzle that has none.

use super::{Held, LineAbove, Pairing};
use crate::format::output::{Event, Title};
use crate::format::variants::typed::credits::Credit;
use crate::format::variants::typed::digits::{self, Owner};
use crate::format::variants::typed::{MOST_LINES, MaybeClue, Written};
use crate::format::{Item, Puzzle, ReadError};

#[derive(Default)]
pub(super) struct Asides {
    /// Lines that no clue has claimed yet.
    credits: Vec<Written>,
    digits: Vec<Written>,
    /// The first line of such digits that a title has come after.
    parted: Option<Written>,
    /// What the last heading has said of the digits under it, and whether they have come as a list.
    heading: Option<Owner>,
    is_listed: bool,
    is_in_rules: bool,
    pub(super) is_last_line: bool,
    /// Whether the last puzzle that was let go had clues.
    pub(super) is_after_clues: bool,
}

impl Asides {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.credits.is_empty() && self.digits.is_empty() && self.parted.is_none() && self.heading.is_none()
    }

    /// A title has come. Credits may stand over it, but digits are not for the puzzle under it.
    pub(super) fn turn(&mut self) {
        self.parted = self.parted.take().or(self.digits.drain(..).next());
        self.heading = None;
    }
}

impl Pairing {
    /// The line as digits or as a credit. Every line is put to this, in its turn.
    pub(in crate::format) fn aside(&mut self, clue: &MaybeClue<'_>) -> Option<Written> {
        let aside = clue.aside(self.asides.heading, self.asides.is_in_rules);
        self.asides.is_in_rules = aside.as_ref().and_then(Written::credit) == Some(Credit::Rules);
        self.asides.is_last_line = false;
        aside
    }

    /// Whether the puzzle that is being read has clues so far.
    pub(in crate::format) fn is_beside_clues(&self) -> bool {
        self.has_waiting_clues() || self.held.as_ref().is_some_and(Held::has_clues)
    }

    /// Whether it has, or else the last puzzle had.
    pub(in crate::format) fn is_near_clues(&self) -> bool {
        self.is_beside_clues() || self.held.is_none() && self.asides.is_after_clues
    }

    /// Whether `aside` is a title, or after a blank line a second author or second rules: those of another puzzle.
    pub(in crate::format) fn starts_puzzle(&self, aside: &Written) -> bool {
        let mut so_far = self.held.iter().flat_map(|held| &held.clues).chain(&self.above);
        aside.credit().is_some_and(|credit| {
            credit == Credit::Title
                || matches!(self.last, LineAbove::Blank) && so_far.any(|other| other.credit() == Some(credit))
        })
    }

    /// Notes a line that is not [added](Self::add), but goes on to the page and is then [kept](Self::keep).
    pub(in crate::format) fn pass_aside(&mut self, is_title: bool) {
        self.asides.is_last_line = true;
        if is_title {
            // Credits that touch only the title are its own.
            if !self.touches_grid && self.paragraph.iter().all(|written| written.credit().is_some()) {
                self.asides.credits.append(&mut self.paragraph);
            }
            self.last = LineAbove::Blank;
        }
    }

    /// Keeps `aside` for clues that may come, with the plain `title` over it, which the page gives up for a paragraph.
    pub(in crate::format) fn keep(&mut self, aside: Written, title: Option<String>) {
        let asides = &mut self.asides;
        if asides.credits.is_empty() && self.held.is_none() && aside.credit().is_some() {
            asides.credits.extend(title.map(|title| Written::Credit(aside.line(), Credit::Title, title)));
        }
        asides.is_listed |= aside.credit().is_none();
        let kept = match &mut self.held {
            _ if aside.credit().is_none() => &mut asides.digits,
            Some(held) if matches!(self.last, LineAbove::Cells) => &mut held.clues,
            _ => &mut asides.credits,
        };
        kept.extend((kept.len() < MOST_LINES).then_some(aside));
    }

    pub(in crate::format) fn has_credits_under_grid(&self) -> bool {
        self.held.is_some() && !self.asides.credits.is_empty()
    }

    /// Puts the lines that have waited before `written`, which is about to join the paragraph.
    pub(super) fn claim_asides(&mut self, written: &Written) {
        self.report_parted(u64::MAX);
        self.paragraph.append(&mut self.asides.credits);
        self.paragraph.append(&mut self.asides.digits);
        match written {
            Written::Digits(..) => self.asides.is_listed = true,
            _ => self.asides.heading = None,
        }
    }

    /// Takes a heading near clues. The grid above it must have been taken.
    pub(in crate::format) fn add_heading(&mut self, owner: Owner) {
        self.end_paragraph(owner == Owner::Setter);
        (self.last, self.is_after_line) = (LineAbove::Cells, false);
        self.has_clues_below |= owner == Owner::Player;
        self.has_clues = true;
        self.note_heading(owner);
    }

    pub(in crate::format) fn note_heading(&mut self, owner: Owner) {
        (self.asides.heading, self.asides.is_listed) = (Some(owner), false);
    }

    /// The owner of the next grid, if that only adds digits to the puzzle above it.
    #[inline]
    pub(in crate::format) fn awaited_owner(&self) -> Option<Owner> {
        let lacks_givens =
            |held: &Held| held.has_clues() && held.has_puzzle(|puzzle| puzzle.board().given_count() == 0);
        self.asides.heading.filter(|_| !self.asides.is_listed && !self.has_waiting_clues()).filter(|owner| {
            match owner {
                Owner::Player => self.is_near_clues(),
                Owner::Setter => self.held.as_ref().is_some_and(lacks_givens),
            }
        })
    }

    pub(super) fn add_grids(&mut self, grids: Vec<Item>) {
        let Some(owner) = self.asides.heading.take() else { return };
        for grid in grids {
            let line = line_of(&grid);
            match &mut self.held {
                Some(held) => held.clues.push(Written::Grid(line, owner, Box::new(grid))),
                None => self.complain(digits::parted(line)),
            }
        }
    }

    /// The lines that have waited over the puzzles of `event`, and what is wrong with those if they get clues.
    pub(super) fn asides_over(&mut self, event: &Event) -> (Vec<Written>, Option<ReadError>) {
        if self.asides.is_empty() {
            return (Vec::new(), None);
        }
        let line = match event {
            Event::Grid(puzzle, _) => puzzle.line(),
            Event::Items(items, _) => items.first().map_or(0, line_of),
            _ => 0,
        };
        let is_entries = self.asides.heading.take() == Some(Owner::Player);
        if self.asides.is_after_clues {
            self.asides.turn();
        }
        self.report_parted(line);
        let Asides { credits, digits, .. } = &mut self.asides;
        let mut over =
            Vec::from_iter(credits.drain(..credits.partition_point(|credit| credit.line() <= line)));
        // Later digits are the puzzle itself, as a list of its filled cells.
        let is_list = digits.iter().any(|digits| digits.line() == line);
        over.extend(digits.drain(..).filter(|digits| digits.line() < line));
        (over, (is_entries && (is_list || !self.asides.is_listed)).then(|| digits::too_early(line)))
    }

    /// Tells of digits over `line` that belong to no puzzle. After one with clues, they are an error.
    fn report_parted(&mut self, line: u64) {
        match self.asides.parted.take().filter(|parted| parted.line() < line) {
            Some(parted) if self.asides.is_after_clues => self.complain(digits::parted(parted.line())),
            parted => self.note_skipped(parted.as_slice()),
        }
    }

    /// Forums list steps as `r3c2=4`, so of these `unclaimed` lines only those that say they are entries get a note.
    pub(super) fn note_skipped(&mut self, unclaimed: &[Written]) {
        if let Some(note) = unclaimed.iter().find_map(digits::skipped) {
            self.released.push_front(Event::Note(note));
        }
    }

    fn complain(&mut self, error: ReadError) {
        // A refusal must stay right before its puzzle.
        let end = self.released.len() - usize::from(matches!(self.released.back(), Some(Event::Refusal(_))));
        self.released.insert(end, Event::Items(vec![Err(error)], Title::default()));
    }

    /// The input has ended, and every puzzle has been let go.
    pub(in crate::format) fn finish(&mut self) {
        self.report_parted(u64::MAX);
        let asides = std::mem::take(&mut self.asides);
        if let Some(credit) = asides.credits.first().filter(|_| asides.is_after_clues) {
            let note =
                format!("line {}: skipped a title, author or rules with no puzzle under them", credit.line());
            self.released.push_back(Event::Note(note));
        }
    }
}

fn line_of(item: &Item) -> u64 {
    item.as_ref().map_or_else(|error| error.line().unwrap_or(1), Puzzle::line)
}
