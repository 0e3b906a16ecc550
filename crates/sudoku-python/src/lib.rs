//! The native half of the Python package `sudoku_toolkit`, whose public half is in `python/`.
//!
//! A function here takes its keywords as one dictionary, spells them as the toolkit's options, and
//! answers in tuples, arrays or JSON. `python/sudoku_toolkit/_native.pyi` has the types.

#![cfg(feature = "extension")]
#![forbid(unsafe_code)]

mod arrays;
mod batch;
mod book;
mod call;
mod classes;
mod enumeration;
mod error;
mod methods;
mod options;
mod questions;
mod reading;
mod source;
mod watch;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{
        grading::batch_grade,
        input::pack,
        making::{batch_canon, batch_generate, batch_shuffle},
        reasoning::{batch_explain, batch_rate},
        setting::{batch_candidates, batch_minimize, batch_redundant, batch_repair, batch_select},
        solving::{batch_check, batch_count, batch_solve},
        text::{batch_lines, batch_write},
    };
    #[pymodule_export]
    use crate::book::book;
    #[pymodule_export]
    use crate::classes::{PyGrid, PyPuzzle};
    #[pymodule_export]
    use crate::enumeration::{
        grids::{
            grids_complete, grids_count, grids_estimate, grids_rank, grids_sample, grids_unrank,
        },
        latin::{LatinSquares, latin_check, latin_count, latin_graeco, latin_orthogonal},
        latin::{latin_orthogonal_fault, latin_sample, latin_williams},
        magic::{magic_build, magic_check, magic_count, magic_search, magic_squares},
        permutations::{Listing, permutation_after, permutation_rank, permutation_unrank},
    };
    #[pymodule_export]
    use crate::questions::{
        drawing::draw,
        evolving::evolve,
        grading::grade,
        making::{canon, generate, shuffle},
        reasoning::{Reasoned, explain, hint, rate, steps},
        setting::{candidates, minimize, redundant, repair},
        solving::{check, count, solve, solve_all},
        text::{read, settle, write},
    };

    #[pymodule_export]
    const DEFAULT_DPI: u32 = sudoku_toolkit::sudoku_render::Picture::DEFAULT_DPI;
    #[pymodule_export]
    const EXAMPLE_PLAN: &str = sudoku_toolkit::EXAMPLE_PLAN;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The stubs would have to repeat this list, which a private module has no use for.
    #[pymodule_init]
    fn drop_list_of_names(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.delattr("__all__")
    }
}
