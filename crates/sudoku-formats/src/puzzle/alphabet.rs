//! Which alphabet a grid is written in, and so what each token means.

use sudoku_grid::{Digit, DigitSet, Size, Symbols};

use crate::cells::normal::{is_mask, mask};
use crate::cells::number::digit;
use crate::cells::token::{NO_CANDIDATE, Token, is_blank_mark};
use crate::fault::Fault;

/// The usual alphabets are stretches of this.
const SERIES: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const FIRST_LETTER: usize = 10;
/// The smallest side whose standard alphabet has an `X`.
const SIDE_WITH_X: usize = 33;

fn is_digit(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// What a token says about its cell.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Blank,
    Given(Digit),
    Candidates(DigitSet),
}

#[derive(Clone, PartialEq)]
pub(super) enum Alphabet {
    /// Decimal numbers, counted from 0 or 1.
    Numbers { first: u8 },
    /// A character for each digit, in value order. ASCII letters match in either case.
    Characters(Vec<char>),
}

impl Alphabet {
    /// The alphabet of these cells. `earlier` is that of the last grid, which settles what a sparse
    /// one leaves open.
    pub(super) fn of(cells: &[Token], size: Size, earlier: Option<&Self>) -> Result<Self, Fault> {
        let (side, census) = (size.get(), Census::of(cells, size));
        if census.has(is_mask) {
            return Ok(Self::Characters((0..side).map(mask).collect()));
        }
        let has_letters = census.has(char::is_alphabetic);
        if side > 9 && !has_letters && (census.has_words || side >= SERIES.len()) {
            let has_last = cells.contains(&Token::new(&side.to_string()));
            let is_from_zero = census.has_marks && census.zero_may_be_a_value && !has_last;
            return Ok(Self::Numbers { first: u8::from(!is_from_zero) });
        }

        let fitting = |first| census.stretch(first, side).filter(|stretch| census.fits(stretch));
        // Among digits, a symbol that does not fit is a slip, which the standard alphabet will name.
        let standard = || census.stretch(1, side).filter(|_| census.has(is_digit));
        match (fitting(0), fitting(1).or_else(standard)) {
            (Some(from_zero), _) if census.zero_may_be_a_value || side == SERIES.len() => {
                Ok(from_zero)
            }
            // Neither the first symbol of the one nor the last of the other occurs.
            (Some(from_zero), Some(from_one)) if has_letters && !census.has(|c| c == '0') => {
                match earlier {
                    Some(earlier) if *earlier == from_zero || *earlier == from_one => {
                        Ok(earlier.clone())
                    }
                    // With dots, this is just how the standard symbols are written.
                    _ if cells.contains(&Token::Char('.')) => Ok(from_one),
                    _ => Err(Fault::FirstSymbol { last: SERIES.as_bytes()[side].into() }),
                }
            }
            (_, Some(from_one)) => Ok(from_one),
            _ => fitting(FIRST_LETTER).map_or_else(|| census.own_alphabet(size, earlier), Ok),
        }
    }

    /// The standard symbols, for a grid that is stated to use them.
    pub(super) fn standard(size: Size) -> Self {
        match SERIES.get(1..=size.get()) {
            Some(symbols) => Self::Characters(symbols.chars().collect()),
            None => Self::Numbers { first: 1 },
        }
    }

    /// The symbols in which to write what was read in this alphabet.
    pub(super) fn symbols(&self, size: Size) -> Result<Symbols, Fault> {
        Ok(match self {
            _ if *self == Self::standard(size) => Symbols::standard(),
            Self::Numbers { .. } => Symbols::decimal(),
            Self::Characters(symbols) => Symbols::alphabet(&symbols.iter().collect::<String>())?,
        })
    }

    pub(super) fn meaning(&self, token: &Token, size: Size) -> Option<Meaning> {
        let number = |text: &str, first: u8| {
            digit(usize::from(text.parse::<u8>().ok()?) + usize::from(first == 0), size)
        };
        let single = |c: char| match self {
            Self::Numbers { first } => number(c.encode_utf8(&mut [0; 4]), *first),
            Self::Characters(symbols) => symbols
                .iter()
                .position(|symbol| symbol.eq_ignore_ascii_case(&c))
                .map(Digit::from_index),
        };
        let group = |word: &str| -> Option<DigitSet> {
            match self {
                Self::Numbers { first } => word.split('/').map(|n| number(n, *first)).collect(),
                Self::Characters(_) => {
                    let digits: DigitSet =
                        word.chars().filter(|&c| c != '/').map(single).collect::<Option<_>>()?;
                    (digits.len() == word.chars().filter(|&c| c != '/').count()).then_some(digits)
                }
            }
        };
        match token {
            Token::Empty => Some(Meaning::Blank),
            Token::Foreign(_) => None,
            &Token::Char(c) => match single(c) {
                Some(digit) => Some(Meaning::Given(digit)),
                None if c == NO_CANDIDATE => Some(Meaning::Candidates(DigitSet::EMPTY)),
                None => token.is_blank().then_some(Meaning::Blank),
            },
            Token::Word(word) => {
                let digits = group(word)?;
                Some(digits.single().map_or(Meaning::Candidates(digits), Meaning::Given))
            }
            Token::Entry(word) => group(word).map(Meaning::Candidates),
        }
    }
}

