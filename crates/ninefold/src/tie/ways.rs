//! The search through the ways to fill a tie.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{Digits, Law, Tie};
use crate::model::{Digit, DigitSet, Primitive};

/// How many part-filled states a search may try. After those it forgets which cells see each other, and so may rule
/// out less.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Patience {
    /// For a link of a chain, of which thousands are tried.
    Short = 400,
    /// For a step. A sandwich in an empty row of nine takes a few thousand.
    Long = 30_000,
}

/// On longer lines no patience is enough.
const LONGEST_EXACT: usize = 25;

impl Tie {
    /// Those of `digits` that some way to fill the tie uses, or `None` if there is no way.
    pub(crate) fn narrow(&self, digits: &[DigitSet], patience: Patience) -> Option<Digits> {
        // The law alone is quick to ask, and spares the exact search its hunt for what is not there.
        match digits.len() {
            ..=4 => self.search(digits, None, Some(patience)),
            _ => self.search(&self.search(digits, None, None)?, None, Some(patience)),
        }
    }

    pub(crate) fn is_possible(&self, digits: &[DigitSet], patience: Patience) -> bool {
        self.search(digits, Some(digits), Some(patience)).is_some()
    }

    /// No way is sought for the digits that are `known`.
    fn search(
        &self,
        digits: &[DigitSet],
        known: Option<&[DigitSet]>,
        patience: Option<Patience>,
    ) -> Option<Digits> {
        if digits.iter().any(|digits| digits.is_empty()) {
            return None;
        }
        let mut reach: SmallVec<[(i32, i32); 10]> = smallvec![(0, 0); digits.len() + 1];
        if let Law::Sum { weights, .. } = &self.law {
            for (at, (digits, weight)) in digits.iter().zip(weights).enumerate().rev() {
                let ends = [digits.bits().trailing_zeros() + 1, digits.bits().ilog2() + 1];
                let [one, other] = ends.map(|end| end as i32 * weight);
                reach[at] = (reach[at + 1].0 + one.min(other), reach[at + 1].1 + one.max(other));
            }
        }
        let used = known.map_or_else(|| smallvec![DigitSet::EMPTY; digits.len()], Digits::from_slice);
        let tries = patience.filter(|_| digits.len() <= LONGEST_EXACT).map(|patience| patience as usize);
        let mut search = Search { tie: self, tries, used, reach, seen: FxHashMap::default() };
        let mut is_possible = search.fill(0, digits);
        if search.tries == Some(0) {
            (search.tries, search.seen) = (None, FxHashMap::default());
            is_possible = search.fill(0, digits);
        }
        is_possible.then_some(search.used)
    }
}

struct Search<'a> {
    tie: &'a Tie,
    /// How many states it may still try. With `None` it asks the law alone.
    tries: Option<usize>,
    /// The digits that need no further way to be found for them.
    used: Digits,
    /// For a sum, the least and the most that the cells from each one on can add.
    reach: SmallVec<[(i32, i32); 10]>,
    seen: FxHashMap<(usize, u32, Digits), bool>,
}

