//! A puzzle as it was read.

use std::fmt;
use std::sync::Arc;

use super::ReadError;
use super::about::About;
use super::column::{Column, Columns};
use super::photo::Photo;
use crate::model::{Board, Grid, Rules};

/// A puzzle from a [`Reader`](super::Reader): its board, and what its source says about it.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// Each byte is `| stated solution | given |`, four bits each. Millions of puzzles pass from thread
    /// to thread, so the common kinds are small and own no heap memory.
    digits: [u8; 81],
    has_unreadable_solution: bool,
    line: u64,
    label: Option<Box<str>>,
    /// Whether the label reads as rules, but is only an id.
    is_label_idle: bool,
    more: Option<Box<More>>,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct More {
    /// Only for a puzzle that is more than its givens.
    board: Option<Box<Board>>,
    /// Only for a variant.
    solution: Option<Box<Board>>,
    columns: Columns,
    /// Whether the columns hold all its entries and struck candidates, and its own field none.
    has_work_in_columns: bool,
    about: Option<Arc<About>>,
    #[cfg(feature = "pixels")]
    photo: Option<Arc<Photo>>,
}

const _: () = assert!(size_of::<Puzzle>() <= 120);

impl Puzzle {
    /// The givens, with any entries and struck candidates.
    pub fn board(&self) -> Board {
        self.played().cloned().unwrap_or_else(|| self.givens().into())
    }

    /// The puzzle as a [`Grid`], cheaply; `None` if it has more to it, such as entries, struck candidates or
    /// other rules.
    #[inline]
    pub fn grid(&self) -> Option<Grid> {
        self.played().is_none().then(|| self.givens())
    }

    /// The id, title or comment that came with the puzzle.
    ///
    /// It is one line, without control characters, but otherwise it is the source's own text: escape it
    /// before you put it into a page or a spreadsheet.
    #[inline]
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The setter that a link, an f-puzzles object or an `Author:` line beside clues names. It is text as the
    /// [`label`](Self::label) is.
    pub fn author(&self) -> Option<&str> {
        self.about()?.author.as_deref()
    }

    /// Whether it has an author, rules in words or drawings, which only the setters' formats keep.
    #[doc(hidden)]
    #[inline]
    pub fn has_credits(&self) -> bool {
        self.about().is_some_and(|about| {
            about.author.is_some() || !about.prose.is_empty() || !about.drawings.is_empty()
        })
    }

    /// The same puzzle, with the digits of `solution` as its [stated solution](Self::stated_solution).
    #[must_use]
    pub fn with_stated_solution(self, solution: &Board) -> Self {
        if solution.is_full() {
            self.with_solved_board(solution.clone())
        } else {
            self.with_unreadable_solution()
        }
    }

    /// A puzzle on `board` with this one's line, title, author and words, but no stated solution and no columns.
    #[doc(hidden)]
    pub fn for_board(&self, board: Board) -> Self {
        let puzzle = Self::from_board(board, self.line).or_label(self.label.clone());
        self.about().cloned().into_iter().fold(puzzle, Self::with_about)
    }

    #[inline]
    pub(super) fn about(&self) -> Option<&About> {
        self.more.as_ref().filter(|_| cfg!(feature = "variants"))?.about.as_deref()
    }

    /// A source that states its rules exactly has said so, and any other was typed.
    pub(super) fn about_to_change(&self) -> About {
        self.about().cloned().unwrap_or(About { is_typed: true, ..About::default() })
    }

    pub(super) fn with_about(mut self, about: About) -> Self {
        self.more.get_or_insert_default().about = Some(Arc::new(about));
        self
    }

    pub(super) fn with_warning(self, warning: impl Into<String>) -> Self {
        let mut about = self.about_to_change();
        about.warnings.push(warning.into());
        self.with_about(about)
    }

    /// The picture that it was read from, and the cells to check against that.
    #[inline]
    pub fn photo(&self) -> Option<&Photo> {
        #[cfg(feature = "pixels")]
        return self.more.as_ref()?.photo.as_deref();
        #[cfg(not(feature = "pixels"))]
        None
    }

    #[cfg(feature = "pixels")]
    pub(super) fn with_photo(mut self, photo: Photo) -> Self {
        self.more.get_or_insert_default().photo = Some(Arc::new(photo));
        self
    }

    /// The line that the puzzle starts on, from 1. In a workbook it is the row, and in a picture the grid's number.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The solution that the source gives beside the puzzle. Nothing has checked it.
    #[inline]
    pub fn stated_solution(&self) -> Option<Board> {
        if let Some(solution) = self.more.as_ref().and_then(|more| more.solution.as_deref()) {
            return Some(solution.clone());
        }
        (self.digits[0] >> 4 != 0).then(|| Grid::from_trusted(self.digits.map(|both| both >> 4)).into())
    }

    /// Whether what the source gives as the solution looks like one, but is no full grid.
    #[inline]
    pub fn has_unreadable_solution(&self) -> bool {
        self.has_unreadable_solution
    }

    /// The other columns of its row, or keys of its object and of those around that, in their order.
    ///
    /// There are none unless [`Reader::keep_columns`](super::Reader::keep_columns) asked for them.
    pub fn columns(&self) -> impl Iterator<Item = &Column> + Clone {
        self.more.iter().flat_map(|more| more.columns.iter())
    }

    /// What its own field holds: the board, less the work that only its [columns](Self::columns) hold.
    #[doc(hidden)]
    pub fn board_in_field(&self) -> Board {
        let has_work_in_columns = self.more.as_ref().is_some_and(|more| more.has_work_in_columns);
        if has_work_in_columns { self.board().givens_only() } else { self.board() }
    }

    pub(super) fn with_work_in_columns(mut self) -> Self {
        self.more.get_or_insert_default().has_work_in_columns = true;
        self
    }

