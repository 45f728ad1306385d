//! What `solve`, `check` and `count` print, and their exit codes.

use serde_json::json;

use crate::{CLASH, EMPTY, NONE, PROPER, SOLUTION, TWO, ninefold, shared};

const SECOND: &str = "726894531538172496419653872187429653365781924294536187843215769652947318971368245";

fn lines(puzzles: &[&str]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

#[test]
fn line_format_has_one_line_for_each_puzzle() {
    let input = lines(&[PROPER, TWO, &PROPER[..47], &NONE.replace('.', "0")]);
    for (command, expected) in [
        ("solve", [SOLUTION, &format!("{SOLUTION} several"), "error", &format!("{NONE} none")]),
        ("check", ["unique", "several", "error", "none"]),
        ("count", ["1", "2", "error", "0"]),
    ] {
        let run = ninefold(&[command]).input(&input).run();
        assert_eq!((run.lines(), run.code), (expected.to_vec(), 2), "{command}");
        assert!(run.stderr.starts_with("ninefold: standard input: line 3"), "{}", run.stderr);
        assert_eq!(run.stderr.lines().count(), 1);
    }
}

#[test]
fn exit_codes_depend_on_the_command() {
    for (command, codes) in
        [("solve", [0, 0, 1]), ("check", [0, 1, 1]), ("count", [0; 3]), ("convert", [0; 3])]
    {
        assert_eq!(
            [PROPER, TWO, NONE].map(|puzzle| ninefold(&[command, puzzle]).run().code),
            codes,
            "{command}"
        );
    }
}

#[test]
fn bad_usage_exits_with_2_and_prints_no_answer() {
    let calls: [&[&str]; 6] = [
        &[],
        &["solve", "--threads", "0", PROPER],
        &["solve", "--limit", "5", PROPER],
        &["count", "--limit", "0", PROPER],
        &["check", "--format", "pencilmarks", PROPER],
        &["solve", "--fromat", "line", PROPER],
    ];
    for arguments in calls {
        let run = ninefold(arguments).run();
        assert_eq!((run.stdout.as_str(), run.code), ("", 2), "{arguments:?}");
    }
}

#[test]
fn the_version_names_the_back_end() {
    let version = |backend| ninefold(&["--version"]).env("NINEFOLD_BACKEND", backend).run();
    assert_eq!(version("portable").stdout, format!("ninefold {} (portable)\n", env!("CARGO_PKG_VERSION")));
    let unknown = version("abacus");
    assert!(unknown.code == 2 && unknown.stderr.contains("abacus"), "{unknown:?}");
}

#[test]
fn clashing_givens_are_named_in_every_format() {
    let one_blank = format!(".{}54", &SOLUTION[1..79]);
    let full = format!("17{}", &SOLUTION[2..]);
    for (puzzle, clash) in [
        (CLASH, "two 1s in row 1: r1c1 and r1c9"),
        (&one_blank, "two 5s in column 8: r4c8 and r9c8"),
        (&full, "two 1s in column 1: r1c1 and r4c1"),
    ] {
        for command in ["solve", "check"] {
            for format in ["line", "grid", "plain", "json", "csv"] {
                let run = ninefold(&[command, "--format", format, puzzle]).run();
                assert!(
                    run.code == 1 && (run.stdout.contains(clash) || run.stderr.contains(clash)),
                    "{run:?}"
                );
            }
        }
    }
}

#[test]
fn plain_format_is_nine_rows_or_a_sentence() {
    let run = ninefold(&["solve", "--format", "plain", TWO, NONE]).run();
    let lines = run.lines();
    assert_eq!(lines[0], "7 1 6 8 9 4 5 3 2");
    assert_eq!(lines[..9].concat().replace(' ', ""), SOLUTION);
    assert_eq!(lines[9..], ["", "No solution exists"]);
    assert_eq!(run.stderr, "ninefold: argument 1: line 1: several solutions; this is the smallest\n");
}

#[test]
fn grid_format_sets_givens_apart_with_or_without_colour() {
    let grid = || ninefold(&["solve", "--format", "grid", PROPER]).env("CLICOLOR_FORCE", "1");
    assert!(grid().run().stdout.contains("\x1b[36m 7 \x1b[0m\x1b[1m 1 \x1b[0m"));
    let uncoloured = grid().env("NO_COLOR", "1").run();
    assert_eq!(uncoloured.lines()[1], "│ 7 [1] 6 │ 8  9  4 │ 5 [3][2]│");
    assert!(!uncoloured.stdout.contains('\x1b'));
}

#[test]
fn json_has_one_object_for_each_puzzle() {
    let input = lines(&[&format!("{PROPER} # Monday"), NONE, &PROPER[..47]]);
    let objects = ninefold(&["solve", "--format", "json"]).input(input).run().json();
    assert_eq!(
        objects[..2],
        [
            json!({"puzzle": PROPER, "solution": SOLUTION, "verdict": "unique", "label": "Monday", "line": 1}),
            json!({"puzzle": NONE, "solution": null, "verdict": "none", "line": 2}),
        ]
    );
    assert!(objects[2]["line"] == 3 && objects[2]["error"].as_str().unwrap().contains("47"));
    assert_eq!(
        ninefold(&["count", "--format", "json", TWO]).run().json(),
        [json!({"puzzle": TWO, "count": 2, "at_limit": false, "line": 1})]
    );
}

#[test]
fn counting_stops_at_the_limit() {
    assert_eq!(ninefold(&["count", "--limit", "3", EMPTY, TWO]).run().lines(), ["3+", "2"]);
    assert_eq!(ninefold(&["count", EMPTY]).run().lines(), ["1000000+"]);
}

#[test]
fn all_solutions_are_listed_smallest_first() {
    let run = ninefold(&["solve", "--all", TWO, PROPER, NONE]).run();
    assert_eq!(
        (run.lines(), run.code),
        (vec![SOLUTION, SECOND, "", SOLUTION, "", &format!("{NONE} none")], 1)
    );
    assert_eq!(ninefold(&["solve", "--all", "--limit", "2", TWO]).run().stderr, "");
    let cut = ninefold(&["solve", "--all", "--limit", "1", TWO]).run();
    assert!(cut.lines() == [SOLUTION] && cut.stderr.contains("--limit") && cut.code == 0, "{cut:?}");
}

#[test]
fn long_lists_of_solutions_keep_their_order_on_many_threads() {
    let run = ninefold(&["solve", "--all", "--limit", "8000", "--threads", "3", EMPTY, EMPTY, TWO]).run();
    let lists: Vec<Vec<&str>> = run.stdout.split("\n\n").map(|list| list.lines().collect()).collect();
    assert_eq!(lists.iter().map(Vec::len).collect::<Vec<_>>(), [8000, 8000, 2]);
    assert!(lists[0] == lists[1] && lists[0].is_sorted_by(|a, b| a < b));
    assert!(lists[0][0].starts_with("123456789456789123789123456214365897"));
}

#[test]
fn struck_candidates_count_and_entries_do_not() {
    let wrong_entry = format!("{}3{}", &EMPTY[..41], &EMPTY[42..]);
    let input = lines(&[
        &json!({"puzzle": TWO, "struck": ["r1c2=1"]}).to_string(),
        &json!({"puzzle": TWO}).to_string(),
        &json!({"puzzle": PROPER, "entries": wrong_entry}).to_string(),
    ]);
    let answers = |arguments: &[&str]| ninefold(arguments).input(&input).run();
    assert_eq!(answers(&["solve"]).lines(), [SECOND, &format!("{SOLUTION} several"), SOLUTION]);
    assert_eq!(answers(&["count"]).lines(), ["1", "2", "1"]);
    assert!(
        answers(&["check", "--why"]).lines()[2].starts_with("unique # One solution. The 3 in r5c6 is wrong.")
    );
}

#[test]
fn why_adds_the_diagnosis_and_keeps_one_line_for_each_puzzle() {
    let miscopied = PROPER.replacen("32", "82", 1);
    let run = ninefold(&["check", "--why", TWO, &miscopied]).run();
    let [several, none] = run.lines()[..] else { panic!("{run:?}") };
    assert!(several.starts_with("several # 2 solutions. They differ in 4 cells: r1c2, r1c9, r3c2 and r3c9."));
    assert!(none.starts_with("none # No solution") && none.contains("r1c8: did you mean 3?"), "{none}");

    let object = &ninefold(&["check", "--why", "--format", "json", TWO]).run().json()[0];
    assert_eq!(object["diagnosis"]["differing_cells"], json!([[1, 2], [1, 9], [3, 2], [3, 9]]));
    assert_eq!(object["diagnosis"]["additions"], json!([[1, 2, 1]]));
}

#[test]
fn a_data_sets_own_solutions_are_checked() {
    let rows = [(PROPER, SOLUTION), (PROPER, SECOND), (TWO, SECOND), (NONE, SOLUTION)];
    let input = rows.iter().fold("puzzle,solution\n".to_owned(), |text, (a, b)| format!("{text}{a},{b}\n"));
    let run = ninefold(&["check", "--format", "json"]).input(input).run();
    let correct: Vec<_> = run.json().iter().map(|object| object["stated_solution_correct"].clone()).collect();
    assert_eq!(correct, [true, false, true, false]);
    assert_eq!(
        run.stderr,
        "ninefold: standard input: line 3: the stated solution is wrong: r1c2 is 1, not 2\n\
         ninefold: standard input: line 5: the stated solution is wrong: the puzzle has none\n"
    );
}

#[test]
fn completions_and_the_man_page_know_the_commands() {
    assert!(ninefold(&["completions", "bash"]).run().stdout.contains("--why"));
    assert!(ninefold(&["man"]).run().stdout.contains("ninefold\\-convert"));
    let folder = tempfile::tempdir().unwrap();
    ninefold(&["man", "pages"]).in_folder(&folder).run();
    assert!(folder.path().join("pages/ninefold-solve.1").is_file());
}

#[test]
#[ignore = "needs the shared data"]
fn the_awkward_grids_have_their_known_counts() {
    let path = shared("puzzles/awkward.txt");
    let known = std::fs::read_to_string(&path).unwrap();
    let known = known.lines().map(|line| line.split(' ').nth(1).unwrap().replace("many", "1000000+"));
    assert_eq!(ninefold(&["count", path.to_str().unwrap()]).run().lines(), known.collect::<Vec<_>>());
}
