//! The app's state and jobs for the page in `page/`. Everything crosses as JSON.

#[cfg(test)]
mod model;

use ninefold::{Cell, Rules};
use ninefold_draw::{Palette, Picture, Scene, cell_rect, rules_in_words, rules_title};
use ninefold_ui::{Action, Command, Export, Host, Job, RestoreError, Saved, State, Theme, View};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct App {
    state: State,
    commands: Vec<Command>,
}

/// The view, with its pictures drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Screen {
    view: View,
    is_dark: bool,
    svg: String,
    /// How far the cells are from the picture's top, right, bottom and left, in hundredths of its side.
    inset: [f32; 4],
    /// The pictures of the marks in each group of the sheet.
    marks: Vec<Vec<String>>,
    /// What lies over the photo.
    photo_svg: Option<String>,
}

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self::start(seed, None)
    }

    /// Fails, with the reason, if the saved work cannot be restored.
    pub fn restore(seed: u32, whole: &str, recent: &str) -> Result<Self, JsError> {
        Ok(Self::start(seed, Some(saved(whole, recent)?)))
    }

    fn start(seed: u32, saved: Option<Saved>) -> Self {
        let (state, commands) = State::start(Host::Web, seed, saved);
        Self { state, commands }
    }

    /// Takes over what another tab has saved. Fails as `restore` does.
    pub fn follow(&mut self, whole: &str, recent: &str) -> Result<(), JsError> {
        self.commands.extend(self.state.follow(saved(whole, recent)?));
        Ok(())
    }

    /// All the work, for `restore` in the other build.
    pub fn saved(&self) -> String {
        self.state.saved().to_json()
    }

    /// For `take_over` in the other build, if an action still waits for it.
    pub fn hand_over(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.state.hand_over().map(|handover| serde_json::to_string(&handover)).transpose()?)
    }

    /// Does nothing in the classic build, which so needs no code for it.
    pub fn take_over(&mut self, handover: &str) -> Result<(), JsError> {
        if Rules::HAS_VARIANTS {
            self.commands.extend(self.state.take_over(parse(handover)?));
        }
        Ok(())
    }

    pub fn update(&mut self, action: &str) -> Result<(), JsError> {
        self.commands.extend(self.state.update(parse(action)?));
        Ok(())
    }

    pub fn receive(&mut self, report: &str) -> Result<(), JsError> {
        self.commands.extend(self.state.receive(parse(report)?));
        Ok(())
    }

    /// What the page has been asked to do since it last looked.
    pub fn take_commands(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&std::mem::take(&mut self.commands))?)
    }

    pub fn is_bound(&self, keystroke: &str) -> Result<bool, JsError> {
        Ok(self.state.binding(&parse(keystroke)?).is_some())
    }

    pub fn take_save(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.state.take_save())?)
    }

    pub fn screen(&self, system_is_dark: bool) -> Result<String, JsError> {
        let view = self.state.view();
        let is_dark = view.theme == Theme::Dark || view.theme == Theme::System && system_is_dark;
        let palette = if is_dark { Palette::Dark } else { Palette::Light };
        let inset = inset(&view.picture, view.cells.iter().map(|square| square.spot.0));
        let svg = view.picture.svg(palette, "");
        let marks = (view.sheet.iter().flat_map(|sheet| &sheet.groups))
            .map(|group| group.marks.iter().map(|mark| mark.picture.svg(palette, "")).collect())
            .collect();
        let photo_svg = view.photo.as_ref().map(|pane| pane.marks.svg(palette, ""));
        Ok(serde_json::to_string(&Screen { view, is_dark, svg, inset, marks, photo_svg })?)
    }

    /// The puzzle as it goes on paper, in HTML.
    pub fn printed(&mut self) -> String {
        let puzzle =
            self.state.update(Action::Export(Export::Page)).into_iter().find_map(|command| match command {
                Command::Print { puzzle, .. } => ninefold_ui::read_board(&puzzle),
                _ => None,
            });
        let board = puzzle.unwrap_or_default();
        let scene = Scene { captioned: true, ..Scene::printed(board.clone()) };
        let svg = scene.picture().svg(Palette::Print, "Sudoku");
        if board.rules().is_classic() {
            return svg;
        }
        // These words are all the program's own: no title or other text of the puzzle's source is among them.
        format!(
            "<h2>{}</h2>{svg}<p>{}</p>",
            rules_title(board.rules()),
            rules_in_words(&board).join("</p><p>")
        )
    }
}

fn saved(whole: &str, recent: &str) -> Result<Saved, RestoreError> {
    Ok(Saved::from_json(whole.as_bytes())?.with_recent(recent.as_bytes()))
}

fn inset(picture: &Picture, cells: impl Iterator<Item = Cell>) -> [f32; 4] {
    let bounds = picture.bounds;
    let margins = cells.map(cell_rect).map(|cell| {
        [
            cell.min.y - bounds.min.y,
            bounds.max.x - cell.max.x,
            bounds.max.y - cell.max.y,
            cell.min.x - bounds.min.x,
        ]
    });
    let least = margins.reduce(|a, b| std::array::from_fn(|side| a[side].min(b[side])));
    least.unwrap_or_default().map(|margin| 100.0 * margin / bounds.width())
}

/// From bytes, as saved work is: a second way to read would be a second copy of each type's reader.
fn parse<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    serde_json::from_slice(json.as_bytes())
}

/// Whether only the other build can restore this work.
#[wasm_bindgen]
pub fn needs_variants(whole: &str) -> bool {
    Saved::needs_variants(whole.as_bytes())
}

#[wasm_bindgen]
pub fn largest_file() -> f64 {
    ninefold_ui::LARGEST_FILE as f64
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(report: &str);
}

/// In a worker: runs the job and posts its reports. It is stopped by ending the worker.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<(), JsError> {
    parse::<Job>(job)?.run(|| false, &mut |report| {
        post_message(&serde_json::to_string(&report).expect("a report is plain data"));
    });
    Ok(())
}
