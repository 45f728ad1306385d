//! Following lines from crossing to crossing. Each is foretold from its neighbours, so the paper may curl.

use std::collections::VecDeque;

use super::Shade;
use super::line::{self, Line, line};
use super::seeds::Seed;
use crate::picture::{Level, Picture};
use crate::point::{Point, Quad};
use crate::rank::quantile;

/// How many cells from the seed the search goes. The largest Sudoku has 25.
pub(super) const FARTHEST: i32 = 26;
/// A line this much fainter than the grid's thin ones is grain or show-through.
const FAINTEST_SHARE: f32 = 0.28;
/// In shades of grey.
const FAINTEST: f32 = 1.0;
/// The least that a cell spans at the level where its lines are looked for.
const CELL_PIXELS: f32 = 0.6 * line::STEPS;
/// A crossing that was missed is tried again as its neighbours are found.
const MOST_TRIES: u8 = 2;

/// A crossing, in cells across and down from the seed's first corner.
pub(super) type Spot = [i32; 2];

/// The lattice near one crossing.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) origin: Point,
    /// One cell across, and one down.
    pub(super) sides: [Point; 2],
}

/// What the seed is taken for, and what counts as a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Search {
    /// A cell, among lines that all show.
    Plain,
    /// A cell, among lines that an app's highlights may swallow or turn into edges.
    Lenient,
    /// A box, for a grid whose thin lines are broken or missing.
    Boxes,
}

pub(super) struct Lattice<'a> {
    picture: &'a Picture,
    level: &'a Level,
    shade: Shade,
    pub(super) search: Search,
    crossings: Vec<(Spot, Point)>,
    /// The least strength of a line.
    faintest: f32,
}

impl<'a> Lattice<'a> {
    /// `None` if lines do not go on from the seed's corners.
    pub(super) fn grown(picture: &'a Picture, seed: &Seed, search: Search) -> Option<Self> {
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
        let apart = if search == Search::Boxes { 3.0 } else { 1.0 };
        let mut lattice = Self {
            picture,
            level: picture.level(seed.quad.side() / apart, CELL_PIXELS),
            shade: seed.shade,
            search,
            crossings: corners.into_iter().zip(seed.quad.0).collect(),
            faintest: FAINTEST,
        };
        // The seed is the inside of a cell, and its lines lie a little further out.
        let mut strengths = Vec::new();
        for _ in 0..2 {
            strengths.clear();
            let found = corners
                .iter()
                .map(|&spot| Some((spot, lattice.crossing(lattice.frame(spot)?, 2, &mut strengths)?)));
            lattice.crossings = found.collect::<Option<_>>()?;
        }
        // The surest crossings come first, so that stray ones around the grid cannot mislead them.
        for arms in [4, 3, 2] {
            lattice.grow(&mut strengths, seed.quad.side(), arms);
        }
        Some(lattice)
    }

    /// Adds the crossings from which that many `arms` of lines show.
    fn grow(&mut self, strengths: &mut Vec<f32>, side: f32, arms: usize) {
        const SPAN: i32 = 2 * FARTHEST + 1;
        let index = |[x, y]: Spot| ((y + FARTHEST) * SPAN + x + FARTHEST) as usize;
        let (reach, farthest, share) = match self.search {
            Search::Plain => (1, FARTHEST, FAINTEST_SHARE),
            Search::Lenient => (2, 10, FAINTEST_SHARE / 2.0),
            Search::Boxes => (1, 4, FAINTEST_SHARE),
        };
        let around = |[x, y]: Spot| {
            (1..=reach).flat_map(move |step| [[x + step, y], [x, y + step], [x - step, y], [x, y - step]])
        };
        let mut tries = vec![0; (SPAN * SPAN) as usize];
        self.crossings.iter().for_each(|(spot, _)| tries[index(*spot)] = MOST_TRIES);
        let mut waiting: VecDeque<_> = self.crossings.iter().flat_map(|(spot, _)| around(*spot)).collect();
        while let Some(spot) = waiting.pop_front() {
            if spot.iter().any(|place| place.abs() > farthest) || tries[index(spot)] >= MOST_TRIES {
                continue;
            }
            tries[index(spot)] += 1;
            self.faintest = FAINTEST.max(share * quantile(strengths.iter().copied(), 0.3));
            let is_likely = |frame: &Frame| {
                let [across, down] = frame.sides;
                self.picture.holds(frame.origin)
                    && frame.sides.iter().all(|edge| (0.4..2.5).contains(&(edge.length() / side)))
                    && across.cross(down) > 0.6 * across.length() * down.length()
            };
            let frame = self.frame(spot).filter(is_likely);
            if let Some(point) = frame.and_then(|frame| self.crossing(frame, arms, strengths)) {
                tries[index(spot)] = MOST_TRIES;
                self.crossings.push((spot, point));
                waiting.extend(around(spot));
            }
        }
    }

    /// Where a line across meets a line down, if both are near. It adds their strengths to the others.
    fn crossing(&self, frame: Frame, arms: usize, strengths: &mut Vec<f32>) -> Option<Point> {
        let mut own = Vec::new();
        let origin = frame.origin + self.shift(frame, 0, &mut own)? + self.shift(frame, 1, &mut own)?;
        (own.len() >= arms).then(|| {
            strengths.append(&mut own);
            origin
        })
    }

