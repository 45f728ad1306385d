//! Puzzles for rules other than the classic ones, from the same requests and by the same judge.

mod clued;
mod fill;
mod limits;
mod regions;
mod round;
mod swaps;
mod workbench;

pub(super) use limits::{goal, survey};
use round::Round;
use workbench::Workbench;

use super::SharedStop;
use super::request::Goal;
use crate::model::{Board, Geometry, Rules};

/// What one round of the search finds. It means nothing if `stop` has fired meanwhile.
pub(super) fn round(goal: &Goal, seed: u64, number: u64, stop: &SharedStop) -> Option<Board> {
    let bench = Workbench::new(goal, seed, number, stop);
    if goal.genres.is_empty() { Round::run(bench) } else { clued::Round::run(bench) }
}

/// Whether the board is one grid with boxes, and has no further houses.
fn has_only_boxes(rules: &Rules) -> bool {
    rules.box_shape().is_some() && rules.blocks().len() == rules.size()
}
