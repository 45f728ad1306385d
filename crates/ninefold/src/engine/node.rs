//! A position in the search tree.

use super::vector::array;
use crate::model::{Cell, Digit};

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
    #[inline(always)]
    pub(super) fn guess(&mut self, spot: Spot, stack: &mut Vec<Self>) {
        let (band, bit) = (spot.band().min(2), spot.bit());
        let digits = self.digits(spot);
        let word = |digits: u16| 3 * (digits | 1 << 8).trailing_zeros() as usize + band;
        let wrong = self.0[word(digits)] & !bit;
        // `push` would copy twice.
        stack.extend_from_slice(std::slice::from_ref(self));
        stack.last_mut().expect("just pushed").0[word(digits)] = wrong;
        let mut others = digits & digits.wrapping_sub(1);
        while others != 0 {
            self.0[word(others)] &= !bit;
            others &= others - 1;
        }
    }

    /// The cells with more than one candidate, by band.
    #[inline]
    fn open(&self) -> [u32; 3] {
        array!(3, |band| {
            let words = (0..9).map(|digit| self.0[3 * digit + band]);
            words.fold((0, 0), |(once, twice), word| (once | word, twice | once & word)).1
        })
    }

    /// The first open cell in reading order.
    pub(super) fn first_open(&self) -> Option<Spot> {
        let (band, cells) = self.open().into_iter().enumerate().find(|&(_, cells)| cells != 0)?;
        Some(Spot(32 * band + cells.trailing_zeros() as usize))
    }

    /// For a node with four open cells, and a place for each digit in each house: whether the four lie in two
    /// rows, two columns and two boxes, and share two digits. If so, the node has exactly two solutions.
    #[inline]
    pub(super) fn is_rectangle(&self) -> bool {
        let open = self.open();
        let rows = array!(9, |row| open[row / 3] >> (10 * (row % 3)) & 0x1ff);
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        let touches = |words: &&[u32; 3]| words[0] & open[0] | words[1] & open[1] | words[2] & open[2] != 0;
        let in_one_band = open.iter().filter(|&&cells| cells != 0).count() == 1;
        let in_one_stack = columns.trailing_zeros() / 3 == (columns | 1).ilog2() / 3;
        (columns.count_ones() == 2)
            & (rows.iter().filter(|&&row| row != 0).count() == 2)
            & (in_one_band != in_one_stack)
            & (self.0.as_chunks().0.iter().filter(touches).count() == 2)
    }

    /// Whether every candidate of `other` is one of this node's.
    pub(super) fn allows(&self, other: &Self) -> bool {
        (0..Self::NOTE).all(|word| other.0[word] & !self.0[word] == 0)
    }
}
