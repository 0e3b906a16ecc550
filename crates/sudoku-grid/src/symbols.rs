use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::{Digit, Error, Grid, Size};

/// The standard alphabet, which serves sizes up to its length.
const STANDARD: &[u8; 35] = b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The word that selects decimal numbers where an alphabet is named.
const DECIMAL: &str = "decimal";
const BLANK: char = '.';

/// How digits are spelled, and with that the plain one-line form of a grid.
///
/// It reads from and displays as the alphabet in value order, or the word `decimal`. The standard
/// spelling is the empty text.
///
/// ```
/// use sudoku_grid::Symbols;
///
/// let word: Symbols = "WORD".parse()?;
/// let grid = word.parse("WO..RD..........")?;
/// assert_eq!(grid.to_string(), "12..34..........");
/// assert_eq!(word.line(&grid), "WO..RD..........");
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbols(Spelling);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Spelling {
    #[default]
    Standard,
    Decimal,
    Alphabet(Arc<[char]>),
}

impl Symbols {
    /// `1`-`9` then `A`-`Z` up to 35x35, and decimal numbers above.
    pub const fn standard() -> Self {
        Self(Spelling::Standard)
    }

    /// Decimal numbers at every size. In a line, spaces divide them.
    pub const fn decimal() -> Self {
        Self(Spelling::Decimal)
    }

    /// One character to a digit, in value order.
    pub fn alphabet(symbols: &str) -> Result<Self, Error> {
        if symbols == DECIMAL {
            return Err(Error::ReservedAlphabet);
        }
        let symbols: Vec<char> = symbols.chars().collect();
        Size::new(symbols.len()).map_err(|_| Error::AlphabetLength(symbols.len()))?;
        for (index, &symbol) in symbols.iter().enumerate() {
            if matches!(symbol, BLANK | '#') || symbol.is_whitespace() || symbol.is_control() {
                return Err(Error::ReservedSymbol(symbol));
            }
            if symbols[..index].contains(&symbol) {
                return Err(Error::RepeatedSymbol(symbol));
            }
        }
        Ok(Self(Spelling::Alphabet(symbols.into())))
    }

    /// The one size that an [alphabet](Self::alphabet) serves. Other spellings serve all.
    #[inline]
    pub fn size(&self) -> Option<Size> {
        match &self.0 {
            Spelling::Alphabet(symbols) => Size::new(symbols.len()).ok(),
            _ => None,
        }
    }

    /// Checks that there is exactly one symbol for each digit of this size.
    #[inline]
    pub fn check_fits(&self, size: Size) -> Result<(), Error> {
        match self.size() {
            Some(own) if own != size => Err(Error::SymbolCount { found: own.get(), size }),
            _ => Ok(()),
        }
    }

    /// Whether a grid of this size is spelled in decimal numbers, which need spaces between them.
    pub fn is_decimal(&self, size: Size) -> bool {
        match self.0 {
            Spelling::Standard => size.get() > STANDARD.len(),
            Spelling::Decimal => true,
            Spelling::Alphabet(_) => false,
        }
    }

    /// Whether a grid of this size is spelled just as the standard symbols would spell it.
    pub fn is_standard(&self, size: Size) -> bool {
        match &self.0 {
            Spelling::Standard => true,
            Spelling::Decimal => size.get() > STANDARD.len(),
            Spelling::Alphabet(symbols) => {
                let standard = STANDARD.iter().take(size.get()).map(|&symbol| char::from(symbol));
                size.get() <= STANDARD.len() && symbols.iter().copied().eq(standard)
            }
        }
    }

    /// The spelling of one digit in a grid of this size. A digit beyond the alphabet is a number.
    pub fn spell(&self, digit: Digit, size: Size) -> impl fmt::Display + use<> {
        let symbol = self.symbol(digit, size);
        fmt::from_fn(move |f| match symbol {
            Some(symbol) => fmt::Display::fmt(&symbol, f),
            None => fmt::Display::fmt(&digit, f),
        })
    }

    /// The grid on one line, in row order, with `.` for a blank.
    pub fn line(&self, grid: &Grid) -> String {
        let mut line = Vec::new();
        self.push_line(grid, &mut line);
        String::from_utf8(line).expect("symbols are text")
    }

