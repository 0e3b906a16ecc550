//! Unstable, for this project's command and bindings: the names of a design's symbols.

use sudoku_grid::{Grid, Size};

const LATIN_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GREEK_LETTERS: &str = "αβγδεζηθικλμνξοπρστυφχψω";

/// Why a list of names does not suit a design.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum LabelFault {
    #[error("name {0} is empty")]
    Empty(usize),
    #[error("{0:?} is there twice")]
    Repeated(String),
    #[error("the size is {side}, but the number of names is {named}")]
    Count { side: usize, named: usize },
}

/// The names without the spaces around them: none, or a different one for each symbol.
pub fn checked(labels: &[String], size: Size) -> Result<Vec<String>, LabelFault> {
    let labels = Vec::from_iter(labels.iter().map(|label| label.trim().to_owned()));
    let (side, named) = (size.get(), labels.len());
    if named != 0 && named != side {
        return Err(LabelFault::Count { side, named });
    }
    for (at, label) in labels.iter().enumerate() {
        if label.is_empty() {
            return Err(LabelFault::Empty(at + 1));
        } else if labels[..at].contains(label) {
            return Err(LabelFault::Repeated(label.clone()));
        }
    }
    Ok(labels)
}

/// The two layers of a Graeco-Latin square, from a set of orthogonal squares and the [checked] names
/// for each. Without names they get Latin and Greek letters, or numbers if the Greek ones run out.
pub fn graeco_latin(squares: &[Grid], names: [Vec<String>; 2]) -> [(&Grid, Vec<String>); 2] {
    let side = squares[0].size().get();
    let or_else = |names: Vec<String>, letters: &str| match names.is_empty() {
        false => names,
        true if side <= GREEK_LETTERS.chars().count() => {
            letters.chars().take(side).map(String::from).collect()
        }
        true => (1..=side).map(|number| number.to_string()).collect(),
    };
    let [latin, greek] = names;
    // The one square of order 1 is its own mate.
    let mate = squares.get(1).unwrap_or(&squares[0]);
    [(&squares[0], or_else(latin, LATIN_LETTERS)), (mate, or_else(greek, GREEK_LETTERS))]
}
