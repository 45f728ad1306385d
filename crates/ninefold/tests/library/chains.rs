//! The named chains: that they read as chains, deserve their names, and miss nothing that a plain search finds.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use ninefold::Technique::{self, *};
use ninefold::{Board, Candidate, Cell, Claim, Explainer, Grid, Step};

/// The positions of the sample puzzles in which `explain` turns to something harder than a subset.
fn stuck() -> Vec<Board> {
    let families = ["singles", "intersections", "subsets", "hidden-subsets"];
    let basics = only(&families);
    let lines = include_str!("puzzles.txt").lines().filter(|line| !line.starts_with('#'));
    let positions = lines.filter_map(|line| {
        let mut board = Board::from(line[..81].parse::<Grid>().unwrap());
        for step in basics.steps(&board) {
            if step.technique() == Guess {
                return Some(board);
            }
            step.apply(&mut board);
        }
        None
    });
    positions.collect()
}

fn only(names: &[&str]) -> Explainer {
    Explainer::new().techniques(names.iter().flat_map(|name| Technique::named(name).unwrap()))
}

fn houses(cell: Cell) -> [u8; 3] {
    [cell.row(), cell.column(), (cell.row() - 1) / 3 * 3 + (cell.column() - 1) / 3]
}

fn clash(a: Candidate, b: Candidate) -> bool {
    let share_house = (0..3).any(|kind| houses(a.cell())[kind] == houses(b.cell())[kind]);
    a != b && (a.cell() == b.cell() || a.digit() == b.digit() && share_house)
}

fn candidates(board: &Board) -> Vec<Candidate> {
    let of_cell = |cell| board.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    board.cells().filter(|&cell| board.digit(cell).is_none()).flat_map(of_cell).collect()
}

fn strong_links(step: &Step) -> usize {
    step.pattern().links().iter().filter(|link| link.is_strong()).count()
}

#[test]
fn each_link_is_true_and_starts_where_the_last_one_ended() {
    let mut seen = HashSet::new();
    for board in stuck() {
        let solution = board.first_solution().unwrap();
        let is_true = |claim: &Claim| {
            let is_placed = |member: &Candidate| solution.digit(member.cell()) == Some(member.digit());
            claim.candidates().iter().any(is_placed) == claim.holds()
        };
        for step in only(&["chains", "almost-locked-sets"]).all_steps(&board) {
            assert_eq!(step.check(&board), Ok(()), "{step:?} on {board:?}");
            seen.insert(step.technique());
            let pattern = step.pattern();
            assert_eq!(pattern.links().is_empty(), step.technique() == SueDeCoq);
            for (index, link) in pattern.links().iter().enumerate() {
                let [premise] = link.premises() else { panic!("{link} is not part of a chain") };
                assert!(link.text().starts_with(&format!("If {premise}, then {} (", link.conclusion())));
                assert!(!is_true(premise) || is_true(link.conclusion()), "{link} on {board:?}");
                assert_eq!(link.is_strong(), index % 2 == 0, "{step}");
                assert!(index == 0 || pattern.links()[index - 1].conclusion() == premise, "{step}");
            }
        }
    }
    assert!(seen.len() >= 10, "only {seen:?}");
}

#[test]
fn chains_deserve_their_names() {
    for step in stuck().iter().flat_map(|board| only(&["chains"]).all_steps(board)) {
        let pattern = step.pattern();
        let links = pattern.links();
        let digits: HashSet<_> = pattern.candidates().iter().map(|(member, _)| member.digit()).collect();
        let is_grouped = links.iter().any(|link| link.premises()[0].candidates().len() > 1)
            || links.iter().any(|link| link.conclusion().candidates().len() > 1);
        let is_loop = links[links.len() - 1].conclusion() == &links[0].premises()[0];
        let in_cells =
            links.iter().step_by(2).all(|link| link.text().ends_with("(its only other candidate)."));
        let name = step.technique();
        assert_eq!(is_grouped, matches!(name, GroupedAic | GroupedLoop), "{name}: {step}");
        assert_eq!(is_loop, matches!(name, ContinuousLoop | GroupedLoop), "{name}: {step}");
        assert!(name != XChain || digits.len() == 1, "{step}");
        assert!(name != XyChain || in_cells, "{step}");
        assert!(name != RemotePair || in_cells && digits.len() == 2, "{step}");
    }
}

#[test]
fn the_shortest_chain_comes_first_and_is_the_easiest_step() {
    for board in stuck() {
        for technique in [XChain, XyChain, Aic, ContinuousLoop, GroupedAic, AlsChain] {
            let explainer = Explainer::new().techniques([technique]).every_step(true);
            let steps = explainer.all_steps(&board);
            assert!(steps.is_sorted_by_key(strong_links), "{technique} on {board:?}");
            assert_eq!(
                explainer.next_step(&board).filter(|step| step.technique() != Guess).as_ref(),
                steps.first()
            );
        }
    }
}

/// The slow twin: the candidates that lead to their own removal by single links, weak and strong in turn.
fn refuted_by_a_chain(board: &Board) -> BTreeSet<Candidate> {
    let all = candidates(board);
    let mut needs = BTreeMap::<_, Vec<Candidate>>::new();
    for &member in &all {
        let [row, column, _] = houses(member.cell());
        needs.entry((3, row, column)).or_default().push(member);
        for (kind, house) in houses(member.cell()).into_iter().enumerate() {
            needs.entry((kind, house, member.digit().get())).or_default().push(member);
        }
    }
    let pairs = needs.values().filter(|need| need.len() == 2);
    let strong: Vec<_> = pairs.flat_map(|need| [(need[0], need[1]), (need[1], need[0])]).collect();
    let is_refuted = |&start: &Candidate| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(on) = pending.pop() {
            let next = strong.iter().filter(|link| clash(on, link.0)).map(|link| link.1);
            pending.extend(next.filter(|&member| reached.insert(member)));
        }
        reached.into_iter().any(|on| clash(on, start))
    };
    all.iter().copied().filter(is_refuted).collect()
}

#[test]
fn a_chain_is_found_wherever_a_plain_search_finds_one() {
    let explainer = only(&["x-chain", "xy-chain", "aic", "continuous-loop", "single-digit", "xy-wing"]);
    let mut with_chains = 0;
    for board in stuck() {
        let (refuted, steps) = (refuted_by_a_chain(&board), explainer.all_steps(&board));
        assert!(refuted.is_empty() || !steps.is_empty(), "{refuted:?} on {board:?}");
        for step in steps.iter().filter(|step| strong_links(step) > 0) {
            assert!(step.removals().iter().all(|removal| refuted.contains(removal)), "{step} on {board:?}");
        }
        with_chains += usize::from(!refuted.is_empty());
    }
    assert!(with_chains >= 5);
}
