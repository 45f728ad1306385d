//! The state, and what each action does to it.

mod draw;
mod edit;
mod export;
mod figures;
mod files;
mod jobs;
mod keep;
mod learn;
mod news;
mod photo;
mod rules;
mod upgrade;
mod walk;

use std::sync::Arc;

use ninefold::{Board, Cell, Digit, House, Rules};

pub(crate) use files::Shelf;
pub(crate) use jobs::{Jobs, Slot, Task};
pub(crate) use learn::Stage;
use news::Told;
pub use upgrade::Handover;
use upgrade::Upgrade;
pub(crate) use walk::Walk;

use crate::clock::Clocks;
use crate::editor::Editor;
use crate::game::Game;
use crate::history::History;
use crate::job::{Advice, Count, Fault, Grade, Work};
use crate::saved::{Place, Settings, Stored};
use crate::{Action, Command, Mode, Order, Report, SaveFault, Saved, Spot, Topic};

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
    /// Whether the search for the rest was stopped.
    pub is_cut_short: bool,
    /// Whether the true candidates were sought too.
    has_survey: bool,
    /// A board from which all others are struck.
    pub candidates: Option<Board>,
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
    stored: Option<Stored>,
    save_fault: Option<SaveFault>,
    pub(crate) clocks: Clocks,

    pub(crate) findings: Findings,
    pub(crate) advice: Option<Advice>,
    pub(crate) stage: Stage,
    pub(crate) walk: Option<Walk>,
    /// The step that the next walk opens at, and whether it leaves the player's work aside.
    first_step: usize,
    pub(crate) from_start: bool,
    /// The link of the chain in sight that the player has turned to.
    pub(crate) turned_to: Option<usize>,
    /// Whether Hint was pressed on the walk's step in sight.
    pub(crate) is_step_hinted: bool,
    pub(crate) shows_all_repairs: bool,
    /// Where the solution in sight differs from the one next to it.
    pub(crate) differences: Vec<Cell>,
    pub(crate) shelf: Option<Shelf>,
    /// Whether the board is to be compared with its photo, if it has one.
    shows_photo: bool,
    editor: Option<Editor>,
    /// The choices for a new puzzle with clues, once one has been changed.
    pub(crate) order: Option<Order>,
    upgrade: Option<Upgrade>,

    pub(crate) taking_notes: bool,
    /// The cell that the last key was typed into, which the cursor may have left.
    typed: Option<Cell>,
    /// The first figure of a number that is being typed.
    pub(crate) tens: Option<u8>,
    /// With "digit first", the pad key that each click repeats.
    pub(crate) held: Option<Option<Digit>>,
    pub(crate) highlight: Option<Highlight>,
    pub(crate) pointed: Option<Cell>,
    pub(crate) topic: Option<Topic>,
    /// How many times the board has been doubled.
    pub(crate) zoom: u8,
    /// Whether the player last turned to the board, and not to the card.
    pub(crate) is_writing: bool,
    pub(crate) notice: Option<Told>,
    /// News of lost work, which must not vanish at the next key.
    pub(crate) warning: Option<Told>,
    notices: u32,
}

impl State {
    /// The app as it was saved, or else with an empty board. New puzzles follow from `seed`.
    pub fn start(host: Host, seed: u32, saved: Option<Saved>) -> (Self, Vec<Command>) {
        let mut state = Self {
            host,
            history: History::default(),
            settings: Settings::default(),
            jobs: Jobs::default(),
            commands: Vec::new(),
            seed,
            stored: None,
            save_fault: None,
            clocks: Clocks::default(),
            findings: Findings::default(),
            advice: None,
            stage: Stage::Where,
            walk: None,
            first_step: 0,
            from_start: false,
            turned_to: None,
            is_step_hinted: false,
            shows_all_repairs: false,
            differences: Vec::new(),
            shelf: None,
            shows_photo: false,
            editor: None,
            order: None,
            upgrade: None,
            taking_notes: false,
            typed: None,
            tens: None,
            held: None,
            highlight: None,
            pointed: None,
            topic: None,
            notice: None,
            zoom: 0,
            is_writing: false,
            warning: None,
            notices: 0,
        };
        saved.into_iter().for_each(|saved| state.restore(saved));
        state.shows_photo = state.has_doubts();
        if !state.jobs.is_running(Slot::Examine) {
            state.examine();
        }
        let commands = std::mem::take(&mut state.commands);
        (state, commands)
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
        let mark = |state: &Self| {
            let Place { notes, step, from_start, tool, .. } = state.place();
            (state.history.now.clone(), state.settings, notes, step, from_start, tool)
        };
        let before = mark(self);
        change(self);
        if self.wants_candidates() && !self.findings.has_survey {
            self.go_on_examining();
        }
        self.keep_walk_going();
        if mark(self) != before {
            self.commands.push(Command::Save);
        }
        std::mem::take(&mut self.commands)
    }

