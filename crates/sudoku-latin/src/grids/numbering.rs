//! A number for every 9x9 grid.
//!
//! The [census](super::census) can say how many grids follow from each choice of a split, so a
//! grid's number is the sum, over its choices, of the grids that the earlier choices lead to.

use std::sync::LazyLock;
use std::{array, fmt};

use sudoku_grid::{Grid, Puzzle, Rules, Size};
use sudoku_permutations::Random;

use super::census::{Census, Scope};
use super::filling::{Fillings, Row};
use super::pairs::Pair;
use super::split::{ALL_DIGITS, BELOW, Below, PARTITIONS, Partition, SPLITS, Split, Splits};
use super::split::{mask_of, partitions};
use crate::Error;

/// A bijection between the 9x9 Sudoku grids and the numbers below their count.
///
/// ```
/// use sudoku_latin::grids::Numbering;
/// use sudoku_permutations::Seed;
///
/// let numbering = Numbering::v1();
/// let grid = numbering.sample(&mut Seed::new(7).stream(0));
/// assert_eq!(numbering.unrank(numbering.rank(&grid)?)?, grid);
/// # Ok::<(), sudoku_latin::Error>(())
/// ```
pub struct Numbering {
    splits: Splits,
    census: Census,
    count: u128,
    /// The grids that follow from box 2's split, by its partition relative to box 1.
    after_second: Vec<u64>,
    /// The grids that follow from box 3's split, by the class of the band.
    after_third: Vec<u64>,
}

/// Everything that decides a grid, most significant first.
struct Choices {
    /// The numbers of the splits of the top band.
    top: [usize; 3],
    /// For each stack, a place in [`Splits::below`].
    below: [usize; 3],
    /// For each band, the number of its filling.
    fillings: [u16; 3],
    /// For each band, how many fillings it has. This follows from the splits.
    counts: [u16; 3],
}

