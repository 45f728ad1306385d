//! A killer's cages. They grow by joining neighbours, and each join is made in every image, which keeps the symmetry.

use std::cmp::Reverse;

use ninefold_sort::Sort;

use super::{Canvas, clue, sum};
use crate::model::{Board, Cell, CellSet, Cells, Clue, ClueKind, DigitSet, Geometry};
use crate::random::Random;

/// How many ways to cut a patch anew are compared.
const CUTS: usize = 12;
/// A compact cage fits into a rectangle with no more cells than this, and no longer side than that.
const LARGEST_FRAME: u8 = 9;
const LONGEST_SIDE: u8 = 4;

/// How often cages of two, three, four, five and six cells are aimed at.
#[derive(Clone, Copy)]
pub(super) struct Grain([usize; 5]);

impl Grain {
    pub(super) const FINEST: Self = Self([8, 2, 0, 0, 0]);
    pub(super) const FINE: Self = Self([10, 7, 2, 1, 0]);
    pub(super) const MIDDLING: Self = Self([6, 8, 4, 2, 0]);
    pub(super) const COARSE: Self = Self([4, 8, 6, 3, 0]);
    pub(super) const COARSER: Self = Self([2, 6, 7, 5, 0]);
    pub(super) const COARSEST: Self = Self([1, 5, 7, 6, 1]);

    fn length(self, random: &mut Random) -> usize {
        2 + random.weighted(&self.0)
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Caging {
    /// By [`Cell::index`], a cell that stands for the cage.
    owners: Vec<usize>,
}

/// Another way to cut some cages.
struct Cut {
    /// Those of the whole board, after the cut.
    cages: Caging,
    new: Vec<Vec<Cell>>,
    /// How much more the new cages tell than the old.
    gain: i32,
}

/// What a cut does against other solutions. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// First, since the cut is made to be rid of them.
    rivals_ruled_out: usize,
    /// A cut that tells more is likelier to rule out the rivals that are still unknown.
    gain: i32,
}

impl Caging {
    pub(super) fn new(canvas: &Canvas, grain: Grain, random: &mut Random) -> Self {
        let mut cages = Self { owners: (0..canvas.rules().cell_slots()).collect() };
        cages.cut(canvas, &canvas.cells, grain, random);
        for &cell in &canvas.cells {
            if cages.is_lone(canvas, cell) {
                cages = cages.cuts(canvas, cell, grain, random).next().map_or(cages, |cut| cut.cages);
            }
        }
        cages
    }

    pub(super) fn clues(&self, canvas: &Canvas) -> Vec<Clue> {
        let cages = self.covering(canvas, &canvas.cells);
        cages.iter().map(|cage| clue(ClueKind::Cage, cage, Some(sum(&canvas.grid, cage)))).collect()
    }

    /// With the cages near `cell` cut so as to rule out most of the `rivals`, and at least one.
    pub(super) fn against(
        &self,
        canvas: &Canvas,
        cell: Cell,
        rivals: &[Board],
        grain: Grain,
        random: &mut Random,
    ) -> Option<Self> {
        let cuts = self.cuts(canvas, cell, grain, random).map(|Cut { cages, new, gain }| {
            let differs = |rival: &&Board| new.iter().any(|cage| sum(rival, cage) != sum(&canvas.grid, cage));
            (Merit { rivals_ruled_out: rivals.iter().filter(differs).count(), gain }, cages)
        });
        let telling = cuts.filter(|(merit, _)| merit.rivals_ruled_out > 0);
        telling.max_by_key(|&(merit, _)| merit).map(|(_, cages)| cages)
    }

    /// With the cages near `cell` cut so as to tell more.
    pub(super) fn tighter(
        &self,
        canvas: &Canvas,
        cell: Cell,
        grain: Grain,
        random: &mut Random,
    ) -> Option<Self> {
        let cuts = self.cuts(canvas, cell, grain, random);
        cuts.filter(|cut| cut.gain > 0).max_by_key(|cut| cut.gain).map(|cut| cut.cages)
    }

    /// With the cages near `cell` cut so as to tell no more.
    pub(super) fn looser(
        &self,
        canvas: &Canvas,
        cell: Cell,
        grain: Grain,
        random: &mut Random,
    ) -> Option<Self> {
        self.cuts(canvas, cell, grain, random).find(|cut| cut.gain <= 0).map(|cut| cut.cages)
    }

