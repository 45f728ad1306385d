//! The candidate grid, with a step's pattern marked on it.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ninefold::{Alphabet, Board, Candidate, Cell, Pattern, Role, Step};

use super::{DIM, Page};

/// The signs round a candidate. Colour repeats them, and never stands alone.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    signs: [&'static str; 2],
    meaning: &'static str,
    color: AnsiColor,
}

const PATTERN: Mark = Mark { signs: ["[", "]"], meaning: "pattern", color: AnsiColor::Blue };
const FIN: Mark = Mark { signs: ["{", "}"], meaning: "extra", color: AnsiColor::Yellow };
const ON: Mark = Mark { signs: ["[", "]"], meaning: "supposed true", color: AnsiColor::Blue };
const OFF: Mark = Mark { signs: ["(", ")"], meaning: "supposed false", color: AnsiColor::Yellow };
const PLACED: Mark = Mark { signs: ["+", ""], meaning: "placed", color: AnsiColor::Cyan };
const REMOVED: Mark = Mark { signs: ["-", ""], meaning: "removed", color: AnsiColor::Magenta };

fn mark_of(candidate: Candidate, step: &Step, pattern: &Pattern) -> Option<Mark> {
    if step.placements().contains(&candidate) {
        return Some(PLACED);
    }
    if step.removals().contains(&candidate) {
        return Some(REMOVED);
    }
    pattern.candidates().iter().find(|part| part.0 == candidate).map(|part| match part.1 {
        Role::Fin => FIN,
        Role::On => ON,
        Role::Off => OFF,
        _ => PATTERN,
    })
}

/// A clue or a worked-out sum of the pattern. Its cells bear its letter.
struct Tag {
    letter: Option<char>,
    cells: Vec<Cell>,
    text: String,
}

fn tags(pattern: &Pattern) -> Vec<Tag> {
    let clues = pattern.clues().iter().map(|(clue, _)| (Vec::from_iter(clue.cells()), clue.to_string()));
    let totals = pattern.totals().iter().map(|total| {
        let terms = Vec::from_iter(total.cells().map(|cell| cell.to_string()));
        (total.cells().collect(), format!("{} = {}", terms.join(" + "), total.sum()))
    });
    let mut letters = 'a'..='z';
    clues.chain(totals).map(|(cells, text)| Tag { letter: letters.next(), cells, text }).collect()
}

/// Draws `board` as it is before `step`, with a key to the marks below it.
pub fn draw(board: &Board, step: &Step, pattern: &Pattern, page: &mut Page) {
    let marked = |mark: Mark, text: &dyn Display| {
        page.paint(mark.color.on_default().invert(), format!("{}{text}{}", mark.signs[0], mark.signs[1]))
    };
    let (mut used, alphabet) = (Vec::new(), board.rules().alphabet());
    let tags = tags(pattern);
    let label = |letters: String| {
        if letters.is_empty() { letters } else { page.paint(AnsiColor::Green.on_default(), letters + ":") }
    };
    let mut digits_of = |cell: Cell| -> String {
        if let Some(digit) = board.digit(cell) {
            return page.paint(Style::new().bold(), alphabet.sign(digit));
        }
        let candidates = board.candidates(cell);
        let texts =
            candidates.iter().map(|digit| match mark_of(Candidate::new(cell, digit), step, pattern) {
                Some(mark) => {
                    used.push(mark);
                    marked(mark, &alphabet.sign(digit))
                }
                // A last candidate must not pass for a filled cell.
                None if candidates.len() == 1 => format!("{}?", alphabet.sign(digit)),
                None => alphabet.sign(digit).into(),
            });
        Vec::from_iter(texts).join(if alphabet == Alphabet::Numbers { "," } else { "" })
    };
    let text_of = |cell: Cell| {
        let letters = tags.iter().filter(|tag| tag.cells.contains(&cell)).filter_map(|tag| tag.letter);
        label(letters.collect()) + &digits_of(cell)
    };
    let frame = board.to_frame(1, true, text_of, |frame| page.paint(DIM, frame));
    // The frame ends in a line for each clue. Only those of the step belong under its picture.
    let mut lines = Vec::from_iter(frame.lines().map(str::to_owned));
    lines.truncate(lines.len() - board.rules().clues().len());
    lines.extend(
        tags.iter().map(|tag| format!("   {} {}", label(tag.letter.into_iter().collect()), tag.text)),
    );
    let grid = lines.join("\n");
    let key = [PATTERN, FIN, ON, OFF, PLACED, REMOVED].into_iter().filter(|mark| used.contains(mark));
    let key: Vec<_> = key.map(|mark| format!("{} {}", marked(mark, &'n'), mark.meaning)).collect();
    page.line(format_args!("{grid}\n   {}", key.join("   ")));
}
