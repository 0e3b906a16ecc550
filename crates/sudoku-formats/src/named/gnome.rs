//! Saves of GNOME Sudoku, which list the cells in use. Positions count from 0, and givens are `fixed`.

use sudoku_grid::Size;

use crate::cells::number::count;
use crate::cells::place::position;
use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};
use crate::syntax::json::{Members, Value, member};

pub(super) fn read(members: &Members<'_>) -> Option<Parsed> {
    member(members, "difficulty_category")?;
    let cells = member(members, "cells").filter(|cells| cells.text().contains("\"position\""))?;
    Some(givens(cells).ok_or(Fault::BadPart { part: "cells", format: "GNOME Sudoku save" }))
}

fn givens(cells: Value<'_>) -> Option<Draft> {
    let side = Size::NINE.get();
    let mut values = vec![None; side * side];
    for cell in cells.elements()? {
        let cell = cell.members()?;
        let [row, column] = position(member(&cell, "position")?.text())?;
        let value = u8::try_from(count(member(&cell, "value")?.text())?).ok()?;
        let given = if member(&cell, "fixed")?.text() == "true" { value } else { 0 };
        if row >= side || column >= side || values[row * side + column].replace(given).is_some() {
            return None;
        }
    }
    Some(Draft::from_values(&Vec::from_iter(values.into_iter().map(Option::unwrap_or_default))))
}
