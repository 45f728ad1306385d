//! Lists, of which only the rows in sight are drawn.

use std::ops::Range;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use ninefold_ui::{Action, List, Row, Tone};

use super::button::{Kind, text_width};
use super::{Pen, is_new};
use crate::look::{BODY, SMALL, font};

const ROW: f32 = 28.0;

impl Pen {
    pub(super) fn puzzle_list(&mut self, ui: &mut Ui, list: &List, height: f32) {
        let Range { start, end } = self.list(ui, list, height);
        if (start, end) != (list.start, list.start + list.rows.len()) {
            self.actions.push(Action::ShowRows { start, end });
        }
    }

    /// Returns the rows in sight.
    pub(super) fn list(&mut self, ui: &mut Ui, list: &List, height: f32) -> Range<usize> {
        let builder = UiBuilder::new().scope_id(ui.scope_id().with(&list.title));
        let scope =
            ui.scope_builder(builder.accessibility_role(Role::List).accessibility_label(&list.title), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                self.heading(ui, list);
                let height = height - ROW - 4.0;
                let area =
                    ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
                let rows = area.show_rows(ui, ROW, list.len, |ui, range| {
                    if is_new(ui, "current", list.current)
                        && let Some(current) = list.current
                    {
                        let top = ui.cursor().min + vec2(0.0, (current as f32 - range.start as f32) * ROW);
                        ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
                    }
                    let numbers = list.rows.iter().map(|row| text_width(ui, &row.number, SMALL, false));
                    let indent = numbers.fold(14.0, f32::max) + 8.0;
                    for index in range.clone() {
                        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
                        if let Some(row) =
                            index.checked_sub(list.start).and_then(|place| list.rows.get(place))
                        {
                            self.list_row(ui, rect, indent, row, list.current == Some(index));
                        }
                    }
                    range
                });
                rows.inner
            });
        scope.inner
    }

    fn heading(&mut self, ui: &mut Ui, list: &List) {
        let size = vec2(ui.available_width(), ROW + 4.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if let Some(button) = &list.button {
                let (width, kind) = match button.icon {
                    Some(_) => (ROW, Kind::Flat),
                    None => (text_width(ui, &button.label, SMALL, false) + 36.0, Kind::Check),
                };
                self.button(ui, vec2(width, ROW), button, kind);
            }
            if !list.caption.is_empty() {
                ui.label(RichText::new(&list.caption).font(font(SMALL, false)).color(self.colors.weak));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(6.0);
                ui.add(Label::new(RichText::new(&list.title).font(font(BODY, true))).truncate());
            });
        });
    }

    fn list_row(&mut self, ui: &Ui, rect: Rect, indent: f32, row: &Row, current: bool) {
        // As on the board, only the current row is a tab stop; keys turn to the others.
        let sense = if current { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, ui.scope_id().with(&row.number), sense);
        let texts = [&row.number, &row.text, &row.detail].map(String::as_str);
        let name = texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ");
        response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(current));
        if response.clicked() {
            self.actions.push(row.action.clone());
        }
        let (painter, colors) = (ui.painter(), self.colors);
        if current || response.hovered() {
            painter.rect_filled(rect, 6.0, if current { colors.chosen } else { colors.hover });
        }
        self.focus_ring(ui, &response);
        let start = rect.left_center() + vec2(indent, 0.0);
        painter.text(start, Align2::RIGHT_CENTER, &row.number, font(SMALL, false), colors.weak);
        let (end, detail) = (rect.right_center() - vec2(12.0, 0.0), font(SMALL, row.tone != Tone::Neutral));
        let detail = painter.text(end, Align2::RIGHT_CENTER, &row.detail, detail, colors.tone(row.tone));
        let mut job = LayoutJob::simple_singleline(row.text.clone(), font(BODY - 0.5, current), colors.text);
        job.wrap = TextWrapping::truncate_at_width(detail.left() - start.x - 20.0);
        let galley = painter.layout_job(job);
        painter.galley(start + vec2(12.0, -galley.size().y / 2.0), galley, colors.text);
    }
}
