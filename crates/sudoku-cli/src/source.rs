//! Where input comes from: a file, standard input, or the command line itself.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use sudoku_toolkit::gzip::{self, Decoder};

use crate::escape::escape_path;

/// The cells of a 4x4 grid. Nothing shorter is taken for a puzzle, unless it is a list.
const SHORTEST_PUZZLE: usize = 16;
/// The cells of a 9x9 grid. Nothing as long is taken for the name of a file that is not there.
const CLASSIC_PUZZLE: usize = 81;

/// One `INPUT`. It displays as messages name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    /// A puzzle written out, and its place among the inputs, from 1.
    Written(String, usize),
}

impl Source {
    /// What these words stand for; without any, standard input. `alphabet` has the letters, if any,
    /// that a short puzzle may be written in.
    pub(crate) fn all(words: &[OsString], alphabet: &str) -> Vec<Self> {
        let source = |(word, place): (&OsString, usize)| match word.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if is_written_out(text, alphabet) && !Path::new(text).exists() => {
                Self::Written(format!("{text}\n"), place)
            }
            _ => Self::File(word.into()),
        };
        if words.is_empty() {
            vec![Self::Stdin]
        } else {
            words.iter().zip(1..).map(source).collect()
        }
    }

    /// Its content, unpacked if need be.
    pub(crate) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(Decoder::new(BufReader::new(io::stdin()))?),
            Self::File(path) => Box::new(Decoder::new(BufReader::new(File::open(path)?))?),
            Self::Written(text, _) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// How many bytes of content there are, where that is known.
    pub(crate) fn len(&self) -> Option<u64> {
        if let Self::Written(text, _) = self {
            return Some(text.len() as u64);
        }
        let file = self.regular_file()?;
        let is_packed = match self {
            // What is read here must stay in the buffer that is read from later.
            Self::Stdin => gzip::is_next(&mut io::stdin().lock()),
            _ => gzip::is_next(&mut BufReader::new(file.as_file())),
        };
        file.as_file().metadata().ok().filter(|_| matches!(is_packed, Ok(false))).map(|it| it.len())
    }

    /// Its name in a message, with the line if there is one.
    pub(crate) fn at(&self, line: Option<u64>) -> String {
        line.map_or_else(|| self.to_string(), |line| format!("{self}:{line}"))
    }

    /// Whether a person is typing it.
    pub(crate) fn is_terminal(&self) -> bool {
        *self == Self::Stdin && io::stdin().is_terminal()
    }

    /// The file that it reads, to compare with others. `None` for a pipe, a device or an argument.
    pub(crate) fn regular_file(&self) -> Option<Handle> {
        let handle = match self {
            Self::Stdin => Handle::stdin(),
            // To open a named pipe just to look at it would disturb its writer.
            Self::File(path) if path.is_file() => Handle::from_path(path),
            _ => return None,
        };
        handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            Self::File(path) => escape_path(path).fmt(f),
            Self::Written(_, place) => write!(f, "<argument {place}>"),
        }
    }
}

/// Tells a puzzle, even a mistyped one, from a mistyped file name, so that each gets its own message.
fn is_written_out(text: &str, alphabet: &str) -> bool {
    if text.contains('\n') || text.starts_with(['[', '{', '<']) || is_link(text) {
        return true;
    }
    let is_foreign =
        |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X') && !alphabet.contains(c);
    let has_a_word = text.split(|c| !is_foreign(c)).any(|run| run.chars().count() >= 3);
    let is_path = has_a_word && text.contains(['/', '\\']);
    let is_game_id = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(':');
    let is_cells = !has_a_word && (text.len() >= SHORTEST_PUZZLE || text.contains([' ', ',']));
    let opens_with_cells = text.find(is_foreign).is_none_or(|at| at >= CLASSIC_PUZZLE);
    let is_long = text.len() >= CLASSIC_PUZZLE && (opens_with_cells || !is_path);
    is_cells || is_long || is_game_id && !is_path
}

/// Whether it has a scheme, starts with `www.`, or is a host followed by a path or a query.
fn is_link(text: &str) -> bool {
    let (head, tail) = text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()));
    let is_letters = |word: &str| word.len() >= 2 && word.bytes().all(|b| b.is_ascii_alphabetic());
    if tail.starts_with("//") && head.strip_suffix(':').is_some_and(is_letters) {
        return true;
    }
    let host = head.split_once(':').map_or(head, |(host, _port)| host).to_ascii_lowercase();
    let is_label = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '-');
    let is_host = host.split('.').all(is_label)
        && host.rsplit_once('.').is_some_and(|(_, top_level)| is_letters(top_level));
    // `sets.old/a.txt` is a mistyped file if there is such a folder.
    is_host && (tail.len() > 1 || host.starts_with("www.")) && !Path::new(head).is_dir()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzles_are_told_from_file_names() {
        let (short, rated) = (".".repeat(80), ".".repeat(81) + " ED=1.2/1.2/1.2 Loki");
        let (large, deep) = ("ABC.".repeat(64), "folder/".repeat(20) + "a.txt");
        for text in ["12..34..........", "1 2 2 1", "2x2:a1_2abc", "[[1]]", &short, &rated, &large]
        {
            assert!(is_written_out(text, ""), "{text}");
        }
        for text in ["absent.txt", "17", "PUZZLES-2024.TXT", "2024-01-01-01.sdk", "my set", &deep] {
            assert!(!is_written_out(text, ""), "{text}");
        }
        assert!(is_written_out("WORD............", "WORD"));
    }

    #[test]
    fn links_are_told_from_paths() {
        for text in [
            "https://example.com/play/?s=1",
            "HTTP://localhost:8080/#p=1",
            "www.example.com",
            "example.org/abc",
            "some-app.example.com:8080?load=N4Ig",
        ] {
            assert!(is_written_out(text, ""), "{text}");
        }
        for text in ["set.txt", "sets/a.txt", "./sets.old/a", "../a/b", "v1.2/a.txt", "C://sets/a"]
        {
            assert!(!is_written_out(text, ""), "{text}");
        }
    }
}
