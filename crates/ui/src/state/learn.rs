//! Solutions, hints, and the walk through the steps.

use ninefold::Candidate;

use super::{Slot, Task};
use crate::game::Game;
use crate::job::{Advice, Count, Lesson, Work};
use crate::{Go, Mode, Spot, State, Tone, wire, words};

/// A longer chain opens one link at a time.
const LINKS_AT_A_GLANCE: usize = 6;

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Where,
    Technique,
    Picture,
}

/// The steps of the solution, as far as they have been found.
#[derive(Debug, Default)]
pub(crate) struct Walk {
    pub lessons: Vec<Lesson>,
    /// The lesson in sight; one past the last shows the board that they lead to.
    pub at: usize,
}

impl Walk {
    /// The position before lesson `at`, or after the last.
    pub fn position(&self, at: usize) -> Option<Game> {
        if let Some(lesson) = self.lessons.get(at) {
            return Some(lesson.before.clone());
        }
        let last = self.lessons.last()?;
        let mut game = last.before.clone();
        last.apply(&mut game);
        Some(game)
    }
}

impl State {
    pub(super) fn solve(&mut self) {
        if self.mode() == Mode::Explain {
            self.set_mode(Mode::Play);
        }
        self.advice = None;
        self.begin(Task::Solve, Work::Solve { game: self.game().clone(), index: 0 });
    }

    pub(super) fn turn_solution(&mut self, go: Go) {
        let (Some(here), Some(last)) = (self.game().solution, self.last_solution()) else { return };
        let index = go.from(here, last);
        if index != here {
            self.begin(Task::Solve, Work::Solve { game: self.game().clone(), index });
        }
    }

    /// The last solution that can be turned to. Each is found by listing all before it.
    pub(crate) fn last_solution(&self) -> Option<usize> {
        (self.findings.count?.at_least().min(Count::LIMITS[0]) as usize).checked_sub(1)
    }

    pub(super) fn show_solution(&mut self, game: Game, differences: &[Spot]) {
        // However many pages are turned, one undo takes the solution off.
        if self.game().solution.is_some() {
            self.revise(|history| history.now.game = game);
        } else {
            self.change(|old| *old = game);
        }
        self.differences = wire::cells(differences);
    }

    pub(super) fn hint(&mut self) {
        self.set_mode(if self.findings.count.is_none_or(|count| count == Count::ONE) {
            Mode::Play
        } else {
            self.mode()
        });
        match (&self.advice, self.stage) {
            (Some(Advice::Step(_)), Stage::Where) => self.stage = Stage::Technique,
            (Some(Advice::Step(_)), Stage::Technique) => self.stage = Stage::Picture,
            (Some(Advice::Step(lesson)), Stage::Picture) => {
                let lesson = lesson.clone();
                self.change(|game| lesson.apply(game));
                if let Some(&placement) = lesson.placements.first() {
                    self.select(Candidate::from(placement).cell());
                } else if let removals @ [first, ..] =
                    &Vec::from_iter(lesson.removals.iter().copied().map(Candidate::from))[..]
                {
                    // A small digit that vanishes is easy to miss.
                    self.select(first.cell());
                    let struck =
                        removals.iter().map(|struck| format!("{} from {}", struck.digit(), struck.cell()));
                    let struck = words::list(&struck.collect::<Vec<_>>());
                    self.tell(Tone::Good, format!("Removed {struck}. Hint goes on from here."));
                }
            }
            _ if self.jobs.foremost() == Some(&Task::Hint) => {}
            _ => {
                let work = Work::Hint { game: self.game().clone(), basic: self.settings.basic_steps };
                self.begin(Task::Hint, work);
            }
        }
    }

    pub(super) fn check(&mut self) {
        if self.mode() == Mode::Explain {
            self.set_mode(Mode::Play);
        }
        self.begin(Task::Check, Work::Check(self.game().clone()));
    }

    pub(super) fn show_advice(&mut self, advice: Advice) {
        if advice == Advice::NotProper {
            let text = "Hints and checks need a puzzle with exactly one solution.";
            return self.tell(Tone::Warning, text);
        }
        (self.advice, self.stage) = (Some(advice), Stage::Where);
        self.open_first_links();
    }