    /// Other ways to cut the cage of `cell` and some beside it, with no cage of one cell.
    fn cuts<'a>(
        &self,
        canvas: &'a Canvas,
        cell: Cell,
        grain: Grain,
        random: &'a mut Random,
    ) -> impl Iterator<Item = Cut> + use<'a> {
        let old = self.clone();
        (0..CUTS).filter_map(move |_| {
            let mut patch = old.cage(canvas, cell);
            for _ in 0..1 + random.below(3) {
                let beside = patch.iter().flat_map(|&cell| canvas.neighbours(cell));
                let beside = Vec::from_iter(beside.filter(|cell| !patch.contains(cell)));
                patch.extend(random.pick(&beside).map(|cell| old.cage(canvas, cell)).unwrap_or_default());
            }
            let patch: CellSet = patch.into_iter().flat_map(|cell| canvas.images(cell)).collect();
            let (patch, mut cages) = (Vec::from_iter(patch), old.clone());
            cages.cut(canvas, &patch, grain, random);
            let new = cages.covering(canvas, &patch);
            let before = old.covering(canvas, &new.concat());
            let told = |cages: &[Vec<Cell>]| {
                cages.iter().map(|cage| canvas.sums.told(&canvas.grid, cage)).sum::<i32>()
            };
            let gain = told(&new) - told(&before);
            (new != before && new.iter().all(|cage| cage.len() > 1)).then_some(Cut { cages, new, gain })
        })
    }

    /// Takes apart the cages that make up `patch`, and grows others. Cells in a corner go first, so few are left over.
    fn cut(&mut self, canvas: &Canvas, patch: &[Cell], grain: Grain, random: &mut Random) {
        patch.iter().for_each(|cell| self.owners[cell.index()] = cell.index());
        let (mut waiting, mut free) = (patch.to_vec(), CellSet::from_iter(patch.iter().copied()));
        random.shuffle(&mut waiting);
        let room = |cell: Cell, free: CellSet| canvas.neighbours(cell).filter(|&c| free.contains(c)).count();
        while let Some(&start) = waiting.iter().min_by_key(|&&cell| room(cell, free)) {
            let (length, mut cage) = (grain.length(random), vec![start]);
            while cage.len() < length {
                let beside = cage.iter().flat_map(|&cell| canvas.neighbours(cell));
                let mut beside = Vec::from_iter(beside.filter(|cell| !cage.contains(cell)));
                random.shuffle(&mut beside);
                beside.order_by(|&cell| Reverse(free.contains(cell) && room(cell, free) == 1));
                let mut open = beside.iter().filter(|&&cell| free.contains(cell));
                if !open.any(|&cell| self.join(canvas, start, cell, length + 1)) {
                    if cage.len() == 1 {
                        beside.order_by_cached(|&cell| self.cage(canvas, cell).len());
                        beside.iter().any(|&cell| self.join(canvas, start, cell, length.max(5)));
                    }
                    break;
                }
                cage = self.cage(canvas, start);
            }
            free -= self.cage(canvas, start).into_iter().flat_map(|cell| canvas.images(cell)).collect();
            waiting.retain(|&cell| free.contains(cell));
        }
    }

    /// Makes one cage of two, and likewise of their images, if that leaves good cages of up to `most` cells.
    fn join(&mut self, canvas: &Canvas, one: Cell, other: Cell, most: usize) -> bool {
        let mut joined = self.clone();
        for (one, other) in canvas.images(one).zip(canvas.images(other)) {
            let (kept, lost) = (joined.owners[one.index()], joined.owners[other.index()]);
            joined.owners.iter_mut().filter(|owner| **owner == lost).for_each(|owner| *owner = kept);
        }
        // The sum of a cage with every digit says nothing.
        let most = most.min(canvas.rules().size() - 1).min(6);
        let is_good = canvas.images(one).map(|cell| joined.cage(canvas, cell)).all(|cage| {
            let digits: DigitSet = cage.iter().filter_map(|&cell| canvas.grid.digit(cell)).collect();
            cage.len() <= most && digits.len() == cage.len() && is_compact(&cage)
        });
        if is_good {
            *self = joined;
        }
        is_good
    }

    fn cage(&self, canvas: &Canvas, cell: Cell) -> Vec<Cell> {
        let owner = self.owners[cell.index()];
        canvas.cells.iter().copied().filter(|cell| self.owners[cell.index()] == owner).collect()
    }

    fn is_lone(&self, canvas: &Canvas, cell: Cell) -> bool {
        canvas.neighbours(cell).all(|other| self.owners[other.index()] != self.owners[cell.index()])
    }

    /// The cages that have any of `cells`, in reading order.
    fn covering(&self, canvas: &Canvas, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut cages: Vec<Vec<Cell>> = Vec::new();
        for &cell in cells {
            if !cages.iter().any(|cage| cage.contains(&cell)) {
                cages.push(self.cage(canvas, cell));
            }
        }
        cages.order_by(|cage| cage[0]);
        cages
    }
}

fn is_compact(cage: &[Cell]) -> bool {
    let reach = |line: fn(Cell) -> u8| {
        let lines = cage.iter().map(|&cell| line(cell));
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0) + 1
    };
    let (height, width) = (reach(Cell::row), reach(Cell::column));
    height.max(width) <= LONGEST_SIDE && height * width <= LARGEST_FRAME
}
