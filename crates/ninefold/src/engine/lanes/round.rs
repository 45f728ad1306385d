//! One round: every lane's node is sliced, swept, judged and put together again.

use super::LANES;
use super::choose::Chooser;
use super::sweep::Sweeper;
use super::transpose::{self, Between, Slices};
use crate::engine::node::Node;
use crate::engine::vector::{Bits, Job, Vector};

/// Four is as fast; two is 15% slower.
const SWEEPS: usize = 3;

/// A set of lanes.
pub(super) type LaneSet = [u64; LANES / 64];

/// The lanes by what became of their nodes. One in none of these sets has more to deduce.
pub(super) struct Outcome {
    pub(super) dead: LaneSet,
    pub(super) solved: LaneSet,
    /// The node's note says where to guess.
    pub(super) stalled: LaneSet,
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

        let mut alive = V::splat(!0);
        sweeper.begin::<V>();
        for _ in 0..SWEEPS {
            alive = sweeper.sweep(digits);
        }
        alive = alive & sweeper.finish(digits) & chooser.count(digits);

        // Lanes in which the last sweep solved more than none, one and two cells. Only the last are worth
        // another round: waiting for a complete standstill takes 5% longer.
        let (mut open, mut gained) = (V::splat(0), [V::splat(0); 3]);
        for cell in 0..81 {
            let (was_solved, is_open) = (sweeper.solved[cell].get::<V>(), chooser.open[cell].get::<V>());
            let new = V::splat(!0).without(was_solved | is_open);
            gained = [gained[0] | new, gained[1] | gained[0] & new, gained[2] | gained[1] & new];
            open = open | is_open;
        }
        chooser.choose::<V>(note.first_chunk_mut().expect("seven places"));
        transpose::unslice::<V>(slices, self.nodes, between);
        Outcome {
            dead: lanes(V::splat(!0).without(alive)),
            solved: lanes(alive.without(open)),
            stalled: lanes((alive & open).without(gained[2])),
        }
    }
}

#[inline(always)]
fn lanes<V: Vector>(vector: V) -> LaneSet {
    let words = vector.to_words();
    std::array::from_fn(|i| u64::from(words[2 * i]) | u64::from(words[2 * i + 1]) << 32)
}
