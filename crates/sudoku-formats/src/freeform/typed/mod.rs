//! Constraints as a person types them: a line for each, or a map of cages, and then any givens.
//!
//! ```text
//! 15 r1c1 r2c1          a cage of a killer, which has every cell in one
//! cage 15 r1c1 r2c1     a cage among others
//! thermo r1c1-r1c4      any kind, with its numbers and cells
//! anti-knight           a rule without cells
//! r5c5=7                a given
//! ```
//!
//! It all is one puzzle up to the next title, and every line must be understood.

mod map;
mod words;

use sudoku_grid::{Cell, Constraint, ConstraintKind as Kind, Rules, Size};

use self::map::Map;
pub(crate) use self::words::Mistake;
use self::words::{Word, Words};
use super::{field, line, list, prose};
use crate::cells::cut::after_comment_mark;
use crate::cells::token::Token;
use crate::fault::{Fault, excerpt};
use crate::limits::{FEWEST_CELLS, MOST_CONSTRAINTS};
use crate::names::{is_among, simplify};
use crate::puzzle::draft::Draft;
use crate::settings::Settings;
use crate::settings::rules::{self, Rule};

/// Whether a line can only be a part of a typed puzzle.
pub(crate) fn is_telling(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or_default().trim_end();
    if cells_named(line) > 1 && list::on_one_line(line).is_none() {
        return true;
    }
    let Words { name, others } = Words::of(line);
    let count = others.iter().filter(|word| matches!(word, Word::Cells(_))).count();
    let has_text = others.iter().any(|word| matches!(word, Word::Text(_)));
    match (rules::kind_named(&simplify(&name)), &others[..]) {
        _ if map::lists_totals(line) => true,
        (_, []) if name.eq_ignore_ascii_case("cages") => !line.contains(':'),
        // In capitals, or as two words, it may be a title.
        (Some(kind), []) => line == kind.name() && Constraint::new(kind, vec![], vec![]).is_ok(),
        (Some(_), _) => count > 0,
        (None, [Word::Number(_), Word::Cells(_), ..]) if name.is_empty() => true,
        // A mistyped kind, or a total that is last or missing. A header names all cells of a grid.
        (None, _) => {
            (2..FEWEST_CELLS).contains(&count)
                && others.len() <= count + 1
                && !has_text
                && !name.contains(' ')
        }
    }
}

/// How many cells end a line that was meant as a constraint or as givens. Titles, sentences, the
/// steps of a log and headers have none.
pub(crate) fn cells_named(line: &str) -> usize {
    if !line.contains(['c', 'C']) || line.contains(": ") || prose::is_title(line) {
        return 0;
    }
    let words = Words::of(line);
    let count = words.cells_at_end();
    let is_sentence =
        words.of_letters().count() > count.min(2) && !words.of_letters().any(rules::is_rule_word);
    let is_header = count >= FEWEST_CELLS && words.givens().is_none();
    if is_sentence || is_header { 0 } else { count }
}

pub(crate) fn is_size(line: &str) -> bool {
    let Words { name, others } = Words::of(line);
    name.eq_ignore_ascii_case("size") && !others.is_empty()
}

/// Whether a line belongs to a typed puzzle if one follows, as `diagonal` or `size 6` does.
pub(crate) fn may_lead(line: &str) -> bool {
    let Words { name, others } = Words::of(line);
    let is_rule =
        rules::is_rule_word(&name) && name.len() < 20 || name.split(' ').all(rules::is_rule_word);
    // A slip in the first line must not make it a title.
    let is_like_a_kind =
        line.contains('-') && !line.contains(|c: char| !c.is_lowercase() && c != '-');
    !is_title(line)
        && match others[..] {
            [] => is_rule || is_like_a_kind,
            _ => is_size(line) || name.parse::<Kind>().is_ok() || cells_named(line) == 1,
        }
}

/// Whether a line, such as `Killer 2`, starts a further puzzle.
pub(crate) fn is_title(line: &str) -> bool {
    let first = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let has_grid =
        || line::find(line, None, &Settings::default()).is_some_and(|it| it.draft.is_ok());
    is_among(first, "killer puzzle") && !Words::of(line).has_cells() && !has_grid()
}

