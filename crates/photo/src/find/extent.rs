//! Which cells of a lattice are the grid. A row belongs to it if the lines down run through it, so no border is needed.

use super::lattice::{FARTHEST, Lattice, Search, Spot};
use crate::rank::{best, count, median};

/// How far from a crossing its line may start, in cells.
const TRUE_LINE: f32 = 0.035;

/// The cells from one crossing up to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub(super) first: Spot,
    pub(super) last: Spot,
}

impl Extent {
    /// Spreads from the seed, a row or a column at a time.
    pub(super) fn of(lattice: &Lattice) -> Self {
        let mut extent = Self { first: [0, 0], last: [1, 1] };
        loop {
            let before = extent.size();
            for way in 0..2 {
                let goes_on = |extent: Self, place: i32| {
                    let lines = extent.lines_through(lattice, way, place, 1);
                    let has_box = lines.windows(4).any(|lines| lines[0] && lines[3]);
                    let has_most = count(&lines) >= lines.len().div_ceil(2).max(2);
                    extent.size()[way] < FARTHEST
                        && (has_most || has_box && lattice.search == Search::Lenient)
                };
                extent.first[way] -= i32::from(goes_on(extent, extent.first[way] - 1));
                extent.last[way] += i32::from(goes_on(extent, extent.last[way]));
            }
            if extent.size() == before {
                return extent;
            }
        }
    }

    /// Columns and rows.
    pub(super) fn size(self) -> [i32; 2] {
        [0, 1].map(|way| self.last[way] - self.first[way])
    }

    /// Which of the lines that run one `way` show for `length` cells from `place`.
    fn lines_through(self, lattice: &Lattice, way: usize, place: i32, length: i32) -> Vec<bool> {
        let shows = |line: i32| {
            (place..place + length).all(|place| lattice.shows(lattice.side(spot(way, place, line), way)))
        };
        (self.first[1 - way]..=self.last[1 - way]).map(shows).collect()
    }

    /// Whether most of the lines inside run just from crossing to crossing. Those that noise makes only come near.
    pub(super) fn is_ruled(self, lattice: &Lattice) -> bool {
        let [columns, rows] = self.size();
        let spots =
            (1..rows).flat_map(|row| (1 + row % 2..columns).step_by(2).map(move |column| [column, row]));
        let sides = spots
            .flat_map(|[x, y]| [0, 1].map(|way| lattice.side([self.first[0] + x, self.first[1] + y], way)));
        let are_true: Vec<_> =
            sides.map(|side| lattice.shows(side) && side.offset.abs() < TRUE_LINE).collect();
        10 * count(&are_true) >= 7 * are_true.len()
    }

    /// Whether a box's worth of lines runs on past two sides, as in a samurai.
    pub(super) fn is_joined(self, lattice: &Lattice) -> bool {
        (0..2).all(|way| {
            let beyond = [self.first[way] - 3, self.last[way]];
            beyond.iter().any(|place| count(&self.lines_through(lattice, way, *place, 3)) >= 4)
        })
    }

    /// The nine by nine cells whose boxes lie on the heaviest lines, if this has only a row or two more or fewer.
    /// An app's keys or a sheet's headings may line up with the grid, and glare may hide a row.
    pub(super) fn nine(self, lattice: &Lattice) -> Option<Self> {
        let size = self.size();
        let is_framed = size.iter().all(|cells| (10..=11).contains(cells));
        if !is_framed && (!size.contains(&9) || size.iter().any(|cells| !(7..=12).contains(cells))) {
            return None;
        }
        let start = |way: usize| {
            let weight = |line: i32| {
                let places = self.first[1 - way]..self.last[1 - way];
                median(places.map(|place| lattice.side(spot(way, line, place), 1 - way).weight))
            };
            let boxes = |start: i32| weight(start + 3).min(weight(start + 6));
            let (a, b) = (self.first[way], self.last[way] - 9);
            let start = best(a.min(b)..=a.max(b), |&start| {
                let boxes = boxes(start);
                boxes + 0.2 * (weight(start).min(boxes) + weight(start + 9).min(boxes))
            });
            // Only its boxes tell a grid with labels around it from a 10x10.
            start.filter(|&start| !is_framed || boxes(start) > 1.3 * weight(start + 4).max(weight(start + 5)))
        };
        let first = [start(0)?, start(1)?];
        Some(Self { first, last: first.map(|place| place + 9) })
    }
}

/// The crossing that is `along` one `way`, and `beside` the other.
fn spot(way: usize, along: i32, beside: i32) -> Spot {
    if way == 0 { [along, beside] } else { [beside, along] }
}
