//! `sudoku manual`

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use sudoku_batch::Verdict;

use crate::console::Console;
use crate::output::Output;

const EXAMPLES: &str = "\
There is a page for each command, such as sudoku-solve.1. `man` looks in ~/.local/share/man/man1.

Examples:
  sudoku manual man1";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The folder for the pages, which is made if it is missing
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

impl Args {
    pub(crate) fn run(self, sudoku: Command, console: &Console) -> Result<Verdict> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make the folder {}", self.folder.display()))?;
        let mut sudoku = sudoku.disable_help_subcommand(true);
        sudoku.build();
        write_pages(&sudoku, &self.folder, console)?;
        Ok(Verdict::Fine)
    }
}

/// The page of a command, and those of all commands under it.
fn write_pages(command: &Command, folder: &Path, console: &Console) -> Result<()> {
    let name = command.get_display_name().unwrap_or(command.get_name());
    Output::file(&folder.join(format!("{name}.1")), console)?.finish_with(page(command)?)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder, console))
}

/// What `--help` has after the flags is notes, which join the description, and then lists under
/// headings, such as the examples, which become sections.
fn page(command: &Command) -> io::Result<Vec<u8>> {
    let after_help = command.get_after_help().unwrap_or_default().to_string();
    let mut description = format!("{}.", command.get_about().unwrap_or_default());
    let mut lists = Roff::new();
    for paragraph in after_help.split("\n\n") {
        let Some((heading, lines)) = paragraph.split_once(":\n  ") else {
            description = format!("{description}\n\n{paragraph}");
            continue;
        };
        lists.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
        for line in lines.lines() {
            lists.text([roman(line.trim_start())]);
        }
        lists.control("fi", []);
    }
    let usage = command.clone().render_usage().to_string().replace("Usage: ", "");
    let bare = command.clone().long_about(description).after_help(None::<&str>);
    let bare = bare.override_usage(usage).mut_args(with_choices_inline);
    let mut page = Vec::new();
    Man::new(bare).source(concat!("sudoku ", env!("CARGO_PKG_VERSION"))).render(&mut page)?;
    lists.to_writer(&mut page)?;
    Ok(page)
}

/// The generator would give each choice a paragraph.
fn with_choices_inline(flag: Arg) -> Arg {
    let choices = flag.get_possible_values();
    if choices.is_empty() {
        return flag;
    }
    let choices: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
    let help = flag.get_help().unwrap_or_default();
    let help = format!("{help} [possible values: {}]", choices.join(", "));
    flag.help(help).hide_possible_values(true)
}
