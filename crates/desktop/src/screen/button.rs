//! Buttons, alone and in rows.

use egui::{Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use ninefold_ui::Button;

use super::{Pen, icon};
use crate::look::{BODY, GAP, RADIUS, SMALL, font};

/// How a button is dressed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Framed,
    /// A key of the digit pad.
    Key,
    /// Bare until it is pointed at.
    Flat,
    /// One of the modes.
    Tab,
    /// A line of a menu.
    Item,
    /// A small box to tick.
    Check,
    /// A framed line, with its text at the left.
    Choice,
}

pub(super) fn text_width(ui: &Ui, text: &str, size: f32, bold: bool) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font(size, bold), Color32::PLACEHOLDER).size().x
}

/// The width that the button needs.
pub(super) fn width(ui: &Ui, button: &Button) -> f32 {
    if button.icon.is_some() { 36.0 } else { text_width(ui, &button.label, BODY, button.primary) + 24.0 }
}

impl Pen {
    /// Takes the next place in `ui`.
    pub(super) fn button(&mut self, ui: &mut Ui, size: Vec2, button: &Button, kind: Kind) -> Response {
        let (id, rect) = ui.allocate_space(size);
        self.button_at(ui, id, rect, button, kind)
    }

    pub(super) fn button_at(
        &mut self,
        ui: &Ui,
        id: egui::Id,
        rect: Rect,
        button: &Button,
        kind: Kind,
    ) -> Response {
        let response = ui.interact(rect, id, if button.enabled { Sense::click() } else { Sense::hover() });
        let role = match (kind, button.pressed) {
            (Kind::Tab, _) => Role::RadioButton,
            (Kind::Item | Kind::Check, Some(_)) => Role::CheckBox,
            _ => Role::Button,
        };
        response.widget_info(|| WidgetInfo {
            selected: button.pressed,
            ..WidgetInfo::labeled(role, button.enabled, &button.label)
        });
        if response.clicked() {
            self.actions.push(button.action.clone());
        }
        if response.hovered() && button.spot.is_some() {
            self.pointed = button.spot;
        }
        let color = self.face(ui, &response, button, kind);
        self.label(ui, rect, button, kind, color);
        match &button.key {
            _ if kind == Kind::Item => response,
            Some(key) => response.on_hover_text(format!("{} ({key})", button.label)),
            None if button.icon.is_some() => response.on_hover_text(&button.label),
            None => response,
        }
    }

