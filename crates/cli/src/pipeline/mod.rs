//! Answering a stream of puzzles on many threads, in order and in bounded memory.
//!
//! Every thread does the whole job: it takes a numbered batch from the input, answers it, and hands the
//! text in. So a batch stays in one core's cache, and one thread needs no helper. Where there are fewer puzzles than
//! threads, each gets its share of them for its search.

mod order;
mod sieve;
mod sink;

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};
use indicatif::ProgressBar;
use ninefold::Puzzle;
use ninefold_threads::{Team, cores};

use crate::input::Inputs;
use crate::output::kept::Kept;
use crate::output::record::{Record, UNSURE, WARNINGS};
use crate::output::{Blanks, Format, Output, Page};
use crate::progress;
use crate::source::{self, Item, Source};
use crate::status::{Status, report};
pub use order::Loss;
use order::{Order, Tally};
pub use sieve::{Direction, Fingerprinter, Rank, Sieve, Ticket};
pub use sink::Sink;

/// Batches grow while they take less than this, and shrink when they take much more.
const BATCH_TIME: Duration = Duration::from_millis(4);

/// The most puzzles that all threads hold at once, so that memory does not grow with the cores.
const MOST_IN_HAND: usize = 1 << 16;

/// Likewise for pictures that are read side by side. A phone's takes about 70 MB.
const MOST_PICTURES: usize = 8;

/// More than the grids that any picture gives.
const PLACES_IN_A_PICTURE: u64 = 1 << 10;

/// One thread's part of a command. A closure that answers one puzzle is a worker too.
pub trait Worker {
    /// Sees a batch before [`answer`](Self::answer) gets its puzzles, in the same order.
    fn prepare<'a>(&mut self, _puzzles: impl Iterator<Item = &'a Puzzle>) {}

    fn answer(&mut self, puzzle: &Puzzle, out: &mut Sink<'_>);
}

impl<F: FnMut(&Puzzle, &mut Sink<'_>)> Worker for F {
    fn answer(&mut self, puzzle: &Puzzle, out: &mut Sink<'_>) {
        self(puzzle, out);
    }
}

/// What the pipeline must know of a command.
#[derive(Clone, Copy)]
pub struct Plan {
    /// `None` leaves it to the output.
    pub format: Option<Format>,
    /// The most puzzles that a thread takes at once: 1 where a single one may be slow.
    pub batch: usize,
    /// The command's own CSV columns, or none if it writes no CSV.
    pub columns: &'static [&'static str],
    /// The keys that its JSON has beside those.
    pub keys: &'static [&'static str],
}

impl Plan {
    /// Enough to keep the engine's lanes full. Larger batches are no faster.
    pub const LARGE_BATCH: usize = 4096;
    /// So that a run of slow puzzles after quick ones is still shared among the threads.
    pub const SMALL_BATCH: usize = 16;
}

#[derive(Args)]
pub struct Threads {
    /// Use at most this many threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or(usize::MAX, usize::from).min(cores())
    }

    pub fn team(&self) -> Team {
        Team::new(self.count())
    }
}

/// The arguments of every command that answers puzzles one by one.
#[derive(Args)]
pub struct Pipeline {
    #[command(flatten)]
    inputs: Inputs,

    /// Write to this file, once the output is complete; .csv and .json choose the format
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// In CSV and JSON, keep the input's other columns and keys [default: if the output replaces an input]
    #[arg(long)]
    keep_columns: bool,

    #[command(flatten)]
    blanks: Blanks,

    #[command(flatten)]
    threads: Threads,
}

impl Pipeline {
    /// Answers every puzzle, with one worker for each thread.
    pub fn run<W: Worker>(&self, plan: Plan, new_worker: impl Fn() -> W + Sync) -> Result<Status> {
        self.sift(plan, None, new_worker)
    }