/// The facts about a grid's tokens that decide its alphabet.
struct Census {
    /// Each character that is not surely a blank, once.
    symbols: Vec<char>,
    has_words: bool,
    /// Whether some blank is written otherwise than as `0`.
    has_marks: bool,
    zero_may_be_a_value: bool,
}

impl Census {
    fn of(cells: &[Token], size: Size) -> Self {
        let side = size.get();
        let count = |c: char| cells.iter().filter(|&cell| *cell == Token::Char(c)).count();
        let mut has_marks = cells.iter().any(Token::is_blank_mark);
        let mut symbols: Vec<char> = Vec::new();
        for c in cells.iter().flat_map(Token::chars) {
            if symbols.len() <= 2 * Size::MAX.get()
                && !is_blank_mark(c)
                && c != '/'
                && c != NO_CANDIDATE
                && !symbols.contains(&c)
            {
                symbols.push(c);
            }
        }
        // A value occurs at most once in a row, so an `x` that is more common is a blank. So is one
        // among digits, unless the alphabet reaches that far.
        let is_beyond = side < SIDE_WITH_X && symbols.iter().copied().any(is_digit);
        for x in ['x', 'X'] {
            if symbols.contains(&x) && (is_beyond || !has_marks && count(x) > side) {
                symbols.retain(|&c| c != x);
                has_marks = true;
            }
        }

        let has_words = cells.iter().any(|cell| matches!(cell, Token::Word(_)));
        let zero_may_be_a_value = symbols.contains(&'0') && {
            let zeros =
                |row: &[Token]| row.iter().filter(|&cell| *cell == Token::Char('0')).count();
            match (side > 9, has_marks) {
                (true, true) => count('0') <= side,
                (true, false) if has_words => count('0') <= side,
                (true, false) => cells.chunks(side).all(|row| zeros(row) == 1),
                (false, true) => !has_words && cells.chunks(side).all(|row| zeros(row) <= 1),
                (false, false) => false,
            }
        };
        Self { symbols, has_words, has_marks, zero_may_be_a_value }
    }

    fn has(&self, test: impl Fn(char) -> bool) -> bool {
        self.symbols.iter().copied().any(test)
    }

    /// A stretch of the series, in the case that the grid uses.
    fn stretch(&self, first: usize, side: usize) -> Option<Alphabet> {
        let is_lower = self.symbols.iter().any(char::is_ascii_lowercase)
            && !self.symbols.iter().any(char::is_ascii_uppercase);
        let cased = |c: char| if is_lower { c.to_ascii_lowercase() } else { c };
        Some(Alphabet::Characters(SERIES.get(first..first + side)?.chars().map(cased).collect()))
    }

    /// Whether the alphabet has every symbol but `0`, which can always be a blank.
    fn fits(&self, alphabet: &Alphabet) -> bool {
        let Alphabet::Characters(alphabet) = alphabet else { return false };
        let is_known = |c: &char| alphabet.iter().any(|symbol| symbol.eq_ignore_ascii_case(c));
        self.symbols.iter().all(|c| *c == '0' || is_known(c))
    }

    /// The letters of a word puzzle. Their order means nothing, so they are sorted.
    fn own_alphabet(&self, size: Size, earlier: Option<&Alphabet>) -> Result<Alphabet, Fault> {
        let mut symbols = Vec::new();
        for &symbol in self.symbols.iter().filter(|&&c| c != '0') {
            symbols.insert(symbols.partition_point(|&other| other < symbol), symbol);
        }
        match earlier {
            Some(earlier) if self.fits(earlier) => Ok(earlier.clone()),
            _ if symbols.len() == size.get() => Ok(Alphabet::Characters(symbols)),
            _ => Err(Fault::UnknownAlphabet { found: symbols.len(), size }),
        }
    }
}
