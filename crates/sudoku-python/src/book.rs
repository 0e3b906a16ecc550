//! A whole book from a plan.

use std::io;
use std::sync::Arc;

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, BookOptions};

use crate::call::Call;
use crate::error::Result;

/// The pages, the cover, the number of pages, the spine, the puzzles' lines, and any warnings.
type Book = (Vec<u8>, Option<Vec<u8>>, usize, f32, String, Vec<String>);

/// `read_file` gives the bytes of each file that the plan names.
#[pyfunction]
pub(crate) fn book(plan: &str, read_file: Py<PyAny>, call: Call<'_>) -> Result<Book> {
    let read_file = Arc::new(read_file);
    let read = move |name: &str| {
        Python::attach(|py| {
            let bytes = read_file.call1(py, (name,)).and_then(|bytes| bytes.extract(py));
            bytes.map_err(|error| io::Error::other(error.value(py).to_string()))
        })
    };
    let options = BookOptions::new().files(read).batch(call.batch()?).search(call.search()?);
    let has_cover: bool = call.require("cover")?;
    call.run_parallel(|| {
        let made = toolkit::book(plan, &options)?;
        let (pdf, cover) = (made.pdf().to_vec(), has_cover.then(|| made.cover()).transpose()?);
        Ok((pdf, cover, made.pages(), made.spine_mm(), made.lines()?, made.warnings().to_vec()))
    })
}
