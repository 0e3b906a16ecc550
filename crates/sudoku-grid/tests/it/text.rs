use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_grid::{Cell, Grid, Regions, Size, Symbols};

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
    let too_large = Grid::from_values(&[0, 1, 3, 4]).unwrap_err();
    assert_eq!(too_large.to_string(), "r2c1 holds 3, which is too large for a 2x2 grid");
}

#[test]
fn alphabets_must_be_readable() {
    let fault = |symbols| Symbols::alphabet(symbols).unwrap_err().to_string();
    assert_eq!(fault("SUDOKU"), "the alphabet has 'U' twice");
    assert!(fault("AB.D").starts_with("'.' cannot be a symbol"));
    assert_eq!(fault(""), "the alphabet has 0 symbols, but a grid needs from 1 to 64");
    assert!(fault("decimal").ends_with("it stands for decimal numbers"));
}

#[test]
fn white_space_may_divide_rows_or_cells() {
    for text in
        ["12.. 34.. .... ...1", "12..\n34..\n....\n...1\n", "1 2 . . 3 4 0 0 . . . . . . . 01"]
    {
        assert_eq!(text.parse::<Grid>().unwrap().to_string(), "12..34.........1", "{text}");
    }
    let word: Symbols = "WORD".parse().unwrap();
    assert_eq!(word.parse("WO.. RD.. .... ...W").unwrap().to_string(), "12..34.........1");
}

#[test]
fn cells_and_sizes_read_back() {
    assert_eq!(["r1c64", " R1C64 "].map(str::parse), [Ok(Cell::new(0, 63)), Ok(Cell::new(0, 63))]);
    for text in ["r0c1", "r1c65", "r1", "c1r1", ""] {
        assert!(text.parse::<Cell>().unwrap_err().to_string().ends_with("as in r1c2"), "{text}");
    }
    assert_eq!(["9", "9x9"].map(str::parse), [Ok(Size::NINE), Ok(Size::NINE)]);
    assert!("9x6".parse::<Size>().unwrap_err().to_string().starts_with("\"9x6\" is not a size"));
}

#[test]
fn a_width_pads_the_whole_text() {
    let (symbols, regions): (Symbols, Regions) = ("AB".parse().unwrap(), "aabb".parse().unwrap());
    assert_eq!(format!("{symbols:>4}|{regions:6}|"), "  AB|1122  |");
}

#[test]
fn a_plain_line_reads_as_its_spaced_copy_does() {
    for line in ["1", ".", "1..43002.1..43..", "1..43002.1..43.5", "1..43002.1..43."] {
        let spaced: String = line.chars().flat_map(|symbol| [symbol, ' ']).collect();
        assert_eq!(line.parse::<Grid>(), spaced.parse::<Grid>(), "{line}");
    }
}
