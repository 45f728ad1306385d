//! A picture's shapes, in egui's.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use ninefold_draw::{DASH, DIGIT_HEIGHT, Form, Ink, Picture, Point};

use crate::look::{Colors, font};

/// From cells to points. A cell is a whole number of pixels, so all are alike and their lines crisp.
pub(super) struct Scale {
    origin: Pos2,
    cell: f32,
    density: f32,
}

impl Scale {
    pub(super) fn fit(picture: &Picture, room: Rect, density: f32) -> Self {
        let cell = (room.size().min_elem() / picture.bounds.width() * density).floor().max(1.0) / density;
        let centre = picture.bounds.centre();
        let origin = room.center() - vec2(centre.x, centre.y) * cell;
        Self { origin: (origin * density).round() / density, cell, density }
    }

    fn point(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    pub(super) fn rect(&self, rect: ninefold_draw::Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    fn stroke(&self, width: f32, color: Color32) -> Stroke {
        Stroke::new((width * self.cell).max(1.0 / self.density), color)
    }

    fn ink(&self, ink: Ink, color: Color32) -> (Color32, Stroke) {
        match ink {
            Ink::Fill => (color, Stroke::NONE),
            Ink::Stroke(width) => (Color32::TRANSPARENT, self.stroke(width, color)),
        }
    }

    pub(super) fn paint(&self, painter: &Painter, picture: &Picture, colors: &Colors) {
        picture.shapes.iter().for_each(|shape| self.form(painter, &shape.form, colors.role(shape.role)));
    }

    fn form(&self, painter: &Painter, form: &Form, color: Color32) {
        let path = |points: &[Point]| points.iter().map(|&point| self.point(point)).collect::<Vec<_>>();
        match *form {
            Form::Rule { from, to, width } => {
                let pixels = (width * self.cell * self.density).round().max(1.0);
                let (before, after) =
                    ((pixels / 2.0).floor() / self.density, (pixels / 2.0).ceil() / self.density);
                let (min, max) =
                    (self.point(from) - vec2(before, before), self.point(to) + vec2(after, after));
                painter.rect_filled(Rect::from_min_max(min, max), 0.0, color);
            }
            Form::Dashes { from, to, width, pattern } => {
                let pixels = (width * self.cell * self.density).round().max(1.0);
                let (from, to, [dash, gap]) =
                    (self.point(from), self.point(to), pattern.map(|length| length * self.cell));
                let snap =
                    |at: f32| ((at * self.density - pixels / 2.0).round() + pixels / 2.0) / self.density;
                let ends = [from, to].map(|end| {
                    if from.y == to.y { pos2(end.x, snap(end.y)) } else { pos2(snap(end.x), end.y) }
                });
                let stroke = Stroke::new(pixels / self.density, color);
                painter.extend(egui::Shape::dashed_line(&ends, stroke, dash, gap));
            }
            Form::Rect { rect, radius, ink } => {
                let (fill, stroke) = self.ink(ink, color);
                painter.rect(self.rect(rect), radius * self.cell, fill, stroke, StrokeKind::Middle);
            }
            Form::Circle { centre, radius, ink } => {
                let (fill, stroke) = self.ink(ink, color);
                // egui puts a circle's line outside its radius.
                painter.circle(self.point(centre), radius * self.cell - stroke.width / 2.0, fill, stroke);
            }
            Form::Polygon { ref points, ink } => {
                let (fill, stroke) = self.ink(ink, color);
                painter.add(egui::Shape::convex_polygon(path(points), fill, stroke));
            }
            Form::Line { ref points, width, dashed: false } => {
                painter.line(path(points), self.stroke(width, color));
            }
            Form::Line { ref points, width, dashed: true } => {
                let [dash, gap] = DASH.map(|length| length * self.cell);
                painter.extend(egui::Shape::dashed_line(&path(points), self.stroke(width, color), dash, gap));
            }
            Form::Text { ref text, centre, size, bold } => {
                // An enlarged 25x25 has thousands of candidates out of sight.
                let size = size * self.cell;
                if !painter.clip_rect().expand(size * text.len() as f32).contains(self.point(centre)) {
                    return;
                }
                let galley = painter.layout_no_wrap(text.clone(), font(size, bold), color);
                let baseline =
                    galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
                let offset = vec2(galley.size().x / 2.0, baseline - size * DIGIT_HEIGHT / 2.0);
                painter.galley(self.point(centre) - offset, galley, color);
            }
        }
    }
}
