//! Clues as people type them beside a grid.

pub(in crate::format) mod cage_map;
pub(in crate::format) mod clue;
pub(in crate::format) mod credits;
pub(in crate::format) mod digits;
mod sums;

use std::cell::OnceCell;
use std::sync::Arc;

use self::clue::Typed;
use self::credits::Credit;
use self::digits::Owner;
use super::kinds;
use super::stated::{self, Stated};
use crate::format::line::first_long_word;
use crate::format::text::{Line, words};
use crate::format::{Item, Puzzle, ReadError};
use crate::model::{Board, LARGEST};

/// No clue of a board takes more, even cell by cell.
const LONGEST_LINE: usize = 1 << 15;
/// As in `Size: 25x25`.
const LONGEST_SIZE: usize = 12;
/// More lines than this are past the limit of any board's clues.
pub(in crate::format) const MOST_LINES: usize = 4001;

/// Clues that wait for their grid, or what is typed beside them, with its line.
#[derive(Clone)]
pub(in crate::format) enum Written {
    Line(u64, String, Arc<Typed>),
    Cages(u64, Result<Box<Stated>, ReadError>),
    /// Cells and their digits, with the owner that a heading gives them.
    Digits(u64, Option<Owner>, String),
    Grid(u64, Owner, Box<Item>),
    Credit(u64, Credit, String),
}

/// How much a line is like a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Likeness {
    None,
    /// A name and a number, which among clues is one that has lost its cells.
    Title,
    /// Words and cells, which beside clues are one of an unknown kind.
    Remark,
    Clue,
}

/// A line that may be a clue. However much is asked about it, it is cut into words once at most.
pub(in crate::format) struct MaybeClue<'a> {
    pub(in crate::format) line: &'a Line<'a>,
    typed: OnceCell<Arc<Typed>>,
}

impl<'a> MaybeClue<'a> {
    pub(in crate::format) fn new(line: &'a Line<'a>) -> Self {
        Self { line, typed: OnceCell::new() }
    }

    fn typed(&self) -> &Arc<Typed> {
        self.typed.get_or_init(|| Arc::new(Typed::of(self.line.text())))
    }

    pub(in crate::format) fn written(&self) -> Written {
        Written::Line(self.line.number, self.line.text().into(), Arc::clone(self.typed()))
    }

    /// The line as digits or as a credit, which mean something only to a puzzle with clues.
    pub(in crate::format) fn aside(&self, owner: Option<Owner>, is_under_rules: bool) -> Option<Written> {
        let text = self.line.text();
        match text.len() <= LONGEST_LINE && digits::is_list(text) {
            true => Some(Written::Digits(self.line.number, owner, text.into())),
            false => credits::read(self, is_under_rules),
        }
    }

    #[inline]
    pub(in crate::format) fn likeness(&self) -> Likeness {
        let text = clue::without_bullet(self.line.text()).trim_start_matches('"');
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let is_named = letters > 0
            && text.len() <= LONGEST_LINE
            && (letters > 2 || text[letters..].starts_with([' ', '-', ':', ',', ';', '\t']));
        if text.len() <= LONGEST_SIZE && text.contains(['x', 'z']) && size(text).is_some() {
            return Likeness::Remark;
        }
        if !is_named || first_long_word(self.line).is_some() {
            return Likeness::None;
        }
        let are_rules = || {
            let is_list = |rules: Stated| rules.promised.is_empty() && !rules.clues.is_empty();
            !text.contains(char::is_uppercase) && rules_in(text).is_some_and(is_list)
        };
        match self.typed().likeness() {
            Likeness::None | Likeness::Title if are_rules() => Likeness::Clue,
            likeness => likeness,
        }
    }

    /// Whether a line right under a clue is meant as one too. Only cells, a sentence, a note or a record is not.
    pub(in crate::format) fn goes_on(&self) -> bool {
        let text = self.line.text().trim();
        let is_row = text.contains("..") || text.contains(" . ") || text.contains('|');
        let is_other = text.starts_with(['#', '%', '/', '{', '[', '`'])
            || text.contains([':', '~'])
            || text.ends_with(['.', '!']);
        let is_words = || {
            words(text).any(|word| word.len() > 2)
                && text.contains(char::is_lowercase)
                && !is_row
                && !is_other
        };
        text.len() <= LONGEST_LINE
            && first_long_word(self.line).is_none()
            && !text.starts_with('#')
            && (self.typed().names_a_cell() && !text.ends_with('.') || is_words() && !is_heading(self.line))
    }
}

/// The rules of a line that has only their names: `anti-knight, diagonals`.
fn rules_in(text: &str) -> Option<Stated> {
    let mut stated = Stated::default();
    stated::words(text).all(|word| stated.add_word(word)).then_some(stated)
}

/// The size in `6x6` or `Size: 6`.
fn size(text: &str) -> Option<usize> {
    let text = text.trim().to_ascii_lowercase();
    let named = text.strip_prefix("size").map(|rest| rest.trim_start_matches([':', '=', ' ']));
    let square = named.unwrap_or(&text).split_once('x').filter(|(height, width)| height == width);
    square.map(|square| square.0).or(named)?.parse().ok()
}

