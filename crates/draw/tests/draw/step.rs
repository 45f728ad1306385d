use std::collections::HashSet;
use std::sync::LazyLock;

use ninefold::{Board, Candidate, Explainer, Link, Rules, Step, Technique};
use ninefold_draw::{Form, Overlay, Picture, Reveal, Scene, ShapeRole, candidate_centre, cell_rect};

use crate::{board, texts_at};

/// The first step of each technique in some hard puzzles, with the board that it starts from.
static STEPS: LazyLock<Vec<(Board, Step)>> = LazyLock::new(|| {
    let (mut seen, mut steps) = (HashSet::new(), Vec::new());
    let lines = include_str!("../../../ninefold/tests/library/puzzles.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let mut board = board(&line[..81]);
        for step in Explainer::new().steps(&board) {
            if seen.insert(step.technique()) {
                steps.push((board.clone(), step.clone()));
            }
            step.apply(&mut board);
        }
    }
    assert!(steps.len() > 15 && steps.iter().any(|(_, step)| step.pattern().links().len() > 2));
    steps
});

fn picture(board: &Board, step: &Step, reveal: Reveal) -> Picture {
    Scene { step: Some(Overlay::new(board, step)), reveal, ..Scene::new(board.clone()) }.picture()
}

#[test]
fn a_step_shows_each_candidate_once_and_its_result_in_bold() {
    for (board, step) in STEPS.iter().filter(|(_, step)| !step.removals().is_empty()) {
        let picture = picture(board, step, Reveal::All);
        for cell in board.cells() {
            for candidate in board.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)) {
                let [(text, _, bold)] =
                    texts_at(&picture, candidate_centre(&Rules::classic(), candidate))[..]
                else {
                    panic!("{candidate} in {step}")
                };
                let takes_part = step.pattern().candidates().iter().any(|part| part.0 == candidate);
                assert_eq!(text, candidate.digit().to_string());
                assert_eq!(bold, takes_part || step.removals().contains(&candidate), "{candidate} in {step}");
            }
        }
        let slashes = picture
            .shapes
            .iter()
            .filter(|s| s.role == ShapeRole::Removal && matches!(s.form, Form::Line { .. }));
        assert_eq!(slashes.count(), step.removals().len(), "{step}");
    }
}

#[test]
fn where_to_look_gives_no_digit_away() {
    for (board, step) in STEPS.iter() {
        let picture = picture(board, step, Reveal::Where);
        for cell in board.cells() {
            let tinted = picture.shapes.iter().any(|shape| {
                matches!(shape.form, Form::Rect { rect, .. } if rect.contains(cell_rect(cell).centre()))
                    && shape.role == ShapeRole::Base
            });
            assert_eq!(tinted, step.focus().cells().any(|focus| focus == cell), "{cell} in {step}");
        }
        let texts = picture.shapes.iter().filter(|shape| matches!(shape.form, Form::Text { .. }));
        assert_eq!(texts.count(), board.cells().filter_map(|cell| board.digit(cell)).count(), "{step}");
    }
}

#[test]
fn a_chain_opens_link_by_link_and_its_result_comes_last() {
    for (board, step) in STEPS.iter() {
        let pattern = step.pattern();
        let links = pattern.links();
        if links.is_empty() || links.len() > 8 || links.iter().any(|link| link.premises().len() != 1) {
            continue;
        }
        for shown in 0..=links.len() {
            let picture = picture(board, step, Reveal::Links(shown));
            let dashes = picture.shapes.iter().filter_map(|shape| match shape.form {
                Form::Line { dashed, .. } if shape.role == ShapeRole::Link => Some(dashed),
                _ => None,
            });
            let weak: Vec<_> = links[..shown].iter().map(|link| !link.is_strong()).collect();
            assert_eq!(dashes.collect::<Vec<_>>(), weak, "{step}");
            let has_removal = picture.shapes.iter().any(|shape| shape.role == ShapeRole::Removal);
            assert_eq!(has_removal, shown == links.len() && !step.removals().is_empty(), "{step}");
        }
    }
}

#[test]
fn of_a_long_chain_the_last_links_stand_out_and_finished_inner_ones_go() {
    let board = board("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
    let step = Explainer::new()
        .techniques(Technique::named("nested-forcing-chain").unwrap())
        .next_step(&board)
        .unwrap();
    let (pattern, overlay) = (step.pattern(), Overlay::new(&board, &step));
    let links = pattern.links();
    let heads = |open: usize, role: ShapeRole| {
        let picture =
            Scene { step: Some(overlay.clone()), reveal: Reveal::Links(open), ..Scene::new(board.clone()) }
                .picture();
        picture
            .shapes
            .iter()
            .filter(|shape| shape.role == role && matches!(shape.form, Form::Polygon { .. }))
            .count()
    };
    let end = (1..links.len()).find(|&index| links[index].depth() < links[index - 1].depth()).unwrap();
    let arrows = |links: &[Link]| links.iter().map(|link| link.premises().len()).sum::<usize>();
    assert!((1..=arrows(&links[end - 4..end])).contains(&heads(end, ShapeRole::Link)));
    assert!(heads(end + 2, ShapeRole::Bystander) < heads(end, ShapeRole::Bystander));
}

#[test]
fn lines_stay_on_the_board_and_an_overlay_survives_json() {
    for (board, step) in STEPS.iter() {
        let picture = picture(board, step, Reveal::All);
        for shape in &picture.shapes {
            if let Form::Line { points, .. } = &shape.form {
                assert!(points.len() >= 2 && points.iter().all(|&p| picture.bounds.contains(p)), "{step}");
            }
        }
        let overlay = Overlay::new(board, step);
        assert_eq!(
            serde_json::from_str::<Overlay>(&serde_json::to_string(&overlay).unwrap()).unwrap(),
            overlay
        );
    }
}
