use sudoku_grid::Symbols;

use crate::format::Format;
use crate::record::Record;
use crate::unreadable::Unreadable;

/// How to write.
#[derive(Clone, Debug)]
#[must_use]
pub struct WriteOptions {
    pub(super) format: Format,
    pub(super) columns: Vec<String>,
    pub(super) styled: bool,
    pub(super) symbols: Option<Symbols>,
    pub(super) keeps_bad_rows: bool,
}

impl WriteOptions {
    /// This format, without styles, and with each record in its own symbols.
    pub fn new(format: Format) -> Self {
        Self { format, columns: Vec::new(), styled: false, symbols: None, keeps_bad_rows: false }
    }

    /// The fields of a [`Report`](crate::Report) that get a column in CSV, in order.
    pub fn columns(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.columns = names.into_iter().map(Into::into).collect();
        self
    }

    /// Whether drawn grids use ANSI styles.
    pub fn styled(mut self, styled: bool) -> Self {
        self.styled = styled;
        self
    }

    /// Spells every record in these symbols.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.symbols = Some(symbols);
        self
    }

    /// The format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Unstable, for this project's jobs: the format whose fields the answer to a record has. For
    /// `tsv`, that is `csv` if the record is a row of a data set, and else `line`.
    #[doc(hidden)]
    pub fn format_for(&self, record: Result<&Record, &Unreadable>) -> Format {
        let row = record.map_or_else(|it| it.csv_row.as_ref(), |it| it.original.csv_row());
        match self.format {
            Format::Tsv if row.is_some() => Format::Csv,
            Format::Tsv => Format::Line,
            format => format,
        }
    }

    pub(super) fn delimiter(&self) -> u8 {
        self.format.delimiter().unwrap_or(b',')
    }

    /// Unstable, for this project's command: whether an unreadable CSV row is written as it was,
    /// as it must be among rows from `Buffer::write_original`.
    #[doc(hidden)]
    pub fn keep_bad_rows(self, keeps_bad_rows: bool) -> Self {
        Self { keeps_bad_rows, ..self }
    }

    /// Unstable, for this project's jobs: whether grids use ANSI styles.
    #[doc(hidden)]
    pub fn is_styled(&self) -> bool {
        self.styled
    }

    /// Unstable, for this project's pipeline: the format, if it spells the cells of a clean line as
    /// they lie.
    #[doc(hidden)]
    pub fn clean_format(&self) -> Option<Format> {
        Some(self.format).filter(|_| self.symbols.is_none())
    }
}
