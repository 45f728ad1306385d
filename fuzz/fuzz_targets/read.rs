//! Any bytes give at least one item, no text that could steer a terminal, and puzzles that read back.

#![no_main]

use ninefold::{Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let items: Vec<_> = Reader::new(bytes).collect();
    assert!(!items.is_empty());
    for item in items {
        match item {
            Ok(puzzle) => {
                assert!(!puzzle.label().unwrap_or_default().contains(char::is_control));
                let text = puzzle.board().to_text(Format::PencilMarks);
                let back = ninefold::read(&text).next().unwrap().unwrap();
                assert_eq!(back.board().to_text(Format::PencilMarks), text);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
