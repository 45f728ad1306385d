//! Solutions in reading order.

use super::Stop;
use super::backend::Processor;
use super::lone::{Search, Settle};
use super::node::Node;
use crate::model::Grid;

/// Dead ends in a row after which a node must be shown to have a solution before it is entered.
const PATIENCE: u32 = 16;

/// Always guesses in the first open cell, smallest digit first.
pub(super) struct Ordered {
    processor: Processor,
    stack: Vec<Node>,
    /// Guessing in reading order can lose itself for hours, so a free search looks ahead.
    scout: Search,
}

impl Ordered {
    pub(super) fn new(processor: Processor, root: Node) -> Self {
        Self { processor, stack: vec![root], scout: Search::new(processor) }
    }

    fn has_solution(&mut self, node: &Node, stop: Stop<'_>) -> bool {
        let is_known = self.scout.solution != Node::DEAD && node.allows(&self.scout.solution);
        is_known || self.scout.count(*node, &mut Vec::new(), 1, stop) == 1
    }

    /// Once `stop` has returned true, the answer means nothing.
    pub(super) fn next(&mut self, stop: Stop<'_>) -> Option<Grid> {
        let mut dead_ends = 0;
        while let Some(mut node) = self.stack.pop_if(|_| dead_ends < PATIENCE || !stop()) {
            if !self.processor.run(Settle(&mut node))
                || dead_ends >= PATIENCE && !self.has_solution(&node, stop)
            {
                dead_ends += 1;
                continue;
            }
            let Some(spot) = node.first_open() else { return Some(node.to_grid(self.processor)) };
            node.guess(spot, &mut self.stack);
            self.stack.push(node);
        }
        None
    }
}
