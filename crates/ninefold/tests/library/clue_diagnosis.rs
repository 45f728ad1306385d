//! Diagnoses of boards with clues: against a twin that tries all 288 grids of 4x4, and with slips put into killers.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ninefold::{Board, Cell, Clue, ClueKind, Diagnosis, DigitSet, Rules, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A letter for each cell's cage, and the grid that gives the sums.
const CAGES: &str = "aabbccdeefffbcgdhefiijcgkhlmmijkkkhlmnooopqqqrnnssptturrvwsxyyuzvvwwxyABzCCCDDyAB";
const GRID: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";

fn places(cells: impl Iterator<Item = Cell>) -> Vec<(u8, u8)> {
    cells.map(|cell| (cell.row(), cell.column())).collect()
}

fn with_clues(board: &Board, clues: impl IntoIterator<Item = Clue>) -> Board {
    let mut clued = Board::with_rules(board.rules().to_builder().clues(clues).build().unwrap());
    board.cells().for_each(|cell| clued.set_given(cell, board.digit(cell)));
    clued
}

fn changed(board: &Board, change: impl FnOnce(&mut Vec<Clue>)) -> Board {
    let mut clues = board.rules().clues().to_vec();
    change(&mut clues);
    with_clues(board, clues)
}

fn renumbered(board: &Board, place: usize, number: u32) -> Board {
    changed(board, |clues| {
        clues[place] = Clue::new(clues[place].kind(), places(clues[place].cells()), [number])
    })
}

/// The cell leaves the cage at one place and joins that at another. Their sums stay.
fn regrouped(board: &Board, cell: Cell, from: Option<usize>, to: Option<usize>) -> Board {
    changed(board, |clues| {
        for (place, cage) in clues.iter_mut().enumerate() {
            let kept = cage.cells().filter(|&own| own != cell || Some(place) != from);
            let cells = places(kept.chain((Some(place) == to).then_some(cell)));
            *cage = Clue::new(ClueKind::Cage, cells, cage.numbers().to_vec());
        }
    })
}

fn killer() -> Board {
    let cage = |name: char| {
        let cells = || (0..81).filter(move |&at| CAGES.as_bytes()[usize::from(at)] == name as u8);
        let sum = cells().map(|at: u8| u32::from(GRID.as_bytes()[usize::from(at)] - b'0')).sum();
        Clue::new(ClueKind::Cage, cells().map(|at| (at / 9 + 1, at % 9 + 1)), [sum])
    };
    with_clues(&Board::new(), ('a'..='z').chain('A'..='Z').filter(|&name| CAGES.contains(name)).map(cage))
}

fn is_repaired_to(broken: &Board, diagnosis: &Diagnosis, proper: &Board) -> Option<usize> {
    diagnosis.repairs().iter().position(|repair| {
        let mut board = broken.clone();
        repair.apply(&mut board);
        board == *proper
    })
}

fn slow_solutions(puzzle: &Board) -> Vec<Board> {
    static GRIDS: LazyLock<Vec<Board>> =
        LazyLock::new(|| Board::with_rules(Rules::builder(4).build().unwrap()).solutions().collect());
    let fill = |grid: &Board| {
        let mut board = puzzle.clone();
        grid.cells().for_each(|cell| board.set_entry(cell, grid.digit(cell)));
        (board.cells().all(|cell| board.digit(cell) == grid.digit(cell)) && board.broken_clues().is_empty())
            .then_some(board)
    };
    GRIDS.iter().filter_map(fill).collect()
}

fn any_clue() -> impl Strategy<Value = Clue> {
    use ClueKind::*;
    (0..9, 1..=4u8, 1..=3u8, any::<bool>(), 1..=10u32).prop_map(|(kind, line, start, is_row, number)| {
        let run = |from: u8, length: u8| {
            (from..(from + length).min(5)).map(move |at| if is_row { (line, at) } else { (at, line) })
        };
        match kind {
            0 => Clue::new(Cage, run(start, 2), [number.clamp(3, 8)]),
            1 => Clue::new(Cage, run(start, 3), [number]),
            2 => Clue::new(Thermo, run(start, 3), []),
            3 => Clue::new(Difference, run(start, 2), []),
            4 => Clue::new(Ratio, run(start, 2), []),
            5 => Clue::new(Sandwich, run(1, 4), [number / 2]),
            6 => Clue::new(Skyscraper, run(1, 4), [number % 4 + 1]),
            7 => Clue::new(Arrow, run(1, 3), []),
            _ => Clue::new(Odd, run(start, 1), []),
        }
    })
}

