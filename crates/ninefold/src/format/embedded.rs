//! The one puzzle in a field, a string or an attribute, in any form that needs no header.

use std::collections::VecDeque;

use super::csv::unguarded;
use super::found::Text;
use super::output::{ClassicDoor, Output};
use super::page::Page;
use super::text::Line;
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, prose};

/// Ten times a framed grid of candidates. A longer text is a document or a model's reasoning.
const LONGEST: usize = 1 << 14;

/// The puzzle in `text`, or what is wrong there, by the lines and columns of the input that it stands in.
pub(super) fn puzzle(Text { text, line, column }: &Text) -> Item {
    let start = text.len() - text.trim_start().len();
    let text = text.trim();
    read(unguarded(text)).map(|puzzle| puzzle.on_line(*line)).map_err(|error| {
        let inside = error.column().filter(|_| error.line() == Some(1)).unwrap_or(1);
        match column {
            Some(column) => error.at(*line, column + start as u64 + inside - 1),
            None => error.without_column().on_line(*line),
        }
    })
}

fn read(text: &str) -> Item {
    if let Some(grid) = cells::plain(text.as_bytes()) {
        return Ok(Puzzle::new(grid, 1));
    }
    let whole = Line::new(1, text);
    // A rounded number may hold a decimal comma, and a line would be split there.
    if cells::is_rounded(text) {
        return cells::word(&whole, whole.all());
    }
    if text.len() > LONGEST {
        return Err(prose::no_puzzle(&whole, ReadErrorKind::NoPuzzle));
    }
    let mut items =
        all(&Vec::from_iter((1..).zip(text.lines()).map(|(number, text)| Line::new(number, text))));
    match (items.pop_front(), items.is_empty()) {
        (Some(Ok(puzzle)), true) => Ok(puzzle),
        (Some(Err(error)), _) if !error.ends_reading() => Err(error.alone()),
        _ => Err(ReadError::new(ReadErrorKind::Ambiguous, "one puzzle was expected here")),
    }
}

/// The classic puzzles in `lines`.
pub(super) fn all(lines: &[Line<'_>]) -> VecDeque<Item> {
    let (mut page, mut out) = (Page::default(), Output::<ClassicDoor>::default());
    for line in lines {
        if !page.push(line) {
            page.words(line);
        }
    }
    page.finish();
    page.events.drain(..).for_each(|event| out.take(event));
    out.finish();
    out.ready
}

/// `puzzle` with the value under a name for solutions, which may also be a count, a flag or prose.
#[inline]
pub(super) fn with_solution(puzzle: Puzzle, text: &str) -> Puzzle {
    /// A grid may have a title or a type's name with it, but more letters are a sentence.
    const MOST_LETTERS: usize = 20;
    if let Some(solution) = cells::full(text.as_bytes()) {
        return puzzle.with_solution(&solution);
    }
    let count = |kind: fn(char) -> bool| text.chars().filter(|&sign| kind(sign)).count();
    let is_grid = count(|sign| sign.is_numeric() || sign == '.') >= cells::LONG_WORD
        && count(char::is_alphabetic) < MOST_LETTERS;
    if !is_grid && !cells::is_huge(text) {
        return puzzle;
    }
    match read(text) {
        Ok(solution) if solution.is_full() => puzzle.with_solution(&solution.givens()),
        _ => puzzle.with_unreadable_solution(),
    }
}
