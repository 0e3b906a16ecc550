//! A number for every 9x9 grid.
//!
//! The [census](super::census) can say how many grids follow from each choice of a split, so a
//! grid's number is the sum, over its choices, of the grids that the earlier choices lead to.

use std::sync::LazyLock;
use std::{array, fmt};

use sudoku_grid::{Grid, Puzzle, Rules, Size};
use sudoku_permutations::Random;

use super::census::{self, Census, Move, Pair, PairTable};
use super::filling::{Fillings, Row};
use super::split::{ALL_DIGITS, Split, mask_of, partitions};
use super::split::{BELOW, Below, PARTITIONS, Partition, Relabelling, SPLITS, Splits};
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
    /// For each class and each box of its leader, the completions by the partition below that box.
    shares: Vec<[[u64; PARTITIONS]; 3]>,
    likenesses: PairTable<Likeness>,
}

/// How a band matches the leader of its class.
#[derive(Clone, Copy)]
struct Likeness {
    /// What the leader calls each digit.
    digits: Relabelling,
    /// Where the leader has each box.
    boxes: [u8; 3],
}

impl Likeness {
    const LEADER: Self = Self { digits: [0, 1, 2, 3, 4, 5, 6, 7, 8], boxes: [0, 1, 2] };

    /// The likeness of the same band with its digits renamed.
    fn relabelled(self, names: &Relabelling) -> Self {
        let mut digits = [0; 9];
        names.iter().zip(self.digits).for_each(|(&name, digit)| digits[usize::from(name)] = digit);
        Self { digits, ..self }
    }

    /// The likeness of the same band with a box and the next exchanged.
    fn swapped(mut self, left: usize) -> Self {
        self.boxes.swap(left, left + 1);
        self
    }
}