fn without_given(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set_given(cell, None);
    board
}

fn without_clue(board: &Board, place: usize) -> Board {
    changed(board, |clues| drop(clues.remove(place)))
}

fn verify_conflict(puzzle: &Board, diagnosis: &Diagnosis) {
    let mut core = with_clues(puzzle, diagnosis.conflicting_clues().to_vec());
    let others = puzzle.cells().filter(|cell| !diagnosis.conflicting_givens().contains(cell));
    others.for_each(|cell| core.set_given(cell, None));
    assert_eq!(slow_solutions(&core), []);
    let fewer_givens = diagnosis.conflicting_givens().iter().map(|&cell| without_given(&core, cell));
    let fewer_clues = (0..diagnosis.conflicting_clues().len()).map(|place| without_clue(&core, place));
    assert!(fewer_givens.chain(fewer_clues).all(|board| !slow_solutions(&board).is_empty()));
    for (place, _) in puzzle.rules().clues().iter().enumerate().filter(|(_, clue)| clue.numbers().len() == 1)
    {
        for other in (0..=16).map(|number| renumbered(puzzle, place, number)) {
            assert_eq!(
                is_repaired_to(puzzle, diagnosis, &other).is_some(),
                slow_solutions(&other).len() == 1
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(19), ..ProptestConfig::default() })]

    #[test]
    fn every_claim_holds_among_all_grids(
        clues in prop::collection::vec(any_clue(), 1..6),
        givens in prop::collection::vec((1..=4u8, 1..=4u8, 1..=4u8), 0..3),
    ) {
        let rules = Rules::builder(4).clues(clues).build().unwrap();
        let mut puzzle = Board::with_rules(rules.clone());
        givens.iter().for_each(|&(row, column, digit)| puzzle.set_given(rules.cell(row, column).unwrap(), rules.digit(digit)));
        let (diagnosis, solutions) = (puzzle.diagnose(), slow_solutions(&puzzle));
        let is_proper = |board: &Board| slow_solutions(board).len() == 1;
        assert_eq!((diagnosis.solution_count(), diagnosis.is_partial()), (solutions.len() as u64, false));
        assert!(puzzle.contradiction().is_none_or(|why| solutions.is_empty() && diagnosis.summary().contains(&why)));
        for cell in puzzle.cells() {
            let digits: DigitSet = solutions.iter().filter_map(|solution| solution.digit(cell)).collect();
            assert_eq!(diagnosis.possible_digits(cell), digits);
        }
        for repair in diagnosis.repairs() {
            let mut repaired = puzzle.clone();
            repair.apply(&mut repaired);
            assert!(is_proper(&repaired), "{repair}");
            assert!(repair.clues_after(&rules).iter().all(|clue| repaired.rules().clues().contains(clue)));
        }
        match solutions.len() {
            0 => verify_conflict(&puzzle, &diagnosis),
            1 => {
                let spare = rules.clues().iter().enumerate().filter(|(place, _)| is_proper(&without_clue(&puzzle, *place)));
                assert!(spare.map(|(_, clue)| clue).eq(diagnosis.redundant_clues()));
                let is_spare = |&cell: &Cell| puzzle.given(cell).is_some() && is_proper(&without_given(&puzzle, cell));
                assert_eq!(Vec::from_iter(puzzle.cells().filter(is_spare)), diagnosis.redundant_givens());
            }
            _ => {
                diagnosis.additions().iter().for_each(|given| puzzle.set_given(given.cell(), Some(given.digit())));
                assert!(is_proper(&puzzle));
            }
        }
    }
}

#[test]
fn a_wrong_sum_shows_in_the_total_and_is_found() {
    let (proper, broken) = (killer(), renumbered(&killer(), 12, 13));
    let diagnosis = broken.diagnose();
    assert_eq!(
        diagnosis.summary(),
        "No solution: the cages add up to 406, which is 1 more than the 405 of a full grid."
    );
    let repair = diagnosis.repairs()[is_repaired_to(&broken, &diagnosis, &proper).unwrap()];
    assert_eq!(repair.to_string(), "cage r4c1: did you mean 12?");
    assert_eq!(repair.clues_before(broken.rules()), broken.rules().clues()[12..13]);
}

#[test]
fn a_long_conflict_gives_way_to_a_repair() {
    let sums = [0, 1].map(|place| killer().rules().clues()[place].numbers()[0]);
    let diagnosis = renumbered(&renumbered(&killer(), 0, sums[1]), 1, sums[0]).diagnose();
    assert!(diagnosis.conflicting_clues().len() > 5 && !diagnosis.repairs().is_empty(), "{diagnosis}");
    assert!(!diagnosis.to_string().contains("cannot all hold"), "{diagnosis}");
}

