//! Pencil marks.

use sudoku_formats::{Format, Report};
use sudoku_grid::{Candidates, Cell, Digit, DigitSet, Puzzle};

use crate::support::*;

/// Each cell's solution, and in a blank cell also its successor.
fn marks() -> Candidates {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|line| line.parse::<Puzzle>().unwrap());
    Candidates::from_fn(puzzle.size(), |cell| {
        let digit = solution.givens().get(cell).unwrap();
        let other = puzzle.givens().get(cell).unwrap_or(Digit::from_index((digit.index() + 1) % 9));
        [digit, other].into_iter().collect()
    })
}

fn group(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect()
}

#[test]
fn grids_and_long_lines_keep_their_candidates() {
    let groups: Vec<String> = marks().iter().map(|(_, digits)| group(digits)).collect();
    let block: String = groups.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let padded =
        |cells: &[String]| cells.iter().map(|cell| format!("{cell:4}")).collect::<String>();
    let framed: String = groups
        .chunks(9)
        .map(|row| format!("| {}|\n", row.chunks(3).map(padded).collect::<Vec<_>>().join("| ")))
        .collect();
    let nine = |group: &String| {
        ('1'..='9').map(|digit| if group.contains(digit) { digit } else { '.' }).collect::<String>()
    };
    let expected = format!("{PUZZLE}\tcandidates={}", groups.join(","));
    for file in [block, framed, groups.iter().map(nine).collect(), groups.join(" ")] {
        assert_reads(&file, &[&expected]);
    }
}

#[test]
fn a_players_entry_is_not_a_given() {
    let puzzle = records("u1 2 34 34\n34 34 12 12\n23 13 124 1234\n234 134 124 1234\n")
        .remove(0)
        .into_puzzle();
    assert_eq!(puzzle.givens().to_string(), ".2..............");
    assert_eq!(group(puzzle.restrictions().unwrap().get(Cell::new(0, 0))), "1");
}

#[test]
fn a_progress_string_keeps_its_eliminations() {
    let puzzle = records(format!("+5{}:112 299", &HOLLOW[1..])).remove(0).into_puzzle();
    assert_eq!(puzzle.givens().get(Cell::new(0, 0)), Digit::new(5));
    assert_eq!(group(puzzle.restrictions().unwrap().get(Cell::new(0, 1))), "23456789");
}

#[test]
fn one_number_too_large_is_not_a_pair_of_candidates() {
    let file = joined(HOLLOW, "0", ",").replacen('0', "12", 1);
    assert_eq!(read(file), ["1: r1c1 holds \"12\", which is not a symbol of this 9x9 grid"]);
}

#[test]
fn a_long_group_is_not_a_small_puzzle() {
    for symbols in ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
        let row = [symbols; 16].join(" ") + "\n";
        let puzzle =
            records(format!("# symbols={symbols}\n{}", row.repeat(16))).remove(0).into_puzzle();
        assert_eq!(puzzle.restrictions(), Some(&Candidates::full(puzzle.size())));
    }
}

#[test]
fn written_candidates_read_back() {
    let mut marks = marks();
    marks.set(Cell::new(0, PUZZLE.find('.').unwrap()), DigitSet::EMPTY);
    let puzzle = PUZZLE.parse::<Puzzle>().unwrap().restricted_to(marks).unwrap();
    for format in [Format::Line, Format::Grid, Format::Json, Format::Csv] {
        assert_eq!(records(write(format, &Report::new(&puzzle)))[0].puzzle(), &puzzle, "{format}");
    }
    for boxes in ["2x2", "3x3", "4x4", "6x6"] {
        let puzzle: Puzzle = pattern(boxes).to_string().parse().unwrap();
        let again =
            records(write(Format::Candidates, &Report::new(&puzzle))).remove(0).into_puzzle();
        assert_eq!(
            (again.givens(), again.restrictions()),
            (puzzle.givens(), Some(&puzzle.candidates()))
        );
    }
}
