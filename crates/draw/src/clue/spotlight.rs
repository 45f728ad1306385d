//! The clues that a step is about, and the sums that it works out.

use std::cmp::Reverse;

use ninefold::{Board, Cell, Look, Pattern, Role};
use ninefold_sort::Sort;
use serde::{Deserialize, Serialize};

use super::cage::{dashes, pieces};
use super::{look, text_rect};
use crate::area::Area;
use crate::layout::cell_rect;
use crate::{Ink, Picture, Point, ShapeRole};

/// Outside a cage's own line, and clear of its sum.
const INSET: f32 = 0.03;
const TOTAL_SIZE: f32 = 0.26;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spotlight {
    /// Each by its place among the board's clues, with the role of its outline.
    clues: Vec<(usize, ShapeRole)>,
    /// The cells of those, but for the cells that the step picks out.
    tinted: Area,
    /// The clues that have no outline of their own.
    outlines: Vec<(ShapeRole, Area)>,
    /// The houses that the step starts from, which the clues' tint may hide.
    houses: Area,
    /// These and the two sides of a difference have heavy dashes.
    totals: Vec<Area>,
    /// What is written on the totals, each with the top right corner of its cell.
    badges: Vec<(String, Point)>,
}

impl Spotlight {
    /// `None` if the pattern has no clues or totals.
    pub(crate) fn of(board: &Board, pattern: &Pattern) -> Option<Self> {
        if pattern.clues().is_empty() && pattern.totals().is_empty() {
            return None;
        }
        let is_picked =
            |cell: &Cell| {
                pattern.cells().iter().any(|&(own, part)| {
                    own == *cell && part != Role::Cover && !is_of_a_clue(pattern, own, part)
                }) || is_summed(pattern, *cell)
            };
        let cells = pattern.clues().iter().flat_map(|(clue, _)| clue.cells());
        let houses = pattern.houses().iter().filter(|house| house.1 == Role::Base);
        let mut spotlight = Self {
            tinted: Area::of(cells.filter(|cell| !is_picked(cell))),
            houses: Area::of(houses.flat_map(|house| board.cells_of(house.0))),
            ..Self::default()
        };
        for (clue, part) in pattern.clues() {
            let role = if *part == Role::Base { ShapeRole::True } else { ShapeRole::Cover };
            spotlight
                .clues
                .extend(board.rules().clues().iter().position(|own| own == clue).map(|at| (at, role)));
            if look(clue) != Look::Cage {
                spotlight.outlines.push((role, Area::of(clue.cells())));
            }
        }
        for total in pattern.totals() {
            spotlight.add_total(total.cells().collect(), "+", &format!("={}", total.sum()));
        }
        for (part, side) in
            [(Role::Base, "in"), (Role::Fin, "out")].into_iter().filter(|_| is_difference(pattern))
        {
            let cells = pattern.cells().iter().filter(|cell| cell.1 == part).map(|cell| cell.0);
            spotlight.add_total(cells.collect(), side, side);
        }
        Some(spotlight)
    }

    /// Writes `each` on the pieces of `cells`, but `last` on the last one.
    fn add_total(&mut self, mut cells: Vec<Cell>, each: &str, last: &str) {
        self.totals.push(Area::of(cells.iter().copied()));
        cells.order_by(|cell| (cell.row(), Reverse(cell.column())));
        let corner = |cell: &Cell| Point::new(cell_rect(*cell).max.x, cell_rect(*cell).min.y);
        let pieces = pieces(&cells, |_, _| {}, false);
        for (index, piece) in pieces.iter().enumerate() {
            let is_free = |spot: &Point| self.badges.iter().all(|badge| badge.1 != *spot);
            let spot =
                piece.iter().map(corner).find(is_free).unwrap_or(corner(&piece[0]) + Point::new(0.0, 0.3));
            self.badges.push((if index + 1 == pieces.len() { last } else { each }.into(), spot));
        }
    }

    /// The role of the outline of the board's clue at `place`, if it takes part.
    pub(super) fn role_of(&self, place: usize) -> Option<ShapeRole> {
        self.clues.iter().find(|clue| clue.0 == place).map(|clue| clue.1)
    }

    pub(crate) fn draw_tints(&self, picture: &mut Picture) {
        self.tinted.fill(picture, ShapeRole::ClueTint);
    }

    pub(crate) fn draw_outlines(&self, picture: &mut Picture) {
        self.houses.outline(picture, ShapeRole::True, 0.0, 0.06);
        self.outlines.iter().for_each(|(role, area)| area.outline(picture, *role, INSET, 0.036));
    }

    /// What lies over the board's own clues.
    pub(crate) fn draw_totals(&self, picture: &mut Picture) {
        for total in &self.totals {
            let mut edges = Vec::new();
            total.border(INSET, &mut edges);
            total.outline(picture, ShapeRole::Page, INSET, 0.06);
            edges.into_iter().for_each(|edge| dashes(picture, edge, ShapeRole::Total, 0.06, 1.7));
        }
        for (text, corner) in &self.badges {
            let reach = text_rect(text, Point::new(0.0, 0.0), TOTAL_SIZE).grown(0.045).max;
            badge(picture, text, *corner + Point::new(-reach.x, reach.y));
        }
    }
}

/// Whether a cell of the pattern needs no outline, since its clue or its total has one.
pub(crate) fn is_outlined(pattern: &Pattern, cell: Cell, part: Role) -> bool {
    is_of_a_clue(pattern, cell, part)
        || is_summed(pattern, cell)
        || part != Role::Cover && is_difference(pattern)
}

/// Whether the step weighs cells inside its houses against cells outside, which are its fins.
fn is_difference(pattern: &Pattern) -> bool {
    !pattern.clues().is_empty() && pattern.cells().iter().any(|cell| cell.1 == Role::Fin)
}

fn is_of_a_clue(pattern: &Pattern, cell: Cell, part: Role) -> bool {
    pattern.clues().iter().any(|(clue, own)| *own == part && clue.cells().any(|other| other == cell))
}

fn is_summed(pattern: &Pattern, cell: Cell) -> bool {
    pattern.totals().iter().any(|total| total.cells().any(|own| own == cell))
}

pub(crate) fn badge(picture: &mut Picture, text: &str, centre: Point) {
    let rect = text_rect(text, centre, TOTAL_SIZE).grown(0.045);
    picture.rect(ShapeRole::Total, rect, 0.06, Ink::Fill);
    picture.text(ShapeRole::Page, text, centre, TOTAL_SIZE, true);
}
