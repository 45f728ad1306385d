//! Finned and sashimi fish. Some rows would make a fish on 7 but for a few more places, the fins, in one box.
//! Either a fin is 7 or the fish holds, so a 7 that both would rule out goes. The fish is called sashimi if
//! one of its rows has a single place besides its fins.

use super::fish::{Fish, Lines};
use super::lock::Lock;
use super::{Flow, GO_ON, Sink};
use crate::model::{Candidate, CellSet, Digit};
use crate::step::{
    Argument, Pattern, Position, Proof, Role, Spots, Step, Technique, count, tight_choices, words,
};

pub(crate) fn finned(position: &Position, size: usize, sink: &mut Sink<'_>) -> Flow {
    use Technique::*;
    find(position, size, false, [FinnedXWing, FinnedSwordfish, FinnedJellyfish][size - 2], sink)
}

pub(crate) fn sashimi(position: &Position, size: usize, sink: &mut Sink<'_>) -> Flow {
    use Technique::*;
    find(position, size, true, [SashimiXWing, SashimiSwordfish, SashimiJellyfish][size - 2], sink)
}

fn find(position: &Position, size: usize, sashimi: bool, technique: Technique, sink: &mut Sink<'_>) -> Flow {
    for digit in Digit::all() {
        let places = position.places(digit);
        for base_is_rows in [true, false] {
            let spots = Lines::spots(position, base_is_rows, digit);
            // The fins' box spans three lines, and one of them is in the cover: the one with the removals.
            tight_choices(&spots, size, size + 2, |base, reached| {
                for cover in proper_subsets(reached).filter(|&cover| count(cover) == size) {
                    let thinnest = Spots(base).iter().map(|line| count(spots[line] & cover)).min();
                    if thinnest == Some(0) || (thinnest == Some(1)) != sashimi {
                        continue;
                    }
                    let fish = Fish::new(base_is_rows, base, cover, digit);
                    let fins = places & fish.absent().0;
                    let victims = places & fish.ruled_out().0 & fins.common_peers();
                    if !victims.is_empty() {
                        let removals = victims.iter().map(|cell| Candidate::new(cell, digit));
                        sink.remove(technique, removals, Finned { fish, fins, position: *position })?;
                    }
                }
                GO_ON
            })?;
        }
    }
    GO_ON
}

fn proper_subsets(set: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set)).skip(1)
}

struct Finned {
    fish: Fish,
    fins: CellSet,
    position: Position,
}

impl Argument for Finned {
    fn text(&self, step: &Step) -> String {
        let Fish { base, cover, digit } = self.fish;
        let victims = words::cells_of(step.removals());
        let (size, fins) = (base.chosen.len(), self.fins.iter());
        format!(
            "Each of {} needs {a} and can take it only in {} or in {}. Putting {a} in {} would rule out {} ({}) \
             and the rest of its own {}, leaving those {} {} only {} {} for their {digit}s. So {}.",
            words::houses(base.houses()),
            words::houses(cover.houses()),
            words::or(fins.clone()),
            words::or(victims.iter()),
            words::and(fins),
            words::same_house(self.fins | victims),
            cover.kind(1),
            words::number(size),
            base.kind(size),
            words::number(size - 1),
            cover.kind(size - 1),
            words::conclusion(step),
            a = words::a(digit),
        )
    }

    fn pattern(&self, _: &Step) -> Pattern {
        self.fish.pattern(&self.position).with_places(Role::Fin, self.fins, self.fish.digit)
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        Box::new(self.fish.needs())
    }
}
