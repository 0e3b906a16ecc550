//! More than one puzzle where there is room for one record.

use sudoku_formats::{Format, Report};

use crate::support::*;

const SEVERAL: &str = "there is more than one puzzle here: give each a line of its own";

/// The text with a puzzle for `@`, another for `&`, and the solution of the first for `$`.
fn filled(text: &str) -> String {
    text.replace('@', PUZZLE).replace('&', HOLLOW).replace('$', SOLUTION)
}

#[test]
fn a_further_puzzle_on_a_line_is_reported() {
    let solo = |line: &str| write(Format::Solo, &Report::new(&line.parse().unwrap()));
    let in_rows = |line| joined(line, "0", "").replace('\n', " ");
    let spaced = |line| joined(line, "0", " ").replace('\n', " ");
    let lines = ["@ &", "@,&", "@;&", "@\t&", "@ & @", "@ $ & $", "$ $ &", "$ $ $", "1,@,&,hard"];
    let others = [
        format!("@ {}", zeros(HOLLOW)),
        format!("@ {}", &HOLLOW[..80]),
        format!("@,{}", &HOLLOW[..80]),
        format!("@ {SMALL}"),
        format!("{SMALL} @"),
        format!("{SMALL} {SMALL}"),
        format!("{SMALL},{SMALL}"),
        "@ rules=diagonal & rules=diagonal".into(),
        "W..D.D....D.D..W\tsymbols=WORD\tO..D.D....D.D..O\tsymbols=WORD".into(),
        format!("{} {}", solo(PUZZLE).trim(), solo(HOLLOW).trim()),
        format!("@ {}", solo(HOLLOW).trim()),
        format!("Grid 1 {} Grid 2 {}", in_rows(PUZZLE), in_rows(HOLLOW)),
        format!("@ {}", in_rows(HOLLOW)),
        format!("{}\t{}", spaced(PUZZLE), spaced(HOLLOW)),
        "{\"puzzle\":\"@ &\"}".into(),
    ];
    for line in lines.map(String::from).into_iter().chain(others) {
        for (file, expected) in [
            (format!("{line}\n"), vec![format!("1: {SEVERAL}")]),
            (format!("@\n{line}\n@\n"), vec!["@".into(), format!("2: {SEVERAL}"), "@".into()]),
        ] {
            let file = filled(&file);
            assert_eq!(read(&file), Vec::from_iter(expected.iter().map(|it| filled(it))), "{file}");
            crate::laws::check_any_input(file.as_bytes());
        }
    }
}

#[test]
fn numbers_and_ornaments_are_no_further_puzzles() {
    for margin in ["1234567890".repeat(4), ".".repeat(20), "1.2 ".repeat(40), filled("$ $")] {
        assert_reads(&format!("{PUZZLE} {margin}\n"), &[PUZZLE]);
    }
}

#[test]
fn a_second_column_or_member_of_puzzles_is_reported() {
    let second = |line, name| {
        format!("{line}: {name:?} holds a second puzzle: give each a record of its own")
    };
    for (first, other) in [("easy", "hard"), ("puzzle1", "puzzle2"), ("puzzle", "grid")] {
        let file = filled(&format!("{first},{other}\n@,\n@,&\n@,\n"));
        assert_eq!(read(&file), [PUZZLE, &second(3, other), PUZZLE], "{file}");
        crate::laws::check_any_input(file.as_bytes());
    }
    for (first, other) in [("easypuzzle", "hardpuzzle"), ("puzzle", "puzzle2")] {
        let record = filled(&format!("{{\"{first}\":\"@\",\"{other}\":\"&\"}}"));
        assert_eq!(read(record), [second(1, other)]);
    }
    for file in ["@,$\n@,&\n", "@,3.2\n@,3.2,&\n"] {
        assert_eq!(read(filled(file)), [PUZZLE, &format!("2: {SEVERAL}")], "{file}");
    }
}

#[test]
fn a_grid_that_is_named_as_something_else_is_no_second_puzzle() {
    for name in ["canonical", "partial", "progress", "source", "canonical_puzzle", "twin"] {
        assert_reads(&filled(&format!("{name},puzzle\n&,@\n")), &[PUZZLE]);
        assert_reads(&filled(&format!("{{\"{name}\":\"&\",\"puzzle\":\"@\"}}")), &[PUZZLE]);
    }
    assert_reads(&filled("Aufgabe,canonical,partial_2\n@,&,&\n"), &[PUZZLE]);
    let played = format!("{}{}", &SOLUTION[..9], &PUZZLE[9..]);
    assert_reads(&format!("puzzle,board\n{PUZZLE},{played}\n"), &[PUZZLE]);
}
