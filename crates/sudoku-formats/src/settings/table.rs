//! Each setting's name, and how it is parsed, spelled and merged.

use sudoku_grid::{
    BoxShape, Candidates, Constraint, ConstraintKind, DigitSet, Puzzle, Regions, Size, Symbols,
    Variants,
};

use super::rules::Rule;
use crate::cells::number::{self, count};
use crate::fault::Fault;
use crate::syntax::json::{self, Value};

/// What is stated about a puzzle beside its cells, by the input or by the caller.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub(crate) candidates: Option<Candidates>,
    pub(crate) boxes: Option<BoxShape>,
    pub(crate) variants: Variants,
    /// The kinds of constraint that are named as rules.
    pub(crate) kinds: Vec<ConstraintKind>,
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) regions: Option<Regions>,
    pub(crate) symbols: Option<Symbols>,
    /// What was stated and cannot be honoured. It refuses every puzzle that these settings govern.
    pub(crate) fault: Option<Box<Fault>>,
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
            ..Self::default()
        }
        .with_constraints(rules.constraints())
    }

    /// Keeps the first fault. As a statement, it returns `true`.
    pub(crate) fn refuse(&mut self, fault: Fault) -> bool {
        self.fault.get_or_insert(Box::new(fault));
        true
    }

    /// Allows each cell, in row order, only its own set, unless all sets are full.
    pub(crate) fn restrict(&mut self, size: Size, sets: &[DigitSet]) {
        let candidates = || Candidates::from_fn(size, |cell| sets[size.index_of(cell)]);
        self.candidates = sets.iter().any(|&set| set != size.digits()).then(candidates);
    }

    /// Fills the gaps from what holds more widely. Rules add up.
    pub(crate) fn or(mut self, general: &Self) -> Self {
        if general.is_empty() {
            return self;
        }
        self.fault = self.fault.or_else(|| general.fault.clone());
        for setting in &SETTINGS {
            if let Err(fault) = (setting.merge)(&mut self, general) {
                self.refuse(fault);
            }
        }
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(
            self,
            Self { candidates: None, boxes: None, regions: None, symbols: None, fault: None, .. }
        ) && self.variants.is_empty()
            && self.kinds.is_empty()
            && self.constraints.is_empty()
    }

    /// The characters of the alphabet in value order; none unless one is stated.
    pub(crate) fn alphabet(&self) -> Vec<char> {
        let symbols = self.symbols.as_ref().filter(|symbols| symbols.size().is_some());
        symbols.map_or_else(Vec::new, |symbols| symbols.to_string().chars().collect())
    }

    /// The alphabet, if its characters mean something else than they usually do.
    pub(crate) fn masked_alphabet(&self) -> Vec<char> {
        let is_standard =
            |symbols: &Symbols| symbols.size().is_none_or(|it| symbols.is_standard(it));
        if self.symbols.as_ref().is_none_or(is_standard) { Vec::new() } else { self.alphabet() }
    }

    /// The size that these settings imply.
    pub(crate) fn size(&self) -> Option<Size> {
        let by_rules = self.boxes.map(BoxShape::size).or(self.regions.as_ref().map(Regions::size));
        by_rules.or_else(|| self.symbols.as_ref()?.size())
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
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        SETTINGS.iter().filter_map(|setting| Some((setting.name, (setting.spell)(self)?)))
    }

    /// The same as the members of a JSON object, in which the long lists come last.
    pub(crate) fn json_fields(&self) -> Vec<(&'static str, String)> {
        let order = [1, 2, 3, 4, 0, 5].map(|at| &SETTINGS[at]);
        order.iter().filter_map(|it| Some((it.name, (it.spell_json)(self)?))).collect()
    }

    /// The line of a comment that states them, or nothing.
    pub(crate) fn comment(&self) -> String {
        if self.is_empty() { String::new() } else { format!("#{}\n", self.spell(' ')) }
    }

    /// Each setting as `name=value`, with this character before it.
    pub(crate) fn spell(&self, before: char) -> String {
        self.fields().map(|(name, value)| format!("{before}{name}={value}")).collect()
    }
}

pub(crate) struct Setting {
    pub(crate) name: &'static str,
    /// Takes text, or a list in JSON.
    pub(super) parse: fn(&mut Settings, &str) -> Result<(), Fault>,
    /// The value as text and as JSON, if it is stated.
    spell: fn(&Settings) -> Option<String>,
    spell_json: fn(&Settings) -> Option<String>,
    /// Fills a gap in the first from the second.
    pub(super) merge: fn(&mut Settings, &Settings) -> Result<(), Fault>,
}

