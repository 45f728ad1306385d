//! Tests of the shapes and of SVG.

mod clues;
mod palette;
mod scene;
mod spotlight;
mod step;
mod variants;

use ninefold::{Board, Grid};
use ninefold_draw::{Form, Picture, Point, ShapeRole};

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";

fn board(line: &str) -> Board {
    line.parse::<Grid>().unwrap().into()
}

/// The texts that are centred on `place`, each with its role and whether it is bold.
fn texts_at(picture: &Picture, place: Point) -> Vec<(&str, ShapeRole, bool)> {
    (picture.shapes.iter())
        .filter_map(|shape| match &shape.form {
            Form::Text { text, centre, bold, .. } if *centre == place => Some((&**text, shape.role, *bold)),
            _ => None,
        })
        .collect()
}
