//! Small pictures, drawn as lines: the font has none of them.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use ninefold_ui::{Icon, Tone};

use crate::look::Colors;

fn strokes(painter: &Painter, centre: Pos2, flip: f32, color: Color32, lines: &[&[(f32, f32)]]) {
    for line in lines {
        let points = line.iter().map(|&(x, y)| centre + vec2(x * flip, y)).collect();
        painter.line(points, Stroke::new(1.7, color));
    }
}

fn ring(centre: Vec2, radius: f32) -> Vec<(f32, f32)> {
    (0..=16u8).map(|step| (centre + Vec2::angled(PI * f32::from(step) / 8.0) * radius).into()).collect()
}

pub(super) fn icon(painter: &Painter, centre: Pos2, icon: Icon, color: Color32) {
    let flip = if matches!(icon, Icon::Redo | Icon::Next | Icon::Last) { -1.0 } else { 1.0 };
    let draw = |lines: &[&[(f32, f32)]]| strokes(painter, centre, flip, color, lines);
    match icon {
        Icon::Undo | Icon::Redo => {
            let bend = (0..=12u8)
                .map(|step| vec2(2.5, 2.0) + Vec2::angled(PI * (f32::from(step) / 12.0 - 0.5)) * 4.5);
            let shaft: Vec<_> =
                [(-7.0, -2.5)].into_iter().chain(bend.map(Into::into)).chain([(-3.0, 6.5)]).collect();
            draw(&[&shaft, &[(-3.0, -6.5), (-7.0, -2.5), (-3.0, 1.5)]]);
        }
        Icon::Previous | Icon::Next => draw(&[&[(2.5, -5.5), (-3.0, 0.0), (2.5, 5.5)]]),
        Icon::First | Icon::Last => {
            draw(&[&[(5.0, -5.5), (-0.5, 0.0), (5.0, 5.5)], &[(-4.5, -6.0), (-4.5, 6.0)]])
        }
        Icon::Erase => draw(&[
            &[(3.0, -7.0), (10.0, -7.0), (10.0, 7.0), (-4.0, 7.0), (-10.5, 0.0), (-4.0, -7.0), (3.0, -7.0)],
            &[(-1.0, -3.0), (5.0, 3.0)],
            &[(-1.0, 3.0), (5.0, -3.0)],
        ]),
        Icon::Close => draw(&[&[(-4.5, -4.5), (4.5, 4.5)], &[(-4.5, 4.5), (4.5, -4.5)]]),
        Icon::Enlarge | Icon::Shrink => {
            draw(&[&ring(vec2(-1.5, -1.5), 6.0), &[(3.0, 3.0), (7.5, 7.5)], &[(-4.5, -1.5), (1.5, -1.5)]]);
            if icon == Icon::Enlarge {
                draw(&[&[(-1.5, -4.5), (-1.5, 1.5)]]);
            }
        }
        Icon::Camera => {
            let half = [(0.0, -7.0), (3.0, -7.0), (4.5, -4.5), (9.0, -4.5), (9.0, 7.0), (0.0, 7.0)];
            draw(&[&half, &half.map(|(x, y)| (-x, y)), &ring(vec2(0.0, 1.0), 3.2)]);
        }
        Icon::Menu => {
            draw(&[&[(-7.0, -5.0), (7.0, -5.0)], &[(-7.0, 0.0), (7.0, 0.0)], &[(-7.0, 5.0), (7.0, 5.0)]])
        }
    }
}

pub(super) fn tick(painter: &Painter, centre: Pos2, color: Color32) {
    strokes(painter, centre, 1.0, color, &[&[(-4.2, 0.2), (-1.2, 3.2), (4.2, -3.0)]]);
}

/// The arrowhead of a button that opens a menu.
pub(super) fn caret(painter: &Painter, centre: Pos2, color: Color32) {
    strokes(painter, centre, 1.0, color, &[&[(-3.5, -1.5), (0.0, 2.0), (3.5, -1.5)]]);
}

/// A tone's sign, which tells it apart without its colour.
pub(super) fn sign(painter: &Painter, centre: Pos2, tone: Tone, colors: &Colors) {
    let color = colors.tone(tone);
    let draw = |lines: &[&[(f32, f32)]]| strokes(painter, centre, 1.0, colors.page, lines);
    match tone {
        Tone::Neutral => {}
        Tone::Good => {
            painter.circle_filled(centre, 9.0, color);
            tick(painter, centre, colors.page);
        }
        Tone::Warning => {
            let corners = [(0.0, -9.0), (10.0, 8.0), (-10.0, 8.0)].map(|(x, y)| centre + vec2(x, y));
            painter.add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
            draw(&[&[(0.0, -3.0), (0.0, 2.5)], &[(0.0, 4.2), (0.0, 6.0)]]);
        }
        Tone::Bad => {
            painter.circle_filled(centre, 9.0, color);
            draw(&[&[(-3.3, -3.3), (3.3, 3.3)], &[(-3.3, 3.3), (3.3, -3.3)]]);
        }
    }
}
