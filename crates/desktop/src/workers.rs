//! Threads for jobs and errands, and the post by which they answer.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Instant;

use egui::Context;
use ninefold_ui::{Action, Event, Job, JobId, Report};

pub(crate) enum Letter {
    Report(Report),
    Action(Action),
    ErrandDone,
}

/// Takes letters to the drawing thread, and wakes it.
#[derive(Clone)]
pub(crate) struct Post {
    sender: Sender<Letter>,
    window: Arc<OnceLock<Context>>,
}

impl Post {
    fn send(&self, letter: Letter) {
        if self.sender.send(letter).is_ok()
            && let Some(window) = self.window.get()
        {
            window.request_repaint();
        }
    }

    pub fn event(&self, event: Event) {
        self.send(Letter::Action(Action::Host(event)));
    }
}

pub(crate) struct Workers {
    post: Post,
    letters: Receiver<Letter>,
    stops: HashMap<JobId, Arc<AtomicBool>>,
    errands: usize,
}

impl Workers {
    pub fn new() -> Self {
        let (sender, letters) = mpsc::channel();
        Self { post: Post { sender, window: Arc::default() }, letters, stops: HashMap::new(), errands: 0 }
    }

    pub fn post(&self) -> Post {
        self.post.clone()
    }

    /// Says which window letters are to wake.
    pub fn wake(&self, window: &Context) {
        self.post.window.get_or_init(|| window.clone());
    }

    pub fn start(&mut self, job: Job) {
        let (stop, post) = (Arc::clone(self.stops.entry(job.id).or_default()), self.post());
        thread::spawn(move || {
            job.run(move || stop.load(Ordering::Relaxed), &mut |report| post.send(Letter::Report(report)));
        });
    }

    pub fn stop(&mut self, id: JobId) {
        if let Some(stop) = self.stops.remove(&id) {
            stop.store(true, Ordering::Relaxed);
        }
    }

    /// Runs something that waits on a person or a disk.
    pub fn errand(&mut self, errand: impl FnOnce() -> Option<Action> + Send + 'static) {
        self.errands += 1;
        let post = self.post();
        thread::spawn(move || {
            errand().into_iter().for_each(|action| post.send(Letter::Action(action)));
            post.send(Letter::ErrandDone);
        });
    }

    /// The next letter. While a job runs, it waits for one until `deadline`.
    pub fn next(&mut self, deadline: Instant) -> Option<Letter> {
        let letter = if self.stops.is_empty() {
            self.letters.try_recv().ok()?
        } else {
            self.letters.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?
        };
        match &letter {
            Letter::Report(report) if report.is_last() => drop(self.stops.remove(&report.id)),
            Letter::ErrandDone => self.errands -= 1,
            _ => {}
        }
        Some(letter)
    }

    pub fn is_idle(&self) -> bool {
        self.stops.is_empty() && self.errands == 0
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.stops.values().for_each(|stop| stop.store(true, Ordering::Relaxed));
    }
}
