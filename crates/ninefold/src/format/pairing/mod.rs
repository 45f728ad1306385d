//! Which grid typed clues go with.
//!
//! They go with the grid that they touch. Touching none or two, they go with the one above, unless that had clues over
//! it. Without a grid, they are a puzzle with no givens. So the last puzzle is held here until the lines after it tell.
//!
//! Digits and credits go with the clues that they stand beside. Without clues they mean nothing, as in a classic file.

mod asides;

use std::collections::VecDeque;

use self::asides::Asides;
use super::line::first_long_word;
use super::output::{Event, Title};
use super::text::{Line, opens_comment};
use super::variants::typed::credits;
use super::variants::typed::{self, Likeness, MaybeClue, Written};
use super::{Item, Puzzle, ReadError, ReadErrorKind};

#[derive(Default)]
pub(super) struct Pairing {
    pub(super) released: VecDeque<Event>,
    held: Option<Held>,
    /// Clues for the next grid.
    above: Vec<Written>,
    /// Rules for the whole board that stood alone over a grid. They hold until the next title or clue.
    standing: Vec<Written>,
    /// The clues since the last blank line, and whether they start right under a grid.
    paragraph: Vec<Written>,
    touches_grid: bool,
    last: LineAbove,
    /// Whether the last puzzle was let go before the lines after it were seen.
    is_late: bool,
    /// Whether clues have come in this input, so that they are worth waiting for.
    has_clues: bool,
    has_clues_below: bool,
    /// Whether the last cells were a puzzle on one line.
    is_after_line: bool,
    asides: Asides,
}

struct Held {
    event: Event,
    clues: Vec<Written>,
    has_clues_above: bool,
    /// The complaint that is due if it gets clues.
    fault: Option<ReadError>,
}

impl Held {
    fn has_clues(&self) -> bool {
        let has_own =
            |puzzle: &Puzzle| puzzle.variant().is_some_and(|board| !board.rules().clues().is_empty());
        self.clues.iter().any(Written::is_clue) || self.has_puzzle(has_own)
    }

    fn has_puzzle(&self, is_wanted: impl Fn(&Puzzle) -> bool) -> bool {
        match &self.event {
            Event::Grid(puzzle, _) => is_wanted(puzzle),
            Event::Items(items, _) => items.iter().flatten().any(is_wanted),
            _ => false,
        }
    }
}

#[derive(Default)]
enum LineAbove {
    #[default]
    Blank,
    Cells,
    Clue,
    /// Words, which may prove to be a clue of an unknown kind.
    Remark(Written),
}

