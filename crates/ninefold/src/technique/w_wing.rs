//! W-Wing. Two cells are each x or z. If both were x, they would leave some house no place for its x.
//! So one of them is z, and a cell that sees both is not.

use super::{Flow, GO_ON, Sink};
use crate::model::{Candidate, Cells, Digit, Geometry, House};
use crate::step::{
    Argument, Needs, Pattern, Position, Proof, Role, Sightings, Step, Technique, notation, words,
};

pub(crate) fn find<G: Geometry>(position: &Position<G>, sink: &mut Sink<'_>) -> Flow {
    let bivalue = position.cells_with(2);
    for first in bivalue.iter() {
        let digits = position.candidates(first);
        let twins = (bivalue - position.peers(first))
            .iter()
            .filter(|&cell| cell > first && position.candidates(cell) == digits);
        for second in twins {
            let tips: G::Cells = [first, second].into_iter().collect();
            for (joint, digit) in
                digits.iter().filter_map(|joint| Some((joint, (digits - joint.into()).only()?)))
            {
                let is_shut = |&house: &House| {
                    let places = position.places_in(house, joint);
                    let (beyond_first, beyond_second) =
                        (places - position.peers(first), places - position.peers(second));
                    !beyond_first.is_empty()
                        && !beyond_second.is_empty()
                        && (beyond_first & beyond_second).is_empty()
                };
                let victims = position.common_peers(tips) & position.places(digit);
                if !victims.is_empty()
                    && let Some(house) = position
                        .each_house()
                        .filter(is_shut)
                        .min_by_key(|&house| position.spots(house, joint).len())
                {
                    let wing =
                        WWing::<G> { tips, digit, joint, house, places: position.places_in(house, joint) };
                    sink.remove(
                        position,
                        Technique::WWing,
                        victims.iter().map(|cell| Candidate::new(cell, digit)),
                        wing,
                    )?;
                }
            }
        }
    }
    GO_ON
}

struct WWing<G: Geometry> {
    tips: G::Cells,
    /// The z.
    digit: Digit,
    /// The x, the house that needs it, and its places there.
    joint: Digit,
    house: House,
    places: G::Cells,
}

impl<G: Geometry> Argument for WWing<G> {
    fn text(&self, step: &Step) -> String {
        let Self { tips, digit, joint, house, places } = *self;
        format!(
            "{} can take only {}. If both were {joint}, they would rule out {}, the only places for {} in {house}.{} {}",
            words::and(tips.iter()),
            words::or([joint.min(digit), joint.max(digit)]),
            words::and(places.iter()),
            words::a(joint),
            Sightings::new(step.rules(), tips, places).aside(),
            words::one_of(tips, digit, step),
        )
    }

    fn pattern(&self, _: &Step) -> Pattern {
        Pattern::new()
            .with_houses(Role::Cover, [self.house])
            .with_cells(Role::Base, self.tips)
            .with_places(Role::Base, self.tips | self.places, self.joint)
            .with_places(Role::Cover, self.tips, self.digit)
    }

    fn notation(&self, step: &Step) -> String {
        let geometry = step.geometry::<G>();
        let Self { tips, digit, joint, places, .. } = *self;
        let tips: Vec<_> = tips.iter().collect();
        let near = places & geometry.peers(tips[0]);
        let [near, far] = [near, places - near].map(|cells| notation::node(cells, joint.into()));
        format!("W-Wing ({digit}={joint}){} - {near} = {far} - ({joint}={digit}){}", tips[0], tips[1])
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        Box::new(Needs::new().cells(self.tips).house(self.house, self.joint))
    }
}
