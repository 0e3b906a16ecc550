//! Which key of a plan is likeliest to mend a fault of the layout.

use sudoku_render::Error as RenderError;

use super::table::{Place, Table, Value};
use crate::error::Error;

#[derive(Clone, Debug)]
pub(super) struct Blame {
    /// The texts that must fit a place of their own. All others flow over pages.
    headings: Vec<(String, Place)>,
    per_page: Vec<Place>,
    back_cover: Place,
    paper: Place,
    gutter: Place,
    key_size: Place,
    font: Place,
    language: Place,
}

impl Blame {
    pub(super) fn new(root: &Table<'_>) -> Result<Self, Error> {
        let tables = |key| -> Result<Vec<_>, Error> {
            root.get(key).into_iter().flat_map(Value::items).map(Value::table).collect()
        };
        let sections = tables("section")?;
        let mut headings = Vec::new();
        headings.extend(["title", "subtitle", "author"].iter().flat_map(|key| root.get(key)));
        for table in tables("front")?.iter().chain(&sections).chain(&tables("back")?) {
            headings.extend(table.get("title"));
        }
        headings.extend(tables("text")?.iter().flat_map(Table::values));
        let heading = |value: Value<'_>| Ok((one_line(value.text()?), value.place()));

        // The last is the one to add, if the plan has none of them.
        let first_of = |keys: &[&str]| {
            let value = keys.iter().find_map(|key| root.get(key));
            value.map_or_else(|| root.missing(keys[keys.len() - 1]), Value::place)
        };
        let back_cover = tables("cover")?.first().and_then(|cover| cover.get("text"));
        Ok(Self {
            headings: headings.into_iter().map(heading).collect::<Result<_, Error>>()?,
            per_page: sections.iter().map(|section| section.place_of("per-page")).collect(),
            back_cover: back_cover.map_or_else(|| root.place_of("title"), Value::place),
            paper: first_of(&["margin", "gutter", "paper"]),
            gutter: first_of(&["gutter", "margin"]),
            key_size: first_of(&["key-size", "large-print", "paper"]),
            font: first_of(&["font"]),
            language: first_of(&["language", "large-print", "paper"]),
        })
    }

    pub(super) fn locate(&self, error: RenderError) -> Error {
        let place = match &error {
            RenderError::SmallGrids { section, .. } => &self.per_page[*section],
            RenderError::LongHeading(text) | RenderError::SmallText { text, .. } => {
                self.source_of(text).unwrap_or(&self.language)
            }
            RenderError::MissingGlyph { text, .. } => self.source_of(text).unwrap_or(&self.font),
            RenderError::LargeKey => &self.key_size,
            RenderError::NarrowGutter(_) => &self.gutter,
            RenderError::NoRoom | RenderError::LongRules(_) => &self.paper,
            RenderError::LongCoverText => &self.back_cover,
            _ => return error.into(),
        };
        place.fault(error)
    }

    /// A line of the book is a heading, a part of one, or one with its numbers filled in.
    fn source_of(&self, line: &str) -> Option<&Place> {
        let line = one_line(line);
        let longest_word = line.split(' ').max_by_key(|word| word.len())?;
        let first = |is_source: &dyn Fn(&str) -> bool| {
            self.headings.iter().find(|(heading, _)| is_source(heading)).map(|(_, place)| place)
        };
        first(&|heading| heading == line)
            .or_else(|| first(&|heading| heading.split(' ').any(|word| word == longest_word)))
    }
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_ascii_whitespace()).join(" ")
}
