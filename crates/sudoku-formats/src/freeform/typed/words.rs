//! The words of a typed line.

use sudoku_grid::{Cell, Size};

use crate::fault::Fault;
use crate::geometry::straight_line;

/// A fault, and the index of its line.
pub(crate) type Mistake = (usize, Fault);

/// What may stand between two words, also in a row of a spreadsheet.
pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;:=+()\"".contains(c)
}

pub(super) struct Words<'a> {
    /// The words of letters with which the line starts.
    pub(super) name: String,
    pub(super) others: Vec<Word<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum Word<'a> {
    Number(i32),
    /// What starts like a cell, or like a path such as `r1c1-r1c4-r3c6`.
    Cells(&'a str),
    Text(&'a str),
}

impl<'a> Words<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        let line = line.split('#').next().unwrap_or_default();
        let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
        let is_name = |word: &&&str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().all(|c| c.is_alphabetic() || c == '-' || c == '_')
        };
        let (name, others) = words.split_at(words.iter().take_while(is_name).count());
        let word = |&word: &&'a str| match (word.parse(), word.as_bytes()) {
            (Ok(number), _) => Word::Number(number),
            (_, [b'r' | b'R', b'0'..=b'9', ..]) if word.contains(['c', 'C']) && word.len() > 3 => {
                Word::Cells(word)
            }
            _ => Word::Text(word),
        };
        Self { name: name.join(" "), others: others.iter().map(word).collect() }
    }

    pub(super) fn has_cells(&self) -> bool {
        self.others.iter().any(|word| matches!(word, Word::Cells(_)))
    }

    /// Those that start with a letter, and are no cells.
    pub(super) fn of_letters(&self) -> impl Iterator<Item = &str> {
        let texts = self.others.iter().filter_map(|word| match *word {
            Word::Text(text) => Some(text),
            _ => None,
        });
        self.name.split(' ').chain(texts).filter(|word| word.starts_with(char::is_alphabetic))
    }

    /// How many cells it names after its last text. A path counts for two.
    pub(super) fn cells_at_end(&self) -> usize {
        let count = |word: &Word<'_>| match word {
            Word::Cells(cells) => Some(1 + usize::from(cells.contains(['-', '–']))),
            Word::Number(_) => Some(0),
            Word::Text(_) => None,
        };
        self.others.iter().rev().map_while(count).sum()
    }

    /// The givens, if the line has nothing but pairs such as `r1c2=3`.
    pub(super) fn givens(&self) -> Option<Vec<(Cell, u8)>> {
        let given = |pair: &[Word<'_>]| match *pair {
            [Word::Cells(cell), Word::Number(value)] if self.name.is_empty() => {
                Some((cell.parse().ok()?, value.try_into().ok()?))
            }
            _ => None,
        };
        self.others.chunks(2).map(given).collect()
    }

    pub(super) fn numbers_and_cells(&self) -> Result<(Vec<i32>, Vec<Cell>), Fault> {
        let (mut numbers, mut cells) = (Vec::new(), Vec::new());
        for &word in &self.others {
            match word {
                Word::Number(number) => numbers.push(number),
                Word::Cells(text) | Word::Text(text) => cells.extend(path(text)?),
            }
        }
        Ok((numbers, cells))
    }
}

/// The cells of a path, which runs straight or diagonally from each named cell to the next.
fn path(text: &str) -> Result<Vec<Cell>, Fault> {
    let mut cells: Vec<Cell> = Vec::new();
    for name in text.split(['-', '–']) {
        let to: Cell = name.parse()?;
        let Some(from) = cells.pop() else {
            cells.push(to);
            continue;
        };
        let [start, end] = [from, to].map(|cell| [cell.row() as isize, cell.column() as isize]);
        let line = straight_line(Size::MAX, start, [0, 1].map(|at| (end[at] - start[at]).signum()));
        let length = line.iter().position(|&cell| cell == to).ok_or(Fault::NoLine(from, to))?;
        cells.extend(&line[..=length]);
    }
    Ok(cells)
}
