//! Ratings in words.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A band of [ratings](crate::Rating::er). It prints as, and parses from, its [`name`](Self::name).
///
/// The bands of the classic scale will not move. Other sizes and rules may bring others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5: looking for a digit's place in a box is enough.
    Easy,
    /// Below 2.5: singles, and patterns that lead straight to one.
    Medium,
    /// Below 5.0: pencil marks, with subsets, fish, wings and unique rectangles.
    Hard,
    /// Below 7.5: larger patterns and chains.
    Expert,
    /// From 7.5: chains that branch.
    Extreme,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme].into_iter()
    }

    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// The ratings of the band, in tenths.
    pub(crate) fn tenths(self) -> RangeInclusive<u8> {
        [0..=14, 15..=24, 25..=49, 50..=74, 75..=u8::MAX][self as usize].clone()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(name: &str) -> Result<Self, DifficultyError> {
        (Self::all().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name)))
            .ok_or_else(|| DifficultyError(name.to_owned()))
    }
}

/// A name that no [`Difficulty`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard, expert or extreme, found {0:?}")]
pub struct DifficultyError(String);
