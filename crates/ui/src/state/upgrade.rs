//! Handing over to a build that has variants. The web page starts with one that has not, since it is smaller.

use ninefold::Rules;
use serde::{Deserialize, Serialize};

use super::{Shelf, Slot, Task};
use crate::job::Reading;
use crate::{Action, Command, State, Tone, Topic, words};

/// An action that only the other build can take.
#[derive(Debug)]
pub(crate) struct Upgrade {
    action: Action,
    /// What this build has read of the action's text, in case the other cannot be had.
    read: Option<Reading>,
}

/// What the other build needs beside the saved work: the action that waits for it, and the open file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handover(Action, Option<(Reading, Option<usize>)>);

impl State {
    /// For the build that [`Command::Upgrade`] asks for, once it is there, unless the person has given up waiting.
    pub fn hand_over(&mut self) -> Option<Handover> {
        let upgrade = self.upgrade.take().filter(|_| self.jobs.foremost() == Some(&Task::Upgrade))?;
        let file = |Shelf { name, puzzles, .. }| {
            (Reading { name, puzzles, ..Reading::default() }, self.history.now.row)
        };
        Some(Handover(upgrade.action, self.shelf.take().map(file)))
    }

    /// Goes on where the other build has stopped. This one must have been started from its [`saved`](Self::saved).
    #[must_use]
    pub fn take_over(&mut self, Handover(action, file): Handover) -> Vec<Command> {
        if let Some((Reading { name, puzzles, .. }, row)) = file {
            self.history.now.row = row;
            self.open_list(name, puzzles, row.unwrap_or(0));
        }
        self.update(action)
    }

    /// Returns whether the action has to wait for the other build.
    pub(super) fn defers(&mut self, action: &Action) -> bool {
        /// The cells of the smallest board.
        const SHORTEST_PUZZLE: usize = 16;
        let upgrade = || Some(Upgrade { action: action.clone(), read: None });
        match action {
            _ if Rules::HAS_VARIANTS => {}
            Action::Show(Topic::Rules | Topic::Variants) | Action::EnterKiller | Action::Draw => {
                self.upgrade = upgrade();
                self.ask_for_upgrade();
                return true;
            }
            Action::Paste(text) | Action::OpenText { text, .. } => {
                self.upgrade = if text.len() < SHORTEST_PUZZLE { None } else { upgrade() };
            }
            _ => {}
        }
        false
    }

    /// What this build cannot read may be a variant: it does not know them well enough to tell.
    pub(super) fn take_read(&mut self, reading: Reading) {
        match self.upgrade.take().filter(|_| !Rules::HAS_VARIANTS && reading.may_be_variant) {
            Some(upgrade) => {
                self.upgrade = Some(Upgrade { read: Some(reading), ..upgrade });
                self.ask_for_upgrade();
            }
            None => self.shelve(reading),
        }
    }

    fn ask_for_upgrade(&mut self) {
        self.occupy(Task::Upgrade);
        self.commands.push(Command::Upgrade);
    }

    pub(super) fn fail_to_upgrade(&mut self) {
        const MISSING: &str = "the part for other sizes and rules could not be loaded. Check the connection";
        if self.jobs.foremost() != Some(&Task::Upgrade) {
            return;
        }
        self.stop(Slot::Load);
        match self.upgrade.take().and_then(|upgrade| upgrade.read) {
            Some(reading) => {
                self.shelve(reading);
                self.tell_also(Tone::Warning, &format!("If it is no classic puzzle: {MISSING}."));
            }
            None => self.tell(Tone::Bad, words::sentence(MISSING)),
        }
    }
}
