//! The search for many puzzles at once.
//!
//! A lane is one *bit* wide. There is a vector for each of the 729 candidates, and its bit `i` says whether
//! that candidate is alive in lane `i`. So one AND serves 256 puzzles, and deducing needs no shuffle, count
//! or branch. Between rounds each lane guesses or backtracks on a stack of its own.

mod choose;
mod round;
mod sweep;
mod transpose;

use super::backend::Processor;
use super::lone::{PATIENCE, Search};
use super::node::Node;
use round::{LaneSet, Round, Workspace};

const LANES: usize = 256;
/// With fewer busy lanes than this, a round costs more than the lone search would.
pub(super) const WORTH_A_ROUND: usize = 64;
/// A puzzle with this many solutions, and more wanted, is likely to have work for every lane.
pub(super) const PLENTY: u64 = 200;

/// The puzzles of a batch.
pub(super) trait Batch {
    fn root(&self, puzzle: usize) -> Node;

    /// Told of a puzzle's solutions as long as they may be its only one.
    fn solved(&mut self, _puzzle: usize, _solution: &Node) {}
}

#[derive(Clone, Copy, Default)]
struct Progress {
    solutions: u64,
    /// Since the last solution.
    dead_ends: u32,
    /// Lanes have taken branches from one another.
    is_shared: bool,
}

pub(super) struct Lanes {
    processor: Processor,
    workspace: Workspace,
    /// The node that each lane is working on, the nodes that it has put aside, and whose they are.
    nodes: [Node; LANES],
    stacks: [Vec<Node>; LANES],
    puzzles: [usize; LANES],
    busy: LaneSet,
    progress: Vec<Progress>,
    limit: u64,
}

/// The lanes of a set, lowest first.
fn members(set: LaneSet) -> impl Iterator<Item = usize> {
    let (mut word, mut rest) = (0, set[0]);
    std::iter::from_fn(move || {
        while rest == 0 {
            word += 1;
            rest = *set.get(word)?;
        }
        let lane = 64 * word + rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(lane % LANES)
    })
}

impl Lanes {
    pub(super) fn new(processor: Processor) -> Box<Self> {
        Box::new(Self {
            processor,
            workspace: Workspace::new(),
            nodes: [Node::DEAD; LANES],
            stacks: [const { Vec::new() }; LANES],
            puzzles: [0; LANES],
            busy: LaneSet::default(),
            progress: Vec::new(),
            limit: 0,
        })
    }

