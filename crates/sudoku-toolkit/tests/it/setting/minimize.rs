use sudoku_toolkit::batch::{self, BatchOptions};
use sudoku_toolkit::*;

use super::plain::*;
use crate::support::{LOOSE, of_level, puzzle, threads};

fn filled(made: &Generated) -> Puzzle {
    Puzzle::new(made.puzzle().rules().clone(), made.solution().clone()).unwrap()
}

fn level_of(puzzle: &Puzzle) -> Option<Level> {
    rate(puzzle, &RateOptions::new().level_only(true)).unwrap().level()
}

fn spare_givens(puzzle: &Puzzle) -> Vec<Cell> {
    given_cells(puzzle).into_iter().filter(|&cell| is_unique(&without(puzzle, &[cell]))).collect()
}

#[test]
fn no_given_can_go_afterwards_and_every_engine_agrees() {
    for seed in 0..2 {
        for made in small_puzzles(seed).into_iter().chain([made(9, "", seed)]) {
            let (full, options) = (filled(&made), MinimizeOptions::new().seed(Seed::new(seed)));
            let minimized = minimize(&full, &options).unwrap();
            assert_eq!(minimized.status(), Status::Unique);
            assert_eq!(*minimized.puzzle(), without(&full, minimized.removed_givens()));
            assert!(is_unique(minimized.puzzle()) && spare_givens(minimized.puzzle()).is_empty());
            for search in searches() {
                assert_eq!(minimize(&full, &options.clone().search(search)).unwrap(), minimized);
            }
        }
    }
}

#[test]
fn the_redundant_givens_are_those_that_leave_it_unique() {
    for made in small_puzzles(1).into_iter().chain([made(9, "", 1)]) {
        let extra = made.solution().filled().take(3).map(|(cell, digit)| (cell, Some(digit)));
        let puzzle = edited(made.puzzle(), extra);
        let found = redundant(&puzzle, &RedundantOptions::new()).unwrap();
        assert_eq!((found.status(), found.givens()), (Status::Unique, &spare_givens(&puzzle)[..]));
    }
}

#[test]
fn a_symmetry_is_kept_or_its_lack_is_named() {
    let options = MinimizeOptions::new().symmetry(Symmetry::ROT180);
    let rest = minimize(&filled(&made(9, "", 2)), &options).unwrap().puzzle().clone();
    for cell in given_cells(&rest) {
        let opposite = Cell::new(8 - cell.row(), 8 - cell.column());
        assert!(rest.givens().get(opposite).is_some());
        assert!(!is_unique(&without(&rest, &[cell, opposite])));
    }
    let refusal = minimize(&puzzle("1234 3412 2143 432."), &options).unwrap_err().to_string();
    assert_eq!(refusal, "the givens lack the symmetry rot180: r1c1 is given, and r4c4 is not");
}

#[test]
fn a_level_bounds_the_removals() {
    for made in of_level(Level::Extreme, 3) {
        let full = filled(&made);
        for options in
            [MinimizeOptions::new().keep_level(true), MinimizeOptions::new().level(Level::Easy)]
        {
            let rest = minimize(&full, &options).unwrap().puzzle().clone();
            assert_eq!(level_of(&rest), Some(Level::Easy));
            let is_easy = |cell| level_of(&without(&rest, &[cell])) == Some(Level::Easy);
            assert!(!given_cells(&rest).into_iter().any(is_easy));
        }
        let refusal = minimize(&made, &MinimizeOptions::new().level(Level::Hard)).unwrap_err();
        assert_eq!(refusal.to_string(), "the puzzle is extreme already, which is harder than hard");
    }
}

#[test]
fn constraints_are_listed_and_go_only_if_asked() {
    let line = "12343412........ constraints=cage:3:r3c1,r3c2;cage:7:r3c3,r3c4;cage:3:r1c1,r1c2";
    let killer = under_constraints(line);
    let spare = redundant(&killer, &RedundantOptions::new()).unwrap();
    assert_eq!(spare.constraints(), killer.rules().constraints());
    let kept = minimize(&killer, &MinimizeOptions::new()).unwrap();
    assert_eq!(kept.puzzle().rules(), killer.rules());

    let bare = minimize(&killer, &MinimizeOptions::new().remove_constraints(true)).unwrap();
    let left = bare.puzzle().rules().constraints().len();
    assert!(left < 3 && left + bare.removed_constraints().len() == 3 && is_unique(bare.puzzle()));
    let spare = redundant(&bare, &RedundantOptions::new()).unwrap();
    assert!(spare.givens().is_empty() && spare.constraints().is_empty());
}

#[test]
fn a_dot_is_needed_if_its_absence_would_say_something_false() {
    let dots = under_constraints("1234341221434321 constraints=xv:5:r1c2,r1c3;negative-xv");
    let all_given = (Size::new(4).unwrap().cells())
        .flat_map(|cell| {
            [(0, 1), (1, 0)]
                .map(|(down, right)| [cell, Cell::new(cell.row() + down, cell.column() + right)])
        })
        .filter(|[_, next]| dots.size().contains(*next))
        .filter(|pair| {
            pair.iter().map(|&it| dots.givens().get(it).unwrap().value()).sum::<u8>() == 5
        })
        .map(|pair| Constraint::new(ConstraintKind::XV, [5], pair).unwrap());
    let rule = Constraint::new(ConstraintKind::NEGATIVE_XV, [], []).unwrap();
    let rules = Rules::builder(dots.size()).constraints(all_given).constraints([rule.clone()]);
    let puzzle = Puzzle::new(rules.build().unwrap(), dots.givens().clone()).unwrap();
    assert_eq!(redundant(&puzzle, &RedundantOptions::new()).unwrap().constraints(), [rule]);
}

#[test]
fn a_given_leaves_no_pencil_mark_behind() {
    let full = puzzle("1234 3412 2143 4321");
    let marked = full.clone().restricted_to(full.candidates()).unwrap();
    let [plain, marked] = [full, marked].map(|it| minimize(&it, &MinimizeOptions::new()).unwrap());
    assert_eq!(plain.puzzle().givens(), marked.puzzle().givens());
}

#[test]
fn a_puzzle_that_is_not_unique_stays_as_it_is() {
    let minimized = minimize(&puzzle(LOOSE), &MinimizeOptions::new()).unwrap();
    assert_eq!((minimized.status(), minimized.puzzle()), (Status::Multiple, &puzzle(LOOSE)));
    assert_eq!(minimized.solution(), None);
}

#[test]
fn each_place_of_a_batch_has_its_own_stream() {
    let (grids, options) = (vec![filled(&made(6, "", 1)); 40], MinimizeOptions::new().index(5));
    let all = batch::minimize(&grids, &options, &BatchOptions::new().threads(threads(2))).unwrap();
    for (index, answer) in (5..).zip(&all) {
        let alone = minimize(&grids[0], &options.clone().index(index)).unwrap();
        assert_eq!(*answer.as_ref().unwrap(), alone);
    }
    assert_ne!(all[0].as_ref().unwrap(), all[1].as_ref().unwrap());
}
