//! Counts squares and rectangles by their [graphs](crate::graphs).

use sudoku_grid::{Limits, Size, Stopped};

use super::Kind;
use crate::Error;
use crate::graphs::{Catalogue, Factorisations, MAX_SIDE};
use crate::support::{Job, factorial};

/// Counts the Latin squares of an order up to 10. Order 10 takes a minute or two.
///
/// ```
/// use sudoku_grid::{Limits, Size};
/// use sudoku_latin::squares::{self, Kind};
///
/// assert_eq!(squares::count(Size::new(7)?, Kind::Reduced, &Limits::none())?, 16_942_080);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(size: Size, kind: Kind, limits: &Limits) -> Result<u128, Error> {
    count_rectangles(size.get(), size, kind, limits)
}

/// Counts the ways to fill the first `rows` rows of a Latin square of an order up to 10.
pub fn count_rectangles(
    rows: usize,
    size: Size,
    kind: Kind,
    limits: &Limits,
) -> Result<u128, Error> {
    let side = size.get();
    if !(1..=side).contains(&rows) {
        return Err(Error::RowsOutOfRange { rows, size });
    }
    if side > MAX_SIDE {
        return Err(Error::TooManySquares(size));
    }
    let all = match rows {
        1 => factorial(side),
        // The last row of a square is forced.
        _ if rows + 1 >= side => squares(side, limits)?,
        _ => rectangles(rows, side, limits)?,
    };
    Ok(match kind {
        Kind::All => all,
        Kind::Reduced => all / factorial(side) / (factorial(side - 1) / factorial(side - rows)),
    })
}

/// Meets in the middle: a square is an upper half with some graph, and a lower half with the
/// complement of that graph.
fn squares(side: usize, limits: &Limits) -> Result<u128, Stopped> {
    let (upper, lower) = (side.div_ceil(2), side / 2);
    let job = Job::new(limits, Factorisations::parts(side, upper));
    let factorisations = Factorisations::up_to(side, upper, &job)?;
    let small;
    let catalogue = match factorisations.last_catalogue() {
        Some(catalogue) => catalogue,
        None => {
            small = Catalogue::new(side, upper, &job)?;
            &small
        }
    };
    let unordered = catalogue.classes().iter().map(|class| {
        let halves = [class.graph, class.graph.complement()].map(|g| factorisations.look_up(&g));
        u128::from(class.size) * u128::from(halves[0]) * u128::from(halves[1])
    });
    Ok(unordered.sum::<u128>() * factorial(upper) * factorial(lower))
}

fn rectangles(rows: usize, side: usize, limits: &Limits) -> Result<u128, Stopped> {
    let parts = Factorisations::parts(side, rows - 1) + Catalogue::matrices(side, rows);
    let job = Job::new(limits, parts);
    let factorisations = Factorisations::up_to(side, rows - 1, &job)?;
    let catalogue = Catalogue::new(side, rows, &job)?;
    let answers = factorisations.of_classes(&catalogue, &job)?;
    let classes = catalogue.classes().iter().zip(answers);
    Ok(classes.map(|(class, answer)| u128::from(class.size) * answer).sum::<u128>()
        * factorial(rows))
}
