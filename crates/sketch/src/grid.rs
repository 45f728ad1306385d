//! What a grid holds.

/// One cell, with its digit as it is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mark {
    Blank,
    Given(char),
    Entry(char),
    /// Two digits on top of each other.
    Smudge(char, char),
}

/// One puzzle on a page.
#[derive(Clone, Debug)]
pub struct DrawnGrid {
    pub(crate) size: usize,
    pub(crate) marks: Vec<Mark>,
    /// Thick lines part the cells whose numbers differ.
    pub(crate) regions: Vec<usize>,
    pub(crate) has_notes: bool,
    pub(crate) has_cages: bool,
    pub(crate) scale: f32,
}

impl DrawnGrid {
    /// From a line of any square number of cells, with `.` for a blank and `+` before an entry.
    pub fn new(line: &str) -> Self {
        let mut letters = line.chars();
        let next = || match letters.next()? {
            '.' => Some(Mark::Blank),
            '+' => letters.next().map(Mark::Entry),
            digit => Some(Mark::Given(digit)),
        };
        let marks: Vec<Mark> = std::iter::from_fn(next).collect();
        let size = marks.len().isqrt();
        assert_eq!(size * size, marks.len(), "the cells make no square");
        let high = (1..=size.isqrt()).rfind(|&high| size.is_multiple_of(high)).unwrap_or(1);
        let region = |cell: usize| cell / size / high * high + cell % size / (size / high);
        let regions = (0..marks.len()).map(region).collect();
        Self { size, marks, regions, has_notes: false, has_cages: false, scale: 1.0 }
    }

    /// Puts small digits into most of the empty cells.
    pub fn notes(self) -> Self {
        Self { has_notes: true, ..self }
    }

    /// Covers it with a killer's dashed cages and their sums.
    pub fn cages(self) -> Self {
        Self { has_cages: true, ..self }
    }

    /// Makes its regions irregular.
    pub fn jigsaw(mut self) -> Self {
        const REGIONS: &str =
            "111122333111222333142222363144555666444555666447555669747888869777888999777889999";
        assert_eq!(self.size, 9, "only a 9x9 has a jigsaw");
        self.regions = REGIONS.bytes().map(usize::from).collect();
        self
    }

    /// Prints `other` over the given in a cell, both faint and smeared. Rows and columns count from 1.
    pub fn smudge(mut self, row: usize, column: usize, other: char) -> Self {
        let mark = &mut self.marks[(row - 1) * self.size + column - 1];
        let Mark::Given(digit) = *mark else { panic!("r{row}c{column} has no given to smudge") };
        *mark = Mark::Smudge(digit, other);
        self
    }

    /// Shrinks it beside the other grids, as yesterday's solution is.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }
}

impl From<&str> for DrawnGrid {
    fn from(line: &str) -> Self {
        Self::new(line)
    }
}
