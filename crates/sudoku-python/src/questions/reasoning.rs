//! The questions that solve as a person does.

use std::num::NonZeroUsize;

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, Cell, Digit, Drawable, Explained, HintOptions, Hinted};
use sudoku_toolkit::{Listed, Puzzle, Rated, Size, StepsOptions};

use super::{Message, json};
use crate::call::{Call, With};
use crate::classes::PyPuzzle;
use crate::error::{Result, blame};
use crate::options;
use crate::source::Source;

#[pyfunction]
pub(crate) fn rate(
    puzzle: &Bound<'_, PyAny>,
    call: Call<'_>,
) -> Result<(PyPuzzle, String, &'static str, Vec<&'static str>, Message)> {
    let (options, puzzle) = (options::rate(&call)?, PyPuzzle::of(puzzle, &call)?);
    let rated = call.run(|| toolkit::rate(puzzle.borrow(), &options))?;
    let message = rated.message().map(String::from);
    Ok((puzzle, json(&rated), rated.scale().name(), techniques_in(&rated), message))
}

fn techniques_in(rated: &Rated) -> Vec<&'static str> {
    match (rated.grade(), rated.players_grade()) {
        (Some(grade), _) => grade.techniques().iter().map(|it| it.name()).collect(),
        (_, Some(grade)) => grade.techniques().iter().map(|it| it.name()).collect(),
        _ => Vec::new(),
    }
}

#[pyfunction]
pub(crate) fn hint(position: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Reasoned> {
    let options = HintOptions::new()
        .detailed_json(true)
        .with(call.parse("depth")?, HintOptions::depth)
        .with(original(&call)?, HintOptions::original)
        .with(call.get("next_digit")?, HintOptions::next_digit)
        .with(call.get("partial_notes")?, HintOptions::partial_notes)
        .scale(options::scale_or(&call, Default::default())?)
        .search(call.search()?);
    let puzzle = PyPuzzle::of(position, &call)?;
    let hinted = call.run(|| toolkit::hint(puzzle.borrow(), &options))?;
    Ok(Reasoned { source: puzzle.0, answer: Answer::Hint(hinted) })
}

#[pyfunction]
pub(crate) fn explain(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Reasoned> {
    let (options, puzzle) = (options::explain(&call)?, PyPuzzle::of(puzzle, &call)?);
    let explained = call.run(|| toolkit::explain(puzzle.borrow(), &options))?;
    Ok(Reasoned { source: puzzle.0, answer: Answer::Explanation(explained) })
}

#[pyfunction]
pub(crate) fn steps(position: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Reasoned> {
    let removed = call.get("removes")?.map(candidate).transpose()?;
    let options = StepsOptions::new()
        .with(removed, |options, (cell, digit)| options.removes(cell, digit))
        .with(call.get_stated("limit")?.map(most), StepsOptions::limit)
        .with(original(&call)?, StepsOptions::original)
        .with(call.get("partial_notes")?, StepsOptions::partial_notes)
        .scale(options::scale_or(&call, StepsOptions::DEFAULT_SCALE.into())?)
        .search(call.search()?);
    let puzzle = PyPuzzle::of(position, &call)?;
    let listed = call.run(|| toolkit::steps(puzzle.borrow(), &options))?;
    Ok(Reasoned { source: puzzle.0, answer: Answer::List(listed) })
}

fn most(limit: Option<NonZeroUsize>) -> usize {
    limit.map_or(usize::MAX, NonZeroUsize::get)
}

fn original(call: &Call<'_>) -> Result<Option<Puzzle>> {
    let original = call.object("original")?.map(|it| PyPuzzle::of(&it, call)).transpose()?;
    Ok(original.map(|it| it.borrow().puzzle().clone()))
}

fn candidate([row, column, digit]: [usize; 3]) -> Result<(Cell, Digit)> {
    let most = Size::MAX.get();
    if row >= most || column >= most || !(1..=most).contains(&digit) {
        return Err(blame("removes")("give a row and a column from 0, and a digit from 1"));
    }
    Ok((Cell::new(row, column), Digit::from_index(digit - 1)))
}

/// An answer with steps, from which positions and drawings are made when they are wanted.
#[pyclass(module = "sudoku_toolkit._native", frozen)]
pub(crate) struct Reasoned {
    source: Source,
    answer: Answer,
}

enum Answer {
    Hint(Hinted),
    Explanation(Explained),
    List(Listed),
}

impl Reasoned {
    pub(super) fn drawable(&self) -> Drawable<'_> {
        match &self.answer {
            Answer::Hint(hinted) => hinted.into(),
            Answer::Explanation(explained) => explained.into(),
            Answer::List(_) => self.source.borrow().into(),
        }
    }
}

#[pymethods]
impl Reasoned {
    /// The JSON of the answer and of all its mistakes, and its message.
    fn parts(&self) -> (String, String, Option<&str>) {
        match &self.answer {
            Answer::Hint(it) => (json(it), json(&it.mistakes()), it.message()),
            Answer::Explanation(it) => (json(it), "[]".to_owned(), it.message()),
            Answer::List(it) => (json(it), json(&it.mistakes()), it.message()),
        }
    }

    fn position(&self, steps: usize) -> PyPuzzle {
        let position = match &self.answer {
            Answer::Hint(hinted) => hinted.position(steps),
            Answer::Explanation(explained) => explained.position(steps),
            Answer::List(listed) => listed.position().clone(),
        };
        PyPuzzle(Source::new(position, self.source.borrow().symbols()))
    }
}