    /// How to get from the frame's origin onto the line that runs one `way` through it, on either side or both.
    fn shift(&self, Frame { origin, sides }: Frame, way: usize, strengths: &mut Vec<f32>) -> Option<Point> {
        let [a, b] = [1.0, -1.0].map(|sign| self.line(origin, sides[way] * sign, sides[1 - way]));
        let arms = match [a, b].map(|arm| self.shows(arm)) {
            [true, true] if (a.offset - b.offset).abs() < 0.1 => &[a, b][..],
            [true, true] if a.offset.abs() < b.offset.abs() => &[a],
            [_, true] => &[b],
            [true, false] => &[a],
            [false, false] => return None,
        };
        strengths.extend(arms.iter().map(|arm| arm.strength));
        Some(sides[1 - way] * (arms.iter().map(|arm| arm.offset).sum::<f32>() / arms.len() as f32))
    }

    fn line(&self, start: Point, along: Point, across: Point) -> Line {
        if !self.picture.holds(start + along * 0.5) {
            return Line::default();
        }
        let look = |start, sides| line(self.level, self.shade, self.search != Search::Plain, start, sides);
        if self.search != Search::Boxes {
            return look(start, [along, across]);
        }
        // From the middle of one cell to that of the next, where a row of digits has a gap.
        let sides = [along, across].map(|side| side * 3.0_f32.recip());
        let near = look(start + sides[0] * 0.5, sides);
        let far = look(start + sides[0] * 1.5 + sides[1] * near.offset, sides);
        Line { offset: near.offset / 3.0, strength: near.strength.min(far.strength), ..near }
    }

    pub(super) fn shows(&self, line: Line) -> bool {
        line.strength >= self.faintest
    }

    /// The line from `spot` to the next crossing, across (0) or down (1).
    pub(super) fn side(&self, spot: Spot, way: usize) -> Line {
        let mut next = spot;
        next[way] += 1;
        let found = self
            .frame(spot)
            .zip(self.frame(next))
            .map(|(start, end)| self.line(start.origin, end.origin - start.origin, start.sides[1 - way]));
        found.filter(|line| line.offset.abs() < 0.15).unwrap_or_default()
    }

    pub(super) fn frame(&self, spot: Spot) -> Option<Frame> {
        fit(spot, self.crossings.iter())
    }

    /// The corners of the cells from `first` up to `last`.
    pub(super) fn quad(&self, first: Spot, last: Spot) -> Option<Quad> {
        let corners = [first, [last[0], first[1]], last, [first[0], last[1]]];
        let [a, b, c, d] = corners.map(|spot| self.frame(spot).map(|frame| frame.origin));
        Some(Quad([a?, b?, c?, d?]))
    }

    /// The same lattice with three cells for each one, for a grid of which only the boxes were found.
    pub(super) fn split(&self, side: f32) -> Self {
        Self {
            level: self.picture.level(side / 3.0, CELL_PIXELS),
            search: Search::Plain,
            crossings: self
                .crossings
                .iter()
                .map(|(spot, point)| (spot.map(|place| 3 * place), *point))
                .collect(),
            faintest: FAINTEST.max(0.5 * self.faintest),
            ..*self
        }
    }

    /// Drops the crossings outside the nine by nine cells from `first`, and places every one inside.
    /// Each is looked for anew from where the others put it, which mends any that went astray.
    pub(super) fn settle(&mut self, first: Spot) -> Option<[[Point; 10]; 10]> {
        self.crossings.retain(|(spot, _)| (0..2).all(|way| (0..=9).contains(&(spot[way] - first[way]))));
        // Without thin lines, the strokes of digits would be taken for them.
        let thin = [1, 2, 4, 5, 7, 8].into_iter().flat_map(|line| [1, 4, 7].map(|along| (line, along)));
        let sides = thin.flat_map(|(line, along)| [([along, line], 0), ([line, along], 1)]);
        let shown = sides.filter(|([x, y], way)| self.shows(self.side([first[0] + x, first[1] + y], *way)));
        let has_lines = shown.count() >= 18;
        let mut points = [[Point::default(); 10]; 10];
        for (down, across) in (0..200).map(|place| (place / 10 % 10, place % 10)) {
            let spot = [first[0] + across as i32, first[1] + down as i32];
            if !has_lines {
                points[down][across] = self.frame(spot)?.origin;
                continue;
            }
            let others = self.crossings.iter().filter(|(other, _)| *other != spot);
            let frame = fit(spot, others).or_else(|| self.frame(spot))?;
            let shifts = [0, 1].map(|way| self.shift(frame, way, &mut Vec::new()));
            let point = shifts.iter().flatten().fold(frame.origin, |point, shift| point + *shift);
            self.crossings.retain(|(other, _)| *other != spot);
            self.crossings.extend(shifts.iter().all(Option::is_some).then_some((spot, point)));
            points[down][across] = point;
        }
        Some(points)
    }
}

/// The flat lattice that best fits the crossings, with the nearest counting most by far.
fn fit<'a>(spot: Spot, crossings: impl Iterator<Item = &'a (Spot, Point)>) -> Option<Frame> {
    // Least squares. Each row is an equation in the origin and the two sides, with its sums for x and for y.
    let mut rows = [[0.0_f64; 5]; 3];
    for (other, point) in crossings {
        let [across, down] = [0, 1].map(|way| f64::from(other[way] - spot[way]));
        let weight = (across * across + down * down + 0.3).powi(3).recip();
        let terms = [1.0, across, down, point.x.into(), point.y.into()];
        for (row, factor) in rows.iter_mut().zip(terms) {
            row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * factor * term);
        }
    }
    for unknown in 0..3 {
        let pivot = rows[unknown][unknown];
        if pivot <= 1e-9 * rows[0][0].min(1e-3) {
            return None;
        }
        let unit = rows[unknown].map(|sum| sum / pivot);
        rows = rows.map(|row| std::array::from_fn(|term| row[term] - row[unknown] * unit[term]));
        rows[unknown] = unit;
    }
    let [origin, across, down] = rows.map(|row| Point { x: row[3] as f32, y: row[4] as f32 });
    Some(Frame { origin, sides: [across, down] })
}
