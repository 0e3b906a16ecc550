//! The kind of grid: what a file may not say for itself, or what to generate.

use std::error::Error;
use std::str::FromStr;

use sudoku_formats::{ReadOptions, Record};
use sudoku_grid::{BoxShape, Regions, Size, Symbols};
use sudoku_toolkit::{GenerateOptions, GridRules, Kinds, RuleList};

const HEADING: &str = "Grid";

// `generate` takes other rules, by a `RuleList`. A doc comment here would head each command's help.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct RuleArgs<
    R: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static = GridRules,
> {
    /// The rows and columns of a box [default: the squarest, as in 2x3]
    #[arg(long = "box", value_name = "RxC", help_heading = HEADING)]
    boxes: Option<BoxShape>,

    /// The alphabet in value order, or `decimal` [default: the input's, or 1-9 then A-Z]
    #[arg(long, value_name = "STRING", help_heading = HEADING)]
    symbols: Option<Symbols>,

    /// Any of diagonal, windoku, jigsaw and latin, or rules without cells such as anti-knight, with
    /// commas between them
    #[arg(long, value_name = "LIST", help_heading = HEADING)]
    rules: Option<R>,

    /// The regions of a jigsaw, one symbol for each cell
    #[arg(long, value_name = "STRING", help_heading = HEADING)]
    regions: Option<Regions>,
}

impl RuleArgs {
    pub(crate) fn symbols(&self) -> Symbols {
        self.symbols.clone().unwrap_or_default()
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        let mut options = self.boxes.into_iter().fold(ReadOptions::new(), ReadOptions::boxes);
        options = self.symbols.iter().cloned().fold(options, ReadOptions::symbols);
        if let Some(GridRules { variants, constraints }) = self.rules.clone() {
            options = options.variants(variants).constraints(constraints);
        }
        self.regions.iter().cloned().fold(options, ReadOptions::regions)
    }

    /// Takes what no bare position of this puzzle can show: the order of a word's letters, and the
    /// houses of a size without boxes.
    pub(super) fn fill_in_from(&mut self, original: &Record) {
        let (rules, symbols) = (original.puzzle().rules(), original.symbols());
        if symbols.size().is_some() && !symbols.to_string().chars().is_sorted() {
            self.symbols.get_or_insert_with(|| symbols.clone());
        }
        if BoxShape::default_for(rules.size()).is_none() {
            self.rules.get_or_insert_default().variants |= rules.variants();
            self.regions = self.regions.take().or(rules.regions().cloned());
        }
    }

    /// The kind of grid to generate.
    pub(crate) fn apply_to(&self, mut options: GenerateOptions) -> GenerateOptions {
        options = self.boxes.into_iter().fold(options, GenerateOptions::boxes);
        options = self.regions.iter().cloned().fold(options, GenerateOptions::regions);
        options.variants(self.rules.clone().unwrap_or_default().variants).symbols(self.symbols())
    }
}

impl RuleArgs<RuleList> {
    pub(crate) fn kinds(&self) -> Kinds {
        self.rules.unwrap_or_default().kinds
    }

    pub(crate) fn houses(&self) -> RuleArgs {
        let Self { boxes, symbols, rules, regions } = self.clone();
        RuleArgs {
            boxes,
            symbols,
            rules: rules.map(|it| GridRules { variants: it.variants, constraints: Vec::new() }),
            regions,
        }
    }
}

/// Reads the value of `--size`.
pub(crate) fn size(text: &str) -> Result<Size, String> {
    let size = text.parse().ok().and_then(|side| Size::new(side).ok());
    size.ok_or_else(|| format!("give a whole number from 1 to {}", Size::MAX.get()))
}
