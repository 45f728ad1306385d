//! The ways out of a deadly pattern: a rectangle or loop of cells in which two digits could swap, if the cells held
//! nothing else. A cell with extra candidates is a *roof*, and any other is *bare*.

use derive_where::derive_where;

use crate::model::{Cell, Cells, Digit, DigitSet, Geometry, House, Rules, Swap};
use crate::step::{Argument, Needs, Pattern, Position, Proof, Role, Step, Technique, notation, words};

/// Whether a swap that keeps every house, of each cell to the other digit of its pair, keeps every clue too.
#[inline]
pub(super) fn keeps_clues<G: Geometry>(
    position: &Position<G>,
    pairs: impl Iterator<Item = (Cell, DigitSet)>,
) -> bool {
    let (rules, possible) = (position.rules(), |cell| position.possible(cell));
    rules.clues().is_empty() || Swap { rules: &rules, pairs: &Vec::from_iter(pairs) }.keeps_clues(possible)
}

/// What such a swap would do.
pub(super) fn and_make(rules: &Rules) -> &'static str {
    if rules.clues().is_empty() { "and make" } else { "without breaking a clue, and make" }
}

/// The sentence with which each of these arguments begins.
pub(super) fn premise(rules: &Rules, cells: impl Cells, pair: DigitSet) -> String {
    format!(
        "The puzzle has one solution, but if {} held only {}, the two digits could swap {} a second.",
        words::and(cells.iter()),
        words::and(pair.iter().map(|digit| format!("{digit}s"))),
        and_make(rules),
    )
}

#[derive_where(Clone, Copy)]
pub(super) struct Deadly<G: Geometry> {
    pub(super) cells: G::Cells,
    pub(super) pair: DigitSet,
    pub(super) roofs: G::Cells,
    pub(super) extras: DigitSet,
}

/// How the pattern is kept from its second solution.
#[derive_where(Clone, Copy)]
pub(super) enum Escape<G: Geometry> {
    OneRoof,
    OneExtra(Digit),
    /// The extras make a naked subset with `cells`, and its digits leave `reach`.
    Naked {
        house: House,
        cells: G::Cells,
        digits: DigitSet,
        reach: G::Cells,
    },
    /// `digits` fit only in `cells` and one roof.
    Hidden {
        house: House,
        cells: G::Cells,
        digits: DigitSet,
    },
    /// `house` has `digit` only in the two roofs.
    Locked {
        house: House,
        digit: Digit,
    },
    /// Two parallel lines have `digit` only in the rectangle.
    XWing {
        lines: [House; 2],
        digit: Digit,
    },
    /// The lines of the corner opposite a bare one have `digit` only in the rectangle.
    Corner {
        lines: [House; 2],
        digit: Digit,
    },
}

impl<G: Geometry> Deadly<G> {
    pub(super) fn new(position: &Position<G>, cells: G::Cells, pair: DigitSet) -> Self {
        let roofs = cells & position.places_of_any(position.all_digits() - pair);
        let extras = roofs.iter().fold(DigitSet::EMPTY, |all, roof| all | position.candidates(roof)) - pair;
        Self { cells, pair, roofs, extras }
    }

    fn pairs(self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.cells.iter().map(move |cell| (cell, self.pair))
    }

    /// `None` if the escape removes nothing, or if a clue could tell the two ways apart.
    pub(super) fn step(
        self,
        technique: Technique,
        escape: Escape<G>,
        position: &Position<G>,
    ) -> Option<Step> {
        let Self { pair, roofs, .. } = self;
        let (victims, digits) = match escape {
            Escape::OneRoof => (roofs, pair),
            Escape::OneExtra(extra) => (position.common_peers(roofs), extra.into()),
            Escape::Naked { digits, reach, .. } => (reach, digits),
            Escape::Hidden { cells, digits, .. } => (cells, position.all_digits() - digits),
            Escape::Locked { digit, .. } => (roofs, pair - digit.into()),
            Escape::XWing { digit, .. } => (roofs, digit.into()),
            Escape::Corner { lines, digit } => {
                (position.cells_of(lines[0]) & position.cells_of(lines[1]), pair - digit.into())
            }
        };
        position.among(victims, digits).next()?;
        keeps_clues(position, self.pairs()).then_some(())?;
        let argument = Unique { deadly: self, escape, position: position.clone() };
        Step::removing(position, technique, position.among(victims, digits), argument)
    }
}

impl<G: Geometry> Escape<G> {
    fn houses(&self) -> &[House] {
        match self {
            Self::OneRoof | Self::OneExtra(_) => &[],
            Self::Naked { house, .. } | Self::Hidden { house, .. } | Self::Locked { house, .. } => {
                std::slice::from_ref(house)
            }
            Self::XWing { lines, .. } | Self::Corner { lines, .. } => lines,
        }
    }
}

