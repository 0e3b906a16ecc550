use std::ops::RangeInclusive;
use std::time::Duration;

use sudoku_generator::{Fill, Generator, Kinds, Recipe, Symmetry};
use sudoku_grid::{BoxShape, Grid, Regions, Rules, Size, Symbols, Variants};
use sudoku_logic::{Level, Rating, Scale};

use super::plan::{Plan, solution_in};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::reasoning::only_for_players;
use crate::search::SearchOptions;

/// Each number of clues has a generator of its own, which takes time to check.
const MOST_CLUE_COUNTS: usize = 256;

/// The options of [`generate`](crate::generate()).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GenerateOptions {
    search: SearchOptions,
    pub(crate) index: u64,

    size: Option<Size>,
    boxes: Option<BoxShape>,
    regions: Option<Regions>,
    variants: Variants,
    kinds: Kinds,
    symbols: Symbols,
    solution: Option<(Rules, Grid)>,

    fill: Fill,
    symmetry: Symmetry,
    mask: Option<Grid>,
    level: Option<Level>,
    rating: Option<RangeInclusive<Rating>>,
    needs: Vec<String>,
    scale: Option<Scale>,
    is_practice: bool,
    clues: Option<RangeInclusive<usize>>,
    has_even_clues: bool,
    is_minimal: bool,
    is_full: bool,
}

impl GenerateOptions {
    /// A minimal classic 9x9 puzzle of any level.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size. Without it, it is what the boxes, the regions, the symbols or the mask imply, or 9x9.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The shape of the boxes, in place of the squarest.
    pub fn boxes(self, shape: BoxShape) -> Self {
        Self { boxes: Some(shape), ..self }
    }

    /// Further rules. A jigsaw without [regions](Self::regions) gets random ones.
    pub fn variants(self, variants: Variants) -> Self {
        Self { variants, ..self }
    }

    /// The kinds of constraint that it has, such as cages.
    pub fn kinds(self, kinds: Kinds) -> Self {
        Self { kinds, ..self }
    }

    /// The regions of a jigsaw.
    pub fn regions(self, regions: Regions) -> Self {
        Self { regions: Some(regions), ..self }
    }

