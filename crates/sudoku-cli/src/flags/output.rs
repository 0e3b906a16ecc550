//! Where to write, and in which format.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use sudoku_formats::{Format, WriteOptions};
use sudoku_toolkit::gzip;

use super::one_of;
use crate::console::Console;
use crate::medium::Medium;
use crate::output::Output;

const HEADING: &str = "Output";
/// Kinds of file that people ask for, and that lines of text would only pretend to be. An extension
/// that names one of our formats is looked up first.
const FOREIGN_EXTENSIONS: &[&str] = &[
    // Arrays, data frames and serialised values.
    "arrow arrows avro bson cbor dta feather fits h5 hdf hdf5 ipc jld2 joblib mat mpk msgpack nc npy",
    "npz onnx orc parquet pb pickle pkl pq pt pth rda rdata rds safetensors sas7bdat sav tfrecord",
    "tfrecords zarr",
    // Databases.
    "accdb db dbf duckdb mdb sql sqlite sqlite3",
    // Text with a syntax of its own.
    "arff htm html ipynb json5 plist tex toml xhtml yaml yml",
    // Documents.
    "doc docx epub numbers odp ods odt pages ppt pptx ps rtf xls xlsb xlsm xlsx",
    // Pictures.
    "avif bmp emf eps gif heic ico jpeg jpg svgz tif tiff webp wmf",
    // Archives.
    "7z br bz2 gz lz lz4 lzma rar tar tbz2 tgz txz xz zip zst zstd",
    // Other Sudoku programs' files.
    "hsol ksudoku sdx ss",
];

// `-o` alone, for a command with one form of output.
#[derive(Debug, clap::Args)]
pub(crate) struct DestinationArgs {
    /// Write to this file, which appears whole or not at all. A name that ends in .gz is gzipped
    #[arg(short, long, value_name = "FILE", help_heading = HEADING)]
    output: Option<PathBuf>,
}

impl DestinationArgs {
    /// A file that another flag names.
    #[cfg(feature = "pdf")]
    pub(crate) fn file(path: &Path) -> Self {
        Self { output: Some(path.to_owned()) }
    }

    /// Opens the output for plain text.
    pub(crate) fn open_plain(&self, console: &Console) -> Result<Output> {
        self.check_plain()?;
        self.open(console)
    }

    /// Refuses an extension that promises anything but plain text.
    pub(crate) fn check_plain(&self) -> Result<()> {
        let extension = self.extension();
        let is_plain = Format::from_extension(&extension).is_none_or(takes_plain_lines)
            && self.path().and_then(Medium::of).is_none()
            && !is_foreign(&extension);
        ensure!(
            is_plain,
            "this command writes plain text, not .{extension} files: use another extension"
        );
        Ok(())
    }

    /// Opens the output, for a caller that has settled the format.
    pub(crate) fn open(&self, console: &Console) -> Result<Output> {
        match self.path() {
            Some(path) => Output::file(path, console),
            None => Ok(Output::stdout(console)),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// In lower case, and empty if there is none. Of `set.csv.gz` it is `csv`, but drawings are
    /// not packed.
    fn extension(&self) -> String {
        let path = self.path().unwrap_or(Path::new(""));
        let inner = path.file_stem().map(Path::new).filter(|_| gzip::is_named(path));
        let name = inner.filter(|inner| Medium::of(inner).is_none()).unwrap_or(path);
        let extension = name.extension().unwrap_or_default();
        extension.to_string_lossy().to_ascii_lowercase()
    }
}

/// Lines have tabs between their fields, so a command without a table of its own can write `.tsv`.
fn takes_plain_lines(format: Format) -> bool {
    matches!(format, Format::Line | Format::Tsv)
}

fn is_foreign(extension: &str) -> bool {
    FOREIGN_EXTENSIONS.iter().flat_map(|group| group.split(' ')).any(|it| it == extension)
}

/// A kind of output, and the formats that can hold it.
pub(crate) trait Kind {
    fn fits(format: Format) -> bool;
}

/// Puzzles and grids.
#[derive(Debug)]
pub(crate) struct Puzzles;

/// Squares of numbers, and designs.
#[derive(Debug)]
pub(crate) struct Tables;

/// Sentences, with drawings in `grid` and as data in `json`.
#[derive(Debug)]
pub(crate) struct Prose;

impl Kind for Puzzles {
    fn fits(_: Format) -> bool {
        true
    }
}

impl Kind for Tables {
    fn fits(format: Format) -> bool {
        matches!(format, Format::Line | Format::Grid | Format::Json | Format::Csv | Format::Tsv)
    }
}

impl Kind for Prose {
    fn fits(format: Format) -> bool {
        matches!(format, Format::Line | Format::Grid | Format::Json)
    }
}

// `-o` and `--to`.
#[derive(Debug, clap::Args)]
pub(crate) struct OutputArgs<K: Kind = Puzzles> {
    #[command(flatten)]
    pub(crate) destination: DestinationArgs,

    /// The format [default: by the extension of -o; else grid on a terminal, line elsewhere]
    #[arg(long, value_name = "FORMAT", help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of::<Format>(Format::all().filter(|&it| K::fits(it)).map(Format::name)))]
    to: Option<Format>,

    #[arg(skip)]
    kind: PhantomData<K>,
}

impl<K: Kind> OutputArgs<K> {
    /// The output, and how records are to be written to it.
    pub(crate) fn open(&self, console: &Console) -> Result<(Output, WriteOptions)> {
        let output = self.destination.open(console)?;
        let options = WriteOptions::new(self.format(&output)?).styled(output.is_styled());
        Ok((output, options))
    }

    /// The format that is asked for, or else the one that suits the output.
    pub(crate) fn format(&self, output: &Output) -> Result<Format> {
        let extension = self.destination.extension();
        match self.chosen_format() {
            Some(format) if K::fits(format) => Ok(format),
            Some(format) if takes_plain_lines(format) => Ok(Format::Line),
            Some(format) => bail!("this command cannot write {format}: choose a format with --to"),
            None if self.medium().is_some() => {
                bail!("this command cannot draw: pipe its puzzles to `sudoku print`")
            }
            None if is_foreign(&extension) => {
                bail!("there is no format for .{extension} files: use another extension, or --to")
            }
            None if output.is_terminal() => Ok(Format::Grid),
            None => Ok(Format::Line),
        }
    }

    /// The kind of drawing that the extension of `-o` asks for, unless `--to` names a format.
    pub(crate) fn medium(&self) -> Option<Medium> {
        Medium::of(self.destination.path()?).filter(|_| self.to.is_none())
    }

    /// The format that `--to` or the extension of `-o` asks for.
    pub(crate) fn chosen_format(&self) -> Option<Format> {
        self.to.or_else(|| Format::from_extension(&self.destination.extension()))
    }

    /// Whether `--to` was given.
    pub(crate) fn names_a_format(&self) -> bool {
        self.to.is_some()
    }
}
