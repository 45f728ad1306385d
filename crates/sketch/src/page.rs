//! Grids on a flat page, each under a title. A grid is drawn in units of its cells.

use fastrand::Rng;
use tiny_skia::Transform;

use crate::canvas::{Canvas, Ink, Place};
use crate::grid::{DrawnGrid, Mark};
use crate::{Picture, pen};

/// The space around a grid, in ninths of its side.
const MARGIN: f32 = 1.25;

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub(crate) name: &'static str,
    ground: Ink,
    thin: Ink,
    thick: Ink,
    given: Ink,
    entry: Ink,
    has_pen: bool,
}

impl Theme {
    pub(crate) const PAPER: Self = Self {
        name: "paper",
        ground: [228, 224, 212, 255],
        thin: [70, 68, 66, 255],
        thick: [36, 34, 34, 255],
        given: [32, 30, 30, 255],
        entry: [44, 58, 148, 235],
        has_pen: true,
    };
    pub(crate) const LIGHT: Self = Self {
        name: "light",
        ground: [255, 255, 255, 255],
        thin: [190, 196, 208, 255],
        thick: [50, 60, 80, 255],
        given: [28, 32, 42, 255],
        entry: [36, 104, 214, 255],
        has_pen: false,
    };
    pub(crate) const DARK: Self = Self {
        name: "dark",
        ground: [24, 26, 32, 255],
        thin: [68, 72, 84, 255],
        thick: [156, 162, 176, 255],
        given: [228, 230, 236, 255],
        entry: [104, 168, 255, 255],
        has_pen: false,
    };
}

pub(crate) fn draw(grids: &[DrawnGrid], columns: usize, cell: f32, theme: &Theme, rng: &mut Rng) -> Picture {
    let start = |place: usize| (cell * (MARGIN + (9.0 + MARGIN) * place as f32)).round();
    let mut canvas = Canvas::new(start(columns), start(grids.len().div_ceil(columns)), theme.ground);
    for (place, grid) in grids.iter().enumerate() {
        let corner = Transform::from_translate(start(place % columns), start(place / columns));
        canvas.transform = corner.pre_scale(cell, cell);
        canvas.text(&format!("Sudoku {}", 417 + place), (1.4, -0.55), 0.35, theme.given);
        let unit = grid.scale * 9.0 * cell / grid.size as f32;
        canvas.transform = corner.pre_scale(unit, unit);
        lines(&mut canvas, grid, theme);
        if grid.has_cages {
            cages(&mut canvas, grid.size, theme, rng);
        }
        marks(&mut canvas, grid, theme, rng);
    }
    let Canvas { pixmap, .. } = canvas;
    let pixels =
        pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    Picture { width: pixmap.width() as usize, height: pixmap.height() as usize, pixels }
}

fn lines(canvas: &mut Canvas, grid: &DrawnGrid, theme: &Theme) {
    let side = grid.size as f32;
    for at in (1..grid.size).map(|at| at as f32) {
        canvas.line((at, 0.0), (at, side), 0.025, theme.thin);
        canvas.line((0.0, at), (side, at), 0.025, theme.thin);
    }
    for (from, to) in borders(&grid.regions, grid.size, 0.0) {
        canvas.line(from, to, 0.065, theme.thick);
    }
}

fn centre(cell: usize, size: usize) -> Place {
    ((cell % size) as f32 + 0.5, (cell / size) as f32 + 0.5)
}

/// The sides of the cells that face another group or the outside, moved inwards by `inset`.
fn borders(groups: &[usize], size: usize, inset: f32) -> Vec<(Place, Place)> {
    let mut sides = Vec::new();
    for (cell, group) in groups.iter().enumerate() {
        let is_border = |(right, down): (isize, isize)| {
            let step = |at: usize, by: isize| at.checked_add_signed(by).filter(|&at| at < size);
            let other = step(cell % size, right).zip(step(cell / size, down));
            other.is_none_or(|(column, row)| groups[row * size + column] != *group)
        };
        let reach = |way: (isize, isize)| {
            let length = if is_border(way) { 0.5 - inset } else { 0.5 };
            (way.0 as f32 * length, way.1 as f32 * length)
        };
        let (x, y) = centre(cell, size);
        for way in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter(|&way| is_border(way)) {
            let end = |along| (x + reach(way).0 + reach(along).0, y + reach(way).1 + reach(along).1);
            sides.push((end((way.1, way.0)), end((-way.1, -way.0))));
        }
    }
    sides
}

/// Straight cages of up to three cells, each known by its first.
fn cages(canvas: &mut Canvas, size: usize, theme: &Theme, rng: &mut Rng) {
    let mut cages = vec![None; size * size];
    for first in 0..cages.len() {
        let (step, room) = if rng.bool() { (1, size - first % size) } else { (size, size - first / size) };
        let cells = cages[first..].iter_mut().step_by(step).take(rng.usize(2..=3).min(room));
        cells.take_while(|cage| cage.is_none()).for_each(|cage| *cage = Some(first));
    }
    let cages: Vec<usize> = cages.into_iter().flatten().collect();
    for (from, to) in borders(&cages, size, 0.1) {
        canvas.dashes(from, to, 0.022, theme.given);
    }
    for first in (0..cages.len()).filter(|&cell| cages[cell] == cell) {
        let (x, y) = centre(first, size);
        canvas.disc((x - 0.29, y - 0.31), 0.15, theme.ground);
        canvas.text(&rng.u8(4..18).to_string(), (x - 0.28, y - 0.31), 0.17, theme.given);
    }
}

fn marks(canvas: &mut Canvas, grid: &DrawnGrid, theme: &Theme, rng: &mut Rng) {
    let enter = |canvas: &mut Canvas, digit: char, place: Place, height: f32, rng: &mut Rng| {
        if theme.has_pen {
            pen::write(canvas, digit, place, 1.1 * height, theme.entry, rng);
        } else {
            canvas.text(&digit.to_string(), place, height, theme.entry);
        }
    };
    let faint = |opacity: u8| [theme.given[0], theme.given[1], theme.given[2], opacity];
    for (cell, &mark) in grid.marks.iter().enumerate() {
        let (x, y) = centre(cell, grid.size);
        match mark {
            Mark::Given(digit) => canvas.text(&digit.to_string(), (x, y), 0.52, theme.given),
            Mark::Entry(digit) => enter(canvas, digit, (x, y), 0.52, rng),
            Mark::Smudge(digit, other) => {
                (0..8).for_each(|ring| canvas.disc((x, y), 0.16 + 0.025 * ring as f32, faint(16)));
                [digit, other]
                    .iter()
                    .for_each(|digit| canvas.text(&digit.to_string(), (x, y), 0.52, faint(130)));
            }
            Mark::Blank if grid.has_notes => {
                for (spot, digit) in ('1'..='9').enumerate() {
                    let (across, down) = centre(spot, 3);
                    if rng.u8(..10) < 3 {
                        enter(canvas, digit, (x + 0.29 * (across - 1.5), y + 0.29 * (down - 1.5)), 0.18, rng);
                    }
                }
            }
            Mark::Blank => {}
        }
    }
}
