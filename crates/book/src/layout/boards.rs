//! How many boards share a page, and what stands above and below each.

use ninefold_draw::Point;

use super::Figure;
use super::block::{Block, Item, LEADING, LEFT, RIGHT};
use super::design::{Design, Furniture};
use super::volume::Volume;
use crate::error::Result;
use crate::paper::MM;
use crate::typeset::Style;
use crate::{BookError, PerPage};

/// Boards across and down an upright page, from the most to the fewest.
const GRIDS: [(usize, usize); 6] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];
/// Boards that would have smaller cells do not share a page: solutions, simple puzzles, and those that take more notes.
const CELL_TO_READ: f32 = 3.3 * MM;
const CELL_TO_WRITE_IN: f32 = 5.0 * MM;
const CELL_FOR_NOTES: f32 = 6.0 * MM;
/// Unless the number on a page is stated, a classic puzzle gets cells as large as this: as a rule, and in large print.
const USUAL_CELL: [f32; 2] = [7.5 * MM, 12.0 * MM];
/// The most that the rules take below a board, as a share of its side, while their type can shrink.
const RULES_SHARE: f32 = 0.45;
const SMALLEST_RULES: f32 = 2.0;

/// A board, with its words.
pub(super) struct Tile<'a> {
    pub(super) figure: &'a Figure,
    pub(super) name: String,
    /// After the name, such as its difficulty.
    pub(super) note: String,
    pub(super) rules: &'a [String],
    /// Each says on what page something is: as it is printed, and as long as it could be.
    pub(super) pointers: Vec<[String; 2]>,
    /// What a refusal calls it.
    pub(super) number: u64,
}

/// Lays out pages of puzzles, or of solutions.
#[derive(Clone, Copy)]
pub(super) struct Boards<'a> {
    design: &'a Design<'a>,
    part: &'a str,
    are_solutions: bool,
    most: usize,
    /// What the boards of a page have.
    room: Point,
}

/// The boards of one page.
#[derive(Clone, Copy)]
struct Sheet {
    across: usize,
    down: usize,
    count: usize,
    side: f32,
    caption_size: f32,
    rules_size: f32,
    /// The room for words above and below each board.
    above: f32,
    below: f32,
}

/// Four, or fewer if their cells would be small.
pub(super) fn usual_per_page(design: &Design<'_>) -> PerPage {
    let boards = Boards::of_puzzles(design, "", PerPage::Four);
    let is_roomy = |&(across, down): &(usize, usize)| {
        let slot = boards.slot(across, down);
        let words = 3.0 * LEADING * design.small().size;
        slot.x.min(slot.y - words) >= 9.0 * USUAL_CELL[usize::from(design.book.large_print)]
    };
    match boards.grids().find(is_roomy).map(|(across, down)| across * down) {
        Some(4) => PerPage::Four,
        Some(2) => PerPage::Two,
        _ => PerPage::One,
    }
}

impl<'a> Boards<'a> {
    pub(super) fn of_puzzles(design: &'a Design<'a>, part: &'a str, per_page: PerPage) -> Self {
        let room = design.room(Furniture::Head(part));
        Self { design, part, are_solutions: false, most: per_page as usize, room }
    }

    pub(super) fn of_solutions(design: &'a Design<'a>, part: &'a str, per_page: PerPage) -> Self {
        let most = if per_page == PerPage::One { 6 } else { 12 };
        Self { are_solutions: true, most, ..Self::of_puzzles(design, part, per_page) }
    }

    /// Adds pages for the tiles, under the part's heading. Gives the page of each, and the most boards that any page had room for.
    pub(super) fn fill<'b>(
        &self,
        volume: &mut Volume<'b>,
        mut tiles: &[Tile<'b>],
    ) -> Result<(Vec<usize>, usize)> {
        let (mut pages, mut most) = (Vec::new(), 0);
        let mut opening = Some(self.design.opening(self.part)?);
        while !tiles.is_empty() {
            let (furniture, heading) =
                opening.take().unwrap_or((Furniture::Head(self.part), Block::default()));
            let boards =
                Self { room: self.design.room(furniture) - Point::new(0.0, heading.height), ..*self };
            let sheet = match boards.best(tiles) {
                // A board that needs the whole of a page leaves this one to the heading.
                Err(_) if heading.height > 0.0 => {
                    volume.add(self.design, furniture, heading)?;
                    continue;
                }
                sheet => sheet?,
            };
            pages.resize(pages.len() + sheet.count, volume.next_page());
            most = most.max(sheet.across * sheet.down);
            volume.add(self.design, furniture, heading.then(boards.body(sheet, tiles)?))?;
            tiles = &tiles[sheet.count..];
        }
        Ok((pages, most))
    }

    fn grids(&self) -> impl Iterator<Item = (usize, usize)> {
        let is_wide = self.room.x > self.room.y;
        let allowed = GRIDS.into_iter().filter(|(across, down)| across * down <= self.most);
        allowed.map(move |(across, down)| if is_wide { (down, across) } else { (across, down) })
    }

    /// The least space between two boards.
    fn gutter(&self) -> f32 {
        self.design.margins.outer * if self.are_solutions { 0.28 } else { 0.42 }
    }

    /// The room for a board and its words.
    fn slot(&self, across: usize, down: usize) -> Point {
        let share = |room: f32, count: usize| (room + self.gutter()) / count as f32 - self.gutter();
        Point::new(share(self.room.x, across), share(self.room.y, down))
    }

    /// The side that a board needs to share a page.
    fn least_side(&self, tile: &Tile<'_>) -> f32 {
        tile.figure.least_side(match tile.figure.is_simple() {
            _ if self.are_solutions => CELL_TO_READ,
            true => CELL_TO_WRITE_IN,
            false => CELL_FOR_NOTES,
        })
    }

