//! The `ninefold` command.

mod commands;
mod input;
mod origin;
mod output;
mod pipeline;
mod progress;
mod rules;
mod source;
mod status;
mod text;

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use ninefold::Backend;

use status::Status;

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.txt
  ninefold hint photo.jpg
  ninefold check --why puzzle.txt
  ninefold solve millions.csv -o solutions.txt
  ninefold generate --size 6 --variant jigsaw

A puzzle may be 81 cells on a line, nine rows, a table, a Python list, pencil
marks or a link. The form is recognised, and needs no flag. So are sizes from 4x4
to 25x25, jigsaws, samurais, killers, and the links of f-puzzles, SudokuPad and
SudokuMaker with their cages, lines and dots.

Every command that reads puzzles also takes a photo or a screenshot of a classic
one, as JPEG, PNG or WebP. Cells that were hard to read are named on standard
error, and `ninefold convert --format grid photo.jpg` shows what was read.";

/// Solve, explain, rate, generate and print Sudoku
#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Solve),
    Check(commands::check::Check),
    Count(commands::count::Count),
    Candidates(commands::candidates::Candidates),
    Explain(commands::explain::Explain),
    Hint(commands::hint::Hint),
    Rate(commands::rate::Rate),

    Generate(commands::generate::Generate),
    Print(commands::print::Print),
    Select(commands::select::Select),
    Transform(commands::transform::Transform),
    Convert(commands::convert::Convert),
    Completions(commands::manual::Completions),
    #[command(hide = true)]
    Man(commands::manual::Man),
}

fn run() -> Result<Status> {
    let version = format!("{} ({})", env!("CARGO_PKG_VERSION"), Backend::current()?);
    let command = Arguments::command().version(version);
    if let Some(first) = std::env::args_os().nth(1).and_then(|first| first.into_string().ok())
        && first != "help"
        && command.find_subcommand(&first).is_none()
        && input::is_input(&first)
    {
        bail!("a command comes first, as in: ninefold solve {first}");
    }
    let matches = command.get_matches_from(std::env::args_os().map(input::shield_puzzle));
    match Arguments::from_arg_matches(&matches)?.command {
        Command::Solve(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Candidates(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Hint(command) => command.run(),
        Command::Rate(command) => command.run(),

        Command::Generate(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Select(command) => command.run(),
        Command::Transform(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Completions(command) => command.run(Arguments::command()),
        Command::Man(command) => command.run(Arguments::command()),
    }
}

fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|error| Status::after(&error)) as u8)
}
