//! A puzzle as it was read.

use std::fmt;

use crate::{Board, Grid};

/// A puzzle from a [`Reader`](super::Reader): its board, and what its source says about it.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// Each byte is `| stated solution | given |`, four bits each. Millions of puzzles pass from thread
    /// to thread, so the common kinds are small and own no heap memory.
    digits: [u8; 81],
    line: u64,
    label: Option<Box<str>>,
    /// Only for a puzzle that is more than its givens.
    board: Option<Box<Board>>,
}

const _: () = assert!(size_of::<Puzzle>() <= 120);

impl Puzzle {
    /// The givens, with any entries and struck candidates.
    pub fn board(&self) -> Board {
        self.board.as_deref().cloned().unwrap_or_else(|| self.givens().into())
    }

    /// The puzzle as a [`Grid`], cheaply; `None` if it has more to it, such as entries or struck candidates.
    #[inline]
    pub fn grid(&self) -> Option<Grid> {
        self.board.is_none().then(|| self.givens())
    }

    /// The id, title or comment that came with the puzzle.
    ///
    /// It is one line, without control characters, but otherwise it is the source's own text: escape it
    /// before you put it into a page or a spreadsheet.
    #[inline]
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The line that the puzzle starts on, from 1. In a workbook it is the row.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The solution that the source gives beside the puzzle. Nothing has checked it.
    pub fn stated_solution(&self) -> Option<Board> {
        (self.digits[0] >> 4 != 0).then(|| Grid::from_trusted(self.digits.map(|both| both >> 4)).into())
    }

    #[inline]
    pub(super) fn new(givens: Grid, line: u64) -> Self {
        Self { digits: givens.to_digits(), line, label: None, board: None }
    }

    #[inline]
    fn givens(&self) -> Grid {
        let mut digits = self.digits;
        digits.iter_mut().for_each(|both| *both &= 15);
        Grid::from_trusted(digits)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("board", &self.board())
            .field("label", &self.label)
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
