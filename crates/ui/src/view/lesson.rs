//! The cards of hints, mistakes and steps.

use super::{Button, Card, Icon, Link, Pager, Paragraph, Tone};
use crate::job::Lesson;
use crate::state::{Slot, Stage};
use crate::{Action, Go, Spot, State, wire, words};

/// A nested net can have thousands.
const MOST_LINKS: usize = 60;

impl State {
    pub(super) fn hint_card(&self, lesson: &Lesson) -> Card {
        let (card, next) = match self.stage {
            Stage::Where if lesson.is_guess => {
                let card = Card::new(Tone::Warning, "This needs trial and error");
                (card.say("The techniques in use find no step here.").say(&lesson.look), "Go on")
            }
            Stage::Where => {
                (Card::new(Tone::Neutral, "Where to look").say(&lesson.look), "Name the technique")
            }
            Stage::Technique => {
                let text = format!("{} Use {}.", lesson.look, words::with_article(&lesson.title));
                (
                    lesson.gist.iter().fold(Card::new(Tone::Neutral, &lesson.title).say(text), Card::say),
                    "Show me",
                )
            }
            Stage::Picture => (self.lesson_card(lesson), "Apply"),
        };
        Card { caption: Some(format!("Hint {} of 3", self.stage as usize + 1)), ..card }
            .offer(Button::new(next, Action::Hint).key("H").primary())
            .offer(Button::new("Hide the hint", Action::Dismiss).key("Esc"))
    }

    fn lesson_card(&self, lesson: &Lesson) -> Card {
        let card = if lesson.is_guess {
            Card::new(Tone::Warning, "Trial and error")
        } else {
            Card::new(Tone::Neutral, &lesson.title)
        };
        let (open, all) = (self.open_links, lesson.links.len());
        let button = |label, icon, go| Button::new(label, Action::Link(go)).icon(icon);
        let pager = (all > 1).then(|| Pager {
            back: vec![
                button("First link", Icon::First, Go::First).enabled(open > 1),
                button("Previous link", Icon::Previous, Go::Previous).key("{").enabled(open > 1),
            ],
            text: format!("Link {open} of {all}"),
            on: vec![
                button("Next link", Icon::Next, Go::Next).key("}").enabled(open < all),
                button("All links", Icon::Last, Go::Last).enabled(open < all),
            ],
        });
        let links = (1..).zip(&lesson.links).take(open).skip(open.saturating_sub(MOST_LINKS));
        let link = |(number, text): (usize, &String)| Link {
            number,
            text: Paragraph::new(text),
            current: number == open && open < all,
        };
        Card { pager, links: links.map(link).collect(), ..card.say(&lesson.text) }
    }

    pub(super) fn walk_card(&self) -> Card {
        let (at, found) = self.walk.as_ref().map_or((0, 0), |walk| (walk.at, walk.lessons.len()));
        let complete = self.walk_is_complete();
        if let Some(lesson) = self.lesson() {
            let of = if complete { format!(" of {found}") } else { String::new() };
            let card = Card { caption: Some(format!("Step {}{of}", at + 1)), ..self.lesson_card(lesson) };
            return card.offer(Button::new("Play from here", Action::PlayFromHere));
        }
        if complete {
            let guesses =
                self.walk.iter().flat_map(|walk| &walk.lessons).filter(|lesson| lesson.is_guess).count();
            let steps = words::count(found, "step");
            Card::new(Tone::Good, "Solved").say(match guesses {
                _ if found == 0 => "The grid was complete already.".into(),
                0 => format!("That took {steps}, and no guess."),
                _ => format!("That took {steps}, {guesses} of them by trial and error."),
            })
        } else if self.jobs.is_running(Slot::Walk) {
            Card::new(Tone::Neutral, "Looking for the next step")
                .say("It will appear as soon as it is found.")
        } else {
            Card::new(Tone::Warning, "Stopped")
                .say("The search for steps was cancelled here.")
                .offer(Button::new("Play from here", Action::PlayFromHere).enabled(found > 0))
        }
    }

    pub(super) fn mistakes_card(&self, cells: &[Spot]) -> Card {
        let board = &self.game().board;
        let (wrong, lacking): (Vec<_>, Vec<_>) =
            wire::cells(cells).into_iter().partition(|&cell| board.entry(cell).is_some());
        let title =
            if cells.len() == 1 { "One mistake".into() } else { words::count(cells.len(), "mistake") };
        let mut card = Card::new(Tone::Bad, title);
        match wrong[..] {
            [] => {}
            [cell] => card = card.say(format!("The digit in {cell} is wrong.")),
            _ => card = card.say(format!("The digits in {} are wrong.", words::list(&wrong))),
        }
        if !lacking.is_empty() {
            let kind = if self.game().notes_are_complete() { "notes" } else { "candidates" };
            card =
                card.say(format!("The true digit is missing from the {kind} of {}.", words::list(&lacking)));
        }
        if self.undos_to_correct().is_some() {
            card =
                card.offer(Button::new("Back to the last correct position", Action::BackToCorrect).primary());
        }
        let mend = match (wrong.len(), lacking.len()) {
            (1, 0) => "Erase the wrong digit",
            (_, 0) => "Erase the wrong digits",
            _ => "Mend the marked cells",
        };
        card.offer(Button::new(mend, Action::MendMistakes))
    }
}
