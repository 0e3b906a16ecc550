//! Where results go: standard output, or a file that appears whole or not at all.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};
use same_file::Handle;
use sudoku_batch::Verdict;
use sudoku_toolkit::gzip::{self, Encoder};

use crate::console::Console;
use crate::direct::open_directly;
use crate::escape::escape_path;
use crate::source::Source;
use crate::staged::Staged;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered writer whose errors name it. It must be [finished](Self::finish).
///
/// When the reader of a pipe goes away, the program ends at once and quietly, as `SIGPIPE` would
/// have it. That way no command need handle the case, and no search runs on for nobody.
pub(crate) struct Output {
    writer: BufWriter<Sink>,
    target: Target,
    replaces_an_input: bool,
    /// The mildest verdict of a run whose output lacks a record that nobody chose to drop.
    pub(crate) loses_records_from: Verdict,
    is_styled: bool,
}

enum Target {
    Stdout,
    /// A device, a named pipe or an open descriptor, which cannot be replaced, only written to.
    Direct(PathBuf),
    /// A regular file.
    Staged(Staged, PathBuf),
}

impl Output {
    pub(crate) fn stdout(console: &Console) -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let is_styled = AutoStream::choice(&stdout) != ColorChoice::Never;
        // An old Windows console must be told to take styles.
        let stream: Box<dyn Write + Send> =
            if is_styled { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        let name = "standard output".to_owned();
        let sink = Sink::new(Stream::Plain(stream), name, is_terminal, console);
        Self { is_styled, ..Self::to(sink, Target::Stdout) }
    }

    pub(crate) fn file(path: &Path, console: &Console) -> Result<Self> {
        let name = escape_path(path);
        let open = || {
            if let Some(file) = open_directly(path) {
                return Ok((file?, Target::Direct(path.to_owned())));
            }
            let staged = Staged::begin(path)?;
            Ok((staged.file()?, Target::Staged(staged, path.to_owned())))
        };
        let (file, target) = open().map_err(|error| cannot_write(&name, error))?;
        let is_terminal = file.is_terminal();
        let stream = if gzip::is_named(path) {
            Stream::Packed(Box::new(Encoder::new(file)))
        } else {
            Stream::Plain(Box::new(file))
        };
        Ok(Self::to(Sink::new(stream, name, is_terminal, console), target))
    }

    fn to(sink: Sink, target: Target) -> Self {
        // A person wants each line as it comes, and standard output gathers whole lines itself.
        let capacity = if sink.is_terminal { 0 } else { BUFFER_BYTES };
        let writer = BufWriter::with_capacity(capacity, sink);
        Self {
            writer,
            target,
            replaces_an_input: false,
            loses_records_from: Verdict::Faulty,
            is_styled: false,
        }
    }

    /// Whether a person is reading.
    pub(crate) fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal
    }

    /// Whether colours and bold type are welcome, by the terminal and by `NO_COLOR` and its kin.
    pub(crate) fn is_styled(&self) -> bool {
        self.is_styled
    }

    /// Refuses a run that would read back what it writes, and keeps a run with a fault from
    /// replacing one of its inputs.
    pub(crate) fn protect_inputs(&mut self, sources: &[Source]) -> Result<()> {
        for source in sources {
            let Some(input) = source.regular_file() else { continue };
            let is_input = |file: io::Result<Handle>| file.is_ok_and(|file| file == input);
            let is_input_at = |path: &Path| path.is_file() && is_input(Handle::from_path(path));
            let is_written_to = match &self.target {
                Target::Stdout => is_input(Handle::stdout()),
                Target::Direct(path) => is_input_at(path),
                Target::Staged(_, path) => {
                    self.replaces_an_input |= is_input_at(path);
                    false
                }
            };
            if is_written_to || is_input(Handle::stderr()) {
                bail!(
                    "{source} is both read and written to, so the run would read its own output: \
                     redirect to another file, or replace this one with -o"
                );
            }
        }
        Ok(())
    }

    /// Writes the last of a run in which all is well.
    pub(crate) fn finish_with(mut self, text: impl AsRef<[u8]>) -> Result<Verdict> {
        self.write_all(text.as_ref())?;
        self.finish(Verdict::Fine)
    }

    /// Writes what is left and, if the verdict allows, lets the file appear.
    pub(crate) fn finish(mut self, verdict: Verdict) -> Result<Verdict> {
        self.writer.flush()?;
        let (Sink { stream, name, console, is_empty, .. }, _) = self.writer.into_parts();
        stream.close().map_err(|error| cannot_write(&name, error))?;
        let Target::Staged(staged, _) = self.target else { return Ok(verdict) };
        if verdict >= Verdict::Incomplete {
            console.say(format_args!("{name} was not written, as an input could not be read"));
        } else if verdict >= self.loses_records_from && self.replaces_an_input {
            console.say(format_args!("{name} was left as it is, so that no record is lost"));
        } else if verdict == Verdict::Limited && is_empty {
            console.say(format_args!("{name} was not written"));
        } else {
            staged.commit().map_err(|error| cannot_write(name, error))?;
        }
        Ok(verdict)
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

enum Stream {
    Plain(Box<dyn Write + Send>),
    Packed(Box<Encoder<File>>),
}

impl Stream {
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Plain(stream) => stream.write_all(bytes),
            Self::Packed(archive) => archive.write_all(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Plain(stream) => stream.flush(),
            Self::Packed(archive) => archive.flush(),
        }
    }

    fn close(self) -> io::Result<()> {
        match self {
            Self::Plain(_) => Ok(()),
            Self::Packed(archive) => archive.finish().map(drop),
        }
    }
}

/// The stream behind the buffer.
struct Sink {
    stream: Stream,
    name: String,
    is_terminal: bool,
    is_empty: bool,
    console: Console,
}

impl Sink {
    fn new(stream: Stream, name: String, is_terminal: bool, console: &Console) -> Self {
        Self { stream, name, is_terminal, is_empty: true, console: console.clone() }
    }

    fn failed(&self, error: io::Error) -> io::Error {
        if error.kind() == io::ErrorKind::BrokenPipe {
            self.console.hide_bar();
            std::process::exit(0);
        }
        cannot_write(&self.name, error)
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_empty &= bytes.is_empty();
        let mut write = || self.stream.write_all(bytes);
        let written = if self.is_terminal { self.console.without_bar(write) } else { write() };
        written.map(|()| bytes.len()).map_err(|error| self.failed(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| self.failed(error))
    }
}

fn cannot_write(name: impl Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}
