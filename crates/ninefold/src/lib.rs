//! A very fast Sudoku solver that explains itself.
//!
//! ```
//! use ninefold::{Grid, Verdict};
//!
//! let puzzle: Grid =
//!     ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....".parse()?;
//! let Verdict::Unique(solution) = puzzle.solve() else { panic!("not a proper puzzle") };
//! assert!(solution.to_string().starts_with("716894532"));
//! # Ok::<(), ninefold::ParseError>(())
//! ```
//!
//! Rows, columns and boxes count from 1 everywhere.

#![deny(missing_docs)]

mod diagnosis;

mod engine;

mod format;

mod model;

pub use diagnosis::{Diagnosis, Mistake, Repair};

pub use engine::{Backend, BackendError, Solver, Verdict};

pub use format::{Format, Puzzle, ReadError, ReadErrorKind, Reader, read};

pub use model::{Board, Candidate, Cell, Clash, Digit, DigitSet, Grid, House, ParseError};

mod explain;
mod step;
mod technique;

pub use explain::{Explainer, Explanation, Outcome, Steps};
pub use step::{Claim, Focus, Link, Pattern, Role, Step, StepError, Technique, TechniqueError};

mod rate;

pub use rate::{Difficulty, DifficultyError, Rater, Rating, Unrated};

mod generate;

pub use generate::{GenerateError, Generator, Symmetry, SymmetryError};
