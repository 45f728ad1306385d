//! Running contestants in turn, and printing how they compare.

use std::process::Command;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Race {
    /// Another program, as NAME=COMMAND. In the command `{}` stands for a file of 81-cell lines. The last
    /// line on its standard error is microseconds per puzzle, reading and writing left out.
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    pub peers: Vec<Peer>,
    /// How often each contestant runs. Its best time counts.
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: u32,
}

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    command: String,
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        Ok(Self { name: name.to_owned(), command: command.to_owned() })
    }
}

/// One run of a peer.
pub struct Answers {
    pub lines: Vec<String>,
    /// Per puzzle, by its own clock.
    pub micros: f64,
    /// For the whole process, by ours.
    pub seconds: f64,
}

impl Peer {
    pub fn run(&self, argument: impl AsRef<std::ffi::OsStr>) -> Result<Answers> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &self.command.replace("{}", "\"$0\"")]).arg(argument);
        let (output, seconds) = timed(|| shell.output());
        let output = output?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {stderr}", self.name);
        let micros = stderr.lines().last().and_then(|line| line.trim().parse().ok());
        Ok(Answers {
            lines: String::from_utf8(output.stdout)?.lines().map(str::to_owned).collect(),
            micros: micros.with_context(|| format!("{} did not end with its time: {stderr}", self.name))?,
            seconds,
        })
    }

    /// Runs on a file, and fails unless the peer finds these counts.
    pub fn run_counting(&self, file: &std::path::Path, counts: &[u64]) -> Result<Answers> {
        let answers = self.run(file)?;
        ensure!(answers.lines.len() == counts.len(), "{} gave {} answers", self.name, answers.lines.len());
        for (line, (theirs, ours)) in (1..).zip(answers.lines.iter().zip(counts)) {
            ensure!(
                *theirs == ours.to_string(),
                "puzzle {line}: {} says {theirs}, and we say {ours}",
                self.name
            );
        }
        Ok(answers)
    }
}

/// The result of some work, and its seconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

/// The best time of each contestant: ours, then the peers.
pub struct Times {
    pub ours: Vec<f64>,
    pub peers: Vec<f64>,
}

impl Times {
    pub fn best_peer(&self) -> Option<f64> {
        self.peers.iter().copied().reduce(f64::min)
    }
}

impl Race {
    /// Alternates between us and the peers, since a machine's speed drifts.
    pub fn run(
        &self,
        mut ours: impl FnMut() -> Result<Vec<f64>>,
        mut theirs: impl FnMut(&Peer) -> Result<f64>,
    ) -> Result<Times> {
        let mut lap = || -> Result<_> {
            Ok(Times { ours: ours()?, peers: self.peers.iter().map(&mut theirs).collect::<Result<_>>()? })
        };
        let mut best = lap()?;
        for _ in 1..self.runs {
            let next = lap()?;
            for (best, next) in
                best.ours.iter_mut().chain(&mut best.peers).zip(next.ours.iter().chain(&next.peers))
            {
                *best = best.min(*next);
            }
        }
        Ok(best)
    }

    /// Starts a Markdown table.
    pub fn print_heading(&self, first: &str, ours: &[&str]) {
        let names: Vec<_> =
            self.peers.iter().map(|peer| peer.name.as_str()).chain(ours.iter().copied()).collect();
        println!("| {first} | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
    }
}

/// Adds a row to the table. Our times come with their multiple of the best peer's speed.
pub fn print_row(name: &str, times: &Times) {
    let ours = times.ours.iter().map(|&time| match times.best_peer() {
        Some(peer) => format!("{} ({:.1}x)", figure(time), peer / time),
        None => figure(time),
    });
    let cells: Vec<_> = times.peers.iter().map(|&time| figure(time)).chain(ours).collect();
    println!("| {name} | {} |", cells.join(" | "));
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_that_disagrees_fails_the_run() {
        let peer: Peer = "liar=echo 1; echo 2; echo 0.5 >&2".parse().unwrap();
        assert_eq!(peer.run_counting("unread".as_ref(), &[1, 2]).unwrap().micros, 0.5);
        let error = peer.run_counting("unread".as_ref(), &[1, 1]).err().unwrap();
        assert_eq!(error.to_string(), "puzzle 2: liar says 2, and we say 1");
    }
}
