//! Exit codes, and messages on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::text;

/// How a run went. The worst that any puzzle met is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// A puzzle was read and decided, but is not what the command hopes for.
    Negative = 1,
    /// Unreadable input, bad usage, or output that could not be written.
    Trouble = 2,
}

impl Status {
    /// Reports an error that ends the run. A closed pipe is none: its reader has all that it wanted.
    pub fn after(error: &anyhow::Error) -> Self {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return Self::Success;
        }
        report(format_args!("{error:#}"));
        Self::Trouble
    }
}

/// Prints one line on standard error, with any control characters spelled out.
pub fn report(message: impl Display) {
    let line = format!("ninefold: {}\n", text::printable(&message.to_string()));
    // If standard error is closed, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}
