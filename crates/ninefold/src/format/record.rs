//! Which puzzles a row, an object or an element holds, and what its other values say about them.

use super::found::{Content, Find, NamedValue, Record, RecordForm};
use super::names::{self, Purpose};
use super::output::Door;
use super::scope::ReadScope;
use super::text::{excerpt, has_words, label};
use super::{Item, Puzzle, ReadError, ReadErrorKind, cells, csv, embedded, limits, variant, variants};

/// A solution is looked for this many grids before and after its puzzle, so that the time stays linear.
const REACH: usize = 8;

/// Keys that say no more than that cells follow, and so make no label.
const PLAIN_KEYS: [&str; 7] = ["value", "data", "cells", "givens", "input", "rows", "values"];

/// What a record came to.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) items: Vec<Item>,
    /// The fields that hold the puzzles, and the one that holds their solution.
    pub(super) puzzles: Vec<usize>,
    pub(super) solution: Option<usize>,
}

/// The grids in one field.
struct Grids {
    field: usize,
    items: Vec<Item>,
    is_listed: bool,
}

/// The puzzles of `found`. If the scope keeps columns, each has the other values of the records that it is in.
pub(super) fn puzzles(found: Find, scope: &ReadScope) -> Vec<Item> {
    match found {
        Find::Puzzle(item) | Find::Listed(item) => vec![item],
        Find::Rules(refusal) => vec![Err(refusal)],
        Find::Record(record) => read(record, scope).items,
        Find::Text(text, is_due) => {
            let item = scope.puzzle_in(&text);
            if is_nothing(&item) && (!is_due || has_words(&text.text)) { Vec::new() } else { vec![item] }
        }
    }
}

pub(super) fn read(mut record: Record, scope: &ReadScope) -> Reading {
    let reads_variants = scope.variants().is_some();
    let refusal = if reads_variants { variants::record::prepare(&mut record) } else { record.other_rules() };
    let mut grids = grids(&mut record, &scope.under(refusal.as_ref()));
    let bad_entries = unread_entries(&mut record, &grids);
    let solution = take_solutions(&record, &mut grids);
    let chosen = choose(&record, grids);
    let mut reading =
        Reading { solution, puzzles: chosen.iter().map(|grids| grids.field).collect(), items: Vec::new() };
    for Grids { field, items, .. } in chosen {
        let title = key_as_label(&record, &record.fields[field]);
        reading.items.extend(items.into_iter().map(|item| item.map(|puzzle| puzzle.or_label(title.clone()))));
    }
    if reading.items.is_empty() {
        reading.items.extend(lack(&record).map(Err));
    }
    if let Some(refusal) = refusal {
        let admit = |item: Item| match item {
            Ok(puzzle) => scope.admit(puzzle, Some(&refusal)),
            Err(error) if reads_variants => Err(variants::said::unknown_rule(&refusal).unwrap_or(error)),
            Err(_) => Err(refusal.clone()),
        };
        reading.items = reading.items.into_iter().map(admit).collect();
    }
    let text_of = |purpose: Purpose| best(&record, purpose, solution).map_or("", NamedValue::text);
    let title = if record.form == RecordForm::Row {
        csv::unguarded(text_of(Purpose::Label))
    } else {
        text_of(Purpose::Label)
    };
    let is_alone = reading.items.len() == 1;
    let shared = label(title)
        .filter(|title| record.form == RecordForm::Element && title.len() <= limits::SHARED_LABEL);
    let is_id = best(&record, Purpose::Label, solution).is_some_and(|field| names::is_id(&field.name));
    let misleading = label(title).filter(|id| is_id && variant::in_label(id, true).is_some());
    let complete = |item: Item| {
        let was_unplayed = scope.keeps_columns() && item.as_ref().is_ok_and(|puzzle| !puzzle.is_played());
        let item = match item {
            Ok(puzzle) if is_alone => {
                let stated = stated_solution(&record, solution.is_some());
                let (puzzle, entries, struck) =
                    (puzzle.with_label(title), text_of(Purpose::Entries), text_of(Purpose::Struck));
                match puzzle.variant() {
                    Some(_) => variants::record::complete(puzzle, [stated, entries, struck]),
                    None => {
                        let puzzle = embedded::with_solution(puzzle, stated);
                        let entries = if bad_entries.is_some() { "" } else { entries };
                        cells::with_play(
                            bad_entries.iter().fold(puzzle, Puzzle::with_warning),
                            entries,
                            struck,
                        )
                    }
                }
            }
            item => item.map(|puzzle| puzzle.or_label(shared.clone())),
        };
        let item = item.map(|puzzle| match misleading.as_deref() {
            id @ Some(_) if puzzle.label() == id => puzzle.with_idle_label(),
            _ => puzzle,
        });
        item.map(
            |puzzle| if was_unplayed && puzzle.is_played() { puzzle.with_work_in_columns() } else { puzzle },
        )
        .map_err(|error| if is_alone { error.with_label(title) } else { error })
    };
    reading.items = reading.items.into_iter().map(complete).collect();
    if let Some(with_columns) = scope.column_keeper {
        reading.items = with_columns(&record, &reading.puzzles, reading.items);
    }
    reading
}

