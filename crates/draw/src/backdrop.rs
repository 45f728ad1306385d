//! The empty board: its lines and labels, and the houses that other rules add.

use ninefold::{Board, Cell, House, Look};
use ninefold_sort::Sort;

use crate::area::{Area, join};
use crate::caption::regions;
use crate::layout::{CANDIDATE_SIZE, Lettering, cell_rect, growth, hull};
use crate::rules::{has_clues, is_line, look};
use crate::{Form, Ink, Picture, Point, Rect, ShapeRole};

const THIN: f32 = 0.016;
const THICK: f32 = 0.05;
const LABEL_MARGIN: f32 = 0.42;
/// Disjoint groups cover every cell, so no shading could show them.
const GROUPS: &str = "Disjoint groups: no digit has the same place in two";
/// The font size of that note, as a share of the board's side.
const NOTE_SIZE: f32 = 0.031;
/// So many names of rules fit into a line of it.
const MOST_NOTED: usize = 3;

/// What the rules of a board put on it.
pub(crate) struct Backdrop<'a> {
    board: &'a Board,
    frame: Rect,
    /// A larger board is shown with smaller cells, so its lines and labels take more of each.
    weight: f32,
    /// The houses beyond rows, columns and regions.
    added: Vec<House>,
    /// The windows and extra regions.
    shaded: Vec<Area>,
    /// The board and the clues outside it.
    extent: Rect,
    /// The rules that nothing on the board shows, a line each.
    notes: Vec<String>,
}

impl<'a> Backdrop<'a> {
    pub(crate) fn of(board: &'a Board, is_captioned: bool) -> Self {
        let frame = hull(board.cells()).expect("a board has cells");
        let mut backdrop = Self {
            board,
            frame,
            weight: (frame.width() / 9.0).sqrt(),
            added: Vec::new(),
            shaded: Vec::new(),
            extent: frame,
            notes: Vec::new(),
        };
        if !board.rules().is_classic() {
            backdrop
                .added
                .extend(board.houses().filter(|&house| !is_line(house) && !is_region(board, house)));
            let shaded = backdrop
                .added
                .iter()
                .filter(|house| matches!(house, House::Window(_) | House::ExtraRegion(_)));
            backdrop.shaded.extend(shaded.map(|&house| Area::of(board.cells_of(house))));
            if !is_captioned && backdrop.added.contains(&House::DisjointGroup(1)) {
                backdrop.notes.push(format!("{GROUPS} {}", regions(board)));
            }
        }
        if has_clues(board.rules()) && !is_captioned {
            let unmarked = board.rules().clues().iter().filter(|clue| look(clue) == Look::Unmarked);
            let mut kinds = Vec::from_iter(unmarked.map(|clue| clue.kind()));
            kinds.order();
            kinds.dedup();
            let names = Vec::from_iter(kinds.iter().map(|kind| kind.name()));
            backdrop
                .notes
                .extend(names.chunks(MOST_NOTED).map(|names| format!("Also: {}", names.join(", "))));
        }
        backdrop
    }

    pub(crate) fn frame(&self) -> Rect {
        self.frame
    }

    /// Makes room for clues that reach beyond the board.
    pub(crate) fn extend(&mut self, extent: Rect) {
        self.extent = extent;
    }

    /// Among clues outside the board, the numbers of rows and columns would be taken for more of them.
    pub(crate) fn may_have_labels(&self) -> bool {
        !has_clues(self.board.rules()) || self.extent == self.frame
    }

    fn note_size(&self) -> f32 {
        NOTE_SIZE * self.frame.width()
    }

    /// A square that holds the board, and what stands beside it.
    pub(crate) fn bounds(&self, labels: bool) -> Rect {
        let mut bounds = self.extent.grown(THICK * self.weight);
        if labels {
            bounds.min = self.frame.grown(LABEL_MARGIN * self.weight).min;
        }
        if !self.board.rules().is_classic() {
            if !self.notes.is_empty() {
                bounds.max.y += (0.3 + 1.3 * self.notes.len() as f32) * self.note_size();
            }
            let excess = (bounds.width() - bounds.height()) / 2.0;
            let padding = Point::new((-excess).max(0.0), excess.max(0.0));
            bounds = Rect { min: bounds.min - padding, max: bounds.max + padding };
        }
        bounds
    }

    pub(crate) fn is_shaded(&self, cell: Cell) -> bool {
        self.shaded.iter().any(|area| area.contains(cell))
    }

