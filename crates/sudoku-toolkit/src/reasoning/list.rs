use std::sync::Arc;

use sudoku_grid::{Cell, Digit, Limits, Puzzle};
use sudoku_logic::players::Query;
use sudoku_logic::{Depth, Rater, Scale, Technique, Techniques};
use sudoku_solver::Outcome;

use super::hint::{HintOptions, Hinted};
use super::mistake::Mistake;
use super::scale::{Allowed, ScaleChoice};
use super::step::{AnyStep, Step};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::search::SearchOptions;
use crate::status::Status;
use crate::threads::Pace;

/// Lists every step that applies to a position with exactly one solution, from the easiest.
///
/// ```
/// use sudoku_toolkit::{Puzzle, StepsOptions, steps};
///
/// let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
/// let listed = steps(&puzzle, &StepsOptions::new().limit(2))?;
/// assert_eq!((listed.steps().len(), listed.is_complete()), (2, false));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn steps<'a>(
    position: impl Into<PuzzleRef<'a>>,
    options: &StepsOptions,
) -> Result<Listed, Error> {
    ask(options, position.into())
}

/// The options of [`steps`].
#[derive(Clone, Debug)]
#[must_use]
pub struct StepsOptions {
    hint: HintOptions,
    most: usize,
    removing: Option<(Cell, Digit)>,
}

impl StepsOptions {
    /// The length at which a list is cut, unless [another](Self::limit) is given.
    pub const DEFAULT_LIMIT: usize = Query::DEFAULT_LIMIT;
    /// The scale, unless [another](Self::scale) is given.
    pub const DEFAULT_SCALE: Scale = Scale::Players;

    /// Up to a thousand steps of the players' scale.
    pub fn new() -> Self {
        Self {
            hint: HintOptions::new().scale(Self::DEFAULT_SCALE),
            most: Self::DEFAULT_LIMIT,
            removing: None,
        }
    }

    /// Lists the steps of this scale, or of these techniques. The Explainer's scale defines only
    /// one step for each technique: the one that it would take.
    pub fn scale(self, choice: impl Into<ScaleChoice>) -> Self {
        Self { hint: self.hint.scale(choice), ..self }
    }

    /// As [`HintOptions::original`]. Some rectangles can be seen only with it.
    pub fn original(self, puzzle: Puzzle) -> Self {
        Self { hint: self.hint.original(puzzle), ..self }
    }

    /// As [`HintOptions::partial_notes`].
    pub fn partial_notes(self, has_partial_notes: bool) -> Self {
        Self { hint: self.hint.partial_notes(has_partial_notes), ..self }
    }

    /// Lists no more than this many.
    pub fn limit(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// Lists only the steps that remove this candidate, or place a digit that rules it out. This
    /// needs the players' scale.
    pub fn removes(self, cell: Cell, digit: Digit) -> Self {
        Self { removing: Some((cell, digit)), ..self }
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { hint: self.hint.search(search), ..self }
    }

    fn answer(&mut self, given: PuzzleRef<'_>) -> Result<Listed, Error> {
        let mut hinted = self.hint.examine(given)?;
        if hinted.status != Status::Unique {
            return Ok(Listed { is_complete: hinted.status == Status::Solved, hinted });
        }
        let (steps, is_cut, is_stopped) =
            match self.hint.reasoner.choice.under(hinted.start.rules()).allowed {
                Allowed::Explainer(allowed) => self.one_of_each(&hinted.start, allowed),
                Allowed::Players(allowed) => {
                    let query = self.query(&hinted.start, given)?;
                    let listing = self.hint.reasoner.players(allowed).steps(&hinted.start, &query);
                    let steps = listing.steps.into_iter().map(AnyStep::Players).collect();
                    (steps, listing.is_cut, listing.is_stopped)
                }
            };
        if is_stopped || steps.is_empty() && !is_cut {
            hinted.status = if is_stopped { Status::Stopped } else { Status::Stuck };
        }
        hinted
            .steps
            .extend(steps.into_iter().map(|it| Step::new(it, Depth::Step, given.symbols())));
        Ok(Listed { hinted, is_complete: !is_cut && !is_stopped })
    }

    fn query(&self, position: &Puzzle, given: PuzzleRef<'_>) -> Result<Query, Error> {
        let query = self.hint.original.iter().cloned().fold(Query::new(), Query::original);
        let Some((cell, digit)) = self.removing else { return Ok(query.limit(self.most)) };
        let size = position.size();
        let is_inside = size.contains(cell) && size.digits().contains(digit);
        if is_inside
            && position.givens().get(cell).is_none()
            && position.candidates().get(cell).contains(digit)
        {
            return Ok(query.limit(self.most).removes(cell, digit));
        }
        let digit = if is_inside {
            given.symbols().spell(digit, size).to_string()
        } else {
            digit.to_string()
        };
        Err(Error::NoSuchCandidate { cell, digit })
    }

    /// The steps, whether there are more, and whether a limit was reached.
    fn one_of_each(&self, position: &Puzzle, allowed: Techniques) -> (Vec<AnyStep>, bool, bool) {
        let limits = Limits::within(&Arc::new(self.hint.reasoner.limits().start()));
        let mut steps = Vec::new();
        for technique in allowed.iter() {
            // These can take minutes, so they are the last resort.
            if technique.lowest_rating() >= Technique::DynamicChain.lowest_rating()
                && !steps.is_empty()
            {
                break;
            }
            match Rater::new()
                .techniques(technique.into())
                .limits(limits.clone())
                .path(position)
                .next()
            {
                Some(Ok(_)) if steps.len() == self.most => return (steps, true, false),
                Some(Ok(step)) => steps.push(AnyStep::Explainer(step)),
                Some(Err(_)) => return (steps, false, true),
                None => {}
            }
        }
        (steps, false, false)
    }
}

impl Default for StepsOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Question for StepsOptions {
    type Answer = Listed;

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        self.hint.search_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        if self.removing.is_some() && self.hint.reasoner.choice.scale() != Scale::Players {
            return Err(Error::Conflict {
                option: "asking what removes a candidate",
                other: "the explainer scale",
            });
        }
        self.hint.validate()
    }

    fn answer_all(&mut self, positions: &[PuzzleRef<'_>]) -> Vec<Result<Listed, Error>> {
        positions.iter().map(|&position| self.answer(position)).collect()
    }
}

/// The answer of [`steps`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    hinted: Hinted,
    is_complete: bool,
}

impl Listed {
    /// As for a [hint](Hinted::status). [`Status::Stuck`] means that no step applies, and
    /// [`Status::Stopped`] comes with those that were found in time.
    pub fn status(&self) -> Status {
        self.hinted.status()
    }

    /// The steps, each of which applies to the [position](Self::position).
    pub fn steps(&self) -> &[Step] {
        self.hinted.steps()
    }

    /// Whether the list was neither cut nor stopped.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The position, laid over any original.
    pub fn position(&self) -> &Puzzle {
        &self.hinted.start
    }

    /// Every wrong entry, and then every wrong removal, each in row order.
    pub fn mistakes(&self) -> &[Mistake] {
        self.hinted.mistakes()
    }

    /// What the proof of uniqueness found, for the original puzzle if one was given.
    pub fn outcome(&self) -> &Outcome {
        self.hinted.outcome()
    }

    /// What is wrong in words, where the status leaves something to say.
    pub fn message(&self) -> Option<&str> {
        self.hinted.message()
    }
}
