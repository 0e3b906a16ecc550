//! When to restart, and when to forget clauses. Both go by the number of conflicts.

/// The first restart comes early, since it is when a hard puzzle gets its odds or its walk.
const FIRST_RESTART: u64 = 100;

/// Later runs last for multiples of this, which follow Luby's sequence.
const RESTART_UNIT: u64 = 500;

/// Half of the clauses go each time, so about twice this many are ever kept.
const FORGET_INTERVAL: u64 = 2000;

pub(super) struct Schedule {
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    next_forgetting: u64,
}

impl Schedule {
    pub(super) fn new() -> Self {
        Self {
            conflicts: 0,
            restarts: 0,
            next_restart: FIRST_RESTART,
            next_forgetting: FORGET_INTERVAL,
        }
    }

    pub(super) fn count_conflict(&mut self) {
        self.conflicts += 1;
    }

    /// Whether a restart is due. If so, the next one is booked.
    pub(super) fn take_restart(&mut self) -> bool {
        let is_due = self.conflicts >= self.next_restart;
        if is_due {
            self.restarts += 1;
            self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts + 1);
        }
        is_due
    }

    /// Whether it is time to forget clauses. If so, the next time is booked.
    pub(super) fn take_forgetting(&mut self) -> bool {
        let is_due = self.conflicts >= self.next_forgetting;
        if is_due {
            self.next_forgetting = self.conflicts + FORGET_INTERVAL;
        }
        is_due
    }
}

/// A term of the sequence 1, 1, 2, 1, 1, 2, 4, 1, ..., counted from 1.
fn luby(term: u64) -> u64 {
    let power = 1 << term.ilog2();
    if term == 2 * power - 1 { power } else { luby(term - power + 1) }
}
