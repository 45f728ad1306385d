//! Learnt clauses: lists of facts of which one must hold.

use ninefold_sort::Sort;

use super::choices::Choices;
use super::fact::PackedFact;
use super::trail::{ForcedBy, Trail};

/// The glue of a clause that must never be forgotten.
pub(super) const FOREVER: u16 = 0;

/// Before its facts, a clause has its length, its glue, and whether it was used lately.
const HEADER: usize = 3;
const USED: usize = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another fact of the clause. While it holds, the clause need not be read.
    blocker: PackedFact,
}

/// How soon a clause is forgotten: the greater, the sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Dispensability {
    /// It has not been used lately, nor has it so little glue that it is likely to be.
    is_idle: bool,
    /// A clause that ties fewer guesses together forces a fact sooner.
    glue: u16,
    /// A shorter one is quicker to visit.
    length: u16,
}

/// A clause is named by where it starts in `store`. It watches its first two facts.
pub(super) struct Clauses {
    store: Vec<u16>,
    /// For each fact, the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How many facts of the trail have had their clauses visited.
    pub(super) visited: usize,
}

impl Clauses {
    pub(super) fn new(candidates: usize) -> Self {
        Self { store: Vec::new(), watches: vec![Vec::new(); 2 * candidates], visited: 0 }
    }

    pub(super) fn facts(&self, clause: u32) -> impl Iterator<Item = PackedFact> {
        let start = clause as usize;
        self.store[start + HEADER..][..self.store[start].into()].iter().map(|&fact| PackedFact(fact))
    }

    /// A clause's *glue* is the number of guesses that it ties together. Those with least are worth most.
    pub(super) fn add(&mut self, facts: &[PackedFact], glue: u16) -> u32 {
        let clause = self.store.len() as u32;
        self.store.extend([facts.len() as u16, glue, 1]);
        self.store.extend(facts.iter().map(|fact| fact.0));
        self.watches[facts[0].index()].push(Watch { clause, blocker: facts[1] });
        self.watches[facts[1].index()].push(Watch { clause, blocker: facts[0] });
        clause
    }

    pub(super) fn mark_used(&mut self, clause: u32) {
        self.store[clause as usize + USED] = 1;
    }

    /// Visits clauses until some force a fact, and says whether any did. Fails with a clause that is false.
    pub(super) fn deduce(&mut self, choices: &Choices, trail: &mut Trail) -> Result<bool, u32> {
        let known = trail.facts().len();
        while self.visited < known && trail.facts().len() == known {
            let failed = !trail.facts()[self.visited];
            self.visited += 1;
            if !self.watches[failed.index()].is_empty() {
                self.visit(choices, trail, failed)?;
            }
        }
        Ok(trail.facts().len() > known)
    }

    fn visit(&mut self, choices: &Choices, trail: &mut Trail, failed: PackedFact) -> Result<(), u32> {
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let mut outcome = Ok(());
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let clause = watch.clause;
            let length = self.store[clause as usize].into();
            let (pair, rest) = self.store[clause as usize + HEADER..][..length].split_at_mut(2);
            let other = PackedFact(pair[0] ^ pair[1] ^ failed.0);
            watch.blocker = other;
            if trail.holds(other) {
                continue;
            }
            if let Some(heir) = rest.iter_mut().find(|fact| !trail.holds(!PackedFact(**fact))) {
                if trail.holds(PackedFact(*heir)) {
                    watch.blocker = PackedFact(*heir);
                    continue;
                }
                pair.copy_from_slice(&[other.0, *heir]);
                next -= 1;
                self.watches[usize::from(*heir)].push(watches.swap_remove(next));
                *heir = failed.0;
            } else if trail.holds(!other) {
                outcome = Err(clause);
                break;
            } else {
                trail.add(choices, other, ForcedBy::Clause(clause));
            }
        }
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Forgets the less useful half.
    pub(super) fn thin(&mut self, trail: &mut Trail) {
        let old = std::mem::take(&mut self.store);
        let mut clauses = Vec::new();
        let mut rest = &old[..];
        while let [length, glue, used, tail @ ..] = rest {
            let name = (old.len() - rest.len()) as u32;
            let facts;
            (facts, rest) = tail.split_at((*length).into());
            let forces =
                |fact: &PackedFact| trail.holds(*fact) && trail.reason(*fact) == Some(ForcedBy::Clause(name));
            let forced = facts[..2].iter().copied().map(PackedFact).find(forces);
            let is_idle = *used == 0 && *glue > 2;
            clauses.push((Dispensability { is_idle, glue: *glue, length: *length }, facts, forced));
        }
        clauses.order_by(|&(dispensability, ..)| dispensability);
        self.watches.iter_mut().for_each(Vec::clear);
        let half = clauses.len() / 2;
        let mut kept = Vec::new();
        for (rank, (Dispensability { glue, .. }, facts, forced)) in clauses.into_iter().enumerate() {
            kept.clear();
            kept.extend(facts.iter().copied().map(PackedFact));
            let is_spent = || kept.iter().any(|&fact| trail.holds(fact) && trail.level_of(fact) == 0);
            if forced.is_some() || (rank < half || glue == FOREVER) && !is_spent() {
                let clause = self.add(&kept, glue);
                self.store[clause as usize + USED] = 0;
                if let Some(fact) = forced {
                    trail.reasons[fact.candidate()] = ForcedBy::Clause(clause);
                }
            }
        }
    }
}
