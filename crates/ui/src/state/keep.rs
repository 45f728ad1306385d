//! What survives a restart, and following another tab.

use ninefold::Rules;

use super::Slot;
use crate::editor::{Editor, Tool};
use crate::saved::Place;
use crate::{Command, Mode, Save, Saved, State};

/// A running clock is saved after this many seconds, and with any other change.
const TICKS_TO_A_SAVE: u32 = 5;

impl State {
    /// What should survive a restart.
    pub fn saved(&self) -> Saved {
        Saved::new(self.settings, self.place(), self.history.clone())
    }

    /// What the host is to store for [`Command::Save`].
    pub fn take_save(&mut self) -> Save {
        self.seed = self.seed.wrapping_add(1);
        self.saved().into_save(&mut self.stored, self.seed)
    }

    /// Takes over the work that another tab has saved, so that neither saves old work over new.
    #[must_use]
    pub fn follow(&mut self, saved: Saved) -> Vec<Command> {
        let (before, changes) = (self.history.now.clone(), self.history.past.len());
        self.restore(saved);
        let was_mine = self.history.past.last().is_some_and(|last| last.game == before.game)
            && self.history.past.len() >= changes;
        if self.game().puzzle != before.game.puzzle {
            self.notice = None;
            if was_mine && before.game.has_puzzle() && before.mode != Mode::Enter
                || was_mine && before.game.has_work()
            {
                self.offer_undo("Another tab has put this game aside.");
            }
        } else {
            (self.history.now.row, self.history.now.photo) = (before.row, before.photo);
        }
        self.keep_walk_going();
        std::mem::take(&mut self.commands)
    }

    pub(super) fn restore(&mut self, Saved { settings, place, history, stored, .. }: Saved) {
        let is_same_rule =
            settings.basic_steps == self.settings.basic_steps && place.from_start == self.from_start;
        (self.settings, self.stored) = (settings, stored);
        if Rules::HAS_VARIANTS {
            self.editor = place.tool.as_deref().and_then(Tool::named).map(Editor::new);
        }
        self.revise(|old| *old = history);
        (self.taking_notes, self.from_start, self.clocks) = (place.notes, place.from_start, place.clocks);
        if Rules::HAS_VARIANTS {
            self.let_go();
        }
        if !is_same_rule {
            self.forget_walk();
        }
        self.first_step = place.step;
        self.walk.iter_mut().for_each(|walk| walk.at = place.step);
    }

    pub(super) fn place(&self) -> Place {
        let step = self.walk.as_ref().map_or(self.first_step, |walk| walk.at);
        let tool = self.editor.as_ref().filter(|_| Rules::HAS_VARIANTS).map(|editor| editor.tool.name());
        Place {
            notes: self.taking_notes,
            step,
            from_start: self.from_start,
            clocks: self.clocks.clone(),
            tool,
        }
    }

    /// Whether the clock of the puzzle is running.
    pub(crate) fn is_timing(&self) -> bool {
        self.mode() == Mode::Play
            && self.findings.answer.is_some()
            && !self.game().is_complete()
            && self.topic.is_none()
            && !self.is_comparing()
            && !self.jobs.is_running(Slot::Load)
    }

    pub(super) fn tick(&mut self) {
        if self.is_timing() {
            let puzzle = &self.history.now.game.puzzle;
            self.clocks.tick(puzzle);
            if self.clocks.seconds(puzzle).is_multiple_of(TICKS_TO_A_SAVE) {
                self.commands.push(Command::Save);
            }
        }
    }
}
