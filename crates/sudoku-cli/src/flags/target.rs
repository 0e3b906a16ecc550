//! What generated puzzles must be like.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_toolkit::{Fill, GenerateOptions, Level, Rating, Scale, Symmetry};

use super::one_of;
use sudoku_toolkit::Kinds;

const HEADING: &str = "Puzzles";

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct TargetArgs {
    /// How hard
    #[arg(long, value_name = "NAME", help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(Level::all().map(Level::name)))]
    level: Option<Level>,

    /// The scale of --level, --needs and --with-rating: Sudoku Explainer's, or the techniques that players learn
    /// [default: explainer, but players for a puzzle with constraints]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Scale>(Scale::all().map(Scale::name)))]
    pub(crate) scale: Option<Scale>,

    /// The range of the rating, as in 3.2..3.8; either end may be left out
    #[arg(long, value_name = "MIN..MAX", help_heading = HEADING)]
    #[arg(value_parser = rating_range)]
    rating: Option<RangeInclusive<Rating>>,

    /// Techniques that the solution must use, such as x-wing
    #[arg(long, value_name = "TECHNIQUE", help_heading = HEADING, value_delimiter = ',')]
    needs: Vec<String>,

    /// Start at the position where the technique is needed, with pencil marks (players' scale)
    #[arg(long, help_heading = HEADING, requires = "needs")]
    practice: bool,

    /// The range of the number of clues; digging stops at its low end
    #[arg(long, value_name = "MIN..MAX", help_heading = HEADING)]
    #[arg(value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// Take each number of --clues in turn, so that all are equally common
    #[arg(long, help_heading = HEADING, requires = "clues")]
    even_clues: bool,

    /// Of the clues: none, rot180, rot90, mirror, flip, diagonal or antidiagonal, or several
    #[arg(long, value_name = "LIST", help_heading = HEADING, default_value = "none")]
    symmetry: Symmetry,

    /// Leave no needless clue, also above 12x12 and with a target
    #[arg(long, help_heading = HEADING)]
    minimal: bool,

    /// Write the solution grids, with no clue removed
    #[arg(long, help_heading = HEADING)]
    full: bool,

    /// Where the solution grid comes from
    #[arg(long, value_name = "KIND", help_heading = HEADING, default_value = "search")]
    #[arg(ignore_case = true, value_parser = one_of::<Fill>(Fill::all().map(Fill::name)))]
    fill: Fill,
}

impl TargetArgs {
    pub(crate) fn options(&self, kinds: Kinds) -> GenerateOptions {
        let mut options =
            GenerateOptions::new().kinds(kinds).symmetry(self.symmetry).fill(self.fill);
        options = self.level.into_iter().fold(options, GenerateOptions::level);
        options = self.rating.iter().cloned().fold(options, GenerateOptions::rating);
        options =
            self.scale.into_iter().fold(options, GenerateOptions::scale).practice(self.practice);
        options = self.needs.iter().fold(options, GenerateOptions::needs);
        options = self.clues.iter().cloned().fold(options, GenerateOptions::clues);
        options.even_clues(self.even_clues).minimal(self.minimal).full(self.full)
    }

    /// What a user could change so that puzzles are found sooner.
    pub(crate) fn relaxations(&self) -> impl Iterator<Item = &'static str> {
        let ways = [
            (self.clues.is_some() && !self.even_clues, "widen --clues"),
            (self.even_clues, "leave the rarest numbers out of --clues"),
            (self.rating.is_some(), "widen --rating"),
            (self.level.is_some(), "choose another --level (this size may not reach it)"),
            (!self.needs.is_empty(), "drop --needs"),
            (!self.symmetry.is_empty(), "drop --symmetry"),
            (self.minimal, "drop --minimal"),
        ];
        ways.into_iter().filter_map(|(applies, way)| applies.then_some(way))
    }
}

pub(crate) fn rating_range(text: &str) -> Result<RangeInclusive<Rating>, String> {
    range(text, Rating::ZERO..=Rating::UNSOLVED)
}

pub(crate) fn clue_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, 0..=usize::MAX)
}

/// `MIN..MAX` with both ends included, or one value. An end that is left out is that of `widest`.
fn range<T>(text: &str, widest: RangeInclusive<T>) -> Result<RangeInclusive<T>, String>
where
    T: FromStr<Err: Display> + PartialOrd,
{
    if text.trim().is_empty() {
        return Err("write a range as MIN..MAX".into());
    }
    let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
    let ((least, most), (lowest, highest)) = (ends.unwrap_or((text, text)), widest.into_inner());
    let end = |text: &str, open| match text.trim() {
        "" => Ok(open),
        text => text.parse().map_err(|error| format!("{error}; write a range as MIN..MAX")),
    };
    let range = end(least, lowest)?..=end(most, highest)?;
    if range.is_empty() { Err("the range ends below its start".into()) } else { Ok(range) }
}
