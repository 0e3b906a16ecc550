//! Records that are laid out alike are read by a short cut, which the general reader judges.

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_formats::{ReadOptions, Reader};

use crate::properties::config;

const SYMBOLS: &[u8] = b"123456789ABCDEFG";

/// What stands before the cells, between two of them, between two rows, and after them. `@` is
/// for a map of regions.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "", "", "\n"],
    ["", "", "", "\r\n"],
    ["", "", "", "\trules=diagonal\n"],
    ["", "", "", "\trules=cage\tconstraints=cage:3:r1c1,r1c2\n"],
    ["", "", "", "\trules=jigsaw\tregions=@\n"],
    ["", "", "", "\tconstraints=anti-king\tregions=@\n"],
    ["", "", "", "\tregions=@\tregions=@\n"],
    ["", "", "\n", "\n"],
    ["", "", "\n", "\n\n"],
    ["", " ", "\n", "\n"],
    ["", ",", "\n", "\n\n"],
    ["Grid\n", " ", "\n", "\n\n"],
    ["{\"puzzle\":\"", "", "", "\"}\n"],
    ["{\"id\":7,\"rules\":[\"diagonal\"],\"puzzle\":[", ",", ",", "]}\n"],
    ["{\"puzzle\": [[", ", ", "], [", "]], \"solution\": null}\r\n"],
    ["{\"puzzle\":[", "", ",", "]}\n"],
    ["{\"start\":\"1...............\",\"puzzle\":\"", "", "", "\"}\n"],
];

/// Lines that change what the next record means.
const BETWEEN: &[&str] = &[
    "\n",
    "Solution\n",
    "# rules=windoku\n",
    "# rules=classic\n",
    "+---+\n",
    "1 2 3\n",
    "[State]\n",
    "anti-king\n",
    "[\n",
];

/// Mostly ordinary cells, but also those for which a layout means something else.
fn cells(side: usize, blank: u8, (kind, mut state): (usize, u64)) -> Vec<u8> {
    let mut next = |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % below
    };
    let tenths = [0, 1, 9, 10].get(kind).copied().unwrap_or(4);
    let cell = |_| if next(10) < tenths { SYMBOLS[next(side)] } else { blank };
    let mut cells = Vec::from_iter((0..side * side).map(cell));
    let labels = [&[blank], SYMBOLS].concat().into_iter().skip(next(2)).take(side).enumerate();
    match kind {
        4 => labels.for_each(|(at, label)| cells[at] = label),
        5 => labels.for_each(|(at, label)| cells[at * side] = label),
        6 => cells[next(side * side)] = b".0x-a H9,\"\n"[next(11)],
        7 => cells[next(side) * side..][..side].fill(blank),
        _ => {}
    }
    cells
}

/// One of a few maps, or one whose regions differ in size.
fn map(side: usize, seed: u64) -> String {
    let mut labels = Vec::from_iter((0..side * side).map(|at| char::from(SYMBOLS[at / side])));
    labels.rotate_left(seed as usize % 3);
    if seed.is_multiple_of(11) {
        labels[side] = ['1', ' ', '='][seed as usize % 3];
    }
    String::from_iter(labels)
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn the_general_reader_finds_the_same(
        [before, gap, row_gap, after] in select(LAYOUTS),
        side in select(&[4, 5, 6, 6, 8, 9, 9, 12, 16][..]),
        blank in select(&b".0"[..]),
        variants in select(&["", "", "diagonal", "latin"][..]),
        records in prop::collection::vec(((0..20_usize, any::<u64>()), 0..80_usize), 2..7),
    ) {
        let mut text = String::new();
        for (recipe, between) in records {
            let row = |row: &[u8]| Vec::from_iter(row.iter().map(|&it| char::from(it).to_string())).join(gap);
            let rows = Vec::from_iter(cells(side, blank, recipe).chunks(side).map(row));
            let after = after.replace('@', &map(side, recipe.1));
            text.extend([before, &rows.join(row_gap), &after, BETWEEN.get(between).unwrap_or(&"")]);
        }
        let read = |options| Vec::from_iter(Reader::new(text.as_bytes(), &options).map(|it| format!("{it:?}")));
        let options = ReadOptions::new().variants(variants.parse().unwrap());
        prop_assert_eq!(read(options.clone()), read(options.without_fast_path()), "{}", text);
    }
}
