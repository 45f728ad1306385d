//! Undo and redo.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::{Mode, Spot};

/// How many changes can be undone.
const DEPTH: usize = 1000;

/// A game, and where the player was in it: undo goes back to the place of the change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub game: Game,
    pub mode: Mode,
    pub cursor: Spot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    pub now: Moment,
    /// Oldest first.
    pub past: Vec<Moment>,
    /// Furthest first.
    pub future: Vec<Moment>,
}

impl Default for History {
    fn default() -> Self {
        let now = Moment { game: Game::default(), mode: Mode::Enter, cursor: Spot::FIRST };
        Self { now, past: Vec::new(), future: Vec::new() }
    }
}

impl History {
    /// Changes the game as one step of undo. A change that changes nothing leaves no trace.
    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let before = self.now.clone();
        change(&mut self.now.game);
        if self.now.game != before.game {
            self.future.clear();
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
        }
    }

    pub fn undo(&mut self) {
        if let Some(moment) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, moment));
        }
    }

    pub fn redo(&mut self) {
        if let Some(moment) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, moment));
        }
    }
}
