//! A step, drawn over the board that it starts from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ninefold::{Board, Candidate, Cell, Pattern, Role as Part, Step};
use serde::{Deserialize, Serialize};

use crate::chain::{self, Chain};
use crate::layout::{candidate_centre, cell_at, cell_rect, hull};
use crate::mark::{self, Meaning, REACH};
use crate::route::Clutter;
use crate::{Ink, Picture, Point, Rect, Role};

/// How much of a step is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reveal {
    /// Only where to look.
    Where,
    /// The pattern and this many of its links. The result comes with the last link.
    Links(usize),
    /// The pattern and the result.
    #[default]
    All,
}

/// A step made ready to draw, for [`Scene::step`](crate::Scene::step).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    focus: Vec<Rect>,
    tints: Vec<Rect>,
    outlines: Vec<(Role, Rect)>,
    /// From each digit that hems in a hidden single, through the cells that it rules out.
    rays: Vec<[Point; 2]>,
    marks: Vec<Mark>,
    /// The digit of a step that does no more than fill a cell, and the middle of that cell.
    lone_placement: Option<(u8, Point)>,
    chain: Chain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    centre: Point,
    digit: u8,
    meanings: Vec<Showing>,
}

/// A meaning, between the fewest and the most open links that show it. Python's pickles hold overlays, so a new
/// field goes last and has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Showing(usize, Meaning, #[serde(default = "chain::for_good")] usize);

impl Overlay {
    /// Lays out `step`, which starts from `board`.
    pub fn new(board: &Board, step: &Step) -> Self {
        let (pattern, focus) = (step.pattern(), step.focus());
        let houses = |part: Part| {
            let playing = pattern.houses().iter().filter(move |house| house.1 == part);
            playing.filter_map(|house| hull(board.cells_of(house.0)))
        };
        let cells =
            |part: Part| blocks(pattern.cells().iter().filter(|cell| cell.1 == part).map(|cell| cell.0));
        let covers = houses(Part::Cover).chain(cells(Part::Cover)).chain(cells(Part::Fin));
        let lone_placement = step.placements().first().filter(|_| pattern.candidates().is_empty());
        let marks = if lone_placement.is_some() { Vec::new() } else { marks(step, &pattern) };
        Self {
            focus: match focus.houses() {
                [] => blocks(focus.cells()),
                houses => houses.iter().filter_map(|&house| hull(board.cells_of(house))).collect(),
            },
            tints: houses(Part::Base).chain(cells(Part::Base)).collect(),
            outlines: (covers.map(|rect| (Role::Cover, rect)))
                .chain(cells(Part::Base).into_iter().map(|rect| (Role::True, rect)))
                .collect(),
            rays: lone_placement.map(|&placement| rays(board, &pattern, placement)).unwrap_or_default(),
            lone_placement: lone_placement.map(|one| (one.digit().get(), cell_rect(one.cell()).centre())),
            chain: match pattern.links() {
                [] => Chain::default(),
                links => Chain::new(links, &mut clutter(board, &marks)),
            },
            marks,
        }
    }

    /// Whether the picture makes no sense without the board's candidates.
    pub(crate) fn needs_candidates(&self) -> bool {
        self.lone_placement.is_none()
    }

    /// Whether the overlay draws over the place of this small digit.
    pub(crate) fn hides(&self, candidate: Candidate, links: usize) -> bool {
        let centre = candidate_centre(candidate);
        self.lone_placement.is_some_and(|(_, middle)| middle == cell_rect(candidate.cell()).centre())
            || self.marks.iter().any(|mark| mark.centre == centre && mark.shown(links).next().is_some())
    }

    /// What lies under the grid's lines.
    pub(crate) fn draw_tints(&self, picture: &mut Picture, reveal: Reveal) {
        for &rect in if reveal == Reveal::Where { &self.focus } else { &self.tints } {
            picture.rect(Role::Base, rect, 0.0, Ink::Fill);
        }
    }

    /// What lies over the lines and under the digits.
    pub(crate) fn draw_outlines(&self, picture: &mut Picture, reveal: Reveal) {
        let mut outline = |role, rect: Rect| picture.rect(role, rect.grown(-0.025), 0.12, Ink::Stroke(0.036));
        if reveal == Reveal::Where {
            return self.focus.iter().for_each(|&rect| outline(Role::True, rect));
        }
        self.outlines.iter().for_each(|&(role, rect)| outline(role, rect));
        self.rays.iter().for_each(|ray| picture.line(Role::Cover, ray, 0.03, false));
    }

    pub(crate) fn draw_links(&self, picture: &mut Picture, links: usize) {
        self.chain.draw(picture, links);
    }

    pub(crate) fn draw_marks(&self, picture: &mut Picture, links: usize) {
        for mark in &self.marks {
            let meanings: Vec<_> = mark.shown(links).collect();
            if !meanings.is_empty() {
                mark::draw(picture, mark.centre, mark.digit, &meanings);
            }
        }
        if let Some((digit, centre)) = self.lone_placement {
            mark::draw_large(picture, centre, digit);
        }
    }
}

