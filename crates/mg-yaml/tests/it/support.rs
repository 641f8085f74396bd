use mg_yaml::{Filter, Kind, Limits, Parsed, Value};
use serde::Deserialize;
use serde_yaml::Value as Oracle;

pub(crate) fn parse(text: impl AsRef<[u8]>) -> Parsed {
    mg_yaml::parse(text.as_ref(), &Filter::all(), &Limits::default())
}

pub(crate) fn parse_slowly(text: impl AsRef<[u8]>) -> Parsed {
    mg_yaml::parse_without_fast_path(text.as_ref(), &Filter::all(), &Limits::default())
}

/// The documents that serde_yaml reads, without the empty ones.
pub(crate) fn oracle(text: impl AsRef<[u8]>) -> Result<Vec<Oracle>, serde_yaml::Error> {
    serde_yaml::Deserializer::from_slice(text.as_ref())
        .map(Oracle::deserialize)
        .filter(|document| !matches!(document, Ok(Oracle::Null)))
        .collect()
}

pub(crate) fn values(parsed: &Parsed) -> Vec<Oracle> {
    let convert = |tree: &mg_yaml::Tree| serde_yaml::to_value(tree.root()).unwrap();
    parsed.documents.iter().map(convert).collect()
}

/// Every value in source order: its key, kind, text, line and the lines of its first and last byte.
pub(crate) fn outline(parsed: &Parsed) -> Vec<(&str, Kind, &str, [u32; 3])> {
    let mut pending: Vec<(&str, Value)> =
        parsed.documents.iter().rev().map(|tree| ("", tree.root())).collect();
    let mut all = Vec::new();
    while let Some((key, value)) = pending.pop() {
        let lines = [value.line(), value.line_of(0), value.line_of(value.str().len())];
        all.push((key, value.kind(), value.str(), lines));
        let first_child = pending.len();
        pending.extend(value.entries().chain(value.items().map(|item| ("", item))));
        pending[first_child..].reverse();
    }
    all
}
