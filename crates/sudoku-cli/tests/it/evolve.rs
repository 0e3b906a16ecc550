//! `evolve`, and `generate --mask`.

use crate::support::puzzles::{EASY, HARD, TWO_SOLUTIONS, lines};
use crate::support::{Folder, piped, sudoku};

fn pattern(line: &str) -> String {
    line.chars().take(81).map(|cell| if cell == '.' { '.' } else { 'x' }).collect()
}

#[test]
fn a_mask_may_be_crosses_or_a_puzzle_in_a_file() {
    let made = sudoku(&format!("generate -n 2 --seed 1 --mask {}", pattern(HARD))).success();
    assert_eq!(Vec::from_iter(made.lines().map(pattern)), [pattern(HARD), pattern(HARD)]);
    let folder = Folder::new().with("hard.txt", HARD);
    assert_eq!(folder.sudoku("generate -n 2 --seed 1 --mask hard.txt").success(), made);
}

#[test]
fn the_output_starts_the_next_run() {
    for format in ["line", "csv", "json"] {
        let first = sudoku(&format!("evolve --seed 1 --rating 7.0.. -n 2 --to {format}")).success();
        let again = piped(&first, &format!("evolve - --seed 2 --rating 7.0.. -n 2 --to {format}"));
        let sorted =
            |text: &str| std::collections::BTreeSet::from_iter(text.lines().map(String::from));
        assert_eq!(sorted(&again.success()), sorted(&first));
    }
}

#[test]
fn a_faulty_start_is_refused() {
    for (second, cause) in [(TWO_SOLUTIONS, "puzzle 2 to start from"), (&EASY[1..], "<stdin>:2")] {
        let run = piped(&lines(&[EASY, second]), "evolve - --seed 1 --clues ..20");
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    let mut evolve = folder.command(&format!("evolve {HARD} --rating 12.. -o best.txt"));
    let mut child = evolve.stderr(Stdio::piped()).spawn().unwrap();
    // The seed is reported once the search is about to start.
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(messages.next().unwrap().unwrap().starts_with("seed: "));
    Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!(folder.sudoku("check best.txt").success().lines().count(), 1);
}

#[test]
fn a_file_of_several_puzzles_is_no_mask() {
    let folder = Folder::new().with("two.txt", format!("{HARD}\n{HARD}\n"));
    let refusal = folder.sudoku("generate --mask two.txt").stderr;
    assert_eq!(refusal, "error: --mask: two.txt holds more than one pattern\n");
}
