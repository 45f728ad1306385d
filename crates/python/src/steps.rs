//! Hints and explanations.

use std::collections::BTreeMap;

use ninefold::{Board, Claim, Explainer, Link, Mistake, Outcome, Role, Solver, Step, Steps, Technique};
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::input::value_error;
use crate::interrupt::stoppable;
use crate::picture;
use crate::wire::{self, VERDICTS, WireCandidate, WireCell};

/// The fields of `ninefold.Step`.
#[derive(IntoPyObject)]
struct WireStep {
    technique: &'static str,
    title: &'static str,
    text: String,
    place: Vec<WireCandidate>,
    remove: Vec<WireCandidate>,
    focus: String,
    links: Vec<WireLink>,
    before: PyBoard,
    after: PyBoard,
    _overlay: String,
    notation: String,
    houses: ByRole<String>,
    cells: ByRole<WireCell>,
    candidates: ByRole<WireCandidate>,
}

type ByRole<T> = BTreeMap<&'static str, Vec<T>>;
/// The fields of `ninefold.Link` and `ninefold.Claim`, in order.
type WireLink = (String, usize, Vec<WireClaim>, WireClaim);
type WireClaim = (Vec<WireCandidate>, bool);

fn link(link: &Link) -> WireLink {
    let claim = |claim: &Claim| (wire::candidates(claim.candidates()), claim.holds());
    (link.text().into(), link.depth(), link.premises().iter().map(claim).collect(), claim(link.conclusion()))
}

impl WireStep {
    fn new(before: &Board, step: &Step) -> Self {
        let mut after = before.clone();
        step.apply(&mut after);
        let pattern = step.pattern();
        Self {
            technique: step.technique().name(),
            title: step.technique().title(),
            text: step.text(),
            place: wire::candidates(step.placements()),
            remove: wire::candidates(step.removals()),
            focus: step.focus().to_string(),
            links: pattern.links().iter().map(link).collect(),
            before: before.clone().into(),
            after: after.into(),
            _overlay: picture::overlay(before, step),
            notation: step.notation(),
            houses: Role::group(pattern.houses(), |house| house.to_string()),
            cells: Role::group(pattern.cells(), wire::cell),
            candidates: Role::group(pattern.candidates(), wire::candidate),
        }
    }
}

/// The fields that `ninefold.Hint` and `ninefold.Explanation` share.
#[derive(IntoPyObject)]
pub struct Path {
    verdict: &'static str,
    mistakes: Vec<WireCell>,
    warnings: Vec<String>,
    steps: Vec<WireStep>,
}

impl Path {
    /// With no steps yet, but with what must be said first: the player has slipped, or the puzzle is broken.
    fn before(steps: &Steps, mut solver: Solver) -> Option<Self> {
        let board = steps.board();
        let slipped = steps.outcome() == Some(Outcome::Mistake);
        let count = match solver.count(board, 2)? {
            0 if slipped => board.givens_only().count_solutions(2),
            count => count,
        };
        let mistakes = if slipped { solver.mistakes(board)? } else { Vec::new() };
        let mistakes = mistakes.iter().map(Mistake::cell).map(wire::cell).collect();
        Some(Self {
            verdict: VERDICTS[count as usize],
            mistakes,
            warnings: steps.warnings(),
            steps: Vec::new(),
        })
    }
}

/// What `hint` and `explain` may use, and how.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    techniques: Option<Vec<String>>,
    without: Option<Vec<String>>,
    guess: bool,
    every_step: bool,
}

impl Options {
    fn explainer(self) -> PyResult<Explainer> {
        let named = |names: Vec<String>| -> PyResult<_> {
            let each: Result<Vec<_>, _> = names.iter().map(|name| Technique::named(name)).collect();
            Ok(each.map_err(value_error)?.concat())
        };
        let techniques = self.techniques.map_or(Ok(Technique::all().collect()), named)?;
        let explainer =
            Explainer::new().techniques(techniques).without(named(self.without.unwrap_or_default())?);
        Ok(explainer.guesses(self.guess).every_step(self.every_step))
    }
}

#[pyfunction]
pub fn hint(py: Python<'_>, puzzle: &PyBoard, options: Options, all: bool) -> PyResult<Path> {
    let (board, explainer) = (&puzzle.board, options.explainer()?);
    stoppable(py, |interrupt| {
        let explainer = explainer.stop_when(interrupt.poller());
        let mut steps = explainer.hints(board);
        let path = Path::before(&steps, interrupt.solver())?;
        let found = if all { explainer.all_steps(board) } else { Vec::from_iter(steps.next()) };
        let found = found.iter().take_while(|_| !interrupt.is_raised());
        Some(Path { steps: found.map(|step| WireStep::new(board, step)).collect(), ..path })
    })
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &PyBoard, options: Options) -> PyResult<Path> {
    let (mut board, explainer) = (puzzle.board.clone(), options.explainer()?);
    stoppable(py, |interrupt| {
        let steps = explainer.stop_when(interrupt.poller()).steps(&board);
        let mut path = Path::before(&steps, interrupt.solver())?;
        for step in steps {
            path.steps.push(WireStep::new(&board, &step));
            step.apply(&mut board);
        }
        Some(path)
    })
}

/// The name of every technique, easiest first.
#[pyfunction]
pub fn techniques() -> Vec<&'static str> {
    Technique::all().map(Technique::name).collect()
}
