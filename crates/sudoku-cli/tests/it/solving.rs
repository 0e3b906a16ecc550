//! `solve`, `check`, `count` and `convert`.

use std::collections::HashSet;

use insta::assert_snapshot;
use sudoku_grid::Puzzle;
use sudoku_solver::Simd;

use crate::support::puzzles::*;
use crate::support::{Folder, Run, piped, sudoku, transcript};

/// One record of each kind that has a fixed answer.
fn mixed() -> Folder {
    Folder::new().with("mixed.txt", lines(&[HARD, &HARD[..80], CLASHING, UNSOLVABLE, EASY]))
}

fn in_formats(folder: &Folder, words: &str) -> String {
    transcript(
        ["line", "json", "csv"].map(|format| folder.sudoku(&format!("{words} --to {format}"))),
    )
}

#[test]
fn solve() {
    assert_snapshot!(in_formats(&mixed(), "solve mixed.txt"));
}

#[test]
fn solve_by_singles() {
    assert_snapshot!(in_formats(&mixed(), "solve --method singles mixed.txt"));
}

#[test]
fn check() {
    let minimal = in_formats(&Folder::new(), &format!("check --minimal {HARD} {EASY} {EMPTY}"));
    assert_snapshot!(in_formats(&mixed(), "check mixed.txt") + "\n" + &minimal);
}

#[test]
fn count() {
    let words =
        format!("count --limit 1000 {HARD} {TWO_SOLUTIONS} {CLASHING} {UNSOLVABLE} {EMPTY}");
    assert_snapshot!(in_formats(&Folder::new(), &words));
}

#[test]
fn convert() {
    let formats = ["line", "grid", "json", "csv", "sdm", "sdk", "opensudoku", "solo", "candidates"];
    let runs = formats.map(|format| piped(EASY, &format!("convert --to {format}")));
    for run in &runs {
        assert!(piped(&run.stdout, "convert").success().starts_with(EASY), "{run}");
    }
    assert_snapshot!(transcript(runs));
}

#[test]
fn convert_respells() {
    let respelled = sudoku("convert --to-symbols WORD 12..34..........").success();
    assert_eq!(respelled, "WO..RD..........\tsymbols=WORD\n");
    assert!(sudoku(&format!("convert --to-symbols abcdefghi {HARD}")).success().starts_with("h."));
}

#[test]
fn drawings() {
    assert_snapshot!(transcript([
        sudoku(&format!("solve --to grid {HARD} {CLASHING}")),
        sudoku(&format!("check --to grid {TWO_SOLUTIONS}")),
        sudoku("count --to grid 12..34.........."),
    ]));
}

