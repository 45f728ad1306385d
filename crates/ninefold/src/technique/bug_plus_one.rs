//! BUG+1. Where every empty cell has two candidates and every digit two places in each house that needs it
//! (a bivalue universal grave), solutions come in pairs. So the one candidate that spoils such a grave is true.

use super::{Flow, GO_ON, Sink};
use crate::model::{Candidate, Digit, DigitSet, House};
use crate::step::{Argument, Needs, Pattern, Position, Proof, Role, Step, Technique, words};

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let odd = position.open() - position.cells_with(2);
    if odd.len() != 1 || odd != position.cells_with(3) {
        return GO_ON;
    }
    for extra in position.among(odd, DigitSet::ALL) {
        let mut grave = *position;
        grave.remove(extra);
        if House::all()
            .all(|house| Digit::all().all(|digit| matches!(grave.spots(house, digit).len(), 0 | 2)))
        {
            sink.remove(Technique::BugPlusOne, grave.among(odd, DigitSet::ALL), BugPlusOne { grave, extra })?;
        }
    }
    GO_ON
}

struct BugPlusOne {
    grave: Position,
    extra: Candidate,
}

impl Argument for BugPlusOne {
    fn text(&self, _: &Step) -> String {
        let (cell, digit) = (self.extra.cell(), self.extra.digit());
        format!(
            "If {cell} were not {digit}, every empty cell would have two candidates, and every missing digit two \
             places in each row, column and box. All those cells could then swap to their other candidate and make \
             a second solution, but the puzzle has only one. So {cell} must be {digit}, and cannot be {}.",
            words::or(self.grave.candidates(cell).iter()),
        )
    }

    fn pattern(&self, _: &Step) -> Pattern {
        Pattern::new()
            .with_cells(Role::Base, self.extra.cell().into())
            .with_candidates(Role::Fin, [self.extra])
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        Box::new(
            Needs::new().deadly(self.grave.open().iter().map(|cell| (cell, self.grave.candidates(cell)))),
        )
    }
}
