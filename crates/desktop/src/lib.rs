//! The desktop app: egui draws the view of `ninefold-ui`, and threads run its jobs.

mod files;
mod input;
mod look;
mod screen;
mod store;
mod workers;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, ThemePreference, Ui, ViewportCommand};
use ninefold_ui::{Action, Command, Host, State, Theme, View};

pub use files::{Dialogs, PICTURES};
pub use look::dress;
use screen::Screen;
use store::Store;
use workers::{Letter, Workers};

/// Most jobs end within this, and a frame that waits for them does not flicker through "checking…".
const PATIENCE: Duration = Duration::from_millis(8);

/// The whole app but for its window.
pub struct App {
    state: State,
    view: View,
    screen: Screen,
    workers: Workers,
    store: Option<Store>,
    dialogs: Arc<dyn Dialogs>,
    commands: Vec<Command>,
    /// When the player's clock last moved on, while it runs.
    ticked: Option<f64>,
}

impl App {
    /// Carries on from the work kept in `folder`.
    pub fn new(folder: &Path, dialogs: Arc<dyn Dialogs>) -> Self {
        let workers = Workers::new();
        let (store, saved) = match Store::open(folder, workers.post()) {
            Ok((store, saved)) => (Some(store), saved),
            Err(error) => {
                workers.post().event(store::failure(&error));
                (None, None)
            }
        };
        let seed = RandomState::new().hash_one(()) as u32;
        let (state, commands) = State::start(Host::Desktop, seed, saved);
        Self {
            view: state.view(),
            state,
            screen: Screen::default(),
            workers,
            store,
            dialogs,
            commands,
            ticked: None,
        }
    }

    /// Opens a file or, if there is none of that name and it could hold a puzzle, reads the text itself.
    pub fn open_argument(&mut self, argument: OsString) {
        const SHORTEST_PUZZLE: usize = 60;
        let is_small_puzzle = || argument.to_str().and_then(ninefold_ui::read_board).is_some();
        if Path::new(&argument).exists() || argument.len() < SHORTEST_PUZZLE && !is_small_puzzle() {
            self.workers.errand(move || Some(files::read(Path::new(&argument))));
        } else {
            self.workers.errand(move || Some(Action::Paste(argument.to_string_lossy().into())));
        }
    }

    /// Whether nothing is under way.
    pub fn is_idle(&self) -> bool {
        self.workers.is_idle() && self.commands.is_empty()
    }

    /// Takes one frame's input, and draws the frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.workers.wake(&ctx);
        if let Some(file) = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
            self.workers.errand(move || Some(files::read(&file)));
        }
        let mut actions = Vec::from_iter(self.tick(&ctx));
        actions.extend(input::actions(&ctx, self.screen.board_has_focus(&ctx)));
        self.take(actions, &ctx);
        ctx.set_theme(match self.view.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let actions = self.screen.show(ui, &self.view);
        if !actions.is_empty() {
            self.take(actions, &ctx);
            ctx.request_repaint();
        }
    }

    /// A tick for each second that the player is at the window.
    fn tick(&mut self, ctx: &Context) -> Option<Action> {
        let (now, is_there) = ctx.input(|input| (input.time, input.focused));
        self.ticked = (self.view.is_timing && is_there).then(|| self.ticked.unwrap_or(now));
        let ticked = self.ticked.as_mut()?;
        let is_due = now - *ticked >= 1.0;
        // A machine that has slept owes no ticks.
        *ticked = if is_due { (*ticked + 1.0).max(now - 0.5) } else { *ticked };
        ctx.request_repaint_after_secs((*ticked + 1.0 - now) as f32);
        is_due.then_some(Action::Tick)
    }

    fn take(&mut self, actions: Vec<Action>, ctx: &Context) {
        let mut changed = !actions.is_empty();
        let deadline = Instant::now() + if changed { PATIENCE } else { Duration::ZERO };
        for action in actions {
            if let Action::Paste(text) = &action
                && let Some(path) = files::copied_picture(text)
            {
                self.workers.errand(move || Some(files::read(&path)));
            } else {
                self.commands.extend(self.state.update(action));
            }
        }
        let mut save = self.obey(ctx);
        while let Some(letter) = self.workers.next(deadline) {
            changed = true;
            self.commands.extend(match letter {
                Letter::Report(report) => self.state.receive(report),
                Letter::Action(action) => self.state.update(action),
                Letter::ErrandDone => Vec::new(),
            });
            save |= self.obey(ctx);
        }
        if save && let Some(store) = &self.store {
            store.save(self.state.take_save());
        }
        if changed {
            self.view = self.state.view();
            if self.view.is_timing && self.ticked.is_none() {
                ctx.request_repaint();
            }
        }
    }

    /// Returns whether the work should be saved.
    fn obey(&mut self, ctx: &Context) -> bool {
        let mut save = false;
        for command in std::mem::take(&mut self.commands) {
            let dialogs = Arc::clone(&self.dialogs);
            match command {
                Command::Start(job) => self.workers.start(job),
                Command::Stop(id) => self.workers.stop(id),
                Command::Save => save = true,
                Command::Upgrade => unreachable!("the app is built with variants"),
                Command::Look(_) => unreachable!("the app's own jobs read pictures"),
                Command::CopyLink(_) => unreachable!("only the page has an address"),
                Command::Copy(text) => ctx.copy_text(text),
                Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Command::Open => self.workers.errand(move || dialogs.open().map(|path| files::read(&path))),
                Command::ChoosePhoto => {
                    self.workers.errand(move || dialogs.open_picture().map(|path| files::read(&path)));
                }
                Command::Write { name, text } => {
                    self.workers.errand(move || Some(files::write(&dialogs.save(&name)?, Ok(text.into()))));
                }
                Command::Print { puzzle, with_solution } => self.workers.errand(move || {
                    let path = dialogs.save("sudoku.pdf")?;
                    Some(files::write(&path, files::pdf(&puzzle, with_solution)))
                }),
            }
        }
        save
    }
}
