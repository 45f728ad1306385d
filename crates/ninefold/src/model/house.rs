//! Rows, columns and boxes.

use std::fmt;

use super::CellSet;

/// Cells in which no digit may repeat. Each kind counts from 1, boxes in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box.
    Box(u8),
}

impl House {
    /// Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index as u8 {
            index @ 0..9 => Self::Row(index + 1),
            index @ 9..18 => Self::Column(index - 8),
            index => Self::Box(index - 17),
        }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Row(number) => number as usize - 1,
            Self::Column(number) => number as usize + 8,
            Self::Box(number) => number as usize + 17,
        }
    }

    /// The rows, then the columns, then the boxes.
    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self::from_index)
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        static CELLS: [CellSet; 27] = {
            let mut cells = [CellSet::EMPTY; 27];
            let mut cell = 0;
            while cell < 81 {
                let houses = super::Cell::from_index(cell).houses();
                let mut kind = 0;
                while kind < 3 {
                    cells[houses[kind].index()].insert(super::Cell::from_index(cell));
                    kind += 1;
                }
                cell += 1;
            }
            cells
        };
        CELLS[self.index()]
    }
}

/// As a player says it: `row 3`, `column 2`, `box 1`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
            Self::Box(number) => write!(f, "box {number}"),
        }
    }
}
