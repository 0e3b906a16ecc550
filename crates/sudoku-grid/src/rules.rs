use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use crate::constraints::Clue;
use crate::primitives::Primitives;
use crate::{BoxShape, Cell, Constraint, Error, Grid, House, HouseKind, Regions, Size, Variants};

/// A row, a column, a box or region, two diagonals and a window.
const MOST_HOUSES_OF_A_CELL: usize = 6;

/// The cells of all constraints together, where a rule for the whole grid counts every cell. It
/// bounds the solver's memory.
const MAX_CONSTRAINED_CELLS: usize = 8192;

/// The houses of a grid, each of which must hold every digit once, and any [`Constraint`]s.
///
/// Rules are validated when built and never change. Clones share their data, so a million puzzles
/// can each hold one.
///
/// ```
/// use sudoku_grid::{Cell, Rules};
///
/// let rules = Rules::boxed("2x3".parse()?);
/// let houses: Vec<String> = rules.houses_of(Cell::new(2, 4)).map(|h| h.to_string()).collect();
/// assert_eq!(houses, ["row 3", "column 5", "box 4"]);
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Layout>);

struct Layout {
    /// What the houses were derived from, with defaults filled in.
    recipe: RulesBuilder,
    houses: Vec<House>,
    /// For each cell in row order, the indices of its houses.
    memberships: Vec<Membership>,
}

#[derive(Clone, Copy, Default)]
struct Membership {
    len: u8,
    houses: [u8; MOST_HOUSES_OF_A_CELL],
}

impl Membership {
    fn of_lines(row: usize, column: usize) -> Self {
        let mut lines = Self { len: 2, ..Self::default() };
        lines.houses[..2].copy_from_slice(&[row as u8, column as u8]);
        lines
    }
}

