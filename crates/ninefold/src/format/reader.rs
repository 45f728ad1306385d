//! The reader.

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use super::{Puzzle, ReadError, ReadErrorKind};
use crate::Grid;

/// Reads puzzles from a file, a pipe or any other source, in whatever form they are.
pub struct Reader<R> {
    source: BufReader<R>,
    line: u64,
    found: bool,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { source: BufReader::with_capacity(1 << 18, source), line: 0, found: false, ended: false }
    }

    /// Waits for one puzzle, then takes those that have come with it, up to `most` in all.
    ///
    /// Appends them to `batch` and returns how many they are: 0 at the end of the input.
    pub fn read_batch(&mut self, batch: &mut Vec<Result<Puzzle, ReadError>>, most: usize) -> usize {
        let before = batch.len();
        while batch.len() - before < most && (batch.len() == before || self.source.buffer().len() > 81) {
            let Some(item) = self.next() else { break };
            batch.push(item);
        }
        batch.len() - before
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cells, mut text, mut rows) = (Vec::new(), Vec::new(), 0);
        while !self.ended && rows < 9 {
            text.clear();
            let read = self.source.read_until(b'\n', &mut text);
            self.ended = !matches!(read, Ok(1..));
            if let Err(error) = read {
                return Some(Err(ReadError::new(ReadErrorKind::Io, error.to_string())));
            }
            self.line += 1;
            text.retain(|byte| !b" \r\n|+-".contains(byte));
            cells.extend_from_slice(&text);
            rows += u64::from(!text.is_empty());
            if !matches!(text.len(), 0 | 9) {
                break;
            }
        }
        let found = std::mem::replace(&mut self.found, true);
        if rows == 0 {
            return (!found)
                .then(|| Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle: the input is empty")));
        }
        let line = self.line + 1 - rows;
        let refuse =
            |error: crate::ParseError| ReadError::new(ReadErrorKind::Shape, error.to_string()).on_line(line);
        Some(Grid::from_ascii(&cells).map(|grid| Puzzle::new(grid, line)).map_err(refuse))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// The puzzles in `text`, as a [`Reader`] gives them. There is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    Reader::new(text.as_bytes())
}