fn is_nothing(item: &Item) -> bool {
    item.as_ref().is_err_and(|error| error.kind() == ReadErrorKind::NoPuzzle)
}

/// The grids of every field that has any.
fn grids(record: &mut Record, scope: &ReadScope) -> Vec<Grids> {
    let form = record.form;
    let of_field = |(index, field): (usize, &mut NamedValue)| {
        let purpose = field.meaning.purpose;
        let is_listed = matches!(field.nested(), [Find::Listed(_)]);
        let items: Vec<Item> = match &mut field.content {
            Content::Nested(found) if found.iter().all(|found| matches!(found, Find::Rules(_))) => {
                return None;
            }
            Content::Nested(found) => found.drain(..).flat_map(|found| puzzles(found, scope)).collect(),
            _ => {
                let text = field.text();
                let is_due = purpose == Purpose::Puzzle
                    && (form == RecordForm::Row && !text.is_empty() || cells::is_long(text));
                let may_be = matches!(purpose, Purpose::Unknown | Purpose::Label | Purpose::Rules(_))
                    && (cells::may_be_puzzle(text) || variant::token(text).is_some());
                let variant =
                    (purpose == Purpose::Puzzle || may_be).then(|| scope.variant_in(&field.value)).flatten();
                let item = variant.or_else(|| (is_due || may_be).then(|| embedded::puzzle(&field.value)))?;
                Vec::from_iter(Some(item).filter(|item| {
                    is_due
                        || !is_nothing(item)
                            && (purpose != Purpose::Label || item.as_ref().is_ok_and(Puzzle::is_full))
                }))
            }
        };
        // A question and its answer, as in a chat.
        let items = match (purpose, &items[..]) {
            (Purpose::Unknown, [Ok(puzzle), Ok(full)]) if full.solves(puzzle) => {
                vec![Ok(puzzle.clone().with_solution_in(full))]
            }
            _ => items,
        };
        // What is nested under these names has no text, so it is given the one that it would have as a string.
        if let (Purpose::Solution | Purpose::Entries, Some(Ok(grid))) = (purpose, items.first()) {
            field.content = Content::Spelled(grid.board().givens_only().to_string());
        }
        let items: Vec<Item> =
            items.into_iter().map(|item| item.map_err(|error| in_field(form, field, error))).collect();
        (!items.is_empty()).then_some(Grids { field: index, items, is_listed })
    };
    record.fields.iter_mut().enumerate().filter_map(of_field).collect()
}

/// Why the brackets under the name for entries are no classic grid. They are left as text, for a variant to read.
/// It is no error, since release 0.1 answers such a record.
fn unread_entries(record: &mut Record, grids: &[Grids]) -> Option<String> {
    let (index, field) = record.fields.iter_mut().enumerate().find(|(_, field)| {
        field.meaning.purpose == Purpose::Entries
            && matches!(field.content, Content::Nested(_))
            && field.value.text.contains(char::is_alphanumeric)
    })?;
    field.content = Content::Spelled(field.value.text.clone());
    let cause = match grids.iter().find(|grids| grids.field == index).and_then(|grids| grids.items.first()) {
        Some(Err(error)) => error.cause().into(),
        _ => format!("'{}' is not a grid of 81 cells", excerpt(&field.value.text)),
    };
    Some(format!("The entries were left out: {cause}."))
}

fn in_field(form: RecordForm, field: &NamedValue, error: ReadError) -> ReadError {
    if form == RecordForm::Row && !field.name.is_empty() {
        error.within(format!("field {}", excerpt(&field.name)))
    } else {
        error
    }
}

/// Gives each puzzle the full grid that completes it, whatever that is called. Returns the last such field.
fn take_solutions(record: &Record, grids: &mut Vec<Grids>) -> Option<usize> {
    let purpose = |grids: &Grids| record.fields[grids.field].meaning.purpose;
    let mut is_solution = vec![false; grids.len()];
    for (full, is_solution) in is_solution.iter_mut().enumerate() {
        for open in full.saturating_sub(REACH)..grids.len().min(full + REACH + 1) {
            let Ok([solutions, puzzles]) = grids.get_disjoint_mut([full, open]) else { continue };
            let is_pair = matches!((solutions.items.first(), puzzles.items.first()), (Some(Ok(full)), Some(Ok(open))) if full.solves(open));
            if !is_pair
                || solutions.items.len() != puzzles.items.len()
                || matches!(purpose(puzzles), Purpose::Solution | Purpose::Entries)
                || purpose(solutions) == Purpose::Entries
            {
                continue;
            }
            *is_solution = true;
            for (puzzle, solution) in puzzles.items.iter_mut().zip(&solutions.items) {
                if let (Ok(puzzle), Ok(solution)) = (puzzle, solution) {
                    *puzzle = puzzle.clone().with_solution_in(solution);
                }
            }
        }
    }
    let field = is_solution.iter().rposition(|&is| is).map(|index| grids[index].field);
    let mut is_solution = is_solution.into_iter();
    grids.retain(|_| is_solution.next() == Some(false));
    field
}

