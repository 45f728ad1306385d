//! One round of the search: a draft on a fresh grid, and a walk from it to a puzzle as hard as is asked.

use std::ops::RangeInclusive;

use super::super::{Workbench, fill};
use super::draft::{Draft, Setter};
use super::is_large;
use crate::generate::Genre;
use crate::generate::judge::Distance;
use crate::model::{Board, CellSet, Cells, Geometry};
use crate::rate::Difficulty;

/// A walk ends after this many steps without coming nearer.
const PATIENCE: usize = 30;
/// How often a puzzle is rated after a step that went too far, and how many tightenings are tried before each time.
const LOWERINGS: usize = 3;
const TIGHTENINGS: usize = 5;
/// How many tightenings are tried on a puzzle that has the technique, and harder ones too.
const RELIEFS: usize = 25;
/// A walk among killers falls back to none that is too easy by more tenths than this.
const LONGEST_SETBACK: u8 = 20;
/// How many solutions are sought, to learn where a draft is loose.
const SOLUTIONS: u64 = 6;
/// What the question about one given may cost on a large board.
const LARGE_EFFORT: u64 = 12;
/// The most changes in one step for each genre, and their number where no puzzle is too hard.
const LONGEST_STRIDE: usize = 2;
const BOLD_STRIDE: usize = 8;

pub(in super::super) struct Round<'a> {
    bench: Workbench<'a>,
    setter: Setter<'a>,
    /// The givens are not thinned below this number.
    fewest_givens: usize,
}

/// A draft with one solution.
struct Proper {
    draft: Draft,
    puzzle: Board,
}

impl<'a> Round<'a> {
    pub(in super::super) fn run(mut bench: Workbench<'a>) -> Option<Board> {
        let (goal, grid) = (bench.goal, bench.full_grid()?);
        let (setter, mut draft) = Setter::start(goal, grid, &bench.solver, &mut bench.random)?;
        let (fewest, most) = goal.givens.clone().map_or((0, 0), RangeInclusive::into_inner);
        let fewest_givens = goal.floor(&mut bench.random);
        draft.givens = goal.pattern.iter().flatten().copied().collect();
        // On a large board, it is quicker to thin many givens than to find out where few are needed.
        let is_thinned = is_large(goal) && goal.pattern.is_none() && !goal.is_killer();
        let cells = goal.rules.cells().len();
        let (wanted, most) =
            if is_thinned { (fewest_givens.max(cells / 2), cells) } else { (fewest_givens, most) };
        for _ in 0..4 * cells {
            if draft.givens.len() < wanted {
                let fuller = setter.with_given(&draft, &[], &mut bench.random);
                draft = fuller.filter(|fuller| fuller.givens.len() <= most).unwrap_or(draft);
            }
        }
        (draft.givens.len() >= fewest).then_some(())?;
        Self { bench, setter, fewest_givens }.walk(draft)
    }

    fn walk(&mut self, first: Draft) -> Option<Board> {
        let first = self.proper(first)?;
        let eased = self.eased(first)?;
        let mut here = self.thinned(eased, CellSet::EMPTY);
        let mut distance = self.bench.judge.distance(&here.puzzle);
        let (mut nearest, mut left) = (distance, PATIENCE);
        let is_killer = self.bench.goal.is_killer();
        // Cages soon give an expert that needs no long chain.
        let is_lowered = self.bench.judge.shuns_long_chains() && !is_killer;
        // A looser puzzle is on the way to a harder one, whatever it rates. But cages are cut anew, and may tell far more.
        let setback = if is_killer { LONGEST_SETBACK } else { u8::MAX };
        while distance != Distance::Met {
            left = left.checked_sub(1).filter(|_| !self.bench.is_stopped())?;
            match self.step(&here, distance) {
                Some((next, Distance::TooHard)) if is_lowered => return self.lowered(next),
                Some((next, Distance::HarderThanTechnique)) => {
                    if let Some(puzzle) = self.relieved(next) {
                        return Some(puzzle);
                    }
                }
                Some((next, reached @ Distance::TooEasy(by))) if by <= setback || reached <= distance => {
                    (here, distance) = (next, reached);
                }
                Some((next, reached))
                    if reached <= distance
                        && (reached == Distance::Met || !self.bench.judge.is_too_hard(&next.puzzle)) =>
                {
                    (here, distance) = (next, reached);
                }
                _ => {}
            }
            if distance < nearest {
                (nearest, left) = (distance, PATIENCE);
            }
        }
        // Easing leaves a killer little but pairs, and an easy one bears many larger cages.
        let goal = self.bench.goal;
        let is_plain =
            goal.rating.as_ref().is_some_and(|range| range.end() < Difficulty::Hard.tenths().start());
        if is_plain && goal.genres == [Genre::Killer] && !is_large(goal) {
            for _ in 0..self.most_changes() / 2 {
                here =
                    self.step(&here, distance).filter(|next| next.1 == distance).map_or(here, |next| next.0);
            }
        }
        Some(here.puzzle)
    }

    /// How many changes make a step.
    fn stride(&mut self, distance: Distance) -> usize {
        let goal = self.bench.goal;
        let is_extreme =
            goal.rating.as_ref().is_some_and(|range| range.start() > Difficulty::Expert.tenths().end());
        match distance {
            Distance::Met => 1,
            _ if is_extreme => BOLD_STRIDE,
            _ => 1 + self.bench.random.below(LONGEST_STRIDE * goal.genres.len()),
        }
    }

