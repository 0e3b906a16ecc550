//! The settings of a puzzle as they are written. Most puzzles have those of the one before.

use sudoku_grid::{Candidates, Puzzle, Rules, Symbols};

use crate::settings::Settings;

/// The name and the value of each setting.
pub(super) type Fields = [(&'static str, String)];

#[derive(Clone, Debug, Default)]
pub(super) struct Stated {
    /// What the fields were spelled for, and whether in JSON.
    key: Option<(Rules, Option<Candidates>, Symbols, bool)>,
    fields: Vec<(&'static str, String)>,
}

impl Stated {
    /// Appends each as `name=value`, with this character before it.
    pub(super) fn push_text(
        &mut self,
        out: &mut Vec<u8>,
        before: u8,
        (puzzle, has_candidates): (&Puzzle, bool),
        symbols: &Symbols,
    ) {
        for (name, value) in self.fields(puzzle, has_candidates, symbols, false) {
            for part in [&[before], name.as_bytes(), b"=", value.as_bytes()] {
                out.extend_from_slice(part);
            }
        }
    }

    /// In JSON, the usual boxes are stated too.
    pub(super) fn in_json(&mut self, puzzle: &Puzzle, symbols: &Symbols) -> &Fields {
        self.fields(puzzle, true, symbols, true)
    }

    fn fields(
        &mut self,
        puzzle: &Puzzle,
        has_candidates: bool,
        symbols: &Symbols,
        is_json: bool,
    ) -> &Fields {
        let (rules, marks) = (puzzle.rules(), puzzle.restrictions().filter(|_| has_candidates));
        let key = self.key.as_ref().map(|key| (&key.0, key.1.as_ref(), &key.2, key.3));
        if key != Some((rules, marks, symbols, is_json)) {
            let mut settings = Settings::of(puzzle, symbols);
            settings.candidates.take_if(|_| !has_candidates);
            self.fields = match is_json {
                true => Settings { boxes: rules.box_shape(), ..settings }.json_fields(),
                false => settings.fields().collect(),
            };
            self.key = Some((rules.clone(), marks.cloned(), symbols.clone(), is_json));
        }
        &self.fields
    }
}
