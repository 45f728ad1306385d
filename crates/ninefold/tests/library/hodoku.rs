//! The regression library of HoDoKu, by Bernhard Hobiger: one position, technique and result to a case.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::Technique::{self, *};
use ninefold::{Board, Candidate, Cell, Digit, Explainer, Step};

/// The library's codes, the techniques that go by that name here, and how many cases they must find.
const NAMED: &[(&str, &[Technique], usize)] = &[
    ("0000", &[LastCell], 37),
    ("0002", &[HiddenSingle], 36),
    ("0003", &[NakedSingle], 35),
    ("0100", &[Pointing], 36),
    ("0101", &[Claiming], 36),
    ("0110", &[NakedPair], 18),
    ("0111", &[NakedTriple], 14),
    ("0200", &[NakedPair], 27),
    ("0201", &[NakedTriple], 27),
    ("0202", &[NakedQuad], 11),
    ("0210", &[HiddenPair], 27),
    ("0211", &[HiddenTriple], 27),
    ("0212", &[HiddenQuad], 17),
    ("0300", &[XWing], 11),
    ("0301", &[Swordfish], 11),
    ("0302", &[Jellyfish], 12),
    ("0310", &[FinnedXWing], 10),
    ("0311", &[FinnedSwordfish], 11),
    ("03111", &[FinnedSwordfish, SashimiSwordfish], 3),
    ("0312", &[FinnedJellyfish], 10),
    ("03121", &[FinnedJellyfish, SashimiJellyfish], 4),
    ("0320", &[SashimiXWing], 9),
    ("0321", &[SashimiSwordfish], 9),
    ("03211", &[SashimiSwordfish], 8),
    ("0322", &[SashimiJellyfish], 7),
    ("03221", &[SashimiJellyfish], 2),
    ("0400", &[Skyscraper], 10),
    ("0401", &[TwoStringKite], 12),
    ("0402", &[EmptyRectangle], 18),
    ("0403", &[TurbotFish], 9),
    ("0404", &[TwoStringKite], 9),
    ("0405", &[EmptyRectangle], 8),
    ("0500", &[SimpleColouring], 7),
    ("0501", &[SimpleColouring], 3),
    ("0600", &[UniqueRectangle1], 17),
    ("0601", &[UniqueRectangle2], 20),
    ("0602", &[UniqueRectangle3], 13),
    ("0603", &[UniqueRectangle4], 21),
    ("0604", &[UniqueRectangle5], 8),
    ("0605", &[UniqueRectangle6], 12),
    ("0606", &[HiddenRectangle], 22),
    ("0607", &[AvoidableRectangle], 10),
    ("0608", &[AvoidableRectangle], 15),
    ("0610", &[BugPlusOne], 12),
    ("0701", &[XChain], 13),
    ("0702", &[XyChain], 23),
    ("0703", &[RemotePair], 20),
    ("0706", &[ContinuousLoop], 15),
    ("0708", &[Aic], 34),
    ("0800", &[XyWing], 9),
    ("0801", &[XyzWing], 16),
    ("0803", &[WWing], 14),
    ("0901", &[AlsXz], 16),
    ("0902", &[AlsXyWing], 14),
    ("1101", &[SueDeCoq], 30),
];

/// Siamese fish and dual kites and rectangles: two steps that the library writes as one.
const DOUBLE: &[&str] = &["03111", "03121", "03211", "03221", "0404", "0405"];

struct Case {
    line: usize,
    code: String,
    must_not_find: bool,
    board: Board,
    /// A candidate, and whether it is placed rather than removed.
    result: BTreeSet<(Candidate, bool)>,
}

impl Case {
    /// `:code:digits:grid:struck:removals:placements:`, where `+` marks an entry and `436` is 4 in r3c6.
    fn parse(line: usize, text: &str) -> Self {
        let fields: Vec<_> = text.split(':').collect();
        let candidates = |field: usize| {
            fields[field].split_whitespace().map(|code| {
                let [digit, row, column] =
                    <[u8; 3]>::try_from(code.as_bytes()).unwrap().map(|byte| byte - b'0');
                Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
            })
        };
        let mut board = Board::new();
        for (cell, mark) in board.cells().zip(fields[3].split_inclusive(|mark| mark != '+')) {
            let digit = mark.trim_start_matches('+').parse().ok().and_then(Digit::new);
            if mark.starts_with('+') { board.set_entry(cell, digit) } else { board.set_given(cell, digit) }
        }
        candidates(4).for_each(|candidate| board.strike(candidate));
        let result =
            candidates(5).map(|removal| (removal, false)).chain(candidates(6).map(|placed| (placed, true)));
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        Self { line, code: code.to_owned(), must_not_find: variant == "x", board, result: result.collect() }
    }

