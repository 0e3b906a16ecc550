//! Lines that relate their digits to each other.

use super::common::*;
use crate::Grid;
use crate::constraints::constraint::{Check, Clue, ConstraintKind, Definition};
use crate::constraints::primitives::{GroupDigits, Primitives};

impl ConstraintKind {
    /// `thermo:r1c1,r1c2,r1c3`: digits rise from the first cell.
    pub const THERMO: Self = Self(&Definition {
        name: "thermo",
        numbers: NONE,
        cells: SOME,
        check: check_no_repeat,
        holds: |clue, grid| digits(grid, clue.cells()).is_sorted_by(|a, b| a < b),
        lower: |clue, out| {
            out.relate(apart(clue.cells(), 1), |a, b| a < b);
            out.group(clue.cells(), GroupDigits::Any);
        },
    });

    /// `slow-thermo:r1c1,r2c2,r3c3`: digits never fall from the first cell.
    pub const SLOW_THERMO: Self = Self(&Definition {
        name: "slow-thermo",
        numbers: NONE,
        cells: SOME,
        check: always_fits,
        holds: |clue, grid| digits(grid, clue.cells()).is_sorted(),
        lower: |clue, out| out.relate(apart(clue.cells(), 1), |a, b| a <= b),
    });

    /// `whispers:r1c1,r1c2,r1c3`: successive digits differ by at least half of N, rounded up, or
    /// by a number, as in `whispers:4:...`.
    pub const WHISPERS: Self = Self(&Definition {
        name: "whispers",
        numbers: OPTIONAL,
        cells: SOME,
        check: check_difference,
        holds: |clue, grid| {
            let least = clue.number_or((clue.side() + 1) / 2);
            digits(grid, clue.cells()).windows(2).all(|two| (two[0] - two[1]).abs() >= least)
        },
        lower: |clue, out| {
            let least = clue.number_or((clue.side() + 1) / 2);
            out.relate(apart(clue.cells(), 1), |a, b| (a - b).abs() >= least);
        },
    });

    /// `renban:r1c1,r1c2,r1c3`: different digits without a gap, in any order.
    pub const RENBAN: Self = Self(&Definition {
        name: "renban",
        numbers: NONE,
        cells: SOME,
        check: |clue| check_enough_digits(clue, without_repeats(clue.cells()).len()),
        holds: |clue, grid| gaps(clue, grid).iter().all(|&gap| gap == 1),
        lower: |clue, out| out.group(without_repeats(clue.cells()), GroupDigits::Run),
    });

    /// `nabner:r1c1,r1c2,r1c3`: any two digits differ by at least 2.
    pub const NABNER: Self = Self(&Definition {
        name: "nabner",
        numbers: NONE,
        cells: SOME,
        check: |clue| check_enough_digits(clue, without_repeats(clue.cells()).len()),
        holds: |clue, grid| gaps(clue, grid).iter().all(|&gap| gap >= 2),
        lower: |clue, out| {
            let cells = without_repeats(clue.cells());
            out.relate(all_pairs(&cells), |a, b| (a - b).abs() >= 2);
            out.group(cells, GroupDigits::Apart);
        },
    });

    /// `palindrome:r1c3,r2c3,r3c4`: the line reads the same from both ends.
    pub const PALINDROME: Self = Self(&Definition {
        name: "palindrome",
        numbers: NONE,
        cells: SOME,
        check: always_fits,
        holds: |clue, grid| {
            let line = digits(grid, clue.cells());
            line.iter().eq(line.iter().rev())
        },
        lower: |clue, out| {
            let line = clue.cells();
            let mirrored = (0..line.len() / 2).map(|at| [line[at], line[line.len() - 1 - at]]);
            out.relate(mirrored, |a, b| a == b);
        },
    });

    /// `modular:r1c1,r1c2,r1c3`: any three successive digits differ modulo 3. A number, as in
    /// `modular:4:...`, takes the place of both threes.
    pub const MODULAR: Self = Self(&Definition {
        name: "modular",
        numbers: OPTIONAL,
        cells: SOME,
        check: |clue| check_number(clue, "modulus", 2..=clue.side()),
        holds: |clue, grid| cycles(clue, grid, clue.number_or(3), |it| it % clue.number_or(3)),
        lower: |clue, out| lower_cycle(clue, out, clue.number_or(3), |it| it % clue.number_or(3)),
    });

    /// `parity-line:r1c1,r1c2,r1c3`: odd and even digits alternate.
    pub const PARITY_LINE: Self = Self(&Definition {
        name: "parity-line",
        numbers: NONE,
        cells: SOME,
        check: always_fits,
        holds: |clue, grid| cycles(clue, grid, 2, |digit| digit % 2),
        lower: |clue, out| lower_cycle(clue, out, 2, |digit| digit % 2),
    });

