//! `ninefold print`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use ninefold::{Board, Rater, ReadErrorKind, Unrated};
use ninefold_draw::{
    Book, BookPuzzle, Palette, Paper, PerPage, Scene, has_clues, rules_in_words, rules_title,
};
use ninefold_wire as wire;

use crate::input::Inputs;
use crate::output::Output;
use crate::status::{Status, report};
use crate::{progress, rules};

const DETAILS: &str = "\
Each puzzle is numbered and marked with its difficulty and any other rules. An
output named .svg gets one board alone, filled in if you ask for --solutions. The
exit code is 1 if a puzzle does not have exactly one solution, and 2 if one cannot
be read.

Examples:
  ninefold print puzzles.txt --per-page 6 --title \"Winter Sudoku\" -o book.pdf
  ninefold generate --count 60 --difficulty hard | ninefold print --solutions -o book.pdf
  ninefold print puzzle.txt -o puzzle.svg";

/// A book is made in memory, and no one binds a thicker one.
const MOST_PUZZLES: usize = 20_000;

/// Make a PDF book of puzzles, or an SVG picture of one
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,

    /// The .pdf or .svg file to write; `-` writes a PDF to standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    /// Put this many puzzles on a page; fewer of the large ones
    #[arg(long, value_name = "N", default_value = "4")]
    #[arg(value_parser = one_of(&[("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)]))]
    per_page: PerPage,

    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    #[arg(value_parser = one_of(&[("a4", Paper::A4), ("letter", Paper::Letter)]))]
    paper: Paper,

    /// Put this at the head of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Add the solutions, smaller, at the back
    #[arg(long)]
    solutions: bool,
}

fn one_of<T: Copy + Send + Sync>(choices: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(|name| {
        choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name)).map(|choice| choice.1).ok_or(name)
    })
}

impl Print {
    pub fn run(self) -> Result<Status> {
        let (name, title) = (self.output.display(), self.title.clone().unwrap_or_default());
        let is_svg = match self.output.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" => true,
            Some(extension) if extension != "pdf" => bail!("cannot write {name}: name it .pdf or .svg"),
            _ => false,
        };
        if self.inputs.include(&self.output) {
            bail!("cannot write {name}: it is also the input");
        }
        let book = Book { title, paper: self.paper, per_page: self.per_page, solutions: self.solutions };
        if !is_svg {
            book.check_title().context("cannot print the title")?;
        }
        let mut output = Output::create(Some(&self.output))?;
        if output.is_terminal() {
            bail!("a PDF is not for the terminal; name a file with -o");
        }

        let mut status = Status::Success;
        let boards = self.read(if is_svg { 1 } else { MOST_PUZZLES }, &mut status)?;
        let bar = progress::bar(Some(boards.len() as u64));
        let mut puzzles = Vec::new();
        for (number, (board, place)) in (1..).zip(boards) {
            let (caption, fault) = examine(&board);
            if let Some(fault) = fault {
                bar.suspend(|| report(format_args!("{place}: warning: puzzle {number} has {fault}")));
                status = status.max(Status::Negative);
            }
            let solution = self.solutions.then(|| board.first_solution()).flatten();
            puzzles.push(BookPuzzle { board, caption, solution });
            bar.inc(1);
        }
        let bytes = match &puzzles[..] {
            [BookPuzzle { board, solution, .. }] if is_svg => {
                let (scene, rules) =
                    (Scene::printed(solution.as_ref().unwrap_or(board).clone()), board.rules());
                let picture = if has_clues(rules) {
                    Scene { captioned: true, ..scene }.picture().with_sentences(&rules_in_words(board))
                } else {
                    scene.picture()
                };
                let name = if rules.is_classic() { "Sudoku".into() } else { rules_title(rules) + " Sudoku" };
                picture.svg(Palette::Print, &self.title.unwrap_or(name)).into_bytes()
            }
            _ => book.pdf(&puzzles)?,
        };
        bar.finish_and_clear();
        output.write(&bytes)?;
        output.commit()?;
        Ok(status)
    }

    /// The puzzles, without a player's entries, and where each was found.
    fn read(&self, most: usize, status: &mut Status) -> Result<Vec<(Board, String)>> {
        let (mut source, mut batch, mut boards) = (self.inputs.open()?, Vec::new(), Vec::new());
        while let Some(turn) = source.next_batch(&mut batch, 1024) {
            let mut turn = turn.map_err(anyhow::Error::msg)?;
            turn.read_picture(&mut batch);
            turn.notes.iter().for_each(report);
            let origin = turn.origin;
            for item in &batch {
                match item {
                    Ok(_) if boards.len() == most && most == 1 => {
                        bail!("an SVG holds one board, and there are more puzzles; name the output .pdf")
                    }
                    Ok(_) if boards.len() == most => bail!("a book holds at most {most} puzzles"),
                    Ok(puzzle) => {
                        let board = puzzle.board().without_entries();
                        // A player's own eliminations are no part of a puzzle that stands without them.
                        let givens = board.givens_only();
                        let is_plain = !board.has_strikes()
                            || !has_clues(board.rules()) && givens.count_solutions(2) < 2;
                        let board = if is_plain { givens } else { board };
                        let place = origin.place(": ", puzzle);
                        puzzle
                            .warnings()
                            .iter()
                            .for_each(|warning| report(format_args!("{place}: warning: {warning}")));
                        wire::doubts(puzzle)
                            .iter()
                            .for_each(|doubt| report(format_args!("{place}: {doubt}")));
                        boards.push((board, place));
                    }
                    Err(error) if error.loses_puzzles() || error.kind() == ReadErrorKind::NoPuzzle => {
                        bail!("{origin}: {error}")
                    }
                    Err(error) => {
                        report(format_args!("{origin}: {}", rules::advised(error)));
                        *status = Status::Trouble;
                    }
                }
            }
        }
        Ok(boards)
    }
}

/// What stands above the board, and what is wrong with the puzzle.
fn examine(board: &Board) -> (String, Option<&'static str>) {
    let (name, fault) = match Rater::new().difficulty(board) {
        Ok(difficulty) => (difficulty.name(), None),
        Err(Unrated::NoSolution) => ("no solution", Some("no solution")),
        Err(_) => ("several solutions", Some("several solutions")),
    };
    (name[..1].to_uppercase() + &name[1..], fault)
}