impl Rules {
    /// The rules of 9x9 Sudoku.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> =
            LazyLock::new(|| Rules::builder(Size::NINE).boxes(BoxShape::CLASSIC).lay_out());
        CLASSIC.clone()
    }

    /// Rows, columns and boxes of this shape.
    pub fn boxed(shape: BoxShape) -> Self {
        if shape == BoxShape::CLASSIC {
            return Self::classic();
        }
        Self::builder(shape.size()).boxes(shape).lay_out()
    }

    /// Rows and columns only: the rules of a Latin square.
    pub fn latin(size: Size) -> Self {
        Self::builder(size).variants(Variants::LATIN).lay_out()
    }

    /// Starts from rows, columns and the [default boxes](BoxShape::default_for) of this size.
    pub fn builder(size: Size) -> RulesBuilder {
        RulesBuilder {
            size,
            boxes: None,
            regions: None,
            variants: Variants::empty(),
            constraints: Vec::new(),
        }
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.recipe.size
    }

    /// The shape of the boxes. Jigsaws and Latin squares have none.
    #[inline]
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.0.recipe.boxes
    }

    /// The pieces of a jigsaw.
    pub fn regions(&self) -> Option<&Regions> {
        self.0.recipe.regions.as_ref()
    }

    /// How the houses differ from rows, columns and boxes.
    #[inline]
    pub fn variants(&self) -> Variants {
        self.0.recipe.variants
    }

    /// The rules beyond the houses, in the order given.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.recipe.constraints
    }

    /// Unstable, for this project's engines: the same houses, with just these constraints.
    #[doc(hidden)]
    pub fn with_constraints(&self, constraints: Vec<Constraint>) -> Result<Self, Error> {
        let RulesBuilder { size, boxes, ref regions, variants, .. } = self.0.recipe;
        RulesBuilder { size, boxes, regions: regions.clone(), variants, constraints }.build()
    }

    /// The first constraint that a grid breaks, if it is full and of this size.
    pub fn constraint_broken_by(&self, grid: &Grid) -> Option<&Constraint> {
        let is_judged = || grid.size() == self.size() && grid.is_full();
        self.clues().find(|clue| is_judged() && !clue.holds(grid)).map(|clue| clue.constraint)
    }

    /// Unstable, for this project's engines: what the constraints demand.
    #[doc(hidden)]
    pub fn primitives(&self) -> Primitives {
        let mut primitives = Primitives::new(self.size());
        self.clues().for_each(|clue| clue.lower(&mut primitives));
        primitives
    }

    /// Unstable, for this project's engines: the same for each constraint by itself.
    #[doc(hidden)]
    pub fn primitives_of_each(&self) -> impl Iterator<Item = (&Constraint, Primitives)> {
        self.clues().map(|clue| {
            let mut primitives = Primitives::new(self.size());
            clue.lower(&mut primitives);
            (clue.constraint, primitives)
        })
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = Clue<'_>> {
        let (size, houses, all) = (self.size(), self.houses(), self.constraints());
        all.iter().map(move |constraint| Clue { constraint, size, houses, all })
    }

    /// Whether these are exactly the rules of 9x9 Sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.box_shape() == Some(BoxShape::CLASSIC)
            && self.variants().is_empty()
            && self.constraints().is_empty()
    }

    /// Every house: rows, columns, boxes or regions, diagonals, then windows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// Unstable, for this project's engines: the further houses that windoku implies.
    ///
    /// The rows through a line of windows hold each digit once more than those windows do, so the
    /// cells between the windows form a house too. Seeded fills depend on the order.
    ///
    /// ```text
    ///   0 1 1 1 0 2 2 2 0
    ///   3 w w w 3 w w w 3
    ///   3 w w w 3 w w w 3
    ///   3 w w w 3 w w w 3
    ///   0 1 1 1 0 2 2 2 0
    ///   4 w w w 4 w w w 4
    ///   ...
    /// ```
    #[doc(hidden)]
    pub fn hidden_windows(&self) -> Vec<Vec<Cell>> {
        if !self.variants().contains(Variants::WINDOKU) {
            return Vec::new();
        }
        let side = self.size().get().isqrt();
        let mut windows = vec![Vec::new(); 2 * side - 1];
        for cell in self.size().cells() {
            match [cell.row(), cell.column()].map(|line| windows_along(line, side)) {
                [None, None] => windows[0].push(cell),
                [None, Some(down)] => windows[1 + down].push(cell),
                [Some(across), None] => windows[side + across].push(cell),
                [Some(_), Some(_)] => {}
            }
        }
        windows
    }

    /// The houses that hold a cell, in the order of [`houses`](Self::houses).
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[inline]
    #[track_caller]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> + Clone {
        self.house_indices_of(cell).iter().map(|&index| &self.0.houses[usize::from(index)])
    }

    /// Unstable, for this project's engines: the indices of those houses.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn house_indices_of(&self, cell: Cell) -> &[u8] {
        let Membership { len, houses } = &self.0.memberships[self.size().index_of(cell)];
        &houses[..usize::from(*len)]
    }

    /// The other cells that share a house with this one, each once, in row order.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[track_caller]
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let members = self.houses_of(cell).flat_map(House::cells).copied();
        let mut peers: Vec<Cell> = members.filter(|&peer| peer != cell).collect();
        crate::sort::ascending(&mut peers);
        peers.dedup();
        peers.into_iter()
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.recipe == other.0.recipe
    }
}

impl Eq for Rules {}

impl std::hash::Hash for Rules {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.recipe.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("size", &self.size())
            .field("boxes", &self.box_shape())
            .field("regions", &self.regions().map(Regions::to_string))
            .field("variants", &self.variants())
            .field("constraints", &self.constraints())
            .finish()
    }
}

/// A description of [`Rules`] that has not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    size: Size,
    boxes: Option<BoxShape>,
    regions: Option<Regions>,
    variants: Variants,
    constraints: Vec<Constraint>,
}

impl RulesBuilder {
    /// Uses boxes of this shape instead of the default.
    pub fn boxes(mut self, shape: BoxShape) -> Self {
        self.boxes = Some(shape);
        self
    }

    /// Uses these regions instead of boxes, which makes the rules [`Variants::JIGSAW`].
    pub fn regions(mut self, regions: Regions) -> Self {
        self.regions = Some(regions);
        self.variants(Variants::JIGSAW)
    }

    /// Adds these variants.
    pub fn variants(mut self, variants: Variants) -> Self {
        self.variants |= variants;
        self
    }

    /// Adds these constraints, which grids up to 16x16 can have.
    pub fn constraints(mut self, constraints: impl IntoIterator<Item = Constraint>) -> Self {
        self.constraints.extend(constraints);
        self
    }

