//! Reads a plan, and every file that it names.

use sudoku_formats::Record;
use sudoku_render::volume::{self, Chapter, Cover, LEAST_LINE, LEAST_MARGIN_MM, Stock, Volume};
use sudoku_render::{Font, Language, Paper};

use super::blame::Blame;
use super::options::BookOptions;
use super::section::{self, MOST_PUZZLES, Wanted, read_puzzles};
use super::table::{self, Table, Value};
use crate::error::Error;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "title", "subtitle", "author", "copyright", "seed", "exclude", "first-number", "language",
    "paper", "stock", "large-print", "margin", "gutter", "line-weight", "key-size", "font",
    "bold-font", "contents", "how-to-play", "solutions", "levels", "bookmarks",
    "cover", "front", "section", "back", "text",
];

/// Each section and each page of one's own takes a page or more, of the 828 that a shop binds.
const MOST_PARTS: usize = 500;
/// The most characters of a title, a subtitle or an author.
const LONGEST_HEADING: usize = 500;

pub(super) struct Plan {
    /// Its sections have no puzzles yet.
    pub(super) volume: Volume,
    pub(super) sections: Vec<Wanted>,
    pub(super) excluded: Vec<Record>,
    pub(super) has_levels: bool,
    pub(super) has_cover: bool,
    pub(super) blame: Blame,
}

impl Plan {
    pub(super) fn read(text: &str, options: &BookOptions) -> Result<Self, Error> {
        let (entries, line_ends) = (table::parse(text)?, table::line_ends(text));
        let root = Table::root(&line_ends, &entries);
        root.allow("a plan", KEYS)?;
        for key in ["front", "section", "back"] {
            let parts = root.get(key).map(Value::items).unwrap_or_default();
            if let Some(surplus) = parts.get(MOST_PARTS) {
                return Err(surplus.fault(format!("a book has at most {MOST_PARTS} of these")));
            }
        }
        let reader = Reader { options, font: read_font(&root, options)? };
        let mut volume = reader.volume(&root)?;

        let seed = root.read("seed", Value::parse)?.unwrap_or_else(|| volume.title.clone());
        let (mut sections, mut count) = (Vec::new(), 0);
        for (number, value) in (1..).zip(root.need("section")?.items()) {
            let table = value.table()?;
            let wanted = section::read(&table, &format!("{seed}/{number}"), options)?;
            table.read("symbols", |it| reader.check_font(it, &it.parse::<String>()?))?;
            count += wanted.most();
            if count > MOST_PUZZLES {
                let cause = format!("a book holds at most {MOST_PUZZLES} puzzles: lower a count");
                return Err(table.place_of("count").fault(cause));
            }
            volume.sections.push(volume::Section {
                opening: reader.chapter(&table)?,
                per_page: table.read("per-page", Value::parse)?,
                puzzles: Vec::new(),
                example: None,
            });
            sections.push(wanted);
        }
        if sections.is_empty() {
            return Err(root.place_of("section").fault("a book needs at least one"));
        }
        let mut excluded = Vec::new();
        for file in root.get("exclude").into_iter().flat_map(Value::items) {
            excluded.extend(read_puzzles(file, options)?);
        }
        Ok(Self {
            volume,
            sections,
            excluded,
            has_levels: root.read("levels", Value::flag)?.unwrap_or(true),
            has_cover: root.get("cover").is_some(),
            blame: Blame::new(&root)?,
        })
    }
}

fn read_font(root: &Table<'_>, options: &BookOptions) -> Result<Font, Error> {
    let read = |value: Value<'_>| {
        let file = options.read(value.text()?).map_err(|cause| value.fault(cause))?;
        Font::new(file).map_err(|error| value.fault(error))
    };
    let regular = root.read("font", read)?.unwrap_or_default();
    Ok(root.read("bold-font", read)?.into_iter().fold(regular, Font::bold))
}

/// Reads all that is printed, which the font must be able to set.
struct Reader<'a> {
    options: &'a BookOptions,
    font: Font,
}

