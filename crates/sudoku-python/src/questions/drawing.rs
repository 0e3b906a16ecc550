//! Pictures of puzzles and steps.

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, DrawOptions};

use super::reasoning::Reasoned;
use crate::call::{Call, With};
use crate::classes::PyPuzzle;
use crate::error::{Error, Result};

/// The bytes of a file of this kind.
#[pyfunction]
pub(crate) fn draw(subject: &Bound<'_, PyAny>, kind: &str, call: Call<'_>) -> Result<Vec<u8>> {
    let options = DrawOptions::new()
        .with(call.get::<String>("title")?, DrawOptions::title)
        .with(call.get("candidates")?, DrawOptions::candidates)
        .with(call.get("solution")?, DrawOptions::solution)
        .with(call.get("draft")?, DrawOptions::draft)
        .with(call.get("step")?, DrawOptions::step)
        .search(call.search()?);
    let dpi = if kind == "png" { call.require("dpi")? } else { 0 };
    let puzzle;
    let drawable = if let Ok(reasoned) = subject.cast::<Reasoned>() {
        reasoned.get().drawable()
    } else {
        puzzle = PyPuzzle::of(subject, &call)?;
        puzzle.borrow().into()
    };
    call.run(|| {
        let drawn = toolkit::draw(drawable, &options)?;
        match kind {
            "svg" => Ok(drawn.svg()?.into_bytes()),
            "pdf" => Ok(drawn.pdf()?),
            "png" => Ok(drawn.png(dpi)?),
            _ => Err(Error::value(format_args!("a picture is svg, pdf or png, not {kind:?}"))),
        }
    })
}
