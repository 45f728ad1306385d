//! Finding grids, without learning: a closed patch is a seed, lines are followed from it, and then the cells are counted.

mod extent;
mod lattice;
mod line;
mod seeds;
mod straight;
mod walls;

use self::extent::Extent;
use self::lattice::{Lattice, Search, Spot};
use self::seeds::Seed;
use self::walls::Walls;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Quad;
use crate::rank::sorted;
use crate::{MOST_GRIDS, Refusal};

/// Seeds that may come to nothing at each level. Only cloth, tiles or noise have more.
const MOST_SEEDS: usize = 300;
/// Cells in lattices that are no plain grid, at each level. Graph paper would go on giving them.
const MOST_STRAY_CELLS: i32 = 2000;
/// A cell of a grid has at least this many others like it nearby.
const FEW_NEIGHBOURS: usize = 3;
/// Lenient searches at each level. They find lines in anything, so they are slow.
const MOST_LENIENT: usize = 4;
/// A level with more pixels is searched only if the smaller ones show no grid.
const QUICK_PIXELS: usize = 3 << 19;
/// In pixels. No digit could be read in a smaller one.
const SMALLEST_BOX: f32 = 40.0;
/// Beside a grid, patches under this share of the size of its cells are small print.
const SMALLEST_SHARE: f32 = 0.3;
/// A lattice that is no grid is not worth naming if it spans less than this share of the picture.
const SPECK: f32 = 0.2;
/// A lattice that is no grid gets this many chances at each level, from different seeds.
const MOST_TRIES: usize = 2;
/// A clipped corner costs a few cells, which are flagged. With more off the picture, the grid is refused.
const MOST_OUTSIDE: usize = 3;

/// How lines differ from the cells that they part.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shade {
    Dark = -1,
    Light = 1,
}

/// How plainly lines show a grid of nine by nine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Showing {
    Plain,
    /// It may be a grid, one box, or an app's keys: only the digits can tell.
    Guess,
    Not,
}

pub(crate) struct Find {
    pub(crate) outline: Quad,
    /// Columns and rows, as they were counted.
    size: [i32; 2],
    pub(crate) showing: Showing,
    pub(crate) grid: Result<Mesh, Refusal>,
}

impl Find {
    pub(crate) fn is_plain(&self) -> bool {
        self.showing == Showing::Plain
    }

    /// The side of a cell.
    fn cell(&self) -> f32 {
        self.outline.side() / (self.cells() as f32).sqrt()
    }

    fn cells(&self) -> i32 {
        self.size[0] * self.size[1]
    }

    /// Whether the seed is one of its cells.
    fn has(&self, seed: &Seed) -> bool {
        let ratio = seed.quad.side() / self.cell();
        self.outline.holds(seed.quad.centre()) && (0.5..1.5).contains(&ratio)
    }
}

/// Everything that looks like a grid: the plainest first, and among those the largest.
pub(crate) fn find(picture: &Picture) -> Vec<Find> {
    let mut finds: Vec<Find> = Vec::new();
    for level in picture.levels.iter().rev() {
        if level.greys.pixels.len() > QUICK_PIXELS && finds.iter().any(Find::is_plain) {
            break;
        }
        search(picture, likeliest(seeds::seeds(level)), &mut finds);
    }
    sorted(sorted(finds, |find| -find.outline.area()), |find| f32::from(find.showing as u8))
}

/// Adds to the `finds` what the seeds of one level lead to.
fn search(picture: &Picture, seeds: Vec<(Seed, usize)>, finds: &mut Vec<Find>) {
    let (before, mut misses, mut lenient) = (finds.len(), 0, 0);
    for (seed, neighbours) in seeds {
        let grids = || finds.iter().filter(|find| find.is_plain());
        let others = || finds[before..].iter().filter(|find| !find.is_plain());
        if misses == MOST_SEEDS
            || others().map(Find::cells).sum::<i32>() >= MOST_STRAY_CELLS
            || grids().count() > MOST_GRIDS
        {
            return;
        }
        let share = seed.quad.side() / grids().map(Find::cell).fold(0.0, f32::max);
        if share < SMALLEST_SHARE
            || grids().any(|find| find.outline.holds(seed.quad.centre()))
            || others().filter(|find| find.has(&seed)).count() >= MOST_TRIES
        {
            continue;
        }
        // Beside a light line the paper is darker than what is around it, and that rim may enclose the seed.
        let opposite =
            Seed { shade: if seed.shade == Shade::Dark { Shade::Light } else { Shade::Dark }, ..seed };
        let mut found = [&seed, &opposite].into_iter().find_map(|seed| follow(picture, seed, Search::Plain));
        if !found.as_ref().is_some_and(Find::is_plain) {
            misses += 1;
            let guess = |search| follow(picture, &seed, search).filter(|find| find.showing == Showing::Guess);
            if lenient < MOST_LENIENT && neighbours >= FEW_NEIGHBOURS && share > 2.0 * SMALLEST_SHARE {
                lenient += 1;
                finds.extend(guess(Search::Lenient));
            }
            if seed.quad.side() >= SMALLEST_BOX {
                found = guess(Search::Boxes).or(found);
            }
        }
        finds.extend(found);
    }
}

