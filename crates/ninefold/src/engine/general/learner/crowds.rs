//! The dead ends that clauses are slow to see: cells of a group with too few digits between them.

use super::super::matching::Matching;
use super::super::{bits, is_open};
use super::choices::Choices;
use super::fact::PackedFact;
use super::trail::Trail;

/// The most chances to look that are passed over in a row.
const LONGEST_REST: u32 = 256;

/// Most puzzles never have a crowd, and looking is dear. So each look that finds none earns a longer rest.
pub(super) struct Crowds {
    rest: u32,
    rested: u32,
}

impl Crowds {
    pub(super) fn new(rest: u32) -> Self {
        Self { rest, rested: 0 }
    }

    /// False if it finds a crowd. Then `clause` gets the struck candidates of which the crowd needs one.
    pub(super) fn check(&mut self, choices: &Choices, trail: &Trail, clause: &mut Vec<PackedFact>) -> bool {
        self.rested += 1;
        if self.rested <= self.rest {
            return true;
        }
        let is_clear = look(choices, trail, clause);
        self.rest = if is_clear { (2 * self.rest + 1).min(LONGEST_REST) } else { self.rest / 4 };
        self.rested = 0;
        is_clear
    }
}

fn look(choices: &Choices, trail: &Trail, clause: &mut Vec<PackedFact>) -> bool {
    let mut node = vec![0; choices.wiring.cells];
    for (&(cell, digit), &[_, is_struck]) in choices.names.iter().zip(trail.states()) {
        node[usize::from(cell)] |= u32::from(!is_struck) << digit;
    }
    for group in 0..choices.wiring.groups.len() {
        let (mut cells, mut masks, mut count) = ([0; 32], [0; 32], 0);
        for &cell in choices.wiring.groups.get(group) {
            (cells[count], masks[count]) = (usize::from(cell), node[usize::from(cell)]);
            count += usize::from(is_open(masks[count]));
        }
        if let Err(crowd) = Matching::new(&masks[..count]) {
            let candidates = bits(crowd.cells).flat_map(|position| choices.in_cell(cells[position]));
            let needed = candidates.filter(|(digit, _)| crowd.digits >> digit & 1 == 0);
            clause.extend(needed.map(|(_, candidate)| PackedFact::placed(candidate)));
            return false;
        }
    }
    true
}
