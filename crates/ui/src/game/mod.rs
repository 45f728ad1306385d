//! The puzzle and the work done on it: what undo restores.

mod text;

use std::collections::BTreeMap;

use ninefold::{Board, Candidate, Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};

pub(crate) use text::SavedGame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedGame", try_from = "SavedGame")]
pub(crate) struct Game {
    /// The givens, and the candidates that the puzzle itself rules out.
    pub puzzle: Board,
    /// The puzzle with the player's entries and strikes.
    pub board: Board,
    /// Notes made by hand. A digit nearby only hides one, so taking the digit back brings the note back.
    pub notes: BTreeMap<Cell, DigitSet>,
    /// Whether the board's candidates are shown in place of the notes.
    pub candidates: bool,
    /// Which solution the entries are, from 0, if Solve made them.
    pub solution: Option<usize>,
}

impl Game {
    /// Takes the board's struck candidates as part of the puzzle.
    pub fn new(board: Board) -> Self {
        let puzzle = board.without_entries();
        Self { candidates: puzzle.to_grid().is_none(), puzzle, board, ..Self::default() }
    }

    pub fn restarted(&self) -> Self {
        Self::new(self.puzzle.clone())
    }

    pub fn has_puzzle(&self) -> bool {
        self.puzzle != Board::new()
    }

    pub fn has_work(&self) -> bool {
        self.board != self.puzzle || !self.notes.is_empty()
    }

    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.puzzle.given(cell) == digit {
            return;
        }
        // The solution of another puzzle would only mislead.
        if self.solution.take().is_some() {
            self.board.cells().for_each(|cell| self.board.set_entry(cell, None));
        }
        self.puzzle.set_given(cell, digit);
        self.board.set_given(cell, digit);
    }

    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.board.set_entry(cell, digit);
        self.solution = None;
    }

    /// Enters the digits of `solution`, which is the puzzle's `index`-th.
    pub fn fill(&mut self, solution: &Board, index: usize) {
        solution.cells().for_each(|cell| self.board.set_entry(cell, solution.digit(cell)));
        self.solution = Some(index);
    }

    /// The small digits that `cell` shows.
    pub fn small_digits(&self, cell: Cell) -> DigitSet {
        if self.candidates {
            return self.board.candidates(cell);
        }
        match self.notes.get(&cell) {
            Some(&notes) if self.board.digit(cell).is_none() => {
                notes - self.board.peers(cell).filter_map(|peer| self.board.digit(peer)).collect()
            }
            _ => DigitSet::EMPTY,
        }
    }

    /// Adds or removes a small digit: a candidate if they are shown, and otherwise a note.
    pub fn set_small_digit(&mut self, candidate: Candidate, shown: bool) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        if shown {
            self.board.restore(candidate);
        }
        match (self.candidates, shown) {
            (true, true) => self.puzzle.restore(candidate),
            (true, false) => self.board.strike(candidate),
            (false, true) => {
                self.puzzle.restore(candidate);
                self.notes.entry(cell).or_default().insert(digit);
            }
            (false, false) => {
                self.notes.entry(cell).or_default().remove(digit);
                self.notes.retain(|_, notes| !notes.is_empty());
            }
        }
    }

    /// Notes in some cells say nothing of the digits left out. Notes in every empty cell do.
    pub fn notes_are_complete(&self) -> bool {
        let mut empty = self.board.cells().filter(|&cell| self.board.digit(cell).is_none());
        !self.candidates && empty.all(|cell| self.notes.contains_key(&cell))
    }

    /// The position that hints start from.
    pub fn position(&self) -> Board {
        let mut board = self.board.clone();
        if self.notes_are_complete() {
            for (&cell, &notes) in &self.notes {
                let left_out = self.board.candidates(cell) - notes;
                left_out.iter().for_each(|digit| board.strike(Candidate::new(cell, digit)));
            }
        }
        board
    }

    /// The cells with a wrong entry, and the empty cells that have lost their true candidate.
    pub fn mistakes(&self, solution: &Board) -> Vec<Cell> {
        let position = self.position();
        let is_wrong = |&cell: &Cell| match (position.digit(cell), solution.digit(cell)) {
            (None, Some(right)) => position.struck(cell).contains(right),
            (digit, right) => digit != right,
        };
        position.cells().filter(is_wrong).collect()
    }
}
