//! What a table has around its cells: a header, row labels and empty columns.

use crate::read::token::{Token, count_strays};

/// Whether the tokens count up from `0`, `1` or `A`, as the labels of rows or columns do.
pub(super) fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut tokens = tokens.peekable();
    let may_be_first = |token: &&Token| matches!(token.chars().last(), Some('0' | '1' | 'A' | 'a'));
    if !tokens.peek().is_some_and(may_be_first) {
        return false;
    }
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
    let (side, width) = (rows.len(), rows.first()?.len());
    if side < 4 || width <= side {
        return None;
    }
    let column = |at: usize| rows.iter().map(move |row| &row[at]);
    let is_empty = |&at: &usize| column(at).all(|cell| *cell == Token::Empty);
    let margin = (0..width - side).take_while(is_empty).count();
    let has_labels = margin < width - side && counts_up(column(margin));
    let left = margin + usize::from(has_labels);
    let right = left + side;

    let is_spare = |at: usize| is_empty(&at) || has_labels && counts_up(column(at));
    // If an empty column of the grid touches a margin, nothing says where the grid lies.
    let may_slide = margin > 0 && !has_labels && is_empty(&(right - 1));
    let square: Vec<&[Token]> = rows.iter().map(|row| &row[left..right]).collect();
    let is_grid =
        (right..width).all(is_spare) && !may_slide && count_strays(&square.concat(), side) == 0;
    is_grid.then_some(square)
}
