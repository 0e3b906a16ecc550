use sudoku_formats::{Format, Mark, Report, Value};
use sudoku_grid::{Candidates, Grid, Puzzle};
use sudoku_logic::{Depth, Mistake, Rater, Step, Techniques};
use sudoku_solver::{Outcome, Solver};

use super::{Ending, json};
use crate::jobs::{STATUS, rater_beside};
use crate::{Job, Pace, Reply, Verdict};

const STEP: &str = "step";
const MISTAKE: &str = "mistake";

/// Writes the next step from each position: its filled cells and, if it has them, its pencil marks.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hint {
    solver: Solver,
    rater: Rater,
    pub(crate) depth: Depth,
    /// With what the solver made of it.
    pub(crate) original: Option<(Puzzle, Outcome)>,
}

/// What there is to say about a position.
#[doc(hidden)]
#[derive(Debug)]
#[non_exhaustive]
pub enum Advice {
    /// The step, and the position that it is taken from.
    Step(Puzzle, Box<Step>),
    /// At least one.
    Mistakes(Vec<Mistake>),
    Solved,
    Stuck,
    /// The position, or the original puzzle, was not proved unique.
    Faulty(Outcome),
    /// The position cannot be one of the original puzzle, for this reason.
    Unrelated(String),
}

impl Hint {
    /// The solver's limits apply to each proof of uniqueness, and again to each step.
    pub fn new(solver: Solver) -> Self {
        Self { rater: rater_beside(&solver), solver, depth: Depth::Step, original: None }
    }

    /// Uses only these techniques. A position in which none applies is `stuck`.
    pub fn techniques(self, techniques: Techniques) -> Self {
        Self { rater: self.rater.techniques(techniques), ..self }
    }

    /// Gives away this much.
    pub fn depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    /// Takes each position as an attempt at this puzzle, and points out a `mistake` first.
    pub fn original(mut self, puzzle: Puzzle) -> Self {
        let outcome = self.solver.solve(&puzzle);
        Self { original: Some((puzzle, outcome)), ..self }
    }

    /// Unstable, for this project's command: the hint for one position.
    #[doc(hidden)]
    pub fn advise(&mut self, position: &Puzzle) -> Advice {
        let position = match &self.original {
            None => match self.solver.solve(position) {
                Outcome::Unique(_) => position.clone(),
                outcome => return Advice::Faulty(outcome),
            },
            Some((original, Outcome::Unique(solution))) => match attempt(original, position) {
                Ok(attempt) => match Mistake::find_all(&attempt, solution) {
                    mistakes if mistakes.is_empty() => attempt,
                    mistakes => return Advice::Mistakes(mistakes),
                },
                Err(reason) => return Advice::Unrelated(reason),
            },
            Some((_, outcome)) => return Advice::Faulty(outcome.clone()),
        };
        match self.rater.path(&position).next() {
            Some(Ok(step)) => Advice::Step(position, Box::new(step)),
            Some(Err(_)) => Advice::Faulty(Outcome::Stopped),
            None if position.givens().is_full() => Advice::Solved,
            None => Advice::Stuck,
        }
    }

    fn is_drawn(&self, reply: &Reply<'_, '_>) -> bool {
        reply.format() == Format::Grid && self.depth == Depth::Step
    }

    fn give_step(&self, position: &Puzzle, step: &Step, reply: &mut Reply<'_, '_>) {
        let symbols = reply.record().symbols();
        if self.is_drawn(reply) {
            reply.draw_step(position, position, step);
            reply.print(&format!("{}\n\n", reply.legend()));
        }
        let member = (STEP, json::step(step, self.depth, symbols));
        answer(reply, Ending::Answered.status(), &step.describe(self.depth, symbols), Some(member));
    }

