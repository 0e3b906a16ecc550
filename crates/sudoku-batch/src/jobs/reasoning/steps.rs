use sudoku_formats::{Format, Report, Value};
use sudoku_solver::Outcome;
use sudoku_toolkit::{Error, Listed, Pace, PuzzleRef, Question, Status, StepsOptions};

use super::hint::write_mistake;
use super::prose::label;
use crate::job::Job;
use crate::jobs::status::{STATUS, as_json};
use crate::reply::Reply;
use crate::verdict::Verdict;

const COMPLETE: &str = "complete";
const STEPS: &str = "steps";

/// Unstable, for this project's command: writes every step that applies to each position, in words,
/// with drawings in the `grid` format, or as JSON.
#[doc(hidden)]
#[derive(Clone, Debug)]
#[must_use]
pub struct ListSteps(StepsOptions);

impl ListSteps {
    /// Refuses options that contradict each other.
    pub fn new(options: StepsOptions) -> Result<Self, Error> {
        options.validate().map(|()| Self(options))
    }
}

impl Job for ListSteps {
    type Finding = Result<Listed, Error>;

    fn columns(&self) -> &[&'static str] {
        &[STATUS, COMPLETE, STEPS]
    }

    fn pace(&self) -> Pace {
        self.0.pace()
    }

    fn answers_in_paragraphs(&self) -> bool {
        true
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.0.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        let Some(listed) = reply.or_refuse(answer) else { return };
        match (listed.outcome(), listed.mistakes(), reply.format()) {
            (_, [first, others @ ..], _) => write_mistake(first, !others.is_empty(), reply),
            (Outcome::Unique(_), _, Format::Line | Format::Grid) => write_prose(&listed, reply),
            (Outcome::Unique(_), _, _) => {
                let report = Report::of(reply.record()).field(STATUS, listed.status().name());
                let report = report.detail(COMPLETE, Value::json(listed.is_complete().to_string()));
                reply.write(&report.detail(STEPS, as_json(&listed.steps())));
            }
            (outcome, _, _) => reply.write_status(outcome),
        }
        reply.add_verdict(Verdict::of_status(listed.status()));
    }
}

fn write_prose(listed: &Listed, reply: &mut Reply<'_, '_>) {
    let is_drawn = reply.format() == Format::Grid;
    if is_drawn && !listed.steps().is_empty() {
        reply.print(&format!("{}\n\n", reply.legend()));
    }
    for (number, step) in (1..).zip(listed.steps()) {
        reply.say(&label(number, step), &step.text());
        if is_drawn {
            reply.draw_step(listed.position(), listed.position(), step);
            reply.print("\n");
        }
    }
    let ending = match listed.status() {
        Status::Solved => "The puzzle is solved.",
        Status::Stuck => "No such step applies here.",
        Status::Stopped => "Stopped: the limit was reached, so there may be more.",
        _ if !listed.is_complete() => "The list is cut here: there are more.",
        _ => return,
    };
    reply.say("", ending);
}
