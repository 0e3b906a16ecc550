//! A seed gives the same puzzles whatever makes them, and always will.

use std::collections::HashSet;

use sudoku_generator::{Fill, Generated, Recipe, Symmetry, VERSION};
use sudoku_grid::{Rules, Size};
use sudoku_logic::{Level, Technique};
use sudoku_permutations::Seed;
use sudoku_solver::{Engine, Simd, Solver};

use crate::{classic, make, recipe};

#[test]
fn neither_the_solver_nor_the_batch_changes_a_puzzle() {
    let back_ends = Simd::back_ends().filter_map(|simd| Solver::new().simd(simd).ok());
    let engines = [Engine::General, Engine::Learning].map(|engine| Solver::new().engine(engine));
    let solvers: Vec<Solver> = back_ends.chain(engines).collect();
    let symmetric = classic().symmetry(Symmetry::ROT180);
    for recipe in [
        classic().clues(0..=24),
        symmetric.level(Level::Medium),
        recipe(6, "jigsaw"),
        recipe(6, "diagonal").symmetry(Symmetry::MIRROR),
        recipe(5, "latin").symmetry(Symmetry::ROT180),
    ] {
        let (wanted, generator) = (make(recipe.clone(), 7, 10), recipe.build().unwrap());
        for solver in &solvers {
            let generator = generator.clone().solver(solver.clone());
            let parts = [0..1, 1..4, 4..10].map(|part| generator.puzzles(Seed::new(7), part));
            assert_eq!(parts.into_iter().flatten().flatten().collect::<Vec<Generated>>(), wanted);
        }
    }
}

#[test]
fn other_targets_do_not_give_away_a_solution() {
    let solution = |recipe| make(recipe, 7, 1)[0].solution().clone();
    let targets = [
        classic(),
        classic().level(Level::Easy),
        classic().level(Level::Medium),
        classic().clues(30..=30),
        classic().symmetry(Symmetry::FLIP),
    ];
    assert_eq!(HashSet::from(targets.map(solution)).len(), 5);
    assert_eq!(solution(classic().full()), solution(classic()));
    assert_ne!(solution(recipe(36, "jigsaw").full()), solution(recipe(36, "").full()));
}

/// One recipe for each path through the generator.
fn pinned_recipes() -> Vec<(&'static str, Recipe)> {
    let tall = "3x2".parse().unwrap();
    let regions = "11122 11322 43332 44355 44555".parse().unwrap();
    let regions = Rules::builder(Size::new(5).unwrap()).regions(regions);
    vec![
        ("classic", classic()),
        ("rot180", classic().symmetry(Symmetry::ROT180)),
        ("uniform", classic().fill(Fill::Uniform)),
        ("pattern", classic().fill(Fill::Pattern)),
        ("22 clues", classic().clues(0..=22)),
        ("30 clues", classic().clues(30..=30)),
        ("easy", classic().level(Level::Easy)),
        ("hard", classic().level(Level::Hard)),
        ("extreme", classic().level(Level::Extreme)),
        ("xy-wing", classic().needs(Technique::XyWing)),
        ("6x6", recipe(6, "")),
        ("latin", recipe(7, "latin")),
        ("diagonal", recipe(9, "diagonal")),
        ("windoku", recipe(9, "windoku")),
        ("jigsaw", recipe(9, "jigsaw")),
        ("prime jigsaw", recipe(7, "jigsaw")),
        ("16x16", recipe(16, "")),
        ("16x16 medium", recipe(16, "").level(Level::Medium)),
        ("14x14 extreme", recipe(14, "").level(Level::Extreme)),
        ("rot90 on 3x2 boxes", Recipe::new(Rules::boxed(tall)).symmetry(Symmetry::ROT90)),
        ("given regions", Recipe::new(regions.build().unwrap())),
        ("diagonal windoku", recipe(9, "diagonal,windoku")),
        ("diagonal jigsaw", recipe(8, "jigsaw,diagonal")),
        ("12x12", recipe(12, "")),
        ("13x13 latin", recipe(13, "latin")),
        ("14x14 minimal", recipe(14, "").minimal()),
        ("16x16 easy", recipe(16, "").level(Level::Easy)),
        ("16x16 diagonal", recipe(16, "diagonal")),
        ("16x16 windoku", recipe(16, "windoku")),
        ("16x16 jigsaw", recipe(16, "jigsaw")),
        ("16x16 windoku jigsaw", recipe(16, "jigsaw,windoku")),
        ("25x25", recipe(25, "")),
        ("full 14x14 jigsaw", recipe(14, "jigsaw").full()),
        ("full 25x25 jigsaw", recipe(25, "jigsaw").full()),
        ("full 26x26 jigsaw", recipe(26, "jigsaw").full()),
        ("full 29x29 diagonal jigsaw", recipe(29, "jigsaw,diagonal").full()),
        ("full 49x49 latin windoku", recipe(49, "latin,windoku").full()),
        ("full 61x61 latin diagonal", recipe(61, "latin,diagonal").full()),
        ("full 64x64", recipe(64, "").full()),
        ("full 64x64 pattern", recipe(64, "").fill(Fill::Pattern).full()),
        ("full 64x64 diagonal windoku", recipe(64, "diagonal,windoku").full()),
        ("full 64x64 jigsaw", recipe(64, "jigsaw").full()),
    ]
}

/// Users have stored seeds. If this fails, mend the code: the file must never change.
#[test]
fn version_1_makes_the_pinned_puzzles() {
    assert_eq!(VERSION, 1);
    let line = |(name, recipe): (&str, Recipe)| {
        let mut puzzles = recipe.build().unwrap().puzzles(Seed::from_text("2026-01-31"), 5..6);
        let made = puzzles.next().unwrap().unwrap();
        let regions = made.puzzle().rules().regions().map(|regions| format!(" {regions}"));
        let text = format!("{}{}", made.puzzle().givens(), regions.unwrap_or_default());
        match made.puzzle().size().get() {
            ..=16 => format!("{name}: {text}\n"),
            _ => format!("{name}: hash {:016x}\n", Seed::from_text(&text).get()),
        }
    };
    let made: String = pinned_recipes().into_iter().map(line).collect();
    assert!(made.lines().eq(include_str!("version-1.txt").lines()), "made instead:\n{made}");
}
