//! What one cage, line or dot rules out in its own cells, and the same for the totals that follow
//! from the rule of 45.

use std::sync::atomic::Ordering::Relaxed;

use super::prelude::*;
use crate::players::constraints::{Demand, Form, Memos, Origin, fitting_sets};
use crate::players::search::Halt;
use crate::players::technique::families::CONSTRAINTS;

/// A demand as it stands.
pub(super) struct View<'a> {
    pub(super) demand: &'a Demand,
    /// What each of its cells holds or may hold.
    pub(super) options: &'a [Bits],
    /// How many of them are empty.
    pub(super) open: usize,
}

/// Looks at each demand whose cells have changed since this technique last found nothing in it.
/// `look` tells whether it has found something.
pub(super) fn each_demand(
    search: &Search<'_>,
    technique: Technique,
    is_derived: bool,
    look: &dyn Fn(&View<'_>) -> Result<bool, Halt>,
) -> Flow {
    let (at, mut options) = (search.at, Vec::new());
    let (stated, derived) = (at.stated_demands(), at.derived_demands());
    let count = stated.len() + derived.len();
    let (demands, skipped) = if is_derived { (derived, stated.len()) } else { (stated, 0) };
    let first = count * CONSTRAINTS.iter().take_while(|&&it| it != technique).count() + skipped;
    for (index, demand) in demands.iter().enumerate() {
        options.clear();
        options.extend(demand.cells.iter().map(|&cell| at.options(cell)));
        let open = demand.cells.iter().filter(|&&cell| at.value(cell).is_none()).count();
        let memo = at.memos.get(first + index, || count * CONSTRAINTS.len());
        let state = Memos::state_of(&options, open);
        if open > 0 && memo.load(Relaxed) != state {
            search.spend(demand.cost())?;
            if !look(&View { demand, options: &options, open })? {
                memo.store(state, Relaxed);
            }
        }
    }
    Ok(())
}

impl View<'_> {
    pub(super) fn sets(&self) -> Option<Vec<Bits>> {
        let Form::Sets { sets, .. } = &self.demand.form else { return None };
        Some(fitting_sets(sets, self.options))
    }

    /// Offers to remove all but these digits from its cells, and tells whether that removes any.
    pub(super) fn keep(
        &self,
        search: &Search<'_>,
        technique: Technique,
        kept: &[Bits],
        tell: &dyn Fn(&mut Story<'_>),
    ) -> Result<bool, Halt> {
        let (at, mut ruled_out, mut is_useful) = (search.at, Marks::default(), false);
        for (&cell, &kept) in self.demand.cells.iter().zip(kept) {
            for digit in at.candidates(cell) - kept {
                ruled_out.insert(Mark::new(cell, digit));
                is_useful = true;
            }
        }
        if is_useful {
            search.offer(technique, ruled_out, &|story| {
                story.state(self.demand);
                tell(story);
                // What a cage's combinations leave is plain from their list.
                if story.is_worded && technique != CageCombination {
                    story.conclude_from(self.demand, kept);
                }
            })?;
        }
        Ok(is_useful)
    }

    /// Offers to fill a cell that keeps one digit, if it is the last or has had several.
    fn fill(&self, search: &Search<'_>, technique: Technique, kept: &[Bits]) -> Result<bool, Halt> {
        let at = search.at;
        let forced = |(&cell, &kept): (&CellId, &Bits)| {
            let is_news = self.open == 1 || at.candidates(cell).has_several();
            Some(Mark::new(cell, (kept & at.candidates(cell)).single().filter(|_| is_news)?))
        };
        let Some(mark) = self.demand.cells.iter().zip(kept).find_map(forced) else {
            return Ok(false);
        };
        search.offer_to_place(technique, &[mark], &|story| {
            story.state(self.demand);
            match self.sets().filter(|_| story.is_worded) {
                _ if self.options.len() == 1 && self.demand.total().is_some() => {}
                Some(sets) if self.open > 1 => {
                    story.list_sets(&sets);
                    say!(
                        story,
                        "Of those digits, only {} can go in {}.",
                        digit_name(mark.digit()),
                        at.cell_name(mark.cell())
                    );
                }
                _ if self.open == 1 && self.options.len() > 1 => {
                    let filled = self.demand.cells.iter().filter_map(|&it| at.value(it));
                    let filled = crate::words::list(filled.map(digit_name), "and");
                    say!(story, "With {filled} filled in, {}.", at.claim(mark));
                }
                _ => say!(story, "With the candidates that are left, {}.", at.claim(mark)),
            }
        })?;
        Ok(true)
    }

    /// What is kept at a glance: the digits of a cage's combinations, and what a line or a dot allows.
    fn plainly_usable(&self) -> Option<Vec<Bits>> {
        match &self.demand.form {
            Form::Sets { sets, .. } => {
                let all = Bits::from_iter(fitting_sets(sets, self.options));
                Some(self.options.iter().map(|&digits| digits & all).collect())
            }
            Form::Relations(_) => Some(self.demand.usable(self.options)),
            Form::Sum { .. } => (self.open == 1).then(|| self.demand.usable(self.options)),
            Form::Automaton(_) => {
                let is_half_full = self.open <= self.options.len().div_ceil(2);
                is_half_full.then(|| self.demand.usable(self.options))
            }
        }
    }

    fn is_cage(&self) -> bool {
        matches!(self.demand.form, Form::Sets { total: Some(_), .. })
    }

    fn keep_usable(&self, search: &Search<'_>, technique: Technique) -> Result<bool, Halt> {
        self.keep(search, technique, &self.demand.usable(self.options), &|story| {
            if let Some(sets) = self.sets() {
                story.list_sets(&sets);
                say!(story, "Try each way to put them in the cells.");
            } else if self.open > 2 {
                say!(story, "Try each way to do that with the candidates.");
            }
        })
    }
}

pub(crate) fn single(search: &Search<'_>) -> Flow {
    each_demand(search, ConstraintSingle, false, &|view| {
        view.plainly_usable().map_or(Ok(false), |kept| view.fill(search, ConstraintSingle, &kept))
    })
}

/// A cage's combinations, or the same for another kind.
pub(crate) fn at_a_glance(search: &Search<'_>, technique: Technique) -> Flow {
    each_demand(search, technique, false, &|view| {
        let is_wanted = view.is_cage() == (technique == CageCombination);
        let Some(kept) = is_wanted.then(|| view.plainly_usable()).flatten() else {
            return Ok(false);
        };
        view.keep(search, technique, &kept, &|story| {
            view.sets()
                .into_iter()
                .filter(|_| view.options.len() > 1)
                .for_each(|it| story.list_sets(&it));
        })
    })
}

/// A cage's arrangements, or the same for another kind.
pub(crate) fn in_full(search: &Search<'_>, technique: Technique) -> Flow {
    each_demand(search, technique, false, &|view| {
        Ok(view.is_cage() == (technique == CageArrangement)
            && view.keep_usable(search, technique)?)
    })
}

/// The rule of 45 in all its forms.
pub(crate) fn derived(search: &Search<'_>, technique: Technique) -> Flow {
    each_demand(search, technique, true, &|view| match name_of_derived(view) {
        name if name != Some(technique) => Ok(false),
        Some(RuleOf45 | WideRuleOf45) => {
            view.fill(search, technique, &view.demand.usable(view.options))
        }
        _ => Ok(view.keep_usable(search, technique)? || view.offer_required(search, technique)?),
    })
}

fn name_of_derived(view: &View<'_>) -> Option<Technique> {
    let is_plain = view.demand.total().is_some();
    Some(match (&view.demand.origin, view.open) {
        (Origin::Houses { houses, .. }, 1) if houses.len() == 1 => RuleOf45,
        (Origin::Houses { .. }, 1) => WideRuleOf45,
        (Origin::Houses { split: Some(_), .. }, ..=4) if is_plain => CageSplitting,
        (Origin::Houses { .. }, ..=3) if is_plain => InniesOuties,
        (Origin::Houses { .. }, ..=5) => InnieOutieDifference,
        _ => return None,
    })
}

impl View<'_> {
    /// A digit that is in every combination goes in no cell that sees all its places.
    pub(super) fn offer_required(
        &self,
        search: &Search<'_>,
        technique: Technique,
    ) -> Result<bool, Halt> {
        let (at, Some(sets)) = (search.at, self.sets()) else { return Ok(false) };
        let (cells, mut is_found) = (Cells::of(&self.demand.cells), false);
        for digit in sets.iter().fold(at.digits_in(&cells), |required, &set| required & set) {
            let places = &cells & at.places(digit);
            let seeing = at.seeing(&places);
            if seeing.meets(at.places(digit)) {
                is_found = true;
                search.offer(technique, Marks::of_digit(digit, seeing), &|story| {
                    story.state(self.demand);
                    story.list_sets(&sets);
                    let (digit, places) = (digit_name(digit), at.any_cell(&places));
                    say!(
                        story,
                        "So {places} is {digit}, and no cell that sees all its places can be."
                    );
                })?;
            }
        }
        Ok(is_found)
    }
}
