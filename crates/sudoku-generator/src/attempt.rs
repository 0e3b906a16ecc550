//! Carries out attempts: fills their grids, digs them, and judges the results.

use std::sync::Arc;

use sudoku_grid::{Grid, Limits, Meter, Puzzle, Rules, Stopped, Variants};
use sudoku_logic::players::IS_BUILT;
use sudoku_logic::{Level, Rater, Rating, Technique, Techniques};
use sudoku_permutations::Random;
use sudoku_solver::Solver;

use crate::dig::Dig;
use crate::mask::MaskSearch;
use crate::plan::{Method, Plan};
use crate::players::Judge;
use crate::search::Search;
use crate::unique::is_unique;
use crate::variant::{Killer, Kinds};
use crate::{jigsaw, variant};

/// What "singles and locked candidates" means.
const BASICS: Techniques = Techniques::of(&[
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::Pointing,
    Technique::Claiming,
]);

/// Runs the attempts that are made while one puzzle is awaited, all under one set of limits.
pub(crate) struct AttemptRunner<'a> {
    plan: &'a Plan,
    meter: Arc<Meter>,
    solver: Solver,
    rater: Rater,
    basic_rater: Rater,
    judge: Option<Judge>,
}

impl<'a> AttemptRunner<'a> {
    pub(crate) fn new(plan: &'a Plan, solver: &Solver, limits: &Limits) -> Self {
        let meter = Arc::new(limits.start());
        let limits = Limits::within(&meter);
        let solver = solver.clone().limits(limits.clone());
        let judge = plan.target.filter(|_| IS_BUILT).map(|target| Judge::new(target, &limits));
        let rater = Rater::new().limits(limits);
        Self { plan, meter, solver, basic_rater: rater.clone().techniques(BASICS), rater, judge }
    }

