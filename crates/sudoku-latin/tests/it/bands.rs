use std::collections::HashSet;

use proptest::prelude::*;
use sudoku_grid::{Limits, Stopped};
use sudoku_latin::bands::{Frame, LeftStack, Pattern, TopBand};

use crate::seeded;

fn frame(top: usize, left: usize) -> Frame {
    Frame::new(&TopBand::new(top).unwrap(), &LeftStack::new(left).unwrap())
}

#[test]
fn two_first_rows_go_on_in_one_way_and_eighteen_in_three() {
    let patterns = Pattern::all();
    let ways = |first| patterns.iter().filter(|pattern| pattern.rows()[0][0] == first).count();
    let ways: Vec<usize> = Pattern::first_rows().into_iter().map(ways).collect();
    assert_eq!(ways, [[1].as_slice(), &[3; 18], &[1]].concat());
    assert_eq!(patterns.iter().collect::<HashSet<_>>().len(), 56);
}

#[test]
fn a_number_is_a_pattern_and_six_orders() {
    // Pattern 1 has 457/189/236 in box 2, and so 235/169/478 in box 4.
    let index = 46_656 + usize::from_str_radix("123450", 6).unwrap();
    let givens = frame(index, index).puzzle().givens().to_string();
    assert_eq!(givens[..27], ["123475968", "456819732", "789362145"].concat());
    let column = |at: usize| givens.chars().skip(at).step_by(9).collect::<String>();
    assert_eq!([0, 1, 2].map(column), ["147253968", "258619743", "369784125"]);
}

#[test]
fn the_numbers_end_at_the_count() {
    assert_eq!((TopBand::count(), LeftStack::count()), (2_612_736, 2_612_736));
    assert!(TopBand::new(2_612_735).is_ok());
    assert_eq!(
        LeftStack::new(2_612_736).unwrap_err().to_string(),
        "there is no left stack number 2612736: the numbers go from 0 to 2612735"
    );
    assert!(TopBand::new(usize::MAX).is_err());
}

#[test]
fn the_search_stops_at_a_limit() {
    let limits = Limits::none().work(10);
    assert_eq!(frame(0, 0).count(&limits), Err(Stopped));
    assert_eq!(frame(0, 0).completions(&limits), Err(Stopped));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_band_fits_any_stack(top in 0..2_612_735usize, left in 0..2_612_735usize) {
        let puzzle = frame(top, left).puzzle().clone();
        prop_assert_eq!((puzzle.givens().filled_count(), puzzle.clash()), (45, None));
        prop_assert_ne!(TopBand::new(top), TopBand::new(top + 1));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_list_has_each_completion_once(top in 0..2_612_736usize, left in 0..2_612_736usize) {
        let frame = frame(top, left);
        let grids = frame.completions(&Limits::none()).unwrap();
        prop_assert!(grids.is_sorted_by(|a, b| a < b));
        prop_assert!(grids.iter().all(|grid| frame.puzzle().is_solved_by(grid)));
        prop_assert_eq!(frame.count(&Limits::none()), Ok(grids.len() as u64));
    }
}
