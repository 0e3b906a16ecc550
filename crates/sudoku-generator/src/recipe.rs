//! What to make, and the refusal of what cannot be made.

use std::ops::RangeInclusive;

use sudoku_grid::{Grid, Limits, Puzzle, Rules, Size, Variants};
use sudoku_logic::{Level, Rating, Scale, Technique, Techniques, players};
use sudoku_solver::{Count, Solver};

use crate::difficulty::{Difficulty, ceiling_of};
use crate::plan::{Method, Plan};
use crate::players::Target;
use crate::symmetry::Orbit;
use crate::variant::with_constraints;
use crate::{Error, Fill, Generator, Kinds, Symmetry, is_large, mask};

/// The solver's budget for showing that given regions have no grid. It decides only between a
/// refusal and a run that finds nothing, so it has no part in which puzzles come out.
const REFUTATION_WORK: u64 = 20_000;

/// A description of the puzzles to make. With a seed, it fixes them for good.
///
/// By default a puzzle up to 12x12 is minimal. A larger one loses each clue without which singles
/// and locked candidates still finish it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    rules: Rules,
    has_random_regions: bool,
    kinds: Kinds,
    fill: Fill,
    symmetry: Symmetry,
    mask: Option<Grid>,
    clues: Option<RangeInclusive<usize>>,
    level: Option<Level>,
    rating: Option<RangeInclusive<Rating>>,
    needs: Techniques,
    scale: Option<Scale>,
    players_needs: players::Techniques,
    is_practice: bool,
    is_minimal: bool,
    is_full: bool,
}

