//! Gives the puzzles of a record its other values, as their columns.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::found::{Content, NamedValue, Record, RecordForm};
use super::names::Purpose;
use super::{Column, Item};

/// A column of a table that is stored by column, as pandas saves one: `{"id": {"0": 5}, "puzzle": {"0": "..."}}`.
/// Whole, it would be written once for every row.
struct ByRow<'a>(HashMap<String, &'a RawValue>);

impl<'a> ByRow<'a> {
    /// `None` unless it has one value for each of the `items`, whose labels are their keys.
    fn of(column: &'a Column, items: &[Item]) -> Option<Self> {
        let is_object = items.len() > 1 && column.is_code && column.text.starts_with('{');
        let values: HashMap<String, _> = is_object.then(|| serde_json::from_str(&column.text).ok())??;
        let labels = Option::<Vec<_>>::from_iter(items.iter().flatten().map(|puzzle| puzzle.label()))?;
        let fits = values.len() == items.len() && labels.iter().all(|&label| values.contains_key(label));
        fits.then_some(Self(values))
    }

    fn value(&self, column: &Column, item: &Item) -> Option<Column> {
        let written = self.0.get(item.as_ref().ok()?.label()?)?.get();
        let string = serde_json::from_str::<String>(written).ok();
        let (name, is_code) = (Arc::clone(&column.name), string.is_none());
        Some(Column { name, text: string.unwrap_or_else(|| written.into()), is_code })
    }
}

/// `items`, which came from the fields numbered in `puzzles`, with the other fields of `record`.
pub(super) fn with_columns(record: &Record, puzzles: &[usize], items: Vec<Item>) -> Vec<Item> {
    let all = columns(record, puzzles);
    let by_row = Vec::from_iter(all.iter().map(|column| ByRow::of(column, &items)));
    let is_by_row = by_row.iter().any(Option::is_some);
    let with_columns = |item: Item| {
        let own = |(column, by_row): (&Column, &Option<ByRow<'_>>)| match by_row {
            Some(by_row) => by_row.value(column, &item),
            None => Some(column.clone()),
        };
        let columns = if is_by_row { &all.iter().zip(&by_row).filter_map(own).collect() } else { &all };
        item.map(|puzzle| puzzle.with_columns(columns)).map_err(|error| error.with_columns(columns))
    };
    items.into_iter().map(with_columns).collect()
}

fn columns(record: &Record, puzzles: &[usize]) -> Arc<[Column]> {
    let is_kept = |(index, field): &(usize, &NamedValue)| {
        puzzles.binary_search(index).is_err()
            && (!puzzles.is_empty() || field.meaning.purpose != Purpose::Puzzle)
            && !field.is_filler()
    };
    let column = |(_, field): (usize, &NamedValue)| Column {
        name: Arc::clone(&field.name),
        text: field.value.text.clone(),
        is_code: !matches!(field.content, Content::String) && record.form == RecordForm::Object,
    };
    record.fields.iter().enumerate().filter(is_kept).map(column).collect()
}
