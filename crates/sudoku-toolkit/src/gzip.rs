//! Gzip, which is known by its content. Both ways stream.
//!
//! ```
//! use sudoku_toolkit::sudoku_formats::{Reader, Report, Writer};
//! use sudoku_toolkit::{Format, Puzzle, ReadOptions, WriteOptions, gzip};
//!
//! let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
//! let mut writer = Writer::new(gzip::Encoder::new(Vec::new()), &WriteOptions::new(Format::Csv));
//! writer.write(&Report::new(&puzzle))?;
//! let archive = writer.finish()?.finish()?;
//!
//! let mut records = Reader::new(gzip::Decoder::new(&archive[..])?, &ReadOptions::new());
//! assert_eq!(records.next().unwrap()?.puzzle(), &puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `read` and `read_one` unpack an archive by themselves.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

const MAGIC: &[u8] = b"\x1F\x8B";

/// Unstable, for this project's command and bindings: whether a file of this name is to be packed.
#[doc(hidden)]
pub fn is_named(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Unstable, for this project's command: whether a stream starts as an archive does. Nothing is
/// consumed.
#[doc(hidden)]
pub fn is_next(stream: &mut impl BufRead) -> io::Result<bool> {
    // A pipe may bring one byte at a time, and no text starts with this one.
    stream.fill_buf().map(|start| start.starts_with(MAGIC) || start == &MAGIC[..1])
}

/// The content of a stream that may be an archive, or several joined. Any other passes as it is.
///
/// An archive that is cut short or damaged is an error, which says so.
#[derive(Debug)]
pub struct Decoder<R>(Content<R>);

#[derive(Debug)]
enum Content<R> {
    Empty,
    Plain(R),
    Packed(Box<MultiGzDecoder<R>>),
}

impl<R: BufRead> Decoder<R> {
    /// Waits for the start of the stream, to see what it is.
    pub fn new(mut stream: R) -> io::Result<Self> {
        // A terminal would wait for its end a second time.
        Ok(Self(if stream.fill_buf()?.is_empty() {
            Content::Empty
        } else if is_next(&mut stream)? {
            Content::Packed(Box::new(MultiGzDecoder::new(stream)))
        } else {
            Content::Plain(stream)
        }))
    }
}

impl<R: BufRead> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            Content::Empty => Ok(0),
            Content::Plain(stream) => stream.read(buffer),
            Content::Packed(archive) => archive.read(buffer).map_err(blame_the_archive),
        }
    }
}

fn blame_the_archive(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => io::Error::other("the gzip archive is cut short"),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => {
            io::Error::other(format!("the gzip archive is damaged: {error}"))
        }
        _ => error,
    }
}

/// Packs what is written to it. The archive is whole only once it is [finished](Self::finish).
#[derive(Debug)]
pub struct Encoder<W: Write>(GzEncoder<W>);

impl<W: Write> Encoder<W> {
    /// An archive without a name or a date, so the same content gives the same bytes.
    pub fn new(stream: W) -> Self {
        Self(GzEncoder::new(stream, Compression::default()))
    }

    /// Writes the end of the archive.
    pub fn finish(self) -> io::Result<W> {
        self.0.finish()
    }
}

impl<W: Write> Write for Encoder<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    /// Does nothing, as each flush would end a block and make the archive larger.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
