//! Cells in any shape, and the line round them.

use ninefold::Cell;
use serde::{Deserialize, Serialize};

use crate::{Form, Ink, Picture, Point, Rect, ShapeRole};

/// A level line from left to right, or an upright one from top to bottom.
pub(crate) type Edge = (Point, Point);

/// Some cells, as a word for each row with a bit for each column. Both count from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Area(Vec<u32>);

impl Area {
    pub(crate) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut rows = Vec::new();
        for cell in cells {
            rows.resize(rows.len().max(usize::from(cell.row()) + 1), 0);
            rows[usize::from(cell.row())] |= 1 << cell.column();
        }
        Self(rows)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.has(cell.column().into(), cell.row().into())
    }

    fn has(&self, column: i32, row: i32) -> bool {
        self.0.get(row as usize).is_some_and(|bits| bits.unbounded_shr(column as u32) & 1 == 1)
    }

    /// The column and row of each cell, in reading order.
    fn places(&self) -> impl Iterator<Item = (i32, i32)> {
        let row = |(row, bits): (i32, &u32)| (1..32 - bits.leading_zeros() as i32).map(move |x| (x, row));
        (0..).zip(&self.0).flat_map(row).filter(|&(column, row)| self.has(column, row))
    }

    /// Adds the lines that part these cells from all others, moved inwards by `inset`.
    pub(crate) fn border(&self, inset: f32, edges: &mut Vec<Edge>) {
        for (out_x, out_y) in [(0, -1), (-1, 0), (0, 1), (1, 0)] {
            for (x, y) in self.places().filter(|&(x, y)| !self.has(x + out_x, y + out_y)) {
                let middle = centre(x, y) + Point::new(out_x as f32, out_y as f32) * (0.5 - inset);
                let end = |way: i32| {
                    let (along_x, along_y) = (way * out_y.abs(), way * out_x.abs());
                    let (next_x, next_y) = (x + along_x, y + along_y);
                    // A line stops short at an outer corner, and runs on at an inner one.
                    let reach = match (self.has(next_x, next_y), self.has(next_x + out_x, next_y + out_y)) {
                        (false, _) => 0.5 - inset,
                        (true, false) => 0.5,
                        (true, true) => 0.5 + inset,
                    };
                    middle + Point::new(along_x as f32, along_y as f32) * reach
                };
                join(edges, (end(-1), end(1)));
            }
        }
    }

    pub(crate) fn outline(&self, picture: &mut Picture, role: ShapeRole, inset: f32, width: f32) {
        let mut edges = Vec::new();
        self.border(inset, &mut edges);
        edges.into_iter().for_each(|(from, to)| picture.add(role, Form::Rule { from, to, width }));
    }

    pub(crate) fn fill(&self, picture: &mut Picture, role: ShapeRole) {
        self.places().for_each(|(x, y)| picture.rect(role, Rect::around(centre(x, y), 0.5), 0.0, Ink::Fill));
    }
}

fn centre(column: i32, row: i32) -> Point {
    Point::new(column as f32 - 0.5, row as f32 - 0.5)
}

/// Adds an edge, as part of one that it continues if it can: separate pieces would show their seams.
pub(crate) fn join(edges: &mut Vec<Edge>, (from, to): Edge) {
    let touches = |&&mut (start, end): &&mut Edge| {
        let in_line = [end, from, to].iter().all(|point| point.x == start.x)
            || [end, from, to].iter().all(|point| point.y == start.y);
        in_line && start.x <= to.x && start.y <= to.y && from.x <= end.x && from.y <= end.y
    };
    match edges.iter_mut().find(touches) {
        Some(edge) => {
            let Rect { min, max } = Rect { min: edge.0, max: edge.1 }.union(Rect { min: from, max: to });
            *edge = (min, max);
        }
        None => edges.push((from, to)),
    }
}
