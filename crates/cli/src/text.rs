//! Keeping other people's text as text.

use std::borrow::Cow;
use std::io;

/// The text with its control characters spelled out, so that a terminal will not act on them.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// The text with a `'` before it if a spreadsheet would take it for a formula. The reader takes that off.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@', '\'']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// As [`inert`], for a value that nothing will take the `'` off again: only a formula gets it, and so only once.
pub fn inert_value(text: &str) -> Cow<'_, str> {
    let is_number = || text.trim().replace(',', ".").parse::<f64>().is_ok();
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.trim().len() > 1 && !is_number();
    if is_formula { inert(text) } else { text.into() }
}

/// The system's message, without its error number.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or_default().into()
}
