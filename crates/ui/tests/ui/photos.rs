//! From a photo to a hint. Doubts are stated by hand, so that no test depends on what the reader finds hard.

use ninefold_sketch::{Picture, Sketch, WORKED};
use ninefold_ui::{JobId, Sight};
use serde_json::{Value, json};

use super::*;

fn open_picture(state: &mut State) -> JobId {
    let commands = state.update(Action::OpenPicture);
    let look = |command| if let Command::Look(id) = command { Some(id) } else { None };
    commands.into_iter().find_map(look).unwrap()
}

fn report(state: &mut State, reports: [String; 2]) {
    for report in reports {
        let commands = state.receive(serde_json::from_str(&report).unwrap());
        obey(state, commands);
    }
}

fn see(state: &mut State, sight: Sight) {
    let id = open_picture(state);
    report(state, sight.reports(id, Some("photo.jpg".into())));
}

fn sight(Picture { pixels, width, height }: Picture) -> Sight {
    Sight::of(&pixels, width, height, 0)
}

/// Each grid has its givens, the start of its entries, and its doubts.
fn stated(grids: &[(&str, &str, Value)]) -> State {
    let mut state = start(None);
    let id = open_picture(&mut state);
    let puzzles = Vec::from_iter(grids.iter().enumerate().map(|(number, (givens, entries, doubts))| {
        json!({"game": {"Ok": {"givens": givens, "entries": format!("{entries:.<81}")}}, "scan": [number, doubts]})
    }));
    let news = json!({"Read": {"puzzles": puzzles, "notes": [], "may_be_variant": false}});
    report(&mut state, [news, Value::Null].map(|news| json!({"id": id, "news": news}).to_string()));
    state
}

/// The 3 in r1c8 is read as 8, and a speck in r9c9 is rightly left out.
fn doubtful() -> State {
    stated(&[(&PUZZLE.replace("32", "82"), "7", json!([[[1, 8], [8, 3]], [[9, 9], [null, 5]]]))])
}

fn buttons(state: &State) -> Vec<String> {
    state.view().card.buttons.into_iter().map(|button| button.label).collect()
}

#[test]
fn a_clear_picture_is_one_tap_from_a_hint() {
    let mut state = start(None);
    see(&mut state, sight(Sketch::photo(WORKED).draw()));
    assert_eq!([cell(&state, 1, 1), cell(&state, 1, 2)], ["7, entered", "1, given"]);
    assert!(state.view().photo.is_some() && state.view().is_reading && !state.view().is_timing);
    choose(&mut state, "Get a hint");
    assert_eq!(state.view().card.title, "Where to look");
    assert_eq!(state.view().photo, None);
    act(&mut state, Action::Dismiss);
    choose(&mut state, "Compare with the photo");
    assert!(state.view().photo.is_some());
}

#[test]
fn each_doubt_takes_one_tap_and_a_correction_can_be_undone() {
    let mut state = doubtful();
    assert_eq!([cell(&state, 1, 8), cell(&state, 9, 9)], ["8, given, doubtful", "empty, doubtful"]);
    assert!(state.view().verdict.text.ends_with("2 cells to check"));
    assert_eq!(buttons(&state), ["Yes, 8", "No, 3"]);
    choose(&mut state, "No, 3");
    assert_eq!(cell(&state, 1, 8), "3, given");
    assert_eq!(state.view().card.title, "Is r9c9 empty?");
    assert_eq!(state.view().photo.unwrap().focus, Some(spot(9, 9)));
    choose(&mut state, "Yes, empty");
    assert!(state.view().verdict.text.contains("one solution"));
    assert_eq!(buttons(&state)[0], "Get a hint");
    act(&mut state, Action::Undo);
    assert_eq!(state.view().card.title, "Is r1c8 an 8?");
}

#[test]
fn keys_correct_any_cell_and_tell_print_from_pen() {
    let mut state = doubtful();
    press(&mut state, "3");
    act(&mut state, Action::Key(Keystroke { key: "Enter".into(), ..Keystroke::default() }));
    assert!(!names(&state).concat().contains("doubtful"));
    act(&mut state, Action::Press(spot(1, 1)));
    press(&mut state, "8");
    assert_eq!(cell(&state, 1, 1), "8, entered");
    press(&mut state, "7g");
    assert_eq!(cell(&state, 1, 1), "7, given");
    press(&mut state, "g>0");
    assert_eq!([cell(&state, 1, 1), cell(&state, 1, 2)], ["7, entered", "empty"]);
    press(&mut state, "1");
    assert_eq!(cell(&state, 1, 2), "1, given", "the puzzle was short of one");
    press(&mut state, ">6");
    assert_eq!(cell(&state, 1, 3), "6, entered");

    act(&mut state, Action::Dismiss);
    act(&mut state, Action::Press(spot(1, 2)));
    press(&mut state, "5g");
    assert_eq!(cell(&state, 1, 2), "1, given", "play leaves the givens alone");
}

