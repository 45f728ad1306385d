//! Work that may take long. A host runs it away from the drawing thread, and passes its reports back.

mod examine;
mod generate;
mod lesson;
mod look;
pub(crate) mod practice;
mod read;

use std::sync::Arc;

use ninefold::{Rules, Solver};
use serde::{Deserialize, Serialize};

pub(crate) use examine::{Count, Fault, Grade, Repair};
pub use generate::Wish;
pub(crate) use lesson::{Advice, Lesson, Question, is_basic};
pub use look::Sight;
pub use read::LARGEST_FILE;
pub(crate) use read::{Listed, Reading, Source};

use crate::Spot;
use crate::game::{Game, SavedGame};

/// Tells one job from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct JobId(pub u32);

/// Some work, with all that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Job {
    /// What [`Command::Stop`](crate::Command::Stop) calls it.
    pub id: JobId,
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) work: Box<Work>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    Examine(Game),
    /// The same, with the true candidates.
    Survey(Game),
    CountOn(Game),
    TrueCandidates(Game),
    Solve {
        game: Game,
        index: usize,
    },
    Hint(Question),
    Check(Game),
    Explain(Question),
    Read {
        name: Option<String>,
        source: Source,
    },
    Grade(Vec<(usize, SavedGame)>),
    /// `blank` has the rules, and `genres` names the clues to set on it.
    Generate {
        wish: Wish,
        seed: u32,
        blank: Game,
        genres: Vec<String>,
    },
}

/// News from a job, for [`State::receive`](crate::State::receive).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The job that it comes from.
    pub id: JobId,
    /// `None` in the job's last report.
    pub(crate) news: Option<Box<News>>,
}

impl Report {
    /// Whether the job has ended.
    pub fn is_last(&self) -> bool {
        self.news.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum News {
    Count(Count),
    Answer(Game),
    /// The puzzle without the candidates that are in no solution.
    Candidates(Game),
    Fault(Fault),
    Grade(Grade),
    /// The cells are those in which it differs from the solution next to it.
    Solution(Game, Vec<Spot>),
    Advice(Advice),
    Lesson(Box<Lesson>),
    Read(Reading),
    Row {
        index: usize,
        solutions: u64,
        grade: Option<Grade>,
    },
    /// How many batches of puzzles have been made and thrown away.
    Tried(u64),
    Made(Result<Game, String>),
    /// An empty jigsaw.
    Regions(Game),
}

/// What a job needs of its host.
struct Line<'a> {
    stop: Arc<dyn Fn() -> bool + Send + Sync>,
    send: &'a mut dyn FnMut(News),
}

impl Line<'_> {
    fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    fn stopper(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let stop = Arc::clone(&self.stop);
        move || stop()
    }

    fn solver(&self) -> Solver {
        Solver::new().stop_when(self.stopper())
    }

    /// What a stopped job has found may be cut short, and so is not sent.
    fn send(&mut self, news: News) {
        if !self.is_stopped() {
            (self.send)(news);
        }
    }
}

impl Job {
    /// Does the work, reporting as it goes, until it is done or `stop` returns true.
    pub fn run(self, stop: impl Fn() -> bool + Send + Sync + 'static, report: &mut dyn FnMut(Report)) {
        let id = self.id;
        let send = &mut |news| report(Report { id, news: Some(Box::new(news)) });
        let line = &mut Line { stop: Arc::new(stop), send };
        match *self.work {
            Work::Examine(game) => examine::examine(&game, line),
            Work::CountOn(game) => examine::count_on(&game, line),
            Work::TrueCandidates(game) if Rules::HAS_VARIANTS => examine::true_candidates(game, line),
            Work::Survey(game) if Rules::HAS_VARIANTS => examine::survey(&game.puzzle, true, line),
            Work::TrueCandidates(_) | Work::Survey(_) => {}
            Work::Solve { game, index } => examine::solve(game, index, line),
            Work::Hint(question) => lesson::hint(&question, line),
            Work::Check(game) => lesson::check(&game, line),
            Work::Explain(question) => lesson::explain(&question, line),
            Work::Read { name, source } => read::read(name, &source, line),
            Work::Grade(rows) => examine::grade_rows(rows, line),
            Work::Generate { wish, seed, blank, genres } => {
                generate::generate(&wish, seed, &blank.board, &genres, line)
            }
        }
        report(Report { id, news: None });
    }
}
