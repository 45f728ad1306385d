//! Laying the view out in the window.

mod bar;
mod board;
mod button;
mod card;
mod drag;
mod icon;
mod list;
mod paint;
mod photo;

use egui::{Context, Popup, Rect, Role, ScrollArea, Stroke, Ui, UiBuilder, Vec2};
use ninefold_ui::{Action, Spot, View};

use crate::look::{Colors, GAP};

const MARGIN: f32 = 16.0;
const PUZZLES_WIDTH: f32 = 250.0;
/// Seconds of work before it is shown.
const BUSY_DELAY: f64 = 0.25;

/// The little that drawing remembers from one frame to the next.
#[derive(Default)]
pub(crate) struct Screen {
    busy_since: Option<f64>,
    pointed: Option<Spot>,
    cells: Vec<egui::Id>,
}

/// One frame's drawing, and what the person did in it.
struct Pen {
    colors: Colors,
    actions: Vec<Action>,
    pointed: Option<Spot>,
}

impl Screen {
    pub fn board_has_focus(&self, ctx: &Context) -> bool {
        ctx.memory(|memory| memory.focused()).is_none_or(|focused| self.cells.contains(&focused))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View) -> Vec<Action> {
        let mut pen = Pen { colors: Colors::of(ui), actions: Vec::new(), pointed: None };
        let (colors, whole) = (pen.colors, ui.max_rect());
        let (bar, mut rest) = whole.split_top_bottom_at_y(whole.top() + bar::ROW);
        let border = Stroke::new(1.0, colors.border);
        ui.painter().rect_filled(whole, 0.0, colors.panel);

        let mut puzzles = None;
        if view.puzzles.is_some() && whole.width() >= 1000.0 {
            let (left, right) = rest.split_left_right_at_x(rest.left() + PUZZLES_WIDTH);
            (puzzles, rest) = (Some(left), right);
        }
        let (stage, side) = if whole.width() >= whole.height().max(600.0) {
            rest.split_left_right_at_x(rest.right() - (rest.width() * 0.38).clamp(300.0, 372.0))
        } else {
            let height = (rest.width() + board::VERDICT_HEIGHT - MARGIN).min(rest.height() * 0.58);
            rest.split_top_bottom_at_y(rest.top() + height)
        };
        ui.painter().rect(stage, 0.0, colors.page, border, egui::StrokeKind::Outside);
        ui.painter().hline(whole.x_range(), bar.bottom() - 0.5, border);

        // The order of drawing is that of the Tab key.
        pen.bar(&mut region(ui, bar, Role::Toolbar, "Top bar"), view);
        let follow = self.board_has_focus(ui.ctx()) && !Popup::is_any_open(ui.ctx());
        self.cells = pen.stage(&mut region(ui, stage, Role::Main, "Puzzle"), view, follow);
        let busy = self.has_been_busy(ui, view);
        pen.side(&mut region(ui, side, Role::Pane, "Controls"), view, busy, puzzles.is_none());
        if let Some((rect, list)) = puzzles.zip(view.puzzles.as_ref()) {
            let rect = rect.shrink(GAP);
            pen.puzzle_list(&mut region(ui, rect, Role::Pane, "File"), list, rect.height());
        }

        if pen.pointed != self.pointed {
            self.pointed = pen.pointed;
            pen.actions.push(Action::Point(pen.pointed));
        }
        pen.actions
    }

    fn has_been_busy(&mut self, ui: &Ui, view: &View) -> bool {
        let now = ui.input(|input| input.time);
        self.busy_since = view.busy.as_ref().map(|_| self.busy_since.unwrap_or(now));
        if self.busy_since.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        self.busy_since.is_some_and(|since| now - since >= BUSY_DELAY)
    }
}

fn region(ui: &mut Ui, rect: Rect, role: Role, name: &str) -> Ui {
    let builder = UiBuilder::new().id_salt(name).max_rect(rect);
    let mut region = ui.new_child(builder.accessibility_role(role).accessibility_label(name));
    region.shrink_clip_rect(rect.expand(2.0));
    region
}

fn scrolled(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let margin = egui::Margin::symmetric(MARGIN as i8, 4);
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height);
    area.content_margin(margin).show(ui, contents);
}

