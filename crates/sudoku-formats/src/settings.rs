//! The `name=value` fields that say what a grid of cells cannot: its rules, alphabet and
//! candidates.

use std::borrow::Cow;
use std::fmt;

use sudoku_grid::{
    BoxShape, Candidates, Digit, DigitSet, Puzzle, Regions, Size, Symbols, Variants,
};

use crate::fault::Fault;

/// The name of each setting, in the order in which they are written.
pub(crate) const NAMES: [&str; 5] = ["candidates", "box", "rules", "regions", "symbols"];

/// What is stated about a puzzle beside its cells, by the input or by the caller.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub(crate) candidates: Option<Candidates>,
    pub(crate) boxes: Option<BoxShape>,
    pub(crate) variants: Variants,
    pub(crate) regions: Option<Regions>,
    pub(crate) symbols: Option<Symbols>,
}

impl Settings {
    /// Whatever a reader would not assume about this puzzle.
    pub(crate) fn of(puzzle: &Puzzle, symbols: &Symbols) -> Self {
        let (rules, size) = (puzzle.rules(), puzzle.size());
        // A lone `1` would not be taken for a puzzle.
        let assumed = BoxShape::default_for(size).filter(|_| size.get() > 1);
        Self {
            candidates: puzzle.restrictions().cloned(),
            boxes: rules.box_shape().filter(|&shape| Some(shape) != assumed),
            variants: rules.variants(),
            regions: rules.regions().cloned(),
            symbols: (!symbols.is_standard(size)).then(|| symbols.clone()),
        }
    }

    /// Takes the settings out of a line, and returns them with the rest of it.
    pub(crate) fn extract(line: &str) -> Result<(Self, Cow<'_, str>), Fault> {
        let mut settings = Self::default();
        if !line.contains('=') {
            return Ok((settings, line.into()));
        }
        let mut rest = String::new();
        for word in line.split_inclusive([' ', '\t']) {
            match word.trim_end().split_once('=') {
                Some((name, value)) if NAMES.contains(&name) => settings.set(name, value)?,
                _ => rest.push_str(word),
            }
        }
        Ok((settings, rest.into()))
    }

    /// The settings of a text that is nothing else.
    pub(crate) fn alone(text: &str) -> Option<Result<Self, Fault>> {
        let is_setting =
            |word: &str| word.split_once('=').is_some_and(|(name, _)| NAMES.contains(&name));
        let last = text.split_whitespace().next_back()?;
        // A spreadsheet pads a line with empty fields. Other settings may end in any character.
        let may_be_padded = last.starts_with("rules=") || last.starts_with("box=");
        let text = if may_be_padded { text.trim_end().trim_end_matches([',', ';']) } else { text };
        text.split_whitespace().all(is_setting).then(|| Ok(Self::extract(text)?.0))
    }

    /// Sets one of [`NAMES`] from text.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        match name {
            "candidates" => self.candidates = Some(parse_candidates(value)?),
            "box" => self.boxes = Some(value.parse()?),
            "rules" if value.to_ascii_lowercase().contains("killer") => return Err(Fault::Killer),
            "rules" => self.variants |= value.parse()?,
            "regions" => self.regions = Some(value.parse()?),
            _ => self.symbols = Some(value.parse()?),
        }
        Ok(())
    }

    /// Fills the gaps from what holds for the whole input. Rules add up.
    pub(crate) fn or(self, general: &Self) -> Result<Self, Fault> {
        Ok(Self {
            candidates: self.candidates.or_else(|| general.candidates.clone()),
            boxes: agreed("the box shape", self.boxes, &general.boxes)?,
            variants: self.variants | general.variants,
            regions: agreed("the layout of the regions", self.regions, &general.regions)?,
            symbols: self.symbols.or_else(|| general.symbols.clone()),
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The characters of the alphabet in value order; none unless one is stated.
    pub(crate) fn alphabet(&self) -> Vec<char> {
        match &self.symbols {
            Some(symbols) if *symbols != Symbols::decimal() => {
                symbols.to_string().chars().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The alphabet, if its characters mean something else than they usually do.
    pub(crate) fn masked_alphabet(&self) -> Vec<char> {
        let alphabet = self.alphabet();
        let stated = Size::new(alphabet.len()).ok().zip(self.symbols.as_ref());
        if stated.is_some_and(|(size, symbols)| symbols.is_standard(size)) {
            Vec::new()
        } else {
            alphabet
        }
    }

    /// The size that these settings imply.
    pub(crate) fn size(&self) -> Option<Size> {
        let by_rules = self.boxes.map(BoxShape::size).or(self.regions.as_ref().map(Regions::size));
        by_rules.or_else(|| Size::new(self.alphabet().len()).ok())
    }

    /// The fewest cells that count as a row. Without a stated reason to expect a tiny grid, short
    /// runs of digits are numbers.
    pub(crate) fn least_side(&self) -> usize {
        match self.size() {
            Some(size) => size.get().min(4),
            None if self.variants.contains(Variants::LATIN) => 1,
            None => 4,
        }
    }

    /// The name and the text of each setting that is stated.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let values = [
            self.candidates.as_ref().map(spell_candidates),
            self.boxes.map(|shape| shape.to_string()),
            (!self.variants.is_empty()).then(|| self.variants.to_string()),
            self.regions.as_ref().map(Regions::to_string),
            self.symbols.as_ref().map(Symbols::to_string),
        ];
        NAMES.into_iter().zip(values).filter_map(|(name, value)| Some((name, value?)))
    }

    /// Each setting as `name=value`, with this character before it.
    pub(crate) fn spell(&self, before: char) -> String {
        self.fields().map(|(name, value)| format!("{before}{name}={value}")).collect()
    }
}

fn agreed<T: Clone + PartialEq + fmt::Display>(
    what: &'static str,
    own: Option<T>,
    general: &Option<T>,
) -> Result<Option<T>, Fault> {
    match (own, general) {
        (Some(own), Some(general)) if own != *general => {
            Err(Fault::Conflict(what, own.to_string(), general.to_string()))
        }
        (own, general) => Ok(own.or_else(|| general.clone())),
    }
}

/// One group of standard symbols for each cell, divided by commas. Above 35x35, slashes divide the
/// numbers of a group.
fn spell_candidates(candidates: &Candidates) -> String {
    let (symbols, size) = (Symbols::standard(), candidates.size());
    let group = |(_, digits): (_, DigitSet)| {
        let digits = digits.iter().map(|digit| symbols.spell(digit, size).to_string());
        digits.collect::<Vec<_>>().join(if symbols.is_decimal(size) { "/" } else { "" })
    };
    candidates.iter().map(group).collect::<Vec<_>>().join(",")
}

fn parse_candidates(text: &str) -> Result<Candidates, Fault> {
    let fault = || Fault::BadSetting("candidates");
    let size = Size::from_cell_count(text.split(',').count()).map_err(|_| fault())?;
    let digit = |value: Option<u8>| {
        value.and_then(Digit::new).filter(|&digit| size.digits().contains(digit))
    };
    let mut candidates = Candidates::full(size);
    for (cell, group) in size.cells().zip(text.split(',')) {
        let digits: Option<DigitSet> = if Symbols::standard().is_decimal(size) {
            group.split_terminator('/').map(|number| digit(number.parse().ok())).collect()
        } else {
            group.chars().map(|symbol| digit(symbol.to_digit(36).map(|v| v as u8))).collect()
        };
        candidates.set(cell, digits.ok_or_else(fault)?);
    }
    Ok(candidates)
}
