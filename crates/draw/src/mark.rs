//! How a candidate that takes part in a step is marked. Each meaning has a form of its own.

use serde::{Deserialize, Serialize};

use crate::layout::Lettering;
use crate::{Ink, Picture, Point, Rect, ShapeRole};

/// From the middle of a mark to its edge, on a classic board.
pub(crate) const REACH: f32 = 0.14;

/// What a step says about a candidate. It may say several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Meaning {
    /// A ring.
    Base,
    /// A line below.
    Cover,
    /// A diamond.
    Fin,
    /// A filled disc.
    True,
    /// A hollow square.
    False,
    /// A slash.
    Removed,
    /// A filled disc in a second ring.
    Placed,
}

pub(crate) fn draw(
    picture: &mut Picture,
    centre: Point,
    digit: u8,
    meanings: &[Meaning],
    lettering: Lettering,
) {
    use Meaning::*;
    let scale = lettering.scale;
    let (reach, pen) = (|more: f32| (REACH + more) * scale, Ink::Stroke(0.024 * scale));
    let is = |meaning| meanings.contains(&meaning);
    let filled = is(True) || is(Placed);
    let role = match () {
        () if is(Removed) => ShapeRole::Removal,
        () if filled => ShapeRole::True,
        () if is(False) || is(Fin) => ShapeRole::False,
        () if is(Base) => ShapeRole::True,
        () => ShapeRole::False,
    };
    let backing = if is(Removed) { ShapeRole::ConflictTint } else { ShapeRole::Page };
    if is(False) {
        let square = Rect::around(centre, reach(if filled { 0.015 } else { -0.012 }));
        picture.rect(backing, square, 0.01, Ink::Fill);
        picture.rect(if filled { ShapeRole::False } else { role }, square, 0.01, pen);
    } else if is(Fin) {
        picture.diamond(backing, centre, reach(0.0) * 1.3, Ink::Fill);
        picture.diamond(role, centre, reach(0.0) * 1.3, pen);
    } else if is(Removed) {
        picture.circle(backing, centre, reach(0.0), Ink::Fill);
    } else if is(Base) {
        picture.circle(backing, centre, reach(-0.005), Ink::Fill);
        picture.circle(role, centre, reach(-0.005), pen);
    } else if is(Cover) && !filled {
        let [left, right] = [-0.09, 0.09].map(|x| centre + Point::new(x * scale, reach(-0.01)));
        picture.line(role, &[left, right], 0.028 * scale, false);
    }
    if is(Placed) {
        picture.circle(role, centre, reach(0.045), pen);
    }
    if is(Removed) {
        picture.slash(role, centre, reach(if filled { 0.02 } else { -0.01 }), 0.018 * scale);
    }
    if filled {
        picture.circle(role, centre, reach(0.0), Ink::Fill);
    }
    let ink = if filled { ShapeRole::Page } else { role };
    picture.text(ink, lettering.sign_of(digit), centre, lettering.small() * 0.96, true);
}

/// A placement that has its cell to itself is drawn at full size.
pub(crate) fn draw_large(picture: &mut Picture, centre: Point, digit: u8, lettering: Lettering) {
    // It keeps below a cage's sum.
    let (centre, scale) =
        if lettering.is_caged() { (centre + Point::new(0.0, 0.075), 0.74) } else { (centre, 1.0) };
    picture.circle(ShapeRole::True, centre, 0.4 * scale, Ink::Stroke(0.03));
    picture.circle(ShapeRole::True, centre, 0.34 * scale, Ink::Fill);
    picture.text(
        ShapeRole::Page,
        lettering.sign_of(digit),
        centre,
        lettering.large(0.0) * 0.85 * scale,
        true,
    );
}
