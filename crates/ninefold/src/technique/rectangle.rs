//! Unique rectangles. Four cells in two rows, two columns and two boxes, none of them a given, cannot hold just
//! two digits between them: the digits could swap places, and the puzzle would have a second solution.
//!
//! A corner with nothing but those digits is *bare*, and one with extra candidates is a *roof*. The argument
//! is about solutions, so it holds even where a roof has already lost one of the two digits.

use super::{Flow, GO_ON, Sink};
use crate::model::{Cell, CellSet, Digit, DigitSet, House};
use crate::step::{Argument, Needs, Pattern, Position, Proof, Role, Spots, Step, Technique, words};

/// Visits each set of four cells among `cells` that has `corner`, with the corners in order round it from there.
pub(super) fn around(corner: Cell, cells: CellSet, mut visit: impl FnMut([Cell; 4]) -> Flow) -> Flow {
    let [own_box, row, column] = corner.houses().map(|house| (house.cells() & cells) - corner.into());
    for beside in row.iter() {
        for below in column.iter().filter(|&below| own_box.contains(below) != own_box.contains(beside)) {
            if let Some(opposite) =
                Cell::new(below.row(), beside.column()).filter(|&cell| cells.contains(cell))
            {
                visit([corner, beside, opposite, below])?;
            }
        }
    }
    GO_ON
}

/// The sentence with which each of these arguments begins.
pub(super) fn premise(corners: CellSet, pair: DigitSet) -> String {
    format!(
        "The puzzle has one solution, but if {} held only {}, the two digits could swap and make a second.",
        words::and(corners.iter()),
        words::and(pair.iter().map(|digit| format!("{digit}s"))),
    )
}

pub(crate) fn find(position: &Position, technique: Technique, sink: &mut Sink<'_>) -> Flow {
    let bivalue = position.cells_with(2);
    for corner in bivalue.iter() {
        let pair = position.candidates(corner);
        let cells = position.places_of_any(pair);
        let bare = cells - position.places_of_any(DigitSet::ALL - pair);
        around(corner, cells, |corners| {
            let all: CellSet = corners.into_iter().collect();
            // Each rectangle is taken once, and only while its digits are still to be placed in its houses.
            let is_live = (all & bare & bivalue).first() == Some(corner)
                && (corners.iter().flat_map(|cell| cell.houses()))
                    .all(|house| pair.iter().all(|digit| !position.spots(house, digit).is_empty()));
            if !is_live {
                return GO_ON;
            }
            let rectangle = Rectangle { corners, pair, roofs: all - bare, position };
            match technique {
                Technique::UniqueRectangle1 => rectangle.one_roof(sink),
                Technique::UniqueRectangle3 => rectangle.subsets(sink),
                Technique::UniqueRectangle4 => rectangle.locked_roofs(sink),
                Technique::UniqueRectangle6 => rectangle.x_wing(sink),
                Technique::HiddenRectangle => rectangle.hidden(sink),
                _ => rectangle.one_extra(technique, sink),
            }
        })?;
    }
    GO_ON
}

struct Rectangle<'a> {
    /// In order round the rectangle.
    corners: [Cell; 4],
    pair: DigitSet,
    roofs: CellSet,
    position: &'a Position,
}

/// How the rectangle is kept from its second solution.
#[derive(Clone, Copy)]
enum Escape {
    OneRoof,
    OneExtra(Digit),
    /// The extras make a naked subset with `cells`.
    Subset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// `house` has `digit` only in the two roofs.
    Locked {
        house: House,
        digit: Digit,
    },
    /// The two parallel lines have `digit` only in the rectangle.
    XWing {
        lines: [House; 2],
        digit: Digit,
    },
    /// The lines of the corner opposite `bare` have `digit` only in the rectangle.
    Hidden {
        lines: [House; 2],
        digit: Digit,
        bare: Cell,
    },
}

