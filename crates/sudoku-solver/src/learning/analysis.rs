//! Turns a conflict into a clause that will prevent it.
//!
//! Literals of the current level are replaced by their reasons, newest first, until one is left:
//! the *first unique implication point*. Then every literal that the others imply is dropped.

use super::clauses::Clauses;
use super::literal::{Candidate, Literal};
use super::order::Order;
use super::trail::{Conflict, Level, Reason, Trail};

/// How many reasons deep to look for a proof that a literal is redundant.
const MAX_DEPTH: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from what is.
    Covered,
    /// It was found not to follow from the clause.
    Independent,
}

/// A clause that forces its first literal at an earlier level.
pub(super) struct LearnedClause<'a> {
    pub(super) literals: &'a [Literal],
    pub(super) level: Level,
    /// The number of levels among the literals: the literal block distance, or LBD.
    pub(super) glue: u32,
}

/// Working memory, kept from one conflict to the next.
#[derive(Default)]
pub(super) struct Analysis {
    clause: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<Candidate>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

impl Analysis {
    /// The conflict must have a literal of the current level, which must not be 0.
    pub(super) fn learn(
        &mut self,
        conflict: &Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        order: &mut Order,
    ) -> LearnedClause<'_> {
        self.marks.resize(trail.model.candidate_count(), Mark::Unseen);
        let point = self.resolve(conflict, trail, clauses);
        let placed = self.marked.iter().filter(|candidate| trail.holds(candidate.placed()));
        order.bump(placed.map(|&candidate| trail.model.cell_group(candidate)));
        let glue = self.shorten(trail, clauses);
        self.marked.drain(..).for_each(|candidate| self.marks[candidate.index()] = Mark::Unseen);

        let level_of = |literal: Literal| trail.level_of(literal.candidate());
        self.clause.push(!point);
        sudoku_grid::sort::by_number(&mut self.clause, |&literal| {
            (trail.level() - level_of(literal)) as usize
        });
        let level = self.clause.get(1).map_or(0, |&literal| level_of(literal));
        LearnedClause { literals: &self.clause, level, glue }
    }

    /// Collects the false literals of earlier levels, and returns the implication point.
    fn resolve(&mut self, conflict: &Conflict, trail: &Trail, clauses: &mut Clauses) -> Literal {
        self.clause.clear();
        let mut unresolved: usize =
            conflict.iter().map(|&cause| self.add_literal(cause, trail)).sum();
        for &literal in trail.literals().iter().rev() {
            let candidate = literal.candidate();
            if self.marks[candidate.index()] == Mark::Unseen {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                return literal;
            }
            if let Reason::Clause(clause) = trail.reason_of(candidate) {
                clauses.mark_used(clause);
            }
            all_causes(candidate, trail, clauses, |cause| {
                unresolved += self.add_literal(cause, trail);
                true
            });
        }
        unreachable!("the decision of the level is an implication point")
    }

    /// Takes in a false literal, and returns how many more that leaves to resolve.
    fn add_literal(&mut self, literal: Literal, trail: &Trail) -> usize {
        let candidate = literal.candidate();
        let level = trail.level_of(candidate);
        if level == 0 || self.marks[candidate.index()] != Mark::Unseen {
            return 0;
        }
        self.mark(candidate, Mark::Covered);
        match trail.reason_of(candidate) {
            _ if level == trail.level() => 1,
            // One placement removes many candidates. Naming it instead halves the clause.
            Reason::ExcludedBy(placed) => self.add_literal(placed.removed(), trail),
            _ => {
                self.clause.push(literal);
                0
            }
        }
    }

    /// Drops the literals that the others imply, and returns the glue.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) -> u32 {
        let mut clause = std::mem::take(&mut self.clause);
        self.has_level.clear();
        self.has_level.resize(trail.level() as usize, false);
        for literal in &clause {
            self.has_level[trail.level_of(literal.candidate()) as usize] = true;
        }
        clause.retain(|literal| !self.is_implied(literal.candidate(), trail, clauses, MAX_DEPTH));
        self.clause = clause;
        1 + self.has_level.iter().filter(|&&is_present| is_present).count() as u32
    }

    /// Whether all that led to the candidate's value follows from the clause.
    fn is_implied(&mut self, of: Candidate, trail: &Trail, clauses: &Clauses, depth: u32) -> bool {
        all_causes(of, trail, clauses, |cause| {
            let cause = cause.candidate();
            let level = trail.level_of(cause) as usize;
            match self.marks[cause.index()] {
                Mark::Covered => true,
                _ if level == 0 => true,
                Mark::Unseen if depth > 0 && self.has_level[level] => {
                    let is_implied = self.is_implied(cause, trail, clauses, depth - 1);
                    self.mark(cause, if is_implied { Mark::Covered } else { Mark::Independent });
                    is_implied
                }
                _ => false,
            }
        })
    }

    fn mark(&mut self, candidate: Candidate, mark: Mark) {
        self.marks[candidate.index()] = mark;
        self.marked.push(candidate);
    }
}

/// Whether the candidate has a reason, and `accept` takes each of the false literals in it.
#[inline(always)]
fn all_causes(
    of: Candidate,
    trail: &Trail,
    clauses: &Clauses,
    mut accept: impl FnMut(Literal) -> bool,
) -> bool {
    match trail.reason_of(of) {
        Reason::Assumed => false,
        Reason::ExcludedBy(conflicting) => accept(conflicting.removed()),
        Reason::LastOf(group) => {
            trail.model.members(group).all(|member| member == of || accept(member.placed()))
        }
        Reason::Clause(clause) => clauses.literals(clause)[1..].iter().copied().all(accept),
    }
}
