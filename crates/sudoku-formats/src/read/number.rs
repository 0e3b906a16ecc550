//! Whole numbers, as programs print them.

use std::borrow::Cow;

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

/// The line with `8` for each `8.000e+00`, which is how NumPy saves a table.
pub(super) fn without_exponents(line: &str) -> Cow<'_, str> {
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
