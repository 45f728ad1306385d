//! Comparing the board with the photo that it was read from, and correcting it.

use ninefold::{Cell, Digit};

use super::Task;
use crate::game::Game;
use crate::job::{Count, Listed};
use crate::scan::{Doubt, Scan};
use crate::{Command, Mode, Spot, State};

impl State {
    pub(super) fn look(&mut self) {
        let id = self.occupy(Task::Look);
        self.commands.push(Command::Look(id));
    }

    /// Opens the photo of the puzzle that has just been loaded, if it has one.
    pub(super) fn take_scan(&mut self, listed: &Listed) {
        if let Some(Scan(photo, doubts)) = listed.scan.as_deref().cloned() {
            (self.history.now.photo, self.history.now.doubts) = (Some(photo), doubts);
            self.show_photo(true);
        }
    }

    pub(super) fn show_photo(&mut self, is_shown: bool) {
        self.shows_photo = is_shown && self.can_compare();
        if self.shows_photo {
            self.set_mode(Mode::Play);
            self.forget_advice();
            (self.taking_notes, self.is_writing) = (false, false);
            self.select_doubt(Spot::FIRST.0);
        }
    }

    /// The cells that are still to be checked, in reading order.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.history.now.doubts.iter().filter(|doubt| doubt.is_open(&self.game().board))
    }

    pub(crate) fn has_doubts(&self) -> bool {
        self.doubts().next().is_some()
    }

    pub(crate) fn doubt_at(&self, cell: Cell) -> Option<&Doubt> {
        self.doubts().find(|doubt| doubt.0.0 == cell)
    }

    /// A restart leaves only the doubts, for the person to compare with their paper.
    pub(crate) fn can_compare(&self) -> bool {
        (self.history.now.photo.is_some() || self.has_doubts())
            && self.game().solution.is_none()
            && self.editor().is_none()
    }

    /// Whether keys correct what was read, and do not play.
    pub(crate) fn is_comparing(&self) -> bool {
        self.shows_photo && self.mode() == Mode::Play && self.can_compare()
    }

    /// Goes to the first doubt from `cell` on, coming round at the end.
    fn select_doubt(&mut self, cell: Cell) {
        let next = self.doubts().find(|doubt| doubt.0.0 >= cell).or(self.doubts().next());
        if let Some(&Doubt(Spot(next), _)) = next {
            self.select(next);
        }
    }

    /// A digit stays a given or an entry. One that was overlooked is a given if the puzzle is short of one, or if the
    /// reader saw something there and no pen anywhere.
    pub(super) fn correct(&mut self, cell: Cell, digit: Option<Digit>) {
        let (board, was_doubtful) = (&self.game().board, self.doubt_at(cell).is_some());
        let is_given = match board.digit(cell) {
            Some(_) => board.given(cell).is_some(),
            None if was_doubtful && !self.game().has_work() => true,
            None => self.findings.count.is_some_and(|count: Count| count.at_least() > 1),
        };
        self.select(cell);
        self.change(|game| write(game, cell, digit, is_given));
        self.history.now.doubts.retain(|doubt| doubt.0.0 != cell);
        if was_doubtful {
            self.select_doubt(cell);
        }
    }

    pub(super) fn toggle_printed(&mut self) {
        let (cell, board) = (self.cursor(), &self.game().board);
        let (digit, is_given) = (board.digit(cell), board.given(cell).is_some());
        if self.is_comparing() {
            self.change(|game| write(game, cell, digit, !is_given));
        }
    }
}

fn write(game: &mut Game, cell: Cell, digit: Option<Digit>, is_given: bool) {
    game.set_entry(cell, None);
    game.set_given(cell, digit.filter(|_| is_given));
    game.set_entry(cell, digit.filter(|_| !is_given));
}
