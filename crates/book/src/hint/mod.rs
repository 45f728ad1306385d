//! What the pages of hints say of a puzzle.

mod glossary;
mod place;

use ninefold::{Board, Explainer, Step, Technique};
use ninefold_draw::house_noun;

pub(crate) use glossary::Term;
pub(crate) use place::has_several_grids;
use place::place;

#[derive(Default)]
pub(crate) struct Hint {
    /// Where to start, and perhaps where to go on.
    pub(crate) nudges: Vec<String>,
    /// What those refer to.
    pub(crate) terms: Vec<Term>,
}

/// Where to start. Anyone finds the singles in time, so it also says where to go on when they run out.
pub(crate) fn hint(explainer: &Explainer, board: &Board) -> Hint {
    let Some(first) = explainer.next_step(board) else {
        return Hint { nudges: vec!["There is no hint for this one.".into()], terms: Vec::new() };
    };
    let singles = explainer.clone().techniques(Technique::all().filter(|technique| technique.is_single()));
    // They run out in the same place in whatever order they are taken.
    let stuck = first.technique().is_single().then(|| singles.guess(false).explain(board));
    let later = stuck.and_then(|stuck| explainer.next_step(stuck.board()));

    let mut nudges = vec![nudge(&first, &place(board, &first.focus()), board)];
    if let Some(later) = &later {
        let focus = later.focus();
        let place = match focus.houses() {
            &[house] if first.focus().houses() == [house] => format!("the same {}", house_noun(house)),
            _ => place(board, &focus),
        };
        nudges.push(format!("Later: {}", nudge(later, &place, board)));
    }
    Hint {
        nudges,
        terms: [first].iter().chain(&later).filter_map(|step| Term::of(step.technique())).collect(),
    }
}

fn nudge(step: &Step, place: &str, board: &Board) -> String {
    let (focus, alphabet) = (step.focus(), board.rules().alphabet());
    let Some(term) = Term::of(step.technique()) else {
        return match (step.technique(), step.placements()) {
            _ if focus.houses().is_empty() => format!("Which digit fits {place}?"),
            (Technique::HiddenSingle, [placed]) => {
                format!("Where can the {} go in {place}?", alphabet.sign(placed.digit()))
            }
            _ => format!("Which digit is missing from {place}?"),
        };
    };
    let look = match (focus.houses(), focus.digit().map(|digit| alphabet.sign(digit))) {
        // The library names clues too, but it counts their cells across the whole board.
        ([], _) if !has_several_grids(board.rules()) => focus.to_string(),
        ([], Some(digit)) => format!("Look at the {digit}s, starting from {place}."),
        (_, Some(digit)) => format!("Look at the {digit}s in {place}."),
        (_, None) => format!("Look at {place}."),
    };
    format!("{look} See {}.", term.name())
}
