//! The search for one puzzle at a time.

mod planes;
mod wary;

pub(super) use planes::Settle;

use super::Stop;
use super::backend::Processor;
use super::node::Node;
use super::vector::{Job, Vector};
use planes::Planes;
use wary::Wary;

/// Dead ends that the quick search may meet before the wary one takes over. Very hard proper puzzles
/// seldom need half as many.
pub(super) const PATIENCE: u32 = 2000;
/// The patience that each solution wins back.
const REWARD: u32 = 20;
/// The solutions that the quick search finds between two polls, so that its loop need not ask.
const STRETCH: u64 = 1024;

/// A depth-first search of one puzzle, or of parts of it.
pub(super) struct Search {
    processor: Processor,
    /// The last solution found.
    pub(super) solution: Node,
    patience: u32,
    wary: Option<Box<Wary>>,
}

impl Search {
    pub(super) fn new(processor: Processor) -> Self {
        Self { processor, solution: Node::DEAD, patience: PATIENCE, wary: None }
    }

    /// Counts the solutions under `node` and then under the nodes of `stack`, which keeps what is left
    /// to search when `limit` is reached. The limit is at least 1.
    ///
    /// `stop` is asked only after a stretch of solutions or once patience is spent, so most searches never ask.
    #[inline]
    pub(super) fn count(&mut self, mut node: Node, stack: &mut Vec<Node>, limit: u64, stop: Stop<'_>) -> u64 {
        let mut count = 0;
        loop {
            let stretch = STRETCH.min(limit - count);
            count += self.processor.run(Quick { node: &node, stack, search: self, limit: stretch });
            if count == limit || stack.is_empty() || stop() {
                return count;
            }
            let next = match self.patience {
                0 => self.wary.get_or_insert_default().find(self.processor, stack, stop),
                _ => stack.pop(),
            };
            let Some(next) = next else { return count };
            node = next;
        }
    }
}

/// Searches until the limit, the end of the stack or the end of its patience, and returns the count.
struct Quick<'a> {
    node: &'a Node,
    stack: &'a mut Vec<Node>,
    search: &'a mut Search,
    limit: u64,
}

impl Job for Quick<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let (mut count, search) = (0, self.search);
        let mut planes = Planes::<V>::load(self.node);
        loop {
            if !planes.settle() {
                search.patience = search.patience.saturating_sub(1);
            } else if let Some(spot) = planes.choose() {
                let mut otherwise = Node::DEAD;
                planes.guess(spot).store(&mut otherwise);
                self.stack.push(otherwise);
                continue;
            } else {
                planes.store(&mut search.solution);
                search.patience = PATIENCE.min(search.patience + REWARD);
                count += 1;
            }
            match self.stack.last() {
                Some(node) if count < self.limit && search.patience > 0 => planes = Planes::load(node),
                _ => return count,
            }
            self.stack.pop();
        }
    }
}
