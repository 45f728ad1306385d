//! Turning egui's events into actions.

use egui::{Color32, Context, Event, Key, Modifiers, Popup};
use ninefold_ui::{Action, Export, Keystroke};

/// Keys that work the focused button, unless the board has the focus.
const BUTTON_KEYS: [&str; 6] = [" ", "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

pub(crate) fn actions(ctx: &Context, on_board: bool) -> Vec<Action> {
    if Popup::is_any_open(ctx) {
        return Vec::new();
    }
    let events = ctx.input(|input| input.events.clone());
    let mut events = events.into_iter().peekable();
    let mut actions = Vec::new();
    while let Some(event) = events.next() {
        actions.push(match event {
            Event::Paste(text) => Action::Paste(text),
            Event::PasteImage(image) => Action::PastePixels {
                rgba: Vec::from_iter(image.pixels().iter().map(Color32::to_srgba_unmultiplied))
                    .into_flattened(),
                width: image.width(),
                height: image.height(),
            },
            Event::Copy => Action::Export(Export::CopyLine),
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                // A key that types something is followed by what it typed.
                let text = match events.next_if(|next| matches!(next, Event::Text(_))) {
                    Some(Event::Text(text)) => Some(text),
                    _ => None,
                };
                let Some(stroke) = keystroke(key, physical_key, modifiers, text) else { continue };
                Action::Key(stroke)
            }
            Event::Text(text) => {
                let stroke = |typed: char| Keystroke { key: typed.into(), ..Keystroke::default() };
                actions.extend(text.chars().map(stroke).map(Action::Key));
                continue;
            }
            _ => continue,
        });
    }
    actions.retain(|action| {
        on_board || !matches!(action, Action::Key(stroke) if BUTTON_KEYS.contains(&&*stroke.key))
    });
    actions
}

fn keystroke(key: Key, place: Option<Key>, modifiers: Modifiers, text: Option<String>) -> Option<Keystroke> {
    let digit = |key: Key| key.name().parse::<u8>().ok();
    // On a Mac, Alt is also how some layouts type their brackets.
    let alt = modifiers.alt && text.as_ref().is_none_or(|text| text.chars().all(char::is_alphanumeric));
    let name = match (text, key) {
        (Some(text), _) => text,
        (None, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown) => {
            format!("Arrow{}", key.name())
        }
        (None, _) if modifiers.command => key.name().into(),
        // With Shift the pad's 5 types nothing, and is no arrow either.
        (None, _) if digit(key).is_some() => "Clear".into(),
        // A letter that typed nothing is a dead key.
        (None, _) if key.name().len() == 1 => return None,
        (None, _) => key.name().into(),
    };
    Some(Keystroke {
        key: name,
        digit_key: place.and_then(digit),
        shift: modifiers.shift,
        command: modifiers.command,
        alt,
    })
}
