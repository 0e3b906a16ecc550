use sudoku_grid::{Candidates, Grid, Puzzle, Symbols};
use sudoku_logic::Depth;
use sudoku_solver::Outcome;

use super::mistake::Mistake;
use super::reasoner::Reasoner;
use super::scale::ScaleChoice;
use super::step::Step;
use super::steps::{Steps, position_after};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::search::SearchOptions;
use crate::status::Status;
use crate::threads::Pace;

const NO_SOLUTION: &str =
    "there is no solution from here: give the original puzzle to find the mistake";

/// Finds the easiest next step from a player's position, if that has exactly one solution.
///
/// The position is the puzzle with the player's entries as givens, and any pencil marks as
/// [restrictions](Puzzle::restricted_to).
///
/// ```
/// use sudoku_toolkit::{Cell, HintOptions, Puzzle, Status, hint};
///
/// let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
/// let hinted = hint(&puzzle, &HintOptions::new())?;
/// assert_eq!(hinted.steps()[0].placements().len(), 1);
///
/// let position: Puzzle = "13.43..2.1..43..".parse()?;
/// let hinted = hint(&position, &HintOptions::new().original(puzzle))?;
/// assert_eq!(hinted.status(), Status::Mistake);
/// assert_eq!(hinted.mistakes()[0].cell(), Some(Cell::new(0, 1)));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn hint<'a>(
    position: impl Into<PuzzleRef<'a>>,
    options: &HintOptions,
) -> Result<Hinted, Error> {
    ask(options, position.into())
}

/// The options of [`hint`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct HintOptions {
    pub(super) reasoner: Reasoner,
    depth: Depth,
    pub(super) original: Option<Puzzle>,
    /// What the solver made of the original, once it has been asked.
    original_outcome: Option<Outcome>,
    goes_to_next_digit: bool,
    has_partial_notes: bool,
    is_detailed: bool,
}

impl HintOptions {
    /// One whole step, with every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives away this much.
    pub fn depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    /// Reasons on this scale, or with these techniques of either scale.
    /// A position in which none applies is [`Status::Stuck`].
    pub fn scale(mut self, choice: impl Into<ScaleChoice>) -> Self {
        self.reasoner.choice = choice.into();
        self
    }

    /// Takes the position as an attempt at this puzzle, and points out its mistakes first. The
    /// position need not repeat the puzzle's rules or givens.
    pub fn original(self, puzzle: Puzzle) -> Self {
        Self { original: Some(puzzle), original_outcome: None, ..self }
    }

    /// Whether to go on until a step places a digit, as a player without pencil marks needs.
    pub fn next_digit(self, goes_to_next_digit: bool) -> Self {
        Self { goes_to_next_digit, ..self }
    }

    /// Whether a blank cell without pencil marks is one that the player has not yet noted.
    /// Otherwise every digit has been ruled out of it.
    pub fn partial_notes(self, has_partial_notes: bool) -> Self {
        Self { has_partial_notes, ..self }
    }

    /// Unstable, for the web package: whether the answer's JSON has two members more than the
    /// command's. They are the `focus` of each step and mistake, and the list of all `mistakes`.
    #[doc(hidden)]
    pub fn detailed_json(self, is_detailed: bool) -> Self {
        Self { is_detailed, ..self }
    }

    /// Searches within these limits.
    pub fn search(mut self, search: impl Into<SearchOptions>) -> Self {
        self.reasoner.search = search.into();
        self
    }

    fn answer(&mut self, given: PuzzleRef<'_>) -> Result<Hinted, Error> {
        let mut hinted = self.examine(given)?;
        if hinted.status == Status::Unique {
            let path = self.reasoner.path(&hinted.start, self.original.as_ref());
            let mut steps = Steps::new(path, self.depth, given.symbols(), true);
            let wanted = if self.goes_to_next_digit { usize::MAX } else { 1 };
            hinted.steps.extend(steps.by_ref().take(wanted));
            hinted.status = steps.status();
        }
        Ok(hinted)
    }

