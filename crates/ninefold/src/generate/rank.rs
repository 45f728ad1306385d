//! Which technique is the harder.

use crate::model::Classic;
use crate::step::Technique;
use crate::technique::{When, table};

/// The technique's place in the order that an explanation tries.
pub(super) fn rank(technique: Technique) -> Option<usize> {
    // A classic technique may have an earlier row for clues.
    let is_own = |when: When| when != When::Clues || !technique.is_classic();
    table::<Classic>().iter().position(|row| row.technique == technique && is_own(row.when))
}