    /// The sheet that holds the most of the first tiles legibly. Of equals the one with more places wins, so that a
    /// last page is laid out as the full ones are.
    fn best(&self, tiles: &[Tile<'_>]) -> Result<Sheet> {
        let mut best = None::<Sheet>;
        for (across, down) in self.grids().filter(|&grid| grid != (1, 1)) {
            let slot = self.slot(across, down);
            let may_fit = |tile: &&Tile<'_>| self.least_side(tile) <= slot.x.min(slot.y);
            let most = tiles.iter().take(across * down).take_while(may_fit).count();
            for count in (best.map_or(0, |best| best.count) + 1..=most).rev() {
                let sheet = self.sheet(across, down, &tiles[..count], self.design.small().size)?;
                if tiles[..count].iter().all(|tile| self.least_side(tile) <= sheet.side) {
                    best = Some(sheet);
                    break;
                }
            }
        }
        // A board that the next cannot join may as well fill its page.
        best.filter(|best| best.count > 1 || tiles.len() == 1).map_or_else(|| self.alone(&tiles[0]), Ok)
    }

    /// A page of its own for a board. Long rules get smaller type.
    fn alone(&self, tile: &Tile<'_>) -> Result<Sheet> {
        let (limits, mut size) = (self.design.limits, self.design.small().size);
        let (smallest, needed) = (limits.least_type().max(SMALLEST_RULES), tile.figure.least_side(0.0));
        let sheet = loop {
            let sheet = self.sheet(1, 1, std::slice::from_ref(tile), size)?;
            if sheet.below <= RULES_SHARE * sheet.side || size <= smallest {
                break sheet;
            }
            size = smallest.max(0.9 * size);
        };
        let refusal = match sheet.side {
            0.0 => BookError::TooLong,
            room if room < needed => BookError::BoardTooSmall {
                least_type: limits.stated_type,
                needed_mm: needed / MM,
                room_mm: room / MM,
            },
            _ => return Ok(sheet),
        };
        Err(tile.blame(refusal))
    }

    /// More lines of words make the boards narrower, and that may make more lines. If no room is left, the side is 0.
    fn sheet(&self, across: usize, down: usize, tiles: &[Tile<'_>], rules_size: f32) -> Result<Sheet> {
        let slot = self.slot(across, down);
        let side = slot.x.min(slot.y);
        let caption_size = (side / 22.0).clamp(self.design.size(8.0), self.design.size(12.0));
        let mut sheet = Sheet {
            across,
            down,
            count: tiles.len(),
            side,
            caption_size,
            rules_size,
            above: 0.0,
            below: 0.0,
        };
        // Words in a narrower column could not be read.
        while sheet.side >= 4.0 * caption_size {
            for tile in tiles {
                let [above, below] = self.words(sheet, tile, true)?.map(|words| words.height);
                (sheet.above, sheet.below) = (sheet.above.max(above), sheet.below.max(below));
            }
            let room = slot.y - sheet.above - sheet.below;
            if room >= sheet.side {
                return Ok(sheet);
            }
            sheet.side = room;
        }
        Ok(Sheet { side: 0.0, ..sheet })
    }

    /// What stands above and below a board. To `plan`, the pointers are as long as they could be, so that the
    /// layout does not depend on the page numbers that come of it.
    fn words(&self, sheet: Sheet, tile: &Tile<'_>, plan: bool) -> Result<[Block<'static>; 2]> {
        let (typesetter, style) = (self.design.typesetter, Style::plain(sheet.rules_size));
        let set = || {
            let above = typesetter.named(&tile.name, &tile.note, sheet.caption_size, 0.0, sheet.side)?;
            let mut below = Block::default();
            for sentence in tile.rules {
                below = below.then(typesetter.paragraph(sentence, style, LEFT, sheet.side)?);
            }
            let pointers =
                |plan: bool| Vec::from_iter(tile.pointers.iter().map(|both| both[usize::from(plan)].clone()));
            let share_a_line = typesetter.wrap(&pointers(true).join(" · "), style, sheet.side)?.len() == 1;
            for line in if share_a_line { vec![pointers(plan).join(" · ")] } else { pointers(plan) } {
                below = below.then(typesetter.paragraph(&line, style, RIGHT, sheet.side)?);
            }
            let gap = Block::space(if below.items.is_empty() { 0.0 } else { 0.25 * style.size });
            Ok([above.then(Block::space(0.15 * sheet.caption_size)), gap.then(below)])
        };
        set().map_err(|error| tile.blame(error))
    }

    fn body<'b>(&self, sheet: Sheet, tiles: &[Tile<'b>]) -> Result<Block<'b>> {
        let (Sheet { across, down, side, .. }, room, gutter) = (sheet, self.room, self.gutter());
        // The room to spare is shared out before, between and after the boards.
        let offset = |place: usize, count: usize, room: f32, length: f32| {
            let spare = (room + gutter - count as f32 * (length + gutter)) / (count + 1) as f32;
            spare + place as f32 * (length + gutter + spare)
        };
        let mut body = Block::default();
        for (place, tile) in tiles[..sheet.count].iter().enumerate() {
            let [above, below] = self.words(sheet, tile, false)?;
            let board = Block::of(Item::Board { figure: tile.figure, side }, Point::new(0.0, 0.0), side);
            let x = offset(place % across, across, room.x, side);
            let y = offset(place / across, down, room.y, sheet.above + side + sheet.below);
            let corner = Point::new(x, y + sheet.above - above.height);
            body = body.with(above.then(board).then(below), corner);
        }
        Ok(body)
    }
}

impl Tile<'_> {
    fn blame(&self, error: BookError) -> BookError {
        error.within(format!("puzzle {}", self.number))
    }
}
