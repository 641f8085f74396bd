use mg_yaml::{Filter, Kind, Limits, Parsed, Value};
use proptest::test_runner::{Config as ProptestConfig, RngSeed};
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

/// The one document of a text that reads without error, as JSON.
pub(crate) fn clean(text: impl AsRef<[u8]>) -> serde_json::Value {
    let parsed = parse(&text);
    let shown = String::from_utf8_lossy(text.as_ref());
    assert_eq!((&parsed.error, parsed.documents.len()), (&None, 1), "{shown}");
    serde_json::to_value(parsed.documents[0].root()).unwrap()
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) const WIDGETS: &str = r#"apiVersion: example.test/v1
items:
- metadata:
    managedFields:
    - fieldsV1:
        k:{"name":"a"}:
          .: {}
    name: alpha
  status:
    message: 'Degraded: the pool isn''t ready after several
      attempts'
    script: |
      first

      third
- metadata:
    name: beta
  status:
    ports:
    - 80
    reason: waiting for
      - a dash
kind: WidgetList
metadata:
  resourceVersion: "4711"
"#;

pub(crate) fn widgets_json() -> String {
    format!("{:#}\n", clean(WIDGETS))
}
