//! What is known under the present guesses, and why.

use super::super::bits;
use super::choices::Choices;
use super::fact::PackedFact;
use super::rivals::{BATCH, Rivals};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ForcedBy {
    /// A guess, or a fact that needs no guess.
    None,
    /// All other members of this choice are struck.
    Choice(u32),
    /// All other facts of this clause are false.
    Clause(u32),
}

/// A choice's *tally* has this for each member that is not struck, and below it the sum of their numbers. So when
/// one member is left, the tally names it.
const MEMBER: u32 = 1 << 20;

/// Added to the tally of a choice that has been made, so that it never looks forced.
const MADE: u32 = 1 << 31;

type Holds = [bool; 1 << u16::BITS];

pub(super) struct Trail {
    /// The first `known` are the facts, in the order they became known.
    facts: Vec<PackedFact>,
    known: usize,
    /// For each fact. With room for every `u16`, it is read without a bounds check.
    holds: Box<Holds>,
    /// The facts, less the strikes that placements brought. Only these have levels and reasons.
    pub(super) steps: Vec<PackedFact>,
    /// For each known candidate, that of the step which decided it: itself, or a rival that was placed.
    pub(super) sources: Vec<u16>,
    /// For the candidate of each step, the number of guesses that stood when it was taken.
    pub(super) levels: Vec<u16>,
    pub(super) reasons: Vec<ForcedBy>,
    /// For each choice.
    tallies: Vec<u32>,
    /// The tallies before each guess. Copying them back is quicker than undoing each strike.
    saved: Vec<u32>,
    /// Where each guess is in `facts` and in `steps`.
    guesses: Vec<(usize, usize)>,
    /// The first `due` are choices that came down to one member, and then to none.
    forced: Vec<u16>,
    due: usize,
    rivals: Rivals,
}

impl Trail {
    pub(super) fn new(choices: &Choices) -> Self {
        let (candidates, count) = (choices.candidates(), choices.members.len());
        let tally = |choice| choices.members.get(choice).iter().map(|&member| weight(member.into())).sum();
        let tallies = (0..count).map(tally).collect();
        Self {
            facts: vec![PackedFact(0); candidates],
            known: 0,
            holds: vec![false; size_of::<Holds>()].try_into().expect("the length is right"),
            steps: Vec::with_capacity(candidates / 2),
            sources: vec![0; candidates],
            levels: vec![0; candidates],
            reasons: vec![ForcedBy::None; candidates],
            tallies,
            saved: Vec::new(),
            guesses: Vec::new(),
            forced: vec![0; 2 * count + 1],
            due: 0,
            rivals: Rivals::new(choices),
        }
    }

    /// In the order they became known.
    pub(super) fn facts(&self) -> &[PackedFact] {
        &self.facts[..self.known]
    }

    pub(super) fn guesses(&self) -> impl DoubleEndedIterator<Item = PackedFact> {
        self.guesses.iter().map(|&(at, _)| self.facts[at])
    }

    #[inline]
    pub(super) fn holds(&self, fact: PackedFact) -> bool {
        self.holds[fact.index()]
    }

    /// What holds of a known candidate.
    pub(super) fn fact_about(&self, candidate: usize) -> PackedFact {
        PackedFact(PackedFact::placed(candidate).0 + u16::from(self.holds(PackedFact::struck(candidate))))
    }

    /// For each candidate, whether it is placed and whether it is struck.
    pub(super) fn states(&self) -> &[[bool; 2]] {
        &self.holds.as_chunks().0[..self.facts.len()]
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|step| step.is_placed()).map(|step| step.candidate())
    }

    /// How many members each choice has left, unless it has been made.
    pub(super) fn left(&self) -> impl Iterator<Item = Option<u32>> {
        self.tallies.iter().map(|&tally| (tally < MADE).then_some(tally / MEMBER))
    }

    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    pub(super) fn level_of(&self, fact: PackedFact) -> usize {
        self.levels[usize::from(self.sources[fact.candidate()])].into()
    }

    /// Why a fact that holds does so, if it is a step.
    pub(super) fn reason(&self, fact: PackedFact) -> Option<ForcedBy> {
        let candidate = fact.candidate();
        (usize::from(self.sources[candidate]) == candidate).then(|| self.reasons[candidate])
    }

    pub(super) fn guess(&mut self, choices: &Choices, fact: PackedFact) {
        self.guesses.push((self.known, self.steps.len()));
        self.saved.extend_from_slice(&self.tallies);
        self.add(choices, fact, ForcedBy::None);
    }

    /// Adds a fact about an unknown candidate. Placing one strikes its rivals at once, so two rivals are never
    /// both placed.
    ///
    /// Most of a search is spent here. Whether a rival is new or a choice forced is a toss-up to the processor, so
    /// neither is asked with a branch.
    #[inline(always)]
    pub(super) fn add(&mut self, choices: &Choices, fact: PackedFact, reason: ForcedBy) {
        let candidate = fact.candidate();
        self.steps.push(fact);
        (self.levels[candidate], self.reasons[candidate]) = (self.level() as u16, reason);
        let (holds, tallies) = (&mut *self.holds, &mut self.tallies[..]);
        let (facts, sources, forced) = (&mut self.facts[..], &mut self.sources[..], &mut self.forced[..]);
        let (mut known, mut due) = (self.known, self.due);
        let mut record = |holds: &mut Holds, fact: PackedFact| {
            holds[fact.index()] = true;
            sources[fact.candidate()] = candidate as u16;
            facts[known] = fact;
            known += 1;
        };
        let mut strike = |tallies: &mut [u32], struck: usize| {
            choices.for_each_of(struck, |choice| {
                tallies[choice] -= weight(struck);
                forced[due] = choice as u16;
                due += usize::from(tallies[choice] < 2 * MEMBER);
            });
        };
        record(holds, fact);
        if fact.is_placed() {
            choices.for_each_of(candidate, |choice| tallies[choice] |= MADE);
            for batch in self.rivals.of(choices, candidate) {
                let old =
                    batch.iter().rev().fold(0, |old, strike| 2 * old + u32::from(holds[strike.index()]));
                for new in bits(old ^ ((1 << BATCH) - 1)).map(|at| batch[at % BATCH]) {
                    record(holds, new);
                    strike(tallies, new.candidate());
                }
            }
        } else {
            strike(tallies, candidate);
        }
        (self.known, self.due) = (known, due);
    }

    /// Makes every choice that has one member left. Fails with a choice that has none.
    pub(super) fn make_forced(&mut self, choices: &Choices) -> Result<(), u32> {
        let mut next = 0;
        while next < self.due {
            let choice = self.forced[next];
            next += 1;
            match self.tallies[usize::from(choice)] {
                0 => return Err(choice.into()),
                MADE.. => {}
                tally => self.add(
                    choices,
                    PackedFact::placed((tally - MEMBER) as usize),
                    ForcedBy::Choice(choice.into()),
                ),
            }
        }
        self.due = 0;
        Ok(())
    }

    /// Keeps only the first `level` guesses.
    pub(super) fn back_to(&mut self, level: usize) {
        let Some(&(start, step)) = self.guesses.get(level) else { return };
        self.steps.truncate(step);
        self.facts[start..self.known].iter().for_each(|fact| self.holds[fact.index()] = false);
        let count = self.tallies.len();
        self.tallies.copy_from_slice(&self.saved[level * count..][..count]);
        self.saved.truncate(level * count);
        self.guesses.truncate(level);
        (self.known, self.due) = (start, 0);
    }
}

/// What a candidate adds to a tally.
fn weight(candidate: usize) -> u32 {
    MEMBER + candidate as u32
}
