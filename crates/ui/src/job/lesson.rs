//! Hints and explanations, as data.

use ninefold::{Board, Cell, Explainer, Link, Rules, Step, Steps, Technique};
use ninefold_draw::{Overlay, has_clues};
use ninefold_wire::{Mark, Spot, marks};
use serde::{Deserialize, Serialize};

use super::{Line, News};
use crate::game::Game;

/// The families of techniques that "basic steps only" keeps.
const BASIC: [&str; 3] = ["elimination", "unique-possibility", "subsets"];

/// A position to take steps from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub game: Game,
    /// Whether only the basic techniques may be used.
    pub basic: bool,
    /// The one solution, if it is known and might take long to find again.
    pub answer: Option<Game>,
}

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
    /// A cell in the midst of where to look.
    pub place: Option<Spot>,
    /// What the technique is, in a sentence, if a newcomer is likely to meet it.
    pub gist: Option<String>,
    pub text: String,
    /// Each link's sentence, and the cell that it is about.
    pub links: Vec<(String, Option<Spot>)>,
    /// The cells that take part, and so may be named.
    pub about: Vec<Spot>,
    pub overlay: Overlay,
    pub placements: Vec<Mark>,
    pub removals: Vec<Mark>,
}

impl Lesson {
    fn new(before: Game, step: &Step) -> Self {
        let (technique, pattern) = (step.technique(), step.pattern());
        let takes_part = |&cell: &Cell| {
            before.has_clues()
                || step.placements().iter().chain(step.removals()).any(|result| result.cell() == cell)
                || pattern.cells().iter().any(|part| part.0 == cell)
                || pattern.candidates().iter().any(|part| part.0.cell() == cell)
        };
        let link = |link: &Link| {
            (link.text().into(), link.conclusion().candidates().first().map(|first| Spot(first.cell())))
        };
        Self {
            title: technique.title().into(),
            rank: technique.rank(),
            is_single: technique.is_single(),
            is_guess: technique == Technique::Guess,
            look: step.focus().to_string(),
            place: step.focus().cells().nth(step.focus().cells().count() / 2).map(Spot),
            gist: gist(technique, before.board.rules()).map(String::from),
            text: step.text(),
            links: pattern.links().iter().map(link).collect(),
            about: before.board.cells().filter(takes_part).map(Spot).collect(),
            overlay: Overlay::new(&before.board, step),
            placements: marks(step.placements()),
            removals: marks(step.removals()),
            before,
        }
    }

    /// The position that the step leads to.
    pub fn after(&self) -> Game {
        let mut game = self.before.clone();
        self.removals.iter().for_each(|removal| game.remove(removal.0));
        for Mark(placement) in &self.placements {
            game.set_entry(placement.cell(), Some(placement.digit()));
        }
        game
    }
}

fn gist_of_a_clue(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    Some(match technique {
        CageLastCell => "That is what the cage’s other digits leave of its sum.",
        RuleOf45 => {
            "Every row, column and box has the same total, so its cages tell what is left for one cell."
        }
        Combinations => {
            "List the sets of digits that make the sum, and see which digits no set has room for."
        }
        ThermoRange => "Each cell must leave room for the lower digits before it, and the higher ones after.",
        HighsAndLows => "The digits of a whisper are low and high in turn.",
        Dot => "A digit needs a partner on the other side.",
        ArrowBounds => "Compare the least and the most that the arrow can make with its circle.",
        RenbanRun => "List the runs of digits that still fit the line.",
        ClueRule => "Try each digit of a cell, and see whether the clue can still be kept.",
        LockedDigit => {
            "That is a digit that a cage or line must hold, so a cell that sees all its places cannot."
        }
        Sandwich => "The sum says how far apart the lowest and the highest digit can be.",
        HouseOverlap => "A house has a digit only inside a cage or line, which must then hold it.",
        LinkedClues => "A digit must suit the neighbours on both sides at once.",
        SplitCage => "The total of some houses gives the sum of a part of a cage.",
        HiddenCage => "The total of some houses gives the sum of a few cells, which then act as a cage.",
        BlockedCombination => "That is a combination that would leave a cell or another cage no digits.",
        KillerPair | KillerTriple => "A few cages or cells of a house need as many digits between them.",
        InniesAndOuties => {
            "The total of some houses gives the sum of the cells that their cages leave over, or that stick out."
        }
        InnieOutieDifference => {
            "The total of some houses tells by how much cells inside them differ from cells outside."
        }
        _ => return None,
    })
}

