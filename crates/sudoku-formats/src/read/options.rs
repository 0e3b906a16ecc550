use sudoku_grid::{BoxShape, Constraint, Regions, Symbols, Variants};

use crate::format::Format;
use crate::settings::Settings;

/// What the caller knows about an input. All of it is optional.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) settings: Settings,
    pub(super) is_without_fast_path: bool,
    pub(super) opaque: Option<Box<str>>,
}

impl ReadOptions {
    /// Detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input is in this format.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// The boxes have this shape. A record that states another is unreadable.
    pub fn boxes(mut self, shape: BoxShape) -> Self {
        self.settings.boxes = Some(shape);
        self
    }

    /// The puzzles have this alphabet. A record that states another is unreadable.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.settings.symbols = Some(symbols);
        self
    }

    /// These rules hold, besides any that a record states.
    pub fn variants(mut self, variants: Variants) -> Self {
        self.settings.variants = variants;
        self
    }

    /// These constraints hold, besides any that a record states.
    pub fn constraints(mut self, constraints: impl IntoIterator<Item = Constraint>) -> Self {
        self.settings = self.settings.with_constraints(&Vec::from_iter(constraints));
        self
    }

    /// The puzzles are jigsaws with these regions. A record that states others is unreadable.
    pub fn regions(mut self, regions: Regions) -> Self {
        self.settings.regions = Some(regions);
        self
    }

    /// Unstable, for this project's jobs: the column or member of this name is kept, but is never
    /// taken for a puzzle, a solution or a rule.
    #[doc(hidden)]
    pub fn opaque(mut self, name: &str) -> Self {
        self.opaque = Some(name.into());
        self
    }

    /// Unstable, for this project's tests: reads every record by the general readers.
    #[doc(hidden)]
    pub fn without_fast_path(mut self) -> Self {
        self.is_without_fast_path = true;
        self
    }
}