impl Mark {
    fn shown(&self, links: usize) -> impl Iterator<Item = Meaning> {
        (self.meanings.iter()).filter_map(move |&Showing(from, meaning, until)| {
            (from..=until).contains(&links).then_some(meaning)
        })
    }
}

fn marks(step: &Step, pattern: &Pattern) -> Vec<Mark> {
    let mut all = BTreeMap::<Candidate, Vec<Showing>>::new();
    let mut add = |candidate: Candidate, span: RangeInclusive<usize>, meaning: Meaning| {
        let meanings = all.entry(candidate).or_default();
        if meanings.iter().all(|known| known.1 != meaning || known.2 < *span.end()) {
            meanings.push(Showing(*span.start(), meaning, *span.end()));
        }
    };
    for (before, (link, until)) in pattern.links().iter().zip(chain::last_seen(pattern.links())).enumerate() {
        // The chain's start is there before its first link.
        let premises = link.premises().iter().map(|claim| (claim, if before == 0 { 0 } else { before + 1 }));
        for (claim, after) in premises.chain([(link.conclusion(), before + 1)]) {
            let meaning = if claim.holds() { Meaning::True } else { Meaning::False };
            claim.candidates().iter().for_each(|&candidate| add(candidate, after..=until, meaning));
        }
    }
    for &(candidate, part) in pattern.candidates() {
        let meaning = match part {
            Part::Cover => Meaning::Cover,
            Part::Fin => Meaning::Fin,
            Part::On => Meaning::True,
            Part::Off => Meaning::False,
            _ => Meaning::Base,
        };
        add(candidate, 0..=usize::MAX, meaning);
    }
    let end = pattern.links().len();
    step.removals().iter().for_each(|&candidate| add(candidate, end..=usize::MAX, Meaning::Removed));
    step.placements().iter().for_each(|&candidate| add(candidate, end..=usize::MAX, Meaning::Placed));
    let mark = |(candidate, meanings): (Candidate, _)| Mark {
        centre: candidate_centre(candidate),
        digit: candidate.digit().get(),
        meanings,
    };
    all.into_iter().map(mark).collect()
}

/// The cells as rectangles: neighbours share one where they fill it.
fn blocks(cells: impl Iterator<Item = Cell>) -> Vec<Rect> {
    let area = |rect: Rect| rect.width() * rect.height();
    let mut blocks = Vec::<Rect>::new();
    for mut block in cells.map(cell_rect) {
        while let Some(index) =
            blocks.iter().position(|&other| area(other.union(block)) == area(other) + area(block))
        {
            block = block.union(blocks.swap_remove(index));
        }
        blocks.push(block);
    }
    blocks
}

fn rays(board: &Board, pattern: &Pattern, placement: Candidate) -> Vec<[Point; 2]> {
    let Some(&(house, _)) = pattern.houses().first() else { return Vec::new() };
    let empty = board.cells_of(house).filter(|&cell| board.digit(cell).is_none());
    let mut rays = Vec::new();
    for &(blocker, _) in pattern.cells().iter().filter(|cell| board.digit(cell.0) == Some(placement.digit()))
    {
        let from = cell_rect(blocker).centre();
        for line in [Cell::row, Cell::column] {
            let ahead = empty.clone().filter(|&cell| line(cell) == line(blocker));
            let farthest = (ahead.map(|cell| cell_rect(cell).centre() - from))
                .max_by(|a, b| a.length().total_cmp(&b.length()));
            let Some(along) = farthest else { continue };
            let heading = along * (1.0 / along.length());
            let mut start = from + heading * 0.475;
            for cells in 1..along.length() as u8 {
                // The ray passes behind the digits in its way.
                let middle = from + heading * f32::from(cells);
                if cell_at(board, middle).is_some_and(|cell| board.digit(cell).is_some()) {
                    rays.push([start, middle - heading * 0.32]);
                    start = middle + heading * 0.32;
                }
            }
            rays.push([start, from + along + heading * 0.3]);
        }
    }
    rays
}

/// An arrow had better cross a bystander than a large digit, and that than a part of the step.
fn clutter(board: &Board, marks: &[Mark]) -> Clutter {
    let mut clutter = Clutter::new(hull(board.cells()).expect("a board has cells"));
    for cell in board.cells() {
        if board.digit(cell).is_some() {
            clutter.occupy(cell_rect(cell).centre(), 0.25, 3.0);
        }
        for digit in board.candidates(cell).iter() {
            clutter.occupy(candidate_centre(Candidate::new(cell, digit)), 0.1, 1.6);
        }
    }
    marks.iter().for_each(|mark| clutter.occupy(mark.centre, REACH, 8.0));
    clutter
}
