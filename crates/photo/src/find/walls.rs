//! What the lines around each cell tell: whether something hides it, and whether the boxes are a jigsaw's.

use super::lattice::{Lattice, Spot};
use super::line::Line;
use crate::rank::{median, quantile};

/// A jigsaw has at least this many thick sides inside the boxes of a classic grid, and as many thin ones around them.
const JIGSAW_SIDES: usize = 4;

pub(super) struct Walls {
    /// For the lines across and those down, the nine sides of cells on each.
    sides: [[[Line; 9]; 10]; 2],
    shown: [[[bool; 9]; 10]; 2],
}

impl Walls {
    pub(super) fn new(lattice: &Lattice, [left, top]: Spot) -> Self {
        let side = |way: usize, line: usize, place: usize| {
            let [across, down] = if way == 0 { [place, line] } else { [line, place] };
            lattice.side([left + across as i32, top + down as i32], way)
        };
        let sides =
            [0, 1].map(|way| std::array::from_fn(|line| std::array::from_fn(|place| side(way, line, place))));
        Self { sides, shown: sides.map(|lines| lines.map(|line| line.map(|side| lattice.shows(side)))) }
    }

    /// The cells that have lost sides which the rest of their lines have, as under a thumb or in glare.
    pub(super) fn hidden(&self) -> [bool; 81] {
        let count = |sides: &[bool]| sides.iter().filter(|is| **is).count();
        let is_lost = |way: usize, line: usize, place: usize| {
            !self.shown[way][line][place] && count(&self.shown[way][line]) >= 5
        };
        std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            let around = [(0, row, column), (0, row + 1, column), (1, column, row), (1, column + 1, row)];
            count(&around.map(|(way, line, place)| is_lost(way, line, place))) >= 3
        })
    }

    pub(super) fn is_jigsaw(&self) -> bool {
        let weights = |is_of_box: bool| {
            let lines = self.sides.iter().flat_map(|lines| lines.iter().enumerate().take(9).skip(1));
            let lines = lines.filter(move |(line, _)| (line % 3 == 0) == is_of_box);
            lines.flat_map(|(_, sides)| sides).filter(|side| side.strength > 0.0).map(|side| side.weight)
        };
        // At least a quarter of the sides inside any grid are thick, and at least four in ten are thin.
        let all = || weights(true).chain(weights(false));
        let (thin, thick) = (quantile(all(), 0.25), quantile(all(), 0.87));
        let (low, high) = (thin + 0.25 * (thick - thin), thin + 0.7 * (thick - thin));
        thick > 1.8 * thin
            && median(weights(false)) > 0.0
            && weights(false).filter(|weight| *weight > high).count() >= 2 * JIGSAW_SIDES
            && weights(true).filter(|weight| *weight < low).count() >= JIGSAW_SIDES
    }
}
