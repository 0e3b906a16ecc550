use sudoku_formats::{Format, Mark, Report, Value};
use sudoku_grid::Puzzle;
use sudoku_logic::{Depth, Techniques};
use sudoku_solver::{Outcome, Solver};
use sudoku_toolkit::{
    Error, HintOptions, Hinted, Mistake, Pace, PuzzleRef, Question, ScaleChoice, Status, Step,
};

use super::prose::describe_ending;
use crate::job::Job;
use crate::jobs::status::{STATUS, as_json};
use crate::reply::Reply;
use crate::verdict::Verdict;

const STEP: &str = "step";
const MISTAKE: &str = "mistake";

/// Writes the next step from each position: its filled cells and, if it has them, its pencil marks.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hint {
    pub(crate) options: HintOptions,
    pub(crate) has_original: bool,
}

impl Hint {
    /// The solver's limits apply to each proof of uniqueness, and again to each step.
    pub fn new(solver: Solver) -> Self {
        Self { options: HintOptions::new().search(solver), has_original: false }
    }

    /// Reasons on this scale, or with these techniques of either scale.
    pub fn scale(self, choice: impl Into<ScaleChoice>) -> Self {
        Self { options: self.options.scale(choice), ..self }
    }

    /// Uses only these techniques. A position in which none applies is `stuck`.
    pub fn techniques(self, techniques: Techniques) -> Self {
        self.scale(techniques)
    }

    /// Gives away this much.
    pub fn depth(self, depth: Depth) -> Self {
        Self { options: self.options.depth(depth), ..self }
    }

    /// Takes each position as an attempt at this puzzle, and points out a `mistake` first.
    pub fn original(self, puzzle: Puzzle) -> Self {
        Self { options: self.options.original(puzzle), has_original: true }
    }
}

impl Job for Hint {
    type Finding = Result<Hinted, Error>;

    fn columns(&self) -> &[&'static str] {
        &[STATUS, STEP, MISTAKE]
    }

    fn pace(&self) -> Pace {
        self.options.pace()
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.options.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        let Some(hinted) = reply.or_refuse(answer) else { return };
        let status = hinted.status();
        let no_step = || (STEP, Value::json("null"));
        match (hinted.steps(), hinted.mistakes(), status) {
            ([step, ..], _, _) => write_step(&hinted.position(0), step, reply),
            (_, [first, others @ ..], _) => write_mistake(first, !others.is_empty(), reply),
            (_, _, Status::Solved) => write(status, "The puzzle is solved.", no_step(), reply),
            (_, _, Status::Stuck) => {
                write(status, describe_ending(status).unwrap_or_default(), no_step(), reply);
            }
            (_, _, Status::Stopped) => reply.write_status(&Outcome::Stopped),
            _ => {
                if let (Status::Unsolvable, Some(advice)) = (status, hinted.message()) {
                    reply.warn(advice);
                }
                reply.write_status(hinted.outcome());
            }
        }
        reply.add_verdict(Verdict::of_status(status));
    }
}

fn write_step(position: &Puzzle, step: &Step, reply: &mut Reply<'_, '_>) {
    if reply.format() == Format::Grid && step.depth() == Depth::Step {
        reply.draw_step(position, position, step);
        reply.print(&format!("{}\n\n", reply.legend()));
    }
    write(Status::Unique, &step.text(), (STEP, as_json(step)), reply);
}

pub(super) fn write_mistake(mistake: &Mistake, has_others: bool, reply: &mut Reply<'_, '_>) {
    if let (Format::Grid, Some((cell, digit))) =
        (reply.format(), mistake.cell().zip(mistake.digit()))
    {
        let position = reply.record().puzzle();
        let (mut candidates, drawing) = (position.candidates(), reply.drawing(position));
        let drawing = if mistake.is_entry() == Some(true) {
            drawing.mark((cell, digit), Mark::Remove)
        } else {
            candidates.set(cell, candidates.get(cell) | digit.into());
            drawing.candidates(&candidates).mark((cell, digit), Mark::Place)
        };
        reply.print(&drawing.to_string());
    }
    let mut text = mistake.text();
    if has_others {
        text += " It is not the only mistake.";
    }
    write(Status::Mistake, &text, (MISTAKE, as_json(mistake)), reply);
}

/// Writes the text for people, or else the status and a named result.
fn write(status: Status, text: &str, (name, value): (&str, Value<'_>), reply: &mut Reply<'_, '_>) {
    if matches!(reply.format(), Format::Line | Format::Grid) {
        return reply.say("", text);
    }
    reply.write(&Report::of(reply.record()).field(STATUS, status.name()).detail(name, value));
}
