//! Unstable, for this project's crates: sorts for the code that the web package reaches.
//!
//! Each type that a standard sort is used with adds over a kilobyte to its download.

use std::collections::BinaryHeap;

/// Sorts from the least up.
pub fn ascending<T: Ord + Clone>(items: &mut [T]) {
    if cfg!(target_family = "wasm") {
        items.clone_from_slice(&BinaryHeap::from(items.to_vec()).into_sorted_vec());
    } else {
        items.sort_unstable();
    }
}

/// Sorts by a number, and keeps the order of equals.
pub fn by_number<T>(items: &mut [T], mut number: impl FnMut(&T) -> usize) {
    let mut keys = Vec::with_capacity(items.len());
    items.iter().for_each(|item| keys.push((number(item), keys.len())));
    put_in_order(keys, &mut |one, other| items.swap(one, other));
}

/// Each key is a number and the place of its item.
fn put_in_order(mut keys: Vec<(usize, usize)>, swap: &mut dyn FnMut(usize, usize)) {
    ascending(&mut keys);
    let mut goals = vec![0; keys.len()];
    keys.iter().enumerate().for_each(|(goal, &(_, place))| goals[place] = goal);
    for place in 0..goals.len() {
        while goals[place] != place {
            let goal = goals[place];
            swap(place, goal);
            goals.swap(place, goal);
        }
    }
}

/// A number that sorts as the option does: `None` first.
pub fn none_first(number: Option<usize>) -> usize {
    number.map_or(0, |number| number.saturating_add(1))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sorts_by_number_as_the_standard_stable_sort_does() {
        let mut items = Vec::from_iter((0..200_usize).map(|at| (at * at % 17, at)));
        let mut wanted = items.clone();
        wanted.sort_by_key(|item| item.0);
        super::by_number(&mut items, |item| item.0);
        assert_eq!(items, wanted);
    }
}
