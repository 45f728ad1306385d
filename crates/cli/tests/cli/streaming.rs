//! Threads and pipes.

use std::io::{BufRead, BufReader, Read, Write};

use crate::{CLASH, EMPTY, PROPER, SOLUTION, TWO, ninefold};

#[test]
fn answers_and_messages_keep_their_order_on_any_number_of_threads() {
    let kinds = [(SOLUTION, "1"), (TWO, "2"), (CLASH, "0"), (&TWO[..47], "error"), (EMPTY, "50+")];
    let picks: Vec<_> =
        (0..12_000usize).map(|n| kinds[if n % 97 == 96 { 4 } else { n * n / 7 % 4 }]).collect();
    let input: String = picks.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect();
    let run = |threads| ninefold(&["count", "--limit", "50", "--threads", threads]).input(&input).run();
    let alone = run("1");
    assert!(alone.lines().into_iter().eq(picks.iter().map(|pick| pick.1)));
    assert!(run("7") == alone);
}

#[test]
fn a_waiting_pipe_gets_each_answer_at_once() {
    let rows: String = (0..9).map(|row| format!("{}\n", &TWO[row * 9..][..9])).collect();
    for threads in ["1", "4"] {
        let mut child = ninefold(&["check", "--threads", threads]).spawn();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (puzzle, answer) in
            [(&format!("{PROPER}\n"), "unique"), (&rows, "several"), (&format!("{CLASH}\n"), "none")]
        {
            stdin.write_all(puzzle.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_though_the_input_is_still_open() {
    let mut child = ninefold(&["solve", "--all", "--threads", "2"]).spawn();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{EMPTY}").unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_stream_takes_little_memory_and_no_more_threads_than_asked_for_or_cores() {
    let cores = std::thread::available_parallelism().unwrap().get() as u64;
    assert_streams_on("1", 1);
    assert_streams_on("1024", cores.min(1024));
}

#[cfg(target_os = "linux")]
fn assert_streams_on(asked: &str, threads: u64) {
    const BLOCKS: usize = 1000;
    let block = format!("{PROPER}\n").repeat(1000);
    let mut child = ninefold(&["convert", "--threads", asked]).spawn();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| (0..BLOCKS).for_each(|_| stdin.write_all(block.as_bytes()).unwrap()));
        let mut answers = vec![0; block.len()];
        (0..BLOCKS).for_each(|_| stdout.read_exact(&mut answers).unwrap());
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let field = |name: &str| -> u64 {
        status.split(name).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    };
    assert!(field("VmHWM:") < 48_000 && field("Threads:") == threads, "{status}");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
