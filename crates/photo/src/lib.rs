//! Finds the classic grids in a picture, and reads their digits. It knows no files, and is handed its solver.
//!
//! | Module | What it does |
//! |---|---|
//! | `picture` | Holds the pixels at several sizes |
//! | `find` | Follows lines to a `mesh` of 100 crossings |
//! | `shades`, `tile`, `network`, `look` | Cut out each cell, turn the grid upright, and give each digit its chance |
//! | `pen` | Tells the player's digits from the givens |
//! | `settle` | Lets the solver choose among doubtful digits, and flags them |
//! | `grid` | Does those in turn, and refuses a grid that is too unclear |
//! | `page` | Chooses among the grids, and orders them |

#![deny(missing_docs)]

mod find;
mod grid;
mod look;
mod mesh;
mod network;
mod page;
mod pen;
mod picture;
mod point;
mod rank;
mod settle;
mod shades;
mod tile;
pub mod training;

use std::fmt;

pub use mesh::FLAT_SIDE;
pub use picture::Pixels;

/// Grids in one picture. Any more would be too small to read.
const MOST_GRIDS: usize = 48;

/// The solution of some givens, if they have exactly one. Cells are in reading order, with 0 for a blank.
pub type Solve = fn(&[u8; 81]) -> Option<[u8; 81]>;

/// Reads every puzzle in a picture. If there is none, it says why.
pub fn read(pixels: Pixels, solve: Solve) -> Result<Page, Refusal> {
    page::read(&picture::Picture::new(pixels).ok_or(Refusal::NoGrid)?, solve)
}

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Page {
    /// At least one, in reading order.
    pub grids: Vec<SeenGrid>,
    /// Why each other Sudoku in it was left out.
    pub skipped: Vec<Refusal>,
}

/// One puzzle.
#[derive(Clone, Debug)]
pub struct SeenGrid {
    /// In reading order.
    pub marks: [Mark; 81],
    /// The grid upright and square: RGB pixels, [`FLAT_SIDE`] each way.
    pub flattened: Vec<u8>,
}

/// What one cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// 0 for none.
    pub digit: u8,
    /// Whether it is printed, and not the player's.
    pub is_given: bool,
    /// What else it may be, the likeliest first. There is nothing unless it is doubtful.
    pub others: Vec<u8>,
}

/// Why a picture, or a grid in it, gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Nothing looks like a grid.
    NoGrid,
    /// The grid is not nine by nine.
    Size {
        /// As they lie in the picture.
        columns: usize,
        /// Likewise.
        rows: usize,
    },
    /// The grid runs off the picture.
    CutOff,
    /// It is a killer.
    Cages,
    /// Its thick lines are not those of boxes.
    Jigsaw,
    /// It is a part of a samurai or the like.
    Overlapping,
    /// It has hardly any digits.
    Empty,
    /// Too many cells are doubtful.
    Unclear,
    /// The picture has more grids than are read.
    TooMany,
    /// It is a small, full grid beside a puzzle.
    Solution,
}

impl Refusal {
    /// Whether the grid is a whole Sudoku of some kind, and not a crossword, a calendar or a table.
    pub(crate) fn is_sudoku(self) -> bool {
        match self {
            Self::NoGrid | Self::CutOff => false,
            Self::Size { columns, rows } => columns == rows && [4, 6, 8, 10, 12, 16, 25].contains(&rows),
            _ => true,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const TYPE_IT: &str = "only classic 9x9 is read from a picture, so type this one in";
        match *self {
            Self::NoGrid => f.write_str("no Sudoku grid was found in the picture"),
            Self::Size { columns, rows } if self.is_sudoku() => {
                write!(f, "the grid is {rows}x{columns}; {TYPE_IT}")
            }
            Self::Size { columns, rows } => {
                write!(f, "no 9x9 grid was found in the picture, only one of {rows}x{columns}")
            }
            Self::CutOff => f.write_str("the grid runs off the picture; take one that shows all of it"),
            Self::Cages => write!(f, "the grid has cages, as a killer does; {TYPE_IT}"),
            Self::Jigsaw => write!(f, "the grid has irregular regions, as a jigsaw does; {TYPE_IT}"),
            Self::Overlapping => write!(f, "the grid overlaps others, as in a samurai; {TYPE_IT}"),
            Self::Empty => f.write_str("the grid has too few digits for a puzzle"),
            Self::Unclear => {
                f.write_str("the grid's digits are too unclear to read; take a closer or sharper picture")
            }
            Self::TooMany => write!(f, "the picture has too many grids: the limit is {MOST_GRIDS}"),
            Self::Solution => f.write_str("the grid is small and full, as a printed solution is"),
        }
    }
}
