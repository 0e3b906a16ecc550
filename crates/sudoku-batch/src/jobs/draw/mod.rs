//! Jobs whose results are drawn, not written record by record.

mod hint;
mod print;

use sudoku_solver::Outcome;

pub use hint::DrawHint;
pub use print::Print;

use super::verdict_of;
use crate::Reply;

/// A drawing has no place for a status, so a message says what is wrong.
fn refuse_to_draw(subject: &str, outcome: &Outcome, reply: &mut Reply<'_, '_>) {
    let fault = match outcome {
        Outcome::Multiple(..) => "has more than one solution".to_owned(),
        Outcome::Invalid(clash) => {
            format!("is invalid: {}", clash.describe(reply.record().symbols()))
        }
        Outcome::Stopped => "reached a limit before it was checked".to_owned(),
        _ => "has no solution".to_owned(),
    };
    reply.remark(format_args!("{subject} {fault}"));
    reply.judge(verdict_of(outcome.status()));
}
