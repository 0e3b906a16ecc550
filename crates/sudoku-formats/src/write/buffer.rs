use std::io::Write;
use std::mem;

use super::clauses::Clauses;
use super::header::{Header, Syntax};
use super::options::WriteOptions;
use super::report::Report;
use super::stated::Stated;
use super::{apps, csv, dimacs, json, table, text};
use crate::error::Error;
use crate::format::Format;
use crate::table::Table;
use crate::unreadable::Unreadable;

/// Records written into memory, to be handed to [`Writer::append`](crate::Writer::append).
///
/// A record that is refused leaves nothing behind.
#[derive(Clone, Debug)]
pub struct Buffer {
    pub(super) options: WriteOptions,
    pub(super) bytes: Vec<u8>,
    pub(super) header: Option<Header>,
    pub(super) stated: Stated,
}

impl Buffer {
    /// An empty buffer.
    pub fn new(options: &WriteOptions) -> Self {
        Self {
            options: options.clone(),
            bytes: Vec::new(),
            header: None,
            stated: Stated::default(),
        }
    }

    /// Writes a puzzle and what there is to say about it.
    pub fn write(&mut self, report: &Report<'_>) -> Result<(), Error> {
        let symbols = self.options.symbols.as_ref().unwrap_or(&report.symbols);
        symbols.check_fits(report.puzzle.size())?;
        let (format, out, stated) = (self.options.format, &mut self.bytes, &mut self.stated);
        match format {
            Format::Line => text::line(out, report, symbols, stated),
            Format::Grid | Format::Candidates => text::grid(out, report, symbols, &self.options),
            Format::Json => json::report(out, report, symbols, stated),
            Format::Tsv if report.csv_row().is_none() => {
                Header::Lines.claim(&mut self.header)?;
                text::line(out, report, symbols, stated)
            }
            Format::Csv | Format::Tsv => {
                Header::Csv(csv::Header::above(report.csv_row())).claim(&mut self.header)?;
                csv::report(
                    out,
                    report,
                    symbols,
                    stated,
                    &self.options.columns,
                    self.options.delimiter(),
                )
            }
            Format::Sdm => apps::sdm(out, report),
            Format::Sdk => apps::sdk(out, report),
            Format::OpenSudoku => {
                Header::OpenSudoku.claim(&mut self.header)?;
                apps::open_sudoku(out, report)
            }
            Format::Solo => apps::solo(out, report),
            Format::FPuzzles | Format::SudokuPad => apps::fpuzzles(out, report, format),
            Format::Dimacs => {
                let too_large =
                    || Error::cannot_carry(format, "constraints that need so many clauses");
                let clauses = Clauses::of(report.puzzle.rules()).ok_or_else(too_large)?;
                Header::Dimacs(report.shown_puzzle(), clauses).claim(&mut self.header).map(drop)
            }
        }
    }

    /// Holds the place of a record, with something that reads back as unreadable for the same
    /// cause. `sdm` and `sdk` get nothing, as the programs that read them would take it for cells.
    pub fn write_unreadable(&mut self, unreadable: &Unreadable) -> Result<(), Error> {
        let keeps_row = self.options.keeps_bad_rows && self.options.format != Format::Tsv;
        if let Some(row) = unreadable.csv_row.as_ref().filter(|_| keeps_row) {
            return self.keep_bad_row(unreadable, row);
        }
        let (out, placeholder) = (&mut self.bytes, unreadable.placeholder());
        match self.options.format {
            Format::Json | Format::FPuzzles => json::unreadable(out, unreadable),
            Format::Tsv if unreadable.csv_row.is_none() => Ok(writeln!(out, "# {placeholder}")?),
            Format::Csv | Format::Tsv => {
                let header = csv::Header::above(unreadable.csv_row.as_ref());
                Header::Csv(header).claim(&mut self.header)?;
                csv::unreadable(out, unreadable, &self.options.columns, self.options.delimiter());
                Ok(())
            }
            Format::OpenSudoku => {
                Header::OpenSudoku.claim(&mut self.header)?;
                apps::open_sudoku_comment(out, &placeholder)
            }
            Format::Dimacs => Ok(writeln!(out, "c {placeholder}")?),
            Format::Sdm | Format::Sdk => Ok(()),
            Format::Grid | Format::Candidates => Ok(writeln!(out, "# {placeholder}\n")?),
            Format::Line | Format::Solo | Format::SudokuPad => {
                Ok(writeln!(out, "# {placeholder}")?)
            }
        }
    }

    /// Writes a table, which only `line`, `grid`, `json`, `csv` and `tsv` can carry.
    pub fn write_table(&mut self, table: &Table) -> Result<(), Error> {
        table::write(&mut self.bytes, table, self.options.format)
    }

    /// Unstable, for this project's jobs: what has been written, to add bytes of their own.
    #[doc(hidden)]
    #[inline]
    pub fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    /// Unstable, for this project's jobs: the same, to add a clean line with its results. In CSV
    /// that is a row under `puzzle`, and `None` if the rows so far have other columns.
    #[doc(hidden)]
    #[inline]
    pub fn bytes_for_clean_line(&mut self) -> Option<&mut Vec<u8>> {
        if self.options.format == Format::Csv {
            Header::Csv(csv::Header::above(None)).claim(&mut self.header).ok()?;
        }
        Some(&mut self.bytes)
    }

    /// Moves the records into a file whose header, if it has one yet, is `written`.
    pub(super) fn drain_into(
        &mut self,
        out: &mut dyn Write,
        written: &mut Option<Header>,
    ) -> Result<(), Error> {
        let mut bytes = mem::take(&mut self.bytes);
        if let Some(header) = self.header.take()
            && header.clone().claim(written)?
        {
            let WriteOptions { columns, .. } = &self.options;
            match header {
                Header::Csv(header) => {
                    out.write_all(&header.spell(columns, self.options.delimiter()))?
                }
                Header::Original(Syntax::Csv { header }) => out.write_all(&header)?,
                Header::OpenSudoku => out.write_all(apps::OPEN_SUDOKU_HEADER.as_bytes())?,
                Header::Dimacs(puzzle, clauses) => {
                    out.write_all(&mem::take(&mut bytes))?;
                    dimacs::formula(out, &puzzle, &clauses)?;
                }
                Header::Original(_) | Header::Lines => {}
            }
        }
        out.write_all(&bytes)?;
        bytes.clear();
        self.bytes = bytes;
        Ok(())
    }
}
