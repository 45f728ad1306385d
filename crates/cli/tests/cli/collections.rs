//! `select` and `transform`, beside what the other commands say of each puzzle.

use std::collections::HashSet;
use std::fs;
use std::io::Write;

use ninefold::Grid;
use serde_json::{Value, json};

use crate::*;

fn run(arguments: &str, input: &str) -> Run {
    ninefold(&Vec::from_iter(arguments.split_whitespace())).input(input).run()
}

fn output(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((&*run.stderr, run.code), ("", 0), "{arguments}");
    run.stdout
}

/// Of every verdict, most difficulties and some symmetry.
fn collection() -> String {
    let made = |request: &str| output(&format!("generate --seed 3 {request}"), "");
    let some = made("-n 24 -d hard,easy,expert,medium") + &made("-n 6 --givens 30-34 --symmetry rotate180");
    format!("{TWO}\n{some}{NONE}\n{CLASH}\n{}", made("-n 3 -t x-wing --symmetry mirror"))
}

fn lines_of<'a>(puzzles: impl IntoIterator<Item = &'a Value>) -> String {
    puzzles.into_iter().map(|puzzle| format!("{}\n", puzzle["puzzle"].as_str().unwrap())).collect()
}

#[test]
fn each_condition_passes_on_what_the_other_commands_say_of_a_puzzle() {
    let input = collection();
    let (rated, explained) = (run("rate -f json", &input).json(), run("explain -f json", &input).json());
    let cells = |at: usize| rated[at]["puzzle"].as_str().unwrap().as_bytes();
    let fits = |at: usize, image: fn(usize) -> usize| {
        (0..81).all(|cell| (cells(at)[cell] == b'.') == (cells(at)[image(cell)] == b'.'))
    };
    let is_minimal = |at: usize| {
        let count = |cells: &[u8]| Grid::from_ascii(cells).unwrap().count_solutions(2);
        let without = |cell: usize| [&cells(at)[..cell], b".", &cells(at)[cell + 1..]].concat();
        count(cells(at)) == 1 && (0..81).all(|cell| cells(at)[cell] == b'.' || count(&without(cell)) > 1)
    };
    let uses = |at: usize, name: &str| {
        explained[at]["steps"].as_array().unwrap().iter().any(|step| step["technique"] == name)
    };
    let er = |at: usize| rated[at]["er"].as_f64().unwrap_or(-1.0);
    let conditions: [(&str, &dyn Fn(usize) -> bool); 9] = [
        ("--verdict none,Several", &|at| rated[at]["verdict"] != "unique"),
        ("--difficulty easy,expert", &|at| {
            rated[at]["difficulty"] == "easy" || rated[at]["difficulty"] == "expert"
        }),
        ("--rating 2.0-4.2", &|at| (2.0..=4.2).contains(&er(at))),
        ("--rating 6.6-", &|at| er(at) >= 6.6),
        ("--givens 30-", &|at| rated[at]["given_count"].as_u64() >= Some(30)),
        ("--technique x-wing,naked-pair", &|at| {
            er(at) > 0.0 && (uses(at, "x-wing") || uses(at, "naked-pair"))
        }),
        ("--symmetry rotate180", &|at| fits(at, |cell| 80 - cell)),
        ("--minimal", &is_minimal),
        ("--symmetry mirror --verdict unique", &|at| {
            fits(at, |cell| cell / 9 * 9 + 8 - cell % 9) && er(at) > 0.0
        }),
    ];
    for (condition, holds) in conditions {
        let wanted = lines_of((0..rated.len()).filter(|&at| holds(at)).map(|at| &rated[at]));
        assert!(!wanted.is_empty() && wanted != input, "{condition}");
        assert_eq!(output(&format!("select {condition}"), &input), wanted, "{condition}");
    }

    for (sort, key) in [("rating", "er"), ("givens", "given_count")] {
        for (reverse, sign) in [("", 1.0), ("--reverse", -1.0)] {
            let mut sorted = Vec::from_iter(&rated);
            sorted.sort_by_key(|puzzle| {
                puzzle[key].as_f64().map_or(i64::MAX, |figure| (10.0 * sign * figure) as i64)
            });
            assert_eq!(output(&format!("select --sort {sort} {reverse}"), &input), lines_of(sorted.clone()));
            assert_eq!(
                output(&format!("select --sort {sort} {reverse} --first 3"), &input),
                lines_of(sorted.drain(..3))
            );
        }
    }
    let by_effort = run("rate -f json", &output("select --sort effort", &input)).json();
    assert!(
        by_effort.len() == rated.len()
            && by_effort.is_sorted_by_key(|one| one["effort"].as_f64().unwrap_or(f64::MAX))
    );
}

