//! The groups of flags that commands share. Each resolves into the thing that it describes.
//!
//! The groups have plain comments, as clap would take a doc comment for the command's description.

mod batch;
mod book;
mod count;
mod dpi;
mod input;
mod limit;
mod original;
mod output;
mod reasoning;
mod rules;
mod search;
mod seed;
mod shard;
mod target;
mod work;

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) use batch::{BatchArgs, gather, run_batch};
pub(crate) use book::{BookArgs, check_book_length};
pub(crate) use count::CountArgs;
pub(crate) use dpi::DpiArgs;
pub(crate) use input::{InputArgs, SourceArgs};
pub(crate) use limit::{Limit, ListArgs};
pub(crate) use output::{DestinationArgs, Kind, OutputArgs, Prose, Puzzles, Tables};
pub(crate) use reasoning::ReasoningArgs;
pub(crate) use rules::{RuleArgs, size};
pub(crate) use search::{SearchArgs, SlowArgs};
pub(crate) use seed::SeedArgs;
pub(crate) use shard::Shard;
pub(crate) use target::{TargetArgs, clue_range, rating_range};
pub(crate) use work::{SolverArgs, ThreadArgs, TimeArgs};

/// Parses a library's type from one of these names, which `--help` then lists.
pub(crate) fn one_of<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
