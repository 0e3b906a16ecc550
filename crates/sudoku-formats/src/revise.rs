//! A record whose puzzle has been changed.

use sudoku_grid::Puzzle;

use crate::format::Format;
use crate::input::decode;
use crate::names::simplify;
use crate::record::{Original, Record};
use crate::settings::{Settings, is_about_rules, is_name};
use crate::syntax::csv::{CsvRow, escape_formula};
use crate::unreadable::Unreadable;

impl Record {
    /// Unstable, for this project's jobs: the record with another puzzle of the same size, to be
    /// written in this format. Its title and its other members or columns stay as they are.
    #[doc(hidden)]
    pub fn revised(&self, puzzle: &Puzzle, format: Format) -> Result<Self, Unreadable> {
        let mut revised = Self { puzzle: puzzle.clone(), ..self.clone() };
        if *puzzle == self.puzzle {
            return Ok(revised);
        }
        revised.solution.take_if(|stated| !puzzle.is_solved_by(stated));
        if puzzle.rules() != self.puzzle.rules() {
            let has_words = self.rule_text().is_some();
            let stays = |name: &str| name == "ruleset" && has_words || !is_name(&simplify(name));
            let kept = self.members.iter().filter(|(name, _)| stays(name));
            revised.members = Vec::from_iter(kept.cloned()).into();
        }
        revised.original = match self.original.csv_row().filter(|_| format == Format::Csv) {
            Some(row) => Original::Csv(self.row_with(puzzle, row).map_err(|what| {
                let cause = format!("{what}, so CSV cannot keep this row: use line or json");
                Unreadable::of(self, cause)
            })?),
            None => Original::Fragment,
        };
        Ok(revised)
    }

    /// The row with the new puzzle in the column of the old one.
    fn row_with(&self, puzzle: &Puzzle, row: &CsvRow) -> Result<CsvRow, &'static str> {
        let has_other_rules = puzzle.rules() != self.puzzle.rules();
        let has_other_marks = puzzle.restrictions() != self.puzzle.restrictions();
        let own = row.heading.names.iter().map(|name| simplify(&decode(name)));
        let mut names = own.chain(row.heading.added.iter().map(|(name, _)| name.to_string()));
        if names.any(|name| {
            has_other_rules && is_about_rules(&name) || has_other_marks && name == "candidates"
        }) {
            return Err("a column of rules or candidates would no longer be true");
        }
        let mut fields = row.fields();
        let found = fields.iter().enumerate().find_map(|(column, field)| {
            let text = decode(field);
            let (stated, cells) = Settings::extract(&text);
            let grid = self.symbols.parse(cells.trim().trim_start_matches('\'')).ok()?;
            (grid == *self.puzzle.givens()).then_some((column, stated))
        });
        let (column, stated) = found.ok_or("the puzzle is not a plain grid in one column")?;
        let settings = match has_other_rules {
            true => Settings::of(puzzle, &self.symbols),
            false => {
                let candidates = puzzle.restrictions().cloned();
                Settings { candidates, ..stated.unwrap_or_default() }
            }
        };
        let cell = self.symbols.line(puzzle.givens()) + &settings.spell(' ');
        fields[column] = escape_formula(cell.into());
        Ok(row.with_fields(fields))
    }
}
