//! Which of the grids in a picture are puzzles, and in what order.

use crate::find::{Find, Showing, find};
use crate::grid::{Read, read_grid};
use crate::picture::Picture;
use crate::point::{Point, Quad};
use crate::rank::{best, sorted};
use crate::{MOST_GRIDS, Page, Refusal, SeenGrid, Solve};

/// Tries that come to nothing, or read a grid once more. Each takes as long as a grid.
const MOST_SPARE_TRIES: usize = 4;
/// A grid with more doubts than this is tried again, if its lines were found in another way too.
const FEW_DOUBTS: usize = 1;
/// Beside a grid, a guess of under this share of its size is a calendar or an app's keys.
const GUESS_SIZE: f32 = 0.6;
/// Yesterday's solution is printed at under this share of the size of today's puzzle.
const SOLUTION_SIZE: f32 = 0.8;
/// A solution has every digit, but it may be too small to read them all.
const SOLUTION_DIGITS: usize = 70;

pub(crate) fn read(picture: &Picture, solve: Solve) -> Result<Page, Refusal> {
    let finds = find(picture);
    if finds.iter().filter(|find| find.is_plain()).count() > MOST_GRIDS {
        return Err(Refusal::TooMany);
    }
    let (reads, refusals) = sift(picture, &finds, solve);
    let sudokus = refusals.iter().filter(|(_, refusal)| refusal.is_sudoku());
    let outlines =
        reads.iter().map(|read| read.mesh.outline()).chain(sudokus.clone().map(|(outline, _)| *outline));
    let largest = outlines.map(|outline| outline.side()).fold(0.0, f32::max);
    let is_small = |outline: Quad| outline.side() < SOLUTION_SIZE * largest;
    let (solutions, puzzles): (Vec<_>, Vec<_>) =
        reads.into_iter().partition(|read| is_small(read.mesh.outline()) && read.digits() >= SOLUTION_DIGITS);
    if puzzles.is_empty() {
        let worth = |(outline, refusal): &(Quad, Refusal)| {
            outline.side() * if refusal.is_sudoku() { 3.0 } else { 1.0 }
        };
        return Err(best(refusals, worth).map_or(Refusal::NoGrid, |(_, refusal)| refusal));
    }
    // Small print is unclear anyway, and not what the picture was taken for.
    let skipped = sudokus.filter(|(outline, _)| !is_small(*outline)).map(|(_, refusal)| *refusal);
    let grid = |Read { mesh, marks }| SeenGrid { marks, flattened: mesh.flattened(picture) };
    Ok(Page {
        grids: in_reading_order(puzzles).into_iter().map(grid).collect(),
        skipped: skipped.chain(solutions.iter().map(|_| Refusal::Solution)).collect(),
    })
}

/// One reading or one refusal for each place where something was found.
fn sift(picture: &Picture, finds: &[Find], solve: Solve) -> (Vec<Read>, Vec<(Quad, Refusal)>) {
    let (mut reads, mut refusals) = (Vec::<Read>::new(), Vec::<(Quad, Refusal)>::new());
    let mut spare_tries = 0;
    for find in finds {
        let meets = |other: Quad| other.holds(find.outline.centre()) || find.outline.holds(other.centre());
        let earlier = reads.iter().position(|read| meets(read.mesh.outline()));
        let refused = refusals.iter().find(|(outline, _)| meets(*outline)).map(|(_, refusal)| *refusal);
        // A box of a 12x12 is three by three too.
        let is_part = |other: &Find| {
            meets(other.outline)
                && other.grid.as_ref().is_err_and(|refusal| refusal.is_sudoku())
                && other.outline.side() > 1.2 * find.outline.side()
        };
        let is_dwarfed =
            reads.iter().any(|read| find.outline.side() < GUESS_SIZE * read.mesh.outline().side());
        if earlier.is_some_and(|read| reads[read].doubts() <= FEW_DOUBTS)
            || refused.is_some_and(|refusal| refusal.is_sudoku() && refusal != Refusal::Unclear)
            || find.showing == Showing::Guess
                && (is_dwarfed || spare_tries >= MOST_SPARE_TRIES || finds.iter().any(is_part))
        {
            continue;
        }
        let result = find.grid.clone().and_then(|mesh| read_grid(picture, mesh, find.showing, solve));
        spare_tries += usize::from(find.grid.is_ok() && (earlier.is_some() || result.is_err()));
        match (result, earlier) {
            (Ok(read), None) => {
                refusals.retain(|(outline, _)| !meets(*outline));
                reads.push(read);
            }
            (Ok(read), Some(earlier)) if read.worth() > reads[earlier].worth() => reads[earlier] = read,
            (Err(refusal), None)
                if refusal != Refusal::NoGrid && (refused.is_none() || refusal.is_sudoku()) =>
            {
                refusals.retain(|(outline, _)| !meets(*outline));
                refusals.push((find.outline, refusal));
            }
            _ => {}
        }
    }
    (reads, refusals)
}

/// Row by row, with the page held so that the first grid is upright.
fn in_reading_order(reads: Vec<Read>) -> Vec<Read> {
    let [across, down, ..] = reads[0].mesh.outline().sides();
    let area = across.cross(down);
    let place = |read: &Read| {
        let centre = read.mesh.outline().centre();
        Point { x: centre.cross(down) / area, y: across.cross(centre) / area }
    };
    let (mut left, mut ordered) = (sorted(reads, |read| place(read).y), Vec::new());
    while let Some(top) = left.first().map(|read| place(read).y) {
        let length = left.iter().take_while(|read| place(read).y < top + 0.5).count().max(1);
        ordered.extend(sorted(left.drain(..length), |read| place(read).x));
    }
    ordered
}
