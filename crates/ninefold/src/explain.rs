//! Hints and explanations: the techniques, tried easiest first.

use std::collections::HashSet;
use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use crate::engine::Solver;
use crate::model::{Board, Candidate};
use crate::phrase::sentence;
use crate::step::{Position, Step, Technique};
use crate::technique::{Finder, Sink, TABLE, When, guess, single};

/// Finds the steps that a person would take, from a board as it stands: entries and struck candidates count.
///
/// It is honest about broken puzzles. A board that cannot be completed has no steps. One that can be completed
/// in several ways has only steps that hold in all of them: no guess, and nothing that assumes one solution.
///
/// ```
/// use ninefold::{Board, Explainer, Grid, Outcome, Technique};
///
/// let puzzle: Grid =
///     ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....".parse()?;
/// let explainer = Explainer::new().techniques([Technique::HiddenSingle, Technique::NakedSingle]);
/// let explanation = explainer.explain(&Board::from(puzzle));
/// assert_eq!(explanation.outcome(), Outcome::Solved);
/// assert_eq!(explanation.steps()[0].text(), "In box 1, only r3c2 can take a 2.");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Explainer {
    techniques: HashSet<Technique>,
    stop: Arc<dyn Fn() -> bool + Send + Sync>,
}

impl Explainer {
    /// An explainer that uses every technique.
    pub fn new() -> Self {
        Self { techniques: Technique::all().collect(), stop: Arc::new(|| false) }
    }

    /// Uses these techniques alone, still easiest first, and guesses where they find nothing.
    #[must_use]
    pub fn techniques(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        self.techniques = techniques.into_iter().collect();
        self
    }

    /// Gives up once `stop` returns true, which it should then go on doing. It is called often.
    #[must_use]
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Arc::new(stop);
        self
    }

    /// The easiest step, which may be a guess. If there is none, [`steps`](Self::steps) can say why.
    pub fn next_step(&self, board: &Board) -> Option<Step> {
        self.steps(board).next()
    }

    /// Every step that is available, easiest first: one for each technique and result, and no guess.
    /// Forcing chains are listed only where nothing simpler applies.
    pub fn all_steps(&self, board: &Board) -> Vec<Step> {
        let path = self.steps(board);
        let mut steps = Vec::new();
        if path.outcome.is_some() {
            return steps;
        }
        for (when, find) in path.finders() {
            if (self.stop)() || when == When::LastResort && !steps.is_empty() {
                break;
            }
            steps.extend(Sink::all(&*self.stop, |sink| find(&path.position, sink)));
        }
        let mut seen = HashSet::new();
        steps.retain(|step| {
            seen.insert((step.technique(), step.placements().to_vec(), step.removals().to_vec()))
        });
        steps
    }

    /// The whole path from `board`.
    pub fn explain(&self, board: &Board) -> Explanation {
        let mut path = self.steps(board);
        let steps = path.by_ref().collect();
        Explanation { steps, outcome: path.outcome.unwrap_or(Outcome::Stopped), board: path.board }
    }

    /// The same path one step at a time, each found when it is asked for.
    pub fn steps(&self, board: &Board) -> Steps {
        let position = Position::new(board);
        // Entries bind here as givens do, and a digit that was entered overrides its having been struck.
        let mut ahead = Board::from(*position.digits());
        for cell in position.open().iter() {
            board.struck(cell).iter().for_each(|digit| ahead.strike(Candidate::new(cell, digit)));
        }
        let completions = self.solver().count(&ahead, 2);
        let outcome = match completions {
            None => Some(Outcome::Stopped),
            Some(0) if board.givens().count_solutions(1) == 0 => Some(Outcome::NoSolution),
            Some(0) => Some(Outcome::Mistake),
            _ => None,
        };
        Steps {
            explainer: self.clone(),
            board: board.clone(),
            position,
            unique: completions == Some(1) && board.givens().count_solutions(2) == 1,
            ahead: (completions == Some(1)).then_some(ahead),
            outcome,
        }
    }

    fn solver(&self) -> Solver {
        Solver::new().sharing_stop(self.stop.clone())
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Explainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let techniques: Vec<_> = Technique::all().filter(|known| self.techniques.contains(known)).collect();
        f.debug_struct("Explainer").field("techniques", &techniques).finish_non_exhaustive()
    }
}

/// How a path of steps ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// The board can be completed in several ways, and the techniques settle no more of what those share.
    Several,
    /// The givens have no solution. There are no steps.
    NoSolution,
    /// The givens have a solution, but none with these entries and struck candidates. There are no steps.
    Mistake,
    /// [`Explainer::stop_when`] ended the search.
    Stopped,
}

