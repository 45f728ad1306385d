//! The card, notices, work under way, and sheets.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, Frame, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, Stroke, Ui,
    WidgetInfo, vec2,
};
use ninefold_ui::{Busy, Button, Card, Link, Notice, Pager, Paragraph, Sheet, Tone};

use super::button::{self, Kind};
use super::paint::Scale;
use super::{Pen, announce, icon, is_new};
use crate::look::{BODY, GAP, HEADING, RADIUS, SMALL, font};

/// A heading and three lines.
const LEAST_TEXT: f32 = 92.0;
/// The same with a row of buttons, in their frame.
pub(super) const LEAST_HEIGHT: f32 = 200.0;

impl Pen {
    fn framed(&mut self, ui: &mut Ui, edge: Color32, margin: i8, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let frame = Frame::new().fill(self.colors.card).stroke(Stroke::new(1.0, edge));
        frame.corner_radius(RADIUS).inner_margin(egui::Margin::symmetric(14, margin)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(self, ui);
        });
    }

    fn sign(&self, ui: &mut Ui, tone: Tone, height: f32) {
        if tone != Tone::Neutral {
            let (_, rect) = ui.allocate_space(vec2(18.0, height));
            icon::sign(ui.painter(), rect.center(), tone, &self.colors);
        }
    }

    /// The text scrolls if it would reach `floor`, and the buttons stay in sight under it.
    pub(super) fn card(&mut self, ui: &mut Ui, card: &Card, floor: f32) {
        const PADDING: i8 = 10;
        self.framed(ui, self.colors.border, PADDING, |pen, ui| {
            let foot_id = ui.scope_id().with("foot");
            let foot: f32 = ui.data(|data| data.get_temp(foot_id)).unwrap_or_default();
            let height = (floor - ui.cursor().top() - foot - f32::from(PADDING) - GAP).max(LEAST_TEXT);
            let is_new_card = is_new(ui, "id", card.id);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            let area = if is_new_card { area.vertical_scroll_offset(0.0) } else { area };
            area.show(ui, |ui| pen.card_text(ui, card, is_new_card));

            let top = ui.cursor().top();
            card.pager.iter().for_each(|pager| pen.pager(ui, pager));
            let buttons: Vec<Button> = card.buttons.iter().chain(&card.legend).cloned().collect();
            if !buttons.is_empty() {
                ui.push_id("buttons", |ui| pen.flow(ui, &buttons));
            }
            if ui.cursor().top() - top != foot {
                ui.data_mut(|data| data.insert_temp(foot_id, ui.cursor().top() - top));
                ui.ctx().request_repaint();
            }
        });
    }

    fn card_text(&mut self, ui: &mut Ui, card: &Card, is_new_card: bool) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if let Some(caption) = &card.caption {
                    let caption = RichText::new(caption).font(font(SMALL, false)).color(self.colors.weak);
                    Frame::new().inner_margin(vec2(0.0, 3.0)).show(ui, |ui| ui.label(caption));
                }
                ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                    self.sign(ui, card.tone, 24.0);
                    let title =
                        ui.add(Label::new(RichText::new(&card.title).font(font(HEADING, true))).wrap());
                    title.widget_info(|| WidgetInfo::labeled(Role::Heading, true, &card.title));
                    announce(&title);
                });
            });
        });
        for repair in &card.repairs {
            self.button(ui, vec2(ui.available_width(), 32.0), repair, Kind::Choice);
        }
        card.body.iter().for_each(|paragraph| announce(&self.paragraph(ui, paragraph, BODY)));
        for sentence in &card.rules {
            ui.add(
                Label::new(RichText::new(sentence).font(font(BODY - 1.0, false)).color(self.colors.weak))
                    .wrap(),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for link in &card.links {
            let row = self.link(ui, link);
            if link.current && is_new(ui, "link", (card.id, link.number)) && !is_new_card {
                row.scroll_to_me(None);
            }
        }
    }

    fn flow(&mut self, ui: &mut Ui, buttons: &[Button]) {
        ui.horizontal_wrapped(|ui| {
            for (place, button) in buttons.iter().enumerate() {
                let (_, rect) = ui.allocate_space(vec2(button::width(ui, button), 34.0));
                self.button_at(ui, ui.scope_id().with(place), rect, button, Kind::Framed);
            }
        });
    }

    /// Cell names stand out, and light their cell when they are pointed at.
    fn paragraph(&mut self, ui: &mut Ui, paragraph: &Paragraph, size: f32) -> egui::Response {
        let mut job = LayoutJob::default();
        for span in &paragraph.0 {
            let color = if span.spot.is_some() { self.colors.accent } else { self.colors.text };
            job.append(&span.text, 0.0, TextFormat::simple(font(size, false), color));
        }
        job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()));
        if let Some(pointer) = response.hover_pos() {
            let mut index = galley.cursor_from_pos(pointer - response.rect.min).index.0;
            for span in &paragraph.0 {
                let length = span.text.chars().count();
                if index < length + usize::from(span.spot.is_some()) {
                    self.pointed = span.spot;
                    break;
                }
                index -= length;
            }
        }
        response
    }

    fn pager(&mut self, ui: &mut Ui, pager: &Pager) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        let (size, pitch) = (vec2(36.0, row.height()), 40.0);
        let end = row.right() - pitch * pager.on.len() as f32 + pitch - size.x;
        for (start, buttons) in [(row.left(), &pager.back), (end, &pager.on)] {
            for (place, button) in (0u8..).zip(buttons) {
                let rect = Rect::from_min_size(egui::pos2(start + pitch * f32::from(place), row.top()), size);
                self.button_at(ui, ui.scope_id().with(&button.label), rect, button, Kind::Framed);
            }
        }
        let text = ui.painter().text(
            row.center(),
            Align2::CENTER_CENTER,
            &pager.text,
            font(BODY - 1.0, false),
            self.colors.text,
        );
        let response = ui.interact(text, ui.scope_id().with("page"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &pager.text));
        announce(&response);
    }

    fn link(&mut self, ui: &mut Ui, link: &Link) -> egui::Response {
        let fill = if link.current { self.colors.chosen } else { Color32::TRANSPARENT };
        let row = Frame::new().fill(fill).corner_radius(4.0).inner_margin(3).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let (_, number) = ui.allocate_space(vec2(24.0, 18.0));
                let (at, color) = (number.right_top(), self.colors.weak);
                ui.painter().text(at, Align2::RIGHT_TOP, link.number, font(BODY - 1.0, true), color);
                let text = self.paragraph(ui, &link.text, BODY - 1.0);
                if link.current {
                    announce(&text);
                }
            });
        });
        row.response
    }

    pub(super) fn notice(&mut self, ui: &mut Ui, notice: &Notice) {
        let message = &notice.message;
        self.framed(ui, self.colors.tone(message.tone), 8, |pen, ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                pen.button(ui, vec2(24.0, 22.0), &notice.dismiss, Kind::Flat);
                if let Some(offer) = &notice.offer {
                    pen.button(ui, vec2(button::width(ui, offer), 24.0), offer, Kind::Framed);
                }
                ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                    pen.sign(ui, message.tone, 21.0);
                    let text = ui.add(Label::new(&message.text).wrap());
                    text.widget_info(|| WidgetInfo::labeled(Role::Alert, true, &message.text));
                    announce(&text);
                    if is_new(ui, "id", notice.id) {
                        text.scroll_to_me(None);
                    }
                });
            });
        });
    }

    pub(super) fn busy(&mut self, ui: &mut Ui, busy: &Busy) {
        self.framed(ui, self.colors.border, 8, |pen, ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 30.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    pen.button(ui, vec2(button::width(ui, &busy.cancel), 30.0), &busy.cancel, Kind::Framed);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(RichText::new(&busy.text).font(font(BODY - 1.0, false))).wrap());
                    });
                },
            );
            // Work of unknown length has a piece of bar that goes to and fro.
            let swing = (ui.input(|input| input.time) * 1.5).sin() as f32 * 0.375 + 0.375;
            let (from, to) = busy.fraction.map_or((swing, swing + 0.25), |fraction| (0.0, fraction));
            let (track, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), GAP / 2.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &busy.text));
            let done =
                Rect::from_min_max(track.lerp_inside(vec2(from, 0.0)), track.lerp_inside(vec2(to, 1.0)));
            ui.painter().rect_filled(track, 2.0, pen.colors.hover);
            ui.painter().rect_filled(done, 2.0, pen.colors.accent);
        });
    }

    pub(super) fn sheet(&mut self, ui: &mut Ui, sheet: &Sheet) {
        ui.horizontal(|ui| {
            let title = ui.label(RichText::new(sheet.title).font(font(HEADING, true)));
            title.widget_info(|| WidgetInfo::labeled(Role::Heading, true, sheet.title));
            ui.add_space(ui.available_width() - 32.0);
            self.button(ui, vec2(30.0, 28.0), &sheet.close, Kind::Flat);
        });
        for group in &sheet.groups {
            if let Some(title) = group.title {
                ui.label(RichText::new(title).font(font(SMALL, true)).color(self.colors.weak));
            }
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for &(keys, meaning) in group.keys {
                    ui.horizontal_top(|ui| {
                        let keys = ui.label(RichText::new(keys).font(font(BODY - 1.0, true)));
                        ui.add_space(94.0 - keys.rect.width());
                        ui.add(Label::new(RichText::new(meaning).font(font(BODY - 1.0, false))).wrap());
                    });
                }
            });
            for entry in &group.marks {
                ui.horizontal(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(32.0, 32.0));
                    Scale::fit(&entry.picture, rect, ui.pixels_per_point()).paint(
                        ui.painter(),
                        &entry.picture,
                        &self.colors,
                    );
                    ui.add(Label::new(entry.text).wrap());
                });
            }
            if !group.buttons.is_empty() {
                ui.push_id(group.title, |ui| self.flow(ui, &group.buttons));
            }
        }
    }
}
