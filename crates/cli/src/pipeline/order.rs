//! Writing the threads' batches in the order of the input.

use std::collections::BTreeMap;
use std::process;
use std::sync::{Condvar, Mutex, MutexGuard};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::output::Output;
use crate::status::{Status, report};

/// How many bytes may wait for an earlier batch before the threads that made them wait too.
const MOST_PARKED: usize = 8 << 20;

/// What a stretch of the input came to.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub answered: u64,
    pub unreadable: u64,
    pub negative: bool,
    /// An input could not be opened, or not all of it could be read or kept.
    pub cut_short: bool,
}

impl Tally {
    pub fn status(self) -> Status {
        match self {
            Self { unreadable: 1.., .. } | Self { cut_short: true, .. } => Status::Trouble,
            Self { negative: true, .. } => Status::Negative,
            _ => Status::Success,
        }
    }
}

/// A message for standard error, and how many bytes of its batch come before it.
pub type Note = (usize, String);

pub struct Order {
    state: Mutex<State>,
    advanced: Condvar,
    pub bar: ProgressBar,
}

struct State {
    /// Taken only as the process ends.
    output: Option<Output>,
    written: bool,
    next: u64,
    parked: BTreeMap<u64, (Vec<u8>, Vec<Note>)>,
    parked_size: usize,
    tally: Tally,
}

impl Order {
    pub fn new(output: Output, bar: ProgressBar) -> Self {
        let (parked, tally) = (BTreeMap::new(), Tally::default());
        let state = State { output: Some(output), written: false, next: 0, parked, parked_size: 0, tally };
        Self { state: Mutex::new(state), advanced: Condvar::new(), bar }
    }

    /// Waits for the turn of batch `number`, and writes a part of it.
    pub fn write_part(&self, number: u64, bytes: &[u8], notes: &[Note]) {
        let mut state = self.wait_until(|state| state.next == number);
        self.write(&mut state, bytes, notes);
    }

    /// Takes the rest of batch `number`. It is written now if its turn has come, and otherwise later.
    pub fn hand_in(&self, number: u64, bytes: &[u8], notes: &[Note], tally: Tally) {
        self.bar.inc(tally.answered + tally.unreadable);
        let mut state = self.wait_until(|state| state.next == number || state.parked_size < MOST_PARKED);
        state.tally.answered += tally.answered;
        state.tally.unreadable += tally.unreadable;
        state.tally.negative |= tally.negative;
        state.tally.cut_short |= tally.cut_short;
        if state.next != number {
            state.parked_size += size(bytes, notes);
            state.parked.insert(number, (bytes.into(), notes.into()));
            return;
        }
        self.write(&mut state, bytes, notes);
        state.next += 1;
        while let next = state.next
            && let Some((bytes, notes)) = state.parked.remove(&next)
        {
            state.parked_size -= size(&bytes, &notes);
            self.write(&mut state, &bytes, &notes);
            state.next += 1;
        }
        self.advanced.notify_all();
    }

    pub fn finish(self) -> (Output, Tally) {
        self.bar.finish_and_clear();
        let state = self.state.into_inner().expect("no thread has panicked");
        (state.output.expect("the process goes on"), state.tally)
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().expect("no thread has panicked");
        self.advanced.wait_while(state, |state| !ready(state)).expect("no thread has panicked")
    }

    fn write(&self, state: &mut State, bytes: &[u8], notes: &[Note]) {
        let on_screen = !notes.is_empty() || state.output.as_ref().is_some_and(Output::is_terminal);
        let mut write = || state.write(bytes, notes);
        if let Err(error) = if on_screen { self.bar.suspend(write) } else { write() } {
            // The other threads may be deep in a puzzle or waiting for input, so do not wait for them.
            self.bar.finish_and_clear();
            state.output = None;
            process::exit(Status::after(&error) as i32);
        }
    }
}

impl State {
    fn write(&mut self, bytes: &[u8], notes: &[Note]) -> Result<()> {
        let mut start = 0;
        for (end, message) in notes {
            self.write_bytes(&bytes[start..*end])?;
            report(message);
            start = *end;
        }
        self.write_bytes(&bytes[start..])
    }

    fn write_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        // Answers that need a gap between them each begin with one, as no thread knows which is first.
        let bytes = if self.written { bytes } else { bytes.strip_prefix(b"\n").unwrap_or(bytes) };
        self.written |= !bytes.is_empty();
        self.output.as_mut().map_or(Ok(()), |output| output.write(bytes))
    }
}

/// Roughly the memory that a parked batch takes.
fn size(bytes: &[u8], notes: &[Note]) -> usize {
    128 + bytes.len() + notes.iter().map(|(_, message)| 48 + message.len()).sum::<usize>()
}