    /// The symbols in which the puzzle is written and drawn.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Makes this full grid the solution, or else the solution that came with it. The puzzle gets
    /// its rules and symbols, and any that are stated here must agree.
    pub fn from_grid<'a>(self, grid: impl Into<PuzzleRef<'a>>) -> Self {
        let source: PuzzleRef<'_> = grid.into();
        let solution = Some((source.puzzle().rules().clone(), solution_in(source).clone()));
        Self { solution, symbols: source.symbols().clone(), ..self }
    }

    /// Where the solution comes from, if it is not given.
    pub fn fill(self, fill: Fill) -> Self {
        Self { fill, ..self }
    }

    /// The symmetry of the pattern of clues.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puts clues in just the cells that are filled in this grid, whatever its digits.
    pub fn mask(self, mask: Grid) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// How hard it is.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The range of its rating.
    pub fn rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// The scale of the level and of the needed techniques. Only the Explainer's has ratings. That
    /// is the default, except with [constraints](Self::kinds), which need the players'.
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// The name of a technique that its solution must use, besides any named before.
    pub fn needs(mut self, technique: impl Into<String>) -> Self {
        self.needs.push(technique.into());
        self
    }

    /// Whether the puzzle is the position, with pencil marks, in which the hardest needed technique
    /// is the next step. This needs the players' scale.
    pub fn practice(self, is_practice: bool) -> Self {
        Self { is_practice, ..self }
    }

    /// The range of the number of clues. Digging stops at the low end.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Whether successive puzzles take each number of [clues](Self::clues) in turn, so that all are
    /// equally common. Numbers that are known to be impossible are passed over.
    pub fn even_clues(self, has_even_clues: bool) -> Self {
        Self { has_even_clues, ..self }
    }

    /// Whether to leave no needless clue, also above 12x12 and with a target.
    pub fn minimal(self, is_minimal: bool) -> Self {
        Self { is_minimal, ..self }
    }

    /// Whether to remove no clue at all.
    pub fn full(self, is_full: bool) -> Self {
        Self { is_full, ..self }
    }

    /// Which of the seed's puzzles to make, from 0.
    pub fn index(self, index: u64) -> Self {
        Self { index, ..self }
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into(), ..self }
    }

    /// Unstable, for this project's command: the [scale](Self::scale), or else its default.
    #[doc(hidden)]
    pub fn scale_in_force(&self) -> Scale {
        self.scale.unwrap_or(if self.kinds.is_empty() { Scale::Explainer } else { Scale::Players })
    }

    /// Unstable, for this project's command: refuses a technique that the scale lacks, before any
    /// grid is known.
    #[doc(hidden)]
    pub fn check_needs(&self) -> Result<(), Error> {
        self.with_needs(Recipe::new(Rules::classic())).map(drop)
    }

    pub(crate) fn plan(&self) -> Result<Plan, Error> {
        self.search.validate()?;
        let size = self.implied_size();
        self.symbols.check_fits(size)?;
        let generators = self.generators(self.with_targets(self.plain_recipe(size)?)?, size)?;
        let limits = self.search.limits_or(Some(default_time_limit(size)));
        let plan = Plan::new(generators, limits, size, self.symbols.clone());
        self.solution.iter().try_fold(plan, |plan, (_, solution)| plan.with_solution(solution))
    }

    /// One, or with even clues one for each number of them.
    fn generators(&self, recipe: Recipe, size: Size) -> Result<Vec<Generator>, Error> {
        let build =
            |recipe: Recipe| recipe.build().map(|it| it.solver(self.search.solver_or(None)));
        let whole = build(recipe.clone())?;
        if !self.has_even_clues {
            return Ok(vec![whole]);
        }
        let clues = self.clues.as_ref().ok_or(Error::EvenClues { most: MOST_CLUE_COUNTS })?;
        let counts = *clues.start()..size.cell_count().min(*clues.end()) + 1;
        if counts.len() > MOST_CLUE_COUNTS {
            return Err(Error::EvenClues { most: MOST_CLUE_COUNTS });
        }
        let exact = Vec::from_iter(counts.flat_map(|it| build(recipe.clone().clues(it..=it))));
        Ok(if exact.is_empty() { vec![whole] } else { exact })
    }

    fn implied_size(&self) -> Size {
        let of_grid = self.solution.as_ref().map(|(rules, _)| rules.size());
        let of_layout = self.boxes.map(BoxShape::size).or(self.regions.as_ref().map(Regions::size));
        let of_content = self.symbols.size().or(self.mask.as_ref().map(Grid::size));
        of_grid.or(self.size).or(of_layout).or(of_content).unwrap_or(Size::NINE)
    }

    /// The kind of grid, without any target.
    fn plain_recipe(&self, size: Size) -> Result<Recipe, Error> {
        if let Some((rules, _)) = &self.solution {
            self.check_agrees_with(rules)?;
            return Ok(Recipe::new(rules.clone()));
        }
        let mut rules = Rules::builder(size).variants(self.variants);
        if let Some(boxes) = self.boxes {
            rules = rules.boxes(boxes);
        }
        if let Some(regions) = &self.regions {
            rules = rules.regions(regions.clone());
        }
        match rules.build() {
            Err(sudoku_grid::Error::MissingRegions) => Ok(Recipe::jigsaw(size, self.variants)?),
            rules => Ok(Recipe::new(rules?)),
        }
    }

    fn check_agrees_with(&self, rules: &Rules) -> Result<(), Error> {
        let differences = [
            ("size", self.size.is_some_and(|size| size != rules.size())),
            ("box", self.boxes.is_some() && self.boxes != rules.box_shape()),
            ("regions", self.regions.is_some() && self.regions.as_ref() != rules.regions()),
            ("rules", !rules.variants().contains(self.variants)),
        ];
        match differences.into_iter().find(|&(_, differs)| differs) {
            Some((option, _)) => Err(Error::Conflict { option, other: "a grid of another kind" }),
            None => Ok(()),
        }
    }

    fn with_targets(&self, recipe: Recipe) -> Result<Recipe, Error> {
        let mut recipe = recipe.symmetry(self.symmetry).fill(self.fill);
        recipe = self.mask.iter().cloned().fold(recipe, Recipe::mask);
        recipe = self.level.into_iter().fold(recipe, Recipe::level);
        recipe = self.rating.iter().cloned().fold(recipe, Recipe::rating);
        recipe = self.clues.iter().cloned().fold(recipe, Recipe::clues);
        recipe = self.with_needs(recipe)?;
        recipe = self.scale.into_iter().fold(recipe.kinds(self.kinds), Recipe::scale);
        if self.is_practice {
            recipe = recipe.practice();
        }
        if self.is_minimal {
            recipe = recipe.minimal();
        }
        Ok(if self.is_full { recipe.full() } else { recipe })
    }

    fn with_needs(&self, recipe: Recipe) -> Result<Recipe, Error> {
        let is_for_players = self.scale_in_force() == Scale::Players;
        self.needs.iter().try_fold(recipe, |recipe, name| match (name.parse(), name.parse()) {
            (_, of_players) if is_for_players => Ok(recipe.needs_players(of_players?)),
            (Err(_), Ok(_)) => Err(only_for_players()),
            (of_explainer, _) => Ok(recipe.needs(of_explainer?)),
        })
    }
}

/// Ten seconds up to 9x9, growing with the cube of the size: a minute at 16x16, and an hour at 64x64.
/// A target can be too hard ever to be met.
fn default_time_limit(size: Size) -> Duration {
    Duration::from_secs(10) * size.get().pow(3).div_ceil(Size::NINE.get().pow(3)) as u32
}
