//! The library's nouns as data, so that they can be saved and can cross to a worker.

use ninefold::{Candidate, Cell, Digit};
use serde::{Deserialize, Serialize};

/// A cell. As data it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[u8; 2]")]
pub struct Spot(pub Cell);

impl Spot {
    pub(crate) const FIRST: Self = Self(Cell::new(1, 1).unwrap());

    /// Reads a name such as `r3c2`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        Cell::new(row.parse().ok()?, column.parse().ok()?).map(Self)
    }
}

impl From<Spot> for [u8; 2] {
    fn from(Spot(cell): Spot) -> Self {
        [cell.row(), cell.column()]
    }
}

impl TryFrom<[u8; 2]> for Spot {
    type Error = &'static str;
    fn try_from([row, column]: [u8; 2]) -> Result<Self, Self::Error> {
        Cell::new(row, column).map(Self).ok_or("no such cell")
    }
}

pub(crate) fn cells(spots: &[Spot]) -> Vec<Cell> {
    spots.iter().map(|spot| spot.0).collect()
}

/// A digit. As data it is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Numeral(pub Digit);

impl From<Numeral> for u8 {
    fn from(Numeral(digit): Numeral) -> Self {
        digit.get()
    }
}

impl TryFrom<u8> for Numeral {
    type Error = &'static str;
    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Digit::new(value).map(Self).ok_or("no such digit")
    }
}

/// A candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark(Spot, Numeral);

impl From<Candidate> for Mark {
    fn from(candidate: Candidate) -> Self {
        Self(Spot(candidate.cell()), Numeral(candidate.digit()))
    }
}

impl From<Mark> for Candidate {
    fn from(Mark(Spot(cell), Numeral(digit)): Mark) -> Self {
        Self::new(cell, digit)
    }
}
