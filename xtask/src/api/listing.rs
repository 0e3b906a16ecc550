//! A library's public API, as one line for each thing that a user can rely on.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use cargo_metadata::Package;
use cargo_metadata::camino::Utf8Path;
use public_api::PublicItem;
use public_api::tokens::Token;

/// Automatic traits that users do not ask for, or cannot name. `Send` and `Sync` are listed.
const UNLISTED_TRAITS: &[&str] =
    &["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];

/// The listing of each library, by its name.
pub(super) type Listings = BTreeMap<String, String>;

pub(super) fn of(library: &Package, rustdoc_json: &Utf8Path) -> Result<String> {
    let features = library.features.keys().map(|name| format!("feature {name}\n"));
    Ok(features.collect::<String>() + &items(rustdoc_json)?)
}

pub(super) fn lines_only_in<'a>(these: &'a str, others: &'a str) -> impl Iterator<Item = &'a str> {
    let others: HashSet<&str> = others.lines().collect();
    these.lines().filter(move |line| !others.contains(line))
}

fn items(rustdoc_json: &Utf8Path) -> Result<String> {
    let api = public_api::Builder::from_rustdoc_json(rustdoc_json).omit_blanket_impls(true).build();
    let api = api.with_context(|| format!("cannot read {rustdoc_json}"))?;
    let own_crate = rustdoc_json.file_stem().unwrap_or_default();

    let (mut listing, mut trait_impls) = (String::new(), HashSet::new());
    for item in api.items() {
        let line = shorten_paths(&spell(item), own_crate);
        let is_listed = if line.starts_with("impl") {
            // The impl of a type itself only heads its methods.
            implemented_trait(&line).is_some_and(|name| {
                trait_impls.insert(item.id());
                !UNLISTED_TRAITS.contains(&name)
            })
        } else {
            // The methods of a trait follow from its impl, but its types do not.
            line.starts_with("pub type")
                || !item.parent_id().is_some_and(|it| trait_impls.contains(&it))
        };
        if is_listed {
            listing += &format!("{}\n", line.replacen("pub ", "", 1));
        }
    }
    Ok(listing)
}

fn implemented_trait(line: &str) -> Option<&str> {
    let (head, _) = line.split(" where ").next()?.split_once(" for ")?;
    Some(head.rsplit([' ', '!']).next().unwrap_or(head))
}

/// Rustdoc names an item of another crate by the private module that defines it, which may move.
fn shorten_paths(line: &str, own_crate: &str) -> String {
    let is_in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':');
    let shorten = |piece: &str| {
        let path = piece.trim_end_matches(|c| !is_in_path(c));
        let segments: Vec<&str> = path.split("::").collect();
        let short = match segments[..] {
            [root, ref rest @ ..] if root == own_crate && !rest.is_empty() => rest.join("::"),
            ["core" | "alloc" | "std", module @ ("fmt" | "io"), .., name] => {
                format!("{module}::{name}")
            }
            ["core" | "alloc" | "std", .., name] => name.to_owned(),
            [root, .., name] if root.starts_with("sudoku_") => format!("{root}::{name}"),
            _ => path.to_owned(),
        };
        short + &piece[path.len()..]
    };
    line.split_inclusive(|c| !is_in_path(c)).map(shorten).collect()
}

/// The item as text. `public_api` leaves out the colon between an associated type and its bound.
fn spell(item: &PublicItem) -> String {
    let (mut text, mut follows_a_name) = (String::new(), false);
    for token in item.tokens() {
        let is_name = matches!(token, Token::Identifier(_) | Token::Type(_));
        if is_name && follows_a_name {
            text += ": ";
        }
        text += token.text();
        follows_a_name = is_name;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_keep_only_what_a_user_writes() {
        let line = "pub fn sudoku_latin::grids::rank(&sudoku_grid::grid::Grid) \
                    -> core::result::Result<u128, std::io::error::Error>";
        assert_eq!(
            shorten_paths(line, "sudoku_latin"),
            "pub fn grids::rank(&sudoku_grid::Grid) -> Result<u128, io::Error>"
        );
    }

    #[test]
    fn an_impl_names_its_trait() {
        assert_eq!(implemented_trait("impl<T> !Unpin for List<T> where T: Send"), Some("Unpin"));
        assert_eq!(implemented_trait("impl<T> List<T>"), None);
    }
}
