//! Pairs, triples and quads. If `n` cells of a house have only `n` digits between them, they use those digits
//! up (naked). If `n` digits have only `n` cells between them, they use those cells up (hidden).

use std::ops::ControlFlow;

use derive_where::derive_where;

use super::lock::{DigitsInCells, Lock};
use super::{Flow, Sink};
use crate::model::{Cells, DigitSet, Geometry, House, count};
use crate::step::{Needs, Pattern, Position, Role, Technique, tight_choices, words};

/// By size, from 2.
pub(super) const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];

#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NakedSubset<G: Geometry> {
    pub(crate) house: House,
    pub(crate) cells: G::Cells,
    pub(crate) digits: DigitSet,
    /// The cells that lose the digits.
    pub(super) reach: G::Cells,
}

#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HiddenSubset<G: Geometry> {
    pub(crate) house: House,
    pub(crate) cells: G::Cells,
    pub(crate) digits: DigitSet,
}

/// Cells that share both a box and a line clear both at once, as a player would.
pub(crate) fn naked<G: Geometry>(position: &Position<G>, size: usize, sink: &mut Sink<'_>) -> Flow {
    scan_naked(position, position.cells(), size, size + 1, |lock| {
        NakedSubset::<G> { reach: position.common_peers(lock.cells), ..lock }.report(position, sink)
    })
}

pub(crate) fn hidden<G: Geometry>(position: &Position<G>, size: usize, sink: &mut Sink<'_>) -> Flow {
    scan_hidden(position, position.cells(), size, size + 1, |lock| lock.report(position, sink))
}

/// By house and then cells, in the houses with a cell of `near` and at least `least_open` empty cells.
pub(crate) fn scan_naked<G: Geometry, B>(
    position: &Position<G>,
    near: G::Cells,
    size: usize,
    least_open: usize,
    mut visit: impl FnMut(NakedSubset<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in roomy_houses(position, near, least_open) {
        tight_choices(&position.candidates_by_spot(house), size, size, |spots, digits| {
            let (cells, digits) = (position.cells_at(house, spots), DigitSet::from_bits(digits));
            let lock = NakedSubset::<G> { house, cells, digits, reach: position.cells_of(house) - cells };
            if digits.len() == size && lock.bites(position) { visit(lock) } else { ControlFlow::Continue(()) }
        })?;
    }
    ControlFlow::Continue(())
}

/// By house and then digits, in the houses with a cell of `near` and at least `least_open` empty cells.
pub(crate) fn scan_hidden<G: Geometry, B>(
    position: &Position<G>,
    near: G::Cells,
    size: usize,
    least_open: usize,
    mut visit: impl FnMut(HiddenSubset<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in roomy_houses(position, near, least_open) {
        tight_choices(position.spots_by_digit(house), size, size, |digits, spots| {
            let lock = HiddenSubset::<G> {
                house,
                cells: position.cells_at(house, spots),
                digits: DigitSet::from_bits(digits),
            };
            if count(spots) == size && lock.bites(position) { visit(lock) } else { ControlFlow::Continue(()) }
        })?;
    }
    ControlFlow::Continue(())
}

#[inline]
fn roomy_houses<G: Geometry>(
    position: &Position<G>,
    near: G::Cells,
    least_open: usize,
) -> impl Iterator<Item = House> {
    position.scan().iter().copied().filter(move |&house| {
        !(position.cells_of(house) & near).is_empty() & (position.open_spots(house).len() >= least_open)
    })
}

/// `both digits`, `all three digits`.
pub(super) fn all(size: usize, things: &str) -> String {
    if size == 2 { format!("both {things}") } else { format!("all {} {things}", words::number(size)) }
}

impl<G: Geometry> NakedSubset<G> {
    /// The houses that the subset clears.
    fn houses(&self, position: &Position<G>) -> impl Iterator<Item = House> + Clone {
        position
            .common_houses(self.cells)
            .filter(|&house| (position.cells_of(house) - self.cells - self.reach).is_empty())
    }
}

impl<G: Geometry> Lock<G> for NakedSubset<G> {
    fn technique(&self) -> Technique {
        NAKED[self.cells.len() - 2]
    }

    fn ruled_out(&self, _: &Position<G>) -> DigitsInCells<G> {
        (self.reach, self.digits)
    }

    fn absent(&self, position: &Position<G>) -> DigitsInCells<G> {
        (self.cells, position.all_digits() - self.digits)
    }

    fn needs(&self, _: &Position<G>) -> Needs {
        Needs::new().cells(self.cells)
    }

    fn reason(&self, position: &Position<G>) -> String {
        format!(
            "In {}, {} can take only {}, so between them they use up {}",
            words::houses(self.houses(position)),
            words::and(self.cells.iter()),
            words::or(self.digits.iter()),
            all(self.cells.len(), "digits"),
        )
    }

    fn pattern(&self, position: &Position<G>) -> Pattern {
        Pattern::new()
            .with_houses(Role::Base, [self.house])
            .with_houses(Role::Cover, self.houses(position).filter(|&house| house != self.house))
            .with_cells(Role::Base, self.cells)
            .with_candidates(Role::Base, position.among(self.cells, self.digits))
    }
}

impl<G: Geometry> Lock<G> for HiddenSubset<G> {
    fn technique(&self) -> Technique {
        [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][self.cells.len() - 2]
    }

    fn ruled_out(&self, position: &Position<G>) -> DigitsInCells<G> {
        (self.cells, position.all_digits() - self.digits)
    }

    fn absent(&self, position: &Position<G>) -> DigitsInCells<G> {
        (position.cells_of(self.house) - self.cells, self.digits)
    }

    fn needs(&self, _: &Position<G>) -> Needs {
        Needs::new().house(self.house, self.digits)
    }

    fn reason(&self, _: &Position<G>) -> String {
        format!(
            "In {}, the digits {} fit only in {}, so between them they fill {}",
            self.house,
            words::and(self.digits.iter()),
            words::and(self.cells.iter()),
            all(self.cells.len(), "cells"),
        )
    }

    fn pattern(&self, position: &Position<G>) -> Pattern {
        Pattern::new()
            .with_houses(Role::Base, [self.house])
            .with_cells(Role::Base, self.cells)
            .with_candidates(Role::Base, position.among(self.cells, self.digits))
    }
}