    #[inline]
    fn played(&self) -> Option<&Board> {
        self.more.as_ref()?.board.as_deref()
    }

    #[inline]
    pub(super) fn new(givens: Grid, line: u64) -> Self {
        Self {
            digits: givens.to_digits(),
            has_unreadable_solution: false,
            line,
            label: None,
            is_label_idle: false,
            more: None,
        }
    }

    pub(super) fn from_board(board: Board, line: u64) -> Self {
        Self::new(board.classic_givens().unwrap_or_default(), line).with_board(board)
    }

    /// `board` must have the puzzle's givens.
    pub(super) fn with_board(mut self, board: Board) -> Self {
        if !board.rules().is_classic() || board != board.givens_only() {
            self.more.get_or_insert_default().board = Some(Box::new(board));
        }
        self
    }

    /// The same cells under other `rules`.
    pub(super) fn under(self, rules: Rules) -> Self {
        let (board, solution) = (self.board().under(rules), self.stated_solution());
        let puzzle = self.with_board(board);
        solution.into_iter().fold(puzzle, Self::with_solved_board)
    }

    pub(super) fn with_columns(mut self, columns: &Arc<[Column]>) -> Self {
        self.more.get_or_insert_default().columns.push(columns);
        self
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// Sets the label, unless `text` has nothing to show.
    #[inline]
    pub(super) fn with_label(self, text: &str) -> Self {
        if text.is_empty() {
            return self;
        }
        match super::text::label(text) {
            None => self,
            label => Self { label, is_label_idle: false, ..self },
        }
    }

    /// The same puzzle, whose label is not to be taken for rules.
    pub(super) fn with_idle_label(self) -> Self {
        Self { is_label_idle: true, ..self }
    }

    /// The label, if it may say what the rules are.
    pub(super) fn title(&self) -> Option<&str> {
        self.label().filter(|_| !self.is_label_idle)
    }

    pub(super) fn relabelled(self, label: Option<Box<str>>) -> Self {
        Self { label, ..self }
    }

    /// Sets the label, unless there is one.
    pub(super) fn or_label(self, label: Option<Box<str>>) -> Self {
        Self { label: self.label.or(label), ..self }
    }

    #[inline]
    pub(super) fn with_solution(mut self, solution: &Grid) -> Self {
        self.digits
            .iter_mut()
            .zip(solution.as_digits())
            .for_each(|(both, digit)| *both = *both & 15 | digit << 4);
        self
    }

    /// With the grid that stands where its solution should.
    pub(super) fn with_solution_in(self, grid: &Self) -> Self {
        match self.variant() {
            _ if !grid.is_full() => self.with_unreadable_solution(),
            None => self.with_solution(&grid.givens()),
            Some(_) => self.with_solved_board(grid.board()),
        }
    }

    /// With the digits of `solved` as its solution, if that has the same cells.
    pub(super) fn with_solved_board(mut self, solved: Board) -> Self {
        let mut solution = Board::with_rules(self.board().rules().clone());
        if solution.digits() != solved.digits() || !solution.cells().eq(solved.cells()) {
            return self.with_unreadable_solution();
        }
        solved.cells().for_each(|cell| solution.set_given(cell, solved.digit(cell)));
        if let Some(grid) = solution.to_grid() {
            return self.with_solution(&grid);
        }
        self.more.get_or_insert_default().solution = Some(Box::new(solution));
        self
    }

    /// `error` in the puzzle's place, with its line, label and columns.
    pub(super) fn refused(&self, error: ReadError) -> ReadError {
        let error = error.on_line(self.line).with_label(self.label().unwrap_or_default());
        error.with_columns(&self.columns().cloned().collect())
    }

    /// The board, if its rules are not the classic ones.
    #[inline]
    pub(super) fn variant(&self) -> Option<&Board> {
        self.played().filter(|board| !board.rules().is_classic())
    }

    /// Whether it has entries or struck candidates.
    pub(super) fn is_played(&self) -> bool {
        self.played().is_some_and(|board| *board != board.givens_only())
    }

    /// Whether this is a full grid that is meant as the solution of `puzzle`. A slip in either must not part
    /// them, so three quarters of the givens need to agree; by chance, a ninth would.
    pub(super) fn solves(&self, puzzle: &Self) -> bool {
        if let Some(open) = puzzle.variant() {
            let full = self.board();
            let agreeing = || open.cells().filter(|&cell| open.given(cell) == full.given(cell)).count();
            return self.is_full()
                && !puzzle.is_full()
                && full.cells().eq(open.cells())
                && 4 * agreeing() >= 3 * open.given_count().max(1);
        }
        let (full, open) = (self.givens(), puzzle.givens());
        let agreeing =
            full.as_digits().iter().zip(open.as_digits()).filter(|(full, open)| full == open).count();
        self.variant().is_none()
            && self.is_full()
            && (1..81).contains(&open.given_count())
            && 4 * agreeing >= 3 * open.given_count()
    }

    pub(super) fn with_unreadable_solution(self) -> Self {
        Self { has_unreadable_solution: true, ..self }
    }

    /// Whether every cell has a given.
    pub(super) fn is_full(&self) -> bool {
        match self.variant() {
            Some(board) => board.cells().all(|cell| board.given(cell).is_some()),
            None => self.digits.iter().all(|both| both & 15 != 0),
        }
    }

    #[inline]
    pub(super) fn givens(&self) -> Grid {
        let mut digits = self.digits;
        digits.iter_mut().for_each(|both| *both &= 15);
        Grid::from_trusted(digits)
    }
}

/// A puzzle on line 1, without a label.
impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::from_board(board, 1)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("board", &self.board())
            .field("label", &self.label)
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
