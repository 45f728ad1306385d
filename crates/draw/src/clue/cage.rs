//! Dashed outlines, with a sum in the corner.

use ninefold::{Cell, Clue, Look, Rules};

use super::{Clues, Spotlight, centre, letter, look, text_rect};
use crate::area::{Area, Edge};
use crate::layout::cell_rect;
use crate::{Form, Picture, Point, Rect, ShapeRole, share_a_side, touch};

const INSET: f32 = 0.09;
/// A cage that overlaps others lies this much further in than each.
const NESTING: f32 = 0.055;
const DEEPEST: usize = 3;
const WIDTH: f32 = 0.02;
const LIT_WIDTH: f32 = 0.036;
/// A dash and its gap, before they are stretched to end in the corners.
const DASH: [f32; 2] = [0.075, 0.055];
const SUM_SIZE: f32 = 0.245;
/// From the cell's top left corner to the sum's.
const SUM_CORNER: Point = Point::new(0.06, 0.07);

struct Cage<'a> {
    clue: &'a Clue,
    area: Area,
    depth: usize,
    /// The role of its solid outline, if it takes part in a step.
    lit: Option<ShapeRole>,
}

/// Under a `spotlight`, the cages that take no part fade.
pub(super) fn draw(clues: &mut Clues, rules: &Rules, spotlight: Option<&Spotlight>) {
    let ink = |cage: &Cage<'_>| {
        if spotlight.is_some() && cage.lit.is_none() { ShapeRole::Bystander } else { ShapeRole::Clue }
    };
    let mut cages = Vec::<Cage<'_>>::new();
    for (place, clue) in rules.clues().iter().enumerate().filter(|(_, clue)| look(clue) == Look::Cage) {
        let overlaps = |other: &&Cage<'_>| clue.cells().any(|cell| other.area.contains(cell));
        let is_free = |depth: &usize| cages.iter().filter(overlaps).all(|other| other.depth != *depth);
        let depth = (0..DEEPEST).find(is_free).unwrap_or(DEEPEST);
        let lit = spotlight.and_then(|spotlight| spotlight.role_of(place));
        cages.push(Cage { clue, area: Area::of(clue.cells()), depth, lit });
    }

    let (mut labels, mut scattered) = (Vec::<(Cell, Rect)>::new(), 0);
    for cage in &cages {
        let bridge = |from: Point, to: Point| {
            let reach = (to - from) * (0.5 - cage.inset());
            clues.over.line(cage.lit.unwrap_or(ink(cage)), &[from + reach, to - reach], 2.0 * WIDTH, false);
        };
        let pieces = pieces(&Vec::from_iter(cage.clue.cells()), bridge, true);
        let mut text = cage.clue.inscription();
        let tag = if pieces.len() > 1 { letter(scattered) } else { String::new() };
        scattered += usize::from(pieces.len() > 1);
        for piece in &pieces {
            text += &tag;
            // Where cages overlap, the sum goes where it is plain whose it is.
            let sharers = |cell: &&Cell| cages.iter().filter(|cage| cage.area.contains(**cell)).count();
            let crowd =
                |cell: &&Cell| (labels.iter().filter(|label| label.0 == **cell).count(), sharers(cell));
            if let Some(&cell) = piece.iter().min_by_key(crowd).filter(|_| !text.is_empty()) {
                labels.push((cell, label(clues, &labels, cell, &std::mem::take(&mut text), ink(cage))));
            }
        }
    }

    for cage in &cages {
        let mut edges = Vec::new();
        cage.area.border(cage.inset(), &mut edges);
        for (_, rect) in labels.iter().filter(|label| cage.area.contains(label.0)) {
            edges = edges.into_iter().flat_map(|edge| around(edge, rect.grown(0.04))).collect();
        }
        for (from, to) in edges {
            match cage.lit {
                Some(role) => clues.over.add(role, Form::Rule { from, to, width: LIT_WIDTH }),
                None => dashes(&mut clues.over, (from, to), ink(cage), WIDTH, 1.0),
            }
        }
    }
}

impl Cage<'_> {
    fn inset(&self) -> f32 {
        INSET + NESTING * self.depth as f32
    }
}

/// The parts of some cells that do not touch, each in the order given. If touching `by_corners` counts, it takes a
/// `bridge` between the middles of the two cells.
pub(super) fn pieces(
    cells: &[Cell],
    mut bridge: impl FnMut(Point, Point),
    by_corners: bool,
) -> Vec<Vec<Cell>> {
    let mut piece_of = Vec::from_iter(0..cells.len());
    for is_diagonal in [false, by_corners] {
        let meet = if is_diagonal { touch } else { share_a_side };
        for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (from, to, joined) = (cells[one], cells[other], [piece_of[one], piece_of[other]]);
            if !meet(from, to) || joined[0] == joined[1] {
                continue;
            }
            let (kept, dropped) = (joined[0].min(joined[1]), joined[0].max(joined[1]));
            piece_of.iter_mut().filter(|piece| **piece == dropped).for_each(|piece| *piece = kept);
            if is_diagonal {
                bridge(centre(from), centre(to));
            }
        }
    }
    let piece =
        |piece| Vec::from_iter((0..cells.len()).filter(|&at| piece_of[at] == piece).map(|at| cells[at]));
    (0..cells.len()).map(piece).filter(|piece| !piece.is_empty()).collect()
}

/// Writes in the corner of `cell`, after whatever is there already.
fn label(clues: &mut Clues, labels: &[(Cell, Rect)], cell: Cell, text: &str, ink: ShapeRole) -> Rect {
    let (corner, size) = (cell_rect(cell).min, SUM_SIZE * clues.growth(SUM_SIZE));
    let mut start = corner + SUM_CORNER;
    if let Some((_, last)) = labels.iter().rfind(|label| label.0 == cell) {
        start.x = last.max.x + 0.08;
    } else if clues.taken.contains(&corner) {
        start.x = corner.x + super::sign::corner_radius(clues) + 0.03;
    }
    let middle = start + text_rect(text, Point::new(0.0, 0.0), size).max;
    // In bold it is not taken for a candidate.
    clues.over.text(ink, text, middle, size, true);
    text_rect(text, middle, size)
}

/// What is left of an edge outside `rect`.
fn around((from, to): Edge, rect: Rect) -> Vec<Edge> {
    if !rect.overlaps(Rect { min: from, max: to }) {
        return vec![(from, to)];
    }
    let [before, after] = [rect.min, rect.max]
        .map(|side| if from.y == to.y { Point::new(side.x, from.y) } else { Point::new(from.x, side.y) });
    let has_length = |(from, to): &Edge| (to.x - from.x) + (to.y - from.y) > DASH[0] / 2.0;
    [(from, before), (after, to)].into_iter().filter(has_length).collect()
}

/// Every edge begins and ends with a dash, so that each corner is drawn. They are `scale` times the usual length.
pub(super) fn dashes(picture: &mut Picture, (from, to): Edge, role: ShapeRole, width: f32, scale: f32) {
    let overshoot = from.towards(to) * (width / 2.0);
    let (length, [dash, gap]) = ((to - from).length() + width, DASH.map(|length| length * scale));
    let count = ((length + gap) / (dash + gap)).round().max(1.0);
    let stretch = length / (count * (dash + gap) - gap);
    let (from, to, pattern) = (from - overshoot, to + overshoot, [dash * stretch, gap * stretch]);
    picture.add(role, Form::Dashes { from, to, width, pattern });
}
