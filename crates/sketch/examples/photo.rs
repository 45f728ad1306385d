//! Writes `examples/photo.jpg`, which the manual reads, to standard output.

use std::io::{self, Write};

use ninefold_sketch::{SLIPPED, Sketch};

fn main() -> io::Result<()> {
    io::stdout().write_all(&Sketch::photo(SLIPPED).cell(44.0).curl(0.03).noise(3.0).draw().jpeg())
}
