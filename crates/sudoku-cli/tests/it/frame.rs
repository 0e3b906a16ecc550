//! Usage, the manual and completions.

use crate::support::{Folder, sudoku};

#[test]
fn bad_usage_is_exit_2() {
    let meaningless = ["solve --method singles --first", "generate --rating="];
    let mistakes = ["", "nonsense", "convert --to nonsense", "convert --box 3"];
    for words in mistakes.into_iter().chain(meaningless) {
        let run = sudoku(words);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{run}");
    }
}

#[test]
fn a_time_limit_can_be_lifted() {
    let rated = sudoku("rate --time-limit none 1..43..2.1..43..").success();
    assert!(rated.contains("\teasy\t"), "{rated}");
}

#[test]
fn help_groups_the_commands() {
    insta::assert_snapshot!(sudoku("--help").success());
}

#[test]
fn help_fits_a_hundred_columns() {
    for command in ["", "generate", "grids estimate"] {
        let help = sudoku(&format!("{command} --help")).success();
        assert!(help.lines().all(|line| line.chars().count() <= 100), "{help}");
    }
}

#[test]
fn the_manual_has_a_page_for_a_nested_command() {
    let folder = Folder::new();
    folder.sudoku("manual man/man1").success();
    assert!(folder.read("man/man1/sudoku.1").contains(".SH \"EXIT STATUS\"\n"));
    let page = folder.read("man/man1/sudoku-latin-count.1").replace("\\-", "-");
    for part in ["--reduced", "computed afresh", ".SH EXAMPLES\n.nf\nsudoku latin count --size 9\n"]
    {
        assert!(page.contains(part), "{part}:\n{page}");
    }
}

#[test]
fn completions_know_the_flags_of_nested_commands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(sudoku(&format!("completions {shell}")).success().contains("reduced"), "{shell}");
    }
}
