//! The system's own file dialogs.

use std::path::PathBuf;

use ninefold_desktop::{Dialogs, PICTURES};

pub struct SystemDialogs;

impl Dialogs for SystemDialogs {
    fn open(&self) -> Option<PathBuf> {
        rfd::FileDialog::new().pick_file()
    }

    fn open_picture(&self) -> Option<PathBuf> {
        // Cameras write them in capitals, and some systems' filters mind that.
        let endings = PICTURES.map(|ending| [ending.into(), ending.to_ascii_uppercase()]);
        rfd::FileDialog::new().add_filter("Pictures", endings.as_flattened()).pick_file()
    }

    fn save(&self, name: &str) -> Option<PathBuf> {
        rfd::FileDialog::new().set_file_name(name).save_file()
    }
}