/// Everything that decides a grid, most significant first.
struct Choices {
    /// The numbers of the splits of the top band.
    top: [usize; 3],
    /// For each stack, a place in [`Splits::below`].
    below: [usize; 3],
    /// For each band, the number of its filling.
    fillings: [u16; 3],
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
            return Err(Error::NoSuchIndex { what: "grid", index, count: self.count });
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
        let to_first: Vec<Relabelling> = partitions().map(|part| splits.to_first(part)).collect();
        let mut likenesses = PairTable::new(Likeness::LEADER);
        let census = Census::take(&splits, |from, step, to| {
            let known = likenesses.get(from);
            let likeness = match step {
                Move::Relabel(names) => known.relabelled(names),
                Move::SwapFirstBoxes => {
                    known.relabelled(&to_first[usize::from(from[0])]).swapped(0)
                }
                Move::SwapLastBoxes => known.swapped(1),
            };
            likenesses.set(to, likeness);
        });
        let shares = census.leaders.iter().map(|&[second, third]| {
            [[0, second, third], [second, third, 0], [third, 0, second]]
                .map(|top| census::completions(&splits, &census.fillings, top))
        });
        let after_third: Vec<u64> = census.classes.iter().map(|c| c.grids_per_member()).collect();
        let after_second = partitions().map(|second| {
            let classes = census.class_of.row(second).iter();
            let sum: u64 = classes.map(|&class| after_third[usize::from(class)]).sum();
            sum * (SPLITS / PARTITIONS) as u64
        });
        Self {
            count: census.classes.iter().map(|class| class.grids()).sum(),
            after_second: after_second.collect(),
            shares: shares.collect(),
            after_third,
            likenesses,
            census,
            splits,
        }
    }

    fn choices_at(&self, index: u128) -> Choices {
        let first = (index / self.after_first()) as usize;
        let mut rest = (index % self.after_first()) as u64;
        let second = locate(&mut rest, self.second_weights(first));
        let third = locate(&mut rest, self.third_weights(first, second));
        let top = TopBand::new(self, [first, second, third]);
        let left = locate(&mut rest, top.left_weights());
        let lower = top.with_left(left);
        let center = locate(&mut rest, lower.center_weights());
        let right = locate(&mut rest, lower.right_weights(center));
        let [middle, bottom] = lower.fillings(center, right);
        let fillings = [rest / bottom / middle, rest / bottom % middle, rest % bottom];
        Choices {
            top: [first, second, third],
            below: [left, center, right],
            fillings: fillings.map(|filling| filling as u16),
        }
    }

    fn index_of(&self, choices: &Choices) -> u128 {
        let ([first, second, third], [left, center, right]) = (choices.top, choices.below);
        let top = TopBand::new(self, choices.top);
        let lower = top.with_left(left);
        let [middle, bottom] = lower.fillings(center, right);
        let fillings = choices.fillings.map(u64::from);
        let rest = self.second_weights(first).take(second).sum::<u64>()
            + self.third_weights(first, second).take(third).sum::<u64>()
            + top.left_weights().take(left).sum::<u64>()
            + lower.center_weights().take(center).sum::<u64>()
            + lower.right_weights(center).take(right).sum::<u64>()
            + (fillings[0] * middle + fillings[1]) * bottom
            + fillings[2];
        first as u128 * self.after_first() + u128::from(rest)
    }

    fn grid_of(&self, choices: &Choices) -> Grid {
        let boxes = self.boxes_of(choices);
        let bands = [0, 1, 2].map(|band| Fillings::new(boxes[band]).unrank(choices.fillings[band]));
        let values: [u8; 81] = array::from_fn(|cell| bands.as_flattened().as_flattened()[cell] + 1);
        Grid::from_values(&values).expect("81 digits make a 9x9 grid")
    }

    fn choices_in(&self, bands: &[[Row; 3]; 3]) -> Choices {
        let numbers = bands.map(|rows| splits_of(&rows).map(|split| self.splits.number_of(&split)));
        let [top, middle, _] = numbers;
        let below = array::from_fn(|stack| {
            let ways = self.splits.below(top[stack]);
            ways.partition_point(|way| usize::from(way.splits[0]) < middle[stack])
        });
        let fillings = array::from_fn(|band| {
            Fillings::new(numbers[band].map(|split| self.splits.get(split))).rank(&bands[band])
        });
        Choices { top, below, fillings }
    }

    /// The splits of all nine boxes, band by band.
    fn boxes_of(&self, choices: &Choices) -> [[Split; 3]; 3] {
        let ways =
            [0, 1, 2].map(|stack| self.splits.below(choices.top[stack])[choices.below[stack]]);
        let lower = |band: usize| ways.map(|way| usize::from(way.splits[band]));
        [choices.top, lower(0), lower(1)].map(|band| band.map(|split| self.splits.get(split)))
    }

    /// The grids that follow from any one split of box 1. The number fits 64 bits.
    fn after_first(&self) -> u128 {
        self.count / SPLITS as u128
    }

    /// The grids that follow from each split of box 2.
    fn second_weights(&self, first: usize) -> impl Iterator<Item = u64> {
        self.relative_partitions(first).map(|second| self.after_second[usize::from(second)])
    }

    /// The grids that follow from each split of box 3.
    fn third_weights(&self, first: usize, second: usize) -> impl Iterator<Item = u64> {
        let classes = self.census.class_of.row(self.pair_of([first, second, second])[0]);
        let class_of = |third: Partition| usize::from(classes[usize::from(third)]);
        self.relative_partitions(first).map(move |third| self.after_third[class_of(third)])
    }

    fn relative_partitions(&self, first: usize) -> impl Iterator<Item = Partition> {
        let relative = self.splits.relative_to(self.splits.partition_of()[first]);
        self.splits.partition_of().iter().map(|&part| relative[usize::from(part)])
    }

    fn pair_of(&self, splits: [usize; 3]) -> Pair {
        let [first, second, third] = splits.map(|split| self.splits.partition_of()[split]);
        [second, third].map(|part| self.splits.relative_to(first)[usize::from(part)])
    }
}

