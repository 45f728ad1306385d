//! Following one assumption through singles, in the order of the scale: every waiting on node, then one off node.
//! Nearly all the time of a hard rating is spent here.

use super::marks::{self, MARKS, Mark, Marks, NO_MARK, Need, Node};

/// Why a node was first reached. For an on node, the need whose last member it is. For an off node, the mark that
/// rules it out, or [`INFERRED`] plus the number of a pattern or inner chain.
pub(super) type Cause = u16;

pub(super) const INFERRED: Cause = 1024;
pub(super) const ASSUMED: Cause = Cause::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) node: Node,
    pub(super) cause: Cause,
}

const OPEN: u8 = 0;
const OFF: u8 = 1;
const ON: u8 = 2;

/// A power of two above the number of marks: masking an index with it saves the bounds check.
const ROOM: usize = 1024;

/// The nodes of one state in the order reached. Those from `taken` on are waiting.
struct Queue {
    entries: [Entry; ROOM],
    taken: usize,
    len: usize,
}

pub(super) struct Trail {
    /// The working grid. Off nodes leave it as they are taken, unless the search is static.
    pub(super) marks: Marks,
    states: [u8; ROOM],
    ons: Queue,
    offs: Queue,
}

impl Trail {
    pub(super) fn new() -> Self {
        let queue = || Queue { entries: [Entry::default(); ROOM], taken: 0, len: 0 };
        let mut states = [OPEN; ROOM];
        states[usize::from(NO_MARK)] = ON;
        Self { marks: Marks::EMPTY, states, ons: queue(), offs: queue() }
    }

    pub(super) fn start(&mut self, marks: &Marks, assumption: Node) {
        self.marks = *marks;
        self.states[..MARKS].fill(OPEN);
        (self.ons.taken, self.ons.len, self.offs.taken, self.offs.len) = (0, 0, 0, 0);
        self.add(assumption, ASSUMED);
    }

    pub(super) fn ons(&self) -> &[Entry] {
        &self.ons.entries[..self.ons.len]
    }

    pub(super) fn offs(&self) -> &[Entry] {
        &self.offs.entries[..self.offs.len]
    }

    #[inline]
    pub(super) fn is_open(&self, mark: Mark) -> bool {
        self.states[usize::from(mark) % ROOM] == OPEN
    }

    /// Queues a node, unless its mark has been reached.
    #[inline]
    pub(super) fn add(&mut self, node: Node, cause: Cause) {
        if self.is_open(node.mark()) {
            let (queue, state) = if node.is_on() { (&mut self.ons, ON) } else { (&mut self.offs, OFF) };
            self.states[usize::from(node.mark()) % ROOM] = state;
            queue.entries[queue.len % ROOM] = Entry { node, cause };
            queue.len += 1;
        }
    }

    /// Goes on until nothing waits, or returns the first node whose opposite has been reached.
    /// Without `CELLS`, links stay within one digit.
    pub(super) fn settle<const CELLS: bool, const DYNAMIC: bool>(&mut self) -> Option<Entry> {
        loop {
            while self.ons.taken < self.ons.len {
                let mark = self.ons.entries[self.ons.taken % ROOM].node.mark();
                self.ons.taken += 1;
                let mut len = self.offs.len;
                for rival in self.marks.rivals(mark, CELLS) {
                    let entry = Entry { node: Node::off(rival), cause: mark };
                    let state = std::mem::replace(&mut self.states[usize::from(rival) % ROOM], OFF);
                    if state == ON {
                        self.offs.len = len;
                        return Some(entry);
                    }
                    // Written always and kept only if new, since a branch here could not be predicted.
                    self.offs.entries[len % ROOM] = entry;
                    len += usize::from(state == OPEN);
                }
                self.offs.len = len;
            }
            if self.offs.taken == self.offs.len {
                return None;
            }
            let seats = marks::seats(self.offs.entries[self.offs.taken % ROOM].node.mark());
            self.offs.taken += 1;
            for kind in usize::from(!CELLS)..4 {
                let need: Need = seats.needs[kind];
                let rest = self.marks.bits(need) & !seats.bits[kind];
                if DYNAMIC {
                    *self.marks.bits_mut(need) = rest;
                }
                let last = marks::only_member(need, rest);
                match self.states[usize::from(last) % ROOM] {
                    ON => {}
                    OFF => return Some(Entry { node: Node::on(last), cause: need }),
                    _ => self.add(Node::on(last), need),
                }
            }
        }
    }
}
