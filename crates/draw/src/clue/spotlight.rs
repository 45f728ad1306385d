//! The clues that a step is about, and the sums that it works out.

use ninefold::{Board, Cell, Look, Pattern, Role as Part};
use serde::{Deserialize, Serialize};

use super::cage::{dashes, pieces};
use super::{look, text_rect};
use crate::area::Area;
use crate::layout::cell_rect;
use crate::{Ink, Picture, Point, Role};

/// Outside a cage's own line, and clear of its sum.
const INSET: f32 = 0.03;
const TOTAL_SIZE: f32 = 0.26;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spotlight {
    /// Each by its place among the board's clues, with the role of its outline.
    clues: Vec<(usize, Role)>,
    /// The cells of those, but for the cells that the step picks out.
    tinted: Area,
    /// The clues that have no outline of their own.
    outlines: Vec<(Role, Area)>,
    /// The houses that the step starts from, which the clues' tint may hide.
    houses: Area,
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
        let is_picked = |cell: &Cell| pattern.cells().contains(&(*cell, Part::Base));
        let cells = pattern.clues().iter().flat_map(|(clue, _)| clue.cells());
        let houses = pattern.houses().iter().filter(|house| house.1 == Part::Base);
        let mut spotlight = Self {
            tinted: Area::of(cells.filter(|cell| !is_picked(cell))),
            houses: Area::of(houses.flat_map(|house| board.cells_of(house.0))),
            ..Self::default()
        };
        for (clue, part) in pattern.clues() {
            let role = if *part == Part::Base { Role::True } else { Role::Cover };
            spotlight
                .clues
                .extend(board.rules().clues().iter().position(|own| own == clue).map(|at| (at, role)));
            if look(clue) != Look::Cage {
                spotlight.outlines.push((role, Area::of(clue.cells())));
            }
        }
        for total in pattern.totals() {
            spotlight.totals.push(Area::of(total.cells()));
            spotlight.add_badges(&Vec::from_iter(total.cells()), total.sum());
        }
        Some(spotlight)
    }

    /// The pieces of a total read as a sum: each has a plus, and the last has the result.
    fn add_badges(&mut self, cells: &[Cell], sum: u32) {
        let corner = |cell: &Cell| Point::new(cell_rect(*cell).max.x, cell_rect(*cell).min.y);
        let pieces = pieces(cells, |_, _| {}, false);
        for (index, piece) in pieces.iter().enumerate() {
            let is_free = |spot: &Point| self.badges.iter().all(|badge| badge.1 != *spot);
            let spot =
                piece.iter().map(corner).find(is_free).unwrap_or(corner(&piece[0]) + Point::new(0.0, 0.3));
            self.badges.push((if index + 1 == pieces.len() { format!("={sum}") } else { "+".into() }, spot));
        }
    }

    /// The role of the outline of the board's clue at `place`, if it takes part.
    pub(super) fn role_of(&self, place: usize) -> Option<Role> {
        self.clues.iter().find(|clue| clue.0 == place).map(|clue| clue.1)
    }

    pub(crate) fn draw_tints(&self, picture: &mut Picture) {
        self.tinted.fill(picture, Role::ClueTint);
    }

    pub(crate) fn draw_outlines(&self, picture: &mut Picture) {
        self.houses.outline(picture, Role::True, 0.0, 0.06);
        self.outlines.iter().for_each(|(role, area)| area.outline(picture, *role, INSET, 0.036));
    }

    /// What lies over the board's own clues.
    pub(crate) fn draw_totals(&self, picture: &mut Picture) {
        for total in &self.totals {
            let mut edges = Vec::new();
            total.border(INSET, &mut edges);
            total.outline(picture, Role::Page, INSET, 0.06);
            edges.into_iter().for_each(|edge| dashes(picture, edge, Role::Total, 0.06, 1.7));
        }
        for (text, corner) in &self.badges {
            let reach = text_rect(text, Point::new(0.0, 0.0), TOTAL_SIZE).grown(0.045).max;
            badge(picture, text, *corner + Point::new(-reach.x, reach.y));
        }
    }
}

pub(crate) fn badge(picture: &mut Picture, text: &str, centre: Point) {
    let rect = text_rect(text, centre, TOTAL_SIZE).grown(0.045);
    picture.rect(Role::Total, rect, 0.06, Ink::Fill);
    picture.text(Role::Page, text, centre, TOTAL_SIZE, true);
}
