//! Lines and letters on a flat page.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

/// Red, green, blue and opacity.
pub(crate) type Ink = [u8; 4];
pub(crate) type Place = (f32, f32);

pub(crate) struct Canvas {
    pub(crate) pixmap: Pixmap,
    /// From the units that are drawn in to pixels.
    pub(crate) transform: Transform,
    face: Face<'static>,
}

impl Canvas {
    pub(crate) fn new(width: f32, height: f32, [red, green, blue, _]: Ink) -> Self {
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the page has a size");
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        let face = Face::parse(notosans::REGULAR_TTF, 0).expect("the font is sound");
        Self { pixmap, transform: Transform::identity(), face }
    }

    pub(crate) fn line(&mut self, from: Place, to: Place, width: f32, ink: Ink) {
        self.straight(from, to, &Stroke { width, line_cap: LineCap::Square, ..Stroke::default() }, ink);
    }

    pub(crate) fn dashes(&mut self, from: Place, to: Place, width: f32, ink: Ink) {
        let dash = StrokeDash::new(vec![4.0 * width, 3.0 * width], 0.0);
        self.straight(from, to, &Stroke { width, dash, ..Stroke::default() }, ink);
    }

    fn straight(&mut self, from: Place, to: Place, stroke: &Stroke, ink: Ink) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(path, stroke, ink);
    }

    /// From the first place to the last, rounding off those between. A place that is given twice is a corner.
    pub(crate) fn curve(&mut self, places: &[Place], width: f32, ink: Ink) {
        let mut path = PathBuilder::new();
        let (first, last) = (places[0], places[places.len() - 1]);
        path.move_to(first.0, first.1);
        for pair in places[1..].windows(2) {
            path.quad_to(pair[0].0, pair[0].1, pair[0].0.midpoint(pair[1].0), pair[0].1.midpoint(pair[1].1));
        }
        path.line_to(last.0, last.1);
        let round =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.stroke(path, &round, ink);
    }

    fn stroke(&mut self, path: PathBuilder, stroke: &Stroke, ink: Ink) {
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(ink), stroke, self.transform, None);
        }
    }

    pub(crate) fn disc(&mut self, (x, y): Place, radius: f32, ink: Ink) {
        self.fill(PathBuilder::from_circle(x, y, radius), self.transform, ink);
    }

    /// Text whose digits are `height` high, about its centre.
    pub(crate) fn text(&mut self, text: &str, (x, y): Place, height: f32, ink: Ink) {
        let scale = height / f32::from(self.face.capital_height().expect("the font has capitals"));
        let glyphs: Vec<_> = text.chars().filter_map(|letter| self.face.glyph_index(letter)).collect();
        let advance = |glyph| scale * f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0));
        let advances: Vec<f32> = glyphs.iter().copied().map(advance).collect();
        let mut left = x - advances.iter().sum::<f32>() / 2.0;
        for (glyph, advance) in glyphs.into_iter().zip(advances) {
            let mut outline = Outline(PathBuilder::new());
            self.face.outline_glyph(glyph, &mut outline);
            let transform = self.transform.pre_translate(left, y + height / 2.0).pre_scale(scale, -scale);
            self.fill(outline.0.finish(), transform, ink);
            left += advance;
        }
    }

    fn fill(&mut self, path: Option<Path>, transform: Transform, ink: Ink) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(ink), FillRule::Winding, transform, None);
        }
    }
}

fn paint([red, green, blue, opacity]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
