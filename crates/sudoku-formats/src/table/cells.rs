//! From words to the values of a table.

use std::collections::BTreeSet;

use super::Table;
use crate::fault::Fault;
use crate::read::normal::normalize;
use crate::read::number::whole_number;

pub(super) fn number(cell: &str) -> Option<i64> {
    whole_number(&normalize(cell, &[]))
}

/// Whether the cells count up from 0 or 1.
pub(super) fn count_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..=1).any(|first| cells.clone().zip(first..).all(|(cell, count)| number(cell) == Some(count)))
}

/// The values of cells, and their labels unless all are numbers or standard symbols.
pub(super) fn numbers(cells: &[String]) -> (Vec<i64>, Vec<String>) {
    if let Some(values) = cells.iter().map(|cell| number(cell)).collect() {
        return (values, Vec::new());
    }
    let labels: Vec<&String> = cells.iter().collect::<BTreeSet<_>>().into_iter().collect();
    let value = |cell: &String| labels.partition_point(|&label| label < cell) as i64 + 1;
    let is_standard = labels.len() > 9
        && labels
            .iter()
            .zip(1..)
            .all(|(label, value)| label.len() == 1 && i64::from_str_radix(label, 36) == Ok(value));
    let values = cells.iter().map(value).collect();
    (values, if is_standard { Vec::new() } else { labels.into_iter().cloned().collect() })
}

pub(super) fn table(line: u64, columns: usize, cells: &[String]) -> Result<Table, Fault> {
    if cells.is_empty() || !cells.len().is_multiple_of(columns) {
        return Err(Fault::TableShape(cells.len()));
    }
    let place = |at: usize| (at / columns, at % columns);
    if let Some((row, column)) = cells
        .iter()
        .position(|cell| matches!(&**cell, "" | "." | "·" | "◦" | "_" | "null"))
        .map(place)
    {
        return Err(Fault::BlankInTable { row, column });
    }
    // One word among numbers is a slip, not a label.
    let mut words = cells.iter().enumerate().filter(|(_, cell)| number(cell).is_none());
    if let (Some((at, word)), None, 4..) = (words.next(), words.next(), cells.len()) {
        let (row, column) = place(at);
        return Err(Fault::NotANumber { row, column, word: word.clone() });
    }
    let (values, labels) = numbers(cells);
    Ok(Table { columns, values, labels, headings: None, line })
}
