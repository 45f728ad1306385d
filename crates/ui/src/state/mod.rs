//! The state, and what each action does to it.

mod edit;
mod files;
mod jobs;
mod learn;

use ninefold::{Board, Cell, Digit, House};

pub(crate) use files::Shelf;
pub(crate) use jobs::{Jobs, Slot, Task};
pub(crate) use learn::{Stage, Walk};

use crate::game::Game;
use crate::history::History;
use crate::job::{Advice, Count, Fault, Grade, Work};
use crate::saved::Settings;
use crate::{Action, Command, Message, Mode, Report, Saved, Spot, Tone, Topic};

/// Where the app runs, which decides the ways to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// In a window of its own.
    Desktop,
    /// In a browser.
    Web,
}

/// What is known of the puzzle so far.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub count: Option<Count>,
    pub answer: Option<Board>,
    pub fault: Option<Fault>,
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// The next digit typed.
    Asked,
    Digit(Digit),
    Pairs,
}

/// Everything that the app knows.
#[derive(Debug)]
pub struct State {
    pub(crate) host: Host,
    pub(crate) history: History,
    pub(crate) settings: Settings,
    pub(crate) jobs: Jobs,
    /// What the host is asked to do once the action in hand is over.
    commands: Vec<Command>,
    seed: u32,

    pub(crate) findings: Findings,
    pub(crate) advice: Option<Advice>,
    pub(crate) stage: Stage,
    pub(crate) walk: Option<Walk>,
    /// How many links of the chain in sight are drawn.
    pub(crate) open_links: usize,
    /// Where the solution in sight differs from the one next to it.
    pub(crate) differences: Vec<Cell>,
    pub(crate) shelf: Option<Shelf>,

    pub(crate) taking_notes: bool,
    /// The cell that the last key was typed into, which the cursor may have left.
    typed: Option<Cell>,
    /// With "digit first", the pad key that each click repeats.
    pub(crate) held: Option<Option<Digit>>,
    pub(crate) highlight: Option<Highlight>,
    pub(crate) pointed: Option<Cell>,
    pub(crate) topic: Option<Topic>,
    pub(crate) notice: Option<Message>,
    /// News of lost work must not vanish at the next key.
    notice_stays: bool,
}

impl State {
    /// The app as it was saved, or else with an empty board. New puzzles follow from `seed`.
    pub fn start(host: Host, seed: u32, saved: Option<Saved>) -> (Self, Vec<Command>) {
        let (settings, history) = saved.map(|saved| (saved.settings, saved.history)).unwrap_or_default();
        let mut state = Self {
            host,
            history,
            settings,
            jobs: Jobs::default(),
            commands: Vec::new(),
            seed,
            findings: Findings::default(),
            advice: None,
            stage: Stage::Where,
            walk: None,
            open_links: 0,
            differences: Vec::new(),
            shelf: None,
            taking_notes: false,
            typed: None,
            held: None,
            highlight: None,
            pointed: None,
            topic: None,
            notice: None,
            notice_stays: false,
        };
        let commands = state.transact(Self::examine);
        (state, commands)
    }

    /// What should survive a restart.
    pub fn saved(&self) -> Saved {
        Saved::new(self.settings, self.history.clone())
    }

    /// Takes an action.
    #[must_use]
    pub fn update(&mut self, action: Action) -> Vec<Command> {
        self.transact(|state| state.perform(action))
    }

    /// Takes a job's report, unless the job has been stopped since.
    #[must_use]
    pub fn receive(&mut self, report: Report) -> Vec<Command> {
        self.transact(|state| state.take_report(report))
    }

    fn transact(&mut self, change: impl FnOnce(&mut Self)) -> Vec<Command> {
        let mark = |state: &Self| (state.game().clone(), state.mode(), state.settings);
        let before = mark(self);
        change(self);
        self.keep_walk_going();
        if mark(self) != before {
            self.commands.push(Command::Save);
        }
        std::mem::take(&mut self.commands)
    }

