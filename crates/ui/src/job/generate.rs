//! Making a new puzzle.

use ninefold::{Board, Difficulty, Explainer, Generator, Genre, Rules, Symmetry, Technique};
use serde::{Deserialize, Serialize};

use super::{Line, News, practice};
use crate::game::Game;
use crate::setup::Setup;
use crate::words;

/// What a new puzzle should be like, in the library's names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Wish {
    /// Of this difficulty, with the rules of the board. Regions, cages, lines and dots are made anew.
    Difficulty(String),
    /// Classic, or a killer if it must be, and using this technique.
    Technique(String),
    /// No more than new regions for the board.
    Regions,
}

impl Wish {
    /// `a hard puzzle`.
    pub(crate) fn in_words(&self) -> String {
        match self {
            Self::Difficulty(name) => words::with_article(&format!("{name} puzzle")),
            Self::Regions => "regions".into(),
            Self::Technique(name) => {
                let title = name.parse::<Technique>().map_or(name.as_str(), |known| known.title());
                format!("a puzzle with {}", words::with_article(title))
            }
        }
    }
}

pub(super) fn generate(wish: &Wish, seed: u32, blank: &Board, genres: &[String], line: &mut Line<'_>) {
    let news = match make(wish, seed, blank, genres, line).map(Game::new) {
        Ok(game) if *wish == Wish::Regions => News::Regions(game.emptied()),
        made => News::Made(made.map_err(|error| error.to_string())),
    };
    line.send(news);
}

fn make(
    wish: &Wish,
    seed: u32,
    blank: &Board,
    genres: &[String],
    line: &mut Line<'_>,
) -> Result<Board, Box<dyn std::error::Error>> {
    let mut generator = Generator::new(seed.into()).stop_when(line.stopper());
    if Rules::HAS_VARIANTS && !matches!(wish, Wish::Technique(_)) {
        generator = generator
            .rules(blank.rules().clone())
            .genres(genres.iter().filter_map(|name| Genre::named(name)));
        if *wish == Wish::Regions || Setup::of(blank).is_jigsaw() {
            generator = generator.jigsaw();
        }
    }
    let generator = match wish {
        // A full grid proves that the regions can be filled, and is made at once.
        Wish::Regions => generator.givens(blank.cells().count()..=usize::MAX),
        // Symmetry pleases the eye, but makes the rare kinds rarer still.
        Wish::Difficulty(name) => match name.parse()? {
            Difficulty::Extreme => generator.difficulty(Difficulty::Extreme),
            difficulty => generator.difficulty(difficulty).symmetry(Symmetry::Rotate180),
        },
        Wish::Technique(name) => {
            let (technique, explainer) = (name.parse()?, Explainer::new().stop_when(line.stopper()));
            if let Some(puzzle) = practice::stored(technique, seed.into(), &explainer) {
                return Ok(puzzle);
            }
            let is_killers = Rules::HAS_VARIANTS && practice::for_killers().any(|known| known == technique);
            if is_killers { generator.genres([Genre::Killer]) } else { generator }.technique(technique)
        }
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
