//! Inputs, and the output file.

use std::fs;
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use crate::{NONE, PROPER, SOLUTION, TWO, ninefold};

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Each file's name and text.
fn contents(folder: impl AsRef<Path>) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let describe = |path: &Path| {
        format!("{}: {}", path.file_name().unwrap().display(), fs::read_to_string(path).unwrap())
    };
    let mut files: Vec<_> = paths.map(|path| describe(&path)).collect();
    files.sort();
    files
}

#[test]
fn files_standard_input_and_arguments_mix_in_order() {
    let folder = folder_with(&[("two.txt", TWO)]);
    let run =
        ninefold(&["check", "two.txt", "-", "gone.txt", ".", PROPER]).input(NONE).in_folder(&folder).run();
    assert_eq!((run.lines(), run.code), (vec!["several", "none", "unique"], 2));
    let messages: Vec<_> = run.stderr.lines().collect();
    assert!(messages[0].starts_with("ninefold: gone.txt: ") && !messages[0].contains("os error"));
    assert_eq!(messages[1..], ["ninefold: .: a folder, not a file; name the files in it"]);
}

#[test]
fn a_puzzle_may_start_like_an_option() {
    let rows: Vec<_> = (0..9).map(|row| &PROPER[row * 9..][..9]).collect();
    for puzzle in [PROPER.replace('.', "-"), format!("-------------\n{}", rows.join("\n"))] {
        assert_eq!(ninefold(&["solve", &puzzle, "--format", "line"]).run().lines(), [SOLUTION]);
    }
    assert_eq!(ninefold(&["count", &NONE.replace('.', "-")]).run().lines(), ["0"]);
}

