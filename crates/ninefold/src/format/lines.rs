//! Cutting a stream of bytes into lines, without ever waiting for more than the next puzzle needs.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::parser::Parser;
use super::{Item, ReadError, ReadErrorKind, limits};

/// The puzzles in a stream of UTF-8.
pub(super) struct Lines {
    pub(super) parser: Parser,
    buffer: Vec<u8>,
    /// The unread part of the buffer.
    start: usize,
    end: usize,
    /// How much of the unread part is known to hold no line break.
    searched: usize,
    /// The lines taken so far.
    count: u64,
    /// Whether the last line ended in a carriage return, which a line feed may yet follow.
    after_return: bool,
}

impl Lines {
    pub(super) fn new(capacity: usize) -> Self {
        Self {
            parser: Parser::default(),
            buffer: vec![0; capacity],
            start: 0,
            end: 0,
            searched: 0,
            count: 0,
            after_return: false,
        }
    }

    /// The next puzzle, reading from `source` if it must.
    #[inline]
    pub(super) fn next(&mut self, source: &mut dyn Read) -> Option<Item> {
        loop {
            if let Some(item) = self.next_at_hand() {
                return Some(item);
            }
            if self.parser.out.stopped {
                return None;
            }
            self.fill(source);
        }
    }

    /// The next puzzle in the bytes that have been read already.
    #[inline]
    pub(super) fn next_at_hand(&mut self) -> Option<Item> {
        loop {
            if !self.parser.out.ready.is_empty() || self.parser.out.stopped {
                return self.parser.out.ready.pop_front();
            }
            if self.after_return && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_return = false;
            }
            if let Some((puzzle, length)) =
                self.parser.quick_line(&self.buffer[self.start..self.end], self.count + 1)
            {
                self.skip(length);
                return Some(Ok(puzzle));
            }
            if !self.take_line() {
                return self.parser.out.ready.pop_front();
            }
        }
    }

    /// Appends up to `most` of the puzzles in the bytes that have been read already.
    pub(super) fn extend_at_hand(&mut self, batch: &mut Vec<Item>, most: usize) {
        batch.extend(std::iter::from_fn(|| self.next_at_hand()).take(most));
    }

    /// Takes `bytes` as all that the input holds.
    pub(super) fn end_with(&mut self, mut bytes: &[u8]) {
        self.fill(&mut bytes);
    }

    /// Gives the next line to the parser, if all of it is here.
    fn take_line(&mut self) -> bool {
        let unread = &self.buffer[self.start..self.end];
        let length =
            memchr::memchr2(b'\n', b'\r', &unread[self.searched..]).map(|length| self.searched + length);
        match length {
            _ if length.unwrap_or(unread.len()) > limits::LINE => {
                self.parser.stop(limits::line_too_long().on_line(self.count + 1))
            }
            Some(length) => {
                self.parse(length);
                self.skip(length);
            }
            None if unread.is_empty() => self.parser.pause(),
            None => self.searched = unread.len(),
        }
        length.is_some()
    }

    /// Steps over a line of `length` bytes and its break.
    #[inline]
    fn skip(&mut self, length: usize) {
        self.after_return = self.buffer[self.start + length] == b'\r';
        self.start += length + 1;
        self.searched = 0;
        self.count += 1;
    }

    fn parse(&mut self, length: usize) {
        let bytes = &self.buffer[self.start..self.start + length];
        if !self.parser.out.found && memchr::memchr_iter(0, bytes).nth(1).is_some() {
            let cause = "not text, or UTF-16 without its byte order mark; save it as UTF-8";
            return self.parser.stop(ReadError::new(ReadErrorKind::Unsupported, cause));
        }
        // Cells are ASCII either way, so what is not UTF-8 is a title, most likely in Latin-1.
        let text = str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::Borrowed);
        self.parser.push(self.count + 1, &text);
    }

    fn fill(&mut self, source: &mut dyn Read) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize((2 * self.end).min(limits::LINE + 1), 0);
        }
        match source.read(&mut self.buffer[self.end..]) {
            Ok(0) => {
                if self.end > 0 {
                    self.parse(self.end);
                }
                if !self.parser.out.stopped {
                    self.parser.finish();
                }
            }
            Ok(length) => self.end += length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.parser.stop(ReadError::io(&error)),
        }
    }
}
