//! Digits that are typed beside clues: `r3c2=+4`, `given 5 r1c1`, `r1c3<>8`, or a grid under the heading `Entries`.
//!
//! A bare `r3c2=4` is a given to a setter and an entry to a player, so a sign, a word or a heading must say which.

use super::super::places::{self, Place};
use super::Written;
use super::clue::{self, without_bullet};
use crate::format::text::{Line, excerpt, words};
use crate::format::{Item, Puzzle, ReadError, ReadErrorKind};
use crate::model::{Board, Candidate, Cell, Digit};

/// As in `# My entries so far`.
const LONGEST_HEADING: usize = 24;
/// A line that starts with a cell may have a note such as `not sure`. With more words it is a sentence.
const MOST_WORDS: usize = 3;
const GAPS: [char; 9] = [' ', '\t', ',', ';', ':', '=', '(', ')', '"'];

/// Whose digits they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Owner {
    Setter,
    Player,
}

impl Owner {
    fn named(name: &str) -> Option<Self> {
        /// These could be anyone's, so they need a `my`.
        const ANYONES: [&str; 7] = ["digits", "numbers", "work", "moves", "guesses", "attempt", "answers"];
        let name = Some(name).filter(|name| name.len() <= LONGEST_HEADING)?.to_ascii_lowercase();
        let name = name.strip_suffix(" so far").unwrap_or(&name);
        match name.strip_prefix("my ").map_or((name, false), |name| (name, true)) {
            ("given" | "givens" | "given digits", _) => Some(Self::Setter),
            ("entry" | "entries" | "progress", _) => Some(Self::Player),
            (name, is_mine) => (is_mine && ANYONES.contains(&name)).then_some(Self::Player),
        }
    }
}

/// The owner that a heading such as `My entries:` gives to the digits after it, and whether it is the whole line.
pub(in crate::format) fn heading(line: &Line<'_>) -> Option<(Owner, bool)> {
    let text = line.text().trim_start_matches([' ', '\t', '#', '"']);
    let text = Some(text).filter(|text| text.starts_with(char::is_alphabetic))?;
    let (name, rest) = text.split_once(':').unwrap_or((text, ""));
    Some((Owner::named(name.trim_end_matches(GAPS))?, rest.trim_matches(GAPS).is_empty()))
}

/// The owner that `text` starts by naming, and the rest of it.
fn without_owner(text: &str) -> (Option<Owner>, &str) {
    let text = without_bullet(text).trim_start_matches('"');
    let named = |(name, rest)| Some((Some(Owner::named(name)?), rest));
    let after = |gaps: &[char]| text.split_once(gaps).and_then(named);
    let is_word = text.bytes().take(2).all(|byte| byte.is_ascii_alphabetic());
    is_word.then(|| after(&[':']).or_else(|| after(&GAPS))).flatten().unwrap_or((None, text))
}

/// Whether `text` is meant to put digits into cells, be it readable or not: it starts with a cell, or a digit and a cell.
pub(super) fn is_list(text: &str) -> bool {
    let text = without_owner(text).1.trim_start_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let figures = text.bytes().take(2).take_while(u8::is_ascii_digit).count();
    let text = text[figures..].trim_start_matches(GAPS);
    let first = || text.split(|sign: char| !sign.is_ascii_alphanumeric()).next();
    // Cells alone name the columns of a table.
    let is_header = || text.split(GAPS).all(|word| word.is_empty() || places::named(word).is_some());
    text.starts_with(['r', 'R'])
        && first().and_then(places::named).is_some()
        && (figures > 0 || !is_header())
        && words(without_comment(text)).filter(|word| word.len() > 1).count() <= MOST_WORDS
}

fn without_comment(text: &str) -> &str {
    text.split(" #").next().unwrap_or(text)
}

/// What is said of one cell.
enum Mark {
    Digit(Owner, Digit),
    Struck(Digit),
}

