//! The order of objects.

use mg_index::Object;
use mg_sort::Order;
use mg_yaml::Value;

use crate::JsonPath;
use crate::quantity::Quantity;

/// The API server lists by `namespace/name`, which puts `etcd-operator` before `etcd`.
pub(crate) fn storage_key(object: &Object) -> impl Iterator<Item = u8> {
    object.namespace.bytes().chain([b'/']).chain(object.name.bytes())
}

/// Sorts by the value at `path`: missing ones first, then quantities, then text.
pub(super) fn by(path: &JsonPath, objects: &mut [&Object]) {
    objects.order_by_cached_key(|object| key(path.first(object.value())));
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Missing,
    /// In billionths.
    Quantity(i128),
    /// Runs of letters and the numbers after them, so that `pod-9` comes before `pod-10`.
    Text(Vec<(String, u128)>),
}

fn key(value: Value) -> Key {
    let quantity = || Some(Quantity::parse(value.str())?.thousandths as f64 / 1000.0);
    match value.as_f64().or_else(quantity) {
        _ if !value.exists() => Key::Missing,
        Some(number) => Key::Quantity((number * 1e9) as i128),
        None => Key::Text(runs(value.str())),
    }
}

fn runs(mut text: &str) -> Vec<(String, u128)> {
    let mut runs = Vec::new();
    while !text.is_empty() {
        let (letters, rest) =
            text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        text = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        runs.push((letters.to_owned(), rest[..rest.len() - text.len()].parse().unwrap_or(0)));
    }
    runs
}
