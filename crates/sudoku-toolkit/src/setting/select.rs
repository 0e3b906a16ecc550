//! What is asked of each puzzle of a collection, to filter and to sort it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_grid::Rules;
use sudoku_logic::{Level, Rating, Scale, Technique, players};

use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::Question;
use crate::reasoning::{AnyGrade, RateOptions, Rated, ScaleChoice};
use crate::search::SearchOptions;
use crate::status::Status;
use crate::threads::Pace;
use crate::unsupported::refuse_constraints;

/// Picks the puzzles that meet the options, and sorts them if asked.
///
/// ```
/// use sudoku_toolkit::{Level, Puzzle, SelectOptions, SortKey, Status, select};
///
/// let lines = ["1234 3412 2143 432.", "1234 .... .... ....", "1..4 3..2 .1.. 43.."];
/// let puzzles: Vec<Puzzle> = lines.iter().flat_map(|line| line.parse()).collect();
/// let options = SelectOptions::new().level(Level::Easy).sort(SortKey::Clues);
/// let selection = select(&puzzles, &options)?;
/// assert_eq!(selection.indices(), [2, 0]);
/// assert_eq!(selection.unrated(), [(1, Status::Multiple)]);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// A puzzle is solved and rated only if the options need that. The whole call fails if the scale
/// does not suit some puzzle.
pub fn select<'a>(
    puzzles: impl IntoIterator<Item: Into<PuzzleRef<'a>>>,
    options: &SelectOptions,
) -> Result<Selected, Error> {
    options.validate()?;
    let puzzles = Vec::from_iter(puzzles.into_iter().map(Into::into));
    Selected::of(options.clone().answer_all(&puzzles))
}

/// What a selection is sorted by. It reads from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SortKey {
    /// The level, and within it the ER, or on the players' scale the score.
    Rating,
    /// The number of givens.
    Clues,
}

impl FromStr for SortKey {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "rating" => Ok(Self::Rating),
            "clues" => Ok(Self::Clues),
            _ => Err(Error::UnknownSortKey(name.to_owned())),
        }
    }
}

/// The options of [`select`]. A puzzle must meet all that are given.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SelectOptions {
    rating: RateOptions,
    scale: Option<Scale>,
    levels: Vec<Level>,
    ratings: Option<RangeInclusive<Rating>>,
    clues: Option<RangeInclusive<usize>>,
    needs: Vec<String>,
    sort: Option<SortKey>,
    is_reversed: bool,
}

impl SelectOptions {
    /// Every puzzle, in the order given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes this level, besides any named before.
    pub fn level(mut self, level: Level) -> Self {
        self.levels.push(level);
        self
    }

    /// The range of the ER, which only the Explainer's scale has.
    pub fn rating(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings), ..self }
    }

    /// The range of the number of givens.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// The name of a technique that the solution must use, besides any named before.
    pub fn needs(mut self, technique: impl Into<String>) -> Self {
        self.needs.push(technique.into());
        self
    }

    /// The scale of levels and techniques. The default is the Explainer's, and the players' for a
    /// puzzle with constraints.
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale: Some(scale), rating: self.rating.scale(scale), ..self }
    }

    /// Sorts from the lowest up. Puzzles that are equal keep their order.
    pub fn sort(self, key: SortKey) -> Self {
        Self { sort: Some(key), ..self }
    }

    /// Whether to sort from the highest down. Puzzles that are equal still keep their order.
    pub fn reverse(self, is_reversed: bool) -> Self {
        Self { is_reversed, ..self }
    }

    /// Rates each puzzle within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { rating: self.rating.search(search), ..self }
    }

    /// Unstable, for this project's jobs: whether no puzzle has its place until all are weighed.
    #[doc(hidden)]
    pub fn is_sorted(&self) -> bool {
        self.sort.is_some()
    }

    fn needs_grade(&self) -> bool {
        self.ratings.is_some() || !self.needs.is_empty() || self.sort == Some(SortKey::Rating)
    }

    fn takes_level(&self, level: Level) -> bool {
        let reaches = |it: &RangeInclusive<Rating>| it.start().level()..=it.end().level();
        (self.levels.is_empty() || self.levels.contains(&level))
            && self.ratings.as_ref().is_none_or(|ratings| reaches(ratings).contains(&level))
    }

    fn takes_grade(&self, grade: AnyGrade) -> bool {
        let uses = |name: &String| match grade {
            AnyGrade::Explainer(it) => name.parse().is_ok_and(|one| it.techniques().contains(one)),
            AnyGrade::Players(it) => name.parse().is_ok_and(|one| it.techniques().contains(one)),
        };
        let is_in = |range: &RangeInclusive<Rating>| {
            grade.explainer().is_some_and(|grade| range.contains(&grade.rating()))
        };
        self.needs.iter().all(uses) && self.ratings.as_ref().is_none_or(is_in)
    }

    /// What can be told without a search.
    fn by_clues(&self, puzzle: PuzzleRef<'_>) -> Result<Weighed, Error> {
        let clues = puzzle.puzzle().givens().filled_count();
        if self.clues.as_ref().is_some_and(|range| !range.contains(&clues)) {
            return Ok(Weighed::Dropped);
        }
        self.check_scale_suits(puzzle.puzzle().rules())?;
        Ok(self.kept_at(if self.sort == Some(SortKey::Clues) { clues } else { 0 }))
    }

    /// Under the default, each puzzle has its own scale, which may lack what is asked for.
    fn check_scale_suits(&self, rules: &Rules) -> Result<(), Error> {
        if self.ratings.is_some() {
            refuse_constraints("a range of ratings", rules)?;
        }
        for name in self.needs.iter().filter(|_| self.scale.is_none()) {
            ScaleChoice::default().techniques(name)?.check(rules)?;
        }
        Ok(())
    }

    fn by_rating(&self, rated: &Rated, so_far: Weighed) -> Weighed {
        match (rated.level(), rated.any_grade()) {
            (None, _) => Weighed::Unrated(rated.status()),
            (Some(level), _) if !self.takes_level(level) => Weighed::Dropped,
            (_, Some(grade)) if !self.takes_grade(grade) => Weighed::Dropped,
            (_, Some(grade)) if self.sort == Some(SortKey::Rating) => self.kept_at(rank(grade)),
            _ => so_far,
        }
    }

    fn kept_at(&self, key: usize) -> Weighed {
        Weighed::Kept(if self.is_reversed { !key } else { key })
    }

    /// Rates the puzzles that are still kept.
    fn narrow(
        &mut self,
        is_level_only: bool,
        puzzles: &[PuzzleRef<'_>],
        answers: &mut [Result<Weighed, Error>],
    ) {
        let is_kept = |(_, answer): &(_, &mut _)| matches!(answer, Ok(Weighed::Kept(_)));
        let (puzzles, answers): (Vec<_>, Vec<_>) =
            puzzles.iter().copied().zip(answers).filter(is_kept).unzip();
        self.rating = std::mem::take(&mut self.rating).level_only(is_level_only);
        for (answer, rated) in answers.into_iter().zip(self.rating.answer_all(&puzzles)) {
            if let Ok(so_far) = *answer {
                *answer = rated.map(|rated| self.by_rating(&rated, so_far));
            }
        }
    }
}