    fn give_mistakes(&self, mistakes: &[Mistake], reply: &mut Reply<'_, '_>) {
        let (first, position) = (&mistakes[0], reply.record().puzzle());
        let (symbols, wrong) = (reply.record().symbols(), first.candidate());
        if self.is_drawn(reply) {
            let mut candidates = position.candidates();
            let mut drawing = reply.drawing(position);
            if first.is_entry() {
                drawing = drawing.mark((wrong.cell(), wrong.digit()), Mark::Remove);
            } else {
                candidates.set(wrong.cell(), candidates.get(wrong.cell()) | wrong.digit().into());
                drawing = drawing
                    .candidates(&candidates)
                    .mark((wrong.cell(), wrong.digit()), Mark::Place);
            }
            reply.print(&drawing.to_string());
        }
        let mut text = first.describe(self.depth, symbols);
        if mistakes.len() > 1 {
            text += " It is not the only mistake.";
        }
        answer(reply, MISTAKE, &text, Some((MISTAKE, json::mistake(first, self.depth, symbols))));
        reply.judge(Verdict::Negative);
    }

    fn give_status(&self, outcome: &Outcome, reply: &mut Reply<'_, '_>) {
        let is_of_original = self.original.is_some() && *outcome != Outcome::Stopped;
        if is_of_original {
            return reply.refuse(format_args!("the original puzzle is {}", fault(outcome)));
        }
        if *outcome == Outcome::Unsolvable {
            reply.remark(
                "there is no solution from here: give the original puzzle to find the mistake",
            );
        }
        reply.write_status(outcome);
    }
}

impl Job for Hint {
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &[STATUS, STEP, MISTAKE]
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        match self.advise(reply.record().puzzle()) {
            Advice::Step(position, step) => self.give_step(&position, &step, reply),
            Advice::Mistakes(mistakes) => self.give_mistakes(&mistakes, reply),
            Advice::Solved => answer(reply, "solved", "The puzzle is solved.", None),
            Advice::Stuck => {
                let stuck = Ending::Stuck;
                answer(reply, stuck.status(), stuck.complaint().unwrap_or_default(), None);
                reply.judge(stuck.verdict());
            }
            Advice::Faulty(outcome) => self.give_status(&outcome, reply),
            Advice::Unrelated(reason) => reply.refuse(reason),
        }
    }
}

/// Writes the text for people, or else the status and a member of ready-made JSON.
fn answer(reply: &mut Reply<'_, '_>, status: &str, text: &str, member: Option<(&str, String)>) {
    if matches!(reply.format(), Format::Line | Format::Grid) {
        return reply.say("", text);
    }
    let (name, json) = member.unwrap_or((STEP, "null".into()));
    reply.write(&Report::of(reply.record()).field(STATUS, status).detail(name, Value::json(json)));
}

fn fault(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Multiple(..) => "not unique: it has several solutions".into(),
        Outcome::Invalid(clash) => format!("invalid: {clash}"),
        _ => outcome.status().to_string(),
    }
}

/// The position laid over the original, whose rules, givens and restrictions it need not repeat.
fn attempt(original: &Puzzle, position: &Puzzle) -> Result<Puzzle, String> {
    let (size, rules) = (original.size(), position.rules());
    if position.size() != size {
        return Err(format!("the position is {}, but the original is {size}", position.size()));
    }
    if !rules.variants().is_empty() && rules != original.rules() {
        return Err("the position has other rules than the original".into());
    }
    let both = [position, original];
    let grid = Grid::from_fn(size, |cell| both.iter().find_map(|it| it.givens().get(cell)));
    let mut attempt = Puzzle::new(original.rules().clone(), grid);
    if both.iter().any(|it| it.restrictions().is_some()) {
        let allowed = Candidates::from_fn(size, |cell| {
            let restrictions = both.iter().filter_map(|it| it.restrictions());
            restrictions.fold(size.digits(), |allowed, only| allowed & only.get(cell))
        });
        attempt = attempt.and_then(|attempt| attempt.restricted_to(allowed));
    }
    attempt.map_err(|error| error.to_string())
}
