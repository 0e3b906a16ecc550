//! What a recipe comes to, once it is checked.

use std::ops::RangeInclusive;

use sudoku_grid::{Cell, Grid, Rules};
use sudoku_logic::Rating;
use sudoku_permutations::Seed;

use crate::difficulty::Difficulty;
use crate::players::Target;
use crate::symmetry::Orbit;
use crate::{Fill, Kinds, Symmetry};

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
