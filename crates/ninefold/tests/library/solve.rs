//! The engine on edge cases, and on every set of the shared data.

use ninefold::{Backend, Board, Grid, Solver, Verdict};

fn grids(text: &str) -> Vec<Grid> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line[..81].parse().unwrap()).collect()
}

fn assert_solves(solution: Grid, puzzle: &Grid) {
    let mut seen = [[0_u16; 9]; 3];
    for (cell, (digit, given)) in solution.to_digits().into_iter().zip(puzzle.to_digits()).enumerate() {
        assert!(given == 0 || given == digit, "{puzzle}");
        for (kind, house) in [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3].into_iter().enumerate() {
            seen[kind][house] |= 1 << digit;
        }
    }
    assert_eq!(seen, [[0b11_1111_1110; 9]; 3], "{puzzle}");
}

/// Checks lone puzzles and a batch that fills the lanes against the counts, which stop at `limit`.
fn assert_counts(puzzles: &[Grid], expected: &[u64], limit: u64) {
    let batch: Vec<_> = puzzles.iter().copied().cycle().take(puzzles.len().max(70)).collect();
    let (mut verdicts, mut counts) = (vec![Verdict::Several; batch.len()], vec![0; batch.len()]);
    Solver::new().solve_batch(&batch, &mut verdicts);
    Solver::new().count_batch(&batch, limit, &mut counts);
    for (index, (puzzle, &expected)) in puzzles.iter().zip(expected).enumerate() {
        assert_eq!((counts[index], verdicts[index]), (expected, puzzle.solve()), "{puzzle}");
        match verdicts[index] {
            Verdict::NoSolution => assert_eq!((expected, puzzle.first_solution()), (0, None), "{puzzle}"),
            Verdict::Unique(solution) => {
                assert_eq!(expected, 1, "{puzzle}");
                assert_solves(solution, puzzle);
            }
            Verdict::Several => {
                assert_eq!(puzzle.count_solutions(limit), expected, "{puzzle}");
                let [first, second] = puzzle.solutions().take(2).collect::<Vec<_>>()[..] else {
                    panic!("{puzzle}")
                };
                assert!(first < second, "{puzzle}");
                assert_solves(first, puzzle);
                assert_solves(second, puzzle);
            }
        }
    }
}

#[test]
fn grids_that_mislead_the_quick_search_are_decided() {
    let puzzles = grids(
        "..2.7...8.............8..7.7...........5.9...8........3.....48..............9...7\n\
         ...7.26.....59.7........5.....1.4.....38....22.......3......................4.2..\n\
         38......5.69..............3.......4.......1....253.......21........9.........7..2\n\
         1.........1......................................................................\n\
         ....7........32...7..4...1.....68........7........3.................6.....7...38.",
    );
    assert_counts(&puzzles, &[0, 0, 0, 0, 1000], 1000);
}

#[test]
fn solving_honours_struck_candidates_and_ignores_entries() {
    let two = grids("7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245")[0];
    let solutions: Vec<_> = Board::from(two).solutions().collect();
    let mut board = solutions[0].clone();
    assert_eq!(board.count_solutions(9), 2);
    let cell = ninefold::Cell::new(1, 2).unwrap();
    board.strike(ninefold::Candidate::new(cell, board.digit(cell).unwrap()));
    assert_eq!(board.count_solutions(9), 1);
    assert_eq!(board.first_solution().unwrap().to_string(), solutions[1].to_string());
}

#[test]
#[ignore = "needs the shared data"]
fn awkward_grids_have_their_stated_counts() {
    const LIMIT: u64 = 1_000_000;
    let text = crate::shared("puzzles/awkward.txt");
    let stated = text.lines().map(|line| line.split(' ').nth(1).unwrap());
    let counts: Vec<_> =
        stated.map(|count| if count == "many" { LIMIT } else { count.parse().unwrap() }).collect();
    assert_counts(&grids(&text), &counts, LIMIT);
}

#[test]
#[ignore = "needs the shared data"]
fn every_set_is_solved() {
    println!("ran on {}", Backend::current().unwrap());
    let proper = ["17-clue", "top1465", "hardest-11plus", "hardest-1106", "generated", "rated", "rated-hard"];
    for (name, count) in proper.map(|name| (name, 1)).into_iter().chain([("several", 2)]) {
        let puzzles = grids(&crate::shared(&format!("puzzles/{name}.txt")));
        assert_counts(&puzzles, &vec![count; puzzles.len()], 2);
    }
}
