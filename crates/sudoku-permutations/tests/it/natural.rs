use sudoku_permutations::{Error, Natural};

#[test]
fn arithmetic_passes_128_bits() {
    let big = Natural::factorial(40);
    assert_eq!(big.to_string(), "815915283247897734345611269596115894272000000000");
    assert_eq!(big.to_u128(), None);
    assert_eq!((&big / Natural::factorial(38)).to_u128(), Some(40 * 39));
    assert_eq!(((&big + 5_u8) % 41_u8).to_u128(), Some(4), "by Wilson's theorem");
    assert_eq!([&big, &big, &big].into_iter().sum::<Natural>() - &big, &big * 2_u8);
}

#[test]
fn only_digits_are_read() {
    assert_eq!("0012".parse(), Ok(Natural::from(12_u8)));
    for text in ["", "-1", "+1", "1_000", "1e3", " 1"] {
        assert_eq!(text.parse::<Natural>(), Err(Error::NotANumber(text.to_owned())));
    }
}
