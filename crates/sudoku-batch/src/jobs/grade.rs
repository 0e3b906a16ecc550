use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sudoku_formats::{Format, ReadOptions, Record, Report};
use sudoku_solver::Solver;
use sudoku_toolkit::{GradeOptions, GradeSummary, Graded, Pace, PuzzleRef, grade};

use super::status::as_json;
use crate::job::Job;
use crate::reply::Reply;
use crate::verdict::Verdict;

const COLUMNS: [&str; 4] = ["correct", "reason", "cell_accuracy", "message"];
/// Only the first wrong answers get a message, as most of a weak model's may be wrong.
const MOST_MESSAGES: usize = 10;

/// Unstable, for this project's command: marks the answer that each record has in a column or
/// member. A record without it counts as one with an empty answer.
///
/// The job and its clones share one [summary](Self::summary).
#[doc(hidden)]
#[derive(Clone, Debug)]
#[must_use]
pub struct Grade {
    options: GradeOptions,
    name: String,
    tally: Arc<Mutex<Tally>>,
}

#[derive(Debug, Default)]
struct Tally {
    summary: GradeSummary,
    messages: usize,
    has_answers: bool,
    /// Those of some record that lacks the answer.
    other_names: Option<Vec<String>>,
}

/// Unstable, for this project's command: no record had the column or member that was to be graded.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no record has a column or member {name:?}{}", listed(.others))]
pub struct NoAnswers {
    name: String,
    others: Vec<String>,
}

fn listed(names: &[String]) -> String {
    match names {
        [] => String::new(),
        _ => format!(": choose from {}", names[..names.len().min(20)].join(", ")),
    }
}

impl Grade {
    /// Marks the answers under this name. The solver finds which blanks of a wrong one are right.
    pub fn new(name: impl Into<String>, solver: Solver) -> Self {
        let options = GradeOptions::new().search(solver);
        Self { options, name: name.into(), tally: Arc::default() }
    }

    /// The options to read with, so that no answer is taken for a puzzle, a solution or a rule.
    pub fn reading(&self, options: ReadOptions) -> ReadOptions {
        options.opaque(&self.name)
    }

    /// The totals so far, unless there were records and none had the answer's name.
    pub fn summary(&self) -> Result<GradeSummary, NoAnswers> {
        match &*self.tally() {
            Tally { has_answers: false, other_names: Some(others), .. } => {
                Err(NoAnswers { name: self.name.clone(), others: others.clone() })
            }
            tally => Ok(tally.summary.clone()),
        }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count(&self, graded: &Graded, record: &Record, has_answer: bool) {
        let mut tally = self.tally();
        tally.summary.add(graded);
        tally.has_answers |= has_answer;
        if !has_answer {
            tally.other_names.get_or_insert_with(|| record.field_names());
        }
    }

    fn warn_of_the_first(&self, message: &str, reply: &mut Reply<'_, '_>) {
        if self.tally().messages >= MOST_MESSAGES {
            return;
        }
        reply.wait_for_earlier();
        let mut tally = self.tally();
        tally.messages += 1;
        match tally.messages {
            ..MOST_MESSAGES => reply.warn(message),
            MOST_MESSAGES => reply.warn(format_args!("{message} (no more are listed)")),
            _ => {}
        }
    }
}

impl Job for Grade {
    /// The answer is in the record, which only the report sees.
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &COLUMNS
    }

    fn pace(&self) -> Pace {
        Pace::Uneven
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        let (record, answer) = (reply.record(), reply.record().field(&self.name));
        let graded = grade(record, answer.as_deref().unwrap_or_default(), &self.options);
        let Some(graded) = reply.or_refuse(graded) else { return };
        self.count(&graded, record, answer.is_some());
        match graded.message() {
            Some(message) if answer.is_some() => self.warn_of_the_first(message, reply),
            Some(_) => self.warn_of_the_first(&format!("there is no {:?}", self.name), reply),
            None => {}
        }
        reply.add_verdict(match graded.cell_accuracy() {
            Some(_) => Verdict::of(graded.is_correct()),
            None => Verdict::Limited,
        });
        reply.write(&with_marks(Report::of(record), &graded, reply.format()));
    }
}

fn with_marks<'a>(mut report: Report<'a>, graded: &'a Graded, format: Format) -> Report<'a> {
    let [correct, reason, cell_accuracy, message] = COLUMNS;
    let (flaw, share) = (graded.reason().map(|flaw| flaw.name()), graded.cell_accuracy());
    report = report.detail(correct, graded.is_correct()).label(flaw.unwrap_or(correct));
    report = report.label(share.map_or("stopped".to_owned(), |share| format!("{share:.4}")));
    report = graded.message().into_iter().fold(report, Report::note);
    if format == Format::Json {
        // A null replaces the result of an earlier grading.
        let report = report.detail(reason, as_json(&flaw)).detail(cell_accuracy, as_json(&share));
        return report.detail(message, as_json(&graded.message()));
    }
    report = share.iter().fold(report, |it, share| it.detail(cell_accuracy, as_json(share)));
    let words = flaw.zip(graded.message());
    words.into_iter().fold(report, |it, words| it.detail(reason, words.0).detail(message, words.1))
}
