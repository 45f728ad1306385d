//! A puzzle in the making, and the small changes that make it tighter or looser.

use ninefold_sort::Sort;

use super::super::fill;
use super::cages::{Caging, Grain};
use super::dots::Dot;
use super::lines::{self, DrawnLine, DrawnLines, LinePen};
use super::{Canvas, is_large};
use crate::engine::Solver;
use crate::generate::Genre;
use crate::generate::request::Goal;
use crate::model::{Board, Cell, CellSet, Cells, Clue, House};
use crate::random::Random;
use crate::rate::Difficulty;

/// For how many sketches of a line such a grid is sought.
const SKETCHES: usize = 3;
/// How many cells are tried as the place of a change.
const PLACES: usize = 6;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    cages: Option<Caging>,
    lines: DrawnLines,
    /// Whether each of the [setter's](Setter::dots) is shown.
    dots: Vec<bool>,
    pub(super) givens: CellSet,
}

/// What stays the same in all drafts of a round.
pub(super) struct Setter<'a> {
    goal: &'a Goal,
    canvas: Canvas,
    dots: Vec<Dot>,
    /// The cages that suit the difficulty, and those that serve to tighten and to loosen.
    grains: [Grain; 3],
    /// How many cells the lines of one genre take at first.
    cover: usize,
}

impl<'a> Setter<'a> {
    /// A setter and its first draft. Lines may change the `grid`.
    pub(super) fn start(
        goal: &'a Goal,
        grid: Board,
        solver: &Solver,
        random: &mut Random,
    ) -> Option<(Self, Draft)> {
        let canvas = Canvas::new(grid, goal.symmetry);
        // Where several rules share the work, each does less of it. A killer's cages are everywhere.
        let is_killer = goal.is_killer();
        let shares = goal.genres.len() + usize::from(is_killer);
        let cover = canvas.cells.len() / (2 * shares).max(2);
        let mut setter = Self { goal, grains: grains(goal), canvas, dots: Vec::new(), cover };

        let mut draft = Draft { lines: setter.first_lines(solver, random)?, ..Draft::default() };
        if is_killer {
            draft.cages = Some(Caging::new(&setter.canvas, setter.grains[0], random));
        }
        if goal.genres.contains(&Genre::Kropki) {
            setter.dots = Dot::all(&setter.canvas, &goal.bans, random);
            setter.dots.retain(|dot| dot.is_needed || !draft.lines.joins(dot.cells[0], dot.cells[1]));
            draft.dots = setter.dots.iter().map(|dot| dot.is_needed || random.below(shares) == 0).collect();
            draft.dots.contains(&true).then_some(())?;
        }
        Some((setter, draft))
    }

    /// Lines are drawn first and a grid found for them, since few long or symmetric ones lie in a given grid. On a
    /// large board that is slow, and the lines follow the grid.
    fn first_lines(&mut self, solver: &Solver, random: &mut Random) -> Option<DrawnLines> {
        let (mut draft, rules) = (Draft::default(), self.canvas.rules().clone());
        let ruled = |lines: &DrawnLines| {
            rules.to_builder().clues([rules.clues(), &lines.clues()].concat()).build().ok()
        };
        let genres = Vec::from_iter(self.goal.genres.iter().copied().filter(|genre| genre.is_line()));
        let sketches = if is_large(self.goal) { 0 } else { SKETCHES };
        for &genre in genres.iter().cycle().take(genres.len() * self.cover) {
            if draft.lines.cover(genre) >= self.cover.max(1) {
                continue;
            }
            let (length, pen) = (self.length(genre, random), self.pen(&draft));
            let refilled = (0..sketches).find_map(|_| {
                let lines = draft.lines.with(pen.sketch(genre, length, random)?);
                let blank = Board::with_rules(ruled(&lines)?);
                Some((lines, solver.count_within(&blank, 1, &mut fill::descent(&rules))?.1?))
            });
            if let Some((lines, solved)) = refilled {
                (draft.lines, self.canvas.grid) = (lines, solved.as_it_stands().under(rules.clone()));
            } else if let Some(set) = pen.trace(genre, length, |_| true, random) {
                draft.lines = draft.lines.with(set);
            }
        }
        if sketches > 0 && !genres.is_empty() {
            let solved = self.canvas.grid.under(ruled(&draft.lines)?);
            self.canvas.grid = fill::stirred(solved, solver, random).under(rules.clone());
        }
        genres.iter().all(|&genre| draft.lines.cover(genre) > 0).then_some(draft.lines)
    }

