//! How many empty cells a puzzle needs to be as hard as is asked.
//!
//! A puzzle that rates above 1.2 comes to an *ending*, where no house has a last cell and no box a hidden single.
//! `tests/library/endings.rs` lists every ending of up to 14 cells. None has fewer than 11, and that bound is proved.
//! The higher ones hold for every ending, but a path can change with the arrangement of the grid, and only some
//! arrangements of each were tried. So they are set well above the hardest found: 6.6, and `bug-plus-1`.

use super::rank::rank;
use crate::step::Technique;

/// Unless some cell is the last of its row or column, there are two in each of two rows.
pub(super) const PAST_LAST_CELLS: usize = 4;
const SMALLEST_ENDING: usize = 11;
const PAST_THE_LISTED_ENDINGS: usize = 15;

/// For a rating in tenths.
pub(super) fn for_rating(tenths: u8) -> usize {
    match tenths {
        ..=10 => 1,
        11..=12 => PAST_LAST_CELLS,
        // The smallest endings rate 4.2 or 5.6.
        42..=56 => SMALLEST_ENDING,
        75.. => PAST_THE_LISTED_ENDINGS,
        _ => SMALLEST_ENDING + 1,
    }
}

/// For an explanation that uses the technique, beyond what its least rating needs.
pub(super) fn for_technique(technique: Technique) -> usize {
    if rank(technique) >= rank(Technique::Jellyfish) { PAST_THE_LISTED_ENDINGS } else { 1 }
}
