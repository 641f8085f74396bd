//! Everything agrees with the standard library.

use std::collections::{BTreeMap, BTreeSet};

use mg_sort::{Groups, Order, SortedSet};

/// Lists of every length up to 60, in which many keys repeat. The second number tells equal keys apart.
fn lists() -> impl Iterator<Item = Vec<(u8, usize)>> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..600).map(move |round| (0..round / 10).map(|place| (random.u8(..12), place)).collect())
}

#[test]
fn equal_keys_keep_their_order() {
    for mut expected in lists() {
        let (mut plain, mut cached) = (expected.clone(), expected.clone());
        expected.sort_by_key(|pair| pair.0);
        plain.order_by_key(|pair| pair.0);
        cached.order_by_cached_key(|pair| pair.0);
        assert_eq!((&plain, &cached), (&expected, &expected));
    }
}

#[test]
fn a_set_has_each_item_once() {
    for list in lists() {
        let keys = || list.iter().map(|pair| pair.0);
        let (set, expected): (SortedSet<u8>, BTreeSet<u8>) = (keys().collect(), keys().collect());
        assert!(set.iter().eq(&expected), "{set:?}");
        assert!((0..13).all(|key| set.contains(&key) == expected.contains(&key)), "{set:?}");
        let pair = SortedSet::from(vec![3, 7]);
        let shared = pair.iter().filter(|key| expected.contains(key)).count();
        assert_eq!((pair.is_disjoint(&set), pair.is_subset(&set)), (shared == 0, shared == 2));
    }
}

#[test]
fn groups_are_a_map_of_lists() {
    for list in lists() {
        let mut expected: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
        list.iter().for_each(|&(key, value)| expected.entry(key).or_default().push(value));
        let groups = Groups::from(list);
        for key in 0..13 {
            assert_eq!(groups.of(&key), expected.get(&key).map_or(&[][..], Vec::as_slice));
        }
        assert_eq!(Vec::from_iter(groups), Vec::from_iter(expected));
    }
}
