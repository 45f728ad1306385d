//! Where the solutions of an ambiguous puzzle differ, and what would settle it.

use super::trial::{self, Fact, Trials};
use super::{Diagnosis, repair};
use crate::model::{Board, Candidate};

/// Counting this far tells the most useful given from the rest, and costs little on an empty board.
const FEW: u64 = 12;

impl Diagnosis {
    pub(super) fn examine_several(&mut self, trials: &mut Trials) {
        let options = viable_candidates(&self.puzzle, trials);
        self.possible = options.iter().map(|&(option, _)| option).collect();
        self.possible.extend(trial::filled_cells(&self.puzzle));
        self.possible.sort_unstable();
        self.differing_cells =
            self.puzzle.cells().filter(|&cell| self.possible_digits(cell).len() > 1).collect();

        let decisive = options.iter().filter(|&&(_, count)| count == 1);
        self.repairs = repair::of_omission(&self.puzzle, decisive.map(|&(option, _)| option));
        self.additions = match self.repairs.first().and_then(|repair| repair.after()) {
            Some(given) => vec![given],
            None => additions(&self.puzzle, options, trials),
        };
    }
}

/// Each candidate that some solution has, and how many have it, up to [`FEW`].
fn viable_candidates(board: &Board, trials: &mut Trials) -> Vec<(Candidate, u64)> {
    let candidates: Vec<Candidate> = board
        .cells()
        .flat_map(|cell| board.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit)))
        .collect();
    let counts = trials.count(candidates.iter().map(|&given| Fact::Given(given).added_to(board)), FEW);
    candidates.into_iter().zip(counts).filter(|&(_, count)| count > 0).collect()
}

fn additions(puzzle: &Board, mut options: Vec<(Candidate, u64)>, trials: &mut Trials) -> Vec<Candidate> {
    // While some given leaves few solutions, take the one that leaves fewest.
    let (mut board, mut chosen) = (puzzle.clone(), Vec::new());
    while let Some(&(given, count)) = options.iter().min_by_key(|&&(_, count)| count)
        && count < FEW
    {
        board = Fact::Given(given).added_to(&board);
        chosen.push(given);
        options = if count > 1 { viable_candidates(&board, trials) } else { Vec::new() };
    }

    // Fill in the rest of one solution, then take back all that is not needed, the chosen ones last.
    let solution = board.first_solution().unwrap_or_else(|| board.clone());
    let mut added: Vec<Candidate> =
        trial::filled_cells(&solution).filter(|filled| board.given(filled.cell()).is_none()).collect();
    added.extend(chosen);
    board = added.iter().fold(board, |board, &given| Fact::Given(given).added_to(&board));
    added.retain(|&given| {
        let mut without = Fact::Given(given).taken_from(&board);
        // Setting the given forgot what was struck from its cell.
        for digit in puzzle.struck(given.cell()).iter() {
            without.strike(Candidate::new(given.cell(), digit));
        }
        let needed = without.count_solutions(2) > 1;
        if !needed {
            board = without;
        }
        needed
    });
    added.sort_unstable();
    added
}
