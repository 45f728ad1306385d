//! Arrows, from a circle or a pill.

use ninefold::{Cell, Look, Rules};

use super::{centre, with_look};
use crate::layout::hull;
use crate::{Ink, Picture, Point, ShapeRole};

const RADIUS: f32 = 0.39;
const WIDTH: f32 = 0.045;
const HEAD: [f32; 2] = [0.16, 0.15];
/// From the middle of the last cell to the tip: past it, so that a digit leaves the head in sight, or short of it
/// where another arrow comes too.
const TIP: [f32; 2] = [0.27, -0.16];

pub(super) fn draw(picture: &mut Picture, rules: &Rules) {
    let arrows = Vec::from_iter(with_look(rules, Look::Arrow).map(|clue| {
        let mut pill = Vec::from_iter(clue.cells());
        let shaft = pill.split_off(clue.numbers().first().map_or(1, |&length| length as usize));
        (pill, shaft)
    }));
    for (index, (pill, _)) in arrows.iter().enumerate() {
        if arrows[..index].iter().all(|earlier| earlier.0 != *pill) {
            draw_pill(picture, pill);
        }
    }
    for (pill, shaft) in &arrows {
        let mut path = Vec::from_iter(shaft.iter().copied().map(centre));
        let (first, end) = (path[0], shaft[shaft.len() - 1]);
        let distance = |point: &Point| (*point - first).length();
        let nearest = pill.iter().copied().map(centre).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let start = nearest.expect("a pill has cells");
        path.insert(0, start + start.towards(first) * reach(pill, start, start.towards(first)));

        let last = path.len() - 1;
        let visits =
            arrows.iter().flat_map(|arrow| arrow.0.iter().chain(&arrow.1)).filter(|&&cell| cell == end);
        let heading = path[last - 1].towards(path[last]);
        path[last] = path[last] + heading * TIP[usize::from(visits.count() > 1)];
        picture.stroke(ShapeRole::Arrow, &path, WIDTH);
        picture.chevron(ShapeRole::Arrow, path[last], heading, HEAD, WIDTH);
    }
}

/// From the middle of a cell of the pill to its outline.
fn reach(pill: &[Cell], start: Point, heading: Point) -> f32 {
    let through_a_side = pill.iter().filter_map(|&cell| {
        let along = start.towards(centre(cell));
        let (ahead, aside) = (along.dot(heading), along.turned().dot(heading).abs());
        (ahead > 0.0 && aside > 0.5).then(|| RADIUS / aside)
    });
    through_a_side.fold(RADIUS, f32::max)
}

fn draw_pill(picture: &mut Picture, pill: &[Cell]) {
    match hull(pill.iter().copied()).filter(|rect| rect.area() == pill.len() as f32) {
        Some(rect) => picture.rect(ShapeRole::Arrow, rect.grown(RADIUS - 0.5), RADIUS, Ink::Stroke(WIDTH)),
        None => {
            let path = Vec::from_iter(pill.iter().copied().map(centre));
            picture.stroke(ShapeRole::Arrow, &path, 2.0 * RADIUS + WIDTH);
            picture.stroke(ShapeRole::Page, &path, 2.0 * RADIUS - WIDTH);
        }
    }
}
