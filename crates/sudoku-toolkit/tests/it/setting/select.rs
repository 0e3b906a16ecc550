use std::cmp::Reverse;

use sudoku_toolkit::batch::{self, BatchOptions};
use sudoku_toolkit::*;

use super::plain::made;
use crate::support::{LOOSE, PROPER, puzzle, threads};

fn select(puzzles: &[Puzzle], options: &SelectOptions) -> Result<Selected, Error> {
    let together = batch::select(puzzles, options, &BatchOptions::new().threads(threads(2)));
    assert_eq!(together.as_ref().ok(), sudoku_toolkit::select(puzzles, options).as_ref().ok());
    together
}

#[test]
fn a_selection_is_what_rating_every_puzzle_gives() {
    let puzzles = Vec::from_iter((0..40).map(|seed| made(9, "", seed).puzzle().clone()));
    let grade = |puzzle| rate(puzzle, &RateOptions::new()).unwrap().grade().unwrap();
    let grades = Vec::from_iter(puzzles.iter().map(grade));
    let clues = |at: usize| puzzles[at].givens().filled_count();
    let all = |keep: &dyn Fn(usize) -> bool| Vec::from_iter((0..40).filter(|&at| keep(at)));
    let assert_selects = |options: SelectOptions, expected: Vec<usize>| {
        assert!(!expected.is_empty());
        assert_eq!(select(&puzzles, &options).unwrap().indices(), expected, "{options:?}");
    };

    let levels = [Level::Medium, Level::Extreme];
    let options = SelectOptions::new().level(levels[0]).level(levels[1]);
    assert_selects(options, all(&|at| levels.contains(&grades[at].level())));
    let options = SelectOptions::new().needs("pointing");
    assert_selects(options, all(&|at| grades[at].techniques().contains(Technique::Pointing)));

    let range: std::ops::RangeInclusive<Rating> = "2.0".parse().unwrap()..="4.2".parse().unwrap();
    let mut expected = all(&|at| range.contains(&grades[at].rating()));
    expected.sort_by_key(|&at| grades[at].rating());
    assert_selects(SelectOptions::new().rating(range).sort(SortKey::Rating), expected);

    let mut expected = all(&|at| clues(at) >= 24 && grades[at].level() == Level::Easy);
    expected.sort_by_key(|&at| Reverse(clues(at)));
    let options = SelectOptions::new().clues(24..=81).level(Level::Easy);
    assert_selects(options.sort(SortKey::Clues).reverse(true), expected);
}

#[test]
fn only_a_question_about_difficulty_needs_a_unique_puzzle() {
    let puzzles = [puzzle(LOOSE), puzzle(PROPER)];
    let by_clues = select(&puzzles, &SelectOptions::new().clues(0..=9)).unwrap();
    assert_eq!((by_clues.indices(), by_clues.unrated()), (&[0, 1][..], &[][..]));
    let by_rating = select(&puzzles, &SelectOptions::new().sort(SortKey::Rating)).unwrap();
    assert_eq!(
        (by_rating.indices(), by_rating.unrated()),
        (&[1][..], &[(0, Status::Multiple)][..])
    );
}

#[test]
fn killers_go_by_the_players_scale() {
    let killers = Vec::from_iter((0..6).map(|seed| made(6, "killer", seed).puzzle().clone()));
    let mut expected = Vec::from_iter(0..6);
    expected.sort_by_key(|&at| {
        let grade = rate(&killers[at], &RateOptions::new()).unwrap().players_grade().unwrap();
        (grade.level(), grade.score())
    });
    let sorted = SelectOptions::new().sort(SortKey::Rating);
    assert_eq!(select(&killers, &sorted).unwrap().indices(), expected);
    let refusal = select(&killers, &sorted.rating(Rating::ZERO..=Rating::UNSOLVED)).unwrap_err();
    assert_eq!(refusal.to_string(), "a range of ratings does not support cage constraints");
}

#[test]
fn a_technique_that_a_puzzle_s_scale_lacks_is_refused() {
    let options = SelectOptions::new().needs("w-wing");
    let refusal = select(&[puzzle(PROPER)], &options).unwrap_err();
    assert!(refusal.to_string().contains("the players' scale"), "{refusal}");
    assert!(select(&[puzzle(PROPER)], &options.scale(Scale::Players)).is_ok());
}

#[test]
fn a_misspelt_technique_is_refused_at_once() {
    let refusal = select(&[], &SelectOptions::new().needs("x-wnig")).unwrap_err();
    assert!(refusal.to_string().contains("x-wnig"), "{refusal}");
}