    /// The same, but with a sieve the output is only what the workers offer and it lets through.
    pub fn sift<W: Worker>(
        &self,
        plan: Plan,
        sieve: Option<Sieve>,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<Status> {
        let is_summary = sieve.as_ref().is_some_and(Sieve::is_summary);
        ensure!(!(is_summary && self.replaces_input()), "a summary would replace the puzzles that it counts");
        let mut output = Output::for_text(self.output.as_deref())?;
        if !output.is_file() && (self.inputs.include_stdout() || self.replaces_input()) {
            // With `>>` we would read our own answers until the disk is full.
            bail!("the output is redirected to an input file; to replace a file, name it after -o");
        }
        if let Some(path) =
            self.output.as_deref().filter(|path| self.replaces_input() && source::is_picture(path))
        {
            bail!("cannot write {}: it is the picture that is being read", path.display());
        }
        let with_room = if plan.columns.is_empty() { Format::Json } else { Format::Csv };
        let format = plan.format.or((self.keep_columns && self.output.is_none()).then_some(with_room));
        let mut page = output.page(format, &self.blanks);
        page.has_unsure_column = page.format() == Format::Csv && self.inputs.name_a_picture();
        let mut source = self.inputs.open()?;
        let kept = self.kept(plan, sieve.is_some(), &page, &mut source)?;
        if page.format() == Format::Csv && !is_summary {
            let mut header = page.clone();
            let theirs = Vec::from_iter(kept.iter().flat_map(Kept::header));
            if kept.as_ref().is_some_and(|kept| kept.is_whole_row) {
                header.csv(["puzzle"].into_iter().chain(theirs.iter().map(Cow::as_ref)));
            } else {
                Record::write_csv_header(&mut header, plan.columns, &theirs);
            }
            output.write(&header.bytes)?;
        }
        let bar = if self.inputs.are_interactive() { ProgressBar::hidden() } else { progress::bar(None) };
        let order = Order::new(output, sieve, bar);
        let threads = self.threads.count();
        let crew = Crew {
            feed: Mutex::new(Feed { source, batches: 0, items: 0 }),
            threads,
            busy: AtomicUsize::new(0),
            pictures: AtomicUsize::new(0),
        };
        let plan = Plan { batch: plan.batch.min(MOST_IN_HAND.div_ceil(threads)), ..plan };
        let conclude = |ended: Result<(Output, Tally)>| {
            ended.and_then(|(output, tally)| self.conclude(plan, output, tally))
        };
        let work = || {
            work(&crew, plan, new_worker(), Sink::new(&order, page.clone(), plan, kept.as_ref()));
            if order.is_full() {
                // The other threads may be deep in a puzzle or waiting for input, so do not wait for them.
                order.finish(&page, |ended| {
                    process::exit(conclude(ended).unwrap_or_else(|error| Status::after(&error)) as i32)
                });
            }
        };
        Team::new(threads).run(work);
        order.finish(&page, conclude)
    }

    fn conclude(&self, plan: Plan, output: Output, tally: Tally) -> Result<Status> {
        // The setters' formats are never chosen unasked.
        match tally.loss.filter(|_| plan.format.is_none() && self.replaces_input()) {
            Some(Loss::Work) => bail!(
                "replacing the input would lose its solutions, entries or struck candidates; \
                 choose --format csv or json to keep them, or line to drop them"
            ),
            Some(Loss::Credits) => bail!(
                "replacing the input would lose its authors, rules in words or drawings, which only the formats \
                 fpuzzles and sudokupad keep; name another file, or choose a --format"
            ),
            None => {}
        }
        if let Some(path) = self.output.as_deref().filter(|_| output.is_file()) {
            let would_lose_input = tally.unreadable > 0 && self.replaces_input();
            if tally.cut_short || tally.answered == 0 || would_lose_input {
                report(format_args!(
                    "{}: not written, because the input could not all be read",
                    path.display()
                ));
                return Ok(Status::Trouble);
            }
        }
        let is_unseen = output.is_file() && io::stderr().is_terminal();
        output.commit()?;
        if is_unseen && tally.answered > 1 {
            report(tally);
        }
        Ok(tally.status())
    }

    fn replaces_input(&self) -> bool {
        self.output.as_deref().is_some_and(|path| self.inputs.include(path))
    }

    /// Has the source keep its other columns, if they are wanted, or would otherwise be lost.
    fn kept(&self, plan: Plan, is_filter: bool, page: &Page, source: &mut Source) -> Result<Option<Kept>> {
        let format = page.format();
        let has_room = matches!(format, Format::Csv | Format::Json);
        ensure!(
            format != Format::Csv || !plan.columns.is_empty(),
            "this command writes no CSV; name the output .json or .txt"
        );
        ensure!(
            has_room || !self.keep_columns,
            "only CSV and JSON have room for --keep-columns; choose one with --format"
        );
        if !self.keep_columns && !(self.replaces_input() && (has_room || plan.format.is_none())) {
            return Ok(None);
        }
        source.keep_columns();
        let keys = plan.keys.iter().chain(&["column", WARNINGS]).filter(|_| format == Format::Json);
        let mut kept = Kept::new(
            plan.columns.iter().chain(keys).copied().chain(page.has_unsure_column.then_some(UNSURE)),
        );
        let mut rows = (is_filter && format == Format::Csv && self.inputs.are_one()).then(Kept::whole_row);
        if format != Format::Json {
            source.look_ahead(has_room, |item| {
                for kept in rows.iter_mut().chain([&mut kept]) {
                    match item {
                        Ok(puzzle) => kept.expect(puzzle.columns()),
                        Err(error) => kept.expect(error.columns()),
                    }
                }
            });
        }
        // Puzzles that come in no table need our columns, for their labels and work.
        let kept = rows.filter(|rows| rows.header().next().is_some()).unwrap_or(kept);
        let is_named = |name: &Cow<'_, str>| !name.starts_with("column_") && name != "solution";
        if let Some(name) = kept.header().find(is_named).filter(|_| !has_room) {
            bail!(
                "replacing the input would lose its column '{name}'; choose --format csv or json to keep it, or line to drop it"
            );
        }
        Ok(has_room.then_some(kept))
    }
}

struct Crew {
    feed: Mutex<Feed>,
    threads: usize,
    /// How many of them have a batch.
    busy: AtomicUsize,
    /// How many are reading a picture, and have let go of the feed.
    pictures: AtomicUsize,
}

struct Feed {
    source: Source,
    batches: u64,
    /// How many puzzles they had. A picture, which is read later, counts as many as it could have.
    items: u64,
}

fn work(crew: &Crew, plan: Plan, mut worker: impl Worker, mut sink: Sink<'_>) {
    let mut batch: Vec<Item> = Vec::new();
    let mut size = 1;
    loop {
        let mut feed = crew.feed.lock().expect("no thread has panicked");
        let Some(mut turn) = feed.source.next_batch(&mut batch, size) else { return };
        let (number, estimate, waiting) = (feed.batches, feed.source.estimate(), feed.source.waiting());
        let earlier = feed.items;
        feed.batches += 1;
        feed.items += if batch.is_empty() { PLACES_IN_A_PICTURE } else { batch.len() as u64 };
        match &mut turn {
            Ok(turn) if turn.can_wait() && crew.pictures.load(Relaxed) + 1 < MOST_PICTURES => {
                crew.pictures.fetch_add(1, Relaxed);
                drop(feed);
                turn.read_picture(&mut batch);
                crew.pictures.fetch_sub(1, Relaxed);
            }
            turn => {
                turn.iter_mut().for_each(|turn| turn.read_picture(&mut batch));
                drop(feed);
            }
        }
        if let Some(total) = estimate {
            sink.progress().set_length(total);
        }
        let started = Instant::now();
        let rivals = crew.busy.fetch_add(1, Relaxed) + waiting;
        sink.begin_batch(number, earlier, turn, (crew.threads / (rivals + 1)).max(1));
        worker.prepare(batch.iter().flatten());
        for item in &batch {
            match item {
                Ok(puzzle) => {
                    sink.begin_answer();
                    worker.answer(puzzle, &mut sink);
                    sink.end_answer(puzzle);
                }
                Err(error) => sink.unreadable(error),
            }
        }
        size = match started.elapsed() {
            time if time < BATCH_TIME => (size * 4).min(plan.batch),
            time if time > BATCH_TIME * 16 => size.div_ceil(4),
            _ => size,
        };
        crew.busy.fetch_sub(1, Relaxed);
        if !sink.end_batch() {
            return;
        }
    }
}
