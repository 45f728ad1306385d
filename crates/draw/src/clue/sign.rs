//! Small signs: in a cell, between two, or on a corner.

use ninefold::{Cell, Clue, Look, Rules};
use ninefold_sort::Sort;

use super::{Clues, centre, fitting, look, text_rect, with_look};
use crate::area::Area;
use crate::layout::{Lettering, cell_rect, hull};
use crate::{Ink, Picture, Point, Rect, ShapeRole, beside};

const CORNER_RADIUS: f32 = 0.26;
/// Of the digits in a circle on a corner, or in a dot.
const DIGIT_SIZE: f32 = 0.22;
const PEN: Ink = Ink::Stroke(0.022);
/// Between signs that share an edge.
const PITCH: f32 = 0.29;

/// What must lie over all other clues goes into `top`.
pub(super) fn draw(clues: &mut Clues, top: &mut Picture, rules: &Rules) {
    let cells = |look| with_look(rules, look).flat_map(Clue::cells);
    for cell in cells(Look::Square) {
        clues.under.rect(ShapeRole::Grey, cell_rect(cell).grown(-0.15), 0.0, Ink::Fill);
    }
    cells(Look::Disc).for_each(|cell| clues.under.circle(ShapeRole::Grey, centre(cell), 0.36, Ink::Fill));
    for look in [Look::Inwards, Look::Outwards] {
        let alike = Area::of(cells(look));
        cells(look).for_each(|cell| chevrons(top, rules, cell, &alike, look == Look::Outwards));
    }

    let is_between = |clue: &&Clue| matches!(look(clue), Look::WhiteDot | Look::BlackDot | Look::Numeral);
    let mut between = Vec::from_iter(rules.clues().iter().filter(is_between));
    between.order_by(|clue| (clue.cells().next(), clue.cells().next_back()));
    for sharing in between.chunk_by(|one, next| one.cells().eq(next.cells())) {
        let &[from, to] = &Vec::from_iter(sharing[0].cells().map(centre))[..] else { continue };
        let (heading, length) = (from.towards(to), (to - from).length());
        if length > 1.0 {
            clues.under.line(ShapeRole::Arrow, &[from + heading * 0.3, to - heading * 0.3], 0.04, false);
        }
        // On the first border that is crossed, where no digit is.
        let middle = from + (to - from) * (0.5 / (to.x - from.x).abs().max((to.y - from.y).abs()));
        clues.taken.push(middle);
        for (place, clue) in sharing.iter().enumerate() {
            let aside =
                PITCH.min(0.9 / sharing.len() as f32) * (place as f32 - (sharing.len() - 1) as f32 / 2.0);
            draw_between(clues, top, clue, middle - heading.turned() * aside);
        }
    }
    with_look(rules, Look::Corner).for_each(|clue| draw_corner(clues, top, rules, clue));
}

/// One on each side that has a neighbour without them.
fn chevrons(picture: &mut Picture, rules: &Rules, cell: Cell, alike: &Area, point_out: bool) {
    for (down, across) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
        if beside(rules, cell, (down, across)).is_some_and(|side| !alike.contains(side)) {
            let outwards = Point::new(across.into(), down.into());
            let (reach, heading) = if point_out { (0.45, outwards) } else { (0.365, outwards * -1.0) };
            picture.chevron(ShapeRole::Clue, centre(cell) + outwards * reach, heading, [0.085, 0.12], 0.028);
        }
    }
}

fn draw_between(clues: &Clues, picture: &mut Picture, clue: &Clue, at: Point) {
    let text = clue.inscription();
    if look(clue) == Look::Numeral {
        let size = fitting(&text, 0.3, 0.5);
        let size = size * clues.growth(size);
        picture.rect(ShapeRole::Page, text_rect(&text, at, size).grown(0.03), 0.05, Ink::Fill);
        return picture.text(ShapeRole::Clue, text, at, size, true);
    }
    let size = fitting(&text, DIGIT_SIZE, 0.2);
    let radius = if text.is_empty() { 0.105 } else { 0.135 * clues.growth(size) };
    let [fill, ink] = if look(clue) == Look::WhiteDot {
        [ShapeRole::WhiteDot, ShapeRole::BlackDot]
    } else {
        [ShapeRole::BlackDot, ShapeRole::WhiteDot]
    };
    picture.circle(fill, at, radius, Ink::Fill);
    picture.circle(ShapeRole::Clue, at, radius, PEN);
    if !text.is_empty() {
        picture.text(ink, &text, at, size * clues.growth(size), true);
    }
}

pub(super) fn corner_radius(clues: &Clues) -> f32 {
    CORNER_RADIUS * clues.growth(DIGIT_SIZE)
}

fn draw_corner(clues: &mut Clues, picture: &mut Picture, rules: &Rules, clue: &Clue) {
    let Some(block) = hull(clue.cells()) else { return };
    // Cells in a row meet in two corners. The one on the board's edge has no other cells.
    let corner = |low: f32, high: f32| {
        if high - low > 1.0 {
            low + 1.0
        } else if low == 0.0 {
            low
        } else {
            high
        }
    };
    let mut at = Point::new(corner(block.min.x, block.max.x), corner(block.min.y, block.max.y));
    let around = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(down, across)| rules.cell(at.y as u8 + down, at.x as u8 + across));
    if around.iter().flatten().count() > clue.cells().count() {
        // Spokes say which of the cells are meant.
        clue.cells().for_each(|cell| {
            picture.line(ShapeRole::Clue, &[at, at + (centre(cell) - at) * 0.56], 0.05, false)
        });
    }
    let radius = corner_radius(clues);
    while clues.taken.contains(&at) {
        at.x += 1.75 * radius;
    }
    clues.taken.push(at);
    clues.extent = clues.extent.union(Rect::around(at, radius));
    picture.circle(ShapeRole::Page, at, radius, Ink::Fill);
    picture.circle(ShapeRole::Clue, at, radius, PEN);

    let lettering = Lettering::of(rules);
    let signs = Vec::from_iter(clue.numbers().iter().map(|&digit| lettering.sign_of(digit as u8)));
    let widest = signs.iter().max_by_key(|sign| sign.len()).unwrap_or(&"");
    let size = if signs.len() == 1 { 0.3 } else { fitting(widest, DIGIT_SIZE, 0.175) };
    let (size, pitch) = (size * clues.growth(size), 0.19 * clues.growth(size));
    let from_middle = |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * pitch;
    for (row, pair) in signs.chunks(2).enumerate() {
        for (column, sign) in pair.iter().enumerate() {
            let offset =
                Point::new(from_middle(column, pair.len()) * 0.92, from_middle(row, signs.len().div_ceil(2)));
            picture.text(ShapeRole::Clue, sign, at + offset, size, false);
        }
    }
}
