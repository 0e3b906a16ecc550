//! Questions about one puzzle. Each runs the job that the command of the same name runs.

use std::num::NonZeroU64;

use sudoku_batch::{Batch, Each, Event, Input, Job, Pace, Reply, Verdict};
use sudoku_batch::{Check, CountSolutions, Hint, Rate, Solve, SolveSingles};
use sudoku_formats::{Format, ReadOptions, WriteOptions};
use sudoku_logic::Depth;
use sudoku_solver::{Goal, Solver};
use wasm_bindgen::prelude::*;

use crate::options::Options;
use crate::text::Source;
use crate::{Result, js};

const DEFAULT_COUNT_LIMIT: NonZeroU64 = NonZeroU64::new(1_000_000).unwrap();

/// Finds a solution, and decides whether it is the only one.
#[wasm_bindgen(unchecked_return_type = "Solved")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Result {
    let options = Options::new(options, &["method", "first", "timeLimit"])?;
    let goal = if options.flag("first")? { Goal::First } else { Goal::Unique };
    match options.get::<String>("method")?.as_deref() {
        None | Some("search") => ask(&Solve::new(solver(&options)?).goal(goal), puzzle),
        Some("singles") => ask(&SolveSingles::new(), puzzle),
        Some(other) => Err(js::error(format!("method: {other:?} is not search or singles"))),
    }
}

/// Decides whether a puzzle has exactly one solution, and tests any `solution` that comes with it.
#[wasm_bindgen(unchecked_return_type = "Checked")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: &JsValue,
) -> Result {
    let options = Options::new(options, &["minimal", "timeLimit"])?;
    ask(&Check::new(solver(&options)?).minimal(options.flag("minimal")?), puzzle)
}

/// Counts the solutions, up to a limit.
#[wasm_bindgen(unchecked_return_type = "Counted")]
pub fn count(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CountOptions")] options: &JsValue,
) -> Result {
    let options = Options::new(options, &["limit", "timeLimit"])?;
    let limit = options.get("limit")?.unwrap_or(DEFAULT_COUNT_LIMIT);
    ask(&CountSolutions::new(solver(&options)?).limit(Some(limit)), puzzle)
}

/// Rates a puzzle that has exactly one solution.
#[wasm_bindgen(unchecked_return_type = "Rated")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: &JsValue,
) -> Result {
    let options = Options::new(options, &["timeLimit"])?;
    ask(&Rate::new(solver(&options)?), puzzle)
}

/// Finds the easiest next step from a position that has exactly one solution.
// What it returns depends on the depth, so `types.d.ts` declares it.
#[wasm_bindgen(skip_typescript)]
pub fn hint(position: &JsValue, options: &JsValue) -> Result {
    let options = Options::new(options, &["depth", "original", "timeLimit"])?;
    let depth = options.parse("depth")?.unwrap_or(Depth::Step);
    let mut job = Hint::new(solver(&options)?).depth(depth);
    if let Some(original) = options.puzzle("original")? {
        job = job.original(Source::new(original)?.record.into_puzzle());
    }
    ask(&job, position)
}

fn solver(options: &Options<'_>) -> Result<Solver> {
    Ok(Solver::new().limits(options.limits()?))
}

/// The job's record for the puzzle, with what the command would say on standard error.
fn ask(job: &impl Job, puzzle: &JsValue) -> Result {
    run(puzzle, &|reply| {
        let mut job = job.clone();
        for finding in job.examine(&[reply.record().puzzle()]) {
            job.report(finding, reply);
        }
    })
}

/// Not generic, so that the module holds one copy of the batch machinery for all the jobs.
fn run(puzzle: &JsValue, answer: &(dyn Fn(&mut Reply<'_, '_>) + Sync)) -> Result {
    let job = &Each::new(&[], Pace::Slow, answer);
    let text = Source::of(puzzle)?.text;
    let (mut json, mut remark) = (Vec::new(), None);
    let batch = Batch::new(ReadOptions::new(), WriteOptions::new(Format::Json));
    let verdict = batch.run(job, [Input::new("puzzle", text.as_bytes())], &mut json, |event| {
        if let Event::Message(message) = event {
            remark = Some(message.cause().to_owned());
        }
    })?;
    if verdict >= Verdict::Faulty {
        return Err(js::error(remark.unwrap_or_default()));
    }
    let answer = js::parse(str::from_utf8(&json)?);
    if let Some(remark) = remark {
        js::set(&answer, "message", remark.into());
    }
    Ok(answer)
}
