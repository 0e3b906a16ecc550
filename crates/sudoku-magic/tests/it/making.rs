use std::collections::HashSet;

use sudoku_magic::{Error, Square, build, search};
use sudoku_permutations::Order;

use crate::{is_magic, square};

#[test]
fn every_order_but_two_is_built() {
    for order in (1..=130).filter(|&order| order != 2) {
        assert!(is_magic(&build(order).unwrap()), "order {order}");
    }
    assert_eq!(build(0), Err(Error::Empty));
    assert_eq!(build(2), Err(Error::OrderTwo));
    assert_eq!(build(usize::MAX), Err(Error::TooLarge(usize::MAX)));
}

#[test]
fn the_constructions_are_pinned() {
    let first_row = |order| Vec::from_iter(build(order).unwrap().cells().take(order));
    assert_eq!(first_row(5), [17, 24, 1, 8, 15]);
    assert_eq!(first_row(8), [64, 2, 3, 61, 60, 6, 7, 57]);
    assert_eq!(first_row(10), [68, 65, 96, 93, 4, 1, 32, 29, 60, 57]);
}

#[test]
fn every_order_of_search_finds_the_eight_images_of_one_square() {
    for order in Order::all() {
        let found: HashSet<Square> = search(order).map(|(_, square)| square).collect();
        assert_eq!(found.len(), 8, "{order}");
        assert!(found.iter().all(|found| found.standard_form() == square("2 7 6/9 5 1/4 3 8")));
    }
}

#[test]
fn the_classic_searches_meet_their_first_square_at_the_same_index() {
    for order in [Order::Lex, Order::Recursive, Order::Backtrack] {
        assert_eq!(search(order).next(), Some((69_074, square("2 7 6/9 5 1/4 3 8"))));
    }
    assert_eq!(search(Order::Insertion).next(), Some((69_074, square("4 9 2/3 5 7/8 1 6"))));
}
