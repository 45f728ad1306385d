//! Reading and writing puzzles.
//!
//! `reader` and `lines` turn bytes into lines, and `parser` hands each line to its family:
//!
//! | Family | Modules |
//! |---|---|
//! | A puzzle on one line | `line`, `link` |
//! | A grid of rows | `row` reads one, `run` gathers them, `layout` finds the grids in them |
//! | A puzzle to a row, under a header | `table` |
//! | Brackets | `list` |
//! | Documents | `xml`, and `xlsx`, whose sheets go through the parser as CSV |
//!
//! A field, string or attribute may itself hold a puzzle in any form, so the last three families call
//! `parser::value`. That is the one import that runs upwards.

mod cells;
mod error;
mod fields;
mod layout;
mod limits;
mod line;
mod lines;
mod link;
mod list;
mod names;
mod output;
mod parser;
mod prose;
mod puzzle;
mod reader;
mod row;
mod run;
mod table;
mod text;
mod value;
mod write;
#[cfg(feature = "xlsx")]
mod xlsx;
mod xml;

pub use error::{ReadError, ReadErrorKind};
pub use puzzle::Puzzle;
pub use reader::{Reader, read};
pub use write::Format;

type Item = Result<Puzzle, ReadError>;
