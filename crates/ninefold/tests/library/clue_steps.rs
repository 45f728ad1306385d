//! Explaining and rating boards with clues. Every step goes through the checker, and is held against the solutions.

use std::collections::{BTreeMap, HashSet};

use ninefold::{
    Alphabet, Board, Clue, ClueKind, Difficulty, Explainer, Generator, Genre, Outcome, Rater, Rules, Step,
    Technique, read_variants,
};

use crate::clues::{Dice, open_board, under};
use crate::shared;

fn assert_sound(step: &Step, board: &Board, solutions: &[Board]) {
    let context = || format!("{step:?} on {board:?} with {:?}", board.rules().clues());
    assert_eq!(step.check(board), Ok(()), "{}", context());
    for solution in solutions {
        let is_true = |one: &ninefold::Candidate| solution.digit(one.cell()) == Some(one.digit());
        assert!(
            step.placements().iter().all(is_true) && !step.removals().iter().any(is_true),
            "{}",
            context()
        );
    }
    let links = Vec::from_iter(step.pattern().links().iter().map(|link| link.text().to_owned()));
    for text in [step.text(), step.focus().to_string()].iter().chain(&links) {
        let is_whole = text.ends_with('.') && [" .", " ,", "  ", "()"].iter().all(|gap| !text.contains(gap));
        assert!(is_whole, "{text:?} for {}", context());
    }
    assert!(step.notation().contains(['=', '>']));
}

/// Checks the whole path, and returns its steps.
fn checked_path(explainer: &Explainer, puzzle: &Board) -> Vec<Step> {
    let (solutions, mut board) = (Vec::from_iter(puzzle.solutions()), puzzle.clone());
    let explanation = explainer.explain(puzzle);
    for step in explanation.steps() {
        assert_sound(step, &board, &solutions);
        step.apply(&mut board);
    }
    assert_eq!(explanation.outcome(), if solutions.len() == 1 { Outcome::Solved } else { Outcome::Several });
    explanation.steps().to_vec()
}

/// A proper puzzle with two clues of this kind, from which no given can be spared.
fn puzzle_with(kind: ClueKind, dice: &mut Dice, (open, grids): &(Board, Vec<Board>)) -> Option<Board> {
    let grid = &grids[dice.below(grids.len())];
    let rules = dice.add(open.rules(), kind, grid, grids);
    let rules = dice.add(&rules, kind, grid, grids);
    let mut puzzle = under(&rules, &Board::with_rules(rules.clone()).first_solution()?);
    for cell in puzzle.cells() {
        let given = puzzle.given(cell);
        puzzle.set_given(cell, None);
        if puzzle.count_solutions(2) > 1 {
            puzzle.set_given(cell, given);
        }
    }
    Some(puzzle)
}

#[test]
fn every_rule_has_steps_of_its_own_and_nets_pass_through_it() {
    let small = [4, 6].map(|size| open_board(size, 3));
    let nets = ["singles", "forcing-chains"].into_iter().flat_map(|family| Technique::named(family).unwrap());
    let explainers =
        [Explainer::new(), Explainer::new().techniques(nets)].map(|explainer| explainer.guess(false));
    for (seed, kind) in ClueKind::all().enumerate() {
        let (mut dice, mut solved) = (Dice::new(seed), 0);
        for puzzle in [0, 1, 1, 1].into_iter().filter_map(|size| puzzle_with(kind, &mut dice, &small[size])) {
            let solution = Vec::from_iter(puzzle.first_solution());
            explainers[0].all_steps(&puzzle).iter().for_each(|step| assert_sound(step, &puzzle, &solution));
            solved +=
                explainers.iter().map(|explainer| checked_path(explainer, &puzzle).len()).sum::<usize>();
        }
        assert!(solved > 0, "no puzzle with a {kind} had a step");
    }
}

#[test]
fn with_several_solutions_each_step_holds_in_all() {
    let (kinds, mut dice): (Vec<_>, _) = (ClueKind::all().collect(), Dice::new(7));
    let (open, grids) = open_board(6, 4);
    let mut several = 0;
    for _ in 0..30 {
        let (grid, mut rules) = (&grids[dice.below(grids.len())], open.rules().clone());
        for _ in 0..3 {
            let kind = kinds[dice.below(kinds.len())];
            rules = dice.add(&rules, kind, grid, &grids);
        }
        let puzzle = under(&rules, &open);
        if puzzle.count_solutions(2) == 2 {
            several += usize::from(!checked_path(&Explainer::new(), &puzzle).is_empty());
        }
    }
    assert!(several > 5);
}

