//! A whole puzzle on one line, among ids, ratings, solutions and comments.

use super::fields::{self, Splitter};
use super::names::{Role, has_role};
use super::text::{Line, Span, excerpt, has_words};
use super::value::{Slot, Value, is_blank, is_cell, not_81};
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, row};
use crate::model::FEWEST_GIVENS;

#[inline]
fn separates(byte: u8) -> bool {
    const SEPARATORS: [bool; 256] = {
        let (mut table, mut rest) = ([false; 256], b" \t,;:|\"'`=#/&()[]{}<>\\".as_slice());
        while let [first, others @ ..] = rest {
            table[*first as usize] = true;
            rest = others;
        }
        table
    };
    SEPARATORS[usize::from(byte)]
}

fn words<'a>(line: &'a Line<'_>) -> impl Iterator<Item = Span> + 'a {
    line.split(line.all(), separates).filter(|word| !word.is_empty())
}

/// Whether `word` is a puzzle or what is left of one, rather than an id, a word or a ruler.
fn is_meant_as_puzzle(word: &str) -> bool {
    // No shorter number can be a puzzle that lost its zeros.
    if word.len() < FEWEST_GIVENS || cells::is_rounded(word) {
        return cells::is_rounded(word);
    }
    let cells = word.bytes().filter(|&byte| is_cell(byte) || byte == b'+').count();
    // A frame may be just 81 wide, and then differs from an empty puzzle in being of more than one mark.
    let is_ruler = !word.bytes().any(|byte| byte.is_ascii_digit())
        && (word.len() != 81 || word.bytes().any(|byte| byte != word.as_bytes()[0]))
        && (word.len() < 70 || word.contains(['-', '_', '*']));
    !is_ruler && (cells * 10 >= word.len() * 9 || word.len() == 81 && cells >= FEWEST_GIVENS)
}

/// Where the first word that could be a whole puzzle starts.
pub(super) fn first_long_word(line: &Line<'_>) -> Option<usize> {
    words(line)
        .find(|word| word.len() >= 60 && is_meant_as_puzzle(&line.text()[word.clone()]))
        .map(|word| word.start)
}

/// The puzzle that is written as one word. `paired` says that a header has promised solutions as well.
pub(super) fn read(line: &Line<'_>, paired: bool) -> Option<Item> {
    let text = line.text();
    let (mut puzzle, mut solution, mut damaged) =
        (None::<(Span, Puzzle)>, None::<(Span, Puzzle)>, None::<Span>);
    for word in words(line).filter(|word| is_meant_as_puzzle(&text[word.clone()])) {
        let is_comment = (puzzle.is_some() || solution.is_some()) && text[..word.start].contains('#');
        match (word.len() >= 81).then(|| cells::word(line, word.clone())) {
            _ if is_comment => break,
            Some(Ok(found)) if found.is_full() && solution.is_none() => solution = Some((word, found)),
            Some(Ok(found)) if puzzle.is_none() => puzzle = Some((word, found)),
            Some(Ok(found)) if found.is_full() => break,
            Some(Ok(_)) => {
                let cause = "a second puzzle on the line; give each a line, or name the columns in a header";
                return Some(Err(line.blame(word.start, ReadError::new(ReadErrorKind::Ambiguous, cause))));
            }
            _ if puzzle.is_some() => break,
            _ if damaged.as_ref().is_none_or(|longest| longest.len() < word.len()) => damaged = Some(word),
            _ => {}
        }
    }
    let is_id = |word: &Span| word.len() < 60;
    Some(match (puzzle, solution, damaged) {
        (Some((span, puzzle)), solution, damaged) if damaged.as_ref().is_none_or(is_id) => match solution {
            _ if is_library_line(text, &span) => with_library_strikes(line, span, puzzle),
            Some((other, solution)) => {
                Ok(labelled(line, puzzle.with_solution(&solution.givens()), &mut [span, other]))
            }
            None => Ok(labelled(line, puzzle, &mut [span])),
        },
        // Among words, a long number is more likely an id than a puzzle.
        (None, None, Some(word))
            if word.len() < 30 && has_words(text) && !cells::is_rounded(&text[word.clone()]) =>
        {
            return None;
        }
        (.., Some(word)) => cells::word(line, word),
        (_, Some((span, _)), _) if paired || matches!(text[..span.start].trim_matches('"'), "," | ";") => {
            Err(line.blame(span.start, only_a_solution()))
        }
        (_, Some((span, full)), _) => Ok(labelled(line, full, &mut [span])),
        _ => return None,
    })
}

pub(super) fn only_a_solution() -> ReadError {
    ReadError::new(ReadErrorKind::Shape, "a solution, but no puzzle beside it")
}

/// `puzzle` with what stands around the `used` parts of the line as its label.
pub(super) fn labelled(line: &Line<'_>, puzzle: Puzzle, used: &mut [Span]) -> Puzzle {
    used.sort_by_key(|span| span.start);
    let (mut label, mut start) = (String::new(), 0);
    for span in used.iter().chain([&(line.all().end..line.all().end)]) {
        let gap = line.trim(start..span.start, &[' ', '\t', ',', ';', ':', '|', '"', '\'', '`', '#', '/']);
        let plain = &line.text()[gap.clone()];
        // What `solve` adds is its answer, and `puzzle =` or `[code]` says nothing about this puzzle.
        let is_noise = matches!(plain, "several" | "none")
            || has_role(plain.trim_end_matches(['=', '(', ' ']), Role::Puzzle)
            || row::is_markup(plain)
            || plain.bytes().all(separates);
        if !is_noise {
            label.push_str(line.written(gap));
            label.push(' ');
        }
        start = span.end;
    }
    puzzle.with_label(&label)
}

