//! Steps with clues.

use ninefold::{Board, Cell, Explainer, Role, Rules, Step, Technique, read_variants};
use ninefold_draw::{Form, Overlay, Picture, Reveal, Scene, ShapeRole, cell_rect, legend};

const KILLER: &str = "abbaababb\nabcacbaba\nddcbccbca\nabcbabbcb\nabdaaccab\naddbbcbac\nbaaaddbdc\nbcbbdaadc\nccbaabbaa\n\n\
                      12 10 18 6 9 14 24 15 7 6 10 23 12 6 14 17 7 18 16 10 8 8 24 14 9 10 7 21 12 10 9 10 9";

fn first(text: &str, technique: Technique) -> (Board, Step) {
    let board = read_variants(text).next().unwrap().unwrap().board().clone();
    let step = Explainer::new().techniques([technique]).next_step(&board).unwrap();
    assert_eq!(step.technique(), technique);
    (board, step)
}

/// By way of the saved form, as on the web page.
fn picture(board: &Board, step: &Step, reveal: Reveal) -> Picture {
    let overlay = serde_json::from_str(&serde_json::to_string(&Overlay::new(board, step)).unwrap()).unwrap();
    Scene { step: Some(overlay), reveal, ..Scene::new(board.clone()) }.picture()
}

fn bold(picture: &Picture, role: ShapeRole) -> Vec<&str> {
    let texts =
        picture.shapes.iter().filter(|shape| shape.role == role).filter_map(|shape| match &shape.form {
            Form::Text { text, bold: true, .. } => Some(&**text),
            _ => None,
        });
    texts.collect()
}

fn tinted(board: &Board, picture: &Picture) -> Vec<Cell> {
    let tints = Vec::from_iter(picture.shapes.iter().filter(|shape| shape.role == ShapeRole::ClueTint));
    let covers =
        |cell: Cell, form: &Form| matches!(form, Form::Rect { rect, .. } if *rect == cell_rect(cell));
    board.cells().filter(|&cell| tints.iter().any(|shape| covers(cell, &shape.form))).collect()
}

#[test]
fn the_cage_of_a_step_stands_out_and_the_others_fade() {
    let (board, step) = first(KILLER, Technique::Combinations);
    let (cage, all) = (step.pattern().clues()[0].0.clone(), picture(&board, &step, Reveal::All));
    assert_eq!(tinted(&board, &all), Vec::from_iter(cage.cells()));
    assert_eq!(bold(&all, ShapeRole::Clue), [cage.inscription()]);
    assert_eq!(bold(&all, ShapeRole::Bystander).len(), board.rules().clues().len() - 1);
    assert!(
        all.shapes
            .iter()
            .any(|shape| shape.role == ShapeRole::True && matches!(shape.form, Form::Rule { .. }))
    );

    let hint = picture(&board, &step, Reveal::Where);
    assert!(tinted(&board, &hint).is_empty() && bold(&hint, ShapeRole::Bystander).is_empty());
}

#[test]
fn a_line_is_tinted_along_its_cells() {
    let (board, step) = first("thermo r1c1 r2c2 r2c3", Technique::ThermoRange);
    let cells = Vec::from_iter(board.rules().clues()[0].cells());
    assert_eq!(tinted(&board, &picture(&board, &step, Reveal::All)), cells);
}

#[test]
fn a_worked_out_sum_is_dashed_and_written_once() {
    for technique in [Technique::HiddenCage, Technique::InniesAndOuties] {
        let (board, step) = first(KILLER, technique);
        let (total, all) = (step.pattern().totals()[0].clone(), picture(&board, &step, Reveal::All));
        let badges = Vec::from_iter(bold(&all, ShapeRole::Page).into_iter().filter(|&text| text != "+"));
        assert_eq!(badges, [format!("={}", total.sum())]);
        assert!(total.cells().all(|cell| !tinted(&board, &all).contains(&cell)));
        let dashes = Vec::from_iter(all.shapes.iter().filter_map(|shape| match shape.form {
            Form::Dashes { from, to, .. } if shape.role == ShapeRole::Total => Some((from + to) * 0.5),
            _ => None,
        }));
        assert!(dashes.len() >= 4);
        assert!(dashes.iter().all(|&middle| total.cells().any(|cell| cell_rect(cell).contains(middle))));
    }
}

#[test]
fn a_difference_names_its_two_sides() {
    let (board, step) = first(KILLER, Technique::InnieOutieDifference);
    assert!(step.pattern().cells().iter().any(|cell| cell.1 == Role::Fin));
    let all = picture(&board, &step, Reveal::All);
    let mut badges = bold(&all, ShapeRole::Page);
    badges.dedup();
    assert_eq!(badges, ["in", "out"]);
}

#[test]
fn the_legend_has_the_marks_of_clues_only_where_there_are_clues() {
    let speaks_of_cages = |rules: &Rules| legend(rules).iter().any(|entry| entry.1.contains("cage"));
    assert!(speaks_of_cages(first(KILLER, Technique::Combinations).0.rules()));
    assert!(!speaks_of_cages(&Rules::classic()));
}