#[test]
fn a_slip_is_named_beside_the_photo() {
    let mut state = stated(&[(PUZZLE, "7.8", json!([]))]);
    choose(&mut state, "Get a hint");
    assert!(text(&state).starts_with("One mistake: The digit in r1c3 is wrong."));
    assert_eq!(state.view().photo.unwrap().focus, Some(spot(1, 3)));
    choose(&mut state, "Erase the wrong digit");
    assert_eq!((cell(&state, 1, 3), state.view().photo), ("empty".into(), None));
}

#[test]
fn each_grid_of_a_page_keeps_its_photo_and_its_answers() {
    let mut state = stated(&[(PUZZLE, "7", json!([[[1, 1], [7, 1]]])), (PUZZLE, "", json!([]))]);
    let first = state.view().photo.unwrap().flat;
    choose(&mut state, "Yes, 7");
    choose(&mut state, "Next grid");
    assert_eq!([state.view().card.title, cell(&state, 1, 1)], ["Grid 2 of 2", "empty"]);
    assert_ne!(state.view().photo.unwrap().flat, first);
    choose(&mut state, "Next grid");
    assert_eq!([state.view().card.title, cell(&state, 1, 1)], ["Grid 1 of 2", "7, entered"]);
    assert_eq!(state.view().photo.unwrap().flat, first);
}

#[test]
fn a_refusal_gives_its_cause_and_undo_brings_back_the_game_before_a_photo() {
    let mut state = with(PUZZLE);
    press(&mut state, "p8");
    let before = names(&state);
    assert!(Sight::of_size(8000, 6000).is_none());
    for (sight, cause) in [
        (sight(Picture::blank(300, 200)), "Could not read photo.jpg: no Sudoku grid"),
        (Sight::of_size(70_000, 70_000).unwrap(), "million"),
        (Sight::of_undecodable(b"\0\0\0\x18ftypheic"), "HEIC"),
        (Sight::of_undecodable(b""), "damaged"),
    ] {
        see(&mut state, sight);
        let notice = state.view().notice.unwrap().message.text;
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(names(&state), before);
    }
    see(&mut state, sight(Sketch::screenshot(WORKED).draw()));
    let undo = state.view().notice.unwrap().offer.unwrap();
    act(&mut state, undo.action);
    assert_eq!((names(&state), state.view().photo), (before, None));
}

#[test]
fn a_paste_on_the_desktop_says_what_was_skipped() {
    let picture = Sketch::screenshot(PUZZLE).and(ninefold_sketch::DrawnGrid::new(PUZZLE).cages()).draw();
    let rgba = picture.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
    let row = |row: usize| Vec::from_iter(PUZZLE[9 * row..][..9].chars().map(String::from)).join(",");
    let table = Vec::from_iter((0..9).map(row)).join(",,\n").replace('.', "");
    for (paste, note) in [
        (Action::PastePixels { rgba, width: picture.width, height: picture.height }, "the grid has cages"),
        (Action::Paste(table + ",,5"), "skipped the digits"),
    ] {
        let mut state = start(None);
        // Pixels never cross as JSON.
        for command in state.update(paste) {
            if let Command::Start(job) = command {
                job.run(|| false, &mut |report| drop(state.receive(report)));
            }
        }
        assert_eq!(cell(&state, 1, 2), "1, given");
        let notice = state.view().notice.expect(note).message.text;
        assert!(notice.contains(note), "{notice}");
    }
}

#[test]
fn reading_shows_its_progress_and_can_be_cancelled() {
    let mut state = start(None);
    let id = open_picture(&mut state);
    let busy = state.view().busy.unwrap();
    assert_eq!(busy.text, "Reading the photo…");
    assert_eq!(state.update(busy.cancel.action), [Command::Stop(id)]);
    report(&mut state, Sight::of_undecodable(b"").reports(id, None));
    assert_eq!(state.view().notice, None);
}

#[test]
fn doubts_outlast_a_restart_but_not_their_puzzle() {
    let mut state = doubtful();
    choose(&mut state, "No, 3");
    let whole = state.take_save().whole.unwrap();
    let restored = |recent: &str| {
        start(Some(Saved::from_json(whole.as_bytes()).unwrap().with_recent(recent.as_bytes())))
    };
    let mut again = restored("");
    assert_eq!((again.view().card.title, again.view().photo), ("Is r9c9 empty?".into(), None));
    act(&mut again, Action::Example);
    assert_eq!(cell(&again, 9, 9), "empty");

    choose(&mut state, "Yes, empty");
    assert_eq!(cell(&restored(&state.take_save().recent), 9, 9), "empty");
}
