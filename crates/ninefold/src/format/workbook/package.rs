//! The zip around a workbook.

use std::io::{self, Cursor, Read};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{MOST_SHEETS, Room, damaged, too_many_sheets};
use crate::format::{ReadError, limits};

/// A sheet may come with its relations, a drawing and printer settings. However small, each takes time to open.
const MOST_PARTS: usize = 4 * MOST_SHEETS;

/// The same zip with nothing compressed, so that its size is the true one: those that a zip states may lie.
pub(super) fn unpacked(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_PARTS {
        return Err(too_many_sheets());
    }
    let (mut copy, mut room) = (ZipWriter::new(Cursor::new(Vec::new())), Room(limits::DOCUMENT));
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(part.name().map_err(damaged)?, options).map_err(damaged)?;
        let size = io::copy(&mut part.take(room.0 as u64 + 1), &mut copy).map_err(damaged)?;
        room.take(size as usize)?;
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

pub(super) fn part(package: &[u8], name: &str) -> Option<String> {
    io::read_to_string(ZipArchive::new(Cursor::new(package)).ok()?.by_name(name).ok()?).ok()
}
