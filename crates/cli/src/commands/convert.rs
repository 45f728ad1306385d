//! `ninefold convert`.

use anyhow::Result;
use clap::Args;
use ninefold::{Board, Candidate, Puzzle};
use ninefold_wire as wire;
use serde::Serialize;

use crate::output::{Format, Page};
use crate::pipeline::{Loss, Pipeline, Plan, Sink};
use crate::status::Status;
use crate::text;

const DETAILS: &str = "\
The formats line, grid and plain hold the rules and the givens alone. The formats
json, csv, pencilmarks and fpuzzles also keep a player's entries and struck candidates.
The format sukaku is 729 characters, nine for the candidates of each cell, and
sudokupad a link that plays there. Of a picture, grid shows all that was
read, entries too, and can be corrected in an editor.

Examples:
  ninefold convert --format sudokupad killer.txt
  ninefold convert --format line workbook.xlsx
  ninefold convert --format grid photo.jpg";

/// Rewrite puzzles in another format, without solving them
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Convert {
    /// How to write the puzzles [default: grid on a terminal, otherwise line]
    #[arg(short, long)]
    format: Option<Format>,

    #[command(flatten)]
    pipeline: Pipeline,
}

#[derive(Serialize)]
struct Stated {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        self.pipeline
            .run(plan(self.format), || |puzzle: &Puzzle, out: &mut Sink<'_>| Passing::of(puzzle).write(out))
    }
}

/// That of a command whose answers are puzzles.
pub fn plan(format: Option<Format>) -> Plan {
    Plan { format, batch: Plan::LARGE_BATCH, columns: &["solution"], keys: &[] }
}

/// A puzzle on its way to the output.
#[derive(Clone, Copy)]
pub struct Passing<'a> {
    puzzle: &'a Puzzle,
    /// What it was read as, with the rest of its row.
    source: &'a Puzzle,
    is_whole: bool,
}

impl<'a> Passing<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, source: puzzle, is_whole: false }
    }

    /// With its label even in a line, and with the struck candidates that it needs, as far as the format can.
    pub fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    pub fn with_columns_of(self, source: &'a Puzzle) -> Self {
        Self { source, ..self }
    }

    #[inline]
    pub fn write(self, out: &mut Sink<'_>) {
        let Self { puzzle, source, .. } = self;
        let solution = || puzzle.stated_solution().map(|solution| format!("{solution:#}"));
        let mut format = out.format();
        self.note_losses(out);
        let is_sukaku = |board: Board| board.rules().is_classic() && needs_strikes(&board);
        if self.is_whole && format == Format::Line && puzzle.grid().is_none() && is_sukaku(puzzle.board()) {
            format = Format::Sukaku;
        }
        match format {
            Format::Line => {
                match puzzle.grid() {
                    Some(grid) => out.grid(grid),
                    None => {
                        let givens = out.givens(&puzzle.board());
                        out.text(givens);
                        note_lost_strikes(puzzle, out);
                    }
                }
                self.end_line(out);
            }
            Format::Sukaku => match sukaku(&puzzle.board(), out.blank()) {
                Some(candidates) => {
                    out.push(&candidates);
                    self.end_line(out);
                }
                None => out.refuse(source, "only a classic 9x9 puzzle has the form of 729 characters"),
            },
            Format::Plain => write_givens(puzzle, ninefold::Format::Plain, out),
            Format::Grid => {
                out.heading(puzzle);
                match wire::unsure(puzzle) {
                    Some(unsure) => out.board(&puzzle.board(), &wire::cells(&unsure)),
                    None => write_givens(puzzle, ninefold::Format::Grid, out),
                }
            }
            Format::Pencilmarks => {
                out.heading(puzzle);
                out.line(puzzle.board().to_text(ninefold::Format::PencilMarks));
            }
            Format::FPuzzles | Format::SudokuPad => out.for_setters(puzzle),
            Format::Json => out.json_record_from(source, puzzle, Stated { solution: solution() }),
            Format::Csv if out.keeps_whole_rows() => {
                let field = field(&puzzle.board_in_field(), out);
                out.whole_row(&field, source);
            }
            Format::Csv => out.csv_record_from(source, puzzle, &[&solution().unwrap_or_default()]),
        }
    }

    #[inline]
    fn note_losses(self, out: &mut Sink<'_>) {
        let board = self.source.grid().is_none().then(|| self.source.board());
        // Release 0.1 converts any classic puzzle in place.
        if !self.is_whole && board.as_ref().is_none_or(|board| board.rules().is_classic()) {
            return;
        }
        let is_bare = matches!(out.format(), Format::Line | Format::Plain | Format::Grid);
        if self.source.has_credits() {
            out.lose(Loss::Credits);
        } else if is_bare && (board.as_ref().is_some_and(has_work) || self.source.stated_solution().is_some())
        {
            out.lose(Loss::Work);
        }
    }

    #[inline]
    fn end_line(self, out: &mut Sink<'_>) {
        if let Some(label) = self.puzzle.label().filter(|_| self.is_whole && out.has_room_for_labels) {
            out.text(format_args!(" # {}", text::printable(label)));
        }
        out.push(b"\n");
    }
}

/// The board in the shortest form that reads back with all its work.
fn field(board: &Board, page: &Page) -> String {
    let (givens, unentered) = (board.givens_only(), board.without_entries());
    if *board == givens {
        return page.givens(board);
    }
    if unentered == givens {
        let mut line = board.to_text(ninefold::Format::LineWithEntries);
        page.mark_blanks(&mut line, board.rules());
        return line;
    }
    // In 729 characters, an entry or a last candidate would turn into a given.
    let is_open = |cell| board.digit(cell).is_some() || (board.digits() - board.struck(cell)).len() > 1;
    match sukaku(board, page.blank()).filter(|_| *board == unentered && board.cells().all(is_open)) {
        Some(candidates) => candidates.into_iter().map(char::from).collect(),
        None => board.to_text(ninefold::Format::PencilMarks),
    }
}

/// Nine places for each cell. An empty cell lacks only what is struck, or reading it back would find more givens.
fn sukaku(board: &Board, blank: u8) -> Option<Vec<u8>> {
    let place = |candidate: Candidate| {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let is_there = board.digit(cell).map_or(!board.struck(cell).contains(digit), |own| own == digit);
        if is_there { b'0' + digit.get() } else { blank }
    };
    let candidates =
        board.cells().flat_map(|cell| board.digits().iter().map(move |digit| Candidate::new(cell, digit)));
    board.rules().is_classic().then(|| candidates.map(place).collect())
}

fn write_givens(puzzle: &Puzzle, format: ninefold::Format, out: &mut Sink<'_>) {
    out.line(puzzle.board().givens_only().to_text(format));
    note_lost_strikes(puzzle, out);
}

fn note_lost_strikes(puzzle: &Puzzle, out: &mut Sink<'_>) {
    if needs_strikes(&puzzle.board()) {
        out.note(puzzle, "the puzzle needs its struck candidates, which only pencilmarks, sukaku, json, csv and fpuzzles keep");
    }
}

fn has_work(board: &Board) -> bool {
    *board != board.givens_only()
}

/// Whether it has one solution with its struck candidates, and several without.
pub fn needs_strikes(board: &Board) -> bool {
    let givens = board.givens_only();
    board.without_entries() != givens && board.count_solutions(2) == 1 && givens.count_solutions(2) > 1
}
