//! A tie as it stands in one position.

use std::sync::Arc;

use super::{Digits, Law, Patience, Tie, Which, stated};
use crate::model::{Board, Candidate, Cell, CellSet, Clue, Digit, DigitSet};

/// The search for a tie's combinations gives up after so many sets of digits. Nine digits have 512.
const MOST_TRIED: usize = 3000;

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) tie: Arc<Tie>,
    /// The candidates of an empty cell, or the digit of a filled one.
    pub(crate) digits: Digits,
    pub(super) open: Which,
}

impl Snapshot {
    #[inline]
    pub(crate) fn new(
        tie: &Arc<Tie>,
        digit: impl Fn(Cell) -> Option<Digit>,
        candidates: impl Fn(Cell) -> DigitSet,
    ) -> Self {
        let (mut digits, mut open) = (Digits::new(), 0);
        for (at, &cell) in tie.cells.iter().enumerate() {
            open |= Which::from(digit(cell).is_none()) << at;
            digits.push(digit(cell).map_or_else(|| candidates(cell), DigitSet::from));
        }
        Self { tie: tie.clone(), digits, open }
    }

    pub(crate) fn is_open(&self, at: usize) -> bool {
        self.open >> at & 1 == 1
    }

    /// The places of the empty cells.
    pub(crate) fn open(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.digits.len()).filter(|&at| self.is_open(at))
    }

    pub(crate) fn open_count(&self) -> usize {
        self.open.count_ones() as usize
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.open().map(|at| self.tie.cells[at])
    }

    pub(crate) fn open_set(&self) -> CellSet {
        self.open_cells().collect()
    }

    /// The places of the filled cells, and their digits.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, Digit)> + Clone {
        (0..self.digits.len())
            .filter(|&at| !self.is_open(at))
            .filter_map(|at| Some((at, self.digits[at].first()?)))
    }

    /// The digits that any empty cell can take.
    pub(crate) fn candidates(&self) -> DigitSet {
        self.open().fold(DigitSet::EMPTY, |all, at| all | self.digits[at])
    }

    /// Whether the empty cells all see each other.
    pub(crate) fn is_apart(&self) -> bool {
        self.open().all(|at| self.open & !self.tie.sees[at] == 1 << at)
    }

    /// The digits, with those of the empty cells cut down to `allowed`.
    pub(crate) fn within(&self, allowed: DigitSet) -> Digits {
        let mut digits = self.digits.clone();
        self.open().for_each(|at| digits[at] = digits[at] & allowed);
        digits
    }

    /// Those of the empty cells.
    pub(crate) fn each_candidate(&self) -> Vec<Candidate> {
        self.losses(&vec![DigitSet::EMPTY; self.digits.len()])
    }

    /// The candidates that are not among the digits `kept`.
    pub(crate) fn losses(&self, kept: &[DigitSet]) -> Vec<Candidate> {
        let lost = |at: usize| (self.digits[at] - kept[at]).iter().map(move |digit| (at, digit));
        self.open().flat_map(lost).map(|(at, digit)| Candidate::new(self.tie.cells[at], digit)).collect()
    }

    /// What the empty cells add up to, if the law says so.
    pub(crate) fn owed(&self) -> Option<i32> {
        let Law::Sum { weights, total } = &self.tie.law else { return None };
        let paid: i32 = self.filled().map(|(at, digit)| weights[at] * i32::from(digit.get())).sum();
        let sign = weights[self.open().next()?];
        (sign.abs() == 1 && self.open().all(|at| weights[at] == sign)).then(|| (total - paid) * sign)
    }

    /// The sets of digits that the empty cells can hold, in rising order, if those cells see each other and the law is
    /// one that people list sets for.
    pub(crate) fn combinations(&self) -> Option<Vec<DigitSet>> {
        let is_listed = match self.tie.law {
            Law::Sum { .. } => self.owed().is_some(),
            Law::Sets(_) => true,
            Law::Free => self.open_count() <= 3,
            Law::Sequence(_) => false,
        };
        if !is_listed || !self.is_apart() {
            return None;
        }
        let mut sets = match &self.tie.law {
            Law::Sets(sets) if self.digits.len() > 1 => {
                let held: DigitSet = self.filled().map(|(_, digit)| digit).collect();
                sets.iter().map(|&set| set - held).filter(|set| set.len() == self.open_count()).collect()
            }
            _ => subsets(self.candidates(), self.open_count(), self.owed())?,
        };
        sets.retain(|&set| self.tie.is_possible(&self.within(set), Patience::Long));
        Some(sets)
    }

    /// Every way to fill the empty cells, in their order, if there are at most `most`.
    pub(crate) fn fillings(&self, most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = Vec::from_iter(self.tie.narrow(&self.digits, Patience::Long));
        for at in self.open() {
            let choose = |digits: &Digits, digit: Digit| {
                let mut digits = digits.clone();
                digits[at] = digit.into();
                self.tie.narrow(&digits, Patience::Long)
            };
            ways = ways
                .iter()
                .flat_map(|way| way[at].iter().filter_map(move |digit| choose(way, digit)))
                .collect();
            if ways.len() > most {
                return None;
            }
        }
        Some(ways.iter().map(|way| self.open().filter_map(|at| way[at].first()).collect()).collect())
    }
}

/// The sets of `count` of `digits`, with this sum if one is given, unless there are too many to try.
pub(crate) fn subsets(digits: DigitSet, count: usize, sum: Option<i32>) -> Option<Vec<DigitSet>> {
    let (mut sets, mut waiting) = (Vec::new(), vec![(DigitSet::EMPTY, digits, sum)]);
    for _ in 0..MOST_TRIED {
        let Some((chosen, rest, owed)) = waiting.pop() else { return Some(sets) };
        let (missing, values) = (count - chosen.len(), rest.iter().map(|digit| i32::from(digit.get())));
        let Some(spare) = rest.len().checked_sub(missing) else { continue };
        let reach = values.clone().take(missing).sum()..=values.skip(spare).sum();
        match rest.first() {
            _ if owed.is_some_and(|owed| !reach.contains(&owed)) => {}
            Some(digit) if missing > 0 => {
                let rest = rest - digit.into();
                waiting.push((chosen, rest, owed));
                waiting.push((chosen | digit.into(), rest, owed.map(|owed| owed - i32::from(digit.get()))));
            }
            _ => sets.push(chosen),
        }
    }
    None
}

impl Board {
    /// The sets of digits that one of the board's cages or renbans can still hold, given the digits on the board and the
    /// struck candidates. Each set has the digits that are already there.
    ///
    /// `None` for a clue that has no such sets, or too many to list.
    ///
    /// ```
    /// use ninefold::{Board, Clue, ClueKind, Rules};
    ///
    /// let cage = Clue::new(ClueKind::Cage, [(1, 1), (1, 2), (1, 3)], [8]);
    /// let board = Board::with_rules(Rules::builder(9).clue(cage.clone()).build()?);
    /// let sets: Vec<_> = board.combinations(&cage).unwrap().iter().map(|set| set.to_string()).collect();
    /// assert_eq!(sets, ["125", "134"]);
    /// # Ok::<(), ninefold::RulesError>(())
    /// ```
    pub fn combinations(&self, clue: &Clue) -> Option<Vec<DigitSet>> {
        let place = self.rules().clues().iter().position(|known| known == clue)?;
        let tie = Arc::new(stated::of_cage(self.rules(), place)?);
        // A filled cell counts as one with a single candidate, so that a full cage still has its set.
        Snapshot::new(&tie, |_| None, |cell| self.possible(cell)).combinations()
    }
}
