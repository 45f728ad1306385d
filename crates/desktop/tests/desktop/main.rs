//! The app, driven as a person drives it: by keys, and by the roles and names of what is on the screen.

mod files;
mod learning;
mod photos;
mod solving;
mod variants;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use ninefold_desktop::{App, Dialogs};
use tempfile::TempDir;

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const SOLUTION: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
/// No single is left in it.
const MIDDLE: &str = "9.42.7...8.2...47.6718.4..3283......167..2...549.831..718.29...4263.87.9395.76...";

/// Opens `in.txt` or `in.jpg`, and saves under the suggested name.
struct Chooser(PathBuf);

impl Dialogs for Chooser {
    fn open(&self) -> Option<PathBuf> {
        Some(self.0.join("in.txt"))
    }

    fn open_picture(&self) -> Option<PathBuf> {
        Some(self.0.join("in.jpg"))
    }

    fn save(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.join(name))
    }
}

struct Person {
    harness: Harness<'static, App>,
    _folder: Option<TempDir>,
}

impl Person {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let Self { harness, .. } = Self::at(folder.path());
        Self { harness, _folder: Some(folder) }
    }

    fn at(folder: &Path) -> Self {
        let harness = Harness::builder()
            .with_size([1100.0, 760.0])
            .with_context_setup(ninefold_desktop::dress)
            .build_ui_state(
                |ui, app: &mut App| app.show(ui),
                App::new(folder, Arc::new(Chooser(folder.into()))),
            );
        let mut person = Self { harness, _folder: None };
        person.settle();
        person
    }

    fn with(puzzle: &str) -> Self {
        let mut person = Self::new();
        person.send([Event::Paste(puzzle.into())]);
        person
    }

    fn settle(&mut self) {
        for _ in 0..2 {
            self.harness.step();
            while !self.harness.state().is_idle() {
                std::thread::sleep(Duration::from_millis(5));
                self.harness.step();
            }
        }
    }

    /// All in one frame, as from a fast typist.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn types(&mut self, text: &str) {
        self.send(text.chars().map(|typed| Event::Text(typed.into())));
    }

    fn presses(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn clicks_on(&mut self, role: Role, name: &str) {
        self.harness.get_by_role_and_label(role, name).click();
        self.settle();
    }

    fn clicks(&mut self, name: &str) {
        self.clicks_on(Role::Button, name);
    }

    fn selects(&mut self, row: usize, column: usize) {
        self.clicks_on(Role::GridCell, &self.names(Role::GridCell)[row * 9 + column - 10]);
    }

    fn names(&self, role: Role) -> Vec<String> {
        self.harness.query_all_by_role(role).filter_map(|node| node.accesskit_node().label()).collect()
    }

    /// The texts of everything that has `role`.
    fn reads(&self, role: Role) -> String {
        self.names(role).join("\n")
    }

    fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// What a cell's name says after its place.
    fn cell(&self, row: usize, column: usize) -> String {
        let name = self.names(Role::GridCell).swap_remove(row * 9 + column - 10);
        name.strip_prefix(&format!("row {row}, column {column}, ")).unwrap().into()
    }

    fn board(&self) -> String {
        let digit = |name: &String| name.split(", ").nth(2).unwrap().replace("empty", ".");
        self.names(Role::GridCell).iter().map(digit).collect()
    }

    fn focus(&self) -> String {
        self.harness.get_by(|node| node.is_focused()).accesskit_node().label().unwrap_or_default()
    }
}
