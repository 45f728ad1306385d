//! Excel workbooks. Each sheet goes through the parser as the CSV that it would be saved as.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::output::Output;
use super::parser::Parser;
use super::text::{excerpt, label};
use super::{ReadError, ReadErrorKind, limits};

/// Wider gaps between cells are closed to this, which no grid can reach across.
const GAP: u32 = 10;

/// A cell's row and column from 0, and its text as a field of CSV. A formatted cell may be empty.
type Cell = (u32, u32, Box<str>);

pub(super) fn read(source: impl Read, out: &mut Output) -> Result<(), ReadError> {
    let mut bytes = Vec::new();
    source
        .take(limits::DOCUMENT as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::io(&error))?;
    read_bytes(&bytes, out)
}

fn read_bytes(bytes: &[u8], out: &mut Output) -> Result<(), ReadError> {
    let largest_part = check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheet_names();
    // Sheets may share one part, and cells one string, so unpacking goes on past the zip.
    if sheets.len().saturating_mul(largest_part) > 8 * limits::DOCUMENT {
        return Err(too_large());
    }
    let (mut room, mut faults) = (limits::DOCUMENT, 0);
    for name in &sheets {
        let mut reader = match workbook.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(damaged)?,
        };
        let mut cells: Vec<Cell> = Vec::new();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            // A formula that no spreadsheet has worked out yet is no blank.
            let is_unknown = cell.formula.is_some() && cell.value == DataRef::Empty;
            let ((row, column), text) =
                (cell.pos, if is_unknown { "=formula".into() } else { field(&cell.value) });
            room = room.checked_sub(text.len() + 16).ok_or_else(too_large)?;
            cells.push((row, column, text.into()));
        }
        let mut parser = Parser::default();
        for (number, text) in lines(cells, &mut room)? {
            let before = parser.out.ready.len();
            parser.push(number, &text);
            faults += parser.out.ready.range(before..).filter(|item| item.is_err()).count();
            if faults > limits::FAULTS {
                return Err(limits::too_many_faults());
            }
        }
        parser.end_pending();
        let title = label(name).filter(|name| sheets.len() > 1 && name.len() <= 100);
        for item in parser.out.take_all() {
            // Columns of the CSV mean nothing to someone who sees the sheet.
            let blame = |error: ReadError| error.without_column().within(format!("sheet {}", excerpt(name)));
            out.push_titled(item.map(|puzzle| puzzle.or_label(title.clone())).map_err(blame), name);
        }
    }
    out.failing_all_else(Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle in the workbook")));
    Ok(())
}

fn too_large() -> ReadError {
    limits::too_large("the unpacked workbook")
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    let cause = label(&error.to_string()).unwrap_or_default();
    ReadError::new(ReadErrorKind::Syntax, format!("a zip archive, but no readable xlsx workbook ({cause})"))
}

/// Unpacks every part to nowhere, since the sizes that a zip states may lie. Returns the largest.
fn check_size(bytes: &[u8]) -> Result<usize, ReadError> {
    if bytes.len() > limits::DOCUMENT {
        return Err(too_large());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut room, mut largest) = (limits::DOCUMENT as u64, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        // However small it is, a part takes time to open.
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?.max(4096);
        room = room.checked_sub(size).ok_or_else(too_large)?;
        largest = largest.max(size as usize);
    }
    Ok(largest)
}

fn field(value: &DataRef<'_>) -> String {
    let text = match value {
        DataRef::Empty => "",
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
        DataRef::SharedString(text) => text,
        DataRef::Int(number) => return number.to_string(),
        // A float has lost the digits of a longer number, and must not print as if it had them.
        DataRef::Float(number) if number.abs() >= 1e16 => return format!("{number:.5E}").replace('E', "E+"),
        DataRef::Float(number) => return number.to_string(),
        DataRef::Bool(value) => return value.to_string(),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            return format!("{year}-{month:02}-{day:02}");
        }
        DataRef::Error(error) => return error.to_string(),
    };
    text.replace(['\n', '\r', '\t'], " ")
}

/// The sheet's lines, each with its row number.
///
/// A sheet does not store empty cells, so a grid with an empty edge does not show where it lies. It is known
/// if the stored cells span just nine, or all lie within A1:I9. Otherwise the lines get empty margins, and
/// the grid is refused if it could reach into them.
fn lines(
    mut cells: Vec<Cell>,
    room: &mut usize,
) -> Result<impl Iterator<Item = (u64, String)> + use<>, ReadError> {
    cells.sort_by_key(|&(row, column, _)| (row, column));
    cells.dedup_by_key(|&mut (row, column, _)| (row, column));
    let in_corner = cells.iter().all(|&(row, column, _)| row < 9 && column < 9);
    let stored = |of: fn(&Cell) -> u32| cells.iter().map(of).collect::<BTreeSet<u32>>();
    let (rows, columns) = (stored(|cell| cell.0), stored(|cell| cell.1));
    // One column of text is a text file, and a row of 81 has no place for margins.
    let is_text = columns.len() == 1;
    let rows = with_margins(&rows, in_corner, columns.len() < 81 && !is_text);
    let columns = with_margins(&columns, in_corner && !is_text, columns.len() < 30 && !is_text);
    *room = room.checked_sub(rows.len().saturating_mul(columns.len())).ok_or_else(too_large)?;
    if columns.len() > limits::FIELDS {
        return Err(limits::past("the sheet has too many columns", limits::FIELDS));
    }
    let mut cells = cells.into_iter().peekable();
    Ok(rows.into_iter().map(move |row| {
        let fields =
            columns.iter().map(|&column| match cells.next_if(|cell| (cell.0, cell.1) == (row, column)) {
                Some((.., text)) if !is_text && text.contains([',', ';', '"']) => {
                    format!("\"{}\"", text.replace('"', "\"\""))
                }
                cell => cell.map(|(.., text)| text.into()).unwrap_or_default(),
            });
        (u64::from(row) + 1, fields.collect::<Vec<String>>().join(","))
    }))
}

/// The rows or columns to write, given those with stored cells.
fn with_margins(stored: &BTreeSet<u32>, in_corner: bool, margins: bool) -> Vec<u32> {
    let (Some(&first), Some(&last)) = (stored.first(), stored.last()) else { return Vec::new() };
    let (start, end) = match () {
        () if in_corner => (0, 8),
        () if last - first == 8 || !margins => (first, last),
        () => (first.saturating_sub(8), last.saturating_add(8)),
    };
    let ends: Vec<u32> = std::iter::once(start).chain(stored.iter().copied()).chain([end]).collect();
    ends.windows(2).flat_map(|pair| pair[0]..pair[1].min(pair[0].saturating_add(GAP))).chain([end]).collect()
}
