//! The deductions, in every lane at once.
//!
//! Subsets are left to the wary search: here they would add a third to a sweep, to save 2% of the guesses
//! on very hard puzzles and 10 to 18% of the few on others.

use crate::engine::vector::{Bits, Vector, array};

/// A vector for each cell, in reading order.
pub(super) type Cells = [Bits; 81];

/// What a round knows beside the candidates.
pub(super) struct Sweeper {
    /// The cell had one candidate when the sweep began.
    pub(super) solved: Cells,
    /// The cell is no digit's only place in its box. Once it is, the other digits leave when their turn comes.
    free: Cells,
    /// `[digit][box]`: the digit has only one place there.
    decided: [[Bits; 9]; 9],
}

/// The `i`-th cell of a box.
#[inline(always)]
fn cell_at(band: usize, stack: usize, i: usize) -> usize {
    27 * band + 3 * stack + i / 3 * 9 + i % 3
}

/// Lanes in which no two of nine are set.
#[inline(always)]
fn at_most_one<V: Vector>(nine: [V; 9]) -> V {
    let any = array!(3, |g| nine[3 * g] | nine[3 * g + 1] | nine[3 * g + 2]);
    let two = array!(3, |g| two_of(nine[3 * g], nine[3 * g + 1], nine[3 * g + 2]));
    V::splat(!0).without(two[0] | two[1] | two[2] | two_of(any[0], any[1], any[2]))
}

#[inline(always)]
fn two_of<V: Vector>(a: V, b: V, c: V) -> V {
    a & b | (a | b) & c
}

/// Pointing and claiming. A digit takes one triad in each line and each box of a band or stack, so it
/// stays only in triads that are part of such a choice. Returns the lanes that have one.
#[inline(always)]
fn lock<V: Vector>(triads: &mut [[Bits; 3]; 3]) -> V {
    let may = array!(3, |a| array!(3, |b| triads[a][b].get::<V>()));
    let kept = array!(3, |a| array!(3, |b| {
        let (next, last) = (may[(a + 1) % 3], may[(a + 2) % 3]);
        let kept =
            may[a][b] & (next[(b + 1) % 3] & last[(b + 2) % 3] | next[(b + 2) % 3] & last[(b + 1) % 3]);
        triads[a][b].set(kept);
        kept
    }));
    kept[0][0] | kept[0][1] | kept[0][2]
}

impl Sweeper {
    pub(super) fn new() -> Self {
        let cells = [Bits::default(); 81];
        Self { solved: cells, free: cells, decided: [[Bits::default(); 9]; 9] }
    }

    /// Forgets the nodes of the last round.
    #[inline(always)]
    pub(super) fn begin<V: Vector>(&mut self) {
        for cell in &mut self.free {
            cell.set(V::splat(!0));
        }
    }

    /// Applies each rule once to each digit. Returns the lanes in which each digit still fits each band.
    #[inline(always)]
    pub(super) fn sweep<V: Vector>(&mut self, digits: &mut [Cells; 9]) -> V {
        for cell in 0..81 {
            self.solved[cell].set(at_most_one(array!(9, |digit| digits[digit][cell].get::<V>())));
        }
        let mut alive = V::splat(!0);
        // `[band][stack][row]` and `[stack][band][column]`: the digit may be in that triad.
        let (mut across, mut down) = ([[[Bits::default(); 3]; 3]; 3], [[[Bits::default(); 3]; 3]; 3]);
        for (places, decided) in digits.iter_mut().zip(&mut self.decided) {
            for band in 0..3 {
                for stack in 0..3 {
                    // Elimination, within the box. Row and column follow by locking.
                    let cell = array!(9, |i| cell_at(band, stack, i));
                    let is_decided = decided[3 * band + stack].get::<V>();
                    let may = array!(9, |i| places[cell[i]].get::<V>());
                    let mut unplaced = V::splat(!0);
                    array!(9, |i| unplaced = unplaced.without(may[i] & self.solved[cell[i]].get()));
                    let may = array!(9, |i| may[i]
                        & (is_decided | self.free[cell[i]].get())
                        & (unplaced | self.solved[cell[i]].get()));
                    array!(9, |i| places[cell[i]].set(may[i]));
                    array!(3, |i| across[band][stack][i].set(may[3 * i] | may[3 * i + 1] | may[3 * i + 2]));
                    array!(3, |i| down[stack][band][i].set(may[i] | may[i + 3] | may[i + 6]));
                }
            }
            for chute in 0..3 {
                alive = alive & lock(&mut across[chute]);
                lock::<V>(&mut down[chute]);
            }
            for band in 0..3 {
                for stack in 0..3 {
                    // Unique possibility. Locking has made one place in a line the one place in its box.
                    let cell = array!(9, |i| cell_at(band, stack, i));
                    let (rows, columns) = (&across[band][stack], &down[stack][band]);
                    let may =
                        array!(9, |i| places[cell[i]].get::<V>() & rows[i / 3].get() & columns[i % 3].get());
                    let is_decided = at_most_one(may);
                    decided[3 * band + stack].set(is_decided);
                    array!(9, |i| {
                        places[cell[i]].set(may[i]);
                        let free = &mut self.free[cell[i]];
                        free.set(free.get::<V>().without(may[i] & is_decided));
                    });
                }
            }
        }
        alive
    }

    /// Clears the taken cells of the digits whose turn did not come again. Returns the lanes in which each
    /// digit has a place in each house.
    #[inline(always)]
    pub(super) fn finish<V: Vector>(&self, digits: &mut [Cells; 9]) -> V {
        let mut alive = V::splat(!0);
        for (places, decided) in digits.iter_mut().zip(&self.decided) {
            for stack in 0..3 {
                let mut columns = [V::splat(0); 3];
                for band in 0..3 {
                    let is_decided = decided[3 * band + stack].get::<V>();
                    array!(9, |i| {
                        let cell = cell_at(band, stack, i);
                        let may = places[cell].get::<V>() & (is_decided | self.free[cell].get());
                        places[cell].set(may);
                        columns[i % 3] = columns[i % 3] | may;
                    });
                }
                alive = alive & columns[0] & columns[1] & columns[2];
            }
            for band in 0..3 {
                let triads = array!(3, |stack| array!(3, |row| {
                    let [a, b, c] = array!(3, |i| places[cell_at(band, stack, 3 * row + i)].get::<V>());
                    a | b | c
                }));
                array!(3, |i| {
                    let (row, square) = (
                        triads[0][i] | triads[1][i] | triads[2][i],
                        triads[i][0] | triads[i][1] | triads[i][2],
                    );
                    alive = alive & row & square;
                });
            }
        }
        alive
    }
}
