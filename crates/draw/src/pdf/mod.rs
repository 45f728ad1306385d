//! Books of puzzles. Lengths here are in points.

mod paint;
mod typeset;

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use ninefold::Board;

use crate::{Point, Scene};
use paint::Painter;
use typeset::{Style, Typesetter};

const MARGIN: f32 = 48.0;
/// The least space between two boards.
const GUTTER: f32 = 22.0;
const TITLE: Style = Style { size: 17.0, bold: true };
const SMALLEST_TITLE: f32 = 8.0;
const SECTION: Style = Style { size: 12.0, bold: false };
const PAGE_NUMBER: Style = Style { size: 9.0, bold: false };
const SOLUTIONS: &str = "Solutions";

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    /// As wide as the page.
    #[default]
    One,
    /// One above the other.
    Two,
    /// Two across and two down.
    Four,
    /// Two across and three down.
    Six,
}

/// One puzzle of a [`Book`].
#[derive(Clone, Debug)]
pub struct BookPuzzle {
    /// What to print. Candidates are shown if some are struck.
    pub board: Board,
    /// A word or two above the board, such as its difficulty.
    pub caption: String,
    /// The filled board, for the pages at the back.
    pub solution: Option<Board>,
}

/// How to lay out a book.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// The head of every page; may be empty.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow the puzzles, smaller.
    pub solutions: bool,
}

/// Why there is no book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// A title or caption has a character that cannot be printed.
    #[error("the font has no {0:?} (U+{code:04X}); it covers Latin, Greek and Cyrillic", code = u32::from(*.0))]
    MissingCharacter(char),
    /// The title is wider than the page, even in small type.
    #[error("the title is too long for the page")]
    TitleTooLong,
    /// There is nothing to print.
    #[error("there is no puzzle to print")]
    Empty,
    /// The PDF library failed.
    #[error("cannot make the PDF: {0}")]
    Pdf(String),
}

/// The puzzles or the solutions.
struct Section {
    solutions: bool,
    across: usize,
    down: usize,
}

impl Book {
    /// Fails as [`pdf`](Self::pdf) would on account of the title, before any work is spent on puzzles.
    pub fn check_title(&self) -> Result<(), BookError> {
        self.title_style(&mut Typesetter::new()).map(drop)
    }

    /// The book as a PDF file. Puzzles are numbered from 1.
    pub fn pdf(&self, puzzles: &[BookPuzzle]) -> Result<Vec<u8>, BookError> {
        if puzzles.is_empty() {
            return Err(BookError::Empty);
        }
        let mut typesetter = Typesetter::new();
        let (title, title_style) = (self.one_line_title(), self.title_style(&mut typesetter)?);
        let size = self.page_size();
        let settings = PageSettings::from_wh(size.x, size.y).expect("paper has a size");
        let mut document = Document::new();
        let metadata = Metadata::new().creator("Ninefold".to_owned());
        document.set_metadata(if title.is_empty() { metadata } else { metadata.title(title.clone()) });

        let mut page_number = 0;
        for section in self.sections() {
            let per_page = section.across * section.down;
            for (first, on_page) in (1..).step_by(per_page).zip(puzzles.chunks(per_page)) {
                page_number += 1;
                let mut page = document.start_page_with(settings.clone());
                let mut painter = Painter::new(page.surface(), &mut typesetter);
                let head = MARGIN + 12.0;
                painter.text(&title, title_style, Point::new(MARGIN, head), 0.0)?;
                if section.solutions && title.is_empty() {
                    painter.text(SOLUTIONS, TITLE, Point::new(MARGIN, head), 0.0)?;
                } else if section.solutions {
                    painter.text(SOLUTIONS, SECTION, Point::new(size.x - MARGIN, head), 1.0)?;
                }
                let headed = section.solutions || !title.is_empty();
                if headed {
                    painter.hairline(Point::new(MARGIN, head + 9.0), Point::new(size.x - MARGIN, head + 9.0));
                }
                let top = if headed { head + 9.0 + GUTTER } else { MARGIN };
                for (slot, puzzle) in on_page.iter().enumerate() {
                    let (corner, side) = section.place(slot, top, size);
                    section.draw(&mut painter, first + slot, puzzle, corner, side)?;
                }
                let foot = Point::new(size.x / 2.0, size.y - MARGIN + 12.0);
                painter.text(&page_number.to_string(), PAGE_NUMBER, foot, 0.5)?;
            }
        }
        document.finish().map_err(|error| BookError::Pdf(format!("{error:?}")))
    }

