//! Puzzles for rules other than the classic ones, from the same requests and by the same judge.

pub(super) mod fill;
mod limits;
mod regions;
mod round;
mod swaps;

pub(super) use limits::{goal, survey};
use round::Round;

use super::request::Goal;
use super::{Stop, clued};
use crate::model::Board;

/// What one round of the search finds. It means nothing if `stop` has fired meanwhile.
pub(super) fn round(goal: &Goal, seed: u64, number: u64, stop: &Stop) -> Option<Board> {
    match goal.genres[..] {
        [] => Round::new(goal, seed, number, stop).run(),
        _ => clued::Round::run(goal, seed, number, stop),
    }
}
