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

/// Questions to the engine. Each gets `None` once the solver is stopped, and so does whatever asked it.
pub(super) struct Trials<'a>(pub(super) &'a mut Solver);

impl Trials<'_> {
    /// Counts the solutions of many boards, in one batch where they allow it.
    pub(super) fn count(&mut self, boards: impl Iterator<Item = Board>, limit: u64) -> Option<Vec<u64>> {
        let boards: Vec<Board> = boards.collect();
        let Some(grids) = boards.iter().map(Board::to_grid).collect::<Option<Vec<Grid>>>() else {
            return boards.iter().map(|board| self.0.count(board, limit)).collect();
        };
        let mut counts = vec![0; grids.len()];
        self.0.count_batch(&grids, limit, &mut counts);
        self.0.unless_stopped(counts)
    }

    pub(super) fn is_unsolvable(&mut self, board: &Board) -> Option<bool> {
        Some(self.0.count(board, 1)? == 0)
    }

    pub(super) fn has_several(&mut self, board: &Board) -> Option<bool> {
        Some(self.0.count(board, 2)? > 1)
    }

    /// For a board that is known to have a solution.
    pub(super) fn first_solution(&self, board: &Board) -> Option<Board> {
        self.0.solutions(board).next()
    }
}
