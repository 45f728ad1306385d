//! Lies about clues that the checker must refuse.

use std::sync::Arc;

use super::forgeries::Forged;
use super::*;
use crate::model::{Cell, Clue, ClueKind, Digit, House};
use crate::tie::{Law, Leftover, Origin, Tie};

/// The places of the sums and pairs of [`board`] among its primitives.
const THREE: usize = 1;
const THIRTY_FIVE: usize = 3;
const TEN: usize = 5;
const DOT: usize = 6;
const SANDWICH: usize = 7;

/// The two cages in row 1 leave 7 for r1c9.
fn board() -> Board {
    let row = |row: u8, columns: std::ops::RangeInclusive<u8>| columns.map(move |column| (row, column));
    let clues = [
        Clue::new(ClueKind::Cage, row(1, 1..=2), [3]),
        Clue::new(ClueKind::Cage, row(1, 3..=8), [35]),
        Clue::new(ClueKind::Cage, row(5, 1..=2), [10]),
        Clue::new(ClueKind::Ratio, row(7, 1..=2), []),
        Clue::new(ClueKind::Sandwich, row(9, 1..=9), [35]),
    ];
    Board::with_rules(Rules::builder(9).clues(clues).build().unwrap())
}

/// `359` is 9 in r3c5.
fn candidate(code: u16) -> Candidate {
    Candidate::new(cell(code / 10), Digit::new((code % 10) as u8).unwrap())
}

fn cell(code: u16) -> Cell {
    Cell::new((code / 10) as u8, (code % 10) as u8).unwrap()
}

fn stated(part: usize, cells: &[u16]) -> Fillings {
    Fillings::default().under(Origin::Stated(vec![part]), cells.iter().copied().map(cell))
}

fn leftover(house: House, sums: &[usize]) -> Origin {
    Origin::Leftover(Leftover { houses: vec![house], sums: sums.into() })
}

fn removes(board: &Board, code: u16, proof: Fillings) -> bool {
    let step =
        Step::removing(&Position::<Rules>::new(board), Technique::ClueRule, [candidate(code)], Forged(proof));
    step.unwrap().check(board).is_ok()
}

#[test]
fn refuses_to_remove_what_a_clue_allows() {
    for (part, cells, goes, stays) in [
        (THREE, [11, 12], 113, 112),
        (TEN, [51, 52], 515, 514),
        (DOT, [71, 72], 715, 716),
        (SANDWICH, [91, 92], 921, 911),
    ] {
        assert!(removes(&board(), goes, stated(part, &cells)), "{goes}");
        assert!(!removes(&board(), stays, stated(part, &cells)), "{stays}");
    }
}

#[test]
fn refuses_a_true_removal_by_the_wrong_clue() {
    for part in [TEN, DOT, 99] {
        assert!(!removes(&board(), 113, stated(part, &[11, 12])));
    }
    assert!(!removes(&board(), 715, stated(DOT, &[71, 73])));
    assert!(!removes(&board(), 113, Fillings::default().cells([cell(11), cell(12)])));
}

#[test]
fn adds_up_the_rule_of_45_for_itself() {
    let places = |code: u16, origin: Origin| {
        let proof = Forged(Fillings::default().under(origin, [cell(19)]));
        let board = board();
        Step::placing(&Position::<Rules>::new(&board), Technique::RuleOf45, candidate(code), proof)
            .check(&board)
            .is_ok()
    };
    assert!(places(197, leftover(House::Row(1), &[THREE, THIRTY_FIVE])));
    assert!(!places(198, leftover(House::Row(1), &[THREE, THIRTY_FIVE])));
    for sums in
        [&[THIRTY_FIVE][..], &[THIRTY_FIVE, TEN], &[THREE, THIRTY_FIVE, DOT], &[THREE, THREE, THIRTY_FIVE]]
    {
        assert!(!places(197, leftover(House::Row(1), sums)), "{sums:?}");
    }
}

#[test]
fn a_cage_holds_a_digit_only_if_its_sum_or_a_house_says_so() {
    assert!(removes(&board(), 211, stated(THREE, &[11, 12])));
    assert!(!removes(&board(), 591, stated(TEN, &[51, 52])));

    let (mut board, nine) = (board(), candidate(519).digit());
    let overlap = || stated(TEN, &[51, 52]).house(House::Row(5), nine);
    (53..59).for_each(|code| board.strike(candidate(10 * code + 9)));
    assert!(!removes(&board, 514, overlap()));
    board.strike(candidate(599));
    assert!(removes(&board, 514, overlap()) && !removes(&board, 514, stated(TEN, &[51, 52])));
}

#[test]
fn a_link_trusts_the_board_and_not_the_law_of_its_tie() {
    let board = board();
    let fact = |code: u16, holds: bool| Fact { candidate: candidate(code), holds };
    let holds = |total: i32, conclusion: Fact, reason: Option<Reason>| {
        let law = Law::Sum { weights: vec![1, 1], total };
        let tie = Tie::new(board.rules(), vec![cell(51), cell(52)], law, Origin::Stated(vec![TEN]));
        let link = Inference {
            premises: vec![fact(514, true)],
            conclusion,
            reason: reason.unwrap_or(Reason::Tie(Arc::new(tie))),
        };
        let branch = Branch { assumption: fact(514, true), inferences: vec![link] };
        branch.reaches(conclusion, &board, Default::default())
    };
    assert!(holds(10, fact(526, true), None) && holds(8, fact(526, true), None));
    assert!(!holds(11, fact(527, true), None) && !holds(10, fact(526, false), None));
    let confined = Reason::Confined(Requirement::House(House::Box(4), candidate(519).digit()));
    assert!(!holds(10, fact(599, false), Some(confined)));
}
