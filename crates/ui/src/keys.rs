//! Key bindings.

use ninefold::{Cell, Digit};

use crate::{Action, Export, Go, Keystroke, Mode, Numeral, Spot, State, Topic};

/// The list of keys for people: groups of keys and what they do.
pub(crate) const HELP: [(&str, &[(&str, &str)]); 4] = [
    (
        "Typing",
        &[
            ("1 to 9", "Put a digit in the cell"),
            ("0 . Space", "Leave the cell blank"),
            ("Delete", "Erase the cell"),
            ("Backspace", "Take back the last key"),
            ("Arrows", "Move"),
            ("Home, End", "Go to an end of the row"),
        ],
    ),
    (
        "Solving",
        &[
            ("S", "Solve"),
            ("H", "Hint, and then more of it"),
            ("K", "Check my work"),
            ("E, P, X", "Enter, Play, Explain"),
            ("[ ]", "Previous, next step or solution"),
            ("{ }", "Previous, next link of a chain"),
            ("Esc", "Dismiss or cancel"),
        ],
    ),
    (
        "Playing",
        &[
            ("N", "Notes on or off"),
            ("A", "Automatic candidates"),
            ("F, digit", "Highlight one digit"),
            ("B", "Highlight two-candidate cells"),
            ("Z", "Enlarge the board"),
            ("R, L, O", "Read out the row, column, box"),
        ],
    ),
    (
        "Files",
        &[
            ("Ctrl+Z, Y", "Undo, redo"),
            ("Ctrl+C, V", "Copy, paste"),
            ("Ctrl+O, S, P", "Open, save, print"),
            ("PgUp, PgDn", "Previous, next puzzle of a file"),
        ],
    ),
];

impl State {
    /// What the key does now. A host leaves keys without a binding to the system.
    pub fn binding(&self, stroke: &Keystroke) -> Option<Action> {
        let key = stroke.key.to_lowercase();
        if stroke.alt {
            return None;
        }
        if stroke.command {
            return shortcut(&key, stroke.shift);
        }
        // What was typed counts before where the key is: on AZERTY, 5 needs Shift and [ is on the same key.
        let named = key.chars().count() > 1;
        match (key.parse().ok(), stroke.digit_key) {
            (Some(typed), _) => Some(digit(typed, false)),
            // With Shift the number pad sends arrows, and Windows then hides that Shift is down.
            (None, Some(place)) if named => Some(digit(place, stroke.shift || self.mode() == Mode::Play)),
            (None, place) => (self.movement(&key))
                .or_else(|| self.letter(&key))
                .or_else(|| place.map(|place| digit(place, stroke.shift))),
        }
    }

    fn movement(&self, key: &str) -> Option<Action> {
        if self.mode() == Mode::Explain {
            return Some(Action::Step(match key {
                "arrowleft" | "arrowup" => Go::Previous,
                "arrowright" | "arrowdown" | " " => Go::Next,
                "home" => Go::First,
                "end" => Go::Last,
                _ => return None,
            }));
        }
        let (row, column) = (self.cursor().row(), self.cursor().column());
        let last = self.game().board.digits().len() as u8;
        let before = |line: u8| if line == 1 { last } else { line - 1 };
        let after = |line: u8| line % last + 1;
        let (row, column) = match key {
            "arrowleft" => (row, before(column)),
            "arrowright" => (row, after(column)),
            "arrowup" => (before(row), column),
            "arrowdown" => (after(row), column),
            "home" => (row, 1),
            "end" => (row, last),
            // After a full row the cursor is on the next one already.
            "enter" if self.mode() == Mode::Enter && column > 1 && row < last => (row + 1, 1),
            _ => return None,
        };
        Cell::new(row, column).map(|cell| Action::Select(Spot(cell)))
    }

    fn letter(&self, key: &str) -> Option<Action> {
        let page = if self.mode() == Mode::Explain { Action::Step } else { Action::Solution };
        Some(match key {
            // Many number pads have a comma for the dot.
            "." | "," | " " => Action::Blank,
            "delete" => Action::Erase,
            "backspace" => Action::Backspace,
            "escape" => Action::Dismiss,
            "pageup" => Action::Puzzle(Go::Previous),
            "pagedown" => Action::Puzzle(Go::Next),
            "[" => page(Go::Previous),
            "]" => page(Go::Next),
            "{" => Action::Link(Go::Previous),
            "}" => Action::Link(Go::Next),
            "?" | "f1" => Action::Show(Topic::Keys),
            "a" => Action::ToggleCandidates,
            "b" => Action::TogglePairHighlight,
            "e" => Action::SetMode(Mode::Enter),
            "f" => Action::ToggleDigitHighlight,
            "h" => Action::Hint,
            "k" => Action::Check,
            "l" => Action::ReadColumn,
            "n" => Action::ToggleNotes,
            "o" => Action::ReadBox,
            "p" => Action::SetMode(Mode::Play),
            "r" => Action::ReadRow,
            "s" => Action::Solve,
            "z" => Action::ToggleZoom,
            "x" => Action::SetMode(Mode::Explain),
            _ => return None,
        })
    }
}

fn digit(value: u8, note: bool) -> Action {
    match Digit::new(value).map(Numeral) {
        None => Action::Blank,
        Some(digit) if note => Action::Note(digit),
        Some(digit) => Action::Digit(digit),
    }
}

/// Ctrl+V is missing because every host delivers a paste with its text.
fn shortcut(key: &str, shift: bool) -> Option<Action> {
    Some(match key {
        "z" if shift => Action::Redo,
        "z" => Action::Undo,
        "y" => Action::Redo,
        "c" => Action::Export(Export::CopyLine),
        "o" => Action::AskToOpen,
        "s" => Action::Export(Export::Text),
        "p" => Action::Export(Export::Page),
        _ => return None,
    })
}
