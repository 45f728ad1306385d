//! New puzzles, made to order.

mod dig;
mod fill;
mod genre;
mod glance;
mod judge;
mod rank;
mod request;
mod room;
mod round;
mod symmetry;
mod variant;

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub use genre::Genre;
use request::{Goal, Impossible, Request};
use round::Round;
pub use symmetry::{Symmetry, SymmetryError};

use ninefold_sort::Sort;

use crate::engine::SharedStop;
use crate::model::{Board, Cell, Rules};
use crate::rate::Difficulty;
use crate::step::Technique;

/// Makes puzzles with exactly one solution, each from a fresh random grid. The setters combine.
///
/// Unless [`givens`](Self::givens) or [`pattern`](Self::pattern) says otherwise, a puzzle is minimal: no given,
/// together with its images under the symmetry, can be spared. A seed and a request give the same puzzles on
/// every processor, but perhaps other ones in another release.
///
/// ```
/// use ninefold::{Difficulty, Generator, Symmetry};
///
/// let mut generator = Generator::new(2024).difficulty(Difficulty::Hard).symmetry(Symmetry::Rotate180);
/// let (first, second) = (generator.generate()?, generator.generate()?);
/// assert_eq!(first.count_solutions(2), 1);
/// assert_ne!(first, second);
///
/// let refusal = Generator::new(2024).givens(16..=16).generate().unwrap_err();
/// assert_eq!(refusal.to_string(), "no puzzle with fewer than 17 givens has one solution");
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone)]
pub struct Generator {
    seed: u64,
    request: Request,
    stop: SharedStop,
    next_round: u64,
    found: VecDeque<Board>,
    /// How other rules than the classic ones fared when they were tried out.
    survey: OnceLock<Result<(), Impossible>>,
}

