//! The same puzzle, made to look like another.

use super::random::Random;
use crate::model::Grid;

impl Grid {
    /// The same puzzle in disguise: its digits, bands, stacks, rows and columns permuted, and perhaps transposed.
    /// It has as many solutions, and about the same explanation.
    #[must_use]
    pub fn disguised(&self, seed: u64) -> Self {
        let mut random = Random::new(seed, 0);
        let mut three = || {
            let mut order = [0, 1, 2];
            random.shuffle(&mut order);
            order
        };
        let [rows, columns] =
            [(); 2].map(|()| three().map(|chute| three().map(|line| 3 * chute + line)).concat());
        let mut names: [u8; 10] = std::array::from_fn(|digit| digit as u8);
        random.shuffle(&mut names[1..]);
        let (digits, (down, across)) = (self.to_digits(), [(9, 1), (1, 9)][random.below(2)]);
        Self::from_trusted(std::array::from_fn(|cell| {
            names[usize::from(digits[down * rows[cell / 9] + across * columns[cell % 9]])]
        }))
    }
}
