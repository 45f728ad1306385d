//! Finding the grids in rows that stand together, among headers, indexes, frames and empty margins.

use super::row::{LONGEST, Row, Style, counts_up};
use super::value::{Value, not_81};
use super::{Item, ReadError, ReadErrorKind, cells};
use crate::model::Cell;

/// Which of `rows` are rows, and not parts of a frame that look like them.
pub(super) fn real_rows(rows: &[Row]) -> Vec<bool> {
    let others = || rows.iter().filter(|row| row.filler().is_none());
    let blanks: Vec<&Value> = others()
        .flat_map(Row::values)
        .filter(|value| matches!(value, Value::Empty) || value.is_written_blank())
        .fold(Vec::new(), |mut seen, blank| {
            if !seen.contains(&blank) {
                seen.push(blank);
            }
            seen
        });
    let rules: &[usize] = match rows.len() {
        11 => &[3, 7],
        13 => &[0, 4, 8, 12],
        _ => &[],
    };
    let has_rules = rules.iter().all(|&index| rows[index].filler().is_some());
    let is_real = |(index, row): (usize, &Row)| match row.filler() {
        None => true,
        Some(_) if has_rules && rules.contains(&index) => false,
        Some(filler) => blanks.contains(&filler) || blanks.is_empty() && rows.len() - rules.len() == 9,
    };
    rows.iter().enumerate().map(is_real).collect()
}

/// Every grid in `rows`, or why they are none.
pub(super) fn grids(mut rows: Vec<Row>) -> Vec<Item> {
    let mut real = real_rows(&rows).into_iter();
    rows.retain(|_| real.next() == Some(true));
    let header = match take_header(&mut rows) {
        Ok(header) => header,
        Err(error) => return vec![Err(error)],
    };
    if rows.iter().all(Row::is_void) || matches!(rows.as_slice(), [row] if row.numbering().is_some()) {
        return Vec::new();
    }
    match other_size(&rows).map_or_else(|| starts(&rows), Err) {
        Ok(starts) => {
            starts.into_iter().map(|start| grid(&rows[start..start + 9], header.as_ref())).collect()
        }
        Err(error) => vec![Err(error)],
    }
}

/// The one grid that `rows` must be.
pub(super) fn exactly_one(rows: &[Row]) -> Item {
    match other_size(rows) {
        Some(error) => Err(error),
        None if rows.len() == 9 => grid(rows, None),
        None => Err(not_nine(rows)),
    }
}

fn shape(line: u64, cause: String) -> ReadError {
    ReadError::new(ReadErrorKind::Shape, cause).on_line(line)
}

fn ambiguous(line: u64, cause: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Ambiguous, cause).on_line(line)
}

/// Takes off a row that numbers the columns. 1 to 9 is a legal row too, so something else must show it.
fn take_header(rows: &mut Vec<Row>) -> Result<Option<Row>, ReadError> {
    let Some(top) = rows.iter().position(|row| !row.is_void()) else { return Ok(None) };
    let [first, next, ..] = &rows[top..] else { return Ok(None) };
    let filled = rows.iter().rposition(|row| !row.is_void()).map_or(0, |last| last + 1 - top);
    let has_footer = filled == 11 && rows[top + 10].numbering().is_some();
    let is_header = match first.numbering() {
        Some(start) => {
            let is_indexed =
                start > 0 && next.slots.get(start - 1).is_some_and(|slot| slot.value != Value::Empty);
            let stands_apart =
                is_indexed || first.style != next.style || first.slots.len() + 1 == next.slots.len();
            let is_pandas = first.style == Style::Fields && first.slots[start].value == Value::Digit(0);
            if is_pandas && !stands_apart && rows.len() - top == 9 {
                let cause = "0 to 8 may be the first row, or a header over only 8 rows; if it is a row, write . for its blank";
                return Err(ambiguous(first.line, cause));
            }
            if !stands_apart && filled < 10 && rows.len() - top == 10 {
                if first.slots[start].value == Value::Digit(1) {
                    return Err(ambiguous(
                        first.line,
                        "1 to 9 may be a header or the first row; write 0 in the grid's blank cells",
                    ));
                }
                true
            } else {
                filled == 10 || has_footer || stands_apart
            }
        }
        // A Markdown table must have a header, if only an empty one.
        None => rows.len() == 10 && first.filler().is_some() && first.underlined && !next.underlined,
    };
    if is_header && has_footer {
        rows.remove(top + 10);
    }
    Ok(is_header.then(|| rows.drain(..=top).next_back()).flatten())
}

