//! The crate as its users meet it.

mod alphabets;
mod apps;
mod blocks;
mod candidates;
mod comments;
mod damage;
mod data_sets;
mod drawing;
mod json;
mod laws;
mod lines;
mod properties;
mod refusals;
mod several;
mod streaming;
mod support;
mod tables;
mod writing;