#[test]
fn a_mistyped_puzzle_is_not_a_missing_file() {
    let with_letter = PROPER.replace('.', "0").replacen('0', "O", 1);
    for (puzzle, cause) in
        [(&PROPER[..80], "80 cells"), (&PROPER[..30], "30 cells"), (&with_letter, "column 1")]
    {
        let run = ninefold(&["solve", puzzle]).run();
        assert!(
            run.stderr.starts_with("ninefold: argument: line 1") && run.stderr.contains(cause),
            "{run:?}"
        );
        assert_eq!((run.lines(), run.code), (vec!["error"], 2));
    }
    for name in ["2026-12-25.txt", "17", "sets/2026/12/25/000001", "puzzles", &format!("{PROPER}.txt")] {
        let run = ninefold(&["solve", name]).run();
        assert!(run.stderr.starts_with(&format!("ninefold: {name}: ")) && run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
fn an_input_without_a_puzzle_is_an_error() {
    let run = ninefold(&["solve"]).run();
    assert!(run.stdout.is_empty() && run.stderr.contains("no puzzle") && run.code == 2, "{run:?}");
}

#[test]
fn the_output_may_be_the_input() {
    let folder = folder_with(&[("a", PROPER)]);
    assert_eq!(ninefold(&["solve", "a", "-o", "a"]).in_folder(&folder).run().code, 0);
    assert_eq!(contents(&folder), [format!("a: {SOLUTION}\n")]);
}

#[test]
fn a_bad_puzzle_costs_only_its_own_line_of_the_output_file() {
    let folder = folder_with(&[("out", "old")]);
    let run = ninefold(&["check", "-o", "out", PROPER, &TWO[..50]]).in_folder(&folder).run();
    assert_eq!((contents(&folder), run.code), (vec!["out: unique\nerror\n".into()], 2));
}

#[test]
fn a_failed_run_leaves_every_file_as_it_was() {
    let damaged = format!("{PROPER}\n{}\n", &TWO[..80]);
    let folder = folder_with(&[("good", PROPER), ("damaged", &damaged), ("empty", ""), ("out", "old")]);
    let before = contents(&folder);
    let calls: [&[&str]; 7] = [
        &["gone", "-o", "out"],
        &["gone", "-o", "new"],
        &["good", "gone", "-o", "out"],
        &["empty", "-o", "out"],
        &[&TWO[..80], "-o", "out"],
        &["damaged", "-o", "./damaged"],
        &["good", "-o", "no/such/folder"],
    ];
    for arguments in calls {
        let run = ninefold(&[&["convert"], arguments].concat()).in_folder(&folder).run();
        assert_eq!((contents(&folder), run.code), (before.clone(), 2), "{arguments:?}");
    }
}

#[test]
fn an_interrupted_run_leaves_the_old_file() {
    let folder = folder_with(&[("out", "old")]);
    let mut child = ninefold(&["convert", "-o", "out"]).in_folder(&folder).spawn();
    // This is more than a pipe holds, so the command is at work by the time it has all gone in.
    child.stdin.as_mut().unwrap().write_all(format!("{PROPER}\n").repeat(20_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "old");
    assert!(!cfg!(target_os = "linux") || contents(&folder).len() == 1);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_a_private_file_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_with(&[("real", "old")]);
    let path = |name: &str| folder.path().join(name);
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o600)).unwrap();
    for (link, target) in [("link", "real"), ("dangling", "new")] {
        symlink(target, path(link)).unwrap();
        assert_eq!(ninefold(&["check", PROPER, "-o", link]).in_folder(&folder).run().code, 0);
        assert!(path(link).is_symlink() && fs::read_to_string(path(target)).unwrap() == "unique\n");
    }
    assert_eq!(path("real").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_written_and_not_replaced() {
    use std::os::unix::fs::FileTypeExt;
    let folder = folder_with(&[]);
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut child = ninefold(&["check", PROPER, "-o", "pipe"]).in_folder(&folder).spawn();
    assert_eq!(fs::read_to_string(&pipe).unwrap(), "unique\n");
    assert!(child.wait().unwrap().success() && pipe.metadata().unwrap().file_type().is_fifo());
}

#[test]
#[cfg(unix)]
fn a_redirected_standard_output_is_neither_read_nor_replaced() {
    let folder = folder_with(&[("a", PROPER), ("log", "old\n")]);
    let shell = |script: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, crate::BINARY]).current_dir(&folder).output().unwrap().status.code()
    };
    for output in ["", "-o -", "-o /dev/stdout"] {
        assert_eq!(shell(&format!(r#""$0" check a {output} >> a"#)), Some(2));
    }
    assert_eq!(shell(r#""$0" check a -o /dev/stdout >> log"#), Some(0));
    assert_eq!(contents(&folder), [format!("a: {PROPER}"), "log: old\nunique\n".into()]);
}

#[test]
#[cfg(unix)]
fn any_link_to_an_open_stream_joins_what_is_written_there() {
    use std::os::unix::fs::symlink;
    let folder = folder_with(&[]);
    for (link, target) in [("out", "/dev/stdout"), ("twice", "out"), ("fd", "/dev/fd"), ("err", "fd/2")] {
        symlink(target, folder.path().join(link)).unwrap();
    }
    for name in ["out", "twice", "fd/1", "err", "/dev/../dev/stdout"] {
        let script = r#"{ echo before; "$0" check "$1" -o "$2"; echo after; } > log 2>&1"#;
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, crate::BINARY, PROPER, name]).current_dir(&folder).status().unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("log")).unwrap(),
            "before\nunique\nafter\n",
            "{name}"
        );
    }
}

#[test]
fn the_name_of_a_folder_is_never_taken_for_a_file() {
    let folder = folder_with(&[("old", "old")]);
    for name in ["new/", "new/.", "new//", "new/..", "old/", "."] {
        let run = ninefold(&["check", PROPER, "-o", name]).in_folder(&folder).run();
        assert!(run.code == 2 && run.stderr.contains("folder"), "{run:?}");
        assert_eq!(contents(&folder), ["old: old"]);
    }
}

#[test]
#[cfg(unix)]
fn a_name_may_be_as_long_as_the_system_allows() {
    let (name, folder) = ("n".repeat(255), folder_with(&[]));
    for (puzzle, verdict) in [(PROPER, "unique"), (TWO, "several")] {
        assert_eq!(ninefold(&["check", puzzle, "-o", &name]).in_folder(&folder).run().stderr, "");
        assert_eq!(contents(&folder), [format!("{name}: {verdict}\n")]);
    }
    let run = ninefold(&["check", PROPER, "-o", &"n".repeat(256)]).in_folder(&folder).run();
    assert_eq!((run.code, contents(&folder).len()), (2, 1));
}

#[test]
fn a_forgotten_command_is_pointed_out() {
    let run = ninefold(&[PROPER]).run();
    assert!(run.stderr.contains(&format!("ninefold solve {PROPER}")) && run.code == 2, "{run:?}");
}

#[test]
fn text_is_never_written_in_place_of_a_workbook_or_a_book() {
    for name in ["old.xlsx", "old.PDF"] {
        let folder = folder_with(&[(name, "old")]);
        for call in [["solve", PROPER, "-o", name], ["generate", "--count=1", "-o", name]] {
            let run = ninefold(&call).in_folder(&folder).run();
            assert_eq!((contents(&folder), run.code), (vec![format!("{name}: old")], 2));
        }
    }
}

#[test]
fn the_name_of_the_output_chooses_its_format_unless_a_flag_does() {
    for (arguments, start) in [
        (&["solve", PROPER, "-o", "out.CSV"][..], "puzzle,solution,"),
        (&["generate", "-o", "out.jsonl"], "{\"puzzle\":"),
        (&["solve", PROPER, "-f", "line", "-o", "out.json"], SOLUTION),
    ] {
        let folder = folder_with(&[]);
        assert_eq!(ninefold(arguments).in_folder(&folder).run().code, 0);
        let text = fs::read_to_string(folder.path().join(arguments[arguments.len() - 1])).unwrap();
        assert!(text.starts_with(start), "{text}");
    }
    let folder = folder_with(&[]);
    let run = ninefold(&["hint", PROPER, "-o", "out.csv"]).in_folder(&folder).run();
    assert!(run.code == 2 && run.stderr.contains("writes no CSV") && contents(&folder).is_empty(), "{run:?}");
}

#[test]
fn a_data_set_keeps_its_ids_and_has_each_bad_solution_flagged() {
    let (swapped, short) = (format!("17{}", &SOLUTION[2..]), &SOLUTION[1..]);
    let rows = [(PROPER, SOLUTION), (PROPER, &swapped), (PROPER, short), (&PROPER[1..], SOLUTION)];
    let rows = (1..).zip(rows).map(|(id, (puzzle, solution))| format!("p{id},{puzzle},{solution}\n"));
    let run = ninefold(&["check", "-f", "csv"])
        .input(format!("id,puzzle,solution\n{}", rows.collect::<String>()))
        .run();
    let flags = run.stdout.lines().map(|row| row.split(',').collect::<Vec<_>>()).map(|row| [row[5], row[2]]);
    assert_eq!(
        flags.collect::<Vec<_>>(),
        [["label", "stated_solution_correct"], ["p1", "true"], ["p2", "false"], ["p3", "false"], ["p4", ""]]
    );
    assert_eq!(run.stderr.matches("the stated solution is wrong").count(), 2);
}
