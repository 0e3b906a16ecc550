//! The ways to share nine digits among the three columns of a box. Digits count from 0 here.
//!
//! ```text
//! 4 9 2
//! 3 5 7    has the split 348|159|267 and the partition {159, 267, 348}
//! 8 1 6
//! ```

use std::array;
use std::sync::OnceLock;

/// The number of splits: 9! / 3!³.
pub(super) const SPLITS: usize = 1680;
/// The number of splits when the order of the columns is ignored.
pub(super) const PARTITIONS: usize = SPLITS / 6;
/// The number of splits that fit below any given one.
pub(super) const BELOW: usize = 56;
/// All nine digits as a bit mask.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The number of a partition. Number 0 is 123|456|789.
pub(super) type Partition = u16;

/// The digits of each column of a box, in ascending order.
pub(super) type Split = [[u8; 3]; 3];

/// The new name of each digit.
pub(super) type Relabelling = [u8; 9];

/// One way to go on below a box: the splits of the two other boxes of its stack.
#[derive(Clone, Copy)]
pub(super) struct Below {
    /// The numbers of the middle split and the bottom one.
    pub(super) splits: [u16; 2],
    /// Their partitions.
    pub(super) partitions: [Partition; 2],
}

/// Every split, numbered in lexicographic order.
pub(super) struct Splits {
    splits: Vec<Split>,
    partition_of: Vec<Partition>,
    /// The first split of each partition.
    first_of: Vec<u16>,
    /// The number of the split with each [`code`].
    by_code: Vec<u16>,
    /// Row `a`, column `b`: what [`Self::to_first`] of `a` makes of `b`.
    relative: Vec<[Partition; PARTITIONS]>,
    below: Vec<OnceLock<[Below; BELOW]>>,
}

impl Splits {
    pub(super) fn new() -> Self {
        let splits = every_split();
        let mut by_code = vec![0; 3usize.pow(9)];
        for (number, split) in splits.iter().enumerate() {
            by_code[code(split, &POWERS_OF_THREE)] = number as u16;
        }
        let first_of: Vec<u16> =
            (0..SPLITS as u16).filter(|&number| splits[usize::from(number)].is_sorted()).collect();
        let partition_of = splits.iter().map(|&(mut split)| {
            split.sort_unstable();
            let first = by_code[code(&split, &POWERS_OF_THREE)];
            first_of.partition_point(|&other| other < first) as Partition
        });
        let mut this = Self {
            partition_of: partition_of.collect(),
            splits,
            first_of,
            by_code,
            relative: Vec::new(),
            below: vec![OnceLock::new(); SPLITS],
        };
        this.relative = partitions().map(|a| this.images(&this.to_first(a))).collect();
        this
    }

    pub(super) fn get(&self, number: usize) -> Split {
        self.splits[number]
    }

    /// The number of a split, whose columns need not be sorted.
    pub(super) fn number_of(&self, split: &Split) -> usize {
        self.by_code[code(split, &POWERS_OF_THREE)].into()
    }

    /// The partition of each split.
    pub(super) fn partition_of(&self) -> &[Partition] {
        &self.partition_of
    }

    /// The number of the first split with this partition.
    pub(super) fn first_of(&self, partition: Partition) -> usize {
        self.first_of[usize::from(partition)].into()
    }

    /// A relabelling that turns this partition into 123|456|789.
    pub(super) fn to_first(&self, partition: Partition) -> Relabelling {
        let mut names = [0; 9];
        for (name, &digit) in self.get(self.first_of(partition)).as_flattened().iter().enumerate() {
            names[usize::from(digit)] = name as u8;
        }
        names
    }

    /// What each partition becomes when `base` is relabelled as 123|456|789.
    #[inline]
    pub(super) fn relative_to(&self, base: Partition) -> &[Partition; PARTITIONS] {
        &self.relative[usize::from(base)]
    }

    /// The function that gives the partition of a numbered split after a relabelling.
    pub(super) fn relabelled(&self, names: &Relabelling) -> impl Fn(usize) -> Partition + use<'_> {
        let powers = names.map(|name| POWERS_OF_THREE[usize::from(name)]);
        move |split| {
            self.partition_of[usize::from(self.by_code[code(&self.splits[split], &powers)])]
        }
    }

    /// What a relabelling makes of each partition.
    pub(super) fn images(&self, names: &Relabelling) -> [Partition; PARTITIONS] {
        let image = self.relabelled(names);
        array::from_fn(|partition| image(self.first_of[partition].into()))
    }

    /// The ways to finish the stack below a split, in order of the middle split.
    pub(super) fn below(&self, top: usize) -> &[Below; BELOW] {
        self.below[top].get_or_init(|| {
            let top = self.splits[top].map(mask_of);
            let mut ways = self.splits.iter().enumerate().filter_map(|(number, middle)| {
                let fits = (0..3).all(|column| top[column] & mask_of(middle[column]) == 0);
                fits.then(|| {
                    let rest = |column: usize| ALL_DIGITS ^ top[column] ^ mask_of(middle[column]);
                    let splits = [number, self.number_of(&array::from_fn(|c| triple_of(rest(c))))];
                    Below {
                        splits: splits.map(|split| split as u16),
                        partitions: splits.map(|split| self.partition_of[split]),
                    }
                })
            });
            array::from_fn(|_| ways.next().expect("every split has as many below it"))
        })
    }
}

pub(super) fn partitions() -> impl Iterator<Item = Partition> {
    0..PARTITIONS as Partition
}

#[inline]
pub(super) fn mask_of(triple: [u8; 3]) -> u16 {
    triple.iter().fold(0, |mask, digit| mask | 1 << digit)
}

fn triple_of(mut mask: u16) -> [u8; 3] {
    array::from_fn(|_| {
        let digit = mask.trailing_zeros() as u8;
        mask &= mask - 1;
        digit
    })
}

const POWERS_OF_THREE: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// The column of each digit, read as a number in base 3. Permuted powers relabel for free.
#[inline]
fn code(split: &Split, powers: &[u16; 9]) -> usize {
    let sum = |triple: [u8; 3]| triple.iter().map(|&digit| powers[usize::from(digit)]).sum::<u16>();
    (sum(split[1]) + 2 * sum(split[2])).into()
}

fn every_split() -> Vec<Split> {
    let mut triples: Vec<u16> = (0..=ALL_DIGITS).filter(|mask| mask.count_ones() == 3).collect();
    triples.sort_by_key(|&mask| triple_of(mask));
    let pairs = triples.iter().flat_map(|&left| triples.iter().map(move |&middle| (left, middle)));
    pairs
        .filter(|(left, middle)| left & middle == 0)
        .map(|(left, middle)| [left, middle, ALL_DIGITS ^ left ^ middle].map(triple_of))
        .collect()
}
