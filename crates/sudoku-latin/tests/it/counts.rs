use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use sudoku_grid::{BoxShape, Limits, Rules, Stopped};
use sudoku_latin::squares::{self, Kind};
use sudoku_latin::{Error, grids};

use crate::{brute, size};

fn shape(text: &str) -> BoxShape {
    text.parse().unwrap()
}

fn rectangles(rows: usize, side: usize, kind: Kind) -> u128 {
    squares::count_rectangles(rows, size(side), kind, &Limits::none()).unwrap()
}

fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

#[test]
fn rectangles_agree_with_brute_force() {
    let small = (1..=5).flat_map(|side| (1..=side).map(move |rows| (rows, side)));
    for (rows, side) in small.chain([(2, 6), (3, 6), (2, 7), (2, 8)]) {
        let expected =
            factorial(side) * brute::count_with_first_row(&Rules::latin(size(side)), rows);
        assert_eq!(rectangles(rows, side, Kind::All), expected, "{rows}x{side}");
    }
}

/// OEIS A002860, A000315 and A001009. `cargo xtask totals` has the slow ones.
#[test]
fn squares_and_rectangles_are_as_published() {
    let count = |side, kind| squares::count(size(side), kind, &Limits::none()).unwrap();
    let reduced = [1, 1, 1, 4, 56, 9408, 16_942_080, 535_281_401_856];
    assert_eq!((1..=8).map(|side| count(side, Kind::Reduced)).collect::<Vec<_>>(), reduced);
    assert_eq!(count(8, Kind::All), 108_776_032_459_082_956_800);

    let by_rows =
        |side| (2..side).map(|rows| rectangles(rows, side, Kind::Reduced)).collect::<Vec<_>>();
    assert_eq!(by_rows(7), [309, 35_792, 1_293_216, 11_270_400, 16_942_080]);
    assert_eq!(
        by_rows(8),
        [2_119, 1_673_792, 420_909_504, 27_206_658_048, 335_390_189_568, 535_281_401_856]
    );
    assert_eq!(rectangles(3, 9, Kind::Reduced), 103_443_808);
}

#[test]
fn small_grids_agree_with_brute_force() {
    for text in ["1x1", "1x4", "3x1", "2x2", "2x3", "3x2"] {
        let (rules, side) = (Rules::boxed(shape(text)), shape(text).size().get());
        let expected = factorial(side) * brute::count_with_first_row(&rules, side);
        assert_eq!(grids::count(shape(text), &Limits::none()), Ok(expected), "{text}");
    }
}

#[test]
fn the_distinct_4x4_grids_agree_with_brute_force() {
    // The eight orders of four lines that keep the two pairs together.
    let orders = (0..8)
        .map(|bits: usize| [0, 1, 2, 3].map(|at| at ^ (bits >> (at / 2) & 1) ^ (bits >> 2 << 1)));
    let least_like = |grid: &Vec<u8>| {
        let moves =
            orders.clone().flat_map(|rows| orders.clone().map(move |columns| (rows, columns)));
        let images = moves.flat_map(|(rows, columns)| {
            [[4, 1], [1, 4]].map(|[down, across]| {
                let cell = |at: usize| grid[rows[at / 4] * down + columns[at % 4] * across];
                (0..16)
                    .map(|at| (0..4).position(|first| cell(first) == cell(at)))
                    .collect::<Vec<_>>()
            })
        });
        images.min()
    };
    let classes: BTreeSet<_> =
        brute::all(&Rules::boxed(shape("2x2"))).iter().map(least_like).collect();
    assert_eq!(grids::count_distinct(shape("2x2"), &Limits::none()), Ok(classes.len() as u128));
}

/// OEIS A107739, A291187 and A291188.
#[test]
fn grids_are_as_published() {
    let none = Limits::none();
    assert_eq!(grids::count(shape("3x3"), &none), Ok(6_670_903_752_021_072_936_960));
    assert_eq!(grids::count(shape("2x4"), &none), Ok(29_136_487_207_403_520));
    assert_eq!(grids::count_distinct(shape("2x3"), &none), Ok(49));
    assert_eq!(grids::count_distinct(shape("3x2"), &none), Ok(49));
    assert_eq!(grids::count_distinct(shape("2x4"), &none), Ok(1_673_187));
}

