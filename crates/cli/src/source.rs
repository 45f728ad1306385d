//! Reading the inputs in turn, a batch at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold::{Puzzle, ReadError, Reader};

use crate::origin::Origin;
use crate::output::Format;
use crate::status::report;
use crate::text;

/// A puzzle, or why it could not be read.
pub type Item = Result<Puzzle, ReadError>;

/// Small batches are cut from one of this size, so that the progress bar knows how much is to come.
const READ_AHEAD: usize = 4096;

#[derive(Clone)]
pub enum Input {
    Stdin,
    File(PathBuf),
    Typed(String),
}

/// Whose turn it is.
pub struct Turn {
    pub origin: Origin,
    /// What was skipped in a picture.
    pub notes: Vec<String>,
    /// It is slow to read, so the source leaves that to its caller, and can go on to the next input meanwhile.
    picture: Option<Box<Reader<Counted>>>,
}

impl Turn {
    /// Whether it is a picture that may be read while the next input is. Standard input could be the next too.
    pub fn can_wait(&self) -> bool {
        self.picture.is_some() && self.origin.is_file
    }

    /// If it is a picture that has not been read yet, puts its puzzles into `batch`.
    pub fn read_picture(&mut self, batch: &mut Vec<Item>) {
        if let Some(mut reader) = self.picture.take() {
            batch.extend(&mut reader);
            self.origin.grids = Some(batch.len());
            self.notes = reader.take_notes().iter().map(|note| format!("{}: {note}", self.origin)).collect();
        }
    }
}

/// Whether `path` is a regular file that holds a picture. Opening a named pipe could wait for ever.
pub fn is_picture(path: &Path) -> bool {
    /// Enough to tell a picture, and too little for a workbook to be unpacked.
    const HEAD: u64 = 12;
    path.is_file() && File::open(path).is_ok_and(|file| Reader::new(file.take(HEAD)).is_picture())
}

/// The puzzles of all inputs, in order. A file is opened when its turn comes.
pub struct Source {
    inputs: VecDeque<(usize, Input)>,
    alone: bool,
    current: Option<(Origin, Reader<Counted>)>,
    ahead: VecDeque<Item>,
    total_bytes: Option<u64>,
    bytes_read: Arc<AtomicU64>,
    items_read: u64,
    /// Whether the last turn was that of a picture.
    is_at_picture: bool,
    keeps_columns: bool,
    /// The rules that every puzzle has beside its own, or `None` if only classic ones are read.
    rules: Option<String>,
}

impl Source {
    pub fn new(inputs: Vec<Input>, total_bytes: Option<u64>, rules: Option<String>) -> anyhow::Result<Self> {
        let source = Self {
            total_bytes,
            alone: inputs.len() == 1,
            inputs: (1..).zip(inputs).collect(),
            current: None,
            ahead: VecDeque::new(),
            bytes_read: Arc::default(),
            items_read: 0,
            is_at_picture: false,
            keeps_columns: false,
            rules,
        };
        // Rules that no board has are the fault of no input.
        source.reader(io::empty())?;
        Ok(source)
    }

    pub fn keep_columns(&mut self) {
        self.keeps_columns = true;
    }

    /// Shows `visit` the first puzzles of each input that can be read twice, and of a pipe if that comes first.
    /// `thoroughly`, it sees all of a file whose columns no header fixes.
    pub fn look_ahead(&mut self, thoroughly: bool, mut visit: impl FnMut(&Item)) {
        let mut batch = Vec::new();
        for (place, (number, input)) in self.inputs.clone().into_iter().enumerate() {
            let (is_pipe, is_table) = match &input {
                Input::File(path) => (!path.is_file(), Format::of_name(path) == Some(Format::Csv)),
                other => (matches!(other, Input::Stdin), false),
            };
            if is_pipe && place > 0 {
                continue;
            }
            // Its turn will tell why an input cannot be opened.
            let Ok((origin, mut reader)) = self.start(number, input) else { continue };
            // A picture has no columns.
            let is_text = !reader.is_picture();
            reader.read_batch(&mut batch, if is_text { READ_AHEAD } else { 0 });
            batch.iter().for_each(&mut visit);
            if is_pipe {
                self.inputs.pop_front();
                self.ahead.extend(batch.drain(..));
                self.current = Some((origin, reader));
            } else if thoroughly && is_text && !is_table {
                reader.for_each(|item| visit(&item));
            }
            batch.clear();
        }
        self.bytes_read.store(0, Relaxed);
    }

