//! Estimates the number of grids by importance sampling.
//!
//! A sample first decides, stack by stack, which digits each column holds within each band. The
//! bands can then be filled independently, row by row. Each step draws uniformly among all its
//! options and multiplies the weight by their number. No step can fail (König), so the mean weight
//! is the number of grids, and the weights vary little.

use std::fmt;

use sudoku_grid::{BoxShape, Limits, Stopped};
use sudoku_permutations::{Random, Seed};

use super::sides_of;
use crate::Error;
use crate::support::{Job, bits, map_all};

/// The side of the largest grid. The loads of all bins then still fit in 16 bits.
const MAX_SIDE: usize = 16;

/// The samples between two chances to stop with a result.
const BATCH: usize = 16;

/// How many rows to follow up from each count of a band's rows, as drawing is the cheaper part.
const DRAWS: usize = 3;

/// An unbiased estimate of a count. It displays as `5.96e98 ± 1.2%`, with one standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    samples: u64,
    mean: f64,
    /// The sum of the squared distances from the mean.
    spread: f64,
}

impl Estimate {
    /// Unstable, for this project's command: the side of the largest grids that can be estimated.
    #[doc(hidden)]
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// The estimated count.
    pub fn value(&self) -> f64 {
        self.mean
    }

    /// The standard error of the value. A single sample has an infinite one.
    pub fn standard_error(&self) -> f64 {
        let samples = self.samples as f64;
        if self.samples < 2 {
            f64::INFINITY
        } else {
            (self.spread / (samples - 1.0) / samples).sqrt()
        }
    }

    /// The number of samples behind it.
    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// How many samples of equal weight would tell as much. Below a hundred or so, the standard
    /// error is itself unreliable.
    pub fn effective_samples(&self) -> f64 {
        let samples = self.samples as f64;
        samples / (1.0 + self.spread / samples / self.mean.powi(2))
    }

    /// Welford's update.
    fn add(&mut self, weight: f64) {
        self.samples += 1;
        let distance = weight - self.mean;
        self.mean += distance / self.samples as f64;
        self.spread += distance * (weight - self.mean);
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * self.standard_error() / self.mean;
        let decimals = if percent < 1.0 { 2 } else { 1 };
        write!(f, "{:.*e} ± {percent:.decimals$}%", decimals + 1, self.mean)
    }
}

/// Estimates the number of grids up to 16x16. Boxes of one row give the Latin squares.
///
/// At least one sample is taken, and sample `i` draws on stream `i` of the seed. At a limit, the
/// estimate rests on the [samples](Estimate::samples) so far; if there are none, it is an error.
///
/// ```
/// use sudoku_grid::{BoxShape, Limits};
/// use sudoku_permutations::Seed;
///
/// let found = sudoku_latin::grids::estimate(BoxShape::CLASSIC, 500, Seed::new(1), &Limits::none())?;
/// assert!((found.value() - 6.671e21).abs() < 4.0 * found.standard_error());
/// # Ok::<(), sudoku_latin::Error>(())
/// ```
pub fn estimate(
    shape: BoxShape,
    samples: u64,
    seed: Seed,
    limits: &Limits,
) -> Result<Estimate, Error> {
    if shape.size().get() > MAX_SIDE {
        return Err(Error::NotEstimated(shape));
    }
    let job = Job::new(limits, samples);
    let mut estimate = Estimate { samples: 0, mean: 0.0, spread: 0.0 };
    let mut streams = 0..samples.max(1);
    while !streams.is_empty() {
        let batch: Vec<u64> = streams.by_ref().take(BATCH).collect();
        let weigh = |&stream: &u64| Sampler::new(seed.stream(stream), &job).grid(sides_of(shape));
        match map_all(&batch, 1, weigh) {
            Ok(weights) => weights.into_iter().for_each(|weight| estimate.add(weight)),
            Err(stopped) if estimate.samples == 0 => return Err(stopped.into()),
            Err(Stopped) => break,
        }
        job.advance(batch.len() as u64);
    }
    Ok(estimate)
}

/// A bit mask of bins, which are columns, for each digit.
type Bins = [u16; MAX_SIDE];

/// A number of bins that each take the same number of digits.
#[derive(Clone, Copy)]
struct Layout {
    bins: usize,
    capacity: usize,
}

struct Sampler<'a> {
    random: Random,
    job: &'a Job,
    /// The ways to reach each state: the loads of the bins, side by side. All 0 between deals.
    ways: Vec<f64>,
}

