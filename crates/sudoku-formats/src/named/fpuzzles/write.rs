//! Writing f-puzzles JSON, and SudokuPad's links to it.

use sudoku_grid::{
    Cell, Constraint, ConstraintKind as Kind, Grid, HouseKind, Puzzle, Rules, Variants, marks,
};

use super::drawings;
use super::keys::{DIRECTIONS, Key, NEGATIVES, Shape};
use super::spelling::{name, names, place};
use crate::named::houses::usual_region;
use crate::record::Record;
use crate::settings::Settings;
use crate::syntax::json::{list, object, string};

/// The largest side that the editor offers.
const LARGEST: usize = 16;

/// The JSON, or else the thing that f-puzzles has no words for. A record adds its title, author,
/// rule text and drawings. In a link, a puzzle without rule text gets one.
pub(crate) fn spell(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    record: Option<&Record>,
    is_link: bool,
) -> Result<String, String> {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    if size.get() > LARGEST {
        return Err(format!("a {size} grid"));
    }
    let constraints = with_variants(rules);
    let mut members = vec![("size", size.get().to_string())];
    let own = |name| Some((name, record?.member(name)?.to_owned()));
    let explained = || ("ruleset", string(&rule_text(rules, &constraints)));
    members.extend(["title", "author"].into_iter().filter_map(own));
    members.extend(own("ruleset").or_else(|| is_link.then(explained)));

    // A reader of givens alone would pass over the keys, so our own word for each kind stops it.
    let own = Vec::from_iter(rules.constraints().iter().map(|it| equivalent(it, rules)));
    let kinds = Settings::default().with_constraints(&own).rule_names();
    if !is_link && !kinds.is_empty() {
        members.push(("rules", list(kinds.into_iter().map(string))));
    }

    let cells = size.cells().map(|at| spell_cell(puzzle, at)).collect::<Option<Vec<_>>>();
    let cells = cells.ok_or("a cell without candidates")?;
    members.push(("grid", list(cells.chunks(size.get()).map(list))));

    let mut lists = Lists::default();
    for constraint in &constraints {
        lists.add_constraint(&equivalent(constraint, rules), rules)?;
    }
    for (key, json) in record.iter().flat_map(|record| &record.drawings) {
        json.iter().for_each(|json| lists.add(key, json.clone()));
    }
    let value =
        |entries: Vec<String>| if entries[0] == "true" { "true".into() } else { list(entries) };
    members.extend(lists.0.into_iter().map(|(key, entries)| (key, value(entries))));
    members.extend(solution.map(|grid| ("solution", list(grid.values()))));
    Ok(object(members.iter().map(|(name, json)| (*name, json.as_str()))))
}

/// Some servers turn `//` into `/`, so the slashes of the data are escaped.
pub(crate) fn link(json: &str) -> String {
    let packed = lz_str::compress_to_base64(json).replace('/', "%2F").replace('+', "%2B");
    format!("https://sudokupad.app/fpuzzles{}", packed.trim_end_matches('='))
}

/// The constraints, after the diagonals and windows as constraints.
fn with_variants(rules: &Rules) -> Vec<Constraint> {
    let mut all = Vec::new();
    if rules.variants().contains(Variants::DIAGONAL) {
        let kinds = [Kind::RISING_DIAGONAL, Kind::FALLING_DIAGONAL];
        all.extend(kinds.into_iter().flat_map(|kind| Constraint::new(kind, vec![], vec![])));
    }
    for window in rules.houses().iter().filter(|house| house.kind() == HouseKind::Window) {
        all.extend(Constraint::new(Kind::EXTRA_REGION, vec![], window.cells().to_vec()));
    }
    all.extend_from_slice(rules.constraints());
    all
}

/// The same rule under a kind that f-puzzles and SudokuPad have.
fn equivalent(constraint: &Constraint, rules: &Rules) -> Constraint {
    let mut cells = constraint.cells().to_vec();
    let kind = match constraint.kind() {
        kind if kind == Kind::GREATER_THAN => {
            cells.reverse();
            Kind::THERMO
        }
        // SudokuPad expects an extra region to hold the digits from 1 up.
        kind if kind == Kind::EXTRA_REGION && cells.len() < rules.size().get() => Kind::CAGE,
        _ => return constraint.clone(),
    };
    Constraint::new(kind, vec![], cells).unwrap_or_else(|_| constraint.clone())
}

fn rule_text(rules: &Rules, constraints: &[Constraint]) -> String {
    let houses = match (rules.box_shape(), rules.regions()) {
        (Some(_), _) => "row, column and box",
        (_, Some(_)) => "row, column and region",
        _ => "row and column",
    };
    let mut text = format!("Each {houses} holds the digits 1 to {} once.", rules.size().get());
    for constraint in constraints {
        let caption = marks::caption(&equivalent(constraint, rules), rules.size());
        if !text.contains(&caption) {
            text.extend(["\n", &caption]);
        }
    }
    text
}

