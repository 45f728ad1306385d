//! What a book must know of each puzzle, and the order in which they come.

use std::collections::HashMap;
use std::ops::Range;

use ninefold::{Board, Difficulty, Explainer, Rater, Solver, Unrated};
use ninefold_draw::{capital, has_clues};

use crate::error::Result;
use crate::hint::{Hint, hint};
use crate::typeset::one_line;
use crate::words::Word;
use crate::{Book, Sections, Sort};

/// A section with fewer puzzles is not parted again, as its parts would have a page or two each.
const LEAST_TO_PART: usize = 12;

/// A board with fewer digits has few solutions: a 4x4 has 288, and a 6x6 X 8,640.
const LEAST_TELLING: usize = 8;

/// A puzzle as it was read.
pub struct Submission {
    /// It may have a player's work on it.
    pub board: Board,
    /// The id, title or comment that came with it.
    pub label: Option<String>,
    /// Its setter.
    pub author: Option<String>,
    /// Where it was found, for warnings.
    pub place: String,
}

impl From<Board> for Submission {
    fn from(board: Board) -> Self {
        Self { board, label: None, author: None, place: String::new() }
    }
}

/// The faults come after every difficulty.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Proper(Difficulty),
    Several,
    NoSolution,
}

/// A puzzle that a [`Book`] has examined.
pub struct BookPuzzle {
    /// What to print. Candidates are shown if some are struck.
    pub board: Board,
    solution: Option<Board>,
    grade: Grade,
    pub(crate) hint: Hint,
    label: Option<String>,
    author: Option<String>,
    place: String,
    /// Its effort or rating, if the book is sorted by one and it has one.
    weight: Option<f64>,
}

/// Something about a puzzle that its setter should know. It is printed all the same.
pub struct Warning {
    /// Where the puzzle was found.
    pub place: String,
    /// Such as `puzzle 2 has no solution`.
    pub text: String,
    /// Whether it does not have exactly one solution.
    pub is_improper: bool,
}

impl BookPuzzle {
    /// `no solution` or `several solutions`, unless it has exactly one.
    pub fn fault(&self) -> Option<&'static str> {
        match self.grade {
            Grade::Proper(_) => None,
            Grade::Several => Some("several solutions"),
            Grade::NoSolution => Some("no solution"),
        }
    }

    /// The filled board, or the puzzle itself if there is none or none was asked for.
    pub fn answer(&self) -> &Board {
        self.solution.as_ref().unwrap_or(&self.board)
    }

    /// The digits of its one solution, if no other puzzle would have them by chance.
    fn telling_solution(&self) -> Option<String> {
        let is_telling = self.fault().is_none() && self.board.rules().size() >= LEAST_TELLING;
        self.solution.as_ref().filter(|_| is_telling).map(|solution| format!("{solution:#}"))
    }
}

impl Book {
    /// Finds out what these options need of one puzzle. This is most of the work, and each puzzle's is its own.
    pub fn examine(&self, Submission { board, label, author, place }: Submission) -> Result<BookPuzzle> {
        let stop = || {
            let stop = self.stop.clone();
            move || stop()
        };
        let (mut solver, rater) = (Solver::new().stop_when(stop()), Rater::new().cancel_when(stop()));
        let (board, givens) = (board.without_entries(), board.givens_only());
        // A player's own eliminations are no part of a puzzle that stands without them.
        let is_plain =
            !board.has_strikes() || !has_clues(board.rules()) && solver.count(&givens, 2) < Some(2);
        let board = if is_plain { givens } else { board };

        let grade = match rater.difficulty(&board) {
            Ok(difficulty) => Grade::Proper(difficulty),
            Err(Unrated::NoSolution) => Grade::NoSolution,
            Err(_) => Grade::Several,
        };
        let explainer = || Explainer::new().stop_when(stop());
        let weight = self.sort.filter(|_| matches!(grade, Grade::Proper(_))).and_then(|sort| match sort {
            Sort::Effort => explainer().effort(&board),
            Sort::Rating => rater.rate(&board).ok().map(|rating| rating.er()),
        });
        let hint = if self.hints { hint(&explainer(), &board) } else { Hint::default() };
        let solution = self.solutions.then(|| solver.solutions(&board).next()).flatten();
        self.go_on()?;
        let [label, author] =
            [label, author].map(|text| Some(one_line(&text?)).filter(|text| !text.is_empty()));
        Ok(BookPuzzle { board, solution, grade, hint, label, author, place, weight })
    }