/// The grids under the best name for a puzzle, or else all that no name rules out.
fn choose(record: &Record, grids: Vec<Grids>) -> Vec<Grids> {
    let meaning = |grids: &Grids| record.fields[grids.field].meaning;
    let (named, mut others): (Vec<_>, Vec<_>) =
        grids.into_iter().partition(|grids| meaning(grids).purpose == Purpose::Puzzle);
    let is_free = |grids: &Grids| match meaning(grids).purpose {
        Purpose::Unknown | Purpose::Rules(_) => true,
        Purpose::Label => matches!(record.fields[grids.field].content, Content::Nested(_)),
        _ => false,
    };
    others.retain(is_free);
    // A `question` may be in words, with the grid under another name.
    let has_cells = |grids: &Grids| others.is_empty() || !grids.items.iter().all(is_nothing);
    if let Some(rank) = named.iter().filter(|grids| has_cells(grids)).map(|grids| meaning(grids).rank).min() {
        return named.into_iter().filter(|grids| meaning(grids).rank == rank).collect();
    }
    let is_play = |grids: &Grids| names::is_about_play(&record.fields[grids.field].name);
    if !others.iter().all(is_play) {
        others.retain(|grids| !is_play(grids));
    }
    // Beside a grid, or after the first, a list of cells is someone's moves.
    if others.iter().all(|grids| grids.is_listed) {
        others.truncate(1);
    } else {
        others.retain(|grids| !grids.is_listed);
    }
    others
}

fn key_as_label(record: &Record, field: &NamedValue) -> Option<Box<str>> {
    let is_telling = record.form == RecordForm::Object
        && !field.is_in_list
        && field.meaning.purpose != Purpose::Puzzle
        && !PLAIN_KEYS.contains(&&*field.name);
    label(&field.name).filter(|name| is_telling && name.len() <= limits::SHARED_LABEL)
}

/// Why a record that promises a puzzle has none.
fn lack(record: &Record) -> Option<ReadError> {
    let with_purpose =
        |purpose: Purpose| record.fields.iter().filter(move |field| field.meaning.purpose == purpose);
    if let Some(report) = with_purpose(Purpose::Error).find(|field| field.may_be_puzzle()) {
        return Some(ReadError::reported(report.text()).on_line(record.line));
    }
    let field = with_purpose(Purpose::Puzzle)
        .filter(|field| field.may_be_puzzle())
        .min_by_key(|field| field.meaning.rank)?;
    let shape = |cause: &str| ReadError::new(ReadErrorKind::Shape, cause).on_line(record.line);
    match (record.form, &field.content) {
        (RecordForm::Row, _) => Some(in_field(
            RecordForm::Row,
            field,
            shape("no puzzle in this row").at(record.line, field.value.column.unwrap_or(1)),
        )),
        (_, Content::String) => embedded::puzzle(&field.value).err(),
        (_, Content::Word) => Some(shape("the puzzle is null")),
        _ => None,
    }
}

/// The field with the best name for `purpose` that is not empty, nor `except`.
fn best(record: &Record, purpose: Purpose, except: Option<usize>) -> Option<&NamedValue> {
    let fields =
        record.fields.iter().enumerate().filter(|&(index, _)| Some(index) != except).map(|(_, field)| field);
    fields
        .filter(|field| field.meaning.purpose == purpose && !field.text().is_empty())
        .min_by_key(|field| field.meaning.rank)
}

/// Of several fields that state a solution, the least is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SolutionRank {
    is_short: bool,
    is_our_answer: bool,
    name: u8,
    is_damaged: bool,
}

/// The text under the best name for a solution. A grid, whole or damaged, beats a count or a flag. What
/// `solve` wrote gives way to what the data set said, also if that `is_found` under another name.
fn stated_solution(record: &Record, is_found: bool) -> &str {
    let is_own = |index: usize| matches!(&record.fields[index..], [field, next, ..] if names::is_own_answer(&field.name, &next.name));
    let is_stated = |&(index, field): &(usize, &NamedValue)| {
        field.meaning.purpose == Purpose::Solution && !(is_found && is_own(index))
    };
    let rank = |&(index, field): &(usize, &NamedValue)| {
        let is_whole = cells::full(field.text().as_bytes()).is_some();
        SolutionRank {
            is_short: !cells::is_long(field.text()),
            is_our_answer: is_own(index),
            name: field.meaning.rank,
            is_damaged: !is_whole,
        }
    };
    record.fields.iter().enumerate().filter(is_stated).min_by_key(rank).map_or("", |(_, field)| field.text())
}
