//! Chess moves.

use super::{Bond, Look, Numbers, Rule, Shape, Site};

pub(super) const ANTI_KNIGHT: Rule = Rule {
    name: "anti-knight",
    genre: "anti-knight",
    shape: Shape::Board,
    numbers: Numbers::None,
    look: Look::Unmarked,
    words: |_| "Cells a knight's move apart hold different digits.".into(),
    lower: |site| keep_apart(site, "a knight's move", &[(1, -2), (1, 2), (2, -1), (2, 1)]),
};

pub(super) const ANTI_KING: Rule = Rule {
    name: "anti-king",
    genre: "anti-king",
    shape: Shape::Board,
    numbers: Numbers::None,
    look: Look::Unmarked,
    words: |_| "Cells a king's move apart hold different digits.".into(),
    lower: |site| keep_apart(site, "a king's move", &[(1, -1), (1, 1)]),
};

fn keep_apart(site: &mut Site<'_>, name: &'static str, moves: &[(i8, i8)]) {
    for pair in site.moves(moves) {
        site.apart(&pair, Bond::Move(name));
    }
}
