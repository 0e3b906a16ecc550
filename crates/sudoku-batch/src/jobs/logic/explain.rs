use sudoku_formats::{Format, Report, Value};
use sudoku_grid::Puzzle;
use sudoku_logic::{Depth, Grade, Level, Path, Rater, Step, Techniques};
use sudoku_solver::{Goal, Outcome, Solver, Status};

use super::prose::{is_single, wrap};
use super::{Ending, json, with_grade};
use crate::jobs::{STATUS, rater_beside};
use crate::{Job, Pace, Reply};

/// Writes the steps that solve each puzzle: a line for each, or as JSON, or in the `grid` format
/// with drawings and with runs of singles folded.
#[derive(Clone, Debug)]
#[must_use]
pub struct Explain {
    solver: Solver,
    rater: Rater,
    folds_singles: bool,
    ends_at_a_digit: bool,
}

impl Explain {
    /// The solver's limits apply to each proof of uniqueness, and again to each path.
    pub fn new(solver: Solver) -> Self {
        Self { rater: rater_beside(&solver), solver, folds_singles: true, ends_at_a_digit: false }
    }

    /// Uses only these techniques. A puzzle that they do not finish is `stuck`.
    pub fn techniques(self, techniques: Techniques) -> Self {
        Self { rater: self.rater.techniques(techniques), ..self }
    }

    /// Draws the singles too, one by one.
    pub fn unfold(self, unfold: bool) -> Self {
        Self { folds_singles: !unfold, ..self }
    }

    /// Ends with the first step that places a digit.
    pub fn next_digit(self, ends_at_a_digit: bool) -> Self {
        Self { ends_at_a_digit, ..self }
    }

    /// Hands over each step, and the position before it, for as long as `take` wants more.
    fn follow(&self, path: &mut Path, mut take: impl FnMut(&Puzzle, Step) -> bool) -> Ending {
        loop {
            let position = path.current();
            match path.next() {
                Some(Ok(step)) => {
                    let is_last = self.ends_at_a_digit && !step.placements().is_empty();
                    if !take(&position, step) || is_last {
                        return Ending::Answered;
                    }
                }
                Some(Err(_)) => return Ending::Stopped,
                None if path.grade().is_solved() => return Ending::Answered,
                None => return Ending::Stuck,
            }
        }
    }

    fn as_json(&self, mut path: Path, reply: &mut Reply<'_, '_>) -> Ending {
        let mut steps = Vec::new();
        let ending = self.follow(&mut path, |_, step| {
            steps.push(json::step(&step, Depth::Step, reply.record().symbols()));
            true
        });
        let mut report = Report::of(reply.record()).field(STATUS, ending.status());
        if path.grade().is_solved() {
            report = with_grade(report, &path.grade());
        }
        reply.write(&report.detail("steps", Value::json(json::array(steps.into_iter()))));
        ending
    }

    fn as_prose(&self, mut path: Path, reply: &mut Reply<'_, '_>) -> Ending {
        let (puzzle, symbols) = (reply.record().puzzle(), reply.record().symbols());
        let is_drawn = reply.format() == Format::Grid;
        if is_drawn {
            reply.print(&format!("{}{}\n\n", reply.drawing(puzzle), reply.legend()));
        }
        let (mut number, mut singles) = (0, Singles::default());
        let ending = self.follow(&mut path, |position, step| {
            number += 1;
            if is_drawn && self.folds_singles && is_single(&step) {
                singles.push(number, step);
                return true;
            }
            singles.flush(reply);
            reply.say(&label(number, &step), &step.describe(Depth::Step, symbols));
            if is_drawn {
                reply.draw_step(puzzle, position, &step);
                reply.print("\n");
            }
            if step.rating().level() == Level::Extreme {
                reply.hurry();
            }
            reply.is_wanted()
        });
        singles.flush(reply);
        if is_drawn {
            reply.print(&reply.drawing(puzzle).showing(path.current().givens()).to_string());
        }
        match ending.complaint() {
            Some(complaint) => reply.say("", complaint),
            None if path.grade().is_solved() => reply.say("", &summary(number, &path.grade())),
            None => {}
        }
        if is_drawn {
            reply.print("\n");
        }
        ending
    }
}

impl Job for Explain {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        &[STATUS, "steps"]
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn answers_in_paragraphs(&self) -> bool {
        true
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(Goal::Unique, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        if outcome.status() != Status::Unique {
            return reply.write_status(&outcome);
        }
        let path = self.rater.path(reply.record().puzzle());
        let ending = match reply.format() {
            Format::Line | Format::Grid => self.as_prose(path, reply),
            _ => self.as_json(path, reply),
        };
        reply.judge(ending.verdict());
    }
}

fn label(number: usize, step: &Step) -> String {
    format!("{number}. [{}] ", step.rating())
}

fn summary(steps: usize, grade: &Grade) -> String {
    let Some(hardest) = grade.hardest() else { return "The grid is already full.".into() };
    let noun = if steps == 1 { "step" } else { "steps" };
    let (rating, level, hardest) = (grade.rating(), grade.level(), hardest.title());
    format!("Solved in {steps} {noun}. Rating {rating} ({level}). Hardest step: {hardest}.")
}

/// A run of singles that has yet to be written, each with its number.
#[derive(Default)]
struct Singles(Vec<(usize, Step)>);

impl Singles {
    fn push(&mut self, number: usize, step: Step) {
        self.0.push((number, step));
    }

    fn flush(&mut self, reply: &mut Reply<'_, '_>) {
        let (symbols, size) = (reply.record().symbols(), reply.record().puzzle().size());
        match &std::mem::take(&mut self.0)[..] {
            [] => return,
            [(number, step)] => {
                reply.say(&label(*number, step), &step.describe(Depth::Step, symbols))
            }
            run @ [(first, _), .., (last, _)] => {
                let brief = |(number, step): &(usize, Step)| {
                    let (cell, digit) = (step.placements()[0].cell(), step.placements()[0].digit());
                    let place =
                        step.houses().next().map_or("only digit".into(), |it| it.to_string());
                    let stop = if number == last { '.' } else { ',' };
                    format!("{cell}={} ({place}){stop}", symbols.spell(digit, size))
                };
                let briefs: Vec<String> = run.iter().map(brief).collect();
                let pieces = ["Singles:"].into_iter().chain(briefs.iter().map(String::as_str));
                reply.print(&wrap(&format!("{first}-{last}. "), pieces));
            }
        }
        reply.print("\n");
    }
}
