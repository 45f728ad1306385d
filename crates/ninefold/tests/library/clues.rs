//! Solving with clues, against brute force: all grids of a board without clues, sifted by each rule's twin.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ninefold::{Board, Clue, ClueKind, Digit, DigitSet, Generator, Rules, Solver};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::clue_twins::holds;

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: usize) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32]))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    /// Cells in any of the shapes that rules take.
    fn places(&mut self, size: usize) -> Vec<(u8, u8)> {
        let is_on =
            |(row, column): &(i32, i32)| [row, column].iter().all(|at| (1..=size as i32).contains(at));
        let start = (1 + self.below(size) as i32, 1 + self.below(size) as i32);
        let mut step = || (self.below(3) as i32 - 1, self.below(3) as i32 - 1);
        let (down, across) = step();
        let mut places = vec![start];
        match self.below(5) {
            0 => places.truncate(self.below(2)),
            1 => places = (-25..25).map(|i| (start.0 + i * down, start.1 + i * across)).collect(),
            2 => places.extend([(0, 1), (1, 0), (1, 1)].map(|(r, c)| (start.0 + r, start.1 + c))),
            _ => {
                for _ in 0..1 + self.below(7) {
                    let &(row, column) = places.last().unwrap();
                    places.push((row + self.below(3) as i32 - 1, column + self.below(3) as i32 - 1));
                }
            }
        }
        places.dedup();
        places.into_iter().filter(is_on).map(|(row, column)| (row as u8, column as u8)).collect()
    }

    /// The rules with one more clue of this kind. If it can, it finds one that holds in `grid`, but not in all `grids`.
    pub fn add(&mut self, rules: &Rules, kind: ClueKind, grid: &Board, grids: &[Board]) -> Rules {
        let (size, mut fallback) = (rules.size(), None);
        for _ in 0..3000 {
            let most = [3, size + 1, 3 * size][self.below(3)];
            let numbers: Vec<_> =
                (0..[0, 1, 1, 1, 2, 3][self.below(6)]).map(|_| self.below(most) as u32).collect();
            let Ok(more) = rules.to_builder().clue(Clue::new(kind, self.places(size), numbers)).build()
            else {
                continue;
            };
            let holds_in = |grid| keeps(grid, &more, more.clues().last().unwrap());
            if holds_in(grid) && !grids.iter().all(holds_in) {
                return more;
            }
            fallback = Some(more);
        }
        fallback.unwrap_or_else(|| panic!("no clue is a {kind}"))
    }
}

fn keeps(grid: &Board, rules: &Rules, clue: &Clue) -> bool {
    holds(clue, rules, &|row, column| {
        grid.digit(rules.cell(row as u8, column as u8).unwrap()).unwrap().get().into()
    })
}

/// A board with boxes and a few hundred solutions, and those.
pub fn open_board(size: usize, seed: u64) -> (Board, Vec<Board>) {
    opened(Generator::new(seed).rules(Rules::builder(size).build().unwrap()).generate().unwrap())
}

fn opened(mut board: Board) -> (Board, Vec<Board>) {
    for cell in board.cells() {
        let given = board.given(cell);
        board.set_given(cell, None);
        if board.count_solutions(600) == 600 {
            board.set_given(cell, given);
        }
    }
    (board.clone(), board.solutions().collect())
}

pub fn under(rules: &Rules, board: &Board) -> Board {
    let mut other = Board::with_rules(rules.clone());
    board.cells().for_each(|cell| other.set_given(cell, board.digit(cell)));
    other
}

/// Asks everything, and returns the number of solutions.
fn compare(rules: &Rules, open: &Board, grids: &[Board]) -> usize {
    let (puzzle, clues) = (under(rules, open), rules.clues());
    let mut expected = Vec::new();
    for grid in grids {
        let broken: Vec<_> = clues.iter().filter(|clue| !keeps(grid, rules, clue)).collect();
        assert_eq!(under(rules, grid).broken_clues(), broken, "{grid}");
        expected.extend(broken.is_empty().then_some(grid));
    }
    let found: Vec<_> = puzzle.solutions().map(|solution| solution.to_string()).collect();
    assert_eq!(found, expected.iter().map(ToString::to_string).collect::<Vec<_>>(), "{puzzle} {clues:?}");
    assert_eq!(puzzle.count_solutions(u64::MAX), expected.len() as u64, "{puzzle} {clues:?}");
    let marked = Solver::new().true_candidates(&puzzle).unwrap();
    for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
        let digits: DigitSet = expected.iter().filter_map(|grid| grid.digit(cell)).collect();
        assert_eq!(marked.candidates(cell), digits, "{cell} of {puzzle} {clues:?}");
    }
    expected.len()
}

