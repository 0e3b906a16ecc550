use itertools::Itertools;
use proptest::proptest;
use sudoku_permutations::{Error, Permutation, Seed};

#[test]
fn entries_must_be_the_positions() {
    assert_eq!(Permutation::new([0, 2]), Err(Error::PositionOutOfRange { position: 2, len: 2 }));
    assert_eq!(Permutation::new([1, 0, 1]), Err(Error::RepeatedPosition(1)));
    assert_eq!(Permutation::from_cycles(4, &[[0, 1], [1, 2]]), Err(Error::RepeatedPosition(1)));
}

#[test]
fn cycles_are_listed_and_displayed() {
    let permutation = Permutation::from_cycles(6, &[vec![5, 3], vec![4, 0, 2]]).unwrap();
    assert_eq!(permutation.as_slice(), [2, 1, 4, 5, 0, 3]);
    itertools::assert_equal(permutation.cycles(), [vec![0, 2, 4], vec![1], vec![3, 5]]);
    assert_eq!(permutation.to_string(), "(0 2 4)(3 5)");
    assert_eq!(Permutation::identity(3).to_string(), "()");
}

#[test]
fn sorting_keeps_equal_items_in_order() {
    assert_eq!(Permutation::sorting(b"banana").as_slice(), [1, 3, 5, 0, 2, 4]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_laws_hold(len in 0..30_usize, seed: u64) {
        let random = &mut Seed::new(seed).stream(0);
        let [first, second] = [(); 2].map(|()| Permutation::random(len, random));

        let mut items = Vec::from_iter(0..len);
        first.apply(&mut items);
        assert_eq!(items, first.as_slice());
        second.apply(&mut items);
        assert_eq!(items, first.compose(&second).as_slice());

        assert_eq!(first.compose(&first.inverse()), Permutation::identity(len));
        assert_eq!(Permutation::sorting(first.as_slice()), first.inverse());
        assert_eq!(Permutation::from_cycles(len, &first.cycles().collect_vec()).unwrap(), first);

        let inversions = (0..len).flat_map(|at| (0..at).map(move |before| (before, at)));
        let inversions = inversions.filter(|&(before, at)| first[before] > first[at]).count();
        assert_eq!(first.is_even(), inversions % 2 == 0);
    }
}
