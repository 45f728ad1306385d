//! What a row or an object holds beside its puzzle.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

/// A column of a puzzle's row, or a key of its object. See [`Reader::keep_columns`](super::Reader::keep_columns).
///
/// Its name and text are the source's own: escape them before you put them into a page, a spreadsheet or
/// a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub(super) name: Arc<str>,
    pub(super) text: String,
    /// Whether the text is a number, a list or the like as a program wrote it, and not a string.
    pub(super) is_code: bool,
}

impl Column {
    /// The name in the header, or the key. A column without one is `column_3`, by its place.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value as text: a string without its quotes, and anything else as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The value as JSON on one line. Whatever was not JSON in the source is a string.
    pub fn to_json(&self) -> Cow<'_, str> {
        if self.is_code && serde_json::from_str::<&RawValue>(&self.text).is_ok() {
            return Cow::Borrowed(&self.text);
        }
        Cow::Owned(serde_json::Value::from(self.text.as_str()).to_string())
    }
}

/// The columns of a record, and then those of each record around it, which all its puzzles share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Columns(Vec<Arc<[Column]>>);

impl Columns {
    pub(super) fn push(&mut self, columns: &Arc<[Column]>) {
        self.0.push(Arc::clone(columns));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Column> + Clone {
        self.0.iter().flat_map(|columns| columns.iter())
    }
}
