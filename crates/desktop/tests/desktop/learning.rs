use super::*;

const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn a_hint_comes_in_stages_from_the_players_own_position() {
    let mut person = Person::with(MIDDLE);
    person.clicks("Hint");
    assert_eq!(person.reads(Role::Heading), "Where to look");
    person.clicks("Name the technique");
    assert_eq!(person.reads(Role::Heading), "Pointing");
    assert!(!person.sees("r3c5"));
    person.clicks("Show me");
    assert!(person.sees("r3c5"));
    person.clicks("Apply");
    assert_eq!(person.cell(3, 5), "empty, notes 5");
    (0..4).for_each(|_| person.types("h"));
    assert_eq!(person.cell(3, 5), "5, entered");
}

#[test]
fn a_wrong_entry_is_found_and_never_costs_a_note() {
    let mut person = Person::with(PUZZLE);
    person.types("n7n");
    person.selects(1, 3);
    person.types("7");
    assert_eq!([person.cell(1, 1), person.cell(1, 3)], ["empty", "7, entered, repeated"]);
    person.presses(Modifiers::NONE, Key::Delete);
    assert_eq!(person.cell(1, 1), "empty, notes 7");

    person.selects(5, 6);
    person.clicks("3");
    person.clicks("Check");
    assert_eq!(person.cell(5, 6), "3, entered, mistake");
    person.clicks("Back to the last correct position");
    assert_eq!([person.cell(1, 1), person.cell(5, 6)], ["empty, notes 7", "empty"]);
}

#[test]
fn a_struck_true_candidate_is_reported_before_any_hint() {
    let mut person = Person::with(MIDDLE);
    person.selects(3, 5);
    person.types("an5h");
    assert!(person.sees("The true digit is missing from the candidates of r3c5."));
    person.clicks("Reset the marked cells");
    assert_eq!(person.cell(3, 5), "empty, candidates 5 9");
}

#[test]
fn the_steps_are_walked_forwards_and_back() {
    let mut person = Person::with(MIDDLE);
    person.clicks_on(Role::RadioButton, "Explain");
    assert_eq!(person.reads(Role::Heading), "Pointing");
    person.clicks("Last step");
    assert!(!person.board().contains('.') && person.sees("no guess"));
    person.types("[");
    assert_eq!(person.board().matches('.').count(), 1);
    person.types("]");
    person.clicks_on(Role::ListItem, "1, Pointing, hardest");
    assert_eq!(person.board(), MIDDLE);
    person.clicks_on(Role::CheckBox, "Basic techniques only");
    assert!(!person.reads(Role::ListItem).contains("Pointing"));
    person.clicks("Last step");
    assert_eq!(person.reads(Role::Heading), "Solved");
}

#[test]
fn long_work_is_shown_and_can_be_cancelled() {
    let mut person = Person::new();
    person.harness.input_mut().events.push(Event::Paste(INKALA.into()));
    while !person.reads(Role::ProgressIndicator).starts_with("Rating") {
        person.harness.step();
        assert!(!person.harness.state().is_idle(), "the rating ended before it was shown");
    }
    person.clicks("Cancel");
    assert_eq!(person.reads(Role::ProgressIndicator), "");
    assert!(person.reads(Role::Status).starts_with("21 givens · one solution"));
}

#[test]
fn in_a_small_window_the_card_and_its_buttons_are_in_sight() {
    for size in [[700.0, 500.0], [400.0, 640.0]] {
        let mut person =
            Person::with(".72..3.....6...5.3..9.628.7947...........5..6.3.....4..2..3.9....8.......6.52....");
        person.harness.set_size(size.into());
        let is_in_sight = |person: &Person, role, name: &str| {
            let window = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
            window.contains_rect(person.harness.get_by_role_and_label(role, name).rect())
        };
        person.types("p");
        assert!(is_in_sight(&person, Role::Button, "9") && is_in_sight(&person, Role::Heading, "Your move"));
        (0..3).for_each(|_| person.types("h"));
        assert!(
            is_in_sight(&person, Role::Button, "Apply") && !person.names(Role::Button).contains(&"9".into())
        );
        person.types("x");
        while !person.sees("Link 1 of") {
            person.types("]");
        }
        person.types("}}}}}}");
        assert!(
            is_in_sight(&person, Role::Button, "Next link") && is_in_sight(&person, Role::Button, "Next")
        );
    }
}

#[test]
fn the_timer_runs_only_while_the_player_is_at_the_window() {
    let mut person = Person::with(PUZZLE);
    person.types("p");
    let wait = |person: &mut Person, is_focused: bool| {
        person.harness.input_mut().focused = is_focused;
        person.harness.run_steps(20);
        person.reads(Role::Timer)
    };
    let played = wait(&mut person, true);
    assert!(
        played.as_str() > "0:00" && wait(&mut person, false) == played && wait(&mut person, true) > played,
        "{played}"
    );
}