    /// Counts the solutions of each puzzle, up to a limit of at least 1.
    pub(super) fn count(
        &mut self,
        batch: &mut dyn Batch,
        size: usize,
        limit: u64,
    ) -> impl Iterator<Item = u64> + use<'_> {
        self.progress.clear();
        self.progress.resize(size, Progress::default());
        self.limit = limit;
        let mut waiting = 0..size;
        loop {
            for (lane, puzzle) in members(self.idle()).zip(&mut waiting) {
                self.start(lane, puzzle, batch.root(puzzle));
            }
            if waiting.is_empty() {
                self.share_branches();
                if members(self.busy).count() < WORTH_A_ROUND {
                    self.finish_alone(batch);
                }
                if self.busy == LaneSet::default() {
                    return self.progress.iter().map(|progress| progress.solutions);
                }
            }
            self.round(batch);
        }
    }

    fn round(&mut self, batch: &mut dyn Batch) {
        let outcome = self.processor.run(Round { nodes: &mut self.nodes, workspace: &mut self.workspace });
        members(self.busy_among(outcome.stalled)).for_each(|lane| {
            let node = &mut self.nodes[lane];
            node.guess(node.note(), &mut self.stacks[lane]);
        });
        members(self.busy_among(outcome.solved)).for_each(|lane| {
            if !self.is_busy(lane) {
                return;
            }
            let puzzle = self.puzzles[lane];
            if self.progress[puzzle].solutions == 0 {
                batch.solved(puzzle, &self.nodes[lane]);
            }
            self.backtrack(lane);
            self.credit(lane, 1);
        });
        members(self.busy_among(outcome.dead)).for_each(|lane| {
            if !self.is_busy(lane) {
                return;
            }
            self.backtrack(lane);
            let puzzle = self.puzzles[lane];
            self.progress[puzzle].dead_ends += 1;
            if self.progress[puzzle].dead_ends == PATIENCE {
                self.start_again_alone(lane, batch);
            }
        });
    }

    fn start(&mut self, lane: usize, puzzle: usize, node: Node) {
        (self.nodes[lane], self.puzzles[lane]) = (node, puzzle);
        self.stacks[lane].clear();
        self.busy[lane / 64] |= 1 << (lane % 64);
    }

    fn backtrack(&mut self, lane: usize) {
        match self.stacks[lane].pop() {
            Some(node) => self.nodes[lane] = node,
            None => self.rest(lane),
        }
    }

    fn credit(&mut self, lane: usize, solutions: u64) {
        let progress = &mut self.progress[self.puzzles[lane]];
        progress.solutions += solutions;
        progress.dead_ends = 0;
        if progress.solutions == self.limit {
            self.drop_puzzle(lane);
        }
    }

    /// Rests every lane that works on the puzzle of `lane`.
    fn drop_puzzle(&mut self, lane: usize) {
        let puzzle = self.puzzles[lane];
        self.rest(lane);
        if self.progress[puzzle].is_shared {
            for other in 0..LANES {
                if self.puzzles[other] == puzzle {
                    self.rest(other);
                }
            }
        }
    }

    /// Idle lanes take the oldest, and so largest, branches that busy ones have put aside.
    fn share_branches(&mut self) {
        let mut idle = members(self.idle());
        let mut has_shared = true;
        while std::mem::take(&mut has_shared) {
            for giver in members(self.busy) {
                if !self.stacks[giver].is_empty() {
                    let Some(lane) = idle.next() else { return };
                    let (puzzle, node) = (self.puzzles[giver], self.stacks[giver].remove(0));
                    self.start(lane, puzzle, node);
                    self.progress[puzzle].is_shared = true;
                    has_shared = true;
                }
            }
        }
    }

    /// Gives the last few branches to the lone search, unless they prove to have plenty of solutions.
    fn finish_alone(&mut self, batch: &mut dyn Batch) {
        let mut branches: Vec<_> = members(self.busy).map(|lane| (self.puzzles[lane], lane)).collect();
        branches.sort_unstable();
        for branches in branches.chunk_by(|a, b| a.0 == b.0) {
            let mut search = Search::new(self.processor);
            for &(puzzle, lane) in branches {
                let wanted = self.limit.min(PLENTY).saturating_sub(self.progress[puzzle].solutions);
                if wanted == 0 {
                    break;
                }
                let found = search.count(self.nodes[lane], &mut self.stacks[lane], wanted);
                if found > 0 {
                    batch.solved(puzzle, &search.solution);
                }
                self.backtrack(lane);
                self.credit(lane, found);
            }
        }
    }

    /// For a puzzle that misleads the lanes: the lone search knows a way out.
    #[cold]
    fn start_again_alone(&mut self, lane: usize, batch: &mut dyn Batch) {
        self.drop_puzzle(lane);
        let (puzzle, mut search) = (self.puzzles[lane], Search::new(self.processor));
        self.progress[puzzle].solutions = search.count(batch.root(puzzle), &mut Vec::new(), self.limit);
        if self.progress[puzzle].solutions > 0 {
            batch.solved(puzzle, &search.solution);
        }
    }

    fn rest(&mut self, lane: usize) {
        self.busy[lane / 64] &= !(1 << (lane % 64));
    }

    fn is_busy(&self, lane: usize) -> bool {
        self.busy[lane / 64] >> (lane % 64) & 1 != 0
    }

    fn idle(&self) -> LaneSet {
        self.busy.map(|word| !word)
    }

    fn busy_among(&self, lanes: LaneSet) -> LaneSet {
        std::array::from_fn(|word| self.busy[word] & lanes[word])
    }
}
