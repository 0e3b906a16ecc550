use std::collections::HashSet;

use sudoku_generator::{Error, Fill, Recipe};
use sudoku_grid::{BoxShape, Cell, House, HouseKind, Rules, Size, Variants};

use crate::{classic, make, recipe};

fn assert_fills(recipe: Recipe) {
    for made in make(recipe.full(), 1, 1) {
        assert!(made.puzzle().givens().is_full() && made.puzzle().clash().is_none(), "{made:?}");
    }
}

#[test]
fn search_and_pattern_fill_any_box_shape() {
    for (rows, columns) in [(1, 1), (1, 7), (2, 3), (3, 2), (3, 3), (4, 5), (31, 2), (8, 8)] {
        for fill in [Fill::Search, Fill::Pattern] {
            assert_fills(
                Recipe::new(Rules::boxed(BoxShape::new(rows, columns).unwrap())).fill(fill),
            );
        }
    }
    assert_fills(classic().fill(Fill::Uniform));
}

/// Every box shape of this size under every combination of variants, less those that are refused.
fn every_kind(side: usize) -> impl Iterator<Item = Recipe> {
    let size = Size::new(side).unwrap();
    let extras = ["", "diagonal", "windoku", "diagonal,windoku"].map(|it| it.parse().unwrap());
    let kinds = extras.into_iter().flat_map(move |variants: Variants| {
        let rules = Rules::builder(size).variants(variants);
        let shapes = (1..=side).filter_map(move |rows| BoxShape::new(rows, side / rows).ok());
        let mut all: Vec<_> = shapes.map(|shape| rules.clone().boxes(shape)).collect();
        all.push(rules.variants(Variants::LATIN));
        let fixed = all.into_iter().filter_map(|rules| rules.build().ok()).map(Recipe::new);
        fixed.chain(Recipe::jigsaw(size, variants))
    });
    kinds.filter(move |kind| match kind.clone().build() {
        Err(error) => {
            assert!(error == Error::NoDiagonalGrid(size) && side < 4, "{error}");
            false
        }
        Ok(_) => true,
    })
}

/// The sizes at which one way of filling gives way to another.
#[test]
fn search_fills_every_kind_of_grid() {
    (1..=16).chain([25, 26, 36]).flat_map(every_kind).for_each(assert_fills);
}

#[test]
#[ignore = "takes a minute or two"]
fn search_fills_every_kind_of_grid_at_every_size() {
    (17..=64).flat_map(every_kind).for_each(assert_fills);
}

#[test]
fn search_fills_large_regions_that_are_given() {
    let made = make(recipe(36, "jigsaw").full(), 1, 1);
    assert_fills(Recipe::new(made[0].puzzle().rules().clone()));
}

#[test]
fn search_reaches_all_288_grids_of_4x4() {
    let made = make(recipe(4, "").full(), 1, 6000);
    assert_eq!(made.iter().map(|made| made.solution()).collect::<HashSet<_>>().len(), 288);
}

fn is_connected(region: &House) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut reached = vec![region.cells()[0]];
    while let Some(&next) = (region.cells().iter())
        .find(|cell| !reached.contains(cell) && reached.iter().any(|&other| touch(**cell, other)))
    {
        reached.push(next);
    }
    reached.len() == region.cells().len()
}

#[test]
fn jigsaw_regions_are_connected_and_vary() {
    for side in [5, 6, 7, 9, 11, 14, 16, 29, 36] {
        let made = make(recipe(side, "jigsaw").full(), 1, 6);
        let layouts: HashSet<_> = made.iter().map(|made| made.puzzle().rules()).collect();
        assert_eq!(layouts.len(), 6);
        let houses = layouts.iter().flat_map(|rules| rules.houses());
        let connected =
            houses.filter(|house| house.kind() == HouseKind::Region && is_connected(house));
        assert_eq!(connected.count(), 6 * side);
    }
}