    /// Puts the puzzles into their sections and their order. Equals keep the order that they have.
    pub fn arrange(&self, puzzles: &mut [BookPuzzle]) {
        let mut first_of_kind = HashMap::new();
        for (place, puzzle) in puzzles.iter().enumerate() {
            first_of_kind.entry(puzzle.board.rules().to_string()).or_insert(place);
        }
        let weight = |puzzle: &BookPuzzle| puzzle.weight.unwrap_or(f64::INFINITY);
        puzzles.sort_by(|one, other| weight(one).total_cmp(&weight(other)));
        // The difficulty is printed and the figure is not, so a fall in difficulty would look like a misprint.
        if self.sort.is_some() {
            puzzles.sort_by_key(|puzzle| puzzle.grade);
        }
        for by in self.sections.iter().rev() {
            match by {
                Sections::Difficulty => puzzles.sort_by_key(|puzzle| puzzle.grade),
                Sections::Kind => {
                    puzzles.sort_by_cached_key(|puzzle| first_of_kind[&puzzle.board.rules().to_string()]);
                }
            }
        }
    }

    /// The name of each section, and the places of its puzzles. Without sections there is one, which has no name.
    pub(crate) fn sections_of(&self, puzzles: &[BookPuzzle]) -> Vec<(String, Range<usize>)> {
        let mut sections = vec![(String::new(), 0..puzzles.len())];
        let ways =
            self.sections.iter().enumerate().filter(|&(depth, by)| !self.sections[..depth].contains(by));
        for (depth, by) in ways {
            let word = |puzzle: &BookPuzzle| match by {
                Sections::Difficulty => self.grade_in_words(puzzle),
                Sections::Kind => self.words.kind(puzzle.board.rules()),
            };
            for (name, places) in std::mem::take(&mut sections) {
                if depth > 0 && places.len() < LEAST_TO_PART {
                    sections.push((name, places));
                    continue;
                }
                let mut start = places.start;
                for run in Vec::from_iter(puzzles[places].iter().map(word)).chunk_by(String::eq) {
                    sections.push((format!("{name} {}", run[0]).trim().into(), start..start + run.len()));
                    start += run.len();
                }
            }
        }
        sections
    }

    /// The puzzles that do not have one solution, those that occur twice, even in disguise, and those whose printed
    /// solution is another's.
    pub fn warnings(&self, puzzles: &[BookPuzzle]) -> Vec<Warning> {
        let (mut warnings, mut first_with, mut first_solved) = (Vec::new(), HashMap::new(), HashMap::new());
        for (index, puzzle) in puzzles.iter().enumerate() {
            let mut warn = |what: &str, is_improper| {
                let text = format!("puzzle {} {what}", self.number(index));
                warnings.push(Warning { place: puzzle.place.clone(), text, is_improper });
            };
            puzzle.fault().inspect(|fault| warn(&format!("has {fault}"), true));
            let first = *first_with.entry(ninefold_wire::likeness(&puzzle.board)).or_insert(index);
            let solved_alike =
                puzzle.telling_solution().map(|digits| *first_solved.entry(digits).or_insert(index));
            let other = |index: usize| format!("puzzle {} ({})", self.number(index), puzzles[index].place);
            if first < index {
                let how = if puzzles[first].board == puzzle.board { "" } else { " in disguise" };
                warn(&format!("repeats {}{how}", other(first)), false);
            } else if let Some(first) = solved_alike.filter(|&first| first < index) {
                warn(&format!("has the same solution as {}", other(first)), false);
            }
        }
        warnings
    }

    /// The number of the puzzle at this place in the book.
    pub fn number(&self, index: usize) -> u64 {
        u64::from(self.first_number) + index as u64
    }

    pub(crate) fn label<'a>(&self, puzzle: &'a BookPuzzle) -> Option<&'a str> {
        puzzle.label.as_deref().filter(|_| self.labels)
    }

    /// Where a puzzle goes by its title, its setter is named too.
    pub(crate) fn credit(&self, puzzle: &BookPuzzle) -> Option<String> {
        puzzle.author.clone().filter(|_| self.labels)
    }

    pub(crate) fn name(&self, index: usize, puzzle: &BookPuzzle) -> String {
        self.label(puzzle).map_or_else(|| self.words.numbered(Word::PUZZLE, self.number(index)), String::from)
    }

    pub(crate) fn grade_in_words(&self, puzzle: &BookPuzzle) -> String {
        match puzzle.grade {
            Grade::Proper(difficulty) => self.words.difficulty(difficulty),
            _ => capital(puzzle.fault().unwrap_or_default()),
        }
    }
}
