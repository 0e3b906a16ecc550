use sudoku_magic::{Error, Square, Verdict};

use crate::square;

#[test]
fn verdicts_name_the_kind_or_the_flaw() {
    let cases = [
        ("1", "magic: sum 1, associative, pandiagonal"),
        ("8 1 6/3 5 7/4 9 2", "magic: sum 15, associative"),
        ("7 12 1 14/2 13 8 11/16 3 10 5/9 6 15 4", "magic: sum 34, pandiagonal"),
        ("1 2 15 16/12 14 3 5/13 7 10 4/8 11 6 9", "magic: sum 34"),
        ("3 -4 1/-2 0 2/-1 4 -3", "magic: sum 0, associative, not the numbers from 1 up"),
        ("9 5 1/2 7 6/4 3 8", "semi-magic: the main diagonal sums to 24, not 15"),
        ("6 8 1/2 4 9/7 3 5", "semi-magic: the antidiagonal sums to 12, not 15"),
        ("18 1 6/3 5 7/4 9 2", "not-magic: row 1 sums to 25, not 15"),
        ("8 6 1/3 5 7/4 9 2", "not-magic: column 2 sums to 20, not 15"),
        ("1 14 14 4/11 7 6 9/8 10 10 5/13 2 3 15", "not-magic: r3c2 and r3c3 both hold 10"),
    ];
    for (text, verdict) in cases {
        assert_eq!(square(text).check().to_string(), verdict);
    }
}

#[test]
fn sums_do_not_overflow() {
    let rows = [[8, 1, 6], [3, 5, 7], [4, 9, 2]].map(|row| row.map(|number| i64::MAX - number));
    let Verdict::Magic(magic) = Square::from_rows(rows).unwrap().check() else { panic!() };
    assert_eq!(magic.sum(), 3 * i128::from(i64::MAX) - 15);
}

#[test]
fn rows_must_make_a_square() {
    let ragged = Square::from_rows([vec![1, 2], vec![3]]).unwrap_err();
    assert_eq!(ragged.to_string(), "row 2 has a length of 1, but the square has a height of 2");
    assert_eq!(Square::from_rows([[0; 0]; 0]), Err(Error::Empty));
}

#[test]
fn columns_line_up() {
    assert_eq!(square("1 -10/20 3").to_string(), "  1 -10\n 20   3");
}
