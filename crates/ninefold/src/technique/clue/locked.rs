//! Locked digit. Every way to fill a cage has a 1, so a cell that sees all its places for a 1 cannot be 1.

use super::{Among, Clued, Flow, GO_ON, Sink, offer, prose, showing};
use crate::model::{Candidate, CellSet, Cells, Digit, Geometry, House, Rules};
use crate::step::{Argument, Fillings, Pattern, Position, Proof, Role, Step, Technique, notation, words};
use crate::tie::{Patience, Snapshot};

/// So many cells are better named by their houses.
const MANY_CELLS: usize = 4;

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
    if victims.is_empty()
        || snapshot.tie.is_possible(&snapshot.within(position.all_digits() - digit.into()), Patience::Long)
    {
        return None;
    }
    let argument = Locked { snapshot: snapshot.clone(), digit, places: holders.collect() };
    let at = |cell| Candidate::new(cell, digit);
    match argument.places.first().filter(|_| !argument.places.is_several()) {
        Some(only) => Some(Step::placing(position, Technique::LockedDigit, at(only), argument)),
        None => Step::removing(position, Technique::LockedDigit, victims.iter().map(at), argument),
    }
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
        let (places, victims) = (words::or(self.places), words::cells_of(step.removals()));
        let holds_victim = |house: &House| !(step.rules().cells_of(*house) & victims).is_empty();
        let houses: Vec<_> = step.rules().common_houses(self.places).filter(holds_victim).collect();
        let are_all_there = (victims - step.rules().cells_in(houses.iter().copied())).is_empty();
        match victims.len() {
            0 => format!("{options} {why}, and only {places} can take it."),
            MANY_CELLS.. if are_all_there => {
                format!(
                    "{options} {why}, in {places}. So no other cell of {} is {}.",
                    words::or(houses),
                    self.digit
                )
            }
            _ => format!("{options} {why}, in {places}. {}", words::seeing_all(step, self.places)),
        }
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
