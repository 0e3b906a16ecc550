//! Saves of KSudoku. Cells go column by column, with `b` for 1 and `_` for a blank.

use quick_xml::events::Event;
use sudoku_grid::Variants;

use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::rules;

pub(super) fn read(text: &str) -> Parsed {
    let bad = |part| Fault::BadPart { part, format: "KSudoku save" };
    let invalid = |error: &dyn std::error::Error| Fault::Xml(error.to_string());
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut kind, mut givens, mut solution, mut inside) = (None, None, None, String::new());
    loop {
        match reader.read_event().map_err(|error| invalid(&error))? {
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == "graph" => {
                let attribute =
                    |name: &str| Some(tag.try_get_attribute(name).ok()??.value.to_string());
                kind = attribute("specific-type").or_else(|| attribute("type"));
            }
            Event::Start(tag) => inside = tag.name().as_ref().to_owned(),
            Event::Text(cells) if inside == "values" => givens = Some(grid(&cells)),
            Event::Text(cells) if inside == "solution" => solution = Some(grid(&cells)),
            Event::End(_) => inside.clear(),
            Event::Eof => break,
            _ => {}
        }
    }
    let variants = match &*kind.ok_or(bad("kind"))? {
        "Plain" | "sudoku" => Variants::empty(),
        "XSudoku" => Variants::DIAGONAL,
        other => return Err(rules::refusal(other)),
    };
    let mut draft = givens.flatten().ok_or(bad("values"))?;
    draft.settings.variants = variants;
    draft.solution = solution.map(|stated| Box::new(stated.ok_or(bad("solution"))));
    Ok(draft)
}

fn grid(cells: &str) -> Option<Draft> {
    let value = |letter| match letter {
        b'_' => Some(0),
        b'b'..=b'z' => Some(letter - b'a'),
        _ => None,
    };
    let values: Vec<u8> = cells.trim().bytes().map(value).collect::<Option<_>>()?;
    let side = values.len().isqrt();
    let by_rows = (0..values.len()).map(|at| values[at % side * side + at / side]);
    (side * side == values.len()).then(|| Draft::from_values(&Vec::from_iter(by_rows)))
}
