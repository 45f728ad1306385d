//! Keeping the input's other columns, and reading back what was written.

use std::fs;

use crate::{PROPER, SOLUTION, ninefold};

const COMMANDS: [&str; 5] = ["rate", "solve", "check", "count", "convert"];

/// The file `name` after each of `commands` has replaced it.
fn rewritten(name: &str, text: impl AsRef<[u8]>, commands: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let run = |command: &&str| {
        let run = ninefold(&[command, name, "-o", name]).in_folder(&folder).run();
        assert_eq!(run.code, 0, "{run:?}");
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    commands.iter().map(run).collect()
}

#[test]
fn a_table_that_is_replaced_keeps_its_columns_and_a_second_run_adds_nothing() {
    let wrong = format!("17{}", &SOLUTION[2..]);
    let table = format!(
        "id,quizzes,solution,difficulty,note\n7,{PROPER},{wrong},-1.5,\"a, \"\"b\"\" \"\n8,{PROPER},,hard,=1+1\n"
    );
    for command in COMMANDS {
        let [first, second] = &rewritten("k.csv", &table, &[command; 2])[..] else { unreachable!() };
        let solution = if matches!(command, "solve" | "convert") { "input_solution" } else { "solution" };
        let difficulty = if command == "rate" { "input_difficulty" } else { "difficulty" };
        let last = if command == "rate" { "error,effort" } else { "error" };
        let ends = [
            format!(",{last},variant,id,{solution},{difficulty},note"),
            format!(",7,{wrong},-1.5,\"a, \"\"b\"\" \""),
            ",8,,hard,'=1+1".into(),
        ];
        assert!(first.lines().zip(&ends).filter(|(line, end)| line.ends_with(*end)).count() == 3, "{first}");
        assert_eq!(first, second);
    }
}

#[test]
fn json_that_is_replaced_keeps_its_keys_and_a_second_run_adds_nothing() {
    let json = format!(
        r#"{{"source": "Mail", "all": [{{"grid": "{PROPER}", "line": 9, "big": 12345678901234567890123, "by": {{"name": "é"}}}}]}}"#
    );
    for command in COMMANDS.into_iter().chain(["hint", "explain"]) {
        let [first, second] = &rewritten("k.json", &json, &[command; 2])[..] else { unreachable!() };
        let end =
            r#""line":1,"input_line":9,"big":12345678901234567890123,"by":{"name": "é"},"source":"Mail"}"#;
        assert!(first.trim_end().ends_with(end), "{first}");
        assert_eq!(first, second);
    }
}

#[test]
fn commands_in_turn_replace_only_their_own_answers() {
    let table = format!("puzzle,difficulty,input_difficulty\n{PROPER},mine,too\n");
    let last = rewritten("k.csv", table, &["rate", "count", "check", "rate", "count", "rate"]).pop().unwrap();
    let header = last.lines().next().unwrap().split_once(",error,effort,variant,").unwrap().1;
    assert_eq!(header, "count,at_limit,stated_solution_correct,input_input_difficulty,input_difficulty");
    assert!(last.ends_with(",mine,too\n"), "{last}");
    let stated = format!("id,puzzle,solution\n1,{PROPER},{SOLUTION}\n");
    let turns = rewritten("k.csv", stated, &["solve", "rate", "solve", "count", "solve", "rate", "solve"]);
    assert!(turns[6].lines().next().unwrap().ends_with(",count,at_limit,id,input_solution"), "{turns:?}");
    let alike = format!("puzzle,verdict,file,line,error\n{PROPER},fun,book.pdf,17,typo\n");
    assert!(rewritten("k.csv", alike, &["check"; 2])[1].ends_with(",fun,book.pdf,17,typo\n"));
    let made = ninefold(&["generate", "-f", "csv"]).run().stdout;
    assert!(rewritten("g.csv", made, &["rate"])[0].contains(",error,effort,variant,solution,seed\n"));
}

#[test]
fn a_variant_is_not_replaced_unasked_by_less_than_it_holds() {
    let killer = format!("Author: Me\n{}", include_str!("../../../../examples/killer.txt"));
    let converted = |format| ninefold(&["convert", "-f", format]).input(&killer).run().stdout;
    let small = format!("6x6~5+1{}\n", ".".repeat(34));
    for (name, text, commands) in [
        ("k.json", converted("fpuzzles"), &COMMANDS[..]),
        ("k.csv", format!("id,puzzle\n1,{}", converted("sudokupad")), &["select", "rate"]),
        ("k.txt", small, &["convert", "select"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), &text).unwrap();
        for command in commands {
            let run = ninefold(&[command, name, "-o", name]).in_folder(&folder).run();
            assert!(run.code == 2 && run.stderr.contains("replacing the input would lose"), "{run:?}");
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        }
        let asked = ninefold(&["convert", name, "-o", name, "-f", "fpuzzles"]).in_folder(&folder).run();
        assert_eq!(asked.code, 0, "{asked:?}");
    }
}

#[test]
fn the_kept_keys_of_f_puzzles_state_no_rule_a_second_time() {
    let mixed = include_str!("../../../../examples/mixed.txt");
    let link = ninefold(&["convert", "-f", "sudokupad"]).input(mixed).run().stdout;
    let object = ninefold(&["convert", "-f", "fpuzzles"]).input(&link).run().stdout;
    let kept = ninefold(&["convert", "-f", "json", "--keep-columns"]).input(&object).run().stdout;
    let line = |text: &str| ninefold(&["convert", "-f", "line"]).input(text).run().stdout;
    assert_eq!(line(&kept), line(&link));
    assert!(!kept.contains("input_"), "{kept}");
}

#[test]
fn a_table_in_latin_1_keeps_its_letters() {
    let table = [b"puzzle;setter\n", PROPER.as_bytes(), b";Andr\xe9\n"].concat();
    assert!(rewritten("k.csv", table, &["check"])[0].ends_with(",André\n"));
}

#[test]
fn columns_are_kept_in_any_output_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let objects = format!("{{\"puzzle\": \"{PROPER}\"}}\n").repeat(5000)
        + &format!("{{\"puzzle\": \"{PROPER}\", \"late\": [1]}}\n");
    fs::write(folder.path().join("b.json"), &objects).unwrap();
    let table = format!("puzzle,n\n{PROPER},1\n{},2\n", &PROPER[1..]);
    let run = |arguments: &[&str], input: &str| {
        ninefold(&[&["check", "--keep-columns"], arguments].concat()).input(input).in_folder(&folder).run()
    };

    let both = run(&["-f", "csv", "-", "b.json"], &table);
    let lines = both.lines();
    assert!(
        lines[0].ends_with(",n,late") && lines[2].ends_with(",2,") && lines[5003].ends_with(",,[1]"),
        "{:?}",
        &lines[..3]
    );
    assert_eq!(
        run(&["-f", "json"], &table).json().iter().map(|row| row["n"].clone()).collect::<Vec<_>>(),
        ["1", "2"]
    );

    let late = run(&["-o", "out.csv"], &objects);
    assert!(
        late.code == 2
            && late.stderr.contains("cannot keep 'late'")
            && !folder.path().join("out.csv").exists()
    );
    assert_eq!(run(&[], &table).stdout, run(&["-f", "csv"], &table).stdout);
    assert!(run(&["-f", "line"], &table).stderr.contains("only CSV and JSON"));
}

