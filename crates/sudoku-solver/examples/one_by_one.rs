//! Solves the lines of standard input one call at a time, as an app would.
//!
//! `cargo xtask compare` can time it beside other solvers. An argument names the back end.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku_solver::{Simd, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let simd = std::env::args().nth(1).map_or(Ok(Simd::Auto), |name| name.parse())?;
    let (mut solver, mut out) = (Solver::new().simd(simd)?, BufWriter::new(io::stdout().lock()));
    for line in io::stdin().lines() {
        let outcome = solver.solve(&line?.parse()?);
        if let Some(solution) = outcome.solution() {
            write!(out, "{solution} ")?;
        }
        writeln!(out, "{}", outcome.status())?;
    }
    Ok(out.flush()?)
}
