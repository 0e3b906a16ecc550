//! Seeded property tests.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_formats::{Error, Format, Report, WriteOptions, Writer};
use sudoku_grid::{Candidates, Digit, DigitSet, Grid, Puzzle, Regions, Rules, Size, Symbols};

use crate::laws::check_any_input;
use crate::support::*;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

fn rules() -> impl Strategy<Value = Rules> {
    let shapes =
        ["1x1", "1x2", "2x2", "2x3", "3x2", "2x4", "3x3", "3x3", "3x3", "2x5", "3x4", "4x4", "5x5"];
    let variants = select(&["", "diagonal", "windoku", "diagonal,windoku"][..]);
    let boxed = (select(shapes.to_vec()), variants).prop_map(|(shape, variants)| {
        let rules = Rules::boxed(shape.parse().unwrap());
        let builder = Rules::builder(rules.size()).boxes(shape.parse().unwrap());
        builder.variants(variants.parse().unwrap()).build().unwrap_or(rules)
    });
    let latin = (1..=11_usize).prop_map(|side| Rules::latin(Size::new(side).unwrap()));
    let jigsaw = (2..=9_usize)
        .prop_flat_map(|side| {
            Just(Vec::from_iter((0..side * side).map(|cell| cell % side))).prop_shuffle()
        })
        .prop_map(|labels| {
            let regions = Regions::from_labels(&labels).unwrap();
            Rules::builder(regions.size()).regions(regions).build().unwrap()
        });
    prop_oneof![4 => boxed, 1 => latin, 1 => jigsaw]
}

/// Any cells at all, from none to every one, and sometimes candidates.
fn puzzle() -> impl Strategy<Value = Puzzle> {
    (rules(), 0..=10_u64, any::<u64>(), 0..5).prop_map(|(rules, tenths, mut state, kind)| {
        let mut next = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            state >> 20
        };
        let size = rules.size();
        let givens = Grid::from_fn(size, |_| {
            (next() % 10 < tenths).then(|| Digit::from_index(next() as usize % size.get()))
        });
        let marks = Candidates::from_fn(size, |cell| {
            givens.get(cell).map_or(DigitSet::from_bits(next()), DigitSet::from)
        });
        let is_restricted = kind == 0 && !givens.is_full();
        let puzzle = Puzzle::new(rules, givens).unwrap();
        if is_restricted { puzzle.restricted_to(marks).unwrap() } else { puzzle }
    })
}

fn symbols(kind: usize, size: Size) -> Symbols {
    let from = |first: char| (first..).take(size.get()).collect::<String>().parse().unwrap();
    match kind {
        0 => Symbols::decimal(),
        1 => from('0'),
        2 => from('A'),
        3 => from('α'),
        _ => Symbols::standard(),
    }
}

/// Pieces of every format, for inputs that get past the first check.
fn piece() -> impl Strategy<Value = String> {
    let marks = [
        "\n",
        "\n",
        "\n",
        "\r\n",
        " ",
        ",",
        ";",
        "\t",
        "\"",
        "#",
        "|",
        "+",
        "-",
        "[",
        "]",
        "{",
        "}",
        ":",
        "0",
        "é",
        "puzzle",
        "solution",
        "rules=diagonal",
        "symbols=ABCD",
        "{\"puzzle\":",
        "<opensudoku>",
        "<game data='",
        "'/>",
        "2x2:",
        "cage 3 r1c1 r1c2\n",
        "constraints=odd:r1c1",
        "cages\n",
        "aabb\n",
        ".Thermo~R1C1~R1C2",
        "┏3",
        "1.2.",
        "12 3",
        SMALL,
        PUZZLE,
        PUZZLE,
        SOLUTION,
    ];
    let grids = [zeros(PUZZLE), joined(PUZZLE, ".", ""), joined(HOLLOW, "", ","), nested(PUZZLE)];
    prop_oneof![8 => select(marks.to_vec()).prop_map(String::from), 1 => select(grids.to_vec())]
}

proptest! {
    #![proptest_config(config(100))]

#[test]
 fn what_is_written_reads_back(puzzles in prop::collection::vec((puzzle(), 0..8_usize), 1..4)) {
        for format in Format::all().filter(|format| !matches!(format, Format::Candidates | Format::Dimacs)) {
            let mut writer = Writer::new(Vec::new(), &WriteOptions::new(format).columns(["n"]));
            let mut kept = Vec::new();
            for (puzzle, kind) in &puzzles {
                let report = Report::new(puzzle).symbols(&symbols(*kind, puzzle.size()));
                match writer.write(&report.field("n", 5_usize).note("1234 5678")) {
                    Ok(()) => kept.push(puzzle.clone()),
                    Err(error) => prop_assert!(matches!(error, Error::CannotCarry { .. }), "{error}"),
                }
            }
            let text = String::from_utf8(writer.finish().unwrap()).unwrap();
            let again = sudoku_formats::Reader::new(text.as_bytes(), &Default::default());
            let again: Vec<_> = again.flatten().map(|record| record.into_puzzle()).collect();
            // f-puzzles has no place for the candidates of a given, and its boxes are regions.
            let meaning = |puzzle: &Puzzle| {
                let houses = puzzle.rules().houses().iter().map(|house| house.cells().to_vec());
                (puzzle.givens().clone(), puzzle.candidates(), BTreeSet::from_iter(houses))
            };
            let is_same = match format {
                Format::FPuzzles | Format::SudokuPad => again.iter().map(meaning).eq(kept.iter().map(meaning)),
                _ => again == kept,
            };
            prop_assert!(is_same, "{text}{:?}", read(&text));
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn arbitrary_bytes(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        check_any_input(&bytes);
    }

    #[test]
    fn arbitrary_pieces(pieces in prop::collection::vec(piece(), 0..24)) {
        check_any_input(pieces.concat().as_bytes());
    }

    #[test]
    fn a_lost_character_spoils_only_its_own_record(layout in 0..4_usize, at in any::<Index>()) {
        let lay_out = |line: &str| match layout {
            0 => format!("{line}\n"),
            1 => joined(line, ".", "") + "\n",
            2 => joined(line, "0", " "),
            _ => format!("{{\"grid\":{}}}\n", nested(line)),
        };
        let mut damaged = lay_out(PUZZLE);
        let cells: Vec<_> = damaged.match_indices(|c: char| c == '.' || c.is_ascii_digit()).map(|(at, _)| at).collect();
        damaged.remove(*at.get(&cells));
        let found = read([lay_out(HOLLOW), damaged, lay_out(HOLLOW)].concat());
        prop_assert!(found.len() == 3 && found[1].contains(": "), "{found:?}");
        prop_assert_eq!([&found[0], &found[2]], [HOLLOW; 2]);
    }
}

#[test]
fn a_first_row_with_a_quoted_line_break_waits_for_its_end() {
    let puzzle =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let with_note = format!("1,\"a note on\ntwo lines\",{puzzle}\n");
    let lone_column = format!("puzzle\n\"{puzzle}\na note\"\n");
    for (file, line) in [(with_note, 1), (lone_column, 2)] {
        for step in [1, 7, 20, file.len()] {
            let source = crate::laws::Trickle(file.as_bytes(), step);
            let records = sudoku_formats::Reader::new(source, &sudoku_formats::ReadOptions::new());
            let read = records
                .map(|record| record.unwrap())
                .map(|it| (it.line(), it.puzzle().givens().to_string()));
            assert_eq!(Vec::from_iter(read), [(line, puzzle.to_owned())], "{step} bytes at a time");
        }
    }
}