/// Ed Russell's table: the completions over 72, and the top bands over 9! * 72.
#[rustfmt::skip]
const CLASSES: [(u64, u64); 44] = [
    (94_888_576, 20), (95_596_592, 540), (96_100_688, 252), (96_380_896, 324),
    (96_482_296, 2808), (96_631_520, 288), (96_702_240, 756), (96_807_424, 288),
    (97_116_296, 3240), (97_282_720, 24), (97_287_008, 1512), (97_346_960, 756),
    (97_372_400, 360), (97_416_016, 1944), (97_455_648, 648), (97_477_096, 2052),
    (97_539_392, 2592), (97_549_160, 684), (97_685_328, 576), (97_714_592, 324),
    (97_756_224, 864), (97_910_032, 1512), (97_961_464, 2484), (97_992_064, 432),
    (98_048_704, 108), (98_119_872, 864), (98_128_064, 648), (98_153_104, 756),
    (98_369_440, 1296), (98_371_664, 1188), (98_493_856, 324), (98_733_184, 864),
    (98_733_568, 2592), (98_784_768, 432), (98_875_264, 432), (98_950_072, 516),
    (99_083_712, 216), (99_258_880, 12), (99_525_184, 216), (100_231_616, 72),
    (101_131_392, 144), (102_047_904, 216), (102_543_168, 108), (108_374_976, 4),
];

#[test]
fn the_44_classes_are_as_published() {
    let classes = grids::band_classes();
    let mut found: Vec<_> =
        classes.iter().map(|class| (class.completions(), class.bands())).collect();
    found.sort_unstable();
    assert_eq!(found, CLASSES.map(|(completions, bands)| (completions * 72, bands * 362_880 * 72)));
}

#[test]
fn what_is_out_of_reach_is_refused() {
    let none = Limits::none();
    assert_eq!(squares::count(size(11), Kind::All, &none), Err(Error::TooManySquares(size(11))));
    for text in ["2x6", "3x4", "8x8", "1x11"] {
        assert_eq!(grids::count(shape(text), &none), Err(Error::TooManyGrids(shape(text))));
    }
    for text in ["2x5", "1x4", "4x4"] {
        let refusal = Error::DistinctNotCounted(shape(text));
        assert_eq!(grids::count_distinct(shape(text), &none), Err(refusal));
    }
    for rows in [0, 5] {
        let refusal = Error::RowsOutOfRange { rows, size: size(4) };
        assert_eq!(squares::count_rectangles(rows, size(4), Kind::All, &none), Err(refusal));
    }
}

#[test]
fn long_counts_stop_at_a_limit() {
    for limits in [Limits::none().work(1000), Limits::none().stop_when(|| true)] {
        let stopped = Err(Error::Stopped(Stopped));
        assert_eq!(squares::count(size(10), Kind::All, &limits), stopped);
        assert_eq!(squares::count_rectangles(6, size(10), Kind::All, &limits), stopped);
        assert_eq!(grids::count(shape("2x5"), &limits), stopped);
        assert_eq!(grids::count_distinct(shape("3x3"), &limits), stopped);
    }
}

#[test]
fn progress_runs_to_its_total() {
    type Count = fn(&Limits) -> Result<u128, Error>;
    let counts: [Count; 4] = [
        |limits| squares::count(size(8), Kind::All, limits),
        |limits| squares::count_rectangles(5, size(7), Kind::All, limits),
        |limits| grids::count(shape("2x4"), limits),
        |limits| grids::count_distinct(shape("2x3"), limits),
    ];
    for count in counts {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&reports);
        count(&Limits::none().on_progress(move |so_far| heard.lock().unwrap().push(so_far)))
            .unwrap();
        let reports = reports.lock().unwrap();
        assert!(reports.len() > 2);
        assert_eq!(reports.iter().map(|so_far| so_far.done).max(), Some(reports[0].total));
    }
}
