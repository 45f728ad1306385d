//! What the marks of a step mean, each drawn in a cell of its own.

use ninefold::Rules;

use crate::chain::Arrow;
use crate::clue::badge;
use crate::layout::Lettering;
use crate::mark::{self, Meaning};
use crate::rules::has_clues;
use crate::{Ink, Picture, Point, Rect, ShapeRole};

const MARKS: [(Meaning, &str); 7] = [
    (Meaning::Placed, "The digit to enter"),
    (Meaning::Removed, "A candidate to remove"),
    (Meaning::Base, "A candidate of the pattern"),
    (Meaning::Cover, "A candidate that the pattern acts through"),
    (Meaning::Fin, "A fin, or an extra candidate"),
    (Meaning::True, "Supposed to be true"),
    (Meaning::False, "Supposed to be false"),
];

/// A small square picture of each mark that a step under these rules may have, and its meaning.
pub fn legend(rules: &Rules) -> Vec<(Picture, &'static str)> {
    let centre = Point::new(0.0, 0.0);
    let bounds = Rect::around(centre, 0.25);
    let sample = |draw: &dyn Fn(&mut Picture)| {
        let mut picture = Picture { bounds, shapes: Vec::new() };
        picture.rect(ShapeRole::Page, bounds, 0.06, Ink::Fill);
        draw(&mut picture);
        picture
    };
    let arrow =
        Arrow { shaft: vec![Point::new(-0.22, 0.0), Point::new(0.1, 0.0)], tip: Point::new(0.22, 0.0) };
    let classic = Rules::classic();
    let marked =
        |meaning| sample(&|picture| mark::draw(picture, centre, 5, &[meaning], Lettering::of(&classic)));
    let marks = MARKS.map(|(meaning, text)| (marked(meaning), text));
    let house = bounds.grown(-0.04);
    let others = [
        (sample(&|picture| arrow.draw_in_front(picture, true, 1.0)), "A link that makes something true"),
        (sample(&|picture| arrow.draw_in_front(picture, false, 1.0)), "A link that makes something false"),
        (
            sample(&|picture| picture.rect(ShapeRole::Base, house, 0.0, Ink::Fill)),
            "Where the argument starts",
        ),
        (
            sample(&|picture| picture.rect(ShapeRole::Cover, house, 0.08, Ink::Stroke(0.03))),
            "What it acts on",
        ),
    ];
    let mut all = Vec::from_iter(marks.into_iter().chain(others));
    if has_clues(rules) {
        let clue = |role| {
            sample(&|picture| {
                picture.rect(ShapeRole::ClueTint, house, 0.0, Ink::Fill);
                picture.rect(role, house.grown(-0.04), 0.0, Ink::Stroke(0.03));
            })
        };
        all.extend([
            (clue(ShapeRole::True), "The cage or clue that the step is about"),
            (clue(ShapeRole::Cover), "Another one that it uses"),
            (sample(&|picture| badge(picture, "=9", centre)), "The sum of all the cells in heavy dashes"),
            (sample(&|picture| badge(picture, "in", centre)), "Innies, which are weighed against the outies"),
        ]);
    }
    all
}
