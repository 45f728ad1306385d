//! How each kind of clue is drawn by hand. That follows from its look, and from what the library accepts of it, so a
//! new kind needs nothing here.

use std::sync::LazyLock;

use ninefold::{Clue, ClueKind, Look, Rules};

/// The cells that a kind takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// None: it is a rule for the whole board.
    Board,
    Cell,
    /// Two that share a side.
    Pair,
    /// Some, in no order.
    Area,
    /// Some, and then as many others.
    Twins,
    Line,
    /// The four around a corner.
    Corner,
    /// A row or column, from the edge.
    Lane,
    /// A diagonal, from the edge.
    Diagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    None,
    Optional,
    One,
    /// One or more digits.
    Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub reach: Reach,
    pub numbers: Numbers,
}

impl Reach {
    /// Such cells, on a board of this size.
    fn specimen(self, size: u8) -> Vec<(u8, u8)> {
        match self {
            Self::Board => Vec::new(),
            Self::Cell => vec![(2, 2)],
            Self::Pair | Self::Area | Self::Twins => vec![(2, 2), (2, 3)],
            Self::Line => vec![(2, 2), (2, 3), (2, 4)],
            Self::Corner => vec![(2, 2), (2, 3), (3, 2), (3, 3)],
            Self::Lane => (1..=size).map(|column| (2, column)).collect(),
            Self::Diagonal => (1..=size).map(|place| (place, place)).collect(),
        }
    }
}

/// A board with one clue of this kind, if there can be one.
fn specimen(kind: ClueKind, reach: Reach, numbers: &[u32], size: usize) -> Option<Rules> {
    let clue = Clue::new(kind, reach.specimen(size as u8), numbers.iter().copied());
    Rules::builder(size).clue(clue).build().ok()
}

impl Form {
    pub fn of(kind: ClueKind) -> Self {
        static FORMS: LazyLock<Vec<(ClueKind, Form)>> =
            LazyLock::new(|| ClueKind::all().map(|kind| (kind, Form::find(kind))).collect());
        FORMS.iter().find(|entry| entry.0 == kind).expect("every kind is listed").1
    }

    fn find(kind: ClueKind) -> Self {
        let takes = |reach, numbers: &[u32]| specimen(kind, reach, numbers, 4).is_some();
        let fits = |reach| takes(reach, &[]) || takes(reach, &[1]);
        let reach = match kind.look() {
            _ if fits(Reach::Board) => Reach::Board,
            _ if !fits(Reach::Pair) => {
                [Reach::Cell, Reach::Lane].into_iter().find(|&reach| fits(reach)).unwrap_or(Reach::Diagonal)
            }
            Look::Corner => Reach::Corner,
            _ if fits(Reach::Cell) => Reach::Area,
            Look::Twins(_) => Reach::Twins,
            _ if fits(Reach::Line) => Reach::Line,
            _ => Reach::Pair,
        };
        let numbers = match [&[][..], &[1], &[1, 2]].map(|numbers| takes(reach, numbers)) {
            [true, false, _] => Numbers::None,
            [true, true, _] => Numbers::Optional,
            [false, _, false] => Numbers::One,
            [false, _, true] => Numbers::Digits,
        };
        Self { reach, numbers }
    }

    /// Whether there is nothing to draw or to type.
    pub fn is_switch(self) -> bool {
        self.reach == Reach::Board && !self.needs_a_number()
    }

    pub fn needs_a_number(self) -> bool {
        matches!(self.numbers, Numbers::One | Numbers::Digits)
    }
}

/// What such a clue means on a board of this size, unless that depends on a number which is still to be typed.
pub(crate) fn sentence(kind: ClueKind, number: Option<u32>, size: usize) -> Option<String> {
    let form = Form::of(kind);
    let with =
        |number: Option<u32>| specimen(kind, form.reach, number.as_slice(), size)?.clue_sentences().pop();
    with(number).or_else(|| with(Some(1)).filter(|one| Some(one) == with(Some(2)).as_ref()))
}