    /// Unstable, for this project's writers: appends that line.
    #[doc(hidden)]
    pub fn push_line(&self, grid: &Grid, out: &mut Vec<u8>) {
        let size = grid.size();
        if self.0 == Spelling::Standard && !self.is_decimal(size) {
            return out.extend(grid.as_values().iter().map(standard_symbol));
        }
        for (index, value) in grid.values().enumerate() {
            out.extend((index > 0 && self.is_decimal(size)).then_some(b' '));
            match Digit::new(value).map_or(Some(BLANK), |digit| self.symbol(digit, size)) {
                Some(symbol) => out.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes()),
                None => out.extend_from_slice(value.to_string().as_bytes()),
            }
        }
    }

    /// Reads what [`line`](Self::line) writes, with any white space between the cells. `0` is a
    /// blank too, unless it is a symbol. The standard symbols also take lower case and, at any size,
    /// numbers divided by spaces.
    ///
    /// This is strict; `sudoku-formats` reads files as people have them.
    pub fn parse(&self, text: &str) -> Result<Grid, Error> {
        if self.0 == Spelling::Standard
            && let Some(grid) = digits_and_dots(text.trim())
        {
            return Ok(grid);
        }
        let standard = |cell: &str| {
            if cell.len() == 1 { usize::from_str_radix(cell, 36).ok() } else { cell.parse().ok() }
        };
        let words = || Vec::from_iter(text.split_whitespace());
        match &self.0 {
            Spelling::Alphabet(symbols) => parse_cells(&characters(text), self.size(), &|cell| {
                Some(symbols.iter().position(|&symbol| cell.starts_with(symbol))? + 1)
            }),
            Spelling::Standard if !has_a_word_for_each_cell(text) => {
                parse_cells(&characters(text), None, &standard)
            }
            Spelling::Standard => parse_cells(&words(), None, &standard),
            Spelling::Decimal => parse_cells(&words(), None, &|cell| cell.parse().ok()),
        }
    }

    fn symbol(&self, digit: Digit, size: Size) -> Option<char> {
        match &self.0 {
            Spelling::Alphabet(symbols) => symbols.get(digit.index()).copied(),
            _ if self.is_decimal(size) => None,
            _ => STANDARD.get(digit.index()).map(|&symbol| symbol.into()),
        }
    }
}

/// Nearly every line is written in these, and a loop over this has no branch.
fn standard_symbol(&value: &u8) -> u8 {
    let (to_blank, to_letter) = (b'0' - BLANK as u8, b'A' - b'9' - 1);
    b'0' + value - to_blank * u8::from(value == 0) + to_letter * u8::from(value > 9)
}

/// Nearly every line that is read is one of these, so these loops have no branch.
fn digits_and_dots(line: &str) -> Option<Grid> {
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == BLANK as u8);
    line.bytes().fold(true, |all, byte| all & is_cell(byte)).then_some(())?;
    // A dot comes before the digits.
    Grid::from_values(&Vec::from_iter(line.bytes().map(|byte| byte.saturating_sub(b'0')))).ok()
}

fn characters(text: &str) -> Vec<&str> {
    text.matches(|c: char| !c.is_whitespace()).collect()
}

/// Whether the words are mostly short enough to be cells, rather than rows or parts of rows.
fn has_a_word_for_each_cell(text: &str) -> bool {
    let words = text.split_whitespace();
    2 * words.clone().filter(|word| word.len() <= 2).count() > words.count()
}

fn parse_cells(
    cells: &[&str],
    size: Option<Size>,
    value_of: &dyn Fn(&str) -> Option<usize>,
) -> Result<Grid, Error> {
    let found = cells.len();
    let size = size.map_or_else(|| Size::from_cell_count(found), Ok)?;
    if found != size.cell_count() {
        return Err(Error::CellCount { found, size });
    }
    let values = size.cells().zip(cells).map(|(cell, &symbol)| match value_of(symbol) {
        Some(value) if value <= size.get() => Ok(value as u8),
        None if matches!(symbol, "." | "0") => Ok(0),
        _ => Err(Error::UnknownSymbol { cell, symbol: symbol.to_owned(), size }),
    });
    Grid::from_values(&values.collect::<Result<Vec<u8>, Error>>()?)
}

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "" => Ok(Self::standard()),
            DECIMAL => Ok(Self::decimal()),
            _ => Self::alphabet(text),
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Spelling::Standard => f.pad(""),
            Spelling::Decimal => f.pad(DECIMAL),
            Spelling::Alphabet(symbols) => f.pad(&symbols.iter().collect::<String>()),
        }
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        Symbols::standard().parse(line)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Symbols::standard().line(self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
