//! Between 256 nodes and 729 vectors with a bit from each.

use super::LANES;
use crate::engine::node::{Node, Spot};
use crate::engine::vector::{Bits, Vector, array};
use crate::model::Cell;

/// Where the bits of the note go, after the candidates.
pub(super) const NOTE: usize = 729;
/// Where the spare bits of a node go. They are all zero.
const SPARE: usize = NOTE + 7;

/// `81 * digit + cell` for the candidates, then the note and the spare.
pub(super) type Slices = [Bits; SPARE + 1];

/// The slice for each bit of a node.
static SLICE: [u16; 28 * 32] = {
    let (mut slice, mut index) = ([SPARE as u16; 28 * 32], 0);
    while index < SPARE {
        let bit = match index {
            0..NOTE => index / 81 * Spot::END + Spot::of(Cell::from_index(index % 81)).0,
            _ => 32 * Node::NOTE + index - NOTE,
        };
        slice[bit] = index as u16;
        index += 1;
    }
    slice
};

// A node is seven tiles of 128 bits. Each half of a vector serves 128 lanes, so a tile is a square of
// 128 by 128 bits in each half. It turns in two moves: squares of 16 by 16 bytes, then of 8 by 8 bits.

#[inline(always)]
pub(super) fn slice<V: Vector>(nodes: &[Node; LANES], slices: &mut Slices, between: &mut [[Bits; 8]; 16]) {
    for (tile, targets) in SLICE.as_chunks::<128>().0.iter().enumerate() {
        for bit in 0..8 {
            let words = |lane: usize| nodes[lane].0.as_chunks().0[tile];
            let bytes = turn_bytes(array!(16, |byte| V::from_halves(
                words(8 * byte + bit),
                words(128 + 8 * byte + bit)
            )));
            array!(16, |byte| between[byte][bit].set(bytes[byte]));
        }
        for (eight, targets) in between.iter().zip(targets.as_chunks::<8>().0) {
            let bits = turn_bits(array!(8, |bit| eight[bit].get::<V>()));
            array!(8, |bit| slices[usize::from(targets[bit]).min(SPARE)].set(bits[bit]));
        }
    }
}

#[inline(always)]
pub(super) fn unslice<V: Vector>(slices: &Slices, nodes: &mut [Node; LANES], between: &mut [[Bits; 8]; 16]) {
    for (tile, sources) in SLICE.as_chunks::<128>().0.iter().enumerate() {
        for (eight, sources) in between.iter_mut().zip(sources.as_chunks::<8>().0) {
            let bits = turn_bits(array!(8, |bit| slices[usize::from(sources[bit]).min(SPARE)].get::<V>()));
            array!(8, |bit| eight[bit].set(bits[bit]));
        }
        for bit in 0..8 {
            let bytes = turn_bytes(array!(16, |byte| between[byte][bit].get::<V>()));
            array!(16, |byte| {
                let words = bytes[byte].to_words();
                nodes[8 * byte + bit].0[4 * tile..][..4].copy_from_slice(&words[..4]);
                nodes[128 + 8 * byte + bit].0[4 * tile..][..4].copy_from_slice(&words[4..]);
            });
        }
    }
}

#[inline(always)]
fn turn_bytes<V: Vector>(mut rows: [V; 16]) -> [V; 16] {
    array!(4, |_round| {
        let zipped = array!(8, |row| rows[row].zip_bytes(rows[row + 8]));
        rows = array!(16, |row| zipped[row / 2][row % 2]);
    });
    rows
}

#[inline(always)]
fn turn_bits<V: Vector>(mut rows: [V; 8]) -> [V; 8] {
    array!(3, |round| {
        let (distance, mask) = (1 << round, V::splat([0x5555_5555, 0x3333_3333, 0x0f0f_0f0f][round]));
        array!(4, |pair| {
            let low = pair / distance * 2 * distance + pair % distance;
            let traded = (rows[low].down(distance as u32) ^ rows[low + distance]) & mask;
            rows[low + distance] = rows[low + distance] ^ traded;
            rows[low] = rows[low] ^ traded.up(distance as u32);
        });
    });
    rows
}
