//! The order of objects.

use mg_index::Object;
use mg_yaml::Value;

use crate::JsonPath;

/// The API server lists by `namespace/name`, which puts `etcd-operator` before `etcd`.
pub(super) fn storage_key(object: &Object) -> impl Iterator<Item = u8> {
    object.namespace.bytes().chain([b'/']).chain(object.name.bytes())
}

/// Sorts by the value at `path`: missing ones first, then quantities, then text.
pub(super) fn by(path: &JsonPath, objects: &mut [&Object]) {
    objects.sort_by_cached_key(|object| key(path.first(object.value())));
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
    match value.as_f64().or_else(|| quantity(value.str())) {
        _ if !value.exists() => Key::Missing,
        Some(number) => Key::Quantity((number * 1e9) as i128),
        None => Key::Text(runs(value.str())),
    }
}

/// `500m`, `10Gi`
fn quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let (unit, base) = match text[number.len()..].strip_suffix('i') {
        Some(unit) => (unit, 1024_f64),
        None => (&text[number.len()..], 1000_f64),
    };
    let power = match unit {
        "" => 0,
        "m" => -1,
        "k" => 1,
        _ => 1 + ["K", "M", "G", "T", "P", "E"].iter().position(|known| *known == unit)? as i32,
    };
    Some(number.parse::<f64>().ok()? * base.powi(power))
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
