//! Asks the finders for steps, stage by stage.

use sudoku_grid::{Meter, Stopped};

use super::Technique::{ForcingNet, NestedForcingNet};
use super::Techniques;
use super::finders::STAGES;
use super::position::Position;
use super::search::{Detail, Finding, Flow, Goal, Halt, Search};
use crate::Level;

/// The version of the players' scale. Under one version a puzzle has the same path and the same
/// grade on every machine and in every release.
pub const VERSION: u32 = 1;

/// The step that the scale takes next, or as the goal says all that apply.
pub(crate) fn find(
    at: &Position,
    allowed: Techniques,
    goal: Goal,
    detail: Detail,
    meter: &Meter,
) -> (Vec<Finding>, Result<(), Stopped>) {
    let search = Search::new(at, allowed & sound_techniques(at), goal, detail, meter);
    let ending = match run_stages(&search) {
        Err(Halt::Stopped) => Err(Stopped),
        _ => Ok(()),
    };
    (search.found.into_inner(), ending)
}

fn run_stages(search: &Search<'_>) -> Flow {
    let scan_cost = 1 + search.at.layout().cell_count() / 128;
    let mut is_checked = false;
    for &(techniques, find) in STAGES {
        let wanted = techniques & search.allowed;
        if wanted.is_empty() {
            continue;
        }
        let is_last_resort = !(wanted & Techniques::FORCING).is_empty();
        if !search.found.borrow().is_empty() && (is_last_resort || !search.is_listing()) {
            break;
        }
        // Past the basics, finders take for granted that every cell and house has a candidate.
        if !is_checked && wanted.easiest().is_some_and(|it| it.level() > Level::Hard) {
            if search.at.board.is_broken() {
                break;
            }
            is_checked = true;
        }
        search.spend(scan_cost)?;
        search.wanted.set(wanted);
        find(search)?;
    }
    Ok(())
}

/// The one switch for what the rules make unsound. The uniqueness patterns check every house
/// themselves, but a constraint could forbid the swap on which they rest.
fn sound_techniques(at: &Position) -> Techniques {
    if at.layout().is_houses_only() {
        return Techniques::ALL - Techniques::CONSTRAINTS;
    }
    // The nets follow only singles, so the trial finds all that they would without nesting.
    Techniques::ALL - Techniques::UNIQUENESS - Techniques::of(&[ForcingNet, NestedForcingNet])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::Technique;

    #[test]
    fn every_technique_has_a_stage_and_standard_levels_never_fall() {
        let staged = STAGES.iter().fold(Techniques::NONE, |all, stage| all | stage.0);
        assert_eq!(staged, Techniques::ALL);
        let standard = STAGES.iter().flat_map(|stage| (stage.0 & Techniques::STANDARD).iter());
        assert!(standard.map(Technique::level).is_sorted());
        assert!(Technique::all().map(Technique::score).is_sorted());
    }
}
