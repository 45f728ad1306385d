//! Making a new puzzle.

use ninefold::{Board, Difficulty, Generator, Symmetry, Technique};

use super::{Line, News};
use crate::Wish;
use crate::game::Game;

pub(super) fn generate(wish: &Wish, seed: u32, line: &mut Line<'_>) {
    let made = make(wish, seed, line);
    if !line.is_stopped() {
        line.send(News::Made(made.map(Game::new).map_err(|error| error.to_string())));
    }
}

fn make(wish: &Wish, seed: u32, line: &mut Line<'_>) -> Result<Board, Box<dyn std::error::Error>> {
    let generator = Generator::new(seed.into()).stop_when(line.stopper());
    let generator = match wish {
        // Symmetry pleases the eye, but makes the rare kinds rarer still.
        Wish::Difficulty(name) => match name.parse()? {
            Difficulty::Extreme => generator.difficulty(Difficulty::Extreme),
            difficulty => generator.difficulty(difficulty).symmetry(Symmetry::Rotate180),
        },
        Wish::Technique(name) => generator.technique(name.parse::<Technique>()?),
    };
    let mut round = 0;
    loop {
        if let Some(puzzle) = generator.round(round)?.into_iter().next() {
            return Ok(puzzle);
        }
        round += 1;
        line.send(News::Tried(round));
    }
}
