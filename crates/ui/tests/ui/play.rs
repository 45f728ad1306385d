//! Notes, hints and checks, as a player meets them.

use super::*;

/// Its next step removes the 9 from r4c9.
const LATE: &str = "603802170107350860008000043780410300431008607000037481360000908010080736870963014";
/// Its next steps remove the 9 from r3c5, and enter a 5 there.
pub const MIDDLE: &str = "9.42.7...8.2...47.6718.4..3283......167..2...549.831..718.29...4263.87.9395.76...";

/// A game of `puzzle` with the candidates noted by hand, as far as `keeps` says.
fn noted(puzzle: &str, keeps: impl Fn(Candidate) -> bool) -> State {
    let (mut state, board) = (with(puzzle), Board::from(puzzle.parse::<Grid>().unwrap()));
    for cell in board.cells() {
        for digit in board.candidates(cell).iter().filter(|&digit| keeps(Candidate::new(cell, digit))) {
            act(&mut state, Action::Select(Spot(cell)));
            act(&mut state, Action::Note(Numeral(digit)));
        }
    }
    state
}

#[test]
fn a_hint_is_new_to_the_player_and_is_applied_to_their_notes() {
    let is_kept =
        |note: Candidate| !["r3c5=9", "r3c6=9"].contains(&&*note.to_string()) && note.cell().row() != 9;
    let mut fresh = with(LATE);
    press(&mut fresh, "hhh");
    assert!(text(&fresh).contains("r3c5 and r3c6 cannot be 9"), "{}", text(&fresh));

    let mut state = noted(LATE, is_kept);
    for _ in 0..6 {
        let before = names(&state);
        press(&mut state, "hhh");
        assert!(!text(&state).contains("r3c5 and r3c6 cannot be 9"));
        press(&mut state, "h");
        let after = names(&state);
        assert!(after != before && !after.concat().contains("candidates"), "{after:?}");
    }
}

#[test]
fn a_removal_leaves_the_notes_too_and_shows_where_there_were_none() {
    let mut state = noted(MIDDLE, |_| true);
    press(&mut state, "ahhhha");
    assert_eq!(cell(&state, 3, 5), "empty, notes 5");
    let mut state = with(MIDDLE);
    press(&mut state, "hhhh");
    assert_eq!([cell(&state, 3, 5), cell(&state, 1, 2)], ["empty, notes 5", "empty"]);
    assert_eq!(text(&state), "Applied: Removed 9 from r3c5, and noted what is left.");
    // A second tap where Apply was changes nothing.
    let before = names(&state);
    let main = state.view().card.buttons[0].action.clone();
    act(&mut state, main);
    assert_eq!(names(&state), before);
}

#[test]
fn notes_are_never_blamed_nor_trusted() {
    let solution = PUZZLE.parse::<Grid>().unwrap().first_solution().unwrap();
    let is_true = |note: Candidate| solution.get(note.cell()) == Some(note.digit());
    let first_hint = |state: &mut State| {
        press(state, "hhh");
        state.view().card.body[0].text()
    };
    for keeps in [true, false] {
        let mut state = noted(PUZZLE, |note| is_true(note) == keeps && note.cell() != spot(1, 1).0);
        for keys in ["k", "7k"] {
            act(&mut state, Action::Select(spot(1, 1)));
            press(&mut state, keys);
            assert_eq!(state.view().card.title, "No mistakes so far");
        }
        act(&mut state, Action::Undo);
        assert_eq!(first_hint(&mut state), first_hint(&mut with(PUZZLE)));
        assert_eq!(text(&state).contains("leave this digit out"), !keeps);
    }
}

#[test]
fn mending_gives_nothing_away() {
    let mut state = noted(PUZZLE, |note| note.to_string() == "r1c1=8");
    press(&mut state, "6k");
    choose(&mut state, "Erase the wrong digit");
    assert_eq!(cell(&state, 1, 1), "empty, notes 8");
    press(&mut state, "an67k");
    choose(&mut state, "Reset the marked cells");
    assert_eq!(cell(&state, 1, 1), "empty, candidates 6 7 8");
}

