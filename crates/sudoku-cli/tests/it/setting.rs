//! `candidates`, `repair`, `minimize` and `select`.

use insta::assert_snapshot;

use crate::support::puzzles::{self, EASY, HARD};
use crate::support::{Folder, piped, sudoku, transcript};

const PROPER: &str = "1..43..2.1..43..";
const LOOSE: &str = "12343412........";
const MISTYPED: &str = "1..43..2.1..44..";
const FULL: &str = "1234341221434321";
const KILLER: &str = "12343412........ constraints=cage:3:r3c1,r3c2;cage:7:r3c3,r3c4";
const HOPELESS: &str = "................ constraints=cage:3:r1c1,r1c2;cage:3:r1c3,r1c4";

#[test]
fn candidates() {
    assert_snapshot!(transcript([
        piped(&format!("{LOOSE}\n{PROPER}\n{MISTYPED}\n{KILLER}\n"), "candidates"),
        piped(LOOSE, "candidates --counts --to grid"),
        piped(LOOSE, "candidates --counts --to json"),
        piped(LOOSE, "candidates --counts --limit 2 --to csv"),
        piped(PROPER, "candidates --time-limit 1e-9"),
    ]));
}

#[test]
fn repair() {
    assert_snapshot!(transcript([
        piped(&format!("{LOOSE}\n{PROPER}\n{MISTYPED}\n{HOPELESS}\n"), "repair"),
        piped(MISTYPED, "repair --to grid"),
        piped(MISTYPED, "repair --to json"),
        piped(&format!("id,puzzle,solution\n7,{LOOSE},1234341243212143\n"), "repair --to csv"),
        piped("WO..RD..........", "repair --symbols WORD"),
        piped(LOOSE, "repair --time-limit 1e-9"),
    ]));
}

#[test]
fn findings_are_messages_only_where_the_record_has_no_place_for_them() {
    let messages = |format| piped(MISTYPED, &format!("repair --to {format}")).stderr;
    // The clash itself is a message in every format.
    assert_eq!(
        ["line", "grid", "json", "csv"].map(|it| messages(it).lines().count()),
        [4, 1, 1, 1]
    );
}

#[test]
fn minimize() {
    assert_snapshot!(transcript([
        piped(&format!("{FULL}\n{FULL}\n{LOOSE}\n"), "minimize --seed 1"),
        piped(&format!("{FULL}\n{PROPER}\n"), "minimize --seed 1 --symmetry rot180 --keep-level"),
        piped(KILLER, "minimize --seed 1 --remove-constraints --to grid"),
        piped(KILLER, "minimize --seed 1 --to json"),
        piped(&format!("{PROPER}\n{KILLER}\n{LOOSE}\n"), "redundant"),
        piped(KILLER, "redundant --to json"),
    ]));
}

/// What is said about a puzzle names cells and constraints, and must not pass for more of them.
#[test]
fn every_answer_reads_back_as_the_same_puzzle() {
    let rules = "\trules=anti-knight\tconstraints=thermo:r1c1,r1c2";
    let ruled = sudoku("generate --seed 1 --size 6 --rules anti-knight,thermo").success();
    let inputs = [PROPER, LOOSE, MISTYPED, KILLER, &ruled, &format!("{:.<36}{rules}", "")];
    let commands =
        ["candidates --counts", "repair", "redundant", "minimize --seed 1 --remove-constraints"];
    for command in commands {
        let read_back = |format| {
            let written = piped(&inputs.join("\n"), &format!("{command} --to {format}")).stdout;
            let mut lines = piped(&written, "convert --to line").success();
            // A drawing reorders the constraints, so the givens and the count are compared.
            lines = piped(&lines, "count --limit 500").stdout;
            Vec::from_iter(lines.lines().map(|it| it.split('\t').take(2).collect::<String>()))
        };
        let expected = read_back("line");
        assert_eq!(expected.len(), inputs.len());
        for format in ["grid", "json", "csv"] {
            assert_eq!(read_back(format), expected, "{command} --to {format}");
        }
    }
}

#[test]
fn a_changed_puzzle_keeps_the_rest_of_its_record() {
    let cage = r#""rules":["cage"],"constraints":["cage:r1c1,r1c2"]"#;
    let minimize = "minimize --seed 1 --remove-constraints --to";
    assert_snapshot!(transcript([
        piped(&format!(r#"{{"id":7,"puzzle":"{FULL}",{cage}}}"#), &format!("{minimize} json")),
        piped(&format!("id,quiz,note\n7,{FULL},\"a, b\"\n"), &format!("{minimize} csv")),
        piped(&format!("id,quiz\n7,{LOOSE}\n"), "candidates --to csv"),
        piped(
            &format!("puzzle,constraints\n{FULL},\"cage:r1c1,r1c2\"\n"),
            &format!("{minimize} csv")
        ),
    ]));
}

#[test]
fn select() {
    let lines = format!("{FULL} full\n{LOOSE} loose\n123\n{PROPER} proper\n");
    let rows = format!("id,puzzle\na,{FULL}\nb,{PROPER}\nc,{LOOSE}\n");
    assert_snapshot!(transcript([
        piped(&lines, "select --clues ..8"),
        piped(&lines, "select --level easy,hard"),
        piped(&rows, "select --sort clues"),
        piped(&puzzles::lines(&[EASY, HARD]), "select --sort clues --to opensudoku"),
        piped(&rows, "select --needs x-wnig"),
        piped(KILLER, "select --rating 1..2"),
    ]));
}

#[test]
fn a_sorted_selection_is_stable_on_any_number_of_threads() {
    let puzzles = sudoku("generate --seed 1 --size 6 -n 3000").success();
    let mut expected = Vec::from_iter(puzzles.lines());
    expected.sort_by_key(|line| line.matches('.').count());
    let folder = Folder::new().with("puzzles.txt", &puzzles);
    for threads in [1, 2] {
        let words = format!("select --sort clues --reverse --threads {threads} puzzles.txt");
        assert!(folder.sudoku(&words).success().lines().eq(expected.iter().copied()));
    }
}

#[test]
fn sorting_a_file_in_place_loses_no_puzzle_without_a_rating() {
    let both = format!("{PROPER}\n{LOOSE}\n");
    let folder = Folder::new().with("a.txt", &both);
    assert_eq!(folder.sudoku("select --sort rating a.txt -o a.txt").code, 1);
    assert_eq!(folder.read("a.txt"), both);
}
