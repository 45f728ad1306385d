//! Puzzles coming in and going out.

use std::collections::HashMap;
use std::ops::Range;

use ninefold::{Board, Format, Grid};
use ninefold_draw::{Palette, Scene};

use super::{Slot, Task};
use crate::game::Game;
use crate::job::{Grade, Listed, Source, Work};
use crate::{Command, Event, Export, Go, LARGEST_FILE, Mode, Spot, State, Tone, Wish, words};

/// It needs more than singles, so that its explanation has something to show.
const EXAMPLE: &str = "6....325.3..8...4......5..7...3..18..7....6.34.............4....2....76.8.317....";

/// More rows than any screen shows.
const MOST_ROWS: usize = 200;

/// The puzzles of a file. Only the rows in sight are ever rated.
#[derive(Debug)]
pub(crate) struct Shelf {
    pub name: Option<String>,
    pub puzzles: Vec<Listed>,
    /// The number of solutions, up to two, and the grade.
    pub grades: HashMap<usize, (u64, Option<Grade>)>,
    pub current: usize,
    pub in_sight: Range<usize>,
}

impl State {
    fn load(&mut self, game: Game) {
        let has_work = game.has_work();
        self.change(|old| *old = game);
        self.select(Spot::FIRST.0);
        if has_work && self.mode() == Mode::Enter {
            self.set_mode(Mode::Play);
        }
    }

    pub(super) fn load_example(&mut self) {
        self.load(Game::new(EXAMPLE.parse::<Grid>().expect("it has 81 cells").into()));
    }

    pub(super) fn read(&mut self, name: Option<String>, source: Source) {
        self.begin(Task::Read, Work::Read { name, source });
    }

    pub(super) fn refuse_picture(&mut self) {
        self.tell(Tone::Bad, "The clipboard holds a picture, which cannot be read. Type the puzzle instead.");
    }

    pub(super) fn shelve(&mut self, name: Option<String>, puzzles: Vec<Listed>, notes: &[String]) {
        let mut errors = puzzles.iter().filter_map(|listed| listed.game.as_ref().err());
        let first_error = errors.next().cloned();
        let unread = errors.count() + 1;
        let first = puzzles.iter().enumerate().find_map(|(index, listed)| Some((index, listed.game()?)));
        let Some((current, game)) = first else {
            let source = name.as_deref().unwrap_or("what was pasted");
            let cause = first_error.as_deref().unwrap_or("there is no puzzle in it");
            return self.tell(Tone::Bad, words::sentence(format!("Could not read {source}: {cause}")));
        };
        self.load(game);
        if let Some(cause) = first_error {
            let unread = words::count(unread, "puzzle");
            self.tell(Tone::Warning, words::sentence(format!("{unread} could not be read, from {cause}")));
        } else if !notes.is_empty() {
            self.tell(Tone::Warning, words::sentence(words::list(notes)));
        }
        self.close_list();
        if puzzles.len() > 1 {
            self.shelf = Some(Shelf { name, puzzles, grades: HashMap::new(), current, in_sight: 0..0 });
            self.show_rows(current..current + 20);
        }
    }

    pub(super) fn close_list(&mut self) {
        self.shelf = None;
        self.stop(Slot::List);
    }

    pub(super) fn turn_puzzle(&mut self, go: Go) {
        let Some(shelf) = &mut self.shelf else { return };
        shelf.current = go.from(shelf.current, shelf.puzzles.len() - 1);
        let listed = shelf.puzzles[shelf.current].clone();
        match (listed.game(), listed.game) {
            (Some(game), _) => self.load(game),
            (None, game) => self.tell(Tone::Bad, words::sentence(game.err().unwrap_or_default())),
        }
    }