/// Orders grades by level, then by scale, and then by the scale's own figure.
fn rank(grade: AnyGrade) -> usize {
    const PLAYERS: usize = 1 << 27;
    let within_level = match grade {
        AnyGrade::Explainer(grade) => usize::from(grade.rating().tenths()),
        AnyGrade::Players(grade) => PLAYERS + (grade.score() as usize).min(PLAYERS - 1),
    };
    grade.level() as usize * 2 * PLAYERS + within_level
}

impl Question for SelectOptions {
    type Answer = Weighed;

    fn pace(&self) -> Pace {
        if self.needs_grade() { Pace::Slow } else { Pace::Uneven }
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        self.rating.search_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        if self.ratings.is_some() && self.scale == Some(Scale::Players) {
            return Err(Error::Conflict { option: "a rating", other: "the players' scale" });
        }
        if self.is_reversed && self.sort.is_none() {
            return Err(Error::Conflict { option: "reverse", other: "the order as given" });
        }
        for name in &self.needs {
            match (self.scale, name.parse::<players::Technique>()) {
                (Some(Scale::Players), technique) => drop(technique?),
                (None, Ok(_)) => {}
                _ => drop(name.parse::<Technique>()?),
            }
        }
        self.rating.validate()
    }

    /// The level alone is quick to find, and saves the long ratings of extreme puzzles.
    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Weighed, Error>> {
        let mut answers = Vec::from_iter(puzzles.iter().map(|&puzzle| self.by_clues(puzzle)));
        let needs_grade = self.needs_grade();
        if !self.takes_level(Level::Extreme) || !needs_grade && !self.levels.is_empty() {
            self.narrow(true, puzzles, &mut answers);
        }
        if needs_grade {
            self.narrow(false, puzzles, &mut answers);
        }
        answers
    }
}

/// Unstable, for this project's jobs: what becomes of one puzzle.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighed {
    /// A stable sort by this key puts the selection in order.
    Kept(usize),
    Dropped,
    /// It has no rating to go by, for this reason.
    Unrated(Status),
}

/// The answer of [`select`]. Indices count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selected {
    indices: Vec<usize>,
    unrated: Vec<(usize, Status)>,
}

impl Selected {
    pub(crate) fn of(answers: Vec<Result<Weighed, Error>>) -> Result<Self, Error> {
        let (mut kept, mut unrated) = (Vec::new(), Vec::new());
        for (index, answer) in answers.into_iter().enumerate() {
            match answer? {
                Weighed::Kept(key) => kept.push((key, index)),
                Weighed::Unrated(status) => unrated.push((index, status)),
                Weighed::Dropped => {}
            }
        }
        sudoku_grid::sort::by_number(&mut kept, |&(key, _)| key);
        Ok(Self { indices: kept.into_iter().map(|(_, index)| index).collect(), unrated })
    }

    /// The puzzles that match, in order.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// The puzzles that were left out because they needed a rating and got none, each with its
    /// status: it is not unique, or a limit was reached.
    pub fn unrated(&self) -> &[(usize, Status)] {
        &self.unrated
    }
}
