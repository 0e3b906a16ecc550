use sudoku_grid::{Limits, Stopped};
use sudoku_latin::Error;
use sudoku_latin::grids::{self, Estimate};
use sudoku_permutations::Seed;

fn estimate(shape: &str, samples: u64, limits: &Limits) -> Result<Estimate, Error> {
    grids::estimate(shape.parse().unwrap(), samples, Seed::new(1), limits)
}

#[test]
fn estimates_lie_near_the_published_counts() {
    let known = [
        ("2x2", 2000, 288.0),
        ("3x2", 2000, 28_200_960.0),
        ("3x3", 2000, 6.670_904e21),
        ("2x6", 500, 3.829_628e49),
        ("3x4", 500, 8.117_144e46),
        ("1x11", 300, 7.769_668e47),
    ];
    for (shape, samples, count) in known {
        let found = estimate(shape, samples, &Limits::none()).unwrap();
        assert!((found.value() - count).abs() < 3.5 * found.standard_error(), "{shape}: {found}");
        assert!(found.standard_error() < 0.15 * count, "{shape}: {found}");
        assert!((50.0..=samples as f64).contains(&found.effective_samples()), "{shape}");
    }
}

#[test]
fn equal_weights_leave_no_error() {
    assert_eq!(estimate("1x3", 10, &Limits::none()).unwrap().to_string(), "1.200e1 ± 0.00%");
    assert_eq!(estimate("1x1", 10, &Limits::none()).unwrap().value(), 1.0);
}

#[test]
fn a_limit_leaves_the_estimate_of_the_samples_so_far() {
    let cut_short = estimate("3x3", u64::MAX, &Limits::none().work(10_000)).unwrap();
    assert_eq!(Ok(cut_short), estimate("3x3", cut_short.samples(), &Limits::none()));
    assert_eq!(estimate("4x4", 100, &Limits::none().work(1)), Err(Error::Stopped(Stopped)));
}

#[test]
fn the_largest_shapes_are_estimated_and_no_larger() {
    for shape in ["4x4", "2x8", "5x3", "1x16"] {
        assert!(estimate(shape, 1, &Limits::none()).unwrap().value() > 1e80, "{shape}");
    }
    assert_eq!(
        estimate("3x6", 1, &Limits::none()),
        Err(Error::NotEstimated("3x6".parse().unwrap()))
    );
}
