//! The patterns that experts use on the hardest puzzles, where the alternative is a forcing net.

mod cover;
pub(super) mod exocet;
pub(super) mod msls;
mod sector;
pub(super) mod sk_loop;
pub(super) mod tridagon;

use super::clue::is_wide_open;
use super::{Finder, Flow, GO_ON, Sink};
use crate::model::{Classic, ClassicCells, Geometry, House};
use crate::step::Position;

/// These patterns are made of 3x3 boxes, so they are sought only where the rules include the classic ones.
pub(super) fn find<G: Geometry>(
    position: &Position<G>,
    pattern: Finder<Classic>,
    sink: &mut Sink<'_>,
) -> Flow {
    if is_wide_open(position) {
        return GO_ON;
    }
    position.to_classic().map_or(GO_ON, |classic| pattern(&classic, sink))
}

/// The rows or the columns as the lines of a pattern, so that it is described one way round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Rows,
    Columns,
}

impl Way {
    const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// From 0.
    fn line(self, index: usize) -> House {
        Classic::house(if self == Self::Rows { index } else { 9 + index })
    }

    /// The house that crosses the lines at their spot `index`.
    fn across(self, index: usize) -> House {
        Classic::house(if self == Self::Rows { 9 + index } else { index })
    }
}

fn cells_of(houses: impl IntoIterator<Item = House>) -> ClassicCells {
    Classic.cells_in(houses)
}
