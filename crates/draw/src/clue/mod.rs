//! Clues as setters draw them. Each is drawn by its [`Look`], so nothing here knows what a rule means.

mod arrow;
mod cage;
mod line;
mod outside;
mod sign;
mod spotlight;
mod tint;

use std::mem::discriminant;

use ninefold::{Cell, Clue, Hue, Look, Rules};

use crate::area::Area;
use crate::layout::{cell_rect, growth};
use crate::rules::look;
use crate::{Picture, Point, Rect, ShapeRole};
pub(crate) use spotlight::{Spotlight, badge, is_outlined};

/// The width of a figure, as a share of its font size.
const FIGURE_WIDTH: f32 = 0.58;

/// The clues of a board, in layers that all lie under the digits.
pub(crate) struct Clues {
    /// Under the tints of the cursor and the like.
    pub(crate) ground: Picture,
    /// Under the grid's lines.
    pub(crate) under: Picture,
    /// Over them.
    pub(crate) over: Picture,
    /// The cells with a ground of their own.
    pub(crate) tinted: Area,
    /// The board and the clues outside it.
    pub(crate) extent: Rect,
    /// The middles of the signs between cells and on their corners.
    taken: Vec<Point>,
    /// The clues whose colour is written on them.
    named: Vec<Look>,
    least_type: f32,
}

impl Clues {
    /// On paper, clues that differ in nothing but their colour bear its name.
    pub(crate) fn of(
        rules: &Rules,
        frame: Rect,
        on_paper: bool,
        least_type: f32,
        spotlight: Option<&Spotlight>,
    ) -> Self {
        let layer = || Picture { bounds: frame, shapes: Vec::new() };
        let mut looks = Vec::new();
        for look in rules.clues().iter().map(look).filter(|_| on_paper) {
            let look = if let Look::Twins(hue) = look { Look::Tint(hue) } else { look };
            if !looks.contains(&look) {
                looks.push(look);
            }
        }
        let has_a_like =
            |one: &Look| looks.iter().any(|other| other != one && discriminant(other) == discriminant(one));
        let mut clues = Self {
            ground: layer(),
            under: layer(),
            over: layer(),
            tinted: Area::default(),
            extent: frame,
            taken: Vec::new(),
            named: looks.iter().copied().filter(has_a_like).collect(),
            least_type,
        };
        // Signs come first, so that the numbers of lines and cages can keep clear of them. They end up on top.
        let mut signs = layer();
        tint::draw(&mut clues, rules);
        sign::draw(&mut clues, &mut signs, rules);
        cage::draw(&mut clues, rules, spotlight);
        line::draw(&mut clues, rules);
        arrow::draw(&mut clues.under, rules);
        outside::draw(&mut clues, rules);
        clues.over.shapes.append(&mut signs.shapes);
        clues
    }

    /// By how much small print of this size grows, with whatever it stands in.
    fn growth(&self, size: f32) -> f32 {
        growth(size, self.least_type)
    }

    /// The name to write on a clue of this look and hue, if it needs one.
    fn name(&self, look: Look, hue: Hue) -> Option<&'static str> {
        self.named.contains(&look).then(|| Paint::of(hue).name)
    }
}

fn with_look(rules: &Rules, wanted: Look) -> impl Iterator<Item = &Clue> + Clone {
    rules.clues().iter().filter(move |clue| look(clue) == wanted)
}

fn centre(cell: Cell) -> Point {
    cell_rect(cell).centre()
}

/// What a number covers.
fn text_rect(text: &str, centre: Point, size: f32) -> Rect {
    let half = Point::new(FIGURE_WIDTH * text.len() as f32, crate::DIGIT_HEIGHT) * (size / 2.0);
    Rect { min: centre - half, max: centre + half }
}

/// The font size, up to `size`, at which a number is no wider than `room`.
fn fitting(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / (FIGURE_WIDTH * text.len() as f32))
}

/// `a` to `z`, then `aa`: tells apart clues whose cells need not touch.
fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(letter).unwrap_or_default() + &last.to_string()
}

/// How a hue is painted, and what the rules call it.
#[derive(Clone, Copy)]
struct Paint {
    line: ShapeRole,
    tint: ShapeRole,
    name: &'static str,
}

impl Paint {
    fn of(hue: Hue) -> Self {
        let (line, tint, name) = match hue {
            Hue::Red => (ShapeRole::Red, ShapeRole::RedTint, "red"),
            Hue::Orange => (ShapeRole::Orange, ShapeRole::OrangeTint, "orange"),
            Hue::Yellow => (ShapeRole::Yellow, ShapeRole::YellowTint, "yellow"),
            Hue::Green => (ShapeRole::Green, ShapeRole::GreenTint, "green"),
            Hue::Teal => (ShapeRole::Teal, ShapeRole::TealTint, "teal"),
            Hue::Blue => (ShapeRole::Blue, ShapeRole::BlueTint, "blue"),
            Hue::Purple => (ShapeRole::Purple, ShapeRole::PurpleTint, "purple"),
            Hue::Pink => (ShapeRole::Pink, ShapeRole::PinkTint, "pink"),
            Hue::Brown => (ShapeRole::Brown, ShapeRole::BrownTint, "brown"),
            _ => (ShapeRole::Grey, ShapeRole::GreyTint, "grey"),
        };
        Self { line, tint, name }
    }
}

impl Picture {
    /// A line with round ends and bends, which not every painter could make by itself.
    fn stroke(&mut self, role: ShapeRole, points: &[Point], width: f32) {
        let mut corners = points.to_vec();
        let is_straight =
            |three: &[Point]| (three[0].towards(three[1]) - three[1].towards(three[2])).length() < 1e-3;
        for at in (2..points.len()).rev().filter(|&at| is_straight(&points[at - 2..=at])) {
            corners.remove(at - 1);
        }
        corners.windows(2).for_each(|piece| self.line(role, piece, width, false));
        corners.iter().for_each(|&corner| self.circle(role, corner, width / 2.0, crate::Ink::Fill));
    }

    /// An open V whose point is at `tip`. Its arms reach `back` against the heading, and `spread` to each side.
    fn chevron(&mut self, role: ShapeRole, tip: Point, heading: Point, [back, spread]: [f32; 2], width: f32) {
        let (base, wing) = (tip - heading * back, heading.turned() * spread);
        self.line(role, &[base + wing, tip, base - wing], width, false);
    }
}
