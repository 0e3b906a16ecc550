//! Data frames as pandas writes them: by default an object for each column with a member for each
//! row, or else a list for each column, or `columns` and rows of `data`.

use std::borrow::Cow;

use sudoku_grid::sort;

use crate::cells::number::count;
use crate::cells::place::{names_a_column, names_a_row};
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};
use crate::names::{promises_puzzle, simplify};
use crate::syntax::json::{self, Members, Value, member};

/// The name of each column, and its cells with the labels of their rows.
type Frame<'a> = Vec<(Cow<'a, str>, Members<'a>)>;

/// The frame as JSON that needs no further knowledge: one grid if it is a square of cells, and
/// otherwise an object for each row.
pub(crate) fn records(value: Value<'_>) -> Option<Vec<String>> {
    // Most records fail this test, which is quicker than to take them apart.
    value.text().split_once(':').filter(|(_, rest)| rest.trim_start().starts_with(['{', '[']))?;
    let members = value.members()?;
    let mut frame = split(&members).or_else(|| by_columns(members))?;
    let rows = frame.first().map(|(_, cells)| cells.len()).filter(|&rows| rows > 0)?;
    let is_short =
        |(_, cell): &(_, Value<'_>)| cell.text().len() < FEWEST_CELLS && cell.scalar().is_some();
    if frame.len() == rows && frame.iter().all(|(_, cells)| cells.iter().all(is_short)) {
        // A sorted file has column 10 before column 2.
        let number = |label: &str| {
            sort::none_first(count(label.trim_start_matches(|c: char| !c.is_ascii_digit())))
        };
        sort::by_number(&mut frame, |(name, _)| number(name));
        frame.iter_mut().for_each(|(_, cells)| sort::by_number(cells, |(label, _)| number(label)));
        // The outer names are those of columns, unless they say otherwise.
        let is_by_rows = names_a_row(&frame[0].0) || names_a_column(&frame[0].1[0].0);
        let cell = |row: usize, column: usize| {
            if is_by_rows { frame[row].1[column].1.text() } else { frame[column].1[row].1.text() }
        };
        let row = |row: usize| Vec::from_iter((0..rows).map(|column| cell(row, column))).join(",");
        return Some(vec![format!("[[{}]]", Vec::from_iter((0..rows).map(row)).join("],["))]);
    }
    let record = |row: usize| json::object(frame.iter().map(|it| (&*it.0, it.1[row].1.text())));
    Some((0..rows).map(record).collect())
}

fn split<'a>(members: &Members<'a>) -> Option<Frame<'a>> {
    let names = member(members, "columns")?.elements()?;
    let rows = member(members, "data")?.elements()?.into_iter().map(Value::elements);
    let rows: Vec<_> =
        rows.map(|row| row.filter(|it| it.len() == names.len())).collect::<Option<_>>()?;
    let column = |at: usize| rows.iter().map(|row| ("".into(), row[at])).collect();
    Some(names.iter().enumerate().map(|(at, name)| (name.content(), column(at))).collect())
}

fn by_columns(members: Members<'_>) -> Option<Frame<'_>> {
    fn cells(column: Value<'_>) -> Option<Members<'_>> {
        let unlabelled =
            || Some(column.elements()?.into_iter().map(|it| ("".into(), it)).collect());
        column.members().or_else(unlabelled)
    }
    let frame: Frame<'_> =
        members.into_iter().map(|it| Some((it.0, cells(it.1)?))).collect::<Option<_>>()?;
    let labels = |at: usize| frame[at].1.iter().map(|(label, _)| label);
    let (label, first) = frame.first()?.1.first()?;
    let is_puzzle = |name: &str| promises_puzzle(&simplify(name));
    let has_puzzles = frame.iter().any(|(name, cells)| {
        is_puzzle(name)
            && cells
                .first()
                .is_some_and(|it| it.1.is_string() && it.1.text().len() > WIDEST_ROW + 2)
    });
    let is_labelled = label.ends_with(|c: char| c.is_ascii_digit())
        && (count(label).is_some() || first.text().len() < 5);
    let is_frame = (is_labelled || has_puzzles && frame.len() > 1 && !is_puzzle(label))
        && (1..frame.len()).all(|at| labels(at).eq(labels(0)));
    is_frame.then_some(frame)
}
