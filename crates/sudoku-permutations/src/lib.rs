//! Permutations of anything: listed in six orders, numbered at any length, composed, and shuffled
//! the same way on every platform. Nothing here is about Sudoku.
//!
//! ```
//! use sudoku_permutations::{Natural, Order, Permutation, Permutations};
//!
//! // In place, with no allocation per permutation. The items need no traits at all.
//! let mut words = Vec::new();
//! Order::Heap.for_each(&mut ['a', 'b', 'c'], |word| words.push(String::from_iter(word)));
//! assert_eq!(words, ["abc", "bac", "cab", "acb", "bca", "cba"]);
//!
//! // As ordinary iterators.
//! assert_eq!(Permutations::distinct("mississippi".chars()).count(), 34_650);
//! assert_eq!(Permutations::partial(1..=4, 2).last(), Some(vec![4, 3]));
//!
//! // By number, however large.
//! let index = Natural::from(10_u8).pow(60);
//! let deal = Permutation::unrank(Order::Lex, 52, &index)?;
//! assert_eq!(deal.rank(Order::Lex)?, index);
//! assert_eq!(deal.compose(&deal.inverse()), Permutation::identity(52));
//! # Ok::<(), sudoku_permutations::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Visit every permutation as fast as possible | [`Order::for_each`] |
//! | Iterate, start in the middle, take `k` items, or skip repeats | [`Permutations`] |
//! | Step through or number arrangements by their values | [`next_permutation`], [`lex_rank`] |
//! | Compose, invert, apply, find cycles and parity | [`Permutation`] |
//! | Shuffle reproducibly | [`Seed`], [`Random`] |

#![forbid(unsafe_code)]

mod by_value;
mod error;
mod listing;
mod methods;
mod natural;
mod order;
mod permutation;
#[doc(hidden)]
pub mod positions;
mod random;
mod sort_key;

pub use by_value::{lex_rank, lex_unrank, next_permutation, previous_permutation};
pub use error::Error;
pub use listing::Permutations;
pub use natural::Natural;
pub use order::Order;
pub use permutation::Permutation;
pub use random::{Random, Seed};
#[doc(hidden)]
pub use sort_key::SortKey;
