//! The words around puzzles: titles, comments and remarks.

use super::fields::Field;
use super::line::first_long_word;
use super::names::{Role, has_role, role};
use super::output::Section;
use super::text::{Line, has_words, label};

/// What the last line was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Blank,
    Puzzle,
    Words,
    Comment,
}

#[derive(Default)]
pub(super) struct Prose {
    /// The label for the next puzzle, unless that brings its own.
    pub(super) title: Option<Box<str>>,
    last: Last,
    /// Whether the title stands right under a puzzle, and so is about that one if a blank line follows.
    is_footnote: bool,
    /// Whether the title is an `.sdk` file's description, which its other headers must not replace.
    is_description: bool,
    /// Whether the input has had words outside comments.
    seen: bool,
    /// How many lines in a row have each been a puzzle.
    streak: usize,
}

impl Prose {
    /// Whether this is a list with a puzzle to a line, where any other line is a puzzle gone wrong.
    pub(super) fn is_in_list(&self) -> bool {
        self.streak > usize::from(self.seen)
    }

    #[inline]
    pub(super) fn after_line(&mut self) {
        self.streak = self.streak.saturating_add(1);
        self.last = Last::Puzzle;
    }

    pub(super) fn after_row(&mut self) {
        (self.streak, self.last) = (0, Last::Puzzle);
    }

    pub(super) fn blank_line(&mut self) {
        self.title.take_if(|_| self.is_footnote);
        (self.streak, self.last) = (0, Last::Blank);
    }

    pub(super) fn markup(&mut self) {
        self.streak = 0;
    }

    /// The title for a puzzle on one line. After a blank line it would be the heading of a whole list.
    pub(super) fn title_of_line(&mut self) -> Option<Box<str>> {
        self.title.take().filter(|_| self.last != Last::Blank)
    }

    pub(super) fn comment(&mut self, line: &Line<'_>) {
        let span = line.trim(line.all(), &[' ', '\t', '#', '%', '/', ',', ';']);
        let description =
            line.original.strip_prefix("#D").filter(|rest| !rest.starts_with(char::is_lowercase));
        self.is_description &= self.last == Last::Comment;
        if description.is_some() || !self.is_description {
            self.title =
                label(description.unwrap_or(line.written(span))).filter(|_| first_long_word(line).is_none());
        }
        self.is_description |= description.is_some();
        (self.is_footnote, self.last) = (false, Last::Comment);
    }

    /// Takes a line that names a puzzle column. With an empty field in it, it may be a grid's title as well.
    pub(super) fn header(&mut self, line: &Line<'_>, fields: &[Field]) {
        let names = fields.iter().filter(|field| role(&field.text).is_some()).count();
        self.title = None;
        if names == 1 && fields.len() >= 9 && fields.last().is_some_and(|field| field.text.is_empty()) {
            self.words(line, Some(fields));
        }
    }

    /// Takes a line of words, with its fields if it has delimiters.
    pub(super) fn words(&mut self, line: &Line<'_>, fields: Option<&[Field]>) {
        let text = line.text().trim();
        if text.starts_with("sep=")
            || has_role(text.trim_matches('"'), Role::Puzzle) && self.last == Last::Blank
        {
            return;
        }
        let filled: Vec<&str> = fields
            .unwrap_or_default()
            .iter()
            .map(|field| field.text.as_str())
            .filter(|text| !text.is_empty())
            .collect();
        let is_padded = fields.is_some_and(|fields| fields.len() > filled.len());
        let is_names =
            filled.len() >= 9 || line.words(line.all()).take(9).filter(|word| word.len() <= 2).count() == 9;
        if !is_names && !text.trim_end_matches(['"', '\'', '\\', ' ']).ends_with('=') {
            // A title is one line. More are a paragraph, or a program's statistics.
            self.title = match self.last {
                Last::Words => None,
                _ if is_padded => title(&filled.join(" ")),
                _ => title(line.original).filter(|_| filled.len() < 2 || text.contains(", ")),
            };
            self.is_footnote = self.last == Last::Puzzle;
            self.last = Last::Words;
        }
        (self.seen, self.streak) = (true, 0);
    }
}

/// `text` as a title, unless it says no more than that a puzzle follows.
pub(super) fn title(text: &str) -> Option<Box<str>> {
    let text = text.trim().trim_end_matches(':');
    label(text).filter(|_| !has_role(text, Role::Puzzle))
}

/// The name that is assigned the list at `start`: the `grid1` of `int grid1[9][9] = {`.
pub(super) fn variable<'a>(line: &'a Line<'_>, start: usize) -> &'a str {
    let target = line.text()[..start].split_once('=').map_or("", |(target, _)| target);
    let target = target.split(':').next().unwrap_or_default();
    let mut words = target.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words
        .rfind(|word| word.starts_with(char::is_alphabetic))
        .filter(|_| line.original.is_ascii())
        .unwrap_or_default()
}

pub(super) fn is_comment(line: &Line<'_>) -> bool {
    let text = line.text().trim_start();
    // `#12 ` before a puzzle is its number.
    let is_numbered = text.strip_prefix('#').is_some_and(|rest| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        (1..8).contains(&digits)
            && rest[digits..].starts_with([' ', '\t', ':', ','])
            && first_long_word(line).is_some()
    });
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !is_numbered
}

/// The section of an `.sdk` file that `text` opens.
pub(super) fn section(text: &str, current: Section) -> Option<Section> {
    let name = text
        .strip_prefix('[')?
        .strip_suffix(']')
        .filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' '))?;
    match name.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Section::Puzzle),
        "state" if current != Section::None => Some(Section::State),
        "code" | "" => None,
        _ => (current != Section::None).then_some(Section::Other),
    }
}

/// Whether `text` is a sentence or a `Key: value` note, and so no attempt at a puzzle.
pub(super) fn is_remark(text: &str) -> bool {
    let is_words = |text: &str| has_words(text) && !text.contains(['{', '"']);
    text.trim_end().strip_suffix(['.', '!', '?', ':']).is_some_and(is_words)
        || text.split_once(": ").is_some_and(|(key, _)| is_words(key))
}

/// Whether `text` is a count, a puzzle's number or a date, all of which look like a damaged row.
pub(super) fn is_number_or_date(text: &str) -> bool {
    let parts: Vec<&str> = text.trim().split(['.', '-', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_small = |part: &str| (1..=2).contains(&part.len());
    parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        && match parts[..] {
            [number] => (1..=7).contains(&number.len()),
            [first, month, last] => {
                is_small(month) && (is_year(first) && is_small(last) || is_small(first) && is_year(last))
            }
            _ => false,
        }
}
