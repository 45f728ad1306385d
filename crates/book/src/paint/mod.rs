//! Boards and text as paths and glyphs, for any kind of file.

mod path;
mod pdf;
mod png;
mod svg;

use ninefold_draw::{Color, DASH, Form, Ink, Palette, Picture, Point, Rect, Shape, ShapeRole};
use tiny_skia::{Path, PathBuilder};

pub(crate) use self::png::Png;
use crate::error::Result;
use crate::press::Limits;
use crate::typeset::{Run, Style, Typeface, Typesetter};
use path::{outlines, polyline, rounded};
pub(crate) use pdf::pdf;
pub(crate) use svg::Svg;

const BLACK: Color = Color([0; 3]);
/// On paper both kinds of grid line are black, so only their weight tells them apart: the thick ones gain this
/// much, and are at least so many times the thinnest line.
const THICK_GAIN: f32 = 1.4;
const LEAST_THICK: f32 = 2.2;
/// Where there is room, they are up to so many times that line, or this share of a cell.
const AMPLE_THICK: [f32; 2] = [3.0, 0.1];

/// How a path is stroked. Its bends are round.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    width: f32,
    /// Whether it overshoots each end by half its width.
    is_square: bool,
    /// A dash and its gap.
    dashes: Option<[f32; 2]>,
}

/// What a kind of file must be able to draw.
pub(crate) trait Canvas {
    /// Without a pen, the path is filled.
    fn path(&mut self, path: &Path, color: Color, pen: Option<Pen>);

    /// Glyphs from `start` on their baseline. They are outlines, unless the file can hold a font.
    fn text(&mut self, run: &Run, typeface: &Typeface<'_>, start: Point, size: f32, color: Color) {
        if let Some(path) = outlines(run, &typeface.face, start, size).finish() {
            self.path(&path, color, None);
        }
    }

    /// The side of a pixel, if it has any.
    fn pixel(&self) -> Option<f32> {
        None
    }
}

pub(crate) struct Painter<'a> {
    canvas: &'a mut dyn Canvas,
    typesetter: &'a Typesetter<'a>,
    limits: Limits,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(canvas: &'a mut dyn Canvas, typesetter: &'a Typesetter<'a>, limits: Limits) -> Self {
        Self { canvas, typesetter, limits }
    }

    /// Text on a baseline. `share` of its width lies to the left of `at`: 0.5 centres it.
    fn text(&mut self, text: &str, style: Style, at: Point, share: f32, color: Color) -> Result<()> {
        let runs = self.typesetter.set(text, style.bold)?;
        let mut start =
            at - Point::new(share * style.size * runs.iter().map(|run| run.width).sum::<f32>(), 0.0);
        for run in runs.iter() {
            self.canvas.text(run, &self.typesetter.typefaces[run.typeface], start, style.size, color);
            start.x += run.width * style.size;
        }
        Ok(())
    }

    fn pen(&self, width: f32) -> Pen {
        Pen { width: width.max(self.limits.line), is_square: false, dashes: None }
    }

    fn path(&mut self, path: PathBuilder, color: Color, pen: Option<Pen>) {
        path.finish().inspect(|path| self.canvas.path(path, color, pen));
    }

    /// A level or upright line. It covers whole pixels, or the lines of a grid would differ.
    fn rule(&mut self, mut ends: [Point; 2], color: Color, mut pen: Pen) {
        if let Some(pixel) = self.canvas.pixel() {
            pen.width = (pen.width / pixel).round().max((self.limits.line / pixel).ceil()) * pixel;
            let snap = |at: f32| ((at - pen.width / 2.0) / pixel).round() * pixel + pen.width / 2.0;
            ends = ends.map(|end| Point::new(snap(end.x), snap(end.y)));
        }
        self.path(polyline(ends, false), color, Some(pen));
    }

    /// Fits the picture into a square.
    pub(crate) fn board(&mut self, picture: &Picture, corner: Point, side: f32) -> Result<()> {
        let scale = side / picture.bounds.width();
        let place = |point: Point| corner + (point - picture.bounds.min) * scale;
        let least_thick = (AMPLE_THICK[0] * self.limits.line)
            .min(AMPLE_THICK[1] * scale)
            .max(LEAST_THICK * self.limits.line);
        let middles = [false, true].map(|bold| self.typesetter.digit_middle(bold));
        for &Shape { role, ref form } in &picture.shapes {
            let color = Palette::Print.color(role);
            let pen =
                |ink: Ink| if let Ink::Stroke(width) = ink { Some(self.pen(width * scale)) } else { None };
            let dashed = |width: f32, pattern: Option<[f32; 2]>| Pen {
                dashes: pattern.map(|pattern| pattern.map(|length| length * scale)),
                ..self.pen(width * scale)
            };
            match *form {
                // The paper is the background, whatever its colour.
                Form::Rect { rect, .. } if rect == picture.bounds => {}
                Form::Rule { from, to, width } => {
                    let width = match role {
                        ShapeRole::ThickLine => (width * scale * THICK_GAIN).max(least_thick),
                        _ => width * scale,
                    };
                    self.rule([from, to].map(place), color, Pen { is_square: true, ..self.pen(width) });
                }
                Form::Dashes { from, to, width, pattern } => {
                    self.rule([from, to].map(place), color, dashed(width, Some(pattern)));
                }
                Form::Rect { rect, radius, ink } => {
                    let rect = Rect { min: place(rect.min), max: place(rect.max) };
                    self.path(rounded(rect, radius * scale), color, pen(ink));
                }
                Form::Circle { centre, radius, ink } => {
                    let square = Rect::around(place(centre), radius * scale);
                    self.path(rounded(square, radius * scale), color, pen(ink));
                }
                Form::Polygon { ref points, ink } => {
                    self.path(polyline(points.iter().copied().map(place), true), color, pen(ink));
                }
                Form::Line { ref points, width, dashed: is_dashed } => {
                    let pen = dashed(width, is_dashed.then_some(DASH));
                    self.path(polyline(points.iter().copied().map(place), false), color, Some(pen));
                }
                Form::Text { ref text, centre, size, bold } => {
                    let baseline = place(centre + Point::new(0.0, size * middles[usize::from(bold)]));
                    // A press would break small grey type into dots.
                    let color = if color.0[0] < 0x80 { BLACK } else { color };
                    self.text(text, Style { size: size * scale, bold }, baseline, 0.5, color)?;
                }
            }
        }
        Ok(())
    }
}

/// As a grey, black takes one plate of a press. As RGB it would take four, and blur.
fn grey(Color([red, green, blue]): Color) -> Option<u8> {
    (red == green && green == blue).then_some(red)
}
