use std::fs;

use super::*;

fn cell_rect(person: &Person, name: &str) -> egui::Rect {
    person.harness.get_by_label_contains(name).rect()
}

#[test]
fn a_6x6_jigsaw_is_drawn_typed_and_kept() {
    let folder = TempDir::new().unwrap();
    let mut person = Person::at(folder.path());
    for button in ["New", "Size and rules…", "6×6", "Draw the regions…"] {
        person.clicks(button);
    }
    person.types("111222113242133442335446355466555666");
    person.clicks("Done");
    person.types("1.");
    person.clicks("6");
    assert!(!person.names(Role::Button).contains(&"7".into()));
    drop(person);
    let person = Person::at(folder.path());
    assert_eq!(person.board(), format!("{:.<36}", "1.6"));
    assert!(person.reads(Role::Status).starts_with("6×6 Jigsaw · 2 givens"));
}

#[test]
fn a_new_windoku_is_explained_and_printed() {
    let folder = TempDir::new().unwrap();
    let mut person = Person::at(folder.path());
    for button in ["New", "Size and rules…", "Windoku", "Easy", "Export", "Save as PDF with solution…"] {
        person.clicks(button);
    }
    assert!(fs::read(folder.path().join("sudoku.pdf")).unwrap().starts_with(b"%PDF"));
    person.types("x");
    person.clicks("Last step");
    assert!(person.sees("and no guess") && !person.board().contains('.'));
}

#[test]
fn an_enlarged_samurai_is_dragged_about() {
    let mut person = Person::with(&format!("samurai~{:.<369}", 1));
    assert_eq!(person.names(Role::GridCell).len(), 369);
    let whole = cell_rect(&person, "row 1, column 1,");
    person.clicks("Enlarge the board");
    person.clicks("Enlarge the board");
    let before = cell_rect(&person, "row 3, column 3,");
    assert!(before.width() >= 4.0 * whole.width());

    let (from, button, modifiers) = (before.center(), egui::PointerButton::Primary, Modifiers::NONE);
    let to = from - egui::vec2(150.0, 100.0);
    person.send([Event::PointerMoved(from)]);
    person.send([Event::PointerButton { pos: from, button, pressed: true, modifiers }]);
    person.send([Event::PointerMoved(from.lerp(to, 0.5))]);
    person.send([Event::PointerMoved(to)]);
    person.send([Event::PointerButton { pos: to, button, pressed: false, modifiers }]);
    assert!(cell_rect(&person, "row 3, column 3,").left() < before.left() - 50.0);
    assert!(!person.focus().starts_with("row 3, column 3,"), "a drag is no click");
}

#[test]
fn a_puzzle_with_clues_is_played_kept_and_printed() {
    let folder = TempDir::new().unwrap();
    let mut person = Person::at(folder.path());
    let first = cell_rect(&person, "row 1, column 1,");
    let clues = "cage 8 r1c1 r1c2\nsandwich 14 r1\nx-sum 5 right r1\n";
    person.send([Event::Paste(format!("{PUZZLE}\n{clues}"))]);
    assert!(person.sees("Digits in a dashed cage do not repeat"));
    assert!(cell_rect(&person, "row 1, column 1,").width() < first.width(), "the margin takes room");
    person.types("p");
    person.selects(9, 9);
    person.selects(1, 1);
    person.types("6");
    drop(person);

    let mut person = Person::at(folder.path());
    assert_eq!(person.reads(Role::Status), "Your digits break cage r1c1");
    assert!(person.cell(1, 1).starts_with("6, entered") && person.cell(1, 1).contains("breaks a clue"));
    for button in ["Solve", "Export", "Save as PDF with solution…"] {
        person.clicks(button);
    }
    assert_eq!(person.board(), SOLUTION);
    assert!(fs::read(folder.path().join("sudoku.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_cage_and_a_line_are_drawn_with_the_mouse() {
    let mut person = Person::new();
    let drag = |person: &mut Person, from: &str, to: &str| {
        let [from, to] = [from, to].map(|name| cell_rect(person, name).center() + egui::vec2(4.0, -4.0));
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        person.send([
            Event::PointerMoved(from),
            Event::PointerButton { pos: from, button, pressed: true, modifiers },
        ]);
        person.send((1..=30u8).map(|step| Event::PointerMoved(from.lerp(to, f32::from(step) / 30.0))));
        person.send([Event::PointerButton { pos: to, button, pressed: false, modifiers }]);
    };
    person.clicks("Enter a killer");
    drag(&mut person, "row 1, column 1,", "row 1, column 3,");
    person.selects(2, 2);
    person.clicks("2");
    person.types("0");
    assert!(person.reads(Role::Status).starts_with("20 of 405 · 77 cells left"));
    person.clicks("Tools");
    person.clicks("Thermo");
    drag(&mut person, "row 4, column 4,", "row 6, column 6,");
    assert!(person.cell(6, 6).contains("cell 3 of 3 in thermo r4c4-r6c6"));
}
