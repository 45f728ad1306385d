//! What cannot be asked of a board with other rules.

use std::ops::RangeInclusive;

use super::super::request::{Goal, HIGHEST_RATING, Impossible, Request, explained_rank};
use super::super::{Genre, SharedStop, Symmetry, room};
use super::{Workbench, clued, fill, has_only_boxes};
use crate::engine::Solver;
use crate::model::{Cell, CellSet, Cells, Clue, Geometry, House, Rules, RulesError};
use crate::rate::{Difficulty, ladder};
use crate::step::Technique;

/// On a board with no more cells, this many rounds come upon whatever there is to find.
const TINY: usize = 16;
const ROUNDS_ON_TINY: u64 = 200;
/// A round that sets clues tries many more puzzles.
const CLUED_ROUNDS_ON_TINY: u64 = 40;
/// With more digits, no cages are found for which the proof of one solution is short.
const LARGEST_KILLER: usize = 16;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Rules(RulesError),
    #[error("only classic puzzles have a standard rating; ask for a difficulty instead")]
    Rating,
    #[error("on this board, no puzzle with fewer than {0} givens has one solution")]
    TooFewGivens(usize),
    #[error("with the symmetry {0}, the number of givens on this board is a multiple of {1}{2}")]
    Orbits(Symmetry, usize, &'static str),
    #[error("killers are generated up to {LARGEST_KILLER}x{LARGEST_KILLER}")]
    LargeKiller,
    #[error("symmetric lines need a given, to tell the solution from its image")]
    SymmetricLines,
    #[error("with clues, a puzzle whose explanation uses {} is {} or harder", .0.name(), .1)]
    TooEasyFor(Technique, Difficulty),
    #[error("no grid obeys these rules")]
    NoSolution,
    #[error("no grid that obeys these rules was found, and there may be none")]
    NoGridFound,
    #[error("no regions were found that let a grid obey the other rules, and there may be none")]
    NoRegionsFound,
    #[error("a {0}x{0} board is too small for such a puzzle: a search of thousands found none")]
    Tiny(usize),
}

impl From<Refusal> for Impossible {
    fn from(refusal: Refusal) -> Self {
        Self::ForTheRules(refusal.to_string())
    }
}

pub(in super::super) fn goal(request: &Request) -> Result<Goal, Impossible> {
    let rules = &request.rules;
    if request.rating.is_some() {
        return Err(Refusal::Rating.into());
    }
    if request.genres.contains(&Genre::Killer) && rules.size() > LARGEST_KILLER {
        return Err(Refusal::LargeKiller.into());
    }
    if request.is_jigsaw {
        // Any regions will show whether the other rules allow some.
        let places = |row| rules.members(row).iter().map(|cell| (cell.row(), cell.column()));
        let rows = rules.each_house().take(rules.size()).map(places);
        rules.to_builder().regions(rows).build().map_err(Refusal::Rules)?;
    }
    let mut goal = request.unchecked_goal()?;
    let is_set = |clue: &Clue| request.genres.iter().any(|genre| genre.kinds().contains(&clue.kind()));
    let is_ban = |clue: &Clue| request.genres.contains(&Genre::Kropki) && clued::is_ban(clue);
    let kept: Vec<Clue>;
    (goal.bans, kept) = rules.clues().iter().filter(|clue| !is_set(clue)).cloned().partition(is_ban);
    if kept.len() < rules.clues().len() {
        goal.rules = rules.to_builder().clues(kept).build().map_err(Refusal::Rules)?;
    }
    let fewest = fewest_givens(request);
    goal.givens = request.given_counts(fewest, rules.cells().len(), Refusal::TooFewGivens(fewest).into())?;
    if let Some(pattern) = &request.pattern {
        if pattern.len() < fewest {
            return Err(Refusal::TooFewGivens(fewest).into());
        }
        request.check_pattern(pattern)?;
        if let Some((first, second)) =
            twin_lines(rules, pattern).filter(|_| !request.is_jigsaw && !goal.has_clues())
        {
            return Err(Impossible::EmptyLines(first, second));
        }
        goal.givens = Some(pattern.len()..=pattern.len());
    }
    let has_only_lines = !goal.genres.is_empty() && goal.genres.iter().all(|genre| genre.is_line());
    if has_only_lines && goal.symmetry != Symmetry::None && goal.givens == Some(0..=0) {
        return Err(Refusal::SymmetricLines.into());
    }
    if let Some(band) = request.difficulty.map(Difficulty::tenths).filter(|_| goal.has_clues()) {
        // The gaps of the standard scale are filled here.
        goal.rating = Some(*band.start()..=HIGHEST_RATING.min(*band.end()));
    }
    let needed = if goal.has_clues() { needed_with_clues(request)? } else { goal.needed_rating()? };
    if let Some((fewest, most)) = goal.givens.clone().map(RangeInclusive::into_inner) {
        let room = if needed > 10 { room::PAST_LAST_CELLS } else { usize::from(goal.is_judged()) };
        let fullest = rules.cells().len() - room;
        if fewest > fullest {
            return Err(Impossible::NearlyFull(fullest));
        }
        check_orbits(request, fewest..=most.min(fullest))?;
        goal.givens = Some(fewest..=most.min(fullest));
    }
    Ok(goal)
}

