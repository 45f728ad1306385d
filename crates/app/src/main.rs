//! The window round [`App`].

// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod dialogs;

use std::process::ExitCode;
use std::sync::Arc;

use dialogs::SystemDialogs;
use ninefold_desktop::App;

const USAGE: &str = "Usage: ninefold-app [FILE | PUZZLE]

Opens the Ninefold window, with the puzzles of FILE or the 81 cells of PUZZLE if one is given.
FILE may be a photo or a screenshot.
Work is kept in the folder that NINEFOLD_DATA names, or else in the usual one for an app's data.";

struct Window(App);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1);
    let answer = match argument.as_ref().and_then(|argument| argument.to_str()) {
        Some("-h" | "--help") => Some(USAGE),
        Some("-V" | "--version") => Some(concat!("ninefold-app ", env!("CARGO_PKG_VERSION"))),
        _ => None,
    };
    if let Some(answer) = answer {
        println!("{answer}");
        return ExitCode::SUCCESS;
    }
    let folder = (std::env::var_os("NINEFOLD_DATA").map(Into::into))
        .unwrap_or_else(|| dirs::data_local_dir().unwrap_or_default().join("ninefold"));
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_icon(icon)
        .with_app_id("ninefold")
        .with_inner_size([1120.0, 780.0])
        .with_min_inner_size([360.0, 400.0]);
    let outcome = eframe::run_native(
        "Ninefold",
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|creation| {
            ninefold_desktop::dress(&creation.egui_ctx);
            let mut app = App::new(&folder, Arc::new(SystemDialogs));
            if let Some(argument) = argument {
                app.open_argument(argument);
            }
            Ok(Box::new(Window(app)))
        }),
    );
    outcome.map_or_else(
        |error| {
            eprintln!("ninefold-app: cannot open a window; the `ninefold` command needs none\n{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