#[test]
fn of_twins_the_first_stays_on_any_number_of_threads() {
    let originals = output("generate --seed 1 -n 3000", "");
    let twins = output("transform --shuffle --seed 2", &originals);
    let mixed = String::from_iter(
        originals.lines().zip(twins.lines().rev()).map(|(one, twin)| format!("{one}\n{twin}\n")),
    );
    let mut seen = HashSet::new();
    let wanted =
        Vec::from_iter(mixed.lines().filter(|line| seen.insert(line.parse::<Grid>().unwrap().canonical())));
    assert_eq!(wanted.len(), 3000);
    for threads in [1, 3] {
        assert_eq!(run(&format!("select --distinct -j {threads}"), &mixed).lines(), wanted);
        assert_eq!(
            run(&format!("select --distinct --first 2500 -j {threads}"), &mixed).lines(),
            wanted[..2500]
        );
        assert_eq!(output(&format!("transform --shuffle --seed 2 -j {threads}"), &originals), twins);
    }
    assert_eq!(output("transform --canonical", &twins), output("transform --canonical", &originals));
    let variants = output("generate --seed 1 -n 2 --size 6 --variant killer", "");
    assert_eq!(output("select --distinct", &variants.repeat(2)), variants);
}

#[test]
fn first_ends_the_run_while_the_input_is_still_open_and_heeds_only_what_came_before() {
    let mut child = ninefold(&["select", "--first", "2"]).spawn();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("{PROPER}\n{TWO}\n{}\n{NONE}\n", &PROPER[1..]).as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(
        (ended.stdout, ended.stderr, ended.status.code()),
        (format!("{PROPER}\n{TWO}\n").into(), vec![], Some(0))
    );

    let run = run("select --first 2", &format!("{PROPER}\n{}\n{TWO}\n{NONE}\n", &PROPER[1..]));
    assert!(run.lines() == [PROPER, TWO] && run.code == 2 && run.stderr.contains("line 2"), "{run:?}");
}

#[test]
fn labels_and_columns_go_with_their_puzzle_and_a_solution_is_turned_with_it() {
    let table = format!("id,puzzle,solution,minutes\nb,{TWO},,9\n=a,{PROPER},{SOLUTION},12\n");
    assert_eq!(output("select --sort givens", &table), format!("{PROPER} # =a\n{TWO} # b\n"));
    for how in ["select --first 1 --verdict unique", "transform --shuffle", "transform --canonical"] {
        let csv = output(&format!("{how} --keep-columns -f csv"), &table);
        assert!(
            csv.lines().next().unwrap().ends_with(",minutes")
                && csv.ends_with(",12\n")
                && csv.contains(",'=a,"),
            "{csv}"
        );
        let row = run(&format!("{how} --keep-columns -f json"), &table).json().pop().unwrap();
        assert!(row["solution"].is_string() && row["input_solution"] == row["solution"], "{row}");
        let last = Vec::from_iter(csv.lines().last().unwrap().split(','));
        assert_eq!(last[last.len() - 2], if how.starts_with("select") { SOLUTION } else { last[1] });
        let checked = run("check -f json", &csv).json().pop().unwrap();
        assert_eq!(
            (&checked["stated_solution_correct"], &checked["label"]),
            (&json!(true), &json!("=a")),
            "{how}"
        );
    }
    let variant = format!("{} # Monday\n", output("generate --size 6 --variant killer", "").trim());
    assert_eq!(output("select", &variant), variant);
}

#[test]
fn a_solution_in_any_form_is_turned_and_a_wrong_one_is_not_mended() {
    let rows =
        |line: &str| Vec::from_iter(line.parse::<Grid>().unwrap().to_digits().chunks(9).map(Vec::from));
    let nested = json!({"puzzle": rows(PROPER), "solution": rows(SOLUTION)}).to_string();
    for how in ["--shuffle", "--canonical"] {
        let turned = output(&format!("transform {how} --keep-columns -f json"), &nested);
        assert_eq!(run("check -f json", &turned).json()[0]["stated_solution_correct"], true);
    }
    let wrong = run(
        "transform --canonical -f json",
        &format!("puzzle,solution\n{PROPER},{}\n", SOLUTION.replacen('7', "8", 1)),
    );
    assert!(wrong.json()[0].get("solution").is_none() && wrong.stderr.contains("is left out"), "{wrong:?}");
}

