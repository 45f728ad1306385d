//! A puzzle in play.

use std::fmt;

use super::{Candidate, Cell, Digit, DigitSet, Grid, House};

/// A puzzle and the work done on it: givens, a player's entries, and struck candidates.
///
/// A board prints as it stands, givens and entries alike, in one line with `.` for a blank.
///
/// ```
/// use ninefold::{Board, Cell, Digit, Grid};
///
/// let puzzle: Grid =
///     ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....".parse()?;
/// let (mut board, corner) = (Board::from(puzzle), Cell::new(1, 1).unwrap());
/// assert_eq!(board.candidates(corner).to_string(), "678");
/// board.set_entry(corner, Digit::new(7));
/// assert!(board.mistakes().is_empty());
/// assert_eq!(board.first_solution().unwrap().to_grid(), puzzle.first_solution());
/// # Ok::<(), ninefold::ParseError>(())
/// ```
///
/// Every board is classic 9x9 today. Other sizes and rules will come only to code that asks for them. To be
/// ready for those, ask the board about its geometry, and give it only its own cells and digits: it may
/// panic on those of a larger one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    givens: Grid,
    /// Blank wherever there is a given.
    entries: Grid,
    struck: [DigitSet; 81],
}

impl Board {
    /// An empty classic board.
    pub const fn new() -> Self {
        Self { givens: Grid::EMPTY, entries: Grid::EMPTY, struck: [DigitSet::EMPTY; 81] }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all()
    }

    /// Every digit that the board uses.
    pub fn digits(&self) -> DigitSet {
        DigitSet::ALL
    }

    /// Every house.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        House::all()
    }

    /// The houses that `cell` is in.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + use<> {
        cell.houses().into_iter()
    }

    /// The cells of `house` in reading order; none if the board has no such house.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        House::all().find(|&known| known == house).map(House::cells).unwrap_or_default().iter()
    }

    /// The other cells that may not hold the same digit as `cell`, in reading order.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        cell.peers().iter()
    }

    /// The given or entry in `cell`.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.given(cell).or(self.entry(cell))
    }

    /// The digit that the puzzle gives in `cell`.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens.get(cell)
    }

    /// The digit that the player has entered in `cell`.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.entries.get(cell)
    }

    /// How many givens there are.
    pub fn given_count(&self) -> usize {
        self.givens.given_count()
    }

    /// Whether every cell holds a given or an entry, right or wrong.
    pub fn is_full(&self) -> bool {
        self.cells().all(|cell| self.digit(cell).is_some())
    }

    /// The digits that an empty cell can take: those neither struck nor in a peer. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            return DigitSet::EMPTY;
        }
        self.digits() - self.struck(cell) - self.peers(cell).filter_map(|peer| self.digit(peer)).collect()
    }

    /// The digits struck from `cell`.
    #[inline]
    pub fn struck(&self, cell: Cell) -> DigitSet {
        self.struck[cell.index()]
    }

    /// Sets or clears a given. A new given replaces the cell's entry and its struck candidates.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, digit);
        if digit.is_some() {
            self.entries.set(cell, None);
            self.struck[cell.index()] = DigitSet::EMPTY;
        }
    }

    /// Sets or clears an entry. A cell with a given stays as it is.
    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.given(cell).is_none() {
            self.entries.set(cell, digit);
        }
    }

    /// Rules a candidate out. A cell with a given stays as it is.
    pub fn strike(&mut self, candidate: Candidate) {
        if self.given(candidate.cell()).is_none() {
            self.struck[candidate.cell().index()].insert(candidate.digit());
        }
    }

    /// Takes back [`strike`](Self::strike).
    pub fn restore(&mut self, candidate: Candidate) {
        self.struck[candidate.cell().index()].remove(candidate.digit());
    }

    /// The board with its givens alone.
    pub fn givens_only(&self) -> Self {
        self.givens.into()
    }

    /// The board with its givens and struck candidates: the puzzle that solving solves.
    pub fn without_entries(&self) -> Self {
        Self { entries: Grid::EMPTY, ..self.clone() }
    }

    /// The givens and entries as a [`Grid`], or `None` if that would leave something out, such as the
    /// struck candidates of an empty cell.
    pub fn to_grid(&self) -> Option<Grid> {
        // A fold, unlike a search, compiles to a few vector instructions.
        let cells = self.struck.iter().zip(self.entries.as_digits());
        let is_plain = cells.fold(true, |plain, (struck, &entry)| plain & (struck.is_empty() | (entry != 0)));
        is_plain.then(|| self.filled_cells())
    }

    /// Each pair of equal digits, given or entered, in each house that they share.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for house in self.houses() {
            for (rank, first) in house.cells().iter().enumerate() {
                let Some(digit) = self.digit(first) else { continue };
                let equal =
                    house.cells().iter().skip(rank + 1).filter(|&cell| self.digit(cell) == Some(digit));
                clashes.extend(equal.map(|second| Clash { digit, house, cells: [first, second] }));
            }
        }
        clashes
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries.
    pub(crate) fn filled_cells(&self) -> Grid {
        let mut digits = self.givens.to_digits();
        digits.iter_mut().zip(self.entries.as_digits()).for_each(|(given, entry)| *given |= entry);
        Grid::from_trusted(digits)
    }

    /// The board with `solution` entered in every cell that has no given.
    pub(crate) fn filled_with(&self, solution: &Grid) -> Self {
        let mut board = self.clone();
        for cell in self.cells() {
            board.set_entry(cell, solution.get(cell));
        }
        board
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Grid> for Board {
    /// A board with the grid's digits as givens.
    fn from(givens: Grid) -> Self {
        Self { givens, ..Self::new() }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.filled_cells().fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let struck: Vec<_> = self
            .cells()
            .flat_map(|cell| self.struck(cell).iter().map(move |d| Candidate::new(cell, d)))
            .collect();
        f.debug_struct("Board")
            .field("givens", &self.givens)
            .field("entries", &self.entries)
            .field("struck", &struck)
            .finish()
    }
}

/// The same digit twice in a house. Prints as `two 1s in row 1: r1c1 and r1c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    digit: Digit,
    house: House,
    cells: [Cell; 2],
}

