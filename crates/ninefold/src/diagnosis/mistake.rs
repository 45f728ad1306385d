//! A player's mistakes, located without giving the answer away.

use std::fmt;

use super::trial::{self, Fact};
use crate::model::{Board, Candidate, Cell, Digit};

/// A wrong entry, or an empty cell whose true digit has been struck.
///
/// Neither its getters nor its text, such as `the 3 in r5c6 is wrong`, tell the true digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    cell: Cell,
    entry: Option<Digit>,
}

impl Mistake {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The wrong entry, or `None` if the mistake is a struck candidate.
    pub fn entry(&self) -> Option<Digit> {
        self.entry
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.entry {
            Some(digit) => write!(f, "the {digit} in {} is wrong", self.cell),
            None => write!(f, "the true digit of {} is missing from its candidates", self.cell),
        }
    }
}

impl Board {
    /// Each entry that no solution has, and each empty cell with a struck digit that every solution has.
    ///
    /// Struck candidates count as part of the puzzle as long as they leave a solution, since some
    /// puzzles are unique only by them. Givens without a solution have nothing to be measured against,
    /// and so no mistakes: [`diagnose`](Self::diagnose) them.
    ///
    /// ```
    /// use ninefold::{Board, Cell, Digit, Grid};
    ///
    /// let grid: Grid =
    ///     ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....".parse()?;
    /// let mut board = Board::from(grid);
    /// board.set_entry(Cell::new(5, 6).unwrap(), Digit::new(3));
    /// assert_eq!(board.mistakes()[0].to_string(), "the 3 in r5c6 is wrong");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn mistakes(&self) -> Vec<Mistake> {
        let solved = |puzzle: Board| Some((puzzle.first_solution()?, puzzle));
        let Some((solution, puzzle)) = solved(self.without_entries()).or_else(|| solved(self.givens_only()))
        else {
            return Vec::new();
        };
        let impossible = |fact: Fact| fact.added_to(&puzzle).count_solutions(1) == 0;
        // Whatever agrees with one solution is no mistake, which leaves little to try.
        let is_mistake = |truth: &Candidate| match self.entry(truth.cell()) {
            Some(entry) if entry == truth.digit() => false,
            Some(entry) => {
                puzzle.struck(truth.cell()).contains(entry)
                    || impossible(Fact::Given(Candidate::new(truth.cell(), entry)))
            }
            None => self.struck(truth.cell()).contains(truth.digit()) && impossible(Fact::Strike(*truth)),
        };
        let cells = trial::filled_cells(&solution).filter(is_mistake).map(Candidate::cell);
        cells.map(|cell| Mistake { cell, entry: self.entry(cell) }).collect()
    }
}
