//! A diagnosis as sentences and as JSON.

use anstyle::Style;
use ninefold::{Board, Candidate, Cell, Clash, Diagnosis, Mistake, Repair};
use serde::Serialize;

use crate::output::{DIM, Page, text, wire};

/// What is wrong with a puzzle, and with the work done on it.
pub struct Findings {
    diagnosis: Diagnosis,
    mistakes: Vec<Mistake>,
}

impl Findings {
    pub fn of(board: &Board) -> Self {
        Self { diagnosis: board.diagnose(), mistakes: board.mistakes() }
    }

    /// The cells to light on a drawing of the board.
    pub fn cells(&self) -> Vec<Cell> {
        let diagnosis = &self.diagnosis;
        let mut cells: Vec<Cell> = diagnosis.clashes().iter().flat_map(Clash::cells).collect();
        cells.extend(self.mistakes.iter().map(Mistake::cell));
        if cells.is_empty() {
            cells.extend(diagnosis.conflicting_givens());
        }
        if diagnosis.is_count_exact() {
            cells.extend(diagnosis.differing_cells());
        }
        cells
    }

    /// The summary, the player's mistakes, and then the details.
    pub fn sentences(&self) -> Vec<String> {
        let mistakes = self.mistakes.iter().map(text::sentence);
        [self.diagnosis.summary()].into_iter().chain(mistakes).chain(self.diagnosis.details()).collect()
    }

    pub fn write(&self, page: &mut Page) {
        for (index, sentence) in self.sentences().iter().enumerate() {
            let style = match index {
                0 => Style::new().bold(),
                // Redundant givens are no fault.
                _ if index > self.mistakes.len() && self.diagnosis.solution().is_some() => DIM,
                _ => Style::new(),
            };
            if self.diagnosis.repairs().iter().any(|repair| repair.to_string() == *sentence) {
                page.push(b"  ");
            }
            page.paragraph(sentence, style);
        }
    }

    pub fn to_wire(&self) -> WireDiagnosis {
        let diagnosis = &self.diagnosis;
        let cells = |cells: &[Cell]| cells.iter().copied().map(wire::cell).collect();
        let candidates = |candidates: &[Candidate]| candidates.iter().copied().map(wire::candidate).collect();
        WireDiagnosis {
            text: self.sentences(),
            count: diagnosis.solution_count(),
            at_limit: !diagnosis.is_count_exact(),
            conflicting_givens: cells(diagnosis.conflicting_givens()),
            conflicting_strikes: candidates(diagnosis.conflicting_strikes()),
            repairs: diagnosis.repairs().iter().map(WireRepair::from).collect(),
            differing_cells: cells(diagnosis.differing_cells()),
            additions: candidates(diagnosis.additions()),
            redundant_givens: cells(diagnosis.redundant_givens()),
            mistakes: self.mistakes.iter().map(|mistake| wire::cell(mistake.cell())).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct WireDiagnosis {
    text: Vec<String>,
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
