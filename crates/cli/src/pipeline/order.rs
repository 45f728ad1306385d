//! Writing the threads' batches in the order of the input.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::{fmt, mem, process};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar};

use super::{Sieve, Ticket};
use crate::output::{Output, Page};
use crate::status::{Status, report};

/// How many bytes may wait for an earlier batch before the threads that made them wait too.
const MOST_PARKED: usize = 8 << 20;

/// What the format has had no room for. The formats that keep a later one keep the earlier too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// A solution, or a player's work.
    Work,
    /// An author, rules in words or drawings.
    Credits,
}

/// What a stretch of the input came to.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub answered: u64,
    pub unreadable: u64,
    pub wrong_solutions: u64,
    /// How many a sieve has let through, once the run has ended.
    pub passed: Option<u64>,
    pub negative: bool,
    pub loss: Option<Loss>,
    /// An input could not be opened, or not all of it could be read or kept.
    pub cut_short: bool,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.answered += other.answered;
        self.unreadable += other.unreadable;
        self.wrong_solutions += other.wrong_solutions;
        self.negative |= other.negative;
        self.loss = self.loss.max(other.loss);
        self.cut_short |= other.cut_short;
    }

    pub fn status(self) -> Status {
        match self {
            Self { unreadable: 1.., .. } | Self { cut_short: true, .. } => Status::Trouble,
            Self { negative: true, .. } => Status::Negative,
            _ => Status::Success,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answered = HumanCount(self.answered);
        match self.passed {
            Some(passed) => write!(f, "{} of {answered} puzzles passed on", HumanCount(passed))?,
            None => write!(f, "{answered} puzzles answered")?,
        }
        if self.wrong_solutions > 0 {
            write!(f, ", {} with a wrong stated solution", HumanCount(self.wrong_solutions))?;
        }
        write!(f, ", {} unreadable", HumanCount(self.unreadable))
    }
}

/// What happens at some point of a batch's text.
#[derive(Clone)]
pub enum Mark {
    /// A message for standard error, after so many bytes.
    Note(usize, String),
    /// A puzzle for the sieve, and the batch's tally up to there.
    Offer { text: Range<usize>, ticket: Ticket, tally: Tally },
}

pub struct Order {
    state: Mutex<State>,
    advanced: Condvar,
    pub bar: ProgressBar,
}

struct State {
    /// Taken only as the run ends.
    output: Option<Output>,
    sieve: Option<Sieve>,
    written: bool,
    next: u64,
    parked: BTreeMap<u64, (Vec<u8>, Vec<Mark>, Tally)>,
    parked_size: usize,
    /// Of all that has been written.
    tally: Tally,
}

impl Order {
    pub fn new(output: Output, sieve: Option<Sieve>, bar: ProgressBar) -> Self {
        let (parked, tally) = (BTreeMap::new(), Tally::default());
        let state =
            State { output: Some(output), sieve, written: false, next: 0, parked, parked_size: 0, tally };
        Self { state: Mutex::new(state), advanced: Condvar::new(), bar }
    }

    /// Waits for the turn of batch `number`, and writes a part of it.
    pub fn write_part(&self, number: u64, bytes: &[u8], marks: &[Mark]) {
        let mut state = self.wait_until(|state| state.next == number);
        self.write(&mut state, bytes, marks, Tally::default());
    }

    /// Takes the rest of batch `number`. It is written now if its turn has come, and otherwise later.
    pub fn hand_in(&self, number: u64, bytes: &[u8], marks: &[Mark], tally: Tally) {
        self.bar.inc(tally.answered + tally.unreadable);
        let mut state = self.wait_until(|state| state.next == number || state.parked_size < MOST_PARKED);
        if state.next != number {
            state.parked_size += size(bytes, marks);
            state.parked.insert(number, (bytes.into(), marks.into(), tally));
            return;
        }
        self.write(&mut state, bytes, marks, tally);
        state.next += 1;
        while let next = state.next
            && let Some((bytes, marks, tally)) = state.parked.remove(&next)
        {
            state.parked_size -= size(&bytes, &marks);
            self.write(&mut state, &bytes, &marks, tally);
            state.next += 1;
        }
        self.advanced.notify_all();
    }

