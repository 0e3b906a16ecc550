//! The vectors come from a second implementation of what the documentation of `Random` describes.

use std::collections::HashMap;

use sudoku_permutations::Seed;

#[test]
fn raw_bits_are_pinned() {
    // The start of the published ChaCha8 key stream for a zero key and nonce.
    let bytes = [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6];
    assert_eq!(Seed::new(0).stream(0).next_u64().to_le_bytes(), bytes);
    assert_eq!(Seed::new(1).stream(0).next_u64(), 7037237572835827407);
    assert_eq!(Seed::new(0).stream(1).next_u64(), 14557467404244061995);
    assert_eq!(Seed::new(u64::MAX).stream(u64::MAX).next_u64(), 17914896380817568050);
}

#[test]
fn bounded_numbers_are_pinned() {
    let mut random = Seed::new(42).stream(7);
    assert_eq!([1, 2, 9, 81, 1000].map(|bound| random.below(bound)), [0, 0, 7, 47, 397]);
    // This bound refuses a quarter of all words.
    assert_eq!(
        [3 << 30; 6].map(|bound| random.below(bound)),
        [3045038354, 1192781788, 154008613, 2779683668, 231840300, 1194123236]
    );
    let wide = [1 << 32, (1 << 64) + 1, 6_670_903_752_021_072_936_960, u128::MAX];
    assert_eq!(
        wide.map(|bound| random.below_u128(bound)),
        [
            3125024716,
            13175405496270018793,
            1786923287299862286627,
            431901157070539345676660907427787690
        ]
    );
}

#[test]
fn shuffles_are_pinned() {
    let mut random = Seed::new(2026).stream(3);
    let mut shuffled = |length| {
        let mut items: Vec<usize> = (0..length).collect();
        random.shuffle(&mut items);
        items
    };
    assert_eq!((shuffled(0), shuffled(1)), (vec![], vec![0]));
    assert_eq!(shuffled(9), [7, 8, 6, 1, 0, 3, 2, 4, 5]);
    // This one crosses the end of the generator's buffer.
    assert_eq!(shuffled(200)[..6], [151, 163, 139, 56, 131, 32]);
}

#[test]
fn text_is_a_number_or_else_hashed() {
    for (text, number) in [("0", 0), ("007", 7), ("18446744073709551615", u64::MAX)] {
        assert_eq!(Seed::from_text(text).get(), number);
    }
    // Published FNV-1a vectors.
    assert_eq!(Seed::from_text("").get(), 0xcbf2_9ce4_8422_2325);
    assert_eq!(Seed::from_text("foobar").get(), 0x8594_4171_f739_67e8);
    assert_ne!(Seed::from_text("+7").get(), 7);

    let seed = Seed::from_text("18446744073709551616");
    assert_eq!(seed.to_string().parse(), Ok(seed));
}

#[test]
fn shuffles_are_even() {
    let mut seen = HashMap::new();
    for stream in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        Seed::new(5).stream(stream).shuffle(&mut items);
        *seen.entry(items).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
    assert_eq!(seen.len(), 24);
    assert!(chi_squared < 49.7, "{chi_squared} is past the 99.9th percentile");
}