impl Pairing {
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.held.is_none() && !self.has_clues && self.asides.is_empty()
    }

    /// Whether the line is a clue, to be [added](Self::add).
    pub(super) fn takes(&mut self, clue: &MaybeClue<'_>) -> bool {
        let (line, likeness) = (clue.line, clue.likeness());
        let is_among_clues = matches!(self.last, LineAbove::Clue);
        if likeness == Likeness::Clue || is_among_clues && (likeness != Likeness::None || clue.goes_on()) {
            return true;
        }
        let text = line.text().trim_matches([' ', '\t', ',', ';']);
        self.last = match likeness {
            _ if opens_comment(text) => {
                // What stands under a comment does not touch the grid over it.
                if matches!(self.last, LineAbove::Cells) {
                    self.last = LineAbove::Blank;
                }
                return false;
            }
            _ if text.is_empty() => LineAbove::Blank,
            Likeness::Remark => LineAbove::Remark(clue.written()),
            _ => {
                self.is_after_line = is_whole_puzzle(line);
                LineAbove::Cells
            }
        };
        self.end_paragraph(!text.is_empty());
        false
    }

    /// Takes clues. The grid above them must have been taken.
    pub(super) fn add(&mut self, written: Written) {
        let last = std::mem::replace(&mut self.last, LineAbove::Clue);
        if self.paragraph.is_empty() {
            self.touches_grid = matches!(last, LineAbove::Cells | LineAbove::Remark(_));
        }
        if let LineAbove::Remark(remark) = last {
            self.paragraph.push(remark);
        }
        self.claim_asides(&written);
        if written.is_clue() {
            self.standing.clear();
        }
        self.paragraph.extend((self.paragraph.len() < typed::MOST_LINES).then_some(written));
        self.has_clues = true;
    }

    fn end_paragraph(&mut self, touches_next: bool) {
        if self.paragraph.is_empty() {
            return;
        }
        let is_below = |held: &&mut Held| match self.touches_grid == touches_next {
            _ if !self.paragraph.iter().any(Written::is_clue) => true,
            true => !held.has_clues_above,
            false => self.touches_grid,
        };
        let held = self.held.as_mut().filter(|_| self.above.is_empty()).filter(is_below);
        self.has_clues_below |= held.is_some();
        let clues = held.map_or(&mut self.above, |held| &mut held.clues);
        clues.append(&mut self.paragraph);
        clues.truncate(typed::MOST_LINES);
    }

    pub(super) fn has_waiting_clues(&self) -> bool {
        !self.above.is_empty() || !self.paragraph.is_empty()
    }

    /// Whether no more clues are expected for the puzzle that is held.
    pub(super) fn is_settled(&self) -> bool {
        !self.has_clues
    }

    /// Whether the last line, though words, may yet prove to belong to clues, and so is no title.
    pub(super) fn is_after_remark(&self) -> bool {
        matches!(self.last, LineAbove::Remark(_)) || self.asides.is_last_line
    }

    /// Whether the line is a puzzle of its own, and not the givens of a map of cages that waits above it.
    pub(super) fn is_past_map(&self, line: &Line<'_>) -> bool {
        self.has_waiting_map() && matches!(self.last, LineAbove::Blank) && is_whole_puzzle(line)
    }

    pub(super) fn has_waiting_map(&self) -> bool {
        has_map(&self.above) || has_map(&self.paragraph)
    }

    pub(super) fn has_map(&self) -> bool {
        self.has_waiting_map() || self.held.as_ref().is_some_and(|held| has_map(&held.clues))
    }

    /// A puzzle has one map of cages, so another is not for the one that is held. Nor is a map for a puzzle on one
    /// line that it does not touch: that is one of a list.
    pub(super) fn make_room_for_map(&mut self) {
        let is_in_list = self.is_after_line && matches!(self.last, LineAbove::Blank);
        if is_in_list || self.held.as_ref().is_some_and(|held| has_map(&held.clues)) {
            self.turn();
        }
    }

    /// No grid is to come for the clues so far. Returns those that have none above them either: an empty grid is
    /// due for them, unless they are too late for their own.
    pub(super) fn orphans(&mut self) -> Option<Result<&[Written], ReadError>> {
        self.end_paragraph(false);
        if let Some(held) = &mut self.held {
            held.clues.append(&mut self.above);
        }
        let line = self.above.first()?.line();
        let cause = "these clues come too late for the grid above them; put them over it, or under a title of their own";
        Some(if self.is_late {
            Err(ReadError::new(ReadErrorKind::Ambiguous, cause).on_line(line))
        } else {
            Ok(&self.above)
        })
    }

    /// A title has come, so what follows is another puzzle.
    pub(super) fn turn(&mut self) {
        self.release();
        self.standing.clear();
        self.asides.turn();
        self.is_late = false;
    }

    pub(super) fn take(&mut self, event: Event) {
        match event {
            Event::Items(ref items, _) if items.is_empty() => self.released.push_back(event),
            // The puzzle that these digits are for has had it.
            Event::Refusal(_) if self.awaited_owner().is_some() => {}
            Event::Items(items, _) if self.awaited_owner().is_some() => self.add_grids(items),
            Event::Grid(puzzle, _) if self.awaited_owner().is_some() => self.add_grids(vec![Ok(puzzle)]),
            Event::Items(..) | Event::Grid(..) => {
                self.release();
                let has_clues_above = !self.above.is_empty();
                let (mut beside, fault) = self.asides_over(&event);
                let (mut clues, others): (Vec<_>, Vec<_>) = self.above.drain(..).partition(Written::is_clue);
                if clues.iter().all(Written::is_for_the_board) {
                    self.standing.append(&mut clues);
                    clues.clone_from(&self.standing);
                }
                beside.extend(others);
                clues.append(&mut beside);
                let held = Held { event, clues, has_clues_above, fault };
                (self.held, self.is_late) = (Some(held), false);
            }
            Event::Refusal(_) | Event::Caption(_) | Event::Found(..) => {
                self.release();
                self.released.push_back(event);
            }
            _ => self.released.push_back(event),
        }
    }

    /// The source has nothing more for now. The last puzzle is answered, unless clues are likely to follow it.
    pub(super) fn pause(&mut self) {
        let is_promised = |held: &Held| {
            held.has_puzzle(|puzzle| puzzle.about().is_some_and(|about| !about.promised.is_empty()))
        };
        if !self.has_waiting_clues() && !self.has_clues_below && !self.held.as_ref().is_some_and(is_promised)
        {
            self.hurry();
        }
    }

    /// Lets go of a puzzle that is just the line with this `number`, among others that have had no clues.
    pub(super) fn pass_line(&mut self, number: u64) {
        let is_it = |item: &Item| {
            item.as_ref().map_or_else(|error| error.line(), |puzzle| Some(puzzle.line())) == Some(number)
        };
        if !self.has_clues
            && matches!(&self.held, Some(Held { event: Event::Items(items, _), .. }) if items.iter().all(is_it))
        {
            self.hurry();
        }
    }

    fn hurry(&mut self) {
        self.is_late |= self.held.is_some();
        self.release();
    }

    fn release(&mut self) {
        let Some(held) = self.held.take() else { return };
        self.asides.is_after_clues = held.has_clues();
        let Held { event, clues, fault, .. } = held;
        if !self.asides.is_after_clues {
            self.note_skipped(&clues);
        }
        let with_clues = |puzzle| fault.clone().map_or_else(|| typed::with_clues(puzzle, &clues), Err);
        self.released.push_back(match event {
            _ if clues.is_empty() || !self.asides.is_after_clues => event,
            Event::Grid(puzzle, _) => Event::Items(vec![with_clues(puzzle)], Title::default()),
            Event::Items(items, mut title) => {
                title.label.take_if(|label| credits::is_keyed(label));
                Event::Items(items.into_iter().map(|item| item.and_then(with_clues)).collect(), title)
            }
            other => other,
        });
    }
}

/// Whether the line is a whole puzzle, a link or a record: one of a list.
fn is_whole_puzzle(line: &Line<'_>) -> bool {
    line.text().starts_with('{') || line.text().contains("://") || first_long_word(line).is_some()
}

fn has_map(clues: &[Written]) -> bool {
    clues.iter().any(|written| matches!(written, Written::Cages(..)))
}
