//! Where puzzles come from: files, standard input, and arguments.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use ninefold::{Puzzle, ReadError, Reader};
use same_file::Handle;

use crate::output::text;

/// A puzzle, or why it could not be read.
pub type Item = Result<Puzzle, ReadError>;

/// No real argument can hold this character.
const SHIELD: char = '\0';

/// Small batches are cut from one of this size, so that the progress bar knows how much is to come.
const READ_AHEAD: usize = 4096;

/// Keeps a puzzle that begins with `-` for a blank, or with a border, from being taken for an option.
pub fn shield_puzzle(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-') && text.chars().take_while(|c| !c.is_alphabetic()).count() > 26 =>
        {
            format!("{SHIELD}{text}").into()
        }
        _ => argument,
    }
}

/// Whether the argument is a file or looks like a puzzle.
pub fn is_input(argument: &str) -> bool {
    Path::new(argument).is_file() || is_meant_as_puzzle(argument)
}

#[derive(Args)]
pub struct Inputs {
    /// Files, or puzzles typed out; `-` or nothing reads standard input
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = OsStringValueParser::new().map(Input::from_argument))]
    inputs: Vec<Input>,
}

#[derive(Clone)]
enum Input {
    Stdin,
    File(PathBuf),
    Typed(String),
}

impl Input {
    fn from_argument(argument: OsString) -> Self {
        match argument.to_str().map(|text| text.trim_start_matches(SHIELD)) {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).is_file() && is_meant_as_puzzle(text) => Self::Typed(text.into()),
            Some(text) => Self::File(text.into()),
            None => Self::File(argument.into()),
        }
    }
}

/// Tells a puzzle, even a mistyped one, from the name of a file that is not there.
fn is_meant_as_puzzle(text: &str) -> bool {
    let count = |kind: fn(&char) -> bool| text.chars().filter(kind).count();
    let cells = count(|c| c.is_numeric() || ".-_*…".contains(*c));
    let letters = count(|c| c.is_alphabetic());
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        (2..=10).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_lowercase())
    });
    text.is_empty()
        || text.contains('\n')
        || text.contains("://")
        || (cells >= 9 && letters == 0 && !text.contains('/'))
        || (cells >= 40 && cells > letters && !has_extension)
        || ninefold::read(text).any(|item| item.is_ok())
}

impl Inputs {
    pub fn open(&self) -> Source {
        let inputs = if self.inputs.is_empty() { vec![Input::Stdin] } else { self.inputs.clone() };
        let size = |input: &Input| match input {
            Input::Stdin => size_of_file(&Handle::stdin().ok()?),
            Input::File(path) => size_of_file(&handle_of(path)?),
            Input::Typed(text) => Some(text.len() as u64),
        };
        Source {
            total_bytes: inputs.iter().map(size).sum(),
            alone: inputs.len() == 1,
            inputs: (1..).zip(inputs).collect(),
            current: None,
            ahead: VecDeque::new(),
            bytes_read: Arc::default(),
            items_read: 0,
        }
    }

    /// Whether someone is typing the puzzles as we go.
    pub fn are_interactive(&self) -> bool {
        self.use_stdin() && io::stdin().is_terminal()
    }

    /// Whether `path` is a file that is being read, under any name.
    pub fn include(&self, path: &Path) -> bool {
        handle_of(path).is_some_and(|file| self.include_file(&file))
    }

    /// Whether the shell sends standard output to a file that is being read.
    pub fn include_stdout(&self) -> bool {
        Handle::stdout().is_ok_and(|stdout| size_of_file(&stdout).is_some() && self.include_file(&stdout))
    }

    fn include_file(&self, file: &Handle) -> bool {
        let is_file = |handle: Option<Handle>| handle.as_ref() == Some(file);
        (self.use_stdin() && is_file(Handle::stdin().ok()))
            || self.inputs.iter().any(|input| matches!(input, Input::File(path) if is_file(handle_of(path))))
    }

    fn use_stdin(&self) -> bool {
        self.inputs.is_empty() || self.inputs.iter().any(|input| matches!(input, Input::Stdin))
    }
}

/// Only a regular file is opened: opening a named pipe could wait for ever.
fn handle_of(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// `None` for a pipe or a terminal.
fn size_of_file(handle: &Handle) -> Option<u64> {
    handle.as_file().metadata().ok().filter(|found| found.is_file()).map(|file| file.len())
}

/// The input that a puzzle came from. It prints as a name that is safe on a terminal.
#[derive(Clone, Default)]
pub struct Origin {
    name: Arc<str>,
    is_file: bool,
}

impl Origin {
    pub fn file(&self) -> Option<&str> {
        self.is_file.then_some(&self.name)
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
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
}

impl Source {
    /// Refills `batch` with up to `most` puzzles of one input, waiting for the first one only.
    ///
    /// An error is the message for an input that cannot be opened; the next call goes on after it.
    pub fn next_batch(&mut self, batch: &mut Vec<Item>, most: usize) -> Option<Result<Origin, String>> {
        batch.clear();
        loop {
            if let Some((origin, reader)) = &mut self.current {
                if self.ahead.is_empty() {
                    let wanted = if most < READ_AHEAD / 8 { READ_AHEAD } else { most };
                    self.items_read += reader.read_batch(batch, wanted) as u64;
                    self.ahead.extend(batch.drain(most.min(batch.len())..));
                } else {
                    batch.extend(self.ahead.drain(..most.min(self.ahead.len())));
                }
                if !batch.is_empty() {
                    return Some(Ok(origin.clone()));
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

    /// How many puzzles there will be in all, judging by the bytes so far.
    pub fn estimate(&self) -> Option<u64> {
        let share = self.bytes_read.load(Relaxed).max(1) as f64 / self.total_bytes?.max(1) as f64;
        Some((self.items_read as f64 / share.min(1.0)) as u64)
    }

    fn start(&self, number: usize, input: Input) -> Result<(Origin, Reader<Counted>), String> {
        let is_file = matches!(input, Input::File(_));
        let (name, source): (String, Box<dyn Read + Send>) = match input {
            Input::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                    crate::status::report(format_args!("type or paste a puzzle; end with {end}"));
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
        let reader = Reader::new(Counted { source, bytes: Arc::clone(&self.bytes_read) });
        Ok((Origin { name: name.into(), is_file }, reader))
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
