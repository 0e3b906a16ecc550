use std::collections::HashSet;

use sudoku_generator::{Fill, Recipe};
use sudoku_grid::{BoxShape, Cell, House, HouseKind, Rules};

use crate::{classic, make, recipe};

fn assert_fills(recipe: Recipe) {
    for made in make(recipe.full(), 1, 2) {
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

#[test]
fn search_fills_every_variant() {
    for variants in ["latin", "diagonal", "windoku", "jigsaw", "diagonal,windoku"] {
        [9, 16].into_iter().for_each(|side| assert_fills(recipe(side, variants)));
    }
    for (side, variants) in
        [(1, "jigsaw"), (3, "jigsaw"), (7, "jigsaw,diagonal"), (5, "latin,diagonal")]
    {
        assert_fills(recipe(side, variants));
    }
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
    for side in [5, 6, 7, 9, 11] {
        let made = make(recipe(side, "jigsaw").full(), 1, 6);
        let layouts: HashSet<_> = made.iter().map(|made| made.puzzle().rules()).collect();
        assert_eq!(layouts.len(), 6);
        let houses = layouts.iter().flat_map(|rules| rules.houses());
        let connected =
            houses.filter(|house| house.kind() == HouseKind::Region && is_connected(house));
        assert_eq!(connected.count(), 6 * side);
    }
}
