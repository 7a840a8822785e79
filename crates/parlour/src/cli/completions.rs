//! `parlour completions`.

use std::io::{Write, stdout};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

/// Print the script that completes Parlour's commands in a shell
#[derive(Args)]
#[command(after_help = "Examples:
  parlour completions bash > ~/.local/share/bash-completion/completions/parlour
  parlour completions fish > ~/.config/fish/completions/parlour.fish")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        // Written to memory first, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "parlour", &mut script);
        Ok(stdout().write_all(&script)?)
    }
}