impl Reader<'_> {
    fn volume(&self, root: &Table<'_>) -> Result<Volume, Error> {
        let unless_off = |key| Ok::<_, Error>(root.read(key, Value::flag)?.unwrap_or(true));
        let mut volume = Volume {
            title: self.title(root)?,
            subtitle: root.read("subtitle", |it| self.heading(it))?.unwrap_or_default(),
            author: root.read("author", |it| self.heading(it))?.unwrap_or_default(),
            copyright: self.text(root, "copyright")?,
            front: self.chapters(root, "front")?,
            sections: Vec::new(),
            back: self.chapters(root, "back")?,
            cover: root.read("cover", |it| self.cover(&it.table()?))?.unwrap_or_default(),
            first_number: root.read("first-number", |it| it.whole(0..=999_999))?.unwrap_or(1),
            has_contents: unless_off("contents")?,
            has_rules: unless_off("how-to-play")?,
            has_key: unless_off("solutions")?,
            has_bookmarks: unless_off("bookmarks")?,
            language: self.language(root)?,
            font: self.font.clone(),
            size: root.read("paper", Value::parse)?.unwrap_or(Paper::SixByNine.into()),
            stock: root.read("stock", stock)?.unwrap_or_default(),
            is_large_print: root.read("large-print", Value::flag)?.unwrap_or(false),
            margin_mm: root.read("margin", |it| it.millimetres(LEAST_MARGIN_MM..=100.0))?,
            gutter_mm: root.read("gutter", |it| it.millimetres(0.0..=100.0))?,
            line_weight: root.read("line-weight", |it| it.points(LEAST_LINE..=3.0))?,
            key_size: None,
        };
        volume.key_size = root.read("key-size", |it| it.points(volume.least_type()..=72.0))?;
        Ok(volume)
    }

    fn language(&self, root: &Table<'_>) -> Result<Language, Error> {
        let read = |value: Value<'_>| {
            let name = value.text()?;
            if !name.ends_with(".toml") {
                return value.parse();
            }
            let file = self.options.read(name).map_err(|cause| value.fault(cause))?;
            let in_file = |cause: String| value.fault(format!("{name}: {cause}"));
            let file =
                String::from_utf8(file).map_err(|_| in_file("save it as UTF-8".to_owned()))?;
            Language::from_toml(&file).map_err(|error| in_file(error.to_string()))
        };
        let mut language: Language = root.read("language", read)?.unwrap_or_default();
        for value in root.read("text", Value::table)?.iter().flat_map(Table::values) {
            language.set(value.key, &self.printable(value)?).map_err(|error| value.fault(error))?;
        }
        Ok(language)
    }

    fn cover(&self, table: &Table<'_>) -> Result<Cover, Error> {
        table.allow("the cover", &["colour", "text", "spine"])?;
        Ok(Cover {
            colour: table.read("colour", colour)?,
            text: self.text(table, "text")?,
            spine_mm: table.read("spine", |it| it.millimetres(1.0..=100.0))?,
        })
    }

    fn chapters(&self, root: &Table<'_>, key: &str) -> Result<Vec<Chapter>, Error> {
        let read = |value: Value<'_>| {
            let table = value.table()?;
            table.allow("a page", &["title", "text"])?;
            self.chapter(&table)
        };
        root.get(key).into_iter().flat_map(Value::items).map(read).collect()
    }

    fn chapter(&self, table: &Table<'_>) -> Result<Chapter, Error> {
        Ok(Chapter { title: self.title(table)?, text: self.text(table, "text")? })
    }

    fn title(&self, table: &Table<'_>) -> Result<String, Error> {
        let value = table.need("title")?;
        let title = Some(self.heading(value)?).filter(|title| !title.trim().is_empty());
        title.ok_or_else(|| value.fault("it is empty"))
    }

    fn heading(&self, value: Value<'_>) -> Result<String, Error> {
        if value.text()?.chars().count() > LONGEST_HEADING {
            return Err(value.fault(format!("it may have at most {LONGEST_HEADING} characters")));
        }
        self.printable(value)
    }

    fn text(&self, table: &Table<'_>, key: &str) -> Result<String, Error> {
        Ok(table.read(key, |value| self.printable(value))?.unwrap_or_default())
    }

    /// Its line ends are the same, whichever system the plan was saved on.
    fn printable(&self, value: Value<'_>) -> Result<String, Error> {
        let text = value.text()?.replace("\r\n", "\n");
        self.check_font(value, &text).map(|()| text)
    }

    fn check_font(&self, value: Value<'_>, text: &str) -> Result<(), Error> {
        self.font.check(text).map_err(|error| value.fault(error))
    }
}

fn stock(value: Value<'_>) -> Result<Stock, Error> {
    match &*value.text()?.to_ascii_lowercase() {
        "white" => Ok(Stock::White),
        "cream" => Ok(Stock::Cream),
        _ => Err(value.fault("give \"white\" or \"cream\"")),
    }
}

fn colour(value: Value<'_>) -> Result<[u8; 3], Error> {
    let is_sound = |hex: &&str| hex.len() == 6 && hex.bytes().all(|it| it.is_ascii_hexdigit());
    let number = value
        .text()?
        .strip_prefix('#')
        .filter(is_sound)
        .and_then(|hex| u32::from_str_radix(hex, 16).ok());
    let [_, colour @ ..] =
        number.ok_or_else(|| value.fault("give a colour as in \"#1f3a5f\""))?.to_be_bytes();
    Ok(colour)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ODD_VALUES: [&str; 12] = [
        "",
        "-1",
        "1e39",
        "nan",
        "99999999999999999999",
        "true",
        "''",
        "'\u{7}'",
        "[]",
        "[9, 1]",
        "[[1], 'a']",
        "{ a = 1 }",
    ];

    #[test]
    fn a_damaged_plan_is_read_or_refused_by_its_line() {
        let of_section = ["count", "per-page", "size", "box", "rules", "clues", "rating", "file"];
        let keys = KEYS.iter().map(|&key| (0, key)).chain(of_section.map(|key| (3, key)));
        for (place, key) in keys {
            for value in ODD_VALUES {
                let mut lines = vec!["title = 'A'", "[[section]]", "title = 'B'", "count = 1"];
                let odd = format!("{key} = {value}");
                lines.insert(place, &odd);
                lines.dedup_by_key(|line| line.split(' ').next());
                if let Err(error) = Plan::read(&lines.join("\n"), &BookOptions::new()) {
                    assert!(matches!(error, Error::Plan { line: 1..=5, .. }), "{odd}: {error}");
                }
            }
        }
    }
}
