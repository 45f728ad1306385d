//! `ninefold completions` and `ninefold man`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command, ValueHint};
use clap_complete::Shell;

use crate::output::Output;
use crate::status::Status;

/// Print a script that teaches a shell to complete these commands
#[derive(Args)]
#[command(after_help = "Example:\n  source <(ninefold completions bash)")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "ninefold", &mut script);
        Output::create(None)?.write(&script)?;
        Ok(Status::Success)
    }
}

/// Print the man page
#[derive(Args)]
pub struct Man {
    /// Write it into this folder instead, with a page for each command
    #[arg(value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,
}

impl Man {
    pub fn run(self, command: Command) -> Result<Status> {
        if let Some(folder) = &self.folder {
            std::fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(command, folder))
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(command.disable_help_subcommand(true)).render(&mut page)?;
            Output::create(None)?.write(&page)?;
        }
        Ok(Status::Success)
    }
}
