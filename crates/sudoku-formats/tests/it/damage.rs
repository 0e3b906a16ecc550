//! No damaged puzzle passes for a title.

use crate::support::*;

fn damaged_lines() -> Vec<String> {
    let garbled = PUZZLE.char_indices().map(|(at, c)| if at % 3 == 0 { 'l' } else { c }).collect();
    let mut lines = vec![
        garbled,
        PUZZLE[..12].to_owned(),
        zeros(&PUZZLE[..15]),
        PUZZLE.replace('.', "o"),
        PUZZLE.replace('.', "Â·"),
        PUZZLE[..40].replacen('6', "b", 1).replacen('9', "q", 1),
        joined(PUZZLE, "o", " ").replace('\n', " "),
    ];
    lines.extend(lines.clone().iter().map(|line| format!("Puzzle 2: {line}")));
    lines.extend(["#VALUE!", "n/a", "NULL"].map(String::from));
    lines
}

#[test]
fn among_titles_a_damaged_line_keeps_its_place() {
    for line in damaged_lines() {
        for puzzle in [format!("{HOLLOW}\n"), joined(HOLLOW, ".", "")] {
            let found = read(format!("My set\n{line}\n{puzzle}Tuesday\n{line}\n\n{puzzle}{line}"));
            let are_read: Vec<bool> = found.iter().map(|record| record == HOLLOW).collect();
            assert_eq!(are_read, [false, true, false, true, false], "{line}: {found:?}");
        }
    }
}

#[test]
fn rows_with_an_unknown_blank_are_reported() {
    let [good, bad] = [".", "o"].map(|blank| joined(PUZZLE, blank, ""));
    let found = read(format!("Grid 1\n{good}Grid 2\n{bad}Grid 3\n{good}"));
    assert_eq!(found.iter().filter(|&record| record == PUZZLE).count(), 2);
    let cause = "12: this may be a damaged puzzle: if it is only text, start the line with \"# \"";
    assert_eq!(found[1], cause);
}

#[test]
fn a_damaged_row_of_a_data_set_is_no_remark() {
    let cut = &PUZZLE[..30];
    for row in [format!("#2,{cut}"), format!("Puzzle 2: {cut}"), "#REF!,#REF!".to_owned()] {
        let found = read(format!("id,puzzle\n1,{PUZZLE}\n{row}\n3,{HOLLOW}\n"));
        assert!(found.len() == 3 && found[1].starts_with("3: "), "{found:?}");
    }
}

#[test]
fn titles_with_numbers_are_still_titles() {
    let titles = [
        "Puzzle 12 of 500 (rating 7.2), 2024-01-15 10:30:00",
        "Generated 2024-01-15T10:30:00.000+01:00 by v1.2.3 with seed 18446744073709",
        "Puzzles 1..100, to be continued...",
        "From https://example.org/archive/2024/01/15/daily-sudoku-1234567.html",
        "======== 12 ========",
        "Solved 1000000 puzzles in 0.352 s",
    ];
    for title in titles {
        assert_reads(&format!("{title}\n{PUZZLE}\n{title}\n{HOLLOW}\n"), &[PUZZLE, HOLLOW]);
    }
}
