//! The rules of a puzzle with constraints, in words.

use sudoku_grid::marks::{Sheet, Wording, of_houses};

use super::Diagram;

impl Diagram {
    /// Empty if the puzzle has no constraints, as its grid then shows all its rules.
    pub(crate) fn rules_text(&self, wording: &dyn Wording) -> String {
        if self.has_constraints() { self.sentences(wording).join(" ") } else { String::new() }
    }

    /// All its rules. The first sentence is that of the houses.
    pub(crate) fn sentences(&self, wording: &dyn Wording) -> Vec<String> {
        let rules = self.puzzle.rules();
        let mut sentences = Sheet::worded(rules, wording).sentences;
        sentences.insert(0, of_houses(rules, &self.symbols, wording));
        sentences
    }

    #[cfg(feature = "volume")]
    pub(crate) fn rules(&self) -> &sudoku_grid::Rules {
        self.puzzle.rules()
    }
}