/// HoDoKu's library form: `:technique:digits:puzzle:struck candidates:...`.
fn is_library_line(text: &str, puzzle: &Span) -> bool {
    text.starts_with(':')
        && text[..puzzle.start].matches(':').count() == 3
        && text[puzzle.end..].starts_with(':')
}

fn with_library_strikes(line: &Line<'_>, span: Span, puzzle: Puzzle) -> Item {
    let mut board = puzzle.board();
    let field = line.split(span.end + 1..line.all().end, |byte| byte == b':').next().unwrap_or_default();
    for word in line.words(field) {
        let found = match line.text().as_bytes()[word.clone()] {
            [digit, row, column] => cells::candidate(row, column, digit),
            _ => None,
        };
        board.strike(found.ok_or_else(|| {
            let cause = format!(
                "'{}' is not a struck candidate: digit, row, column",
                excerpt(line.written(word.clone()))
            );
            line.blame(word.start, ReadError::new(ReadErrorKind::Cell, cause))
        })?);
    }
    Ok(puzzle.with_board(board))
}

/// The puzzle that is spread over the line: in 81 fields, or in even groups.
/// `indexed` says that a header has put an index or id before 81 fields.
pub(super) fn read_spread(line: &Line<'_>, splitter: &mut Splitter, indexed: bool) -> Option<Item> {
    let text = line.text();
    if let Some((delimiter, row::WIDEST..)) = fields::delimiter(text, &fields::DELIMITERS[1..]) {
        let fields = splitter.split(text, delimiter).ok()?;
        return in_fields(line, fields.into_iter().map(|field| field.span).collect(), indexed);
    }
    in_groups(line)
}

/// The puzzle of exactly 81 digits and spaces. Nine words would be a row of pencil marks.
pub(super) fn read_spaced_out(line: &Line<'_>) -> Option<Puzzle> {
    let text = line.text();
    let is_spaced_out = text.len() == 81
        && text.contains("  ")
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && line.words(line.all()).count() != 9;
    let grid = is_spaced_out.then(|| cells::plain(text.replace(' ', ".").as_bytes()))??;
    Some(Puzzle::new(grid, line.number))
}

fn in_fields(line: &Line<'_>, mut spans: Vec<Span>, indexed: bool) -> Option<Item> {
    let mut slots: Vec<Slot> = spans.iter().map(|span| Slot::read(line, span.clone())).collect();
    let count = |wanted: fn(&Value) -> bool| slots.iter().filter(|slot| wanted(&slot.value)).count();
    let (texts, empty) = (count(Value::is_text), count(|value| *value == Value::Empty));
    if texts * 2 >= slots.len() - empty {
        return None;
    }
    if indexed || slots.len() > 81 && slots[0].value.is_text() {
        slots.remove(0);
        spans.remove(0);
    }
    // A last comma is no cell where blanks are written out.
    if slots.len() == 82 && (slots[81].value.is_text() || slots[81].value == Value::Empty && empty == 1) {
        slots.pop();
        spans.pop();
    }
    let used = spans.first()?.start..spans.last()?.end;
    Some(flat(&slots, |_| line.number).map(|puzzle| labelled(line, puzzle, &mut [used])))
}

/// The puzzle of 81 slots. `line_of` gives the line of a slot.
pub(super) fn flat(slots: &[Slot], line_of: impl Fn(usize) -> u64) -> Item {
    if slots.len() != 81 {
        return Err(not_81(slots.len()).on_line(line_of(0)));
    }
    cells::puzzle(slots.iter().map(|slot| &slot.value), line_of(0)).map_err(|(index, error)| {
        error
            .at(line_of(index), slots[index].column)
            .within(crate::model::Cell::from_index(index).to_string())
    })
}

/// 81 cells in groups of one size, with anything else before or after them.
fn in_groups(line: &Line<'_>) -> Option<Item> {
    let text = line.text();
    let is_cells = |word: &Span| text[word.clone()].bytes().all(is_cell);
    let groups: Vec<Span> = words(line).take(1000).collect();
    let mut even = groups
        .chunk_by(|a, b| is_cells(a) && is_cells(b) && a.len() == b.len())
        .filter(|run| is_cells(&run[0]));
    let cells: String = groups.iter().filter(|word| is_cells(word)).map(|word| &text[word.clone()]).collect();
    if !cells.bytes().any(|byte| byte.is_ascii_digit() || byte == b'.') {
        return None;
    }
    // Fewer cells to spare than a row has: a damaged group must not pass for a label.
    if let Some(run) = even.find(|run| run.len() > 1 && run.len() * run[0].len() == 81)
        && (cells.len() == 81 || run[0].len() >= 9 && cells.len() < 88)
    {
        let cells = run.iter().flat_map(|word| text[word.clone()].bytes());
        let cells: Vec<u8> = cells.map(|byte| if is_blank(byte) { b'.' } else { byte }).collect();
        let puzzle = Puzzle::new(cells::plain(&cells)?, line.number);
        let used = run[0].start..run[run.len() - 1].end;
        return Some(Ok(labelled(line, puzzle, &mut [used])));
    }
    let others: usize = groups.iter().filter(|word| !is_cells(word)).map(Span::len).sum();
    if cells.len() <= 2 * row::LONGEST || cells.len() < 4 * others {
        return None;
    }
    let stray = groups.iter().find(|word| !is_cells(word)).filter(|_| cells.len() + others == 81);
    Some(match stray {
        Some(word) => cells::word(line, word.clone()),
        None if cells.len() == 81 => {
            let cause = "81 cells in groups of different sizes, so some would land in the wrong place";
            Err(ReadError::new(ReadErrorKind::Shape, cause).on_line(line.number))
        }
        None => Err(not_81(cells.len()).on_line(line.number)),
    })
}
