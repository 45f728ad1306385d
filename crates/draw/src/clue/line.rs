//! Thermometers, and lines with or without shapes at their ends.

use std::collections::HashMap;

use ninefold::{Cell, Clue, Hue, Look, Rules};
use ninefold_sort::Sort;

use super::{Clues, Paint, centre, fitting, look};
use crate::{Ink, Picture, Point, Rect, ShapeRole};

const BULB: f32 = 0.38;
const CIRCLE: f32 = 0.39;
const DIAMOND: f32 = 0.45;
const RING: Ink = Ink::Stroke(0.065);
/// The widths of lines that run along one another, from the lowest.
const NESTED: [f32; 3] = [0.34, 0.16, 0.055];
/// The bare ground on each side of a line that passes over another of its colour.
const HALO: f32 = 0.035;
/// How far short of a cell's middle a line ends if another of its colour is there.
const SHY: f32 = 0.32;

/// The middle of a cell or of the way between two, in half cells down and across.
type Stop = (u8, u8);

fn stop(one: Cell, other: Cell) -> Stop {
    (one.row() + other.row(), one.column() + other.column())
}

struct Line<'a> {
    clue: &'a Clue,
    look: Look,
    hue: Hue,
    cells: Vec<Cell>,
    /// How many lines it runs on top of, if it shares a stretch with any.
    depth: Option<usize>,
}

/// What speaks against writing at a place on a line, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crowding {
    has_a_sign: bool,
    lines: usize,
    /// A corner may have a cage's sum beside it.
    is_a_corner: bool,
    from_the_middle: usize,
}

pub(super) fn draw(clues: &mut Clues, rules: &Rules) {
    let mut lines = Vec::from_iter(rules.clues().iter().filter_map(Line::of));
    lines.order_by(|line| !line.is_thermometer());
    nest(&mut lines);
    let mut visitors = HashMap::<Stop, Vec<usize>>::new();
    for (index, line) in lines.iter().enumerate() {
        line.stops().for_each(|stop| visitors.entry(stop).or_default().push(index));
    }
    for (index, line) in lines.iter().enumerate() {
        // Lines of one colour that meet would look like one, and that may mean something else.
        let meets = |stop: Stop, before: usize| {
            let is_apart = |other: &Line<'_>| other.hue == line.hue && !line.forks_from(other);
            visitors[&stop].iter().any(|&other| other < before && other != index && is_apart(&lines[other]))
        };
        let path = line.path(|end| meets(stop(end, end), lines.len()));
        let ends = [0, line.cells.len() - 1].map(|at| stop(line.cells[at], line.cells[at]));
        if line.depth > Some(0) {
            clues.under.stroke(ShapeRole::Page, &path, line.width() + HALO);
        } else if line.stops().any(|stop| !ends.contains(&stop) && meets(stop, index)) {
            clues.under.stroke(ShapeRole::Page, &path, line.width() + 2.0 * HALO);
        }
        clues.under.stroke(Paint::of(line.hue).line, &path, line.width());
    }
    for line in &lines {
        line.draw_ends(&mut clues.under);
        let number = Some(line.clue.inscription()).filter(|number| !number.is_empty());
        number.iter().for_each(|number| line.write(clues, &visitors, number, true));
        clues.name(line.look, line.hue).iter().for_each(|name| line.write(clues, &visitors, name, false));
    }
}

