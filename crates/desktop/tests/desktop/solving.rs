use super::*;

const TWO: &str = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";

fn key(key: Key, place: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers }
}

#[test]
fn a_typed_puzzle_is_judged_solved_and_cleared_and_both_are_undone() {
    let mut person = Person::new();
    assert_eq!(person.focus(), "row 1, column 1, empty");
    person.types(&PUZZLE.replacen('.', "0", 9).replacen('.', " ", 9));
    let verdict = person.reads(Role::Status);
    assert!(verdict.starts_with("26 givens · one solution · ") && verdict.contains("needs"), "{verdict}");
    person.clicks("Solve");
    assert_eq!(person.board(), SOLUTION);
    assert_eq!([person.cell(1, 1), person.cell(1, 2)], ["7, solved", "1, given"]);
    person.clicks("Clear");
    assert_eq!(person.board(), ".".repeat(81));
    assert!(person.reads(Role::Alert).contains("put aside"));
    person.presses(Modifiers::COMMAND, Key::Z);
    assert_eq!(person.board(), SOLUTION);
    person.presses(Modifiers::COMMAND, Key::Z);
    assert_eq!(person.board(), PUZZLE);

    person.harness.input_mut().events.push(Event::Copy);
    person.harness.step();
    assert_eq!(
        person.harness.output().platform_output.commands,
        [egui::OutputCommand::CopyText(PUZZLE.into())]
    );
}

#[test]
fn the_keyboard_alone_reaches_the_board_and_the_buttons() {
    let mut person = Person::with(PUZZLE);
    person.presses(Modifiers::NONE, Key::ArrowDown);
    person.presses(Modifiers::NONE, Key::ArrowLeft);
    assert_eq!(person.focus(), "row 2, column 9, 6, given");
    (0..2).for_each(|_| person.presses(Modifiers::NONE, Key::Tab));
    assert_eq!(person.focus(), "Solve");
    person.presses(Modifiers::NONE, Key::Enter);
    assert_eq!(person.board(), SOLUTION);
    (0..2).for_each(|_| person.presses(Modifiers::SHIFT, Key::Tab));
    assert_eq!(person.focus(), "row 2, column 9, 6, given");
}

#[test]
fn azerty_types_digits_and_shift_with_the_pad_makes_a_note() {
    let mut person = Person::new();
    person.send([key(Key::Num5, Key::Num5, Modifiers::SHIFT), Event::Text("5".into())]);
    person.send([key(Key::Num2, Key::Num2, Modifiers::NONE), Event::Text("é".into())]);
    assert_eq!([person.cell(1, 1), person.cell(1, 2)], ["5, given", "2, given"]);
    // Windows sends an arrow from the pad's 4, and no Shift.
    person.types("p");
    person.send([key(Key::ArrowLeft, Key::Num4, Modifiers::NONE)]);
    assert_eq!(person.focus(), "row 1, column 3, empty, notes 4");
}

#[test]
fn a_clash_is_marked_at_once_and_backspace_takes_it_back() {
    let mut person = Person::new();
    person.types("1.......1");
    assert_eq!(person.reads(Role::Status), "2 givens · no solution · two 1s in row 1: r1c1 and r1c9");
    assert_eq!(person.cell(1, 9), "1, given, repeated");
    person.presses(Modifiers::NONE, Key::Backspace);
    assert_eq!(person.focus(), "row 1, column 9, empty");
    assert!(person.reads(Role::Status).contains("keep going"));
}

#[test]
fn several_solutions_are_counted_and_paged() {
    let mut person = Person::with(TWO);
    person.types("s");
    assert_eq!(person.reads(Role::Status), "77 givens · 2 solutions");
    assert_eq!(person.board(), SOLUTION);
    person.clicks("Next solution");
    assert!(person.sees("Solution 2 of 2"));
    assert_eq!(person.cell(1, 2), "2, solved, differs between solutions");
    person.clicks("Undo");
    assert_eq!(person.board(), TWO);
}

#[test]
fn no_solution_leaves_the_puzzle_and_offers_its_repair() {
    let miscopied = PUZZLE.replacen('3', "8", 1);
    let mut person = Person::with(&miscopied);
    person.clicks("Solve");
    assert_eq!(person.reads(Role::Heading), "No solution");
    assert_eq!(person.board(), miscopied);
    assert_eq!(person.cell(1, 8), "8, given, in conflict");
    person.clicks("r1c8: did you mean 3?");
    assert_eq!(person.board(), PUZZLE);
}

#[test]
fn a_new_puzzle_has_the_difficulty_or_technique_asked_for() {
    let mut person = Person::new();
    person.clicks("New");
    person.clicks("Medium");
    assert!(person.reads(Role::Status).contains("one solution · Medium"));
    person.clicks("New");
    person.clicks("Practise a technique…");
    person.clicks("Naked Pair");
    let board = person.board().parse::<ninefold::Grid>().unwrap().into();
    let explanation = ninefold::Explainer::new().explain(&board);
    assert!(explanation.counts().any(|(technique, _)| technique == ninefold::Technique::NakedPair));
}
