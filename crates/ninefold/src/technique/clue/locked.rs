//! Locked digit. Every way to fill a cage has a 1, so a cell that sees all its places for a 1 cannot be 1.

use super::{Among, Clued, Flow, GO_ON, Sink, offer, prose, showing};
use crate::model::{Candidate, CellSet, Cells, Digit, Geometry, Rules};
use crate::step::{Argument, Fillings, Pattern, Position, Proof, Role, Step, Technique, notation, words};
use crate::tie::Snapshot;

pub(crate) fn find(clued: Clued<'_>, among: Among, sink: &mut Sink<'_>) -> Flow {
    for snapshot in clued.snapshots(among) {
        for digit in snapshot.candidates().iter() {
            offer(sink, attempt(clued.position, &snapshot, digit))?;
        }
    }
    GO_ON
}

fn attempt(position: &Position<Rules>, snapshot: &Snapshot, digit: Digit) -> Option<Step> {
    let holders =
        snapshot.open().filter(|&at| snapshot.digits[at].contains(digit)).map(|at| snapshot.tie.cells[at]);
    let victims =
        holders.clone().fold(position.places(digit), |victims, cell| victims & position.peers(cell));
    if victims.is_empty() || snapshot.tie.is_possible(&snapshot.within(position.all_digits() - digit.into()))
    {
        return None;
    }
    let argument = Locked { snapshot: snapshot.clone(), digit, places: holders.collect() };
    Step::removing(
        position,
        Technique::LockedDigit,
        victims.iter().map(|cell| Candidate::new(cell, digit)),
        argument,
    )
}

struct Locked {
    snapshot: Snapshot,
    digit: Digit,
    places: CellSet,
}

impl Argument for Locked {
    fn text(&self, step: &Step) -> String {
        let (options, digit) = (prose::options(&self.snapshot), words::a(self.digit));
        let why = match self.snapshot.combinations().map(|sets| sets.len()) {
            Some(1) => format!("That has {digit}"),
            Some(..=prose::LISTED) => format!("Each has {digit}"),
            _ => format!("Every way to fill those cells has {digit}"),
        };
        let each = if self.places.len() == 2 { "both" } else { "each of them" };
        format!("{options} {why}, in {}. {}", words::or(self.places), words::seeing(step, each))
    }

    fn pattern(&self, _: &Step) -> Pattern {
        showing(Pattern::new(), &self.snapshot, Role::Base).with_places(Role::Base, self.places, self.digit)
    }

    fn notation(&self, step: &Step) -> String {
        let places = notation::node(self.places, self.digit.into());
        format!("{} {places} in {}", step.technique(), prose::shorthand(&self.snapshot))
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        Box::new(Fillings::of([&*self.snapshot.tie]))
    }

    fn again(&self, _: &Step, position: &Position<Rules>) -> Option<Step> {
        attempt(position, &Clued::new(position).snapshot(&self.snapshot.tie), self.digit)
    }
}
