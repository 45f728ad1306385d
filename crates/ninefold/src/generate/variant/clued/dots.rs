//! Kropki dots.

use super::{Canvas, SIDES, clue, value};
use crate::model::{Board, Cell, Clue, ClueKind};
use crate::random::Random;

/// For each colour of dot, the rule that all are shown.
const BANS: [(ClueKind, ClueKind); 2] =
    [(ClueKind::Difference, ClueKind::Nonconsecutive), (ClueKind::Ratio, ClueKind::NegativeRatio)];

/// Whether `clue` says that all dots of a colour are shown. A grid need not keep that rule before it has its dots.
pub(in super::super) fn is_ban(clue: &Clue) -> bool {
    BANS.iter().any(|&(_, ban)| *clue == Clue::new(ban, [], []))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Dot {
    kind: ClueKind,
    pub(super) cells: [Cell; 2],
    /// Whether a ban holds it in place.
    pub(super) is_needed: bool,
}

impl Dot {
    /// Every dot that the grid has room for, in reading order. Between 1 and 2, either colour will do.
    pub(super) fn all(canvas: &Canvas, bans: &[Clue], random: &mut Random) -> Vec<Self> {
        let pairs = canvas.cells.iter().flat_map(|&cell| {
            SIDES[..2].iter().filter_map(move |&side| Some([cell, canvas.beside(cell, side)?]))
        });
        let dot = |cells| {
            let fits = |&(kind, _): &(_, _)| Self { kind, cells, is_needed: false }.holds(&canvas.grid);
            let fitting = Vec::from_iter(BANS.into_iter().filter(fits));
            let is_needed = bans.iter().any(|ban| fitting.iter().any(|colour| colour.1 == ban.kind()));
            Some(Self { kind: random.pick(&fitting)?.0, cells, is_needed })
        };
        pairs.filter_map(dot).collect()
    }

    /// The rule is stated again here: to lower a clue takes a whole board, and each dot meets many rivals.
    pub(super) fn holds(&self, grid: &Board) -> bool {
        let [one, other] = self.cells.map(|cell| value(grid, cell));
        one.abs_diff(other) == if self.kind == ClueKind::Ratio { one.min(other) } else { 1 }
    }

    pub(super) fn clue(&self) -> Clue {
        clue(self.kind, &self.cells, None)
    }
}
