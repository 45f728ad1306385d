//! The puzzles that are ready, and the grids that only say more about the one before.

use std::collections::VecDeque;

use super::names::speaks_of_solution;
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells};
use crate::model::{Cell, Grid};

/// The frames of programs that write several grids for one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Frame {
    /// Simple Sudoku's `*---*`: the givens, then perhaps the entries and the candidates.
    Starred,
    /// qqwing's rules, or none: the puzzle, then perhaps its solution.
    Qqwing,
    #[default]
    Other,
}

/// The part of an `.sdk` file that is being read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    State,
    Other,
}

#[derive(Default)]
pub(super) struct Output {
    pub(super) ready: VecDeque<Item>,
    pub(super) section: Section,
    /// Whether reading has ended early.
    pub(super) stopped: bool,
    /// Whether any puzzle has been met, good or bad.
    pub(super) found: bool,
    /// The givens of the last puzzle.
    previous: Grid,
    /// A puzzle whose progress may follow.
    held: Option<Puzzle>,
    last_resort: Option<Item>,
}

impl Output {
    pub(super) fn push(&mut self, item: Item) {
        self.release();
        self.found = true;
        match &item {
            Ok(puzzle) => self.previous = puzzle.givens(),
            Err(error) => {
                self.previous = Grid::EMPTY;
                self.stopped |= error.ends_reading();
            }
        }
        self.ready.push_back(item);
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

    /// Like `push`, but drops the solution of the last puzzle if `title` announces it as that.
    pub(super) fn push_titled(&mut self, item: Item, title: &str) {
        if !item.as_ref().is_ok_and(|puzzle| self.is_solution(puzzle) && speaks_of_solution(title)) {
            self.push(item);
        }
    }

    pub(super) fn grid(&mut self, puzzle: Puzzle, frame: Frame) {
        let is_state = self.section == Section::State;
        if let Some(held) = self
            .held
            .take_if(|held| is_state || frame == Frame::Starred && extends(&puzzle.givens(), &held.givens()))
        {
            match with_progress(held, &puzzle) {
                Ok(merged) => self.held = Some(merged),
                Err(error) => self.push(Err(error)),
            }
        } else if is_state {
            // Its puzzle has been refused.
        } else if self.section == Section::Puzzle || frame == Frame::Starred {
            self.release();
            (self.found, self.held) = (true, Some(puzzle));
        } else if !(frame == Frame::Qqwing && puzzle.label().is_none() && self.is_solution(&puzzle)) {
            let title = puzzle.label().unwrap_or_default().to_owned();
            self.push_titled(Ok(puzzle), &title);
        }
        if is_state {
            self.section = Section::None;
            self.release();
        }
    }

    /// Keeps the first `item` that is worth telling only if the input turns out to hold nothing else.
    pub(super) fn failing_all_else(&mut self, item: Item) {
        let worth =
            |item: &Item| item.as_ref().map_or_else(|e| u8::from(e.kind() == ReadErrorKind::Cell), |_| 2);
        if !self.found && self.last_resort.as_ref().is_none_or(|kept| worth(&item) > worth(kept)) {
            self.last_resort = Some(item);
        }
    }

    pub(super) fn finish(&mut self) {
        self.release();
        if !self.found {
            let empty = || Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle: the input is empty"));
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
        puzzle.is_full()
            && (1..81).contains(&self.previous.given_count())
            && extends(&puzzle.givens(), &self.previous)
    }
}

fn extends(later: &Grid, earlier: &Grid) -> bool {
    Cell::all().all(|cell| earlier.get(cell).is_none_or(|given| later.get(cell) == Some(given)))
}

/// `puzzle` with the further digits of `state` as entries, and its candidates.
fn with_progress(puzzle: Puzzle, state: &Puzzle) -> Item {
    let (mut board, later) = (puzzle.board(), state.board());
    let has_marks = state.grid().is_none();
    // After a grid of entries, a lone digit among pencil marks is a last candidate.
    let takes_entries = puzzle.grid().is_some();
    let mut listed = Vec::new();
    for cell in Cell::all() {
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
