//! A zip with any parts. Changes to a zip's own bytes would seldom get past its checksums.

#![no_main]

mod promises;

use std::io::{Cursor, Write};

// The input is names and contents in turn, with a zero byte after each.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for [name, content] in Vec::from_iter(bytes.split(|&byte| byte == 0)).as_chunks().0 {
        if zip.start_file(String::from_utf8_lossy(name), stored).is_ok() {
            zip.write_all(content).unwrap();
        }
    }
    promises::hold_for(&zip.finish().unwrap().into_inner());
});
