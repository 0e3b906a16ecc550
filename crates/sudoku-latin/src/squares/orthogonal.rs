use sudoku_grid::{Grid, Size};

use super::square;
use crate::Error;

/// Builds Latin squares of which any two, laid on each other, show every pair of digits once.
///
/// A prime power n gets a full set of n - 1. Any other order gets one fewer than the least of its
/// prime-power factors (MacNeish's product), which is not always the most that are known. Orders 2
/// and 6 have no pair, and those of orders 10, 14, 18 and so on are not built.
///
/// ```
/// use sudoku_grid::Size;
///
/// let family = sudoku_latin::squares::orthogonal(Size::new(3)?)?;
/// assert_eq!(family.iter().map(|s| s.to_string()).collect::<Vec<_>>(), ["123231312", "123312231"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn orthogonal(size: Size) -> Result<Vec<Grid>, Error> {
    match size.get() {
        2 | 6 => return Err(Error::NoOrthogonalPair(size)),
        side if side % 4 == 2 => return Err(Error::OrthogonalNotBuilt(size)),
        _ => {}
    }
    let fields = fields_of(size.get());
    let slopes = 1..fields.iter().map(|field| field.order).min().unwrap_or(2);
    // Rows, columns and symbols have a digit in each field, and there symbol = slope * row + column.
    let symbol_at = |slope, row: usize, column: usize| {
        let (mut symbol, mut unit) = (0, 1);
        for field in &fields {
            let [row, column] = [row, column].map(|at| at / unit % field.order);
            symbol += unit * field.add(field.multiply(slope, row), column);
            unit *= field.order;
        }
        symbol
    };
    Ok(slopes.map(|slope| square(size, |row, column| symbol_at(slope, row, column))).collect())
}

/// A field for each prime-power factor of a number.
fn fields_of(number: usize) -> Vec<Field> {
    let (mut fields, mut rest) = (Vec::new(), number);
    for prime in 2..=number {
        let mut order = 1;
        while rest.is_multiple_of(prime) {
            (rest, order) = (rest / prime, order * prime);
        }
        if order > 1 {
            fields.push(Field::new(prime, order));
        }
    }
    fields
}

/// A finite field of order pᵏ. An element's digits in base p are the coefficients of a polynomial.
struct Field {
    prime: usize,
    order: usize,
    /// What xᵏ stands for.
    overflow: usize,
}

impl Field {
    fn new(prime: usize, order: usize) -> Self {
        let mut rings = (0..order).map(|overflow| Self { prime, order, overflow });
        rings.find(Self::has_no_zero_divisors).expect("every prime power has a field")
    }

    fn has_no_zero_divisors(&self) -> bool {
        (1..self.order).all(|a| (1..=a).all(|b| self.multiply(a, b) != 0))
    }

    fn add(&self, a: usize, b: usize) -> usize {
        self.add_multiple(a, 1, b)
    }

    /// Horner's rule over the coefficients of `a`.
    fn multiply(&self, a: usize, b: usize) -> usize {
        self.units().rev().fold(0, |product, unit| {
            let shifted = product * self.prime;
            let times_x =
                self.add_multiple(shifted % self.order, shifted / self.order, self.overflow);
            self.add_multiple(times_x, a / unit % self.prime, b)
        })
    }

    /// `a + times * b`, coefficient by coefficient.
    fn add_multiple(&self, a: usize, times: usize, b: usize) -> usize {
        self.units().map(|unit| (a / unit + times * (b / unit)) % self.prime * unit).sum()
    }

    /// The powers of x: 1, p, p² and so on.
    fn units(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.order.ilog(self.prime)).map(|power| self.prime.pow(power))
    }
}