impl Rectangle<'_> {
    fn cells(&self) -> CellSet {
        self.corners.into_iter().collect()
    }

    fn extras(&self) -> DigitSet {
        self.roofs.iter().fold(DigitSet::EMPTY, |all, roof| all | self.position.candidates(roof)) - self.pair
    }

    /// The houses that hold the roofs, if there are two.
    fn roof_houses(&self) -> impl Iterator<Item = House> {
        self.roofs.common_houses().filter(|_| self.roofs.len() == 2)
    }

    fn confines(&self, house: House, digit: Digit) -> bool {
        (self.position.places_in(house, digit) - self.cells()).is_empty()
    }

    fn report(
        &self,
        technique: Technique,
        cells: CellSet,
        digits: DigitSet,
        escape: Escape,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let Self { pair, roofs, position, .. } = *self;
        if position.among(cells, digits).next().is_none() {
            return GO_ON;
        }
        let argument =
            Unique { corners: self.cells(), pair, roofs, extras: self.extras(), escape, position: *position };
        sink.remove(technique, position.among(cells, digits), argument)
    }

    fn one_roof(&self, sink: &mut Sink<'_>) -> Flow {
        match self.roofs.len() {
            1 => self.report(Technique::UniqueRectangle1, self.roofs, self.pair, Escape::OneRoof, sink),
            _ => GO_ON,
        }
    }

    /// Type 2 if the roofs are two neighbours, and type 5 otherwise.
    fn one_extra(&self, technique: Technique, sink: &mut Sink<'_>) -> Flow {
        let is_wanted = self.roof_houses().next().is_some() == (technique == Technique::UniqueRectangle2);
        match self.extras().only() {
            Some(extra) if is_wanted && self.roofs.len() > 1 => {
                self.report(technique, self.roofs.common_peers(), extra.into(), Escape::OneExtra(extra), sink)
            }
            _ => GO_ON,
        }
    }

    fn subsets(&self, sink: &mut Sink<'_>) -> Flow {
        let extras = self.extras();
        for house in self.roof_houses().filter(|_| extras.len() > 1) {
            let others = (house.cells() & self.position.open()) - self.roofs;
            for size in 1..others.len() {
                for choice in (0..1 << others.len()).map(Spots).filter(|choice| choice.len() == size) {
                    let cells: CellSet = choice.iter().filter_map(|rank| others.iter().nth(rank)).collect();
                    let digits =
                        cells.iter().fold(extras, |digits, cell| digits | self.position.candidates(cell));
                    if digits.len() == size + 1 && (digits & self.pair).is_empty() {
                        let reach = (cells | self.roofs).common_peers();
                        let escape = Escape::Subset { house, cells, digits };
                        self.report(Technique::UniqueRectangle3, reach, digits, escape, sink)?;
                    }
                }
            }
        }
        GO_ON
    }

    fn locked_roofs(&self, sink: &mut Sink<'_>) -> Flow {
        for house in self.roof_houses() {
            for digit in self.pair.iter().filter(|&digit| self.confines(house, digit)) {
                let escape = Escape::Locked { house, digit };
                self.report(Technique::UniqueRectangle4, self.roofs, self.pair - digit.into(), escape, sink)?;
            }
        }
        GO_ON
    }

    fn x_wing(&self, sink: &mut Sink<'_>) -> Flow {
        let [corner, beside, opposite, below] = self.corners;
        if self.roofs != [beside, below].into_iter().collect() {
            return GO_ON;
        }
        let ([_, top, left], [_, bottom, right]) = (corner.houses(), opposite.houses());
        for lines in [[top, bottom], [left, right]] {
            for digit in
                self.pair.iter().filter(|&digit| lines.iter().all(|&line| self.confines(line, digit)))
            {
                self.report(
                    Technique::UniqueRectangle6,
                    self.roofs,
                    digit.into(),
                    Escape::XWing { lines, digit },
                    sink,
                )?;
            }
        }
        GO_ON
    }

    fn hidden(&self, sink: &mut Sink<'_>) -> Flow {
        for (index, &bare) in self.corners.iter().enumerate() {
            let opposite = self.corners[index ^ 2];
            if self.roofs.len() < 2 || self.roofs.contains(bare) {
                continue;
            }
            let [_, lines @ ..] = opposite.houses();
            for digit in
                self.pair.iter().filter(|&digit| lines.iter().all(|&line| self.confines(line, digit)))
            {
                let escape = Escape::Hidden { lines, digit, bare };
                self.report(
                    Technique::HiddenRectangle,
                    opposite.into(),
                    self.pair - digit.into(),
                    escape,
                    sink,
                )?;
            }
        }
        GO_ON
    }
}

