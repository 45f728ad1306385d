//! Brackets inside brackets: JSON, Python, numpy, C and their like.
//!
//! They differ in commas, quotes, comments and the words for a blank, and a program may stand around them,
//! so one tolerant scanner takes them all. Each bracket is boiled down as it closes: values to a row, rows
//! to a puzzle. A list of any length therefore streams.

mod group;
mod object;

use self::group::{Closed, Group};
use super::fields::Splitter;
use super::row::Row;
use super::text::{Line, Span};
use super::value::is_value;
use super::{Item, ReadError, ReadErrorKind, limits};

/// What the outermost brackets give.
pub(super) enum Found {
    Item(Item),
    /// A list that is one row. Its neighbours may be on the next lines.
    Row(Row),
}

#[derive(Default)]
pub(super) struct Lists {
    open: Vec<Group>,
    in_comment: bool,
    /// Bytes and unreadable puzzles since the open brackets last let go of what they hold.
    held_bytes: usize,
    held_faults: usize,
}

fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// The first bracket from `from` on that starts data, and not a remark, an index or a block of code.
pub(super) fn start(line: &Line<'_>, mut from: usize) -> Option<usize> {
    let text = line.text();
    loop {
        let first = from + memchr::memchr3(b'[', b'{', b'(', &text.as_bytes()[from..])?;
        let inner = text[first..].trim_start_matches(['[', '{', '(', ' ', '\t']);
        from = text.len() - inner.len();
        let brackets = text[first..from].trim_end();
        // Only the start of a list is looked at, so that a long line of brackets stays cheap.
        let head = from..text.len().min(from + 150);
        let is_data = match inner.bytes().next() {
            _ if brackets.len() > limits::DEPTH => true,
            None | Some(b'#' | b'/') => {
                let before = text[..first].trim_end();
                before.is_empty() || before.ends_with(['=', ']', '!']) || brackets.contains('[')
            }
            Some(byte) if is_quote(byte) && !brackets.ends_with('(') => true,
            Some(b'0'..=b'9') if inner.as_bytes().get(1) == Some(&b']') => false,
            Some(_) => {
                let words = line.split(head, |byte| b" \t,".contains(&byte)).filter(|word| !word.is_empty());
                let is_cell = |word: &Span| {
                    let digits = text[word.clone()].rsplit_once('(').map_or(0, |(call, _)| call.len() + 1);
                    let span = line.trim(word.start + digits..word.end, &[']', ')', '}']);
                    is_value(&text[span]) || &text[word.clone()] == "..."
                };
                words.take(6).filter(is_cell).count() >= 4
                    || brackets.ends_with('[') && inner.starts_with("array([")
            }
        };
        if is_data {
            return Some(first);
        }
    }
}

impl Lists {
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether `line` starts afresh, so that the open brackets have lost their ends.
    pub(super) fn is_cut_off_by(&self, line: &Line<'_>) -> bool {
        let is_object = self.open.first().is_some_and(|root| root.is_object() && !root.awaits_value());
        is_object && line.text().starts_with("{\"") || super::cells::plain(line.text().as_bytes()).is_some()
    }

    /// Gives up on the open brackets.
    pub(super) fn abandon(&mut self, found: &mut Vec<Found>) {
        if let Some(root) = self.open.first() {
            let error = ReadError::new(
                ReadErrorKind::Syntax,
                format!("this '{}' is never closed", char::from(root.bracket)),
            );
            found.push(Found::Item(Err(error.at(root.line, root.column))));
        }
        *self = Self::default();
    }

    /// Reads the line from `from`, which is inside brackets or at one.
    pub(super) fn push(
        &mut self,
        line: &Line<'_>,
        mut from: usize,
        splitter: &mut Splitter,
        found: &mut Vec<Found>,
    ) {
        let (mut faults, mut counted) = (0, found.len());
        if self.open.iter().any(Group::is_object) {
            self.held_bytes += line.original.len() + 1;
        }
        while from < line.text().len() {
            let step = match () {
                () if self.held_bytes > limits::DOCUMENT => {
                    Err(limits::too_large("the object").on_line(line.number))
                }
                () if faults + self.held_faults > limits::FAULTS => {
                    Err(limits::too_many_faults().on_line(line.number))
                }
                () => self.step(line, from, splitter, found),
            };
            faults += found[counted..].iter().filter(|found| !matches!(found, Found::Item(Ok(_)))).count();
            counted = found.len();
            match step {
                Ok(next) if self.is_open() => from = next,
                Ok(next) => from = start(line, next).unwrap_or(usize::MAX),
                Err(error) => {
                    *self = Self::default();
                    return found.push(Found::Item(Err(error)));
                }
            }
        }
    }

