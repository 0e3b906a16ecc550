use insta::assert_snapshot;

use crate::support::puzzles::{CLASHING, EASY, EMPTY, HARD, SOLVED, lines};
use crate::support::{Folder, piped, sudoku, transcript};

const JIGSAW: &str = "1.....2..3.....4\trules=jigsaw\tregions=1112122233343444\n";

#[test]
fn canon() {
    assert_snapshot!(transcript([
        piped(&lines(&[HARD, SOLVED, CLASHING, EMPTY]), "canon"),
        sudoku("canon 1.....2..3.....4 --to json"),
        piped(&format!("id,puzzle\n7,{EASY}\n"), "canon --to csv"),
        piped(JIGSAW, "canon"),
        piped(&".".repeat(256), "canon"),
    ]));
}

#[test]
fn shuffle() {
    assert_snapshot!(transcript([
        piped(&lines(&[HARD, EASY]), "shuffle -n 2 --seed 1"),
        piped(JIGSAW, "shuffle -n 3 --seed 1"),
        sudoku("shuffle --seed 1 --rules diagonal --symbols WORD W.....O..R.....D"),
    ]));
}

#[test]
fn a_stated_solution_is_shuffled_too() {
    let copies = piped(&format!("puzzle,solution\n{HARD},{SOLVED}\n"), "shuffle -n 5 --to csv");
    assert_eq!(copies.stdout.lines().filter(|row| row.len() == 81 + 1 + 81 + 2).count(), 5);
    assert_eq!(piped(&copies.success(), "check").success().matches("\tunique").count(), 5);
}

#[test]
fn dedupe() {
    let copy = sudoku(&format!("shuffle --seed 1 {HARD}")).success();
    let zeros = HARD.replace('.', "0");
    let folder = Folder::new()
        .with("a.txt", format!("{zeros} Inkala\n{copy}{EASY}\n{HARD}\n"))
        .with("a.csv", format!("id,puzzle\n1,{HARD}\n2,{copy}3,{EASY}\n"))
        .with("jigsaws.txt", JIGSAW.repeat(2));
    let runs = ["a.txt", "a.txt --exact", "a.txt --to line", "a.csv"];
    let runs = runs.into_iter().chain(["jigsaws.txt", "jigsaws.txt --exact"]);
    assert_snapshot!(transcript(runs.map(|words| folder.sudoku(&format!("dedupe {words}")))));
}

#[test]
fn threads_change_neither_copies_nor_which_one_is_kept() {
    let with_threads = |input: &str, words: &str| {
        let [one, many] = [1, 4].map(|n| piped(input, &format!("{words} --threads {n}")).success());
        assert!(one == many, "{words}");
        one
    };
    let originals = [HARD; 3000].into_iter().chain([EASY; 3000]);
    let copies = with_threads(&lines(&Vec::from_iter(originals)), "shuffle --seed 2");
    let firsts = Vec::from_iter(copies.lines().step_by(3000));
    assert_eq!(with_threads(&copies, "dedupe"), lines(&firsts));
}
