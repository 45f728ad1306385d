//! Puzzles from the pixels of a photo or a screenshot.

use ninefold_photo::{FLAT_SIDE, Pixels, Refusal};

use super::photo::{Doubt, Photo};
use super::{Item, Puzzle, ReadError, ReadErrorKind, limits};
use crate::engine::Verdict;
use crate::model::{Board, Digit, Grid};

/// The classic puzzles in a photo or a screenshot, in reading order, or else one error. It needs the Cargo feature `pixels`.
///
/// The bytes go row by row from the top left. Their number tells grey, grey with alpha, RGB and RGBA apart. The picture
/// may be turned any way. Printed digits become givens and the player's become entries, and [`Puzzle::photo`] has the
/// cells to check. The size is held against [`Photo::MOST_PIXELS`] before the bytes are looked at.
///
/// ```
/// let refusal = ninefold::read_pixels(&[255; 300 * 200], 300, 200).next().unwrap().unwrap_err();
/// assert_eq!(refusal.to_string(), "no Sudoku grid was found in the picture");
/// ```
pub fn read_pixels(
    bytes: &[u8],
    width: usize,
    height: usize,
) -> impl Iterator<Item = Result<Puzzle, ReadError>> + use<> {
    let items: Vec<Item> = match read(bytes, width, height) {
        Ok((puzzles, _)) => puzzles.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    };
    items.into_iter()
}

/// The puzzles, and a note for each Sudoku that was skipped.
pub(super) type Sights = (Vec<Puzzle>, Vec<String>);

pub(super) fn read(bytes: &[u8], width: usize, height: usize) -> Result<Sights, ReadError> {
    limits::check_pixels(width, height)?;
    let pixels = Pixels::new(bytes, width, height).ok_or_else(|| {
        let cause = format!("{} bytes are not {width} by {height} pixels of 1 to 4 bytes each", bytes.len());
        ReadError::new(ReadErrorKind::Shape, cause)
    })?;
    let page = ninefold_photo::read(pixels, only_solution).map_err(refused)?;
    let notes = page.skipped.iter().map(|refusal| format!("one grid was skipped: {refusal}")).collect();
    Ok((page.grids.into_iter().zip(1..).map(|(grid, number)| puzzle(grid, number)).collect(), notes))
}

fn only_solution(givens: &[u8; 81]) -> Option<[u8; 81]> {
    match Grid::from_trusted(*givens).solve() {
        Verdict::Unique(solution) => Some(solution.to_digits()),
        _ => None,
    }
}

fn refused(refusal: Refusal) -> ReadError {
    let kind = match refusal {
        Refusal::Cages | Refusal::Jigsaw | Refusal::Overlapping => ReadErrorKind::Variant,
        Refusal::Size { .. } | Refusal::CutOff => ReadErrorKind::Shape,
        Refusal::TooMany => ReadErrorKind::TooLarge,
        Refusal::Unclear => ReadErrorKind::Cell,
        Refusal::NoGrid | Refusal::Empty | Refusal::Solution => ReadErrorKind::NoPuzzle,
    };
    ReadError::new(kind, refusal.to_string())
}

fn puzzle(grid: ninefold_photo::SeenGrid, number: u64) -> Puzzle {
    let (mut board, mut unsure) = (Board::new(), Vec::new());
    for (cell, mark) in board.cells().zip(grid.marks) {
        if mark.is_given {
            board.set_given(cell, Digit::new(mark.digit));
        } else {
            board.set_entry(cell, Digit::new(mark.digit));
        }
        if !mark.others.is_empty() {
            unsure.push(Doubt { cell, others: mark.others.into_iter().map(Digit::new).collect() });
        }
    }
    Puzzle::from_board(board, number).with_photo(Photo { side: FLAT_SIDE, pixels: grid.flattened, unsure })
}