pub(crate) fn read(lines: &[String], around: &Settings) -> Result<Draft, Mistake> {
    let mut typed = Typed::default();
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.is_empty());
    if let Some((at, _)) = filled.clone().nth(2 * MOST_CONSTRAINTS) {
        return Err((at, Fault::TooManyConstraints));
    }
    for (at, line) in filled {
        typed.take(at, line).map_err(|fault| (at, fault))?;
    }
    typed.finish(around)
}

/// What the lines so far have said. Each `usize` is the index of a line.
#[derive(Default)]
struct Typed {
    settings: Settings,
    constraints: Vec<(usize, Constraint)>,
    /// Whether every cell must be in a cage.
    is_killer: bool,
    sizes: Vec<(usize, Size)>,
    map: Option<Map>,
    givens: Vec<(usize, Cell, u8)>,
    grid: Vec<(usize, String)>,
}

impl Typed {
    fn take(&mut self, at: usize, line: &str) -> Result<(), Fault> {
        let (line, comment) = match after_comment_mark(line) {
            Some(comment) => ("", comment),
            None => line.split_once('#').unwrap_or((line, "")),
        };
        // After a constraint, `cage: top left` is only a remark.
        let comment = if line.is_empty() || comment.contains('=') { comment } else { "" };
        let (own, rest) = Settings::extract(line);
        for stated in
            own.filter(|_| rest != line).into_iter().chain(line::stated_in_comment(comment))
        {
            self.settings = stated.or(&self.settings);
        }
        if let Some(fault) = self.settings.fault.take() {
            return Err(*fault);
        }
        let (line, words) = (rest.trim(), Words::of(&rest));
        if words.has_cells() {
            return self.take_cells(at, &words);
        }
        if self.map.as_mut().map_or(Ok(false), |map| map.take(at, line))? {
            return Ok(());
        }
        let name = simplify(&words.name);
        match (&*name, rules::understood(&name), &words.others[..]) {
            ("", _, []) => {}
            ("cages", _, []) if self.map.is_none() => self.map = Some(Map::new(at)),
            ("size", ..) => self
                .sizes
                .push((at, line[4..].trim_matches([' ', '\t', ':', '=', ',', ';']).parse()?)),
            (_, Some(Rule::Kind(kind)), []) => self.push(at, kind, Vec::new(), Vec::new())?,
            (_, Some(rule), []) => self.settings.add_rule(rule),
            _ if map::lists_totals(line) => return Err(Fault::TotalsWithoutMap),
            // A row of letters has capitals, but for `x` as a blank.
            _ if name.len() > 2 && words.name.contains(|c: char| c.is_lowercase() && c != 'x') => {
                return Err(Fault::NotTyped(excerpt(line)));
            }
            _ => self.grid.push((at, line.into())),
        }
        Ok(())
    }

    fn take_cells(&mut self, at: usize, words: &Words<'_>) -> Result<(), Fault> {
        if let Some(givens) = words.givens() {
            self.givens.extend(givens.into_iter().map(|(cell, value)| (at, cell, value)));
            return Ok(());
        }
        let (numbers, cells) = words.numbers_and_cells()?;
        let kind = match rules::kind_named(&simplify(&words.name)) {
            Some(kind) => kind,
            None if !words.name.is_empty() => words.name.parse()?,
            None if numbers.is_empty() => {
                return Err(Fault::CageTotals { cell: cells[0], count: 0 });
            }
            None => Kind::CAGE,
        };
        self.is_killer |= words.name.is_empty();
        self.push(at, kind, numbers, cells)
    }

    fn push(
        &mut self,
        at: usize,
        kind: Kind,
        numbers: Vec<i32>,
        cells: Vec<Cell>,
    ) -> Result<(), Fault> {
        if self.constraints.len() == MOST_CONSTRAINTS {
            return Err(Fault::TooManyConstraints);
        }
        self.constraints.push((at, Constraint::new(kind, numbers, cells)?));
        Ok(())
    }

