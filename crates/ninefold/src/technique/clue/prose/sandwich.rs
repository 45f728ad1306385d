//! The words for a sandwich: how many cells its filling takes, and where its crusts can be.

use super::{LISTED, added};
use crate::model::{Candidate, Clue, DigitSet, Geometry};
use crate::step::words;
use crate::tie::{Patience, Snapshot, Tie, subsets};

/// No sentence lists more pairs of places for the crusts than this.
const PLACES_LISTED: usize = 3;

pub(super) fn premise(tie: &Tie, clue: &Clue) -> String {
    let line = tie.rules.common_houses(tie.cell_set).find(|house| house.is_line());
    let place = line.map_or_else(|| words::and(&tie.cells), |line| line.to_string());
    format!("In {place}, the digits between {} add up to {}.", crusts_in_words(tie), clue.inscription())
}

fn crusts(tie: &Tie) -> DigitSet {
    tie.rules.digits().take(1).chain(tie.rules.digits().last()).collect()
}

fn crusts_in_words(tie: &Tie) -> String {
    words::and(crusts(tie).iter().map(|digit| format!("the {digit}")))
}

/// Whether one of `losses` is that of an ordinary digit, from a cell that the sandwich cannot then reach.
pub(in super::super) fn beside(
    snapshot: &Snapshot,
    losses: &[Candidate],
) -> impl Fn(&Candidate) -> bool + use<> {
    let (cells, crusts) = (&snapshot.tie.cells, crusts(&snapshot.tie));
    let has_crust = |at: &usize| {
        (snapshot.digits[*at] & crusts)
            .iter()
            .any(|crust| !losses.contains(&Candidate::new(cells[*at], crust)))
    };
    let ends = (0..cells.len()).find(has_crust).zip((0..cells.len()).rfind(has_crust));
    let reach = ends.map_or_else(Vec::new, |(first, last)| cells[first..=last].to_vec());
    move |loss| !crusts.contains(loss.digit()) && !reach.contains(&loss.cell())
}

/// What the candidates leave of the sandwich.
pub(super) fn room(snapshot: &Snapshot) -> String {
    let (tie, size) = (&snapshot.tie, snapshot.digits.len());
    let (crusts, sum) =
        (crusts(tie), tie.clue().and_then(|clue| clue.numbers().first()).map(|&sum| sum as i32));
    let fits = |first: usize, last: usize, filling: DigitSet| {
        let mut digits = snapshot.digits.clone();
        for (at, digits) in digits.iter_mut().enumerate().take(last + 1).skip(first) {
            *digits = *digits & if at == first || at == last { crusts } else { filling };
        }
        tie.is_possible(&digits, Patience::Long)
    };
    let inner = tie.rules.all_digits() - crusts;
    let ends = (0..size).flat_map(|first| (first + 1..size).map(move |last| (first, last)));
    let ends: Vec<_> = ends.filter(|&(first, last)| fits(first, last, inner)).collect();
    let lengths: Vec<_> =
        (0..size).filter(|length| ends.iter().any(|(first, last)| last - first - 1 == *length)).collect();
    let fillings = lengths.iter().map(|&length| {
        let mut sets = subsets(inner, length, sum).filter(|sets| sets.len() <= 4 * LISTED)?;
        sets.retain(|&set| {
            ends.iter().any(|&(first, last)| last - first - 1 == length && fits(first, last, set))
        });
        Some(sets)
    });
    let fillings =
        fillings.collect::<Option<Vec<_>>>().map(|sets| sets.concat()).filter(|sets| sets.len() <= LISTED);
    let cells = format!(
        "{} cell{}",
        words::or(lengths.iter().copied().map(words::number)),
        if lengths == [1] { "" } else { "s" }
    );
    let takes = match fillings {
        _ if lengths == [0] => "That puts them side by side.".into(),
        Some(sets) => format!(
            "With the candidates there, that takes {cells}: {}.",
            words::or(sets.iter().map(|set| added(set.iter())))
        ),
        None => format!("With the candidates there, that takes {cells}."),
    };
    if ends.len() > PLACES_LISTED {
        return takes;
    }
    let places: Vec<_> =
        ends.iter().map(|&(first, last)| format!("{} and {}", tie.cells[first], tie.cells[last])).collect();
    format!("{takes} {} are in {}.", words::capital(crusts_in_words(tie)), places.join(", or in "))
}
