use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::primitives::{MAX_SIDE, Primitives};
use crate::{Cell, Error, Grid, House, HouseKind, Size};

/// No line is longer than the largest grid has cells, and one more to close a loop.
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE + 1;

/// With numbers up to this, no sum over a line overflows.
const MAX_NUMBER: u32 = 100_000;

/// A rule beyond the houses: a [kind](ConstraintKind), its numbers and its cells.
///
/// It reads from and displays as those three, with colons between them. A part that is empty is
/// left out.
///
/// ```
/// use sudoku_grid::{Cell, Constraint, ConstraintKind, Rules, Size};
///
/// let cage = Constraint::new(ConstraintKind::CAGE, [7], [Cell::new(0, 0), Cell::new(0, 1)])?;
/// assert_eq!(cage.to_string(), "cage:7:r1c1,r1c2");
///
/// let others: [Constraint; 2] = ["thermo:r2c1,r2c2,r2c3".parse()?, "anti-knight".parse()?];
/// let rules = Rules::builder(Size::NINE).constraints([cage]).constraints(others).build()?;
/// assert_eq!(rules.constraints().len(), 3);
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Constraint {
    kind: ConstraintKind,
    numbers: Vec<i32>,
    cells: Vec<Cell>,
}

impl Constraint {
    /// Checks that the kind takes this many numbers and cells. Whether they fit a grid is checked
    /// when [`Rules`](crate::Rules) are built.
    pub fn new(
        kind: ConstraintKind,
        numbers: impl Into<Vec<i32>>,
        cells: impl Into<Vec<Cell>>,
    ) -> Result<Self, Error> {
        let constraint = Self { kind, numbers: numbers.into(), cells: cells.into() };
        let is_small = |number: &i32| number.unsigned_abs() <= MAX_NUMBER;
        check_count("number", constraint.numbers.len(), &kind.0.numbers)
            .and_then(|()| check_count("cell", constraint.cells.len(), &kind.0.cells))
            .and_then(|()| {
                let are_small = constraint.numbers.iter().all(is_small);
                require(are_small, format_args!("its numbers must not be beyond {MAX_NUMBER}"))
            })
            .map_err(|cause| constraint.error(cause))?;
        Ok(constraint)
    }

    /// The kind.
    pub fn kind(&self) -> ConstraintKind {
        self.kind
    }

    /// The numbers, such as a cage's total.
    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// The cells, in the order given.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Unstable, for this project's messages: its text, or where that is long, as an automaton's
    /// is, its kind and first cell.
    #[doc(hidden)]
    pub fn brief(&self) -> String {
        match (self.to_string(), self.cells.first()) {
            (text, Some(cell)) if text.len() > 60 => format!("the {} at {cell}", self.kind),
            (text, None) if text.len() > 60 => self.kind.to_string(),
            (text, _) => text,
        }
    }

    fn error(&self, cause: String) -> Error {
        Error::Constraint { constraint: self.brief(), cause }
    }
}

fn check_count(noun: &str, found: usize, wanted: &RangeInclusive<usize>) -> Check {
    let (bound, count) = match (*wanted.start(), *wanted.end()) {
        _ if wanted.contains(&found) => return Ok(()),
        (least, most) if least == most => ("", least),
        (least, _) if found < least => ("at least ", least),
        (_, most) => ("at most ", most),
    };
    let plural = if count == 1 { "" } else { "s" };
    Err(format!("it takes {bound}{count} {noun}{plural}, not {found}"))
}

/// What a [`Constraint`] demands. N stands for the size of the grid, and neighbours share an edge.
/// Digits may repeat along a line unless its kind says otherwise.
#[derive(Clone, Copy)]
pub struct ConstraintKind(pub(super) &'static Definition);

impl ConstraintKind {
    /// Its word in text, such as `little-killer`.
    pub fn name(self) -> &'static str {
        self.0.name
    }
}

impl PartialEq for ConstraintKind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.name() == other.name()
    }
}

impl Eq for ConstraintKind {}

impl Hash for ConstraintKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Fine, or why a constraint makes no sense.
pub(super) type Check = Result<(), String>;

pub(super) fn require(is_met: bool, cause: impl fmt::Display) -> Check {
    if is_met { Ok(()) } else { Err(cause.to_string()) }
}

/// All that there is to know of a kind.
pub(super) struct Definition {
    pub(super) name: &'static str,
    /// How many numbers it takes.
    pub(super) numbers: RangeInclusive<usize>,
    /// How many cells it takes.
    pub(super) cells: RangeInclusive<usize>,
    /// Whether it makes sense in this grid. The other two may rely on that.
    pub(super) check: fn(&Clue<'_>) -> Check,
    /// Whether a full grid obeys it.
    pub(super) holds: fn(&Clue<'_>, &Grid) -> bool,
    /// The same, in the terms of the solver.
    pub(super) lower: fn(&Clue<'_>, &mut Primitives),
}

/// A constraint in its grid.
pub(crate) struct Clue<'a> {
    pub(crate) constraint: &'a Constraint,
    pub(crate) size: Size,
    pub(crate) houses: &'a [House],
    /// Every constraint of the grid, as a negative rule depends on the marks that there are.
    pub(crate) all: &'a [Constraint],
}

impl<'a> Clue<'a> {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let size = self.size;
        let checked = match self.cells().iter().find(|&&cell| !size.contains(cell)) {
            _ if size.get() > MAX_SIDE => {
                Err(format!("constraints go up to {MAX_SIDE}x{MAX_SIDE}, not {size}"))
            }
            Some(cell) => Err(format!("{cell} is outside the {size} grid")),
            None => (self.constraint.kind.0.check)(self),
        };
        checked.map_err(|cause| self.constraint.error(cause))
    }

    pub(crate) fn holds(&self, grid: &Grid) -> bool {
        (self.constraint.kind.0.holds)(self, grid)
    }

    pub(crate) fn lower(&self, primitives: &mut Primitives) {
        (self.constraint.kind.0.lower)(self, primitives);
    }

    /// The largest digit.
    pub(super) fn side(&self) -> i32 {
        self.size.get() as i32
    }

    pub(super) fn cells(&self) -> &'a [Cell] {
        &self.constraint.cells
    }

    pub(super) fn numbers(&self) -> &'a [i32] {
        &self.constraint.numbers
    }

    pub(super) fn number_or(&self, default: i32) -> i32 {
        self.numbers().first().copied().unwrap_or(default)
    }

    /// The constraints of this kind in the grid.
    pub(super) fn all_of(&self, kind: ConstraintKind) -> impl Iterator<Item = &'a Constraint> {
        self.all.iter().filter(move |constraint| constraint.kind == kind)
    }

    /// The boxes, or a jigsaw's regions.
    pub(super) fn regions(&self) -> impl Iterator<Item = &'a House> + Clone {
        let is_region = |house: &&House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
        self.houses.iter().filter(is_region)
    }

    pub(super) fn region_of(&self, cell: Cell) -> Option<&'a House> {
        self.regions().find(|region| region.contains(cell))
    }
}
