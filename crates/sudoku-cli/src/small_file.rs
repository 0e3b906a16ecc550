//! Files that are read whole: plans, texts, fonts and the puzzles of a book.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use sudoku_toolkit::gzip::Decoder;

/// The largest fonts, for Chinese and Japanese, are about half of this.
const MOST_MEGABYTES: u64 = 256;

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    let content = Decoder::new(BufReader::new(File::open(path)?))?;
    if content.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is larger than {MOST_MEGABYTES} MB")));
    }
    Ok(bytes)
}

/// TOML has no other encoding.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read(path)?).map_err(|_| io::Error::other("save it as UTF-8"))
}
