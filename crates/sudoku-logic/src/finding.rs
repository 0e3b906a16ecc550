//! A step as a search finds it: what changes, and just enough to put it into words later.

use std::ops::ControlFlow;

use crate::board::{Board, Mark};
use crate::chains::proof::Proof;
use crate::layout::HouseId;
use crate::techniques::aligned::Alignment;
use crate::techniques::fish::Fish;
use crate::techniques::grave::Grave;
use crate::techniques::intersections::Intersection;
use crate::techniques::loops::Loop;
use crate::techniques::subsets::Subset;
use crate::techniques::wings::Wing;
use crate::{Rating, Technique};

pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) reason: Reason,
}

pub(crate) enum Effect {
    Place(Mark),
    /// At least one candidate, in reading order.
    Remove(Vec<Mark>),
}

pub(crate) enum Reason {
    LastPlace(HouseId),
    LastCandidate,
    Intersection(Intersection),
    /// The intersection leaves a digit one place in this house.
    DirectIntersection(Intersection, HouseId),
    NakedSubset(Subset),
    HiddenSubset(Subset),
    Fish(Fish),
    Wing(Wing),
    Loop(Box<Loop>),
    Grave(Box<Grave>),
    Alignment(Box<Alignment>),
    Chain(Proof),
}

/// Hears of each finding of a scan, and may end the scan with it.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Finding) -> Flow;
pub(crate) type Flow = ControlFlow<Finding>;

/// The first finding of a scan.
pub(crate) fn first(scan: impl FnOnce(Visit) -> Flow) -> Option<Finding> {
    scan(&mut Flow::Break).break_value()
}

impl Finding {
    pub(crate) fn placing(technique: Technique, mark: Mark, reason: Reason) -> Self {
        Self { technique, rating: technique.lowest_rating(), effect: Effect::Place(mark), reason }
    }

    /// A pattern that removes nothing is no finding.
    pub(crate) fn removing(
        technique: Technique,
        marks: Vec<Mark>,
        reason: impl FnOnce() -> Reason,
    ) -> Option<Self> {
        (!marks.is_empty()).then(|| Self {
            technique,
            rating: technique.lowest_rating(),
            effect: Effect::Remove(marks),
            reason: reason(),
        })
    }

    pub(crate) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        match &self.effect {
            Effect::Place(mark) => board.place(*mark),
            Effect::Remove(marks) => marks.iter().for_each(|&mark| board.remove(mark)),
        }
    }
}
