//! XML, above all OpenSudoku's and KSudoku's. Each element is a record of its attributes and its children.

use super::found::Found;
use super::{ReadError, ReadErrorKind, limits};

/// The outermost elements that show XML even without its first line.
const ROOTS: [&str; 2] = ["opensudoku", "ksudoku"];

/// The lines of a document so far.
pub(super) struct Document {
    line: u64,
    text: String,
}

impl Document {
    /// The document that starts with `text`, if one does.
    pub(super) fn starting(text: &str, line: u64) -> Option<Self> {
        let tag = text.trim_start().strip_prefix('<')?;
        let name = tag.strip_prefix("!DOCTYPE ").unwrap_or(tag);
        (tag.starts_with("?xml") || ROOTS.iter().any(|root| name.starts_with(root)))
            .then(|| Self { line, text: String::new() })
    }

    /// Adds a line, and returns whether the document ends with it.
    pub(super) fn push(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        let closes = |root: &&str| line.rsplit_once("</").is_some_and(|(_, name)| name.starts_with(root));
        self.text.len() > limits::DOCUMENT || ROOTS.iter().any(closes)
    }

    /// What it holds, as far as that can be read, and then what is wrong with it.
    pub(super) fn finish(self) -> Vec<Found> {
        let refusal = match () {
            () if self.text.len() > limits::DOCUMENT => limits::too_large("the XML document"),
            #[cfg(feature = "xml")]
            () if true => return elements::read(&self.text, self.line),
            () => ReadError::new(ReadErrorKind::Unsupported, "XML, which this program does not read"),
        };
        vec![Found::Puzzle(Err(refusal.on_line(self.line)))]
    }
}

#[cfg(feature = "xml")]
mod elements;