impl Numbering {
    /// Version 1, which will never change. Its tables take some milliseconds to work out, once.
    ///
    /// A grid's number is its place, from 0, when all grids are sorted by this key of 135 digits:
    ///
    /// 1. the top three digits of each column in ascending order, for the columns left to right;
    /// 2. the same for the middle three digits of each column;
    /// 3. the 81 cells in row order.
    pub fn v1() -> &'static Self {
        static V1: LazyLock<Numbering> = LazyLock::new(Numbering::new);
        &V1
    }

    /// The version of the order, to store beside a number.
    pub fn version(&self) -> u32 {
        1
    }

    /// The number of grids.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// The grid with this number.
    pub fn unrank(&self, index: u128) -> Result<Grid, Error> {
        if index >= self.count {
            return Err(Error::IndexOutOfRange { what: "grid", index, count: self.count });
        }
        Ok(self.grid_of(&self.choices_at(index)))
    }

    /// The number of a full, valid 9x9 grid.
    pub fn rank(&self, grid: &Grid) -> Result<u128, Error> {
        Ok(self.index_of(&self.choices_in(&bands_of(grid)?)))
    }

    /// An exactly uniform random grid: the one whose number is `random.below_u128(count)`.
    pub fn sample(&self, random: &mut Random) -> Grid {
        self.grid_of(&self.choices_at(random.below_u128(self.count)))
    }

    fn new() -> Self {
        let splits = Splits::new();
        let census = Census::take(&splits, Scope::AllBands);
        let after_third: Vec<u64> = census.classes.iter().map(|c| c.grids_per_member()).collect();
        let after_second = partitions().map(|second| {
            let classes = census.class_of.row(second).iter();
            let sum: u64 = classes.map(|&class| after_third[usize::from(class)]).sum();
            sum * (SPLITS / PARTITIONS) as u64
        });
        let after_second = after_second.collect();
        let count = census.classes.iter().map(|class| class.grids()).sum();
        Self { splits, census, count, after_second, after_third }
    }

    fn choices_at(&self, index: u128) -> Choices {
        let (first, offset) = ((index / self.after_first()) as usize, index % self.after_first());
        let mut run = Run { offset: offset as u64, length: self.after_first() as u64 };
        let second = run.find(SPLITS, self.second_weight(first));
        let third = run.find(SPLITS, self.third_weight(first, second));
        let top = TopBand::new(self, [first, second, third]);
        let left = run.find(BELOW, |left| top.left_weight(left));
        let lower = top.with_left(left);
        let center = run.find(BELOW, |center| lower.center_weight(center));
        let right = run.find(BELOW, |right| lower.right_weight(center, right));
        let counts = lower.counts(center, right);
        let (rest, middle, bottom) = (run.offset, u64::from(counts[1]), u64::from(counts[2]));
        let fillings = [rest / bottom / middle, rest / bottom % middle, rest % bottom];
        Choices {
            top: [first, second, third],
            below: [left, center, right],
            fillings: fillings.map(|filling| filling as u16),
            counts,
        }
    }

    fn index_of(&self, choices: &Choices) -> u128 {
        let ([first, second, third], [left, center, right]) = (choices.top, choices.below);
        let mut run = Run { offset: 0, length: self.after_first() as u64 };
        run.enter(second, SPLITS, self.second_weight(first));
        run.enter(third, SPLITS, self.third_weight(first, second));
        let top = TopBand::new(self, choices.top);
        run.enter(left, BELOW, |left| top.left_weight(left));
        let lower = top.with_left(left);
        run.enter(center, BELOW, |center| lower.center_weight(center));
        run.enter(right, BELOW, |right| lower.right_weight(center, right));
        let places = choices.fillings.into_iter().zip(choices.counts);
        let rest =
            places.fold(0, |rest, (filling, count)| rest * u64::from(count) + u64::from(filling));
        first as u128 * self.after_first() + u128::from(run.offset + rest)
    }

    fn grid_of(&self, choices: &Choices) -> Grid {
        let below = choices.top.map(|split| self.splits.below(split));
        let lower =
            |band: usize| array::from_fn(|at| below[at].splits[band][choices.below[at]].into());
        let mut values = [[[0; 9]; 3]; 3];
        for (band, splits) in [choices.top, lower(0), lower(1)].into_iter().enumerate() {
            values[band] =
                self.fillings_of(splits).unrank(choices.fillings[band], choices.counts[band]);
        }
        let values = values.as_flattened_mut().as_flattened_mut();
        values.iter_mut().for_each(|digit| *digit += 1);
        Grid::from_values(values).expect("81 digits make a 9x9 grid")
    }

    fn choices_in(&self, bands: &[[Row; 3]; 3]) -> Choices {
        let splits = bands.map(|rows| splits_of(&rows).map(|split| self.splits.number_of(&split)));
        let [top, middle, _] = splits;
        let below = array::from_fn(|stack| {
            let [ways, _] = &self.splits.below(top[stack]).splits;
            ways.partition_point(|&way| usize::from(way) < middle[stack])
        });
        let counts = splits.map(|band| self.census.fillings.get(self.pair_of(band)));
        let fillings =
            array::from_fn(|at| self.fillings_of(splits[at]).rank(&bands[at], counts[at]));
        Choices { top, below, fillings, counts }
    }

    fn fillings_of(&self, splits: [usize; 3]) -> Fillings {
        Fillings::new(splits.map(|split| self.splits.get(split)))
    }

    /// The grids that follow from any one split of box 1. The number fits 64 bits.
    fn after_first(&self) -> u128 {
        self.count / SPLITS as u128
    }

    /// The grids that follow from a split of box 2.
    fn second_weight(&self, first: usize) -> impl Fn(usize) -> u64 {
        let relative = self.relative_to(first);
        move |second| self.after_second[usize::from(relative(second))]
    }

    /// The grids that follow from a split of box 3.
    fn third_weight(&self, first: usize, second: usize) -> impl Fn(usize) -> u64 {
        let relative = self.relative_to(first);
        let classes = self.census.class_of.row(relative(second));
        move |third| self.after_third[usize::from(classes[usize::from(relative(third))])]
    }

    /// The partition of a split, once `first` is relabelled as 123|456|789.
    fn relative_to(&self, first: usize) -> impl Fn(usize) -> Partition {
        let partition_of = self.splits.partition_of();
        let relative = self.splits.relative_to(partition_of[first]);
        move |split| relative[usize::from(partition_of[split])]
    }

    fn pair_of(&self, [first, second, third]: [usize; 3]) -> Pair {
        [second, third].map(self.relative_to(first))
    }
}

impl fmt::Debug for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Numbering").field("version", &self.version()).finish_non_exhaustive()
    }
}

/// The consecutive grids that share the choices so far. Each next choice cuts it into shorter runs,
/// whose lengths are the options' weights. Those are added up from the nearer end.
struct Run {
    offset: u64,
    length: u64,
}

impl Run {
    /// Narrows the run to the option that holds the grid at `offset`, and gives that option.
    #[inline]
    fn find(&mut self, options: usize, weight: impl Fn(usize) -> u64) -> usize {
        let (mut option, mut start) = (0, 0);
        if self.offset < self.length / 2 {
            self.length = weight(option);
            while start + self.length <= self.offset {
                (option, start) = (option + 1, start + self.length);
                self.length = weight(option);
            }
        } else {
            (option, start) = (options, self.length);
            while start > self.offset {
                option -= 1;
                self.length = weight(option);
                start -= self.length;
            }
        }
        self.offset -= start;
        option
    }

