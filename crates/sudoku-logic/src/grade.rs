use std::fmt;

use crate::finding::{Effect, Finding};
use crate::{Level, Rating, Technique, Techniques};

/// How hard the path through a puzzle is. Displays as `ER/EP/ED`, as in `7.2/1.2/1.2`.
///
/// A grid that is already full has all three at [`Rating::ZERO`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    rating: Rating,
    pearl: Rating,
    diamond: Rating,
    hardest: Option<Technique>,
    techniques: Techniques,
}

impl Grade {
    /// ER: the rating of the hardest step, or [`Rating::UNSOLVED`] if the path is stuck.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// EP: the rating of the hardest step up to and including the first that places a digit.
    pub fn pearl(&self) -> Rating {
        self.pearl
    }

    /// ED: the rating of the first step.
    pub fn diamond(&self) -> Rating {
        self.diamond
    }

    /// The level of the [rating](Self::rating).
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The technique of the first step that has the highest rating.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    /// Every technique on the path.
    pub fn techniques(&self) -> Techniques {
        self.techniques
    }

    /// Whether the path ends in a full grid.
    pub fn is_solved(&self) -> bool {
        self.rating != Rating::UNSOLVED
    }

    pub(crate) const BLANK: Self = Self {
        rating: Rating::ZERO,
        pearl: Rating::ZERO,
        diamond: Rating::ZERO,
        hardest: None,
        techniques: Techniques::NONE,
    };

    pub(crate) fn record(&mut self, step: &Finding) {
        if step.rating > self.rating {
            (self.rating, self.hardest) = (step.rating, Some(step.technique));
        }
        if self.diamond == Rating::ZERO {
            self.diamond = step.rating;
        }
        if self.pearl == Rating::ZERO && matches!(step.effect, Effect::Place(_)) {
            self.pearl = self.rating;
        }
        self.techniques = self.techniques | step.technique.into();
    }

    /// Whether no further hidden single could change it.
    pub(crate) fn is_above_hidden_singles(&self) -> bool {
        self.rating.level() > Level::Easy
            && self.pearl != Rating::ZERO
            && self.techniques.contains(Technique::HiddenSingle)
    }

    pub(crate) fn with(self, technique: Technique) -> Self {
        Self { techniques: self.techniques | technique.into(), ..self }
    }

    pub(crate) fn stuck(self) -> Self {
        Self { rating: Rating::UNSOLVED, ..self }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.rating, self.pearl, self.diamond)
    }
}
