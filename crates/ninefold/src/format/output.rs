//! The puzzles that are ready, and the grids that only say more about the one before.

use std::collections::VecDeque;

use super::found::Find;
use super::grid::Frame;
use super::names::announces_solution;
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, variant};
use crate::model::Grid;

/// More notes than this wait for no one.
const MOST_NOTES: usize = 1000;

/// What a page has to tell.
pub(super) enum Event {
    Items(Vec<Item>, Title),
    /// A record or a string, which only the driver can turn into items.
    Found(Find, Title),
    Grid(Puzzle, Frame),
    /// The next puzzles were announced as a variant.
    Refusal(ReadError),
    /// Such words with no puzzle after them.
    Caption(ReadError),
    /// Worth telling only if the input turns out to hold nothing else.
    LastResort(Item),
    Note(String),
    /// A line of spaces, or one with anything else.
    Blank,
    Text,
}

/// The words before a puzzle.
#[derive(Default)]
pub(super) struct Title {
    pub(super) label: Option<Box<str>>,
    /// They may announce it as the solution of the last.
    pub(super) announcement: String,
}

/// What the rules that a reader takes make of each puzzle that passes.
pub(super) trait Door {
    fn reads_variants(&self) -> bool;

    /// Whether rules were asked for that every puzzle is to have.
    fn has_rules(&self) -> bool;

    /// `puzzle` with those rules and the ones in the `refusal`, if they are rules that we read.
    fn admit(&self, puzzle: Puzzle, refusal: Option<&ReadError>) -> Item;

    /// What to say of the words of `refusal`, which come after the `last` puzzle.
    fn caption(&self, last: impl FnOnce() -> Puzzle, refusal: ReadError) -> Option<ReadError>;

    /// `item` as it is told to the caller.
    fn told(&mut self, item: Item) -> Item;
}

/// The door for classic puzzles alone.
#[derive(Default)]
pub(super) struct ClassicDoor;

impl Door for ClassicDoor {
    fn reads_variants(&self) -> bool {
        false
    }

    fn has_rules(&self) -> bool {
        false
    }

    fn admit(&self, puzzle: Puzzle, refusal: Option<&ReadError>) -> Item {
        refusal.cloned().map_or(Ok(puzzle), Err)
    }

    fn caption(&self, _: impl FnOnce() -> Puzzle, refusal: ReadError) -> Option<ReadError> {
        Some(refusal)
    }

    fn told(&mut self, item: Item) -> Item {
        item
    }
}

#[derive(Default)]
pub(super) struct Output<S> {
    pub(super) scope: S,
    pub(super) ready: VecDeque<Item>,
    pub(super) notes: Vec<String>,
    /// Whether reading has ended early.
    pub(super) stopped: bool,
    /// Whether any puzzle has been met, good or bad.
    found: bool,
    /// The givens of the last puzzle.
    previous: Grid,
    /// The last puzzle, if it is a variant.
    previous_variant: Option<Puzzle>,
    /// A puzzle whose progress may follow.
    held: Option<Puzzle>,
    refusal: Option<ReadError>,
    last_resort: Option<Item>,
    /// What to say of an input that has no puzzle, nor anything like one.
    emptiness: Option<&'static str>,
}

impl<S: Door> Output<S> {
    pub(super) fn take(&mut self, event: Event) {
        match event {
            Event::Items(items, Title { mut label, announcement }) => {
                let refusal = self.refusal.take();
                for item in items {
                    let item = item.map(|puzzle| puzzle.or_label(label.take()));
                    if !item
                        .as_ref()
                        .is_ok_and(|puzzle| self.is_solution(puzzle) && announces_solution(&announcement))
                    {
                        self.push(item.and_then(|puzzle| admit(&self.scope, puzzle, refusal.as_ref())));
                    }
                }
            }
            Event::Grid(puzzle, frame) => match admit(&self.scope, puzzle, self.refusal.take().as_ref()) {
                Ok(puzzle) => self.grid(puzzle, frame),
                refusal => self.push(refusal),
            },
            Event::Found(..) => self.refusal = None,
            Event::Refusal(refusal) => self.refusal = Some(refusal),
            Event::Caption(refusal) => {
                self.release();
                let last = || self.previous_variant.clone().unwrap_or_else(|| Puzzle::new(self.previous, 1));
                if let Some(error) = self.scope.caption(last, refusal) {
                    self.push(Err(error));
                }
            }
            Event::LastResort(item) => self.failing_all_else(item),
            Event::Note(note) => self.notes.extend(Some(note).filter(|_| self.notes.len() < MOST_NOTES)),
            Event::Blank => {
                self.emptiness = self.emptiness.or(Some("no puzzle: the input has only empty lines"))
            }
            Event::Text => self.emptiness = Some("no puzzle in the input"),
        }
    }

