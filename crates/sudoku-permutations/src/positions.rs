//! Unstable, for this project's command and bindings: permutations of items that they hold.
//!
//! An item is known here by a number, which equal items share. An answer lists such numbers.

use crate::{Error, Natural, Order, Permutation, Permutations, lex_rank, lex_unrank};

/// Why some options do not go together.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Refusal {
    #[error(transparent)]
    Other(#[from] Error),
    #[error("{0} in lex order only")]
    NotLex(&'static str),
    #[error("a length of {length} is more than the number of items, {items}")]
    Length { length: usize, items: usize },
    #[error("a start cannot be combined with distinct arrangements or a length")]
    Start,
}

/// Lists the items' positions. For distinct arrangements, each item's number must be the position
/// of the first that equals it.
pub fn list(
    items: Vec<usize>,
    order: Order,
    is_distinct: bool,
    length: Option<usize>,
    start: Option<&Natural>,
) -> Result<Permutations<usize>, Refusal> {
    let count = items.len();
    if !is_distinct && length.is_none() {
        return Ok(match start {
            Some(index) => Permutations::starting_at(order, 0..count, index)?,
            None => Permutations::new(order, 0..count),
        });
    }
    check_lex(order, "distinct arrangements, and those of a stated length, are listed")?;
    match length.unwrap_or(count) {
        _ if start.is_some() => Err(Refusal::Start),
        length if length > count => Err(Refusal::Length { length, items: count }),
        length if is_distinct => Ok(Permutations::distinct_partial(items, length)),
        length => Ok(Permutations::partial(0..count, length)),
    }
}

/// The items as that listing has them at an index.
pub fn unrank(
    mut items: Vec<usize>,
    order: Order,
    is_distinct: bool,
    index: &Natural,
) -> Result<Vec<usize>, Refusal> {
    if is_distinct {
        check_lex(order, "distinct arrangements are numbered")?;
        lex_unrank(&mut items, index)?;
    } else {
        Permutation::unrank(order, items.len(), index)?.apply(&mut items);
    }
    Ok(items)
}

/// The index among the distinct arrangements of the sorted items.
pub fn rank<T: Ord>(items: &[T], order: Order) -> Result<Natural, Refusal> {
    let sorting = Permutation::sorting(items);
    if sorting.as_slice().windows(2).any(|pair| items[pair[0]] == items[pair[1]]) {
        check_lex(order, "items that repeat have a rank")?;
        return Ok(lex_rank(items));
    }
    Ok(sorting.inverse().rank(order)?)
}

fn check_lex(order: Order, what: &'static str) -> Result<(), Refusal> {
    if order == Order::Lex { Ok(()) } else { Err(Refusal::NotLex(what)) }
}
