use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_grid::{Grid, Symbols};

fn any_grid() -> impl Strategy<Value = Grid> {
    let values = |side: u8| prop::collection::vec(0..=side, usize::from(side).pow(2));
    (1..=64_u8).prop_flat_map(values).prop_map(|values| Grid::from_values(&values).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_spelling_reads_back(grid in any_grid()) {
        let cyrillic: String = ('А'..).take(grid.size().get() - 1).collect();
        let with_zero = Symbols::alphabet(&format!("0{cyrillic}")).unwrap();
        for symbols in [Symbols::standard(), Symbols::decimal(), with_zero] {
            prop_assert_eq!(&symbols.parse(&symbols.line(&grid)).unwrap(), &grid);
            prop_assert_eq!(symbols.to_string().parse(), Ok(symbols));
        }
    }

    #[test]
    fn whatever_is_accepted_reads_back(text in "[.0-5aé+ -]{0,18}") {
        if let Ok(grid) = text.parse::<Grid>() {
            prop_assert_eq!(grid.to_string().parse(), Ok(grid));
        }
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let fault = |line: &str| line.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(fault(&".".repeat(80)), "80 cells do not make a square grid (a 9x9 grid has 81)");
    assert_eq!(
        fault("....5..........."),
        "r2c1 holds \"5\", which is not a symbol of this 4x4 grid"
    );
    assert_eq!(
        fault(&".".repeat(65 * 65)),
        "a size of 65 is out of range: grids go from 1x1 to 64x64"
    );
    let too_large = Grid::from_values(&[0, 1, 3, 2]).unwrap_err();
    assert_eq!(too_large.to_string(), "r2c1 holds 3, which is too large for a 2x2 grid");
}

#[test]
fn alphabets_must_be_readable() {
    let fault = |symbols| Symbols::alphabet(symbols).unwrap_err().to_string();
    assert_eq!(fault("SUDOKU"), "the alphabet has 'U' twice");
    assert!(fault("AB.D").starts_with("'.' cannot be a symbol"));
}
