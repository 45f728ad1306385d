//! The deductions, in every lane at once.
//!
//! Subsets are left to the wary search: here they would add a third to a sweep, to save 2% of the guesses
//! on very hard puzzles and 10 to 18% of the few on others.
//!
//! Stores are as scarce as logic here, so locked triads are worked out where they are used.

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
    /// The three bands and the three stacks, for the digit in hand.
    chutes: [[Chute; 3]; 2],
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

/// `[box][line]` of a band or stack: the digit may be in that triad.
type Chute = [[Bits; 3]; 3];

/// Pointing and claiming. A digit takes one triad in each line and each box of a band or stack, so it
/// stays only in triads that are part of such a choice. Returns those of one box.
#[inline(always)]
fn lock<V: Vector>(chute: &Chute, square: usize) -> [V; 3] {
    let [own, next, last] = array!(3, |a| array!(3, |b| chute[(square + a) % 3][b].get::<V>()));
    array!(3, |b| own[b] & (next[(b + 1) % 3] & last[(b + 2) % 3] | next[(b + 2) % 3] & last[(b + 1) % 3]))
}

impl Sweeper {
    pub(super) fn new() -> Self {
        let cells = [Bits::default(); 81];
        Self { solved: cells, free: cells, decided: [[Bits::default(); 9]; 9], chutes: Default::default() }
    }

    /// Forgets the nodes of the last round.
    #[inline(always)]
    pub(super) fn begin<V: Vector>(&mut self) {
        for cell in &mut self.free {
            cell.set(V::splat(!0));
        }
    }

    /// Applies each rule once to each digit. Returns the lanes in which a box was newly decided, which
    /// means nothing in a round's first sweep.
    ///
    /// Looking for solved cells more or less often than once a sweep is 5% slower.
    #[inline(always)]
    pub(super) fn sweep<V: Vector>(&mut self, digits: &mut [Cells; 9]) -> V {
        let mut gaining = V::splat(0);
        for cell in 0..81 {
            self.solved[cell].set(at_most_one(array!(9, |digit| digits[digit][cell].get::<V>())));
        }
        let [across, down] = &mut self.chutes;
        for (places, decided) in digits.iter_mut().zip(&mut self.decided) {
            for band in 0..3 {
                array!(3, |stack| {
                    // Elimination, among the box's triads. Row and column follow by locking.
                    let is_decided = decided[3 * band + stack].get::<V>();
                    // By row and by column, the digit's places and those among them that are solved.
                    let [mut may, mut placed] = [[[V::splat(0); 3]; 2]; 2];
                    array!(9, |i| {
                        let cell = cell_at(band, stack, i);
                        let place = places[cell].get::<V>() & (is_decided | self.free[cell].get());
                        places[cell].set(place);
                        array!(2, |way| {
                            let line = [i / 3, i % 3][way];
                            may[way][line] = may[way][line] | place;
                            placed[way][line] = placed[way][line] | place & self.solved[cell].get();
                        });
                    });
                    let triads = [&mut across[band][stack], &mut down[stack][band]];
                    array!(2, |way| array!(3, |line| {
                        let elsewhere = placed[way][(line + 1) % 3] | placed[way][(line + 2) % 3];
                        triads[way][line].set(may[way][line].without(elsewhere));
                    }));
                });
            }
            for band in 0..3 {
                array!(3, |stack| {
                    // Unique possibility. Locking has made one place in a line the one place in its box.
                    let cell = array!(9, |i| cell_at(band, stack, i));
                    let (rows, columns) = (lock::<V>(&across[band], stack), lock::<V>(&down[stack], band));
                    let may = array!(9, |i| places[cell[i]].get::<V>() & rows[i / 3] & columns[i % 3]);
                    let is_decided = at_most_one(may);
                    gaining = gaining | is_decided.without(decided[3 * band + stack].get());
                    decided[3 * band + stack].set(is_decided);
                    array!(9, |i| {
                        places[cell[i]].set(may[i]);
                        let free = &mut self.free[cell[i]];
                        free.set(free.get::<V>().without(may[i] & is_decided));
                    });
                });
            }
        }
        gaining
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
