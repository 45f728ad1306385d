//! One round: every lane's node is sliced, swept, judged and put together again.

use super::LANES;
use super::choose::Chooser;
use super::sweep::Sweeper;
use super::transpose::{self, NOTE, Slices};
use crate::engine::node::Node;
use crate::engine::vector::{Bits, Job, Vector};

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
    between: [[Bits; 8]; 16],
    chooser: Chooser,
}

impl Workspace {
    pub(super) fn new() -> Self {
        let zero = Bits::default();
        Self { slices: [zero; _], sweeper: Sweeper::new(), between: [[zero; 8]; 16], chooser: Chooser::new() }
    }
}

pub(super) struct Round<'a> {
    pub(super) nodes: &'a mut [Node; LANES],
    pub(super) workspace: &'a mut Workspace,
    pub(super) sweeps: u32,
}

impl Job for Round<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<V: Vector>(self) -> Outcome {
        let Workspace { slices, sweeper, between, chooser } = self.workspace;
        transpose::slice::<V>(self.nodes, slices, between);
        let (candidates, note) = slices.split_at_mut(NOTE);
        let digits = candidates.as_chunks_mut().0.first_chunk_mut().expect("nine digits");

        let mut alive = V::splat(!0);
        sweeper.begin::<V>();
        for _ in 0..self.sweeps {
            alive = sweeper.sweep(digits);
        }
        alive = alive & sweeper.finish(digits) & chooser.count(digits);

        let (mut open, mut moving) = (V::splat(0), V::splat(0));
        for (before, after) in sweeper.open.iter().zip(&chooser.open) {
            open = open | after.get();
            moving = moving | before.get::<V>().without(after.get());
        }
        chooser.choose::<V>(note.first_chunk_mut().expect("seven places"));
        transpose::unslice::<V>(slices, self.nodes, between);
        Outcome {
            dead: lanes(V::splat(!0).without(alive)),
            solved: lanes(alive.without(open)),
            stalled: lanes((alive & open).without(moving)),
        }
    }
}

#[inline(always)]
fn lanes<V: Vector>(vector: V) -> LaneSet {
    let words = vector.to_words();
    std::array::from_fn(|i| u64::from(words[2 * i]) | u64::from(words[2 * i + 1]) << 32)
}
