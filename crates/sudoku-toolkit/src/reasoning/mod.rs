//! The questions that solve as a person does. Each proves its puzzle unique first, as a rating or
//! a hint means nothing otherwise.

mod explain;
mod hint;
mod list;
mod mistake;
mod rate;
mod reasoner;
mod scale;
mod step;
mod steps;

pub use explain::{ExplainOptions, Explained, explain};
pub use hint::{HintOptions, Hinted, hint};
pub use list::{Listed, StepsOptions, steps};
pub use mistake::Mistake;
pub use rate::{RateOptions, Rated, rate};
pub use scale::ScaleChoice;
#[cfg(feature = "generate")]
pub(crate) use scale::only_for_players;
pub use step::Step;
pub use steps::{AnyGrade, Steps};
