//! A position in the search tree.

use super::vector::{Job, Vector, array};
use crate::model::{Cell, Digit, Grid};

/// Spreads a pattern for one row over the three rows of a band.
pub(super) const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
/// Every cell of a band.
pub(super) const BAND: u32 = 0x1ff * ROWS;

/// A cell as the engine addresses it: `32 * band + bit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(pub(super) usize);

impl Spot {
    pub(super) const fn of(cell: Cell) -> Self {
        let index = cell.index();
        Self(index / 27 * 32 + index % 27 / 9 * 10 + index % 9)
    }

    #[inline(always)]
    pub(super) const fn band(self) -> usize {
        self.0 / 32
    }

    #[inline(always)]
    pub(super) const fn bit(self) -> u32 {
        1 << (self.0 % 32)
    }
}

/// Where each digit can still go.
///
/// ```text
/// word 3 * digit + band:   | 00 | 0 third row | 0 second row | 0 first row |     nine bits a row
/// ```
/// The spare bit above each row catches its carries. The low seven bits of the last word are the *note*, a [`Spot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Node(pub(super) [u32; 28]);

impl Node {
    pub(super) const NOTE: usize = 27;
    pub(super) const DEAD: Self = Self([0; 28]);

    #[inline]
    pub(super) fn note(&self) -> Spot {
        Spot(self.0[Self::NOTE] as usize % 128)
    }

    /// The candidates at `spot`: bit `d - 1` stands for the digit `d`.
    #[inline]
    pub(super) fn digits(&self, spot: Spot) -> u16 {
        let (band, bit) = (spot.band().min(2), spot.bit());
        let in_turn = (0..9).fold(0, |digits, d| digits | u64::from(self.0[3 * d + band] & bit) << d);
        (in_turn >> bit.trailing_zeros()) as u16
    }

    #[inline]
    pub(super) fn strike(&mut self, spot: Spot, digit: Digit) {
        self.0[3 * digit.index() + spot.band()] &= !spot.bit();
    }

    /// Guesses the smallest candidate at `spot`, and puts aside the node in which that guess is wrong.
    #[inline]
    pub(super) fn guess(&mut self, spot: Spot, stack: &mut Vec<Self>) {
        let (band, bit) = (spot.band().min(2), spot.bit());
        let guessed = 3 * self.digits(spot).trailing_zeros() as usize + band;
        stack.push(*self);
        stack.last_mut().expect("just pushed").0[guessed] ^= bit;
        for digit in 0..9 {
            self.0[3 * digit + band] &= !bit;
        }
        self.0[guessed] |= bit;
    }

    /// The first cell in reading order with more than one candidate.
    pub(super) fn first_open(&self) -> Option<Spot> {
        (0..3).find_map(|band| {
            let words = (0..9).map(|digit| self.0[3 * digit + band]);
            let (_, twice) = words.fold((0, 0), |(once, twice), word| (once | word, twice | once & word));
            (twice != 0).then(|| Spot(32 * band + twice.trailing_zeros() as usize))
        })
    }

    /// Whether every candidate of `other` is one of this node's.
    pub(super) fn allows(&self, other: &Self) -> bool {
        (0..Self::NOTE).all(|word| other.0[word] & !self.0[word] == 0)
    }

    /// The digits of a node with one candidate in each cell.
    #[inline]
    pub(super) fn to_grid(self) -> Grid {
        /// Byte `i` of entry `n` is bit `i` of `n`.
        static BYTES: [u64; 256] = {
            let (mut bytes, mut n) = ([0; 256], 1);
            while n < 256 {
                bytes[n] = bytes[n / 2] << 8 | n as u64 & 1;
                n += 1;
            }
            bytes
        };
        let mut digits = [0; 81];
        for (band, rows) in digits.as_chunks_mut::<27>().0.iter_mut().enumerate() {
            let at = |digit: usize| self.0[3 * (digit - 1) + band];
            let binary = [
                at(1) | at(3) | at(5) | at(7) | at(9),
                at(2) | at(3) | at(6) | at(7),
                at(4) | at(5) | at(6) | at(7),
                at(8) | at(9),
            ];
            let ninth = (0..4).fold(0, |ninth, bit| ninth | (binary[bit] >> 8 & ROWS) << bit);
            for (row, cells) in rows.as_chunks_mut::<9>().0.iter_mut().enumerate() {
                let spread = |bit: usize| BYTES[usize::from((binary[bit] >> (10 * row)) as u8)] << bit;
                cells[..8].copy_from_slice(&(spread(0) | spread(1) | spread(2) | spread(3)).to_le_bytes());
                cells[8] = (ninth >> (10 * row)) as u8;
            }
        }
        Grid::from_trusted(digits)
    }
}

/// Makes the root of a puzzle's tree: a given in its cell, and every digit in a blank.
pub(super) struct Root<'a>(pub(super) &'a Grid);

impl Job for Root<'_> {
    type Output = Node;

    #[inline(always)]
    fn run<V: Vector>(self) -> Node {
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
        let mut node = Node::DEAD;
        array!(9, |digit| {
            let unless = |bit: usize| if (digit + 1) >> bit & 1 == 0 { 0 } else { BAND };
            let differs = ones ^ V::splat(unless(0))
                | twos ^ V::splat(unless(1))
                | fours ^ V::splat(unless(2))
                | eights ^ V::splat(unless(3));
            let words = (V::splat(BAND).without(differs) | blank).to_words();
            node.0[3 * digit..][..4].copy_from_slice(&words[..4]);
        });
        node
    }
}
