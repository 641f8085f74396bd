//! A log that an input holds more than once: a broken transfer and its retry, or two gathers' copies.

use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::HashSet;
use mg_sort::Order;

/// Of the files that have the same `start`, keeps the longest, or the first of equals.
///
/// The start is whose log it is, with its first line. A file without one is no copy of any other.
pub fn drop_copies<File, Start: Eq + Hash>(
    files: &mut Vec<File>,
    start: impl Fn(&File) -> Option<Start>,
    length: impl Fn(&File) -> u64,
) {
    let mut longest_first: Vec<usize> = (0..files.len()).collect();
    longest_first.order_by_key(|&index| Reverse(length(&files[index])));
    let (mut starts, mut is_kept) = (HashSet::default(), vec![true; files.len()]);
    for index in longest_first {
        is_kept[index] = start(&files[index]).is_none_or(|start| starts.insert(start));
    }
    let mut is_kept = is_kept.into_iter();
    files.retain(|_| is_kept.next() == Some(true));
}
