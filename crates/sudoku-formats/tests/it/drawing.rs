//! Grids for the terminal.

use sudoku_formats::{Drawing, Mark};
use sudoku_grid::{Cell, Digit, Puzzle};

use crate::support::*;

#[track_caller]
fn assert_drawn(drawing: &Drawing<'_>, lines: &[&str]) {
    assert_eq!(drawing.to_string(), lines.join("\n") + "\n", "\n{drawing}");
}

#[test]
#[rustfmt::skip]
fn a_jigsaw_has_its_borders() {
    let record = records(format!("{SMALL} regions=1112132233243444")).remove(0);
    assert_drawn(&Drawing::new(record.puzzle()), &[
        "┌───────────┬───┐",
        "│ 1   ·   · │ 4 │",
        "│   ┌───┬───┘   │",
        "│ · │ 4 │ ·   · │",
        "├───┘   │   ┌───┤",
        "│ ·   · │ 4 │ · │",
        "│   ┌───┴───┘   │",
        "│ 4 │ ·   ·   1 │",
        "└───┴───────────┘",
    ]);
    assert!(read(Drawing::new(record.puzzle()).to_string())[0].contains("--regions"));
}

#[test]
#[rustfmt::skip]
fn marks_show_without_styles() {
    let puzzle: Puzzle = "12..34..........".parse().unwrap();
    let candidates = puzzle.candidates();
    let drawing = Drawing::new(&puzzle)
        .candidates(&candidates)
        .mark((Cell::new(0, 2), Digit::from_index(2)), Mark::Place)
        .mark((Cell::new(3, 0), Digit::from_index(3)), Mark::Remove);
    assert_drawn(&drawing, &[
        "┌──────────┬────────────┐",
        "│ 1     2  │ [+3]4 34   │",
        "│ 3     4  │ 12    12   │",
        "├──────────┼────────────┤",
        "│ 24    13 │ 1234  1234 │",
        "│ 2[-4] 13 │ 1234  1234 │",
        "└──────────┴────────────┘",
    ]);
}

#[test]
fn styles_set_givens_apart_and_read_back() {
    let (puzzle, solution) = (SMALL.parse().unwrap(), "1234341221434321".parse().unwrap());
    let drawing = Drawing::new(&puzzle).showing(&solution).highlight([Cell::new(0, 2)]);
    let text = drawing.styled(true).to_string();
    assert!(text.contains("│ \x1b[1m1\x1b[0m \x1b[36m2\x1b[0m │ \x1b[36;7m3\x1b[0m"), "{text}");
    assert_reads(&text, &["1234341221434321"]);
}

#[test]
fn wide_symbols_keep_the_columns_straight() {
    let puzzle = SMALL.parse().unwrap();
    let text = Drawing::new(&puzzle).symbols(&"甲乙丙丁".parse().unwrap()).to_string();
    assert!(text.starts_with("┌───────┬───────┐\n│ 甲  · │  · 丁 │\n"), "{text}");
}
