//! The board and the line under it.

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{
    Align, Align2, EventFilter, Id, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};
use ninefold_draw::cell_rect;
use ninefold_ui::{Action, Message, Tone, View};

use super::button::Kind;
use super::paint::Scale;
use super::{MARGIN, Pen, announce, drag, icon, is_new, region};
use crate::look::{BODY, Colors, font};

pub(super) const VERDICT_HEIGHT: f32 = 40.0;

impl Pen {
    /// Returns the ids of the cells. With `follow`, the cursor's cell takes the focus.
    pub(super) fn stage(&mut self, ui: &mut Ui, view: &View, follow: bool) -> Vec<Id> {
        let whole = ui.max_rect();
        let margin = if whole.size().min_elem() < 480.0 { 6.0 } else { MARGIN };
        let mut room = whole.shrink(margin);
        room.max.y -= VERDICT_HEIGHT - margin / 2.0;
        let side = room.size().min_elem();
        let board =
            if view.zoom.is_some() { room } else { Rect::from_center_size(room.center(), vec2(side, side)) };
        let mut port = ui.new_child(UiBuilder::new().id_salt("port").max_rect(board));
        let ids = if view.zoom.is_some() {
            let by_hand = ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() };
            let enlarged =
                ScrollArea::both().scroll_source(by_hand).auto_shrink(false).show(&mut port, |ui| {
                    let (_, rect) = ui.allocate_space(vec2(side, side) * f32::from(view.magnification));
                    self.board(ui, view, rect, follow)
                });
            enlarged.inner
        } else {
            self.board(&mut port, view, board, follow)
        };

        let top = board.bottom() + 2.0;
        let mut line = Rect::from_min_max(pos2(room.left(), top), pos2(room.right(), top + VERDICT_HEIGHT));
        let enlarge = Rect::from_center_size(line.right_center() - vec2(16.0, 0.0), vec2(32.0, 32.0));
        self.button_at(ui, ui.scope_id().with("enlarge"), enlarge, &view.enlarge, Kind::Flat);
        line.max.x = enlarge.left() - 4.0;
        if let Some(time) = &view.timer {
            let text = ui.painter().text(
                line.right_center(),
                Align2::RIGHT_CENTER,
                time,
                font(BODY, false),
                self.colors.weak,
            );
            let response = ui.interact(text, ui.scope_id().with("timer"), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, time));
            line.max.x = text.left() - 8.0;
        }
        verdict(ui, line, board.center().x, &view.verdict, &self.colors);
        ids
    }

    fn board(&mut self, ui: &mut Ui, view: &View, room: Rect, follow: bool) -> Vec<Id> {
        let scale = Scale::fit(&view.picture, room, ui.pixels_per_point());
        scale.paint(ui.painter(), &view.picture, &self.colors);
        if let (true, Some(spot)) = (is_new(ui, "zoom", (view.zoom, view.magnification)), view.zoom) {
            ui.scroll_to_rect(scale.rect(cell_rect(spot.0)), Some(Align::Center));
        }
        let cell = |square: &ninefold_ui::Square| scale.rect(cell_rect(square.spot.0));
        let frame = view.cells.iter().map(cell).fold(Rect::NOTHING, Rect::union);
        let mut grid = region(ui, frame, Role::Grid, "Sudoku board");
        let mut ids = Vec::new();
        if let Some(reach) = view.drag_reach {
            let cells = Vec::from_iter(view.cells.iter().map(|square| (square.spot, cell(square))));
            self.actions.extend(drag::actions(ui, &cells, reach));
        }
        for squares in view.cells.chunk_by(|one, next| one.spot.0.row() == next.spot.0.row()) {
            let row = region(&mut grid, frame, Role::Row, &format!("row {}", squares[0].spot.0.row()));
            for square in squares {
                // Only the cursor's cell can take the focus, so the board is one tab stop.
                let sense = if square.selected { Sense::click() } else { Sense::CLICK };
                let response = row.interact(cell(square), row.scope_id().with(square.spot.0), sense);
                response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &square.name));
                row.ctx().accesskit_node_builder(response.id, |node| node.set_selected(square.selected));
                let by_pointer = response.clicked_by(egui::PointerButton::Primary);
                if response.clicked()
                    && if by_pointer { view.drag_reach.is_none() } else { !response.has_focus() }
                {
                    self.actions.push(Action::Press(square.spot));
                }
                if response.is_pointer_button_down_on() || response.clicked() {
                    row.memory_mut(|memory| memory.request_focus(response.id));
                }
                if square.selected && follow {
                    keep_focus(&row, response.id);
                }
                ids.push(response.id);
            }
        }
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

fn verdict(ui: &Ui, line: Rect, middle: f32, message: &Message, colors: &Colors) {
    let sign = if message.tone == Tone::Neutral { 0.0 } else { 26.0 };
    let color = if message.tone == Tone::Good { colors.text } else { colors.tone(message.tone) };
    let size = if line.width() < 480.0 { BODY - 1.5 } else { BODY + 1.0 };
    let galley = ui.painter().layout(message.text.clone(), font(size, false), color, line.width() - sign);
    let width = galley.size().x + sign;
    let left = (middle - width / 2.0).min(line.right() - width).max(line.left());
    icon::sign(ui.painter(), pos2(left + 9.0, line.center().y), message.tone, colors);
    ui.painter().galley(pos2(left + sign, line.center().y - galley.size().y / 2.0), galley, color);
    let response = ui.interact(line, ui.scope_id().with("verdict"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &message.text));
    announce(&response);
}
