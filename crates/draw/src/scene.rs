//! A board and what is shown on it.

use std::collections::BTreeMap;

use ninefold::{Board, Candidate, Cell, Clash, Digit, DigitSet};

use crate::backdrop::Backdrop;
use crate::clue::Clues;
use crate::layout::{Lettering, cell_rect};
use crate::rules::has_clues;
use crate::{Form, Ink, Overlay, Picture, Point, Rect, Reveal, ShapeRole};

/// A board and what is shown on it. Start from [`Scene::new`], which shows the digits alone.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The givens and entries.
    pub board: Board,
    /// Whether rows and columns are numbered, to the left and above. Clues outside the board take their place.
    pub labels: bool,
    /// Whether the rules are stated beside the picture, which then needs no note of them.
    pub captioned: bool,
    /// Whether it may come out in black and white, so that clues which differ only in colour must bear its name.
    pub on_paper: bool,
    /// Whether the houses, digits and tints stand alone, without clues, marks or small print, as on a small board.
    pub bare: bool,
    /// Smaller type grows towards this size, as far as its place allows. Candidates have no room to.
    pub least_type: f32,
    /// Regions that are still being drawn, in place of the board's own.
    pub sketch: Option<Vec<Vec<Cell>>>,
    /// The entries that the solver made, not the player.
    pub solved: Vec<Cell>,
    /// The small digits of empty cells: notes, or [`with_candidates`](Self::with_candidates).
    pub notes: BTreeMap<Cell, DigitSet>,
    /// The cell that takes the keys: tinted and outlined.
    pub cursor: Option<Cell>,
    /// Cells with a faint tint, such as the peers of the cursor.
    pub related: Vec<Cell>,
    /// Cells with a tint and a thin outline: those with two candidates, say, or one whose name is pointed at.
    pub highlighted: Vec<Cell>,
    /// A digit to pick out: its cells are highlighted and its notes bold, while other notes fade.
    pub highlighted_digit: Option<Digit>,
    /// Repeated digits, marked in a corner and joined.
    pub clashes: Vec<Clash>,
    /// Digits that break a clue, marked in a corner.
    pub culprits: Vec<Cell>,
    /// The cells of clues that are broken or cannot all hold, which are tinted.
    pub broken: Vec<Cell>,
    /// Wrong entries, which are slashed. An empty cell, one that lacks its true candidate, is only marked.
    pub mistakes: Vec<Cell>,
    /// Givens that cannot all hold, which are outlined.
    pub conflict: Vec<Cell>,
    /// Givens whose change or removal repairs the puzzle, marked in a corner.
    pub repairs: Vec<Cell>,
    /// Cells in which solutions differ, which are ringed.
    pub differences: Vec<Cell>,
    /// Cells that may have been misread from a photo, which are framed and have a question mark.
    pub doubtful: Vec<Cell>,
    /// A step from this board. Unless it is a single, its picture has the board's candidates for notes.
    pub step: Option<Overlay>,
    /// How much of the step is shown.
    pub reveal: Reveal,
}

impl Scene {
    /// The board's givens and entries, and nothing else.
    pub fn new(board: Board) -> Self {
        Self { board, ..Self::default() }
    }

    /// The board as it is printed: with its candidates if some are struck, since those are part of the puzzle.
    pub fn printed(board: Board) -> Self {
        let scene = Self { on_paper: true, ..Self::new(board) };
        if scene.board.without_entries().has_strikes() { scene.with_candidates() } else { scene }
    }

    /// Shows the board's candidates as the notes.
    pub fn with_candidates(mut self) -> Self {
        self.notes.extend(self.board.cells().map(|cell| (cell, self.board.candidates(cell))));
        self
    }

