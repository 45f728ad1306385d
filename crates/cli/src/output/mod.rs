//! Where answers go, and what they look like.

mod format;
pub mod kept;
pub mod marks;
mod page;
pub mod wire;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail};
use atomic_write_file::AtomicWriteFile;

use crate::text;
pub use format::Format;
pub use page::{DIM, Page};

/// Names for streams that are already open. Whatever file stands behind one is not ours to replace.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

static WRITING: AtomicBool = AtomicBool::new(false);

/// Whether a write is under way. One that lasts is held up by its reader, such as a pager.
pub fn is_writing() -> bool {
    WRITING.load(Relaxed)
}

/// Standard output, or a file that takes the place of the old one only on [`commit`](Self::commit).
pub struct Output {
    name: String,
    target: Target,
}

enum Target {
    Stdout(io::Stdout),
    /// Translates colours for an old Windows console.
    Colored(AutoStream<io::Stdout>),
    /// A device or a named pipe, which cannot be replaced.
    Device(File),
    File(AtomicWriteFile),
}

impl Output {
    /// As [`create`](Self::create), but refuses a name that promises something other than text.
    pub fn for_text(path: Option<&Path>) -> Result<Self> {
        let ending = path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase();
        match &*ending {
            "xlsx" | "xls" | "ods" => bail!("cannot write a workbook; name the output .csv"),
            "pdf" | "svg" => bail!("this command writes text; pipe it to `ninefold print` for .{ending}"),
            _ => Self::create(path),
        }
    }

    /// `None` and `-` mean standard output.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            let target = match AutoStream::choice(&io::stdout()) {
                ColorChoice::Never => Target::Stdout(io::stdout()),
                choice => Target::Colored(AutoStream::new(io::stdout(), choice)),
            };
            return Ok(Self { name: "standard output".into(), target });
        };
        let name = path.display().to_string();
        let target = match path.metadata() {
            Ok(found) if found.is_dir() => bail!("cannot write {name}: it is a folder"),
            Ok(found) if !found.is_file() || DESCRIPTORS.iter().any(|name| path.starts_with(name)) => {
                File::options().append(true).open(path).map(Target::Device)
            }
            Ok(found) if found.permissions().readonly() => bail!("cannot write {name}: it is read-only"),
            _ => AtomicWriteFile::open(behind_links(path)).map(Target::File),
        };
        Ok(Self { target: target.map_err(|error| failure(&name, error))?, name })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.target, Target::Stdout(_) | Target::Colored(_)) && io::stdout().is_terminal()
    }

    /// Whether nothing is seen until [`commit`](Self::commit).
    pub fn is_file(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    /// An empty page that suits this output. Unless its name says which, the default format is grid on a
    /// terminal and line elsewhere.
    pub fn page(&self, format: Option<Format>) -> Page {
        let terminal = self.is_terminal();
        let format = format.or(Format::of_name(self.name.as_ref())).unwrap_or(if terminal {
            Format::Grid
        } else {
            Format::Line
        });
        Page::new(format, terminal, matches!(self.target, Target::Colored(_)))
    }

    /// Writes at once, with no buffer.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let writer: &mut dyn Write = match &mut self.target {
            Target::Stdout(stdout) => stdout,
            Target::Colored(stdout) => stdout,
            Target::Device(device) => device,
            Target::File(file) => file,
        };
        WRITING.store(true, Relaxed);
        let written = writer.write_all(bytes).and_then(|()| writer.flush());
        WRITING.store(false, Relaxed);
        written.map_err(|error| failure(&self.name, error))
    }

    /// Puts the new file in place. An output that is dropped instead leaves the old file as it was.
    pub fn commit(self) -> Result<()> {
        match self.target {
            Target::File(file) => file.commit().map_err(|error| failure(&self.name, error)),
            _ => Ok(()),
        }
    }
}

fn failure(name: &str, error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => error.into(),
        _ => anyhow!("cannot write {name}: {}", text::cause(&error)),
    }
}

/// The file that a symbolic link leads to, which need not exist yet. Replacing it keeps the link.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}
