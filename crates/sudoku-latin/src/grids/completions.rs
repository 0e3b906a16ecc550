//! Counts the ways to fill the two lower bands under a top band, once box 4 has a split too.
//!
//! Call the splits of boxes 1, 2, 4 and 7 a *corner*. Up to relabelling there are only 23
//! corners, the *models*, and what is worked out for one serves every split of box 3:
//!
//! ```text
//! 1 2 ?     1, 2, 4, 7: the corner
//! 4 a b     ?: each of the 280 partitions
//! 7 a b     a, b: the 56 ways to finish each stack, which are summed over
//! ```

use super::pairs::{Pair, PairTable};
use super::split::{BELOW, ORDERS, PARTITIONS, Partition, Relabelling, Splits, partitions};

/// The counts, for each top band and each partition of box 4.
pub(super) struct Completions {
    corners: Corners,
    /// By the model, and by the partition of box 3.
    counts: Vec<[u64; PARTITIONS]>,
}

impl Completions {
    /// Works out the counts for these top bands, or else for all.
    pub(super) fn new(splits: &Splits, fillings: &PairTable<u16>, only: Option<&[Pair]>) -> Self {
        let corners = Corners::new(splits);
        let mut wanted = vec![[only.is_none(); PARTITIONS]; corners.models.len()];
        for &top in only.unwrap_or_default() {
            for &fourth in &splits.below(0).partitions[0] {
                let (model, third) = corners.locate(splits, top, fourth);
                wanted[model][third] = true;
            }
        }
        let models = corners.models.iter().zip(&wanted);
        let counts = models.map(|(model, wanted)| model.count(splits, fillings, wanted)).collect();
        Self { corners, counts }
    }

    /// The count for a top band and a partition of box 4 that fits below 123|456|789.
    #[inline]
    pub(super) fn get(&self, splits: &Splits, top: Pair, fourth: Partition) -> u64 {
        let (model, third) = self.corners.locate(splits, top, fourth);
        self.counts[model][third]
    }
}

/// Which model each corner is like.
struct Corners {
    models: Vec<Corner>,
    /// The relabellings that keep box 1.
    to_model: Vec<Relabelling>,
    /// Which row of `mappings` each partition of box 4 has. Box 7's partition has the same one,
    /// as exchanging the lower bands changes no count.
    row_of: [u8; PARTITIONS],
    /// By that row, and by the partition of box 2.
    mappings: Vec<[Option<ModelMapping>; PARTITIONS]>,
}

#[derive(Clone, Copy)]
struct ModelMapping {
    model: u8,
    /// The place in `to_model` of a relabelling that turns this corner into the model.
    symmetry: u16,
}

impl Corners {
    fn new(splits: &Splits) -> Self {
        let [middles, bottoms] = splits.below(0).partitions;
        let mut stacks = Vec::new();
        for stack in middles.into_iter().zip(bottoms).map(<[_; 2]>::from) {
            if stack.is_sorted() && !stacks.contains(&stack) {
                stacks.push(stack);
            }
        }
        let mut row_of = [0; PARTITIONS];
        for (row, stack) in (0..).zip(&stacks) {
            stack.iter().for_each(|&partition| row_of[usize::from(partition)] = row);
        }

        let (symmetries, to_model) = symmetries_of_first_box();
        let mut mappings = vec![[None; PARTITIONS]; stacks.len()];
        let mut models = Vec::new();
        for (row, &left) in stacks.iter().enumerate() {
            // A row is either done, as the image of an earlier one, or not begun.
            if mappings[row][0].is_some() {
                continue;
            }
            let row_after = |names| row_of[usize::from(splits.image(names, left[0]))];
            let rows: Vec<u8> = symmetries.iter().map(row_after).collect();
            while let Some(second) =
                partitions().find(|&at| mappings[row][usize::from(at)].is_none())
            {
                let model = models.len() as u8;
                models.push(Corner { left, second });
                for ((symmetry, names), &row) in (0..).zip(&symmetries).zip(&rows) {
                    let second = usize::from(splits.image(names, second));
                    mappings[usize::from(row)][second] = Some(ModelMapping { model, symmetry });
                }
            }
        }
        Self { models, to_model, row_of, mappings }
    }

