//! The board: what is drawn on it, and what its cells are called.

use ninefold::{Candidate, Cell, Clue, House};
use ninefold_draw::{Reveal, Scene};
use ninefold_wire as wire;

use super::Square;
use crate::job::{Advice, Count, Fault};
use crate::state::{Highlight, Stage, Walk};
use crate::{Mode, Spot, State};

/// With more open cells than this, ringing them all would say nothing.
const MOST_RINGS: usize = 24;

impl State {
    pub(crate) fn scene(&self) -> Scene {
        if let Some(editor) = self.editor() {
            return self.editor_scene(editor);
        }
        let walk = self.walk.as_ref().filter(|_| self.mode() == Mode::Explain && self.advice.is_none());
        let mut scene = walk.map_or_else(|| self.game_scene(), walk_scene);
        scene.labels = true;
        if let Some(lesson) = self.lesson() {
            scene.reveal = if self.mode() != Mode::Explain && self.stage != Stage::Picture {
                Reveal::Where
            } else if self.open_links() < lesson.links.len() {
                Reveal::Links(self.open_links())
            } else {
                Reveal::All
            };
            if scene.reveal != Reveal::Where {
                (scene.board, scene.cursor) = (lesson.before.board.clone(), None);
                // Once a candidate is struck, not even a single can be seen from the digits alone.
                if lesson.before.candidates || lesson.before.board.has_strikes() {
                    scene = scene.with_candidates();
                }
            }
            scene.step = Some(lesson.overlay.clone());
            scene.related.clear();
        } else if let Some(fault) =
            self.findings.fault.as_ref().filter(|_| !(self.is_comparing() && self.has_doubts()))
        {
            self.mark_fault(fault, &mut scene);
        }
        scene.clashes = scene.board.clashes();
        if self.game().has_clues() {
            scene.culprits = scene.board.cells_that_break_clues();
            scene.broken.extend(scene.board.broken_clues().into_iter().flat_map(Clue::cells));
        }
        match (self.highlight, self.held) {
            (Some(Highlight::Digit(digit)), _) | (None, Some(Some(digit))) => {
                scene.highlighted_digit = Some(digit);
            }
            (Some(Highlight::Pairs), _) => {
                let noted = |cell| scene.notes.get(&cell).copied().filter(|notes| !notes.is_empty());
                let is_pair = |&cell: &Cell| noted(cell).unwrap_or(scene.board.candidates(cell)).len() == 2;
                scene.highlighted = scene.board.cells().filter(is_pair).collect();
            }
            _ => {}
        }
        scene.highlighted.extend(self.pointed);
        scene
    }

    /// The cell that an enlarged board is centred on.
    pub(super) fn point_of_interest(&self) -> Spot {
        let lesson = self.lesson().filter(|_| self.mode() == Mode::Explain || self.stage == Stage::Picture);
        let of_lesson = lesson.and_then(|lesson| {
            let link = self.open_links().checked_sub(1).and_then(|open| lesson.links[open].1);
            let result = lesson.placements.iter().chain(&lesson.removals).next();
            link.or(result.map(|result| Spot(result.0.cell())))
        });
        of_lesson.or(self.lesson().and_then(|lesson| lesson.place)).unwrap_or(Spot(self.cursor()))
    }

    fn game_scene(&self) -> Scene {
        let (game, cursor) = (self.game(), self.cursor());
        let mut scene = Scene { cursor: Some(cursor), ..Scene::new(game.board.clone()) };
        scene.notes.extend(game.board.cells().map(|cell| (cell, game.small_digits(cell))));
        scene.doubtful = self.doubts().map(|doubt| doubt.0.0).collect();
        scene.differences.clone_from(&self.differences);
        if game.solution.is_some() {
            scene.solved = game.board.cells().collect();
        } else if self.mode() == Mode::Play {
            scene.related = game.board.peers(cursor).collect();
        }
        if let Some(Advice::Mistakes { cells, .. }) = &self.advice {
            scene.mistakes = wire::cells(cells);
        } else if let Some(answer) = self.findings.answer.as_ref().filter(|_| self.settings.mark_mistakes) {
            scene.mistakes = game.mistakes(answer);
            scene.mistakes.retain(|&cell| game.board.entry(cell).is_some());
        }
        scene
    }