#[test]
fn a_file_is_not_replaced_by_less_than_it_held() {
    let object = format!("{{\"puzzle\": \"{PROPER}\"}},\n");
    for (name, text, output) in [
        ("k.tsv", format!("puzzle\tsetter\n{PROPER}\tme\n"), "k.tsv"),
        ("k.json", format!("[{object}{{\"todo\": 1}}]"), "k.json"),
        ("cut.json", format!("[\n{object}{object}"), "old"),
        ("cut.xml", format!("<opensudoku>\n<game data=\"{PROPER}\"/>\n<game da"), "old"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        [name, "old"].iter().for_each(|name| fs::write(folder.path().join(name), &text).unwrap());
        let run = ninefold(&["rate", name, "-o", output]).in_folder(&folder).run();
        assert_eq!((fs::read_to_string(folder.path().join(output)).unwrap(), run.code), (text, 2), "{run:?}");
    }
}

#[test]
fn hints_and_explanations_read_back_as_their_puzzles() {
    let made = ninefold(&["generate", "-n", "12", "--difficulty", "expert", "--seed", "4"]).run().stdout;
    let labels = ["#12 Sunday", "100%", "// C#", "% a"];
    let labelled =
        made.lines().zip(labels.iter().cycle()).map(|(puzzle, label)| format!("{puzzle},{label}\n"));
    let table = format!(
        "puzzle,label,entries\n{}{PROPER},played,8{}\n",
        labelled.collect::<String>(),
        ".".repeat(80)
    );
    let positions = |text: &str| {
        let run = ninefold(&["convert", "-f", "json"]).input(text).run();
        assert_eq!(run.code, 0, "{run:?}");
        run.json()
            .iter()
            .map(|row| ["puzzle", "entries", "label"].map(|key| row[key].to_string()))
            .collect::<Vec<_>>()
    };
    for command in [
        "hint -f grid",
        "hint --all -f grid",
        "explain -f grid",
        "check --why -f grid",
        "convert -f pencilmarks",
    ] {
        let written = ninefold(&Vec::from_iter(command.split(' '))).input(&table).run().stdout;
        assert_eq!(positions(&written), positions(&table), "{command}");
    }
}
