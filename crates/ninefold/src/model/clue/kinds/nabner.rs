//! Nabner lines.

use super::{Bond, Hue, Look, Numbers, Rule, Shape};

pub(super) const NABNER: Rule = Rule {
    name: "nabner",
    genre: "nabner",
    shape: Shape::ShortLine,
    numbers: Numbers::None,
    look: Look::Line(Hue::Yellow),
    words: |_| "No two digits on a yellow line are equal or consecutive.".into(),
    lower: |site| {
        let cells = &site.distinct_cells();
        let pairs =
            (0..cells.len()).flat_map(|at| cells[..at].iter().map(move |&before| [before, cells[at]]));
        site.apart(cells, Bond::Within("nabner line"));
        site.pairs(pairs, |one, other| one.abs_diff(other) > 1);
    },
};
