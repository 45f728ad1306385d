//! What placing each candidate strikes.

use std::mem::replace;
use std::ops::Range;

use super::choices::Choices;
use super::fact::PackedFact;

/// Strikes come in batches of this many, so that a loop of fixed length can look them up.
pub(super) const BATCH: usize = 16;

/// A candidate's list is made when it is first needed, as many never are.
pub(super) struct Rivals {
    batches: Vec<[PackedFact; BATCH]>,
    /// Where each candidate's list is, or an empty range.
    ranges: Vec<Range<u32>>,
    /// The candidate in whose list each was last put.
    listed_by: Vec<u16>,
    scratch: Vec<u16>,
}

impl Rivals {
    pub(super) fn new(choices: &Choices) -> Self {
        let candidates = choices.candidates();
        Self {
            batches: Vec::with_capacity(candidates),
            ranges: vec![0..0; candidates],
            listed_by: vec![u16::MAX; candidates],
            scratch: Vec::new(),
        }
    }

    /// The strike of each rival, once. The last batch is filled up with the placement itself.
    #[inline]
    pub(super) fn of(&mut self, choices: &Choices, candidate: usize) -> &[[PackedFact; BATCH]] {
        if self.ranges[candidate].is_empty() {
            self.list(choices, candidate);
        }
        let range = &self.ranges[candidate];
        &self.batches[range.start as usize..range.end as usize]
    }

    #[cold]
    fn list(&mut self, choices: &Choices, candidate: usize) {
        let all = &mut self.scratch;
        all.clear();
        choices.for_each_of(candidate, |choice| all.extend_from_slice(choices.members.get(choice)));
        let (cell, digit) = choices.names[candidate];
        for &group in choices.wiring.houses_and_others(cell.into()).1 {
            for &peer in choices.wiring.groups.get(group.into()) {
                let rival = choices.in_cell(peer.into()).find(|&(other, _)| other == usize::from(digit));
                all.extend(rival.map(|(_, rival)| rival as u16));
            }
        }

        let (all, listed_by) = (&mut all[..], &mut self.listed_by[..]);
        listed_by[candidate] = candidate as u16;
        let mut count = 0;
        for at in 0..all.len() {
            let rival = all[at];
            all[count] = rival;
            count += usize::from(
                replace(&mut listed_by[usize::from(rival)], candidate as u16) != candidate as u16,
            );
        }

        let start = self.batches.len() as u32;
        for rivals in all[..count].chunks(BATCH) {
            let mut batch = [PackedFact::placed(candidate); BATCH];
            batch
                .iter_mut()
                .zip(rivals)
                .for_each(|(strike, &rival)| *strike = PackedFact::struck(rival.into()));
            self.batches.push(batch);
        }
        self.ranges[candidate] = start..self.batches.len() as u32;
    }
}
