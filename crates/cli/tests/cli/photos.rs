//! Pictures as input.

use std::fs;

use ninefold_sketch::{DrawnGrid, Picture, SLIPPED, Sketch, WORKED};
use serde_json::json;
use tempfile::TempDir;

use crate::{PROPER, Run, SOLUTION, TWO, ninefold};

/// A folder of files to run the command in.
struct Album(TempDir);

impl Album {
    fn of(files: &[(&str, Vec<u8>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Run {
        ninefold(&Vec::from_iter(arguments.split(' '))).in_folder(&self.0).run()
    }
}

fn screenshot(line: &str) -> Vec<u8> {
    Sketch::screenshot(line).draw().png()
}

fn smudged() -> DrawnGrid {
    DrawnGrid::new(PROPER).smudge(2, 1, '6')
}

#[test]
fn every_command_answers_a_picture_as_it_does_the_text() {
    let album = Album::of(&[("picture", screenshot(WORKED)), ("text", WORKED.into())]);
    for command in ["solve", "check", "count", "candidates", "explain", "hint", "rate", "convert"] {
        let run = album.run(&format!("{command} -f json picture text"));
        let [picture, mut text] = run.json().try_into().unwrap();
        assert!(text.get("unsure").is_none() && text.get("entries").is_some());
        (text["file"], text["unsure"]) = (json!("picture"), json!([]));
        assert_eq!((picture, &*run.stderr, run.code), (text, "", 0), "{command}");
    }
    let [picture, text] = ["picture", "text"].map(|name| {
        assert_eq!(album.run(&format!("print {name} -o out.svg")).code, 0);
        fs::read(album.0.path().join("out.svg")).unwrap()
    });
    assert_eq!(picture, text);
}

#[test]
fn a_hint_for_a_piped_photo_names_the_slip() {
    let run = ninefold(&["hint"]).input(Sketch::photo(SLIPPED).draw().jpeg()).run();
    assert!(run.stdout.starts_with("The 8 in r3c8 is wrong.") && run.code == 1, "{run:?}");
}

#[test]
fn a_doubtful_cell_is_named_and_leaves_the_exit_code_alone() {
    let album = Album::of(&[("a.jpg", Sketch::photo(smudged()).draw().jpeg())]);
    for command in ["solve", "hint", "print -o out.pdf"] {
        let run = album.run(&format!("{command} a.jpg"));
        let doubt = "ninefold: a.jpg: check r2c1: read as 5, but it may be 6";
        assert!(run.stderr.starts_with(doubt) && run.code == 0, "{run:?}");
    }
    assert_eq!(album.run("check -f json a.jpg").json()[0]["unsure"], json!([[2, 1]]));
    let table = album.run(&format!("count -f csv a.jpg {PROPER}"));
    assert!(table.lines().iter().map(|row| row.rsplit(',').next().unwrap()).eq(["unsure", "r2c1", ""]));
}

#[test]
fn a_later_run_reads_and_keeps_the_list_of_doubtful_cells() {
    let cells = Vec::from_iter((0..27).map(|place| [place / 3 + 1, place % 3 + 1]));
    for unsure in [&cells[..0], &cells[..9], &cells] {
        let record = json!({"puzzle": PROPER, "unsure": unsure}).to_string();
        let run = ninefold(&["solve", "-f", "json", "--keep-columns"]).input(record).run();
        assert_eq!(
            (&run.json()[0]["solution"], &run.json()[0]["unsure"]),
            (&json!(SOLUTION), &json!(unsure))
        );
    }
}

#[test]
fn messages_number_the_grids_of_a_page() {
    let page = Sketch::photo(PROPER).and(smudged()).and(DrawnGrid::new(PROPER).cages()).columns(3).draw();
    let run = ninefold(&["solve"]).input(page.webp()).run();
    assert_eq!((run.lines(), run.code), (vec![SOLUTION; 2], 0));
    assert!(run.stderr.contains("standard input: grid 2: check r2c1"), "{run:?}");
    assert!(run.stderr.contains("standard input: one grid was skipped: the grid has cages"), "{run:?}");
}

#[test]
fn what_was_read_can_be_saved_as_a_grid_and_read_back() {
    let album = Album::of(&[("a.png", screenshot(WORKED))]);
    assert_eq!(album.run("convert -f grid a.png -o a.txt").code, 0);
    let records = album.run("convert -f json a.png a.txt").json();
    assert!(records[0]["entries"].is_string());
    assert!(["puzzle", "entries"].iter().all(|key| records[0][key] == records[1][key]), "{records:?}");
}

#[test]
fn a_bad_picture_keeps_its_place_and_costs_no_other_answer() {
    let good = screenshot(PROPER);
    let (cut, blank) = (good[..999].to_vec(), Picture::blank(200, 200).jpeg());
    let album = Album::of(&[("good", good), ("cut", cut), ("blank", blank), ("text", TWO.into())]);
    let run = album.run("check good cut text blank good -o out");
    let answers = fs::read_to_string(album.0.path().join("out")).unwrap();
    assert_eq!((&*answers, run.code), ("unique\nerror\nseveral\nerror\nunique\n", 2));
    let messages = [
        "ninefold: cut: the PNG picture is cut short; copy or save it again",
        "ninefold: blank: no Sudoku grid was found in the picture",
    ];
    assert!(run.stderr.lines().eq(messages), "{run:?}");
}

#[test]
fn looking_ahead_for_columns_loses_no_picture() {
    let album =
        Album::of(&[("a.png", screenshot(PROPER)), ("b.csv", format!("puzzle,unsure\n{PROPER},7").into())]);
    let call = ninefold(&["count", "-f", "csv", "--keep-columns", "-", "a.png", "b.csv"]);
    let run = call.in_folder(&album.0).input(screenshot(PROPER)).run();
    assert!(run.lines()[0].ends_with(",variant,unsure,input_unsure"), "{run:?}");
    assert_eq!(run.lines().iter().filter(|row| row.starts_with(&format!("{PROPER},1,"))).count(), 3);
}

#[test]
fn a_picture_is_not_replaced_by_its_answer() {
    let album = Album::of(&[("a.png", screenshot(PROPER))]);
    let run = album.run("solve a.png -o a.png");
    assert!(run.stderr.contains("it is the picture that is being read") && run.code == 2, "{run:?}");
    assert_eq!(fs::read(album.0.path().join("a.png")).unwrap(), screenshot(PROPER));
}
