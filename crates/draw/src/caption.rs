//! The rules in words, to stand beside a board.

use std::fmt::Display;

use ninefold::{Board, House, Rules};

use crate::{Form, Picture, Point, ShapeRole, has_clues};

/// In names of rules. Setters mix a dozen, and a heading has one line.
const LONGEST_TITLE: usize = 4;

/// What the rules are called, as a heading: `Classic`, `12×12 Jigsaw X`.
pub fn rules_title(rules: &Rules) -> String {
    if rules.is_classic() {
        return "Classic".into();
    }
    let word = |word: &str| match word.split_at(1) {
        (first, _) if first.parse::<u8>().is_ok() => word.replace('x', "×"),
        _ if !word.contains(['a', 'e', 'i', 'o', 'u']) => word.to_ascii_uppercase(),
        (first, rest) if word.starts_with("anti-") => first.to_ascii_uppercase() + rest,
        (first, rest) => first.to_ascii_uppercase() + &rest.replace('-', " "),
    };
    let mut words = Vec::from_iter(rules.to_string().split(' ').map(word));
    if has_clues(rules) && words.len() > LONGEST_TITLE {
        let more = words.split_off(LONGEST_TITLE - 1).len();
        words.push(format!("and {more} more"));
    }
    words.join(" ")
}

/// What a player must do: `Each row, column, box and diagonal holds 1 to 9 once.`
pub fn rules_sentence(board: &Board) -> String {
    let mut nouns = Vec::new();
    for noun in board
        .houses()
        .filter(|house| !matches!(house, House::DisjointGroup(_)))
        .map(house_noun)
        .map(String::from)
    {
        if !nouns.contains(&noun) {
            nouns.push(noun);
        }
    }
    let rules = board.rules();
    let grids = if usize::from(rules.side()) > rules.size() { "In all five grids, each" } else { "Each" };
    let mut sentence = format!("{grids} {} holds {} once.", listed(&nouns), digit_range(rules));
    if board.houses().any(|house| house == House::DisjointGroup(1)) {
        sentence += &format!(" So do the cells that have the same place in their {}.", regions(board));
    }
    sentence
}

/// That sentence, and then what the clues mean.
pub fn rules_in_words(board: &Board) -> Vec<String> {
    let mut sentences = vec![rules_sentence(board)];
    if has_clues(board.rules()) {
        sentences.extend(board.rules().clue_sentences());
    }
    sentences
}

/// The lines that a sentence takes if none may be wider than `room`. `width` measures a word or a space.
fn wrapped(sentence: &str, room: f32, mut width: impl FnMut(&str) -> f32) -> Vec<String> {
    let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, width(" "));
    for word in sentence.split(' ') {
        used += space + width(word);
        match lines.last_mut().filter(|_| used <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => {
                lines.push(word.into());
                used = width(word);
            }
        }
    }
    lines
}

impl Picture {
    /// The picture with these sentences under it. It is no longer square.
    pub fn with_sentences(mut self, sentences: &[String]) -> Self {
        /// A viewer picks the font, so this errs on the wide side. It is a share of the font size.
        const LETTER_WIDTH: f32 = 0.54;
        let (old, size) = (self.bounds, 0.023 * self.bounds.width());
        let width = |word: &str| LETTER_WIDTH * size * word.chars().count() as f32;
        for line in sentences.iter().flat_map(|sentence| wrapped(sentence, old.width(), width)) {
            self.bounds.max.y += 1.4 * size;
            self.text(
                ShapeRole::Given,
                line,
                Point::new(old.centre().x, self.bounds.max.y - 0.3 * size),
                size,
                false,
            );
        }
        self.bounds.max.y += 0.7 * size;
        if let Some(Form::Rect { rect, .. }) = self.shapes.first_mut().map(|ground| &mut ground.form) {
            *rect = self.bounds;
        }
        self
    }
}

pub(crate) fn regions(board: &Board) -> &'static str {
    if board.rules().box_shape().is_some() { "boxes" } else { "regions" }
}

/// The digits in the board's alphabet: `1 to 6`, `0 to 9 and A to F`.
pub fn digit_range(rules: &Rules) -> String {
    let digits = (1..=u8::MAX).map_while(|value| rules.digit(value));
    let signs = Vec::from_iter(digits.map(|digit| rules.alphabet().sign(digit)));
    let is_figure = |sign: &str| sign.parse::<u8>().is_ok();
    let run = |run: &[&str]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(|&sign| sign.into()).collect(),
    };
    listed(&Vec::from_iter(signs.chunk_by(|one, next| is_figure(one) == is_figure(next)).flat_map(run)))
}

/// With a capital first letter. The program's own words are ASCII, and Unicode's tables would weigh on the web page.
pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().map(|first| first.to_ascii_uppercase()).chain(letters).collect()
}

/// `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// What a reader calls it, who has only the drawn board to go by.
pub fn house_noun(house: House) -> &'static str {
    match house {
        House::Row(_) | House::GridRow(..) => "row",
        House::Column(_) | House::GridColumn(..) => "column",
        House::Box(_) => "box",
        House::Region(_) => "region",
        House::Diagonal(_) | House::GridDiagonal(..) => "marked diagonal",
        House::DisjointGroup(_) => "cells",
        _ => "shaded area",
    }
}
