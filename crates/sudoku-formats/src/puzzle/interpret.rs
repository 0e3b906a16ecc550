//! From the cells that a parser found to a puzzle.

use sudoku_grid::{Candidates, Grid, Puzzle, Rules, RulesBuilder, Size, Symbols, Variants};

use super::alphabet::{Alphabet, Meaning};
use super::draft::{Draft, Parsed};
use crate::cells::normal::unmask;
use crate::cells::token::Token;
use crate::fault::Fault;
use crate::record::Record;
use crate::settings::Settings;

/// Turns drafts into records, and remembers what the next one is likely to share.
pub(crate) struct Interpreter {
    settings: Settings,
    last_rules: Option<(RulesBuilder, Rules)>,
    last_alphabet: Option<(Size, Alphabet)>,
}

impl Interpreter {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { settings, last_rules: None, last_alphabet: None }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The record, but for its members and where it came from.
    pub(crate) fn interpret(&mut self, draft: Draft) -> Result<Record, Fault> {
        let mut draft = draft.under(&self.settings);
        if let Some(fault) = draft.settings.fault.take() {
            return Err(*fault);
        }
        if draft.settings.is_empty() && is_samurai(&draft.cells) {
            return Err(Fault::Samurai);
        }
        let count = draft.cells.len();
        let size = Size::from_cell_count(count)
            .map_err(|_| Fault::cell_count(count, draft.settings.size()))?;
        if let Some(symbols) = &draft.settings.symbols {
            symbols.check_fits(size)?;
            self.check_symbols(symbols, size)?;
        }
        let (alphabet, (givens, marks)) = match plain_grid(&draft, size) {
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
        let solution = draft.solution.take().map(|stated| read_solution(*stated, &alphabet, size));

        let mut puzzle = Puzzle::new(self.rules(&mut draft, size)?, givens)?;
        if let Some(candidates) = draft.settings.candidates.or(marks) {
            puzzle = puzzle.restricted_to(candidates)?;
        }
        if draft.settings.symbols.is_none() {
            self.last_alphabet = Some((size, alphabet));
        }
        let fault = solution.as_ref().and_then(|stated| stated.as_ref().err());
        let solution_fault =
            fault.map(|it| format!("the stated solution cannot be read: {it}").into());
        let solution = solution.map(|stated| stated.unwrap_or_else(|_| Grid::empty(size)));
        Ok(Record {
            solution_fault,
            drawings: draft.drawings,
            ..Record::new(puzzle, symbols, solution)
        })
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

    fn rules(&mut self, draft: &mut Draft, size: Size) -> Result<Rules, Fault> {
        let constraints = draft.settings.take_constraints()?;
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
        // Few puzzles share their cells' constraints, which are costly to copy.
        if constraints.iter().any(|constraint| !constraint.cells().is_empty()) {
            return Ok(builder.constraints(constraints).build()?);
        }
        let builder = builder.constraints(constraints);
        match &self.last_rules {
            Some((last, rules)) if *last == builder => Ok(rules.clone()),
            _ => Ok(self.last_rules.insert((builder.clone(), builder.build()?)).1.clone()),
        }
    }
}

/// Whether these are five 9x9 grids that share boxes, drawn in a square of 21 with blanks between.
fn is_samurai(cells: &[Token]) -> bool {
    let is_gap =
        |along: usize, across: usize| (9..12).contains(&along) && !(6..15).contains(&across);
    let fits = |(at, cell): (usize, &Token)| {
        let is_in_gap = is_gap(at / 21, at % 21) || is_gap(at % 21, at / 21);
        cell.is_blank() || !is_in_gap && cell.plain_value(9).is_some()
    };
    cells.len() == 21 * 21
        && cells.iter().enumerate().all(fits)
        && cells.iter().filter(|cell| !cell.is_blank()).count() > 21
}

/// A short cut for most grids: up to 9x9, in digits, and with no sign that `0` is a value.
fn plain_grid(draft: &Draft, size: Size) -> Option<Grid> {
    if size > Size::NINE || draft.settings.symbols.is_some() {
        return None;
    }
    let (mut values, mut zeros, mut blanks) = (Vec::with_capacity(draft.cells.len()), 0, 0);
    for cell in &draft.cells {
        let value = cell.plain_value(size.get())?;
        zeros += usize::from(matches!(cell, Token::Char('0')));
        blanks += usize::from(value == 0);
        values.push(value);
    }
    Grid::of_size(size, values.into()).filter(|_| zeros == 0 || zeros == blanks)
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
        Fault::Grid(sudoku_grid::Error::UnknownSymbol { cell: size.cell_at(index), symbol, size })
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
fn read_solution(stated: Parsed, alphabet: &Alphabet, size: Size) -> Result<Grid, Fault> {
    let stated = stated?;
    if stated.cells.len() != size.cell_count() {
        return Err(Fault::cell_count(stated.cells.len(), Some(size)));
    }
    let read = |alphabet: &Alphabet| Ok(read_cells(&stated, alphabet, size)?.0);
    let by_itself =
        |fault| Alphabet::of(&stated.cells, size, None).and_then(|it| read(&it)).or(Err(fault));
    match plain_grid(&stated, size).filter(|_| *alphabet == Alphabet::standard(size)) {
        Some(grid) => Ok(grid),
        None => read(alphabet).or_else(by_itself),
    }
}
