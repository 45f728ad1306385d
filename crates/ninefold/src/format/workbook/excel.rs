//! The cells of Excel's workbooks, new and old.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};

use super::sheet::{CELL_BYTES, Sheet, number};
use super::{MOST_SHEETS, Room, damaged, too_large, too_many_sheets};
use crate::format::{ReadError, limits};

/// Each part is read once, and the zip's directory a few times. Only sheets that share a part take more.
const MOST_READINGS: usize = 4;
/// What is read in looking for the zip's directory.
const SEARCH: usize = 1 << 20;

pub(super) fn xlsx(package: &[u8], room: &mut Room) -> Result<Vec<Sheet>, ReadError> {
    let allowance = MOST_READINGS * package.len() + SEARCH;
    let mut workbook = Xlsx::new(Metered { bytes: Cursor::new(package), allowance }).map_err(damaged)?;
    let mut sheets = empty_sheets(workbook.sheets_metadata())?;
    for sheet in &mut sheets {
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            // A formula that no spreadsheet has worked out yet is no blank.
            let is_unknown = cell.formula.is_some() && cell.value == DataRef::Empty;
            sheet.put(
                cell.pos,
                &if is_unknown { "=formula".into() } else { text(&cell.value.into()) },
                room,
            )?;
        }
    }
    Ok(sheets)
}

pub(super) fn xls(bytes: &[u8], room: &mut Room) -> Result<Vec<Sheet>, ReadError> {
    let mut options = XlsOptions::default();
    options.max_cells = limits::DOCUMENT / CELL_BYTES;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(damaged)?;
    let mut sheets = empty_sheets(workbook.sheets_metadata())?;
    for sheet in &mut sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        room.take(range.width() * range.height())?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.put((top + row as u32, left + column as u32), &text(value), room)?;
        }
    }
    Ok(sheets)
}

fn empty_sheets(listed: &[calamine::Sheet]) -> Result<Vec<Sheet>, ReadError> {
    let worksheets = listed.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets = worksheets.map(|sheet| Sheet::new(&sheet.name, sheet.visible != SheetVisible::Visible));
    if listed.len() > MOST_SHEETS { Err(too_many_sheets()) } else { Ok(sheets.collect()) }
}

fn text(value: &Data) -> String {
    match value {
        Data::Float(float) => number(*float),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

/// A package that can be read only so much.
struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    allowance: usize,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.allowance = self.allowance.checked_sub(length).ok_or_else(|| io::Error::other(too_large()))?;
        Ok(length)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
