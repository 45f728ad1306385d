//! The cells of an OpenDocument spreadsheet.
//!
//! calamine reads these too, but writes out repeated rows before any limit of ours could stop it: a file of
//! a kilobyte would take gigabytes.

use std::collections::BTreeSet;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::sheet::{Sheet, number};
use super::{MOST_SHEETS, Room, damaged, too_many_sheets};
use crate::format::ReadError;

pub(super) fn sheets(content: &str, room: &mut Room) -> Result<Vec<Sheet>, ReadError> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut hidden_styles, mut style) = (Vec::<Sheet>::new(), BTreeSet::new(), String::new());
    let (mut rows, mut columns) = (0..0_u32, 0..0_u32);
    loop {
        let element = match reader.read_event().map_err(damaged)? {
            Event::Start(element) => element,
            Event::End(end) if end.name().into_inner() == "office:spreadsheet" => return Ok(sheets),
            Event::Eof => return Err(damaged("it has no whole spreadsheet")),
            _ => continue,
        };
        let repeats =
            |name: &str| attribute(&element, name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match element.name().into_inner() {
            "style:style" => style = attribute(&element, "style:name").unwrap_or_default(),
            "style:table-properties"
                if attribute(&element, "table:display").is_some_and(|is| is == "false") =>
            {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "table:table" if sheets.len() == MOST_SHEETS => return Err(too_many_sheets()),
            "table:table" => {
                let is_hidden = attribute(&element, "table:style-name")
                    .is_some_and(|style| hidden_styles.contains(&style));
                sheets.push(Sheet::new(&attribute(&element, "table:name").unwrap_or_default(), is_hidden));
                rows = 0..0;
            }
            "table:table-row" => {
                (rows, columns) =
                    (rows.end..rows.end.saturating_add(repeats("table:number-rows-repeated")), 0..0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = columns.end..columns.end.saturating_add(repeats("table:number-columns-repeated"));
                let shown = shown_text(&mut reader)?;
                let value =
                    attribute(&element, "office:value").and_then(|value| value.parse().ok()).map(number);
                let text = value.or_else(|| attribute(&element, "office:date-value")).unwrap_or(shown);
                let Some(sheet) = sheets.last_mut().filter(|_| !text.is_empty() && !columns.is_empty())
                else {
                    continue;
                };
                for row in rows.clone() {
                    columns.clone().try_for_each(|column| sheet.put((row, column), &text, room))?;
                }
            }
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into())
}

/// The paragraphs of the cell that has just started, without its comment.
fn shown_text(reader: &mut Reader<&[u8]>) -> Result<String, ReadError> {
    let (mut text, mut depth) = (String::new(), 0);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) if !element.name().into_inner().starts_with("text:") => {
                reader.read_to_end(element.name()).map_err(damaged)?;
            }
            Event::Start(element) => {
                depth += 1;
                text.extend((!matches!(element.name().into_inner(), "text:span" | "text:a")).then_some(' '));
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text.trim().into()),
            Event::Text(part) => text.push_str(&part),
            Event::GeneralRef(name) => {
                text.push_str(&quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?)
            }
            _ => {}
        }
    }
}
