//! What a table has around its cells: a header, row labels and empty columns.

use crate::read::token::Token;

/// Whether the tokens count up from `0`, `1` or `A`, as the labels of rows or columns do.
pub(super) fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let labels: Vec<String> = tokens.map(|token| token.chars().collect()).collect();
    let numbers = |first: usize| {
        let number = |label: &String| label.trim_start_matches(char::is_alphabetic).parse().ok();
        labels.iter().zip(first..).all(|(label, expected)| number(label) == Some(expected))
    };
    // Forums skip I, which looks like 1.
    let letters = |series: &str| {
        series.get(..labels.len()).is_some_and(|start| labels.concat().eq_ignore_ascii_case(start))
    };
    labels.len() >= 4
        && (numbers(0)
            || numbers(1)
            || letters("ABCDEFGHIJKLMNOPQRSTUVWXY")
            || letters("ABCDEFGHJ"))
}

/// Whether the row could be the labels of the columns, with or without a corner.
pub(super) fn is_header(row: &[Token]) -> bool {
    counts_up(row.iter().filter(|&cell| *cell != Token::Empty))
}

/// The square that is left of rows of one width without their margins, if they have any.
pub(super) fn trim<'a>(rows: &[&'a [Token]]) -> Option<Vec<&'a [Token]>> {
    let (first, others) = rows.split_first()?;
    let has_corner = first[0] == Token::Empty && is_header(first);
    trim_columns(rows).or_else(|| trim_columns(others).filter(|_| has_corner))
}

fn trim_columns<'a>(rows: &[&'a [Token]]) -> Option<Vec<&'a [Token]>> {
    let side = rows.len();
    let (mut left, mut right) = (0, rows.first()?.len());
    let column = |at: usize| rows.iter().map(move |row| &row[at]);
    let is_empty = |at: usize| column(at).all(|cell| *cell == Token::Empty);
    if side < 4 || right <= side {
        return None;
    }
    while right - left > side && is_empty(left) {
        left += 1;
    }
    let left_margin = left;
    if right - left > side && counts_up(column(left)) {
        left += 1;
    }
    while right - left > side
        && (is_empty(right - 1) || left > left_margin && counts_up(column(right - 1)))
    {
        right -= 1;
    }
    // With empty columns to spare on both sides, nothing says where the grid lies.
    let is_placed = left_margin == 0
        || left > left_margin
        || !is_empty(right - 1) && !is_empty(left)
        || right == rows[0].len() && !is_empty(right - 1);
    let square: Vec<&[Token]> = rows.iter().map(|row| &row[left..right]).collect();
    let strays = crate::read::token::count_strays(&square.concat(), side);
    (right - left == side && is_placed && strays == 0).then_some(square)
}
