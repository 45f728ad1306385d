//! Running the command, and puzzles that many tests use.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

pub const PROPER: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
pub const SOLUTION: &str =
    "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
/// Two solutions, of which `SOLUTION` is the smaller.
pub const TWO: &str = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";
/// No solution, and no digit repeated.
pub const NONE: &str = "..2.7...8.............8..7.7...........5.9...8........3.....48..............9...7";
/// Two 1s in row 1.
pub const CLASH: &str = "1.......1........................................................................";
pub const EMPTY: &str = ".................................................................................";

/// The command with these arguments, not yet run.
pub fn ninefold(arguments: &[&str]) -> Call {
    let mut command = Command::new(BINARY);
    command.args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Call { command, input: Vec::new() }
}

pub struct Call {
    command: Command,
    input: Vec<u8>,
}

impl Call {
    /// What comes on standard input.
    pub fn input(mut self, input: impl AsRef<[u8]>) -> Self {
        self.input = input.as_ref().into();
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn in_folder(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    /// Starts the command with all three streams piped.
    pub fn spawn(&mut self) -> Child {
        self.command.spawn().unwrap()
    }

    pub fn run(mut self) -> Run {
        let mut child = self.spawn();
        let mut stdin = child.stdin.take().unwrap();
        // The command may end without reading all of its input.
        let feeder = thread::spawn(move || drop(stdin.write_all(&self.input)));
        let output = child.wait_with_output().unwrap();
        feeder.join().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { stdout, stderr, code: output.status.code().unwrap() }
    }
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub code: i32,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    /// Each line of the output, as JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A path in the shared data.
pub fn shared(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("NINEFOLD_SHARED").expect("NINEFOLD_SHARED names the shared data")).join(path)
}
