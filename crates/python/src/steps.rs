//! Hints and explanations.

use ninefold::{Board, Explainer, Mistake, Outcome, Solver, Step, Steps, Technique};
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
    links: Vec<(String, usize)>,
    before: PyBoard,
    after: PyBoard,
    _overlay: String,
}

impl WireStep {
    fn new(before: &Board, step: &Step) -> Self {
        let mut after = before.clone();
        step.apply(&mut after);
        Self {
            technique: step.technique().name(),
            title: step.technique().title(),
            text: step.text(),
            place: wire::candidates(step.placements()),
            remove: wire::candidates(step.removals()),
            focus: step.focus().to_string(),
            links: step.pattern().links().iter().map(|link| (link.text().into(), link.depth())).collect(),
            before: before.clone().into(),
            after: after.into(),
            _overlay: picture::overlay(before, step),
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

fn explainer(names: Option<Vec<String>>) -> PyResult<Explainer> {
    let Some(names) = names else { return Ok(Explainer::new()) };
    let named: Result<Vec<_>, _> = names.iter().map(|name| Technique::named(name)).collect();
    Ok(Explainer::new().techniques(named.map_err(value_error)?.concat()))
}

#[pyfunction]
pub fn hint(py: Python<'_>, puzzle: &PyBoard, techniques: Option<Vec<String>>, all: bool) -> PyResult<Path> {
    let (board, explainer) = (&puzzle.board, explainer(techniques)?);
    stoppable(py, |interrupt| {
        let explainer = explainer.stop_when(interrupt.poller());
        let mut steps = explainer.steps(board);
        let path = Path::before(&steps, interrupt.solver())?;
        let found = if all { explainer.all_steps(board) } else { Vec::from_iter(steps.next()) };
        let found = found.iter().take_while(|_| !interrupt.is_raised());
        Some(Path { steps: found.map(|step| WireStep::new(board, step)).collect(), ..path })
    })
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &PyBoard, techniques: Option<Vec<String>>) -> PyResult<Path> {
    let (mut board, explainer) = (puzzle.board.clone(), explainer(techniques)?);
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