#[test]
fn each_rule_agrees_with_its_twin() {
    let boards = [4, 6, 8, 9].map(|size| open_board(size, 1));
    for (seed, kind) in ClueKind::all().enumerate() {
        let (mut dice, mut telling) = (Dice::new(seed), 0);
        for (open, grids) in boards.iter().cycle().take(12) {
            let grid = &grids[dice.below(grids.len())];
            let rules = dice.add(open.rules(), kind, grid, grids);
            telling += usize::from((1..grids.len()).contains(&compare(&rules, open, grids)));
        }
        // Hardly any grid keeps a rule for the whole board by chance, so start from one that does.
        if let Ok(rules) = Rules::builder(6).clue(Clue::new(kind, [], [])).build() {
            let solution = Board::with_rules(rules.clone()).first_solution().unwrap();
            let (open, grids) = opened(under(boards[1].0.rules(), &solution));
            telling += usize::from((1..grids.len()).contains(&compare(&rules, &open, &grids)));
        }
        assert!(telling > 0, "no {kind} kept some grids and refused others");
    }
}

#[test]
fn mixtures_agree_with_the_twins() {
    let (kinds, mut dice, mut solvable): (Vec<_>, _, _) = (ClueKind::all().collect(), Dice::new(99), 0);
    for (open, grids) in [4, 6, 9].map(|size| open_board(size, 2)).iter().cycle().take(60) {
        let (grid, mut rules) = (&grids[dice.below(grids.len())], open.rules().clone());
        for _ in 0..4 {
            let kind = kinds[dice.below(kinds.len())];
            rules = dice.add(&rules, kind, grid, grids);
        }
        solvable += usize::from(compare(&rules, open, grids) > 0);
    }
    assert!(solvable > 30);
}

/// Cages that cover a grid, each with some of the next cells across and down.
fn cages(grid: &Board, longest: usize, dice: &mut Dice) -> Vec<Clue> {
    let (mut free, mut cages): (Vec<_>, _) = (grid.cells().collect(), Vec::new());
    while !free.is_empty() {
        let (mut cells, length) = (vec![free.remove(0)], 2 + dice.below(longest - 1));
        while cells.len() < length {
            let fits = |at: &usize| {
                let (cell, apart) = (free[*at], |a: u8, b: u8| a.abs_diff(b));
                cells.iter().any(|own| apart(own.row(), cell.row()) + apart(own.column(), cell.column()) == 1)
                    && cells.iter().all(|&own| grid.digit(own) != grid.digit(cell))
            };
            let choices: Vec<_> = (0..free.len()).filter(fits).collect();
            let Some(&at) = choices.get(dice.below(choices.len().max(1))) else { break };
            cells.push(free.remove(at));
        }
        let sum = cells.iter().filter_map(|&cell| grid.digit(cell)).map(|digit| u32::from(digit.get())).sum();
        cages.push(Clue::new(ClueKind::Cage, cells.iter().map(|cell| (cell.row(), cell.column())), [sum]));
    }
    cages
}

#[test]
fn killers_agree_with_the_twins() {
    let mut dice = Dice::new(7);
    for (open, grids) in [4, 6, 8, 9, 12].map(|size| open_board(size, 3)).iter().cycle().take(30) {
        let grid = &grids[dice.below(grids.len())];
        let mut cages = cages(grid, open.rules().size(), &mut dice);
        cages.retain(|_| dice.below(4) > 0);
        assert!(compare(&open.rules().to_builder().clues(cages).build().unwrap(), open, grids) > 0);
    }
}

fn full_grid(rules: &Rules) -> Board {
    Generator::new(5).rules(rules.clone()).generate().unwrap().first_solution().unwrap()
}

/// Without givens the search is long enough for every stage of derived sums, for restarts and for threads.
#[test]
fn a_long_count_is_the_sum_of_its_parts_on_any_number_of_threads() {
    let grid = full_grid(&Rules::classic());
    for seed in 0..4 {
        let rules = Rules::builder(9).clues(cages(&grid, 8, &mut Dice::new(seed))).build().unwrap();
        let (puzzle, cell) = (Board::with_rules(rules.clone()), rules.cell(5, 5).unwrap());
        let part = |digit: Digit| {
            let mut part = puzzle.clone();
            part.set_given(cell, Some(digit));
            part.count_solutions(u64::MAX)
        };
        let count = puzzle.digits().iter().map(part).sum();
        assert_eq!(puzzle.count_solutions(u64::MAX), count);
        assert_eq!(Solver::new().threads(3).count(&puzzle, u64::MAX), Some(count));
        assert!(Solver::new().threads(3).solutions(&puzzle).any(|one| one.to_string() == grid.to_string()));
    }
}

