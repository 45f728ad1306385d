//! Cells, and candidates in them.

use std::fmt;

use super::{CellSet, Digit, House};

/// One square of the board. Cells sort in reading order, and print as `r3c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// A cell of the classic board, or `None` unless `row` and `column` are both 1 to 9.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// The row, from 1 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The place in reading order, from 0.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's box, row and column, in that order.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [
            House::Box(self.0 / 27 * 3 + self.0 % 9 / 3 + 1),
            House::Row(self.row()),
            House::Column(self.column()),
        ]
    }

    /// The twenty other cells that share a house with this one.
    #[inline]
    pub(crate) const fn peers(self) -> CellSet {
        static PEERS: [CellSet; 81] = {
            let mut peers = [CellSet::EMPTY; 81];
            let mut index = 0;
            while index < 81 {
                let [a, b, c] = Cell::from_index(index).houses();
                let seen = a.cells().bits() | b.cells().bits() | c.cells().bits();
                peers[index] = CellSet::from_bits(seen & !(1 << index));
                index += 1;
            }
            peers
        };
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell. Candidates sort by cell and then digit, and print as `r3c2=5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Where it is.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// What it is.
    #[inline]
    pub const fn digit(self) -> Digit {
        self.digit
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
