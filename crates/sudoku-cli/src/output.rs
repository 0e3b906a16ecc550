//! Where results go: standard output, or a file that appears whole or not at all.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use sudoku_batch::Verdict;

use crate::console::Console;
use crate::source::Source;
use crate::staged::Staged;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered writer whose errors name it. It must be [finished](Self::finish).
///
/// When the reader of a pipe goes away, the program ends at once and quietly, as `SIGPIPE` would
/// have it. That way no command need handle the case, and no search runs on for nobody.
pub(crate) struct Output {
    writer: BufWriter<Sink>,
    /// Set for a regular file.
    staged: Option<(Staged, PathBuf)>,
    replaces_an_input: bool,
    is_styled: bool,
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
        Self { is_styled, ..Self::to(Sink::new(stream, name, is_terminal, console)) }
    }

    pub(crate) fn file(path: &Path, console: &Console) -> Result<Self> {
        let name = path.display().to_string();
        let open = || {
            // A device or a named pipe cannot be replaced, only written to.
            if path.metadata().is_ok_and(|found| !found.is_file()) || is_descriptor(path) {
                return Ok((File::options().append(true).open(path)?, None));
            }
            let staged = Staged::begin(path)?;
            Ok((staged.file()?, Some((staged, path.to_owned()))))
        };
        let (file, staged) = open().map_err(|error| cannot_write(&name, error))?;
        let is_terminal = file.is_terminal();
        Ok(Self { staged, ..Self::to(Sink::new(Box::new(file), name, is_terminal, console)) })
    }

    fn to(sink: Sink) -> Self {
        // A person wants each line as it comes, and standard output gathers whole lines itself.
        let capacity = if sink.is_terminal { 0 } else { BUFFER_BYTES };
        let writer = BufWriter::with_capacity(capacity, sink);
        Self { writer, staged: None, replaces_an_input: false, is_styled: false }
    }

    /// Whether a person is reading.
    pub(crate) fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal
    }

    /// Whether colours and bold type are welcome, by the terminal and by `NO_COLOR` and its kin.
    pub(crate) fn is_styled(&self) -> bool {
        self.is_styled
    }

    /// Sees to it that a run with a fault does not replace one of these.
    pub(crate) fn spare(&mut self, sources: &[Source]) {
        if let Some((_, path)) = &self.staged {
            self.replaces_an_input |= sources.iter().any(|source| source.is_at(path));
        }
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
        drop(stream);
        let Some((staged, _)) = self.staged else { return Ok(verdict) };
        if verdict >= Verdict::Incomplete {
            console.say(format_args!("{name} was not written, as an input could not be read"));
        } else if verdict >= Verdict::Faulty && self.replaces_an_input {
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

/// The stream behind the buffer.
struct Sink {
    stream: Box<dyn Write + Send>,
    name: String,
    is_terminal: bool,
    is_empty: bool,
    console: Console,
}

impl Sink {
    fn new(
        stream: Box<dyn Write + Send>,
        name: String,
        is_terminal: bool,
        console: &Console,
    ) -> Self {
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

/// Whether the path names a stream that is open already, as `/dev/stdout` does.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|known| path.starts_with(known))
}

fn cannot_write(name: impl Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}
