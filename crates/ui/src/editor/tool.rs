//! What can be drawn.

use ninefold::{ClueKind, Look};

use super::{Form, Reach};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Regions,
    /// With the number that each new clue starts with.
    Clue(ClueKind, Option<u32>),
}

impl Tool {
    pub const CAGE: Self = Self::Clue(ClueKind::Cage, None);
    /// What most puzzles are made of.
    pub const COMMON: [Self; 12] = [
        Self::CAGE,
        Self::Clue(ClueKind::Thermo, None),
        Self::Clue(ClueKind::Arrow, None),
        Self::Clue(ClueKind::Whisper, None),
        Self::Clue(ClueKind::Renban, None),
        Self::Clue(ClueKind::Difference, None),
        Self::Clue(ClueKind::Ratio, None),
        Self::Clue(ClueKind::Xv, Some(10)),
        Self::Clue(ClueKind::Xv, Some(5)),
        Self::Clue(ClueKind::Odd, None),
        Self::Clue(ClueKind::Even, None),
        Self::Regions,
    ];

    /// The common ones first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let is_rare = |&kind: &ClueKind| {
            !Form::of(kind).is_switch() && Self::COMMON.iter().all(|tool| tool.kind() != Some(kind))
        };
        Self::COMMON.into_iter().chain(ClueKind::all().filter(is_rare).map(|kind| Self::Clue(kind, None)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|tool| tool.name() == name)
    }

    /// It is part of the saved form.
    pub fn name(self) -> String {
        match self {
            Self::Regions => "regions".into(),
            Self::Clue(kind, None) => kind.name().into(),
            Self::Clue(kind, Some(number)) => format!("{kind} {number}"),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Regions => "Regions".into(),
            Self::Clue(kind, None) => label(kind),
            Self::Clue(kind, number) => ninefold::Clue::new(kind, [], number).inscription(),
        }
    }

    pub fn kind(self) -> Option<ClueKind> {
        if let Self::Clue(kind, _) = self { Some(kind) } else { None }
    }

    pub fn reach(self) -> Reach {
        self.kind().map_or(Reach::Area, |kind| Form::of(kind).reach)
    }
}

/// What players call the kind.
pub(crate) fn label(kind: ClueKind) -> String {
    match (kind, kind.look()) {
        (_, Look::WhiteDot) => "White dot".into(),
        (_, Look::BlackDot) => "Black dot".into(),
        (ClueKind::Different, _) => "Extra region".into(),
        (ClueKind::NegativeXv, _) => "Negative XV".into(),
        (ClueKind::AntiKnight | ClueKind::AntiKing | ClueKind::XSum, _) => words::capital(kind),
        _ => words::capital(kind).replace('-', " "),
    }
}
