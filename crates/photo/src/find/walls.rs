//! What the lines around each cell tell: whether something hides it, and whether the boxes are a jigsaw's.

use super::lattice::{Lattice, Spot};
use super::line::Line;
use crate::rank::{count, quantile};

/// Of a jigsaw's nine regions, this many must be made out. Chance makes one or two.
const WHOLE_REGIONS: usize = 4;

/// A thick line weighs at least this many times what a thin one does.
const THICKER: f32 = 1.3;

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
        let is_lost = |way: usize, line: usize, place: usize| {
            !self.shown[way][line][place] && count(&self.shown[way][line]) >= 5
        };
        std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            let around = [(0, row, column), (0, row + 1, column), (1, column, row), (1, column + 1, row)];
            count(&around.map(|(way, line, place)| is_lost(way, line, place))) >= 3
        })
    }

    /// Whether the thick lines, however thick that is taken to be, enclose regions of nine cells that are no houses.
    pub(super) fn is_jigsaw(&self) -> bool {
        let weights = || self.sides.iter().flat_map(|lines| &lines[1..9]).flatten().map(|side| side.weight);
        // Of the sides inside a jigsaw, about half are thick.
        let (thin, thick) = (quantile(weights(), 0.2), quantile(weights(), 0.85));
        thick > THICKER * thin
            && [0.3, 0.45, 0.6].into_iter().any(|share| self.odd_regions(thin + share * (thick - thin)) >= 2)
    }

    fn odd_regions(&self, thick: f32) -> usize {
        let mut regions: [usize; 81] = std::array::from_fn(|cell| cell);
        for cell in 0..81 {
            let (row, column) = (cell / 9, cell % 9);
            for (way, line, place, step) in [(0, row, column, 9), (1, column, row, 1)] {
                if line > 0 && self.sides[way][line][place].weight < thick {
                    let (old, new) = (regions[cell], regions[cell - step]);
                    regions = regions.map(|region| if region == old { new } else { region });
                }
            }
        }
        let cells = |region: usize| (0..81).filter(move |cell| regions[*cell] == region);
        let whole: Vec<_> = (0..81).filter(|region| cells(*region).count() == 9).collect();
        // Lines that are all alike look thicker one way if the camera shook, which makes regions of rows or columns.
        let houses: [fn(usize) -> usize; 3] =
            [|cell| cell / 9, |cell| cell % 9, |cell| cell / 27 * 3 + cell % 9 / 3];
        let is_house =
            |region: usize| houses.iter().any(|house| cells(region).all(|cell| house(cell) == house(region)));
        let odd = whole.iter().filter(|region| !is_house(**region));
        if whole.len() >= WHOLE_REGIONS { odd.count() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Thick wherever two cells are in different regions.
    fn walls(region: impl Fn(usize) -> usize) -> Walls {
        let side = |way: usize, line: usize, place: usize| {
            let [before, after] =
                [line.saturating_sub(1), line.min(8)].map(|line| [9 * line + place, 9 * place + line][way]);
            Line { weight: if region(before) == region(after) { 50.0 } else { 150.0 }, ..Line::default() }
        };
        let lines = |way| std::array::from_fn(|line| std::array::from_fn(|place| side(way, line, place)));
        Walls { sides: [0, 1].map(lines), shown: [[[true; 9]; 10]; 2] }
    }

    #[test]
    fn only_odd_regions_make_a_jigsaw() {
        let boxes = |cell: usize| cell / 27 * 3 + cell % 9 / 3;
        assert!(!walls(|_| 0).is_jigsaw() && !walls(boxes).is_jigsaw());
        assert!(!walls(|cell| cell / 9).is_jigsaw() && !walls(|cell| cell % 9).is_jigsaw());
        let swapped = |cell| match cell {
            3 => 0,
            20 => 1,
            _ => boxes(cell),
        };
        assert!(walls(swapped).is_jigsaw());
    }
}
