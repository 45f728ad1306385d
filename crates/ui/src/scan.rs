//! What a game keeps of the photo that it was read from.

use std::sync::Arc;

use ninefold::{Board, Photo, Puzzle};
use serde::{Deserialize, Serialize};

use crate::{Numeral, Spot};

/// A cell that may have been misread, and all that it may hold, starting with what was put on the board.
/// It is part of the saved form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Doubt(pub Spot, pub Vec<Option<Numeral>>);

impl Doubt {
    /// Writing anything else in the cell settles it, and undoing that opens it again.
    pub fn is_open(&self, board: &Board) -> bool {
        let Self(Spot(cell), readings) = self;
        board.rules().cell(cell.row(), cell.column()).is_some()
            && readings.first() == Some(&board.digit(*cell).map(Numeral))
    }
}

/// A grid as its photo shows it. As data it is only a number, since the page keeps the pixels by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Flat {
    number: usize,
    #[serde(skip)]
    photo: Option<Arc<Photo>>,
}

impl Flat {
    /// The pixels, if they were read in this process.
    pub fn photo(&self) -> Option<&Photo> {
        self.photo.as_deref()
    }
}

/// It is compared after every action, which must not go through its pixels.
impl PartialEq for Flat {
    fn eq(&self, other: &Self) -> bool {
        let identity = |flat: &Self| (flat.number, flat.photo().map(std::ptr::from_ref));
        identity(self) == identity(other)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scan(pub Flat, pub Vec<Doubt>);

impl Scan {
    pub fn of(puzzle: &Puzzle, number: usize) -> Option<Self> {
        let (photo, board) = (puzzle.photo()?, puzzle.board());
        let doubt = |doubt: &ninefold::Doubt| {
            let readings = [board.digit(doubt.cell())].into_iter().chain(doubt.others().iter().copied());
            Doubt(Spot(doubt.cell()), readings.map(|digit| digit.map(Numeral)).collect())
        };
        let flat = Flat { number, photo: Some(Arc::new(photo.clone())) };
        Some(Self(flat, photo.unsure().iter().map(doubt).collect()))
    }
}