#[test]
fn cages_that_cover_the_board_are_not_called_redundant() {
    assert_eq!(killer().diagnose().sentences(), ["One solution."]);
    let more = changed(&killer(), |clues| clues.push(Clue::new(ClueKind::Odd, [(1, 1)], [])));
    assert_eq!(more.diagnose().reasons(), ["Apart from the cages, one clue is redundant: odd r1c1."]);
}

#[test]
fn a_sum_out_of_reach_is_named() {
    let diagnosis = renumbered(&killer(), 0, 18).diagnose();
    assert_eq!(diagnosis.summary(), "No solution: cage r1c1 has 2 cells, which cannot add up to 18.");
    assert_eq!(
        Vec::from_iter(diagnosis.repairs().iter().map(ToString::to_string)),
        ["cage r1c1: did you mean 8?"]
    );
}

#[test]
fn a_cell_in_no_cage_or_two_or_the_wrong_one_is_put_back() {
    let (proper, cell) = (killer(), Cell::new(2, 2).unwrap());
    for (from, to, remark) in [
        (Some(5), None, "No cage has r2c2."),
        (None, Some(0), "More than one cage has r2c2."),
        (Some(5), Some(0), "r2c2: does it belong in cage r2c1?"),
    ] {
        let broken = regrouped(&proper, cell, from, to);
        let diagnosis = broken.diagnose();
        assert!(diagnosis.sentences().contains(&remark.into()), "{diagnosis}");
        assert!(is_repaired_to(&broken, &diagnosis, &proper).is_some(), "{diagnosis}");
    }
}

#[test]
fn a_line_from_the_wrong_end_and_a_dot_of_the_wrong_colour_are_found() {
    for (wrong, repair) in [
        (
            Clue::new(ClueKind::Thermo, [(1, 3), (1, 2)], []),
            "thermo r1c3-r1c2: does it start from the other end?",
        ),
        (Clue::new(ClueKind::Ratio, [(1, 4), (1, 5)], []), "ratio r1c4-r1c5: did you mean difference?"),
        (
            Clue::new(ClueKind::Palindrome, [(1, 1), (9, 3)], []),
            "palindrome r1c1-r9c3: is it there by mistake?",
        ),
    ] {
        let diagnosis = changed(&killer(), |clues| clues.push(wrong)).diagnose();
        assert!(diagnosis.sentences().contains(&repair.into()), "{diagnosis}");
    }
}

#[test]
fn givens_that_break_a_clue_are_named() {
    let mut board = with_clues(&Board::new(), [Clue::new(ClueKind::AntiKnight, [], [])]);
    for (row, column) in [(3, 3), (4, 5), (9, 9)] {
        board.set_given(Cell::new(row, column).unwrap(), board.rules().digit(5));
    }
    assert_eq!(board.diagnose().summary(), "No solution: r3c3=5 and r4c5=5 break anti-knight.");
}

#[test]
fn a_dot_that_a_negative_rule_needs_is_not_redundant() {
    let grid = Board::from(GRID.parse::<ninefold::Grid>().unwrap());
    let pairs = (1..=9).flat_map(|a| (1..9).flat_map(move |b| [[(a, b), (a, b + 1)], [(b, a), (b + 1, a)]]));
    let dots = pairs.map(|pair| Clue::new(ClueKind::Difference, pair, []));
    let dots = dots.filter(|dot| with_clues(&grid, [dot.clone()]).broken_clues().is_empty());
    let negative = Clue::new(ClueKind::Nonconsecutive, [], []);
    let puzzle = with_clues(&without_given(&grid, Cell::new(1, 1).unwrap()), dots.chain([negative.clone()]));
    assert_eq!(puzzle.diagnose().redundant_clues(), [negative]);
}

#[test]
#[ignore = "takes ten seconds"]
fn one_slip_among_a_thousand_clues_is_found() {
    let digit =
        |(row, column): (u8, u8)| (u32::from(row - 1) * 5 + u32::from((row - 1) / 5 + column)) % 25 + 1;
    let pairs =
        (1..=25).flat_map(|a| (1..25).flat_map(move |b| [[(a, b), (a, b + 1)], [(b, a), (b + 1, a)]]));
    let sums = pairs.map(|pair| Clue::new(ClueKind::Xv, pair, [digit(pair[0]) + digit(pair[1])]));
    let proper = Board::with_rules(Rules::builder(25).clues(sums).build().unwrap());
    let broken = renumbered(&proper, 300, proper.rules().clues()[300].numbers()[0] + 1);
    let diagnosis = broken.diagnose();
    assert!(is_repaired_to(&broken, &diagnosis, &proper).is_some(), "{diagnosis}");
}