    fn techniques(&self) -> Option<&'static [Technique]> {
        NAMED.iter().find(|row| row.0 == self.code).map(|row| row.1)
    }

    /// Whether one of `steps` has exactly the case's result, or two have it between them in a double case.
    fn is_found(&self, steps: &[Step]) -> bool {
        let results: Vec<_> = steps.iter().map(result).collect();
        let by_two =
            || results.iter().any(|first| results.iter().any(|second| first | second == self.result));
        results.contains(&self.result) || DOUBLE.contains(&&*self.code) && by_two()
    }
}

fn result(step: &Step) -> BTreeSet<(Candidate, bool)> {
    let removals = step.removals().iter().map(|&removal| (removal, false));
    removals.chain(step.placements().iter().map(|&placed| (placed, true))).collect()
}

fn cases() -> Vec<Case> {
    let text = crate::shared("puzzles/hodoku-reglib.txt");
    (1..)
        .zip(text.lines())
        .filter(|(_, text)| text.starts_with(':'))
        .map(|(line, text)| Case::parse(line, text))
        .collect()
}

#[test]
#[ignore = "needs the shared data"]
fn each_case_is_found_by_the_technique_of_its_name() {
    let mut found = BTreeMap::<String, usize>::new();
    for case in cases().iter().filter(|case| !case.must_not_find) {
        let Some(techniques) = case.techniques() else { continue };
        let steps = Explainer::new().techniques(techniques.iter().copied()).all_steps(&case.board);
        for step in &steps {
            assert_eq!(step.check(&case.board), Ok(()), "line {}: {step:?}", case.line);
        }
        if case.is_found(&steps) {
            *found.entry(case.code.clone()).or_default() += 1;
        } else {
            println!("line {} ({}): wanted {:?}, found {steps:?}", case.line, case.code, case.result);
        }
    }
    println!("{} found by name", found.values().sum::<usize>());
    let short: Vec<_> = NAMED.iter().filter(|row| found.get(row.0).copied().unwrap_or(0) < row.2).collect();
    assert!(short.is_empty(), "too few of {short:?}");
}

#[test]
#[ignore = "needs the shared data"]
fn nothing_is_found_where_nothing_must_be() {
    let traps: Vec<_> = cases().into_iter().filter(|case| case.must_not_find).collect();
    assert_eq!(traps.len(), 4);
    for case in traps {
        let explainer = Explainer::new().techniques(case.techniques().unwrap().iter().copied());
        assert_eq!(explainer.all_steps(&case.board), [], "line {}", case.line);
        let is_the_trap = |step: &Step| !case.result.is_empty() && result(step).is_superset(&case.result);
        assert_eq!(Explainer::new().all_steps(&case.board).into_iter().find(is_the_trap), None);
    }
}

/// What `hint --all` lists, with every technique allowed. A case counts if a single step that is not a forcing
/// chain has all of its result; a placement does not stand in for the removals that it implies.
#[test]
#[ignore = "needs the shared data"]
fn most_results_are_among_all_the_steps_on_offer() {
    let mut missed = BTreeMap::<String, usize>::new();
    let mut found = 0;
    for case in cases().iter().filter(|case| !case.must_not_find) {
        let steps = Explainer::new().all_steps(&case.board);
        let mut named =
            steps.iter().filter(|step| step.technique().families().all(|name| name != "forcing-chains"));
        if let Some(step) = named.find(|step| result(step).is_superset(&case.result)) {
            assert_eq!(step.check(&case.board), Ok(()), "line {}: {step:?}", case.line);
            found += 1;
        } else {
            *missed.entry(case.code.clone()).or_default() += 1;
        }
    }
    println!("{found} found; missed by code: {missed:?}");
    assert!(found >= 1023, "only {found}");
}
