//! Puzzles with new cages, lines and dots.
//!
//! A [`draft`] is a full grid with clues that are true of it. A [`round`] tightens the draft where a second solution
//! differs, and then tightens or loosens it a little at a time until it is as hard as is asked.

mod cages;
mod dots;
mod draft;
mod lines;
mod round;
mod sums;

pub(super) use dots::is_ban;
pub(super) use round::Round;
use sums::SumCounts;

use crate::generate::Symmetry;
use crate::generate::request::Goal;
use crate::model::{Board, Cell, Cells, Clue, ClueKind, Digit, Geometry, Rules};

/// A full grid, and the symmetry that is kept on it.
struct Canvas {
    /// It has the rules that no genre sets, and a given in every cell.
    grid: Board,
    cells: Vec<Cell>,
    symmetry: Symmetry,
    sums: SumCounts,
}

const SIDES: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Canvas {
    fn new(grid: Board, symmetry: Symmetry) -> Self {
        Self { cells: grid.cells().collect(), sums: SumCounts::new(grid.rules().size()), grid, symmetry }
    }

    fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    fn beside(&self, cell: Cell, offset: (i8, i8)) -> Option<Cell> {
        cell.moved(offset).filter(|&cell| self.rules().cells().contains(cell))
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().filter_map(move |side| self.beside(cell, side))
    }

    fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.symmetry.images(cell, self.rules().side())
    }
}

/// Whether a search of the board is slow enough to be asked less of.
fn is_large(goal: &Goal) -> bool {
    goal.rules.cells().len() > 100
}

fn value(grid: &Board, cell: Cell) -> u32 {
    grid.digit(cell).map_or(0, Digit::get).into()
}

fn sum(grid: &Board, cells: &[Cell]) -> u32 {
    cells.iter().map(|&cell| value(grid, cell)).sum()
}

fn clue(kind: ClueKind, cells: &[Cell], number: Option<u32>) -> Clue {
    Clue::new(kind, cells.iter().map(|cell| (cell.row(), cell.column())), number)
}
