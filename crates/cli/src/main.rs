//! The `ninefold` command.

use clap::Parser;

/// Solve, explain, rate, generate and print Sudoku.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Arguments {}

fn main() {
    Arguments::parse();
}
