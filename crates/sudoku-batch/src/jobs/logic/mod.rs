//! The jobs that solve as a person does. Each proves its puzzle unique first, as a rating or a
//! hint means nothing otherwise.

mod explain;
mod hint;
mod json;
mod prose;
mod rate;

use sudoku_formats::{Report, Value};
use sudoku_logic::{Grade, SCALE_VERSION};

pub use explain::Explain;
pub use hint::{Advice, Hint};
pub(super) use prose::is_single;
pub use rate::Rate;

use crate::Verdict;

const LEVEL: &str = "level";
const HARDEST: &str = "hardest";
const RATINGS: [&str; 3] = ["er", "ep", "ed"];
const SCALE: &str = "scale";

/// How the reasoning on a unique puzzle came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Answered,
    /// None of the allowed techniques applies.
    Stuck,
    Stopped,
}

impl Ending {
    fn status(self) -> &'static str {
        match self {
            Self::Answered => "unique",
            Self::Stuck => "stuck",
            Self::Stopped => "stopped",
        }
    }

    fn verdict(self) -> Verdict {
        match self {
            Self::Answered => Verdict::Fine,
            Self::Stuck => Verdict::Negative,
            Self::Stopped => Verdict::Limited,
        }
    }

    fn complaint(self) -> Option<&'static str> {
        match self {
            Self::Answered => None,
            Self::Stuck => Some("Stuck: none of the allowed techniques applies here."),
            Self::Stopped => Some("Stopped: the limit was reached before the next step was found."),
        }
    }
}

fn hardest_name(grade: &Grade) -> &'static str {
    grade.hardest().map_or("none", |technique| technique.name())
}

fn with_grade<'a>(mut report: Report<'a>, grade: &Grade) -> Report<'a> {
    for (name, rating) in RATINGS.into_iter().zip([grade.rating(), grade.pearl(), grade.diamond()])
    {
        report = report.detail(name, Value::number(rating));
    }
    report
        .field(LEVEL, grade.level().name())
        .field(HARDEST, hardest_name(grade))
        .detail(SCALE, SCALE_VERSION)
}
