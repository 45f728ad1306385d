//! Reading and writing puzzles.

mod error;
mod puzzle;
mod reader;
mod write;

pub use error::{ReadError, ReadErrorKind};
pub use puzzle::Puzzle;
pub use reader::{Reader, read};
pub use write::Format;