fn gist(technique: Technique, rules: &Rules) -> Option<&'static str> {
    use Technique::*;
    let is_classic = rules.is_classic();
    Some(match technique {
        _ if has_clues(rules) && technique.families().any(|family| family == "clues") => {
            gist_of_a_clue(technique)?
        }
        LastCell if !is_classic => "That is the one empty cell of a house: cells that hold each digit once.",
        HiddenSingle if !is_classic => "That is a digit that fits only one cell of a row or another house.",
        Pointing | Claiming if !is_classic => "That is a digit whose places in one house all lie in another.",
        LastCell => "That is the one empty cell of a row, column or box.",
        HiddenSingle => "That is a digit that fits only one cell of a row, column or box.",
        NakedSingle => "That is a cell that only one digit fits.",
        Pointing => "That is a digit whose places in a box all lie in one row or column.",
        Claiming => "That is a digit whose places in a row or column all lie in one box.",
        CommonPeer => "That is a cell that shares a house with each place of a digit in another house.",
        LawOfLeftovers => {
            "Where some lines nearly match as many regions, the cells left over have the same digits."
        }
        NakedPair | NakedTriple | NakedQuad => {
            "That is a few cells that have only as many digits between them."
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "That is a few digits that have only as many cells between them."
        }
        XWing | Swordfish | Jellyfish => {
            "That is a digit that a few rows have in only as many columns, or the reverse."
        }
        _ if technique.families().any(|family| ["wings", "single-digit", "chains"].contains(&family)) => {
            "A cell “sees” the cells that may not hold the same digit, such as those of its row."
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

impl Advice {
    /// What Check says of a game whose puzzle has just this solution.
    pub fn on(game: &Game, solution: &Board) -> Self {
        match Vec::from_iter(game.mistakes(solution).into_iter().map(Spot)) {
            cells if cells.is_empty() => Self::NoMistake,
            cells => Self::Mistakes { cells, answer: Box::new(Game::new(solution.clone())) },
        }
    }
}

pub(crate) fn is_basic(technique: Technique) -> bool {
    // Without what a single clue says, a killer would be all trial and error.
    let is_plain_clue = |family| family == "clues" && technique.rank() <= Technique::Sandwich.rank();
    technique.families().any(|family| BASIC.contains(&family) || is_plain_clue(family))
}

/// The game to go on from, unless there is other advice to give first.
fn judge(game: &Game, answer: Option<&Game>, line: &Line<'_>) -> Result<Game, Advice> {
    let find = || line.solver().only_solution(&game.puzzle)?.ok();
    let solution = answer.map(|answer| answer.board.clone()).or_else(find).ok_or(Advice::NotProper)?;
    match Advice::on(game, &solution) {
        Advice::NoMistake => Ok(game.as_seen(&solution)),
        mistakes => Err(mistakes),
    }
}

fn explainer(basic: bool, line: &Line<'_>) -> Explainer {
    let techniques = Technique::all().filter(|&technique| !basic || is_basic(technique));
    Explainer::new().techniques(techniques).stop_when(line.stopper())
}

/// The steps from `game` that are news to its player. One that their notes show to be done is passed over.
fn lessons(mut game: Game, path: impl FnOnce(&Board) -> Steps) -> impl Iterator<Item = Lesson> {
    path(&game.board).filter_map(move |step| {
        if step.placements().is_empty() && step.removals().iter().all(|&removal| game.leaves_out(removal)) {
            step.apply(&mut game.board);
            return None;
        }
        let lesson = Lesson::new(game.clone(), &step);
        game = lesson.after();
        Some(lesson)
    })
}

pub(super) fn check(game: &Game, line: &mut Line<'_>) {
    line.send(News::Advice(judge(game, None, line).err().unwrap_or(Advice::NoMistake)));
}

pub(super) fn hint(Question { game, basic, answer }: &Question, line: &mut Line<'_>) {
    let hints = |board: &Board| explainer(*basic, line).hints(board);
    let lesson = judge(game, answer.as_ref(), line)
        .and_then(|game| lessons(game, hints).next().ok_or(Advice::NoMistake));
    line.send(News::Advice(lesson.map_or_else(|advice| advice, |lesson| Advice::Step(Box::new(lesson)))));
}

pub(super) fn explain(Question { game, basic, answer }: &Question, line: &mut Line<'_>) {
    let explainer = explainer(*basic, line);
    match judge(game, answer.as_ref(), line) {
        Ok(game) => lessons(game, |board| explainer.steps(board))
            .for_each(|lesson| line.send(News::Lesson(Box::new(lesson)))),
        Err(advice) => line.send(News::Advice(advice)),
    }
}
