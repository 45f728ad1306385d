//! Renban lines.

use super::{Bond, Hue, Look, Numbers, Rule, Shape};

pub(super) const RENBAN: Rule = Rule {
    name: "renban",
    genre: "renban",
    shape: Shape::Line,
    numbers: Numbers::None,
    look: Look::Line(Hue::Purple),
    words: |_| "Digits on a purple line are a run of consecutive digits, in any order.".into(),
    lower: |site| {
        let cells = site.distinct_cells();
        let length = cells.len() as u32;
        let run = |top: u32| site.digits(|digit| top - length < digit && digit <= top);
        site.sets(&cells, Bond::Within("renban line"), (length..=site.size).map(run).collect());
    },
};