    fn perform(&mut self, action: Action) {
        use Action::*;
        if !self.is_on_board(&action) || self.defers(&action) {
            return;
        }
        if !matches!(action, Key(_) | Point(_) | ShowRows { .. } | Host(_) | Tick) {
            self.pointed = None;
            self.notice.take_if(|_| !matches!(action, Dismiss | DismissNotice));
            // The key that ends a number is no blank.
            if Rules::HAS_VARIANTS && !matches!(action, Figure(_)) && self.settle_figure() && action == Blank
            {
                return;
            }
        }
        match action {
            Press(_) | Select(_) | Digit(_) | Note(_) | Figure(_) | Pad(_) | Blank | Erase | Backspace
            | SetMode(_) | Dismiss | Edit(_) => self.is_writing = true,
            Solve | Hint | Check => self.is_writing = false,
            _ => {}
        }
        self.shows_photo &= !matches!(
            action,
            SetMode(_) | Solve | ToggleNotes | Note(_) | ToggleCandidates | MendMistakes | Restart
        );
        self.carry_out(action);
    }

    fn carry_out(&mut self, action: Action) {
        if Rules::HAS_VARIANTS && self.draw(&action) {
            return;
        }
        match action {
            // This keeps their code out of a build that has no use for it.
            Action::Figure(_)
            | Action::SetRule(_)
            | Action::EnterKiller
            | Action::Draw
            | Action::Order(_)
            | Action::TrueCandidates
                if !Rules::HAS_VARIANTS => {}
            Action::Key(stroke) => self.binding(&stroke).into_iter().for_each(|action| self.perform(action)),
            Action::Point(spot) => self.pointed = spot.map(|spot| spot.0),
            Action::Press(Spot(cell)) => self.press(cell),
            Action::Select(Spot(cell)) => self.select(cell),
            Action::Digit(digit) => self.type_digit(digit.0),
            Action::Note(digit) => self.toggle_note(digit.0),
            Action::Figure(figure) => self.type_figure(figure),
            Action::Pad(digit) => self.pad_key(digit.map(|digit| digit.0)),
            Action::Blank => self.blank(),
            Action::Erase => self.erase(),
            Action::Backspace => self.backspace(),
            Action::Repair(index) => self.repair(index),
            Action::Clear => self.clear(),
            Action::ToggleRepairs => self.shows_all_repairs ^= true,
            Action::Restart => self.restart(),
            Action::Undo => self.undo(),
            Action::Redo => self.revise(History::redo),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetRule(rule) => self.set_rule(rule),
            Action::EnterKiller => self.enter_killer(),
            Action::Draw => self.open_editor(),
            // It has been closed since.
            Action::Edit(_) => {}

            Action::TogglePhoto => self.show_photo(!self.is_comparing()),
            Action::Correct(Spot(cell), digit) => self.correct(cell, digit.map(|digit| digit.0)),
            Action::TogglePrinted => self.toggle_printed(),

            Action::Solve => self.solve(),
            Action::HideSolution => self.change(|game| *game = game.without_solution()),
            Action::Solution(go) => self.turn_solution(go),
            Action::CountOn => self.begin(Task::Count, Work::CountOn(self.game().clone())),
            Action::TrueCandidates => self.find_true_candidates(),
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
            Action::ToggleFromStart => self.toggle_from_start(),
            Action::ToggleTimer => self.settings.hide_timer ^= true,
            Action::ToggleZoom => self.zoom = if self.zoom < self.most_zoom() { self.zoom + 1 } else { 0 },
            Action::ToggleMarkMistakes => self.settings.mark_mistakes ^= true,
            Action::ToggleDigitFirst => {
                (self.settings.digit_first, self.held) = (!self.settings.digit_first, None)
            }
            Action::ToggleDigitHighlight => self.toggle_digit_highlight(),
            Action::TogglePairHighlight => {
                self.highlight = (self.highlight != Some(Highlight::Pairs)).then_some(Highlight::Pairs);
            }
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::ReadRow => self.read_out(|house| matches!(house, House::Row(_) | House::GridRow(..))),
            Action::ReadColumn => {
                self.read_out(|house| matches!(house, House::Column(_) | House::GridColumn(..)))
            }
            Action::ReadBox => self.read_out(|house| matches!(house, House::Box(_) | House::Region(_))),

            Action::Paste(text) => self.read(None, crate::job::Source::Text(text)),
            #[cfg(not(target_arch = "wasm32"))]
            Action::PastePixels { rgba, width, height } => {
                self.read(None, crate::job::Source::Pixels(rgba, width, height));
            }
            Action::OpenPicture => self.look(),
            Action::OpenText { name, text } => self.read(Some(name), crate::job::Source::Text(text)),
            #[cfg(not(target_arch = "wasm32"))]
            Action::OpenBytes { name, bytes } => self.read(Some(name), crate::job::Source::Bytes(bytes)),
            Action::Tick => self.tick(),
            Action::Host(event) => self.hear(event),
            Action::Example => self.load_example(),
            Action::New(wish) => self.generate(wish),
            Action::Order(order) => self.take_order(order),
            Action::AskToOpen => self.commands.push(Command::Open),
            Action::AskForPhoto => self.commands.push(Command::ChoosePhoto),
            Action::AskToPaste => self.commands.push(Command::Paste),
            Action::Export(export) => self.export(export),
            Action::Puzzle(go) => self.turn_puzzle(go),
            Action::ShowRows { start, end } => self.show_rows(start..end),
            Action::CloseList => self.close_list(),

            Action::Show(topic) => self.topic = (self.topic != Some(topic)).then_some(topic),
            Action::Cancel => self.cancel(),
            Action::Resume => self.resume(),
            Action::DismissNotice => drop(self.notice.take().or_else(|| self.warning.take())),
            Action::Dismiss => self.dismiss(),
        }
    }

