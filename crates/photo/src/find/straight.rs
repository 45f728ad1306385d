//! A screenshot's lines are straight, so what most of a line's crossings say holds for the others.

use crate::point::Point;
use crate::rank::{median, quantile};

/// How far from its line a typical crossing of a screenshot is found, in cells. No hand holds a camera so level.
const WOBBLE: f32 = 0.02;
/// A border that is further than this from its place, in cells, is a row of notes or a frame.
const STRAY_BORDER: f32 = 0.07;

/// `None` unless the lines run along the picture's own rows and columns.
pub(super) fn straightened(crossings: &[[Point; 10]; 10]) -> Option<[[Point; 10]; 10]> {
    let xs = lines(|line, along| crossings[along][line].x)?;
    let ys = lines(|line, along| crossings[line][along].y)?;
    Some(ys.map(|y| xs.map(|x| Point { x, y })))
}

fn lines(place: impl Fn(usize, usize) -> f32) -> Option<[f32; 10]> {
    let mut lines: [f32; 10] = std::array::from_fn(|line| median((0..10).map(|along| place(line, along))));
    let cell = median([1, 4, 7].map(|line| lines[line + 1] - lines[line]));
    let errors = (10..90).map(|crossing| (place(crossing / 10, crossing % 10) - lines[crossing / 10]).abs());
    if quantile(errors, 0.7) > WOBBLE * cell {
        return None;
    }
    for (border, expected) in [(0, lines[1] - cell), (9, lines[8] + cell)] {
        if (lines[border] - expected).abs() > STRAY_BORDER * cell {
            lines[border] = expected;
        }
    }
    Some(lines)
}