#[test]
fn a_diagnosis_of_clues_stops_at_any_point() {
    let moved = regrouped(&killer(), Cell::new(2, 2).unwrap(), Some(5), Some(0));
    for (board, polls) in [killer(), moved].iter().flat_map(|board| [0, 10, 40].map(|polls| (board, polls))) {
        let asked = AtomicUsize::new(0);
        assert!(
            Solver::new().stop_when(move || asked.fetch_add(1, Relaxed) >= polls).diagnose(board).is_none()
        );
    }
}

#[test]
#[ignore = "needs the shared data"]
fn slips_in_published_killers_are_found() {
    for (name, least_share) in [("solo-killers", 100), ("killers-tarek", 90)] {
        let text = crate::shared(&format!("variants/{name}.jsonl"));
        let boards = ninefold::read_variants(&text).map(|puzzle| puzzle.unwrap().board());
        let (mut tried, mut found, mut first, mut longest) = ([0; 3], [0; 3], [0; 3], [0.0f64; 3]);
        for (index, proper) in boards.filter(|board| board.rules().size() <= 9).enumerate().step_by(4) {
            let cages = proper.rules().clues();
            let place =
                (index..).map(|at| at % cages.len()).find(|&at| cages[at].cells().count() > 1).unwrap();
            let sum = cages[place].numbers()[0];
            let is_beside =
                |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
            let cell = cages[place].cells().next_back().unwrap();
            let takes = |at: &usize| *at != place && cages[*at].cells().count() < proper.rules().size();
            let neighbour =
                (0..cages.len()).filter(takes).find(|&at| cages[at].cells().any(|c| is_beside(c, cell)));
            let slips = [
                renumbered(&proper, place, [sum + 1, sum - 1, sum + 3][index % 3]),
                regrouped(&proper, cell, Some(place), None),
                regrouped(&proper, cell, Some(place), neighbour),
            ];
            for (kind, broken) in slips.iter().enumerate().filter(|(_, board)| board.count_solutions(1) == 0)
            {
                let start = std::time::Instant::now();
                let rank = is_repaired_to(broken, &broken.diagnose(), &proper);
                longest[kind] = longest[kind].max(start.elapsed().as_secs_f64());
                tried[kind] += 1;
                found[kind] += usize::from(rank.is_some());
                first[kind] += usize::from(rank == Some(0));
            }
        }
        println!(
            "{name}: sum, left out, moved: {found:?} of {tried:?}, {first:?} first, in {longest:.2?} s at most"
        );
        assert!(100 * found.iter().sum::<usize>() >= least_share * tried.iter().sum::<usize>().max(1));
    }
}

#[test]
fn two_swapped_sums_are_found() {
    let proper = killer();
    let sum = |place: usize| proper.rules().clues()[place].numbers()[0];
    let mut tried = 0;
    for place in (0..proper.rules().clues().len() - 1).step_by(4) {
        let broken = renumbered(&renumbered(&proper, place, sum(place + 1)), place + 1, sum(place));
        if broken.count_solutions(1) == 0 {
            let diagnosis = Solver::new().diagnose(&broken).unwrap();
            assert!(is_repaired_to(&broken, &diagnosis, &proper).is_some(), "{diagnosis}");
            tried += 1;
        }
    }
    assert!(tried > 3);
}

#[test]
fn cages_that_start_in_one_cell_have_different_names() {
    let said = |cages: [(&[(u8, u8)], u32); 2]| {
        let cages = cages.map(|(cells, sum)| Clue::new(ClueKind::Cage, cells.to_vec(), [sum]));
        with_clues(&Board::new(), cages).diagnose().to_string()
    };
    let text = said([(&[(1, 1), (1, 2)], 3), (&[(1, 1), (2, 1)], 17)]);
    assert!(text.contains("cage r1c1 (with r1c2) and cage r1c1 (with r2c1)"), "{text}");
    let text = said([(&[(1, 1), (1, 2)], 3), (&[(1, 1), (1, 2)], 4)]);
    assert!(text.contains("cage r1c1 (clue 1) and cage r1c1 (clue 2)"), "{text}");
    let text = said([(&[(1, 1), (1, 2)], 3), (&[(1, 1), (2, 1)], 18)]);
    assert!(text.contains("cage r1c1 (with r2c1) has 2 cells"), "{text}");
}
