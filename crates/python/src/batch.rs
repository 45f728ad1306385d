//! Many puzzles at once.

use std::array;
use std::ffi::CString;

use ninefold::{Board, Digit, Grid, Solver, Verdict};
use ninefold_wire::VERDICTS;
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyFixedUnicode, PyReadonlyArray2};
use pyo3::exceptions::{PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::board::PyBoard;
use crate::input::located;
use crate::interrupt::{Interrupt, detached};
use crate::reading::Reading;
use crate::solve::decide;

/// Enough for the engine's full speed, and few enough that the threads finish together.
const LARGEST_JOB: usize = 8192;
/// A smaller job does not pay for its thread.
const SMALLEST_JOB: usize = 512;

/// A verdict in a NumPy array of strings.
pub type Name = PyFixedUnicode<7>;
/// The verdict on what cannot be read.
pub const ERROR: &str = "error";

pub fn name(verdict: &str) -> Name {
    PyFixedUnicode(array::from_fn(|index| verdict.as_bytes().get(index).map_or(0, |&byte| byte.into())))
}

#[derive(Clone)]
pub enum Item {
    Grid(Grid),
    /// With struck candidates, or other rules.
    Board(Box<Board>),
    Unreadable,
}

impl Item {
    fn read(index: usize, value: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Self> {
        let line = value.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
        if let Some(grid) = line.and_then(|line| line.parse().ok()) {
            return Ok(Self::Grid(grid));
        }
        let (py, PyBoard { board, warnings, .. }) = (value.py(), PyBoard::of(value, reading)?);
        for warning in warnings {
            // The warning is about the caller of the batch.
            PyErr::warn(
                py,
                &py.get_type::<PyUserWarning>(),
                &CString::new(format!("puzzles[{index}]: {warning}"))?,
                2,
            )?;
        }
        Ok(board.without_entries().to_grid().map_or_else(|| Self::Board(Box::new(board)), Self::Grid))
    }
}

pub enum Puzzles<'a> {
    Cells(&'a [[u8; 81]]),
    Items(Vec<Item>),
}

impl Puzzles<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Items(items) => items.len(),
        }
    }

    fn have_clues(&self) -> bool {
        let Self::Items(items) = self else { return false };
        items.iter().any(|item| matches!(item, Item::Board(board) if !board.rules().clues().is_empty()))
    }

    /// How many cells the largest board has.
    fn width(&self) -> usize {
        let cells = |item: &Item| match item {
            Item::Grid(_) => Some(81),
            Item::Board(board) => Some(board.cells().count()),
            Item::Unreadable => None,
        };
        match self {
            Self::Cells(_) => 81,
            Self::Items(items) => items.iter().filter_map(cells).max().unwrap_or(81),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Item {
        match self {
            Self::Cells(cells) => Grid::from_digits(cells[index]).map_or(Item::Unreadable, Item::Grid),
            Self::Items(items) => items[index].clone(),
        }
    }
}

/// What the Python half has made of a batch.
#[derive(FromPyObject)]
pub enum Batch<'py> {
    List(Bound<'py, PyList>),
    /// Of shape (n, 81), in C order.
    Array(PyReadonlyArray2<'py, u8>),
}

impl Batch<'_> {
    pub fn read(&self, coerce: bool, variants: bool) -> PyResult<Puzzles<'_>> {
        let list = match self {
            Self::Array(array) => return Ok(Puzzles::Cells(array.as_slice()?.as_chunks().0)),
            Self::List(list) => list,
        };
        let (py, reading) = (list.py(), if variants { Reading::ANY } else { Reading::Classic });
        let is_bad_input = |error: &PyErr| {
            error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py)
        };
        let mut items = Vec::with_capacity(list.len());
        for (index, value) in list.iter().enumerate() {
            if index % LARGEST_JOB == 0 {
                // Other threads get a turn.
                py.detach(|| ());
                py.check_signals()?;
            }
            items.push(match Item::read(index, &value, &reading) {
                Ok(item) => item,
                Err(error) if coerce && is_bad_input(&error) => Item::Unreadable,
                Err(error) => return Err(located(py, format_args!("puzzles[{index}]"), error)),
            });
        }
        Ok(Puzzles::Items(items))
    }
}