impl Pen {
    fn side(&mut self, ui: &mut Ui, view: &View, busy: bool, with_puzzles: bool) {
        /// In less height the keys are smaller, and give way to a card that is being read.
        const ROOMY: f32 = 560.0;
        /// A list with its heading and three rows.
        const LEAST_LIST: f32 = 120.0;
        ui.add_space(GAP);
        let whole = ui.available_rect_before_wrap();
        if let Some(sheet) = &view.sheet {
            return scrolled(ui, sheet.title, whole.height(), |ui| self.sheet(ui, sheet));
        }
        let is_roomy = whole.height() >= ROOMY;
        let puzzles = view.puzzles.as_ref().filter(|_| with_puzzles);
        let lists = usize::from(view.steps.is_some()) + usize::from(puzzles.is_some());
        let list_height = (whole.height() * if lists > 1 { 0.22 } else { 0.28 }).max(LEAST_LIST);
        scrolled(ui, "side", whole.height(), |ui| {
            let [main, pad, tools] = if is_roomy { [42.0, 50.0, 36.0] } else { [32.0, 36.0, 32.0] };
            ui.push_id("keys", |ui| {
                if is_roomy || !view.is_reading {
                    self.buttons(ui, &view.main, main);
                    self.pad(ui, &view.pad, view.digits, pad);
                }
                if is_roomy || !view.is_reading || view.pad.is_empty() {
                    self.buttons(ui, &view.tools, tools);
                }
            });
            // The lists keep their places, however long the card is. Without room for both, they come after it.
            let room = whole.bottom() - GAP - ui.cursor().top();
            let beside_lists = room - (list_height + GAP) * lists as f32;
            let has_room = beside_lists >= card::LEAST_HEIGHT && view.photo.is_none();
            let height = if has_room { beside_lists } else { room };
            ui.scope(|ui| {
                ui.set_min_height(if lists > 0 { height - GAP } else { 0.0 });
                self.news(ui, view, busy, ui.cursor().top() + height);
            });
            if let Some(steps) = &view.steps {
                self.list(ui, steps, list_height);
            }
            puzzles.iter().for_each(|list| self.puzzle_list(ui, list, list_height));
        });
    }

    fn news(&mut self, ui: &mut Ui, view: &View, busy: bool, floor: f32) {
        // Each has an id of its own, so that the focus stays on the card when the others come and go.
        let scope = |ui: &Ui, name: &str| UiBuilder::new().scope_id(ui.scope_id().with(name));
        if let Some(work) = view.busy.as_ref().filter(|_| busy) {
            ui.scope_builder(scope(ui, "busy"), |ui| self.busy(ui, work));
        }
        if let Some(notice) = &view.notice {
            ui.scope_builder(scope(ui, "notice"), |ui| self.notice(ui, notice));
        }
        let room = ui.available_rect_before_wrap().with_max_y(floor);
        let Some(pane) = &view.photo else {
            ui.scope_builder(scope(ui, "card"), |ui| self.card(ui, &view.card, floor));
            return;
        };
        let (frame, rest) = share_with_photo(room);
        ui.scope_builder(scope(ui, "card").max_rect(rest), |ui| self.card(ui, &view.card, floor));
        self.photo(ui, view, pane, frame);
    }
}

/// The photo's square and the card's room. The photo goes above the card or beside it, wherever it is larger.
fn share_with_photo(room: Rect) -> (Rect, Rect) {
    const SMALLEST: f32 = 80.0;
    let above = room.width().min(room.height() - card::LEAST_HEIGHT);
    let beside = room.height().min(0.36 * room.width()).max(SMALLEST);
    if above >= beside {
        let corner = room.center_top() - Vec2::X * above / 2.0;
        (Rect::from_min_size(corner, Vec2::splat(above)), room.with_min_y(room.top() + above + GAP))
    } else {
        (Rect::from_min_size(room.min, Vec2::splat(beside)), room.with_min_x(room.left() + beside + GAP))
    }
}

/// Whether `value` differs from that of the last frame.
fn is_new<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) -> bool {
    let id = ui.scope_id().with(name);
    ui.data_mut(|data| {
        let is_new = data.get_temp::<T>(id).as_ref() != Some(&value);
        data.insert_temp(id, value);
        is_new
    })
}

/// Has screen readers say the node's text whenever it changes.
fn announce(response: &egui::Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
