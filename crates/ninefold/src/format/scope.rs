//! What the reader has been asked for.

use std::borrow::Cow;

use super::found::{Record, Text};
use super::output::{ClassicDoor, Door};
use super::variants::{Variants, field, note, said};
use super::{Item, Puzzle, ReadError, embedded};

type ColumnKeeper = fn(&Record, &[usize], Vec<Item>) -> Vec<Item>;

#[derive(Clone, Default)]
pub(super) struct ReadScope {
    /// A pointer, so that a program which keeps no columns has none of the code.
    pub(super) column_keeper: Option<ColumnKeeper>,
    /// Whether variants are read only to be named.
    pub(super) refuses_variants: bool,
    variants: Option<Variants>,
}

impl ReadScope {
    #[inline]
    pub(super) fn keeps_columns(&self) -> bool {
        self.column_keeper.is_some()
    }

    pub(super) fn ask_for_variants(&mut self) -> &mut Variants {
        self.variants.get_or_insert_default()
    }

    /// Every way into `variants` leads through here, so that a build without the feature drops them all.
    #[inline]
    pub(super) fn variants(&self) -> Option<&Variants> {
        self.variants.as_ref().filter(|_| cfg!(feature = "variants"))
    }

    #[inline]
    pub(super) fn note_classic(&mut self) {
        if let Some(variants) = &mut self.variants {
            variants.is_among_classic = true;
        }
    }

    /// The scope of the puzzles that a classic reader would give this `refusal`.
    pub(super) fn under(&self, refusal: Option<&ReadError>) -> Cow<'_, Self> {
        match self.variants().zip(refusal) {
            Some((variants, refusal)) => {
                let variants = Variants { stated: said::stated(&variants.stated, refusal), ..*variants };
                Cow::Owned(Self { variants: Some(variants), ..*self })
            }
            None => Cow::Borrowed(self),
        }
    }

    /// The puzzle in `text`, if the classic recognisers are not the ones to read it.
    #[inline]
    pub(super) fn variant_in(&self, text: &Text) -> Option<Item> {
        field::only_puzzle(
            text,
            self.variants().filter(|_| {
                text.text.len() != 81 || memchr::memchr2(b'<', b'^', text.text.as_bytes()).is_some()
            })?,
        )
    }

    pub(super) fn puzzle_in(&self, text: &Text) -> Item {
        self.variant_in(text).unwrap_or_else(|| embedded::puzzle(text))
    }
}

impl Door for ReadScope {
    fn reads_variants(&self) -> bool {
        self.variants().is_some()
    }

    fn has_rules(&self) -> bool {
        self.variants().is_some_and(|variants| !variants.stated.is_empty())
    }

    #[inline]
    fn admit(&self, puzzle: Puzzle, refusal: Option<&ReadError>) -> Item {
        match (self.variants(), refusal) {
            (Some(variants), _) if refusal.is_some() || !variants.stated.is_empty() => {
                said::admit(puzzle, &variants.stated, refusal)
            }
            _ => ClassicDoor.admit(puzzle, refusal),
        }
    }

    fn caption(&self, last: impl FnOnce() -> Puzzle, refusal: ReadError) -> Option<ReadError> {
        match self.variants() {
            Some(variants) => said::caption(last(), &variants.stated, &refusal),
            None => Some(refusal),
        }
    }

    fn told(&mut self, item: Item) -> Item {
        if item.as_ref().is_ok_and(|puzzle| puzzle.variant().is_none()) {
            self.note_classic();
        }
        if self.variants().is_none() {
            return item;
        }
        match item.and_then(note::with_promises_kept) {
            Ok(puzzle) if self.refuses_variants => match puzzle.variant() {
                Some(board) => Err(puzzle.refused(ReadError::variant(&board.rules().to_string()))),
                None => Ok(puzzle),
            },
            Err(error) if self.refuses_variants => Err(error.unsettled()),
            item => item.map_err(ReadError::among_variants),
        }
    }
}
