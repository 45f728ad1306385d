//! Solving and counting.

use crate::model::{Board, Candidate, Cell, CellSet, Digit, Grid, House};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one, which this is.
    Unique(Grid),
    /// More than one. [`Grid::first_solution`] gives the smallest.
    Several,
    /// None.
    NoSolution,
}

/// The instructions that the engine runs on. Prints as its name, such as `avx2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// Runs anywhere.
    Portable,
}

impl Backend {
    /// The back end in use: the one that `NINEFOLD_BACKEND` names, or else the fastest.
    pub fn current() -> Result<Self, BackendError> {
        Ok(Self::Portable)
    }
}

impl std::fmt::Display for Backend {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("portable")
    }
}

/// A back end was asked for that this processor lacks.
#[derive(Clone, Debug, thiserror::Error)]
#[error("no back end {0}")]
pub struct BackendError(String);

/// Solves many puzzles at once, and keeps its scratch memory between calls.
#[derive(Debug, Default)]
pub struct Solver(());

impl Solver {
    /// A solver on the current back end.
    pub fn new() -> Self {
        Self(())
    }

    /// Decides each puzzle. Panics if the slices differ in length.
    pub fn solve_batch(&mut self, puzzles: &[Grid], verdicts: &mut [Verdict]) {
        assert_eq!(puzzles.len(), verdicts.len());
        for (puzzle, verdict) in puzzles.iter().zip(verdicts) {
            *verdict = puzzle.solve();
        }
    }

    /// Counts each puzzle's solutions up to `limit`. Panics if the slices differ in length.
    pub fn count_batch(&mut self, puzzles: &[Grid], limit: u64, counts: &mut [u64]) {
        assert_eq!(puzzles.len(), counts.len());
        for (puzzle, count) in puzzles.iter().zip(counts) {
            *count = puzzle.count_solutions(limit);
        }
    }

    /// For each puzzle, whether it has a solution without the candidate, whose cell is blank.
    pub(crate) fn solvable_without(&mut self, puzzles: &[(Grid, Candidate)], solvable: &mut [bool]) {
        for (&(grid, candidate), answer) in puzzles.iter().zip(solvable) {
            let mut board = Board::from(grid);
            board.strike(candidate);
            *answer = board.count_solutions(1) == 1;
        }
    }
}

impl Grid {
    /// Solves the puzzle, and proves whether the solution is the only one.
    pub fn solve(&self) -> Verdict {
        let (mut count, mut last) = (0, Grid::EMPTY);
        Node::new(&(*self).into()).search(&mut |grid| {
            (count, last) = (count + 1, grid);
            count < 2
        });
        [Verdict::NoSolution, Verdict::Unique(last), Verdict::Several][count]
    }

    /// The smallest solution in reading order.
    pub fn first_solution(&self) -> Option<Grid> {
        self.solutions().next()
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Board::from(*self).count_solutions(limit)
    }

    /// Every solution, smallest in reading order first.
    pub fn solutions(&self) -> impl Iterator<Item = Grid> + use<> {
        Node::new(&(*self).into()).in_order()
    }
}

impl Board {
    /// The board filled with the smallest solution of its givens and struck candidates. Entries play no part.
    pub fn first_solution(&self) -> Option<Board> {
        self.solutions().next()
    }

    /// The number of solutions, or `limit` if there are that many or more. Entries play no part.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Node::new(self).count(limit)
    }

    /// Every solution, smallest in reading order first. Entries play no part.
    pub fn solutions(&self) -> impl Iterator<Item = Board> + use<> {
        let board = self.clone();
        Node::new(self).in_order().map(move |solution| board.filled_with(&solution))
    }
}

#[derive(Clone, Copy)]
struct Node {
    places: [CellSet; 9],
    grid: Grid,
    open: CellSet,
}

impl Node {
    fn new(board: &Board) -> Self {
        let places = std::array::from_fn(|d| {
            Cell::all().filter(|&cell| !board.struck(cell).contains(Digit::from_index(d))).collect()
        });
        let mut node = Self { places, grid: Grid::EMPTY, open: CellSet::ALL };
        for cell in Cell::all() {
            if let Some(digit) = board.given(cell) {
                node = node.with(cell, digit);
            }
        }
        node
    }

    fn with(mut self, cell: Cell, digit: Digit) -> Self {
        for other in Digit::all() {
            self.places[other.index()] -= if other == digit { cell.peers() } else { cell.into() };
        }
        self.grid.set(cell, Some(digit));
        self.open.remove(cell);
        self
    }

    fn digits(&self, cell: Cell) -> impl Iterator<Item = (Cell, Digit)> {
        Digit::all().filter(move |d| self.places[d.index()].contains(cell)).map(move |digit| (cell, digit))
    }

    fn search(&self, found: &mut dyn FnMut(Grid) -> bool) -> bool {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in self.places {
            twice |= once & places;
            once |= places;
        }
        if once != CellSet::ALL {
            return true;
        }
        let single = (self.open - twice).first();
        let Some(cell) = single.or_else(|| self.open.iter().min_by_key(|&c| self.digits(c).count())) else {
            return found(self.grid);
        };
        if single.is_none() {
            let needs =
                House::all().flat_map(|h| Digit::all().map(move |d| (self.places[d.index()] & h.cells(), d)));
            let open = needs.filter(|&(places, _)| (places - self.open).is_empty());
            if let Some((places, digit)) = open.min_by_key(|(places, _)| places.len())
                && places.len() <= self.digits(cell).count()
            {
                return places.iter().all(|cell| self.with(cell, digit).search(found));
            }
        }
        self.digits(cell).all(|(cell, digit)| self.with(cell, digit).search(found))
    }

    fn count(&self, limit: u64) -> u64 {
        let mut count = 0;
        self.search(&mut |_| {
            count += 1;
            count < limit
        });
        count.min(limit)
    }

    fn in_order(self) -> impl Iterator<Item = Grid> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            while let Some(node) = stack.pop() {
                if node.count(1) == 1 {
                    let Some(cell) = node.open.first() else { return Some(node.grid) };
                    let next: Vec<_> =
                        node.digits(cell).map(|(cell, digit)| node.with(cell, digit)).collect();
                    stack.extend(next.into_iter().rev());
                }
            }
            None
        })
    }
}
