//! Many puzzles as one file, packed or not.

use std::io::Write;

use sudoku_toolkit::batch::{self, BatchOptions};
use sudoku_toolkit::*;

fn archive(puzzles: &[Generated]) -> Vec<u8> {
    let (lines, archive) = (WriteOptions::new(Format::Line), gzip::Encoder::new(Vec::new()));
    batch::write(puzzles, &lines, archive).unwrap().finish().unwrap()
}

fn puzzles_in(file: &[u8]) -> Result<Vec<Puzzle>, Error> {
    let records = read(file, &ReadOptions::new())?.into_puzzles();
    Ok(records.into_iter().map(Record::into_puzzle).collect())
}

#[test]
fn an_archive_reads_back_whole_or_not_at_all() {
    let made = batch::generate(Seed::new(1), 6, &GenerateOptions::new(), &BatchOptions::new());
    let made = made.unwrap();
    let expected = Vec::from_iter(made.iter().map(|it| it.puzzle().clone()));
    let joined = [archive(&made[..2]), archive(&made[2..])].concat();
    assert_eq!(puzzles_in(&joined).unwrap(), expected);

    let whole = archive(&made);
    for at in 1..whole.len() {
        let error = puzzles_in(&whole[..at]).unwrap_err().to_string();
        assert!(error.contains("cut short"), "{at}: {error}");
        let mut damaged = whole.clone();
        damaged[at] ^= 0x10;
        assert!(puzzles_in(&damaged).ok().is_none_or(|read| read == expected), "{at}");
    }
}

#[test]
fn one_puzzle_is_read_from_an_archive() {
    let mut archive = gzip::Encoder::new(Vec::new());
    archive.write_all(b"1..43..2.1..43..").unwrap();
    let record = read_one(archive.finish().unwrap(), &ReadOptions::new()).unwrap();
    assert_eq!(record.puzzle().givens().to_string(), "1..43..2.1..43..");
}

#[test]
fn a_puzzle_that_the_format_cannot_carry_is_named() {
    let killer = GenerateOptions::new().kinds(Kinds::KILLER).size(Size::new(4).unwrap());
    let puzzles = [GenerateOptions::new(), killer].map(|it| generate(Seed::new(1), &it).unwrap());
    let error = batch::write(&puzzles, &WriteOptions::new(Format::Sdm), Vec::new()).unwrap_err();
    assert!(matches!(error, Error::NotWritten { index: 1, .. }), "{error}");
}
