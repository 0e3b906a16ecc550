//! What people call the puzzle and the solution, in a CSV header, a JSON key or a caption.

/// Names for the puzzle, the likeliest first. The last two lists are also used for other grids.
const PUZZLE: &str =
    "puzzle puzzles quiz quizzes question questions givens problem mission unsolved";
const GRID: &str = "sudoku grid board";
const PERHAPS_PUZZLE: &str = "initial start task input clues cells value";

const SOLUTION: &str = "solution answer solved lösung soluci soluz oplossing";
/// Words that turn the name of a solution into that of a fact about it.
const ABOUT: &str = "count num time unique unsolved step path hash";
/// Words for a grid that is derived from the puzzle, or that it was derived from.
const DERIVED: &str = "canon minlex partial progress source mask pattern";
/// Words for the first stage of a game, and for the later ones.
const FIRST_STAGE: &str = "initial original start given clue mask";
const LATER_STAGE: &str = "saved current history progress undo";

/// The name in lower case, without spaces or punctuation.
pub(crate) fn simplify(name: &str) -> String {
    // The names that we know have only one letter beyond ASCII.
    let lower = |c: char| if c == 'Ö' { 'ö' } else { c.to_ascii_lowercase() };
    name.chars().filter(|c| c.is_alphanumeric()).map(lower).collect()
}

fn words(list: &str) -> impl Iterator<Item = &[u8]> + Clone {
    list.as_bytes().split(|&byte| byte == b' ')
}

/// Whether a name is a word of a list, which has spaces between its words.
pub(crate) fn is_among(name: &str, list: &str) -> bool {
    name.len() <= list.len() && words(list).any(|word| word.eq_ignore_ascii_case(name.as_bytes()))
}

/// Whether a word of the list is a part of the name.
pub(crate) fn holds_any(name: &str, list: &str) -> bool {
    words(list).any(|word| holds(name, word))
}

/// As `str::contains`, which takes far longer to prepare than to search a name.
fn holds(name: &str, word: &[u8]) -> bool {
    name.as_bytes().windows(word.len()).any(|part| part[0] == word[0] && part == word)
}

/// Whether this is what a program writes for a value that it lacks.
pub(crate) fn is_null(word: &str) -> bool {
    is_among(word, "null none nil nan na <na>")
}

pub(crate) fn promises_puzzle(simple: &str) -> bool {
    is_among(simple, PUZZLE) || is_among(simple, GRID)
}

/// Lower for a name that is likelier to hold the puzzle, among fields that all look like one.
pub(crate) fn puzzle_rank(simple: &str) -> Option<usize> {
    let names = words(PUZZLE).chain(words(GRID)).chain(words(PERHAPS_PUZZLE));
    let partial = || Some(100 + names.clone().position(|name| holds(simple, name))?);
    let rank = names.clone().position(|name| name == simple.as_bytes()).or_else(partial)?;
    let is_exact = rank < 100;
    (is_exact || !is_solution(simple)).then(|| rank + 100 * usize::from(is_later_stage(simple)))
}

/// Whether a grid with blanks under the `other` name may be a second puzzle. It is none if only the
/// first is named as a puzzle, or if the other is named as something else.
pub(crate) fn may_be_second_puzzle(first: &str, other: &str) -> bool {
    let stem = other.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_nameless = matches!(stem, "" | "column" | "unnamed");
    (is_nameless || puzzle_rank(other).is_some() || puzzle_rank(first).is_none())
        && !is_solution(other)
        && !holds_any(other, DERIVED)
}

/// Whether the grid under the `first` name may be a game in progress that began as the other.
pub(crate) fn may_have_begun_as(first: &str, other: &str) -> bool {
    holds_any(other, FIRST_STAGE) && !is_among(first, PUZZLE) && !is_solution(other)
}

pub(crate) fn is_later_stage(simple: &str) -> bool {
    holds_any(simple, LATER_STAGE)
}

pub(crate) fn is_solution(simple: &str) -> bool {
    holds_any(simple, SOLUTION) && !holds_any(simple, ABOUT) || is_among(simple, "output target")
}

/// Whether anything at all under this name claims to be the solution, unlike `solution_url`.
pub(crate) fn promises_solution(simple: &str) -> bool {
    let stem = simple.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's');
    let endings = "solution answer lösung solución solucion soluzione oplossing grid board output";
    is_solution(simple) && words(endings).any(|ending| stem.as_bytes().ends_with(ending))
}

/// Whether a word, in front of a grid or above it, announces a solution.
#[inline]
pub(crate) fn is_solution_caption(word: &[u8]) -> bool {
    word.first_chunk::<6>().is_some_and(|start| {
        matches!(&start.map(|byte| byte.to_ascii_lowercase()), b"soluti" | b"solved" | b"answer")
    })
}
