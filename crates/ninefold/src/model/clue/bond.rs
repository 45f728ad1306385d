//! Why a clue makes cells see each other.

use super::super::{CellSet, Cells, Rules};
use super::{Clue, Primitive};

/// What a rule that keeps cells apart calls the tie between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bond {
    /// They are in one of these: `cage`.
    Within(&'static str),
    /// They are this far apart: `a knight's move`.
    Move(&'static str),
}

impl Rules {
    /// The first clue that keeps all of `cells` apart.
    pub(crate) fn bond(&self, cells: CellSet) -> Option<(&Clue, Bond)> {
        let holds_all = |part: &Primitive| matches!(part, Primitive::Apart(apart) if cells.iter().all(|cell| apart.contains(&cell)));
        let &(place, _) = self.primitives().iter().find(|(_, part)| holds_all(part))?;
        Some((&self.clues()[place], self.layout().bonds[place]?))
    }
}
