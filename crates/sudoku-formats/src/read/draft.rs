//! From the cells that a parser found to a puzzle.

use sudoku_grid::{
    BoxShape, Candidates, Grid, Puzzle, Rules, RulesBuilder, Size, Symbols, Variants,
};

use super::alphabet::{Alphabet, Meaning};
use super::normal::unmask;
use super::token::Token;
use crate::Record;
use crate::fault::Fault;
use crate::record::Original;
use crate::settings::Settings;

/// A record whose cells are known, but not yet what they mean.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) cells: Vec<Token>,
    /// Whether the cells are values, as in JSON, rather than a spelling that output should keep.
    pub(super) is_numeric: bool,
    pub(super) settings: Settings,
    /// The boxes that its frame suggests.
    pub(super) drawn_boxes: Option<BoxShape>,
    pub(super) solution: Option<Box<Draft>>,
}

impl Draft {
    pub(super) fn new(cells: Vec<Token>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub(super) fn from_values(values: impl IntoIterator<Item = u8>) -> Self {
        let token = |value: u8| match char::from_digit(value.into(), 10) {
            Some(digit) => Token::Char(digit),
            None => Token::Word(value.to_string().into()),
        };
        Self { is_numeric: true, ..Self::new(values.into_iter().map(token).collect()) }
    }

    /// Whether it has blanks, and the other is a full grid that keeps its givens.
    pub(super) fn is_completed_by(&self, other: &Self) -> bool {
        !self.is_full() && other.is_full() && self.is_kept_by(other)
    }

    /// Whether the two may be stages of one game, as one has all the values of the other.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.is_kept_by(other) || other.is_kept_by(self)
    }

    fn is_kept_by(&self, other: &Self) -> bool {
        let mut pairs = self.cells.iter().zip(&other.cells);
        self.cells.len() == other.cells.len()
            && pairs.all(|(given, cell)| given.is_blank() || given == cell)
    }

    /// Adds what is stated around the record.
    pub(super) fn under(mut self, settings: &Settings) -> Result<Self, Fault> {
        self.settings = self.settings.or(settings)?;
        Ok(self)
    }

    /// Whether it has no blank. In a large grid, `0` or `X` may be a value, once in each row.
    pub(super) fn is_full(&self) -> bool {
        let side = self.cells.len().isqrt();
        let allowed = if side > 9 { side } else { 0 };
        !self.cells.iter().any(Token::is_blank_mark)
            && self.cells.iter().filter(|cell| cell.is_blank()).count() <= allowed
    }

    /// A short cut for most grids: up to 9x9, in digits, and with no sign that `0` is a value.
    fn plain_grid(&self, size: Size) -> Option<Grid> {
        if size > Size::NINE || self.settings.symbols.is_some() {
            return None;
        }
        let (mut values, mut zeros, mut blanks) = (Vec::with_capacity(self.cells.len()), 0, 0);
        for cell in &self.cells {
            let value = cell.plain_value(size.get())?;
            zeros += usize::from(matches!(cell, Token::Char('0')));
            blanks += usize::from(value == 0);
            values.push(value);
        }
        Grid::from_values(&values).ok().filter(|_| zeros == 0 || zeros == blanks)
    }
}

/// Turns drafts into records, and remembers what the next one is likely to share.
pub(super) struct Interpreter {
    settings: Settings,
    last_rules: Option<(RulesBuilder, Rules)>,
    last_alphabet: Option<(Size, Alphabet)>,
}

