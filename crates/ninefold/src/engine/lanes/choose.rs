//! Where each lane should guess: among its open cells with fewest candidates, the one with most open peers.
//!
//! The count must be exact. Adding up row, column and box counts four peers twice, and takes 101 guesses
//! on a very hard puzzle where this takes 73. Counting only peers with two candidates saves 5% on easy puzzles,
//! and loses 20% on hard ones.
//!
//! A number here is an array of vectors, lowest binary place first.

use super::sweep::Cells;
use crate::engine::node::Spot;
use crate::engine::vector::{Bits, Vector, array};
use crate::model::Cell;

pub(super) struct Chooser {
    /// The cell has several candidates.
    pub(super) open: Cells,
    /// Highest place first: at most two candidates, at most three, and the count of open peers.
    merit: [Cells; 7],
}

#[inline(always)]
fn count_three<V: Vector>(a: V, b: V, c: V) -> [V; 2] {
    [a ^ b ^ c, a & b | (a ^ b) & c]
}

#[inline(always)]
fn add<V: Vector, const A: usize, const B: usize, const SUM: usize>(a: [V; A], b: [V; B]) -> [V; SUM] {
    let zero = V::splat(0);
    let (mut sum, mut carry) = ([zero; SUM], zero);
    for place in 0..SUM {
        [sum[place], carry] = count_three(
            if place < A { a[place] } else { zero },
            if place < B { b[place] } else { zero },
            carry,
        );
    }
    sum
}

impl Chooser {
    pub(super) fn new() -> Self {
        Self { open: [Bits::default(); 81], merit: [[Bits::default(); 81]; 7] }
    }

    /// Counts each cell's candidates. Returns the lanes in which every cell has one.
    #[inline(always)]
    pub(super) fn count<V: Vector>(&mut self, digits: &[Cells; 9]) -> V {
        let (mut alive, all) = (V::splat(!0), V::splat(!0));
        for cell in 0..81 {
            let [a, b, c] = array!(3, |g| {
                let [a, b, c] = array!(3, |i| digits[3 * g + i][cell].get::<V>());
                count_three(a, b, c)
            });
            let ([one, two], [other_two, four]) =
                (count_three(a[0], b[0], c[0]), count_three(a[1], b[1], c[1]));
            let (open, over_three) = (two | other_two | four, four | two & other_two);
            alive = alive & (one | open);
            self.open[cell].set(open);
            self.merit[0][cell].set(all.without(over_three | one));
            self.merit[1][cell].set(all.without(over_three));
        }
        alive
    }

    /// Writes the spot of each lane's best cell. Needs `count`, and uses up `open`.
    #[inline(always)]
    pub(super) fn choose<V: Vector>(&mut self, spot: &mut [Bits; 7]) {
        self.count_open_peers::<V>();
        // Place by place, a cell drops out if it has a 0 where another has a 1.
        let (rivals, mut beaten) = (&mut self.open, V::splat(0));
        for place in 0..7 {
            let mut any = V::splat(0);
            for cell in 0..81 {
                let last = self.merit[place.max(1) - 1][cell].get();
                let rival = rivals[cell].get::<V>().without(beaten.without(last));
                rivals[cell].set(rival);
                any = any | rival & self.merit[place][cell].get();
            }
            beaten = any;
        }
        static SPOTS: [[u32; 7]; 81] = {
            let (mut spots, mut index) = ([[0; 7]; 81], 0);
            while index < 81 * 7 {
                let spot = Spot::of(Cell::from_index(index / 7)).0 as u32;
                spots[index / 7][index % 7] = (spot >> (index % 7) & 1) * u32::MAX;
                index += 1;
            }
            spots
        };
        let (mut chosen, mut found) = ([V::splat(0); 7], V::splat(0));
        for cell in (0..81).rev() {
            let rival = rivals[cell].get::<V>().without(beaten.without(self.merit[6][cell].get()) | found);
            found = found | rival;
            for place in 0..7 {
                chosen[place] = chosen[place] | rival & V::splat(SPOTS[cell][place]);
            }
        }
        for place in 0..7 {
            spot[place].set(chosen[place]);
        }
    }

    /// Counts the open cells of each cell's box, and of its row and column outside that box.
    #[inline(always)]
    fn count_open_peers<V: Vector>(&mut self) {
        let (mut across, mut down) = ([[[V::splat(0); 2]; 3]; 9], [[[V::splat(0); 2]; 3]; 9]);
        for line in 0..9 {
            for part in 0..3 {
                let [a, b, c] = array!(3, |i| self.open[9 * line + 3 * part + i].get::<V>());
                across[line][part] = count_three(a, b, c);
                let [a, b, c] = array!(3, |i| self.open[27 * part + 9 * i + line].get::<V>());
                down[line][part] = count_three(a, b, c);
            }
        }
        for band in 0..3 {
            for stack in 0..3 {
                let [a, b, c] = array!(3, |row| across[3 * band + row][stack]);
                let square: [V; 4] = add(add::<V, 2, 2, 3>(a, b), c);
                let columns = array!(3, |i| {
                    let column = &down[3 * stack + i];
                    add::<V, 2, 2, 3>(column[(band + 1) % 3], column[(band + 2) % 3])
                });
                for row in 3 * band..3 * band + 3 {
                    let beside: [V; 3] = add(across[row][(stack + 1) % 3], across[row][(stack + 2) % 3]);
                    let both: [V; 4] = add(square, beside);
                    array!(3, |i| {
                        let peers: [V; 5] = add(both, columns[i]);
                        array!(5, |place| self.merit[6 - place][9 * row + 3 * stack + i].set(peers[place]));
                    });
                }
            }
        }
    }
}
