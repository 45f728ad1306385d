//! Reading pictures, which are drawn for the purpose.

mod files;
mod reading;
mod refusals;

use ninefold::{Format, Puzzle, ReadError, Reader};
use ninefold_sketch::Sketch;

type Items = Vec<Result<Puzzle, ReadError>>;

fn seen(sketch: &Sketch) -> Items {
    let picture = sketch.draw();
    ninefold::read_pixels(&picture.pixels, picture.width, picture.height).collect()
}

fn in_file(file: &[u8]) -> Items {
    Reader::new(file).collect()
}

/// Each puzzle with its entries, or the error in its place.
fn lines(items: &Items) -> Vec<String> {
    let line = |puzzle: &Puzzle| puzzle.board().to_text(Format::LineWithEntries);
    items.iter().map(|item| item.as_ref().map_or_else(ReadError::to_string, line)).collect()
}

fn unsure(items: &Items) -> Vec<String> {
    let doubts = items.iter().flatten().flat_map(|puzzle| puzzle.photo().unwrap().unsure());
    doubts.map(|doubt| doubt.cell().to_string()).collect()
}

#[track_caller]
fn only_error(items: Items) -> ReadError {
    match &items[..] {
        [Err(error)] => error.clone(),
        _ => panic!("not refused: {:?}", lines(&items)),
    }
}
