//! What the named values of a row, an object or an element say about a variant.

use serde_json::{Map, Value};

use super::places;
use super::signs;
use super::stated::{self, Stated};
use super::{fpuzzles, said};
use crate::format::error::Said;
use crate::format::found::{Content, Find, NamedValue, Record, RecordForm};
use crate::format::names::{Meaning, Purpose};
use crate::format::variant::{self, Key};
use crate::format::{Item, Puzzle, ReadError, cells};
use crate::model::Candidate;

const USED: Meaning = Meaning::weak(Purpose::Other);

/// Reads the fields that only a reader of variants knows, and returns what the others say about the rules.
pub(in crate::format) fn prepare(record: &mut Record) -> Option<ReadError> {
    if is_fpuzzles(record) {
        read_fpuzzles(record);
    }
    let size =
        record.fields.iter().find(|field| &*field.name == "size").and_then(|field| size(field, record));
    let mut words = Vec::from_iter(size.map(|size| format!("{size}x{size}")));
    for field in &mut record.fields {
        match (field.meaning.purpose, &*field.name) {
            // A link beside it has the same puzzle.
            (_, "fpuzzles") if !field.nested().is_empty() => {
                field.meaning = Meaning { purpose: Purpose::Puzzle, rank: 0 }
            }
            (Purpose::Rules(Key::Rule), name) if stated::is_map_name(name) => {
                if let Some(regions) = map(&field.value.text) {
                    words.push(regions.to_string());
                    field.meaning = USED;
                }
            }
            _ => {}
        }
    }
    let stated = words.into_iter().map(|words| ReadError::variant(&words).saying(Said::rule(&words, &words)));
    record.other_rules().into_iter().chain(stated).reduce(ReadError::also)
}

/// The size under that name, if a puzzle beside it has as many cells. It may as well be the size of a file.
fn size(field: &NamedValue, record: &Record) -> Option<usize> {
    let size = usize::from(signs::number(field.text()).filter(|&size| size != 9 && size > 0)?);
    let fits =
        |field: &NamedValue| field.meaning.purpose == Purpose::Puzzle && field.text().len() == size * size;
    record.fields.iter().any(fits).then_some(size)
}

/// The regions in a label for each cell, or in a list of cells such as `r1c2` for each region.
fn map(text: &str) -> Option<Stated> {
    let labels: Vec<&str> = signs::listed(text, 0).iter().map(|sign| sign.text).collect();
    let size = Some(labels.len().isqrt()).filter(|&size| size >= 4 && size * size == labels.len())?;
    let mut stated = Stated::default();
    let regions = match labels.iter().map(|name| places::named(name)).collect::<Option<Vec<_>>>() {
        Some(places) => {
            let cells = (0..places.len()).map(|index| places::at(index, size));
            let region = |cell| places.iter().position(|&place| place == cell).map(|index| index / size);
            stated::regions(cells.map(region).collect::<Option<Vec<_>>>()?, usize::MAX)?
        }
        None => stated::regions(labels, "")?,
    };
    // Numbers that all differ list the cells of each region, and there is no telling how they count.
    stated.regions = Some(regions).filter(|regions| regions.len() <= size + 1);
    stated.size = Some(size);
    stated.regions.is_some().then_some(stated)
}

/// Whether it is an f-puzzles object with more to it than the classic recognisers read.
fn is_fpuzzles(record: &Record) -> bool {
    let text =
        |name: &str| Some(record.fields.iter().find(|field| &*field.name == name)?.value.text.as_str());
    let Some((size, grid)) = text("size").zip(text("grid")).filter(|_| record.form == RecordForm::Object)
    else {
        return false;
    };
    let grid: String = grid.split_ascii_whitespace().collect();
    let has = |keys: &[&str]| keys.iter().any(|key| grid.contains(key));
    // Other programs' games have such grids too, among flags and lists of their own. Their blanks have keys.
    let is_rule = |field: &NamedValue| match field.meaning.purpose {
        Purpose::Rules(key @ Key::Rule) => key.refusal(&field.name, &field.value.text).is_some(),
        _ => {
            may_be_rule(field) && (has(&["{}"]) || variant::is_fpuzzles_rule(&field.name, &field.value.text))
        }
    };
    grid.starts_with("[[{")
        && (has(&["\"region\"", "\"givenPencilMarks\""])
            || has(&["\"given\"", "{}"])
                && (signs::number(size.trim_matches('"')) != Some(9) || record.fields.iter().any(is_rule)))
}

