//! How hard a puzzle must be.

use std::ops::RangeInclusive;

use sudoku_grid::{Puzzle, Size, Stopped, Variants};
use sudoku_logic::{Level, Rater, Rating, Technique, Techniques};

use crate::Error;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Difficulty {
    pub(crate) floor: Rating,
    pub(crate) ceiling: Rating,
    pub(crate) needs: Techniques,
}

pub(crate) const fn ceiling_of(level: Level) -> Rating {
    *level.ratings().end()
}

fn level_ending_at(ceiling: Rating) -> Option<Level> {
    Some(ceiling.level()).filter(|&level| ceiling_of(level) == ceiling)
}

impl Difficulty {
    /// What the ranges have in common. Without any, the ceiling is that of the hardest needed
    /// technique's level, so that a puzzle for practising one takes nothing far harder.
    pub(crate) fn new(
        ranges: &[RangeInclusive<Rating>],
        needs: Techniques,
    ) -> Result<Option<Self>, Error> {
        if ranges.iter().any(RangeInclusive::is_empty) {
            return Err(Error::EmptyRange);
        }
        let hardest = needs.iter().max_by_key(|technique| technique.lowest_rating());
        let needed = hardest.map(Technique::lowest_rating);
        let stated = ranges.iter().map(|range| *range.end()).min();
        let Some(ceiling) = stated.or(needed.map(|rating| ceiling_of(rating.level()))) else {
            return Ok(None);
        };
        let floors = ranges.iter().map(|range| *range.start()).chain(needed);
        let floor = floors.fold(*Level::Easy.ratings().start(), Rating::max);
        match hardest {
            Some(technique) if needed > Some(ceiling) => {
                Err(Error::TechniqueTooHard { technique, ceiling })
            }
            _ if ceiling < *Level::Easy.ratings().start() => Err(Error::RatingTooLow),
            _ if floor > Rating::UNSOLVED => Err(Error::RatingOffScale),
            _ if ceiling < floor => Err(Error::DisjointRatings),
            _ => Ok(Some(Self { floor, ceiling, needs })),
        }
    }

    /// Refuses what is known to be out of reach under these rules.
    pub(crate) fn check_reach(self, size: Size, variants: Variants) -> Result<(), Error> {
        // A test tries every 4x4 puzzle.
        let is_always_easy = size.get() < 4 || size.get() == 4 && variants.is_empty();
        if is_always_easy && self.floor > ceiling_of(Level::Easy) {
            return Err(Error::RatingTooHigh { size, wanted: self.floor });
        }
        let mut unused = Techniques::NONE;
        if variants.intersects(Variants::DIAGONAL | Variants::WINDOKU) {
            unused = Techniques::UNIQUENESS;
        } else if variants == Variants::LATIN {
            use Technique::{Claiming, DirectClaiming, DirectPointing, Pointing};
            unused = Techniques::of(&[DirectPointing, DirectClaiming, Pointing, Claiming]);
        }
        let technique = (self.needs & unused).iter().next();
        technique.map_or(Ok(()), |technique| Err(Error::TechniqueUnused { technique, variants }))
    }

    /// Whether a puzzle's level says all that is asked, which is quicker to find than its path.
    pub(crate) fn is_whole_levels(self) -> bool {
        self.floor == *self.floor.level().ratings().start()
            && level_ending_at(self.ceiling).is_some()
            && self.needs.is_empty()
    }

    /// Whether a unique puzzle is hard enough. That takes no technique above the floor.
    pub(crate) fn is_reached_by(self, puzzle: &Puzzle, rater: &mut Rater) -> Result<bool, Stopped> {
        let below = Rating::from_tenths(self.floor.tenths() - 1);
        Ok(match level_ending_at(below) {
            Some(level) => rater.level_up_to(puzzle, level)?.is_none(),
            None => rater.rate_up_to(puzzle, below)?.is_none(),
        })
    }

    pub(crate) fn is_met_by(self, puzzle: &Puzzle, rater: &mut Rater) -> Result<bool, Stopped> {
        if self.ceiling >= Rating::UNSOLVED && self.needs.is_empty() {
            return self.is_reached_by(puzzle, rater);
        }
        // A full grid is of the first level, but rates below it.
        if self.is_whole_levels() && !puzzle.givens().is_full() {
            return Ok(rater.level_up_to(puzzle, self.ceiling.level())? >= Some(self.floor.level()));
        }
        Ok(rater.rate_up_to(puzzle, self.ceiling)?.is_some_and(|grade| {
            grade.rating() >= self.floor && (self.needs - grade.techniques()).is_empty()
        }))
    }
}