    /// How many undos lead to a position without a mistake, if any do.
    pub(crate) fn undos_to_correct(&self) -> Option<usize> {
        let Some(Advice::Mistakes { answer, .. }) = &self.advice else { return None };
        let games = self.history.past.iter().rev().map(|moment| &moment.game);
        let mut games = games.take_while(|game| game.puzzle == self.game().puzzle);
        games.position(|game| game.mistakes(&answer.board).is_empty()).map(|index| index + 1)
    }

    pub(super) fn back_to_correct(&mut self) {
        let undos = self.undos_to_correct().unwrap_or(0);
        self.revise(|history| (0..undos).for_each(|_| history.undo()));
    }

    pub(super) fn mend_mistakes(&mut self) {
        let Some(Advice::Mistakes { answer, .. }) = self.advice.clone() else { return };
        self.change(|game| {
            for cell in game.mistakes(&answer.board) {
                game.set_entry(cell, None);
            }
            // Only now can it be seen what is missing under a wrong entry.
            for cell in game.mistakes(&answer.board) {
                if let Some(digit) = answer.board.digit(cell) {
                    game.set_small_digit(Candidate::new(cell, digit), true);
                }
            }
        });
    }

    /// The step that is on the board: the hint's, or the walk's.
    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        match (self.mode(), &self.advice) {
            (Mode::Explain, _) => self.walk.as_ref().and_then(|walk| walk.lessons.get(walk.at)),
            (_, Some(Advice::Step(lesson))) => Some(lesson),
            _ => None,
        }
    }

    pub(super) fn open_first_links(&mut self) {
        let links = self.lesson().map_or(0, |lesson| lesson.links.len());
        self.open_links = if links > LINKS_AT_A_GLANCE { 1 } else { links };
    }

    pub(super) fn turn_link(&mut self, go: Go) {
        if let Some(last) = self.lesson().and_then(|lesson| lesson.links.len().checked_sub(1)) {
            self.open_links = go.from(self.open_links.saturating_sub(1), last) + 1;
        }
    }

    pub(super) fn forget_walk(&mut self) {
        self.walk = None;
        self.stop(Slot::Walk);
    }

    /// Steps are looked for only while they are wanted, and only once the puzzle is known to be proper.
    pub(super) fn keep_walk_going(&mut self) {
        if self.mode() != Mode::Explain {
            if self.jobs.is_running(Slot::Walk) || !self.walk_is_complete() {
                self.forget_walk();
            }
        } else if self.walk.is_none() && self.findings.count == Some(Count::ONE) {
            self.walk = Some(Walk::default());
            let work = Work::Explain { game: self.game().restarted(), basic: self.settings.basic_steps };
            self.begin(Task::Explain, work);
        }
    }

    pub(crate) fn walk_is_complete(&self) -> bool {
        let end = self.walk.as_ref().and_then(|walk| walk.position(walk.lessons.len()));
        end.as_ref().map_or(&self.game().puzzle, |end| &end.board).is_full()
    }

    pub(super) fn add_lesson(&mut self, lesson: Lesson) {
        let Some(walk) = &mut self.walk else { return };
        walk.lessons.push(lesson);
        if walk.at + 1 == walk.lessons.len() {
            self.open_first_links();
        }
    }

    pub(super) fn turn_step(&mut self, go: Go) {
        if let Some(walk) = &mut self.walk {
            walk.at = go.from(walk.at, walk.lessons.len());
            self.open_first_links();
        }
    }

    pub(super) fn play_from_here(&mut self) {
        let Some(position) = self.walk.as_ref().and_then(|walk| walk.position(walk.at)) else { return };
        self.change(|game| *game = Game { board: position.board, candidates: true, ..game.restarted() });
        self.set_mode(Mode::Play);
    }

    pub(super) fn toggle_basic_steps(&mut self) {
        self.settings.basic_steps ^= true;
        self.forget_advice();
        self.forget_walk();
    }
}