/// Gives a depth to the lines that share a stretch.
fn nest(lines: &mut [Line<'_>]) {
    let mut last_on = HashMap::<[Cell; 2], usize>::new();
    for index in 0..lines.len() {
        let links = lines[index].cells.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
        for link in Vec::from_iter(links) {
            let Some(below) = last_on.insert(link, index).filter(|&below| below != index) else { continue };
            if lines[index].look != lines[below].look || !lines[index].is_thermometer() {
                let depth = *lines[below].depth.get_or_insert(0) + 1;
                lines[index].depth = lines[index].depth.max(Some(depth));
            }
        }
    }
}

impl<'a> Line<'a> {
    fn of(clue: &'a Clue) -> Option<Self> {
        let look = look(clue);
        let (Look::Thermometer(hue) | Look::Line(hue) | Look::Circles(hue) | Look::Diamonds(hue)) = look
        else {
            return None;
        };
        Some(Self { clue, look, hue, cells: clue.cells().collect(), depth: None })
    }

    fn stops(&self) -> impl Iterator<Item = Stop> {
        let between = self.cells.windows(2).map(|pair| stop(pair[0], pair[1]));
        self.cells.iter().map(|&cell| stop(cell, cell)).chain(between)
    }

    fn is_thermometer(&self) -> bool {
        matches!(self.look, Look::Thermometer(_))
    }

    /// Thermometers that share a bulb or a stretch are one, with branches.
    fn forks_from(&self, other: &Self) -> bool {
        let shares = |link: &[Cell]| other.cells.windows(2).any(|other| other == link);
        self.is_thermometer()
            && self.look == other.look
            && (self.cells[0] == other.cells[0] || self.cells.windows(2).any(shares))
    }

    fn width(&self) -> f32 {
        match (self.depth, self.look) {
            (Some(depth), _) => NESTED[depth.min(NESTED.len() - 1)],
            (None, Look::Thermometer(_)) => 0.28,
            (None, Look::Line(_)) => 0.22,
            (None, _) => 0.11,
        }
    }

    /// Through the middles of the cells, but for the ends.
    fn path(&self, is_crowded: impl Fn(Cell) -> bool) -> Vec<Point> {
        let (mut path, last) = (Vec::from_iter(self.cells.iter().copied().map(centre)), self.cells.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            let inwards = path[end].towards(centre(self.cells[next]));
            let short = match self.look {
                Look::Circles(_) => CIRCLE + self.width() / 4.0,
                Look::Diamonds(_) => DIAMOND / (inwards.x.abs() + inwards.y.abs()) + self.width() / 4.0,
                Look::Thermometer(_) if end == 0 => 0.0,
                _ if self.cells[0] != self.cells[last] && is_crowded(self.cells[end]) => SHY,
                _ => 0.0,
            };
            path[end] = path[end] + inwards * short;
        }
        path
    }

    fn draw_ends(&self, picture: &mut Picture) {
        let (role, ends) =
            (Paint::of(self.hue).line, [0, self.cells.len() - 1].map(|at| centre(self.cells[at])));
        match self.look {
            Look::Thermometer(_) => picture.circle(role, ends[0], BULB, Ink::Fill),
            Look::Circles(_) => ends.iter().for_each(|&end| picture.circle(role, end, CIRCLE, RING)),
            Look::Diamonds(_) => ends.iter().for_each(|&end| picture.diamond(role, end, DIAMOND, RING)),
            _ => {}
        }
    }

    /// Writes on the line between two cells, where no digit is: near its middle, and where it is alone.
    fn write(&self, clues: &mut Clues, visitors: &HashMap<Stop, Vec<usize>>, text: &str, is_number: bool) {
        let middle = (self.cells.len() - 2) / 2;
        let places = self.cells.windows(2).map(|pair| (centre(pair[0]) + centre(pair[1])) * 0.5).enumerate();
        let cost = |&(at, place): &(usize, Point)| Crowding {
            has_a_sign: clues.taken.contains(&place),
            lines: visitors[&stop(self.cells[at], self.cells[at + 1])].len(),
            is_a_corner: place.x.fract() + place.y.fract() == 0.0,
            from_the_middle: at.abs_diff(middle),
        };
        let Some((_, place)) = places.min_by_key(cost) else { return };
        let (half, size) = if is_number {
            (Point::new(0.13, 0.13), fitting(text, 0.21, 0.21))
        } else {
            (Point::new(0.045 * text.len() as f32 + 0.03, 0.1), 0.16)
        };
        let (half, size) = (half * clues.growth(size), size * clues.growth(size));
        let rect = Rect { min: place - half, max: place + half };
        // The corners are nearly square, or it could be taken for a dot.
        clues.over.rect(Paint::of(self.hue).line, rect.grown(0.025), 0.06, Ink::Fill);
        clues.over.text(
            ShapeRole::Given,
            text,
            place - Point::new(0.0, if is_number { 0.0 } else { 0.02 }),
            size,
            is_number,
        );
        clues.taken.push(place);
    }
}
