//! Keeping the work on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use ninefold_ui::{Event, Saved};

use crate::files;
use crate::workers::Post;

/// Saves on a thread of its own, and has finished doing so once it is dropped.
pub(crate) struct Store {
    writer: Option<(Sender<Saved>, JoinHandle<()>)>,
    _lock: File,
}

impl Store {
    /// Returns the saved work too. A file that cannot be restored is reported and moved aside.
    pub fn open(folder: &Path, post: Post) -> io::Result<(Self, Option<Saved>)> {
        fs::create_dir_all(folder)?;
        let (path, lock) = claim(folder)?;
        let saved = match fs::read(&path).map(|json| Saved::from_json(&json)) {
            Ok(Ok(saved)) => Some(saved),
            Ok(Err(cause)) => {
                let kept = set_aside(&path)?.display().to_string();
                post.event(Event::CannotRestore { cause: cause.to_string(), kept });
                None
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let (sender, queue) = mpsc::channel::<Saved>();
        let thread = thread::spawn(move || {
            let mut failing = false;
            while let Ok(first) = queue.recv() {
                let latest = queue.try_iter().last().unwrap_or(first);
                let written = files::replace(&path, latest.to_json().as_bytes());
                if let (Err(error), false) = (&written, failing) {
                    post.event(Event::CannotSave { cause: error.to_string() });
                }
                failing = written.is_err();
            }
        });
        Ok((Self { writer: Some((sender, thread)), _lock: lock }, saved))
    }

    pub fn save(&self, saved: Saved) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(saved);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// The first file that no other window uses: two windows must not save over each other.
fn claim(folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut path = folder.join("work.json");
    let mut window = 1;
    loop {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => return Ok((path, lock)),
            Err(TryLockError::WouldBlock) => window += 1,
            Err(TryLockError::Error(error)) => return Err(error),
        }
        path = folder.join(format!("work-{window}.json"));
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("kept-{number}.json")));
    let kept = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &kept)?;
    Ok(kept)
}
