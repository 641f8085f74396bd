//! A table that keeps the first and the latest of an unbounded number of keys.

use foldhash::HashMap;

/// The first keys show how a fault began, and the latest whether it goes on.
#[derive(Debug)]
pub(crate) struct Capped<V, const FIRST: usize, const LATEST: usize> {
    slots: Vec<(u64, V)>,
    index: HashMap<u64, usize>,
    evictions: usize,
}

impl<V, const FIRST: usize, const LATEST: usize> Default for Capped<V, FIRST, LATEST> {
    fn default() -> Self {
        Capped { slots: Vec::new(), index: HashMap::default(), evictions: 0 }
    }
}

impl<V, const FIRST: usize, const LATEST: usize> Capped<V, FIRST, LATEST> {
    /// The value for a key's hash, and the value that had to make room for it.
    pub(crate) fn entry(&mut self, key: u64, new: impl FnOnce() -> V) -> (&mut V, Option<V>) {
        if let Some(&slot) = self.index.get(&key) {
            return (&mut self.slots[slot].1, None);
        }
        let (mut slot, mut evicted) = (self.slots.len(), None);
        if slot < FIRST + LATEST {
            self.slots.push((key, new()));
        } else {
            slot = FIRST + self.evictions % LATEST;
            self.evictions += 1;
            let (old_key, old) = std::mem::replace(&mut self.slots[slot], (key, new()));
            self.index.remove(&old_key);
            evicted = Some(old);
        }
        self.index.insert(key, slot);
        (&mut self.slots[slot].1, evicted)
    }

    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn into_values(self) -> impl Iterator<Item = V> {
        self.slots.into_iter().map(|(_, value)| value)
    }
}
