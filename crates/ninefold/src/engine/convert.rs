//! From a grid to a node, and back.
//!
//! Both jobs write in place: a copy of what was just stored in odd pieces would stall.

use super::backend::Processor;
use super::node::{BAND, Node};
use super::vector::{Job, Vector, array};
use crate::model::Grid;

impl Node {
    pub(super) fn root(processor: Processor, puzzle: &Grid) -> Self {
        let mut root = Self::DEAD;
        processor.run(Root(puzzle, &mut root));
        root
    }

    /// The digits of a node with one candidate in each cell.
    pub(super) fn to_grid(self, processor: Processor) -> Grid {
        let mut grid = Grid::EMPTY;
        processor.run(Solution(&self, &mut grid));
        grid
    }
}

/// Writes the root of a puzzle's tree: a given in its cell, and every digit in a blank.
pub(super) struct Root<'a>(pub(super) &'a Grid, pub(super) &'a mut Node);

impl Job for Root<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let digits = self.0.as_digits();
        let window = |start: usize| -> &[u8; 32] { digits[start..].first_chunk().expect("81 cells") };
        let (top, middle, bottom) = (window(0), window(27), window(49));
        // For each bit of a digit's value, the cells in which it is set.
        let [ones, twos, fours, eights] = array!(4, |bit| {
            let bit = bit as u32;
            let bands = [
                V::bit_of_bytes(top, bit),
                V::bit_of_bytes(middle, bit),
                V::bit_of_bytes(bottom, bit) >> 5,
                0,
            ];
            let packed = V::from_halves(bands, bands);
            let [first, second, third] =
                array!(3, |row| (packed & V::splat(0x1ff << (9 * row))).up(row as u32));
            first | second | third
        });
        let blank = V::splat(BAND).without(ones | twos | fours | eights);
        array!(9, |digit| {
            let unless = |bit: usize| if (digit + 1) >> bit & 1 == 0 { 0 } else { BAND };
            let differs = ones ^ V::splat(unless(0))
                | twos ^ V::splat(unless(1))
                | fours ^ V::splat(unless(2))
                | eights ^ V::splat(unless(3));
            let words = (V::splat(BAND).without(differs) | blank).to_words();
            self.1.0[3 * digit..][..4].copy_from_slice(&words[..4]);
        });
    }
}

/// Writes the digits of a node that has one candidate in each cell.
pub(super) struct Solution<'a>(pub(super) &'a Node, pub(super) &'a mut Grid);

impl Job for Solution<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let at = array!(9, |digit| array!(4, |word| self.0.0[3 * digit + word]));
        let [one, two, three, four, five, six, seven, eight, nine] = at;
        // The cells whose digit has its ones and twos bits set, and those with its fours and eights.
        let (both, none) = (V::from_halves, [0; 4]);
        let binary = [
            both(one, two) | both(three, three) | both(five, six) | both(seven, seven) | both(nine, none),
            both(four, eight) | both(five, nine) | both(six, none) | both(seven, none),
        ];
        let packed = array!(2, |pair| {
            let [first, second, third] =
                array!(3, |row| binary[pair].down(row as u32) & V::splat(0x1ff << (9 * row)));
            (first | second | third).to_words()
        });
        let digits = self.1.trusted_digits();
        array!(3, |band| {
            // A vector is five cells longer than a band, so the last one starts early.
            let [ones, twos, fours, eights] = array!(4, |bit| {
                let bands = &packed[bit / 2][4 * (bit % 2)..];
                let cells = if band < 2 { bands[band] } else { bands[2] << 5 | bands[1] >> 22 };
                V::bytes_of_bits(cells) & V::splat(0x0101_0101 << bit)
            });
            let (start, words) = ([0, 27, 49][band], (ones | twos | fours | eights).to_words());
            array!(8, |word| digits[start + 4 * word..][..4].copy_from_slice(&words[word].to_le_bytes()));
        });
    }
}
