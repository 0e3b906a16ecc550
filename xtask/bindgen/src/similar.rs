//! An order in which some pieces of code compress well.
//!
//! Gzip finds repeats only within the last 32 KB. So the next piece is always the one that shares
//! most with the latest ones.

use std::collections::{HashMap, HashSet, VecDeque};

/// Pieces are compared by their runs of this many bytes.
const RUN: usize = 6;
/// A run that more pieces have is always near, and says nothing of where they belong.
const MOST_HOLDERS: usize = 500;
/// Half of gzip's window, so that the end of the next piece still sees it.
const WINDOW: usize = 16 << 10;

/// The indices of the pieces, in that order.
pub(crate) fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<HashSet<&[u8]>> = pieces.iter().map(|it| it.windows(RUN).collect()).collect();
    let mut window = Window::new(&runs);
    let (mut left, mut order) = (Vec::from_iter(0..pieces.len()), Vec::new());
    let (mut latest, mut length) = (VecDeque::new(), 0);

    // A long piece shares more by its length alone.
    let scales: Vec<usize> = pieces.iter().map(|piece| piece.len().isqrt() + 1).collect();
    let gain = |window: &Window<'_>, piece: usize| window.shared[piece] / scales[piece];
    while let Some(best) = (0..left.len()).max_by_key(|&at| gain(&window, left[at])) {
        let piece = left.remove(best);
        order.push(piece);
        window.add(&runs[piece]);
        latest.push_back(piece);
        length += pieces[piece].len();
        while let Some(oldest) = latest.pop_front_if(|it| length - pieces[*it].len() >= WINDOW) {
            window.remove(&runs[oldest]);
            length -= pieces[oldest].len();
        }
    }
    order
}

/// A run counts for more if fewer pieces have it.
fn weight(holders: &[usize]) -> usize {
    (0x10000 / holders.len()).isqrt()
}

/// The runs of the latest pieces.
struct Window<'a> {
    /// For each run that is rare: the pieces that have it, and how many of them are in the window.
    runs: HashMap<&'a [u8], (Vec<usize>, usize)>,
    /// For each piece, the weight of its rare runs that are in the window.
    shared: Vec<usize>,
}

impl<'a> Window<'a> {
    fn new(pieces: &[HashSet<&'a [u8]>]) -> Self {
        let mut runs: HashMap<_, (Vec<usize>, usize)> = HashMap::new();
        for (index, piece) in pieces.iter().enumerate() {
            piece.iter().for_each(|&run| runs.entry(run).or_default().0.push(index));
        }
        runs.retain(|_, (holders, _)| holders.len() <= MOST_HOLDERS);
        Self { runs, shared: vec![0; pieces.len()] }
    }

    fn add(&mut self, piece: &HashSet<&'a [u8]>) {
        for run in piece {
            let Some((holders, present)) = self.runs.get_mut(run) else { continue };
            if *present == 0 {
                let weight = weight(holders);
                holders.iter().for_each(|&holder| self.shared[holder] += weight);
            }
            *present += 1;
        }
    }

    fn remove(&mut self, piece: &HashSet<&'a [u8]>) {
        for run in piece {
            let Some((holders, present)) = self.runs.get_mut(run) else { continue };
            *present -= 1;
            if *present == 0 {
                let weight = weight(holders);
                holders.iter().for_each(|&holder| self.shared[holder] -= weight);
            }
        }
    }
}