    /// The shapes that show all this.
    pub fn picture(&self) -> Picture {
        let rules = self.board.rules();
        let (mut backdrop, lettering) =
            (Backdrop::of(&self.board, self.captioned || self.bare), Lettering::of(rules));
        let spotlight = self.step.as_ref().and_then(|step| step.spotlight(self.reveal));
        let mut clues = (has_clues(rules) && !self.bare)
            .then(|| Clues::of(rules, backdrop.frame(), self.on_paper, self.least_type, spotlight));
        clues.iter().for_each(|clues| backdrop.extend(clues.extent));
        let labels = self.labels && backdrop.may_have_labels();
        let bounds = backdrop.bounds(labels);
        let mut picture = Picture { bounds, shapes: Vec::new() };
        picture.rect(ShapeRole::Page, bounds, 0.0, Ink::Fill);
        backdrop.draw_shading(&mut picture);
        clues.iter_mut().for_each(|clues| picture.shapes.append(&mut clues.ground.shapes));
        self.step.iter().for_each(|step| step.draw_tints(&mut picture, self.reveal));
        spotlight.iter().for_each(|spotlight| spotlight.draw_tints(&mut picture));
        self.tints(&mut picture, &backdrop, clues.as_ref());
        clues.iter_mut().for_each(|clues| picture.shapes.append(&mut clues.under.shapes));
        backdrop.draw_lines(&mut picture, self.sketch.as_deref());
        if labels {
            backdrop.draw_labels(&mut picture);
        }
        if !self.bare {
            self.marks(&mut picture, lettering);
        }
        self.step.iter().for_each(|step| step.draw_outlines(&mut picture, self.reveal));
        spotlight.iter().for_each(|spotlight| spotlight.draw_outlines(&mut picture));
        let step = self.step.as_ref().zip(match self.reveal {
            Reveal::Where => None,
            Reveal::Links(links) => Some(links),
            Reveal::All => Some(usize::MAX),
        });
        if let Some(cursor) = self.cursor.filter(|_| clues.is_some()) {
            // The dots on its edges stay whole.
            draw_cursor(&mut picture, cursor);
        }
        clues.iter_mut().for_each(|clues| picture.shapes.append(&mut clues.over.shapes));
        spotlight.iter().for_each(|spotlight| spotlight.draw_totals(&mut picture));
        if !self.bare {
            backdrop.draw_tags(&mut picture, self.least_type, &|cell| !self.notes_of(cell, step).is_empty());
        }
        self.small_digits(&mut picture, step, lettering);
        step.iter().for_each(|&(step, links)| step.draw_links(&mut picture, links, lettering));
        self.large_digits(&mut picture, lettering);
        step.iter().for_each(|&(step, links)| step.draw_marks(&mut picture, links, lettering));
        if let Some(cursor) = self.cursor.filter(|_| clues.is_none()) {
            draw_cursor(&mut picture, cursor);
        }
        self.draw_doubts(&mut picture);
        picture
    }

    /// The cursor and the doubts alone, to lay over a photo that the board's cells fill.
    pub fn photo_marks(&self) -> Picture {
        let side = self.board.rules().side() as f32;
        let bounds = Rect { min: Point::new(0.0, 0.0), max: Point::new(side, side) };
        let mut picture = Picture { bounds, shapes: Vec::new() };
        if let Some(cursor) = self.cursor {
            // A photo can have any colour.
            picture.rect(ShapeRole::Page, cell_rect(cursor), 0.04, Ink::Stroke(0.2));
            picture.rect(ShapeRole::Cursor, cell_rect(cursor), 0.04, Ink::Stroke(0.11));
        }
        self.draw_doubts(&mut picture);
        picture
    }

    fn draw_doubts(&self, picture: &mut Picture) {
        for &cell in &self.doubtful {
            let frame = cell_rect(cell).grown(-0.07);
            picture.rect(ShapeRole::Page, frame, 0.1, Ink::Stroke(0.1));
            picture.rect(ShapeRole::False, frame, 0.1, Ink::Stroke(0.06));
            let corner = frame.min + Point::new(0.08, 0.08);
            picture.circle(ShapeRole::False, corner, 0.17, Ink::Fill);
            picture.text(ShapeRole::Page, "?", corner, 0.3, true);
        }
    }

    fn is_highlighted(&self, cell: Cell) -> bool {
        self.highlighted.contains(&cell)
            || self.highlighted_digit.is_some_and(|digit| self.board.digit(cell) == Some(digit))
    }

    fn is_wrong(&self, cell: Cell) -> bool {
        self.mistakes.contains(&cell)
            || self.culprits.contains(&cell)
            || self.clashes.iter().any(|clash| clash.cells().contains(&cell))
    }

    fn tints(&self, picture: &mut Picture, backdrop: &Backdrop, clues: Option<&Clues>) {
        for cell in self.board.cells() {
            let is_tinted = clues.is_some_and(|clues| clues.tinted.contains(cell));
            let related = if backdrop.is_shaded(cell) { ShapeRole::RelatedShade } else { ShapeRole::Related };
            let tints = [
                (ShapeRole::Selection, self.cursor == Some(cell)),
                (ShapeRole::ConflictTint, self.is_wrong(cell)),
                (ShapeRole::Highlight, self.is_highlighted(cell)),
                (ShapeRole::ConflictTint, self.conflict.contains(&cell) || self.broken.contains(&cell)),
                (related, self.step.is_none() && !is_tinted && self.related.contains(&cell)),
            ];
            if let Some(&(role, _)) = tints.iter().find(|(_, applies)| *applies) {
                picture.rect(role, cell_rect(cell), 0.0, Ink::Fill);
            }
        }
    }

