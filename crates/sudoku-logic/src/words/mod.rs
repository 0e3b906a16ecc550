//! Turns a finding into a [`Step`]: its sentences, and the evidence that they speak of.

mod chains;
mod description;
mod patterns;
mod phrases;
mod uniqueness;

pub(crate) use self::description::Description;
pub(crate) use self::patterns::{last_candidate, last_place};
pub(crate) use self::phrases::{Phrases, clauses, list};
use crate::board::{Board, Mark};
use crate::deduction::Deduction;
use crate::finding::{Effect, Finding, Reason};
use crate::layout::HouseId;
use crate::step::Step;

/// Describes a finding on the board that it has yet to be applied to.
pub(crate) fn describe(board: &Board, finding: &Finding) -> Step {
    let say = Phrases { board };
    let (placed, removed) = match &finding.effect {
        Effect::Place(mark) => (std::slice::from_ref(mark), &[][..]),
        Effect::Remove(marks) => (&[][..], &marks[..]),
    };
    let description = describe_reason(say, finding, placed.first().copied(), removed);
    let deduction = conclude(board, description, placed, removed);
    Step { technique: finding.technique, rating: finding.rating, deduction }
}

/// Ends a description with what it changes, and puts it into public types.
pub(crate) fn conclude(
    board: &Board,
    mut description: Description,
    placed: &[Mark],
    removed: &[Mark],
) -> Deduction {
    let say = Phrases { board };
    if !removed.is_empty() {
        description.text += &format!(" Remove {}.", say.marks(removed));
    }
    description.cells.extend(description.marks.iter().map(|mark| mark.cell()));
    description.marks.retain(|mark| !placed.contains(mark) && !removed.contains(mark));
    let layout = board.layout();
    let candidates = |marks: &[Mark]| marks.iter().map(|&mark| say.candidate(mark)).collect();
    let cells = |cells| sorted_distinct(cells).into_iter().map(|cell| say.cell(cell)).collect();
    let houses = |ids: &[HouseId]| ids.iter().map(|&house| layout.house(house).index()).collect();
    Deduction {
        parts: description.parts,
        notation: description.notation,
        placements: candidates(placed),
        removals: candidates(removed),
        cells: cells(description.cells),
        houses: sorted_distinct(houses(&description.houses)),
        focus_cells: cells(description.focus_cells),
        focus_houses: houses(&description.focus_houses),
        candidates: candidates(&sorted_distinct(description.marks)),
        links: description.links,
        rules: layout.rules.clone(),
        place: description.place,
        text: description.text,
    }
}

fn describe_reason(
    say: Phrases,
    finding: &Finding,
    placed: Option<Mark>,
    removed: &[Mark],
) -> Description {
    let subject = placed.unwrap_or_else(|| removed[0]);
    match &finding.reason {
        Reason::LastPlace(house) => patterns::last_place(say, *house, subject),
        Reason::LastCandidate => patterns::last_candidate(say, subject),
        Reason::Intersection(found) => patterns::intersection(say, *found),
        Reason::DirectIntersection(found, house) => {
            patterns::intersection(say, *found).leaving(say, *house, subject)
        }
        Reason::NakedSubset(subset) => patterns::naked_subset(say, *subset),
        Reason::HiddenSubset(subset) if placed.is_some() => {
            patterns::hidden_subset(say, *subset).leaving(say, subset.house, subject)
        }
        Reason::HiddenSubset(subset) => patterns::hidden_subset(say, *subset),
        Reason::Fish(fish) => patterns::fish(say, *fish),
        Reason::Wing(wing) => patterns::wing(say, *wing, subject.digit()),
        Reason::Alignment(alignment) => patterns::alignment(say, alignment, removed),
        Reason::Loop(found) => uniqueness::unique_loop(say, found),
        Reason::Grave(grave) => uniqueness::grave(say, grave),
        Reason::Chain(proof) => chains::chain(say, finding, proof),
    }
}

impl Description {
    /// Goes on to the single that a direct pattern leaves.
    fn leaving(mut self, say: Phrases, house: HouseId, single: Mark) -> Self {
        let (cell, digit) = (say.cell(single.cell()), say.digit(single.digit()));
        let name = say.house(house);
        self.text += &format!(" That leaves {cell} as the only place for {digit} in {name}.");
        self.houses.push(house);
        self
    }
}

fn sorted_distinct<T: Ord + Clone>(mut items: Vec<T>) -> Vec<T> {
    sudoku_grid::sort::ascending(&mut items);
    items.dedup();
    items
}