/// The marks of a line, under the heading that gives it an `owner`.
fn listed(text: &str, owner: Option<Owner>, board: &Board) -> Result<Vec<(Cell, Mark)>, ReadError> {
    let (named, text) = without_owner(without_comment(text));
    let text = text.replace("<>", " !").replace("!=", " !").replace("->", " ").replace('+', " +");
    let mut rest = text.split(GAPS).map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    let mut next = || {
        let word = rest.next()?;
        Some(if matches!(word, "+" | "!") {
            word.to_owned() + rest.next().unwrap_or("")
        } else {
            word.into()
        })
    };
    let mut pairs: Vec<(Place, String)> = Vec::new();
    while let Some(first) = next() {
        let second = next().ok_or_else(clue::nameless)?;
        pairs.push(match (places::named(&first), places::named(&second)) {
            (Some(place), None) => (place, second),
            (None, Some(place)) => (place, first),
            _ => return Err(clue::nameless()),
        });
    }
    let mut marks = Vec::new();
    for ((row, column), signs) in pairs {
        let refuse = |cause| ReadError::new(ReadErrorKind::Cell, cause);
        let cell = board
            .rules()
            .cell(row, column)
            .ok_or_else(|| refuse(format!("r{row}c{column} is off the board")))?;
        let digit = |sign: &str| {
            let is_it = |&digit: &Digit| board.rules().alphabet().sign(digit).eq_ignore_ascii_case(sign);
            let cause = || format!("'{}' for {cell} is not a digit of this board", excerpt(sign));
            board.digits().iter().find(is_it).ok_or_else(|| refuse(cause()))
        };
        match (signs.split_at(1), named.or(owner)) {
            // Struck digits are written together, as in `r2c5<>38`.
            (("!", signs), _) if signs.len() > 1 && board.rules().size() <= 9 => {
                for sign in signs.split_inclusive(|_| true) {
                    marks.push((cell, Mark::Struck(digit(sign)?)));
                }
            }
            (("!", sign), _) => marks.push((cell, Mark::Struck(digit(sign)?))),
            (("+", sign), _) => marks.push((cell, Mark::Digit(Owner::Player, digit(sign)?))),
            (_, Some(owner)) => marks.push((cell, Mark::Digit(owner, digit(&signs)?))),
            (_, None) => {
                digit(&signs)?;
                let cause = format!(
                    "{cell}={signs} may be your own entry or a given; put the line 'Entries' or 'Givens' over it"
                );
                return Err(ReadError::new(ReadErrorKind::Ambiguous, cause));
            }
        }
    }
    Ok(marks)
}

/// The marks of a `grid` under the heading that gives it an `owner`.
fn laid_out(grid: &Board, owner: Owner, board: &Board) -> Result<Vec<(Cell, Mark)>, ReadError> {
    let (own, other) = (grid.rules().side(), board.rules().side());
    if own != other || grid.digits() != board.digits() {
        let cause = format!("this grid is {own}x{own}, but the puzzle above it {other}x{other}");
        return Err(ReadError::new(ReadErrorKind::Shape, cause));
    }
    let mut marks = Vec::new();
    for (own, cell) in grid.cells().zip(board.cells()) {
        let owner = if grid.entry(own).is_some() { Owner::Player } else { owner };
        marks.extend(grid.digit(own).map(|digit| (cell, Mark::Digit(owner, digit))));
        marks.extend(grid.struck(own).iter().map(|digit| (cell, Mark::Struck(digit))));
    }
    Ok(marks)
}

/// `puzzle` with the digits among what is `written` beside it. They may repeat what a cell holds, but not change it.
pub(super) fn with_digits(puzzle: Puzzle, written: &[Written]) -> Item {
    let mut board = puzzle.board();
    for written in written {
        let refuse =
            |error: ReadError| puzzle.refused(error.clone()).on_line(error.line().unwrap_or(written.line()));
        let marks = match written {
            Written::Digits(_, owner, text) => listed(text, *owner, &board),
            Written::Grid(_, owner, grid) => {
                (**grid).clone().and_then(|grid| laid_out(&grid.board(), *owner, &board))
            }
            _ => continue,
        };
        for (cell, mark) in marks.map_err(refuse)? {
            match (mark, board.digit(cell)) {
                (Mark::Digit(_, new), Some(old)) if new != old => {
                    let [new, old] = [new, old].map(|digit| board.rules().alphabet().sign(digit));
                    let noun = if board.given(cell).is_some() { "given" } else { "entry" };
                    let cause = format!("{new} is typed for {cell}, which already has the {noun} {old}");
                    return Err(refuse(ReadError::new(ReadErrorKind::Ambiguous, cause)));
                }
                (Mark::Digit(Owner::Setter, digit), _) => board.set_given(cell, Some(digit)),
                (Mark::Digit(Owner::Player, digit), _) => board.set_entry(cell, Some(digit)),
                (Mark::Struck(digit), _) => board.strike(Candidate::new(cell, digit)),
            }
        }
    }
    Ok(puzzle.with_board(board))
}

/// The complaint about digits on this `line` that a title, or a pause in the input, has cut off from their puzzle.
pub(in crate::format) fn parted(line: u64) -> ReadError {
    let cause = "these digits are parted from the puzzle above; put them right under it, with no title but 'Entries' or 'Givens'";
    ReadError::new(ReadErrorKind::Ambiguous, cause).on_line(line)
}

/// The note for a list of entries that has no puzzle with clues to go to.
pub(in crate::format) fn skipped(written: &Written) -> Option<String> {
    let Written::Digits(line, owner, text) = written else { return None };
    let is_entry = without_owner(text).0.or(*owner) == Some(Owner::Player) || text.contains("=+");
    is_entry.then(|| {
        format!(
            "line {line}: skipped a list of entries; a puzzle without clues takes them in its grid, as +4"
        )
    })
}

/// The complaint about a grid of entries on this `line` that has come before any clue.
pub(in crate::format) fn too_early(line: u64) -> ReadError {
    let cause = "this grid of entries stands over the clues; put it and its heading under them";
    ReadError::new(ReadErrorKind::Ambiguous, cause).on_line(line)
}
