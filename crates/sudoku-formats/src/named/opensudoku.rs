//! The `<game>` elements of the OpenSudoku app.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::Settings;

pub(crate) fn game(tag: &BytesStart<'_>) -> Parsed {
    let invalid = |error: &dyn std::error::Error| Fault::Xml(error.to_string());
    let (mut settings, mut draft) = (Settings::default(), Err(Fault::EmptyRecord));
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| invalid(&error))?;
        let value =
            attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|it| invalid(&it))?;
        match attribute.key.as_ref() {
            "data" | "cells_data" if value.contains('|') => draft = saved_game(&value),
            "data" | "cells_data" => draft = Ok(Draft::from_characters(&value.replace(' ', ""))),
            name => _ = settings.set_unless_data(name, &value),
        }
    }
    Ok(draft?.under(&settings))
}

/// A game in progress has three to five fields for each cell: first its value, and last whether the
/// player may change it. Only the cells that may not are givens.
fn saved_game(data: &str) -> Parsed {
    let after_version = data.trim_start().strip_prefix("version:");
    let cells = after_version.and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    // One release wrote a bar too many after each note.
    let fields = cells.map_or(data, |(_, cells)| cells).split('|').map(str::trim);
    let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()));
    let bad = Fault::BadPart { part: "cells", format: "saved game" };
    let width = (3..=5).find(|width| fields.len() == width * 81).ok_or(bad.clone())?;
    let given = |cell: &[&str]| match (cell[0].parse(), cell[width - 1]) {
        (Ok(value), "0") => Some(value),
        (Ok(_), "1") => Some(0),
        _ => None,
    };
    Ok(Draft::from_values(
        &fields.chunks(width).map(given).collect::<Option<Vec<u8>>>().ok_or(bad)?,
    ))
}
