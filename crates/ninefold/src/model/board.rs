//! A puzzle in play.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Alphabet, Candidate, Cell, Cells, Clue, Digit, DigitSet, Geometry, Grid, House, Rules};

/// A puzzle and the work done on it: its [`Rules`], givens, a player's entries, and struck candidates.
///
/// A board prints as it stands, givens and entries alike, in one line with `.` for a blank. That leaves out its rules.
/// With `{:#}` each cell is one character, also in the alphabet of [numbers](Alphabet::Numbers).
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
/// A board is classic 9x9 unless the program has asked for others. Ask the board about its geometry, and give it
/// only its own cells and digits: it may panic on those of a larger one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    /// These two hold the digits' values, and 0 for a blank.
    givens: Layer<u8>,
    /// Blank wherever there is a given.
    entries: Layer<u8>,
    struck: Layer<DigitSet>,
}

/// Something for each cell. Up to 9x9 it takes no memory from the heap.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Layer<T> {
    classic: [T; 81],
    beyond: Vec<T>,
}

impl<T: Copy> Layer<T> {
    const fn new(classic: [T; 81]) -> Self {
        Self { classic, beyond: Vec::new() }
    }

    fn filled(slots: usize, entry: T) -> Self {
        Self { classic: [entry; 81], beyond: vec![entry; slots - 81] }
    }

    fn blanked(&self, entry: T) -> Self {
        Self::filled(81 + self.beyond.len(), entry)
    }
}

impl<T> Index<Cell> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.classic.get(cell.index()).unwrap_or_else(|| &self.beyond[cell.index() - 81])
    }
}

impl<T> IndexMut<Cell> for Layer<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.classic.get_mut(cell.index()).unwrap_or_else(|| &mut self.beyond[cell.index() - 81])
    }
}

impl Board {
    /// An empty classic board.
    pub const fn new() -> Self {
        Self::classic([0; 81])
    }

    /// An empty board with these rules.
    pub fn with_rules(rules: Rules) -> Self {
        let slots = rules.cell_slots();
        let (givens, struck) = (Layer::filled(slots, 0), Layer::filled(slots, DigitSet::EMPTY));
        Self { rules, entries: givens.clone(), givens, struck }
    }

