//! Tables in JSON.

use std::collections::VecDeque;

use super::gather::read_as_puzzles;
use super::{Item, Table, cells};
use crate::Unreadable;
use crate::fault::Fault;
use crate::read::json::Value;

/// The most values that a flat list has if it is one row, and the most characters of a label.
const LONGEST_ROW: usize = 64;

/// Takes a JSON record, unless it is a list that is better read as a line of text.
pub(super) fn read(done: &mut VecDeque<Item>, line: u64, text: &str) -> bool {
    let refuse = |fault| Unreadable::new(line, fault, text);
    let value = match Value::parse(text) {
        Ok(value) => value,
        Err(invalid) if text.starts_with("{\"") => {
            done.push_back(Err(refuse(invalid.fault)));
            return true;
        }
        Err(_) => return false,
    };
    let elements = value.elements().unwrap_or_default();
    if let Some(first) = elements.first().and_then(|first| first.scalar()) {
        return elements.len().max(first.len()) > LONGEST_ROW && read_as_puzzles(done, line, text);
    }
    let is_record = |element: &Value<'_>| {
        element.text().starts_with('{') || element.text()[1..].contains('[') && !element.is_string()
    };
    for value in if elements.iter().any(is_record) { elements } else { vec![value] } {
        match table(line, value) {
            Some(table) => done.push_back(table.map_err(refuse)),
            None if read_as_puzzles(done, line, value.text()) => {}
            None => done.push_back(Err(refuse(Fault::NotATable))),
        }
    }
    true
}

/// A list of rows, or a record with `cells`.
fn table(line: u64, value: Value<'_>) -> Option<Result<Table, Fault>> {
    let members = value.members().unwrap_or_default();
    let member = |keys: &[&str]| {
        members.iter().find(|(name, _)| keys.contains(&&**name)).map(|member| member.1)
    };
    let scalars = |list: &[Value<'_>]| {
        list.iter().map(|cell| cell.scalar().map(Into::into)).collect::<Option<Vec<String>>>()
    };
    let list =
        member(&["cells", "square", "table", "design", "grid"]).unwrap_or(value).elements()?;

    let size = member(&["size"]).and_then(Value::count);
    let (columns, cells) = match scalars(&list) {
        Some(cells) => (size.unwrap_or(cells.len().isqrt()), cells),
        None => {
            let rows: Vec<Vec<String>> =
                list.iter().map(|row| scalars(&row.elements()?)).collect::<Option<_>>()?;
            let expected = rows.first()?.len();
            if let Some(at) = rows.iter().position(|row| row.len() != expected) {
                return Some(Err(Fault::RaggedRow {
                    row: at + 1,
                    found: rows[at].len(),
                    expected,
                }));
            }
            if let Some(stated) = size.filter(|&size| size != expected && size != rows.len()) {
                return Some(Err(Fault::OtherSize { stated, rows: rows.len(), columns: expected }));
            }
            (expected, rows.concat())
        }
    };
    let labels = member(&["labels"]).and_then(|labels| scalars(&labels.elements()?));
    Some(cells::table(line, columns, &cells).map(|table| match labels {
        Some(labels) if table.labels.is_empty() => table.labelled(labels),
        _ => table,
    }))
}
