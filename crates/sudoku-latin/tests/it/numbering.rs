use proptest::prelude::*;
use sudoku_grid::{Cell, Grid, Puzzle, Rules};
use sudoku_latin::grids::Numbering;
use sudoku_permutations::Seed;

use crate::seeded;

const GRIDS: u128 = 6_670_903_752_021_072_936_960;

fn grid(index: u128) -> Grid {
    Numbering::v1().unrank(index).unwrap()
}

fn rank(grid: &Grid) -> u128 {
    Numbering::v1().rank(grid).unwrap()
}

/// The key by which version 1 is defined, as the documentation words it.
fn sort_key(grid: &Grid) -> Vec<u8> {
    let cells: Vec<u8> = grid.values().collect();
    let mut key = Vec::new();
    for band in 0..2 {
        for column in 0..9 {
            let mut digits = [0, 1, 2].map(|row| cells[(band * 3 + row) * 9 + column]);
            digits.sort_unstable();
            key.extend(digits);
        }
    }
    [key, cells].concat()
}

/// The least number whose grid shares the first `length` digits of its key with this one.
fn start_of_run(index: u128, length: usize) -> u128 {
    let prefix = |index| sort_key(&grid(index))[..length].to_vec();
    let (mut low, mut high, wanted) = (0, index, prefix(index));
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if prefix(middle) == wanted { (low, middle) } else { (middle + 1, high) };
    }
    low
}

#[test]
fn version_1_is_frozen() {
    let vectors = [
        (0, "147258369258369147369147258471582693582693471693471582714825936825936714936714825"),
        (1, "147258369258369147369147258471582693582693471693471582714825936826934715935716824"),
        (
            1_000,
            "147258369258369147369147258471582693582693471693471582834916725715824936926735814",
        ),
        (
            1_000_000,
            "147258369258369147369147258571482693492673581683591472915724836724836915836915724",
        ),
        (
            1_000_000_000,
            "159248367367159248248367159691473582583692471472581693915724836724836915836915724",
        ),
        (
            1_000_000_000_000,
            "248367159367159248159248367496823571732415986581976432815732694674591823923684715",
        ),
        (
            1_000_000_000_000_000,
            "249368715158247369367159248895672134432981657671435892526893471713524986984716523",
        ),
        (
            1_000_000_000_000_000_000,
            "367592148159843627248176395586734219714928536932651784823465971495217863671389452",
        ),
        (
            1_234_567_890_123_456_789_012,
            "162938745438527196759641382571892634684753219293164578325419867846375921917286453",
        ),
        (
            6_670_903_752_021_072_936_959,
            "963852741852741963741963852639528417528417639417639528396285174285174396174396285",
        ),
    ];
    for (index, text) in vectors {
        assert_eq!(grid(index).to_string(), text);
        assert_eq!(rank(&text.parse().unwrap()), index);
    }
    assert_eq!((Numbering::v1().version(), Numbering::v1().count()), (1, GRIDS));
    assert_eq!(
        rank(&Numbering::v1().sample(&mut Seed::new(1).stream(0))),
        5_873_101_853_012_473_241_295
    );
}

#[test]
fn only_valid_grids_and_their_numbers_are_taken() {
    let refusal =
        |text: &str| Numbering::v1().rank(&text.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("1234341221434321"), "only 9x9 grids have a number, and this one is 4x4");
    let valid = grid(0).to_string();
    let blanked = format!("{}.{}", &valid[..10], &valid[11..]);
    assert_eq!(refusal(&blanked), "only full grids have a number, and r2c2 is blank");

    let cyclic: String = (0..81).map(|at| ((at / 9 + at % 9) % 9 + 1).to_string()).collect();
    assert!(refusal(&cyclic).contains("in box"));
    assert!(refusal(&valid[..27].repeat(3)).contains("in column"));
    assert!(
        refusal(&transposed(&valid[..27].repeat(3).parse().unwrap()).to_string())
            .contains("in row")
    );

    assert_eq!(
        Numbering::v1().unrank(GRIDS).unwrap_err().to_string(),
        format!("there is no grid number {GRIDS}: the numbers go from 0 to {}", GRIDS - 1)
    );
}

fn transposed(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| grid.get(Cell::new(cell.column(), cell.row())))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn rank_and_unrank_undo_each_other(index in 0..GRIDS) {
        let found = grid(index);
        prop_assert!(Puzzle::empty(Rules::classic()).is_solved_by(&found));
        prop_assert_eq!(rank(&found), index);
        prop_assert_eq!(grid(rank(&transposed(&found))), transposed(&found));
    }

    #[test]
    fn numbers_follow_the_sort_key(index in 0..GRIDS / 2, scale in 0..72, step in 0..GRIDS / 2) {
        let later = index + 1 + (step >> scale);
        prop_assert!(sort_key(&grid(index)) < sort_key(&grid(later)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A wrong weight would show where one choice gives way to the next.
    #[test]
    fn nothing_is_lost_between_runs(index in GRIDS / 2..GRIDS, boxes in 1..=6usize) {
        let start = start_of_run(index, boxes * 9);
        prop_assert!(sort_key(&grid(start - 1)) < sort_key(&grid(start)));
        prop_assert_eq!([rank(&grid(start - 1)), rank(&grid(start))], [start - 1, start]);
    }
}