impl<'a> Sampler<'a> {
    fn new(random: Random, job: &'a Job) -> Self {
        Self { random, job, ways: Vec::new() }
    }

    /// The weight of one sample, for boxes that are no taller than they are wide.
    fn grid(&mut self, (height, width): (usize, usize)) -> Result<f64, Stopped> {
        let mut weight = 1.0;
        // For each band, the columns in which each digit stands.
        let mut bands = vec![[0; MAX_SIDE]; width];
        for stack in 0..height {
            let mut open = [u16::MAX >> (16 - width); MAX_SIDE];
            for band in &mut bands {
                let (ways, [dealt]) = self.deal(&open, Layout { bins: width, capacity: height })?;
                weight *= ways;
                for (digit, column) in dealt.into_iter().enumerate() {
                    open[digit] ^= column;
                    band[digit] |= column << (stack * width);
                }
            }
        }
        for band in &mut bands {
            // Digits that share columns go together, so that fewer columns are in play at a time.
            band[..height * width].sort_unstable();
            weight *= self.fillings(band, height * width)?;
        }
        Ok(weight)
    }

    /// Estimates the ways to fill the rows of a band, each digit in the columns left to it.
    fn fillings(&mut self, open: &Bins, side: usize) -> Result<f64, Stopped> {
        let rows_left = open[0].count_ones();
        if rows_left == 1 {
            return Ok(1.0);
        }
        let (ways, rows) = self.deal::<DRAWS>(open, Layout { bins: side, capacity: 1 })?;
        if rows_left == 2 {
            return Ok(ways);
        }
        let rests = rows.map(|row| std::array::from_fn(|digit| open[digit] ^ row[digit]));
        let sum: f64 = rests.iter().map(|rest| self.fillings(rest, side)).sum::<Result<_, _>>()?;
        Ok(ways * sum / DRAWS as f64)
    }

    /// Counts the ways to fill the bins with digits, each in a bin that is open to it, and draws
    /// some of those ways uniformly.
    fn deal<const N: usize>(
        &mut self,
        open: &Bins,
        Layout { bins, capacity }: Layout,
    ) -> Result<(f64, [Bins; N]), Stopped> {
        let open = &open[..bins * capacity];
        let width = capacity.ilog2() as usize + 1;
        let one_in = |bin: usize| 1 << (bin * width);
        let load = |state: usize, bin: usize| state >> (bin * width) & ((1 << width) - 1);
        self.ways.resize(self.ways.len().max(one_in(bins)), 0.0);

        self.ways[0] = 1.0;
        let (mut states, mut layer) = (vec![0], 0..1);
        for (digit, &choices) in open.iter().enumerate() {
            // A bin that is open to no later digit must be full by now.
            let closed = !open[digit + 1..].iter().fold(0, |later, bins| later | bins);
            let due: usize = bits(closed).take_while(|&bin| bin < bins).map(one_in).sum();
            let (mask, full) = (due * ((1 << width) - 1), due * capacity);
            for bin in bits(choices) {
                for at in layer.clone() {
                    let (state, next) = (states[at], states[at] + one_in(bin));
                    if load(state, bin) < capacity && next & mask == full {
                        if self.ways[next] == 0.0 {
                            states.push(next);
                        }
                        self.ways[next] += self.ways[state];
                    }
                }
            }
            layer = layer.end..states.len();
        }

        let last = states[layer.start];
        let draws = [(); N].map(|()| {
            let (mut state, mut dealt) = (last, [0; MAX_SIDE]);
            for (digit, &choices) in open.iter().enumerate().rev() {
                let sources = bits(choices).filter(|&bin| load(state, bin) > 0);
                let sources = sources.map(|bin| (bin, self.ways[state - one_in(bin)]));
                let bin = pick(sources, self.ways[state], &mut self.random);
                (state, dealt[digit]) = (state - one_in(bin), 1 << bin);
            }
            dealt
        });
        let ways = self.ways[last];
        states.iter().for_each(|&state| self.ways[state] = 0.0);
        self.job.spend(1 + states.len() as u64 / 32)?;
        Ok((ways, draws))
    }
}

/// Picks an option with a chance in proportion to its weight. The weights are whole numbers that
/// add up to `total`, and stay below 2^53, so the chances are exact.
fn pick(mut options: impl Iterator<Item = (usize, f64)>, total: f64, random: &mut Random) -> usize {
    let mut rest = random.below_u128(total as u128) as f64;
    let found = options.find(|(_, weight)| {
        rest -= weight;
        rest < 0.0
    });
    found.expect("the weights add up to the total").0
}
