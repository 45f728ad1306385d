//! What a puzzle keeps of the picture that it was read from.

use std::fmt;

use super::limits;
use crate::model::{Cell, Digit};

/// The grid of a [`Puzzle`](super::Puzzle) as a photo or a screenshot shows it, and the cells that were hard to read.
#[derive(Clone, PartialEq, Eq)]
pub struct Photo {
    pub(super) side: usize,
    pub(super) pixels: Vec<u8>,
    pub(super) unsure: Vec<Doubt>,
}

impl Photo {
    /// A picture with more pixels is refused.
    pub const MOST_PIXELS: usize = limits::PIXELS;
    /// A picture's file with more bytes is refused.
    pub const MOST_BYTES: usize = limits::PICTURE;

    /// The cells that a person should check, in reading order.
    pub fn unsure(&self) -> &[Doubt] {
        &self.unsure
    }

    /// The grid, flattened and upright, as RGB pixels from the top left. Its cells fill it evenly.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The width and the height of the [`pixels`](Self::pixels).
    pub fn side(&self) -> usize {
        self.side
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Photo").field("unsure", &self.unsure).finish_non_exhaustive()
    }
}

/// A cell that may have been misread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub(super) cell: Cell,
    pub(super) others: Vec<Option<Digit>>,
}

impl Doubt {
    /// The cell. The puzzle's board has its likeliest reading.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What else it may hold, the likeliest first, with `None` for nothing. There is at least one.
    pub fn others(&self) -> &[Option<Digit>] {
        &self.others
    }
}
