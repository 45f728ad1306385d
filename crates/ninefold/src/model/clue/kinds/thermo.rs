//! Thermometers.

use super::{Bond, Hue, Look, Numbers, Rule, Shape};

pub(super) const THERMO: Rule = Rule {
    name: "thermo",
    genre: "thermo",
    shape: Shape::Line,
    numbers: Numbers::None,
    look: Look::Thermometer(Hue::Grey),
    words: |_| "Digits on a grey thermometer rise from the bulb.".into(),
    lower: |site| {
        site.apart(&site.distinct_cells(), Bond::Within("thermometer"));
        site.pairs(site.links(), |digit, next| digit < next);
    },
};

pub(super) const SLOW_THERMO: Rule = Rule {
    name: "slow-thermo",
    genre: "slow-thermo",
    shape: Shape::Line,
    numbers: Numbers::None,
    look: Look::Thermometer(Hue::Blue),
    words: |_| "Digits on a blue thermometer rise or stay the same from the bulb.".into(),
    lower: |site| site.pairs(site.links(), |digit, next| digit <= next),
};
