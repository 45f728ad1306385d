//! A program written against release 0.1. Never edit it.

use std::error::Error;

use ninefold::{
    Backend, Board, Candidate, Cell, Difficulty, Digit, Explainer, Format, Generator, Grid, House, Outcome,
    Rater, ReadErrorKind, Reader, Solver, Symmetry, Technique, Unrated, Verdict,
};

type Done = Result<(), Box<dyn Error + Send + Sync>>;

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const SOLUTION: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
const TWO: &str = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";
const CLASH: &str = "1.......1........................................................................";

fn board(cells: &str) -> Board {
    cells.parse::<Grid>().unwrap().into()
}

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

#[test]
fn solving() -> Done {
    let puzzles: [Grid; 3] = [PUZZLE.parse()?, TWO.parse()?, Grid::from_ascii(CLASH.as_bytes())?];
    let (mut verdicts, mut counts) = ([Verdict::Several; 3], [0; 3]);
    let mut solver = Solver::new();
    solver.solve_batch(&puzzles, &mut verdicts);
    solver.count_batch(&puzzles, 10, &mut counts);
    assert_eq!(verdicts, puzzles.map(|puzzle| puzzle.solve()));
    assert_eq!(counts, [1, 2, 0]);
    let words = verdicts.map(|verdict| match verdict {
        Verdict::Unique(solution) => solution.to_string(),
        Verdict::Several => "several".into(),
        Verdict::NoSolution => "none".into(),
    });
    assert_eq!(words, [SOLUTION, "several", "none"]);
    assert_eq!(puzzles[1].first_solution(), Some(SOLUTION.parse()?));
    assert_eq!((puzzles[1].solutions().count(), Grid::EMPTY.count_solutions(50)), (2, 50));
    assert_eq!(Grid::from_digits(puzzles[0].to_digits())?.to_ascii(), PUZZLE.as_bytes());
    assert!(!Backend::current()?.to_string().is_empty());
    Ok(())
}

#[test]
fn reading_and_writing() -> Done {
    let text = format!("{PUZZLE} # Monday\n{}\n", &PUZZLE[1..]);
    let mut reader = Reader::new(text.as_bytes());
    let (puzzle, error) = (reader.next().unwrap()?, reader.next().unwrap().unwrap_err());
    assert_eq!((puzzle.grid(), puzzle.label(), puzzle.line()), (Some(PUZZLE.parse()?), Some("Monday"), 1));
    assert_eq!((error.kind(), error.line()), (ReadErrorKind::Shape, Some(2)));
    let plain = puzzle.board().to_text(Format::Plain);
    assert_eq!(plain.lines().next(), Some("0 1 0 0 0 0 0 3 2"));
    assert_eq!(ninefold::read(&plain).next().unwrap()?.board(), board(PUZZLE));
    Ok(())
}

#[test]
fn playing_and_diagnosing() {
    let (mut game, wrong) = (board(PUZZLE), candidate(5, 6, 3));
    game.set_entry(wrong.cell(), Some(wrong.digit()));
    assert_eq!(game.mistakes()[0].cell(), wrong.cell());
    assert_eq!((game.count_solutions(2), game.given_count()), (1, 26));
    assert_eq!(board(CLASH).clashes()[0].house(), House::Row(1));
    assert_eq!(board(TWO).diagnose().differing_cells().len(), 4);
    let repairs = board(&PUZZLE.replace("32", "82")).diagnose().repairs().to_vec();
    assert!(repairs.iter().any(|repair| repair.after() == Some(candidate(1, 8, 3))));
}

#[test]
fn explaining() -> Done {
    let explainer = Explainer::new().techniques(Technique::named("singles")?).stop_when(|| false);
    let (mut game, explanation) = (board(PUZZLE), explainer.explain(&board(PUZZLE)));
    for step in explanation.steps() {
        step.check(&game)?;
        assert!(step.placements().len() == 1 && step.removals().is_empty() && !step.text().is_empty());
        step.apply(&mut game);
    }
    assert_eq!((explanation.outcome(), game.to_string()), (Outcome::Solved, SOLUTION.into()));
    assert_eq!(explainer.next_step(&game), None);
    assert_eq!("x-wing".parse::<Technique>()?, Technique::XWing);
    Ok(())
}

#[test]
fn rating_and_generating() -> Done {
    let rating = Rater::new().rate(&board(PUZZLE))?;
    assert_eq!((rating.er(), rating.ep(), rating.ed()), (2.0, 1.2, 1.2));
    assert_eq!((rating.difficulty(), rating.is_lower_bound()), (Difficulty::Medium, false));
    assert!(matches!(Rater::new().rate(&board(TWO)), Err(Unrated::Several)));
    let made = Generator::new(7).difficulty(Difficulty::Hard).symmetry(Symmetry::Rotate180).generate()?;
    assert_eq!(Rater::new().rate(&made)?.difficulty(), Difficulty::Hard);
    assert!(Generator::new(7).givens(16..=16).generate().is_err());
    Ok(())
}
