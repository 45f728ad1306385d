//! Runs every `console` block of the README, the manual and the promises.
//!
//! A line that starts with `$ ` is a shell command, which lines that start with `> ` continue. The lines
//! after it are what it must print, where `...` alone stands for any lines and `[..]` for any text. The
//! commands of one page share a folder, which starts with a copy of `examples/`.
//!
//! `sh` blocks hold the commands that build and test, and `.ci/run` runs those.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::BINARY;

#[derive(Debug, Default, PartialEq)]
struct Example {
    line: usize,
    command: String,
    expected: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let (mut inside, mut before) = (false, 0);
    for (line, text) in (1..).zip(page.lines()) {
        if text.starts_with("```") {
            (inside, before) = (text == "```console", examples.len());
        } else if !inside {
        } else if let Some(command) = text.strip_prefix("$ ") {
            examples.push(Example { line, command: command.into(), expected: Vec::new() });
        } else {
            let example = examples[before..].last_mut().expect("a console block starts with a command");
            match text.strip_prefix("> ").or(text.strip_prefix('>')).filter(|_| example.expected.is_empty()) {
                Some(more) => example.command += &format!("\n{more}"),
                None => example.expected.push(text.trim_end().into()),
            }
        }
    }
    examples
}

fn lines_match(expected: &[String], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        [any, rest @ ..] if any == "..." => (0..=actual.len()).any(|skip| lines_match(rest, &actual[skip..])),
        [line, rest @ ..] => {
            actual.first().is_some_and(|first| line_matches(line, first)) && lines_match(rest, &actual[1..])
        }
    }
}

fn line_matches(expected: &str, actual: &str) -> bool {
    let Some((start, rest)) = expected.split_once("[..]") else { return expected == actual };
    let Some(tail) = actual.strip_prefix(start) else { return false };
    (0..=tail.len()).filter_map(|skip| tail.get(skip..)).any(|end| line_matches(rest, end))
}

/// What the command prints on both streams, with `ninefold` meaning the built binary.
fn run(command: &str, folder: &Path) -> String {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1\n{command}")]).current_dir(folder).stdin(Stdio::null());
    String::from_utf8(shell.env("PATH", path).env_remove("CLICOLOR_FORCE").output().unwrap().stdout).unwrap()
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files_in =
        |name: &str| fs::read_dir(root.join(name)).into_iter().flatten().map(|f| f.unwrap().path());
    let promises = files_in("promises").flat_map(|release| files_in(release.to_str().unwrap()));
    let pages = files_in("docs")
        .chain(files_in("."))
        .chain(promises)
        .filter(|path| path.extension().is_some_and(|e| e == "md"));
    let (mut count, mut failures) = (0, String::new());
    for page in pages {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("examples")).unwrap();
        for file in files_in("examples").filter(|path| path.is_file()) {
            fs::copy(&file, folder.path().join("examples").join(file.file_name().unwrap())).unwrap();
        }
        for Example { line, command, expected } in examples(&fs::read_to_string(&page).unwrap()) {
            let actual = run(&command, folder.path());
            if !lines_match(&expected, &actual.lines().map(str::trim_end).collect::<Vec<_>>()) {
                let name = page.file_name().unwrap().display();
                failures += &format!("\n{name}:{line}: $ {command}\nprinted:\n{actual}");
            }
            count += 1;
        }
    }
    assert!(failures.is_empty(), "{failures}");
    assert!(count > 0, "no examples were found");
}

#[test]
fn continuous_integration_runs_every_command_that_builds_or_tests() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let texts_in = |name: &str| {
        let paths = fs::read_dir(root.join(name)).unwrap().map(|file| file.unwrap().path());
        paths.filter_map(|path| fs::read_to_string(path).ok()).collect::<String>()
    };
    let (scripts, pages) =
        (texts_in(".ci"), texts_in("docs") + &fs::read_to_string(root.join("README.md")).unwrap());
    let commands: Vec<_> = pages
        .split("```sh\n")
        .skip(1)
        .flat_map(|block| block.lines().take_while(|&line| line != "```"))
        .collect();
    assert!(commands.len() >= 2);
    for command in commands {
        assert!(scripts.contains(command), "no script in .ci runs: {command}");
    }
}

#[test]
fn only_console_blocks_hold_examples() {
    let found = examples("$ no\n```sh\n$ no\n```\n```console\n$ cat <<END\n> a\n> END\na\n```\n");
    assert_eq!(found, [Example { line: 6, command: "cat <<END\na\nEND".into(), expected: vec!["a".into()] }]);
}

#[test]
fn wildcards_do_not_hide_a_difference() {
    let expected = ["a[..]c", "...", "z"].map(String::from);
    assert!(lines_match(&expected, &["abbc", "x", "y", "z"]));
    assert!(!lines_match(&expected, &["abbd", "z"]));
    assert!(!lines_match(&expected, &["ac", "z", "more"]));
}
