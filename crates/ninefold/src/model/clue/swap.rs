//! Whether the clues allow the swap that a uniqueness step argues from.

use super::super::{Cell, CellSet, Cells, DigitSet, Geometry, Rules};
use super::Primitive;

/// Some cells, each of which changes from one digit of its pair to the other, so that every house keeps its digits.
#[derive(Clone, Copy)]
pub(crate) struct Swap<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) pairs: &'a [(Cell, DigitSet)],
}

impl Swap<'_> {
    /// Whether the swap is sure to turn a grid that keeps every clue into another. `possible` gives the digits that a
    /// cell outside it may hold. Only reasons that a player can see count, so some harmless swaps are refused.
    pub(crate) fn keeps_clues(self, possible: impl Fn(Cell) -> DigitSet) -> bool {
        let is_swapped = |cell: &Cell| self.pair(*cell).is_some();
        self.rules.primitives().iter().all(|(_, part)| match part {
            Primitive::Allowed(cell, digits) => {
                self.pair(*cell).is_none_or(|pair| (pair - *digits).is_empty())
            }
            Primitive::Apart(cells) => {
                self.keeps_digits(cells.iter().copied()) || self.cannot_meet(cells, &possible)
            }
            Primitive::Sets { cells, .. } => self.keeps_digits(cells.iter().copied()),
            Primitive::Sum { terms, .. } => {
                terms.iter().filter(|term| is_swapped(&term.0)).all(|&(_, weight)| {
                    self.keeps_digits(terms.iter().filter(|term| term.1 == weight).map(|term| term.0))
                })
            }
            Primitive::Pairs { pairs, .. } => !pairs.iter().flatten().any(is_swapped),
            Primitive::Sequence(sequence) => !sequence.cells.iter().any(is_swapped),
        })
    }

    /// The cells whose `possible` digits the answer may rest on.
    pub(crate) fn onlookers(self) -> CellSet {
        self.pairs.iter().fold(CellSet::EMPTY, |all, &(cell, _)| all | self.rules.clue_peers(cell))
    }

    fn pair(self, cell: Cell) -> Option<DigitSet> {
        self.pairs.iter().find(|own| own.0 == cell).map(|own| own.1)
    }

    /// Whether `cells` only pass their digits round: any two that swap share a house, and each of their digits has two
    /// of them.
    fn keeps_digits(self, cells: impl Iterator<Item = Cell>) -> bool {
        let swapped: Vec<_> = cells.filter_map(|cell| Some((cell, self.pair(cell)?))).collect();
        swapped.iter().all(|&(cell, pair)| {
            let housemates = self.rules.cells_in(self.rules.houses_of(cell));
            swapped.iter().all(|other| housemates.contains(other.0))
                && pair
                    .iter()
                    .all(|digit| swapped.iter().filter(|other| other.1.contains(digit)).count() == 2)
        })
    }

    /// Whether no swapped digit can come to be twice in `cells`. A house that two of them share sees to that itself.
    fn cannot_meet(self, cells: &[Cell], possible: impl Fn(Cell) -> DigitSet) -> bool {
        cells.iter().filter_map(|&cell| Some((cell, self.pair(cell)?))).all(|(cell, pair)| {
            let by_clue = self.rules.clue_peers(cell);
            let mut others = cells.iter().filter(|&&other| by_clue.contains(other));
            others.all(|&other| (self.pair(other).unwrap_or_else(|| possible(other)) & pair).is_empty())
        })
    }
}
