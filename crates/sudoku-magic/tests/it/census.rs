//! The expected counts are those of OEIS A006052, A027567 and A081262.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex};

use sudoku_grid::{Limits, Stopped};
use sudoku_magic::{Error, Magic, Square, Verdict, count, for_each_square};

use crate::{is_magic, square};

fn first(order: usize, at_most: usize) -> Vec<Square> {
    let mut squares = Vec::new();
    let keep = |square: &Square| {
        squares.push(square.clone());
        if squares.len() < at_most { Continue(()) } else { Break(()) }
    };
    let flow = for_each_square(order, &Limits::none(), keep).unwrap();
    assert_eq!(flow.is_break(), squares.len() == at_most);
    squares
}

#[test]
fn small_orders_are_counted_and_listed() {
    for (order, wanted) in [(1, 1), (2, 0), (3, 1), (4, 880)] {
        assert_eq!(count(order, &Limits::none()), Ok(wanted));
        let squares = first(order, usize::MAX);
        assert_eq!(squares.len() as u128, wanted);
        assert!(squares.is_sorted_by(|earlier, later| earlier < later));
        assert!(squares.iter().all(|square| is_magic(square) && square.standard_form() == *square));
    }
}

#[test]
fn order_four_is_frenicles_catalogue() {
    let squares = first(4, usize::MAX);
    let those = |has: fn(&Magic) -> bool| {
        squares.iter().filter(|s| matches!(s.check(), Verdict::Magic(magic) if has(&magic))).count()
    };
    assert_eq!((those(Magic::is_pandiagonal), those(Magic::is_associative)), (48, 48));
    assert_eq!(squares[0], square("1 2 15 16/12 14 3 5/13 7 10 4/8 11 6 9"));
}

#[test]
fn order_five_streams() {
    assert_eq!(first(5, 500).iter().filter(|square| is_magic(square)).count(), 500);
}

#[test]
#[ignore = "takes a release build several seconds"]
fn order_five_is_counted() {
    assert_eq!(count(5, &Limits::none()), Ok(275_305_224));
}

#[test]
fn limits_and_reach_are_respected() {
    let limits = Limits::none().stop_when(|| true);
    assert_eq!(count(5, &limits), Err(Error::Stopped(Stopped)));
    assert_eq!(for_each_square(5, &limits, |_| Break(())), Err(Error::Stopped(Stopped)));
    assert_eq!(count(0, &limits), Err(Error::Empty));
    assert_eq!(count(6, &limits), Err(Error::OutOfReach(6)));
}

#[test]
fn progress_reaches_the_end() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    count(4, &Limits::none().on_progress(move |report| log.lock().unwrap().push(report))).unwrap();
    assert!(reports.lock().unwrap().iter().any(|report| report.done == report.total));
}
