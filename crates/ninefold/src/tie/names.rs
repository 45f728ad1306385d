//! What a player calls a clue.

use crate::model::{Clue, ClueKind, Look};

/// `the 17 cage at r4c1`, `the thermo from r1c1 to r1c4`, `the black dot between r2c2 and r2c3`.
pub(crate) fn called(clue: &Clue) -> String {
    let (kind, number, mut cells) = (clue.kind(), clue.inscription(), clue.cells());
    let Some(first) = cells.next() else { return format!("the {kind} rule") };
    let last = cells.next_back().unwrap_or(first);
    match kind.look() {
        Look::Cage if !number.is_empty() => format!("the {number} cage at {first}"),
        Look::WhiteDot | Look::BlackDot => {
            let colour = if kind.look() == Look::WhiteDot { "white" } else { "black" };
            let mark = if number.is_empty() { number } else { format!(" marked {number}") };
            format!("the {colour} dot{mark} between {first} and {last}")
        }
        Look::Numeral => format!("the {number} between {first} and {last}"),
        _ if first == last && kind == ClueKind::LittleKiller => {
            format!("the {kind} clue {number} at {first}")
        }
        Look::Outside | Look::OutsideCircle | Look::OutsideSquare | Look::OutsideDiamond => {
            format!("the {kind} clue {number} from {first} to {last}")
        }
        Look::Corner => format!("the {kind} {number} at {first}"),
        Look::Arrow | Look::Thermometer(_) => format!("the {kind} from {first} to {last}"),
        Look::Line(_) if first == last => format!("the {kind} loop through {first}"),
        Look::Line(_) | Look::Circles(_) | Look::Diamonds(_) => {
            format!("the {kind} line from {first} to {last}")
        }
        _ if kind == ClueKind::Different => format!("the grey region at {first}"),
        _ if kind.takes_one_cell() => format!("the {kind} cell {first}"),
        _ => format!("the {kind} at {first}"),
    }
}
