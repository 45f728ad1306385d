//! Notices: what the app has to say of an action, or of something that the host reports.

use super::Task;
use crate::{Action, Event, Host, LARGEST_FILE, Message, SaveFault, State, Tone, words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Told {
    pub number: u32,
    pub message: Message,
    /// The label and the action of a button.
    pub offer: Option<(String, Action)>,
}

impl State {
    /// Says something until the next action.
    pub(super) fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(self.told(tone, text));
    }

    /// Adds to the notice, which keeps its tone and its button if there is one already.
    pub(super) fn tell_also(&mut self, tone: Tone, text: &str) {
        self.notice = Some(match self.notice.take() {
            Some(Told { message, offer, .. }) => {
                Told { offer, ..self.told(message.tone, message.text + " " + text) }
            }
            None => self.told(tone, text),
        });
    }

    /// Gives the notice a button.
    pub(super) fn offer(&mut self, label: String, action: Action) {
        if let Some(told) = &mut self.notice {
            told.offer = Some((label, action));
        }
    }

    /// Says that the last change has dropped something, after whatever else there is to say of it.
    pub(super) fn offer_undo(&mut self, text: &str) {
        self.tell_also(Tone::Neutral, text);
        self.offer("Undo".into(), Action::Undo);
    }

    fn told(&mut self, tone: Tone, text: impl Into<String>) -> Told {
        self.notices = self.notices.wrapping_add(1);
        Told { number: self.notices, message: Message { tone, text: text.into() }, offer: None }
    }

    pub(super) fn hear(&mut self, event: Event) {
        let because = |cause: Option<String>| cause.map(|cause| format!(": {cause}")).unwrap_or_default();
        let (tone, text) = match event {
            Event::Wrote { name } => (Tone::Good, format!("Saved {name}")),
            Event::CannotWrite { name, cause } => (Tone::Bad, format!("Could not save {name}: {cause}")),
            Event::CannotRead { name, cause } => {
                (Tone::Bad, format!("Could not read {name}{}", because(cause)))
            }
            Event::TooLarge { name } => {
                let most = LARGEST_FILE >> 20;
                (
                    Tone::Bad,
                    format!(
                        "Could not open {name}: it is over {most} MB. For text, use the ninefold command"
                    ),
                )
            }
            Event::Workbook { name } => (
                Tone::Bad,
                format!(
                    "Could not open {name}: this page reads no workbooks. Copy its cells, and paste them here"
                ),
            ),
            Event::CannotCopy => {
                (Tone::Bad, "This browser would not copy. Choose Save as text instead".into())
            }
            Event::CannotPaste => (
                Tone::Bad,
                "This browser would not share its clipboard. Allow it, press Ctrl+V, or open a file".into(),
            ),
            Event::JobFailed { id } => {
                let Some(task) = self.give_up(id) else { return };
                let part = if task == Task::Look { "part that reads photos" } else { "solver" };
                let advice =
                    if self.host == Host::Web { "Check the connection, and try again" } else { "Try again" };
                (Tone::Bad, format!("The {part} could not start. {advice}"))
            }
            Event::CannotRestore { cause, kept } => {
                let text = format!("Your last work was not restored, as {cause}. It is kept as {kept}.");
                return self.warning = Some(self.told(Tone::Warning, text));
            }
            Event::CannotUpgrade => return self.fail_to_upgrade(),
            Event::CannotRestoreYet => {
                let text = "Your last work needs the part for other sizes and rules, which could not be loaded. \
                    Check the connection, and reload. Until then nothing is saved.";
                return self.warning = Some(self.told(Tone::Warning, text));
            }
            Event::CannotSave { cause } => return self.fail_to_save(cause),
            Event::Saved => {
                return self.warning = self.save_fault.take().map_or(self.warning.take(), |_| None);
            }
        };
        self.tell(tone, words::sentence(text));
    }

    fn fail_to_save(&mut self, fault: SaveFault) {
        // The changes to come would continue a whole that may not be there.
        self.stored = None;
        let cause = match &fault {
            SaveFault::Full => "the storage is full",
            SaveFault::Blocked => "storage is turned off here",
            SaveFault::Other(cause) => cause,
        };
        let text = words::sentence(format!("Your work is not being saved: {cause}"));
        if self.save_fault.replace(fault.clone()) != Some(fault) {
            self.warning = Some(self.told(Tone::Bad, text));
        }
    }
}
