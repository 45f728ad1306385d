//! One round: every lane's node is sliced, swept, judged and put together again.

use super::choose::Chooser;
use super::set::{LANES, LaneSet};
use super::sweep::Sweeper;
use super::transpose::{self, Between, Slices};
use crate::engine::node::Node;
use crate::engine::vector::{Bits, Job, Vector, array};

/// The busy lanes by what became of their nodes. One in none of these sets has more to deduce.
pub(super) struct Outcome {
    pub(super) dead: LaneSet,
    pub(super) solved: LaneSet,
    /// The last sweep solved four cells at most. The node's note says where to guess.
    pub(super) stalled: LaneSet,
    /// Just four cells are open, whether the lane has stalled or not.
    pub(super) four_open: LaneSet,
}

pub(super) struct Workspace {
    slices: Slices,
    sweeper: Sweeper,
    between: Between,
    chooser: Chooser,
}

impl Workspace {
    pub(super) fn new() -> Self {
        let zero = Bits::default();
        Self {
            slices: [[zero; _]; _],
            sweeper: Sweeper::new(),
            between: Between::default(),
            chooser: Chooser::new(),
        }
    }
}

pub(super) struct Round<'a> {
    pub(super) nodes: &'a mut [Node; LANES],
    pub(super) busy: LaneSet,
    pub(super) workspace: &'a mut Workspace,
}

impl Job for Round<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<V: Vector>(self) -> Outcome {
        let Workspace { slices, sweeper, between, chooser } = self.workspace;
        transpose::slice::<V>(self.nodes, slices, between);
        let (candidates, note) = slices.as_flattened_mut().split_at_mut(27 * Node::NOTE);
        let digits = candidates.as_chunks_mut().0.first_chunk_mut().expect("nine digits");

        sweeper.begin::<V>();
        for sweeps in 1.. {
            // A sweep costs a third of what the rest of a round does. It pays while most lanes gain by it.
            let gaining = LaneSet::of(sweeper.sweep::<V>(digits)) & self.busy;
            if sweeps > 1 && 5 * gaining.len() <= 3 * self.busy.len() {
                break;
            }
        }
        let alive = sweeper.finish::<V>(digits) & chooser.count(digits);

        let (mut open, mut gained) = ([V::splat(0); 5], [V::splat(0); 5]);
        for cell in 0..81 {
            let (was_solved, is_open) = (sweeper.solved[cell].get::<V>(), chooser.open[cell].get::<V>());
            tally(&mut gained, V::splat(!0).without(was_solved | is_open));
            tally(&mut open, is_open);
        }
        chooser.choose::<V>(note.first_chunk_mut().expect("seven places"));
        transpose::unslice::<V>(slices, self.nodes, between);
        Outcome {
            dead: self.busy - LaneSet::of(alive),
            solved: self.busy & LaneSet::of(alive.without(open[0])),
            // Waiting for a complete standstill takes 5% longer.
            stalled: self.busy & LaneSet::of((alive & open[0]).without(gained[4])),
            four_open: self.busy & LaneSet::of((alive & open[3]).without(open[4])),
        }
    }
}

/// Adds one in some lanes. `more_than[n]` holds the lanes that have counted past `n`.
#[inline(always)]
fn tally<V: Vector>(more_than: &mut [V; 5], lanes: V) {
    array!(4, |n| more_than[4 - n] = more_than[4 - n] | more_than[3 - n] & lanes);
    more_than[0] = more_than[0] | lanes;
}
