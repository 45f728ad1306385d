//! Workbooks. Each sheet goes to a driver as the CSV that it would be saved as.

mod excel;
mod opendocument;
mod package;
mod sheet;

use std::io::Read;

use self::sheet::{Sheet, SheetContent};
use super::driver::Driver;
use super::output::Door;
use super::output::{Event, Title};
use super::text::{excerpt, label};
use super::{Item, Puzzle, ReadError, ReadErrorKind, limits, variant};

/// The sheets of a workbook. A puzzle for each day of twenty years fits.
const MOST_SHEETS: usize = 10_000;

/// What is left of the bytes that a workbook may come to. Cells share strings and repeat, so unpacking goes
/// on past the zip.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

fn too_large() -> ReadError {
    limits::too_large("the unpacked workbook")
}

fn too_many_sheets() -> ReadError {
    limits::past("the workbook has too many sheets", MOST_SHEETS)
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    let cause = label(&error.to_string()).unwrap_or_default();
    ReadError::damage(format!("an archive or an Office file, but no readable workbook ({cause})"))
}

pub(super) fn read(source: impl Read, driver: &mut Driver) -> Result<(), ReadError> {
    let mut bytes = Vec::new();
    source
        .take(limits::DOCUMENT as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::io(&error))?;
    read_sheets(sheets(&bytes)?, driver)
}

fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let room = &mut Room(limits::DOCUMENT);
    match bytes {
        _ if bytes.len() > limits::DOCUMENT => Err(too_large()),
        [b'P', b'K', ..] => {
            let package = package::unpacked(bytes)?;
            match package::part(&package, "content.xml") {
                Some(content) => opendocument::sheets(&content, room),
                None => excel::xlsx(&package, room),
            }
        }
        _ => excel::xls(bytes, room),
    }
}

fn read_sheets(sheets: Vec<Sheet>, driver: &mut Driver) -> Result<(), ReadError> {
    let shown = || sheets.iter().filter(|sheet| !sheet.is_hidden);
    let has_titles = shown().count() > 1;
    let has_puzzles = shown().any(|sheet| matches!(sheet.content(), SheetContent::Cells));
    let room = &mut Room(limits::DOCUMENT);
    for sheet in sheets {
        let name = sheet.name.clone();
        let place = format!("sheet {}", excerpt(&name));
        let (scope, content) = (&driver.out.scope, sheet.content());
        let variant = scope.variants().filter(|_| !sheet.is_hidden).and_then(|known| {
            let (size, square) = (known.stated.known_size(), sheet.square(known.stated.known_size())?);
            // A classic grid with empty edges spans a smaller square, and a few jottings may span any.
            let is_other = size.is_some_and(|size| size != 9) || matches!(content, SheetContent::Smaller(_));
            let is_large = square.text.lines().count() > 11;
            let is_proper = |puzzle: &Puzzle| puzzle.board().count_solutions(2) == 1;
            scope
                .variant_in(&square)
                .filter(|item| is_other || is_large || item.as_ref().is_ok_and(is_proper))
        });
        let items = match content {
            _ if variant.is_some() => Vec::from_iter(variant),
            SheetContent::Nothing => continue,
            _ if sheet.is_hidden => {
                driver.out.take(Event::Note(format!("{place}: skipped, because it is hidden")));
                continue;
            }
            SheetContent::Jottings(_) if has_puzzles => {
                driver.out.take(Event::Note(format!(
                    "{place}: skipped, because it has too few digits for a puzzle"
                )));
                continue;
            }
            SheetContent::Smaller(size) | SheetContent::Jottings(Some(size)) => vec![Err(size)],
            _ => read_sheet(sheet, &place, driver, room)?,
        };
        let title = label(&name).filter(|name| has_titles && name.len() <= limits::SHARED_LABEL);
        let refusal = variant::in_title(&name);
        for item in items {
            let item = item.and_then(|puzzle| {
                let line = puzzle.line();
                driver.out.scope.admit(puzzle, refusal.as_ref()).map_err(|error| error.on_line(line))
            });
            // Columns of the CSV mean nothing to someone who sees the sheet.
            let item = item.map_err(|error| error.without_column().within(place.clone()));
            driver
                .out
                .take(Event::Items(vec![item], Title { label: title.clone(), announcement: name.clone() }));
        }
        if driver.out.ready.len() > limits::HELD {
            return Err(limits::too_many("the workbook"));
        }
    }
    driver.out.failing_all_else(Err(ReadError::new(ReadErrorKind::NoPuzzle, "no puzzle in the workbook")));
    Ok(())
}

fn read_sheet(
    sheet: Sheet,
    place: &str,
    whole: &mut Driver,
    room: &mut Room,
) -> Result<Vec<Item>, ReadError> {
    let mut driver = whole.another();
    for (number, text) in sheet.lines(room)? {
        driver.push(number, &text);
        if driver.out.ready.len() > limits::HELD {
            return Err(limits::too_many("the workbook"));
        }
    }
    driver.end_pending();
    driver.out.notes.drain(..).for_each(|note| whole.out.take(Event::Note(format!("{place}: {note}"))));
    Ok(driver.out.take_all().into())
}
