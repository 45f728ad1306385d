//! `ninefold generate`.

mod request;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::Result;
use clap::{Args, ValueHint};
use indicatif::{HumanCount, ProgressBar};
use ninefold::{Board, Generator};
use serde::Serialize;

use super::seconds;
use crate::output::{Format, Output, Page};
use crate::pipeline::Threads;
use crate::progress;
use crate::status::{Status, report};
use request::Request;

const DETAILS: &str = "\
Every puzzle has exactly one solution, and is minimal unless --givens or --pattern
says otherwise. A search that is stopped keeps the puzzles that it has found, and
the exit code is 1 after --timeout and 130 after Ctrl+C.

Examples:
  ninefold generate --difficulty medium --symmetry rotate180
  ninefold generate --count 20 --technique x-wing
  ninefold generate --count 60 --difficulty hard | ninefold print --solutions -o book.pdf";

const COLUMNS: [&str; 4] = ["puzzle", "solution", "given_count", "seed"];
/// What a shell reports for a command that Ctrl+C ended.
const INTERRUPTED_CODE: i32 = 130;
/// How often a wait for puzzles looks at the clock and at Ctrl+C.
const POLL: Duration = Duration::from_millis(25);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static FINISHED: AtomicBool = AtomicBool::new(false);

/// Make new puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Generate {
    /// Make this many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// Make the same puzzles as any run of this release with this seed and request [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    timeout: Option<Duration>,

    /// How to write the puzzles [default: grid on a terminal, otherwise line]
    #[arg(short, long, value_parser = Format::among(Format::USUAL))]
    format: Option<Format>,

    /// Write to this file, when the search ends; .csv and .json choose the format
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    request: Request,
}

#[derive(Serialize)]
struct Made {
    puzzle: String,
    solution: String,
    given_count: usize,
    seed: u64,
}

/// A round's number, and the text of each of its puzzles.
type Round = (u64, Vec<Vec<u8>>);

impl Generate {
    pub fn run(self) -> Result<Status> {
        // Below 2^53, a number survives any reader of JSON.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
        let generator = self.request.generator(seed)?.stop_when(|| FINISHED.load(Relaxed));
        let mut output = Output::for_text(self.output.as_deref())?;
        let page = output.page(self.format);
        if page.format() == Format::Csv {
            let mut header = page.clone();
            header.csv(COLUMNS);
            output.write(&header.bytes)?;
        }
        // A second Ctrl+C gets out of a write that is stuck.
        ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Relaxed) {
                process::exit(INTERRUPTED_CODE);
            }
        })?;

        let mut writer =
            Writer { output, bar: progress::bar(Some(self.count)), wanted: self.count, written: 0 };
        let next_round = AtomicU64::new(0);
        thread::scope(|scope| {
            let (sender, rounds) = mpsc::sync_channel(self.threads.count());
            for _ in 0..self.threads.count() {
                let (sender, search) = (sender.clone(), || search(&generator, &next_round, &page, seed));
                scope.spawn(move || while search().is_some_and(|round| sender.send(round).is_ok()) {});
            }
            drop(sender);
            let result = writer.collect(rounds, self.timeout);
            FINISHED.store(true, Relaxed);
            result
        })?;
        writer.finish()
    }
}

/// The next round that no thread has taken, or `None` once the search is over.
fn search(generator: &Generator, next_round: &AtomicU64, blank: &Page, seed: u64) -> Option<Round> {
    let number = next_round.fetch_add(1, Relaxed);
    let puzzles = generator.round(number).ok()?;
    Some((number, puzzles.iter().map(|puzzle| text(puzzle, blank.clone(), seed)).collect()))
}

/// A puzzle that takes several lines begins with a blank one.
fn text(puzzle: &Board, mut page: Page, seed: u64) -> Vec<u8> {
    let made = || Made {
        puzzle: puzzle.to_string(),
        solution: puzzle.first_solution().expect("the puzzle is proper").to_string(),
        given_count: puzzle.given_count(),
        seed,
    };
    match page.format() {
        Format::Line => page.line(puzzle),
        Format::Json => page.json(&made()),
        Format::Csv => {
            let Made { puzzle, solution, given_count, seed } = made();
            page.csv([&*puzzle, &solution, &given_count.to_string(), &seed.to_string()]);
        }
        Format::Plain => page.line(format_args!("\n{}", puzzle.to_text(ninefold::Format::Plain))),
        Format::Grid | Format::Pencilmarks => {
            page.push(b"\n");
            page.board(puzzle, &[]);
        }
    }
    page.bytes
}

struct Writer {
    output: Output,
    bar: ProgressBar,
    wanted: u64,
    written: u64,
}

impl Writer {
    /// Writes the rounds in order, until there are enough puzzles or the search is stopped.
    fn collect(&mut self, rounds: Receiver<Round>, timeout: Option<Duration>) -> Result<()> {
        let started = Instant::now();
        let stopped = || INTERRUPTED.load(Relaxed) || timeout.is_some_and(|limit| started.elapsed() >= limit);
        let (mut early, mut next) = (BTreeMap::new(), 0);
        while self.written < self.wanted && !stopped() {
            match rounds.recv_timeout(POLL) {
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                round => early.extend(round),
            }
            while let Some(puzzles) = early.remove(&next) {
                self.write(puzzles)?;
                next += 1;
            }
            self.bar.set_message(format!("{} of {} found; Ctrl+C stops", self.written, self.wanted));
        }
        // These were waiting for a slower thread's round, which will now never come.
        early
            .into_values()
            .chain(rounds.try_iter().take(1024).map(|round| round.1))
            .try_for_each(|p| self.write(p))
    }

    fn write(&mut self, mut puzzles: Vec<Vec<u8>>) -> Result<()> {
        puzzles.truncate(usize::try_from(self.wanted - self.written).unwrap_or(usize::MAX));
        if puzzles.is_empty() {
            return Ok(());
        }
        let all = puzzles.concat();
        let bytes = all.strip_prefix(b"\n").filter(|_| self.written == 0).unwrap_or(&all);
        self.written += puzzles.len() as u64;
        self.bar.set_position(self.written);
        if self.output.is_terminal() {
            self.bar.suspend(|| self.output.write(bytes))
        } else {
            self.output.write(bytes)
        }
    }

    fn finish(self) -> Result<Status> {
        self.bar.finish_and_clear();
        if self.written > 0 || self.wanted == 0 {
            self.output.commit()?;
        } else {
            drop(self.output);
        }
        if self.written == self.wanted {
            return Ok(Status::Success);
        }
        let interrupted = INTERRUPTED.load(Relaxed);
        let cause = if interrupted { "interrupted" } else { "out of time" };
        report(format_args!("{cause}: found {} of {}", HumanCount(self.written), HumanCount(self.wanted)));
        if interrupted {
            process::exit(INTERRUPTED_CODE);
        }
        Ok(Status::Negative)
    }
}
