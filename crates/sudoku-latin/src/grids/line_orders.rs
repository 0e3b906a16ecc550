//! The reorderings of a grid's rows that keep each band together, and likewise of its columns.

use std::array;

use rustc_hash::FxHashSet;

/// Where each line goes. Lines beyond the grid stay put.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LineOrder([u8; 9]);

impl LineOrder {
    pub(super) const UNCHANGED: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    pub(super) fn image(self, line: usize) -> usize {
        self.0[line].into()
    }

    /// Exchanges the `width` lines from `start` with the `width` lines after them.
    fn exchange(start: usize, width: usize) -> Self {
        let mut lines = Self::UNCHANGED.0;
        lines[start..start + 2 * width].rotate_left(width);
        Self(lines)
    }

    fn then(self, next: Self) -> Self {
        Self(array::from_fn(|line| next.0[self.image(line)]))
    }

    /// The same reordering, after the lines were renamed.
    fn seen_through(self, names: Self) -> Self {
        let mut lines = self.0;
        (0..9).for_each(|line| lines[names.image(line)] = names.0[self.image(line)]);
        Self(lines)
    }
}

/// Reorderings that differ only by a renaming of the lines.
pub(super) struct ConjugacyClass {
    pub(super) example: LineOrder,
    pub(super) size: u128,
    /// A few reorderings that generate all those that commute with the example.
    pub(super) symmetries: Vec<LineOrder>,
}

/// The classes of the reorderings of `side` lines that lie in runs of `run`. The first is that of
/// [`LineOrder::UNCHANGED`].
pub(super) fn conjugacy_classes(side: usize, run: usize) -> Vec<ConjugacyClass> {
    let lines = (0..run - 1).map(|line| LineOrder::exchange(line, 1));
    let runs = (0..side - run).step_by(run).map(|start| LineOrder::exchange(start, run));
    let group = generated_by(&lines.chain(runs).collect::<Vec<_>>());
    let mut seen = FxHashSet::default();
    let mut classes = Vec::new();
    for &example in &group {
        if !seen.contains(&example) {
            let before = seen.len();
            seen.extend(group.iter().map(|&names| example.seen_through(names)));
            let commuting = group.iter().filter(|&&names| example.seen_through(names) == example);
            let symmetries = generators_of(commuting.copied().rev());
            classes.push(ConjugacyClass {
                example,
                size: (seen.len() - before) as u128,
                symmetries,
            });
        }
    }
    classes
}

fn generated_by(generators: &[LineOrder]) -> Vec<LineOrder> {
    let mut group = vec![LineOrder::UNCHANGED];
    let mut seen = FxHashSet::from_iter([LineOrder::UNCHANGED]);
    let mut visited = 0;
    while let Some(&order) = group.get(visited) {
        visited += 1;
        let products = generators.iter().map(|&generator| order.then(generator));
        group.extend(products.filter(|&product| seen.insert(product)));
    }
    group
}

/// Takes each member of a group that those taken so far do not generate.
fn generators_of(group: impl Iterator<Item = LineOrder>) -> Vec<LineOrder> {
    let mut generators = Vec::new();
    let mut reached = FxHashSet::from_iter([LineOrder::UNCHANGED]);
    for order in group {
        if !reached.contains(&order) {
            generators.push(order);
            reached.extend(generated_by(&generators));
        }
    }
    generators
}
