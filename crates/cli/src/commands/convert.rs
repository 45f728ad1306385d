//! `ninefold convert`.

use anyhow::Result;
use clap::Args;
use ninefold::Puzzle;
use ninefold_wire as wire;
use serde::Serialize;

use crate::output::Format;
use crate::pipeline::{Pipeline, Plan, Sink};
use crate::status::Status;

const DETAILS: &str = "\
The formats line, grid and plain hold the rules and the givens alone. The formats
json, csv, pencilmarks and fpuzzles also keep a player's entries and struck candidates.
The format sudokupad is a link that plays there. Of a picture, grid shows all that was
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
        let plan = Plan { format: self.format, batch: Plan::LARGE_BATCH, columns: &["solution"], keys: &[] };
        self.pipeline.run(plan, || convert)
    }
}

fn convert(puzzle: &Puzzle, out: &mut Sink<'_>) {
    let solution = || puzzle.stated_solution().map(|solution| format!("{solution:#}"));
    match (out.format(), puzzle.grid()) {
        (Format::Line, Some(grid)) => {
            out.push(&grid.to_ascii());
            out.push(b"\n");
        }
        (Format::Line, None) => write_givens(puzzle, ninefold::Format::Line, out),
        (Format::Plain, _) => write_givens(puzzle, ninefold::Format::Plain, out),
        (Format::Grid, _) => {
            out.heading(puzzle);
            match wire::unsure(puzzle) {
                Some(unsure) => out.board(&puzzle.board(), &wire::cells(&unsure)),
                None => write_givens(puzzle, ninefold::Format::Grid, out),
            }
        }
        (Format::Pencilmarks, _) => {
            out.heading(puzzle);
            out.line(puzzle.board().to_text(ninefold::Format::PencilMarks));
        }
        (Format::Fpuzzles | Format::Sudokupad, _) => out.for_setters(puzzle),
        (Format::Json, _) => out.json_record(puzzle, Stated { solution: solution() }),
        (Format::Csv, _) => out.csv_record(puzzle, &[&solution().unwrap_or_default()]),
    }
}

fn write_givens(puzzle: &Puzzle, format: ninefold::Format, out: &mut Sink<'_>) {
    let board = puzzle.board();
    let givens = board.givens_only();
    out.line(givens.to_text(format));
    if board.without_entries() != givens && board.count_solutions(2) == 1 && givens.count_solutions(2) > 1 {
        out.note(
            puzzle,
            "the puzzle needs its struck candidates, which only pencilmarks, json, csv and fpuzzles keep",
        );
    }
}