#[test]
fn struck_candidates_that_a_puzzle_needs_stay_and_no_input_is_replaced_by_less() {
    let sukaku = output("convert -f sukaku", &json!({"puzzle": TWO, "struck": [[1, 2, 2]]}).to_string());
    assert_eq!(output("select --verdict unique", &sukaku), sukaku);
    for input in [sukaku, format!("{PROPER} {SOLUTION}\n")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.txt"), &input).unwrap();
        let replace = |more: &[&str]| {
            ninefold(&[&["select", "a.txt", "-o", "a.txt"], more].concat()).in_folder(&folder).run()
        };
        assert_eq!(replace(&[]).code, 2);
        assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), input);
        assert_eq!(replace(&["-f", "line"]).code, 0);
    }
}

#[test]
fn a_table_that_is_filtered_keeps_its_own_columns_alone() {
    let sukaku = output("convert -f sukaku", &json!({"puzzle": TWO, "struck": [[1, 2, 2]]}).to_string());
    let sukaku = sukaku.trim();
    let table = format!("id,quiz,solution\n7,{PROPER},{SOLUTION}\n8,{TWO},\n9,{sukaku},\n");
    let wanted = format!("puzzle,id,solution\n{PROPER},7,{SOLUTION}\n{sukaku},9,\n");
    assert_eq!(output("select --verdict unique --keep-columns", &table), wanted);
    assert_eq!(output("select --keep-columns", &wanted), wanted);
    assert!(output("select --keep-columns", &format!("{PROPER} # Monday\n")).contains(",Monday,"));
}

#[test]
fn a_filtered_table_keeps_the_work_wherever_it_had_it() {
    let work = |text: &str| {
        let record: serde_json::Value = serde_json::from_str(&output("convert -f json", text)).unwrap();
        ["puzzle", "entries", "struck"].map(|key| record[key].clone())
    };
    let last_candidate = Vec::from_iter([1, 2, 3, 4, 5, 6, 8, 9].map(|digit| [1, 1, digit]));
    let small = format!("6x6~5{}", ".".repeat(35));
    for puzzle in [PROPER, &small] {
        let entries = format!("..6{}", ".".repeat(if puzzle == PROPER { 78 } else { 33 }));
        let struck = if puzzle == PROPER { json!(last_candidate) } else { json!([[2, 2, 1]]) };
        for record in [
            json!({"puzzle": puzzle, "entries": entries}),
            json!({"puzzle": puzzle, "struck": [[1, 3, 6]]}),
            json!({"puzzle": puzzle, "struck": struck}),
            json!({"puzzle": puzzle, "entries": entries, "struck": struck}),
        ] {
            let record = record.to_string();
            let in_field = format!("id,quiz\n1,\"{}\"\n", output("convert -f pencilmarks", &record).trim());
            assert_ne!(work(&in_field), work(puzzle));
            assert_eq!(work(&output("select --keep-columns -f csv", &in_field)), work(&in_field));
            let in_columns = output("convert -f csv", &record);
            assert_eq!(output("select --keep-columns -f csv", &in_columns), in_columns);
        }
    }
    let typed = format!("puzzle,id\n+7{},1\n", &PROPER[1..]);
    assert_eq!(output("select --keep-columns", &typed), typed);
}

#[test]
fn a_sample_is_fair_and_its_seed_repeats_it() {
    let input = String::from_iter((0..2000).map(|number| format!("{PROPER} # no. {number}\n")));
    let sample = |more: &str| {
        let text = output(&format!("select --sample 200 {more}"), &input);
        Vec::from_iter(text.lines().map(|line| line.rsplit(' ').next().unwrap().parse::<u32>().unwrap()))
    };
    let mut taken = sample("--seed 1 -j1");
    assert!(taken == sample("--seed 1") && taken != sample("--seed 2") && !taken.is_sorted());
    taken.sort();
    taken.dedup();
    assert!(taken.len() == 200 && (900..1100).contains(&taken[100]), "{taken:?}");
}