/// The complaint about a grid that is not 9x9, or that numpy has cut short.
fn other_size(rows: &[Row]) -> Option<ReadError> {
    for row in rows.iter().filter(|row| row.style == Style::List) {
        if let Some(slot) = row.slots.iter().find(|slot| is_elision(&slot.value)) {
            return Some(elided().at(row.line, slot.column));
        }
    }
    let size = rows.first()?.slots.len();
    let is_square = rows.len() == size && [4, 6, 12, 25].contains(&size)
        || size == LONGEST && (rows.len() == size || rows.len() > 1 && rows[0].style != Style::Fields);
    let is_padded = rows.iter().any(Row::is_void);
    (is_square && !is_padded && rows.iter().all(|row| row.slots.len() == size)).then(|| {
        shape(rows[0].line, format!("{size} cells in a row, a {size}x{size} grid; only 9x9 is read"))
    })
}

pub(super) fn is_elision(value: &Value) -> bool {
    matches!(value, Value::Text(text) if matches!(&**text, "..." | "…"))
}

pub(super) fn elided() -> ReadError {
    ReadError::new(
        ReadErrorKind::Shape,
        "'...' stands for data that was left out in printing; print it in full, as tolist() does",
    )
}

fn not_nine(rows: &[Row]) -> ReadError {
    let (start, end) = (rows.first().map_or(0, |row| row.line), rows.last().map_or(0, |row| row.line));
    match rows {
        [row] => not_81(row.slots.len()).on_line(start),
        _ if rows.len() < 9 => shape(
            end,
            format!("the grid that starts on line {start} ends after {} rows, 9 needed", rows.len()),
        ),
        _ => shape(end, format!("the grid that starts on line {start} has {} rows, 9 needed", rows.len())),
    }
}

/// Where each grid starts. A void row may be a grid's or a gap, so the grids are laid once as low and once
/// as high as they can go; only if that makes no difference is it known where they are.
fn starts(rows: &[Row]) -> Result<Vec<usize>, ReadError> {
    fn lowest(void: &[bool]) -> Option<Vec<usize>> {
        let mut starts: Vec<usize> = Vec::new();
        for index in (0..void.len()).filter(|&index| !void[index]) {
            if starts.last().is_none_or(|start| index >= start + 9) {
                starts.push(index);
            }
        }
        let mut end = void.len();
        for start in starts.iter_mut().rev() {
            *start = end.checked_sub(9)?.min(*start);
            end = *start;
        }
        Some(starts)
    }
    let mut void: Vec<bool> = rows.iter().map(Row::is_void).collect();
    let filled = void.iter().position(|void| !void).unwrap_or(0)
        ..void.iter().rposition(|void| !void).map_or(0, |last| last + 1);
    let low =
        lowest(&void).ok_or_else(|| not_nine(if rows.len() < 9 { rows } else { &rows[filled.clone()] }))?;
    void.reverse();
    let high = lowest(&void).unwrap_or_default();
    match low.iter().zip(high.iter().rev()).find(|&(low, high)| *low != rows.len() - 9 - high) {
        None => Ok(low),
        Some(_) if (10..14).contains(&filled.len()) => Err(not_nine(&rows[filled])),
        Some((&start, _)) => Err(ambiguous(
            rows[start].line,
            "the empty rows here leave it open where the grid's 9 rows start; write 0 in its blank cells",
        )),
    }
}

