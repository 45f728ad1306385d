//! Avoidable rectangles: unique rectangles of which two or three corners are filled already. The player's own
//! digits could swap places as well as any others; only a given cannot.

use super::deadly::{keeps_clues, premise};
use super::rectangle::around;
use super::{Flow, GO_ON, Sink};
use crate::model::{Cells, Digit, DigitSet, Geometry};
use crate::step::{Argument, Needs, Pattern, Position, Proof, Role, Step, Technique, words};

pub(crate) fn find<G: Geometry>(position: &Position<G>, sink: &mut Sink<'_>) -> Flow {
    let free = position.cells() - position.givens();
    for open in position.open().iter() {
        around(position.geometry(), open, free, |corners| {
            let [_, beside, opposite, below] = corners;
            let digit_in = |cell| position.digit(cell);
            let Some(digit) = digit_in(opposite).filter(|&digit| position.candidates(open).contains(digit))
            else {
                return GO_ON;
            };
            let mut report = |other: Digit, roofs: G::Cells, extra: Option<Digit>| {
                let pair = DigitSet::from(digit) | other.into();
                if !keeps_clues(position, corners.into_iter().map(|corner| (corner, pair))) {
                    return GO_ON;
                }
                let (victims, lost) =
                    extra.map_or((roofs, digit), |extra| (position.common_peers(roofs), extra));
                let corners = corners.into_iter().collect();
                let argument = Avoidable { corners, pair, roofs, extra, position: position.clone() };
                sink.remove(
                    position,
                    Technique::AvoidableRectangle,
                    position.among(victims, lost.into()),
                    argument,
                )
            };
            match (digit_in(beside), digit_in(below)) {
                (Some(other), Some(same)) if other == same => report(other, open.into(), None),
                (Some(other), None) | (None, Some(other)) => {
                    let second = if digit_in(beside).is_some() { below } else { beside };
                    let extras = position.candidates(open) - digit.into();
                    if extras.len() != 1 || position.candidates(second) != extras | other.into() {
                        return GO_ON;
                    }
                    report(other, [open, second].into_iter().collect(), extras.only())
                }
                _ => GO_ON,
            }
        })?;
    }
    GO_ON
}

struct Avoidable<G: Geometry> {
    corners: G::Cells,
    pair: DigitSet,
    /// The empty corners.
    roofs: G::Cells,
    /// The one other candidate of both, if there are two.
    extra: Option<Digit>,
    position: Position<G>,
}

impl<G: Geometry> Argument for Avoidable<G> {
    fn text(&self, step: &Step) -> String {
        let filled = words::and((self.corners - self.roofs).iter());
        let escape = match self.extra {
            None => format!("so {}.", words::conclusion(step)),
            Some(extra) => format!(
                "and the only other candidate in the last two cells is {extra}. {}",
                words::one_of(self.roofs, extra, step)
            ),
        };
        format!(
            "{} {filled} already hold those digits and are not givens, {escape}",
            premise(step.rules(), self.corners, self.pair)
        )
    }

    fn pattern(&self, _: &Step) -> Pattern {
        Pattern::new()
            .with_cells(Role::Base, self.corners)
            .with_candidates(Role::Base, self.position.among(self.roofs, self.pair))
            .with_candidates(Role::Fin, self.position.among(self.roofs, self.extra.into_iter().collect()))
    }

    fn proof(&self, step: &Step) -> Box<dyn Proof> {
        Box::new(Needs::new().deadly(step.rules(), self.corners.iter().map(|corner| (corner, self.pair))))
    }
}
