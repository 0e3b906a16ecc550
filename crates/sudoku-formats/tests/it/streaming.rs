//! Chunks, and inputs that arrive bit by bit.

use std::io::{self, Read};

use sudoku_formats::{Chunk, Entry, Error, Format, ReadOptions, Reader, Report};

use crate::laws::Trickle;
use crate::support::*;

/// A terminal at which nobody types any more.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("would wait for ever"))
    }
}

#[test]
fn a_record_is_given_before_more_is_read() {
    let puzzle = PUZZLE.parse().unwrap();
    let formats =
        [Format::Line, Format::Grid, Format::Json, Format::Csv, Format::Sdk, Format::Solo];
    for text in formats.map(|format| write(format, &Report::new(&puzzle)).replace("\n\n", "\n")) {
        let mut reader =
            Reader::new(Trickle(text.as_bytes(), 1).chain(Silence), &ReadOptions::new());
        assert_eq!(reader.next().unwrap().unwrap().puzzle(), &puzzle, "{text}");
        assert!(matches!(reader.next(), Some(Err(Error::Io(_)))));
    }
}

#[test]
fn so_is_a_mistyped_first_line() {
    let text = format!("{}\n", &PUZZLE[1..]);
    let mut reader = Reader::new(text.as_bytes().chain(Silence), &ReadOptions::new());
    assert!(matches!(reader.next(), Some(Err(Error::Unreadable(_)))));
}

fn first_chunk(text: &str) -> Chunk {
    let mut chunk = Chunk::default();
    assert!(Reader::new(text.as_bytes(), &ReadOptions::new()).read_chunk(&mut chunk, 100).unwrap());
    chunk
}

#[test]
fn an_odd_line_leaves_its_neighbours_clean() {
    let zeros = zeros(PUZZLE);
    let mut chunk = first_chunk(&format!(
        "{zeros}\r\n{SMALL}\n{}\n7 {HOLLOW} 1.5\n{zeros} {SOLUTION}\n",
        &PUZZLE[1..]
    ));
    let entries: Vec<Entry<'_>> = chunk.entries().collect();
    assert!(matches!(
        entries[..],
        [Entry::Clean(_), Entry::Record(_), Entry::Unreadable(_), Entry::Clean(_)]
    ));
    assert_eq!(chunk.clean_lines(), format!("{PUZZLE}\n{HOLLOW}\n{PUZZLE}\n").as_bytes());

    chunk.clean_lines_mut().fill(b'1');
    assert_eq!((chunk.len(), chunk.line(2), chunk.text(0)), (5, 5, zeros.as_bytes()));
    assert_eq!(chunk.givens(2), PUZZLE.as_bytes());
    assert_eq!(chunk.solution(2).unwrap(), SOLUTION.as_bytes());
}

#[test]
fn csv_rows_are_clean() {
    for row in ["1,@,S,2.5", "\"a,b\",\"@\",\"S\",\"\""] {
        let row = row.replace('@', PUZZLE).replace('S', SOLUTION);
        let chunk = first_chunk(&format!("id,puzzle,solution,rating\n{row}\n{row}\r\n"));
        assert_eq!((chunk.len(), chunk.clean_len()), (2, 2));
        assert_eq!(chunk.solution(1).unwrap(), SOLUTION.as_bytes());
    }
}

#[test]
fn line_numbers_hold_across_reads() {
    let file = format!("{PUZZLE}\r\n\r\n").repeat(2000);
    assert!(records(file).iter().map(|record| record.line()).eq((1..4000).step_by(2)));
}
