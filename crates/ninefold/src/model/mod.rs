//! The nouns of Sudoku: digits, cells, houses, grids and boards.

mod board;
mod cell;
mod cell_set;
mod digit;
mod grid;
mod house;

pub use board::{Board, Clash};
pub use cell::{Candidate, Cell};
pub(crate) use cell_set::CellSet;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, ParseError};
pub use house::House;

/// No puzzle with fewer givens has one solution, as McGuire, Tugemann and Civario proved in 2012.
pub(crate) const FEWEST_GIVENS: usize = 17;
