//! Trying variations of a puzzle.

use crate::engine::Solver;
use crate::model::{Board, Candidate, Grid};

/// One thing that a puzzle states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Given(Candidate),
    Strike(Candidate),
}

impl Fact {
    pub(super) fn added_to(self, board: &Board) -> Board {
        let mut board = board.clone();
        match self {
            Self::Given(given) => board.set_given(given.cell(), Some(given.digit())),
            Self::Strike(candidate) => board.strike(candidate),
        }
        board
    }

    pub(super) fn taken_from(self, board: &Board) -> Board {
        let mut board = board.clone();
        match self {
            Self::Given(given) => board.set_given(given.cell(), None),
            Self::Strike(candidate) => board.restore(candidate),
        }
        board
    }

    /// The struck candidates of a board without entries, and then its givens.
    pub(super) fn all_of(board: &Board) -> Vec<Self> {
        let struck =
            board.cells().flat_map(|cell| board.struck(cell).iter().map(move |d| Candidate::new(cell, d)));
        struck.map(Self::Strike).chain(filled_cells(board).map(Self::Given)).collect()
    }
}

/// Each given and entry, in reading order.
pub(super) fn filled_cells(board: &Board) -> impl Iterator<Item = Candidate> {
    board.cells().filter_map(|cell| Some(Candidate::new(cell, board.digit(cell)?)))
}

/// Counts the solutions of many boards, in one batch where they allow it.
#[derive(Default)]
pub(super) struct Trials(Solver);

impl Trials {
    pub(super) fn count(&mut self, boards: impl Iterator<Item = Board>, limit: u64) -> Vec<u64> {
        let boards: Vec<Board> = boards.collect();
        let Some(grids) = boards.iter().map(Board::to_grid).collect::<Option<Vec<Grid>>>() else {
            return boards.iter().map(|board| board.count_solutions(limit)).collect();
        };
        let mut counts = vec![0; grids.len()];
        self.0.count_batch(&grids, limit, &mut counts);
        counts
    }
}