    /// Takes the token at `at`, and returns where the next may start.
    fn step(
        &mut self,
        line: &Line<'_>,
        at: usize,
        splitter: &mut Splitter,
        found: &mut Vec<Found>,
    ) -> Result<usize, ReadError> {
        let text = line.text();
        let rest = &text[at..];
        if self.in_comment || rest.starts_with("/*") {
            let end = rest.find("*/");
            self.in_comment = end.is_none();
            return Ok(end.map_or(text.len(), |end| at + end + 2));
        }
        let (span, end) = match rest.as_bytes()[0] {
            b'#' | b'%' => return Ok(text.len()),
            b'/' if rest.starts_with("//") => return Ok(text.len()),
            b' ' | b'\t' | b',' | b':' | b'=' | b'\\' => return Ok(at + 1),
            b';' => {
                self.open.last_mut().map(Group::end_row);
                return Ok(at + 1);
            }
            _ if self.open.len() == limits::DEPTH => return Err(line.blame(at, limits::too_deep())),
            bracket if opens(bracket) => {
                let group = Group::new(bracket, line.number, line.column(at), self.open.last());
                self.open.push(group);
                return Ok(at + 1);
            }
            b']' | b'}' | b')' => {
                self.close(found);
                return Ok(at + 1);
            }
            quote if is_quote(quote) => {
                let mut escaped = false;
                let length = rest.bytes().skip(1).position(|byte| {
                    let closes = byte == quote && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    closes
                });
                let unclosed =
                    || line.blame(at, ReadError::new(ReadErrorKind::Syntax, "this quote is never closed"));
                let end = at + 1 + length.ok_or_else(unclosed)?;
                (at + 1..end, end + 1)
            }
            _ => {
                let ends = |byte: u8| opens(byte) || b" \t,;:=]})\"#".contains(&byte);
                let end = rest.bytes().position(ends).map_or(text.len(), |length| at + length);
                // `array(`, `vec![` and `np.int64(` only name what follows.
                if text.as_bytes().get(end).copied().is_some_and(opens)
                    && rest.starts_with(char::is_alphabetic)
                {
                    return Ok(end);
                }
                (at..end, end)
            }
        };
        let Some(group) = self.open.last_mut() else { return Ok(end) };
        if text[end..].trim_start().starts_with([':', '=']) {
            group.key(line, span);
        } else if let Some(item) = group.value(line, span.clone(), span.end < end, splitter) {
            self.deliver(vec![item], found);
        }
        Ok(end)
    }

    fn close(&mut self, found: &mut Vec<Found>) {
        let Some(group) = self.open.pop() else { return };
        match (group.close(), self.open.last_mut()) {
            (Closed::Items(items), _) => self.deliver(items, found),
            (closed, Some(parent)) => {
                if let Some(item) = parent.child(closed) {
                    self.deliver(vec![item], found);
                }
            }
            (Closed::Row(row), None) if row.slots.len() > 6 && row.is_plausible() => {
                found.push(Found::Row(row))
            }
            (_, None) => {}
        }
        if !self.open.iter().any(Group::is_object) {
            (self.held_bytes, self.held_faults) = (0, 0);
        }
    }

    /// Hands puzzles to the innermost object, which may yet turn out to hold a better one, or else lets them go.
    fn deliver(&mut self, mut items: Vec<Item>, found: &mut Vec<Found>) {
        if let Some(damage) = self.open.last_mut().and_then(|group| group.make_way(!items.is_empty())) {
            items.insert(0, Err(damage));
        }
        let depth = self.open.len();
        match self.open.iter_mut().enumerate().rfind(|(_, group)| group.is_object()) {
            Some((index, group)) => {
                self.held_faults += items.iter().filter(|item| item.is_err()).count();
                group.hold(items, index + 1 == depth);
            }
            None => found.extend(items.into_iter().map(Found::Item)),
        }
    }
}