impl Interpreter {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, last_rules: None, last_alphabet: None }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The record, but for where it came from.
    pub(super) fn interpret(&mut self, draft: Draft) -> Result<Record, Fault> {
        let mut draft = draft.under(&self.settings)?;
        let count = draft.cells.len();
        let size = Size::from_cell_count(count)
            .map_err(|_| Fault::cell_count(count, draft.settings.size()))?;
        if let Some(symbols) = &draft.settings.symbols {
            symbols.check_fits(size)?;
            self.check_symbols(symbols, size)?;
        }
        let (alphabet, (givens, marks)) = match draft.plain_grid(size) {
            Some(givens) => (Alphabet::standard(size), (givens, None)),
            None => {
                let alphabet = self.alphabet(&draft, size)?;
                let cells = read_cells(&draft, &alphabet, size)?;
                (alphabet, cells)
            }
        };
        let symbols = match &draft.settings.symbols {
            Some(stated) => stated.clone(),
            None if draft.is_numeric && matches!(alphabet, Alphabet::Numbers { .. }) => {
                Symbols::standard()
            }
            None => alphabet.symbols(size)?,
        };
        let solution = draft.solution.take().map(|stated| read_solution(&stated, &alphabet, size));

        let mut puzzle = Puzzle::new(self.rules(&draft, size)?, givens)?;
        if let Some(candidates) = draft.settings.candidates.or(marks) {
            puzzle = puzzle.restricted_to(candidates)?;
        }
        if draft.settings.symbols.is_none() {
            self.last_alphabet = Some((size, alphabet));
        }
        Ok(Record { puzzle, symbols, solution, line: 0, original: Original::Fragment })
    }

    /// Checks that the caller has asked for no other symbols than a record has.
    fn check_symbols(&self, stated: &Symbols, size: Size) -> Result<(), Fault> {
        let Some(asked) = self.settings.symbols.as_ref().filter(|&asked| asked != stated) else {
            return Ok(());
        };
        let spell = |symbols: &Symbols| -> Vec<String> {
            size.digits().iter().map(|digit| symbols.spell(digit, size).to_string()).collect()
        };
        if asked.check_fits(size).is_ok() && spell(asked) == spell(stated) {
            return Ok(());
        }
        Err(Fault::OtherSymbols { stated: stated.clone(), asked: asked.clone() })
    }

    fn alphabet(&self, draft: &Draft, size: Size) -> Result<Alphabet, Fault> {
        let Draft { cells, settings, .. } = draft;
        let has = |test: fn(char) -> bool| cells.iter().flat_map(Token::chars).any(test);
        let is_decimal = settings.symbols == Some(Symbols::decimal());
        let is_standard = !settings.alphabet().is_empty() && settings.masked_alphabet().is_empty();
        if is_decimal && size.get() > 9 && !has(char::is_alphabetic) {
            Ok(Alphabet::Numbers { first: 1 })
        } else if is_standard && !draft.is_numeric {
            Ok(Alphabet::standard(size))
        } else {
            let earlier = self.last_alphabet.as_ref().filter(|(earlier, _)| *earlier == size);
            Alphabet::of(cells, size, earlier.map(|(_, alphabet)| alphabet))
        }
    }

    fn rules(&mut self, draft: &Draft, size: Size) -> Result<Rules, Fault> {
        let Settings { boxes, variants, regions, .. } = &draft.settings;
        let has_boxes =
            regions.is_none() && !variants.intersects(Variants::JIGSAW | Variants::LATIN);
        let mut builder = Rules::builder(size).variants(*variants);
        if let Some(shape) = boxes.or(draft.drawn_boxes.filter(|_| has_boxes)) {
            builder = builder.boxes(shape);
        }
        if let Some(regions) = regions {
            builder = builder.regions(regions.clone());
        }
        match &self.last_rules {
            Some((last, rules)) if *last == builder => Ok(rules.clone()),
            _ => Ok(self.last_rules.insert((builder.clone(), builder.build()?)).1.clone()),
        }
    }
}

/// The givens, and the candidates if the cells are pencil marks.
fn read_cells(
    draft: &Draft,
    alphabet: &Alphabet,
    size: Size,
) -> Result<(Grid, Option<Candidates>), Fault> {
    let unknown = |index: usize| {
        let symbol = match &draft.cells[index] {
            Token::Foreign(text) => text.to_string(),
            cell => unmask(cell.chars(), &draft.settings.alphabet()),
        };
        Fault::unknown_symbol(size.cell_at(index), symbol, size)
    };
    let meaning = |(index, token)| alphabet.meaning(token, size).ok_or_else(|| unknown(index));
    let mut meanings: Vec<Meaning> =
        draft.cells.iter().enumerate().map(meaning).collect::<Result<_, _>>()?;

    // Pencil marks leave no cell blank. Among blanks, a stray `12` is a slip rather than a pair of
    // candidates, and parentheses are ornament.
    let is_group = |meaning: &Meaning| matches!(meaning, Meaning::Candidates(set) if set.len() > 1);
    let has_blanks = meanings.iter().any(|meaning| matches!(meaning, Meaning::Blank));
    if draft.is_numeric || has_blanks && meanings.iter().filter(|m| is_group(m)).count() < 4 {
        for (index, meaning) in meanings.iter_mut().enumerate() {
            if let Meaning::Candidates(digits) = *meaning {
                *meaning = Meaning::Given(digits.single().ok_or_else(|| unknown(index))?);
            }
        }
    }

    let givens = Grid::from_fn(size, |cell| match meanings[size.index_of(cell)] {
        Meaning::Given(digit) => Some(digit),
        _ => None,
    });
    let has_marks = meanings.iter().any(|meaning| matches!(meaning, Meaning::Candidates(_)));
    let marks = has_marks.then(|| {
        Candidates::from_fn(size, |cell| match meanings[size.index_of(cell)] {
            Meaning::Blank => size.digits(),
            Meaning::Given(digit) => digit.into(),
            Meaning::Candidates(digits) => digits,
        })
    });
    Ok((givens, marks))
}

/// A solution is in its puzzle's alphabet, unless the puzzle was too sparse to show that.
fn read_solution(stated: &Draft, alphabet: &Alphabet, size: Size) -> Grid {
    let read = |alphabet: &Alphabet| Some(read_cells(stated, alphabet, size).ok()?.0);
    let by_itself = || read(&Alphabet::of(&stated.cells, size, None).ok()?);
    let fits = stated.cells.len() == size.cell_count();
    let plain = || stated.plain_grid(size).filter(|_| *alphabet == Alphabet::standard(size));
    let grid = fits.then(|| plain().or_else(|| read(alphabet)).or_else(by_itself));
    grid.flatten().unwrap_or_else(|| Grid::empty(size))
}
