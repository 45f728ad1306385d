//! The input's other columns, which follow ours in CSV and JSON.

use std::borrow::Cow;
use std::collections::HashSet;

use ninefold::{Board, Column, Puzzle};

use super::Page;
use super::record::{LATE, VARIANT};
use crate::text;

/// What every command writes around its answer.
const SHARED: [&str; 7] = ["puzzle", "entries", "struck", "label", "file", "line", "error"];

/// Answers that a run of another command has moved behind its own, each with a name that only we would use.
const EARLIER: [(&str, &[&str]); 4] = [
    (
        "lower_bound",
        &["verdict", "er", "ep", "ed", "difficulty", "hardest", "given_count", "lower_bound", "effort"],
    ),
    ("true_candidates", &["verdict", "true_candidates"]),
    ("at_limit", &["count", "at_limit"]),
    ("stated_solution_correct", &["verdict", "stated_solution_correct", "diagnosis"]),
];

/// No spreadsheet or data frame is at ease with more.
const MOST_COLUMNS: usize = 4096;

/// The solution of a puzzle that has been changed. Left in its column, it would be a wrong answer.
pub struct Renewal {
    old: String,
    new: String,
}

impl Renewal {
    pub fn between(source: &Puzzle, puzzle: &Puzzle) -> Option<Self> {
        let [old, new] = [source, puzzle].map(Puzzle::stated_solution);
        let digits = |solution: Board| format!("{solution:#}");
        (old != new).then(|| Some(Self { old: digits(old?), new: new.map(digits).unwrap_or_default() }))?
    }

    fn of(&self, column: &Column) -> Option<&str> {
        // It may be nested lists, or rows with spaces.
        column.text().chars().filter(char::is_ascii_alphanumeric).eq(self.old.chars()).then_some(&self.new)
    }
}

pub struct Kept {
    /// The names that the command writes itself.
    ours: Vec<&'static str>,
    /// In CSV, the names that follow those.
    header: Vec<String>,
    pub is_whole_row: bool,
}

impl Kept {
    pub fn new(answer: impl Iterator<Item = &'static str>) -> Self {
        Self {
            ours: answer.chain(SHARED).chain([VARIANT]).collect(),
            header: Vec::new(),
            is_whole_row: false,
        }
    }

    /// For a table that is only filtered: its columns follow the puzzle's, and none of ours do.
    pub fn whole_row() -> Self {
        Self { ours: vec![SHARED[0]], header: Vec::new(), is_whole_row: true }
    }