    fn marks(&self, picture: &mut Picture, lettering: Lettering) {
        // Outlines keep clear of a cage's dashes and its sum.
        let inset = |usual: f32, caged: f32| if lettering.is_caged() { caged } else { usual };
        for cell in self.board.cells() {
            let rect = cell_rect(cell);
            if self.conflict.contains(&cell) {
                picture.rect(ShapeRole::Conflict, rect.grown(-inset(0.08, 0.035)), 0.08, Ink::Stroke(0.035));
            } else if self.is_highlighted(cell) {
                picture.rect(ShapeRole::Cover, rect.grown(-inset(0.045, 0.035)), 0.05, Ink::Stroke(0.018));
            }
            if self.is_wrong(cell) || self.repairs.contains(&cell) {
                let corner = Point::new(rect.max.x, rect.min.y);
                let points = vec![corner - Point::new(0.26, 0.0), corner, corner + Point::new(0.0, 0.26)];
                picture.add(ShapeRole::Conflict, Form::Polygon { points, ink: Ink::Fill });
            }
            if self.differences.contains(&cell) {
                let (ink, filled) = (Ink::Stroke(0.035), self.board.digit(cell).is_some());
                // A circle would run through the notes in the corners.
                let (inset, radius) =
                    if filled { (inset(0.1, 0.19), inset(0.4, 0.31)) } else { (inset(0.05, 0.035), 0.14) };
                picture.rect(ShapeRole::Difference, rect.grown(-inset), radius, ink);
            }
        }
        // On a board full of repeats, more lines would hide the digits.
        const MOST_JOINED: usize = 12;
        for clash in self.clashes.iter().take(MOST_JOINED) {
            let [from, to] = clash.cells().map(|cell| cell_rect(cell).centre());
            let along = to - from;
            let gap = along * (0.32 / along.length());
            picture.line(ShapeRole::Conflict, &[from + gap, to - gap], 0.022, true);
        }
    }

    /// `step` is the step whose pattern is shown, with the number of its links that are.
    fn notes_of(&self, cell: Cell, step: Option<(&Overlay, usize)>) -> DigitSet {
        match step {
            _ if self.board.digit(cell).is_some() => DigitSet::EMPTY,
            Some((step, _)) if step.needs_candidates() => self.board.candidates(cell),
            _ => self.notes.get(&cell).copied().unwrap_or_default(),
        }
    }

    fn small_digits(&self, picture: &mut Picture, step: Option<(&Overlay, usize)>, lettering: Lettering) {
        for cell in self.board.cells() {
            for digit in self.notes_of(cell, step).iter() {
                let candidate = Candidate::new(cell, digit);
                let role = match (step, self.highlighted_digit) {
                    (Some((step, links)), _) if step.hides(candidate, links, lettering) => continue,
                    (None, None) => ShapeRole::Candidate,
                    (None, Some(chosen)) if chosen == digit => ShapeRole::Given,
                    _ => ShapeRole::Bystander,
                };
                let centre = lettering.centre(candidate);
                if role == ShapeRole::Given {
                    let square = Rect::around(centre, 0.15 * lettering.scale);
                    picture.rect(ShapeRole::Highlight, square, 0.05, Ink::Fill);
                }
                picture.text(
                    role,
                    lettering.sign(digit),
                    centre,
                    lettering.small(),
                    role == ShapeRole::Given,
                );
            }
        }
    }

    fn large_digits(&self, picture: &mut Picture, lettering: Lettering) {
        for cell in self.board.cells() {
            let Some(digit) = self.board.digit(cell) else { continue };
            let (centre, given) = (cell_rect(cell).centre(), self.board.given(cell).is_some());
            let role = match given {
                _ if self.is_wrong(cell) => ShapeRole::Conflict,
                true => ShapeRole::Given,
                false if self.solved.contains(&cell) => ShapeRole::Solved,
                false => ShapeRole::Entry,
            };
            picture.text(role, lettering.sign(digit), centre, lettering.large(self.least_type), given);
            if self.mistakes.contains(&cell) {
                picture.slash(ShapeRole::Conflict, centre, 0.27, 0.035);
            }
        }
    }
}

fn draw_cursor(picture: &mut Picture, cursor: Cell) {
    picture.rect(ShapeRole::Cursor, cell_rect(cursor).grown(-0.015), 0.04, Ink::Stroke(0.055));
}