/// As [`Goal::needed_rating`]. With clues, a puzzle has the difficulty of the hardest technique that it needs.
fn needed_with_clues(request: &Request) -> Result<u8, Impossible> {
    let mut least = Difficulty::Easy;
    if let Some(technique) = request.technique {
        explained_rank(technique)?;
        least = ladder::band(technique);
        if request.difficulty.is_some_and(|difficulty| difficulty < least) {
            return Err(Refusal::TooEasyFor(technique, least).into());
        }
    }
    Ok(*request.difficulty.unwrap_or(least).tenths().start())
}

fn fewest_givens(request: &Request) -> usize {
    let rules = &request.rules;
    if !request.genres.is_empty() || !fill::is_blind_to_digits(rules) {
        return 0;
    }
    let is_plain = !request.is_jigsaw && rules.clues().is_empty() && has_only_boxes(rules);
    match rules.size() {
        // Both are known from exhaustive searches.
        4 if is_plain => 4,
        6 if is_plain => 8,
        // Two digits that are never given could change places.
        size => size - 1,
    }
}

fn check_orbits(request: &Request, mut counts: RangeInclusive<usize>) -> Result<(), Refusal> {
    let orbits = request.symmetry.orbits(request.rules.cells(), request.rules.side());
    let length = orbits.iter().map(|orbit| orbit.len()).max().unwrap_or(1);
    let lone = orbits.iter().filter(|orbit| orbit.len() == 1).count();
    if counts.any(|count| count % length <= lone) {
        return Ok(());
    }
    Err(Refusal::Orbits(request.symmetry, length, if lone > 0 { ", or one more" } else { "" }))
}

/// Two rows or columns without givens whose exchange turns every house into a house.
fn twin_lines(rules: &Rules, pattern: &[Cell]) -> Option<(House, House)> {
    let pattern: CellSet = pattern.iter().copied().collect();
    let is_empty = |line: &House| line.is_line() && (rules.cells_of(*line) & pattern).is_empty();
    let empty = || rules.houses().iter().copied().filter(is_empty);
    let are_twins = |&(first, second): &(House, House)| {
        let pairs =
            || rules.members(first).iter().zip(rules.members(second)).flat_map(|(a, b)| [(a, b), (b, a)]);
        let image = |cell: &Cell| *pairs().find(|pair| pair.0 == cell).map_or(cell, |pair| pair.1);
        let mut images = rules.houses().iter().map(|&house| rules.members(house).iter().map(image).collect());
        images.all(|cells| rules.common_houses(cells).next().is_some())
    };
    let is_alike = |a: House, b: House| a < b && a.is_row() == b.is_row() && a.grid() == b.grid();
    empty().flat_map(|a| empty().filter(move |&b| is_alike(a, b)).map(move |b| (a, b))).find(are_twins)
}

/// Tries the rules out, and on a tiny board the whole request, so that a hopeless search is not begun. The
/// answer is the same for every seed, and means nothing if `stop` has fired.
pub(in super::super) fn survey(goal: &Goal, stop: &SharedStop) -> Result<(), Impossible> {
    let benches =
        |count| (0..count).take_while(|_| !stop()).map(|number| Workbench::new(goal, 0, number, stop));
    let size = goal.rules.size();
    let tries = match size {
        ..=9 if goal.is_jigsaw => 400,
        ..=fill::LARGEST_SEARCHED if goal.is_jigsaw => 30,
        ..=fill::LARGEST_SEARCHED => 1,
        _ => 4,
    };
    let refusal = if benches(tries).any(|mut bench| bench.full_grid().is_some()) {
        let count = if goal.genres.is_empty() { ROUNDS_ON_TINY } else { CLUED_ROUNDS_ON_TINY };
        let mut numbers = (0..count).take_while(|_| !stop());
        if goal.rules.cells().len() > TINY
            || numbers.any(|number| super::round(goal, 0, number, stop).is_some())
        {
            return Ok(());
        }
        Refusal::Tiny(size)
    } else if goal.is_jigsaw {
        Refusal::NoRegionsFound
    } else if fill::is_impossible(&goal.rules, &Solver::new().sharing_stop(stop.clone())) {
        Refusal::NoSolution
    } else {
        Refusal::NoGridFound
    };
    Err(refusal.into())
}