fn spell_cell(puzzle: &Puzzle, cell: Cell) -> Option<String> {
    let (rules, mut members) = (puzzle.rules(), Vec::new());
    let allowed = puzzle.restrictions().map(|all| all.get(cell));
    match (puzzle.givens().get(cell), allowed.filter(|&it| it != puzzle.size().digits())) {
        (Some(digit), _) => members.push(format!(r#""value":{},"given":true"#, digit.value())),
        // An empty list would allow every digit.
        (None, Some(digits)) if digits.is_empty() => return None,
        (None, Some(digits)) => {
            // The first binds a solver, and SudokuPad shows only the second.
            let digits = list(digits.iter());
            members.push(format!(r#""givenPencilMarks":{digits},"centerPencilMarks":{digits}"#));
        }
        (None, None) => {}
    }
    let boxed = rules.box_shape().map(|shape| shape.box_of(cell));
    match boxed.or(rules.regions().map(|regions| regions.region_of(cell))) {
        Some(region) if region == usual_region(puzzle.size())(cell) => {}
        Some(region) => members.push(format!(r#""region":{region}"#)),
        None => members.push(r#""region":null"#.into()),
    }
    Some(format!("{{{}}}", members.join(",")))
}

/// The entries under each key, in the order in which the keys came up.
#[derive(Default)]
struct Lists(Vec<(&'static str, Vec<String>)>);

impl Lists {
    fn add(&mut self, key: &'static str, entry: String) {
        match self.0.iter_mut().find(|list| list.0 == key) {
            Some((_, entries)) => entries.push(entry),
            None => self.0.push((key, vec![entry])),
        }
    }

    fn add_constraint(&mut self, constraint: &Constraint, rules: &Rules) -> Result<(), String> {
        let (kind, size) = (constraint.kind(), rules.size());
        if let Some((word, _)) = NEGATIVES.iter().find(|negative| negative.1 == kind) {
            self.add("negative", format!("\"{word}\""));
            return Ok(());
        }
        let (Key(key, _, shape), needs_drawings) =
            Key::of(kind).ok_or_else(|| format!("{kind} constraints"))?;
        let (cells, numbers) = (constraint.cells(), constraint.numbers());
        let mut value = numbers.first().map(|it| format!(r#","value":"{it}""#)).unwrap_or_default();
        if shape == Shape::Lines && kind != Kind::WHISPERS {
            if let Some(number) = marks::unusual_number(constraint, size) {
                return Err(format!("{kind} constraints with the number {number}"));
            }
            value.clear();
        }
        let all = names(cells);
        let entry = match shape {
            Shape::Flag => "true".into(),
            Shape::Cell => {
                let entry = |&cell| format!(r#"{{"cell":{}}}"#, name(place(cell)));
                Vec::from_iter(cells.iter().map(entry)).join(",")
            }
            Shape::Cells => format!(r#"{{"cells":{all}{value}}}"#),
            Shape::Letter => {
                format!(r#"{{"cells":{all},"value":"{}"}}"#, if numbers == [5] { "V" } else { "X" })
            }
            Shape::Digits => format!(r#"{{"cells":{all},"values":{}}}"#, list(numbers)),
            Shape::Halves => {
                let (original, copy) = cells.split_at(cells.len() / 2);
                format!(r#"{{"cells":{},"cloneCells":{}}}"#, names(original), names(copy))
            }
            Shape::Lines => format!(r#"{{"lines":[{all}]{value}}}"#),
            Shape::Arrow => {
                let (bulb, line) = cells.split_at(numbers.first().map_or(1, |&it| it as usize));
                let line = [&[marks::arrow_start(constraint)], line].concat();
                format!(r#"{{"lines":[{}],"cells":{}}}"#, names(&line), names(bulb))
            }
            Shape::Outside => {
                let (at, first) = (marks::outside(constraint, size), place(cells[0]));
                let step = [0, 1].map(|axis| (first[axis] - at[axis]) as isize);
                let diagonal = DIRECTIONS.iter().find(|direction| direction.1 == step);
                let diagonal =
                    diagonal.map(|it| format!(r#","cells":{all},"direction":"{}""#, it.0));
                format!(r#"{{"cell":{}{}{value}}}"#, name(at), diagonal.unwrap_or_default())
            }
        };
        self.add(key, entry);
        if needs_drawings {
            for (key, members) in marks::of(constraint, rules).into_iter().flat_map(drawings::of) {
                self.add(key, format!(r#"{{{members},"fromConstraint":"{kind}"}}"#));
            }
        }
        Ok(())
    }
}
