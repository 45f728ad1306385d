//! What a setter types about a puzzle with clues: `Title:`, `Author:` and `Rules:`.

use super::super::warnings;
use super::{Likeness, MaybeClue, Written, is_heading, size};
use crate::format::line::first_long_word;
use crate::format::text::{self, Line, has_words, opens_comment};
use crate::format::{Puzzle, limits, prose};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Credit {
    Title,
    Author,
    Rules,
}

const KEYS: [(&str, Credit); 3] =
    [("title", Credit::Title), ("author", Credit::Author), ("rules", Credit::Rules)];

/// The credit that `text` opens with its key and a colon, and where the words after those start.
fn key(text: &str) -> Option<(Credit, usize)> {
    let name = text.trim_start_matches([' ', '\t', '#', '"']);
    KEYS.iter().find_map(|&(key, credit)| {
        let (_, rest) = name.split_at_checked(key.len()).filter(|cut| cut.0.eq_ignore_ascii_case(key))?;
        Some((credit, text.len() - rest.trim_start().strip_prefix(':')?.len()))
    })
}

/// Whether `text` is such a line, or a label that was made from one, key and all.
pub(in crate::format) fn is_keyed(text: &str) -> bool {
    key(text).is_some()
}

/// The credit on a line. One that `is_under_rules` may go on with them.
pub(super) fn read(clue: &MaybeClue<'_>, is_under_rules: bool) -> Option<Written> {
    let line = clue.line;
    let (credit, start) =
        key(line.text()).or_else(|| (is_under_rules && goes_on(clue)).then_some((Credit::Rules, 0)))?;
    first_long_word(line).is_none().then(|| Written::Credit(line.number, credit, words_from(line, start)))
}

/// The rest of the line, without the empty fields and the quotes that a spreadsheet gives it.
fn words_from(line: &Line<'_>, start: usize) -> String {
    let text = line.written(start..line.text().len()).trim();
    let text =
        Some(text.trim_end_matches([',', ';'])).filter(|rest| text.len() - rest.len() > 1).unwrap_or(text);
    let unquoted = text.strip_suffix('"').filter(|_| line.text().starts_with('"'));
    unquoted.map_or(text.into(), |text| {
        text.strip_prefix('"').filter(|_| start == 0).unwrap_or(text).replace("\"\"", "\"")
    })
}

/// Whether the line is more words, and no clue, row, record, heading or note.
fn goes_on(clue: &MaybeClue<'_>) -> bool {
    let text = clue.line.text().trim();
    let is_other = || {
        ["..", " . ", "|", "://", "{", "~"].iter().any(|sign| text.contains(sign))
            || !text.contains(' ') && text.contains(char::is_numeric)
            || opens_comment(text)
            || is_heading(clue.line)
            || size(text).is_some()
            || text.contains([':', '=']) && !text.ends_with('.') && prose::variant_note(clue.line).is_some()
    };
    let is_clue = || match clue.likeness() {
        Likeness::Clue => true,
        Likeness::Remark => !text.ends_with('.'),
        Likeness::Title | Likeness::None => false,
    };
    has_words(text) && text.contains(char::is_lowercase) && !is_other() && !is_clue()
}

/// `puzzle` with the credits among what is `written` beside it.
pub(super) fn with_credits(puzzle: Puzzle, written: &[Written]) -> Puzzle {
    if written.iter().all(|written| written.credit().is_none()) {
        return puzzle;
    }
    let all = |wanted: Credit| {
        written.iter().filter_map(move |written| match written {
            Written::Credit(_, credit, text) if *credit == wanted => text::paragraph(text),
            _ => None,
        })
    };
    let last = |wanted| all(wanted).next_back().and_then(|text| text::label(&text));
    let mut about = puzzle.about_to_change();
    let prose = Vec::from_iter(all(Credit::Rules)).join("\n");
    // Other rules are final, so their words can be judged now.
    if !about.is_typed {
        about.warnings.extend(warnings::of_words("", &prose, puzzle.board().rules()));
    }
    about.prose = format!("{}\n{prose}", about.prose).trim().chars().take(limits::PROSE).collect();
    about.author = last(Credit::Author).or(about.author);
    let title =
        last(Credit::Title).or_else(|| puzzle.label().filter(|label| !is_keyed(label)).map(Box::from));
    puzzle.relabelled(title).with_about(about)
}
