use std::fs;

use super::*;

#[test]
fn an_unreadable_paste_names_its_cause_and_leaves_the_board() {
    let mut person = Person::with(PUZZLE);
    person.send([Event::Paste(MIDDLE[1..].into())]);
    assert!(person.reads(Role::Alert).contains("80 cells"));
    person.send([Event::PasteImage(Arc::default())]);
    assert!(person.reads(Role::Alert).contains("pixels"));
    assert_eq!(person.board(), PUZZLE);
}

#[test]
fn a_long_file_is_a_list_of_which_only_the_rows_in_sight_exist() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in.txt"), format!("{PUZZLE}\n{MIDDLE} # Monday\n").repeat(25_000)).unwrap();
    let mut person = Person::at(folder.path());
    person.clicks("Open");
    assert!(person.sees("50,000 puzzles") && person.names(Role::ListItem).len() < 40);
    assert_eq!(person.board(), PUZZLE);
    let second = person.names(Role::ListItem).swap_remove(1);
    assert!(second.starts_with("2, Monday, "), "{second}");
    person.clicks_on(Role::ListItem, &second);
    assert_eq!(person.board(), MIDDLE);
    person.presses(Modifiers::NONE, Key::PageUp);
    assert_eq!(person.board(), PUZZLE);
}

#[test]
fn the_board_is_exported_as_text_svg_and_pdf() {
    let folder = TempDir::new().unwrap();
    let mut person = Person::at(folder.path());
    person.types(PUZZLE);
    for item in ["Save as text…", "Save picture as SVG…", "Save as PDF with solution…"] {
        person.clicks("Export");
        person.clicks(item);
    }
    let file = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let reread = ninefold::Reader::new(&file("sudoku.txt")[..]).next().unwrap().unwrap();
    assert_eq!(reread.board().to_string(), PUZZLE);
    assert!(file("sudoku.svg").starts_with(b"<svg") && file("sudoku.pdf").starts_with(b"%PDF"));
}

#[test]
fn the_board_notes_and_undo_survive_a_restart_and_a_second_window() {
    let folder = TempDir::new().unwrap();
    let mut person = Person::at(folder.path());
    person.send([Event::Paste(PUZZLE.into())]);
    person.types("n78");
    Person::at(folder.path()).types("123");
    drop(person);

    let mut person = Person::at(folder.path());
    assert_eq!([person.board(), person.cell(1, 1)], [PUZZLE, "empty, notes 7 8"]);
    person.clicks("Undo");
    assert_eq!(person.cell(1, 1), "empty, notes 7");
}

#[test]
fn damaged_or_newer_work_is_reported_and_kept() {
    let folder = TempDir::new().unwrap();
    let cases = [(1, r#"{"version":1,"hist"#, "damaged"), (2, r#"{"version":3}"#, "newer")];
    for (number, text, cause) in cases {
        fs::write(folder.path().join("work.json"), text).unwrap();
        let mut person = Person::at(folder.path());
        person.types("5");
        let kept = format!("work.kept-{number}.json");
        assert!(person.reads(Role::Alert).contains(cause) && person.sees(&kept));
        drop(person);
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn an_export_keeps_a_link_and_the_privacy_of_its_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let private = folder.path().join("private.txt");
    fs::write(&private, "old").unwrap();
    fs::set_permissions(&private, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&private, folder.path().join("sudoku.txt")).unwrap();
    let mut person = Person::at(folder.path());
    person.types(PUZZLE);
    person.clicks("Export");
    person.clicks("Save as text…");
    assert!(fs::read_to_string(&private).unwrap().starts_with("+---"));
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
