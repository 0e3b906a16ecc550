//! Flat buffers in and out. Classic puzzles go to the 9x9 engine as text, with no allocation for
//! each.

use sudoku_grid::{Rules, Size};
use sudoku_solver::Count;

use super::options::BatchOptions;
use super::puzzles::{Puzzles, with_values};
use crate::count::CountOptions;
use crate::error::Error;
use crate::question::Question;
use crate::solve::SolveOptions;
use crate::status::Status;

const CLASSIC_CELLS: usize = Size::NINE.cell_count();

/// Solves the puzzles of a [flat buffer](Puzzles::from_values) where they lie, and returns their
/// statuses. A puzzle that has a solution is overwritten by it, and the others stay as they are.
///
/// ```
/// use sudoku_toolkit::batch::{BatchOptions, solve_values};
/// use sudoku_toolkit::{Rules, Size, SolveOptions, Status};
///
/// let (mut values, rules) = ([0, 2, 0, 0, 1, 1, 0, 0], Rules::latin(Size::new(2)?));
/// let statuses = solve_values(&mut values, &rules, &SolveOptions::new(), &BatchOptions::new())?;
/// assert_eq!(statuses, [Status::Unique, Status::Invalid]);
/// assert_eq!(values, [1, 2, 2, 1, 1, 1, 0, 0]);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// A faulty buffer is refused before anything in it changes.
pub fn solve_values(
    values: &mut [u8],
    rules: &Rules,
    options: &SolveOptions,
    batch: &BatchOptions,
) -> Result<Vec<Status>, Error> {
    options.check_takes(rules)?;
    let (options, total, task_len) = plan(values, rules, options, batch)?;
    batch.collect(total, values.chunks_mut(task_len), |values| solve_task(values, rules, &options))
}

/// Unstable, for this project's Python package: the same in a copy, which must be as long. Each task
/// copies its own part, which is then in the CPU's cache.
#[doc(hidden)]
pub fn solve_values_into(
    givens: &[u8],
    copy: &mut [u8],
    rules: &Rules,
    options: &SolveOptions,
    batch: &BatchOptions,
) -> Result<Vec<Status>, Error> {
    assert_eq!(givens.len(), copy.len(), "the copy must be as long as the givens");
    options.check_takes(rules)?;
    let (options, total, task_len) = plan(givens, rules, options, batch)?;
    let tasks = givens.chunks(task_len).zip(copy.chunks_mut(task_len));
    batch.collect(total, tasks, |(givens, values)| {
        values.copy_from_slice(givens);
        solve_task(values, rules, &options)
    })
}

fn solve_task(values: &mut [u8], rules: &Rules, options: &SolveOptions) -> Vec<Status> {
    if rules.is_classic() && options.is_search() {
        solve_classic(values, options)
    } else {
        solve_others(values, rules, options)
    }
}

fn solve_classic(values: &mut [u8], options: &SolveOptions) -> Vec<Status> {
    let mut statuses = Vec::new();
    values.iter_mut().for_each(|value| *value += b'0');
    options.solve_lines(values, CLASSIC_CELLS, &mut statuses);
    values.iter_mut().for_each(|value| *value -= b'0');
    statuses.into_iter().map(Status::from).collect()
}

fn solve_others(values: &mut [u8], rules: &Rules, options: &SolveOptions) -> Vec<Status> {
    let answers = with_values(values, rules, |puzzles| options.solve_all(puzzles));
    for (grid, solved) in values.chunks_mut(rules.size().cell_count()).zip(&answers) {
        if let Some(solution) = solved.solution() {
            grid.copy_from_slice(solution.as_values());
        }
    }
    answers.iter().map(|solved| solved.status()).collect()
}

/// Counts the solutions of each puzzle of a [flat buffer](Puzzles::from_values).
pub fn count_values(
    values: &[u8],
    rules: &Rules,
    options: &CountOptions,
    batch: &BatchOptions,
) -> Result<Vec<Count>, Error> {
    let (options, total, task_len) = plan(values, rules, options, batch)?;
    batch.collect(total, values.chunks(task_len), |values| {
        if !rules.is_classic() {
            return with_values(values, rules, |puzzles| options.count_all(puzzles));
        }
        let (text, mut counts) = (Vec::from_iter(values.iter().map(|it| it + b'0')), Vec::new());
        options.count_lines(&text, CLASSIC_CELLS, &mut counts);
        counts
    })
}

/// Checks the options and the buffer. Returns the options as the batch asks them, the number of
/// puzzles, and how many values make a task.
fn plan<Q: Question>(
    values: &[u8],
    rules: &Rules,
    question: &Q,
    batch: &BatchOptions,
) -> Result<(Q, usize, usize), Error> {
    let question = batch.prepare(question)?;
    let puzzles = Puzzles::from_values(values, rules)?;
    let task_size = puzzles.pace(question.pace()).task_size(puzzles.len(), batch.threads);
    Ok((question, puzzles.len(), task_size * rules.size().cell_count()))
}