    fn dismiss(&mut self) {
        if self.topic.take().is_some() {
            return;
        }
        let closed = [
            self.notice.take().or_else(|| self.warning.take()).is_some(),
            self.advice.take_if(|_| self.history.now.mode != Mode::Explain).is_some(),
            self.highlight.take().is_some(),
            self.held.take().is_some(),
            self.is_comparing(),
        ];
        self.shows_photo = false;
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

    /// A moment may have its cursor from a larger board.
    pub(crate) fn cursor(&self) -> Cell {
        let Spot(cell) = self.history.now.cursor;
        self.rules().cell(cell.row(), cell.column()).unwrap_or(Spot::FIRST.0)
    }

    /// Enough doublings to read the candidates on a phone.
    pub(crate) fn most_zoom(&self) -> u8 {
        1 + u8::from(self.game().is_large()) + u8::from(self.rules().size() > 16)
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.history.now.mode = mode;
            self.typed = None;
            self.forget_advice();
            self.close_lesson();
        }
    }

    /// Changes the game as one step of undo.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        self.revise(|history| history.change(change));
    }

    /// Every change of the game comes through here, which drops whatever was worked out from the old one.
    fn revise(&mut self, revise: impl FnOnce(&mut History)) {
        self.shelve_work();
        let before = Arc::clone(&self.history.now.game);
        revise(&mut self.history);
        if *self.game() == *before {
            return;
        }
        self.typed = None;
        if (self.rules().size(), self.rules().side())
            != (before.board.rules().size(), before.board.rules().side())
        {
            (self.held, self.highlight, self.pointed, self.tens, self.zoom) = (None, None, None, None, 0);
        }
        if Rules::HAS_VARIANTS {
            self.let_go();
        }
        self.differences.clear();
        self.forget_advice();
        self.forget_walk();
        if self.game().puzzle != before.puzzle {
            self.examine();
        }
    }

    fn forget_advice(&mut self) {
        self.advice = None;
        self.stop(Slot::Task);
    }

    fn examine(&mut self) {
        (self.findings, self.shows_all_repairs, self.from_start) = (Findings::default(), false, false);
        self.go_on_examining();
    }

    fn go_on_examining(&mut self) {
        let game = self.game().restarted();
        self.findings.has_survey = self.wants_candidates();
        self.begin(
            Task::Examine,
            if self.findings.has_survey { Work::Survey(game) } else { Work::Examine(game) },
        );
    }

    pub(crate) fn wants_candidates(&self) -> bool {
        self.editor().is_some_and(|editor| editor.shows_candidates)
    }
}
