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
    assert_eq!(person.cell(3, 5), "empty, candidates 5");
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
    person.clicks("Mend the marked cells");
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