    pub(super) fn show_rows(&mut self, rows: Range<usize>) {
        let Some(shelf) = &mut self.shelf else { return };
        let end = rows.end.min(shelf.puzzles.len()).min(rows.start.saturating_add(MOST_ROWS));
        let rows = rows.start.min(end)..end;
        if rows == shelf.in_sight {
            return;
        }
        shelf.in_sight = rows.clone();
        let ungraded: Vec<_> = (rows.filter(|index| !shelf.grades.contains_key(index)))
            .filter_map(|index| Some((index, shelf.puzzles[index].game.clone().ok()?)))
            .collect();
        if !ungraded.is_empty() {
            self.begin(Task::GradeRows, Work::Grade(ungraded));
        }
    }

    pub(super) fn grade_row(&mut self, index: usize, solutions: u64, grade: Option<Grade>) {
        if let Some(shelf) = &mut self.shelf {
            shelf.grades.insert(index, (solutions, grade));
        }
    }

    pub(super) fn generate(&mut self, wish: Wish) {
        self.topic = None;
        self.seed = self.seed.wrapping_add(1);
        self.begin(Task::Generate(wish.in_words(), 0), Work::Generate { wish, seed: self.seed });
    }

    pub(super) fn take_new_puzzle(&mut self, made: Result<Game, String>) {
        match made {
            Ok(game) => {
                self.load(game);
                self.set_mode(Mode::Play);
            }
            Err(cause) => self.tell(Tone::Bad, words::sentence(format!("No puzzle was made: {cause}"))),
        }
    }

    pub(super) fn export(&mut self, export: Export) {
        let scene = self.scene();
        let board: &Board = &scene.board;
        let write = |name: &str, text| Command::Write { name: name.into(), text };
        let command = match export {
            Export::CopyLine => Command::Copy(board.to_string()),
            Export::CopyGivens => Command::Copy(board.givens_only().to_string()),
            Export::CopyGrid => Command::Copy(board.to_text(Format::Grid) + "\n"),
            Export::CopyCandidates => Command::Copy(board.to_text(Format::PencilMarks) + "\n"),
            Export::Text => write("sudoku.txt", board.to_text(Format::Grid) + "\n"),
            Export::Svg => {
                let labels = scene.step.is_some();
                let still = Scene { cursor: None, related: Vec::new(), labels, ..scene };
                write("sudoku.svg", still.picture().svg(Palette::Light, "Sudoku"))
            }
            Export::Page | Export::PageWithSolution => {
                let puzzle = &self.game().puzzle;
                let format = if puzzle.to_grid().is_some() { Format::Line } else { Format::PencilMarks };
                Command::Print {
                    puzzle: puzzle.to_text(format),
                    difficulty: self.findings.grade.as_ref().map(|grade| words::capital(&grade.difficulty)),
                    with_solution: export == Export::PageWithSolution,
                }
            }
        };
        if matches!(command, Command::Copy(_)) {
            self.tell(Tone::Good, "Copied.");
        }
        self.commands.push(command);
    }

    pub(super) fn hear(&mut self, event: Event) {
        let stays = matches!(event, Event::CannotRestore { .. } | Event::CannotSave { .. });
        let (tone, text) = match event {
            Event::Wrote { name } => (Tone::Good, format!("Saved {name}")),
            Event::CannotWrite { name, cause } => (Tone::Bad, format!("Could not save {name}: {cause}")),
            Event::CannotRead { name, cause } => (Tone::Bad, format!("Could not read {name}: {cause}")),
            Event::TooLarge { name } => {
                let most = LARGEST_FILE >> 20;
                (Tone::Bad, format!("Could not open {name}: it is over {most} MB. Use the ninefold command"))
            }
            Event::CannotRestore { cause, kept } => {
                (Tone::Warning, format!("Your last work was not restored, as {cause}. It is kept as {kept}"))
            }
            Event::CannotSave { cause } => (Tone::Bad, format!("Your work is not being saved: {cause}")),
        };
        self.tell(tone, words::sentence(text));
        self.notice_stays = stays;
    }
}
