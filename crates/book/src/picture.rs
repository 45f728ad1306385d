//! One board as a file of its own, for someone who lays out their own pages.

use ninefold_draw::{Point, Scene, rules_title};

use crate::error::Result;
use crate::layout::Figure;
use crate::paint::{Painter, Png, Svg};
use crate::paper::{INCH, MM};
use crate::press::Limits;
use crate::typeset::Typesetter;
use crate::{Book, BookError, BookPuzzle};

/// The side of a cell, unless the type needs more.
const CELL: f32 = 10.0 * MM;
/// Round the board, so that its frame is whole.
const PADDING: f32 = 1.0;
/// On a side. The pixels then take 400 MB.
const MOST_PIXELS: u32 = 10_000;

/// A kind of file for one board. Neither needs a font to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// With its digits as outlines.
    Svg,
    /// It states its resolution, so it is placed at the same size as the SVG.
    Png {
        /// Pixels to the inch.
        dpi: u16,
    },
}

impl PictureFormat {
    /// What printers ask for.
    pub const USUAL_DPI: u16 = 300;
    /// The resolutions that there are.
    pub const DPI: std::ops::RangeInclusive<u16> = 36..=2400;
}

impl Book {
    /// What a screen reader says for a picture of this puzzle.
    pub fn picture_title(&self, puzzle: &BookPuzzle) -> String {
        match puzzle.board.rules() {
            _ if !self.title.is_empty() => self.title.clone(),
            rules if rules.is_classic() => "Sudoku".into(),
            rules => rules_title(rules) + " Sudoku",
        }
    }

    /// The board alone, filled in if the book has solutions. Its fonts, and its limits for lines and type, apply.
    pub fn picture(&self, puzzle: &BookPuzzle, format: PictureFormat) -> Result<Vec<u8>> {
        let (limits, typesetter) = (Limits::of(self), Typesetter::new(&self.fonts));
        let figure = Figure::new(Scene::printed(puzzle.answer().clone()), limits);
        let side = figure.least_side(CELL);
        let (picture, corner, whole) =
            (figure.picture(side), Point::new(PADDING, PADDING), side + 2.0 * PADDING);
        match format {
            PictureFormat::Svg => {
                let mut svg = Svg::new(whole, &self.picture_title(puzzle));
                Painter::new(&mut svg, &typesetter, limits).board(&picture, corner, side)?;
                Ok(svg.finish())
            }
            PictureFormat::Png { dpi } => {
                let pixels = (whole / INCH * f32::from(dpi)).ceil() as u32;
                if pixels > MOST_PIXELS {
                    return Err(BookError::TooManyPixels { pixels, most: MOST_PIXELS });
                }
                let mut png = Png::new(pixels, dpi);
                Painter::new(&mut png, &typesetter, limits).board(&picture, corner, side)?;
                png.finish()
            }
        }
    }
}