/// Whether it is a flag that is set, or a list that is not empty, under a key that f-puzzles may have a rule for.
fn may_be_rule(field: &NamedValue) -> bool {
    let text = field.value.text.as_str();
    let is_set = match &field.content {
        Content::Nested(found) => !found.is_empty() || text.starts_with('[') && text != "[]",
        Content::Word => text == "true" || fpuzzles::is_rule(&field.name, text),
        _ => false,
    };
    is_set && !fpuzzles::NO_RULES.contains(&&*field.name)
}

/// Leaves the board under `grid`, and of the other fields only the words.
fn read_fpuzzles(record: &mut Record) {
    let mut object = Map::new();
    let mut known = Stated::default();
    let mut fault = None;
    for field in &mut record.fields {
        let text = field.value.text.as_str();
        match (&field.content, field.meaning.purpose) {
            (Content::String, Purpose::Rules(Key::Names)) => {
                known = said::stated(&known, &ReadError::variant(text).saying(Said::rule(text, text)))
            }
            (Content::Nested(_), Purpose::Solution) => {
                object.insert("solution".into(), Value::Null);
                field.content = Content::Spelled(text.into());
            }
            (Content::String, _) if &*field.name == "ruleset" => {
                object.insert("ruleset".into(), text.into());
                field.meaning = USED;
            }
            (Content::String, _) if !matches!(&*field.name, "size" | "solution" | "title" | "author") => {}
            (Content::String, _) => drop(object.insert(field.name.to_string(), text.into())),
            (_, purpose) => {
                let value = serde_json::from_str(text).unwrap_or_else(|_| {
                    // What has passed for a puzzle has lost its text.
                    let refuse = if text.is_empty() { stated::unknown } else { fpuzzles::damaged };
                    fault.get_or_insert_with(|| refuse(&field.name));
                    Value::Null
                });
                object.insert(field.name.to_string(), value);
                if !matches!(purpose, Purpose::Label | Purpose::Rules(Key::Describes | Key::Remarks)) {
                    field.meaning = USED;
                }
            }
        }
    }
    let line = record.line;
    let item = fault.map_or_else(|| fpuzzles::puzzle(&object, &known), Err);
    let item = item.map(|puzzle| puzzle.on_line(line)).map_err(|error| error.on_line(line));
    // The rules are the board's now, so they are no columns to be kept beside it.
    let is_read = |field: &NamedValue| {
        field.meaning == USED && (matches!(&*field.name, "size" | "grid" | "ruleset") || may_be_rule(field))
            || &*field.name == "variant"
    };
    record.fields.retain(|field| !is_read(field));
    let meaning = Meaning { purpose: Purpose::Puzzle, rank: 0 };
    record.fields.push(NamedValue::holding("grid".into(), meaning, vec![Find::Puzzle(item)], line));
}

/// Adds the `solution`, `entries` and `struck` values of a variant's record. Any may be empty.
pub(in crate::format) fn complete(puzzle: Puzzle, [solution, entries, struck]: [&str; 3]) -> Item {
    let (mut board, line) = (puzzle.board(), puzzle.line());
    let rules = board.rules().clone();
    if !entries.is_empty() {
        let entries = signs::filled(&signs::listed(entries, line), rules.alphabet(), &rules)
            .map_err(|error| error.within("entries".into()))?;
        entries.cells().for_each(|cell| board.set_entry(cell, entries.digit(cell)));
    }
    for word in struck.split_ascii_whitespace() {
        let candidate = || {
            let (cell, digit) = word.split_once('=')?;
            let (row, column) = places::named(cell)?;
            let value = digit.parse().ok().or_else(|| u8::from_str_radix(digit, 36).ok())?;
            Some(Candidate::new(rules.cell(row, column)?, rules.digit(value)?))
        };
        board.strike(candidate().ok_or_else(|| cells::not_struck(word).on_line(line))?);
    }
    Ok(signs::with_written_solution(puzzle.with_board(board), solution))
}
