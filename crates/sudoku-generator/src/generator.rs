use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use sudoku_grid::{Cell, Grid, Limits, Puzzle, Rules, Size};
use sudoku_logic::Rating;
use sudoku_permutations::Seed;
use sudoku_solver::Solver;

use crate::difficulty::Difficulty;
use crate::players::Target;
use crate::symmetry::Orbit;
use crate::{Error, Fill, Kinds, Puzzles, Symmetry};

/// A checked [`Recipe`](crate::Recipe). Clones are cheap, so give each thread one and a range of
/// indices of its own.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) plan: Arc<Plan>,
    pub(crate) solver: Solver,
    pub(crate) limits: Limits,
}

/// Everything but the seed on which the puzzles depend.
#[derive(Debug)]
pub(crate) struct Plan {
    /// With random regions, these are the rules without any: a Latin square's, and the variants.
    pub(crate) rules: Rules,
    pub(crate) has_random_regions: bool,
    /// Those for the whole grid are among the rules too.
    pub(crate) kinds: Kinds,
    pub(crate) fill: Fill,
    pub(crate) symmetry: Symmetry,
    pub(crate) orbits: Vec<Orbit>,
    /// Its filled cells are those of the clues.
    pub(crate) mask: Option<Grid>,
    pub(crate) method: Method,
    /// Digging never goes below this.
    pub(crate) least_clues: usize,
    pub(crate) clues: RangeInclusive<usize>,
    /// At most one of these, by the scale.
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) target: Option<Target>,
}

impl Plan {
    /// Whether each orbit is one cell.
    pub(crate) fn is_by_cell(&self) -> bool {
        self.orbits.len() == self.rules.size().cell_count()
    }

    /// A hash of the targets, or zero without any. It is mixed into the seed, so that one day's
    /// easy puzzle does not give away the solution of its hard one.
    pub(crate) fn salt(&self) -> u64 {
        let (cells, mut targets) = (self.rules.size().cell_count(), Vec::new());
        if !self.is_by_cell() {
            // The second orbit is that of r1c2, which no two symmetries share above 3x3.
            targets.extend(self.orbits.get(1).into_iter().flatten().map(Cell::to_string));
        }
        let (least, most) = (*self.clues.start(), cells.min(*self.clues.end()));
        if (least, most) != (0, cells) {
            targets.push(format!("{least}..{most} clues"));
        }
        if let Some(Difficulty { floor, ceiling, needs }) = self.difficulty {
            targets.push(format!("{floor}..{ceiling}"));
            targets.extend(needs.iter().map(|technique| technique.name().to_owned()));
        }
        targets.extend(self.target.map(Target::words));
        targets.extend((!self.kinds.is_empty()).then(|| self.kinds.to_string()));
        targets.extend(self.mask.iter().flat_map(Grid::filled).map(|(cell, _)| cell.to_string()));
        if targets.is_empty() { 0 } else { Seed::from_text(&targets.join(" ")).get() }
    }
}

/// When a clue may go. Each test also proves that the puzzle stays unique.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Method {
    /// Never.
    None,
    /// If there is still only one solution.
    Search,
    /// If singles and locked candidates still finish the puzzle.
    Basics,
    /// If the techniques up to this rating do.
    Logic(Rating),
    /// By basics, and then by search until the puzzle is hard enough.
    BasicsThenSearch(Difficulty),
    /// If the techniques of the target's level, on the players' scale, still finish it.
    UnderCeiling,
    /// All go, as cages take their place.
    Cages,
    /// Those outside the mask go, and the others change until there is one solution.
    Mask { is_minimal: bool },
}

impl Generator {
    pub(crate) fn new(plan: Plan) -> Self {
        Self { plan: Arc::new(plan), solver: Solver::new(), limits: Limits::none() }
    }

    /// Asks this solver, which changes only the speed. Its own limits are ignored.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Holds the wait for each puzzle to these limits. A target can be too hard ever to be met,
    /// so set some unless you know the recipe.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Unstable, for this project's threads: the number of attempts that are made together. It is
    /// enough to keep the solver's lanes full. Where each must also be rated in full, it is few
    /// enough that later puzzles do not keep the next one waiting.
    #[doc(hidden)]
    pub fn batch_size(&self) -> u64 {
        let Plan { ref rules, has_random_regions, kinds, method, difficulty, target, .. } =
            *self.plan;
        let shares_lanes = !has_random_regions && kinds.is_empty() && rules.size() <= Size::NINE;
        let is_rated = difficulty.is_some_and(|it| !it.is_whole_levels() || !rules.is_classic());
        match (method, is_rated || target.is_some()) {
            (Method::Search | Method::None, false) if shares_lanes => 512,
            (Method::Search, true) if shares_lanes => 64,
            _ => 1,
        }
    }

    /// The seed's puzzles with these indices, in order. They are made many at a time, so one long
    /// range is faster than several short ones.
    pub fn puzzles(&self, seed: Seed, indices: Range<u64>) -> Puzzles {
        Puzzles::new(self.clone(), seed, indices, None)
    }

    /// One puzzle for each of these solutions, which take the place of the fill. They have the
    /// indices from `first_index` on.
    pub fn dig(
        &self,
        seed: Seed,
        first_index: u64,
        solutions: impl IntoIterator<Item = Grid>,
    ) -> Result<Puzzles, Error> {
        if self.plan.has_random_regions {
            return Err(sudoku_grid::Error::MissingRegions.into());
        }
        if self.plan.mask.is_some() {
            return Err(Error::MaskWith("a given solution"));
        }
        let (solutions, empty) =
            (Vec::from_iter(solutions), Puzzle::empty(self.plan.rules.clone()));
        if !solutions.iter().all(|grid| empty.is_solved_by(grid)) {
            return Err(Error::NotASolution);
        }
        let indices = first_index..first_index.saturating_add(solutions.len() as u64);
        Ok(Puzzles::new(self.clone(), seed, indices, Some(solutions)))
    }
}

/// A puzzle, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Grid,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle and its solution.
    pub fn into_parts(self) -> (Puzzle, Grid) {
        (self.puzzle, self.solution)
    }
}
