//! What rating, hinting and explaining share: the scale, the techniques and the time limit.

use std::mem;

use sudoku_grid::{Limits, Puzzle, Stopped};
use sudoku_logic::{Level, Rater, Techniques, players};
use sudoku_solver::Solver;

use super::scale::{Allowed, ScaleChoice};
use super::steps::{AnyGrade, AnyPath};
use crate::search::{DEFAULT_TIME_LIMIT, SearchOptions};

#[derive(Clone, Debug, Default)]
pub(super) struct Reasoner {
    pub(super) search: SearchOptions,
    pub(super) choice: ScaleChoice,
    /// Kept for their tables, which last for as long as the rules stay the same.
    explainer: Rater,
    players: players::Rater,
}

impl Reasoner {
    /// The limits apply to each proof of uniqueness, and again to the reasoning that follows it.
    pub(super) fn solver(&self) -> Solver {
        self.search.solver_or(Some(DEFAULT_TIME_LIMIT))
    }

    pub(super) fn limits(&self) -> Limits {
        self.search.limits_or(Some(DEFAULT_TIME_LIMIT))
    }

    pub(super) fn level(&mut self, puzzle: &Puzzle) -> Result<Level, Stopped> {
        match self.choice.under(puzzle.rules()).allowed {
            Allowed::Explainer(allowed) => self.explainer(allowed).level(puzzle),
            Allowed::Players(allowed) => self.players(allowed).level(puzzle),
        }
    }

    pub(super) fn rate(&mut self, puzzle: &Puzzle) -> Result<AnyGrade, Stopped> {
        Ok(match self.choice.under(puzzle.rules()).allowed {
            Allowed::Explainer(allowed) => {
                AnyGrade::Explainer(self.explainer(allowed).rate(puzzle)?)
            }
            Allowed::Players(allowed) => AnyGrade::Players(self.players(allowed).rate(puzzle)?),
        })
    }

    pub(super) fn path(&mut self, position: &Puzzle, original: Option<&Puzzle>) -> AnyPath {
        match self.choice.under(position.rules()).allowed {
            Allowed::Explainer(allowed) => {
                AnyPath::Explainer(self.explainer(allowed).path(position))
            }
            Allowed::Players(allowed) => {
                let path = self.players(allowed).path(position);
                AnyPath::Players(original.into_iter().fold(path, players::Path::original))
            }
        }
    }

    fn explainer(&mut self, allowed: Techniques) -> &mut Rater {
        self.explainer = mem::take(&mut self.explainer).techniques(allowed).limits(self.limits());
        &mut self.explainer
    }

    pub(super) fn players(&mut self, allowed: players::Techniques) -> &mut players::Rater {
        self.players = mem::take(&mut self.players).techniques(allowed).limits(self.limits());
        &mut self.players
    }
}
