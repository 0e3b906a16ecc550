//! The text of sigh's Interactive Sudoku Solver (ISS): items such as `.Cage~7~R2C1~R2C2`, where one
//! without a name holds givens. White space means nothing.

mod items;

use sudoku_grid::{BoxShape, Constraint, ConstraintKind as Kind, Digit, DigitSet, Size, Variants};

use super::houses;
use crate::cells::number::digit;
use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::Settings;
use crate::settings::rules::Rule;

/// Whether text starts with an item. A row of cells has no `~`, and no word in mixed case.
pub(crate) fn starts(text: &str) -> bool {
    let Some(item) = text.strip_prefix('.') else { return false };
    let rest = item.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &item[..item.len() - rest.len()];
    match name.as_bytes() {
        [] => rest.starts_with("~R"),
        [b'A'..=b'Z', ..] if rest.starts_with('~') => true,
        [b'A'..=b'Z', others @ ..] => {
            others.iter().filter(|it| it.is_ascii_lowercase()).count() > 4
        }
        _ => false,
    }
}

pub(super) fn read_word(word: &str) -> Option<Parsed> {
    (word.contains('~') && starts(word)).then(|| read(word))
}

pub(crate) fn read(text: &str) -> Parsed {
    let text: String = text.split_whitespace().collect();
    let items = Vec::from_iter(text.split('.').skip(1).map(|it| Vec::from_iter(it.split('~'))));
    let has = |name| items.iter().any(|item| item[0] == name);
    let bad = |item: &[&str]| Fault::BadItem(format!(".{:.60}", item.join("~")));

    let mut shapes = items.iter().filter(|item| item[0] == "Shape");
    let size = shapes.next().map_or(Ok(Size::NINE), |item| shape(item).ok_or_else(|| bad(item)))?;
    if shapes.next().is_some() {
        return Err(Fault::TwiceInIss("the shape".into()));
    }
    let has_boxes = !has("NoBoxes") && BoxShape::default_for(size).is_some();
    let (mut settings, mut allowed) = (Settings::default(), vec![size.digits(); size.cell_count()]);
    settings.variants.set(Variants::LATIN, !has_boxes && !has("Jigsaw"));
    for item in &items {
        match item[..] {
            ["Shape", ..] | ["NoBoxes"] => {}
            ["", ref givens @ ..] => {
                for given in givens {
                    let (at, digits) = candidates(given, size).ok_or_else(|| bad(item))?;
                    allowed[at] &= digits;
                    if allowed[at].is_empty() {
                        return Err(Fault::TwiceInIss(size.cell_at(at).to_string()));
                    }
                }
            }
            ["Jigsaw", .., map] if map.len() == size.cell_count() => {
                let labels = Vec::from_iter(map.bytes().map(|label| Some(label.into())));
                let set = if has_boxes { houses::add_extra_regions } else { houses::set_regions };
                set(&mut settings, size, &labels)?;
            }
            ["Jigsaw", ..] => return Err(bad(item)),
            ["Windoku"] => settings.variants |= Variants::WINDOKU,
            ["StrictKropki"] => {
                settings.add_rule(Rule::Kind(Kind::NON_CONSECUTIVE));
                settings.add_rule(Rule::Kind(Kind::NEGATIVE_RATIO));
            }
            _ => {
                for (kind, numbers, cells) in items::read(item, size)?.ok_or_else(|| bad(item))? {
                    settings.constraints.push(Constraint::new(kind, numbers, cells)?);
                }
            }
        }
        settings.check_constraint_count()?;
    }
    if has("AntiConsecutive") {
        part_dotted_cells(&mut settings.constraints)?;
    }
    houses::name_variants(&mut settings, size);
    if allowed.iter().any(|&digits| digits.len() > 1 && digits != size.digits()) {
        settings.restrict(size, &allowed);
    }
    let givens = allowed.iter().map(|digits| digits.single().map_or(0, Digit::value));
    Ok(Draft { settings, ..Draft::from_values(&Vec::from_iter(givens)) })
}

/// `Shape~6x6`, perhaps with its usual range of values.
fn shape(item: &[&str]) -> Option<Size> {
    let size: Size = item.get(1)?.parse().ok()?;
    let is_usual = |range: &&str| range.trim_start_matches("1-").parse() == Ok(size.get());
    (size.get() <= 16 && item[2..].iter().all(is_usual)).then_some(size)
}

/// The index and the digits of `R1C1_1_3`.
fn candidates(given: &str, size: Size) -> Option<(usize, DigitSet)> {
    let (cell, values) = given.split_once('_')?;
    let digits =
        values.split('_').map(|it| digit(it.parse().ok()?, size)).collect::<Option<_>>()?;
    Some((size.index_of(items::cell(cell, size)?), digits))
}

/// A dot exempts its cells from our `non-consecutive`, but not from ISS's.
fn part_dotted_cells(constraints: &mut Vec<Constraint>) -> Result<(), Fault> {
    for at in 0..constraints.len() {
        if [Kind::DIFFERENCE, Kind::RATIO].contains(&constraints[at].kind()) {
            let cells = constraints[at].cells().to_vec();
            constraints.push(Constraint::new(Kind::WHISPERS, vec![2], cells)?);
        }
    }
    Ok(())
}
