use ninefold::{Board, Candidate, Cell, Digit, Rules};
use ninefold_draw::{Form, Palette, Point, Scene, ShapeRole, candidate_centre, cell_at, cell_rect};

use crate::{PUZZLE, board, texts_at};

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

#[test]
fn each_line_of_the_grid_is_one_rule_and_every_third_is_thick() {
    let mut rules = Vec::new();
    for shape in Scene::default().picture().shapes {
        if let Form::Rule { from, to, .. } = shape.form {
            rules.push((
                [from.x, from.y, to.x, to.y].map(|place| place as u8),
                shape.role == ShapeRole::ThickLine,
            ));
        }
    }
    let mut expected: Vec<_> =
        (0..=9).flat_map(|at| [[at, 0, at, 9], [0, at, 9, at]].map(|l| (l, at % 3 == 0))).collect();
    rules.sort();
    expected.sort();
    assert_eq!(rules, expected);
}

#[test]
fn givens_entries_and_notes_differ_by_more_than_colour() {
    let mut board = board(PUZZLE);
    board.set_entry(cell(1, 1), Digit::new(7));
    let picture = Scene::new(board).with_candidates().picture();
    assert_eq!(texts_at(&picture, Point::new(1.5, 0.5)), [("1", ShapeRole::Given, true)]);
    assert_eq!(texts_at(&picture, Point::new(0.5, 0.5)), [("7", ShapeRole::Entry, false)]);
    let note =
        |digit| candidate_centre(&Rules::classic(), Candidate::new(cell(1, 3), Digit::new(digit).unwrap()));
    assert_eq!(texts_at(&picture, note(6)), [("6", ShapeRole::Candidate, false)]);
    assert_eq!(texts_at(&picture, note(7)), []);
}

#[test]
fn both_digits_of_a_clash_get_a_corner_and_are_joined() {
    let board = board(&format!("1.......1{}", ".".repeat(72)));
    let picture = Scene { clashes: board.clashes(), ..Scene::new(board) }.picture();
    let forms =
        || picture.shapes.iter().filter(|shape| shape.role == ShapeRole::Conflict).map(|shape| &shape.form);
    assert_eq!(forms().filter(|form| matches!(form, Form::Polygon { .. })).count(), 2);
    assert_eq!(forms().filter(|form| matches!(form, Form::Line { .. })).count(), 1);
}

#[test]
fn a_point_finds_its_cell() {
    let board = Board::new();
    assert!(board.cells().all(|cell| cell_at(&board, cell_rect(cell).min) == Some(cell)));
    assert_eq!(cell_at(&board, Point::new(8.99, 0.2)), Some(cell(1, 9)));
    assert_eq!(cell_at(&board, Point::new(-0.1, 4.0)), None);
}

#[test]
fn svg_is_well_formed_and_its_title_stays_text() {
    let picture = Scene { labels: true, ..Scene::new(board(PUZZLE)) }.picture();
    let svg = picture.svg(Palette::Dark, "</title><script>\"é\" &amp; ]]>\u{1b}\u{ffff}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let elements: Vec<_> = document.root_element().children().filter(|node| node.is_element()).collect();
    assert_eq!(elements[0].text(), Some("</title><script>\"é\" &amp; ]]>  "));
    assert_eq!(elements.len(), 1 + picture.shapes.len());
    let givens = elements.iter().filter(|element| element.attribute("class") == Some("given"));
    assert_eq!(givens.filter_map(|element| element.text()).collect::<String>(), PUZZLE.replace('.', ""));
}
