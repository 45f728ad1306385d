//! Values under keys: a JSON object or a Python dictionary.

use crate::format::names::{Role, is_classic, role, speaks_of_solution};
use crate::format::row::Row;
use crate::format::{Item, ReadError, ReadErrorKind, cells, layout, parser};

#[derive(Default)]
pub(super) struct Object {
    /// The key whose value is being read, and its role.
    key: Option<(String, Option<(Role, usize)>)>,
    /// The puzzles under the best key that names one, and that key's rank.
    named: Option<(usize, Vec<Item>)>,
    /// The puzzles under other keys.
    others: Vec<Item>,
    /// Why a short text under a puzzle's key is none. It may be a name, with the puzzle under another key.
    doubt: Option<Item>,
    label: Option<(usize, String)>,
    solution: String,
    entries: String,
    struck: String,
    error: Option<String>,
    /// A key that gives other rules.
    variant: Option<String>,
}

impl Object {
    pub(super) fn key(&mut self, key: &str) {
        let role = role(key).or(speaks_of_solution(key).then_some((Role::Solution, usize::MAX)));
        self.key = Some((if key.len() <= 100 { key.to_owned() } else { String::new() }, role));
    }

    pub(super) fn awaits_value(&self) -> bool {
        self.key.is_some()
    }

    pub(super) fn awaits_struck(&self) -> bool {
        matches!(self.role(), Some((Role::Struck, _)))
    }

    fn role(&self) -> Option<(Role, usize)> {
        self.key.as_ref()?.1
    }

    /// Takes the current key's value, or returns it if it is a puzzle to hold.
    pub(super) fn value(
        &mut self,
        text: String,
        quoted: bool,
        puzzle: impl Fn(&str) -> Item,
    ) -> Option<Item> {
        match self.role() {
            Some((Role::Puzzle, _)) if text.len() >= 30 || cells::is_rounded(&text) => {
                return Some(puzzle(&text));
            }
            Some((Role::Puzzle, _)) if quoted => self.doubt = Some(puzzle(&text)),
            Some((Role::Puzzle, _)) if text.is_empty() => {
                self.doubt = Some(Err(ReadError::new(ReadErrorKind::Shape, "the puzzle is null")));
            }
            Some((Role::Variant, _)) if !is_classic(&text) => self.note_variant(),
            _ if text.is_empty() => {}
            Some((Role::Label, rank)) if self.label.as_ref().is_none_or(|(best, _)| rank < *best) => {
                self.label = Some((rank, text))
            }
            Some((Role::Solution, _)) => self.offer_solution(text),
            Some((Role::Entries, _)) => self.entries = text,
            Some((Role::Struck, _)) => self.struck = text,
            Some((Role::Error, _)) => self.error = Some(text),
            None if self.named.is_none() && text.len() >= 60 => match puzzle(&text) {
                Err(error) if error.kind() == ReadErrorKind::NoPuzzle => {}
                item => return Some(item),
            },
            _ => {}
        }
        self.key = None;
        None
    }

    fn note_variant(&mut self) {
        self.variant = self.key.as_ref().map(|(key, _)| key.clone());
    }

    /// Of several keys that speak of a solution, the first with a whole one wins, and then the longest.
    fn offer_solution(&mut self, text: String) {
        let merit = |text: &str| (cells::full(text.as_bytes()).is_some(), text.len());
        if merit(&text) > merit(&self.solution) {
            self.solution = text;
        }
    }

    pub(super) fn struck(&mut self, words: String) {
        self.struck = words;
        self.key = None;
    }

    /// Takes a short list as the current key's value. It is a fault only where a puzzle was promised.
    pub(super) fn row(&mut self, row: &Row) -> Option<Item> {
        if matches!(self.role(), Some((Role::Puzzle, _))) && row.is_plausible() {
            return Some(layout::exactly_one(std::slice::from_ref(row)));
        }
        if matches!(self.role(), Some((Role::Variant, _))) && !row.slots.is_empty() {
            self.note_variant();
        }
        self.key = None;
        None
    }

    /// Takes puzzles found in the current key's value. `whole` says that the value has ended.
    pub(super) fn hold(&mut self, mut items: Vec<Item>, whole: bool) {
        match (self.role(), &mut self.named) {
            (Some((Role::Error, _)), _) => self.error = Some(String::new()),
            (Some((Role::Variant, _)), _) => self.note_variant(),
            _ if items.is_empty() => {}
            (Some((Role::Puzzle, rank)), Some((best, named))) if rank == *best => named.append(&mut items),
            (Some((Role::Puzzle, rank)), Some((best, _))) if rank > *best => {}
            (Some((Role::Puzzle, rank)), named) => *named = Some((rank, items)),
            (Some((Role::Solution, _)), _) => {
                items.iter().flatten().for_each(|grid| self.offer_solution(grid.givens().to_string()));
            }
            (Some((Role::Entries, _)), _) => {
                self.entries = items.iter().flatten().map(|grid| grid.givens().to_string()).take(1).collect()
            }
            _ => {
                let key = self.key.as_ref().filter(|_| whole).map(|(key, _)| key.as_str());
                let key = key.filter(|key| !matches!(*key, "value" | "data" | "cells" | "givens"));
                self.others.extend(items.into_iter().map(|item| {
                    item.map(|puzzle| puzzle.or_label(key.and_then(crate::format::text::label)))
                }));
            }
        }
        if whole {
            self.key = None;
        }
    }

    pub(super) fn close(self, line: u64) -> Vec<Item> {
        let mut items = self.named.map_or(self.others, |(_, named)| named);
        let placed = |error: ReadError| if error.line().is_some() { error } else { error.on_line(line) };
        if items.is_empty() {
            let reported = self.error.map(|cause| Err(ReadError::reported(&cause)));
            items.extend(reported.or(self.doubt).map(|item| item.map_err(placed)));
        }
        if let Some(key) = &self.variant {
            items.fill(Err(placed(ReadError::variant(key))));
        }
        if items.len() == 1 {
            let label = self.label.as_ref().map_or("", |(_, label)| label);
            let only = items.remove(0).and_then(|puzzle| {
                let puzzle = parser::with_solution(puzzle, &self.solution).with_label(label);
                cells::with_play(puzzle, &self.entries, &self.struck)
            });
            items.push(only.map_err(|error| error.with_label(label)));
        }
        items
    }
}
