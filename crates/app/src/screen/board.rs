//! The board and the line under it.

use egui::{
    Color32, EventFilter, Id, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};
use ninefold_draw::{DASH, DIGIT_HEIGHT, Form, Ink, Picture, Point, cell_rect};
use ninefold_ui::{Action, Message, Tone, View};

use super::{MARGIN, Pen, announce, icon, region};
use crate::look::{BODY, Look, font};

pub(super) const VERDICT_HEIGHT: f32 = 40.0;

/// From cells to points. A cell is a whole number of pixels, so all are alike and their lines crisp.
struct Scale {
    origin: Pos2,
    cell: f32,
    density: f32,
}

impl Scale {
    fn fit(picture: &Picture, room: Rect, density: f32) -> Self {
        let cell = (room.size().min_elem() / picture.bounds.width() * density).floor().max(1.0) / density;
        let centre = picture.bounds.centre();
        let origin = room.center() - vec2(centre.x, centre.y) * cell;
        Self { origin: (origin * density).round() / density, cell, density }
    }

    fn point(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    fn rect(&self, rect: ninefold_draw::Rect) -> Rect {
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

    fn paint(&self, painter: &Painter, form: &Form, color: Color32) {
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
                let size = size * self.cell;
                let galley = painter.layout_no_wrap(text.clone(), font(size, bold), color);
                let baseline =
                    galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
                let offset = vec2(galley.size().x / 2.0, baseline - size * DIGIT_HEIGHT / 2.0);
                painter.galley(self.point(centre) - offset, galley, color);
            }
        }
    }
}

impl Pen {
    /// Returns the ids of the cells. With `follow`, the cursor's cell takes the focus.
    pub(super) fn stage(&mut self, ui: &mut Ui, view: &View, follow: bool) -> Vec<Id> {
        let whole = ui.max_rect();
        let margin = if whole.size().min_elem() < 480.0 { 6.0 } else { MARGIN };
        let mut room = whole.shrink(margin);
        room.max.y -= VERDICT_HEIGHT - margin / 2.0;
        let scale = Scale::fit(&view.picture, room, ui.pixels_per_point());
        for shape in &view.picture.shapes {
            scale.paint(ui.painter(), &shape.form, self.look.role(shape.role));
        }

        let cell = |square: &ninefold_ui::Square| scale.rect(cell_rect(square.spot.0));
        let frame = view.cells.iter().map(cell).fold(Rect::NOTHING, Rect::union);
        let mut grid = region(ui, frame, Role::Grid, "Sudoku board");
        let mut ids = Vec::new();
        for squares in view.cells.chunk_by(|one, next| one.spot.0.row() == next.spot.0.row()) {
            let row = region(&mut grid, frame, Role::Row, &format!("row {}", squares[0].spot.0.row()));
            for square in squares {
                // Only the cursor's cell can take the focus, so the board is one tab stop.
                let sense = if square.selected { Sense::click() } else { Sense::CLICK };
                let response = row.interact(cell(square), row.scope_id().with(square.spot.0), sense);
                response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &square.name));
                row.ctx().accesskit_node_builder(response.id, |node| node.set_selected(square.selected));
                if response.clicked()
                    && (!response.has_focus() || response.clicked_by(egui::PointerButton::Primary))
                {
                    self.actions.push(Action::Press(square.spot));
                    row.memory_mut(|memory| memory.request_focus(response.id));
                }
                if square.selected && follow {
                    keep_focus(&row, response.id);
                }
                ids.push(response.id);
            }
        }

        let top = frame.bottom() + 4.0;
        let line = Rect::from_min_max(pos2(room.left(), top), pos2(room.right(), top + VERDICT_HEIGHT));
        verdict(ui, line, frame.center().x, &view.verdict, &self.look);
        ids
    }
}

fn keep_focus(ui: &Ui, id: Id) {
    let tabbed = ui.input(|input| input.key_pressed(egui::Key::Tab));
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    ui.memory_mut(|memory| {
        if !tabbed {
            // The cell has only just got the focus when keys come fast, and egui would move it by the arrow.
            memory.move_focus(egui::FocusDirection::None);
            if !memory.has_focus(id) {
                memory.request_focus(id);
            }
        }
        memory.set_focus_lock_filter(id, arrows);
    });
}

fn verdict(ui: &Ui, line: Rect, middle: f32, message: &Message, look: &Look) {
    let sign = if message.tone == Tone::Neutral { 0.0 } else { 26.0 };
    let color = if message.tone == Tone::Good { look.text } else { look.tone(message.tone) };
    let size = if line.width() < 480.0 { BODY - 1.5 } else { BODY + 1.0 };
    let galley = ui.painter().layout(message.text.clone(), font(size, false), color, line.width() - sign);
    let width = galley.size().x + sign;
    let left = (middle - width / 2.0).min(line.right() - width).max(line.left());
    icon::sign(ui.painter(), pos2(left + 9.0, line.center().y), message.tone, look);
    ui.painter().galley(pos2(left + sign, line.center().y - galley.size().y / 2.0), galley, color);
    let response = ui.interact(line, ui.scope_id().with("verdict"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &message.text));
    announce(&response);
}
