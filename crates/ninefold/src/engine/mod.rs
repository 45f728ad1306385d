//! Solving and counting: deduce while that gets anywhere, then guess and backtrack.
//!
//! [`lanes`] searches 256 puzzles at once and [`lone`] searches one. Both are written once, over the
//! [`vector`] that each [`backend`] supplies, and they hand each other work as [`node`]s.

// Index loops, unlike iterator adapters, are sure to be compiled for the back end's instructions.
#![allow(clippy::needless_range_loop)]

mod backend;
mod convert;
mod lanes;
mod lone;
mod node;
mod ordered;
mod solver;
#[cfg(test)]
mod tests;
mod vector;

pub use backend::{Backend, BackendError};
pub use solver::Solver;

use std::iter;

use crate::model::{Board, Grid};
use backend::Processor;
use lone::Search;
use node::{Node, Spot};
use ordered::Ordered;

/// Asked often by a long search. Once it has returned true it goes on doing so, and the search returns early.
type Stop<'a> = &'a dyn Fn() -> bool;

const NEVER: Stop<'static> = &|| false;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one, which this is.
    Unique(Grid),
    /// More than one. [`Grid::first_solution`] gives the smallest.
    Several,
    /// None, which is also the verdict on clashing givens.
    NoSolution,
}

impl Grid {
    /// Solves the puzzle, and proves whether the solution is the only one.
    ///
    /// For many puzzles, a [`Solver`] is faster.
    pub fn solve(&self) -> Verdict {
        decide(Processor::current(), self, NEVER)
    }

    /// The smallest solution in reading order: the one that plain backtracking finds.
    pub fn first_solution(&self) -> Option<Grid> {
        self.solutions().next()
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Solver::new().count_under(Node::root(Processor::current(), self), limit)
    }

    /// Every solution, smallest in reading order first. Each is found when it is asked for.
    ///
    /// ```
    /// let solutions: Vec<_> = ninefold::Grid::EMPTY.solutions().take(2).collect();
    /// assert!(solutions[0].to_string().starts_with("123456789456789123"));
    /// assert!(solutions[0] < solutions[1]);
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Grid> + use<> {
        let mut ordered = Ordered::new(Processor::current(), Node::root(Processor::current(), self));
        iter::from_fn(move || ordered.next(NEVER))
    }
}

/// The puzzle that these solve is the givens and the struck candidates. Entries play no part.
impl Board {
    /// The board with its smallest solution in reading order entered.
    pub fn first_solution(&self) -> Option<Board> {
        self.solutions().next()
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Solver::new().count_under(root(Processor::current(), self), limit)
    }

    /// The board with each solution entered, smallest in reading order first.
    pub fn solutions(&self) -> impl Iterator<Item = Board> + use<> {
        self.solutions_until(|| false)
    }

    /// As [`solutions`](Self::solutions), but they end once `stop` returns true.
    pub(crate) fn solutions_until<S: Fn() -> bool>(&self, stop: S) -> impl Iterator<Item = Board> + use<S> {
        let (processor, board) = (Processor::current(), self.clone());
        let mut ordered = Ordered::new(processor, root(processor, self));
        iter::from_fn(move || Some(board.filled_with(&ordered.next(&stop).filter(|_| !stop())?)))
    }
}

fn decide(processor: Processor, puzzle: &Grid, stop: Stop<'_>) -> Verdict {
    let mut search = Search::new(processor);
    match search.count(Node::root(processor, puzzle), &mut Vec::new(), 2, stop) {
        0 => Verdict::NoSolution,
        1 => Verdict::Unique(search.solution.to_grid(processor)),
        _ => Verdict::Several,
    }
}

fn root(processor: Processor, board: &Board) -> Node {
    let mut root = Node::root(processor, board.givens());
    for cell in board.cells() {
        for digit in board.struck(cell).iter() {
            root.strike(Spot::of(cell), digit);
        }
    }
    root
}
