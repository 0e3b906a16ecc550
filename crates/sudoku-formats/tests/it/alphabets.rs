//! Large grids, and other symbols than `1` to `9`.

use sudoku_formats::{Format, ReadOptions, Report};
use sudoku_grid::{Grid, Symbols};

use crate::support::*;

const HEX: &str = "0123456789ABCDEF";

fn spelled(grid: &Grid, symbols: &str) -> String {
    symbols.parse::<Symbols>().unwrap().line(grid)
}

#[test]
fn the_usual_alphabets_are_recognised_and_kept() {
    let cases = [
        ("4x4", HEX, "-"),
        ("4x4", HEX, "x"),
        ("4x4", "ABCDEFGHIJKLMNOP", "*"),
        ("4x4", "123456789abcdefg", "0"),
        ("5x5", "ABCDEFGHIJKLMNOPQRSTUVWXY", "."),
        ("6x6", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "."),
        ("3x3", "ABCDEFGHI", "."),
        ("3x3", "012345678", "."),
        ("3x3", "ADLOPRSWY", "."),
    ];
    for (boxes, symbols, blank) in cases {
        let line = spelled(&pattern(boxes), symbols);
        let expected = format!("{line}\tsymbols={symbols}");
        for file in [line.replace('.', blank), joined(&line, blank, ""), joined(&line, blank, " ")]
        {
            assert_eq!(read(&file), [&*expected], "{file}");
        }
    }
}

#[test]
fn zero_is_a_blank_in_the_standard_symbols() {
    let line = pattern("4x4").to_string();
    assert_reads(&joined(&line, "0", " "), &[&line]);
    let without_g = line.replace('G', ".");
    assert_reads(&zeros(&without_g), &[&without_g]);
}

#[test]
fn decimal_numbers() {
    let line = spelled(&pattern("5x5"), "decimal");
    let expected = format!("{line}\tsymbols=decimal");
    let cells: Vec<&str> = line.split(' ').collect();
    let block = |between| cells.chunks(25).map(|row| row.join(between) + "\n").collect::<String>();
    for file in [
        line.clone(),
        zeros(&block(",")),
        block(",").replace('.', ""),
        format!("5\n1\n{}", block("\t").replace('.', "-1")),
    ] {
        assert_eq!(read(&file), [&*expected], "{file}");
    }
}

#[test]
fn a_sparse_grid_may_need_its_alphabet_stated() {
    let line = spelled(&pattern("4x4"), HEX).replace('0', ".");
    let (file, expected) = (line.replace('.', "-"), format!("{line}\tsymbols={HEX}"));
    assert!(read(&file)[0].contains("neither 0 nor G occurs"));
    assert_eq!(read_with(&file, &ReadOptions::new().symbols(HEX.parse().unwrap())), [&*expected]);
    // An earlier grid settles it too.
    assert_eq!(read(format!("{}\n{file}", spelled(&pattern("4x4"), HEX)))[1], expected);
}

#[test]
fn stated_symbols_may_be_anything() {
    let grid: Grid = SMALL.parse().unwrap();
    for symbols in ["WORD", "+-*/", "♠♥♦♣", "4321", "甲乙丙丁", "|,\"="] {
        let (line, options) =
            (spelled(&grid, symbols), ReadOptions::new().symbols(symbols.parse().unwrap()));
        let expected = format!("{line}\tsymbols={symbols}");
        for file in [&line, &joined(&line, ".", " "), &expected] {
            assert_eq!(read_with(file, &options), [&*expected], "{file}");
        }
        let drawn = write(Format::Grid, &Report::of(&records(&expected)[0]));
        assert_eq!(read(&drawn), [&*expected], "{drawn}");
    }
}

#[test]
fn digits_can_be_respelled_by_stating_letters() {
    let options = ReadOptions::new().symbols("WORD".parse().unwrap());
    assert_eq!(read_with(SMALL, &options), ["W..D.D....D.D..W\tsymbols=WORD"]);
    assert_eq!(
        read_with(PUZZLE, &options),
        ["1: the alphabet has 4 symbols, but a 9x9 grid needs 9"]
    );
}

#[test]
fn symbols_that_contradict_a_record_are_refused() {
    let asking = |symbols: &str| ReadOptions::new().symbols(symbols.parse().unwrap());
    let line = "W..D.D....D.D..W\tsymbols=WORD";
    for format in [Format::Line, Format::Grid, Format::Json, Format::Csv] {
        let file = write(format, &Report::of(&records(line)[0]));
        assert_eq!(read_with(&file, &asking("WORD")), [line], "{file}");
        for asked in ["ABCD", "DROW", "decimal"] {
            let expected = format!(
                "the symbols are WORD in the input, but {asked} was asked for: \
                 to spell the puzzle anew, use convert --to-symbols"
            );
            let found = read_with(&file, &asking(asked));
            assert!(found.len() == 1 && found[0].ends_with(&expected), "{file}{found:?}");
        }
    }
    assert_eq!(read_with(format!("{SMALL} symbols=1234"), &asking("decimal")), [SMALL]);
}