#[test]
fn explain_starts_where_the_player_stands() {
    let mut state = with(PUZZLE);
    press(&mut state, "p7x");
    assert_eq!(
        (cell(&state, 1, 1), state.view().card.caption),
        ("7, entered".into(), Some("Step 1 of 54".into()))
    );
    press(&mut state, "]]");
    let step = state.view().card;
    press(&mut state, "h");
    let hinted = state.view().card;
    assert!(
        hinted.caption == step.caption
            && hinted.body[0].text().starts_with("Look")
            && hinted.body[1..] == step.body
    );
    act(&mut state, Action::ToggleFromStart);
    assert_eq!(
        (cell(&state, 1, 1), state.view().card.caption),
        ("empty".into(), Some("Step 1 of 55".into()))
    );

    let mut state = with(PUZZLE);
    press(&mut state, "p6x");
    assert_eq!(state.view().card.title, "One mistake");
    choose(&mut state, "Erase the wrong digit");
    assert_eq!(state.view().card.caption.unwrap(), "Step 1 of 55");
}

#[test]
fn the_likeliest_repairs_come_first_and_solve_hides_none() {
    for miscopied in [
        PUZZLE.replacen("32", ".2", 1),
        "53..4....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".into(),
    ] {
        let mut state = with(&miscopied);
        let repairs = state.view().card.repairs;
        assert!(repairs.len() == 4 && repairs[3].label.ends_with("more"));
        press(&mut state, "s");
        let view = state.view();
        assert!(view.card.repairs == repairs && view.notice.is_none() && view.is_reading);
        act(&mut state, Action::ToggleRepairs);
        assert!(state.view().card.repairs.len() > 4);
    }
}

#[test]
fn a_search_that_was_stopped_can_go_on() {
    let mut state = with(PUZZLE);
    drop(state.update(Action::SetMode(Mode::Explain)));
    act(&mut state, Action::Cancel);
    choose(&mut state, "Go on");
    assert_eq!(state.view().card.caption.unwrap(), "Step 1 of 55");

    press(&mut state, "e");
    let commands = state.update(Action::Example);
    let id = commands
        .iter()
        .find_map(|command| if let Command::Start(job) = command { Some(job.id) } else { None });
    act(&mut state, Action::Host(Event::JobFailed { id: id.unwrap() }));
    assert!(state.view().notice.unwrap().message.text.contains("could not start"));
    choose(&mut state, "Check the puzzle");
    assert_eq!(state.view().card.title, "Ready to solve");
}

#[test]
fn practising_a_technique_lets_hints_use_it() {
    let mut state = with(PUZZLE);
    act(&mut state, Action::ToggleBasicSteps);
    act(&mut state, Action::New(Wish::Technique("xy-wing".into())));
    assert!(state.view().notice.unwrap().message.text.starts_with("Basic techniques only is now off"));
    press(&mut state, "x");
    assert!(state.view().steps.unwrap().rows.iter().any(|row| row.text == "XY-Wing"));
}

#[test]
fn the_timer_belongs_to_the_puzzle_and_runs_only_in_play() {
    let mut state = with(PUZZLE);
    let wait = |state: &mut State, seconds| {
        (0..seconds).for_each(|_| act(state, Action::Tick));
        state.view().timer
    };
    assert_eq!(wait(&mut state, 9), None);
    press(&mut state, "p7");
    assert_eq!(wait(&mut state, 61).unwrap(), "1:01");
    act(&mut state, Action::Example);
    assert_eq!(wait(&mut state, 2).unwrap(), "0:02");
    (0..2).for_each(|_| act(&mut state, Action::Undo));
    act(&mut state, Action::ToggleTimer);
    assert_eq!(wait(&mut state, 1), None);
    act(&mut state, Action::ToggleTimer);
    press(&mut state, "s");
    assert_eq!(wait(&mut state, 9).unwrap(), "1:02");
}

#[test]
fn alt_and_a_digit_is_left_to_the_system() {
    let stroke = Keystroke { key: "2".into(), digit_key: Some(2), alt: true, ..Keystroke::default() };
    assert_eq!(with(PUZZLE).binding(&stroke), None);
}
