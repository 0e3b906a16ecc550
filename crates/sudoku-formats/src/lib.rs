//! Reads the Sudoku files that people have, and writes the ones that other programs want.
//!
//! A [`Reader`] works out the format, encoding, size and alphabet from the content, and streams
//! [`Record`]s. A record that it cannot read is an [`Unreadable`] that names the line and the
//! cause, and costs no other record. A [`Writer`] puts [`Report`]s into any [`Format`].
//!
//! ```
//! use sudoku_formats::{Error, Format, ReadOptions, Reader, Report, WriteOptions, Writer};
//!
//! let file = "Puzzle 1\n 1 _ | _ 4\n _ 4 | _ _\n-----+-----\n _ _ | 4 _\n 4 _ | _ 1\n";
//! let mut writer = Writer::new(Vec::new(), &WriteOptions::new(Format::Csv).columns(["clues"]));
//! for item in Reader::new(file.as_bytes(), &ReadOptions::new()) {
//!     match item {
//!         Ok(record) => {
//!             let clues = record.puzzle().givens().filled_count();
//!             writer.write(&Report::of(&record).field("clues", clues))?;
//!         }
//!         Err(Error::Unreadable(bad)) => eprintln!("line {}: {bad}", bad.line()),
//!         Err(error) => return Err(error),
//!     }
//! }
//! assert_eq!(writer.finish()?, b"puzzle,clues\n1..4.4....4.4..1,6\n");
//! # Ok::<(), Error>(())
//! ```
//!
//! A puzzle's constraints, such as cages, are carried by every format that has words for them, and
//! refused by the others.
//!
//! Worker threads can write into [`Buffer`]s. For millions of puzzles, `sudoku-batch` is faster still.
//! [`Drawing`] draws a grid for a terminal. A [`Table`] is a plain table of numbers or labels, such
//! as a magic square or an experimental design.
//!
//! # Features
//! `encodings`, which is on by default, reads UTF-16 and Windows-1252 as well as UTF-8.

#![forbid(unsafe_code)]

mod cages;
mod cells;
mod draw;
mod error;
mod fault;
mod format;
mod freeform;
mod geometry;
mod input;
mod limits;
mod moved;
mod named;
mod names;
mod pairs;
mod puzzle;
mod read;
mod record;
mod revise;
mod settings;
mod syntax;
mod table;
mod table_reader;
mod unreadable;
mod write;

pub use draw::{Drawing, Mark};
pub use error::Error;
pub use format::Format;
pub use moved::Unmovable;
pub use read::{Chunk, Entry, ReadOptions, Reader};
pub use record::Record;
pub use sudoku_grid;
pub use table::Table;
pub use table_reader::TableReader;
pub use unreadable::Unreadable;
pub use write::{Buffer, Report, Value, WriteOptions, Writer};
