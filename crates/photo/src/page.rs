//! Which of the grids in a picture are puzzles, and in what order.

use crate::find::{Find, Showing, find};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Quad;
use crate::rank::{best, sorted};
use crate::settle::{FEWEST_GIVENS, Sight, settle};
use crate::tile::Cutter;
use crate::{Grid, Mark, Page, Refusal, Solve, look, pen};

/// Guesses are mostly wrong, and each takes as long to read as a grid.
const MOST_WRONG_GUESSES: usize = 4;
/// With fewer digits, it is not even clear which way is up.
const FEWEST_DIGITS: usize = 8;
/// With more cells to check, typing the puzzle is quicker.
const MOST_DOUBTS: usize = 27;
/// The chance that a cell which looks empty has a digit, if something may hide it.
const HIDDEN_DIGIT: f32 = 0.3;
/// Yesterday's solution is printed at under this share of the size of today's puzzle.
const SOLUTION_SIZE: f32 = 0.8;
/// A solution has every digit, but it may be too small to read them all.
const SOLUTION_DIGITS: usize = 70;

struct Read {
    mesh: Mesh,
    marks: [Mark; 81],
}

pub(crate) fn read(picture: &Picture, solve: Solve) -> Result<Page, Refusal> {
    let (mut reads, mut refusals) = (Vec::<Read>::new(), Vec::<(Find, Refusal)>::new());
    let finds = find(picture);
    let mut guessed: Vec<Quad> = Vec::new();
    for (place, find) in finds.iter().enumerate() {
        let meets = |other: &Quad| other.holds(find.outline.centre()) || find.outline.holds(other.centre());
        let is_settled = |(other, _): &(Find, Refusal)| meets(&other.outline);
        if reads.iter().any(|read| meets(&read.mesh.outline())) || refusals.iter().any(is_settled) {
            continue;
        }
        let is_within =
            |other: &Find| meets(&other.outline) && other.outline.side() > 1.2 * find.outline.side();
        if find.showing == Showing::Guess
            && (guessed.len() == MOST_WRONG_GUESSES
                || finds[place..].iter().any(|other| is_within(other) && other.size[0] == other.size[1]))
        {
            continue;
        }
        let fewest = if find.showing == Showing::Guess { FEWEST_GIVENS } else { FEWEST_DIGITS };
        match find.grid.clone().and_then(|mesh| read_grid(picture, mesh, fewest, solve)) {
            Ok(read) => reads.push(read),
            Err(refusal) if find.showing == Showing::Guess && refusal != Refusal::Cages => {
                guessed.push(find.outline)
            }
            Err(refusal) => refusals.push((find.clone(), refusal)),
        }
    }

    let sides = reads.iter().map(|read| read.mesh.outline()).chain(
        refusals.iter().filter(|(find, _)| find.showing == Showing::Plain).map(|(find, _)| find.outline),
    );
    let largest = sides.map(|outline| outline.side()).fold(0.0, f32::max);
    let is_small = |outline: Quad| outline.side() < SOLUTION_SIZE * largest;
    let (solutions, puzzles): (Vec<_>, Vec<_>) = reads.into_iter().partition(|read| {
        is_small(read.mesh.outline())
            && read.marks.iter().filter(|mark| mark.digit != 0).count() >= SOLUTION_DIGITS
    });
    if puzzles.is_empty() {
        let likeliest = best(refusals, |(find, refusal)| {
            find.outline.side() * if refusal.is_sudoku() { 3.0 } else { 1.0 }
        });
        return Err(match likeliest {
            Some((_, Refusal::Size { columns, rows })) if columns.min(rows) < 4 => Refusal::NoGrid,
            other => other.map_or(Refusal::NoGrid, |(_, refusal)| refusal),
        });
    }
    let skipped =
        refusals.into_iter().filter(|(find, refusal)| refusal.is_sudoku() && !is_small(find.outline));
    let grid = |Read { mesh, marks }| Grid { marks, flattened: mesh.flattened(picture) };
    Ok(Page {
        grids: in_reading_order(puzzles).into_iter().map(grid).collect(),
        skipped: skipped
            .map(|(_, refusal)| refusal)
            .chain(solutions.iter().map(|_| Refusal::Solution))
            .collect(),
    })
}

fn read_grid(picture: &Picture, mesh: Mesh, fewest: usize, solve: Solve) -> Result<Read, Refusal> {
    let cutter = look::upright(Cutter::new(picture, mesh));
    let opinions = look::opinions(&cutter)?;
    let pens = pen::chances(&cutter, &opinions);
    let sights = std::array::from_fn(|cell| {
        let unseen = if cutter.mesh.hidden[cell] { HIDDEN_DIGIT * opinions[cell].chances()[0] } else { 0.0 };
        let mut chances = opinions[cell].chances().map(|chance| chance + unseen / 9.0);
        chances[0] -= unseen * 10.0 / 9.0;
        Sight { chances, pen: pens[cell] }
    });
    let marks = settle(&sights, solve);
    let clear = marks.iter().filter(|mark| mark.digit != 0 && mark.others.is_empty()).count();
    match marks.iter().filter(|mark| !mark.others.is_empty()).count() {
        doubts if doubts > MOST_DOUBTS || clear < fewest && doubts >= FEWEST_DIGITS => Err(Refusal::Unclear),
        _ if clear < fewest => Err(Refusal::Empty),
        _ => Ok(Read { mesh: cutter.mesh, marks }),
    }
}

/// Row by row, with the page held so that the first grid is upright.
fn in_reading_order(reads: Vec<Read>) -> Vec<Read> {
    let [across, down, ..] = reads[0].mesh.outline().sides();
    let area = across.cross(down);
    let place = |read: &Read| {
        let centre = read.mesh.outline().centre();
        (centre.cross(down) / area, across.cross(centre) / area)
    };
    let (mut left, mut ordered) = (sorted(reads, |read| place(read).1), Vec::new());
    while let Some(top) = left.first().map(|read| place(read).1) {
        let length = left.iter().take_while(|read| place(read).1 < top + 0.5).count();
        ordered.extend(sorted(left.drain(..length), |read| place(read).0));
    }
    ordered
}