fn generated(genres: &[Genre], seed: u64) -> Board {
    Generator::new(seed).genres(genres.iter().copied()).generate().unwrap()
}

#[test]
fn each_technique_for_killers_is_found_and_checked() {
    let (mut missing, explainer) =
        (HashSet::<_>::from_iter(Technique::named("killer").unwrap()), Explainer::new());
    let listing = Explainer::new().techniques(missing.clone());
    for seed in 0..4 {
        let mut board = generated(&[Genre::Killer], seed);
        let solution = Vec::from_iter(board.first_solution());
        for (number, step) in checked_path(&explainer, &board).iter().enumerate() {
            for other in if number % 10 == 0 { listing.all_steps(&board) } else { Vec::new() } {
                assert_sound(&other, &board, &solution);
                missing.remove(&other.technique());
            }
            step.apply(&mut board);
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_plan_drops_the_steps_that_it_does_not_need() {
    let lengths = |explainer: Explainer| -> usize {
        let paths = (0..3)
            .flat_map(|seed| checked_path(&explainer, &generated(&[Genre::Killer, Genre::Thermo], seed)));
        paths.filter(|step| !step.technique().is_single()).count()
    };
    assert!(2 * lengths(Explainer::new()) < lengths(Explainer::new().every_step(true)));
}

#[test]
fn a_line_that_is_long_or_comes_back_on_itself_is_explained() {
    let snake = (1..=6).flat_map(|row| (1..=6).map(move |at| (row, if row % 2 == 1 { at } else { 7 - at })));
    let ring = [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1)];
    for clue in [Clue::new(ClueKind::Parity, snake, []), Clue::new(ClueKind::Parity, ring, [])] {
        let rules = Rules::builder(6).clue(clue).build().unwrap();
        let steps = checked_path(&Explainer::new(), &Generator::new(1).rules(rules).generate().unwrap());
        assert!(steps.iter().any(|step| step.technique() == Technique::ClueRule));
    }
}

#[test]
fn a_nabner_line_is_reasoned_about_as_a_whole() {
    let line = Clue::new(ClueKind::Nabner, (1..=5).map(|column| (1, column)), []);
    let board = Board::with_rules(Rules::builder(9).clue(line).build().unwrap());
    let step = Explainer::new().techniques([Technique::ClueRule]).next_step(&board).unwrap();
    assert_eq!(step.check(&board), Ok(()));
    assert!(step.removals().len() == 20 && step.removals().iter().all(|gone| gone.digit().get() % 2 == 0));
}

#[test]
fn sums_are_in_values_and_conclusions_in_the_signs_of_the_board() {
    let text = |alphabet| {
        let cage = Clue::new(ClueKind::Cage, [(1, 1), (1, 2)], [23]);
        let rules = Rules::builder(12).alphabet(alphabet).clue(cage).build().unwrap();
        let mut board = Board::with_rules(rules.clone());
        board.set_given(rules.cell(1, 1).unwrap(), rules.digit(11));
        let step = Explainer::new().techniques([Technique::CageLastCell]).next_step(&board).unwrap();
        step.text().replace("The 23 cage at r1c1 already has ", "")
    };
    assert_eq!(text(Alphabet::Numbers), "11, so r1c2 = 23 - 11 = 12.");
    assert_eq!(text(Alphabet::Standard), "B (11), so r1c2 = 23 - 11 = 12. So r1c2 must be C.");
    assert_eq!(
        text(Alphabet::FromZero),
        "A (11), so r1c2 = 23 - 11 = 12. So r1c2 must be B. (Here 0 counts as 1, and B as 12.)"
    );
}

#[test]
fn the_rule_of_45_says_why_it_adds_one_digit_and_takes_off_another() {
    let text = |givens: &[(u8, u8, u8)]| {
        let cages = ["cage 6 r1c1 r1c2 r1c3", "cage 6 r2c1 r3c1"].map(|clue| clue.parse().unwrap());
        let rules = Rules::builder(4).clues(cages).build().unwrap();
        let mut board = Board::with_rules(rules.clone());
        for &(row, column, digit) in givens {
            board.set_given(rules.cell(row, column).unwrap(), rules.digit(digit));
        }
        let steps = Explainer::new().techniques([Technique::RuleOf45]).all_steps(&board);
        steps.iter().map(Step::text).find(|text| text.starts_with("Box 1"))
    };
    assert_eq!(
        text(&[(2, 2, 3), (3, 1, 2)]).as_deref(),
        Some(
            "Box 1 adds up to 10, and two of its cages to 6 + 6 = 12. Add the 3 in r2c2, which they miss, to get 15. \
             The extra 5 is in the cells that stick out of the box. With 2 in r3c1, that leaves r1c3 = 5 - 2 = 3."
        )
    );
}

#[test]
#[ignore = "takes ten seconds"]
fn a_rating_names_the_technique_that_the_puzzle_cannot_do_without() {
    let mut difficulties = HashSet::new();
    for (seed, genre) in (0..).zip([Genre::Killer, Genre::Thermo, Genre::Arrow, Genre::Kropki].repeat(2)) {
        let puzzle = generated(&[genre], seed);
        let rating = Rater::new().rate(&puzzle).unwrap();
        assert!(!rating.is_standard());
        assert_eq!(Rater::new().difficulty(&puzzle), Ok(rating.difficulty()));
        let steps = Explainer::new().every_step(true).explain(&puzzle);
        assert!(steps.counts().any(|(technique, _)| Some(technique) == rating.hardest()), "{rating:?}");
        difficulties.insert(rating.difficulty());
    }
    assert!(difficulties.len() > 1);
}

#[test]
fn a_cage_lists_the_combinations_that_the_board_leaves_it() {
    let (cage, thermo) = (
        Clue::new(ClueKind::Cage, [(1, 1), (1, 2), (1, 3)], [10]),
        Clue::new(ClueKind::Thermo, [(5, 5), (5, 6)], []),
    );
    let rules = Rules::builder(9).clues([cage.clone(), thermo.clone()]).build().unwrap();
    let mut board = Board::with_rules(rules.clone());
    let mut enter = |(row, column), digit| {
        board.set_entry(rules.cell(row, column).unwrap(), rules.digit(digit));
        assert_eq!(board.combinations(&thermo), None);
        Vec::from_iter(board.combinations(&cage).unwrap().iter().map(ToString::to_string)).join(" ")
    };
    assert_eq!(enter((9, 9), 1), "127 136 145 235");
    assert_eq!(enter((2, 2), 7), "136 145 235");
    assert_eq!(enter((1, 1), 5), "145 235");
    assert_eq!(enter((1, 2), 2), "235");
    assert_eq!(enter((1, 3), 4), "");
}

fn samples(file: &str) -> Vec<(String, Board)> {
    let puzzles = Vec::from_iter(read_variants(&shared(file)).map(Result::unwrap));
    puzzles.iter().map(|puzzle| (puzzle.label().unwrap_or_default().to_owned(), puzzle.board())).collect()
}

#[test]
#[ignore = "needs the shared data"]
fn solos_killers_need_no_guess_and_their_effort_rises_with_the_grade() {
    let (puzzles, mut forced, mut efforts) =
        (samples("variants/solo-killers.jsonl"), 0, BTreeMap::<_, Vec<_>>::new());
    for (title, puzzle) in &puzzles {
        let steps = checked_path(&Explainer::new().guess(false), puzzle);
        forced += usize::from(
            steps.iter().any(|step| step.technique().families().any(|family| family == "forcing-chains")),
        );
        efforts.entry(title.split('#').next().unwrap()).or_default().extend(Explainer::new().effort(puzzle));
    }
    assert!(4 * forced <= puzzles.len());
    let means = ["3x3k", "3x3kdi", "3x3kdu"]
        .map(|grade| efforts[grade].iter().sum::<f64>() / efforts[grade].len() as f64);
    assert!(means.is_sorted(), "{means:?}");
}

/// The others take seconds each. The benchmark checks those.
#[test]
#[ignore = "needs the shared data"]
fn the_setters_puzzles_that_need_no_net_are_explained() {
    let mut puzzles = samples("variants/setters.jsonl");
    puzzles.retain(|(_, puzzle)| Rater::new().difficulty(puzzle).unwrap() < Difficulty::Extreme);
    assert!(puzzles.len() > 50);
    for (_, puzzle) in puzzles {
        checked_path(&Explainer::new().guess(false), &puzzle);
    }
}
