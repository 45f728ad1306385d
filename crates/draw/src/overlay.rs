//! A step, drawn over the board that it starts from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ninefold::{Board, Candidate, Cell, House, Pattern, Role, Rules, Step};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::area::Area;
use crate::chain::{self, Chain};
use crate::clue::{Spotlight, is_outlined};
use crate::layout::{Lettering, cell_at, cell_rect, hull};
use crate::mark::{self, Meaning, REACH};
use crate::route::Clutter;
use crate::rules::{has_clues, is_line};
use crate::{Ink, Picture, Point, Rect, ShapeRole};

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
    outlines: Vec<(ShapeRole, Rect)>,
    /// From each digit that hems in a hidden single, through the cells that it rules out.
    rays: Vec<[Point; 2]>,
    marks: Vec<Mark>,
    /// The digit of a step that does no more than fill a cell, and the middle of that cell.
    lone_placement: Option<(u8, Point)>,
    chain: Chain,
    /// The houses that are no rectangles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crooked: Vec<(Use, Area)>,
    #[serde(default, skip_serializing_if = "is_unlit", deserialize_with = "read_spotlight")]
    spotlight: Option<Spotlight>,
}

/// These two keep the code for a spotlight's saved form out of a build without variants.
fn is_unlit(spotlight: &Option<Spotlight>) -> bool {
    !Rules::HAS_VARIANTS || spotlight.is_none()
}

fn read_spotlight<'a, D: Deserializer<'a>>(data: D) -> Result<Option<Spotlight>, D::Error> {
    if Rules::HAS_VARIANTS { Option::deserialize(data) } else { IgnoredAny::deserialize(data).map(|_| None) }
}

/// Why a house is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Use {
    Focus,
    Base,
    Cover,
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
        let (lettering, mut crooked) = (Lettering::of(board.rules()), Vec::new());
        let mut rects = |houses: &[House], purpose: Use| {
            let mut rects = Vec::new();
            for &house in houses {
                match hull(board.cells_of(house)) {
                    Some(rect) if rect.area() == board.rules().size() as f32 => rects.push(rect),
                    _ => crooked.push((purpose, Area::of(board.cells_of(house)))),
                }
            }
            rects.into_iter()
        };
        let houses = |part: Role| {
            Vec::from_iter(pattern.houses().iter().filter(|house| house.1 == part).map(|house| house.0))
        };
        let cells =
            |part: Role| blocks(pattern.cells().iter().filter(|cell| cell.1 == part).map(|cell| cell.0));
        let outlined = |part: Role| {
            let cells = pattern.cells().iter().filter(|cell| cell.1 == part).map(|cell| cell.0);
            blocks(cells.filter(|&cell| !(has_clues(board.rules()) && is_outlined(&pattern, cell, part))))
        };
        let covers =
            rects(&houses(Role::Cover), Use::Cover).chain(outlined(Role::Cover)).chain(outlined(Role::Fin));
        let lone_placement = step.placements().first().filter(|_| pattern.candidates().is_empty());
        let marks = if lone_placement.is_some() { Vec::new() } else { marks(step, &pattern, lettering) };
        let spotlight = has_clues(board.rules()).then(|| Spotlight::of(board, &pattern)).flatten();
        let hemmed = lone_placement.filter(|_| spotlight.is_none());
        Self {
            focus: match focus.houses() {
                [] => blocks(focus.cells()),
                houses => rects(houses, Use::Focus).collect(),
            },
            tints: rects(&houses(Role::Base), Use::Base).chain(cells(Role::Base)).collect(),
            outlines: (covers.map(|rect| (ShapeRole::Cover, rect)))
                .chain(outlined(Role::Base).into_iter().map(|rect| (ShapeRole::True, rect)))
                .collect(),
            rays: hemmed.map(|&placement| rays(board, &pattern, placement)).unwrap_or_default(),
            lone_placement: lone_placement.map(|one| (one.digit().get(), cell_rect(one.cell()).centre())),
            chain: match pattern.links() {
                [] => Chain::default(),
                links => Chain::new(links, &mut clutter(board, &marks, lettering), lettering),
            },
            marks,
            crooked,
            spotlight,
        }
    }

    /// The clues and sums to pick out, which come with the pattern.
    pub(crate) fn spotlight(&self, reveal: Reveal) -> Option<&Spotlight> {
        self.spotlight.as_ref().filter(|_| Rules::HAS_VARIANTS && reveal != Reveal::Where)
    }

    /// Whether the picture makes no sense without the board's candidates.
    pub(crate) fn needs_candidates(&self) -> bool {
        self.lone_placement.is_none()
    }

    /// Whether the overlay draws over the place of this small digit.
    pub(crate) fn hides(&self, candidate: Candidate, links: usize, lettering: Lettering) -> bool {
        let centre = lettering.centre(candidate);
        self.lone_placement.is_some_and(|(_, middle)| middle == cell_rect(candidate.cell()).centre())
            || self.marks.iter().any(|mark| mark.centre == centre && mark.shown(links).next().is_some())
    }

    /// What lies under the grid's lines.
    pub(crate) fn draw_tints(&self, picture: &mut Picture, reveal: Reveal) {
        for &rect in if reveal == Reveal::Where { &self.focus } else { &self.tints } {
            picture.rect(ShapeRole::Base, rect, 0.0, Ink::Fill);
        }
        let tinted = if reveal == Reveal::Where { Use::Focus } else { Use::Base };
        self.crooked(tinted).for_each(|area| area.fill(picture, ShapeRole::Base));
    }

    /// What lies over the lines and under the digits.
    pub(crate) fn draw_outlines(&self, picture: &mut Picture, reveal: Reveal) {
        const WIDTH: f32 = 0.036;
        let (outlined, role) = if reveal == Reveal::Where {
            (Use::Focus, ShapeRole::True)
        } else {
            (Use::Cover, ShapeRole::Cover)
        };
        self.crooked(outlined).for_each(|area| area.outline(picture, role, 0.04, WIDTH));
        let mut outline = |role, rect: Rect| picture.rect(role, rect.grown(-0.025), 0.12, Ink::Stroke(WIDTH));
        if reveal == Reveal::Where {
            return self.focus.iter().for_each(|&rect| outline(ShapeRole::True, rect));
        }
        self.outlines.iter().for_each(|&(role, rect)| outline(role, rect));
        self.rays.iter().for_each(|ray| picture.line(ShapeRole::Cover, ray, 0.03, false));
    }

    fn crooked(&self, purpose: Use) -> impl Iterator<Item = &Area> {
        self.crooked.iter().filter(move |house| house.0 == purpose).map(|house| &house.1)
    }

    pub(crate) fn draw_links(&self, picture: &mut Picture, links: usize, lettering: Lettering) {
        self.chain.draw(picture, links, lettering.scale);
    }

    pub(crate) fn draw_marks(&self, picture: &mut Picture, links: usize, lettering: Lettering) {
        for mark in &self.marks {
            let meanings: Vec<_> = mark.shown(links).collect();
            if !meanings.is_empty() {
                mark::draw(picture, mark.centre, mark.digit, &meanings, lettering);
            }
        }
        if let Some((digit, centre)) = self.lone_placement {
            mark::draw_large(picture, centre, digit, lettering);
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

fn marks(step: &Step, pattern: &Pattern, lettering: Lettering) -> Vec<Mark> {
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
            Role::Cover => Meaning::Cover,
            Role::Fin => Meaning::Fin,
            Role::On => Meaning::True,
            Role::Off => Meaning::False,
            _ => Meaning::Base,
        };
        add(candidate, 0..=usize::MAX, meaning);
    }
    let end = pattern.links().len();
    step.removals().iter().for_each(|&candidate| add(candidate, end..=usize::MAX, Meaning::Removed));
    step.placements().iter().for_each(|&candidate| add(candidate, end..=usize::MAX, Meaning::Placed));
    let mark = |(candidate, meanings): (Candidate, _)| Mark {
        centre: lettering.centre(candidate),
        digit: candidate.digit().get(),
        meanings,
    };
    all.into_iter().map(mark).collect()
}

