use itertools::Itertools;
use proptest::proptest;
use sudoku_permutations::{
    Error, Natural, Order, Permutation, Permutations, Seed, lex_rank, lex_unrank,
};

const NUMBERED: [Order; 4] = [Order::Lex, Order::Recursive, Order::Backtrack, Order::Insertion];

#[test]
fn ranks_are_places_in_the_listing_which_can_start_at_any() {
    for (order, len) in NUMBERED.into_iter().cartesian_product(0..=5) {
        let all: Vec<_> = Permutations::new(order, 0..len).collect();
        for (place, listed) in all.iter().enumerate() {
            let index = Natural::from(place);
            let permutation = Permutation::unrank(order, len, &index).unwrap();
            assert_eq!(permutation.as_slice(), listed);
            assert_eq!(permutation.rank(order).as_ref(), Ok(&index));
            let rest = Permutations::starting_at(order, 0..len, &index).unwrap();
            assert_eq!(Vec::from_iter(rest), all[place..], "{order} from {place}");
        }
    }
}

#[test]
fn multisets_are_ranked_among_their_distinct_arrangements() {
    let mut letters = *b"cabbaca";
    for (place, word) in Permutations::distinct(*b"aaabbcc").enumerate() {
        assert_eq!(lex_rank(&word), Natural::from(place));
        lex_unrank(&mut letters, &place.into()).unwrap();
        assert_eq!(letters[..], word);
    }
    let error = lex_unrank(&mut letters, &210_u8.into()).unwrap_err().to_string();
    assert_eq!(error, "index 210 is out of range: the permutations are numbered from 0 to 209");
}

#[test]
fn what_has_no_number_is_refused() {
    for order in NUMBERED {
        let error = Error::IndexOutOfRange { index: 24_u8.into(), last: 23_u8.into() };
        assert_eq!(Permutation::unrank(order, 4, &24_u8.into()), Err(error));
    }
    for order in [Order::Heap, Order::Plain] {
        assert_eq!(Permutation::unrank(order, 4, &0_u8.into()), Err(Error::Unnumbered(order)));
        assert_eq!(Permutation::identity(4).rank(order), Err(Error::Unnumbered(order)));
    }
}

#[test]
fn the_ends_of_a_long_listing() {
    let (reversed, last) = (Permutation::new((0..300).rev()), Natural::factorial(300) - 1_u8);
    assert_eq!(Permutation::unrank(Order::Lex, 300, &last), reversed);
    assert_eq!(Permutation::unrank(Order::Insertion, 300, &0_u8.into()), reversed);
    assert_eq!(Permutation::identity(300).rank(Order::Insertion), Ok(last));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn long_ranks_lead_back_and_on(len in 20..80_usize, seed: u64) {
        let permutation = Permutation::random(len, &mut Seed::new(seed).stream(0));
        for order in NUMBERED {
            let index = permutation.rank(order).unwrap();
            let mut listing = Permutations::starting_at(order, 0..len, &index).unwrap();
            assert_eq!(listing.next_slice(), Some(permutation.as_slice()));
            let later = Permutation::new(listing.nth(29).unwrap()).unwrap();
            assert_eq!(later.rank(order), Ok(index + 30_u8));
        }
    }
}
