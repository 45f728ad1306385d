//! The real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const SOLUTION: &str = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn run(display: &str, program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).env("DISPLAY", display).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().into()
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let mut tries = (0..300).inspect(|_| std::thread::sleep(Duration::from_millis(200)));
    assert!(tries.any(|_| holds()), "gave up waiting until {what}");
}

#[test]
fn a_puzzle_is_typed_solved_and_copied_and_survives_a_crash() {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-screen", "0", "1100x760x24"]).stdout(Stdio::piped());
    let mut server = Running(xvfb.spawn().unwrap());
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let (display, folder) = (format!(":{}", number.trim()), TempDir::new().unwrap());

    let xdotool = |arguments: &[&str]| run(&display, "xdotool", arguments);
    let window = || xdotool(&["search", "--onlyvisible", "--name", "^Ninefold$"]);
    let start = || {
        let mut app = Command::new(env!("CARGO_BIN_EXE_ninefold-app"));
        app.env("DISPLAY", &display).env("NINEFOLD_DATA", folder.path()).env_remove("WAYLAND_DISPLAY");
        let app = Running(app.spawn().unwrap());
        wait_until("the window opens", || !window().is_empty());
        xdotool(&["windowfocus", "--sync", &window()]);
        app
    };
    let clipboard = || run(&display, "xclip", &["-selection", "clipboard", "-o"]).replace('+', "");
    let copies_solution = || {
        xdotool(&["key", "ctrl+c"]);
        clipboard().starts_with(SOLUTION)
    };

    let app = start();
    xdotool(&["type", &format!("{PUZZLE}s")]);
    wait_until("the solution is copied", copies_solution);
    wait_until("the solution is saved", || {
        std::fs::read_to_string(folder.path().join("work.recent.json"))
            .is_ok_and(|json| json.contains("solution"))
    });
    drop(app);
    wait_until("the window and its clipboard are gone", || window().is_empty() && clipboard().is_empty());
    let _app = start();
    wait_until("the solution is back", copies_solution);
}
