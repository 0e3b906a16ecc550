//! Cells that say where they stand, by a row and a column.

use std::borrow::Cow;

use sudoku_grid::sort;

use super::number::count;
use crate::fault::Fault;
use crate::limits::WIDEST_ROW;
use crate::names::is_among;

const ROW: &str = "row r y i";
const COLUMN: &str = "column col c x j";
const VALUE: &str = "value val digit number num v n trt treatment symbol label";
const GIVEN: &str = "given fixed readonly locked clue prefilled original initial";

/// `row` for `rowindex`, and `given` for `isgiven`.
fn stem(name: &str) -> &str {
    let endings = ["index", "idx", "id", "number", "num", "no"];
    let stem =
        endings.iter().find_map(|ending| name.strip_suffix(ending)).filter(|it| !it.is_empty());
    stem.or(name.strip_prefix("is")).unwrap_or(name)
}

/// Whether a label such as `row_1` is that of a row.
pub(crate) fn names_a_row(label: &str) -> bool {
    is_among(label.trim_matches(|c: char| !c.is_alphabetic()), ROW)
}

/// Whether a label such as `col1` is that of a column.
pub(crate) fn names_a_column(label: &str) -> bool {
    is_among(label.trim_matches(|c: char| !c.is_alphabetic()), COLUMN)
}

/// A cell's row and column, counted from 0 or from 1.
pub(crate) type Position = [usize; 2];

/// A cell that is written as named parts.
#[derive(Default)]
pub(crate) struct Entry {
    pub(crate) position: Option<Position>,
    /// Its number in row order.
    pub(crate) index: Option<usize>,
    pub(crate) value: Option<String>,
    /// `None` unless it says whether it is a given or a player's entry.
    pub(crate) is_given: Option<bool>,
}

impl Entry {
    /// From parts with simplified names.
    pub(crate) fn new(parts: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let part = |names: &str| {
            parts.first()?;
            let named = |name| parts.iter().find(|(own, _)| stem(own.as_ref()) == name);
            names.split(' ').find_map(named).map(|(_, value)| value.as_ref())
        };
        let flag = |names| {
            let flag = part(names).filter(|flag| is_among(flag, "true yes 1 false no 0"));
            flag.map(|flag| is_among(flag, "true yes 1"))
        };
        let apart = || Some([count(part(ROW)?)?, count(part(COLUMN)?)?]);
        let together = || position(part("position pos cell coordinates")?);

        Self {
            position: apart().or_else(together),
            index: part("index idx position pos cell id").and_then(count),
            value: part(VALUE).map(String::from),
            is_given: flag(GIVEN).or(flag("editable").map(|is_editable| !is_editable)),
        }
    }
}

/// Whether these simplified names head a list of cells.
pub(crate) fn is_list_header(names: &[String]) -> bool {
    [ROW, COLUMN, VALUE].iter().all(|list| names.iter().any(|name| is_among(stem(name), list)))
}

/// The two numbers of `r1c2`, `c2r1`, `x2y1` or `[1, 2]`.
pub(crate) fn position(text: &str) -> Option<Position> {
    let (shape, numbers) = shape_and_numbers(text);
    let [first, second] = numbers.try_into().ok()?;
    let is_column_first =
        is_among(shape.split('#').nth(1)?.trim_matches(['_', '-', ' ']), "r row y");
    Some(if is_column_first { [second, first] } else { [first, second] })
}

/// `cell_#_#` and the two numbers for `Cell_1_2`.
pub(super) fn shape_and_numbers(name: &str) -> (String, Vec<usize>) {
    let (mut shape, mut numbers) = (String::new(), Vec::new());
    for run in name
        .trim_matches(['#', ' '])
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        let run = String::from_utf8_lossy(run).to_ascii_lowercase().replace('#', "");
        let number = run.parse::<usize>().ok();
        shape.push_str(if number.is_some() { "#" } else { &run });
        numbers.extend(number);
    }
    (shape, numbers)
}

/// For each cell of the square in row order, the index of its position, if that is listed.
///
/// Blanks may be left out, if the `least_side` that the values need then shows the size.
pub(super) fn square(
    positions: &[Position],
    least_side: usize,
) -> Result<Vec<Option<usize>>, Fault> {
    let numbers = positions.iter().flatten().copied();
    let (first, last) = (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0));
    let origin = first.min(1);
    let extent = (last - origin).saturating_add(1);
    let is_complete = extent > 1 && extent.checked_mul(extent) == Some(positions.len());
    let side = if is_complete { extent } else { extent.max(least_side) };
    // Only a 0, or a row or column with the number of the side, shows where the counting starts.
    let is_plain = (origin == 0 || last == side) && (side == least_side && side > 1 || side == 9);
    if !is_complete && (!is_plain || side > WIDEST_ROW) {
        return Err(Fault::UnknownOrigin);
    }
    let mut cells = vec![None; side * side];
    for (index, &[row, column]) in positions.iter().enumerate() {
        if cells[(row - origin) * side + column - origin].replace(index).is_some() {
            return Err(Fault::RepeatedCell(format!("the cell in row {row}, column {column}")));
        }
    }
    Ok(cells)
}

/// The values in row order, with an empty one for a cell that is not listed or is no given.
/// Entries without a position or an index are in that order already.
pub(crate) fn values(
    entries: &[Entry],
    stated_side: Option<usize>,
) -> Result<Vec<Cow<'_, str>>, Fault> {
    // Where only the givens are marked, the others are the player's.
    let marks_givens = entries.iter().any(|entry| entry.is_given == Some(true))
        && entries.iter().all(|entry| entry.is_given != Some(false));
    let value = |at: usize| match &entries[at] {
        Entry { value: Some(value), is_given, .. } if is_given.unwrap_or(!marks_givens) => {
            Cow::from(value)
        }
        _ => "".into(),
    };
    let positions = Vec::from_iter(entries.iter().filter_map(|entry| entry.position));
    match entries.iter().position(|entry| entry.position.is_none()) {
        _ if positions.is_empty() => {
            let mut order = Vec::from_iter(0..entries.len());
            sort::by_number(&mut order, |&at| sort::none_first(entries[at].index));
            Ok(order.into_iter().map(value).collect())
        }
        Some(at) => Err(Fault::NotACell(format!("cell number {}", at + 1))),
        None => {
            let largest = entries.iter().filter_map(|entry| count(entry.value.as_ref()?)).max();
            let cells = square(&positions, stated_side.or(largest).unwrap_or(0))?;
            Ok(cells.into_iter().map(|at| at.map(value).unwrap_or_default()).collect())
        }
    }
}
