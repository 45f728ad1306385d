//! That a candidate is placed, or that it is struck.

use std::ops::Not;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PackedFact(pub(super) u16);

impl PackedFact {
    pub(super) fn placed(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    pub(super) fn struck(candidate: usize) -> Self {
        !Self::placed(candidate)
    }

    pub(super) fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) fn candidate(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for PackedFact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