impl Clash {
    /// The digit that is there twice.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The house that holds it twice.
    pub fn house(&self) -> House {
        self.house
    }

    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "two {}s in {}: {first} and {second}", self.digit, self.house)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
        Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
    }

    #[test]
    fn candidates_leave_out_peers_and_struck_digits() {
        let (given, entry, struck) = (candidate(1, 9, 1), candidate(2, 2, 2), candidate(1, 1, 3));
        let mut board = Board::new();
        board.set_given(given.cell(), Some(given.digit()));
        board.set_entry(entry.cell(), Some(entry.digit()));
        board.strike(struck);
        assert_eq!(board.candidates(struck.cell()).to_string(), "456789");
        assert_eq!(board.to_grid(), None);
        board.restore(struck);
        assert_eq!(board.without_entries().candidates(struck.cell()).to_string(), "23456789");
        assert_eq!(board.to_grid().map(|grid| grid.given_count()), Some(2));
    }

    #[test]
    fn a_clash_names_its_house_and_cells() {
        let board = Board::from(format!("1.......1{}", ".".repeat(72)).parse::<Grid>().unwrap());
        let clashes: Vec<_> = board.clashes().iter().map(Clash::to_string).collect();
        assert_eq!(clashes, ["two 1s in row 1: r1c1 and r1c9"]);
    }

    #[test]
    fn a_house_that_is_not_on_the_board_has_no_cells() {
        assert_eq!(Board::new().cells_of(House::Box(5)).next(), Cell::new(4, 4));
        assert_eq!(Board::new().cells_of(House::Row(0)).count(), 0);
    }
}
