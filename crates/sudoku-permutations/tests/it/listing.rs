use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;
use proptest::collection::vec;
use proptest::proptest;
use sudoku_permutations::{Order, Permutations, next_permutation, previous_permutation};

fn visited(order: Order, len: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    order.for_each(&mut Vec::from_iter(0..len), |permutation| all.push(permutation.to_vec()));
    all
}

/// Each order straight from its definition, or from another crate.
fn expected(order: Order, len: usize) -> Vec<Vec<usize>> {
    let insert = |mut list: Vec<usize>, position: usize| {
        list.insert(position, list.len());
        list
    };
    match order {
        _ if len == 0 => vec![vec![]],
        Order::Insertion => (0..len)
            .cartesian_product(expected(order, len - 1))
            .map(|(position, list)| insert(list, position))
            .collect(),
        Order::Plain => (expected(order, len - 1).into_iter().enumerate())
            .cartesian_product(0..len)
            .map(|((sweep, list), step)| insert(list, [len - 1 - step, step][sweep % 2]))
            .collect(),
        Order::Heap => permutohedron::Heap::new(&mut Vec::from_iter(0..len)).collect(),
        _ => (0..len).permutations(len).collect(),
    }
}

#[test]
fn every_order_follows_its_definition() {
    for (order, len) in Order::all().cartesian_product(0..=7) {
        let expected = expected(order, len);
        assert_eq!(visited(order, len), expected, "{order}, {len} items");
        assert_eq!(Vec::from_iter(Permutations::new(order, 0..len)), expected, "{order}, {len}");
    }
}

#[test]
fn a_break_leaves_the_items_as_they_were_seen() {
    for order in Order::all() {
        for (index, wanted) in visited(order, 5).into_iter().enumerate() {
            let (mut items, mut indices) = ([0, 1, 2, 3, 4], 0..);
            let stop =
                |_: &[_]| if indices.next() == Some(index) { Break(7) } else { Continue(()) };
            assert_eq!(order.try_for_each(&mut items, stop), Break(7));
            assert_eq!(items[..], wanted, "{order}");
        }
    }
}

#[test]
fn items_need_no_traits_and_listings_stay_finished() {
    struct Opaque;
    for order in Order::all() {
        let mut listing = Permutations::new(order, [Opaque, Opaque, Opaque, Opaque]);
        let answers: Vec<bool> = (0..30).map(|_| listing.next_slice().is_some()).collect();
        assert_eq!(answers, [[true; 24].as_slice(), &[false; 6]].concat(), "{order}");
    }
}

#[test]
fn skipping_and_counting_agree_with_stepping() {
    let listing = Permutations::new(Order::Plain, 0..5);
    assert_eq!(listing.clone().nth(77).as_ref(), visited(Order::Plain, 5).get(77));
    assert_eq!(listing.clone().nth(120), None);
    assert_eq!(listing.count(), 120);
}

#[test]
fn partial_permutations_match_itertools() {
    for (len, length) in (0..=6).cartesian_product(0..=7) {
        itertools::assert_equal(
            Permutations::partial(0..len, length),
            (0..len).permutations(length),
        );
    }
}

#[test]
fn distinct_items_rank_by_first_appearance() {
    let words = Permutations::distinct("baba".chars()).map(String::from_iter);
    itertools::assert_equal(words, ["bbaa", "baba", "baab", "abba", "abab", "aabb"]);
}

#[test]
fn names_read_back() {
    for order in Order::all() {
        assert_eq!(order.to_string().to_uppercase().parse(), Ok(order));
        assert!("nope".parse::<Order>().unwrap_err().to_string().contains(order.name()));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn multisets_list_each_arrangement_once(mut items in vec(0..4_u8, 0..7), length in 0..8_usize) {
        items.sort();
        let plainly = |length| items.iter().copied().permutations(length).sorted().dedup();
        itertools::assert_equal(Permutations::distinct(items.clone()), plainly(items.len()));
        itertools::assert_equal(Permutations::distinct_partial(items.clone(), length), plainly(length));

        let all: Vec<_> = plainly(items.len()).collect();
        for (index, arrangement) in all.iter().enumerate() {
            let (mut next, mut previous) = (arrangement.clone(), arrangement.clone());
            assert_eq!(next_permutation(&mut next), index + 1 < all.len());
            assert_eq!(&next, all.get(index + 1).unwrap_or(arrangement));
            assert_eq!(previous_permutation(&mut previous), index > 0);
            assert_eq!(previous, all[index.saturating_sub(1)]);
        }
    }
}
