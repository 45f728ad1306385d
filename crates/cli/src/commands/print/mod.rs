//! `ninefold print`.

mod options;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueHint};
use ninefold::ReadErrorKind;
use ninefold_book::{Book, BookError, BookPuzzle, PictureFormat, Submission};
use ninefold_draw::{Palette, Scene, has_clues, rules_in_words};
use ninefold_threads::Team;
use ninefold_wire as wire;

use crate::input::Inputs;
use crate::output::Output;
use crate::pipeline::Threads;
use crate::status::{Status, report};
use crate::{progress, rules};
use options::BookOptions;

const DETAILS: &str = "\
Each puzzle is numbered and marked with its difficulty and any other rules. Any of
--bound, --sections, --subtitle and --author makes a book of the handout: it opens
with a title page and how to play. An output named .svg or .png gets one board alone,
or with {} in its name one file for each puzzle. The exit code is 1 if a puzzle does
not have exactly one solution, and 2 if one cannot be read.

Examples:
  ninefold print puzzles.txt --per-page 6 --title \"Winter Sudoku\" -o handout.pdf
  ninefold generate --count 200 --difficulty easy,medium,hard,expert -o puzzles.txt
  ninefold print puzzles.txt --bound --paper 6x9in --title \"200 Sudoku\" \\
      --sections difficulty --sort effort --solutions -o book.pdf
  ninefold print puzzles.txt -o 'puzzle-{}.svg'
  ninefold print puzzles.txt --solutions --dpi 600 -o 'solution-{}.png'";

/// In the name of the output, where a puzzle's number goes.
const NUMBER: &str = "{}";

/// Make a PDF book of puzzles, or a picture of each
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,

    /// The .pdf, .svg or .png file to write, with {} for the number of each picture; `-` writes a PDF to standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    /// The resolution of a PNG, whose cells are 1 cm wide [default: 300]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*PictureFormat::DPI.start())..=i64::from(*PictureFormat::DPI.end())))]
    dpi: Option<u16>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    options: BookOptions,
}

/// What the name of the output asks for.
enum Target {
    Pdf,
    Picture(PictureFormat),
    /// With a name that has [`NUMBER`] in it.
    Pictures(PictureFormat, String),
}

impl Print {
    pub fn run(self) -> Result<Status> {
        let (target, Self { inputs, output: path, threads, options, .. }) = (self.target()?, self);
        let (book, mut status) = (options.book()?, Status::Success);
        let (team, too_many) = (threads.team(), BookError::TooManyPuzzles(Book::MOST_PUZZLES));
        match target {
            Target::Pdf => {
                book.check()?;
                let output = create(&path, &inputs)?;
                let puzzles = read(&inputs, Book::MOST_PUZZLES, too_many, &mut status)?;
                let pdf = book.pdf(&examine(&book, team, puzzles, &mut status)?)?;
                pdf.warnings.iter().for_each(|warning| report(format_args!("warning: {warning}")));
                save(output, &pdf.bytes)?;
            }
            Target::Picture(format) => {
                let output = create(&path, &inputs)?;
                let more = "a picture holds one board, and there are more puzzles; \
                    put {} in its name for a file each, or name the output .pdf";
                let puzzle = &examine(&book, team, read(&inputs, 1, more, &mut status)?, &mut status)?[0];
                let takes_viewers_fonts = book.fonts.is_empty() && !book.bound && !book.large_print;
                match format {
                    PictureFormat::Svg if takes_viewers_fonts => save(output, svg(&book, puzzle).as_bytes())?,
                    _ => save(output, &book.picture(puzzle, format)?)?,
                }
            }
            Target::Pictures(format, name) => {
                let puzzles = read(&inputs, Book::MOST_PUZZLES, too_many, &mut status)?;
                let puzzles = examine(&book, team, puzzles, &mut status)?;
                let bar = progress::bar(Some(puzzles.len() as u64));
                team.map(puzzles.iter().enumerate(), |(place, puzzle)| {
                    let path = name.replace(NUMBER, &book.number(place).to_string());
                    bar.inc(1);
                    save(create(path.as_ref(), &inputs)?, &book.picture(puzzle, format)?)
                })?;
            }
        }
        Ok(status)
    }