#[test]
fn a_known_count_is_met() {
    // 28,200,960 grids of 6x6, of which two in thirty start with 1 and 2 in some order.
    let rules = Rules::builder(6).clue(Clue::new(ClueKind::Cage, [(1, 1), (1, 2)], [3])).build().unwrap();
    assert_eq!(Solver::new().threads(2).count(&Board::with_rules(rules), u64::MAX), Some(28_200_960 / 15));
}

#[test]
fn large_boards_take_clues() {
    for plain in [Rules::builder(16), Rules::builder(9).samurai(), Rules::builder(25)] {
        let grid = Board::with_rules(plain.clone().build().unwrap());
        let grid = if grid.rules().size() < 25 { full_grid(grid.rules()) } else { shifted(grid) };
        let rules = plain.clues(cages(&grid, 8, &mut Dice::new(1))).build().unwrap();
        let mut puzzle = under(&rules, &grid);
        grid.cells().step_by(2).for_each(|cell| puzzle.set_given(cell, None));
        let solution = puzzle.first_solution().unwrap();
        assert!(solution.is_full() && solution.clashes().is_empty() && solution.broken_clues().is_empty());
    }
}

/// A full 25x25 whose rows are shifts of each other.
fn shifted(mut board: Board) -> Board {
    for cell in board.cells() {
        let (row, column) = (cell.row() - 1, cell.column() - 1);
        board.set_given(cell, board.rules().digit((row % 5 * 5 + row / 5 + column) % 25 + 1));
    }
    board
}

#[test]
fn a_search_on_several_threads_stops() {
    let rules = Rules::builder(9).clue(Clue::new(ClueKind::Odd, [(1, 1)], [])).build().unwrap();
    let asked = Arc::new(AtomicU32::new(0));
    let mut solver = Solver::new().threads(3).stop_when(move || asked.fetch_add(1, Ordering::Relaxed) > 500);
    assert_eq!(solver.count(&Board::with_rules(rules), u64::MAX), None);
}

#[test]
fn a_clue_that_makes_no_sense_is_refused_by_name() {
    let refusal = |kind, places: &[(u8, u8)], numbers: &[u32]| {
        let clue = Clue::new(kind, places.to_vec(), numbers.to_vec());
        Rules::builder(4).clue(clue).build().unwrap_err().to_string()
    };
    assert_eq!(
        refusal(ClueKind::Cage, &[(1, 1), (1, 5)], &[3]),
        "cage r1c1 has r1c5, which is off the board"
    );
    assert_eq!(refusal(ClueKind::Cage, &[(1, 1), (1, 1)], &[3]), "cage r1c1 has r1c1 twice");
    assert_eq!(refusal(ClueKind::Thermo, &[(2, 2)], &[]), "thermo r2c2 has 1 cell, but needs at least 2");
    assert_eq!(refusal(ClueKind::Xv, &[(1, 1), (1, 2)], &[]), "xv r1c1-r1c2 has 0 numbers, but needs 1");
    assert_eq!(
        refusal(ClueKind::LittleKiller, &[(1, 1), (2, 2)], &[5]),
        "little-killer r1c1-r2c2 needs a whole diagonal, from edge to edge"
    );
    let many = vec![Clue::new(ClueKind::Odd, [(1, 1)], []); 4001];
    assert!(Rules::builder(4).clues(many).build().unwrap_err().to_string().contains("at most 4000"));
}

#[test]
#[ignore = "needs the shared data"]
fn every_sample_with_clues_gives_its_solution() {
    let killers = ["solo-killers", "killers-tarek", "killers-extreme", "killers-mathemagic"];
    for name in killers.into_iter().chain(["setters", "thermos", "renbans", "little-killers"]) {
        let mut solved = 0;
        for line in crate::shared(&format!("variants/{name}.jsonl")).lines() {
            let sample: serde_json::Value = serde_json::from_str(line).unwrap();
            let Some(expected) = sample["solution"].as_str() else { continue };
            let puzzle = ninefold::read_variants(line).next().unwrap().unwrap().board();
            let solution = Solver::new().threads(2).only_solution(&puzzle).unwrap();
            assert_eq!(
                solution.map(|board| board.to_string()).as_deref(),
                Ok(expected),
                "{}",
                sample["title"]
            );
            solved += 1;
        }
        assert!(solved >= 3, "{name}");
    }
}
