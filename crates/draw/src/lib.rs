//! Boards and steps as plain shapes. The screen, SVG and PDF all draw the same list.
//!
//! A [`Scene`] says what is shown. Its [`Picture`] is a list of [`Shape`]s, back to front, measured in
//! cells. A shape has a [`Role`] but no colour: that comes from a [`Palette`].
//!
//! ```
//! use ninefold::{Board, Cell};
//! use ninefold_draw::{Palette, Scene};
//!
//! let scene = Scene { cursor: Cell::new(1, 1), labels: true, ..Scene::new(Board::new()) };
//! let svg = scene.picture().svg(Palette::Light, "An empty board");
//! assert!(svg.starts_with("<svg"));
//! ```

#![deny(missing_docs)]

mod layout;
mod palette;
mod scene;
mod shape;
mod svg;

pub use layout::{candidate_centre, cell_at, cell_rect};
pub use palette::{Color, Palette, Role};
pub use scene::Scene;
pub use shape::{DASH, DIGIT_HEIGHT, Form, Ink, Picture, Point, Rect, Shape};
