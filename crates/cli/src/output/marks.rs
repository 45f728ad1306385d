//! The candidate grid, with a step's pattern marked on it.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ninefold::{Board, Candidate, Cell, Pattern, Role, Step};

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

/// Draws `board` as it is before `step`, with a key to the marks below it.
pub fn draw(board: &Board, step: &Step, pattern: &Pattern, page: &mut Page) {
    let paint = |style: Style, text: String| format!("{0}{text}{0:#}", page.style(style));
    let marked = |mark: Mark, text: &dyn Display| {
        paint(mark.color.on_default().invert(), format!("{}{text}{}", mark.signs[0], mark.signs[1]))
    };
    let mut used = Vec::new();
    let text_of = |cell: Cell| -> String {
        if let Some(digit) = board.digit(cell) {
            return paint(Style::new().bold(), digit.to_string());
        }
        let candidates = board.candidates(cell);
        let texts =
            candidates.iter().map(|digit| match mark_of(Candidate::new(cell, digit), step, pattern) {
                Some(mark) => {
                    used.push(mark);
                    marked(mark, &digit)
                }
                // A last candidate must not pass for a filled cell.
                None if candidates.len() == 1 => format!("{digit}?"),
                None => digit.to_string(),
            });
        texts.collect()
    };
    let cells: Vec<String> = board.cells().map(text_of).collect();
    let labels: Vec<String> = (1..=9).map(|column| paint(DIM, format!("c{column}"))).collect();

    let width = |text: &String| textwrap::core::display_width(text);
    let widths: Vec<usize> =
        (0..9).map(|column| cells[column..].iter().step_by(9).map(width).fold(2, usize::max)).collect();
    let row = |texts: &[String], wall: &str| -> String {
        let padded: Vec<_> = texts
            .iter()
            .zip(&widths)
            .map(|(text, room)| format!("{text}{}", " ".repeat(room - width(text))))
            .collect();
        padded.chunks(3).map(|three| format!("{wall} {} ", three.join(" "))).collect::<String>() + wall
    };
    let rule = |[left, middle, right]: [&str; 3]| {
        let spans: Vec<_> =
            widths.chunks(3).map(|three| "─".repeat(three.iter().sum::<usize>() + 4)).collect();
        paint(DIM, format!("   {left}{}{right}", spans.join(middle)))
    };

    let mut lines = vec![format!("   {}", row(&labels, " ").trim_end()), rule(["┌", "┬", "┐"])];
    for (number, texts) in (1..).zip(cells.chunks(9)) {
        lines.push(format!("{} {}", paint(DIM, format!("r{number}")), row(texts, &paint(DIM, "│".into()))));
        lines.extend(matches!(number, 3 | 6).then(|| rule(["├", "┼", "┤"])));
    }
    lines.push(rule(["└", "┴", "┘"]));
    let key = [PATTERN, FIN, ON, OFF, PLACED, REMOVED].into_iter().filter(|mark| used.contains(mark));
    let key: Vec<_> = key.map(|mark| format!("{} {}", marked(mark, &'n'), mark.meaning)).collect();
    lines.push(format!("   {}", key.join("   ")));
    lines.into_iter().for_each(|line| page.line(line));
}
