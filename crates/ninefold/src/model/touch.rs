//! Which cells touch. The functions take rows and columns, which may yet prove to be off the board.

use super::Cell;

type Place = (u8, u8);

/// Whether the two share a side.
pub(crate) fn by_side(one: Place, other: Place) -> bool {
    matches!((one.0.abs_diff(other.0), one.1.abs_diff(other.1)), (0, 1) | (1, 0))
}

/// Whether the two share at least a corner, as a cell does with itself.
pub(crate) fn by_corner(one: Place, other: Place) -> bool {
    one.0.abs_diff(other.0) < 2 && one.1.abs_diff(other.1) < 2
}

/// Whether each of the `places` can be reached from the others, from side to side.
pub(crate) fn hang_together(places: &[Place]) -> bool {
    let mut reached = Vec::from_iter(places.first().copied());
    while let Some(&next) = places
        .iter()
        .find(|place| !reached.contains(place) && reached.iter().any(|&other| by_side(**place, other)))
    {
        reached.push(next);
    }
    reached.len() == places.len()
}

impl Cell {
    /// Whether the two share a side.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        by_side((self.row(), self.column()), (other.row(), other.column()))
    }

    /// Whether the two are different cells, and share a side or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self != other && by_corner((self.row(), self.column()), (other.row(), other.column()))
    }
}
