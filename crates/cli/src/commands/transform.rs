//! `ninefold transform`.

use anyhow::Result;
use clap::{ArgGroup, Args};
use ninefold::{Board, NotUnique, Puzzle, Solver};

use super::convert::{self, Passing};
use crate::output::Format;
use crate::pipeline::{Pipeline, Plan, Sink};
use crate::status::Status;

const DETAILS: &str = "\
Puzzles keep their labels. --minimise comes first, if it is combined with another. A
puzzle that it cannot take, as it does not have exactly one solution, is passed on as
it is, and the exit code is 1. The canonical form is for classic puzzles, and shuffling
for those of any size with no rules but rows, columns and boxes; others are refused.

Examples:
  ninefold transform --canonical puzzles.txt
  ninefold transform --minimise --canonical puzzles.txt
  ninefold transform --shuffle --seed 7 --keep-columns train.csv -o shuffled.csv";

const HOW: &str = "How";

/// Give each puzzle in its canonical form, with no given to spare, or in disguise
#[derive(Args)]
#[command(after_help = DETAILS, group = ArgGroup::new("how").required(true).multiple(true))]
pub struct Transform {
    /// How to write the puzzles [default: grid on a terminal, otherwise line]
    #[arg(short, long)]
    format: Option<Format>,

    #[command(flatten)]
    pipeline: Pipeline,

    /// Give the minlex form, which all disguises of a puzzle share
    #[arg(long, visible_alias = "minlex", group = "how", help_heading = HOW)]
    canonical: bool,

    /// Take out givens for as long as one solution remains
    #[arg(long, alias = "minimize", group = "how", help_heading = HOW)]
    minimise: bool,

    /// Rename the digits, move rows and columns, and perhaps transpose
    #[arg(long, group = "how", conflicts_with = "canonical", help_heading = HOW)]
    shuffle: bool,

    /// Shuffle as any run of this release with this seed and input does [default: random]
    #[arg(long, value_name = "N", requires = "shuffle", help_heading = HOW)]
    seed: Option<u64>,
}

impl Transform {
    pub fn run(self) -> Result<Status> {
        let seed = super::values::seed(self.seed);
        let plan = convert::plan(self.format);
        let plan = Plan { batch: if self.minimise { 16 * Plan::SMALL_BATCH } else { plan.batch }, ..plan };
        self.pipeline.run(plan, || {
            |puzzle: &Puzzle, out: &mut Sink<'_>| match self.transformed(puzzle, seed, out) {
                Ok(new) => Passing::of(&new).whole().with_columns_of(puzzle).write(out),
                Err(cause) => out.refuse(puzzle, cause),
            }
        })
    }

    fn transformed(&self, puzzle: &Puzzle, seed: u64, out: &mut Sink<'_>) -> Result<Puzzle, &'static str> {
        let (mut board, mut solution) = (puzzle.board(), puzzle.stated_solution());
        if self.minimise {
            match out.solver().minimise(&board).expect("nothing stops this solver") {
                Ok(minimal) => board = minimal,
                Err(error) => {
                    let has =
                        if error == NotUnique::NoSolution { "no solution" } else { "several solutions" };
                    out.note(puzzle, format_args!("not minimised, as its givens have {has}"));
                    out.set_negative();
                }
            }
        }
        if self.canonical {
            let old = board;
            board = canonical(&old)?;
            solution = solution.and_then(|stated| {
                let turned = turned_solution(&stated, &old, &board, out.solver());
                if turned.is_none() {
                    out.note(puzzle, "the stated solution is left out, as it is wrong or not the only one");
                }
                turned
            });
        }
        if self.shuffle {
            // Each puzzle has a disguise of its own, even where the input repeats one.
            let seed = seed ^ out.place_in_input().reverse_bits();
            board = board
                .shuffled(seed)
                .ok_or("only rows, columns and boxes can be shuffled, and it has other rules")?;
            solution = solution.and_then(|solution| solution.shuffled(seed));
        }
        Ok(solution.iter().fold(puzzle.for_board(board), Puzzle::with_stated_solution))
    }
}

/// `stated` as it is after `old` has become `new`. Solving finds that out, if it is the one solution.
fn turned_solution(stated: &Board, old: &Board, new: &Board, mut solver: Solver) -> Option<Board> {
    let is_right = solver.only_solution(&old.givens_only())?.ok()?.to_grid() == stated.to_grid();
    is_right.then(|| solver.only_solution(new)?.ok())?
}

/// That of the givens. A player's work is left behind, unless the puzzle needs it.
fn canonical(board: &Board) -> Result<Board, &'static str> {
    let givens = board.givens_only().to_grid().ok_or("only a classic 9x9 puzzle has a canonical form")?;
    if convert::needs_strikes(board) {
        return Err("the canonical form is of the givens, and this puzzle needs its struck candidates too");
    }
    Ok(givens.canonical().into())
}
