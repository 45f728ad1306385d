//! Tinted cells.

use std::collections::BTreeMap;

use ninefold::{Cell, Clue, Hue, Look, Rules};

use super::{Clues, Paint, fitting, letter, look, text_rect};
use crate::area::Area;
use crate::layout::cell_rect;
use crate::{Ink, Point, ShapeRole};

const TAG_SIZE: f32 = 0.17;

/// Shapes that belong together.
struct Family {
    hue: Hue,
    shapes: Vec<Vec<Cell>>,
}

pub(super) fn draw(clues: &mut Clues, rules: &Rules) {
    let families = families(rules);
    // For each cell its hues, and what is written in it.
    let mut cells = BTreeMap::<Cell, (Vec<Hue>, Vec<String>)>::new();
    let mut lettered = 0;
    for family in &families {
        // Families of one colour may touch, overlap or lie in pieces.
        let is_alike = |other: &&Family| other.hue == family.hue && !other.is_one_cell();
        let has_a_like = !family.is_one_cell() && families.iter().filter(is_alike).nth(1).is_some();
        let tag = has_a_like.then(|| letter(lettered));
        lettered += usize::from(has_a_like);
        for shape in &family.shapes {
            let mut name = clues.name(Look::Tint(family.hue), family.hue);
            for &cell in shape {
                let (hues, words) = cells.entry(cell).or_default();
                if !hues.contains(&family.hue) {
                    hues.push(family.hue);
                    words.extend(name.take().map(String::from));
                }
                words.extend(tag.clone());
            }
            // The edge keeps it in sight under the cursor's tint, and parts it from the next.
            if !family.is_one_cell() {
                Area::of(shape.iter().copied()).outline(
                    &mut clues.under,
                    Paint::of(family.hue).line,
                    0.06,
                    0.05,
                );
            }
        }
    }

    let is_walled = |clue: &&Clue| matches!(look(clue), Look::Inwards | Look::Outwards);
    let walled = rules.clues().iter().filter(is_walled).flat_map(Clue::cells);
    Area::of(walled.clone()).fill(&mut clues.ground, ShapeRole::GreyTint);
    clues.tinted = Area::of(walled.chain(cells.keys().copied()));
    for (cell, (hues, words)) in cells {
        let rect = cell_rect(cell);
        for (place, &hue) in hues.iter().enumerate() {
            let mut stripe = rect;
            stripe.min.x += place as f32 / hues.len() as f32;
            clues.ground.rect(Paint::of(hue).tint, stripe, 0.0, Ink::Fill);
        }
        if !words.is_empty() {
            let text = words.join(" ");
            let size = fitting(&text, TAG_SIZE, 0.95);
            let (size, rise) = (size * clues.growth(size), 0.16 * clues.growth(size));
            let half = text_rect(&text, Point::new(0.0, 0.0), size).max;
            clues.over.text(
                ShapeRole::Label,
                text,
                rect.max - Point::new((half.x + 0.08).min(0.5), rise),
                size,
                false,
            );
        }
    }
}

/// Twins that have a shape in common are one family.
fn families(rules: &Rules) -> Vec<Family> {
    let mut families = Vec::<Family>::new();
    for clue in rules.clues() {
        let cells = Vec::from_iter(clue.cells());
        match look(clue) {
            Look::Tint(hue) => families.push(Family { hue, shapes: vec![cells] }),
            Look::Twins(hue) => {
                let mut shapes = Vec::from_iter(cells.chunks(cells.len() / 2).map(<[_]>::to_vec));
                let twins = shapes.clone();
                let is_kin = |other: &mut Family| {
                    other.hue == hue && twins.iter().any(|twin| other.shapes.contains(twin))
                };
                let kin = families.extract_if(.., is_kin).flat_map(|family| family.shapes);
                shapes.extend(kin.filter(|shape| !twins.contains(shape)));
                families.push(Family { hue, shapes });
            }
            _ => {}
        }
    }
    families
}

impl Family {
    fn is_one_cell(&self) -> bool {
        matches!(&self.shapes[..], [only] if only.len() == 1)
    }
}
