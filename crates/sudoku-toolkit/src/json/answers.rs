//! The answers whose members are plain values.

use std::collections::BTreeMap;

use serde::Serialize;
use sudoku_solver::Outcome;

use super::puzzle::Values;
use super::violation::ViolationMembers;
use crate::check::Checked;
use crate::count::Counted;
use crate::flaw::Flaw;
use crate::grade::{GradeSummary, Graded};
use crate::solve::Solved;
use crate::status::Status;

serialize_as!(Status, |status| status.name());

serialize_as!(Solved, |solved| {
    #[derive(Serialize)]
    struct Members<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        violation: Option<ViolationMembers>,
        status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<Values<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        partial: Option<Values<'a>>,
    }
    Members {
        violation: solved.outcome().and_then(Outcome::violation).map(Into::into),
        status: solved.status(),
        solution: solved.solution().map(Values),
        partial: solved.partial().map(Values),
    }
});

serialize_as!(Checked, |checked| {
    #[derive(Serialize)]
    struct Members {
        #[serde(skip_serializing_if = "Option::is_none")]
        violation: Option<ViolationMembers>,
        status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        minimal: Option<bool>,
    }
    Members {
        violation: checked.outcome().violation().map(Into::into),
        status: checked.status(),
        minimal: checked.is_minimal(),
    }
});

serialize_as!(Counted, |counted| {
    #[derive(Serialize)]
    struct Members {
        #[serde(skip_serializing_if = "Option::is_none")]
        violation: Option<ViolationMembers>,
        /// In decimal, since a JSON number may be rounded beyond 2^53.
        count: String,
        exact: bool,
    }
    Members {
        violation: counted.violation().map(Into::into),
        count: counted.count().found().to_string(),
        exact: counted.count().is_exact(),
    }
});

serialize_as!(Flaw, |flaw| flaw.name());

serialize_as!(Graded, |graded| {
    #[derive(Serialize)]
    struct Members<'a> {
        correct: bool,
        reason: Option<Flaw>,
        cell_accuracy: Option<f64>,
        message: Option<&'a str>,
    }
    Members {
        correct: graded.is_correct(),
        reason: graded.reason(),
        cell_accuracy: graded.cell_accuracy(),
        message: graded.message(),
    }
});

serialize_as!(GradeSummary, |summary| {
    #[derive(Serialize)]
    struct Members {
        total: u64,
        correct: u64,
        accuracy: Option<f64>,
        cell_accuracy: Option<f64>,
        reasons: BTreeMap<Flaw, u64>,
    }
    Members {
        total: summary.total(),
        correct: summary.correct(),
        accuracy: summary.accuracy(),
        cell_accuracy: summary.cell_accuracy(),
        reasons: summary.reasons().collect(),
    }
});

#[cfg(feature = "symmetry")]
serialize_as!(crate::canon::Canonical, |form| {
    #[derive(Serialize)]
    struct Members<'a> {
        canonical: Values<'a>,
        automorphisms: u64,
    }
    Members { canonical: Values(form.grid()), automorphisms: form.automorphisms() }
});

#[cfg(feature = "symmetry")]
serialize_as!(crate::shuffle::Shuffled, |copy| crate::puzzle_ref::PuzzleRef::from(copy));

#[cfg(feature = "generate")]
serialize_as!(crate::generate::Generated, |made| {
    #[derive(Serialize)]
    struct Members<'a> {
        #[serde(flatten)]
        puzzle: crate::puzzle_ref::PuzzleRef<'a>,
        seed: String,
        index: String,
        generator: u32,
    }
    Members {
        puzzle: made.into(),
        seed: made.seed().to_string(),
        index: made.index().to_string(),
        generator: made.generator_version(),
    }
});

#[cfg(feature = "generate")]
serialize_as!(crate::evolve::Evolved, |evolved| {
    #[derive(Serialize)]
    struct Members<'a> {
        finds: Vec<Found<'a>>,
        stopped: bool,
    }
    #[derive(Serialize)]
    struct Found<'a> {
        #[serde(flatten)]
        puzzle: crate::puzzle_ref::PuzzleRef<'a>,
        clues: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        er: Option<f64>,
        on_target: bool,
    }
    let finds = evolved.puzzles().zip(evolved.finds()).map(|(puzzle, find)| Found {
        puzzle,
        clues: find.puzzle().givens().filled_count(),
        er: find.rating().map(|rating| f64::from(rating.tenths()) / 10.0),
        on_target: find.is_on_target(),
    });
    Members { finds: finds.collect(), stopped: evolved.is_stopped() }
});

#[cfg(feature = "formats")]
serialize_as!(crate::text::Reading, |reading| {
    #[derive(Serialize)]
    struct Members<'a> {
        puzzles: Vec<Read<'a>>,
        unreadable: Vec<Unreadable<'a>>,
    }
    #[derive(Serialize)]
    struct Read<'a> {
        #[serde(flatten)]
        puzzle: crate::puzzle_ref::PuzzleRef<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<String>,
    }
    #[derive(Serialize)]
    struct Unreadable<'a> {
        line: u64,
        cause: &'a str,
        text: &'a str,
    }
    let puzzles = reading.puzzles().iter();
    let unreadable = reading.unreadable().iter();
    Members {
        puzzles: puzzles.map(|it| Read { puzzle: it.into(), warning: it.warning() }).collect(),
        unreadable: unreadable
            .map(|it| Unreadable { line: it.line(), cause: it.cause(), text: it.text() })
            .collect(),
    }
});