    /// `entropic:r1c1,r1c2,r1c3`: any three successive digits are a low, a middle and a high one.
    /// Where N has no thirds, the low and the high digits are equally many.
    pub const ENTROPIC: Self = Self(&Definition {
        name: "entropic",
        numbers: NONE,
        cells: SOME,
        check: always_fits,
        holds: |clue, grid| cycles(clue, grid, 3, |digit| third_of(digit, clue.side())),
        lower: |clue, out| lower_cycle(clue, out, 3, |digit| third_of(digit, clue.side())),
    });

    /// `between:r1c1,r1c2,r1c3`: the inner digits lie strictly between those at the ends.
    pub const BETWEEN: Self = Self(&Definition {
        name: "between",
        numbers: NONE,
        cells: SEVERAL,
        check: always_fits,
        holds: |clue, grid| {
            let (low, high, inner) = ends_and_inner(clue, grid);
            inner.iter().all(|&digit| low < digit && digit < high)
        },
        lower: |clue, out| lower_ends(clue, out, 0, |low, digit, high| low < digit && digit < high),
    });

    /// `lockout:r1c1,r1c2,r1c3`: the inner digits are below both ends or above both. The ends differ
    /// by at least half of N, rounded down, or by a number, as in `lockout:3:...`.
    pub const LOCKOUT: Self = Self(&Definition {
        name: "lockout",
        numbers: OPTIONAL,
        cells: SEVERAL,
        check: check_difference,
        holds: |clue, grid| {
            let (low, high, inner) = ends_and_inner(clue, grid);
            high - low >= clue.number_or(clue.side() / 2)
                && !inner.iter().any(|digit| (low..=high).contains(digit))
        },
        lower: |clue, out| {
            let gap = clue.number_or(clue.side() / 2);
            lower_ends(clue, out, gap, |low, digit, high| digit < low || high < digit);
        },
    });
}

fn check_difference(clue: &Clue<'_>) -> Check {
    check_number(clue, "difference", 1..=clue.side() - 1)
}

/// The steps from each digit of the line to the next larger one.
fn gaps(clue: &Clue<'_>, grid: &Grid) -> Vec<i32> {
    let mut sorted = digits(grid, &without_repeats(clue.cells()));
    crate::sort::ascending(&mut sorted);
    apart(&sorted, 1).map(|[low, high]| high - low).collect()
}

fn third_of(digit: i32, side: i32) -> i32 {
    let outer = (side + 1) / 3;
    i32::from(digit > outer) + i32::from(digit > side - outer)
}

/// Whether no class of digits comes twice within `period` cells.
fn cycles(clue: &Clue<'_>, grid: &Grid, period: i32, class: impl Fn(i32) -> i32) -> bool {
    let classes: Vec<i32> = digits(grid, clue.cells()).into_iter().map(class).collect();
    let mut windows = classes.windows(classes.len().min(period as usize));
    windows.all(|window| all_pairs(window).all(|[one, other]| one != other))
}

fn lower_cycle(clue: &Clue<'_>, out: &mut Primitives, period: i32, class: impl Fn(i32) -> i32) {
    let (line, period) = (clue.cells(), period as usize);
    out.relate((1..period).flat_map(|steps| apart(line, steps)), |a, b| class(a) != class(b));
    // This follows from the rest, but is not seen pair by pair.
    out.relate(apart(line, period), |a, b| class(a) == class(b));
}

/// The lower end, the higher end and the digits between them.
fn ends_and_inner(clue: &Clue<'_>, grid: &Grid) -> (i32, i32, Vec<i32>) {
    let line = digits(grid, clue.cells());
    let (first, last) = (line[0], line[line.len() - 1]);
    (first.min(last), first.max(last), line[1..line.len() - 1].to_vec())
}

/// An automaton that reads the ends first. They differ by at least `gap`.
fn lower_ends(clue: &Clue<'_>, out: &mut Primitives, gap: i32, fits: fn(i32, i32, i32) -> bool) {
    let mut cells = clue.cells().to_vec();
    cells.rotate_right(1);
    let next = |ends: (Option<i32>, Option<i32>), digit: i32| match ends {
        (None, _) => Some((Some(digit), None)),
        (Some(end), None) => {
            ((end - digit).abs() >= gap).then_some((Some(digit.min(end)), Some(digit.max(end))))
        }
        (Some(low), Some(high)) => fits(low, digit, high).then_some(ends),
    };
    out.automaton(cells, (None, None), next, |_| true);
}