    fn length(&self, genre: Genre, random: &mut Random) -> usize {
        let (least, most) = lines::lengths(genre, self.canvas.rules().size()).into_inner();
        // The middling lengths are the commonest.
        least + (random.below(most - least + 1) + random.below(most - least + 1) + random.below(2)) / 2
    }

    fn pen<'b>(&'b self, draft: &'b Draft) -> LinePen<'b> {
        let has_diagonal = self.grid().houses().any(House::is_diagonal);
        LinePen::new(&self.canvas, &draft.lines, !has_diagonal && !self.goal.is_killer())
    }

    pub(super) fn grid(&self) -> &Board {
        &self.canvas.grid
    }

    pub(super) fn puzzle(&self, draft: &Draft) -> Option<Board> {
        let rules = self.canvas.rules();
        let cages = draft.cages.iter().flat_map(|cages| cages.clues(&self.canvas));
        let mut dots = Vec::from_iter(self.dots_where(draft, true).map(|(_, dot)| dot.clue()));
        dots.order_by(Clue::kind);
        let stated = rules.clues().iter().cloned();
        let clues = stated.chain(cages).chain(draft.lines.clues()).chain(dots).chain(self.goal.bans.clone());
        let mut puzzle = Board::with_rules(rules.to_builder().clues(clues).build().ok()?);
        draft.givens.iter().for_each(|cell| puzzle.set_given(cell, self.grid().digit(cell)));
        Some(puzzle)
    }

    fn dots_where(&self, draft: &Draft, is_shown: bool) -> impl Iterator<Item = (usize, &Dot)> {
        self.dots.iter().enumerate().filter(move |&(at, _)| draft.dots[at] == is_shown)
    }

    /// The draft with a clue that rules out one of the `rivals`, or if there are none, with any that tells more.
    /// Lines take a quarter more cells than at first, or any number if they are to `crowd` the board.
    pub(super) fn tighter(
        &self,
        draft: &Draft,
        rivals: &[Board],
        crowd: bool,
        random: &mut Random,
    ) -> Option<Draft> {
        let places = self.disputed(rivals);
        self.changed(draft, random, |genre, draft, random| {
            match genre {
                Genre::Killer => {
                    let (cages, [usual, fine, _]) = (draft.cages.as_ref()?, self.grains);
                    draft.cages = Some((0..PLACES).find_map(|_| match (random.pick(&places)?, rivals) {
                        (cell, []) => cages.tighter(&self.canvas, cell, fine, random),
                        (cell, _) => cages.against(&self.canvas, cell, rivals, usual, random),
                    })?);
                }
                Genre::Kropki => {
                    let is_wanted = |dot: &Dot| {
                        let is_telling = rivals.is_empty() || rivals.iter().any(|rival| !dot.holds(rival));
                        is_telling && !draft.lines.joins(dot.cells[0], dot.cells[1])
                    };
                    let hidden = self.dots_where(draft, false).filter(|(_, dot)| is_wanted(dot));
                    let at = random.pick(&Vec::from_iter(hidden.map(|(at, _)| at)))?;
                    draft.dots[at] = true;
                }
                Genre::Thermo | Genre::Arrow => {
                    (crowd || 4 * draft.lines.cover(genre) < 5 * self.cover).then_some(())?;
                    let is_wanted = |set: &[DrawnLine]| {
                        let breaks = |rival| set.iter().any(|line| !line.holds(rival));
                        let hides = |dot: &Dot| set.iter().any(|line| line.joins(dot.cells[0], dot.cells[1]));
                        (rivals.is_empty() || rivals.iter().any(breaks))
                            && !self.dots_where(draft, true).any(|(_, dot)| hides(dot))
                    };
                    let set = self.pen(draft).trace(genre, self.length(genre, random), is_wanted, random)?;
                    draft.lines = draft.lines.with(set);
                }
            }
            Some(())
        })
    }