    /// Narrows the run to an option, and adds the grids before that to `offset`.
    #[inline]
    fn enter(&mut self, option: usize, options: usize, weight: impl Fn(usize) -> u64) {
        self.offset += if option < options / 2 {
            (0..option).map(&weight).sum()
        } else {
            self.length - (option..options).map(&weight).sum::<u64>()
        };
        self.length = weight(option);
    }
}

/// A top band whose splits are chosen.
struct TopBand<'a> {
    splits: &'a Splits,
    census: &'a Census,
    first: Partition,
    pair: Pair,
    below: [&'a Below; 3],
}

impl<'a> TopBand<'a> {
    fn new(numbering: &'a Numbering, top: [usize; 3]) -> Self {
        let Numbering { splits, census, .. } = numbering;
        let (first, pair) = (splits.partition_of()[top[0]], numbering.pair_of(top));
        Self { splits, census, first, pair, below: top.map(|split| splits.below(split)) }
    }

    fn count(&self) -> u16 {
        self.census.fillings.get(self.pair)
    }

    /// The grids that follow from a way to finish the left stack.
    fn left_weight(&self, left: usize) -> u64 {
        let fourth =
            self.splits.relative_to(self.first)[usize::from(self.below[0].partitions[0][left])];
        u64::from(self.count()) * self.census.completions.get(self.splits, self.pair, fourth)
    }

    fn with_left(&self, left: usize) -> LowerBands<'a> {
        let [mut center, mut right] = [self.below[1].partitions, self.below[2].partitions];
        for band in 0..2 {
            let relative = self.splits.relative_to(self.below[0].partitions[band][left]);
            for ways in [&mut center[band], &mut right[band]] {
                ways.iter_mut()
                    .for_each(|partition| *partition = relative[usize::from(*partition)]);
            }
        }
        LowerBands { census: self.census, top_count: self.count(), center, right }
    }
}

/// The middle and bottom bands once the splits of the top band and the left stack are chosen.
struct LowerBands<'a> {
    census: &'a Census,
    top_count: u16,
    /// The middle and bottom partitions of the ways to finish a stack, relative to boxes 4 and 7.
    center: [[Partition; BELOW]; 2],
    right: [[Partition; BELOW]; 2],
}

impl LowerBands<'_> {
    /// The grids that follow from a way to finish the centre stack.
    fn center_weight(&self, center: usize) -> u64 {
        (0..BELOW).map(|right| self.right_weight(center, right)).sum()
    }

    /// The grids that follow from a way to finish the right stack.
    #[inline]
    fn right_weight(&self, center: usize, right: usize) -> u64 {
        self.counts(center, right).iter().map(|&count| u64::from(count)).product()
    }

    /// How many fillings each band has.
    #[inline]
    fn counts(&self, center: usize, right: usize) -> [u16; 3] {
        let count = |band: usize| {
            self.census.fillings.get([self.center[band][center], self.right[band][right]])
        };
        [self.top_count, count(0), count(1)]
    }
}

/// The columns of each box of a band, unsorted.
fn splits_of(rows: &[Row; 3]) -> [Split; 3] {
    array::from_fn(|stack| array::from_fn(|column| rows.map(|row| row[stack * 3 + column])))
}

/// The digits of a valid grid, counted from 0.
fn bands_of(grid: &Grid) -> Result<[[Row; 3]; 3], Error> {
    if grid.size() != Size::NINE {
        return Err(Error::NotNine(grid.size()));
    }
    if !grid.is_full() {
        let blank = grid.values().take_while(|&value| value != 0).count();
        return Err(Error::Blank(Size::NINE.cell_at(blank)));
    }
    let values = grid.as_values();
    let row_at = |row: usize| array::from_fn(|column| values[row * 9 + column] - 1);
    let bands = array::from_fn(|band| array::from_fn(|row| row_at(band * 3 + row)));
    if is_valid(&bands) {
        return Ok(bands);
    }
    let puzzle = Puzzle::new(Rules::classic(), grid.clone()).expect("the grid is 9x9");
    Err(Error::Clash(puzzle.clash().expect("a full grid that is not valid clashes").to_string()))
}

fn is_valid(bands: &[[Row; 3]; 3]) -> bool {
    let is_whole = |thirds: [u16; 3]| thirds[0] | thirds[1] | thirds[2] == ALL_DIGITS;
    let boxes = bands.map(|rows| splits_of(&rows).map(|split| split.map(mask_of)));
    let mut rows = bands.as_flattened().iter();
    rows.all(|row| row.iter().fold(0, |mask, digit| mask | 1 << digit) == ALL_DIGITS)
        && boxes.as_flattened().iter().all(|&columns| is_whole(columns))
        && (0..9).all(|column| is_whole(boxes.map(|band| band[column / 3][column % 3])))
}
