//! A step on one line, in the Eureka notation of the forums.

use std::collections::BTreeMap;

use ninefold_sort::Sort;

use super::{Claim, Link, Pattern, Role, Step, words};
use crate::model::{Candidate, Cell, CellSet, Cells, Digit, DigitSet, House, Spelling};

/// `r1c2`, `r2c78`, `r16c34,r9c1`: rows that have the same columns are written together, if their numbers are short.
pub(crate) fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    let cells: Vec<_> = cells.into_iter().collect();
    let may_join = !Spelling::in_use().has_long_numbers;
    let mut groups: Vec<(String, String)> = Vec::new();
    for row in cells.chunk_by(|a, b| may_join && a.row() == b.row()) {
        let columns: String = row.iter().map(|cell| cell.column().to_string()).collect();
        match groups.iter_mut().find(|group| may_join && group.1 == columns) {
            Some(group) => group.0 += &row[0].row().to_string(),
            None => groups.push((row[0].row().to_string(), columns)),
        }
    }
    groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect::<Vec<_>>().join(",")
}

/// `c25`, `r1b3`. A jigsaw's region is written as a box, and an extra one as `x1`.
pub(crate) fn houses(houses: impl IntoIterator<Item = House>) -> String {
    const LETTERS: &str = "rcbdwgx";
    let mut kinds: BTreeMap<Option<usize>, String> = BTreeMap::new();
    for house in houses {
        let letter = match house {
            House::Region(_) => "b",
            House::DisjointGroup(_) => "g",
            House::ExtraRegion(_) => "x",
            _ => &house.noun()[..1],
        };
        let text = kinds.entry(LETTERS.find(letter)).or_default();
        if text.is_empty() || Spelling::in_use().has_long_numbers {
            text.push_str(letter);
        }
        text.push_str(&house.number().to_string());
    }
    kinds.into_values().collect()
}

/// `(12)r1c23`: these digits in these cells.
pub(crate) fn node(in_cells: impl IntoIterator<Item = Cell>, digits: DigitSet) -> String {
    format!("({digits}){}", cells(in_cells))
}

fn node_of(candidates: &[Candidate]) -> String {
    node(words::cells_of(candidates), candidates.iter().map(|candidate| candidate.digit()).collect())
}

/// `r1c6<>57, r78c4<>3`, or `r3c2=2`.
pub(super) fn result(step: &Step) -> String {
    let placed = step.placements().iter().map(|placed| format!("{}={}", placed.cell(), placed.digit()));
    let removed = words::by_digits(step.removals()).into_iter();
    let removed = removed.map(|(these, those)| format!("{}<>{those}", cells(these)));
    placed.chain(removed).collect::<Vec<_>>().join(", ")
}

/// One claim of a chain, and whether the link that leads to it is strong.
pub(crate) struct Term {
    pub(crate) is_after_strong: bool,
    pub(crate) digits: String,
    pub(crate) cells: CellSet,
    /// Whether it is written in one bracket with the claim before, as the two ends of a set are.
    pub(crate) joins: bool,
}

/// `(6)r5c9 = (6)r5c2 - (6=2)r4c2`. A link inside a cell goes inside the brackets.
pub(crate) fn chain(terms: impl IntoIterator<Item = Term>) -> String {
    let sign = |term: &Term| if term.is_after_strong { '=' } else { '-' };
    let mut nodes: Vec<Term> = Vec::new();
    for term in terms {
        match nodes.last_mut() {
            Some(last) if term.joins || last.cells == term.cells && last.cells.len() == 1 => {
                last.digits += &format!("{}{}", sign(&term), term.digits);
            }
            _ => nodes.push(term),
        }
    }
    let node = |(index, term): (usize, Term)| {
        let link = if index == 0 { String::new() } else { format!(" {} ", sign(&term)) };
        format!("{link}({}){}", term.digits, cells(term.cells))
    };
    nodes.into_iter().enumerate().map(node).collect()
}

/// `(3)r9c2 = r9c9 - r8c7 = (3)r1c7`: a chain of one digit that starts with a strong link.
pub(crate) fn of_digit(digit: Digit, places: &[impl Cells]) -> String {
    let term = |(index, &place): (usize, &_)| {
        let link = if index == 0 { "" } else { [" - ", " = "][index % 2] };
        let is_end = index == 0 || index + 1 == places.len();
        format!("{link}{}", if is_end { node(place, digit.into()) } else { cells(place) })
    };
    places.iter().enumerate().map(term).collect()
}

