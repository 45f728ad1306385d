//! From a dead end to the clause that prevents it.
//!
//! The work is done on steps: one placement stands for all that it struck, which makes clauses a third as long.

use std::hint::select_unpredictable;

use super::choices::Choices;
use super::clauses::Clauses;
use super::fact::PackedFact;
use super::trail::{ForcedBy, Trail};

/// How far back to look for proof that a step of a new clause follows from the others.
const DEPTH: u32 = 24;

/// A step that the dead end does not rest on, as far as is known.
const UNMARKED: u16 = u16::MAX;
/// A step that is known not to follow from the new clause.
const INDEPENDENT: u16 = u16::MAX - 1;

pub(super) struct Analysis {
    /// Facts that are all false, though one must hold. [`Self::learn`] reads and replaces them.
    pub(super) clause: Vec<PackedFact>,
    /// The candidates that the last dead end rested on, as often as it did.
    pub(super) causes: Vec<u16>,
    /// For the candidate of each step that the dead end rests on: the one candidate through which it does so, or
    /// its own if there are several.
    marks: Vec<u16>,
    /// The first `count` are the candidates that have marks.
    marked: Vec<u16>,
    count: usize,
    /// The levels of the new clause, by [`level_bit`].
    levels: u64,
}

impl Analysis {
    pub(super) fn new(choices: &Choices) -> Self {
        let candidates = choices.candidates();
        Self {
            clause: Vec::new(),
            marks: vec![UNMARKED; candidates],
            marked: vec![0; candidates + 1],
            count: 0,
            causes: Vec::new(),
            levels: 0,
        }
    }

    /// Replaces steps of the last level by their causes until one is left. That one comes first in the new clause,
    /// and the latest of the others second. Returns the clause's glue.
    pub(super) fn learn(&mut self, choices: &Choices, clauses: &mut Clauses, trail: &Trail) -> u16 {
        self.causes.clear();
        let mut clause = std::mem::take(&mut self.clause);
        let mut pending = self.mark(trail, clause.drain(..).map(PackedFact::candidate));
        let mut latest = trail.steps.iter().rev().map(|step| step.candidate());
        let pivot = loop {
            let step = latest.find(|&step| self.marks[step] != UNMARKED).expect("the last level has a cause");
            pending -= 1;
            pending += match trail.reasons[step] {
                ForcedBy::Choice(choice) if pending > 0 => self.mark(trail, choices.members_of(choice)),
                ForcedBy::Clause(reason) if pending > 0 => {
                    clauses.mark_used(reason);
                    self.mark(trail, clauses.facts(reason).map(PackedFact::candidate))
                }
                _ => break step,
            };
        };

        // Until the end, a fact of the clause only names a step.
        self.levels = 0;
        clause.resize(self.count, PackedFact(0));
        let mut length = 0;
        for step in self.marked[..self.count].iter().map(|&step| usize::from(step)) {
            let level = usize::from(trail.levels[step]);
            self.levels |= level_bit(level);
            clause[length] = PackedFact::placed(step);
            length += usize::from((level > 0) & (level < trail.level()));
        }
        clause.truncate(length);
        clause.retain(|fact| !self.follows(choices, clauses, trail, fact.candidate(), DEPTH));
        clause.push(PackedFact::placed(pivot));
        // Where only one of a placement's strikes matters, naming that covers more cases at the same length.
        clause.iter_mut().for_each(|fact| *fact = !trail.fact_about(self.marks[fact.candidate()].into()));
        let last = clause.len() - 1;
        clause.swap(0, last);
        if let Some(second) = (1..=last).max_by_key(|&at| trail.level_of(clause[at])) {
            clause.swap(1, second);
        }

        self.marked[..self.count].iter().for_each(|&step| self.marks[usize::from(step)] = UNMARKED);
        self.count = 0;
        let levels = clause.iter().fold(0, |levels, &fact| levels | level_bit(trail.level_of(fact)));
        self.clause = clause;
        levels.count_ones() as u16
    }

    /// Marks the steps that decided these candidates, and counts the new ones of the last level.
    #[inline(always)]
    fn mark(&mut self, trail: &Trail, causes: impl Iterator<Item = usize>) -> usize {
        let (marks, marked, mut count) = (&mut self.marks[..], &mut self.marked[..], self.count);
        let (sources, levels, last) =
            (&trail.sources[..], &trail.levels[..marks.len()], trail.level() as u16);
        let mut new = 0;
        for cause in causes {
            self.causes.push(cause as u16);
            let step = sources[cause];
            let mark = &mut marks[usize::from(step)];
            let is_new = *mark == UNMARKED;
            *mark = select_unpredictable(is_new | (*mark == cause as u16), cause as u16, step);
            marked[count] = step;
            count += usize::from(is_new);
            new += usize::from(is_new & (levels[usize::from(step)] == last));
        }
        self.count = count;
        new
    }

    /// Whether a step follows from the other steps of the clause.
    fn follows(
        &mut self,
        choices: &Choices,
        clauses: &Clauses,
        trail: &Trail,
        step: usize,
        depth: u32,
    ) -> bool {
        let mut is_covered = |cause: usize| {
            let source = usize::from(trail.sources[cause]);
            let level = usize::from(trail.levels[source]);
            if source == step || level == 0 {
                return true;
            }
            if self.marks[source] == UNMARKED && depth > 0 && self.levels & level_bit(level) != 0 {
                let follows = self.follows(choices, clauses, trail, source, depth - 1);
                self.marks[source] = if follows { source as u16 } else { INDEPENDENT };
                self.marked[self.count] = source as u16;
                self.count += 1;
            }
            // The clause now leans on this strike too, so it must name the placement.
            let mark = &mut self.marks[source];
            if *mark < INDEPENDENT && *mark != cause as u16 {
                *mark = source as u16;
            }
            *mark < INDEPENDENT
        };
        match trail.reasons[step] {
            ForcedBy::None => false,
            ForcedBy::Choice(choice) => choices.members_of(choice).all(is_covered),
            ForcedBy::Clause(clause) => clauses.facts(clause).all(|fact| is_covered(fact.candidate())),
        }
    }
}

/// Levels 64 apart share a bit, which only makes an estimate rougher.
fn level_bit(level: usize) -> u64 {
    1 << (level % 64)
}
