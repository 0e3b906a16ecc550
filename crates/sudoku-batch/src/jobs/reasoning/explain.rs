use serde::Serialize;
use sudoku_formats::{Format, Report};
use sudoku_logic::{Level, Techniques};
use sudoku_solver::Solver;
use sudoku_toolkit::{
    AnyGrade, ExplainOptions, Pace, PuzzleRef, Question, ScaleChoice, Step, Steps,
};

use super::prose::{describe_ending, label, wrap};
use super::results::with_grade;
use crate::job::Job;
use crate::jobs::status::{STATUS, as_json};
use crate::reply::Reply;
use crate::verdict::Verdict;

const STEPS: &str = "steps";

/// Writes the steps that solve each puzzle: a line for each, or as JSON, or in the `grid` format
/// with drawings and with runs of singles folded.
#[derive(Clone, Debug)]
#[must_use]
pub struct Explain {
    options: ExplainOptions,
    folds_singles: bool,
    has_grids: bool,
}

impl Explain {
    /// The solver's limits apply to each proof of uniqueness, and again to each path.
    pub fn new(solver: Solver) -> Self {
        Self {
            options: ExplainOptions::new().search(solver),
            folds_singles: true,
            has_grids: false,
        }
    }

    /// Reasons on this scale, or with these techniques of either scale.
    pub fn scale(self, choice: impl Into<ScaleChoice>) -> Self {
        Self { options: self.options.scale(choice), ..self }
    }

    /// Uses only these techniques. A puzzle that they do not finish is `stuck`.
    pub fn techniques(self, techniques: Techniques) -> Self {
        self.scale(techniques)
    }

    /// Draws the singles too, one by one.
    pub fn unfold(self, unfold: bool) -> Self {
        Self { folds_singles: !unfold, ..self }
    }

    /// Ends with the first step that places a digit.
    pub fn next_digit(self, ends_at_a_digit: bool) -> Self {
        Self { options: self.options.next_digit(ends_at_a_digit), ..self }
    }

    /// Gives the grid after each step: on a line under it, or in JSON as its `grid`. No singles are
    /// then folded.
    pub fn with_grids(self, has_grids: bool) -> Self {
        Self { has_grids, ..self }
    }

    fn write_prose(&self, steps: &mut Steps, reply: &mut Reply<'_, '_>) {
        let (puzzle, is_drawn) = (reply.record().puzzle(), reply.format() == Format::Grid);
        if is_drawn {
            reply.print(&format!("{}{}\n\n", reply.drawing(puzzle), reply.legend()));
        }
        let (mut number, mut singles) = (0, Singles::default());
        while reply.is_wanted()
            && let position = is_drawn.then(|| steps.current())
            && let Some(step) = steps.next()
        {
            number += 1;
            if is_drawn && self.folds_singles && !self.has_grids && step.is_single() {
                singles.push(number, step);
                continue;
            }
            singles.flush(reply);
            reply.say(&label(number, &step), &step.text());
            if self.has_grids {
                let grid = reply.record().symbols().line(steps.current().givens());
                reply.print(&format!("{grid}\n"));
            }
            if let Some(position) = position {
                reply.draw_step(puzzle, &position, &step);
                reply.print("\n");
            }
            if step.level() == Some(Level::Extreme) {
                reply.flush_if_next();
            }
        }
        singles.flush(reply);
        if is_drawn {
            reply.print(&reply.drawing(puzzle).showing(steps.current().givens()).to_string());
        }
        match (describe_ending(steps.status()), steps.grade()) {
            (Some(ending), _) => reply.say("", ending),
            (None, Some(grade)) => reply.say("", &summary(number, grade)),
            (None, None) => {}
        }
        if is_drawn {
            reply.print("\n");
        }
    }
}

#[derive(Serialize)]
struct StepWithGrid {
    #[serde(flatten)]
    step: Step,
    grid: Vec<u8>,
}

fn write_record(steps: &mut Steps, has_grids: bool, reply: &mut Reply<'_, '_>) {
    let list = if has_grids {
        as_json(&Vec::from_iter(std::iter::from_fn(|| {
            let step = steps.next()?;
            Some(StepWithGrid { step, grid: steps.current().givens().values().collect() })
        })))
    } else {
        as_json(&Vec::from_iter(&mut *steps))
    };
    let mut report = Report::of(reply.record()).field(STATUS, steps.status().name());
    if let Some(grade) = steps.grade() {
        report = with_grade(report, grade);
    }
    reply.write(&report.detail(STEPS, list));
}

impl Job for Explain {
    /// Steps are written as they are found, so the search waits for the report.
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &[STATUS, STEPS]
    }

    fn pace(&self) -> Pace {
        self.options.pace()
    }

    fn answers_in_paragraphs(&self) -> bool {
        true
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        let mut steps = match self.options.stream(reply.record().into()) {
            Ok(Ok(steps)) => steps,
            Ok(Err(outcome)) => return reply.write_status(&outcome),
            Err(error) => return reply.refuse(error),
        };
        match reply.format() {
            Format::Line | Format::Grid => self.write_prose(&mut steps, reply),
            _ => write_record(&mut steps, self.has_grids, reply),
        }
        reply.add_verdict(Verdict::of_status(steps.status()));
    }
}

fn summary(steps: usize, grade: AnyGrade) -> String {
    let Some((_, hardest)) = grade.hardest() else { return "The grid is already full.".into() };
    let (noun, level) = (if steps == 1 { "step" } else { "steps" }, grade.level());
    let figure = match grade {
        AnyGrade::Explainer(grade) => format!("Rating {}", grade.rating()),
        AnyGrade::Players(grade) => format!("Score {}", grade.score()),
    };
    format!("Solved in {steps} {noun}. {figure} ({level}). Hardest step: {hardest}.")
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
            [(number, step)] => reply.say(&label(*number, step), &step.text()),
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
