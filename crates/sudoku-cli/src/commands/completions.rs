//! `sudoku completions`

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use sudoku_batch::Verdict;

use crate::console::Console;
use crate::flags::DestinationArgs;

const EXAMPLES: &str = "\
Save the script where the shell looks for such: ~/.local/share/bash-completion/completions for
bash, a folder of $fpath for zsh, or ~/.config/fish/completions for fish.

Examples:
  sudoku completions bash -o sudoku.bash
  sudoku completions zsh -o _sudoku
  sudoku completions fish -o sudoku.fish";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Whose script to write
    #[arg(ignore_case = true)]
    shell: Shell,

    #[command(flatten)]
    destination: DestinationArgs,
}

impl Args {
    pub(crate) fn run(self, mut sudoku: Command, console: &Console) -> Result<Verdict> {
        // The generator would panic at a failure to write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut sudoku, "sudoku", &mut script);
        self.destination.open_plain(console)?.finish_with(script)
    }
}
