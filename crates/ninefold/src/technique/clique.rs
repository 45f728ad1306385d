//! Naked subsets where clues make cells see each other. If `n` cells all see each other and have only `n` digits
//! between them, they use those digits up, whether or not they share a house. A cell that sees them all loses them.

use super::lock::Lock;
use super::subset::{self, NAKED, NakedSubset, all};
use super::{Flow, GO_ON, Sink};
use crate::model::{Cells, DigitSet, Geometry};
use crate::step::{Argument, Needs, Pattern, Position, Proof, Role, Sightings, Step, words};

/// In the reading order of their cells, or house by house where only houses make cells see each other.
pub(super) fn naked<G: Geometry>(position: &Position<G>, size: usize, sink: &mut Sink<'_>) -> Flow {
    if !position.has_bonds() {
        return subset::naked(position, size, sink);
    }
    let small = position.open().iter().filter(|&cell| (2..=size).contains(&position.candidates(cell).len()));
    extend(position, size, (G::Cells::EMPTY, DigitSet::EMPTY), small.collect(), sink)
}

/// Adds each of `usable`, which see all of `cells`.
fn extend<G: Geometry>(
    position: &Position<G>,
    size: usize,
    (cells, digits): (G::Cells, DigitSet),
    mut usable: G::Cells,
    sink: &mut Sink<'_>,
) -> Flow {
    if cells.len() == size {
        return if digits.len() == size { report(position, cells, digits, sink) } else { GO_ON };
    }
    for cell in usable {
        usable.remove(cell);
        let digits = digits | position.candidates(cell);
        if digits.len() <= size {
            extend(position, size, (cells | cell.into(), digits), usable & position.peers(cell), sink)?;
        }
    }
    GO_ON
}

fn report<G: Geometry>(
    position: &Position<G>,
    cells: G::Cells,
    digits: DigitSet,
    sink: &mut Sink<'_>,
) -> Flow {
    let reach = position.common_peers(cells);
    let victims = reach & position.places_of_any(digits);
    if victims.is_empty() {
        return GO_ON;
    }
    match position.common_houses(cells).next() {
        Some(house) if (victims - position.cells_in(position.common_houses(cells))).is_empty() => {
            NakedSubset::<G> { house, cells, digits, reach }.report(position, sink)
        }
        _ => {
            let clique = Clique { cells, digits, position: position.clone() };
            sink.remove(position, NAKED[cells.len() - 2], position.among(victims, digits), clique)
        }
    }
}

struct Clique<G: Geometry> {
    cells: G::Cells,
    digits: DigitSet,
    position: Position<G>,
}

impl<G: Geometry> Argument for Clique<G> {
    fn text(&self, step: &Step) -> String {
        let Self { cells, digits, .. } = *self;
        format!(
            "{} see each other ({}) and can take only {}, so between them they use up {}. A cell that sees {} \
             loses those: {}.{}",
            words::and(cells),
            words::how_seen(self.position.geometry(), cells, cells),
            words::or(digits.iter()),
            all(cells.len(), "digits"),
            all(cells.len(), "cells"),
            words::conclusion(step),
            words::seeing_by_clues(step, cells),
        )
    }

    fn pattern(&self, step: &Step) -> Pattern {
        let involved = words::cells_of(step.removals()) | self.cells.iter().collect();
        Pattern::new()
            .with_cells(Role::Base, self.cells)
            .with_candidates(Role::Base, self.position.among(self.cells, self.digits))
            .with_clues(Role::Cover, Sightings::new(step.rules(), involved, self.cells).clues())
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        Box::new(Needs::new().cells(self.cells))
    }
}