#[test]
fn styles_are_for_those_who_want_them() {
    let is_styled = |variables: &[&str]| {
        let mut command = Folder::new().command(&format!("solve --to grid {EASY}"));
        command.current_dir(".").envs(variables.iter().map(|name| (name, "1")));
        Run::of(&mut command).success().contains('\x1b')
    };
    assert!(is_styled(&["CLICOLOR_FORCE"]));
    assert!(!is_styled(&["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_styled(&[]));
}

#[test]
fn one_of_several_solutions_is_shown() {
    let puzzle: Puzzle = TWO_SOLUTIONS.parse().unwrap();
    for (flag, tail, code) in [("", "\tmultiple\n", 1), ("--first", "\n", 0)] {
        let run = sudoku(&format!("solve {flag} {TWO_SOLUTIONS}"));
        assert!(puzzle.is_solved_by(&run.stdout[..81].parse().unwrap()), "{run}");
        assert_eq!((&run.stdout[81..], run.code), (tail, code));
    }
}

#[test]
fn all_solutions_come_in_paragraphs() {
    let listing = sudoku(&format!("solve --all ................ {TWO_SOLUTIONS} {HARD}")).success();
    let sizes = listing.split("\n\n").map(|part| part.lines().collect::<HashSet<_>>().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [288, 2, 1]);

    let none = sudoku(&format!("solve --all {UNSOLVABLE} {HARD}"));
    assert_eq!((none.code, none.stdout), (1, format!("\n{SOLVED}\n")));
    let limited = sudoku(&format!("solve --all --limit 7 {EMPTY} {UNSOLVABLE}"));
    assert_eq!((limited.code, limited.stdout.split_whitespace().count()), (3, 7));
}

#[test]
fn a_count_stops_at_its_time_limit() {
    let run = sudoku(&format!("count --limit none --time-limit 0.05 {EMPTY} {HARD}"));
    assert_eq!(run.code, 3);
    assert!(run.stdout.ends_with(&format!("+\n{HARD}\t1\n")), "{run}");
}

#[test]
fn a_data_set_keeps_its_columns_and_is_verified() {
    let (swapped, blank) = (SOLVED.replacen("12", "21", 1), SOLVED.replace('9', "."));
    let rows =
        [("a", SOLVED), ("\"b, c\"", &swapped), ("d", &blank), ("e", &SOLVED.replace('8', "7"))];
    let rows = rows.map(|(id, solution)| format!("{id},{HARD},{solution}\n")).concat();
    let folder = Folder::new().with("set.csv", format!("id,quizzes,solutions\n{rows}"));
    assert_snapshot!(transcript(
        ["check set.csv", "check set.csv --to csv"].map(|it| folder.sudoku(it))
    ));
}

#[test]
fn a_format_without_fields_hides_no_status() {
    assert_snapshot!(transcript([
        sudoku(&format!("solve --to sdm {HARD} {UNSOLVABLE}")),
        sudoku(&format!("count --to sdm {TWO_SOLUTIONS}")),
        sudoku(&format!("convert --to sdm --rules diagonal {EMPTY}")),
    ]));
}

#[test]
fn rows_stay_aligned_along_a_pipe() {
    for format in ["line", "json"] {
        let converted = mixed().sudoku(&format!("convert mixed.txt --to {format}")).stdout;
        assert_eq!(piped(&converted, "solve").stdout, mixed().sudoku("solve mixed.txt").stdout);
    }
}

#[test]
fn a_back_end_works_or_is_refused() {
    for simd in Simd::back_ends() {
        let run = sudoku(&format!("solve --simd {simd} {HARD}"));
        let wanted = if simd.is_supported() { (0, lines(&[SOLVED])) } else { (2, String::new()) };
        assert_eq!((run.code, run.stdout), wanted);
    }
}

#[test]
fn refusals() {
    let folder =
        Folder::new().with("empty.txt", "").with("letter.txt", "Dear reader,\n".repeat(500));
    let words = [
        "solve empty.txt letter.txt",
        &format!("solve {}", &HARD[..80]),
        &format!("solve --box 2x3 {HARD}"),
        "solve --all --method singles",
        "solve --limit 5",
        "count --limit 0",
        "count --time-limit -1",
        "check --threads 0",
    ];
    assert_snapshot!(transcript(words.map(|words| folder.sudoku(words))));
}

#[test]
fn convert_respells_a_data_set() {
    let (puzzle, solution) = ("1..43..2.1..43..", "1234341221434321");
    let plain = format!("id,puzzle,solution\n1,{},{solution}\n", puzzle.replace('.', "0"));
    assert_eq!(
        piped(&plain, "convert --to csv --to-symbols WORD").success(),
        "id,puzzle,solution\n1,W..DR..O.W..DR.. symbols=WORD,WORDRDWOOWDRDROW\n"
    );
    for (input, flags) in [
        (plain.as_str(), ""),
        ("quiz;answer\n1..43..2.1..43.. rules=diagonal;1234341221434321\n", ""),
        ("puzzle,solution,symbols\nW..DR..O.W..DR..,WORDRDWOOWDRDROW,WORD\n", ""),
        ("puzzle,solution\nW..DR..O.W..DR..,WORDRDWOOWDRDROW\n", "--symbols WORD"),
    ] {
        for symbols in ["1234", "4321", "abcd", "=+@,", "decimal"] {
            let words = format!("convert {flags} --to-symbols {symbols}");
            let respelled = piped(input, &format!("{words} --to csv")).success();
            let meant = piped(input, &format!("{words} --to json")).success();
            assert_eq!(piped(&respelled, "convert --to json").success(), meant, "{respelled}");
        }
    }
}

#[test]
fn convert_refuses_a_row_that_it_cannot_respell() {
    let names = Vec::from_iter((0..81).map(|cell| format!("c{cell}"))).join(",");
    let cells = Vec::from_iter(EASY.replace('.', "0").chars().map(String::from)).join(",");
    for input in
        [format!("id,{names}\n7,{cells}\n"), format!("puzzle,solution\n{HARD},{}\n", &SOLVED[1..])]
    {
        let run = piped(&input, "convert --to csv --to-symbols abcdefghi");
        assert!(run.code == 2 && run.stderr.contains("not a plain grid in one column"), "{run}");
    }
}
