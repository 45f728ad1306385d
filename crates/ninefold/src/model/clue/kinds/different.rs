//! Extra regions that are too short to be houses.

use super::{Bond, Hue, Look, Numbers, Rule, Shape};

pub(super) const DIFFERENT: Rule = Rule {
    name: "different",
    genre: "extra-regions",
    shape: Shape::Group,
    numbers: Numbers::None,
    look: Look::Tint(Hue::Grey),
    words: |_| "Digits in a grey region do not repeat.".into(),
    lower: |site| site.apart(site.cells, Bond::Within("grey region")),
};
