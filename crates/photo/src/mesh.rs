//! Where the cells of one grid lie in the picture.

use crate::picture::Picture;
use crate::point::{Point, Quad};
use crate::rank::quantile;

/// The side of a cell in the flattened picture, in pixels.
const FLAT_CELL: usize = 56;
/// The side of the flattened picture, in pixels.
pub const FLAT_SIDE: usize = 9 * FLAT_CELL;

#[derive(Clone)]
pub(crate) struct Mesh {
    /// Row by row.
    pub(crate) crossings: [[Point; 10]; 10],
    /// The cells that may be covered, or lie off the picture.
    pub(crate) hidden: [bool; 81],
    /// Whether it lies square in the picture, as in a screenshot or a scan.
    pub(crate) is_straight: bool,
}

impl Mesh {
    pub(crate) fn cell(&self, cell: usize) -> Quad {
        self.quad(cell / 9, cell % 9, 1)
    }

    pub(crate) fn outline(&self) -> Quad {
        self.quad(0, 0, 9)
    }

    fn quad(&self, row: usize, column: usize, side: usize) -> Quad {
        let corners = [(0, 0), (0, side), (side, side), (side, 0)];
        Quad(corners.map(|(down, across)| self.crossings[row + down][column + across]))
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let crossings: [Point; 100] = turn.apply(|place| self.crossings.as_flattened()[place]);
        let crossings = std::array::from_fn(|row| crossings.as_chunks().0[row]);
        Self { crossings, hidden: turn.apply(|cell| self.hidden[cell]), ..*self }
    }

    /// The grid as a square of RGB pixels. A dim photo is brightened.
    pub(crate) fn flattened(&self, picture: &Picture) -> Vec<u8> {
        let level = picture.level(self.outline().side(), 0.75 * FLAT_SIDE as f32);
        let cells: [Quad; 81] = std::array::from_fn(|cell| self.cell(cell));
        let paper = quantile(cells.iter().map(|cell| level.grey(cell.at(0.2, 0.5))), 0.9);
        // Anything darker is an app's dark theme.
        let gain = if paper > 70.0 { (225.0 / paper).max(1.0) } else { 1.0 };
        let share = |place: usize| ((place % FLAT_CELL) as f32 + 0.5) / FLAT_CELL as f32;
        let mut bytes = Vec::with_capacity(3 * FLAT_SIDE * FLAT_SIDE);
        for y in 0..FLAT_SIDE {
            for x in 0..FLAT_SIDE {
                let point = cells[y / FLAT_CELL * 9 + x / FLAT_CELL].at(share(x), share(y));
                bytes.extend(level.colour(point).map(|value| (gain * value) as u8));
            }
        }
        bytes
    }
}

/// Quarter turns from 0 to 3, and the same in a mirror from 4 to 7.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn(pub(crate) usize);

impl Turn {
    /// Turns a square, of which `at` gives the items in reading order.
    pub(crate) fn apply<T, const COUNT: usize>(self, at: impl Fn(usize) -> T) -> [T; COUNT] {
        let side = const { COUNT.isqrt() };
        std::array::from_fn(|place| {
            let column = if self.0 < 4 { place % side } else { side - 1 - place % side };
            let (row, column) =
                (0..self.0 % 4).fold((place / side, column), |(row, column), _| (column, side - 1 - row));
            at(row * side + column)
        })
    }
}
