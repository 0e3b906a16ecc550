//! Digging by search: a clue goes if the puzzle keeps its one solution.
//!
//! A lone clue is needed just if some solution differs from it, its *rival*. Asking that avoids
//! finding the known solution again. With a symmetry, it is simpler to look for two.

use sudoku_grid::{Cell, Digit, Meter, Puzzle, Stopped};
use sudoku_solver::Solver;

use crate::dig::Dig;
use crate::plan::Plan;
use crate::unique::found_up_to;

/// How many later clues a lone dig asks about at once: while nearly all go, and after that.
const EARLY_LOOK_AHEAD: usize = 12;
const LATE_LOOK_AHEAD: usize = 8;

/// Nearly all go while more than this many eighths of the cells are clues.
const EARLY_EIGHTHS: usize = 3;

pub(crate) struct Search<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) solver: &'a mut Solver,
    pub(crate) meter: &'a Meter,
}

/// A dig with an orbit out, and the first clue of that orbit.
struct Trial<'a, 'plan> {
    dig: &'a mut Dig<'plan>,
    cell: Cell,
    digit: Digit,
}

impl<'a, 'plan> Trial<'a, 'plan> {
    fn next_of(dig: &'a mut Dig<'plan>) -> Option<Self> {
        let cell = dig.take_out_until_unproven()?[0];
        Some(Self { cell, digit: dig.digit_of(cell), dig })
    }
}

/// Whether a cell has a rival in a puzzle of so many clues.
struct Answer {
    cell: Cell,
    clues: usize,
    has_rival: bool,
}

impl Search<'_> {
    /// Offers every orbit of each dig.
    pub(crate) fn dig(&mut self, digs: &mut [&mut Dig<'_>]) -> Result<(), Stopped> {
        match digs {
            [dig] if self.plan.is_by_cell() && self.gains_by_looking_ahead(dig) => {
                self.dig_alone(dig)?
            }
            _ => self.dig_together(digs)?,
        }
        Ok(())
    }

    /// Tries one more orbit. Returns whether there was one left.
    pub(crate) fn try_one(&mut self, dig: &mut Dig<'_>) -> Result<bool, Stopped> {
        let Some(trial) = Trial::next_of(dig) else { return Ok(false) };
        if self.are_needed(std::slice::from_ref(&trial))?[0] {
            trial.dig.put_back();
        }
        Ok(true)
    }

    /// Each batch tries one more orbit of every dig.
    fn dig_together(&mut self, digs: &mut [&mut Dig<'_>]) -> Result<(), Stopped> {
        let mut trials = Vec::from_iter(digs.iter_mut().filter_map(|dig| Trial::next_of(dig)));
        while !trials.is_empty() {
            let are_needed = self.are_needed(&trials)?;
            // In one pass, as the digs do not all fit the CPU's first cache.
            let next_trials =
                trials.into_iter().zip(are_needed).filter_map(|(trial, is_needed)| {
                    if is_needed {
                        trial.dig.put_back();
                    }
                    Trial::next_of(trial.dig)
                });
            trials = next_trials.collect();
        }
        Ok(())
    }

    fn are_needed(&mut self, trials: &[Trial<'_, '_>]) -> Result<Vec<bool>, Stopped> {
        let (enough, counts) = if self.plan.is_by_cell() {
            let questions = trials.iter().map(|it| (&it.dig.made.puzzle, it.cell, it.digit));
            (1, self.solver.find_rivals(questions))
        } else {
            (2, self.solver.count_batch(Some(2), trials.iter().map(|it| &it.dig.made.puzzle)))
        };
        self.meter.spend(trials.len() as u64)?;
        counts.into_iter().map(|count| Ok(found_up_to(count, enough)? >= enough)).collect()
    }

    /// One question would leave most of the solver's lanes idle, unless it is a hard one.
    fn gains_by_looking_ahead(&self, dig: &Dig<'_>) -> bool {
        let rules = dig.made.puzzle.rules();
        rules.size().get() <= 9 && !rules.is_classic() && rules.constraints().is_empty()
    }

    fn dig_alone(&mut self, dig: &mut Dig<'_>) -> Result<(), Stopped> {
        let mut answers = Vec::new();
        while let Some(orbit) = dig.take_out_until_unproven() {
            let has_rival = loop {
                match settled(&answers, orbit[0], dig.clues) {
                    Some(has_rival) => break has_rival,
                    None => self.look_ahead(dig, orbit[0], &mut answers)?,
                }
            };
            if has_rival {
                dig.put_back();
            }
        }
        Ok(())
    }

    /// Asks about a cell that is out, and about the next few: as if all the clues between were to
    /// go, or as if none were, whichever is the likelier to settle it.
    fn look_ahead(
        &mut self,
        dig: &Dig<'_>,
        out: Cell,
        answers: &mut Vec<Answer>,
    ) -> Result<(), Stopped> {
        let (mut fewest, mut most) = (dig.made.puzzle.clone(), dig.made.puzzle.clone());
        most.set_given(out, Some(dig.digit_of(out)));
        let mut questions: Vec<(Puzzle, Cell, usize)> = vec![(fewest.clone(), out, dig.clues)];
        let is_early = 8 * dig.clues > EARLY_EIGHTHS * fewest.size().cell_count();
        let look_ahead = if is_early { EARLY_LOOK_AHEAD } else { LATE_LOOK_AHEAD };
        for (gone, cell) in (1..=look_ahead).zip(dig.next_cells()) {
            fewest.set_given(cell, None);
            let is_needed = settled(answers, cell, dig.clues) == Some(true);
            if is_needed || settled(answers, cell, dig.clues - gone) == Some(false) {
                continue;
            }
            if is_early || gone == 1 {
                questions.push((fewest.clone(), cell, dig.clues - gone));
            }
            if !is_early {
                questions.push((most.clone(), cell, dig.clues));
            }
        }
        let asked = questions.iter().map(|(puzzle, cell, _)| (puzzle, *cell, dig.digit_of(*cell)));
        let counts = self.solver.find_rivals(asked);
        self.meter.spend(questions.len() as u64)?;
        for (&(_, cell, clues), count) in questions.iter().zip(counts) {
            answers.push(Answer { cell, clues, has_rival: found_up_to(count, 1)? == 1 });
        }
        Ok(())
    }
}

/// Each answer was for some of the present clues, or for all and more. A rival stays one when clues
/// go, and none appears when clues are added.
fn settled(answers: &[Answer], cell: Cell, clues: usize) -> Option<bool> {
    let holds = |it: &&Answer| if it.has_rival { clues <= it.clues } else { clues >= it.clues };
    answers.iter().filter(|it| it.cell == cell).find(holds).map(|it| it.has_rival)
}
