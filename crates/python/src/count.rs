//! Counting solutions, in a way that Ctrl+C can stop.

use std::collections::VecDeque;

use ninefold::Board;
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::interrupt::{Interrupt, detached};

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &PyBoard, limit: u64) -> PyResult<u64> {
    detached(py, |interrupt| count_in_slices(&puzzle.board.without_entries(), limit, interrupt))
}

/// The engine's count cannot be stopped, so it is asked for no more than this: about a tenth of a second.
const SLICE: u64 = 1 << 20;
/// Enough that the slice which overflowed is a small loss.
const PARTS: usize = 256;

fn count_in_slices(board: &Board, limit: u64, interrupt: &Interrupt) -> u64 {
    let count = board.count_solutions(limit.min(SLICE));
    if count < SLICE || limit == SLICE {
        return count;
    }
    let mut total = 0;
    for part in split(board) {
        if total == limit || interrupt.is_raised() {
            break;
        }
        total += count_in_slices(&part, limit - total, interrupt);
    }
    total
}

/// Boards that share out the solutions of `board`, which has far more of them than [`PARTS`].
fn split(board: &Board) -> VecDeque<Board> {
    let mut parts = VecDeque::from([board.clone()]);
    while parts.len() < PARTS {
        let part = parts.pop_front().expect("some part has a solution");
        let blanks = part.cells().filter(|&cell| part.given(cell).is_none());
        let Some(cell) = blanks.min_by_key(|&cell| part.candidates(cell).len()) else {
            parts.push_back(part);
            continue;
        };
        for digit in part.candidates(cell).iter() {
            let mut choice = part.clone();
            choice.set_given(cell, Some(digit));
            parts.push_back(choice);
        }
    }
    parts
}