struct Unique<G: Geometry> {
    deadly: Deadly<G>,
    escape: Escape<G>,
    position: Position<G>,
}

impl<G: Geometry> Argument for Unique<G> {
    fn text(&self, step: &Step) -> String {
        let Deadly { cells: all, pair, roofs, extras } = self.deadly;
        let (either_roof, bare) = (words::or(roofs.iter()), words::and((all - roofs).iter()));
        let other = |digit: Digit| words::or((pair - digit.into()).iter().map(words::a));
        let (houses, conclusion) =
            (words::houses(self.escape.houses().iter().copied()), words::conclusion(step));
        let escape = match self.escape {
            Escape::OneRoof => {
                format!("Only {either_roof} can take anything else, so it must: {conclusion}.")
            }
            Escape::OneExtra(extra) => {
                format!("Their only other candidate is {extra}. {}", words::one_of(roofs, extra, step))
            }
            Escape::Naked { cells, digits, .. } => format!(
                "So {either_roof} is {}. With {}, that makes {} cells of {} that can take only {}, and use them \
                 up: {conclusion}.{}",
                words::or(extras.iter()),
                words::and(cells.iter()),
                words::number(digits.len()),
                words::houses(self.position.common_houses(cells | roofs)),
                words::and(digits.iter()),
                words::seeing_by_clues(step, cells | roofs),
            ),
            Escape::Hidden { cells, digits, .. } => format!(
                "So at most one of {} is {}. Otherwise {} fit in {houses} only in {}, which they fill: {conclusion}.",
                words::and(roofs.iter()),
                words::or(pair.iter()),
                words::and(digits.iter()),
                words::and(cells.iter()),
            ),
            Escape::Locked { digit, .. } => format!(
                "Only {} can take anything else, and one of them is the {digit} of {houses}. In the other, {} \
                 would complete the pattern. So {conclusion}.",
                words::and(roofs.iter()),
                other(digit),
            ),
            Escape::XWing { digit, .. } => format!(
                "{bare} can take nothing else, and in {houses}, {a} fits only in these four cells. Putting {a} in \
                 {either_roof} would force {} into both {bare}, then {a} into the last corner, and complete the \
                 pattern. So {conclusion}.",
                other(digit),
                a = words::a(digit),
            ),
            Escape::Corner { digit, lines } => {
                let corner = step.removals()[0].cell();
                let beside = all & (self.position.cells_of(lines[0]) | self.position.cells_of(lines[1]));
                format!(
                    "{opposite} can take nothing else, and in {houses}, {a} fits only in these four cells. Putting \
                     {b} in {corner} would force {a} into both {}, then {b} into {opposite}, and complete the \
                     pattern. So {conclusion}.",
                    words::and((beside - corner.into()).iter()),
                    opposite = words::and((all - beside).iter()),
                    a = words::a(digit),
                    b = other(digit),
                )
            }
        };
        format!("{} {escape}", premise(step.rules(), all, pair))
    }

    fn pattern(&self, _: &Step) -> Pattern {
        let Deadly { cells, pair, roofs, extras } = self.deadly;
        let (helpers, digits, fins) = match self.escape {
            Escape::OneRoof | Escape::OneExtra(_) => (G::Cells::EMPTY, DigitSet::EMPTY, extras),
            Escape::Naked { cells, digits, .. } | Escape::Hidden { cells, digits, .. } => {
                (cells, digits, extras)
            }
            _ => (G::Cells::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY),
        };
        Pattern::new()
            .with_houses(Role::Cover, self.escape.houses().iter().copied())
            .with_cells(Role::Base, cells)
            .with_cells(Role::Cover, helpers)
            .with_candidates(Role::Base, self.position.among(cells, pair))
            .with_candidates(Role::Fin, self.position.among(roofs, fins))
            .with_candidates(Role::Cover, self.position.among(helpers, digits))
    }

    fn notation(&self, step: &Step) -> String {
        let pattern = notation::of_pattern(step, &self.pattern(step));
        match self.escape {
            Escape::Locked { digit, .. } | Escape::XWing { digit, .. } | Escape::Corner { digit, .. } => {
                format!(
                    "{pattern} with {digit} locked in {}",
                    notation::houses(self.escape.houses().iter().copied())
                )
            }
            _ => pattern,
        }
    }

    fn proof(&self, step: &Step) -> Box<dyn Proof> {
        let needs = Needs::new().deadly(step.rules(), self.deadly.pairs());
        Box::new(match self.escape {
            Escape::OneRoof | Escape::OneExtra(_) => needs,
            Escape::Naked { cells, .. } => needs.cells(cells),
            Escape::Hidden { house, digits, .. } => needs.house(house, digits),
            Escape::Locked { digit, .. } | Escape::XWing { digit, .. } | Escape::Corner { digit, .. } => {
                needs.houses(self.escape.houses().iter().copied(), digit)
            }
        })
    }
}
