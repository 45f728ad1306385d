//! Counting, solving, diagnosing and rating.

use ninefold::{Board, Candidate, Cell, Diagnosis, Explainer, Rater};
use serde::{Deserialize, Serialize};

use super::{Line, News};
use crate::game::{Game, SavedGame};
use crate::wire::{Mark, Spot};
use crate::words;

const LONG_LIST: usize = 9;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Count {
    Exactly(u64),
    MoreThan(u64),
}

impl Count {
    pub const NONE: Self = Self::Exactly(0);
    pub const ONE: Self = Self::Exactly(1);
    /// The first is counted unasked.
    pub const LIMITS: [u64; 4] = [10_000, 100_000, 1_000_000, 10_000_000];

    fn of(puzzle: &Board, limit: u64, line: &Line<'_>) -> Option<Self> {
        let count = line.solver().count(puzzle, limit + 1)?;
        Some(if count > limit { Self::MoreThan(limit) } else { Self::Exactly(count) })
    }

    pub fn at_least(self) -> u64 {
        let (Self::Exactly(count) | Self::MoreThan(count)) = self;
        count
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub difficulty: String,
    /// The rating and the hardest technique, which can take far longer to find.
    pub hardest: Option<(String, String)>,
}

/// Why a puzzle has no solution or several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub sentences: Vec<String>,
    pub conflict: Vec<Spot>,
    /// The digits that the solutions have in the cells where they differ.
    pub open: Vec<Mark>,
    pub repairs: Vec<Repair>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Repair {
    pub text: String,
    pub clear: Option<Spot>,
    pub add: Vec<Mark>,
    pub restore: Option<Mark>,
}

impl Repair {
    /// The first cell that it changes.
    pub fn cell(&self) -> Option<Cell> {
        let mark = self.add.first().copied().or(self.restore);
        self.clear.map(|spot| spot.0).or(mark.map(|mark| Candidate::from(mark).cell()))
    }
}

pub(super) fn examine(puzzle: &Board, line: &mut Line<'_>) {
    let Some(count) = Count::of(puzzle, Count::LIMITS[0], line) else { return };
    line.send(News::Count(count));
    if count != Count::ONE {
        let Some(diagnosis) = line.solver().diagnose(puzzle) else { return };
        return line.send(News::Fault(fault(puzzle, &diagnosis)));
    }
    if let Some(solution) = line.solver().solutions(puzzle).next() {
        line.send(News::Answer(Game::new(solution)));
    }
    let Some(grade) = grade(puzzle, line).filter(|_| !puzzle.is_full()) else { return };
    line.send(News::Grade(grade.clone()));
    if let Ok(rating) = Rater::new().cancel_when(line.stopper()).rate(puzzle)
        && let Some(hardest) = Explainer::new().stop_when(line.stopper()).explain(puzzle).hardest()
    {
        let hardest = Some((format!("{:.1}", rating.er()), hardest.title().into()));
        line.send(News::Grade(Grade { hardest, ..grade }));
    }
}

fn fault(puzzle: &Board, diagnosis: &Diagnosis) -> Fault {
    let repair = |repair: &ninefold::Repair| Repair {
        text: repair.to_string(),
        clear: repair.before().map(|given| Spot(given.cell())),
        add: repair.after().into_iter().map(Mark::from).collect(),
        restore: repair.restored().map(Mark::from),
    };
    let mut repairs: Vec<Repair> = diagnosis.repairs().iter().map(repair).collect();
    if let additions @ [_, _, ..] = diagnosis.additions() {
        let text = format!("Add {} to make it unique", words::count(additions.len(), "given"));
        let add = additions.iter().map(|&given| given.into()).collect();
        repairs.push(Repair { text, clear: None, add, restore: None });
    }

    // The repairs are buttons here, and the count is in the title.
    let mut sentences = Vec::new();
    sentences.extend(diagnosis.summary().strip_prefix("No solution: ").map(words::sentence));
    match (diagnosis.conflicting_givens().len(), diagnosis.differing_cells().len()) {
        _ if !puzzle.clashes().is_empty() => {}
        // A long list of cells would push the repairs out of sight.
        (count @ LONG_LIST.., _) if diagnosis.conflicting_strikes().is_empty() => {
            let suspects = if repairs.is_empty() { "" } else { " A corner marks each suspect." };
            sentences.push(format!("The {count} framed givens cannot all hold.{suspects}"));
        }
        (_, count @ LONG_LIST..) => sentences.push(format!("They differ in {count} cells.")),
        _ => sentences.extend(diagnosis.reasons()),
    }
    let open = diagnosis.differing_cells().iter().flat_map(|&cell| {
        diagnosis.possible_digits(cell).iter().map(move |digit| Candidate::new(cell, digit).into())
    });
    let conflict = diagnosis.conflicting_givens().iter().copied().map(Spot).collect();
    Fault { sentences, conflict, open: open.collect(), repairs }
}

fn grade(puzzle: &Board, line: &Line<'_>) -> Option<Grade> {
    let difficulty = Rater::new().cancel_when(line.stopper()).difficulty(puzzle).ok()?;
    Some(Grade { difficulty: difficulty.name().into(), hardest: None })
}

pub(super) fn grade_rows(rows: Vec<(usize, SavedGame)>, line: &mut Line<'_>) {
    for (index, saved) in rows {
        let Ok(Game { puzzle, .. }) = saved.try_into() else { continue };
        let Some(solutions) = line.solver().count(&puzzle, 2) else { return };
        let grade = if solutions == 1 { grade(&puzzle, line) } else { None };
        line.send(News::Row { index, solutions, grade });
    }
}

/// The limit rises by stages, so that there is progress to show.
pub(super) fn count_on(puzzle: &Board, line: &mut Line<'_>) {
    for &limit in &Count::LIMITS[1..] {
        let Some(count) = Count::of(puzzle, limit, line) else { return };
        line.send(News::Count(count));
        if matches!(count, Count::Exactly(_)) {
            return;
        }
    }
}

pub(super) fn solve(mut game: Game, index: usize, line: &mut Line<'_>) {
    let solutions = line.solver().solutions(&game.puzzle);
    let mut pair: Vec<Board> = solutions.skip(index.saturating_sub(1)).take(2).collect();
    if index > 0 {
        pair.reverse();
    }
    let Some(solution) = pair.first() else { return };
    let differs = |&cell: &_| pair.get(1).is_some_and(|other| other.digit(cell) != solution.digit(cell));
    let differences = solution.cells().filter(differs).map(Spot).collect();
    // A saved index may be past the end, and then the one solution found is the one before it.
    game.fill(solution, if pair.len() == 2 { index } else { index.saturating_sub(1) });
    line.send(News::Solution(game, differences));
}
