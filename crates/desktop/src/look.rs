//! Fonts and colours.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2,
};
use ninefold_book::fonts;
use ninefold_draw::{Palette, ShapeRole};
use ninefold_ui::Tone;

pub(crate) const BODY: f32 = 14.5;
pub(crate) const SMALL: f32 = 12.5;
pub(crate) const HEADING: f32 = 17.0;
pub(crate) const RADIUS: f32 = 8.0;
pub(crate) const GAP: f32 = 8.0;

const BOLD: &str = "bold";

pub(crate) fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional })
}

/// The colours round the board, which go with the board's own.
#[derive(Clone, Copy)]
pub(crate) struct Colors {
    palette: Palette,
    pub page: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub hover: Color32,
    pub border: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub chosen: Color32,
    good: Color32,
}

impl Colors {
    pub fn of(ui: &Ui) -> Self {
        Self::new(ui.visuals().dark_mode)
    }

    fn new(dark: bool) -> Self {
        let palette = if dark { Palette::Dark } else { Palette::Light };
        let pick = |light: u32, night: u32| {
            let [_, red, green, blue] = if dark { night } else { light }.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        };
        Self {
            palette,
            page: ink(palette, ShapeRole::Page),
            panel: pick(0xf4f6f9, 0x1c1f26),
            card: pick(0xffffff, 0x262a33),
            hover: pick(0xe8ecf2, 0x323844),
            border: pick(0xd5dae2, 0x3a404c),
            text: ink(palette, ShapeRole::Given),
            weak: pick(0x5c626d, 0xa3aab8),
            accent: pick(0x0067a6, 0x6cbdee),
            chosen: ink(palette, ShapeRole::Selection),
            good: pick(0x1a7350, 0x6fd3a6),
        }
    }

    pub fn role(&self, role: ShapeRole) -> Color32 {
        ink(self.palette, role)
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Neutral => self.weak,
            Tone::Good => self.good,
            Tone::Warning => self.role(ShapeRole::False),
            Tone::Bad => self.role(ShapeRole::Conflict),
        }
    }
}

fn ink(palette: Palette, role: ShapeRole) -> Color32 {
    let [red, green, blue] = palette.color(role).0;
    Color32::from_rgb(red, green, blue)
}

/// Installs the fonts and styles. It must be called before the first frame.
pub fn dress(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in [("regular", fonts::REGULAR), (BOLD, fonts::BOLD)] {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    definitions.families.extend([
        (FontFamily::Proportional, vec!["regular".into()]),
        (FontFamily::Monospace, vec!["regular".into()]),
        (FontFamily::Name(BOLD.into()), vec![BOLD.into()]),
    ]);
    ctx.set_fonts(definitions);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);

    for theme in [Theme::Light, Theme::Dark] {
        let colors = Colors::new(theme == Theme::Dark);
        ctx.style_mut_of(theme, |style| {
            style.text_styles.insert(TextStyle::Body, font(BODY, false));
            style.spacing.item_spacing = vec2(GAP, GAP);
            style.spacing.menu_margin = 6.into();
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            // Nothing moves that need not, which also suits those who ask for reduced motion.
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
            let visuals = &mut style.visuals;
            visuals.override_text_color = Some(colors.text);
            (visuals.panel_fill, visuals.window_fill) = (colors.page, colors.card);
            visuals.window_stroke = Stroke::new(1.0, colors.border);
            visuals.widgets.noninteractive.bg_stroke = visuals.window_stroke;
            visuals.menu_corner_radius = RADIUS.into();
            visuals.popup_shadow.offset = [0, 4];
            visuals.extreme_bg_color = colors.hover;
        });
    }
}
