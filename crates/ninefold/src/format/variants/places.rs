//! Rows and columns that may yet prove to be off the board, and the ways between them.

use crate::model::{Clue, ClueKind, Look};

/// A row and a column, from 1.
pub(super) type Place = (u8, u8);
pub(super) type Places = Vec<Place>;
/// Rows down and columns across.
pub(super) type Step = (i8, i8);

/// The row and the column of `r1c12`.
pub(super) fn named(name: &str) -> Option<Place> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// The cell that has `index` others before it, in rows of `size`.
pub(super) fn at(index: usize, size: usize) -> Place {
    (u8::try_from(index / size + 1).unwrap_or(u8::MAX), (index % size) as u8 + 1)
}

pub(super) fn of(clue: &Clue) -> Places {
    clue.cells().map(|cell| (cell.row(), cell.column())).collect()
}

pub(super) fn moved((row, column): Place, (down, across): Step) -> Place {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(across))
}

pub(super) fn towards(from: Place, to: Place) -> Step {
    (to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8)
}

pub(super) fn is_inside((row, column): Place, size: usize) -> bool {
    [row, column].iter().all(|&at| (1..=size).contains(&at.into()))
}

/// The cells from `start` to the edge of a board of `size`.
pub(super) fn run(start: Place, step: Step, size: usize) -> Places {
    let next = |&place: &Place| (step != (0, 0)).then(|| moved(place, step));
    std::iter::successors(Some(start), next).take_while(|&place| is_inside(place, size)).collect()
}

/// The row or column that a clue at `outside` looks along.
pub(super) fn lane(outside: Place, size: usize) -> Places {
    let inwards = |at: u8| i8::from(at == 0) - i8::from(usize::from(at) > size);
    let step = (inwards(outside.0), inwards(outside.1));
    run(moved(outside, step), step, size)
}

/// Where the clue of a row, a column or a diagonal stands, and the way inwards.
pub(super) fn outside(cells: &[Place]) -> (Place, Step) {
    // A diagonal of one cell cuts off a corner.
    let corner = if cells[0].0 == 1 { 1 } else { -1 };
    let corner = (corner, if cells[0].1 == 1 { -1 } else { 1 });
    let step = cells.get(1).map_or(corner, |&second| towards(cells[0], second));
    (moved(cells[0], (-step.0, -step.1)), step)
}

pub(super) fn is_outside(kind: ClueKind) -> bool {
    matches!(kind.look(), Look::Outside | Look::OutsideCircle | Look::OutsideSquare | Look::OutsideDiamond)
}

/// The cells of a square in groups, in reading order. `links` are the pairs that hang together, by their indices.
pub(super) fn joined(size: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Vec<Places> {
    let mut labels = Vec::from_iter(0..size * size);
    for (one, other) in links {
        let (kept, lost) = (labels[one].min(labels[other]), labels[one].max(labels[other]));
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    let mut groups = vec![Places::new(); labels.len()];
    labels.iter().enumerate().for_each(|(index, &label)| groups[label].push(at(index, size)));
    groups.retain(|group| !group.is_empty());
    groups
}

/// The indices of all side neighbours in a square, the earlier one first.
pub(super) fn sides(size: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    let across = (0..size * size).filter(move |index| index % size > 0).map(|index| (index - 1, index));
    across.chain((size..size * size).map(move |index| (index - size, index)))
}

pub(super) fn index((row, column): Place, size: usize) -> usize {
    usize::from(row - 1) * size + usize::from(column - 1)
}
