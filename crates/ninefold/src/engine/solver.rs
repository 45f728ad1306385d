//! Batches.

use std::fmt;

use super::backend::Processor;
use super::convert::{Root, Solution};
use super::lanes::{Batch, Lanes, PLENTY, WORTH_A_ROUND};
use super::lone::Search;
use super::node::{Node, Spot};
use super::{Verdict, decide};
use crate::model::{Candidate, Grid};

/// Solves many puzzles at once, several times faster than one by one.
///
/// Batches of a few thousand reach full speed. A solver keeps its scratch memory between calls and uses
/// the calling thread alone: give each thread its own.
///
/// ```
/// use ninefold::{Grid, Solver, Verdict};
///
/// let puzzles = [Grid::EMPTY, "11".repeat(41)[..81].parse()?];
/// let mut verdicts = [Verdict::Several; 2];
/// Solver::new().solve_batch(&puzzles, &mut verdicts);
/// assert_eq!(verdicts, [Verdict::Several, Verdict::NoSolution]);
/// # Ok::<(), ninefold::ParseError>(())
/// ```
pub struct Solver {
    processor: Processor,
    /// Made when first needed, so that a solver for a handful of puzzles costs nothing.
    lanes: Option<Box<Lanes>>,
}

impl Solver {
    /// A solver on the current [`Backend`](crate::Backend).
    pub fn new() -> Self {
        Self::on(Processor::current())
    }

    pub(super) fn on(processor: Processor) -> Self {
        Self { processor, lanes: None }
    }

    /// Gives each puzzle the verdict of [`Grid::solve`].
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn solve_batch(&mut self, puzzles: &[Grid], verdicts: &mut [Verdict]) {
        assert_eq!(puzzles.len(), verdicts.len(), "each puzzle needs one verdict");
        struct Deciding<'a>(Processor, &'a [Grid], &'a mut [Verdict]);
        impl Batch for Deciding<'_> {
            fn root(&self, puzzle: usize, root: &mut Node) {
                self.0.run(Root(&self.1[puzzle], root));
            }

            fn solved(&mut self, puzzle: usize, solution: &Node) {
                self.2[puzzle] = Verdict::Unique(Grid::EMPTY);
                if let Verdict::Unique(grid) = &mut self.2[puzzle] {
                    self.0.run(Solution(solution, grid));
                }
            }
        }
        let processor = self.processor;
        if puzzles.len() < WORTH_A_ROUND {
            return puzzles
                .iter()
                .zip(verdicts)
                .for_each(|(puzzle, verdict)| *verdict = decide(processor, puzzle));
        }
        let counts = self.lanes().count(&mut Deciding(processor, puzzles, verdicts), puzzles.len(), 2);
        for (verdict, count) in verdicts.iter_mut().zip(counts) {
            match count {
                0 => *verdict = Verdict::NoSolution,
                1 => {}
                _ => *verdict = Verdict::Several,
            }
        }
    }

    /// Gives each puzzle the count of [`Grid::count_solutions`].
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn count_batch(&mut self, puzzles: &[Grid], limit: u64, counts: &mut [u64]) {
        assert_eq!(puzzles.len(), counts.len(), "each puzzle needs one count");
        let processor = self.processor;
        self.count_each(
            |puzzle, root| processor.run(Root(&puzzles[puzzle], root)),
            limit,
            counts,
            |count| count,
        );
    }

    /// For each puzzle, whether it has a solution without the candidate.
    pub(crate) fn solvable_without(&mut self, puzzles: &[(Grid, Candidate)], solvable: &mut [bool]) {
        assert_eq!(puzzles.len(), solvable.len(), "each puzzle needs one answer");
        let processor = self.processor;
        let root = |puzzle: usize, root: &mut Node| {
            let (grid, candidate) = &puzzles[puzzle];
            processor.run(Root(grid, root));
            root.strike(Spot::of(candidate.cell()), candidate.digit());
        };
        self.count_each(root, 1, solvable, |count| count == 1);
    }

    pub(super) fn count_each<T>(
        &mut self,
        root: impl Fn(usize, &mut Node),
        limit: u64,
        answers: &mut [T],
        answer: impl Fn(u64) -> T,
    ) {
        struct Counting<F>(F);
        impl<F: Fn(usize, &mut Node)> Batch for Counting<F> {
            fn root(&self, puzzle: usize, root: &mut Node) {
                self.0(puzzle, root);
            }
        }
        if limit == 0 {
            answers.fill_with(|| answer(0));
        } else if answers.len() >= WORTH_A_ROUND {
            let counts = self.lanes().count(&mut Counting(root), answers.len(), limit);
            answers.iter_mut().zip(counts).for_each(|(slot, count)| *slot = answer(count));
        } else {
            for (puzzle, slot) in answers.iter_mut().enumerate() {
                let mut node = Node::DEAD;
                root(puzzle, &mut node);
                let mut count = Search::new(self.processor).count(node, &mut Vec::new(), limit.min(PLENTY));
                if count == PLENTY && limit > PLENTY {
                    count =
                        self.lanes().count(&mut Counting(|_, root: &mut Node| *root = node), 1, limit).sum();
                }
                *slot = answer(count);
            }
        }
    }

    fn lanes(&mut self) -> &mut Lanes {
        self.lanes.get_or_insert_with(|| Lanes::new(self.processor))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("backend", &self.processor.backend()).finish_non_exhaustive()
    }
}
