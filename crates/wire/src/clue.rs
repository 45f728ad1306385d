//! Cages, lines and other clues.

use serde::Serialize;

use crate::board::Spot;

#[derive(Serialize)]
pub struct Clue {
    kind: &'static str,
    cells: Vec<Spot>,
    numbers: Vec<u32>,
}

impl From<&ninefold::Clue> for Clue {
    fn from(clue: &ninefold::Clue) -> Self {
        Self {
            kind: clue.kind().name(),
            cells: clue.cells().map(Spot).collect(),
            numbers: clue.numbers().into(),
        }
    }
}

pub fn clues(clues: &[ninefold::Clue]) -> Vec<Clue> {
    clues.iter().map(Clue::from).collect()
}
