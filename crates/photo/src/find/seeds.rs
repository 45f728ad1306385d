//! Patches that lines enclose and that look like a cell or a box. One is enough to find a whole grid from.

use super::Shade;
use crate::picture::{Level, Raster};
use crate::point::{Point, Quad};
use crate::rank::best;

/// A pixel is compared with those this near.
const REACH: usize = 5;
const AROUND: i32 = ((2 * REACH + 1) * (2 * REACH + 1)) as i32;
/// By how many shades of grey a pixel of a line differs from those around it.
const FAINTEST: i32 = 3;
/// The pixels that a patch may span. Larger ones are met at a smaller level.
const SPANS: std::ops::RangeInclusive<usize> = 9..=400;

pub(super) struct Seed {
    pub(super) quad: Quad,
    pub(super) shade: Shade,
}

pub(super) fn seeds(level: &Level) -> Vec<Seed> {
    let differences = differences(&level.greys);
    let of_shade = |shade: Shade| {
        let quads = quads(&runs(&differences, level.greys.width, shade as i8));
        quads
            .into_iter()
            .map(move |quad| Seed { quad: Quad(quad.0.map(|corner| corner * level.scale)), shade })
    };
    of_shade(Shade::Dark).chain(of_shade(Shade::Light)).collect()
}

/// For each pixel, 1 if it is lighter than those around it, -1 if it is darker, and otherwise 0.
fn differences(greys: &Raster<1>) -> Vec<i8> {
    let (width, height) = (greys.width, greys.height);
    let row =
        |y: usize| &greys.pixels.as_flattened()[y.saturating_sub(REACH).min(height - 1) * width..][..width];
    let mut columns = vec![0_u16; width + 2 * REACH];
    let mut differences = Vec::with_capacity(width * height);
    for y in 0..height + 2 * REACH {
        columns[REACH..].iter_mut().zip(row(y)).for_each(|(sum, grey)| *sum += u16::from(*grey));
        let Some(top) = y.checked_sub(2 * REACH) else { continue };
        let (first, last) = (columns[REACH], columns[width + REACH - 1]);
        columns[..REACH].fill(first);
        columns[width + REACH..].fill(last);
        let mut sums = columns[..width].to_vec();
        for shift in 1..=2 * REACH {
            sums.iter_mut().zip(&columns[shift..]).for_each(|(sum, column)| *sum += column);
        }
        differences.extend(sums.iter().zip(row(top + REACH)).map(|(sum, grey)| {
            let difference = i32::from(*grey) * AROUND - i32::from(*sum);
            i8::from(difference > FAINTEST * AROUND) - i8::from(difference < -FAINTEST * AROUND)
        }));
        columns[REACH..].iter_mut().zip(row(top)).for_each(|(sum, grey)| *sum -= u16::from(*grey));
    }
    differences
}

/// A stretch of a row that no line crosses.
struct Run {
    y: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same patch, or this one.
    parent: u32,
}

/// In reading order, and each with the first run of its patch as its parent.
fn runs(differences: &[i8], width: usize, line: i8) -> Vec<Run> {
    fn root(runs: &mut [Run], mut run: usize) -> usize {
        while runs[run].parent as usize != run {
            runs[run].parent = runs[runs[run].parent as usize].parent;
            run = runs[run].parent as usize;
        }
        run
    }
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in differences.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for stretch in row.split(|difference| *difference == line) {
            let (this, end) = (runs.len(), start + stretch.len() as u32);
            if end > start {
                runs.push(Run { y: y as u32, start, end, parent: this as u32 });
                while !above.is_empty() && runs[above.start].end <= start {
                    above.start += 1;
                }
                for other in above.clone() {
                    if runs[other].start >= end {
                        break;
                    }
                    let (a, b) = (root(&mut runs, other), root(&mut runs, this));
                    runs[a.max(b)].parent = a.min(b) as u32;
                }
            }
            start = end + 1;
        }
        above = first..runs.len();
    }
    for run in 0..runs.len() {
        runs[run].parent = runs[runs[run].parent as usize].parent;
    }
    runs
}

fn quads(runs: &[Run]) -> Vec<Quad> {
    let mut heights = vec![0; runs.len()];
    for run in runs {
        heights[run.parent as usize] = (run.y + 1 - runs[run.parent as usize].y) as usize;
    }
    // Where each row of a patch starts and ends. That fills the holes that digits leave.
    let mut outlines: Vec<(u32, Vec<(u32, u32)>)> = Vec::new();
    let mut places = vec![0; runs.len()];
    for (this, run) in
        runs.iter().enumerate().filter(|(_, run)| SPANS.contains(&heights[run.parent as usize]))
    {
        if run.parent as usize == this {
            places[this] = outlines.len();
            outlines.push((run.y, vec![(u32::MAX, 0); heights[this]]));
        }
        let (top, rows) = &mut outlines[places[run.parent as usize]];
        let row = &mut rows[(run.y - *top) as usize];
        *row = (row.0.min(run.start), run.end);
    }
    outlines.iter().filter_map(|(top, rows)| quad(*top, rows)).collect()
}

/// The corners of a patch, if it is much like a square seen at a slant.
fn quad(top: u32, rows: &[(u32, u32)]) -> Option<Quad> {
    let area = rows.iter().map(|(start, end)| end - start).sum::<u32>() as f32;
    let edge = rows
        .iter()
        .zip(top..)
        .flat_map(|(&(start, end), y)| [start, end].map(|x| Point { x: x as f32, y: y as f32 + 0.5 }));
    let middle = edge.clone().fold(Point::default(), |sum, point| sum + point) * (0.5 / rows.len() as f32);
    let a = best(edge.clone(), |point| (*point - middle).length())?;
    let c = best(edge.clone(), |point| (*point - a).length())?;
    let b = best(edge.clone(), |point| -(c - a).cross(*point - a))?;
    let d = best(edge, |point| (c - a).cross(*point - a))?;
    let quad = Quad([a, b, c, d]);
    let [ab, bc, cd, da] = quad.sides();
    let side = quad.side();
    let is_filled = (0.8..1.15).contains(&(quad.area() / area));
    let is_parallel = (ab + cd).length() < 0.3 * side;
    let is_square = [ab, bc, cd, da].iter().all(|edge| (0.68..1.5).contains(&(edge.length() / side)));
    (SPANS.contains(&(side as usize)) && is_filled && is_parallel && is_square).then(|| squared(quad))
}

/// The nearest parallelogram, with the side that is most nearly on top first.
fn squared(quad: Quad) -> Quad {
    let [ab, bc, cd, da] = quad.sides();
    let (u, v) = ((ab - cd) * 0.5, (bc - da) * 0.5);
    let turns = [(u, v), (v, u * -1.0), (u * -1.0, v * -1.0), (v * -1.0, u)];
    let (across, down) = best(turns, |(across, down)| across.x + down.y).unwrap_or((u, v));
    let corner = quad.centre() - (across + down) * 0.5;
    Quad([corner, corner + across, corner + across + down, corner + down])
}
