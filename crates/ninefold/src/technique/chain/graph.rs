//! The strong and weak links of a position, as far as one technique may use them.

use rustc_hash::FxHashMap;

use super::{Als, Node, Strong, Via};
use crate::model::{CellSet, Digit, House};
use crate::step::Position;

/// Which strong links a chain may use.
#[derive(Clone, Copy)]
pub(super) struct Kit {
    /// The most cells at one end of a link through a house: 0 for no such link, 3 for groups.
    pub(super) group: usize,
    /// The most cells in an almost locked set: 0 for none, 1 for cells with two candidates.
    pub(super) set: usize,
    /// Whether a cell's digit may rule out its other candidates.
    pub(super) within_cells: bool,
}

/// A strong link between numbered nodes.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) bulk: usize,
    via: Via,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// Ordered by `from`.
    pub(super) edges: Vec<Edge>,
    /// Where each node's edges begin, and at last where they all end.
    pub(super) first_edge: Vec<usize>,
    /// For each node, a bit for each node that it rules out.
    weak: Vec<u64>,
    numbers: FxHashMap<(Digit, CellSet), usize>,
}

impl Graph {
    pub(super) fn new(position: &Position, kit: Kit) -> Self {
        let mut graph = Self::default();
        for set in Als::all(position, kit.set) {
            let nodes: Vec<_> = set.digits.iter().map(|digit| set.node(position, digit)).collect();
            for (index, &from) in nodes.iter().enumerate() {
                nodes[..index].iter().for_each(|&to| graph.join(Strong { from, to, via: Via::Set(set) }));
            }
        }
        for (house, digit) in House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))) {
            for halves in splits(position.places_in(house, digit), kit.group) {
                let [from, to] = halves.map(|cells| Node::new(position, digit, cells));
                graph.join(Strong { from, to, via: Via::House(house) });
            }
        }
        graph.edges.sort_by_key(|edge| (edge.from, edge.to, edge.bulk));
        graph.edges.dedup_by_key(|edge| (edge.from, edge.to));
        graph.first_edge = (0..=graph.nodes.len())
            .map(|node| graph.edges.partition_point(|edge| edge.from < node))
            .collect();

        let words = graph.words();
        graph.weak = vec![0; graph.nodes.len() * words];
        for (a, one) in graph.nodes.iter().enumerate() {
            for (b, other) in graph.nodes[..a].iter().enumerate() {
                if one.excludes(other) && (kit.within_cells || one.digit == other.digit) {
                    graph.weak[a * words + b / 64] |= 1 << (b % 64);
                    graph.weak[b * words + a / 64] |= 1 << (a % 64);
                }
            }
        }
        graph
    }

    /// The length of a set of nodes, in words.
    pub(super) fn words(&self) -> usize {
        self.nodes.len().div_ceil(64)
    }

    /// The set of nodes that `node` rules out.
    pub(super) fn excluded_by(&self, node: usize) -> &[u64] {
        &self.weak[node * self.words()..][..self.words()]
    }

    pub(super) fn link(&self, edge: &Edge) -> Strong {
        Strong { from: self.nodes[edge.from], to: self.nodes[edge.to], via: edge.via }
    }

    fn join(&mut self, link: Strong) {
        // A group that no candidate sees can neither carry a chain on nor end it.
        if [link.from, link.to].iter().any(|node| node.seen.is_empty() && node.is_group()) {
            return;
        }
        let [from, to] = [link.from, link.to].map(|node| {
            *self.numbers.entry((node.digit, node.cells)).or_insert_with(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            })
        });
        let edge = Edge { from, to, bulk: link.bulk(), via: link.via };
        self.edges.extend([edge, Edge { from: to, to: from, ..edge }]);
    }
}

/// The ways to cut a digit's places in a house in two, so that each half is a cell, or at most `most` cells
/// where a box and a line cross.
fn splits(places: CellSet, most: usize) -> impl Iterator<Item = [CellSet; 2]> {
    let is_node = move |cells: CellSet| cells.len() <= most && cells.common_houses().count() >= 2;
    let cells = if places.len() <= 2 * most { places } else { CellSet::EMPTY };
    (cells.iter())
        .flat_map(|cell| {
            let [in_box, row, column] = cell.houses().map(House::cells);
            [cell.into(), in_box & row, in_box & column]
        })
        .map(move |part| [places & part, places - part])
        .filter(move |halves| halves.iter().all(|&half| is_node(half)))
}
