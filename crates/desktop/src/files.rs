//! Choosing, reading and writing files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ninefold_book::{Book, PerPage};
use ninefold_file::Replacement;
use ninefold_ui::{Action, Event, LARGEST_FILE};
use percent_encoding::percent_decode_str;

/// The endings of the pictures that can be read.
pub const PICTURES: [&str; 4] = ["jpg", "jpeg", "png", "webp"];

/// Asks the person for a file. It is called away from the drawing thread, and may block.
pub trait Dialogs: Send + Sync {
    /// A file to read.
    fn open(&self) -> Option<PathBuf>;
    /// A picture to read.
    fn open_picture(&self) -> Option<PathBuf>;
    /// A file to write, with `name` suggested.
    fn save(&self, name: &str) -> Option<PathBuf>;
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub(crate) fn read(path: &Path) -> Action {
    let (name, mut bytes) = (name(path), Vec::new());
    match File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > LARGEST_FILE => Action::Host(Event::TooLarge { name }),
        Ok(_) => Action::OpenBytes { name, bytes },
        Err(error) => Action::Host(Event::CannotRead { name, cause: Some(error.to_string()) }),
    }
}

/// The picture that was copied in a file manager, which puts its path or its address on the clipboard.
pub(crate) fn copied_picture(text: &str) -> Option<PathBuf> {
    let path = PathBuf::from(match text.trim().strip_prefix("file://") {
        Some(address) => percent_decode_str(address).decode_utf8().ok()?.into_owned(),
        None => text.trim().into(),
    });
    let ending = path.extension()?.to_str()?.to_ascii_lowercase();
    // A comment may start with two slashes, and so does a path on another machine.
    let is_local = path.is_absolute() && !path.to_str()?.starts_with("//") && !text.trim().contains('\n');
    (is_local && PICTURES.contains(&&*ending)).then_some(path)
}

pub(crate) fn write(path: &Path, bytes: io::Result<Vec<u8>>) -> Action {
    let name = name(path);
    Action::Host(match bytes.and_then(|bytes| replace(path, &bytes)) {
        Ok(()) => Event::Wrote { name },
        Err(error) => Event::CannotWrite { name, cause: error.to_string() },
    })
}

/// After a crash the file holds what it held or `bytes`, never a part.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::open(path)?;
    replacement.file().write_all(bytes)?;
    replacement.commit()
}

pub(crate) fn pdf(puzzle: &str, solutions: bool) -> io::Result<Vec<u8>> {
    let board = ninefold_ui::read_board(puzzle).ok_or(io::ErrorKind::InvalidData)?;
    let book = Book { per_page: Some(PerPage::One), solutions, ..Book::default() };
    let pdf = book.examine(board.into()).and_then(|puzzle| book.pdf(&[puzzle]));
    pdf.map(|pdf| pdf.bytes).map_err(io::Error::other)
}
