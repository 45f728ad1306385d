//! The search that learns a clause from each dead end, for puzzles in which the quick one gets lost.

mod analysis;
mod choices;
mod clauses;
mod crowds;
mod fact;
mod guess;
mod rivals;
mod trail;

use super::prune::prune;
use super::{SolutionTally, Stop, Tuning, Wiring};
use analysis::Analysis;
use choices::Choices;
use clauses::{Clauses, FOREVER};
use crowds::Crowds;
use fact::PackedFact;
use guess::Guesser;
use trail::{ForcedBy, Trail};

/// Guesses and dead ends between two questions to `stop`.
const POLL: u64 = 16;

/// Counts the solutions of a settled node, and keeps a clause for each. `limit` is at least 1.
pub(super) fn count(
    wiring: &Wiring,
    root: &[u32],
    limit: u64,
    tuning: &Tuning,
    stop: Stop<'_>,
) -> SolutionTally {
    let Some(root) = prune(wiring, root) else { return SolutionTally::default() };
    let choices = Choices::new(wiring, &root);
    let mut learner = Learner {
        trail: Trail::new(&choices),
        clauses: Clauses::new(choices.candidates()),
        crowds: Crowds::new(tuning.first_rest),
        analysis: Analysis::new(&choices),
        guesser: Guesser::new(&choices),
        restarts: Alarm::new(tuning.first_restart),
        thinnings: Alarm::new(tuning.first_thinning),
        tuning,
        choices,
    };
    learner.count(limit, stop)
}

/// Rings after a number of dead ends.
struct Alarm {
    wait: u64,
    waited: u64,
}

impl Alarm {
    fn new(wait: u64) -> Self {
        Self { wait, waited: 0 }
    }

    /// Counts a dead end. If the alarm rings, `next` gives the next wait from the last.
    fn rings(&mut self, next: impl Fn(u64) -> u64) -> bool {
        self.waited += 1;
        let rings = self.waited >= self.wait;
        if rings {
            *self = Self::new(next(self.wait));
        }
        rings
    }
}

struct Learner<'a> {
    tuning: &'a Tuning,
    choices: Choices<'a>,
    trail: Trail,
    clauses: Clauses,
    crowds: Crowds,
    analysis: Analysis,
    guesser: Guesser,
    restarts: Alarm,
    thinnings: Alarm,
}

impl Learner<'_> {
    fn count(&mut self, limit: u64, stop: Stop<'_>) -> SolutionTally {
        let mut tally = SolutionTally::default();
        for turn in 1u64.. {
            if turn.is_multiple_of(POLL) && stop() {
                break;
            }
            if !self.deduce() {
                if !self.learn() {
                    break;
                }
            } else if let Some(fact) = self.guesser.pick(&self.choices, &self.trail) {
                self.trail.guess(&self.choices, fact);
            } else {
                tally.add(&self.solution());
                if tally.count == limit || self.trail.level() == 0 {
                    break;
                }
                // The guesses force this solution, so forbidding them together forbids no other.
                self.analysis.clause = self.trail.guesses().rev().map(|guess| !guess).collect();
                self.adopt(FOREVER);
            }
        }
        tally
    }

    /// Deduces all it can, cheapest rule first. At a dead end it returns false, and leaves the analysis a clause
    /// that is false.
    fn deduce(&mut self) -> bool {
        let clause = &mut self.analysis.clause;
        clause.clear();
        loop {
            if let Err(choice) = self.trail.make_forced(&self.choices) {
                clause.extend(self.choices.members_of(choice).map(PackedFact::placed));
                return false;
            }
            match self.clauses.deduce(&self.choices, &mut self.trail) {
                Ok(true) => {}
                Ok(false) => return self.crowds.check(&self.choices, &self.trail, clause),
                Err(failed) => {
                    self.clauses.mark_used(failed);
                    clause.extend(self.clauses.facts(failed));
                    return false;
                }
            }
        }
    }

    /// Gets out of a dead end. False if no guess led to it.
    fn learn(&mut self) -> bool {
        // A crowd may be found some guesses after it arose.
        let level = self.analysis.clause.iter().map(|&fact| self.trail.level_of(fact)).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.back_to(level);
        let glue = self.analysis.learn(&self.choices, &mut self.clauses, &self.trail);
        self.guesser.note_dead_end(&self.choices, &self.trail, &self.analysis.causes);
        self.adopt(glue);

        if self.restarts.rings(|wait| wait + wait.div_ceil(2)) {
            self.back_to(0);
        }
        let first = self.tuning.first_thinning;
        if self.thinnings.rings(|wait| (wait + first / 20).min(10 * first)) {
            self.clauses.thin(&mut self.trail);
        }
        true
    }

    /// Keeps the analysis's clause, and goes back to where it forces its first fact.
    fn adopt(&mut self, glue: u16) {
        self.back_to(self.analysis.clause.get(1).map_or(0, |&fact| self.trail.level_of(fact)));
        let clause = &self.analysis.clause;
        let reason =
            if clause.len() > 1 { ForcedBy::Clause(self.clauses.add(clause, glue)) } else { ForcedBy::None };
        self.trail.add(&self.choices, clause[0], reason);
    }

    fn back_to(&mut self, level: usize) {
        self.trail.back_to(level);
        self.clauses.visited = self.clauses.visited.min(self.trail.facts().len());
    }

    fn solution(&self) -> Vec<u32> {
        let mut solution = self.choices.root.to_vec();
        for candidate in self.trail.placed() {
            let (cell, digit) = self.choices.names[candidate];
            solution[usize::from(cell)] = 1 << digit;
        }
        solution
    }
}