/// The steps from a board, each taken after the one before. [`Explainer::steps`] makes it.
#[derive(Clone, Debug)]
pub struct Steps {
    explainer: Explainer,
    board: Board,
    position: Position,
    /// Whether the givens alone have one solution, which is the premise of the uniqueness techniques.
    unique: bool,
    /// The puzzle that is left, if it has exactly one solution.
    ahead: Option<Board>,
    outcome: Option<Outcome>,
}

impl Steps {
    /// The board after the steps so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Why there are no more steps, once that is known: at the latest when the iterator has returned `None`.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What the player should hear before any step: where they have slipped, or how the puzzle is broken.
    /// There are none once [`Explainer::stop_when`] has ended the search.
    pub fn warnings(&self) -> Vec<String> {
        self.find_warnings(&mut self.explainer.solver()).unwrap_or_default()
    }

    fn find_warnings(&self, solver: &mut Solver) -> Option<Vec<String>> {
        if self.outcome != Some(Outcome::Mistake) {
            let is_proper = solver.count(&self.board, 2)? == 1;
            return Some(if is_proper { Vec::new() } else { solver.diagnose(&self.board)?.sentences() });
        }
        let mistakes = solver.mistakes(&self.board)?;
        let mut warnings: Vec<_> = mistakes.iter().map(sentence).collect();
        if mistakes.is_empty() {
            warnings.push("No solution has all of these entries and pencil marks at once.".into());
        } else if mistakes.iter().any(|mistake| mistake.entry().is_some()) {
            warnings.push("If you are sure of your work, check that the givens were copied right.".into());
        }
        Some(warnings)
    }

    fn finders(&self) -> impl Iterator<Item = (When, Finder)> {
        let applies = |when: When| match when {
            When::Always => true,
            When::Unique => self.unique,
            When::LastResort => self.ahead.is_some(),
        };
        (TABLE.iter())
            .filter(move |(technique, when, _)| {
                applies(*when) && self.explainer.techniques.contains(technique)
            })
            .map(|&(_, when, find)| (when, find))
    }

    fn search(&self) -> Result<Step, Outcome> {
        if self.position.open().is_empty() {
            return Err(Outcome::Solved);
        }
        let stop = &*self.explainer.stop;
        let mut finders = self.finders().take_while(|_| !stop());
        let step = finders.find_map(|(when, find)| self.best_of(when, find)).or_else(|| self.guess());
        step.ok_or_else(|| if stop() { Outcome::Stopped } else { Outcome::Several })
    }

    /// Of a technique's first few steps, one that lets a digit be entered, as that is what a player is after.
    /// Chains come shortest first, and are taken so.
    fn best_of(&self, when: When, find: Finder) -> Option<Step> {
        const FEW: usize = 16;
        let stop = &*self.explainer.stop;
        let is_fruitful = |step: &Step| {
            let mut after = self.position;
            after.apply(step);
            !step.placements().is_empty() || single::is_available(&after)
        };
        let enough = |steps: &[Step]| {
            let last = &steps[steps.len() - 1];
            when == When::LastResort
                || steps.len() == FEW
                || is_fruitful(last)
                || !last.pattern().links().is_empty()
        };
        let mut steps = Sink::until(stop, &enough, |sink| find(&self.position, sink));
        steps.pop_if(|last| is_fruitful(last)).or_else(|| steps.into_iter().next())
    }

    fn guess(&self) -> Option<Step> {
        let solved = self.explainer.solver().solutions(self.ahead.as_ref()?).next()?;
        guess::guess(&self.position, &solved.filled_cells())
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        let step = self.search().map_err(|outcome| self.outcome = Some(outcome)).ok()?;
        self.position.apply(&step);
        step.apply(&mut self.board);
        Some(step)
    }
}

impl FusedIterator for Steps {}

/// A whole path of steps, and how it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    outcome: Outcome,
    board: Board,
}

impl Explanation {
    /// The steps in order. Which path is taken may improve from one release to the next.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How the path ends.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The board after the last step.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How often each technique is used, easiest first, leaving out those that are not.
    pub fn counts(&self) -> impl Iterator<Item = (Technique, usize)> {
        Technique::all()
            .map(|technique| {
                (technique, self.steps.iter().filter(|step| step.technique() == technique).count())
            })
            .filter(|&(_, count)| count > 0)
    }
}