/// The cells as rectangles: neighbours share one where they fill it.
fn blocks(cells: impl Iterator<Item = Cell>) -> Vec<Rect> {
    let mut blocks = Vec::<Rect>::new();
    for mut block in cells.map(cell_rect) {
        while let Some(index) =
            blocks.iter().position(|&other| other.union(block).area() == other.area() + block.area())
        {
            block = block.union(blocks.swap_remove(index));
        }
        blocks.push(block);
    }
    blocks
}

fn rays(board: &Board, pattern: &Pattern, placement: Candidate) -> Vec<[Point; 2]> {
    let Some(&(house, _)) = pattern.houses().first() else { return Vec::new() };
    let empty = Area::of(board.cells_of(house).filter(|&cell| board.digit(cell).is_none()));
    let is_straight =
        |&house: &House| is_line(house) || matches!(house, House::Diagonal(_) | House::GridDiagonal(..));
    let mut rays = Vec::new();
    for &(blocker, _) in pattern.cells().iter().filter(|cell| board.digit(cell.0) == Some(placement.digit()))
    {
        for line in board.houses_of(blocker).filter(is_straight) {
            let ahead = Vec::from_iter(board.cells_of(line).filter(|&cell| empty.contains(cell)));
            let ends =
                [ahead.first().filter(|&&end| end < blocker), ahead.last().filter(|&&end| end > blocker)];
            ends.into_iter().flatten().for_each(|&end| ray(board, blocker, end, &mut rays));
        }
    }
    rays
}

/// Adds a ray, in pieces: it passes behind the digits in its way.
fn ray(board: &Board, blocker: Cell, end: Cell, pieces: &mut Vec<[Point; 2]>) {
    let from = cell_rect(blocker).centre();
    let along = cell_rect(end).centre() - from;
    let (heading, steps) = (along * (1.0 / along.length()), along.x.abs().max(along.y.abs()));
    let mut start = from + heading * 0.475;
    for step in 1..steps as u8 {
        let middle = from + heading * (f32::from(step) * along.length() / steps);
        if cell_at(board, middle).is_some_and(|cell| board.digit(cell).is_some()) {
            pieces.push([start, middle - heading * 0.32]);
            start = middle + heading * 0.32;
        }
    }
    pieces.push([start, from + along + heading * 0.3]);
}

/// An arrow had better cross a bystander than a large digit, and that than a part of the step.
fn clutter(board: &Board, marks: &[Mark], lettering: Lettering) -> Clutter {
    let mut clutter = Clutter::new(hull(board.cells()).expect("a board has cells"));
    for cell in board.cells() {
        if board.digit(cell).is_some() {
            clutter.occupy(cell_rect(cell).centre(), 0.25, 3.0);
        }
        for digit in board.candidates(cell).iter() {
            clutter.occupy(lettering.centre(Candidate::new(cell, digit)), 0.1 * lettering.scale, 1.6);
        }
    }
    marks.iter().for_each(|mark| clutter.occupy(mark.centre, REACH * lettering.scale, 8.0));
    clutter
}
