//! How to solve as a person does: with which techniques, and for how long.

use std::time::Duration;

use anyhow::Result;
use sudoku_batch::Verdict;
use sudoku_logic::{Error, Level, Technique, Techniques};
use sudoku_solver::Solver;

use super::{SimdArgs, TimeArgs};
use crate::console::Console;

const HEADING: &str = "Techniques";
/// The hardest known 9x9 puzzles take seconds, but the chains of a large grid can take hours.
const USUAL_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Give up on a puzzle after this long, or `none` [default: 60]")
}))]
pub(crate) struct ReasoningArgs {
    /// Use only these: names such as x-wing, or a level for all its techniques and easier ones
    #[arg(long, value_name = "LIST", help_heading = HEADING, value_parser = list)]
    techniques: Option<Techniques>,

    /// Do without these: names, or `uniqueness` for all that assume a single solution
    #[arg(long, value_name = "LIST", help_heading = HEADING, value_parser = list)]
    without: Option<Techniques>,

    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    simd: SimdArgs,
}

impl ReasoningArgs {
    /// Runs a job, given a solver that carries the time limit.
    pub(crate) fn run(
        &self,
        console: &Console,
        job: impl FnOnce(Solver) -> Result<Verdict>,
    ) -> Result<Verdict> {
        let limits = self.time.limits_or(Some(USUAL_TIME), console);
        let verdict = job(self.simd.solver(limits)?)?;
        if verdict == Verdict::Limited && !self.time.is_given() {
            console.say(format_args!(
                "a puzzle was stopped after {USUAL_TIME:?}: raise --time-limit, or give it `none`"
            ));
        }
        Ok(verdict)
    }

    pub(crate) fn techniques(&self) -> Techniques {
        self.techniques.unwrap_or(Techniques::ALL) - self.without.unwrap_or_default()
    }
}

fn list(text: &str) -> Result<Techniques, Error> {
    text.split(',').try_fold(Techniques::NONE, |so_far, word| Ok(so_far | named(word.trim())?))
}

fn named(word: &str) -> Result<Techniques, Error> {
    if word.eq_ignore_ascii_case("uniqueness") {
        return Ok(Techniques::UNIQUENESS);
    }
    match word.parse::<Level>() {
        Ok(level) => {
            Ok(Technique::all().filter(|it| it.lowest_rating().level() <= level).collect())
        }
        Err(_) => word.parse::<Technique>().map(Techniques::from),
    }
}
