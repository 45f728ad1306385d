//! Hints and explanations.

use ninefold::{Board, Explainer, Step, Technique};
use ninefold_wire::{self as wire, Situation};
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::data::Data;
use crate::input::value_error;
use crate::interrupt::stoppable;
use crate::picture;

/// The fields of `ninefold.Step`: those that the command has too, and then Python's own.
#[derive(IntoPyObject)]
pub struct StepFields {
    shared: Data<wire::Step>,
    title: &'static str,
    before: PyBoard,
    after: PyBoard,
    _overlay: String,
}

impl StepFields {
    fn new(before: &Board, step: &Step) -> Self {
        let mut after = before.clone();
        step.apply(&mut after);
        Self {
            shared: Data(step.into()),
            title: step.technique().title(),
            before: before.clone().into(),
            after: after.into(),
            _overlay: picture::overlay(before, step),
        }
    }
}

/// The fields that `ninefold.Hint` and `ninefold.Explanation` share.
type Path = (Data<Situation>, Vec<StepFields>);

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
        let situation = Situation::of(&steps, &mut interrupt.solver())?;
        let found = if all { explainer.all_steps(board) } else { Vec::from_iter(steps.next()) };
        let found = found.iter().take_while(|_| !interrupt.is_raised());
        Some((Data(situation), found.map(|step| StepFields::new(board, step)).collect()))
    })
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &PyBoard, options: Options) -> PyResult<Path> {
    let (mut board, explainer) = (puzzle.board.clone(), options.explainer()?);
    stoppable(py, |interrupt| {
        let steps = explainer.stop_when(interrupt.poller()).steps(&board);
        let (situation, mut taken) = (Situation::of(&steps, &mut interrupt.solver())?, Vec::new());
        for step in steps {
            taken.push(StepFields::new(&board, &step));
            step.apply(&mut board);
        }
        Some((Data(situation), taken))
    })
}

/// The name of every technique, easiest first.
#[pyfunction]
pub fn techniques() -> Vec<&'static str> {
    Technique::all().map(Technique::name).collect()
}