    /// An attempt's full grid, unless its layout or its fill is discarded.
    pub(crate) fn begin(
        &mut self,
        mut random: Random,
        given: Option<&Grid>,
    ) -> Result<Option<Dig<'a>>, Stopped> {
        let Plan { rules, fill, has_random_regions, kinds, .. } = self.plan;
        self.meter.spend(rules.size().cell_count().div_ceil(8) as u64)?;
        let solved = match given {
            Some(grid) => Some((rules.clone(), grid.clone())),
            None if *has_random_regions => {
                let variants = rules.variants() - Variants::LATIN;
                jigsaw::solved(rules.size(), variants, &mut random, &self.meter)?
            }
            // The quick fills know no constraints, so this is left to `begin_variant`.
            None if !rules.constraints().is_empty() => {
                Some((rules.clone(), Grid::empty(rules.size())))
            }
            None => fill.grid(rules, &mut random, &self.meter)?.map(|grid| (rules.clone(), grid)),
        };
        match solved {
            Some((houses, grid)) if IS_BUILT && !kinds.is_empty() => {
                self.begin_variant(&houses, grid, random)
            }
            _ => {
                Ok(solved
                    .map(|(rules, solution)| Dig::new(self.plan, rules, solution, &mut random)))
            }
        }
    }

    /// Fills the grid anew unless it obeys the rules for the whole grid, and adds the constraints.
    fn begin_variant(
        &mut self,
        houses: &Rules,
        mut grid: Grid,
        mut random: Random,
    ) -> Result<Option<Dig<'a>>, Stopped> {
        let Plan { kinds, symmetry, .. } = *self.plan;
        let rules = variant::with_constraints(houses, kinds.grid_rules());
        if !Puzzle::empty(rules.clone()).is_solved_by(&grid) {
            let Some(filled) = variant::fill(&rules, &mut random, &mut self.solver)? else {
                return Ok(None);
            };
            grid = filled;
        }
        let clues = kinds.grid_rules().chain(variant::mark_clues(kinds, &grid, &mut random));
        let rules = variant::with_constraints(houses, clues);
        if !kinds.contains(Kinds::KILLER) {
            return Ok(Some(Dig::new(self.plan, rules, grid, &mut random)));
        }
        self.meter.spend(grid.size().cell_count() as u64)?;
        let mut killer =
            Killer { rules: &rules, solver: &mut self.solver, judge: self.judge.as_mut() };
        let puzzle = killer.make(&grid, symmetry, &mut random)?;
        Ok(puzzle.map(|puzzle| Dig::finished(puzzle, grid)))
    }

    pub(crate) fn dig(&mut self, digs: &mut [&mut Dig<'a>]) -> Result<(), Stopped> {
        match self.plan.method {
            Method::None | Method::Cages | Method::Mask { .. } => Ok(()),
            Method::Search => self.search().dig(digs),
            Method::UnderCeiling => digs.iter_mut().try_for_each(|dig| self.under_ceiling(dig)),
            Method::Basics => digs.iter_mut().try_for_each(|dig| self.by_basics(dig)),
            Method::Logic(ceiling) => {
                digs.iter_mut().try_for_each(|dig| self.by_logic(dig, ceiling))
            }
            Method::BasicsThenSearch(difficulty) => digs.iter_mut().try_for_each(|dig| {
                self.by_basics(dig)?;
                dig.start_over();
                while !difficulty.is_reached_by(&dig.made.puzzle, &mut self.rater)? {
                    let clues = dig.clues;
                    while dig.clues == clues {
                        if !self.search().try_one(dig)? {
                            return Ok(());
                        }
                    }
                }
                Ok(())
            }),
        }
    }

    /// Whether an attempt has made its puzzle. With a mask, this is where that is searched for.
    pub(crate) fn accepts(&mut self, dig: &mut Dig<'_>) -> Result<bool, Stopped> {
        let (Method::Mask { is_minimal }, Some(mask)) = (self.plan.method, &self.plan.mask) else {
            return self.meets_targets(dig);
        };
        let mut search = MaskSearch::new(mask, dig.made.puzzle.clone(), &mut self.solver)?;
        while let Some(puzzle) = search.next_unique(&mut self.solver, &self.meter)? {
            if !is_minimal || self.solver.is_minimal(&puzzle)? {
                let solution = self.solver.solve(&puzzle).solution().cloned().ok_or(Stopped)?;
                *dig = Dig::finished(puzzle, solution);
                if self.meets_targets(dig)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether a finished dig meets the targets. For practice, it then becomes its position.
    fn meets_targets(&mut self, dig: &mut Dig<'_>) -> Result<bool, Stopped> {
        for without in variant::without_each(self.plan.kinds, &dig.made.puzzle) {
            if is_unique(&mut self.solver, &without)? {
                return Ok(false);
            }
        }
        match self.plan.difficulty {
            _ if !self.plan.clues.contains(&dig.clues) => Ok(false),
            Some(wanted) => wanted.is_met_by(&dig.made.puzzle, &mut self.rater),
            None => self.judge.as_mut().map_or(Ok(true), |it| it.accept(&mut dig.made.puzzle)),
        }
    }

    fn search(&mut self) -> Search<'_> {
        Search { plan: self.plan, solver: &mut self.solver, meter: &self.meter }
    }

    /// One pass is enough: what these techniques cannot finish, they cannot with fewer clues.
    fn by_basics(&mut self, dig: &mut Dig<'a>) -> Result<(), Stopped> {
        while dig.take_out_until_unproven().is_some() {
            self.spend_on_a_solve()?;
            if !self.basic_rater.finishes(&dig.made.puzzle, Rating::UNSOLVED)? {
                dig.put_back();
            }
        }
        Ok(())
    }

    /// A pattern can vanish when a clue is added, so this goes on until a pass removes nothing.
    fn by_logic(&mut self, dig: &mut Dig<'a>, ceiling: Rating) -> Result<(), Stopped> {
        loop {
            let clues = dig.clues;
            while dig.take_out().is_some() {
                self.spend_on_a_solve()?;
                if !self.rater.finishes(&dig.made.puzzle, ceiling)? {
                    dig.put_back();
                }
            }
            if dig.clues == clues {
                return Ok(());
            }
            dig.start_over();
        }
    }

    /// The first pass keeps to the quick techniques. For a level above those, a second pass goes
    /// on with the level's own, or for `extreme` by search. Either ends once the target is met.
    fn under_ceiling(&mut self, dig: &mut Dig<'a>) -> Result<(), Stopped> {
        let Some(mut judge) = self.judge.take() else { return Ok(()) };
        let dug = self.dig_with(&mut judge, dig);
        self.judge = Some(judge);
        dug
    }

    fn dig_with(&mut self, judge: &mut Judge, dig: &mut Dig<'a>) -> Result<(), Stopped> {
        let most_clues = match judge.target.level {
            // Constraints are needed only once most of the givens have gone.
            Level::Medium if !self.plan.kinds.is_empty() => 0,
            _ => judge.target.most_clues(self.plan.rules.size(), &self.plan.clues),
        };
        for ceiling in judge.target.ceilings() {
            // What leaves a naked single needs no solve, unless those are above the ceiling.
            let take_out =
                if ceiling == Level::Easy { Dig::take_out } else { Dig::take_out_until_unproven };
            while take_out(dig).is_some() {
                self.spend_on_a_solve()?;
                let puzzle = &dig.made.puzzle;
                // The solver rules out most puzzles sooner than the expert techniques run dry.
                let is_fine = (ceiling <= Level::Hard || is_unique(&mut self.solver, puzzle)?)
                    && (ceiling == Level::Extreme || judge.finishes(puzzle, ceiling)?);
                if !is_fine {
                    dig.put_back();
                } else if ceiling == judge.target.level
                    && dig.clues <= most_clues
                    && judge.is_met_by(puzzle)?
                {
                    return Ok(());
                }
            }
            dig.start_over();
        }
        Ok(())
    }

    /// A short search may end without consulting its limits, so each is counted against them here
    /// too.
    fn spend_on_a_solve(&self) -> Result<(), Stopped> {
        self.meter.spend(self.plan.rules.size().get() as u64)
    }
}
