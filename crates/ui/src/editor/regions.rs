//! What taps, drags and keys do to the regions of a jigsaw.

use ninefold::{Board, Cell, Digit, House, Rules};

use crate::game::Game;
use crate::setup::Setup;

/// Regions in the making.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    /// Each cell's entry is the number of its region.
    pub map: Board,
    /// The region that a tap adds to.
    pub brush: Digit,
}

impl Sketch {
    /// The game's unfinished regions, or else those of its jigsaw.
    pub fn of(game: &Game, brush: Option<Digit>) -> Self {
        let rules = game.board.rules();
        let mut map = Board::with_rules(rules.clone());
        for cell in game.board.cells() {
            let own = if let Some(House::Region(number)) = rules.region_of(cell) {
                rules.digit(number)
            } else {
                None
            };
            map.set_entry(cell, game.sketch.as_ref().map_or(own, |sketch| sketch.get(&cell).copied()));
        }
        let mut sketch = Self { map, brush: rules.digit(1).expect("every board has a 1") };
        sketch.brush = brush.or(sketch.unfinished().first().copied()).unwrap_or(sketch.brush);
        sketch
    }

    /// The cells of a region; of `None`, those that are in none.
    pub fn cells(&self, region: Option<Digit>) -> Vec<Cell> {
        self.map.cells().filter(|&cell| self.map.entry(cell) == region).collect()
    }

    pub fn regions(&self) -> Vec<Vec<Cell>> {
        self.map.digits().iter().map(|region| self.cells(Some(region))).collect()
    }

    /// The regions with too few cells or too many.
    pub fn unfinished(&self) -> Vec<Digit> {
        let is_unfinished = |&region: &Digit| self.cells(Some(region)).len() != self.map.rules().size();
        self.map.digits().iter().filter(is_unfinished).collect()
    }

    /// The board's rules with these regions, once all are complete.
    pub fn rules(&self) -> Option<Rules> {
        let places = |cells: Vec<Cell>| cells.iter().map(|cell| (cell.row(), cell.column())).collect();
        let regions =
            self.unfinished().is_empty().then(|| self.regions().into_iter().map(places).collect())?;
        Setup::of(&self.map).with_regions(regions)
    }

    /// Takes a cell out of its region, or adds it to the brush's.
    pub fn tap(&mut self, cell: Cell) {
        let is_free = self.map.entry(cell).is_none();
        self.grab(cell);
        if !is_free {
            self.map.set_entry(cell, None);
        }
    }

    /// A drag spreads the region that it begins in. From a free cell, it goes on with one that lacks cells.
    pub fn grab(&mut self, cell: Cell) {
        let lacks_cells = |&region: &Digit| self.cells(Some(region)).len() < self.map.rules().size();
        let next = [self.brush].into_iter().chain(self.map.digits().iter()).find(lacks_cells);
        self.brush = self.map.entry(cell).or(next).unwrap_or(self.brush);
        if self.map.entry(cell).is_none() {
            self.drag(cell);
        }
    }

    /// The last region is what is left.
    pub fn drag(&mut self, cell: Cell) {
        self.map.set_entry(cell, Some(self.brush));
        if let [last] = self.unfinished()[..]
            && last != self.brush
        {
            self.cells(None).into_iter().for_each(|cell| self.map.set_entry(cell, Some(last)));
        }
    }
}