    /// Refills `batch` with up to `most` puzzles of one input, waiting for the first one only. For a picture,
    /// [`Turn::read_picture`] does.
    ///
    /// An error is the message for an input that cannot be opened; the next call goes on after it.
    pub fn next_batch(&mut self, batch: &mut Vec<Item>, most: usize) -> Option<Result<Turn, String>> {
        batch.clear();
        loop {
            let picture = self.current.take_if(|(_, reader)| reader.is_picture());
            self.is_at_picture = picture.is_some();
            if let Some((origin, reader)) = picture {
                self.items_read += 1;
                return Some(Ok(Turn { origin, notes: Vec::new(), picture: Some(reader.into()) }));
            }
            if let Some((origin, reader)) = &mut self.current {
                if self.ahead.is_empty() {
                    let wanted = if most < READ_AHEAD / 8 { READ_AHEAD } else { most };
                    self.items_read += reader.read_batch(batch, wanted) as u64;
                    reader.take_notes().iter().for_each(|note| report(format_args!("{origin}: {note}")));
                    self.ahead.extend(batch.drain(most.min(batch.len())..));
                } else {
                    batch.extend(self.ahead.drain(..most.min(self.ahead.len())));
                }
                if !batch.is_empty() {
                    return Some(Ok(Turn { origin: origin.clone(), notes: Vec::new(), picture: None }));
                }
            }
            self.current = None;
            let (number, input) = self.inputs.pop_front()?;
            match self.start(number, input) {
                Ok(started) => self.current = Some(started),
                Err(message) => return Some(Err(message)),
            }
        }
    }

    /// How many puzzles and inputs are known to wait for their turn.
    pub fn waiting(&self) -> usize {
        self.ahead.len() + self.inputs.len()
    }

    /// How many puzzles there will be in all, judging by the bytes so far, or among pictures by their number.
    pub fn estimate(&self) -> Option<u64> {
        if self.is_at_picture {
            return Some(self.items_read + self.inputs.len() as u64);
        }
        let share = self.bytes_read.load(Relaxed).max(1) as f64 / self.total_bytes?.max(1) as f64;
        Some((self.items_read as f64 / share.min(1.0)) as u64)
    }

    fn start(&self, number: usize, input: Input) -> Result<(Origin, Reader<Counted>), String> {
        let is_file = matches!(input, Input::File(_));
        let (name, source): (String, Box<dyn Read + Send>) = match input {
            Input::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                    report(format_args!("type or paste a puzzle; end with {end}"));
                }
                // A pipe of the usual size holds too few puzzles to fill the lanes. Other inputs refuse this.
                #[cfg(target_os = "linux")]
                let _ = rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20);
                ("standard input".into(), Box::new(io::stdin()))
            }
            Input::Typed(text) if self.alone => ("argument".into(), Box::new(Cursor::new(text))),
            Input::Typed(text) => (format!("argument {number}"), Box::new(Cursor::new(text))),
            Input::File(path) => {
                let name = text::printable(&path.to_string_lossy()).into_owned();
                if path.is_dir() {
                    return Err(format!("{name}: a folder, not a file; name the files in it"));
                }
                let file = File::open(&path).map_err(|error| format!("{name}: {}", text::cause(&error)))?;
                (name, Box::new(file))
            }
        };
        let reader = self.reader(Counted { source, bytes: Arc::clone(&self.bytes_read) });
        Ok((Origin { name: name.into(), is_file, grids: None }, reader.map_err(|error| error.to_string())?))
    }

    fn reader<R: Read>(&self, source: R) -> Result<Reader<R>, ReadError> {
        let reader = Reader::new(source);
        let reader = if self.keeps_columns { reader.keep_columns() } else { reader };
        match &self.rules {
            Some(words) => reader.assume(words),
            None => Ok(reader.refuse_variants()),
        }
    }
}

struct Counted {
    source: Box<dyn Read + Send>,
    bytes: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}