    /// The draft with clues that tell a little less. Each genre keeps enough to be worth its name.
    pub(super) fn looser(&self, draft: &Draft, random: &mut Random) -> Option<Draft> {
        self.changed(draft, random, |genre, draft, random| {
            match genre {
                Genre::Killer => {
                    let (cages, cell) = (draft.cages.as_ref()?, random.pick(&self.canvas.cells)?);
                    draft.cages = Some(cages.looser(&self.canvas, cell, self.grains[2], random)?);
                }
                Genre::Kropki => {
                    let spare = self.dots_where(draft, true).filter(|(_, dot)| !dot.is_needed);
                    let spare = Vec::from_iter(spare.map(|(at, _)| at));
                    draft.dots[random.pick(&spare).filter(|_| spare.len() > self.cover.div_ceil(3))?] = false;
                }
                Genre::Thermo | Genre::Arrow => {
                    draft.lines = draft.lines.without_one(genre, self.cover * 2 / 3, random)?;
                }
            }
            Some(())
        })
    }

    /// The draft after the first `change` that can be made, with the genres in random order.
    fn changed(
        &self,
        draft: &Draft,
        random: &mut Random,
        change: impl Fn(Genre, &mut Draft, &mut Random) -> Option<()>,
    ) -> Option<Draft> {
        let (mut genres, mut draft) = (self.goal.genres.clone(), draft.clone());
        random.shuffle(&mut genres);
        genres.into_iter().find_map(|genre| change(genre, &mut draft, random)).map(|()| draft)
    }

    /// The draft without one of its givens and the images of that.
    pub(super) fn without_given(&self, draft: &Draft, random: &mut Random) -> Option<Draft> {
        let cell = random.pick(&Vec::from_iter(draft.givens))?;
        Some(Draft { givens: draft.givens - self.canvas.images(cell).collect(), ..draft.clone() })
    }

    /// The draft with one more given and its images, where the `rivals` differ if there are any.
    pub(super) fn with_given(&self, draft: &Draft, rivals: &[Board], random: &mut Random) -> Option<Draft> {
        let mut open = self.disputed(rivals);
        open.retain(|&cell| !draft.givens.contains(cell));
        let givens = draft.givens | self.canvas.images(random.pick(&open)?).collect();
        Some(Draft { givens, ..draft.clone() })
    }

    /// Each cell once for every rival that differs from the grid there. Without rivals, each cell.
    fn disputed(&self, rivals: &[Board]) -> Vec<Cell> {
        let cells = || self.canvas.cells.iter().copied();
        if rivals.is_empty() {
            return cells().collect();
        }
        rivals
            .iter()
            .flat_map(|rival| cells().filter(|&cell| rival.digit(cell) != self.grid().digit(cell)))
            .collect()
    }
}

fn grains(goal: &Goal) -> [Grain; 3] {
    use Grain as G;
    let least = goal.rating.as_ref().map_or(*Difficulty::Hard.tenths().start(), |range| *range.start());
    let level = Difficulty::all().filter(|band| *band.tenths().end() < least).count();
    // Other rules do some of the cages' work, and more digits make it harder.
    let is_helped = goal.genres.len() > 1 || !goal.rules.clues().is_empty();
    let level = (level + usize::from(is_helped)).saturating_sub(goal.rules.size().saturating_sub(8) / 2);
    match level {
        0 => [G::FINE, G::FINEST, G::MIDDLING],
        1 => [G::FINE, G::FINE, G::MIDDLING],
        2 => [G::MIDDLING, G::FINE, G::COARSE],
        3 => [G::COARSE, G::MIDDLING, G::COARSER],
        _ => [G::COARSER, G::COARSE, G::COARSEST],
    }
}