    pub(super) fn mark_fault(&self, fault: &Fault, scene: &mut Scene) {
        if self.findings.count == Some(Count::NONE) {
            if self.game().puzzle.clashes().is_empty() {
                scene.conflict = wire::cells(&fault.conflict);
                scene.broken = wire::cells(&fault.clues);
                scene.repairs = fault.repairs.iter().filter_map(|repair| repair.cell()).collect();
            }
            return;
        }
        let open = fault.open.iter().map(|mark| mark.0);
        let mut cells: Vec<Cell> = open.clone().map(Candidate::cell).collect();
        cells.dedup();
        if cells.len() <= MOST_RINGS && !self.game().has_work() && !self.game().candidates {
            open.for_each(|option| scene.notes.entry(option.cell()).or_default().insert(option.digit()));
            scene.differences = cells;
        }
    }

    pub(super) fn squares(&self, scene: &Scene) -> Vec<Square> {
        let square =
            |cell| Square { spot: Spot(cell), name: self.name(cell, scene), selected: cell == self.cursor() };
        scene.board.cells().map(square).collect()
    }

    fn name(&self, cell: Cell, scene: &Scene) -> String {
        let mut name = format!("row {}, column {}, ", cell.row(), cell.column());
        let sign = |digit| self.sign(digit);
        name += &match (scene.board.given(cell).map(sign), scene.board.entry(cell).map(sign)) {
            (_, Some(region)) if scene.sketch.is_some() => format!("region {region}"),
            (Some(digit), _) => format!("{digit}, given"),
            (_, Some(digit)) if scene.solved.contains(&cell) => format!("{digit}, solved"),
            (_, Some(digit)) => format!("{digit}, entered"),
            _ => "empty".into(),
        };
        let (kind, digits) =
            if self.lesson().is_some_and(|lesson| !lesson.is_single) && scene.reveal != Reveal::Where {
                ("candidates", scene.board.candidates(cell))
            } else {
                let by_hand = !self.game().candidates
                    && self.game().has_work()
                    && scene.cursor.is_some()
                    && self.editor().is_none();
                (
                    if by_hand { "notes" } else { "candidates" },
                    scene.notes.get(&cell).copied().unwrap_or_default(),
                )
            };
        if !digits.is_empty() {
            name += ", ";
            name += kind;
            name.extend(digits.iter().map(|digit| format!(" {}", sign(digit))));
        }
        // What the eye gets from lines and shading.
        if !self.rules().is_classic() && scene.sketch.is_none() {
            let is_plain = |house: &House| {
                matches!(
                    house,
                    House::Row(_)
                        | House::Column(_)
                        | House::GridRow(..)
                        | House::GridColumn(..)
                        | House::Box(_)
                )
            };
            let houses = scene.board.houses_of(cell).filter(|house| !is_plain(house));
            name.extend(houses.map(|house| format!(", in {house}")));
            for clue in self.rules().clues() {
                let Some(place) = clue.cells().position(|other| other == cell) else { continue };
                name += &format!(", cell {} of {} in {}", place + 1, clue.cells().count(), clue.name());
                name.extend(
                    Some(clue.inscription())
                        .filter(|text| !text.is_empty())
                        .map(|text| format!(" marked {text}")),
                );
            }
        }
        let marks = [
            (scene.clashes.iter().any(|clash| clash.cells().contains(&cell)), ", repeated"),
            (
                self.editor()
                    .and_then(|editor| editor.hand.as_ref())
                    .is_some_and(|hand| hand.cells.contains(&cell)),
                ", chosen",
            ),
            (scene.doubtful.contains(&cell), ", doubtful"),
            (scene.mistakes.contains(&cell), ", mistake"),
            (scene.culprits.contains(&cell), ", breaks a clue"),
            (scene.conflict.contains(&cell) || scene.broken.contains(&cell), ", in conflict"),
            (scene.differences.contains(&cell), ", differs between solutions"),
        ];
        name.extend(marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)));
        name
    }
}

fn walk_scene(walk: &Walk) -> Scene {
    let board = walk.position(walk.at).board;
    Scene {
        solved: board.cells().filter(|&cell| walk.start.board.entry(cell).is_none()).collect(),
        ..Scene::new(board)
    }
}
