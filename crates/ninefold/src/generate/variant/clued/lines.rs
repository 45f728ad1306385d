//! Thermometers and arrows, in the shapes that setters draw: straight runs with a bend or two, which never touch
//! themselves, share a cell or cross.

use std::ops::RangeInclusive;

use ninefold_sort::Sort;

use super::{Canvas, clue, sum, value};
use crate::generate::Genre;
use crate::model::{Board, Cell, CellSet, Cells, Clue};
use crate::random::Random;

/// Clockwise, so that the odd ones are diagonal.
const WAYS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const MOST_BENDS: usize = 2;
/// How many shapes of one length are tried on a grid that stays as it is.
const TRACINGS: usize = 1500;

#[derive(Clone, PartialEq)]
pub(super) struct DrawnLine {
    pub(super) genre: Genre,
    /// From the bulb or the circle.
    cells: Vec<Cell>,
}

impl DrawnLine {
    /// The rule is stated again here: to lower a clue takes a whole board, and thousands of lines are tried.
    pub(super) fn holds(&self, grid: &Board) -> bool {
        match self.genre {
            Genre::Arrow => value(grid, self.cells[0]) == sum(grid, &self.cells[1..]),
            _ => self.cells.is_sorted_by(|&lower, &higher| value(grid, lower) < value(grid, higher)),
        }
    }

    pub(super) fn joins(&self, one: Cell, other: Cell) -> bool {
        self.cells.windows(2).any(|pair| pair == [one, other] || pair == [other, one])
    }
}

/// How many cells a line has, with its bulb or circle, on a board of `size` digits.
pub(super) fn lengths(genre: Genre, size: usize) -> RangeInclusive<usize> {
    match (genre, size) {
        (Genre::Arrow, ..=5) => 3..=3,
        (Genre::Arrow, 6..=11) => 3..=4,
        (Genre::Arrow, _) => 3..=5,
        _ => 3..=(size * 2 / 3 + 1).min(8),
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct DrawnLines {
    /// Each line with its images.
    sets: Vec<Vec<DrawnLine>>,
}

impl DrawnLines {
    fn each(&self) -> impl Iterator<Item = &DrawnLine> {
        self.sets.iter().flatten()
    }

    pub(super) fn clues(&self) -> Vec<Clue> {
        let mut lines = Vec::from_iter(self.each());
        lines.order_by(|line| (line.genre, line.cells[0]));
        lines.iter().map(|line| clue(line.genre.kinds()[0], &line.cells, None)).collect()
    }

    /// How many cells the lines of `genre` take.
    pub(super) fn cover(&self, genre: Genre) -> usize {
        self.each().filter(|line| line.genre == genre).map(|line| line.cells.len()).sum()
    }

    pub(super) fn joins(&self, one: Cell, other: Cell) -> bool {
        self.each().any(|line| line.joins(one, other))
    }

    pub(super) fn with(&self, set: Vec<DrawnLine>) -> Self {
        Self { sets: self.sets.iter().cloned().chain([set]).collect() }
    }

    /// Without one line of `genre` and its images, if the others still take `least` cells.
    pub(super) fn without_one(&self, genre: Genre, least: usize, random: &mut Random) -> Option<Self> {
        let own = Vec::from_iter((0..self.sets.len()).filter(|&at| self.sets[at][0].genre == genre));
        let mut rest = self.clone();
        rest.sets.remove(random.pick(&own)?);
        (rest.cover(genre) >= least.max(1)).then_some(rest)
    }
}

/// Draws new lines among some that are there.
pub(super) struct LinePen<'a> {
    canvas: &'a Canvas,
    lines: &'a DrawnLines,
    free: CellSet,
    starts: Vec<Cell>,
    /// A diagonal step would run over the sum in the corner of a cage, or along a marked diagonal.
    goes_diagonally: bool,
}

impl<'a> LinePen<'a> {
    pub(super) fn new(canvas: &'a Canvas, lines: &'a DrawnLines, goes_diagonally: bool) -> Self {
        let stated = canvas.rules().clues().iter().flat_map(Clue::cells);
        let drawn: CellSet = lines.each().flat_map(|line| line.cells.iter().copied()).chain(stated).collect();
        let free = CellSet::from_iter(canvas.cells.iter().copied()) - drawn;
        Self { canvas, lines, free, starts: free.iter().collect(), goes_diagonally }
    }

    /// A line of `length` cells and its images, which the grid need not obey.
    pub(super) fn sketch(&self, genre: Genre, length: usize, random: &mut Random) -> Option<Vec<DrawnLine>> {
        (0..TRACINGS).find_map(|_| self.with_images(self.line(genre, length, random)?))
    }

    /// A line and its images that the grid obeys and `is_wanted` accepts, as near to `length` cells as is found.
    pub(super) fn trace(
        &self,
        genre: Genre,
        length: usize,
        is_wanted: impl Fn(&[DrawnLine]) -> bool,
        random: &mut Random,
    ) -> Option<Vec<DrawnLine>> {
        let holds = |line: &DrawnLine| line.holds(&self.canvas.grid);
        (3..=length).rev().flat_map(|length| std::iter::repeat_n(length, TRACINGS)).find_map(|length| {
            let set = self.with_images(self.line(genre, length, random).filter(holds)?)?;
            (set.iter().all(holds) && is_wanted(&set)).then_some(set)
        })
    }

    fn line(&self, genre: Genre, length: usize, random: &mut Random) -> Option<DrawnLine> {
        let is_slanted = self.goes_diagonally && random.below(3) == 0;
        let mut way = if is_slanted { random.below(8) } else { 2 * random.below(4) };
        let (mut cells, mut bends) = (vec![random.pick(&self.starts)?], 0);
        while cells.len() < length {
            if cells.len() > 1 && bends < MOST_BENDS && random.below(3) == 0 {
                // A diagonal run bends gently, and a straight one mostly at a right angle.
                let turn = if is_slanted { 1 } else { 2 };
                (way, bends) = ((way + [turn, 8 - turn][random.below(2)]) % 8, bends + 1);
            }
            let (last, earlier) = cells.split_last()?;
            let next = self.canvas.beside(*last, WAYS[way]).filter(|&cell| self.free.contains(cell))?;
            if self.canvas.neighbours(next).any(|cell| earlier.contains(&cell)) {
                return None;
            }
            cells.push(next);
        }
        Some(DrawnLine { genre, cells })
    }

    /// `None` if they would meet each other, or cross any line.
    fn with_images(&self, line: DrawnLine) -> Option<Vec<DrawnLine>> {
        let mut images = Vec::from_iter(line.cells.iter().map(|&cell| self.canvas.images(cell)));
        let (mut set, mut free) = (Vec::<DrawnLine>::new(), self.free);
        while let Some(cells) = images.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
            if set.iter().any(|known| known.cells == cells) {
                continue;
            }
            let crosses = |pair: &[Cell]| {
                let corner = |one: Cell, other: Cell| self.canvas.rules().cell(one.row(), other.column());
                let is_drawn = |(a, b)| self.lines.joins(a, b) || set.iter().any(|line| line.joins(a, b));
                corner(pair[0], pair[1]).zip(corner(pair[1], pair[0])).is_none_or(is_drawn)
            };
            if !cells.iter().all(|&cell| free.contains(cell)) || cells.windows(2).any(crosses) {
                return None;
            }
            free -= cells.iter().copied().collect();
            set.push(DrawnLine { genre: line.genre, cells });
        }
        Some(set)
    }
}
