//! Steps and mistakes as JSON. Rows, columns, houses and digits count from 1.

use sudoku_grid::{Cell, House, Symbols};
use sudoku_logic::{Candidate, Depth, Link, Mistake, Step};

/// A hint that is less than the whole step leaves out the members that would give it away.
pub(super) fn step(step: &Step, depth: Depth, symbols: &Symbols) -> String {
    let mut members = Vec::new();
    if depth >= Depth::Technique {
        members.push(("technique", string(step.technique().name())));
        members.push(("rating", step.rating().to_string()));
    }
    members.push(("text", string(&step.describe(depth, symbols))));
    if depth >= Depth::Step {
        members.extend([
            ("place", array(step.placements().iter().map(candidate))),
            ("remove", array(step.removals().iter().map(candidate))),
            ("cells", array(step.cells().iter().map(|&cell| object(coordinates(cell))))),
            ("houses", array(step.houses().map(house))),
            ("candidates", array(step.candidates().iter().map(candidate))),
            ("links", array(step.links().iter().map(link))),
        ]);
    }
    object(members)
}

pub(super) fn mistake(mistake: &Mistake, depth: Depth, symbols: &Symbols) -> String {
    let mut members = Vec::new();
    if depth >= Depth::Technique {
        members.push(("kind", string(if mistake.is_entry() { "entry" } else { "removal" })));
        members.extend(coordinates(mistake.candidate().cell()));
    }
    if depth >= Depth::Step {
        members.push(("digit", mistake.candidate().digit().to_string()));
    }
    members.push(("text", string(&mistake.describe(depth, symbols))));
    object(members)
}

fn coordinates(cell: Cell) -> [(&'static str, String); 2] {
    [("row", (cell.row() + 1).to_string()), ("column", (cell.column() + 1).to_string())]
}

fn candidate(candidate: &Candidate) -> String {
    let digit = ("digit", candidate.digit().to_string());
    object(coordinates(candidate.cell()).into_iter().chain([digit]))
}

fn house(house: &House) -> String {
    let number = (house.number() + 1).to_string();
    object([("kind", string(&house.kind().to_string())), ("number", number)])
}

fn link(link: &Link) -> String {
    let strong = link.is_strong().to_string();
    object([("from", candidate(&link.from())), ("to", candidate(&link.to())), ("strong", strong)])
}

fn string(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be a JSON string")
}

pub(super) fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn object(members: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let members = members.into_iter().map(|(name, value)| format!("\"{name}\":{value}"));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}
