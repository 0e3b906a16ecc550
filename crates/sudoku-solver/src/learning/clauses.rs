//! The learned clauses: how they propagate, and which are forgotten.
//!
//! A clause can force nothing while two of its literals are not false. So it is listed only under
//! its first two, the *watched* ones, and is looked at only when one of those turns false.

use super::literal::Literal;
use super::trail::{ClauseId, Conflict, Reason, Trail};

/// At least one of the literals holds in every solution that is yet to be found.
#[derive(Default)]
struct Clause {
    /// Empty once the clause is forgotten.
    literals: Box<[Literal]>,
    /// The number of levels that its literals came from. The fewer, the more useful it is.
    glue: u32,
    /// Whether it took part in a conflict since clauses were last forgotten.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another literal of the clause. While that holds, the clause need not be fetched.
    blocker: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    vacant: Vec<ClauseId>,
    /// For each literal, the clauses that watch it. Easy puzzles end before this is allocated.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been propagated.
    head: usize,
}

impl Clauses {
    /// Adds a clause whose first literal is about to be forced, and whose second turned false last.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32, trail: &Trail) -> ClauseId {
        self.watches.resize_with(2 * trail.model.candidate_count(), Vec::new);
        let clause = self.vacant.pop().unwrap_or_else(|| {
            self.clauses.push(Clause::default());
            ClauseId(self.clauses.len() as u32 - 1)
        });
        self.clauses[clause.0 as usize] = Clause { literals: literals.into(), glue, is_used: true };
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    pub(super) fn literals(&self, clause: ClauseId) -> &[Literal] {
        &self.clauses[clause.0 as usize].literals
    }

    pub(super) fn mark_used(&mut self, clause: ClauseId) {
        self.clauses[clause.0 as usize].is_used = true;
    }

    /// Follows the trail, which was cut to this length.
    pub(super) fn rewind(&mut self, trail_len: usize) {
        self.head = self.head.min(trail_len);
    }

    /// Propagates groups and clauses. The groups are cheaper, so they always go first.
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        trail.propagate()?;
        if self.watches.is_empty() {
            self.head = trail.literals().len();
        }
        while let Some(&literal) = trail.literals().get(self.head) {
            self.head += 1;
            if !self.watches[(!literal).index()].is_empty() {
                self.visit_watchers(!literal, trail)?;
                trail.propagate()?;
            }
        }
        Ok(())
    }

    fn visit_watchers(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || result.is_err() {
                return true;
            }
            let clause = &mut self.clauses[watch.clause.0 as usize];
            let [first, second, rest @ ..] = &mut *clause.literals else { unreachable!() };
            let other = if *first == falsified { *second } else { *first };
            watch.blocker = other;
            if trail.holds(other) {
                return true;
            }
            if let Some(heir) = rest.iter_mut().find(|literal| !trail.holds(!**literal)) {
                if trail.holds(*heir) {
                    watch.blocker = *heir;
                    return true;
                }
                (*first, *second, *heir) = (other, *heir, falsified);
                self.watches[second.index()].push(*watch);
                return false;
            }
            (*first, *second) = (other, falsified);
            if trail.holds(!other) {
                clause.is_used = true;
                result = Err(clause.literals.to_vec());
            } else {
                trail.assign(other, Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[falsified.index()] = watches;
        result
    }

    /// Forgets the less promising half of the clauses, but none that is the reason for a literal.
    pub(super) fn forget_some(&mut self, trail: &Trail) {
        let is_spare = |&id: &ClauseId| {
            self.literals(id).first().is_some_and(|&forced| {
                !trail.holds(forced) || trail.reason_of(forced.candidate()) != Reason::Clause(id)
            })
        };
        let mut spare: Vec<_> =
            (0..self.clauses.len() as u32).map(ClauseId).filter(is_spare).collect();
        sudoku_grid::sort::by_number(&mut spare, |id| {
            let clause = &self.clauses[id.0 as usize];
            // The unused first, then those with the most glue, then the longest.
            let [glue, len] =
                [clause.glue as usize, clause.literals.len()].map(|it| 0x7fff - it.min(0x7fff));
            usize::from(clause.is_used) << 30 | glue << 15 | len
        });
        for &id in &spare[..spare.len() / 2] {
            self.clauses[id.0 as usize] = Clause::default();
            self.vacant.push(id);
        }
        self.clauses.iter_mut().for_each(|clause| clause.is_used = false);
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause.0 as usize].literals.is_empty());
        }
    }
}