    fn finish(mut self, around: &Settings) -> Result<Draft, Mistake> {
        let around = self.settings.clone().or(around);
        if let Some(map) = self.map.take() {
            let at = map.start;
            let (size, cages) = map.finish()?;
            self.sizes.push((at, size));
            self.constraints.splice(..0, cages);
        }
        let grid = self.read_grid(&around)?;
        let size = self.size(&around)?;
        let mut draft = grid.unwrap_or_else(|| Draft::from_values(&vec![0; size.cell_count()]));
        for &(at, cell, value) in &self.givens {
            let slot = draft.cells.get_mut(cell.row() * size.get() + cell.column());
            match slot.filter(|_| size.contains(cell) && (1..=size.get()).contains(&value.into())) {
                Some(slot) if slot.is_blank() => *slot = Token::of_value(value),
                Some(_) => return Err((at, Fault::RepeatedCell(cell.to_string()))),
                None => return Err((at, Fault::NotACell(format!("{cell}={value}")))),
            }
        }
        self.check(size)?;
        self.settings.constraints.extend(self.constraints.into_iter().map(|(_, it)| it));
        Ok(draft.under(&self.settings))
    }

    fn read_grid(&mut self, around: &Settings) -> Result<Option<Draft>, Mistake> {
        let Some((at, first)) = self.grid.first().cloned() else { return Ok(None) };
        let rows = Vec::from_iter(self.grid.iter().map(|(_, row)| row.as_str()));
        let count = rows
            .iter()
            .filter(|row| row.contains(|c: char| c.is_alphanumeric() || "._·*".contains(c)))
            .count();
        let stray = || Fault::NotTyped(excerpt(&first));
        let draft = field::puzzle(&rows.join("\n"), around).unwrap_or_else(|| Err(stray()));
        let draft = draft.map_err(|fault| (at, fault))?;
        // The finder of grids passes over other text, which here may be a mistyped cage.
        match Size::from_cell_count(draft.cells.len()) {
            Ok(size) if count == 1 || count == size.get() => self.sizes.push((at, size)),
            _ => return Err((at, stray())),
        }
        Ok(Some(draft))
    }

    /// The size that is stated, or that of a square which the cages fill, or else 9x9.
    fn size(&self, around: &Settings) -> Result<Size, Mistake> {
        if let Some(&(_, size)) = self.sizes.first() {
            let other = self.sizes.iter().find(|&&(_, other)| other != size);
            let fault = |side| Fault::OtherSize { stated: size.get(), rows: side, columns: side };
            return other.map_or(Ok(size), |&(at, other)| Err((at, fault(other.get()))));
        }
        let caged = Vec::from_iter(self.cages().flat_map(|(_, cage)| cage.cells()));
        let side = caged.iter().map(|cell| cell.row().max(cell.column()) + 1).max().unwrap_or(0);
        // A few cells too many or too few are mistakes, to be named as such.
        let is_filled = side >= 4 && caged.len().abs_diff(side * side) < side;
        Ok(around.size().or(Size::new(side).ok().filter(|_| is_filled)).unwrap_or(Size::NINE))
    }

    fn cages(&self) -> impl Iterator<Item = &(usize, Constraint)> {
        self.constraints.iter().filter(|(_, constraint)| constraint.kind() == Kind::CAGE)
    }

    /// Finds the line of each mistake that would else be one of the whole puzzle, or go unnoticed.
    fn check(&self, size: Size) -> Result<(), Mistake> {
        for (at, constraint) in &self.constraints {
            let alone = Rules::builder(size).constraints(vec![constraint.clone()]).build();
            if let Err(error @ sudoku_grid::Error::Constraint { .. }) = alone {
                return Err((*at, error.into()));
            }
        }
        let mut caged: Vec<Cell> = Vec::new();
        for (at, cage) in self.cages() {
            if let Some(&cell) = cage.cells().iter().find(|cell| caged.contains(cell)) {
                return Err((*at, Fault::InTwoCages(cell)));
            }
            caged.extend(cage.cells());
        }
        // A given may stand for a cage of one cell.
        caged.extend(self.givens.iter().map(|&(_, cell, _)| cell));
        let gap = size.cells().find(|cell| self.is_killer && !caged.contains(cell));
        gap.map_or(Ok(()), |cell| Err((0, Fault::InNoCage(cell))))
    }
}
