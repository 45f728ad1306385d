//! Links that carry a puzzle.

use super::text::{Line, Span, excerpt};
use super::value::not_81;
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, line};
use crate::model::{Board, Cell, Digit, DigitSet};

/// The first link on the line.
pub(super) fn find(line: &Line<'_>) -> Option<Span> {
    let text = line.text();
    let inside = ["://", "?bd=", "?s=", "#p="].iter().filter_map(|sign| text.find(sign)).min()?;
    let ends = |c: char| c.is_ascii_whitespace() || "\"'`<>()[],".contains(c);
    let start = text[..inside].rfind(ends).map_or(0, |before| before + 1);
    Some(start..text[inside..].find(ends).map_or(text.len(), |length| inside + length))
}

/// The puzzle in `link`, unless it is a link to something else.
pub(super) fn read(line: &Line<'_>, link: Span) -> Option<Item> {
    let text = line.text();
    let is_exchange = text[link.clone()].contains("sudokuexchange");
    let item = line.split(link.clone(), |byte| b"?&#/;".contains(&byte)).find_map(|part| {
        let name = text[part.clone()].split_once('=').map(|(name, _)| name);
        let span = part.start + name.map_or(0, |name| name.len() + 1)..part.end;
        let value = &text[span.clone()];
        let is_number = value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
        // A full stop after a link ends the sentence, unless it is the 81st cell.
        let unstopped = span.start..span.start + value.trim_end_matches('.').len();
        match name {
            _ if value.is_empty() => None,
            Some("bd") if value.starts_with("S9B") => Some(packed(line, unstopped)),
            Some("s") if is_exchange && !is_number => Some(short(line, unstopped)),
            _ if value.len() == 82 && unstopped.len() == 81 && value.contains('0') => {
                Some(cells::word(line, unstopped))
            }
            Some("bd") => Some(cells::word(line, span)),
            Some("s") if is_exchange => Some(cells::word(line, span)),
            _ => (is_number && value.len() >= 60).then(|| cells::word(line, span)),
        }
    })?;
    Some(item.map(|puzzle| line::labelled(line, puzzle, &mut [link])))
}

fn damaged(line: &Line<'_>, span: Span) -> ReadError {
    let cause = format!("the link is damaged: '{}' stands for no cell", excerpt(line.written(span.clone())));
    line.blame(span.start, ReadError::new(ReadErrorKind::Syntax, cause))
}

/// SudokuWiki: `S9B`, then a pair in base 36 for each cell.
fn packed(line: &Line<'_>, span: Span) -> Item {
    let start = span.start + 3;
    if span.end - start != 2 * 81 {
        let cause = format!("the link has {} characters after S9B, 162 needed", span.end - start);
        return Err(line.blame(span.start, ReadError::new(ReadErrorKind::Shape, cause)));
    }
    let (mut board, mut listed) = (Board::new(), Vec::new());
    for (cell, offset) in Cell::all().zip((start..).step_by(2)) {
        match u16::from_str_radix(&line.text()[offset..offset + 2], 36) {
            Ok(given @ 0..=9) => board.set_given(cell, Digit::new(given as u8)),
            Ok(entry @ 10..=18) => board.set_entry(cell, Digit::new(entry as u8 - 9)),
            Ok(mask @ 19..=529) => listed.push((cell, DigitSet::from_bits(mask - 18))),
            _ => return Err(damaged(line, offset..offset + 2)),
        }
    }
    cells::keep_only(&mut board, listed);
    Ok(Puzzle::from_board(board, line.number))
}

/// Sudoku Exchange: each character is a number below 60, for its last digit and then its tens in blanks.
fn short(line: &Line<'_>, span: Span) -> Item {
    let mut text = Vec::new();
    for offset in span.clone() {
        let number = match line.text().as_bytes()[offset] {
            byte @ b'0'..=b'9' => byte - b'0',
            byte @ b'A'..=b'Z' => byte - b'A' + 10,
            byte @ b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(damaged(line, offset..offset + 1)),
        };
        text.push(b'0' + number % 10);
        text.extend(std::iter::repeat_n(b'0', usize::from(number / 10)));
    }
    let grid = cells::plain(&text).ok_or_else(|| line.blame(span.start, not_81(text.len())))?;
    Ok(Puzzle::new(grid, line.number))
}