/// What the picture of a step says, for those that have no notation of their own.
pub(crate) fn of_pattern(step: &Step, pattern: &Pattern) -> String {
    let (parts, links) = (parts(pattern), pattern.links());
    let pieces = [step.technique().title().to_owned(), parts, net(links)];
    pieces.into_iter().filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `(5)c25\r17 f(5)r9c2` for a fish, and otherwise the candidates or cells of each role.
fn parts(pattern: &Pattern) -> String {
    fn with<T: Copy>(parts: &[(T, Role)], role: Role) -> impl Iterator<Item = T> {
        parts.iter().filter(move |part| part.1 == role).map(|part| part.0)
    }
    let candidates = |role: Role| with(pattern.candidates(), role).collect::<Vec<_>>();
    let [bases, covers] = [Role::Base, Role::Cover].map(|role| houses(with(pattern.houses(), role)));
    let all: DigitSet = pattern.candidates().iter().map(|part| part.0.digit()).collect();
    let mut pieces = Vec::new();
    if all.len() == 1 && !bases.is_empty() && !covers.is_empty() {
        pieces.push(format!("({all}){bases}\\{covers}"));
    } else {
        let colours: &[Role] = if pattern.links().is_empty() { &[Role::On, Role::Off] } else { &[] };
        let groups = [Role::Base, Role::Cover].iter().chain(colours).map(|&role| candidates(role));
        pieces.extend(groups.filter(|group| !group.is_empty()).map(|group| node_of(&group)));
    }
    let marked: CellSet = pattern.candidates().iter().map(|part| part.0.cell()).collect();
    let bare =
        [Role::Base, Role::Cover].map(|role| with(pattern.cells(), role).collect::<CellSet>() - marked);
    pieces.extend(bare.into_iter().filter(|bare| !bare.is_empty()).map(cells));
    let mut fins = candidates(Role::Fin);
    fins.order();
    pieces
        .extend(words::by_digits(&fins).into_iter().map(|(these, those)| format!("+{}", node(these, those))));
    pieces.join(" ")
}

/// `(5)r1c1 = (5)r1c7 - (5=2)r3c7`, for links that each rest on the one before alone. The weak links at the ends
/// are left out, as the result says the same.
pub(crate) fn of_links(links: &[Link]) -> Option<String> {
    let follows = |pair: &[Link]| pair[1].premises() == std::slice::from_ref(pair[0].conclusion());
    let [start] = links.first()?.premises() else { return None };
    let mut claims: Vec<_> = [start].into_iter().chain(links.iter().map(Link::conclusion)).collect();
    claims.pop_if(|last| !last.holds());
    let term = |claim: &Claim| Term {
        is_after_strong: claim.holds(),
        digits: claim.candidates()[0].digit().to_string(),
        cells: words::cells_of(claim.candidates()),
        joins: false,
    };
    links.windows(2).all(follows).then(|| chain(claims.into_iter().skip(start.holds().into()).map(term)))
}

/// `[r1c4=3 -> r3c4<>3; r3c4<>3 & r3c4<>8 -> r3c4=4]`, with each inner chain in brackets of its own.
pub(crate) fn net(links: &[Link]) -> String {
    let (mut text, mut last) = (String::new(), None::<&Link>);
    for link in links {
        let (before, depth) = (last.map_or(0, |last| last.depth() + 1), link.depth() + 1);
        let goes_on = last.is_some_and(|last| link.premises() == std::slice::from_ref(last.conclusion()));
        if !goes_on || before != depth {
            text += &"]".repeat(before.saturating_sub(depth));
            text += if last.is_some() { "; " } else { "" };
            text += &"[".repeat(depth.saturating_sub(before));
            text += &link.premises().iter().map(stop).collect::<Vec<_>>().join(" & ");
        }
        text += &format!(" -> {}", stop(link.conclusion()));
        last = Some(link);
    }
    text + &"]".repeat(last.map_or(0, |last| last.depth() + 1))
}

/// `r1c4=3`, `r1c45<>3`.
pub(super) fn stop(claim: &Claim) -> String {
    let sign = if claim.holds() { "=" } else { "<>" };
    let group = |(cells, digits)| format!("{}{sign}{digits}", self::cells(cells));
    Vec::from_iter(words::by_digits(claim.candidates()).into_iter().map(group)).join(" & ")
}
