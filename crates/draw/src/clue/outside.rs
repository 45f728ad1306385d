//! Numbers outside the board, each before the cells that it is about.

use ninefold::{Clue, Look, Rules};
use ninefold_sort::Sort;

use super::{Clues, centre, fitting, look, text_rect};
use crate::{Ink, Point, Rect, ShapeRole};

const SIZE: f32 = 0.44;
/// Half of a circle or a square.
const REACH: f32 = 0.32;
const PEN: Ink = Ink::Stroke(0.025);

struct Outside<'a> {
    clue: &'a Clue,
    /// The middle of the cell that it would have, were the board larger.
    spot: Point,
    /// From there to its first cell.
    step: Point,
}

pub(super) fn draw(clues: &mut Clues, rules: &Rules) {
    let side = f32::from(rules.side());
    let mut all = Vec::from_iter(rules.clues().iter().filter_map(|clue| Outside::of(clue, side)));
    // An arrow must touch the board, while the number of a row can stand further off.
    all.order_by(|one| !one.is_slanted());
    let mut placed = Vec::<Rect>::new();
    for one in &all {
        let text = one.clue.inscription();
        let beyond = |at: f32| f32::from(i8::from(at > side) - i8::from(at < 0.0));
        let outwards = Point::new(beyond(one.spot.x), beyond(one.spot.y));
        let is_framed = look(one.clue) != Look::Outside;
        let (mut at, mut size) = (one.spot - outwards * 0.08, fitting(&text, SIZE, 0.8));
        if is_framed {
            size = fitting(&text, 0.38, 0.46);
        } else if one.is_slanted() {
            let corner = one.spot + one.step * 0.5;
            let (tail, tip) = (corner - one.step * 0.29, corner - one.step * 0.07);
            clues.over.line(ShapeRole::Clue, &[tail, tip], 0.028, false);
            clues.over.chevron(ShapeRole::Clue, tip, tail.towards(tip), [0.1, 0.085], 0.028);
            (at, size) = (one.spot - one.step * 0.03, fitting(&text, 0.38, 0.6));
            if all.iter().any(|other| other.spot == one.spot && other.step != one.step && other.is_slanted())
            {
                at = one.spot + (one.step + outwards) * 0.25 + outwards * 0.05;
                size = fitting(&text, 0.33, 0.38);
            }
        }
        let covers = |at| if is_framed { Rect::around(at, REACH) } else { text_rect(&text, at, size) };
        while let Some(other) = placed.iter().find(|other| other.grown(0.05).overlaps(covers(at))) {
            let depth = |rect: Rect| if outwards.y == 0.0 { rect.width() } else { rect.height() };
            let gap = (other.centre() - at).dot(outwards) / outwards.dot(outwards);
            at = at + outwards * (gap + (depth(*other) + depth(covers(at))) / 2.0 + 0.2);
        }
        match look(one.clue) {
            Look::OutsideCircle => clues.over.circle(ShapeRole::Clue, at, REACH, PEN),
            Look::OutsideSquare => clues.over.rect(ShapeRole::Clue, Rect::around(at, REACH - 0.03), 0.0, PEN),
            Look::OutsideDiamond => clues.over.diamond(ShapeRole::Clue, at, REACH + 0.06, PEN),
            _ => {}
        }
        clues.over.text(ShapeRole::Clue, &text, at, size, false);
        clues.extent = clues.extent.union(covers(at).grown(0.04));
        placed.push(covers(at));
    }
}

impl<'a> Outside<'a> {
    fn of(clue: &'a Clue, side: f32) -> Option<Self> {
        if !matches!(
            look(clue),
            Look::Outside | Look::OutsideCircle | Look::OutsideSquare | Look::OutsideDiamond
        ) {
            return None;
        }
        let mut cells = clue.cells().map(centre);
        let first = cells.next()?;
        // A diagonal of one cell cuts a corner off. It comes from above or below.
        let inwards = |at: f32| if at < side / 2.0 { 1.0 } else { -1.0 };
        let step = cells.next().map_or(Point::new(-inwards(first.x), inwards(first.y)), |next| next - first);
        Some(Self { clue, spot: first - step, step })
    }

    fn is_slanted(&self) -> bool {
        self.step.x != 0.0 && self.step.y != 0.0
    }
}
