//! What the names of columns, keys and variables mean.

use super::variant;

/// What a named value is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Label,
    Entries,
    Struck,
    Error,
    /// It may say that the rules are not the classic ones.
    Rules(variant::Key),
    /// Only its value can tell.
    Unknown,
    /// Nothing that is read.
    Other,
}

/// A name's role. Where several names have one role, the lowest rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meaning {
    pub(super) role: Role,
    pub(super) rank: u8,
}

#[rustfmt::skip]
const NAMES: [(Role, &[&str]); 6] = [
    (Role::Puzzle, &[
        "puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "problems", "sudoku", "grid", "board",
    ]),
    // `input_solution` is a data set's own, which `solve` has moved aside.
    (Role::Solution, &["input_solution", "solution", "solutions", "answer", "answers", "solved"]),
    (Role::Label, &[
        "label", "id", "puzzle_id", "uid", "uuid", "title", "name", "comment", "source", "index", "Unnamed: 0",
    ]),
    (Role::Entries, &["entries"]),
    (Role::Struck, &["struck"]),
    (Role::Error, &["error"]),
];

impl Meaning {
    pub(super) const UNKNOWN: Self = Self::weak(Role::Unknown);

    /// `role`, unless a name that we know has it too.
    pub(super) const fn weak(role: Role) -> Self {
        Self { role, rank: u8::MAX }
    }

    pub(super) fn of(name: &str) -> Self {
        known(name).unwrap_or_else(|| match variant::Key::of(name) {
            Some(key) => Self::weak(Role::Rules(key)),
            None if speaks_of_solution(name) => Self::weak(Role::Solution),
            None => Self::UNKNOWN,
        })
    }
}

/// The meaning of a name that is in the table as it stands.
pub(super) fn known(name: &str) -> Option<Meaning> {
    NAMES.iter().find_map(|&(role, names)| {
        let rank = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
        Some(Meaning { role, rank: rank as u8 })
    })
}

pub(super) fn has_role(name: &str, wanted: Role) -> bool {
    known(name).is_some_and(|meaning| meaning.role == wanted)
}

/// Whether a title such as `Solution 3:` or `solved_grid` announces a solution.
pub(super) fn speaks_of_solution(title: &str) -> bool {
    title.split(|c: char| !c.is_ascii_alphabetic()).any(|word| has_role(word, Role::Solution))
}

/// Whether these names, one after the other, are what `solve` writes.
pub(super) fn is_own_answer(name: &str, next: &str) -> bool {
    [name, next] == ["solution", "verdict"]
}

/// What a key or a column says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Row,
    Column,
    /// The row and then the column.
    Position,
    Digit,
    IsGiven,
    IsEntry,
}

impl Part {
    pub(super) fn of(name: &str) -> Option<Self> {
        #[rustfmt::skip]
        const PARTS: [(Part, &[&str]); 6] = [
            (Part::Row, &["row", "r", "i", "y", "rowindex"]),
            (Part::Column, &["column", "col", "c", "j", "x", "colindex", "columnindex"]),
            (Part::Position, &["position", "pos", "cell", "coords"]),
            (Part::Digit, &["value", "digit", "val", "number", "num", "v", "d", "n", "k"]),
            (Part::IsGiven, &[
                "given", "fixed", "clue", "initial", "original", "prefilled", "preset", "readonly", "locked", "static",
            ]),
            (Part::IsEntry, &["editable", "entry", "userinput"]),
        ];
        let name = name.trim().replace('_', "").to_ascii_lowercase();
        let name = name.strip_prefix("is").unwrap_or(&name);
        PARTS.iter().find(|(_, names)| names.contains(&name)).map(|&(part, _)| part)
    }
}

/// A name such as `row3` or `r1c2` as its letters and its numbers. Names of one series have the same letters.
pub(super) fn series(name: &str) -> (String, Vec<u32>) {
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    (name.replace(|c: char| c.is_ascii_digit(), "").to_ascii_lowercase(), numbers.collect())
}
