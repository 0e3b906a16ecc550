//! Which candidate to decide next: the one most active in recent conflicts.

use super::literal::Candidate;
use super::trail::Trail;

/// What a conflict counts for, against the one after it.
const DECAY: f64 = 0.95;
/// Activities are scaled down when they get this large.
const CEILING: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

pub(super) struct Order {
    activities: Vec<f64>,
    reward: f64,
    /// A binary heap of all undecided candidates and some others, with the most active on top.
    heap: Vec<Candidate>,
    /// Where each candidate is in the heap.
    positions: Vec<u32>,
}

impl Order {
    pub(super) fn new(trail: &Trail) -> Self {
        let model = trail.model;
        let count = model.candidate_count();
        let mut order = Self {
            activities: vec![0.0; count],
            reward: 1.0,
            heap: Vec::with_capacity(count),
            positions: vec![ABSENT; count],
        };
        for candidate in (0..count).map(Candidate::new).filter(|&each| trail.is_undecided(each)) {
            let sizes = model.seats(candidate).iter().map(|s| trail.open(s.group).count_ones());
            order.activities[candidate.index()] = sizes.map(|n| 0.01 / f64::from(n)).sum();
            order.restore(candidate);
        }
        order
    }

    /// Takes the most active undecided candidate.
    pub(super) fn next(&mut self, trail: &Trail) -> Option<Candidate> {
        std::iter::from_fn(|| self.pop()).find(|&candidate| trail.is_undecided(candidate))
    }

    /// Puts back a candidate that is undecided again.
    pub(super) fn restore(&mut self, candidate: Candidate) {
        if self.positions[candidate.index()] == ABSENT {
            self.heap.push(candidate);
            self.sift_up(candidate, self.heap.len() - 1);
        }
    }

    /// Credits the candidates of one conflict.
    pub(super) fn reward(&mut self, candidates: &[Candidate]) {
        for &candidate in candidates {
            self.activities[candidate.index()] += self.reward;
            let position = self.positions[candidate.index()];
            if position != ABSENT {
                self.sift_up(candidate, position as usize);
            }
        }
        self.reward /= DECAY;
        if self.reward > CEILING {
            self.reward /= CEILING;
            self.activities.iter_mut().for_each(|activity| *activity /= CEILING);
        }
    }

    fn pop(&mut self) -> Option<Candidate> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        if !self.heap.is_empty() {
            self.sift_down(last);
        }
        self.positions[top.index()] = ABSENT;
        Some(top)
    }

    fn sift_up(&mut self, candidate: Candidate, mut hole: usize) {
        while hole > 0 && self.outranks(candidate, self.heap[(hole - 1) / 2]) {
            self.put(self.heap[(hole - 1) / 2], hole);
            hole = (hole - 1) / 2;
        }
        self.put(candidate, hole);
    }

    fn sift_down(&mut self, candidate: Candidate) {
        let mut hole = 0;
        while let Some(&left) = self.heap.get(2 * hole + 1) {
            let right = self.heap.get(2 * hole + 2);
            let is_right_better = right.is_some_and(|&right| self.outranks(right, left));
            let child = 2 * hole + 1 + usize::from(is_right_better);
            if !self.outranks(self.heap[child], candidate) {
                break;
            }
            self.put(self.heap[child], hole);
            hole = child;
        }
        self.put(candidate, hole);
    }

    fn outranks(&self, one: Candidate, other: Candidate) -> bool {
        self.activities[one.index()] > self.activities[other.index()]
    }

    fn put(&mut self, candidate: Candidate, position: usize) {
        self.heap[position] = candidate;
        self.positions[candidate.index()] = position as u32;
    }
}
