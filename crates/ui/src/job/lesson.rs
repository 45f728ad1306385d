//! Hints and explanations, as data.

use ninefold::{Board, Candidate, Explainer, Step, Technique};
use ninefold_draw::Overlay;
use serde::{Deserialize, Serialize};

use super::{Line, News};
use crate::game::Game;
use crate::wire::{Mark, Spot};

/// The families of techniques that "basic steps only" keeps.
const BASIC: [&str; 3] = ["elimination", "unique-possibility", "subsets"];

/// A step, already worded and drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// The position that the step is taken from.
    pub before: Game,
    pub title: String,
    /// The technique's place among all, from the easiest.
    pub rank: usize,
    pub is_single: bool,
    pub is_guess: bool,
    pub look: String,
    /// What the technique is, in a sentence, if a newcomer is likely to meet it.
    pub gist: Option<String>,
    pub text: String,
    pub links: Vec<String>,
    pub overlay: Overlay,
    pub placements: Vec<Mark>,
    pub removals: Vec<Mark>,
}

impl Lesson {
    fn new(before: Board, step: &Step) -> Self {
        let technique = step.technique();
        let marks = |candidates: &[Candidate]| candidates.iter().copied().map(Mark::from).collect();
        Self {
            title: technique.title().into(),
            rank: Technique::all().take_while(|&easier| easier != technique).count(),
            is_single: technique.families().any(|family| family == "singles"),
            is_guess: technique == Technique::Guess,
            look: step.focus().to_string(),
            gist: gist(technique).map(String::from),
            text: step.text(),
            links: step.pattern().links().iter().map(|link| link.text().into()).collect(),
            overlay: Overlay::new(&before, step),
            placements: marks(step.placements()),
            removals: marks(step.removals()),
            before: Game::new(before),
        }
    }

    pub fn apply(&self, game: &mut Game) {
        // A removal must be seen to happen, and notes in a few cells cannot show it.
        game.candidates |= !self.removals.is_empty() && !game.notes_are_complete();
        for &removal in &self.removals {
            game.set_small_digit(removal.into(), false);
        }
        for placement in self.placements.iter().copied().map(Candidate::from) {
            game.set_entry(placement.cell(), Some(placement.digit()));
        }
    }
}

fn gist(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    Some(match technique {
        LastCell => "That is the one empty cell of a row, column or box.",
        HiddenSingle => "That is a digit that fits only one cell of a row, column or box.",
        NakedSingle => "That is a cell that only one digit fits.",
        Pointing => "That is a digit whose places in a box all lie in one row or column.",
        Claiming => "That is a digit whose places in a row or column all lie in one box.",
        NakedPair | NakedTriple | NakedQuad => {
            "That is a few cells that have only as many digits between them."
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "That is a few digits that have only as many cells between them."
        }
        XWing | Swordfish | Jellyfish => {
            "That is a digit that a few rows have in only as many columns, or the reverse."
        }
        _ => return None,
    })
}

/// The answer to Hint or Check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advice {
    /// Without exactly one solution nothing is right or wrong.
    NotProper,
    Mistakes {
        cells: Vec<Spot>,
        answer: Box<Game>,
    },
    NoMistake,
    Step(Box<Lesson>),
}

fn explainer(basic: bool, line: &Line<'_>) -> Explainer {
    let allowed =
        |technique: &Technique| !basic || technique.families().any(|family| BASIC.contains(&family));
    Explainer::new().techniques(Technique::all().filter(allowed)).stop_when(line.stopper())
}

pub(super) fn check(game: &Game, line: &mut Line<'_>) {
    line.send(News::Advice(judge(game, line)));
}

fn judge(game: &Game, line: &Line<'_>) -> Advice {
    let mut solutions = line.solver().solutions(&game.puzzle);
    let (Some(solution), None) = (solutions.next(), solutions.next()) else { return Advice::NotProper };
    let cells: Vec<Spot> = game.mistakes(&solution).into_iter().map(Spot).collect();
    if cells.is_empty() {
        Advice::NoMistake
    } else {
        Advice::Mistakes { cells, answer: Box::new(Game::new(solution)) }
    }
}

pub(super) fn hint(game: &Game, basic: bool, line: &mut Line<'_>) {
    let (mut advice, position) = (judge(game, line), game.position());
    if advice == Advice::NoMistake
        && let Some(step) = explainer(basic, line).next_step(&position)
    {
        advice = Advice::Step(Box::new(Lesson::new(position, &step)));
    }
    line.send(News::Advice(advice));
}

pub(super) fn explain(puzzle: &Board, basic: bool, line: &mut Line<'_>) {
    let mut board = puzzle.clone();
    for step in explainer(basic, line).steps(puzzle) {
        line.send(News::Lesson(Box::new(Lesson::new(board.clone(), &step))));
        step.apply(&mut board);
    }
}
