//! What people call the puzzle and the solution, in a CSV header, a JSON key or a caption.

/// Names that promise a puzzle, the likeliest first.
const PUZZLE: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "problem",
    "mission",
    "unsolved",
    "sudoku",
    "grid",
    "board",
];
/// Names that may mean one.
const PERHAPS_PUZZLE: &[&str] = &["initial", "start", "task", "input", "clues", "cells", "value"];

const SOLUTION: &[&str] =
    &["solution", "answer", "solved", "lösung", "soluci", "soluz", "oplossing"];
/// Words that turn the name of a solution into that of a fact about it.
const ABOUT: &[&str] = &["count", "num", "time", "unique", "unsolved", "step", "path", "hash"];
/// Words for a grid that is derived from the puzzle, or that it was derived from.
const DERIVED: &[&str] = &["canon", "minlex", "partial", "progress", "source", "mask", "pattern"];

/// The name in lower case, without spaces or punctuation.
pub(crate) fn simplify(name: &str) -> String {
    // The names that we know have only one letter beyond ASCII.
    let lower = |c: char| if c == 'Ö' { 'ö' } else { c.to_ascii_lowercase() };
    name.chars().filter(|c| c.is_alphanumeric()).map(lower).collect()
}

/// As `str::contains`, which takes far longer to prepare than to search a name.
fn holds(name: &str, word: &str) -> bool {
    let word = word.as_bytes();
    name.as_bytes().windows(word.len()).any(|part| part[0] == word[0] && part == word)
}

pub(crate) fn promises_puzzle(simple: &str) -> bool {
    PUZZLE.contains(&simple)
}

/// Lower for a name that is likelier to hold the puzzle, among fields that all look like one.
pub(super) fn puzzle_rank(simple: &str) -> Option<usize> {
    let names = || PUZZLE.iter().chain(PERHAPS_PUZZLE);
    let partial = || Some(names().count() + names().position(|name| holds(simple, name))?);
    names().position(|&name| name == simple).or_else(partial).filter(|_| !is_solution(simple))
}

/// Whether a grid with blanks under the `other` name may be a second puzzle. It is none if only the
/// first is named as a puzzle, or if the other is named as something else.
pub(super) fn may_be_second_puzzle(first: &str, other: &str) -> bool {
    let stem = other.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_nameless = matches!(stem, "" | "column" | "unnamed");
    (is_nameless || puzzle_rank(other).is_some() || puzzle_rank(first).is_none())
        && !is_solution(other)
        && !DERIVED.iter().any(|word| holds(other, word))
}

pub(super) fn is_solution(simple: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| holds(simple, word));
    has(SOLUTION) && !has(ABOUT) || matches!(simple, "output" | "target")
}

/// Whether a word, in front of a grid or above it, announces a solution.
#[inline]
pub(super) fn is_solution_caption(word: &[u8]) -> bool {
    word.first_chunk::<6>().is_some_and(|start| {
        matches!(&start.map(|byte| byte.to_ascii_lowercase()), b"soluti" | b"solved" | b"answer")
    })
}
