//! What is read from pixels.

use ninefold::{Digit, Reader};
use ninefold_sketch::{DrawnGrid, PUZZLE, SLIPPED, Sketch, WORKED};

use crate::{lines, seen, unsure};

const SOLUTION: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";

/// Another proper puzzle: each digit of `line` is `by` higher, and 9 wraps round.
fn shifted(line: &str, by: u32) -> String {
    let shift = |digit: u32| char::from_digit((digit - 1 + by) % 9 + 1, 10);
    line.chars().map(|sign| sign.to_digit(10).and_then(shift).unwrap_or(sign)).collect()
}

#[track_caller]
fn is_read(sketch: &Sketch, line: &str) {
    assert_eq!(lines(&seen(sketch)), [line], "{}", sketch.settings());
}

#[track_caller]
fn is_read_without_doubt(sketch: &Sketch, line: &str) {
    let items = seen(sketch);
    assert_eq!((lines(&items), unsure(&items)), (vec![line.into()], vec![]), "{}", sketch.settings());
}

#[test]
fn a_plain_photo_or_screenshot_has_no_doubtful_cell() {
    is_read_without_doubt(&Sketch::photo(PUZZLE), PUZZLE);
    is_read_without_doubt(&Sketch::screenshot(PUZZLE), PUZZLE);
    is_read_without_doubt(&Sketch::screenshot(PUZZLE).dark(), PUZZLE);
}

#[test]
fn a_photo_may_be_turned_any_way() {
    for degrees in [-20.0, 45.0, 90.0, 130.0, 180.0, 270.0] {
        is_read(&Sketch::photo(PUZZLE).turn(degrees), PUZZLE);
    }
}

#[test]
fn paper_may_be_curled_and_tilted() {
    for (curl, tilt) in [(0.1, 0.0), (-0.08, 0.1), (0.0, 0.25), (0.06, -0.2)] {
        is_read(&Sketch::photo(PUZZLE).curl(curl).tilt(tilt), PUZZLE);
    }
}

#[test]
fn a_photo_may_be_shadowed_grainy_or_blurred() {
    let photo = || Sketch::photo(PUZZLE);
    for sketch in [photo().shadow(0.6), photo().shadow(0.6).seed(1), photo().noise(30.0), photo().blur(6)] {
        is_read(&sketch, PUZZLE);
    }
}

#[test]
fn a_grid_may_be_small_or_large() {
    for cell in [22.0, 200.0] {
        is_read(&Sketch::screenshot(PUZZLE).cell(cell), PUZZLE);
    }
}

#[test]
fn handwriting_becomes_entries() {
    for seed in 0..3 {
        let line = shifted(WORKED, 3 * seed);
        is_read(&Sketch::photo(&*line).seed(seed.into()), &line);
    }
}

#[test]
fn a_finished_puzzle_keeps_its_givens_apart() {
    let cell = |(given, digit): (char, char)| if given == '.' { format!("+{digit}") } else { given.into() };
    let line: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
    is_read(&Sketch::photo(&*line), &line);
}

#[test]
fn the_coloured_digits_of_an_app_become_entries() {
    is_read(&Sketch::screenshot(WORKED), WORKED);
    is_read(&Sketch::screenshot(WORKED).dark(), WORKED);
}

#[test]
fn small_notes_are_ignored() {
    let noted = || DrawnGrid::new(PUZZLE).notes();
    for sketch in [Sketch::screenshot(noted()), Sketch::screenshot(noted()).dark(), Sketch::photo(noted())] {
        is_read(&sketch, PUZZLE);
    }
}

#[test]
fn a_clear_slip_is_not_mended() {
    is_read(&Sketch::photo(SLIPPED), SLIPPED);
    is_read(&Sketch::screenshot(SLIPPED), SLIPPED);
}