/// Whether the line only says what follows: `Cages:`, `Givens`.
pub(in crate::format) fn is_heading(line: &Line<'_>) -> bool {
    let name = line.text().trim_matches([' ', '\t', ':', ',', ';', '#']).to_ascii_lowercase();
    let noun = ["clues", "lines", "dots"].iter().find_map(|noun| name.strip_suffix(noun)).map(str::trim);
    name == "grid"
        || digits::heading(line).is_some_and(|(_, is_alone)| is_alone)
        || noun.is_some_and(|sort| ["", "outside", "other"].contains(&sort) || kinds::genre(sort).is_some())
        || name.ends_with('s') && kinds::kind(&name).is_some()
}

impl Written {
    pub(in crate::format) fn line(&self) -> u64 {
        let (Self::Line(line, ..)
        | Self::Cages(line, _)
        | Self::Digits(line, ..)
        | Self::Grid(line, ..)
        | Self::Credit(line, ..)) = self;
        *line
    }

    pub(in crate::format) fn is_clue(&self) -> bool {
        matches!(self, Self::Line(..) | Self::Cages(..))
    }

    pub(in crate::format) fn credit(&self) -> Option<Credit> {
        if let Self::Credit(_, credit, _) = self { Some(*credit) } else { None }
    }

    pub(in crate::format) fn is_for_the_board(&self) -> bool {
        matches!(self, Self::Line(.., typed) if !typed.names_a_place())
    }

    fn stated(&self, side: u8) -> Result<Stated, ReadError> {
        match self {
            Self::Cages(_, cages) => cages.clone().map(|cages| *cages),
            // Names alone, as in `Rules: anti-knight`, are rules. A sentence is only words.
            Self::Credit(_, Credit::Rules, text) => Ok(rules_in(text).unwrap_or_default()),
            Self::Digits(..) | Self::Grid(..) | Self::Credit(..) => Ok(Stated::default()),
            Self::Line(line, text, typed) => {
                let mut stated = Stated::default();
                match (typed.clues(side), size(text)) {
                    (Ok(clues), _) => stated.clues = clues,
                    (_, Some(size)) => stated.size = Some(size),
                    (Err(error), _) => {
                        stated = rules_in(text)
                            .filter(|rules| rules.promised.is_empty())
                            .ok_or(error.on_line(*line))?;
                    }
                }
                Ok(stated)
            }
        }
    }
}

/// The board for clues that have no grid. It is 9x9, unless its cages fill another square or its size is `known`.
pub(in crate::format) fn empty_grid(written: &[Written], known: Result<Stated, ReadError>) -> Item {
    let line = written.iter().find(|written| written.is_clue()).map_or(1, Written::line);
    let mut stated = known?;
    let all = written.iter().map(|written| written.stated(LARGEST as u8)).collect::<Result<Vec<_>, _>>()?;
    let cages = all
        .iter()
        .flat_map(|stated| &stated.clues)
        .filter(|clue| clue.kind() == crate::model::ClueKind::Cage);
    let cells = cages.flat_map(|cage| cage.cells());
    let side = cells.clone().map(|cell| usize::from(cell.row().max(cell.column()))).max().unwrap_or(0);
    let filled = Some(side).filter(|&side| side >= 4 && cells.count() == side * side);
    stated.size = stated.known_size().or(all.iter().find_map(|stated| stated.size)).or(filled);
    let puzzle =
        Puzzle::from_board(Board::with_rules(stated.rules().map_err(|error| error.on_line(line))?), line);
    Ok(puzzle)
}

/// `puzzle` with the clues, digits and credits that are `written` beside it.
pub(in crate::format) fn with_clues(puzzle: Puzzle, written: &[Written]) -> Item {
    let puzzle = credits::with_credits(puzzle, written);
    let board = puzzle.board();
    let (own, side) = (Stated::of(board.rules()), board.rules().side());
    let rules = |written: &[Written]| {
        let mut all = Stated::default();
        for written in written.iter().filter(|written| written.is_clue()) {
            let mut stated = written.stated(side)?;
            if matches!(written, Written::Cages(..)) {
                stated.fits(&own).map_err(|error| error.on_line(written.line()))?;
            }
            all.clues.append(&mut stated.clues);
            all = all.and(&stated)?;
        }
        // These may repeat a clue, so they come last.
        for written in written.iter().filter(|written| !written.is_clue()) {
            all = all.and(&written.stated(side)?)?;
        }
        all.and(&own)?.rules()
    };
    let blamed = |error: ReadError| match error.line() {
        Some(_) => error,
        // A fault in some clues is a fault in more of them too.
        None => {
            let counts = Vec::from_iter(1..written.len());
            error.on_line(written[counts.partition_point(|&count| rules(&written[..count]).is_ok())].line())
        }
    };
    match rules(written).map_err(blamed) {
        Ok(rules) => digits::with_digits(puzzle.under(rules), written),
        Err(error) => Err(puzzle.refused(error.clone()).on_line(error.line().unwrap_or(1))),
    }
}