    /// A puzzle near `here`, and its distance.
    fn step(&mut self, here: &Proper, distance: Distance) -> Option<(Proper, Distance)> {
        let stride = self.stride(distance);
        let Workbench { goal, random, .. } = &mut self.bench;
        let (setter, mut draft) = (&self.setter, here.draft.clone());
        let can_trade_givens = goal.pattern.is_none() && !draft.givens.is_empty();
        for _ in 0..stride {
            let changed = match distance {
                _ if can_trade_givens && random.below(3) == 0 => None,
                Distance::SpareGivens(_) => setter.tighter(&draft, &[], true, random),
                _ if !draft.givens.is_empty() && goal.givens.is_none() && random.below(2) == 0 => {
                    setter.without_given(&draft, random)
                }
                _ => setter.looser(&draft, random),
            };
            // A new given may let others go.
            let traded = || can_trade_givens.then(|| setter.with_given(&draft, &[], random))?;
            draft = changed.or_else(traded).unwrap_or(draft);
        }
        let added = draft.givens - here.draft.givens;
        let next = self.proper(draft)?;
        let next = Some(self.thinned(next, added)).filter(|next| next.draft != here.draft)?;
        let reached = self.bench.judge.distance(&next.puzzle);
        Some((next, reached))
    }

    /// An expert puzzle, from one that needs at least long chains. Most such are extreme, and slow to rate. So it
    /// first takes some tightenings that leave it as hard, each of which makes an expert likelier.
    fn lowered(&mut self, mut here: Proper) -> Option<Board> {
        for lowering in 0..LOWERINGS {
            let mut is_new = lowering == 0;
            for _ in 0..TIGHTENINGS {
                let draft = self.tighter(&here.draft, &[])?;
                let next = self.proper(draft)?;
                match self.bench.judge.distance(&next.puzzle) {
                    Distance::Met => return Some(next.puzzle),
                    Distance::TooHard => (here, is_new) = (next, true),
                    _ => {}
                }
            }
            if is_new && self.bench.judge.is_expert(&here.puzzle) {
                return Some(here.puzzle);
            }
        }
        None
    }

    /// A puzzle that needs nothing harder than the technique, from one that needs the technique first.
    fn relieved(&mut self, mut here: Proper) -> Option<Board> {
        for _ in 0..RELIEFS {
            let draft = self.tighter(&here.draft, &[])?;
            let next = self.proper(draft)?;
            let next = self.thinned(next, CellSet::EMPTY);
            match self.bench.judge.distance(&next.puzzle) {
                Distance::Met => return Some(next.puzzle),
                Distance::HarderThanTechnique => here = next,
                _ => {}
            }
        }
        None
    }

    /// Tightens the draft where its other solutions differ, until it has none.
    fn proper(&mut self, mut draft: Draft) -> Option<Proper> {
        for _ in 0..self.most_changes() {
            let puzzle = self.setter.puzzle(&draft).filter(|_| !self.bench.is_stopped())?;
            let (mut rivals, is_all) = self.bench.solver.solutions_within(&puzzle, SOLUTIONS, self.effort());
            let grid = self.setter.grid();
            rivals.retain(|rival| grid.cells().any(|cell| rival.digit(cell) != grid.digit(cell)));
            if is_all && rivals.is_empty() {
                return Some(Proper { draft, puzzle });
            }
            draft = self.tighter(&draft, &rivals)?;
            if rivals.is_empty() {
                draft = self.much_tighter(draft);
            }
        }
        None
    }

    /// Tightens the puzzle until it is not too hard.
    fn eased(&mut self, mut here: Proper) -> Option<Proper> {
        for _ in 0..self.most_changes() {
            if !self.bench.judge.is_too_hard(&here.puzzle) {
                return Some(here);
            }
            let draft = self.tighter(&here.draft, &[])?;
            let draft = self.much_tighter(draft);
            here = self.proper(draft)?;
        }
        None
    }

    /// What a proof may cost. A draft that needs more is no puzzle for people, and counts as loose.
    fn effort(&self) -> u64 {
        fill::descent(&self.bench.goal.rules)
    }

    fn most_changes(&self) -> usize {
        self.bench.goal.rules.cells().len()
    }

    /// Where nothing says which part is loose, a larger board takes more changes at once.
    fn much_tighter(&mut self, draft: Draft) -> Draft {
        let changes = self.bench.goal.rules.cells().len() / if is_large(self.bench.goal) { 24 } else { 64 };
        (0..changes).fold(draft, |draft, _| self.tighter(&draft, &[]).unwrap_or(draft))
    }

    /// By a clue if one is found, and otherwise by a given if the puzzle may have more.
    fn tighter(&mut self, draft: &Draft, rivals: &[Board]) -> Option<Draft> {
        let Workbench { goal, random, .. } = &mut self.bench;
        let is_fixed = goal.pattern.is_some() || goal.is_killer();
        let is_full = goal.givens.as_ref().is_some_and(|givens| draft.givens.len() >= *givens.end());
        let by_clue = self.setter.tighter(draft, rivals, is_fixed || is_full, random);
        by_clue.or_else(|| self.setter.with_given(draft, rivals, random).filter(|_| !is_fixed))
    }

    /// [Thins](Workbench::thinned) the puzzle, and its draft with it.
    fn thinned(&mut self, Proper { mut draft, puzzle }: Proper, last: CellSet) -> Proper {
        let effort = if is_large(self.bench.goal) { LARGE_EFFORT } else { self.effort() };
        let orbits = self.bench.goal.symmetry.orbits(draft.givens, self.bench.goal.rules.side());
        let puzzle = self.bench.thinned(puzzle, orbits, last, self.fewest_givens, effort);
        draft.givens = draft.givens.iter().filter(|&cell| puzzle.given(cell).is_some()).collect();
        Proper { draft, puzzle }
    }
}