#[test]
fn a_summary_counts_what_would_have_been_passed_on() {
    let input = format!("{PROPER}\n{TWO}\n{PROPER}\n{CLASH}\n");
    let wanted = json!({
        "puzzles": 3, "verdict": {"unique": 1, "several": 1, "none": 1}, "difficulty": {"medium": 1}, "er": {"2.0": 1},
        "given_count": {"2": 1, "26": 1, "77": 1},
    });
    assert_eq!(run("select --summary --distinct --sort rating -f json", &input).json(), [wanted]);
    assert!(output("select --summary -f csv", &input).starts_with("group,value,puzzles\nverdict,unique,2\n"));
    assert_eq!(output("select --summary --givens 50", &input), "0 puzzles\n");
    assert!(
        output("select --summary", &input).contains("  unique    2  50.0%  ██████████████████████████████\n")
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), &input).unwrap();
    assert_eq!(ninefold(&["select", "--summary", "a.txt", "-o", "a.txt"]).in_folder(&folder).run().code, 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), input);
}

#[test]
fn minimising_keeps_the_solution_and_passes_on_what_it_cannot_take() {
    let minimised = run("transform --minimise", &format!("{SOLUTION} # full\n{TWO}\n"));
    assert!(minimised.code == 1 && minimised.stderr.contains("line 2: not minimised"), "{minimised:?}");
    let kept = output("select --minimal", &minimised.stdout);
    assert!(kept.ends_with(" # full\n") && minimised.stdout == format!("{kept}{TWO}\n"));
    assert_eq!(output("solve", &kept).trim(), SOLUTION);
}

#[test]
fn what_is_not_defined_for_a_variant_is_refused() {
    let input = output("generate --seed 1 --size 6", "") + &output("generate --seed 1 --variant x", "");
    for (command, wanted) in [
        ("transform --canonical", [false, false]),
        ("transform --shuffle", [true, false]),
        ("transform --minimise", [true, true]),
        ("convert -f sukaku", [false, false]),
    ] {
        let run = run(command, &input);
        assert_eq!(Vec::from_iter(run.lines().iter().map(|line| *line != "error")), wanted, "{command}");
        assert_eq!(run.code, if wanted[1] { 0 } else { 2 });
    }
    let run = run("select --rating 1-", &input);
    assert!(run.stdout.is_empty() && run.code == 2 && run.stderr.contains("use --difficulty"), "{run:?}");
}

#[test]
fn blanks_can_be_zeros_in_any_command_and_read_back() {
    for command in ["convert", "select", "rate", "solve", "check -f json", "count -f csv", "hint -f json"] {
        let [dots, zeros] = ["", "--blank 0"].map(|more| run(&format!("{command} {more}"), NONE).stdout);
        assert!(dots.contains(NONE) && zeros == dots.replace(NONE, &NONE.replace('.', "0")), "{command}");
    }
    for rules in
        ["--size 4", "--size 9", "--size 6 --variant jigsaw,killer", "--variant samurai", "--size 16"]
    {
        let [dots, zeros] =
            ["", "--blank 0"].map(|more| output(&format!("generate --seed 1 -d easy {rules} {more}"), ""));
        assert_eq!((output("convert", &zeros), zeros == dots), (dots, rules == "--size 16"));
    }
    let folder = tempfile::tempdir().unwrap();
    ninefold(&["select", "-o", "a.SDM"]).input(format!("{PROPER} # Monday\n")).in_folder(&folder).run();
    assert_eq!(fs::read_to_string(folder.path().join("a.SDM")).unwrap(), PROPER.replace('.', "0") + "\n");
}

#[test]
fn the_form_of_729_characters_reads_back_with_its_struck_candidates() {
    let puzzle = json!({"puzzle": PROPER, "struck": [[1, 1, 6], [1, 1, 8]]});
    for blank in [".", "0"] {
        let line = output(&format!("convert -f sukaku --blank {blank}"), &puzzle.to_string());
        assert!(line.len() == 730 && line.starts_with(&"12345.7.91........".replace('.', blank)), "{line}");
        let read = output("convert -f json", &line).parse::<Value>().unwrap();
        assert_eq!((&read["puzzle"], &read["struck"]), (&puzzle["puzzle"], &puzzle["struck"]));
    }
}
