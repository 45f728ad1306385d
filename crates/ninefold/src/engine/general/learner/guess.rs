//! Where to guess: where the latest dead ends were.

use super::choices::Choices;
use super::fact::PackedFact;
use super::trail::Trail;

/// Each dead end counts this much more than the one before, so that old blame fades.
const GROWTH: f32 = 1.02;

/// All blame is divided by this before it can overflow.
const CEILING: f32 = 1e20;

pub(super) struct Guesser {
    /// For each candidate. Always above 0.
    blame: Vec<f32>,
    /// For each cell's choice, the most blame that a member has. It lets `pick` pass over most cells.
    worst: Vec<f32>,
    /// What the next dead end adds.
    weight: f32,
    /// For each cell's choice, the member that it had when the search last got far. Going back to those keeps
    /// the work done on a board with many solutions.
    favourites: Vec<Option<u16>>,
    /// How many facts count as far. It sinks, so that a false hope is given up.
    record: usize,
}

impl Guesser {
    pub(super) fn new(choices: &Choices) -> Self {
        Self {
            blame: vec![1.0; choices.candidates()],
            worst: vec![1.0; choices.open_cells],
            weight: 1.0,
            favourites: vec![None; choices.open_cells],
            record: 0,
        }
    }

    pub(super) fn note_dead_end(&mut self, choices: &Choices, trail: &Trail, causes: &[u16]) {
        for cause in causes.iter().map(|&cause| usize::from(cause)) {
            let blame = self.blame[cause] + self.weight;
            let worst = &mut self.worst[choices.of_cell(cause)];
            (self.blame[cause], *worst) = (blame, if blame > *worst { blame } else { *worst });
        }
        self.weight *= GROWTH;
        if self.weight > CEILING {
            for blame in self.blame.iter_mut().chain(&mut self.worst) {
                *blame = (*blame / CEILING).max(1.0 / CEILING);
            }
            self.weight /= CEILING;
        }

        if trail.facts().len() > self.record {
            self.record = trail.facts().len();
            trail
                .placed()
                .for_each(|candidate| self.favourites[choices.of_cell(candidate)] = Some(candidate as u16));
        } else {
            self.record -= 1;
        }
    }

    /// A placement in the cell of the candidate that has most blame for each of its rivals there. `None` if every
    /// cell is solved.
    pub(super) fn pick(&self, choices: &Choices, trail: &Trail) -> Option<PackedFact> {
        let is_open = |candidate: &usize| !trail.holds(PackedFact::struck(*candidate));
        let (mut most, mut best) = (0.0, None);
        for (cell, (&worst, left)) in (0..).zip(self.worst.iter().zip(trail.left())) {
            let rivals = left.map_or(f32::INFINITY, |left| (left - 1) as f32);
            if worst > most * rivals {
                for candidate in choices.members_of(cell) {
                    let score = if is_open(&candidate) { self.blame[candidate] / rivals } else { 0.0 };
                    (most, best) = if score > most { (score, Some(candidate)) } else { (most, best) };
                }
            }
        }
        let favourite = self.favourites[choices.of_cell(best?)].map(usize::from).filter(is_open);
        favourite.or(best).map(PackedFact::placed)
    }
}
