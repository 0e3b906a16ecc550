//! What must hold for any input at all. The fuzz target shares this file.

use std::io::{self, Read};

use sudoku_formats::{
    Error, Format, ReadOptions, Reader, Record, Report, TableReader, WriteOptions, Writer,
};

/// A source that gives at most so many bytes at a time, as a slow pipe does.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// Nothing panics, the size of the reads changes no record, the fast path agrees with the general
/// one, and whatever was read can be written and read back.
pub(crate) fn check_any_input(bytes: &[u8]) {
    let options = ReadOptions::new();
    let items: Vec<_> = Reader::new(bytes, &options).collect();
    let records = || items.iter().flatten();
    let facts =
        |record: &Record| (record.line(), record.puzzle().clone(), record.solution().cloned());

    let trickled = Reader::new(Trickle(bytes, 7 + bytes.len() / 16), &options).flatten();
    assert_eq!(Vec::from_iter(trickled.map(|r| facts(&r))), Vec::from_iter(records().map(facts)));

    let general = Reader::new(bytes, &options.without_fast_path()).flatten();
    assert_eq!(Vec::from_iter(general.map(|r| facts(&r))), Vec::from_iter(records().map(facts)));

    let format = [Format::Line, Format::Grid, Format::Json, Format::Csv][bytes.len() % 4];
    check_reads_back(&items, format);

    TableReader::new(bytes).for_each(drop);
}

fn check_reads_back(items: &[Result<Record, Error>], format: Format) {
    let mut writer = Writer::new(Vec::new(), &WriteOptions::new(format));
    let mut expected = Vec::new();
    for item in items.iter().take(8) {
        match item {
            // A drawing has no room for the candidates of a given, nor for symbols that are frames.
            Ok(record) if format == Format::Grid && record.puzzle().restrictions().is_some() => {}
            Ok(record) => {
                writer.write(&Report::new(record.puzzle()).symbols(record.symbols())).unwrap();
                expected.push(Some(record.puzzle().clone()));
            }
            // A CSV row that is kept as it was may read otherwise among other rows.
            Err(Error::Unreadable(unreadable)) if format != Format::Csv => {
                writer.write_unreadable(unreadable).unwrap();
                expected.push(None);
            }
            Err(_) => {}
        }
    }
    let written = writer.finish().unwrap();
    let again = Reader::new(&written[..], &ReadOptions::new());
    let found: Vec<_> = again.map(|item| item.ok().map(Record::into_puzzle)).collect();
    assert_eq!(found, expected, "{}", String::from_utf8_lossy(&written));
}