fn grid(rows: &[Row], header: Option<&Row>) -> Item {
    let left = left_edge(rows, check_widths(rows)?, header)?;
    let values = rows.iter().flat_map(|row| row.values().skip(left).take(9));
    // Where blanks are written out, a space between cells is a cell that went missing.
    if values.clone().any(Value::is_written_blank)
        && let Some((number, row)) = (1..).zip(rows).find(|(_, row)| {
            matches!(row.style, Style::Bare | Style::Boxes)
                && row.values().any(|value| *value == Value::Empty)
        })
    {
        let count = row.values().filter(|value| **value != Value::Empty).count();
        return Err(shape(row.line, format!("row {number} has {count} cells, 9 needed")));
    }
    cells::puzzle(values, rows[0].line).map_err(|(index, error)| {
        let (row, field, cell) = (&rows[index / 9], left + index % 9, Cell::from_index(index));
        let error = error.at(row.line, row.slots[field].column);
        error.within(if row.style == Style::Fields {
            format!("field {}, {cell}", field + 1)
        } else {
            cell.to_string()
        })
    })
}

/// The number of slots that every row has.
fn check_widths(rows: &[Row]) -> Result<usize, ReadError> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.slots.len()).collect();
    widths.sort_unstable();
    let width = widths[4].max(9);
    let is_framed = rows.iter().any(|row| row.style == Style::Bars { outer: true });
    // Bars at both ends and two cells short look just like no bars at the ends and blanks there.
    let width_of = |row: &Row| {
        row.slots.len() - if is_framed && row.style == (Style::Bars { outer: false }) { 2 } else { 0 }
    };
    let mut odd =
        (1..).zip(rows).filter(|(_, row)| width_of(row) != width || row.style == Style::UnevenBoxes);
    let Some((number, row)) = odd.next() else { return Ok(width) };
    let unit = if row.style == Style::Fields { "fields" } else { "cells" };
    let mut cause = match width_of(row) {
        count if count == width => format!("the boxes of row {number} do not have 3 cells each"),
        count => format!("row {number} has {count} {unit}, {width} needed"),
    };
    if let Some((_, other)) = odd.find(|(_, other)| width_of(other) != width_of(row)) {
        cause += &format!(" (and line {} has {})", other.line, width_of(other));
    }
    Err(shape(row.line, cause))
}

/// The slot that the grid's first column is in.
fn left_edge(rows: &[Row], width: usize, header: Option<&Row>) -> Result<usize, ReadError> {
    if width == 9 {
        return Ok(0);
    }
    let column = |index: usize| rows.iter().map(move |row| &row.slots[index].value);
    let is_used = |index: usize| column(index).any(|value| *value != Value::Empty);
    let has_cells = |&index: &usize| column(index).any(|value| *value != Value::Empty && !value.is_text());
    let margin = (0..width).find(|&index| is_used(index)).unwrap_or(0);
    let is_named = column(margin).all(|value| matches!(value, Value::Text(_) | Value::Marks(..)));
    let is_indexed = margin + 10 <= width && (is_named || counts_up(column(margin)));
    let line = rows[0].line;
    if is_indexed
        && header.is_none()
        && *column(margin).next().unwrap_or(&Value::Empty) == Value::Digit(1)
        && !is_used(margin + 9)
    {
        return Err(ambiguous(
            line,
            "1 to 9 down the side may number the rows or be the first column; write 0 in the grid's blank cells",
        ));
    }
    let inside = margin + usize::from(is_indexed)..width;
    let first = inside.clone().find(has_cells).unwrap_or(inside.start);
    let last = inside.clone().rfind(has_cells).unwrap_or(first);
    // The edges at which nine columns hold every cell.
    let edges = last.saturating_sub(8)..=first.min(width - 9);
    let numbered = header.filter(|header| header.slots.len() == width).and_then(Row::numbering);
    match numbered.or(is_indexed.then_some(inside.start)) {
        Some(edge) if edges.contains(&edge) => Ok(edge),
        None if edges.start() == edges.end() => Ok(*edges.start()),
        None if !edges.is_empty() => Err(ambiguous(
            line,
            "the empty columns here leave it open where the grid's 9 columns start; write 0 in its blank cells",
        )),
        _ => Err(shape(line, format!("the rows have {} cells, 9 needed", (last + 1 - inside.start).max(10)))),
    }
}