    /// The model of the corner, and what the same relabelling makes of box 3's partition.
    #[inline]
    fn locate(&self, splits: &Splits, [second, third]: Pair, fourth: Partition) -> (usize, usize) {
        let row = &self.mappings[usize::from(self.row_of[usize::from(fourth)])];
        let ModelMapping { model, symmetry } =
            row[usize::from(second)].expect("every corner has one");
        (model.into(), splits.image(&self.to_model[usize::from(symmetry)], third).into())
    }
}

/// The 6⁴ relabellings that keep the partition 123|456|789, and their inverses.
fn symmetries_of_first_box() -> (Vec<Relabelling>, Vec<Relabelling>) {
    let (mut symmetries, mut inverses) = (Vec::new(), Vec::new());
    for columns in ORDERS {
        for number in 0..216 {
            let within = [ORDERS[number / 36], ORDERS[number / 6 % 6], ORDERS[number % 6]];
            let name_of = |digit: usize| 3 * columns[digit / 3] + within[digit / 3][digit % 3];
            symmetries.push(Relabelling::new(name_of));
            inverses.push(Relabelling::undoing(name_of));
        }
    }
    (symmetries, inverses)
}

/// A corner whose box 1 is 123|456|789.
struct Corner {
    /// The partitions of boxes 4 and 7.
    left: [Partition; 2],
    second: Partition,
}

impl Corner {
    /// The counts for the wanted partitions of box 3.
    fn count(
        &self,
        splits: &Splits,
        fillings: &PairTable<u16>,
        wanted: &[bool],
    ) -> [u64; PARTITIONS] {
        let [middle, bottom] = [0, 1].map(|band| self.vectors(splits, fillings, band));
        let mut counts = [0; PARTITIONS];
        for third in partitions().filter(|&third| wanted[usize::from(third)]) {
            let right = &splits.below(splits.first_of(third)).partitions;
            counts[usize::from(third)] = sum_of_dot_products(&middle, &bottom, right);
        }
        counts
    }

    /// A lower band's fillings, by the partition of its right box and by the way to finish the
    /// centre stack. The sum over that stack is then a dot product, which is done in lanes.
    fn vectors(&self, splits: &Splits, fillings: &PairTable<u16>, band: usize) -> Vec<Vector> {
        let relative = splits.relative_to(self.left[band]);
        let center = &splits.below(splits.first_of(self.second)).partitions[band];
        let mut vectors = vec![[0; BELOW]; PARTITIONS];
        for (way, &center) in center.iter().enumerate() {
            let row = fillings.row(relative[usize::from(center)]);
            for (vector, &right) in vectors.iter_mut().zip(relative) {
                vector[way] = row[usize::from(right)] as i16;
            }
        }
        vectors
    }
}

type Vector = [i16; BELOW];

/// Sums over the ways to finish the right stack. It vectorises best in a function of its own.
#[inline(never)]
fn sum_of_dot_products(
    middle: &[Vector],
    bottom: &[Vector],
    [uppers, lowers]: &[[Partition; BELOW]; 2],
) -> u64 {
    // A band has 1728 fillings at most, so a lane's 392 products fit in 31 bits.
    const LANES: usize = 8;
    let mut sums = [0; LANES];
    for (&upper, &lower) in uppers.iter().zip(lowers) {
        let (upper, lower) = (&middle[usize::from(upper)], &bottom[usize::from(lower)]);
        for (a, b) in upper.as_chunks::<LANES>().0.iter().zip(lower.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += i32::from(a[lane]) * i32::from(b[lane]));
        }
    }
    sums.into_iter().map(|sum| u64::from(sum as u32)).sum()
}
