//! Places as a reader finds them on a board that has no coordinates, and no numbers on its boxes.

use ninefold::{Board, Cell, Focus, House, Rules};
use ninefold_draw::{house_noun, listed};

/// A samurai's, in the order of their numbers.
const GRIDS: [&str; 5] = ["top left", "top right", "centre", "bottom left", "bottom right"];

pub(crate) fn has_several_grids(rules: &Rules) -> bool {
    usize::from(rules.side()) > rules.size()
}

/// The houses in focus, or else its cells: `the top left box`, `rows 2 and 5 of the centre grid`.
pub(super) fn place(board: &Board, focus: &Focus) -> String {
    let grids = Grid::all(board);
    let holding = |cells: Vec<Cell>| grids.iter().find(|grid| cells.iter().all(|&cell| grid.holds(cell)));
    match (holding(focus.cells().collect()), focus.houses()) {
        (Some(grid), []) => grid.cells(focus.cells()),
        (Some(grid), houses) => grid.houses(houses),
        // What spans several grids is named piece by piece.
        (None, []) => listed(&Vec::from_iter(
            focus.cells().filter_map(|cell| Some(holding(vec![cell])?.cells([cell].into_iter()))),
        )),
        (None, houses) => listed(&Vec::from_iter(
            houses
                .iter()
                .filter_map(|&house| Some(holding(board.cells_of(house).collect())?.houses(&[house]))),
        )),
    }
}

/// A square in which rows and columns count from 1.
struct Grid<'a> {
    board: &'a Board,
    /// How many of the board's rows lie above it, and how many columns to its left.
    offset: (u8, u8),
    /// What follows the name of a place in it.
    whereabouts: String,
}

impl<'a> Grid<'a> {
    fn all(board: &'a Board) -> Vec<Self> {
        if !has_several_grids(board.rules()) {
            return vec![Self { board, offset: (0, 0), whereabouts: String::new() }];
        }
        let grid = |(number, name)| {
            let rows =
                board.houses().filter(|&house| matches!(house, House::GridRow(_, grid) if grid == number));
            let offset =
                rows.flat_map(|row| board.cells_of(row)).map(|cell| (cell.row() - 1, cell.column() - 1));
            Some(Self { board, offset: offset.min()?, whereabouts: format!(" of the {name} grid") })
        };
        (1..).zip(GRIDS).filter_map(grid).collect()
    }

    /// The cell's row and column in this grid.
    fn locate(&self, cell: Cell) -> (usize, usize) {
        (cell.row().saturating_sub(self.offset.0).into(), cell.column().saturating_sub(self.offset.1).into())
    }

    fn holds(&self, cell: Cell) -> bool {
        let ((row, column), range) = (self.locate(cell), 1..=self.board.rules().size());
        range.contains(&row) && range.contains(&column)
    }

    fn cells(&self, cells: impl Iterator<Item = Cell>) -> String {
        listed(&Vec::from_iter(cells.map(|cell| coordinates(self.locate(cell))))) + &self.whereabouts
    }

    fn houses(&self, houses: &[House]) -> String {
        let lines = Option::<Vec<_>>::from_iter(houses.iter().map(|&house| self.line(house)));
        let names = match (lines, houses) {
            (Some(numbers), &[first, _, ..])
                if houses.iter().all(|&house| house_noun(house) == house_noun(first)) =>
            {
                format!("{}s {}", house_noun(first), listed(&numbers))
            }
            _ => listed(&Vec::from_iter(houses.iter().map(|&house| self.house(house)))),
        };
        names + &self.whereabouts
    }

    fn first_cell(&self, house: House) -> (usize, usize) {
        self.board.cells_of(house).map(|cell| self.locate(cell)).min().expect("a house has cells")
    }

    /// The number of a row or a column.
    fn line(&self, house: House) -> Option<String> {
        match house {
            House::Row(_) | House::GridRow(..) => Some(self.first_cell(house).0.to_string()),
            House::Column(_) | House::GridColumn(..) => Some(self.first_cell(house).1.to_string()),
            _ => None,
        }
    }

    fn house(&self, house: House) -> String {
        let (noun, first) = (house_noun(house), self.first_cell(house));
        let name = match house {
            House::Box(_) => self.box_position(first).map(|position| format!("the {position} box")),
            House::Diagonal(_) | House::GridDiagonal(..) => {
                Some(format!("the diagonal from {}", coordinates(first)))
            }
            House::DisjointGroup(_) => {
                Some(format!("the cells that have the same place in their boxes as {}", coordinates(first)))
            }
            _ => self.line(house).map(|number| format!("{noun} {number}")),
        };
        name.unwrap_or_else(|| format!("the {noun} that holds {}", coordinates(first)))
    }

    /// Words tell at most three boxes apart, down or across.
    fn box_position(&self, (row, column): (usize, usize)) -> Option<String> {
        let (size, (height, width)) = (self.board.rules().size(), self.board.rules().box_shape()?);
        let word = |place: usize, length: usize, [first, last]: [&'static str; 2]| match size / length {
            2 => Some([first, last][(place - 1) / length]),
            3 => Some([first, "middle", last][(place - 1) / length]),
            _ => None,
        };
        Some(match (word(row, height, ["top", "bottom"])?, word(column, width, ["left", "right"])?) {
            ("middle", "middle") => "centre".into(),
            (down, across) => format!("{down} {across}"),
        })
    }
}

fn coordinates((row, column): (usize, usize)) -> String {
    format!("r{row}c{column}")
}
