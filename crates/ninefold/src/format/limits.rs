//! How much input is too much. docs/formats.md states the same figures.

use super::{ReadError, ReadErrorKind};

/// Bytes in one line. A list is read in parts, so in one this is the limit of a single string.
pub(super) const LINE: usize = 16 << 20;
/// Bytes in what must be read whole: a JSON object, an XML file, or a workbook when unpacked.
pub(super) const DOCUMENT: usize = 32 << 20;
/// Bytes in a picture's file. A JPEG of 200 million pixels has up to 100 million.
pub(super) const PICTURE: usize = 128 << 20;
/// Pixels in a picture. Phones take up to 200 million.
pub(super) const PIXELS: usize = 256_000_000;
/// Pixels along one side of a picture, as in a JPEG.
#[cfg(feature = "pixels")]
const SIDE: usize = 65_535;
/// Characters of packed text in a link. A setter's long one has 4,000.
pub(super) const LINK: usize = 256 << 10;
/// Characters that a link may unpack to.
pub(super) const UNPACKED_LINK: usize = 1 << 20;
/// Puzzles, good or bad, in what must be read whole. No more whole ones fit.
pub(super) const HELD: usize = 500_000;
/// Brackets or XML elements inside each other.
pub(super) const DEPTH: usize = 64;
/// Fields in a row of a table.
pub(super) const FIELDS: usize = 1024;
/// Characters of a label that are kept.
pub(super) const LABEL: usize = 1000;
/// Characters of a setter's rules in words that are kept.
pub(super) const PROSE: usize = 10_000;
/// Bytes of a title that is copied to every puzzle under it. A longer one is left out.
pub(super) const SHARED_LABEL: usize = 100;

pub(super) fn past(what: &str, limit: impl std::fmt::Display) -> ReadError {
    ReadError::new(ReadErrorKind::TooLarge, format!("{what}: the limit is {limit}"))
}

pub(super) fn line_too_long() -> ReadError {
    past("the line is too long", format_args!("{} MiB", LINE >> 20))
}

pub(super) fn too_large(document: &str) -> ReadError {
    past(&format!("{document} is too large"), format_args!("{} MiB", DOCUMENT >> 20))
}

pub(super) fn too_many(document: &str) -> ReadError {
    past(&format!("{document} holds too many puzzles"), HELD)
}

pub(super) fn too_deep() -> ReadError {
    past("the nesting is too deep", format_args!("{DEPTH} levels"))
}

#[cfg(feature = "pixels")]
pub(super) fn check_pixels(width: usize, height: usize) -> Result<(), ReadError> {
    let limit = match width.saturating_mul(height) {
        pixels if pixels > PIXELS => format!("{} million pixels", PIXELS / 1_000_000),
        _ if width.max(height) > SIDE => format!("{SIDE} pixels to a side"),
        _ => return Ok(()),
    };
    Err(past(&format!("the picture is too large, at {width} by {height}"), limit))
}