    /// Whether the sieve has all that it wants.
    pub fn is_full(&self) -> bool {
        self.wait_until(|_| true).is_full()
    }

    /// Writes what the sieve has held back, and has `conclude` end the run. No other thread writes meanwhile.
    pub fn finish<T>(&self, blank: &Page, conclude: impl FnOnce(Result<(Output, Tally)>) -> T) -> T {
        self.bar.finish_and_clear();
        let mut state = self.wait_until(|_| true);
        let passed =
            state.sieve.take().map(|sieve| sieve.finish(blank.clone(), |bytes| state.write_bytes(bytes)));
        let output = state.output.take().expect("a run ends once");
        conclude(passed.transpose().map(|passed| (output, Tally { passed, ..state.tally })))
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().expect("no thread has panicked");
        self.advanced.wait_while(state, |state| !ready(state)).expect("no thread has panicked")
    }

    fn write(&self, state: &mut State, bytes: &[u8], marks: &[Mark], tally: Tally) {
        let has_notes = marks.iter().any(|mark| matches!(mark, Mark::Note(..)));
        let on_screen = has_notes || state.output.as_ref().is_some_and(Output::is_terminal);
        let mut write = || state.write(bytes, marks, tally);
        if let Err(error) = if on_screen { self.bar.suspend(write) } else { write() } {
            // The other threads may be deep in a puzzle or waiting for input, so do not wait for them.
            self.bar.finish_and_clear();
            state.output = None;
            process::exit(Status::after(&error) as i32);
        }
    }
}

impl State {
    fn is_full(&self) -> bool {
        self.sieve.as_ref().is_some_and(Sieve::is_full)
    }

    /// What comes after the sieve is full counts for nothing, as it might not have been read at all.
    fn write(&mut self, bytes: &[u8], marks: &[Mark], mut tally: Tally) -> Result<()> {
        if self.is_full() {
            return Ok(());
        }
        let (mut start, mut passed) = (0, Vec::new());
        for mark in marks {
            match (mark, &mut self.sieve) {
                (Mark::Note(end, message), sieve) => {
                    let before = if sieve.is_some() { &mem::take(&mut passed) } else { &bytes[start..*end] };
                    self.write_bytes(before)?;
                    report(message);
                    start = *end;
                }
                (Mark::Offer { text, ticket, tally: so_far }, sieve) => {
                    sieve.as_mut().expect("only a sieve takes offers").take(
                        *ticket,
                        &bytes[text.clone()],
                        &mut passed,
                    );
                    if self.is_full() {
                        tally = *so_far;
                        break;
                    }
                }
            }
        }
        self.tally.add(tally);
        self.write_bytes(if self.sieve.is_some() { &passed } else { &bytes[start..] })
    }

    fn write_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        // Answers that need a gap between them each begin with one, as no thread knows which is first.
        let bytes = if self.written { bytes } else { bytes.strip_prefix(b"\n").unwrap_or(bytes) };
        self.written |= !bytes.is_empty();
        self.output.as_mut().map_or(Ok(()), |output| output.write(bytes))
    }
}

/// Roughly the memory that a parked batch takes.
fn size(bytes: &[u8], marks: &[Mark]) -> usize {
    let words = |mark: &Mark| if let Mark::Note(_, message) = mark { message.len() } else { 0 };
    128 + bytes.len() + size_of_val(marks) + marks.iter().map(words).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_says_what_came_of_the_puzzles() {
        let tally = Tally { answered: 5000, unreadable: 1, ..Tally::default() };
        assert_eq!(
            Tally { passed: Some(7), ..tally }.to_string(),
            "7 of 5,000 puzzles passed on, 1 unreadable"
        );
        assert_eq!(
            Tally { wrong_solutions: 2, ..tally }.to_string(),
            "5,000 puzzles answered, 2 with a wrong stated solution, 1 unreadable"
        );
    }
}
