//! Dragging over the cells, while that draws.

use egui::{Event, PointerButton, Popup, Pos2, Rect, Ui};
use ninefold_ui::{Action, Edit, Spot};

/// The cell that the pointer has last reached, and whether that is still the first.
#[derive(Clone, Copy)]
struct Drag(Spot, bool);

/// This frame's part of a drag or a click. See [`View::drag_reach`](ninefold_ui::View::drag_reach).
pub(super) fn actions(ui: &Ui, cells: &[(Spot, Rect)], reach: f32) -> Vec<Action> {
    let cell_at = |at: Pos2, reach: f32| {
        let is_near = |rect: Rect| rect.contains(at) && rect.center().distance(at) < reach * rect.width();
        cells.iter().find(|cell| is_near(cell.1)).map(|cell| cell.0)
    };
    let (id, mut actions) = (ui.scope_id().with("drag"), Vec::new());
    let mut drag: Option<Drag> = ui.data(|data| data.get_temp(id)).flatten();
    for event in ui.input(|input| input.events.clone()) {
        match (event, drag) {
            (Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }, _) => {
                actions.extend(drag.filter(|drag| drag.1 && !pressed).map(|drag| Action::Press(drag.0)));
                let begins = pressed && !Popup::is_any_open(ui.ctx());
                drag = cell_at(pos, 1.0).filter(|_| begins).map(|first| Drag(first, true));
            }
            (Event::PointerMoved(to), Some(Drag(last, is_first))) => {
                let Some(cell) = cell_at(to, reach).filter(|&cell| cell != last) else { continue };
                actions.extend(is_first.then_some(Action::Edit(Edit::Grab(last))));
                actions.push(Action::Edit(Edit::Drag(cell)));
                drag = Some(Drag(cell, false));
            }
            _ => {}
        }
    }
    ui.data_mut(|data| data.insert_temp(id, drag));
    actions
}
