//! Any file: text, or an old Excel workbook.

#![no_main]

mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::hold_for(bytes));
