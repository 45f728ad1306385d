//! Boards and steps as plain shapes. The screen, SVG and PDF all draw the same list.
//!
//! **This crate is internal to Ninefold, and has no stable API.** It is published only because the command needs it.
//!
//! A [`Scene`] says what is shown. Its [`Picture`] is a list of [`Shape`]s, back to front, measured in
//! cells. A shape has a [`ShapeRole`] but no colour: that comes from a [`Palette`].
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

mod area;
mod backdrop;
mod caption;
mod chain;
mod clue;
mod layout;
mod legend;
mod mark;
mod overlay;
mod palette;
mod route;
mod rules;
mod scene;
mod shape;
mod svg;

pub use caption::{capital, digit_range, house_noun, listed, rules_in_words, rules_sentence, rules_title};
pub use layout::{candidate_centre, cell_at, cell_rect};
pub use legend::legend;
pub use overlay::{Overlay, Reveal};
pub use palette::{Color, Palette, ShapeRole};
pub use rules::{beside, has_clues, share_a_side, touch};
pub use scene::Scene;
pub use shape::{DASH, DIGIT_HEIGHT, Form, Ink, Picture, Point, Rect, Shape};
pub use svg::svg_text;
