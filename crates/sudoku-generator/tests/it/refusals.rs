use sudoku_generator::{Fill, Recipe, Symmetry};
use sudoku_grid::{Rules, Size};
use sudoku_logic::{Level, Rating, Technique};

use crate::{classic, recipe};

#[test]
fn the_impossible_is_refused_with_its_cause() {
    let tenths = |least, most| Rating::from_tenths(least)..=Rating::from_tenths(most);
    // Row 1 and region 1 differ only in r1c4 and r2c4, which would then have to be equal.
    let regions = "1112 2221 3344 3344".parse().unwrap();
    let hopeless = Rules::builder(Size::new(4).unwrap()).regions(regions);
    let hopeless = hopeless.build().unwrap();
    for (recipe, cause) in [
        (classic().clues(10..=16), "no 9x9 puzzle with fewer than 17 clues"),
        (recipe(9, "jigsaw").clues(0..=7), "no 9x9 puzzle with fewer than 8 clues"),
        (classic().clues(82..=90), "a 9x9 grid has only 81 cells"),
        (classic().clues(26..=27).symmetry(Symmetry::ROT90), "no pattern with rot90 symmetry"),
        (recipe(4, "").level(Level::Medium), "no such 4x4 puzzle is harder than easy"),
        (classic().level(Level::Easy).rating(tenths(30, 40)), "the level and the ratings"),
        (classic().rating(tenths(0, 9)), "no puzzle rates below 1.0"),
        (classic().rating(tenths(40, 30)), "a range must not end below its start"),
        (classic().level(Level::Medium).needs(Technique::XWing), "x-wing rates at least 3.2"),
        (recipe(9, "diagonal").needs(Technique::Bug), "bug is never used under diagonal rules"),
        (recipe(7, "latin").needs(Technique::Pointing), "pointing is never used under latin"),
        (classic().level(Level::Easy).clues(81..=81), "a full grid cannot"),
        (classic().rating(tenths(201, 250)), "no puzzle rates above 20.0"),
        (classic().full().level(Level::Easy), "a full grid cannot"),
        (recipe(6, "").fill(Fill::Uniform), "the uniform fill needs the classic 9x9 rules"),
        (recipe(9, "jigsaw").fill(Fill::Pattern), "the pattern fill needs plain boxes"),
        (recipe(3, "latin,diagonal"), "no 3x3 grid has every digit in each row"),
        (recipe(2, "jigsaw,diagonal"), "no 2x2 grid has every digit in each row"),
        (Recipe::new(hopeless), "no grid obeys jigsaw rules with these regions"),
    ] {
        let message = recipe.build().map(drop).expect_err(cause).to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn symmetries_read_and_display_as_a_list() {
    assert_eq!("Flip, mirror,".parse::<Symmetry>().unwrap().to_string(), "mirror,flip");
    assert_eq!("none".parse(), Ok(Symmetry::empty()));
    assert!("spiral".parse::<Symmetry>().unwrap_err().to_string().starts_with("\"spiral\" is not"));
}
