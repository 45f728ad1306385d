//! The arithmetic that catches a miscopied killer.

use std::ops::RangeInclusive;

use ninefold::{Board, Cell, Clue, ClueKind};

/// How far the cages of a board have got.
pub(crate) struct Tally {
    /// Of the sums so far.
    pub total: u32,
    /// Of all the digits of a solution: 405 on a 9x9.
    pub whole: u32,
    /// The cells that are in no cage.
    pub free: Vec<Cell>,
    /// The cages without a sum.
    pub open: Vec<Clue>,
    /// The cages whose sum their cells cannot make.
    pub impossible: Vec<Clue>,
    /// Whether each cell is in one cage, and no more.
    is_tiled: bool,
}

/// What so many different digits can add up to. They can make every sum between.
pub(crate) fn sums(cells: usize, size: usize) -> RangeInclusive<u32> {
    let least = cells * (cells + 1) / 2;
    least as u32..=(cells * (size + 1) - least) as u32
}

impl Tally {
    pub fn of(board: &Board) -> Self {
        let (size, cells) = (board.rules().size(), board.cells().count());
        let cages = board.rules().clues().iter().filter(|clue| clue.kind() == ClueKind::Cage);
        let caged = Vec::from_iter(cages.clone().flat_map(Clue::cells));
        let free = Vec::from_iter(board.cells().filter(|cell| !caged.contains(cell)));
        let is_impossible =
            |cage: &&Clue| cage.numbers().iter().any(|sum| !sums(cage.cells().count(), size).contains(sum));
        Self {
            total: cages.clone().flat_map(Clue::numbers).sum(),
            whole: (cells * (size + 1) / 2) as u32,
            is_tiled: free.is_empty() && caged.len() == cells,
            free,
            open: cages.clone().filter(|cage| cage.numbers().is_empty()).cloned().collect(),
            impossible: cages.filter(is_impossible).cloned().collect(),
        }
    }

    /// Whether the sums are all there, and cannot all be right.
    pub fn is_off(&self) -> bool {
        self.is_tiled && self.open.is_empty() && self.total != self.whole
    }

    pub fn is_finished(&self) -> bool {
        self.free.is_empty() && self.open.is_empty()
    }
}
