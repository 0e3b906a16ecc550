use std::fmt;
use std::str::FromStr;

use crate::{
    Candidates, Cell, Digit, DigitSet, Error, Grid, House, Rules, Size, Symbols, Violation,
};

/// Rules, givens and, optionally, restrictions on what each blank cell may hold.
///
/// The givens may clash, so that a faulty puzzle can be [diagnosed](Self::clash). Read from one
/// line, a puzzle gets the default boxes of its size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
    restrictions: Option<Candidates>,
}

impl Puzzle {
    /// Joins rules and givens of one size.
    #[inline]
    pub fn new(rules: Rules, givens: Grid) -> Result<Self, Error> {
        check_size(givens.size(), &rules)?;
        Ok(Self { rules, givens, restrictions: None })
    }

    /// The puzzle without a given, whose solutions are all the grids that obey the rules.
    pub fn empty(rules: Rules) -> Self {
        Self { givens: Grid::empty(rules.size()), rules, restrictions: None }
    }

    /// Allows each blank cell only these candidates. A given overrides those of its own cell.
    pub fn restricted_to(mut self, candidates: Candidates) -> Result<Self, Error> {
        check_size(candidates.size(), &self.rules)?;
        self.restrictions = Some(candidates);
        Ok(self)
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The givens.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Adds, changes or removes a given.
    ///
    /// # Panics
    /// As [`Grid::set`] does.
    #[inline]
    #[track_caller]
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, digit);
    }

    /// What was passed to [`restricted_to`](Self::restricted_to).
    #[inline]
    pub fn restrictions(&self) -> Option<&Candidates> {
        self.restrictions.as_ref()
    }

    /// What each cell may hold before any deduction: a given its own digit, and a blank whatever
    /// the restrictions allow and no given in its houses has taken. Constraints play no part.
    pub fn candidates(&self) -> Candidates {
        let givens_of = |house: &House| -> DigitSet {
            house.cells().iter().filter_map(|&cell| self.givens.get(cell)).collect()
        };
        let taken: Vec<DigitSet> = self.rules.houses().iter().map(givens_of).collect();
        Candidates::from_fn(self.size(), |cell| match self.givens.get(cell) {
            Some(given) => given.into(),
            None => {
                let houses = self.rules.houses_of(cell);
                houses.fold(self.allowed(cell), |left, house| left - taken[house.index()])
            }
        })
    }

    /// The first two givens that put one digit twice in a house.
    pub fn clash(&self) -> Option<Clash> {
        self.clashes().next()
    }

    /// Every given that repeats a digit in a house, paired with the first to hold it there.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        clashes(&self.rules, &self.givens)
    }

    /// The first constraint that the givens break.
    pub fn violation(&self) -> Option<Violation> {
        self.violations().next()
    }

    /// Every constraint that the givens break by themselves. One that only reasoning shows to be
    /// broken is not among them.
    pub fn violations(&self) -> impl Iterator<Item = Violation> {
        self.rules.clues().filter_map(|clue| Violation::find(&clue, &self.givens))
    }

    /// Whether the grid is full, obeys the rules, and keeps the givens and restrictions.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let fits = |(cell, digit)| match self.givens.get(cell) {
            Some(given) => given == digit,
            None => self.allowed(cell).contains(digit),
        };
        grid.size() == self.size()
            && grid.is_full()
            && grid.filled().all(fits)
            && clashes(&self.rules, grid).next().is_none()
            && self.rules.constraint_broken_by(grid).is_none()
    }

    fn allowed(&self, cell: Cell) -> DigitSet {
        self.restrictions.as_ref().map_or(self.size().digits(), |allowed| allowed.get(cell))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let givens: Grid = line.parse()?;
        Self::new(Rules::builder(givens.size()).build()?, givens)
    }
}

#[inline]
fn check_size(found: Size, rules: &Rules) -> Result<(), Error> {
    let expected = rules.size();
    if found == expected { Ok(()) } else { Err(Error::SizeMismatch { found, expected }) }
}

fn clashes<'a>(rules: &'a Rules, grid: &'a Grid) -> impl Iterator<Item = Clash> + 'a {
    rules.houses().iter().flat_map(move |house| {
        let mut seen = DigitSet::EMPTY;
        house.cells().iter().filter_map(move |&second| {
            let digit = grid.get(second)?;
            if !seen.contains(digit) {
                seen.insert(digit);
                return None;
            }
            let first = *house.cells().iter().find(|&&cell| grid.get(cell) == Some(digit))?;
            let (rules, house) = (rules.clone(), house.index());
            Some(Clash { rules, house, digit, cells: [first, second] })
        })
    })
}

/// Two cells of one house that hold the same digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    rules: Rules,
    house: usize,
    digit: Digit,
    cells: [Cell; 2],
}

impl Clash {
    /// The house.
    pub fn house(&self) -> &House {
        &self.rules.houses()[self.house]
    }

    /// The digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The cells, in row order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The clash in words, with its digit spelled in these symbols.
    pub fn describe(&self, symbols: &Symbols) -> String {
        let ([first, second], house) = (self.cells, self.house());
        let digit = symbols.spell(self.digit, self.rules.size());
        format!("{first} and {second} both hold {digit} in {house}")
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(&Symbols::standard()))
    }
}
