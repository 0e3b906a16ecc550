//! Grids that have a column or a member for each cell, which its name places.

use std::borrow::Cow;

use super::place::{Position, position, shape_and_numbers, square};
use crate::fault::Fault;
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};

/// The columns or members of one grid.
pub(crate) struct Series {
    /// What their names share, such as `puzzle_` for `puzzle_0` to `puzzle_80`.
    pub(crate) name: String,
    pub(crate) members: Vec<usize>,
    /// The members in row order, or why they make no grid.
    pub(crate) cells: Result<Vec<usize>, Fault>,
}

/// The name at a place, as `cell_#_#` and its numbers. The names of a series sort together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    shape: String,
    repeats: usize,
    numbers: Vec<usize>,
    at: usize,
}

/// The series among these names: `c1` to `c81`, `r1c1` to `r9c9`, `c11` to `c99`, or `A1` to `I9`.
pub(crate) fn series(names: &[Cow<'_, str>]) -> Vec<Series> {
    // A name that comes again starts a further series, so the first order is by the whole name.
    let name = |(at, shape)| Name { shape, repeats: 0, numbers: Vec::new(), at };
    let mut names = Vec::from_iter(with_letters_as_numbers(names).enumerate().map(name));
    sudoku_grid::sort::ascending(&mut names);
    for same in names.chunk_by_mut(|one, other| one.shape == other.shape) {
        for (repeats, name) in same.iter_mut().enumerate() {
            ((name.shape, name.numbers), name.repeats) = (shape_and_numbers(&name.shape), repeats);
        }
    }
    sudoku_grid::sort::ascending(&mut names);
    let groups =
        names.chunk_by(|one, other| (&one.shape, one.repeats) == (&other.shape, other.repeats));
    let mut all = Vec::new();
    for group in groups.filter(|it| it.len() >= FEWEST_CELLS - 1) {
        let shape = &group[0].shape;
        // One series may run on through a classic puzzle and its solution.
        let has_solution = group.len() == 2 * 81 && gap(shape, group).is_none();
        for part in group.chunks(if has_solution { 81 } else { group.len() }) {
            let members = Vec::from_iter(part.iter().map(|it| it.at));
            let cells = if has_solution { Some(Ok(members.clone())) } else { cells(shape, part) };
            all.extend(cells.map(|cells| Series { name: shape.replace('#', ""), members, cells }));
        }
    }
    all
}

/// The names with `r1c2` for `A2`, if they are of that kind. A letter is a row in `A1,A2`, and a
/// column in a spreadsheet's `A1,B1`.
fn with_letters_as_numbers(names: &[Cow<'_, str>]) -> impl Iterator<Item = String> {
    let split = move |name: &str| match name.trim().to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z', number @ ..] => {
            Some((letter - b'a' + 1, str::from_utf8(number).ok()?.parse::<u8>().ok()?))
        }
        _ => None,
    };
    let found = Vec::from_iter(names.iter().filter_map(|name| split(name)));
    let are_cells = found.len() > 4 && found.iter().all(|&(_, number)| number <= 26);
    let spell = move |name: &Cow<'_, str>| match split(name).filter(|_| are_cells) {
        Some((letter, number)) if found[0].0 == found[1].0 => format!("r{letter}c{number}"),
        Some((letter, number)) => format!("r{number}c{letter}"),
        None => name.to_string(),
    };
    names.iter().map(spell)
}

/// The members in row order. `None` if they are no grid's, and may head the columns of a large one.
fn cells(shape: &str, group: &[Name]) -> Option<Result<Vec<usize>, Fault>> {
    let found = group.len();
    let all = |test: fn(usize) -> bool| group.iter().all(|it| test(it.numbers[0]));
    let positions: Vec<Position> = match group[found - 1].numbers[..] {
        [last] if found <= WIDEST_ROW + 1 || last >= 2 * found => return None,
        [_] if all(|it| it > 10 && it < 100 && it % 10 > 0) || all(|it| it < 89 && it % 10 < 9) => {
            group.iter().map(|it| [it.numbers[0] / 10, it.numbers[0] % 10]).collect()
        }
        [_] => {
            let surplus = (found.isqrt().pow(2) != found).then(|| Fault::cell_count(found, None));
            let members = group.iter().map(|it| it.at).collect();
            return Some(gap(shape, group).or(surplus).map_or(Ok(members), Err));
        }
        [_, _] => {
            let is_row_first = position(&shape.replacen('#', "1", 1).replace('#', "2"))? == [1, 2];
            let ordered = |it: &[usize]| if is_row_first { [it[0], it[1]] } else { [it[1], it[0]] };
            group.iter().map(|it| ordered(&it.numbers)).collect()
        }
        _ => return None,
    };
    Some(square(&positions, found.isqrt()).and_then(|cells| {
        let side = cells.len().isqrt();
        match cells.iter().position(Option::is_none) {
            Some(at) => {
                Err(Fault::MissingCell(found, format!("r{}c{}", at / side + 1, at % side + 1)))
            }
            None => Ok(cells.into_iter().flatten().map(|at| group[at].at).collect()),
        }
    }))
}

/// The fault of single numbers that do not count up from 0 or 1.
fn gap(shape: &str, group: &[Name]) -> Option<Fault> {
    let first = group[0].numbers.first().map_or(0, |&first| first.min(1));
    let (missing, _) = (first..).zip(group).find(|(number, own)| own.numbers[..] != [*number])?;
    Some(Fault::MissingCell(group.len(), shape.replace('#', &missing.to_string())))
}
