//! The kind of grid: what a file may not say for itself, or what to generate.

use sudoku_formats::ReadOptions;
use sudoku_generator::{Error, Recipe};
use sudoku_grid::{BoxShape, Regions, Rules, Size, Symbols, Variants};

const HEADING: &str = "Grid";

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct RuleArgs {
    /// The rows and columns of a box [default: the squarest, as in 2x3]
    #[arg(long = "box", value_name = "RxC", help_heading = HEADING)]
    boxes: Option<BoxShape>,

    /// The alphabet in value order, or `decimal` [default: the input's, or 1-9 then A-Z]
    #[arg(long, value_name = "STRING", help_heading = HEADING)]
    symbols: Option<Symbols>,

    /// Any of diagonal, windoku, jigsaw and latin, with commas between them
    #[arg(long, value_name = "LIST", help_heading = HEADING)]
    rules: Option<Variants>,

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
        options = self.rules.into_iter().fold(options, ReadOptions::variants);
        self.regions.iter().cloned().fold(options, ReadOptions::regions)
    }

    /// The size that the boxes, the regions or the alphabet imply, or else 9x9.
    pub(crate) fn implied_size(&self) -> Size {
        let by_layout = self.boxes.map(BoxShape::size).or(self.regions.as_ref().map(Regions::size));
        by_layout.or(self.symbols().size()).unwrap_or(Size::NINE)
    }

    /// A jigsaw without `--regions` gets random ones.
    pub(crate) fn recipe(&self, size: Size) -> Result<Recipe, Error> {
        self.symbols().check_fits(size)?;
        let variants = self.rules.unwrap_or_default();
        let mut rules = Rules::builder(size).variants(variants);
        if let Some(boxes) = self.boxes {
            rules = rules.boxes(boxes);
        }
        if let Some(regions) = &self.regions {
            rules = rules.regions(regions.clone());
        }
        match rules.build() {
            Err(sudoku_grid::Error::MissingRegions) => Recipe::jigsaw(size, variants),
            rules => Ok(Recipe::new(rules?)),
        }
    }
}

/// Reads the value of `--size`.
pub(crate) fn size(text: &str) -> Result<Size, String> {
    let size = text.parse().ok().and_then(|side| Size::new(side).ok());
    size.ok_or_else(|| format!("give a whole number from 1 to {}", Size::MAX.get()))
}