    fn target(&self) -> Result<Target> {
        let (name, ending) =
            (self.output.display(), self.output.extension().map(|ending| ending.to_ascii_lowercase()));
        let format = match ending {
            Some(ending) if ending == "png" => {
                Some(PictureFormat::Png { dpi: self.dpi.unwrap_or(PictureFormat::USUAL_DPI) })
            }
            _ if self.dpi.is_some() => bail!("--dpi is for an output named .png; PDF and SVG have no pixels"),
            Some(ending) if ending == "svg" => Some(PictureFormat::Svg),
            Some(ending) if ending != "pdf" => bail!("cannot write {name}: name it .pdf, .svg or .png"),
            _ => None,
        };
        let numbered = self.output.to_str().filter(|name| name.contains(NUMBER));
        let Some(format) = format else {
            numbered
                .inspect(|_| report("warning: a PDF is one file; only .svg and .png have a number for {}"));
            return Ok(Target::Pdf);
        };
        if let Some(option) = self.options.only_for_pages() {
            bail!("{option} is for a PDF; a picture has the board alone");
        }
        Ok(numbered.map_or(Target::Picture(format), |name| Target::Pictures(format, name.into())))
    }
}

fn create(path: &Path, inputs: &Inputs) -> Result<Output> {
    if inputs.include(path) {
        bail!("cannot write {}: it is also the input", path.display());
    }
    let output = Output::create(Some(path))?;
    if output.is_terminal() {
        bail!("a PDF is not for the terminal; name a file with -o");
    }
    Ok(output)
}

fn save(mut output: Output, bytes: &[u8]) -> Result<()> {
    output.write(bytes)?;
    output.commit()
}

/// At least one puzzle. More than `most` are refused with `too_many`.
fn read(
    inputs: &Inputs,
    most: usize,
    too_many: impl ToString,
    status: &mut Status,
) -> Result<Vec<Submission>> {
    let (mut source, mut batch, mut puzzles) = (inputs.open()?, Vec::new(), Vec::new());
    while let Some(turn) = source.next_batch(&mut batch, 1024) {
        let mut turn = turn.map_err(anyhow::Error::msg)?;
        turn.read_picture(&mut batch);
        turn.notes.iter().for_each(report);
        let origin = turn.origin;
        for item in &batch {
            match item {
                Ok(_) if puzzles.len() == most => bail!(too_many.to_string()),
                Ok(puzzle) => {
                    let place = origin.place(": ", puzzle);
                    puzzle
                        .warnings()
                        .iter()
                        .for_each(|warning| report(format_args!("{place}: warning: {warning}")));
                    wire::doubts(puzzle).iter().for_each(|doubt| report(format_args!("{place}: {doubt}")));
                    puzzles.push(Submission {
                        board: puzzle.board(),
                        label: puzzle.label().map(String::from),
                        author: puzzle.author().map(String::from),
                        place,
                    });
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
    if puzzles.is_empty() { Err(anyhow!(BookError::Empty)) } else { Ok(puzzles) }
}

/// The puzzles in the book's order, once their faults have been reported.
fn examine(
    book: &Book,
    team: Team,
    puzzles: Vec<Submission>,
    status: &mut Status,
) -> Result<Vec<BookPuzzle>> {
    let bar = progress::bar(Some(puzzles.len() as u64));
    let mut puzzles = team.map(puzzles.into_iter(), |puzzle| book.examine(puzzle).inspect(|_| bar.inc(1)))?;
    bar.finish_and_clear();
    book.arrange(&mut puzzles);
    for warning in book.warnings(&puzzles) {
        report(format_args!("{}: warning: {}", warning.place, warning.text));
        if warning.is_improper {
            *status = Status::Negative.max(*status);
        }
    }
    Ok(puzzles)
}

/// For a web page: its digits are text, and a puzzle with clues has its rules below it.
fn svg(book: &Book, puzzle: &BookPuzzle) -> String {
    let scene = Scene::printed(puzzle.answer().clone());
    let picture = if has_clues(puzzle.board.rules()) {
        Scene { captioned: true, ..scene }.picture().with_sentences(&rules_in_words(&puzzle.board))
    } else {
        scene.picture()
    };
    picture.svg(Palette::Print, &book.picture_title(puzzle))
}
