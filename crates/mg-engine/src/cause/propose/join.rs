//! Pairs causes with effects that share something, without comparing each with each.

use std::hash::Hash;

use foldhash::HashMap;
use mg_sort::Order;

use crate::episode::Fault;

/// Of many causes that share one thing with an effect, only the likeliest are proposed.
const MOST_CAUSES: usize = 24;
/// Of a fault's subjects, only the first are followed.
pub(super) const MOST_SUBJECTS: usize = 200;

/// Each cause and effect that share a key, with one such key.
pub(super) fn sharing<K: Eq + Hash + Clone>(
    faults: &[Fault],
    causes: &[usize],
    effects: &[usize],
    keys: impl Fn(usize) -> Vec<K>,
) -> Vec<(usize, usize, K)> {
    if causes.is_empty() || effects.is_empty() {
        return Vec::new();
    }
    let mut causes = causes.to_vec();
    causes.order_by_key(|&cause| {
        let fault = &faults[cause];
        (!fault.counts(), !fault.is_active(), fault.role, fault.onset())
    });
    let mut by_key: HashMap<K, Vec<usize>> = HashMap::default();
    for cause in causes {
        for key in keys(cause) {
            let known = by_key.entry(key).or_default();
            if known.len() < MOST_CAUSES && known.last() != Some(&cause) {
                known.push(cause);
            }
        }
    }
    let mut pairs = Vec::new();
    for &effect in effects {
        let mut found = Vec::new();
        for key in keys(effect) {
            for &cause in by_key.get(&key).into_iter().flatten() {
                found.push((cause, effect, key.clone()));
            }
        }
        found.order_by_key(|(cause, ..)| *cause);
        found.dedup_by_key(|(cause, ..)| *cause);
        pairs.append(&mut found);
    }
    pairs
}
