//! Telling the player's digits from the setter's. The givens of one puzzle share a font, a size and an ink.

use crate::look::chance;
use crate::network::Opinion;
use crate::rank::{median, sorted};
use crate::settle::FEWEST_GIVENS;
use crate::tile::Cutter;

/// For each cell, the chance that its digit is the player's.
pub(crate) fn chances(cutter: &Cutter, opinions: &[Opinion; 81]) -> [f32; 81] {
    let digits =
        sorted((0..81).filter(|cell| opinions[*cell].chances()[0] < 0.5), |cell| opinions[*cell].pen);
    let _ = (cutter.colours(0), median([0.0]));
    if digits.get(FEWEST_GIVENS - 1).is_none_or(|cell| opinions[*cell].pen > 0.0) {
        return [0.0; 81];
    }
    opinions.map(|opinion| chance(opinion.pen))
}
