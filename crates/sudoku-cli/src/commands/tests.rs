//! The record of every command and flag, so that none is removed or renamed unseen.

use clap::{Arg, Command, CommandFactory};

use crate::Cli;

fn describe(command: &Command, lines: &mut Vec<String>) {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let flags = command.get_arguments().filter(|flag| flag.get_id() != "help");
    let mut flags: Vec<String> = flags.map(|flag| format!("{name} {}", spell(flag))).collect();
    flags.sort();
    lines.push(name.to_owned());
    lines.extend(flags);
    let mut commands = Vec::from_iter(command.get_subcommands());
    commands.sort_by_key(|command| command.get_name());
    commands.into_iter().for_each(|command| describe(command, lines));
}

fn spell(flag: &Arg) -> String {
    let mut words = vec![flag.to_string()];
    words.extend(flag.get_short().map(|short| format!("(-{short})")));
    words.extend(flag.is_required_set().then(|| "required".to_owned()));
    if flag.get_action().takes_values() {
        let choices = flag.get_possible_values();
        let choices: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
        words.extend((!choices.is_empty()).then(|| choices.join("|")));
        words.extend(flag.get_default_values().iter().map(|it| format!("= {}", it.display())));
    }
    words.join(" ")
}

/// A released line may gain choices, and must otherwise stay as it is.
#[test]
fn every_flag() {
    let (mut sudoku, mut lines) = (Cli::command().disable_help_subcommand(true), Vec::new());
    sudoku.build();
    describe(&sudoku, &mut lines);
    insta::assert_snapshot!(lines.join("\n"));
}