    /// Checks that the parts fit the size and each other.
    pub fn build(mut self) -> Result<Rules, Error> {
        let (size, variants) = (self.size, self.variants);
        let (jigsaw, latin) =
            (variants.contains(Variants::JIGSAW), variants.contains(Variants::LATIN));
        match (self.boxes, &self.regions) {
            _ if jigsaw && latin => return Err(Error::Incompatible("jigsaw", "latin")),
            (Some(_), _) if jigsaw => return Err(Error::Incompatible("jigsaw", "a box shape")),
            (Some(_), _) if latin => return Err(Error::Incompatible("latin", "a box shape")),
            (Some(shape), _) if shape.size() != size => {
                return Err(Error::BoxMismatch { shape, size });
            }
            (_, Some(regions)) if regions.size() != size => {
                return Err(Error::RegionsMismatch { found: regions.size(), size });
            }
            (_, None) if jigsaw => return Err(Error::MissingRegions),
            (None, None) if !latin => {
                self.boxes = Some(BoxShape::default_for(size).ok_or(Error::NoBoxes(size))?);
            }
            _ => {}
        }
        let window_shape = self.boxes.or(BoxShape::default_for(size));
        let has_windows = window_shape.is_some_and(|shape| shape.rows() == shape.columns());
        if variants.contains(Variants::WINDOKU) && !has_windows {
            return Err(Error::NoWindows(size));
        }
        let cells = |it: &Constraint| match it.cells().len() {
            0 => size.cell_count().min(256),
            listed => listed,
        };
        if self.constraints.iter().map(cells).sum::<usize>() > MAX_CONSTRAINED_CELLS {
            return Err(Error::TooManyConstraints(MAX_CONSTRAINED_CELLS));
        }
        let rules = match self.boxes {
            Some(shape) if variants.is_empty() && self.constraints.is_empty() => {
                Rules::boxed(shape)
            }
            _ => self.lay_out(),
        };
        rules.clues().try_for_each(|clue| clue.check())?;
        Ok(rules)
    }

    fn lay_out(self) -> Rules {
        let (size, side) = (self.size, self.size.get());
        let mut houses = Vec::with_capacity(3 * side);
        let mut memberships = Vec::with_capacity(size.cell_count());
        for (kind, first) in [(HouseKind::Row, 0), (HouseKind::Column, side)] {
            houses.extend((0..side).map(|number| House::line(kind, number, first + number, side)));
        }
        for row in 0..side {
            memberships.extend((0..side).map(|column| Membership::of_lines(row, side + column)));
        }
        // Appends the houses with these numbers, into which `number_of` sorts the cells.
        let mut add = |kind, numbers: Range<usize>, number_of: &dyn Fn(Cell) -> Option<usize>| {
            let first = houses.len() - numbers.start;
            houses.extend(numbers.map(|number| House::new(kind, number, first + number)));
            for (row, memberships) in memberships.chunks_mut(side).enumerate() {
                for (column, membership) in memberships.iter_mut().enumerate() {
                    let cell = Cell::new(row, column);
                    let Some(number) = number_of(cell) else { continue };
                    houses[first + number].push(cell);
                    membership.houses[usize::from(membership.len)] = (first + number) as u8;
                    membership.len += 1;
                }
            }
        };
        if let Some(shape) = self.boxes {
            add(HouseKind::Box, 0..side, &|cell| Some(shape.box_of(cell)));
        }
        if let Some(regions) = &self.regions {
            add(HouseKind::Region, 0..side, &|cell| Some(regions.region_of(cell)));
        }
        if self.variants.contains(Variants::DIAGONAL) {
            // One at a time, as they may share the centre.
            add(HouseKind::Diagonal, 0..1, &|it| (it.row() == it.column()).then_some(0));
            add(HouseKind::Diagonal, 1..2, &|it| (it.row() + it.column() + 1 == side).then_some(1));
        }
        if self.variants.contains(Variants::WINDOKU) {
            let width = side.isqrt();
            add(HouseKind::Window, 0..(width - 1).pow(2), &|cell| window_of(cell, width));
        }
        Rules(Arc::new(Layout { recipe: self, houses, memberships }))
    }
}

/// Along each axis, a gap of one cell comes before each of `side - 1` windows and after the last.
fn window_of(cell: Cell, side: usize) -> Option<usize> {
    Some(windows_along(cell.row(), side)? * (side - 1) + windows_along(cell.column(), side)?)
}

/// Which line of windows a row or a column runs through, if any.
fn windows_along(line: usize, side: usize) -> Option<usize> {
    (!line.is_multiple_of(side + 1)).then_some(line / (side + 1))
}
