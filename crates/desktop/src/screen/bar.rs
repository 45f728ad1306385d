//! The top bar and its menus.

use egui::{Align2, Color32, Popup, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use ninefold_ui::{Control, Group, View};

use super::button::{self, Kind, text_width};
use super::{Pen, icon};
use crate::look::{BODY, GAP, RADIUS, SMALL, font};

pub(super) const ROW: f32 = 50.0;
const BUTTON: f32 = 34.0;
const MODE_WIDTH: f32 = 80.0;

/// A narrower window has one menu for everything.
const WIDE: f32 = 720.0;

fn width(ui: &Ui, control: &Control) -> f32 {
    match control {
        Control::Button(button) => button::width(ui, button) - 4.0,
        Control::Menu { icon: Some(_), .. } => 34.0,
        Control::Menu { label, .. } => text_width(ui, label, BODY, false) + 32.0,
    }
}

impl Pen {
    pub(super) fn bar(&mut self, ui: &mut Ui, view: &View) {
        let whole = ui.max_rect().shrink2(vec2(6.0, (ROW - BUTTON) / 2.0));
        let is_wide = ui.max_rect().width() >= WIDE;
        let (files, extras) =
            if is_wide { (&view.files[..], &view.extras) } else { (&[][..], &view.compact) };
        let files_end = self.controls(ui, whole.min, files);

        let all = MODE_WIDTH * view.modes.len() as f32;
        let left = if is_wide { (whole.center().x - all / 2.0).max(files_end + GAP) } else { files_end };
        let track = Rect::from_min_size(pos2(left, whole.top()), vec2(all, BUTTON));
        ui.painter().rect_filled(track, RADIUS, self.colors.hover);
        let size = vec2(track.width() / view.modes.len() as f32, BUTTON);
        for (place, mode) in (0u8..).zip(&view.modes) {
            let rect = Rect::from_min_size(track.min + vec2(size.x * f32::from(place), 0.0), size);
            self.button_at(ui, ui.scope_id().with(&mode.label), rect, mode, Kind::Tab);
        }

        let room: f32 = extras.iter().map(|control| width(ui, control)).sum();
        self.controls(ui, pos2(whole.right() - room, whole.top()), extras);
    }

    /// Returns where they end.
    fn controls(&mut self, ui: &Ui, mut at: egui::Pos2, controls: &[Control]) -> f32 {
        for control in controls {
            let rect = Rect::from_min_size(at, vec2(width(ui, control), BUTTON));
            at.x = rect.right();
            match control {
                Control::Button(button) => {
                    self.button_at(ui, ui.scope_id().with(&button.label), rect, button, Kind::Flat);
                }
                Control::Menu { label, icon: picture, groups } => {
                    let response = ui.interact(rect, ui.scope_id().with(label), Sense::click());
                    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
                    let open = Popup::menu(&response).gap(4.0).show(|ui| self.menu(ui, groups)).is_some();
                    let fill =
                        if open || response.hovered() { self.colors.hover } else { Color32::TRANSPARENT };
                    let (painter, color) = (ui.painter(), self.colors.text);
                    painter.rect_filled(rect, RADIUS, fill);
                    self.focus_ring(ui, &response);
                    if let Some(picture) = *picture {
                        icon::icon(painter, rect.center(), picture, color);
                    } else {
                        let start = rect.left_center() + vec2(10.0, 0.0);
                        painter.text(start, Align2::LEFT_CENTER, label, font(BODY, false), color);
                        icon::caret(painter, rect.right_center() - vec2(12.0, -1.0), self.colors.weak);
                    }
                }
            }
        }
        at.x
    }

    fn menu(&mut self, ui: &mut Ui, groups: &[Group]) {
        let needed = |button: &ninefold_ui::Button| {
            let key = button.key.as_ref().map_or(0.0, |key| text_width(ui, key, SMALL, false) + 24.0);
            text_width(ui, &button.label, BODY, false) + key + 44.0
        };
        let titles =
            groups.iter().filter_map(|group| Some(text_width(ui, group.title?, SMALL, false) + 62.0));
        let buttons = groups.iter().flat_map(|group| &group.buttons).map(needed);
        let width = buttons.chain(titles).fold(160.0, f32::max);
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.ctx().content_rect().height() - ROW - 3.0 * GAP;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (place, group) in groups.iter().enumerate() {
                if place > 0 {
                    ui.add(egui::Separator::default().spacing(9.0));
                }
                if let Some(title) = group.title {
                    egui::Frame::new().inner_margin(egui::Margin::symmetric(30, 3)).show(ui, |ui| {
                        ui.label(RichText::new(title).font(font(SMALL, false)).color(self.colors.weak));
                    });
                }
                for button in &group.buttons {
                    if self.button(ui, vec2(width, 30.0), button, Kind::Item).clicked() {
                        ui.close();
                    }
                }
            }
        });
    }
}
