//! The whole command, from start to exit.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ninefold::Verdict;
use tempfile::NamedTempFile;

use crate::puzzles;
use crate::race::{Race, print_row, timed};
use crate::solve::checked_verdicts;

#[derive(clap::Args)]
pub struct WholeCommand {
    /// A file of proper puzzles. Every second one is shuffled again and again.
    file: PathBuf,
    /// How many puzzles to make of them.
    #[arg(long, default_value_t = 500_000)]
    count: usize,
    /// The command to time.
    #[arg(long, default_value = "target/release/ninefold")]
    ninefold: PathBuf,
    #[command(flatten)]
    race: Race,
}

impl WholeCommand {
    pub fn run(&self) -> Result<()> {
        let (stock, mut rng) = (puzzles::held_back(&self.file, usize::MAX)?, Rng::with_seed(9));
        let puzzles: Vec<_> =
            stock.iter().cycle().take(self.count).map(|grid| puzzles::shuffle(grid, &mut rng)).collect();
        let (lines, (verdicts, counts)) = (puzzles::write(&puzzles)?, checked_verdicts(&puzzles)?);
        let (mut rows, mut expected) = (String::from("quizzes,solutions\n"), String::new());
        for (puzzle, verdict) in puzzles.iter().zip(verdicts) {
            let Verdict::Unique(solution) = verdict else { anyhow::bail!("{puzzle} is not a proper puzzle") };
            rows += &format!("{},{solution}\n", puzzle.to_string().replace('.', "0"));
            expected += &format!("{solution}\n");
        }
        let mut table = NamedTempFile::new()?;
        table.write_all(rows.as_bytes())?;
        for input in [lines.path(), table.path()] {
            ensure!(
                self.solve(input, 2).output()?.stdout == expected.as_bytes(),
                "the command's answers are wrong"
            );
        }

        let ours = ["Ninefold", "from CSV", "two threads", "two processes"];
        self.race.print_heading("Microseconds a puzzle", &ours);
        let per_puzzle = |seconds: f64| seconds * 1e6 / self.count as f64;
        let time = |input: &Path, threads: u32, processes: u32| -> Result<f64> {
            let (outcome, seconds) = timed(|| -> Result<()> {
                let spawn = |_| self.solve(input, threads).stdout(Stdio::null()).spawn();
                for mut child in (0..processes).map(spawn).collect::<Result<Vec<_>, _>>()? {
                    ensure!(child.wait()?.success(), "the command failed");
                }
                Ok(())
            });
            outcome.map(|()| per_puzzle(seconds) / f64::from(processes))
        };
        let (lines, table) = (lines.path(), table.path());
        let times = self.race.run(
            || Ok(vec![time(lines, 1, 1)?, time(table, 1, 1)?, time(lines, 2, 1)?, time(lines, 1, 2)?]),
            |peer| Ok(per_puzzle(peer.run_counting(lines, &counts)?.seconds)),
        )?;
        print_row(&puzzles::name(&self.file), &times);
        Ok(())
    }

    fn solve(&self, input: &Path, threads: u32) -> Command {
        let mut command = Command::new(&self.ninefold);
        command.args(["solve", "--threads", &threads.to_string()]).arg(input);
        command
    }
}