    /// What lies under every tint.
    pub(crate) fn draw_shading(&self, picture: &mut Picture) {
        self.shaded.iter().for_each(|area| area.fill(picture, ShapeRole::Shade));
    }

    /// Thin lines between the rows and columns, and thick ones round the regions: the board's own, or `sketched`.
    pub(crate) fn draw_lines(&self, picture: &mut Picture, sketched: Option<&[Vec<Cell>]>) {
        let (board, mut thin, mut thick) = (self.board, Vec::new(), Vec::new());
        if !board.rules().is_classic() {
            self.draw_added(picture);
        }
        for house in board.houses() {
            let Some(Rect { min, max }) = hull(board.cells_of(house)) else { continue };
            match house {
                House::Row(_) | House::GridRow(..) => join(&mut thin, (min, Point::new(max.x, min.y))),
                _ if is_line(house) => join(&mut thin, (min, Point::new(min.x, max.y))),
                _ if sketched.is_none() && is_region(board, house) => {
                    Area::of(board.cells_of(house)).border(0.0, &mut thick);
                }
                _ => {}
            }
        }
        for region in sketched.unwrap_or_default() {
            Area::of(region.iter().copied()).border(0.0, &mut thick);
        }
        Area::of(board.cells()).border(0.0, &mut thick);
        thin.retain(|edge| !thick.contains(edge));
        for (role, width, edges) in [(ShapeRole::ThinLine, THIN, thin), (ShapeRole::ThickLine, THICK, thick)]
        {
            for (from, to) in edges {
                picture.add(role, Form::Rule { from, to, width: width * self.weight });
            }
        }
    }

    fn draw_added(&self, picture: &mut Picture) {
        // The edge keeps a shaded house in sight under a tint, and parts it from the next.
        self.shaded.iter().for_each(|area| area.outline(picture, ShapeRole::ShadeEdge, 0.06, 0.02));
        for &house in &self.added {
            let Some(Rect { min, max }) = hull(self.board.cells_of(house)) else { continue };
            let ends = match house {
                House::Diagonal(1) | House::GridDiagonal(1, _) => [min, max],
                House::Diagonal(_) | House::GridDiagonal(..) => {
                    [Point::new(min.x, max.y), Point::new(max.x, min.y)]
                }
                _ => continue,
            };
            picture.line(ShapeRole::Diagonal, &ends, 0.035 * self.weight, false);
        }
        for (line, note) in self.notes.iter().enumerate() {
            let below = (1.0 + 1.3 * line as f32) * self.note_size();
            let centre = Point::new(self.frame.centre().x, self.extent.max.y + below);
            picture.text(ShapeRole::Label, note, centre, self.note_size(), false);
        }
    }

    /// Numbers the extra regions, if there are several: their cells need not touch, and they may overlap.
    pub(crate) fn draw_tags(
        &self,
        picture: &mut Picture,
        least_type: f32,
        is_crowded: &dyn Fn(Cell) -> bool,
    ) {
        if self.board.rules().is_classic() || !self.added.contains(&House::ExtraRegion(2)) {
            return;
        }
        let is_caged = Lettering::of(self.board.rules()).is_caged();
        for cell in self.board.cells() {
            let (size, inset) = if is_crowded(cell) { (0.13, 0.085) } else { (0.2, 0.18) };
            let [size, inset] = [size, inset].map(|length| length * growth(size, least_type));
            let mut centre = cell_rect(cell).min + Point::new(inset, inset);
            if is_caged {
                centre.x += 0.5;
            }
            for house in self.board.houses_of(cell) {
                if let House::ExtraRegion(number) = house {
                    picture.circle(ShapeRole::Shade, centre, size / 2.0, Ink::Fill);
                    picture.text(ShapeRole::Label, number, centre, size, false);
                    centre.x += size * 1.3;
                }
            }
        }
    }

    pub(crate) fn draw_labels(&self, picture: &mut Picture) {
        let aside = -LABEL_MARGIN * self.weight * 0.56;
        for is_row in [true, false] {
            for number in 1..=self.frame.width() as u8 {
                let middle = f32::from(number) - 0.5;
                let centre = if is_row { Point::new(aside, middle) } else { Point::new(middle, aside) };
                picture.text(ShapeRole::Label, number, centre, CANDIDATE_SIZE * self.weight, false);
            }
        }
    }
}

fn is_region(board: &Board, house: House) -> bool {
    board.cells_of(house).next().and_then(|cell| board.rules().region_of(cell)) == Some(house)
}