impl Recipe {
    /// Puzzles under these rules. Rules with constraints are refused when it is built.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            has_random_regions: false,
            kinds: Kinds::NONE,
            fill: Fill::default(),
            symmetry: Symmetry::empty(),
            mask: None,
            clues: None,
            level: None,
            rating: None,
            needs: Techniques::NONE,
            scale: None,
            players_needs: players::Techniques::NONE,
            is_practice: false,
            is_minimal: false,
            is_full: false,
        }
    }

    /// Jigsaws, each with its own random, connected regions, and with any further variants.
    pub fn jigsaw(size: Size, variants: Variants) -> Result<Self, Error> {
        if variants.contains(Variants::LATIN) {
            return Err(sudoku_grid::Error::Incompatible("jigsaw", "latin").into());
        }
        let without_regions = (variants - Variants::JIGSAW) | Variants::LATIN;
        let rules = Rules::builder(size).variants(without_regions).build()?;
        Ok(Self { has_random_regions: true, ..Self::new(rules) })
    }

    /// Gives each puzzle constraints of these kinds, and needs each kind for a single solution. Its
    /// level is on the players' scale, and it depends on [`players::VERSION`] if it has one.
    pub fn kinds(self, kinds: Kinds) -> Self {
        Self { kinds, ..self }
    }

    /// Takes the solutions from this fill.
    pub fn fill(self, fill: Fill) -> Self {
        Self { fill, ..self }
    }

    /// Keeps the pattern of clues symmetric. Clues then go a whole orbit at a time.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puts clues in just the cells that are filled in this grid, whatever its digits.
    pub fn mask(self, mask: Grid) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Asks for this many clues. Digging stops at the low end, unless it must be
    /// [`minimal`](Self::minimal).
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Asks for this level. Unless told otherwise, an easy puzzle keeps four clues in nine cells.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks for a rating in this range.
    pub fn rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Asks for a path that uses this technique, and any named before. Without a level or a
    /// rating, the puzzle stays within the level of the hardest of them.
    pub fn needs(self, technique: Technique) -> Self {
        Self { needs: self.needs | technique.into(), ..self }
    }

    /// Takes the level on this scale. On the players', clues are dug out only while the level's own
    /// techniques still finish the puzzle, and the puzzles also depend on [`players::VERSION`].
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// As [`needs`](Self::needs), on the players' scale, which this selects.
    pub fn needs_players(self, technique: players::Technique) -> Self {
        Self { players_needs: self.players_needs | technique.into(), ..self.scale(Scale::Players) }
    }

    /// Gives the position, with its pencil marks, in which the hardest needed technique of the
    /// players' scale is the next step. The symmetry and the clues are those of the puzzle before.
    pub fn practice(self) -> Self {
        Self { is_practice: true, ..self }
    }

    /// Insists that no clue (or orbit of clues) could go, whatever the size and the targets.
    pub fn minimal(self) -> Self {
        Self { is_minimal: true, ..self }
    }

    /// Removes no clue, so that each puzzle is its own solution.
    pub fn full(self) -> Self {
        Self { is_full: true, ..self }
    }

    /// Refuses at once whatever is known to be impossible.
    pub fn build(mut self) -> Result<Generator, Error> {
        if let Some(constraint) = self.rules.constraints().first() {
            return Err(Error::Constrained(constraint.kind()));
        }
        self.add_grid_rules()?;
        if !self.fill.suits(&self.rules) || self.has_random_regions && self.fill != Fill::Search {
            return Err(Error::UnsuitableFill(self.fill));
        }
        let target = self.players_target()?;
        let level = self.level.filter(|_| target.is_none());
        let ranges = level.map(Level::ratings).into_iter().chain(self.rating.clone());
        let difficulty = Difficulty::new(&ranges.collect::<Vec<_>>(), self.needs)?;
        let is_graded = difficulty.is_some() || target.is_some();
        if self.is_full
            && (self.is_minimal || self.clues.is_some() || is_graded || !self.kinds.is_empty())
        {
            return Err(Error::FullWithTarget);
        }
        if let Some(difficulty) = difficulty {
            difficulty.check_reach(self.rules.size(), self.variants())?;
        }
        let orbits = self.symmetry.orbits(self.rules.size());
        let clues = self.checked_clues(&orbits)?;
        if is_graded && *clues.start() == self.rules.size().cell_count() {
            return Err(Error::FullWithTarget);
        }
        self.mask.iter().try_for_each(|mask| self.check_mask(mask, is_graded))?;
        self.check_has_grid()?;
        Ok(Generator::new(Plan {
            method: self.method(difficulty, target),
            target,
            least_clues: self.least_clues(),
            rules: self.rules,
            has_random_regions: self.has_random_regions,
            kinds: self.kinds,
            fill: self.fill,
            symmetry: self.symmetry,
            orbits,
            mask: self.mask,
            clues,
            difficulty,
        }))
    }

    fn add_grid_rules(&mut self) -> Result<(), Error> {
        let size = self.rules.size();
        match self.kinds {
            Kinds::NONE => return Ok(()),
            _ if !(4..=16).contains(&size.get()) => return Err(Error::UnsuitableSize(size)),
            kinds if kinds.contains(Kinds::KILLER) && (self.is_minimal || self.clues.is_some()) => {
                return Err(Error::KillerWithClues);
            }
            kinds => self.rules = with_constraints(&self.rules, kinds.grid_rules()),
        }
        match self.fill {
            Fill::Search => Ok(()),
            _ if self.rules.constraints().is_empty() => Ok(()),
            fill => Err(Error::UnsuitableFill(fill)),
        }
    }

    fn variants(&self) -> Variants {
        let stated = self.rules.variants();
        if self.has_random_regions { (stated - Variants::LATIN) | Variants::JIGSAW } else { stated }
    }

    fn players_target(&self) -> Result<Option<Target>, Error> {
        let usual = if self.kinds.is_empty() { Scale::Explainer } else { Scale::Players };
        if !players::IS_BUILT && self.scale.unwrap_or(usual) == Scale::Players {
            return Err(Error::PlayersNotBuilt);
        }
        let misplaced = match self.scale.unwrap_or(usual) {
            _ if self.rating.is_some() && !self.kinds.is_empty() => {
                return Err(Error::RatingWithConstraints);
            }
            Scale::Players if self.rating.is_some() => Some(("a rating", Scale::Explainer)),
            Scale::Players if !self.needs.is_empty() => Some(("that technique", Scale::Explainer)),
            Scale::Players => None,
            _ if !self.kinds.is_empty() => Some(("a puzzle with constraints", Scale::Players)),
            _ if self.is_practice => Some(("a position for practice", Scale::Players)),
            _ if !self.players_needs.is_empty() => Some(("that technique", Scale::Players)),
            _ => return Ok(None),
        };
        if let Some((what, scale)) = misplaced {
            return Err(Error::WrongScale { what, scale });
        }
        let target = Target::new(self.level, self.players_needs, self.is_practice)?;
        target
            .iter()
            .try_for_each(|target| target.check_reach(&self.rules, self.variants(), self.kinds))?;
        Ok(target)
    }

    fn method(&self, difficulty: Option<Difficulty>, target: Option<Target>) -> Method {
        let is_large = is_large(self.rules.size());
        // Few minimal puzzles are easy, so that level is dug by its own techniques at every size.
        let hardest_by_logic = ceiling_of(if is_large { Level::Expert } else { Level::Easy });
        match difficulty {
            _ if self.is_full => Method::None,
            _ if self.kinds.contains(Kinds::KILLER) => Method::Cages,
            _ if self.mask.is_some() => Method::Mask { is_minimal: self.is_minimal },
            _ if self.is_minimal => Method::Search,
            _ if target.is_some_and(|it| it.is_dug_by_level(self.rules.size())) => {
                Method::UnderCeiling
            }
            Some(Difficulty { ceiling, .. }) if ceiling <= hardest_by_logic => {
                Method::Logic(ceiling)
            }
            _ if !is_large || !self.kinds.is_empty() => Method::Search,
            Some(difficulty) => Method::BasicsThenSearch(difficulty),
            None => Method::Basics,
        }
    }

    /// The number of clues at which digging stops.
    fn least_clues(&self) -> usize {
        match (&self.clues, self.level) {
            _ if self.is_minimal => 0,
            (Some(clues), _) => *clues.start(),
            // With more, the constraints would seldom be needed.
            (None, Some(Level::Easy)) if !self.kinds.is_empty() => {
                self.rules.size().cell_count() / 4
            }
            (None, Some(Level::Easy)) => self.rules.size().cell_count() * 4 / 9,
            (None, _) => 0,
        }
    }

    fn checked_clues(&self, orbits: &[Orbit]) -> Result<RangeInclusive<usize>, Error> {
        let size = self.rules.size();
        let Some(clues) = self.clues.clone() else { return Ok(0..=size.cell_count()) };
        let (least, most, fewest) = (*clues.start(), *clues.end(), self.fewest_possible());
        if clues.is_empty() {
            Err(Error::EmptyRange)
        } else if most < fewest {
            Err(Error::TooFewClues { size, least: fewest })
        } else if least > size.cell_count() {
            Err(Error::TooManyClues(size))
        } else if !sums(orbits).any(|sum| sum >= fewest && clues.contains(&sum)) {
            Err(Error::AsymmetricClues { symmetry: self.symmetry, least: least.max(fewest), most })
        } else {
            Ok(clues)
        }
    }

    fn check_mask(&self, mask: &Grid, is_graded: bool) -> Result<(), Error> {
        let (size, least) = (self.rules.size(), self.fewest_possible());
        match () {
            _ if mask.size() != size => Err(Error::MaskSize { mask: mask.size(), size }),
            _ if self.kinds.contains(Kinds::KILLER) => Err(Error::MaskWith("a killer's cages")),
            _ if self.clues.is_some() => Err(Error::MaskWith("a number of clues")),
            _ if !self.symmetry.is_empty() => Err(Error::MaskWith("a symmetry")),
            _ if self.fill != Fill::Search => Err(Error::MaskWith("a choice of fill")),
            _ if self.is_full => Err(Error::MaskWith("full grids")),
            _ if mask.is_full() && (is_graded || self.is_minimal) => Err(Error::FullWithTarget),
            _ if mask.filled_count() < least => Err(Error::TooFewClues { size, least }),
            _ if self.has_random_regions || !self.kinds.is_empty() => Ok(()),
            _ => mask::check_lines(mask, &self.rules),
        }
    }

    /// The proven minimum where there is one (at 9x9 by McGuire, Tugemann and Civario). Otherwise,
    /// two digits that are both absent could be exchanged.
    fn fewest_possible(&self) -> usize {
        let shape = self.rules.box_shape().filter(|_| self.variants().is_empty());
        match shape.map(|shape| (shape.rows(), shape.columns())) {
            _ if !self.kinds.is_empty() => 0,
            Some((2, 2)) => 4,
            Some((2, 3) | (3, 2)) => 8,
            Some((3, 3)) => 17,
            _ => self.rules.size().get() - 1,
        }
    }

    /// All other rules have a grid, as a test shows by filling one.
    fn check_has_grid(&self) -> Result<(), Error> {
        let (size, variants) = (self.rules.size(), self.variants());
        if variants.contains(Variants::DIAGONAL) && matches!(size.get(), 2 | 3) {
            return Err(Error::NoDiagonalGrid(size));
        }
        let mut solver = Solver::new().limits(Limits::none().work(REFUTATION_WORK));
        let mut has_none =
            || solver.count(&Puzzle::empty(self.rules.clone()), Some(1)) == Count::Exact(0);
        if !self.rules.constraints().is_empty() && has_none() {
            return Err(Error::NoGrid(size));
        }
        if self.rules.regions().is_some() && has_none() {
            return Err(Error::UnfillableRegions { variants });
        }
        Ok(())
    }
}

/// Every number of cells that some of the orbits have together.
fn sums(orbits: &[Orbit]) -> impl Iterator<Item = usize> {
    let mut is_sum = vec![true];
    for orbit in orbits {
        is_sum.resize(is_sum.len() + orbit.len(), false);
        for sum in (orbit.len()..is_sum.len()).rev() {
            is_sum[sum] |= is_sum[sum - orbit.len()];
        }
    }
    (0..is_sum.len()).filter(move |&sum| is_sum[sum])
}
