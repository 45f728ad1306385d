//! The input that a puzzle came from.

use std::fmt::{self, Display};
use std::sync::Arc;

use ninefold::Puzzle;

/// It prints as a name that is safe on a terminal.
#[derive(Clone, Default)]
pub struct Origin {
    pub name: Arc<str>,
    pub is_file: bool,
    /// For a picture, how many grids it has, good or bad.
    pub grids: Option<usize>,
}

impl Origin {
    pub fn file(&self) -> Option<&str> {
        self.is_file.then_some(&self.name)
    }

    pub fn is_picture(&self) -> bool {
        self.grids.is_some()
    }

    /// Its name, and after `between` where `puzzle` is in it. A picture of one grid needs no more than its name.
    pub fn place(&self, between: &str, puzzle: &Puzzle) -> String {
        match self.grids {
            None => format!("{self}{between}line {}", puzzle.line()),
            Some(1) => self.to_string(),
            Some(_) => format!("{self}{between}grid {}", puzzle.line()),
        }
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
