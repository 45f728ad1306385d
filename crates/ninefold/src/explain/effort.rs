//! How much work a path is for a person. Each step is a search: it takes longer the more empty cells there are to
//! look at, the harder its technique is to see, and the fewer moves like it there are to find.

use super::repertoire::Repertoire;
use crate::model::Cells;
use crate::step::{Position, Step, Technique};
use crate::technique::Marking;

/// The search that a single takes when it is the only one in so many empty cells is the unit.
const CELLS_TO_A_UNIT: f64 = 10.0;
/// A link of a chain takes about as long to follow as a single to find.
const LINK: f64 = 1.0;

/// The work of finding `step` in `position`.
pub(super) fn of_step<G: Marking>(repertoire: &Repertoire<G>, position: &Position<G>, step: &Step) -> f64 {
    let search = position.open().len() as f64 / CELLS_TO_A_UNIT;
    let moves = repertoire.moves_like(position, step).max(1) as f64;
    let links = if step.technique().is_single() { 0 } else { step.pattern().links().len() };
    weight(step.technique()) * search / moves + LINK * links as f64
}

/// How many times as long a search takes as that for a hidden single.
fn weight(technique: Technique) -> f64 {
    match technique {
        Technique::LastCell => 0.5,
        Technique::HiddenSingle | Technique::CageLastCell => 1.0,
        Technique::NakedSingle => 2.0,
        _ => {
            3.0 + Technique::all().take(technique.rank()).filter(|easier| easier.is_classic()).count() as f64
                / 3.0
        }
    }
}