impl Search<'_> {
    /// Whether the last cells can be filled from `rest`, with the law in `state`.
    fn fill(&mut self, state: u32, rest: &[DigitSet]) -> bool {
        let at = self.used.len() - rest.len();
        match &mut self.tries {
            _ if rest.is_empty() => return true,
            Some(0) => return false,
            Some(tries) => *tries -= 1,
            None => {}
        }
        // Near either end, a state is too seldom met again or too quickly settled to be worth keeping.
        if rest.len() < 2 || at < 2 {
            return self.try_each(at, state, rest);
        }
        let key = (at, state, Digits::from_slice(if self.tries.is_some() { rest } else { &[] }));
        if let Some(&is_possible) = self.seen.get(&key) {
            return is_possible;
        }
        let is_possible = self.try_each(at, state, rest);
        self.seen.insert(key, is_possible);
        is_possible
    }

    fn try_each(&mut self, at: usize, state: u32, rest: &[DigitSet]) -> bool {
        let (mut is_possible, mut restricted) = (false, Digits::new());
        if self.tries.is_some() {
            restricted = Digits::from_slice(&rest[1..]);
        }
        for digit in rest[0].iter() {
            let Some(next) = self.read(at, state, digit) else { continue };
            let later = match self.tries {
                None => &rest[1..],
                Some(_) if self.restrict(at, digit, &rest[1..], &mut restricted) => &restricted,
                Some(_) => continue,
            };
            let is_old = |(digits, used): (&DigitSet, &DigitSet)| (*digits - *used).is_empty();
            if is_possible
                && self.used[at].contains(digit)
                && later.iter().zip(&self.used[at + 1..]).all(is_old)
            {
                continue;
            }
            if self.fill(next, later) {
                is_possible = true;
                self.used[at].insert(digit);
            }
        }
        is_possible
    }

    /// The state of the law after `digit`.
    #[inline]
    fn read(&self, at: usize, state: u32, digit: Digit) -> Option<u32> {
        match &self.tie.law {
            Law::Free => Some(0),
            Law::Sum { weights, total } => {
                let sum = state.cast_signed() + weights[at] * i32::from(digit.get());
                let (least, most) = self.reach[at + 1];
                (least..=most).contains(&(total - sum)).then_some(sum.cast_unsigned())
            }
            Law::Sets(sets) => {
                let held = state | 1 << digit.index();
                sets.iter().any(|set| held & !set.bits() == 0).then_some(held)
            }
            Law::Sequence(part) => match &self.tie.rules.primitives()[*part].1 {
                Primitive::Sequence(sequence) => (sequence.step)(at, state, digit.get().into()),
                _ => unreachable!("the law is that of a sequence"),
            },
        }
    }

    /// Sets `later` to what the digit at `at` leaves of `rest`, and says whether each cell has something left.
    #[inline]
    fn restrict(&self, at: usize, digit: Digit, rest: &[DigitSet], later: &mut [DigitSet]) -> bool {
        let mut seen = (self.tie.sees[at] >> at) as u32;
        for (digits, before) in later.iter_mut().zip(rest) {
            seen >>= 1;
            *digits = DigitSet::from_bits(before.bits() & !((seen & 1) << digit.index()));
        }
        for bond in self.tie.bonds.iter().filter(|bond| bond.earlier == at) {
            let digits = &mut later[bond.later - at - 1];
            *digits = *digits & bond.partners[digit.index()];
        }
        later.iter().all(|digits| !digits.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Origin;
    use super::*;
    use crate::model::{Cell, Geometry, Rules};

    proptest! {
        #[test]
        fn narrowing_a_sum_matches_a_walk_over_every_filling(
            terms in prop::collection::btree_map(0..20usize, (1..512u32, prop::sample::select(vec![1, 1, 1, -1, 2])), 1..=6),
            total in -5..35,
        ) {
            let rules = Rules::classic();
            let cells: Vec<_> = terms.keys().map(|&index| Cell::from_index(index)).collect();
            let (digits, weights): (Vec<_>, Vec<i32>) =
                terms.values().map(|&(bits, weight)| (DigitSet::from_bits(bits), weight)).unzip();
            let mut fillings = vec![Vec::<Digit>::new()];
            for (at, own) in digits.iter().enumerate() {
                let longer = fillings.iter().flat_map(|start| own.iter().map(|digit| [&start[..], &[digit]].concat()));
                fillings = longer
                    .filter(|all| (0..at).all(|other| all[other] != all[at] || !rules.sees(cells[at], cells[other])))
                    .collect();
            }
            fillings.retain(|all| all.iter().zip(&weights).map(|(digit, weight)| i32::from(digit.get()) * weight).sum::<i32>() == total);
            let expected: Digits = (0..cells.len()).map(|at| fillings.iter().map(|all| all[at]).collect()).collect();

            let tie = Tie::new(&rules, cells, Law::Sum { weights, total }, Origin::Stated(Vec::new()));
            prop_assert_eq!(tie.is_possible(&digits, Patience::Long), !fillings.is_empty());
            prop_assert_eq!(tie.narrow(&digits, Patience::Long), (!fillings.is_empty()).then_some(expected));
        }
    }
}
