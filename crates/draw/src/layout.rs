//! Where cells, candidates and the lines between them lie.

use ninefold::{Board, Candidate, Cell, House};

use crate::{Form, Picture, Point, Rect, Role};

pub(crate) const THIN: f32 = 0.016;
pub(crate) const THICK: f32 = 0.05;
pub(crate) const DIGIT_SIZE: f32 = 0.62;
pub(crate) const CANDIDATE_SIZE: f32 = 0.25;
/// The distance between neighbouring candidates of a cell.
pub(crate) const CANDIDATE_PITCH: f32 = 0.3;

/// The square that `cell` covers.
pub fn cell_rect(cell: Cell) -> Rect {
    Rect::around(Point::new(f32::from(cell.column()) - 0.5, f32::from(cell.row()) - 0.5), 0.5)
}

/// The cell under `point`.
pub fn cell_at(board: &Board, point: Point) -> Option<Cell> {
    board.cells().find(|&cell| cell_rect(cell).contains(point))
}

/// The fixed place of a candidate in its cell, as on a telephone's keys.
pub fn candidate_centre(candidate: Candidate) -> Point {
    const KEYS_ACROSS: u8 = 3;
    let key = candidate.digit().get() - 1;
    let offset = Point::new(f32::from(key % KEYS_ACROSS) - 1.0, f32::from(key / KEYS_ACROSS) - 1.0);
    cell_rect(candidate.cell()).centre() + offset * CANDIDATE_PITCH
}

/// The smallest rectangle that covers the cells, if there are any.
pub(crate) fn hull(cells: impl IntoIterator<Item = Cell>) -> Option<Rect> {
    cells.into_iter().map(cell_rect).reduce(Rect::union)
}

/// Thin lines round the rows and columns, and thick ones round the boxes.
pub(crate) fn rules(board: &Board, picture: &mut Picture) {
    let (mut thin, mut thick) = (Vec::new(), Vec::new());
    for house in board.houses() {
        let Some(Rect { min, max }) = hull(board.cells_of(house)) else { continue };
        let (top_right, bottom_left) = (Point::new(max.x, min.y), Point::new(min.x, max.y));
        match house {
            House::Row(2..) => thin.push((min, top_right)),
            House::Column(2..) => thin.push((min, bottom_left)),
            House::Box(_) => {
                for edge in [(min, top_right), (min, bottom_left), (bottom_left, max), (top_right, max)] {
                    join(&mut thick, edge);
                }
            }
            _ => {}
        }
    }
    thin.retain(|edge| !thick.contains(edge));
    for (role, width, edges) in [(Role::ThinLine, THIN, thin), (Role::ThickLine, THICK, thick)] {
        for (from, to) in edges {
            picture.add(role, Form::Rule { from, to, width });
        }
    }
}

/// Adds an edge, as part of one that it continues if it can: separate pieces would show their seams.
fn join(edges: &mut Vec<(Point, Point)>, (from, to): (Point, Point)) {
    let touches = |&&mut (start, end): &&mut (Point, Point)| {
        let in_line = [end, from, to].iter().all(|point| point.x == start.x)
            || [end, from, to].iter().all(|point| point.y == start.y);
        in_line && start.x <= from.x && start.y <= from.y && from.x <= end.x && from.y <= end.y
    };
    match edges.iter_mut().find(touches) {
        Some((_, end)) => *end = Point::new(end.x.max(to.x), end.y.max(to.y)),
        None => edges.push((from, to)),
    }
}