/// Each with the number of seeds like it nearby. Those with the most come first.
fn likeliest(seeds: Vec<Seed>) -> Vec<(Seed, usize)> {
    let stride = 1 + seeds.len() / (10 * MOST_SEEDS);
    let seeds: Vec<_> = seeds.into_iter().step_by(stride).collect();
    let shapes: Vec<_> = seeds.iter().map(|seed| (seed.quad.centre(), seed.quad.side())).collect();
    let counted = seeds.into_iter().zip(&shapes).map(|(seed, &(centre, side))| {
        let near = shapes.iter().filter(|(other, other_side)| {
            (0.5 * side * side..7.0 * side * side).contains(&(*other - centre).dot(*other - centre))
                && (other_side - side).abs() < 0.2 * side
        });
        (seed, near.count())
    });
    // The light between dark lines can pass for lines, and dark ones are the commoner.
    sorted(counted, |(seed, neighbours)| f32::from(seed.shade as i8) - *neighbours as f32)
}

fn follow(picture: &Picture, seed: &Seed, search: Search) -> Option<Find> {
    let lattice = Lattice::grown(picture, seed, search)?;
    let extent = Extent::of(&lattice);
    let (size, outline) = (extent.size(), lattice.quad(extent.first, extent.last)?);
    let is_ruled = search == Search::Plain && extent.is_ruled(&lattice);
    let (showing, grid) = if size == [3, 3] && search != Search::Lenient {
        (Showing::Guess, mesh(picture, lattice.split(seed.quad.side()), extent.first.map(|place| 3 * place)))
    } else if size.iter().any(|cells| *cells < 4) {
        return None;
    } else if let Some(nine) = extent.nine(&lattice).filter(|_| search != Search::Boxes) {
        let grid = if nine.is_joined(&lattice) {
            Err(Refusal::Overlapping)
        } else {
            mesh(picture, lattice, nine.first)
        };
        let is_whole = is_ruled && size.iter().all(|cells| *cells >= 9);
        (if is_whole { Showing::Plain } else { Showing::Guess }, grid)
    } else {
        let beyond = |spot: Spot, step: i32| spot.map(|place| place + step);
        let around = lattice.quad(beyond(extent.first, -1), beyond(extent.last, 1))?;
        let is_at_edge = !around.0.iter().all(|corner| picture.holds(*corner));
        let is_part = size[0] != size[1] && (7..=9).contains(&size[0].max(size[1]));
        let other = Refusal::Size { columns: size[0] as usize, rows: size[1] as usize };
        (Showing::Not, Err(if is_at_edge && is_part { Refusal::CutOff } else { other }))
    };
    // Cloth and gravel give lattices too. Nothing is said of those.
    let is_real =
        is_ruled && size != [3, 3] && (showing == Showing::Plain || outline.side() > SPECK * picture.side());
    let grid = grid.map_err(|refusal| if is_real { refusal } else { Refusal::NoGrid });
    Some(Find { outline: grid.as_ref().map_or(outline, Mesh::outline), size, showing, grid })
}

fn mesh(picture: &Picture, mut lattice: Lattice, first: Spot) -> Result<Mesh, Refusal> {
    let crossings = lattice.settle(first).ok_or(Refusal::NoGrid)?;
    let straight = straight::straightened(&crossings);
    let walls = Walls::new(&lattice, first);
    let mut mesh = Mesh {
        crossings: straight.unwrap_or(crossings),
        hidden: walls.hidden(),
        is_straight: straight.is_some(),
    };
    let mut outside = 0;
    for cell in 0..81 {
        let quad = mesh.cell(cell);
        let digit = [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)];
        mesh.hidden[cell] |= !digit.iter().all(|(across, down)| picture.holds(quad.at(*across, *down)));
        outside += usize::from(!picture.holds(quad.centre()));
    }
    if outside > MOST_OUTSIDE {
        Err(Refusal::CutOff)
    } else if walls.is_jigsaw() {
        Err(Refusal::Jigsaw)
    } else {
        Ok(mesh)
    }
}
