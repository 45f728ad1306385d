//! Finding grids, without learning: a closed patch is a seed, lines are followed from it, and then the cells are counted.

mod extent;
mod lattice;
mod line;
mod seeds;
mod walls;

use self::extent::Extent;
use self::lattice::Lattice;
use self::seeds::Seed;
use self::walls::Walls;
use crate::Refusal;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Quad;
use crate::rank::sorted;

/// Seeds that are tried at each level. Only cloth, tiles or noise have more.
const MOST_SEEDS: usize = 400;
/// Lattices that are followed for some way. Graph paper would go on giving them.
const MOST_LATTICES: usize = 60;
/// A level with more pixels is searched only if the smaller ones show no grid.
const QUICK_PIXELS: usize = 3 << 19;
/// A lattice that is no grid gets this many chances, from different seeds.
const MOST_TRIES: usize = 4;

/// How lines differ from the cells that they part.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shade {
    Dark = -1,
    Light = 1,
}

#[derive(Clone)]
pub(crate) struct Find {
    pub(crate) outline: Quad,
    /// Columns and rows, as they were counted.
    pub(crate) size: [i32; 2],
    pub(crate) grid: Result<Mesh, Refusal>,
}

impl Find {
    /// Whether it is three by three. Those may be a grid's boxes, one box, or an app's keys: only the digits can tell.
    pub(crate) fn is_guess(&self) -> bool {
        self.size == [3, 3]
    }

    pub(crate) fn is_grid(&self) -> bool {
        !self.is_guess() && !matches!(self.grid, Err(Refusal::Size { .. } | Refusal::CutOff))
    }

    fn cells(&self) -> f32 {
        (self.size[0] * self.size[1]) as f32
    }

    fn covers(&self, seed: &Seed) -> bool {
        let ratio = seed.quad.side() * self.cells().sqrt() / self.outline.side();
        self.outline.holds(seed.quad.centre()) && (self.is_grid() || (0.5..1.5).contains(&ratio))
    }
}

/// Everything that looks like a grid: those of nine by nine first, then the guesses, and then the others, each by size.
pub(crate) fn find(picture: &Picture) -> Vec<Find> {
    let mut finds: Vec<Find> = Vec::new();
    for level in picture.levels.iter().rev() {
        if level.greys.pixels.len() > QUICK_PIXELS && finds.iter().any(Find::is_grid) {
            break;
        }
        let (mut tried, before) = (0, finds.len());
        for seed in likeliest(seeds::seeds(level)) {
            let covering = |finds: &[Find]| {
                let tries = |find: &Find| if find.is_grid() { MOST_TRIES } else { 1 };
                finds.iter().filter(|find| find.covers(&seed)).map(tries).sum::<usize>()
            };
            if covering(&finds)
                >= MOST_TRIES
                    + usize::from(
                        before > 0 && !finds.iter().any(|find| find.is_grid() && find.covers(&seed)),
                    )
            {
                continue;
            }
            finds.extend(follow(picture, &seed));
            tried += 1;
            if tried == MOST_SEEDS || finds.len() - before == MOST_LATTICES {
                break;
            }
        }
    }
    let finds = sorted(finds, |find| -find.outline.area() * find.cells());
    sorted(finds, |find| {
        if find.is_grid() {
            0.0
        } else if find.is_guess() {
            1.0
        } else {
            2.0
        }
    })
}

/// Those with the most neighbours like themselves come first.
fn likeliest(mut seeds: Vec<Seed>) -> Vec<Seed> {
    seeds.truncate(8 * MOST_SEEDS);
    let shapes: Vec<_> = seeds.iter().map(|seed| (seed.quad.centre(), seed.quad.side())).collect();
    sorted(seeds, |seed| {
        let (centre, side) = (seed.quad.centre(), seed.quad.side());
        let near = shapes.iter().filter(|(other, other_side)| {
            (*other - centre).dot(*other - centre) < 7.0 * side * side
                && (other_side - side).abs() < 0.2 * side
        });
        // The light between dark lines can pass for lines, and dark ones are the commoner.
        f32::from(seed.shade as i8) - near.count() as f32
    })
}

fn follow(picture: &Picture, seed: &Seed) -> Option<Find> {
    let lattice = Lattice::grown(picture, seed)?;
    let extent = Extent::of(&lattice);
    let (size, outline) = (extent.size(), lattice.quad(extent.first, extent.last)?);
    if size.iter().any(|cells| *cells < 3) {
        return None;
    }
    let grid = if size == [3, 3] {
        mesh(picture, lattice.split(picture, seed.quad.side()), extent.first.map(|place| 3 * place))
    } else if let Some(nine) = extent.nine(&lattice) {
        if nine.is_joined(&lattice) { Err(Refusal::Overlapping) } else { mesh(picture, lattice, nine.first) }
    } else {
        let beyond = |spot: [i32; 2], step: i32| spot.map(|place| place + step);
        let around = lattice.quad(beyond(extent.first, -1), beyond(extent.last, 1))?;
        let is_at_edge = !around.0.iter().all(|corner| picture.holds(*corner));
        let is_part = size[0] != size[1] && size.iter().all(|cells| *cells <= 9);
        Err(if is_at_edge && is_part {
            Refusal::CutOff
        } else {
            Refusal::Size { columns: size[0] as usize, rows: size[1] as usize }
        })
    };
    Some(Find { outline: grid.as_ref().map_or(outline, Mesh::outline), size, grid })
}

fn mesh(picture: &Picture, mut lattice: Lattice, first: [i32; 2]) -> Result<Mesh, Refusal> {
    let crossings = lattice.settle(first).ok_or(Refusal::NoGrid)?;
    let walls = Walls::new(&lattice, first);
    let mut mesh = Mesh { crossings, hidden: walls.hidden() };
    let mut outside = 0;
    for cell in 0..81 {
        let quad = mesh.cell(cell);
        let digit = [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)];
        mesh.hidden[cell] |= !digit.iter().all(|(across, down)| picture.holds(quad.at(*across, *down)));
        outside += usize::from(!picture.holds(quad.centre()));
    }
    /// A clipped corner costs a few cells, which are flagged.
    const MOST_OUTSIDE: usize = 3;
    if outside > MOST_OUTSIDE {
        Err(Refusal::CutOff)
    } else if walls.is_jigsaw() {
        Err(Refusal::Jigsaw)
    } else {
        Ok(mesh)
    }
}