    /// Paints the button's ground, and returns the colour for what stands on it.
    fn face(&self, ui: &Ui, response: &Response, button: &Button, kind: Kind) -> Color32 {
        let (colors, clear) = (&self.colors, Color32::TRANSPARENT);
        let (hovered, on) = (response.hovered() && button.enabled, button.pressed == Some(true));
        let ground = |rest| if hovered { colors.hover } else { rest };
        let (fill, edge, color) = match kind {
            _ if button.primary && button.enabled => (
                colors.accent.lerp_to_gamma(colors.text, if hovered { 0.18 } else { 0.0 }),
                clear,
                colors.page,
            ),
            Kind::Tab if on => (colors.card, colors.accent, colors.accent),
            Kind::Framed | Kind::Key if on => (colors.chosen, colors.accent, colors.text),
            Kind::Framed | Kind::Key | Kind::Choice => (ground(colors.card), colors.border, colors.text),
            Kind::Flat | Kind::Tab | Kind::Item | Kind::Check => (ground(clear), clear, colors.text),
        };
        ui.painter().rect(response.rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.focus_ring(ui, response);
        if button.enabled { color } else { colors.weak.gamma_multiply(0.55) }
    }

    pub(super) fn focus_ring(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                RADIUS,
                Stroke::new(2.0, self.colors.text),
                StrokeKind::Middle,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }

    fn label(&self, ui: &Ui, rect: Rect, button: &Button, kind: Kind, color: Color32) {
        let (painter, on) = (ui.painter(), button.pressed == Some(true));
        let left = |indent: f32| rect.left_center() + vec2(indent, 0.0);
        if let Some(picture) = button.icon {
            return icon::icon(painter, rect.center(), picture, color);
        }
        let (at, align, size) = match kind {
            Kind::Item => (left(30.0), Align2::LEFT_CENTER, BODY),
            Kind::Check => (left(28.0), Align2::LEFT_CENTER, SMALL),
            Kind::Choice => (left(12.0), Align2::LEFT_CENTER, BODY),
            Kind::Key if button.label.len() <= 2 => (rect.center(), Align2::CENTER_CENTER, 22.0),
            _ => (rect.center(), Align2::CENTER_CENTER, BODY),
        };
        let bold = button.primary || on && !matches!(kind, Kind::Item | Kind::Check);
        // In a narrow window a label shrinks a little rather than touch its frame.
        let room = rect.width() - if kind == Kind::Choice { 20.0 } else { 14.0 };
        let size = size * (room / text_width(ui, &button.label, size, bold)).clamp(0.75, 1.0);
        painter.text(at, align, &button.label, font(size, bold), color);
        if kind == Kind::Check {
            let tick_box = Rect::from_center_size(left(14.0), vec2(16.0, 16.0));
            painter.rect(
                tick_box,
                4.0,
                self.colors.card,
                Stroke::new(1.0, self.colors.weak),
                StrokeKind::Inside,
            );
        }
        if on && matches!(kind, Kind::Item | Kind::Check) {
            icon::tick(painter, left(14.0), self.colors.accent);
        }
        if let Some(key) = button.key.as_ref().filter(|_| kind == Kind::Item) {
            let end = rect.right_center() - vec2(10.0, 0.0);
            painter.text(end, Align2::RIGHT_CENTER, key, font(SMALL, false), self.colors.weak);
        }
        if let Some(badge) = &button.badge {
            let corner =
                rect.right_top() + if rect.width() < 48.0 { vec2(-3.0, 1.0) } else { vec2(-6.0, 3.0) };
            painter.text(corner, Align2::RIGHT_TOP, badge, font(11.0, false), self.colors.weak);
        }
    }

    /// A row that fills the width. Buttons with a picture are narrower.
    pub(super) fn buttons(&mut self, ui: &mut Ui, buttons: &[Button], height: f32) {
        let share = |button: &Button| width(ui, button).max(if button.icon.is_some() { 0.0 } else { 76.0 });
        let shares: Vec<f32> = buttons.iter().map(share).collect();
        self.row(ui, buttons, &shares, height, Kind::Framed);
    }

    /// The digits stand in columns, and the keys that erase share what is left of the last row.
    pub(super) fn pad(&mut self, ui: &mut Ui, keys: &[Button], digits: usize, height: f32) {
        const MOST_ACROSS: usize = 7;
        let rows = (digits + 1).div_ceil(MOST_ACROSS).max(2);
        let across = (digits + 1).div_ceil(rows);
        let height = if rows > 2 { height * 0.8 } else { height };
        let Some((full, last)) = keys.split_at_checked((rows - 1) * across) else { return };
        for row in full.chunks(across) {
            self.row(ui, row, &vec![1.0; across], height, Kind::Key);
        }
        let key = (ui.available_width() + GAP) / across as f32;
        let mut shares = vec![key - GAP; last.len()];
        shares[last.len() - 1] += key * across.saturating_sub(last.len()) as f32;
        self.row(ui, last, &shares, height, Kind::Key);
    }

    fn row(&mut self, ui: &mut Ui, buttons: &[Button], shares: &[f32], height: f32, kind: Kind) {
        if buttons.is_empty() {
            return;
        }
        let unit = (ui.available_width() - GAP * (shares.len() - 1) as f32) / shares.iter().sum::<f32>();
        ui.horizontal(|ui| {
            for (button, share) in buttons.iter().zip(shares) {
                self.button(ui, vec2(share * unit - 0.01, height), button, kind);
            }
        });
    }
}