struct Unique {
    corners: CellSet,
    pair: DigitSet,
    roofs: CellSet,
    extras: DigitSet,
    escape: Escape,
    position: Position,
}

impl Unique {
    /// The houses that the escape looks at.
    fn houses(&self) -> &[House] {
        match &self.escape {
            Escape::OneRoof | Escape::OneExtra(_) => &[],
            Escape::Subset { house, .. } | Escape::Locked { house, .. } => std::slice::from_ref(house),
            Escape::XWing { lines, .. } | Escape::Hidden { lines, .. } => lines,
        }
    }
}

impl Argument for Unique {
    fn text(&self, step: &Step) -> String {
        let (roofs, either_roof) = (words::and(self.roofs.iter()), words::or(self.roofs.iter()));
        let bare = words::and((self.corners - self.roofs).iter());
        let other = |digit: Digit| words::or((self.pair - digit.into()).iter().map(words::a));
        let lines = words::houses(self.houses().iter().copied());
        let conclusion = words::conclusion(step);
        let escape = match self.escape {
            Escape::OneRoof => {
                format!("Of the four, only {roofs} can take anything else, so it must: {conclusion}.")
            }
            Escape::OneExtra(extra) => format!(
                "The only other candidate in the four cells is {extra}. {}",
                words::one_of(self.roofs, extra, step)
            ),
            Escape::Subset { cells, digits, .. } => format!(
                "So {either_roof} takes one of their other candidates, {}. In {}, {} can take only {}, so \
                 together they use up {}: {conclusion}.",
                words::or(self.extras.iter()),
                words::houses((cells | self.roofs).common_houses()),
                words::and(cells.iter()),
                words::or(digits.iter().filter(|&digit| !(self.position.places(digit) & cells).is_empty())),
                words::and(digits.iter()),
            ),
            Escape::Locked { digit, .. } => format!(
                "{bare} can take nothing else, and in {lines}, {} fits only in {either_roof}. One of those two is \
                 {digit}, and {} in the other would complete the pattern. So {conclusion}.",
                words::a(digit),
                other(digit),
            ),
            Escape::XWing { digit, .. } => format!(
                "{bare} can take nothing else, and in {lines}, {a} fits only in these four cells. Putting {a} in \
                 {either_roof} would force {} into both {bare}, then {a} into the last corner, and complete the \
                 pattern. So {conclusion}.",
                other(digit),
                a = words::a(digit),
            ),
            Escape::Hidden { digit, bare, .. } => format!(
                "{bare} can take nothing else, and in {lines}, {a} fits only in these four cells. Putting {b} in {} \
                 would force {a} into both {}, then {b} into {bare}, and complete the pattern. So {conclusion}.",
                step.removals()[0].cell(),
                words::and((self.corners & bare.peers()).iter()),
                a = words::a(digit),
                b = other(digit),
            ),
        };
        format!("{} {escape}", premise(self.corners, self.pair))
    }

    fn pattern(&self, _: &Step) -> Pattern {
        let (helpers, fins) = match self.escape {
            Escape::Subset { cells, .. } => (cells, self.extras),
            Escape::OneRoof | Escape::OneExtra(_) => (CellSet::EMPTY, self.extras),
            _ => (CellSet::EMPTY, DigitSet::EMPTY),
        };
        Pattern::new()
            .with_houses(Role::Cover, self.houses().iter().copied())
            .with_cells(Role::Base, self.corners)
            .with_cells(Role::Cover, helpers)
            .with_candidates(Role::Base, self.position.among(self.corners, self.pair))
            .with_candidates(Role::Fin, self.position.among(self.roofs, fins))
            .with_candidates(Role::Cover, self.position.among(helpers, DigitSet::ALL))
    }

    fn proof(&self, _: &Step) -> Box<dyn Proof> {
        let needs = Needs::new().deadly(self.corners.iter().map(|corner| (corner, self.pair)));
        Box::new(match self.escape {
            Escape::OneRoof | Escape::OneExtra(_) => needs,
            Escape::Subset { cells, .. } => needs.cells(cells),
            Escape::Locked { digit, .. } | Escape::XWing { digit, .. } | Escape::Hidden { digit, .. } => {
                needs.houses(self.houses().iter().copied(), digit)
            }
        })
    }
}
