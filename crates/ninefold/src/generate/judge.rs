//! How far a puzzle is from what was asked for.

use std::cmp::Ordering;

use super::SharedStop;
use super::rank::rank;
use super::request::{Goal, HIGHEST_RATING};
use crate::explain::Explainer;
use crate::model::{Board, Classic, Rules};
use crate::rate::{Difficulty, Rater, ladder};
use crate::step::{Position, Step, Technique};
use crate::technique::{Marking, Sink, table};

/// The first thing that is wrong with a puzzle, and by how much. Smaller is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    Met,
    /// It uses the technique, but later needs a harder one.
    HarderThanTechnique,
    /// By this many tenths.
    TooEasy(u8),
    TooHard,
    /// The technique applies somewhere, but so does one that comes this many places earlier.
    Forestalled(usize),
    WithoutTechnique,
    SpareGivens(usize),
    Solutions(u64),
}

pub(super) struct Judge<'a> {
    goal: &'a Goal,
    rater: Rater,
    stop: &'a SharedStop,
    /// The rank of the technique asked for, and an explainer that guesses where it would need a harder one.
    explainer: Option<(usize, Explainer)>,
    /// The rating of a hard technique for clues, if that is asked for alone. Such a technique applies in most puzzles, so
    /// what counts is whether it is needed, and the rater says that sooner than the explainer.
    rung: Option<u8>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(goal: &'a Goal, stop: &'a SharedStop) -> Self {
        let shared_stop = || {
            let stop = stop.clone();
            move || stop()
        };
        let explainer = goal.technique.and_then(rank).zip(goal.highest_rank()).map(|(wanted, highest)| {
            let allowed = Technique::all().filter(|&other| rank(other).is_some_and(|rank| rank <= highest));
            (wanted, Explainer::new().techniques(allowed).every_step(true).stop_when(shared_stop()))
        });
        let rung = match goal.technique {
            Some(technique) if goal.has_clues() && goal.rating.is_none() && !technique.is_classic() => {
                ladder::rung(technique).filter(|rung| rung >= Difficulty::Hard.tenths().start())
            }
            _ => None,
        };
        Self { goal, rater: Rater::new().stop_when(shared_stop()), stop, explainer, rung }
    }

    /// `puzzle` is proper. The answer means nothing if the search was stopped meanwhile.
    pub(super) fn distance(&self, puzzle: &Board) -> Distance {
        if let Some(givens) = &self.goal.givens
            && puzzle.given_count() > *givens.end()
        {
            return Distance::SpareGivens(puzzle.given_count() - givens.end());
        }
        if let Some(rung) = self.rung {
            let rating = self.rater.rate_up_to(puzzle, rung);
            return match rating.tenths().cmp(&rung) {
                Ordering::Less => Distance::TooEasy(rung - rating.tenths()),
                Ordering::Equal => self.as_explained(puzzle).unwrap_or(Distance::Met),
                Ordering::Greater if rating.hardest() == self.goal.technique => Distance::HarderThanTechnique,
                Ordering::Greater => Distance::TooHard,
            };
        }
        let from_technique = if puzzle.rules().is_classic() {
            Self::distance_from_technique::<Classic>
        } else {
            Self::distance_from_technique::<Rules>
        };
        if let Some(distance) = from_technique(self, puzzle) {
            return distance;
        }
        let Some(range) = &self.goal.rating else { return Distance::Met };
        // Where there is no upper end, a puzzle need only be seen to pass the lower one.
        let open_ended = *range.end() == HIGHEST_RATING;
        let highest = range.end() - u8::from(self.shuns_long_chains());
        let ceiling = if open_ended { range.start() - 1 } else { highest };
        match self.rater.rate_up_to(puzzle, ceiling).tenths() {
            rating if rating < *range.start() => Distance::TooEasy(range.start() - rating),
            rating if rating > highest && !open_ended => Distance::TooHard,
            _ => Distance::Met,
        }
    }

    /// Whether a proper puzzle needs more than the rating allows or, where none is asked for, the technique.
    pub(super) fn is_too_hard(&self, puzzle: &Board) -> bool {
        match (self.goal.rating.as_ref().map(|range| *range.end()).or(self.rung), &self.explainer) {
            (Some(HIGHEST_RATING), _) | (None, None) => false,
            (Some(highest), _) => {
                let ceiling = highest - u8::from(self.shuns_long_chains());
                self.rater.rate_up_to(puzzle, ceiling).tenths() > ceiling
            }
            (None, Some((_, explainer))) => {
                explainer.steps(puzzle).any(|step| step.technique() == Technique::Guess)
            }
        }
    }

    /// Whether a proper puzzle is an expert's, long chains and all.
    pub(super) fn is_expert(&self, puzzle: &Board) -> bool {
        let band = Difficulty::Expert.tenths();
        band.contains(&self.rater.rate_up_to(puzzle, *band.end()).tenths())
    }

    /// With clues, the long chains that share an expert's last rating count as too hard, since it is slow to learn
    /// that they all fail. Only [`is_expert`](Self::is_expert) tries them.
    pub(super) fn shuns_long_chains(&self) -> bool {
        self.goal.has_clues()
            && self.goal.technique.is_none()
            && self.goal.rating == Some(Difficulty::Expert.tenths())
    }

    /// `None` if the puzzle uses the technique as asked, or none is asked for.
    fn distance_from_technique<G: Marking>(&self, board: &Board) -> Option<Distance> {
        let (wanted, explainer) = self.explainer.as_ref()?;
        let (mut path, mut position) = (explainer.steps(board), Position::<G>::new(board));
        let mut nearest = Distance::WithoutTechnique;
        for step in path.by_ref() {
            let Some(used) = rank(step.technique()) else { break };
            if used == *wanted {
                let needs_harder =
                    self.goal.rating.is_none() && path.any(|step| step.technique() == Technique::Guess);
                return if needs_harder {
                    Some(Distance::HarderThanTechnique)
                } else {
                    self.as_explained(board)
                };
            }
            let forestalled = Distance::Forestalled(wanted.saturating_sub(used));
            let is_single = !step.placements().is_empty();
            if !is_single
                && forestalled < nearest
                && Sink::first(&**self.stop, |sink| (table::<G>()[*wanted].find)(&position, sink)).is_some()
            {
                nearest = forestalled;
            }
            position.apply(&step);
        }
        Some(nearest)
    }

    /// The path above is quick to follow and shows how near a puzzle is, but the user reads another.
    fn as_explained(&self, board: &Board) -> Option<Distance> {
        let (wanted, stop) = (self.goal.technique?, self.stop.clone());
        let explanation = Explainer::new().stop_when(move || stop()).explain(board);
        let ceiling = self.goal.highest_rank();
        let is_harder = |technique: Technique| rank(technique) > ceiling;
        let mut used = explanation.steps().iter().map(Step::technique);
        if used.find(|&technique| technique == wanted || is_harder(technique)) != Some(wanted) {
            return Some(Distance::Forestalled(0));
        }
        (self.goal.rating.is_none() && used.any(is_harder)).then_some(Distance::HarderThanTechnique)
    }
}
