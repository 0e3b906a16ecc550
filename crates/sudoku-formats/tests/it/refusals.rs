//! Inputs that are not puzzles, or are beyond the limits.

use std::io::{self, Read};

use sudoku_formats::{Error, ReadOptions, Reader};

use crate::support::*;

#[track_caller]
fn assert_one_message(input: impl AsRef<[u8]>, words: &str) {
    let found = read(input);
    assert!(
        found.len() == 1 && found[0].starts_with("stop: ") && found[0].contains(words),
        "{found:?}"
    );
}

#[test]
fn nothing_is_not_an_error() {
    assert_eq!(read(""), [""; 0]);
    assert_eq!(read("\u{FEFF}\r\n \n"), [""; 0]);
}

#[test]
fn a_file_of_something_else_gets_one_message() {
    assert_one_message(
        "Dear reader,\nit is 2024, and all is well...\n".repeat(50),
        "no puzzle found",
    );
    assert_one_message(
        "a,b,c,d,e\n".to_owned() + &"1,2,3,4,5\n\n12,99,3,1.5\n".repeat(50),
        "no puzzle found",
    );
    assert_one_message(
        "{\"name\":\"x\"}\n".repeat(5000),
        "the record holds no puzzle (and 1000 more)",
    );
    assert_one_message(b"PK\x03\x04\x14\x00", "workbook");
    assert_one_message(b"\x7FELF\x02\x01\x00\x00\n1234", "binary");
    assert_one_message("version https://git-lfs.github.com/spec/v1\nsize 1234\n", "Git LFS");
}

#[test]
fn a_lone_bad_line_is_a_record() {
    assert_eq!(read(&PUZZLE[1..]), ["1: found 80 cells, but a 9x9 grid has 81"]);
}

#[test]
fn endless_input_is_refused_early() {
    for start in ["", "[", "{\"puzzle\":\"", "<opensudoku><game data='"] {
        let endless = start.as_bytes().chain(io::repeat(b'1'));
        let mut reader = Reader::new(endless, &ReadOptions::new());
        assert!(matches!(reader.next(), Some(Err(Error::TooLong { .. }))), "{start}");
        assert!(reader.next().is_none());
    }
}

#[test]
fn deep_nesting_is_refused() {
    for deep in ["[".repeat(100_000), "{\"a\":".repeat(100), "<opensudoku>".repeat(100)] {
        assert_one_message(deep, "deeper than the limit of 32");
    }
}

#[test]
fn an_overlong_line_among_puzzles_is_one_bad_record() {
    let file = format!("{PUZZLE}\n{}\n{}\n", "1".repeat(5 << 20), &PUZZLE[1..]);
    assert_eq!(
        read(file),
        [
            PUZZLE,
            "2: the line is longer than the limit of 2 MiB",
            "3: found 80 cells, but a 9x9 grid has 81"
        ]
    );
}