/// One thread's engine and scratch memory.
#[derive(Default)]
struct Worker {
    solver: Solver,
    grids: Vec<Grid>,
    verdicts: Vec<Verdict>,
    /// The places in the job that hold no plain grid.
    others: Vec<usize>,
}

impl Worker {
    /// Answers the puzzles from `start` on. `solutions` has a row for each, or is empty if none are wanted.
    fn run(
        &mut self,
        puzzles: &Puzzles<'_>,
        start: usize,
        names: &mut [Name],
        solutions: &mut [u8],
        interrupt: &Interrupt,
    ) {
        let [none, unique, several] = VERDICTS.map(name);
        let width = solutions.len() / names.len();
        self.grids.clear();
        self.others.clear();
        for place in 0..names.len() {
            self.grids.push(match puzzles.get(start + place) {
                Item::Grid(grid) => grid,
                _ => {
                    self.others.push(place);
                    Grid::from_digits([1; 81]).expect("a stand-in that has no solution")
                }
            });
        }
        self.verdicts.resize(names.len(), Verdict::NoSolution);
        self.solver.solve_batch(&self.grids, &mut self.verdicts);
        for (place, (verdict, name)) in self.verdicts.iter().zip(&mut *names).enumerate() {
            *name = match verdict {
                Verdict::Unique(_) => unique,
                Verdict::Several => several,
                Verdict::NoSolution => none,
            };
            let Some(row) = solutions[place * width..][..width].first_chunk_mut() else { continue };
            match verdict {
                Verdict::Unique(solution) => *row = solution.to_digits(),
                Verdict::Several if interrupt.is_raised() => return,
                Verdict::Several => *row = self.grids[place].first_solution().unwrap_or_default().to_digits(),
                Verdict::NoSolution => {}
            }
        }
        for &place in &self.others {
            let Item::Board(board) = puzzles.get(start + place) else {
                names[place] = name(ERROR);
                continue;
            };
            let Some((verdict, solution)) = decide(&mut self.solver, &board, width > 0) else { return };
            names[place] = name(verdict);
            if let Some(solution) = solution {
                let row = &mut solutions[place * width..][..width];
                for (digit, cell) in row.iter_mut().zip(solution.cells()) {
                    *digit = solution.digit(cell).map_or(0, Digit::get);
                }
            }
        }
    }
}

type Answers<'py> = (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray1<Name>>);

/// The solutions, or no rows unless `with_solutions`, and the verdicts.
#[pyfunction]
pub fn decide_many<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    coerce: bool,
    variants: bool,
    threads: usize,
    with_solutions: bool,
) -> PyResult<Answers<'py>> {
    let puzzles = batch.read(coerce, variants)?;
    let width = puzzles.width();
    let solutions = PyArray2::zeros(py, [if with_solutions { puzzles.len() } else { 0 }, width], false);
    let names = PyArray1::zeros(py, puzzles.len(), false);
    let (mut solutions_lent, mut names_lent) = (solutions.readwrite(), names.readwrite());

    // One board that is large or has clues can take as long as thousands of classic ones.
    let size = if width > 81 || puzzles.have_clues() {
        1
    } else {
        puzzles.len().div_ceil(threads.max(1)).clamp(SMALLEST_JOB, LARGEST_JOB)
    };
    let mut rows = solutions_lent.as_slice_mut()?.chunks_mut(size * width);
    let jobs = names_lent.as_slice_mut()?.chunks_mut(size).enumerate();
    let jobs = jobs.map(|(job, names)| (job * size, names, rows.next().unwrap_or_default()));
    let (puzzles, each) = (&puzzles, (threads / puzzles.len().max(1)).max(1));
    detached(py, |interrupt| {
        interrupt.share(threads, jobs, || {
            let mut worker = Worker { solver: interrupt.solver().threads(each), ..Worker::default() };
            move |(start, names, rows)| worker.run(puzzles, start, names, rows, interrupt)
        })
    })?;
    Ok((solutions, names))
}
