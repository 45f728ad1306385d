//! How much a cage's sum gives away.

use super::sum;
use crate::model::{Board, Cell};

/// For each number of different digits, how many sets of them make each sum.
pub(super) struct SumCounts(Vec<Vec<u32>>);

impl SumCounts {
    pub(super) fn new(size: usize) -> Self {
        let mut ways = vec![vec![0; 6 * size + 1]; 7];
        ways[0][0] = 1;
        for digit in 1..=size {
            for length in (1..ways.len()).rev() {
                for sum in digit..=length * size {
                    ways[length][sum] += ways[length - 1][sum - digit];
                }
            }
        }
        Self(ways)
    }

    /// What the cage's sum tells of its digits, in quarters of a bit.
    pub(super) fn told(&self, grid: &Board, cage: &[Cell]) -> i32 {
        let ways = &self.0[cage.len()];
        let [all, own] = [ways.iter().sum(), ways[sum(grid, cage) as usize]].map(u128::from);
        (all.pow(4) / own.pow(4)).ilog2() as i32
    }
}