#[test]
fn a_clear_misprint_is_not_mended() {
    for line in
        [PUZZLE.replacen("32", "82", 1), PUZZLE.replacen("61.7", "67.7", 1), PUZZLE.replacen('5', ".", 2)]
    {
        is_read(&Sketch::photo(&*line), &line);
    }
}

#[test]
fn a_smudged_cell_is_flagged_and_the_solver_settles_it() {
    let items = seen(&Sketch::photo(DrawnGrid::new(PUZZLE).smudge(2, 1, '6')));
    assert_eq!((lines(&items), unsure(&items)), (vec![PUZZLE.into()], vec!["r2c1".into()]));
    assert!(items[0].as_ref().unwrap().photo().unwrap().unsure()[0].others().contains(&Digit::new(6)));
}

#[test]
fn a_smudged_cell_is_flagged_where_the_solver_cannot_help() {
    let open = format!("{}{}", &PUZZLE[..63], ".".repeat(18));
    let items = seen(&Sketch::photo(DrawnGrid::new(&open).smudge(2, 1, '6')));
    assert!(unsure(&items).contains(&"r2c1".into()), "{:?}", lines(&items));
}

#[test]
fn a_page_gives_its_grids_in_reading_order() {
    let puzzles = [0, 1, 2, 3].map(|by| shifted(PUZZLE, by));
    let page = puzzles[1..].iter().fold(Sketch::photo(PUZZLE), |page, puzzle| page.and(&**puzzle));
    for degrees in [-6.0, 90.0, 184.0] {
        let items = seen(&page.clone().columns(2).cell(36.0).turn(degrees));
        assert_eq!(lines(&items), puzzles, "turned by {degrees}");
        assert!(items.iter().flatten().map(|puzzle| puzzle.line()).eq(1..=4));
    }
}

#[test]
fn other_grids_on_the_page_are_skipped_with_a_note() {
    for (other, cause) in
        [(DrawnGrid::new(SOLUTION).scale(0.6), "solution"), (DrawnGrid::new(PUZZLE).cages(), "cages")]
    {
        let file = Sketch::photo(PUZZLE).and(other).draw().png();
        let mut reader = Reader::new(&file[..]);
        assert_eq!(lines(&reader.by_ref().collect()), [PUZZLE]);
        let notes = reader.take_notes();
        assert!(notes.len() == 1 && notes[0].contains(cause), "{notes:?}");
    }
}

#[test]
fn the_flattened_picture_is_upright_with_each_digit_in_its_cell() {
    let puzzle = seen(&Sketch::photo(PUZZLE).turn(100.0).curl(0.06).shadow(0.0)).remove(0).unwrap();
    let (photo, board) = (puzzle.photo().unwrap(), puzzle.board());
    assert_eq!(photo.pixels().len(), 3 * photo.side() * photo.side());
    let middle = |place: u8| {
        let (start, side) = (usize::from(place - 1) * photo.side() / 9, photo.side() / 9);
        start + side / 4..start + 3 * side / 4
    };
    for cell in board.cells() {
        let is_dark = |x: usize, y: usize| photo.pixels()[3 * (y * photo.side() + x)] < 140;
        let has_ink = middle(cell.row()).any(|y| middle(cell.column()).any(|x| is_dark(x, y)));
        assert_eq!(has_ink, board.given(cell).is_some(), "{cell}");
    }
}

#[cfg(feature = "variants")]
#[test]
fn a_picture_gets_the_rules_that_are_assumed() {
    let picture = Sketch::screenshot(WORKED).draw();
    let reader = || Reader::of_pixels(&picture.pixels, picture.width, picture.height);
    let puzzle = reader().assume("x").unwrap().next().unwrap().unwrap();
    assert!(puzzle.photo().is_some());
    assert_eq!(lines(&vec![Ok(puzzle)]), [format!("x~{WORKED}")]);
    assert_eq!(lines(&reader().refuse_variants().collect()), [WORKED]);
    assert_eq!(crate::only_error(reader().assume("6x6").unwrap().collect()).line(), None);
}