impl fmt::Debug for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Numbering").field("version", &self.version()).finish_non_exhaustive()
    }
}

/// A top band whose splits are chosen.
struct TopBand<'a> {
    numbering: &'a Numbering,
    first: Partition,
    pair: Pair,
    fillings: u64,
    below: [&'a [Below; BELOW]; 3],
}

impl<'a> TopBand<'a> {
    fn new(numbering: &'a Numbering, splits: [usize; 3]) -> Self {
        let pair = numbering.pair_of(splits);
        Self {
            numbering,
            first: numbering.splits.partition_of()[splits[0]],
            pair,
            fillings: numbering.census.fillings.get(pair).into(),
            below: splits.map(|split| numbering.splits.below(split)),
        }
    }

    /// The grids that follow from each way to finish the left stack, as the class's leader has them.
    fn left_weights(&self) -> impl Iterator<Item = u64> {
        let Numbering { splits, census, shares, likenesses, .. } = self.numbering;
        let likeness = likenesses.get(self.pair);
        let to_leader = splits.to_first(self.first).map(|name| likeness.digits[usize::from(name)]);
        let in_leader = splits.relabelled(&to_leader);
        let class = usize::from(census.class_of.get(self.pair));
        let shares = &shares[class][usize::from(likeness.boxes[0])];
        let share = move |way: &Below| shares[usize::from(in_leader(way.splits[0].into()))];
        self.below[0].iter().map(move |way| self.fillings * share(way))
    }

    fn with_left(&self, left: usize) -> LowerBands<'a> {
        let bases = self.below[0][left].partitions.map(|p| self.numbering.splits.relative_to(p));
        let relabel =
            |way: Below| [0, 1].map(|band| bases[band][usize::from(way.partitions[band])]);
        LowerBands {
            fillings: &self.numbering.census.fillings,
            top_fillings: self.fillings,
            center: self.below[1].map(relabel),
            right: self.below[2].map(relabel),
        }
    }
}

/// The middle and bottom bands once the splits of the top band and the left stack are chosen.
struct LowerBands<'a> {
    fillings: &'a PairTable<u16>,
    top_fillings: u64,
    /// The middle and bottom partitions of each way to finish a stack, relative to boxes 4 and 7.
    center: [[Partition; 2]; BELOW],
    right: [[Partition; 2]; BELOW],
}

impl LowerBands<'_> {
    /// The grids that follow from each way to finish the centre stack.
    fn center_weights(&self) -> impl Iterator<Item = u64> {
        (0..BELOW).map(|center| self.top_fillings * self.products(center).sum::<u64>())
    }

    /// The grids that follow from each way to finish the right stack.
    fn right_weights(&self, center: usize) -> impl Iterator<Item = u64> {
        self.products(center).map(|product| self.top_fillings * product)
    }

    fn products(&self, center: usize) -> impl Iterator<Item = u64> {
        let [middle, bottom] = self.center[center].map(|part| self.fillings.row(part));
        self.right.iter().map(|&[upper, lower]| {
            u64::from(middle[usize::from(upper)]) * u64::from(bottom[usize::from(lower)])
        })
    }

    /// The numbers of fillings of the middle band and the bottom one.
    fn fillings(&self, center: usize, right: usize) -> [u64; 2] {
        let pair = |band: usize| [self.center[center][band], self.right[right][band]];
        [0, 1].map(|band| self.fillings.get(pair(band)).into())
    }
}

/// Finds the choice whose grids include number `rest`, which becomes a number among those.
fn locate(rest: &mut u64, mut weights: impl Iterator<Item = u64>) -> usize {
    let found = weights.position(|weight| {
        let is_within = *rest < weight;
        if !is_within {
            *rest -= weight;
        }
        is_within
    });
    found.expect("the weights add up to more than the number")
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