    /// The answer without its steps. Those are wanted if its status is `Unique`.
    pub(super) fn examine(&mut self, given: PuzzleRef<'_>) -> Result<Hinted, Error> {
        for puzzle in self.original.iter().chain([given.puzzle()]) {
            self.reasoner.choice.check(puzzle.rules())?;
        }
        let (position, outcome) = self.prove(given.puzzle())?;
        let mut hinted = Hinted {
            status: Status::from(&outcome),
            steps: Vec::new(),
            mistakes: Vec::new(),
            message: match outcome {
                Outcome::Unsolvable => Some(NO_SOLUTION.to_owned()),
                _ => given.message_for(&outcome),
            },
            given: given.puzzle().clone(),
            start: position,
            symbols: given.symbols().clone(),
            outcome,
            goes_to_next_digit: self.goes_to_next_digit,
            is_detailed: self.is_detailed,
        };
        let Outcome::Unique(solution) = &hinted.outcome else { return Ok(hinted) };

        let mistakes = sudoku_logic::Mistake::find_all(&hinted.start, solution).into_iter();
        hinted.mistakes =
            mistakes.map(|it| Mistake::new(it, self.depth, given.symbols())).collect();
        if !hinted.mistakes.is_empty() {
            hinted.status = Status::Mistake;
        } else if hinted.start.givens().is_full() {
            hinted.status = Status::Solved;
        }
        Ok(hinted)
    }

    /// The position to reason from, and the outcome of solving the original, or else that position.
    fn prove(&mut self, given: &Puzzle) -> Result<(Puzzle, Outcome), Error> {
        let position = if self.has_partial_notes { fill_notes(given)? } else { given.clone() };
        let mut solver = self.reasoner.solver();
        let Some(original) = &self.original else {
            let outcome = solver.solve(&position);
            return Ok((position, outcome));
        };
        let outcome = self.original_outcome.get_or_insert_with(|| solver.solve(original));
        match outcome.clone() {
            outcome @ Outcome::Unique(_) => Ok((overlay(&position, original)?, outcome)),
            Outcome::Stopped => Ok((position, Outcome::Stopped)),
            outcome => Err(Error::OriginalNotUnique { outcome }),
        }
    }
}

impl Question for HintOptions {
    type Answer = Hinted;

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        Some(&mut self.reasoner.search)
    }

    fn validate(&self) -> Result<(), Error> {
        self.reasoner.search.validate()
    }

    fn answer_all(&mut self, positions: &[PuzzleRef<'_>]) -> Vec<Result<Hinted, Error>> {
        positions.iter().map(|&position| self.answer(position)).collect()
    }
}

/// The position with every digit allowed in the cells that have no pencil marks.
fn fill_notes(position: &Puzzle) -> Result<Puzzle, Error> {
    let (size, Some(notes)) = (position.size(), position.restrictions()) else {
        return Ok(position.clone());
    };
    let allowed = |cell| if notes.get(cell).is_empty() { size.digits() } else { notes.get(cell) };
    Ok(position.clone().restricted_to(Candidates::from_fn(size, allowed))?)
}

/// The position laid over the original, whose rules, givens and restrictions it need not repeat.
fn overlay(position: &Puzzle, original: &Puzzle) -> Result<Puzzle, Error> {
    let (size, rules) = (original.size(), position.rules());
    if position.size() != size {
        return Err(Error::PositionSize { position: position.size(), original: size });
    }
    let states_rules = !rules.variants().is_empty() || !rules.constraints().is_empty();
    if states_rules && rules != original.rules() {
        return Err(Error::PositionRules);
    }
    let both = [position, original];
    let grid = Grid::from_fn(size, |cell| both.iter().find_map(|it| it.givens().get(cell)));
    let attempt = Puzzle::new(original.rules().clone(), grid)?;
    if both.iter().all(|it| it.restrictions().is_none()) {
        return Ok(attempt);
    }
    let allowed = Candidates::from_fn(size, |cell| {
        let restrictions = both.iter().filter_map(|it| it.restrictions());
        restrictions.fold(size.digits(), |allowed, only| allowed & only.get(cell))
    });
    Ok(attempt.restricted_to(allowed)?)
}

/// The answer of [`hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hinted {
    pub(super) status: Status,
    pub(super) steps: Vec<Step>,
    mistakes: Vec<Mistake>,
    /// The position as it was given, and as it is once laid over any original.
    pub(crate) given: Puzzle,
    pub(super) start: Puzzle,
    pub(crate) symbols: Symbols,
    outcome: Outcome,
    message: Option<String>,
    pub(crate) goes_to_next_digit: bool,
    pub(crate) is_detailed: bool,
}

impl Hinted {
    /// [`Status::Unique`] comes with the steps that were asked for, and [`Status::Mistake`] with
    /// mistakes. [`Status::Solved`] means that the grid is full.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The next step or, with [`next_digit`](HintOptions::next_digit), all the steps up to and
    /// including one that places a digit, as far as they got.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Every wrong entry, and then every wrong removal, each in row order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The position after this many steps, or after all of them if there are fewer.
    pub fn position(&self, steps: usize) -> Puzzle {
        position_after(&self.start, &self.steps[..steps.min(self.steps.len())])
    }

    /// What the proof of uniqueness found, for the original puzzle if one was given.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What is wrong in words, where the status leaves something to say.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}