    /// The rules that the board is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.rules.each_cell()
    }

    /// Every digit that the board uses.
    pub fn digits(&self) -> DigitSet {
        self.rules.all_digits()
    }

    /// Every house: the rows, the columns, the boxes or regions, and then any others.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let rules = self.rules.clone();
        (0..rules.houses().len()).map(move |index| rules.houses()[index])
    }

    /// The houses that `cell` is in.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + use<> {
        let rules = self.rules.clone();
        (0..rules.seats(cell).len()).map(move |index| rules.seats(cell)[index].house)
    }

    /// The cells of `house` in reading order; none if the board has no such house.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.rules.cells_in(self.rules.has(house).then_some(house)).iter()
    }

    /// The other cells that may not hold the same digit as `cell`, in reading order.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.rules.peers(cell).iter()
    }

    /// The given or entry in `cell`.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.given(cell).or(self.entry(cell))
    }

    /// The digit that the puzzle gives in `cell`.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::from_value(self.givens[cell])
    }

    /// The digit that the player has entered in `cell`.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        Digit::from_value(self.entries[cell])
    }

    /// How many givens there are.
    pub fn given_count(&self) -> usize {
        self.givens.classic.iter().chain(&self.givens.beyond).filter(|&&given| given != 0).count()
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

    /// The candidates of an empty cell, or the digit of a filled one.
    pub(crate) fn possible(&self, cell: Cell) -> DigitSet {
        self.digit(cell).map_or_else(|| self.candidates(cell), DigitSet::from)
    }

    /// The digits struck from `cell`.
    #[inline]
    pub fn struck(&self, cell: Cell) -> DigitSet {
        self.struck[cell]
    }

    /// Whether a candidate is struck from some empty cell, so that the digits alone do not tell the position.
    pub fn has_strikes(&self) -> bool {
        self.cells().any(|cell| !self.struck(cell).is_empty() && self.digit(cell).is_none())
    }

    /// Sets or clears a given. A new given replaces the cell's entry and its struck candidates.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens[cell] = digit.map_or(0, Digit::get);
        if digit.is_some() {
            self.entries[cell] = 0;
            self.struck[cell] = DigitSet::EMPTY;
        }
    }

    /// Sets or clears an entry. A cell with a given stays as it is.
    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.given(cell).is_none() {
            self.entries[cell] = digit.map_or(0, Digit::get);
        }
    }

    /// Rules a candidate out. A cell with a given stays as it is.
    pub fn strike(&mut self, candidate: Candidate) {
        if self.given(candidate.cell()).is_none() {
            self.struck[candidate.cell()].insert(candidate.digit());
        }
    }

    /// Takes back [`strike`](Self::strike).
    pub fn restore(&mut self, candidate: Candidate) {
        self.struck[candidate.cell()].remove(candidate.digit());
    }

    /// The board with its givens alone.
    pub fn givens_only(&self) -> Self {
        let (entries, struck) = (self.entries.blanked(0), self.struck.blanked(DigitSet::EMPTY));
        Self { rules: self.rules.clone(), givens: self.givens.clone(), entries, struck }
    }

    /// The board with its givens and struck candidates: the puzzle that solving solves.
    pub fn without_entries(&self) -> Self {
        Self { entries: self.entries.blanked(0), ..self.clone() }
    }

    /// The givens and entries as a [`Grid`], or `None` if that would leave something out, such as the
    /// struck candidates of an empty cell, or rules other than the classic ones.
    pub fn to_grid(&self) -> Option<Grid> {
        // A fold, unlike a search, compiles to a few vector instructions.
        let cells = self.struck.classic.iter().zip(&self.entries.classic);
        let is_plain = cells.fold(true, |plain, (struck, &entry)| plain & (struck.is_empty() | (entry != 0)));
        (is_plain && self.rules.is_classic()).then(|| self.classic_digits())
    }

    /// The givens and entries of a classic board.
    fn classic_digits(&self) -> Grid {
        let mut digits = self.givens.classic;
        digits.iter_mut().zip(&self.entries.classic).for_each(|(given, entry)| *given |= entry);
        Grid::from_trusted(digits)
    }

    /// Each pair of equal digits, given or entered, in each house that they share.
    pub fn clashes(&self) -> Vec<Clash> {
        let (mut clashes, alphabet) = (Vec::new(), self.rules.alphabet());
        for &house in self.rules.houses() {
            let cells = self.rules.members(house);
            for (rank, &first) in cells.iter().enumerate() {
                let Some(digit) = self.digit(first) else { continue };
                let equal = cells[rank + 1..].iter().filter(|&&cell| self.digit(cell) == Some(digit));
                clashes.extend(equal.map(|&second| Clash { digit, house, cells: [first, second], alphabet }));
            }
        }
        clashes
    }

    /// The clues that the givens and entries break. A sum is judged only once all its cells are filled.
    pub fn broken_clues(&self) -> Vec<&Clue> {
        let broken =
            self.rules.primitives().iter().filter(|(_, part)| part.is_broken(|cell| self.digit(cell)));
        let mut places: Vec<_> = broken.map(|&(place, _)| place).collect();
        places.dedup();
        places.into_iter().map(|place| &self.rules.clues()[place]).collect()
    }

    /// The same digits and struck candidates, under other rules for the same cells and digits.
    pub(crate) fn under(&self, rules: Rules) -> Self {
        debug_assert!(rules.cells() == self.rules.cells() && rules.size() == self.rules.size());
        Self { rules, ..self.clone() }
    }

    const fn classic(givens: [u8; 81]) -> Self {
        Self {
            rules: Rules::classic(),
            givens: Layer::new(givens),
            entries: Layer::new([0; 81]),
            struck: Layer::new([DigitSet::EMPTY; 81]),
        }
    }

    /// The givens, if a grid can hold them without losing the rules.
    #[inline]
    pub(crate) fn classic_givens(&self) -> Option<Grid> {
        self.rules.is_classic().then(|| Grid::from_trusted(self.givens.classic))
    }

    /// The puzzle that is left: entries bind as givens do, and override their having been struck.
    pub(crate) fn as_it_stands(&self) -> Self {
        let mut board = self.clone();
        if self.entries != self.entries.blanked(0) {
            for cell in self.cells().filter(|&cell| self.entry(cell).is_some()) {
                board.set_given(cell, self.entry(cell));
            }
        }
        board
    }

    /// The board with `solution`, a value for each cell in reading order, entered wherever there is no given.
    pub(crate) fn filled_with(&self, solution: &[u8]) -> Self {
        let mut board = self.clone();
        for (cell, &value) in self.cells().zip(solution) {
            board.set_entry(cell, Digit::from_value(value));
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
        Self::classic(givens.to_digits())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.is_classic() {
            return self.classic_digits().fmt(f);
        }
        let alphabet = if f.alternate() { self.rules.alphabet().compact() } else { self.rules.alphabet() };
        let signs: Vec<_> =
            self.cells().map(|cell| self.digit(cell).map_or(".", |digit| alphabet.sign(digit))).collect();
        f.pad(&signs.join(alphabet.gap(" ")))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let struck: Vec<_> = self
            .cells()
            .flat_map(|cell| self.struck(cell).iter().map(move |d| Candidate::new(cell, d)))
            .collect();
        f.debug_struct("Board")
            .field("rules", &self.rules)
            .field("givens", &self.givens_only().to_string())
            .field("filled", &self.to_string())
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
    alphabet: Alphabet,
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
        write!(f, "two {}s in {}: {first} and {second}", self.alphabet.sign(self.digit), self.house)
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