impl Generator {
    /// A generator of minimal puzzles. For other puzzles on each run, take the seed from a source of randomness.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            request: Request::default(),
            stop: Arc::new(|| false),
            next_round: 0,
            found: VecDeque::new(),
            survey: OnceLock::new(),
        }
    }

    /// Asks for puzzles whose rating has this label.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.asking(|request| request.difficulty = Some(difficulty))
    }

    /// Asks for puzzles whose rating (ER) is in this range, such as `4.0..=5.5`.
    #[must_use]
    pub fn rating(self, range: RangeInclusive<f64>) -> Self {
        self.asking(|request| request.rating = Some(range))
    }

    /// Asks for puzzles whose explanation uses this technique before any harder one. Unless a difficulty or
    /// rating is asked for too, it uses no harder one at all.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        self.asking(|request| request.technique = Some(technique))
    }

    /// Asks for puzzles with this many givens. They need not be minimal.
    #[must_use]
    pub fn givens(self, range: RangeInclusive<usize>) -> Self {
        self.asking(|request| request.givens = Some(range))
    }

    /// Asks for puzzles whose givens, cages and lines lie in this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        self.asking(|request| request.symmetry = symmetry)
    }

    /// Asks for puzzles with givens in exactly these cells. They need not be minimal.
    #[must_use]
    pub fn pattern(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.order();
        cells.dedup();
        self.asking(|request| request.pattern = Some(cells))
    }

    /// Asks for puzzles with these rules in place of the classic ones. They have no [`rating`](Self::rating).
    /// Their [clues](crate::Clue), such as anti-knight, are the same on each puzzle; [`genres`](Self::genres) sets
    /// new ones.
    ///
    /// They are minimal with two exceptions. A given stays if the puzzle would otherwise be harder than the
    /// difficulty or technique asked for. And with more than nine digits, it stays unless a search of a fixed
    /// length proves that it can go.
    ///
    /// ```
    /// use ninefold::{Generator, Rules};
    ///
    /// let puzzle = Generator::new(7).rules(Rules::builder(6).build()?).generate()?;
    /// assert_eq!((puzzle.cells().count(), puzzle.count_solutions(2)), (36, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        self.asking(|request| request.rules = rules)
    }

    /// Asks for jigsaws, each with new regions in place of the boxes or regions of the [`rules`](Self::rules).
    ///
    /// ```
    /// let puzzle = ninefold::Generator::new(7).jigsaw().generate()?;
    /// assert_eq!(puzzle.rules().to_string(), "jigsaw");
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub fn jigsaw(self) -> Self {
        self.asking(|request| request.is_jigsaw = true)
    }

    /// Asks for new clues of these genres on each puzzle, in place of any such clues in the [`rules`](Self::rules).
    ///
    /// Cages and lines keep the [`symmetry`](Self::symmetry) too. A killer has no givens unless some are asked for,
    /// and the others as few as their clues and difficulty allow. Not every dot is shown, unless the rules have
    /// `nonconsecutive` and `negative-ratio`.
    ///
    /// ```
    /// use ninefold::{Difficulty, Generator, Genre};
    ///
    /// let killer = Generator::new(7).genres([Genre::Killer]).difficulty(Difficulty::Medium).generate()?;
    /// assert_eq!(killer.rules().to_string(), "killer");
    /// assert_eq!((killer.given_count(), killer.count_solutions(2)), (0, 1));
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub fn genres(self, genres: impl IntoIterator<Item = Genre>) -> Self {
        let genres: Vec<_> = genres.into_iter().collect();
        self.asking(|request| request.genres = Genre::all().filter(|genre| genres.contains(genre)).collect())
    }

    /// Gives up once `stop` returns true, which it should then go on doing. It is called often.
    #[must_use]
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Arc::new(stop);
        self
    }

    /// Fails, with the reason, if the request is known to be impossible. One that passes may still be so rare
    /// that only [`stop_when`](Self::stop_when) ends the search.
    ///
    /// Other [`rules`](Self::rules) are tried out, once. That can take seconds where no grid is to be found.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.goal().map(drop)
    }

    /// The next puzzle. Being stopped skips none, but a change to the request starts again from the first.
    pub fn generate(&mut self) -> Result<Board, GenerateError> {
        loop {
            if let Some(puzzle) = self.found.pop_front() {
                return Ok(puzzle);
            }
            self.found = self.round(self.next_round)?.into();
            self.next_round += 1;
        }
    }

    /// One part of the search, for sharing it among threads or showing progress. A round finds none, one or many
    /// puzzles, whatever was run before it. [`generate`](Self::generate) gives those of round 0, 1, 2 and so on.
    ///
    /// ```
    /// use ninefold::Generator;
    ///
    /// let mut generator = Generator::new(7);
    /// let (later, earlier) = (generator.round(1)?, generator.round(0)?);
    /// for puzzle in earlier.into_iter().chain(later) {
    ///     assert_eq!(generator.generate()?, puzzle);
    /// }
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn round(&self, number: u64) -> Result<Vec<Board>, GenerateError> {
        let goal = self.goal()?;
        let found = if self.request.is_classic() {
            Round::run(&goal, self.seed, number, &self.stop).into_iter().map(Board::from).collect()
        } else {
            variant::round(&goal, self.seed, number, &self.stop).into_iter().collect()
        };
        self.unless_stopped(found)
    }

    fn asking(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        Self { next_round: 0, found: VecDeque::new(), survey: OnceLock::new(), ..self }
    }

    fn goal(&self) -> Result<Goal, GenerateError> {
        let request = &self.request;
        request.check_technique().map_err(GenerateError::impossible)?;
        let goal = if request.is_classic() { request.classic_goal() } else { variant::goal(request) };
        let goal = goal.map_err(GenerateError::impossible)?;
        if !request.is_classic() {
            let survey = self.survey.get().cloned().unwrap_or_else(|| variant::survey(&goal, &self.stop));
            self.unless_stopped(())?;
            self.survey.get_or_init(|| survey).clone().map_err(GenerateError::impossible)?;
        }
        Ok(goal)
    }

    fn unless_stopped<T>(&self, answer: T) -> Result<T, GenerateError> {
        if (self.stop)() { Err(GenerateError(Fault::Stopped)) } else { Ok(answer) }
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("seed", &self.seed)
            .field("request", &self.request)
            .finish_non_exhaustive()
    }
}

/// Why a [`Generator`] has no puzzle: it was stopped, or the request is impossible. The message gives the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct GenerateError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Impossible(Impossible),
    #[error("the search was stopped")]
    Stopped,
}

impl GenerateError {
    /// Whether [`Generator::stop_when`] ended the search.
    pub fn is_stopped(&self) -> bool {
        self.0 == Fault::Stopped
    }

    fn impossible(reason: Impossible) -> Self {
        Self(Fault::Impossible(reason))
    }
}
