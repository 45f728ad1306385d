//! A diagnosis as sentences and as JSON.

use anstyle::Style;
use ninefold::{Board, Candidate, Cell, Clash, Diagnosis, Mistake, Repair};
use serde::Serialize;

use crate::output::{DIM, Page, wire};

/// The cells to light on a drawing of the board.
pub fn cells(diagnosis: &Diagnosis) -> Vec<Cell> {
    let mut cells: Vec<Cell> = diagnosis.clashes().iter().flat_map(Clash::cells).collect();
    cells.extend(diagnosis.mistakes().iter().map(Mistake::cell));
    if cells.is_empty() {
        cells.extend(diagnosis.conflicting_givens());
    }
    if !diagnosis.is_at_limit() {
        cells.extend(diagnosis.differing_cells());
    }
    cells
}

pub fn write(diagnosis: &Diagnosis, page: &mut Page) {
    for (index, sentence) in diagnosis.sentences().iter().enumerate() {
        let style = match index {
            0 => Style::new().bold(),
            // Redundant givens are no fault.
            _ if index > diagnosis.mistakes().len() && diagnosis.solution().is_some() => DIM,
            _ => Style::new(),
        };
        if diagnosis.repairs().iter().any(|repair| repair.to_string() == *sentence) {
            page.push(b"  ");
        }
        page.paragraph(sentence, style);
    }
}

impl From<&Diagnosis> for WireDiagnosis {
    fn from(diagnosis: &Diagnosis) -> Self {
        let cells = |cells: &[Cell]| cells.iter().copied().map(wire::cell).collect();
        let candidates = |candidates: &[Candidate]| candidates.iter().copied().map(wire::candidate).collect();
        Self {
            sentences: diagnosis.sentences(),
            count: diagnosis.solution_count(),
            at_limit: diagnosis.is_at_limit(),
            conflicting_givens: cells(diagnosis.conflicting_givens()),
            conflicting_strikes: candidates(diagnosis.conflicting_strikes()),
            repairs: diagnosis.repairs().iter().map(WireRepair::from).collect(),
            differing_cells: cells(diagnosis.differing_cells()),
            additions: candidates(diagnosis.additions()),
            redundant_givens: cells(diagnosis.redundant_givens()),
            mistakes: diagnosis.mistakes().iter().map(|mistake| wire::cell(mistake.cell())).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct WireDiagnosis {
    sentences: Vec<String>,
    count: u64,
    at_limit: bool,
    conflicting_givens: Vec<[u8; 2]>,
    conflicting_strikes: Vec<[u8; 3]>,
    repairs: Vec<WireRepair>,
    differing_cells: Vec<[u8; 2]>,
    additions: Vec<[u8; 3]>,
    redundant_givens: Vec<[u8; 2]>,
    mistakes: Vec<[u8; 2]>,
}

#[derive(Serialize)]
struct WireRepair {
    text: String,
    before: Option<[u8; 3]>,
    after: Option<[u8; 3]>,
    restored: Option<[u8; 3]>,
}

impl From<&Repair> for WireRepair {
    fn from(repair: &Repair) -> Self {
        let [before, after, restored] =
            [repair.before(), repair.after(), repair.restored()].map(|part| part.map(wire::candidate));
        Self { text: repair.to_string(), before, after, restored }
    }
}

#[derive(Serialize)]
pub struct WireClash {
    text: String,
    digit: u8,
    cells: [[u8; 2]; 2],
}

impl WireClash {
    pub fn among_givens(board: &Board) -> Vec<Self> {
        let to_wire = |clash: &Clash| Self {
            text: clash.to_string(),
            digit: clash.digit().get(),
            cells: clash.cells().map(wire::cell),
        };
        board.givens_only().clashes().iter().map(to_wire).collect()
    }
}