    pub(super) fn push(&mut self, item: Item) {
        if self.stopped {
            return;
        }
        self.release();
        self.found = true;
        self.previous_variant = item.as_ref().ok().filter(|puzzle| puzzle.variant().is_some()).cloned();
        match &item {
            Ok(puzzle) => self.previous = puzzle.givens(),
            Err(error) => {
                self.previous = Grid::EMPTY;
                self.stopped |= error.ends_reading();
            }
        }
        self.ready.push_back(self.scope.told(item));
    }

    /// Notes a puzzle that went past the queue.
    #[inline]
    pub(super) fn passed(&mut self, givens: &Grid) {
        self.found = true;
        self.previous = *givens;
    }

    #[inline]
    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    fn grid(&mut self, puzzle: Puzzle, frame: Frame) {
        let is_state = frame == Frame::SavedState;
        let is_progress = |held: &mut Puzzle| {
            is_state || frame == Frame::Starred && extends(&puzzle.givens(), &held.givens())
        };
        let is_announced = puzzle.label().map_or(frame == Frame::Plain, announces_solution);
        if let Some(held) = self.held.take_if(is_progress) {
            match with_progress(held, &puzzle) {
                Ok(merged) if is_state => self.push(Ok(merged)),
                Ok(merged) => self.held = Some(merged),
                Err(error) => self.push(Err(error)),
            }
        } else if is_state {
            // Its puzzle has been refused.
        } else if matches!(frame, Frame::SavedPuzzle | Frame::Starred) {
            self.release();
            (self.found, self.held) = (true, Some(puzzle));
        } else if !(is_announced && self.is_solution(&puzzle)) {
            self.push(Ok(puzzle));
        }
    }

    /// Keeps the first `item` that is worth telling only if the input turns out to hold nothing else.
    pub(super) fn failing_all_else(&mut self, item: Item) {
        let worth =
            |item: &Item| item.as_ref().map_or_else(|e| u8::from(e.kind() != ReadErrorKind::NoPuzzle), |_| 2);
        if !self.found && self.last_resort.as_ref().is_none_or(|kept| worth(&item) > worth(kept)) {
            self.last_resort = Some(item);
        }
    }

    pub(super) fn finish(&mut self) {
        self.release();
        if !self.found {
            let cause = self.emptiness.unwrap_or("no puzzle: the input is empty");
            let empty = || Err(ReadError::new(ReadErrorKind::NoPuzzle, cause));
            let item = self.last_resort.take().unwrap_or_else(empty);
            self.push(item);
        }
        self.stopped = true;
    }

    /// The puzzles so far, without a complaint that there are none.
    #[cfg(feature = "xlsx")]
    pub(super) fn take_all(&mut self) -> VecDeque<Item> {
        self.release();
        std::mem::take(&mut self.ready)
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.previous = held.givens();
            self.ready.push_back(Ok(held));
        }
    }

    fn is_solution(&self, puzzle: &Puzzle) -> bool {
        if let Some(previous) = &self.previous_variant {
            return puzzle.solves(previous);
        }
        puzzle.is_full()
            && (1..81).contains(&self.previous.given_count())
            && extends(&puzzle.givens(), &self.previous)
    }
}

/// The puzzle, unless it has a `refusal`, or its label names a variant, and those are not rules to be read.
fn admit(scope: &impl Door, puzzle: Puzzle, refusal: Option<&ReadError>) -> Item {
    let titled = puzzle.title().and_then(|title| variant::in_label(title, scope.reads_variants()));
    let refusal = refusal.cloned().into_iter().chain(titled).reduce(ReadError::also);
    let refusal = refusal.filter(|_| puzzle.about().is_none_or(|about| about.is_typed));
    if refusal.is_none() && !scope.has_rules() {
        return Ok(puzzle);
    }
    scope.admit(puzzle.clone(), refusal.as_ref()).map_err(|error| puzzle.refused(error))
}

fn extends(later: &Grid, earlier: &Grid) -> bool {
    Grid::cells().all(|cell| earlier.get(cell).is_none_or(|given| later.get(cell) == Some(given)))
}

/// `puzzle` with the further digits of `state` as entries, and its candidates.
fn with_progress(puzzle: Puzzle, state: &Puzzle) -> Item {
    let (mut board, later) = (puzzle.board(), state.board());
    let has_marks = state.is_played();
    // After a grid of entries, a lone digit among pencil marks is a last candidate.
    let takes_entries = !puzzle.is_played();
    let mut listed = Vec::new();
    for cell in Grid::cells() {
        match (board.given(cell), later.digit(cell)) {
            (Some(given), Some(digit)) if given != digit => {
                let cause = format!("the saved state has {digit} in {cell}, where the puzzle gives {given}");
                return Err(ReadError::new(ReadErrorKind::Ambiguous, cause).on_line(state.line()));
            }
            (_, Some(digit)) if takes_entries || !has_marks => board.set_entry(cell, Some(digit)),
            (_, Some(digit)) => listed.push((cell, digit.into())),
            (_, None) if has_marks => listed.push((cell, later.candidates(cell))),
            (_, None) => {}
        }
    }
    cells::keep_only(&mut board, listed);
    Ok(puzzle.with_board(board))
}
