//! Reading and writing puzzles.
//!
//! Input goes down this table and data comes back up. No module imports one from a row above its own.
//!
//! | Module | Takes | Hands back |
//! |---|---|---|
//! | `reader`, `lines` | Bytes | Puzzles |
//! | `workbook` | A spreadsheet's file | Puzzles, from each sheet as the CSV that it would be saved as |
//! | `picture` | A picture's file | Puzzles, from the `pixels` that `decode` finds in it |
//! | `driver` | Lines | Puzzles |
//! | `pairing` | Puzzles, lines that are clues, and the digits and credits beside them | Each puzzle with its clues |
//! | `record`, `keep` | Named values | Their puzzles, with solutions, labels and other columns |
//! | `scope` | A puzzle or a value | It with the rules that the reader was asked for |
//! | `variants` | Lines, lists and records, if the reader was asked | Puzzles of other sizes and with other rules |
//! | `embedded` | One value | The puzzle in it |
//! | `page`, `output` | Lines that need no header | Puzzles in order, and the records among them |
//! | `table`, `xml`, `list` | Lines | Records, as `found` describes them |
//! | `line`, `link`, `packed`, `grid`, `triples`, `prose` | A line | A puzzle, a part of one, or words about one |
//!
//! `write` stands above them all. The other modules are the words that these share.

mod about;
mod cells;
mod column;
mod csv;
#[cfg(feature = "photo")]
mod decode;
mod driver;
mod embedded;
mod error;
mod found;
mod grid;
mod keep;
mod limits;
mod line;
mod lines;
mod link;
mod list;
mod names;
mod output;
mod packed;
mod page;
mod pairing;
mod photo;
#[cfg(feature = "photo")]
mod picture;
#[cfg(feature = "pixels")]
mod pixels;
mod prose;
mod puzzle;
mod reader;
mod record;
mod scope;
mod table;
mod text;
mod triples;
mod value;
mod variant;
mod variants;
#[cfg(feature = "xlsx")]
mod workbook;
mod write;
mod xml;

pub use column::Column;
pub use error::{ReadError, ReadErrorKind};
pub use photo::{Doubt, Photo};
#[cfg(feature = "pixels")]
pub use pixels::read_pixels;
pub use puzzle::Puzzle;
pub use reader::{Reader, read, read_variants};
pub use write::Format;

type Item = Result<Puzzle, ReadError>;