/// In the order in which they are written as text.
pub(crate) static SETTINGS: [Setting; 6] = [
    Setting {
        name: "candidates",
        parse: |own, text| {
            own.candidates = Some(parse_candidates(text).ok_or(Fault::BadSetting("candidates"))?);
            Ok(())
        },
        spell: |own| own.candidates.as_ref().map(spell_candidates),
        spell_json: |own| {
            let values = |(_, digits): (_, DigitSet)| json::list(digits.iter());
            Some(json::list(own.candidates.as_ref()?.iter().map(values)))
        },
        merge: |own, general| fill(&mut own.candidates, &general.candidates),
    },
    Setting {
        name: "box",
        parse: |own, text| {
            let shape = joined(text.trim_end_matches([',', ';']), "x").parse()?;
            agree(BOX, &mut own.boxes, Some(&shape))
        },
        spell: |own| own.boxes.map(|shape| shape.to_string()),
        spell_json: |own| own.boxes.map(|shape| json::list([shape.rows(), shape.columns()])),
        merge: |own, general| agree(BOX, &mut own.boxes, general.boxes.as_ref()),
    },
    Setting {
        name: "rules",
        parse: Settings::parse_rules,
        spell: |own| if_any(own.rule_names()).map(|names| names.join(",")),
        spell_json: |own| {
            if_any(own.rule_names()).map(|all| json::list(all.into_iter().map(json::string)))
        },
        merge: |own, general| {
            own.variants |= general.variants;
            general.kinds.iter().for_each(|&kind| own.add_rule(Rule::Kind(kind)));
            Ok(())
        },
    },
    Setting {
        name: "regions",
        parse: |own, text| agree(REGIONS, &mut own.regions, Some(&parse_regions(text)?)),
        spell: |own| own.regions.as_ref().map(Regions::to_string),
        spell_json: |own| {
            let regions = own.regions.as_ref()?;
            Some(json::list(regions.size().cells().map(|cell| regions.region_of(cell) + 1)))
        },
        merge: |own, general| agree(REGIONS, &mut own.regions, general.regions.as_ref()),
    },
    Setting {
        name: "symbols",
        parse: |own, text| {
            // `[12]` is an alphabet of four symbols, and none has a quote or a comma twice.
            let symbols = text.parse().or_else(|_| joined(text, "").parse())?;
            agree("the alphabet", &mut own.symbols, Some(&symbols))
        },
        spell: |own| own.symbols.as_ref().map(Symbols::to_string),
        spell_json: |own| Some(json::string(&own.symbols.as_ref()?.to_string())),
        merge: |own, general| fill(&mut own.symbols, &general.symbols),
    },
    Setting {
        name: "constraints",
        parse: Settings::parse_constraints,
        spell: |own| if_any(own.spelled_constraints()).map(|all| all.join(";")),
        spell_json: |own| {
            if_any(own.spelled_constraints())
                .map(|all| json::list(all.iter().map(|it| json::string(it))))
        },
        merge: |own, general| own.prepend_constraints(&general.constraints),
    },
];

fn if_any<T>(list: Vec<T>) -> Option<Vec<T>> {
    (!list.is_empty()).then_some(list)
}

const BOX: &str = "the box shape";
const REGIONS: &str = "the layout of the regions";

fn fill<T: Clone>(own: &mut Option<T>, general: &Option<T>) -> Result<(), Fault> {
    *own = own.take().or_else(|| general.clone());
    Ok(())
}

/// As [`fill`], for a value that the two may not differ in.
fn agree<T: Clone + PartialEq + ToString>(
    what: &'static str,
    own: &mut Option<T>,
    other: Option<&T>,
) -> Result<(), Fault> {
    match (&*own, other) {
        (Some(own), Some(other)) if own != other => {
            Err(Fault::Conflict(what, own.to_string(), other.to_string()))
        }
        _ => fill(own, &other.cloned()),
    }
}

pub(super) fn parse_regions(text: &str) -> Result<Regions, sudoku_grid::Error> {
    match list(text).and_then(Value::flattened) {
        Some(all) => Regions::from_labels(&Vec::from_iter(all.iter().map(|it| it.text()))),
        None => text.parse(),
    }
}

fn list(text: &str) -> Option<Value<'_>> {
    text.starts_with('[').then(|| Value::parse(text).ok())?
}

/// The elements of a JSON list with this between them, or else the text itself.
fn joined(text: &str, between: &str) -> String {
    let spell = |it: Value<'_>| count(it.text()).map_or(it.content().into(), |n| n.to_string());
    let elements = list(text).and_then(Value::elements);
    elements.map_or(text.into(), |all| Vec::from_iter(all.into_iter().map(spell)).join(between))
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

/// That spelling, or in JSON a group or a list of values for each cell, in one list or in rows.
fn parse_candidates(text: &str) -> Option<Candidates> {
    let opening = text.chars().filter(|c| !c.is_whitespace()).take(3);
    let groups: Vec<String> = match list(text) {
        Some(list) if text.contains('"') || opening.eq("[[[".chars()) => {
            list.flattened()?.iter().map(|group| group.content().into()).collect()
        }
        Some(list) => list.elements()?.iter().map(|group| group.text().into()).collect(),
        None => text.split(',').map(String::from).collect(),
    };
    let size = Size::from_cell_count(groups.len()).ok()?;
    let digit = |value: Option<usize>| number::digit(value?, size);
    let set = |group: &String| match list(group).and_then(Value::elements) {
        Some(values) => values.iter().map(|value| digit(count(&value.content()))).collect(),
        None if Symbols::standard().is_decimal(size) => {
            group.split_terminator('/').map(|number| digit(count(number))).collect()
        }
        None => group.trim().chars().map(|c| digit(c.to_digit(36).map(|v| v as usize))).collect(),
    };
    let sets: Vec<DigitSet> = groups.iter().map(set).collect::<Option<_>>()?;
    Some(Candidates::from_fn(size, |cell| sets[size.index_of(cell)]))
}
