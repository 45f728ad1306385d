//! A progress bar that appears, on a terminal, once the work proves long.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(100);
const WITH_TOTAL: &str =
    "{spinner} {bar:24} {percent:>2}%  {human_pos} done in {elapsed}, {eta} left  {wide_msg}";
const WITHOUT_TOTAL: &str = "{spinner} {human_pos} done in {elapsed}  {wide_msg}";
const SINGLE: &str = "{spinner} working for {elapsed}  {wide_msg}";

/// A bar for `total` puzzles, if that is known; the length may be set later. It clears itself when dropped.
///
/// While it lives, write to the terminal inside [`ProgressBar::suspend`].
pub fn bar(total: Option<u64>) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_finish(ProgressFinish::AndClear);
    if io::stderr().is_terminal() {
        let weak = bar.downgrade();
        // If the system refuses the thread, the work goes on without a bar.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(DELAY);
            while weak.upgrade().is_some_and(|bar| show(&bar)) {
                thread::sleep(TICK);
            }
        });
    }
    bar
}

fn show(bar: &ProgressBar) -> bool {
    let template = match (bar.length(), bar.position()) {
        (Some(0 | 1), _) | (None, 0) => SINGLE,
        (Some(_), 1..) => WITH_TOTAL,
        _ => WITHOUT_TOTAL,
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    if bar.is_finished() {
        return false;
    }
    // Do not draw over a pager.
    if bar.is_hidden() && !crate::output::is_writing() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.tick();
    true
}