    /// Makes room in the header for these columns.
    pub fn expect<'a>(&mut self, columns: impl Iterator<Item = &'a Column>) {
        for (name, _) in self.named(columns, None) {
            if self.header.len() < MOST_COLUMNS && !self.header.iter().any(|known| *known == name) {
                self.header.push(name.into());
            }
        }
    }

    pub fn header(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.header.iter().map(|name| text::inert_value(name))
    }

    /// The fields under the header, and the name of a value that it has no room for.
    pub fn fields<'a>(
        &self,
        columns: impl Iterator<Item = &'a Column>,
        renewal: Option<&'a Renewal>,
    ) -> (Vec<Cow<'a, str>>, Option<String>) {
        let (mut fields, mut lost) = (vec![Cow::Borrowed(""); self.header.len()], None);
        for (index, (name, column)) in self.named(columns, None).into_iter().enumerate() {
            let is_in_place = self.header.get(index).is_some_and(|known| *known == name);
            match is_in_place.then_some(index).or_else(|| self.header.iter().position(|known| *known == name))
            {
                Some(place) => {
                    fields[place] = text::inert_value(
                        renewal.and_then(|renewal| renewal.of(column)).unwrap_or(column.text()),
                    )
                }
                None => lost = lost.or(Some(name.into_owned()).filter(|_| !column.text().is_empty())),
            }
        }
        (fields, lost)
    }

    /// Adds the columns to the object that the page ends in.
    pub fn extend_json<'a>(
        &self,
        columns: impl Iterator<Item = &'a Column>,
        renewal: Option<&Renewal>,
        file: Option<&str>,
        page: &mut Page,
    ) {
        page.bytes.truncate(page.bytes.len() - "}\n".len());
        for (name, column) in self.named(columns, file) {
            page.text(format_args!(",{}:", serde_json::Value::from(name)));
            match renewal.and_then(|renewal| renewal.of(column)) {
                Some(solution) => page.text(serde_json::Value::from(solution)),
                None => page.text(column.to_json()),
            }
        }
        page.push(b"}\n");
    }

    /// The columns that stay, each under a name that nothing else has.
    fn named<'a>(
        &self,
        columns: impl Iterator<Item = &'a Column>,
        file: Option<&str>,
    ) -> Vec<(Cow<'a, str>, &'a Column)> {
        let columns: Vec<&Column> = columns.collect();
        let names: Vec<&str> = columns.iter().map(|column| column.name()).collect();
        let own = own_count(&columns, file);
        let was_ours = |index: usize, name: &str| {
            let is_earlier =
                |(mark, group): &(&str, &[&str])| group.contains(&name) && names[own..].contains(mark);
            // Anyone may have a `solution`, but only `solve` puts it before these.
            let is_solved = || {
                let next = names[index + 1..].iter().find(|name| **name != "verdict");
                name == "solution" && next == Some(&"stated_solution_correct")
            };
            index < own || own > 0 && (EARLIER.iter().any(is_earlier) || is_solved())
        };
        let mut taken: HashSet<Cow<'a, str>> = HashSet::with_capacity(columns.len());
        let mut named = Vec::with_capacity(columns.len());
        for (index, column) in columns.into_iter().enumerate() {
            let mut name = Cow::Borrowed(column.name());
            if self.ours.contains(&&*name) && was_ours(index, &name) {
                continue;
            }
            while self.ours.contains(&&*name)
                || taken.contains(&name)
                || name != column.name() && names.contains(&&*name)
            {
                name = format!("input_{name}").into();
            }
            taken.insert(name.clone());
            named.push((name, column));
        }
        named
    }
}

/// How many of the columns after the puzzle's an earlier run wrote. `file` is the input that they are in.
fn own_count(columns: &[&Column], file: Option<&str>) -> usize {
    let names: Vec<&str> = columns.iter().map(|column| column.name()).collect();
    let with_variant = |count: usize| count + usize::from(names.get(count) == Some(&VARIANT));
    if names.starts_with(&["solution", "given_count", "seed"]) {
        return with_variant(3);
    }
    if let Some(start) = names.windows(SHARED.len() - 1).position(|last| *last == SHARED[1..]) {
        let end = start + SHARED.len() - 1;
        return end + names[end..].iter().take_while(|name| LATE.contains(name)).count();
    }
    // JSON leaves out the keys that do not apply, so its values must show whose they are.
    let Some(line) = names.iter().position(|name| *name == "line") else { return 0 };
    let is_verdict = |index: usize| ninefold_wire::VERDICTS.contains(&columns[index].text());
    let is_ours = match names[..line] {
        ["verdict", ..] => is_verdict(0),
        ["solution", "verdict", ..] => is_verdict(1),
        ["count", "at_limit", ..] => true,
        [.., "file"] => Some(columns[line - 1].text()) == file,
        _ => false,
    };
    if is_ours { with_variant(line + 1) } else { 0 }
}

/// Whether the puzzle's stated solution is only what an earlier `solve` found, which this one replaces.
pub fn is_own_solution(puzzle: &Puzzle) -> bool {
    let was_stated =
        |column: &Column| column.name() == "stated_solution_correct" && !column.text().is_empty();
    puzzle.columns().map(Column::name).take(2).eq(["solution", "verdict"])
        && !puzzle.columns().any(was_stated)
}
