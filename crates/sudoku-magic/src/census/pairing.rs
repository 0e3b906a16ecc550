//! Which two transversals of a semi-magic square can be its diagonals.
//!
//! A transversal is a *path*: a permutation that gives its column in each row. Two paths can be
//! the diagonals exactly when the rows pair off so that, in each pair, the paths exchange columns;
//! an odd order leaves over one row, where they meet. Paired rows go to mirror positions, and then
//! the columns are ordered so that one path runs straight.

use sudoku_permutations::{Order, Permutation, Permutations};

use crate::limits::MAX_ORDER;

/// A path's code is its columns as digits in base 5. These are the places of the rows from 1 on;
/// row 0 takes the one column that is left, so it needs no digit.
pub(super) const ROW_PLACES: [u16; MAX_ORDER - 1] = [1, 5, 25, 125];
pub(super) const COLUMN_DIGITS: [u16; MAX_ORDER - 1] = [1, 2, 3, 4];
const CODES: usize = 625;

/// A set of paths: a word for the 60 even permutations, and a word for the odd.
pub(super) type PathSet = [u64; 2];

/// What the count needs to know of a path.
#[derive(Clone, Copy, Default)]
pub(super) struct Path {
    itself: PathSet,
    /// The paths that can be the other diagonal. They are all even or all odd.
    partners: PathSet,
}

impl Path {
    /// Joins a set, and says how many partners were there already.
    #[inline]
    pub(super) fn join(&self, set: &mut PathSet) -> u64 {
        let partners = set[0] & self.partners[0] | set[1] & self.partners[1];
        *set = [set[0] | self.itself[0], set[1] | self.itself[1]];
        let has_several = partners & partners.wrapping_sub(1) != 0;
        if has_several { count_several(partners) } else { (partners != 0).into() }
    }
}

/// Kept apart because it is seldom needed, and slow without a special instruction.
#[cold]
#[inline(never)]
fn count_several(bits: u64) -> u64 {
    bits.count_ones().into()
}

pub(super) struct Pairings {
    order: usize,
    permutations: Vec<Permutation>,
    by_code: Box<[Path; CODES]>,
}

impl Pairings {
    pub(super) fn new(order: usize) -> Self {
        let listing = Permutations::new(Order::Lex, 0..order);
        let permutations: Vec<Permutation> = listing.flat_map(Permutation::new).collect();

        // Permutations `2k` and `2k + 1` differ by one exchange, so they can share a bit.
        let set_of = |is_member: &dyn Fn(&Permutation) -> bool| {
            let mut set = PathSet::default();
            for (index, path) in permutations.iter().enumerate().filter(|(_, p)| is_member(p)) {
                set[usize::from(path.is_even())] |= 1 << (index / 2);
            }
            set
        };
        let mut by_code = Box::new([Path::default(); CODES]);
        for path in &permutations {
            let code = (1..order).map(|row| usize::from(ROW_PLACES[row - 1]) * path[row]);
            by_code[code.sum::<usize>()] = Path {
                itself: set_of(&|other| other == path),
                partners: set_of(&|other| are_partners(path, other)),
            };
        }
        Self { order, permutations, by_code }
    }

    #[inline]
    pub(super) fn path(&self, code: u16) -> &Path {
        &self.by_code[usize::from(code)]
    }

    /// The pairs of rows can be ordered and each flipped; turning the square over undoes half.
    pub(super) fn squares_per_pair(&self) -> u64 {
        let row_pairs = self.order as u64 / 2;
        (1..=row_pairs).product::<u64>() << row_pairs >> 1
    }

    /// The orders of the rows, up to reversal, in which these paths can be the diagonals.
    pub(super) fn row_orders(&self, paths: [&[usize]; 2]) -> impl Iterator<Item = &Permutation> {
        let ([main, anti], last) = (paths, self.order - 1);
        self.permutations.iter().filter(move |rows| {
            rows[0] < rows[last] && (0..=last).all(|at| main[rows[at]] == anti[rows[last - at]])
        })
    }
}

fn are_partners(first: &Permutation, second: &Permutation) -> bool {
    let pairing = first.inverse().compose(second);
    let meetings = (0..pairing.len()).filter(|&row| pairing[row] == row).count();
    meetings == pairing.len() % 2 && pairing == pairing.inverse()
}
