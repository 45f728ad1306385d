//! How much input is too much. docs/formats.md states the same figures.

use super::{ReadError, ReadErrorKind};

/// Bytes in one line.
pub(super) const LINE: usize = 16 << 20;
/// Bytes in what must be read whole: a JSON object, an XML file, or a workbook when unpacked.
pub(super) const DOCUMENT: usize = 32 << 20;
/// Brackets or XML elements inside each other.
pub(super) const DEPTH: usize = 64;
/// Fields in a row of a table.
pub(super) const FIELDS: usize = 1024;
/// Unreadable puzzles that wait in memory for their line or document to end.
pub(super) const FAULTS: usize = 10_000;
/// Characters of a label that are kept.
pub(super) const LABEL: usize = 1000;

pub(super) fn past(what: &str, limit: impl std::fmt::Display) -> ReadError {
    ReadError::new(ReadErrorKind::TooLarge, format!("{what}: the limit is {limit}"))
}

pub(super) fn line_too_long() -> ReadError {
    past("the line is too long", format_args!("{} MiB", LINE >> 20))
}

pub(super) fn too_large(document: &str) -> ReadError {
    past(&format!("{document} is too large"), format_args!("{} MiB", DOCUMENT >> 20))
}

pub(super) fn too_deep() -> ReadError {
    past("the nesting is too deep", format_args!("{DEPTH} levels"))
}

pub(super) fn too_many_faults() -> ReadError {
    past("too many unreadable puzzles in one line or document", FAULTS)
}
