//! What nearly every finder needs.

pub(super) use crate::bits::Bits;
pub(super) use crate::board::Mark;
pub(super) use crate::finding::Group;
pub(super) use crate::layout::{CellId, HouseId};
pub(super) use crate::part::Role;
pub(super) use crate::players::chain::{Node, Reason, StrongLink, list_chain, show_chain};
pub(super) use crate::players::marks::Marks;
pub(super) use crate::players::names::{all_digits, any_digit, digit_name};
pub(super) use crate::players::position::Position;
pub(super) use crate::players::search::{Flow, Search};
pub(super) use crate::players::set::{Cells, Set};
pub(super) use crate::players::story::{Story, item, say};
pub(super) use crate::players::technique::Technique::{self, *};
