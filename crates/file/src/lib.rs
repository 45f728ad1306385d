//! Replacing a file in one step, for the command and the app.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many as Linux follows. More make a loop, which the system reports.
const MOST_LINKS: usize = 40;

/// `path`, and then each name that its symbolic links lead to. The last need not exist.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(1 + MOST_LINKS)
}

/// A file that takes the place of the old one on [`commit`](Self::commit), and otherwise vanishes.
///
/// A link to the old file stays a link, and its permissions and owner are kept.
pub struct Replacement {
    file: AtomicWriteFile,
    /// `AtomicWriteFile` lengthens the name that it is given, so it gets this short one.
    draft: PathBuf,
    path: PathBuf,
}

impl Replacement {
    /// Fails now, and not after the work, if `path` cannot name a file.
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = links(path).last().unwrap_or_default();
        // `Path` overlooks a final `/` or `/.`, which the system does not.
        let ends_in =
            |name: &std::ffi::OsStr| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes());
        if !path.file_name().is_some_and(ends_in) {
            return Err(io::Error::new(ErrorKind::InvalidFilename, "that names a folder, not a file"));
        }
        let old = match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let draft = path.with_file_name(format!(".{:016x}", RandomState::new().hash_one(())));
        let file = AtomicWriteFile::open(&draft)?;
        old.map_or(Ok(()), |old| inherit(file.as_file(), &old))?;
        Ok(Self { file, draft, path })
    }

    /// Where to write.
    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    /// After a crash the file holds what it held or all that was written, never a part.
    pub fn commit(self) -> io::Result<()> {
        let Self { file, draft, path } = self;
        #[cfg(unix)]
        let folder = File::open(draft.with_file_name("."))?;
        file.commit()
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))?;
        #[cfg(unix)]
        folder.sync_all()?;
        Ok(())
    }
}

#[cfg(unix)]
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only root may give a file away.
    let _ = fchown(file, Some(old.uid()), Some(old.gid()));
    file.set_permissions(old.permissions())
}

/// Here a file takes its permissions from its folder.
#[cfg(not(unix))]
fn inherit(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
