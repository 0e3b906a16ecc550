//! What holds for every command.

use crate::support::sudoku;

/// The commands that a page of help lists.
fn listed_commands(help: &str) -> impl Iterator<Item = &str> {
    let section = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = section.take_while(|line| !line.is_empty());
    let names = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    names.filter(|&name| !name.is_empty() && name != "help")
}

#[test]
fn every_help_has_an_example() {
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = sudoku(&format!("{command} --help")).success();
        let examples = help.split_once("Example").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("sudoku{command} ")), "sudoku{command}:\n{help}");
        commands.extend(listed_commands(&help).map(|name| format!("{command} {name}")));
    }
}

#[test]
fn bad_usage_is_exit_2() {
    for words in ["", "nonsense", "convert --to nonsense", "convert --box 3"] {
        let run = sudoku(words);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{run}");
    }
}
