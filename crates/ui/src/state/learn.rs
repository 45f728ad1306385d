//! Solutions, hints and mistakes.

use std::sync::Arc;

use ninefold::Board;
use ninefold_wire as wire;

use super::Task;
use crate::game::Game;
use crate::job::{Advice, Count, Lesson, Question, Work};
use crate::{Go, Mode, Spot, State, Tone};

/// A longer chain opens one link at a time.
const LINKS_AT_A_GLANCE: usize = 6;

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Where,
    Technique,
    Picture,
    /// The card stays, so that a second tap on Apply meets nothing that changes the board.
    Applied,
}

impl State {
    pub(super) fn solve(&mut self) {
        if self.mode() == Mode::Explain {
            self.set_mode(Mode::Play);
        }
        self.advice = None;
        if let Some(answer) = self.costly_answer() {
            let mut game = self.game().clone();
            game.fill(answer, 0);
            return self.show_solution(game, &[]);
        }
        self.begin(Task::Solve, Work::Solve { game: self.game().clone(), index: 0 });
    }

    /// The one solution of a puzzle with clues, if it is known. To find it again might take minutes.
    fn costly_answer(&self) -> Option<&Board> {
        self.findings.answer.as_ref().filter(|_| self.game().has_clues())
    }

    pub(super) fn question(&self, game: Game) -> Question {
        let answer = self.costly_answer().cloned().map(Game::new);
        Question { game, basic: self.settings.basic_steps, answer }
    }

    pub(super) fn find_true_candidates(&mut self) {
        self.set_mode(Mode::Play);
        self.begin(Task::Solve, Work::TrueCandidates(self.game().without_solution()));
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
            self.revise(|history| history.now.game = Arc::new(game));
        } else {
            self.change(|old| *old = game);
        }
        self.differences = wire::cells(differences);
    }

    pub(super) fn hint(&mut self) {
        if self.mode() == Mode::Explain {
            return self.is_step_hinted ^= true;
        }
        if self.findings.count.is_none_or(|count| count == Count::ONE) {
            self.set_mode(Mode::Play);
        }
        match (self.advice.clone(), self.stage) {
            (Some(Advice::Step(_)), Stage::Where) => self.stage = Stage::Technique,
            (Some(Advice::Step(_)), Stage::Technique) => self.stage = Stage::Picture,
            (Some(Advice::Step(lesson)), Stage::Picture) => {
                self.change(|game| *game = lesson.after());
                if let Some(&first) = lesson.placements.iter().chain(&lesson.removals).next() {
                    self.select(first.0.cell());
                }
                (self.advice, self.stage) = (Some(Advice::Step(lesson)), Stage::Applied);
            }
            _ if self.jobs.foremost() == Some(&Task::Hint) => {}
            _ => {
                self.begin(Task::Hint, Work::Hint(self.question(self.game().clone())));
            }
        }
    }

    pub(super) fn check(&mut self) {
        if self.mode() == Mode::Explain {
            self.set_mode(Mode::Play);
        }
        if let Some(answer) = self.costly_answer() {
            return self.show_advice(Advice::on(self.game(), answer));
        }
        self.begin(Task::Check, Work::Check(self.game().clone()));
    }

    pub(super) fn show_advice(&mut self, advice: Advice) {
        if advice == Advice::NotProper {
            let text = "Hints and checks need a puzzle with exactly one solution.";
            return self.tell(Tone::Warning, text);
        }
        match &advice {
            // It may be the reader's mistake, so the photo stays and shows the cell.
            Advice::Mistakes { cells, .. } if self.is_comparing() => self.select(cells[0].0),
            Advice::Step(_) => self.shows_photo = false,
            _ => {}
        }
        (self.advice, self.stage) = (Some(advice), Stage::Where);
        self.close_lesson();
    }

    /// The latest position of this game without a mistake, and how many changes ago that was.
    pub(crate) fn last_correct(&self) -> Option<(usize, &Game)> {
        let Some(Advice::Mistakes { answer, .. }) = &self.advice else { return None };
        let games = (1..).zip(self.history.past.iter().rev().map(|moment| &*moment.game));
        let mut games = games.take_while(|(_, game)| game.puzzle == self.game().puzzle);
        games.find(|(_, game)| game.solution.is_none() && game.mistakes(&answer.board).is_empty())
    }

    pub(super) fn back_to_correct(&mut self) {
        let Some((changes, correct)) = self.last_correct().map(|(changes, game)| (changes, game.clone()))
        else {
            return;
        };
        self.change(|game| *game = correct);
        self.offer_undo(&format!("Went back by {}.", crate::words::count(changes, "change")));
    }

    /// Takes back what the player did in the marked cells. Putting the true digit there would give it away.
    pub(super) fn mend_mistakes(&mut self) {
        let Some(Advice::Mistakes { cells, .. }) = self.advice.clone() else { return };
        self.change(|game| cells.iter().for_each(|cell| game.erase(cell.0)));
    }

    /// The step that is on the board: the hint's, or the walk's.
    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        match (self.mode(), &self.advice) {
            (Mode::Explain, _) => self.walk.as_ref().and_then(|walk| walk.lessons.get(walk.at)),
            (_, Some(Advice::Step(lesson))) if self.stage != Stage::Applied => Some(lesson),
            _ => None,
        }
    }

    /// Has the next lesson start at its beginning.
    pub(super) fn close_lesson(&mut self) {
        (self.turned_to, self.is_step_hinted) = (None, false);
    }

    /// How many links of the chain in sight are drawn.
    pub(crate) fn open_links(&self) -> usize {
        let links = self.lesson().map_or(0, |lesson| lesson.links.len());
        self.turned_to.map_or(if links > LINKS_AT_A_GLANCE { 1 } else { links }, |link| link + 1).min(links)
    }

    pub(super) fn turn_link(&mut self, go: Go) {
        if let Some(last) = self.lesson().and_then(|lesson| lesson.links.len().checked_sub(1)) {
            self.turned_to = Some(go.from(self.open_links() - 1, last));
        }
    }
}
