//! The cells of a picture that were hard to read.

use ninefold::{Digit, Doubt, Puzzle};

use crate::board::Spot;

/// `None` unless the puzzle is from a picture.
#[inline]
pub fn unsure(puzzle: &Puzzle) -> Option<Vec<Spot>> {
    Some(puzzle.photo()?.unsure().iter().map(|doubt| Spot(doubt.cell())).collect())
}

/// For each of those cells, what it was read as and what else it may be.
#[inline]
pub fn doubts(puzzle: &Puzzle) -> Vec<String> {
    let doubts = puzzle.photo().map(|photo| photo.unsure());
    doubts.map_or_else(Vec::new, |doubts| doubts.iter().map(|doubt| in_words(doubt, puzzle)).collect())
}

fn in_words(doubt: &Doubt, puzzle: &Puzzle) -> String {
    let name = |digit: &Option<Digit>| digit.map_or("empty".into(), |digit| digit.to_string());
    let (cell, others) = (doubt.cell(), Vec::from_iter(doubt.others().iter().map(name)));
    format!(
        "check {cell}: read as {}, but it may be {}",
        name(&puzzle.board().digit(cell)),
        others.join(" or ")
    )
}
