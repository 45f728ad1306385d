//! Killer cages.

use super::{Bond, Look, Numbers, Rule, Shape};

pub(super) const CAGE: Rule = Rule {
    name: "cage",
    genre: "killer",
    shape: Shape::Group,
    numbers: Numbers::Optional,
    look: Look::Cage,
    words: |_| "Digits in a dashed cage do not repeat, and add up to the number in its corner.".into(),
    lower: |site| {
        site.apart(site.cells, Bond::Within("cage"));
        if let Some(&sum) = site.numbers.first() {
            site.sum(site.cells, sum);
        }
    },
};