    fn page_size(&self) -> Point {
        match self.paper {
            Paper::A4 => Point::new(595.276, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        }
    }

    fn sections(&self) -> impl Iterator<Item = Section> {
        let [puzzles, solutions] = match self.per_page {
            PerPage::One => [(1, 1), (2, 3)],
            PerPage::Two => [(1, 2), (3, 4)],
            PerPage::Four => [(2, 2), (3, 4)],
            PerPage::Six => [(2, 3), (3, 4)],
        };
        let section = |solutions, (across, down)| Section { solutions, across, down };
        std::iter::once(section(false, puzzles)).chain(self.solutions.then(|| section(true, solutions)))
    }

    fn one_line_title(&self) -> String {
        self.title.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// A long title shrinks to fit.
    fn title_style(&self, typesetter: &mut Typesetter) -> Result<Style, BookError> {
        let mut room = self.page_size().x - 2.0 * MARGIN;
        if self.solutions {
            room -= typesetter.set(SOLUTIONS, SECTION.bold)?.width * SECTION.size + GUTTER;
        }
        let size = TITLE.size.min(room / typesetter.set(&self.one_line_title(), TITLE.bold)?.width.max(1.0));
        if size < SMALLEST_TITLE { Err(BookError::TitleTooLong) } else { Ok(Style { size, ..TITLE }) }
    }
}

impl Section {
    fn caption_size(&self) -> f32 {
        if self.solutions { 9.0 } else { 14.0 - 1.25 * self.down as f32 }
    }

    /// The top left corner and the side of the board in a slot of the page.
    fn place(&self, slot: usize, top: f32, page: Point) -> (Point, f32) {
        let (across, down) = (self.across as f32, self.down as f32);
        let (width, height) = (page.x - 2.0 * MARGIN, page.y - MARGIN - 12.0 - top);
        let caption = self.caption_size() * 1.5;
        let gutter = if self.solutions { GUTTER * 0.6 } else { GUTTER };
        let side = ((width + gutter) / across - gutter).min((height + gutter) / down - gutter - caption);
        // The room to spare is shared out before, between and after the boards.
        let offset = |place: usize, count: f32, room: f32, length: f32| {
            let spare = (room + gutter - count * (length + gutter)) / (count + 1.0);
            spare + place as f32 * (length + gutter + spare)
        };
        let x = offset(slot % self.across, across, width, side);
        let y = offset(slot / self.across, down, height, caption + side) + caption;
        (Point::new(MARGIN + x, top + y), side)
    }

    fn draw(
        &self,
        painter: &mut Painter,
        number: usize,
        puzzle: &BookPuzzle,
        corner: Point,
        side: f32,
    ) -> Result<(), BookError> {
        let size = self.caption_size();
        let baseline = corner + Point::new(0.0, -0.5 * size);
        let (name, style) = (format!("Puzzle {number}"), Style { size, bold: true });
        painter.text(&name, style, baseline, 0.0)?;
        // At the far edge it would seem to belong to the next board.
        let beside = baseline + Point::new(painter.width(&name, style)? + 0.7 * size, 0.0);
        painter.text(&puzzle.caption, Style { size, bold: false }, beside, 0.0)?;
        let board = puzzle.solution.as_ref().filter(|_| self.solutions).unwrap_or(&puzzle.board);
        painter.picture(&Scene::printed(board.clone()).picture(), corner, side)
    }
}
