//! Whole numbers, as programs print them.

use std::borrow::Cow;

use sudoku_grid::{Digit, Size};

/// The value of `8`, `8.`, `8.00` or `0.8E+01`.
///
/// It goes by the digits, as a float would round a large number and take `8.000000000000000001`.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    if let Ok(number) = word.parse() {
        return Some(number);
    }
    let (mantissa, exponent) = match word.split_once(['e', 'E']) {
        // Without its sign, `1E2` may as well be a label or a group of candidates.
        Some((mantissa, exponent)) => (mantissa, exponent.strip_prefix('+')?.parse::<u8>().ok()?),
        None => (word, 0),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = usize::from(exponent).checked_sub(decimals.len())?;
    if !whole.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    [whole, decimals, &"0".repeat(zeros)].concat().parse().ok()
}

/// A whole number that is not negative.
pub(crate) fn count(word: &str) -> Option<usize> {
    whole_number(word.trim())?.try_into().ok()
}

/// The digit with this value, if a grid of this size has it.
pub(crate) fn digit(value: usize, size: Size) -> Option<Digit> {
    (1..=size.get()).contains(&value).then(|| Digit::from_index(value - 1))
}

/// A number such as `4.30021E+78`, so large that it can only have been a line of cells.
pub(crate) fn rounded_number(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    line.match_indices('+').find_map(|(plus, _)| {
        let mantissa = line[..plus].strip_suffix(['E', 'e'])?.trim_end_matches(is_digit);
        let exponent = line[plus + 1..].split(|c| !is_digit(c)).next()?;
        let before = mantissa.strip_suffix(['.', ',']).and_then(|rest| rest.strip_suffix(is_digit));
        let number = &line[before.unwrap_or(mantissa).len()..=plus + exponent.len()];
        matches!(exponent.parse(), Ok(30..=80_u8)).then_some(number)
    })
}

/// Whether it is a number such as `1.2E+15`, with more digits than the 15 that a spreadsheet keeps.
// To parse it as an `f64` would add 13 KB of tables to the web package.
pub(crate) fn has_lost_digits(field: &str) -> bool {
    let Some((mantissa, exponent)) = field.split_once(['e', 'E']) else { return false };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_number = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    let whole_digits = whole.trim_start_matches('0').len();
    is_number
        && whole_digits > 0
        && exponent.parse().is_ok_and(|places: usize| whole_digits.saturating_add(places) > 15)
}

/// The start of a field that has the 15 to 17 digits that a spreadsheet keeps, and then zeros.
pub(crate) fn padded_with_zeros(field: &str) -> Option<String> {
    let field = field.trim();
    let is_rounded = field.len() > 60
        && (1..=17).contains(&field.trim_end_matches('0').len())
        && field.bytes().all(|byte| byte.is_ascii_digit());
    is_rounded.then(|| format!("{}…", &field[..20]))
}

/// The line with `8` for each `8.000e+00`, which is how NumPy saves a table.
pub(crate) fn without_exponents(line: &str) -> Cow<'_, str> {
    if !line.contains('+') {
        return line.into();
    }
    let is_gap = |c: char| matches!(c, ' ' | '\t' | ',' | ';');
    let mut plain = String::with_capacity(line.len());
    for piece in line.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        match whole_number(word).filter(|_| word.contains(['e', 'E'])) {
            Some(number) => plain.extend([&number.to_string(), &piece[word.len()..]]),
            None => plain.push_str(piece),
        }
    }
    plain.into()
}
