//! The state without a window. Every job and report goes through JSON, as it does to and from a worker.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ninefold_ui::{Action, Command, Go, Host, Keystroke, Mode, Saved, State, Theme};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";

fn cross<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn obey(state: &mut State, mut commands: Vec<Command>) {
    while !commands.is_empty() {
        if let Command::Start(job) = commands.remove(0) {
            cross(&job).run(|| false, &mut |report| commands.extend(state.receive(cross(&report))));
        }
    }
}

fn act(state: &mut State, action: Action) {
    let commands = state.update(cross(&action));
    obey(state, commands);
}

fn start(saved: Option<Saved>) -> State {
    let (mut state, commands) = State::start(Host::Web, 1, saved);
    obey(&mut state, commands);
    state
}

fn with(puzzle: &str) -> State {
    let mut state = start(None);
    act(&mut state, Action::Paste(puzzle.into()));
    state
}

#[test]
fn the_first_saved_form_is_still_read_and_nothing_in_it_is_lost() {
    let sample = include_bytes!("../../../../promises/0.1/work.json");
    let mut state = start(Some(Saved::from_json(sample).unwrap()));
    let value = |json: &[u8]| serde_json::from_slice::<serde_json::Value>(json).unwrap();
    assert_eq!(value(state.saved().to_json().as_bytes()), value(sample));
    assert_eq!(state.view().theme, Theme::Dark);
    assert_eq!(state.view().cells[0].name, "row 1, column 1, empty, notes 7 8");
    act(&mut state, Action::Redo);
    assert_eq!(state.view().cells[0].name, "row 1, column 1, empty");
}

#[test]
fn a_report_about_an_earlier_board_is_dropped() {
    let mut state = with(PUZZLE);
    let late = state.update(Action::Solve);
    act(&mut state, Action::Clear);
    obey(&mut state, late);
    assert!(state.view().cells.iter().all(|cell| cell.name.ends_with("empty")));
}

#[test]
fn cancel_ends_a_count_in_the_middle() {
    let mut state = with(&format!("1{}", ".".repeat(80)));
    act(&mut state, Action::Solve);
    let mut jobs = state.update(Action::CountOn).into_iter();
    let job = jobs.find_map(|command| if let Command::Start(job) = command { Some(job) } else { None });
    // The first stage alone takes many more polls than this.
    let (polls, mut reports) = (AtomicUsize::new(0), Vec::new());
    job.unwrap().run(move || polls.fetch_add(1, Relaxed) > 10, &mut |report| reports.push(report.is_last()));
    assert_eq!(reports, [true]);
}

#[test]
fn a_miscopied_given_is_named_before_its_repairs() {
    let mut state = with(&PUZZLE.replace("32", "82"));
    let card = state.view().card;
    assert!(card.body.last().unwrap().text().starts_with("Check r1c8 (row 1, column 8)"));
    assert_eq!(card.repairs[0].spot.map(|spot| spot.0), ninefold::Cell::new(1, 8));
    act(&mut state, card.repairs[0].action.clone());
    assert_eq!(state.view().card.title, "Ready to solve");
}

#[test]
fn a_change_that_is_easy_to_miss_is_announced() {
    let mut state = with("9.42.7...8.2...47.6718.4..3283......167..2...549.831..718.29...4263.87.9395.76...");
    (0..4).for_each(|_| act(&mut state, Action::Hint));
    assert!(state.view().notice.unwrap().message.text.starts_with("Removed 9 from r3c5."));
    act(&mut state, Action::Clear);
    assert!(state.view().notice.unwrap().message.text.contains("Undo"));
}

#[test]
fn a_long_chain_opens_link_by_link() {
    let mut state = with(".72..3.....6...5.3..9.628.7947...........5..6.3.....4..2..3.9....8.......6.52....");
    act(&mut state, Action::SetMode(Mode::Explain));
    while state.view().card.links.len() != 1 || state.view().card.pager.is_none() {
        assert_ne!(state.view().card.title, "Solved", "the path has no long chain");
        act(&mut state, Action::Step(Go::Next));
    }
    let first = state.view();
    act(&mut state, Action::Link(Go::Next));
    let second = state.view();
    assert!(second.card.links[1].current && second.card.links[1].text.text().starts_with("If "));
    assert!(second.picture.shapes.len() > first.picture.shapes.len());
}

#[test]
#[ignore = "needs the shared data"]
fn every_awkward_grid_gets_its_verdict() {
    let shared = std::env::var("NINEFOLD_SHARED").unwrap();
    for line in std::fs::read_to_string(format!("{shared}/puzzles/awkward.txt")).unwrap().lines() {
        let fields: Vec<_> = line.split(' ').collect();
        // Rating a proper puzzle is not what is tested here, and can take long.
        if fields[1] != "1" {
            let mut state = with(fields[0]);
            act(&mut state, Action::Solve);
            let title = state.view().card.title.replace(',', "");
            match fields[1].parse() {
                Ok(0) => assert_eq!(title, "No solution", "{line}"),
                Ok(count @ ..=10_000) => assert_eq!(title, format!("{count} solutions"), "{line}"),
                _ => assert_eq!(title, "More than 10000 solutions", "{line}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_keys_can_be_saved_and_undone(keys in "[0-9anhkspbf\\[\\]<v]{1,40}") {
        let mut state = with(PUZZLE);
        act(&mut state, Action::SetMode(Mode::Play));
        for key in keys.chars() {
            let key = match key { '<' => "ArrowLeft".into(), 'v' => "ArrowDown".into(), _ => key.to_string() };
            act(&mut state, Action::Key(Keystroke { key, ..Keystroke::default() }));
            state.view();
        }
        let saved = state.saved();
        prop_assert_eq!(&Saved::from_json(saved.to_json().as_bytes()).unwrap(), &saved);
        let mut state = start(Some(saved));
        (0..=keys.len()).for_each(|_| act(&mut state, Action::Undo));
        prop_assert_eq!(state.view().cells, start(None).view().cells);
    }
}