    fn perform(&mut self, action: Action) {
        if !matches!(action, Action::Key(_) | Action::Point(_) | Action::ShowRows { .. } | Action::Host(_)) {
            self.pointed = None;
            if !self.notice_stays && action != Action::Dismiss {
                self.notice = None;
            }
        }
        match action {
            Action::Key(stroke) => self.binding(&stroke).into_iter().for_each(|action| self.perform(action)),
            Action::Point(spot) => self.pointed = spot.map(|spot| spot.0),
            Action::Press(Spot(cell)) => self.press(cell),
            Action::Select(Spot(cell)) => self.select(cell),
            Action::Digit(digit) => self.type_digit(digit.0),
            Action::Note(digit) => self.toggle_note(digit.0),
            Action::Pad(digit) => self.pad_key(digit.map(|digit| digit.0)),
            Action::Blank => self.blank(),
            Action::Erase => self.erase(),
            Action::Backspace => self.backspace(),
            Action::Repair(index) => self.repair(index),
            Action::Clear => self.clear(),
            Action::Restart => self.change(|game| *game = game.restarted()),
            Action::Undo => self.revise(History::undo),
            Action::Redo => self.revise(History::redo),
            Action::SetMode(mode) => self.set_mode(mode),

            Action::Solve => self.solve(),
            Action::Solution(go) => self.turn_solution(go),
            Action::CountOn => self.begin(Task::Count, Work::CountOn(self.game().clone())),
            Action::Hint => self.hint(),
            Action::Check => self.check(),
            Action::BackToCorrect => self.back_to_correct(),
            Action::MendMistakes => self.mend_mistakes(),
            Action::Step(go) => self.turn_step(go),
            Action::Link(go) => self.turn_link(go),
            Action::PlayFromHere => self.play_from_here(),

            Action::ToggleNotes => self.toggle_notes(),
            Action::ToggleCandidates => self.toggle_candidates(),
            Action::ToggleBasicSteps => self.toggle_basic_steps(),
            Action::ToggleMarkMistakes => self.settings.mark_mistakes ^= true,
            Action::ToggleDigitFirst => {
                (self.settings.digit_first, self.held) = (!self.settings.digit_first, None)
            }
            Action::ToggleDigitHighlight => self.toggle_digit_highlight(),
            Action::TogglePairHighlight => {
                self.highlight = (self.highlight != Some(Highlight::Pairs)).then_some(Highlight::Pairs);
            }
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::ReadRow => self.read_out(|house| matches!(house, House::Row(_))),
            Action::ReadColumn => self.read_out(|house| matches!(house, House::Column(_))),
            Action::ReadBox => self.read_out(|house| matches!(house, House::Box(_))),

            Action::Paste(text) => self.read(None, crate::job::Source::Text(text)),
            Action::PastePicture => self.refuse_picture(),
            Action::OpenText { name, text } => self.read(Some(name), crate::job::Source::Text(text)),
            #[cfg(not(target_arch = "wasm32"))]
            Action::OpenBytes { name, bytes } => self.read(Some(name), crate::job::Source::Bytes(bytes)),
            Action::Host(event) => self.hear(event),
            Action::Example => self.load_example(),
            Action::New(wish) => self.generate(wish),
            Action::AskToOpen => self.commands.push(Command::Open),
            Action::AskToPaste => self.commands.push(Command::Paste),
            Action::Export(export) => self.export(export),
            Action::Puzzle(go) => self.turn_puzzle(go),
            Action::ShowRows { start, end } => self.show_rows(start..end),
            Action::CloseList => self.close_list(),

            Action::Show(topic) => self.topic = (self.topic != Some(topic)).then_some(topic),
            Action::Cancel => self.cancel(),
            Action::DismissNotice => (self.notice, self.notice_stays) = (None, false),
            Action::Dismiss => self.dismiss(),
        }
    }

    fn dismiss(&mut self) {
        if self.topic.take().is_some() {
            return;
        }
        self.notice_stays = false;
        let closed = [
            self.notice.take().is_some(),
            self.advice.take().is_some(),
            self.highlight.take().is_some(),
            self.held.take().is_some(),
        ];
        if !closed.contains(&true) || self.jobs.is_running(Slot::Task) || self.jobs.is_running(Slot::Load) {
            self.cancel();
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.history.now.game
    }

    pub(crate) fn mode(&self) -> Mode {
        self.history.now.mode
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.history.now.cursor.0
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.history.now.mode = mode;
            self.typed = None;
            self.forget_advice();
            self.open_first_links();
        }
    }

    fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        (self.notice, self.notice_stays) = (Some(Message { tone, text: text.into() }), false);
    }

    /// Changes the game as one step of undo.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        self.revise(|history| history.change(change));
    }

    /// Every change of the game comes through here, which drops whatever was worked out from the old one.
    fn revise(&mut self, revise: impl FnOnce(&mut History)) {
        let before = self.game().clone();
        revise(&mut self.history);
        if *self.game() == before {
            return;
        }
        self.typed = None;
        self.differences.clear();
        self.forget_advice();
        if self.game().puzzle != before.puzzle {
            self.examine();
        }
    }

    fn forget_advice(&mut self) {
        self.advice = None;
        self.stop(Slot::Task);
    }

    fn examine(&mut self) {
        self.findings = Findings::default();
        self.forget_walk();
        self.begin(Task::Examine, Work::Examine(self.game().restarted()));
    }
}
