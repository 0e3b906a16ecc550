//! Which puzzles a section of the plan asks for.

use sudoku_formats::{ReadOptions, Record};
use sudoku_generator::RuleList;
use sudoku_grid::Size;
use sudoku_logic::{Level, Scale};
use sudoku_permutations::Seed;

use super::options::BookOptions;
use super::table::{Place, Table, Value};
use crate::batch::Generation;
use crate::error::Error;
use crate::generate::GenerateOptions;
use crate::reasoning::ScaleChoice;
use crate::text;

/// Twice what the thickest paperback holds at six to a page.
pub(super) const MOST_PUZZLES: usize = 10_000;

const COMMON_KEYS: [&str; 8] =
    ["title", "text", "per-page", "count", "rising", "level", "scale", "file"];
const RECIPE_KEYS: [&str; 10] =
    ["size", "box", "rules", "symbols", "clues", "rating", "needs", "symmetry", "minimal", "seed"];

pub(super) struct Wanted {
    pub(super) source: Source,
    /// `None` takes a whole file.
    pub(super) count: Option<usize>,
    pub(super) scale: ScaleChoice,
    pub(super) is_rising: bool,
    /// That of the file, or else of the section.
    pub(super) place: Place,
}

pub(super) enum Source {
    Recipe(Box<Generation>, Seed),
    /// Only puzzles of the level are taken.
    File {
        name: String,
        records: Vec<Record>,
        level: Option<Level>,
    },
}

impl Wanted {
    /// The most puzzles that it can get.
    pub(super) fn most(&self) -> usize {
        match (&self.source, self.count) {
            (Source::File { records, .. }, None) => records.len(),
            (_, count) => count.unwrap_or_default(),
        }
    }

    pub(super) fn is_generated(&self) -> bool {
        matches!(self.source, Source::Recipe(..))
    }
}

/// `seed` serves unless the section has its own.
pub(super) fn read(table: &Table<'_>, seed: &str, options: &BookOptions) -> Result<Wanted, Error> {
    let source = match table.get("file") {
        Some(file) => {
            table.allow("a section with a file", &COMMON_KEYS)?;
            let (name, level) = (file.text()?.to_owned(), table.read("level", Value::parse)?);
            Source::File { name, level, records: read_puzzles(file, options)? }
        }
        None => {
            table.allow("a section", &[&COMMON_KEYS[..], &RECIPE_KEYS].concat())?;
            table.need("count")?;
            let recipe = recipe(table)?.search(options.search.clone());
            let generation = Generation::new(&recipe).map_err(|error| table.place.fault(error))?;
            let seed = table.read("seed", Value::parse)?.unwrap_or_else(|| Seed::from_text(seed));
            Source::Recipe(Box::new(generation), seed)
        }
    };
    // The default scale gives way to the players' for a puzzle with constraints.
    let scale = table.read("scale", Value::parse::<Scale>)?.filter(|&it| it != Scale::default());
    Ok(Wanted {
        source,
        count: table.read("count", |it| it.whole(1..=MOST_PUZZLES as u32))?.map(|it| it as usize),
        scale: scale.map(ScaleChoice::from).unwrap_or_default(),
        is_rising: table.read("rising", Value::flag)?.unwrap_or(false),
        place: table.place_of("file"),
    })
}

fn recipe(table: &Table<'_>) -> Result<GenerateOptions, Error> {
    let mut recipe = GenerateOptions::new();
    for value in table.values() {
        recipe = match value.key {
            "size" => recipe.size(Size::new(value.whole(1..=Size::MAX.get() as u32)? as usize)?),
            "box" => recipe.boxes(value.parse()?),
            "symbols" => recipe.symbols(value.parse()?),
            "level" => recipe.level(value.parse()?),
            "scale" => recipe.scale(value.parse()?),
            "clues" => recipe.clues(value.range()?),
            "rating" => recipe.rating(value.range()?),
            "minimal" => recipe.minimal(value.flag()?),
            "symmetry" => recipe.symmetry(words(value)?.parse().map_err(|it| value.fault(it))?),
            "rules" => {
                let rules: RuleList = words(value)?.parse().map_err(|it| value.fault(it))?;
                recipe.variants(rules.variants).kinds(rules.kinds)
            }
            "needs" => words(value)?.split(',').map(str::trim).fold(recipe, GenerateOptions::needs),
            _ => recipe,
        };
    }
    recipe.check_needs().map_err(|error| table.place_of("needs").fault(error))?;
    Ok(recipe)
}

/// A list of texts as one, with commas between them.
fn words(value: Value<'_>) -> Result<String, Error> {
    Ok(value.items().into_iter().map(Value::text).collect::<Result<Vec<_>, _>>()?.join(","))
}

/// The puzzles in the file of this name, all of which must be readable.
pub(super) fn read_puzzles(file: Value<'_>, options: &BookOptions) -> Result<Vec<Record>, Error> {
    let name = file.text()?;
    let bytes = options.read(name).map_err(|cause| file.fault(cause))?;
    let reading = text::read(bytes, &ReadOptions::new());
    let reading = reading.map_err(|error| file.fault(format!("{name}: {error}")))?;
    match reading.unreadable().first() {
        Some(it) => Err(file.fault(format!("{name}: line {}: {}", it.line(), it.cause()))),
        None => Ok(reading.into_puzzles()),
    }
}
