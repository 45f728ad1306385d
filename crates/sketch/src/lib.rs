//! Draws photos and screenshots of puzzles, so that the tests need no outside picture. One seed gives one picture.
//!
//! `Sketch::photo(PUZZLE).turn(90.0).draw().jpeg()` is a file, and `Sketch::screenshot(WORKED).dark().draw()` has pixels.
//!
//! | Module | What it does |
//! |---|---|
//! | `grid` | Says what a grid holds |
//! | `page`, `canvas`, `pen` | Draw the grids flat |
//! | `camera` | Bends, turns and lights the page |
//! | `picture` | Holds the pixels, and encodes them |

#![deny(missing_docs)]

mod camera;
mod canvas;
mod grid;
mod page;
mod pen;
mod picture;

use camera::Camera;
use fastrand::Rng;
pub use grid::DrawnGrid;
use page::Theme;
pub use picture::Picture;

/// A proper puzzle.
pub const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
/// [`PUZZLE`] with eight right entries.
pub const WORKED: &str =
    "+71+6+8+9+4+5325+3+8.724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
/// [`WORKED`] with an 8 in r3c8, which is wrong though it clashes with nothing.
pub const SLIPPED: &str =
    "+71+6+8+9+4+5325+3+8.724.64.9....+81..7..9..........24...5.61.7....15......947...9..3.....";

/// A picture to be drawn.
#[derive(Clone, Debug)]
pub struct Sketch {
    grids: Vec<DrawnGrid>,
    columns: usize,
    theme: Theme,
    cell: f32,
    camera: Camera,
    seed: u64,
}

impl Sketch {
    /// An app in a light theme, with its entries in blue.
    pub fn screenshot(grid: impl Into<DrawnGrid>) -> Self {
        let (theme, camera) = (Theme::LIGHT, Camera::default());
        Self { grids: vec![grid.into()], columns: 1, theme, cell: 48.0, camera, seed: 0 }
    }

    /// Paper on a table, a little askew and shaded, with its entries in pen.
    pub fn photo(grid: impl Into<DrawnGrid>) -> Self {
        let camera = Camera { turn: 3.0, tilt: 0.08, curl: 0.0, shadow: 0.2, noise: 5.0, blur: 1 };
        Self { theme: Theme::PAPER, camera, ..Self::screenshot(grid) }
    }

    /// Makes it an app in a dark theme.
    pub fn dark(self) -> Self {
        Self { theme: Theme::DARK, ..self }
    }

    /// Puts another grid to the right of the last, or at the start of the next row.
    pub fn and(mut self, grid: impl Into<DrawnGrid>) -> Self {
        self.grids.push(grid.into());
        self
    }

    /// How many grids stand side by side. It is 1 otherwise.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// The pixels to a ninth of a grid's side. They are 48 otherwise.
    pub fn cell(self, cell: f32) -> Self {
        Self { cell, ..self }
    }

    /// Varies the handwriting, the notes, the cages, the shadow and the noise.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Turns the page clockwise.
    pub fn turn(mut self, degrees: f32) -> Self {
        self.camera.turn = degrees;
        self
    }

    /// Leans the page back, until its top is about this share narrower than its middle.
    pub fn tilt(mut self, share: f32) -> Self {
        self.camera.tilt = share;
        self
    }

    /// Bows the rows, as near a book's spine, by this share of half the page's height.
    pub fn curl(mut self, share: f32) -> Self {
        self.camera.curl = share;
        self
    }

    /// Takes this share of the light from one side of the picture.
    pub fn shadow(mut self, share: f32) -> Self {
        self.camera.shadow = share;
        self
    }

    /// Moves each pixel by up to so many of its 255 levels.
    pub fn noise(mut self, levels: f32) -> Self {
        self.camera.noise = levels;
        self
    }

    /// Blends each pixel with its neighbours so many times.
    pub fn blur(mut self, passes: usize) -> Self {
        self.camera.blur = passes;
        self
    }

    /// How it is drawn, for the message of a test that fails.
    pub fn settings(&self) -> String {
        format!("{}, {} pixels to a cell, seed {}, {:?}", self.theme.name, self.cell, self.seed, self.camera)
    }

    /// The pixels.
    pub fn draw(&self) -> Picture {
        let rng = &mut Rng::with_seed(self.seed);
        self.camera.shoot(&page::draw(&self.grids, self.columns, self.cell, &self.theme, rng), rng)
    }
}

/// A random number from `-most` to `most`.
fn within(rng: &mut Rng, most: f32) -> f32 {
    most * (2.0 * rng.f32() - 1.0)
}
