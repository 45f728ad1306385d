//! Keeping the work on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use ninefold_ui::{Event, Save, SaveFault, Saved};

use crate::files;
use crate::workers::Post;

/// Saves on a thread of its own, and has finished doing so once it is dropped.
pub(crate) struct Store {
    writer: Option<(Sender<Save>, JoinHandle<()>)>,
    _lock: File,
}

impl Store {
    /// Returns the saved work too. A file that cannot be restored is reported and moved aside.
    pub fn open(folder: &Path, post: Post) -> io::Result<(Self, Option<Saved>)> {
        fs::create_dir_all(folder)?;
        let (path, lock) = claim(folder)?;
        let saved = match fs::read(&path).map(|json| Saved::from_json(&json)) {
            Ok(Ok(saved)) => Some(saved.with_recent(&fs::read(recent(&path)).unwrap_or_default())),
            Ok(Err(cause)) => {
                let kept = set_aside(&path)?.display().to_string();
                post.event(Event::CannotRestore { cause: cause.to_string(), kept });
                None
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let (sender, queue) = mpsc::channel();
        let thread = thread::spawn(move || write_all(&queue, &path, &post));
        Ok((Self { writer: Some((sender, thread)), _lock: lock }, saved))
    }

    pub fn save(&self, save: Save) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(save);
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

pub(crate) fn failure(error: &io::Error) -> Event {
    let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
    Event::CannotSave { cause: if is_full { SaveFault::Full } else { SaveFault::Other(error.to_string()) } }
}

/// The file for what has changed since the whole was written to `path`.
fn recent(path: &Path) -> PathBuf {
    path.with_extension("recent.json")
}

/// Writes the saves as they come, or only the latest if they come faster.
fn write_all(queue: &Receiver<Save>, path: &Path, post: &Post) {
    let (mut whole, mut is_failing) = (None, false);
    while let Ok(first) = queue.recv() {
        let mut changes = String::new();
        for save in [first].into_iter().chain(queue.try_iter()) {
            (whole, changes) = (save.whole.or(whole), save.recent);
        }
        let written = whole.as_ref().map_or(Ok(()), |whole: &String| files::replace(path, whole.as_bytes()));
        whole.take_if(|_| written.is_ok());
        let written = written.and_then(|()| files::replace(&recent(path), changes.as_bytes()));
        match &written {
            Err(error) => post.event(failure(error)),
            Ok(()) if is_failing => post.event(Event::Saved),
            Ok(()) => {}
        }
        is_failing = written.is_err();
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
    // Work from 0.1 has none.
    let _ = fs::rename(recent(path), recent(&kept));
    Ok(kept)
}
