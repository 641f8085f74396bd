use mg_yaml::{Filter, Limits, parse, parse_without_fast_path};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::emitter::{document, emit};
use crate::support::{WIDGETS, outline, seeded};

fn filtered(text: &str, filter: &Filter) -> Value {
    let parsed = parse(text.as_bytes(), filter, &Limits::default());
    assert_eq!(parsed.error, None);
    serde_json::to_value(parsed.documents[0].root()).unwrap()
}

#[test]
fn keeps_only_the_named_paths() {
    let filter = Filter::only(["kind", "items.metadata"]).without(["*.*.managedFields"]);
    let items = json!([{"metadata": {"name": "alpha"}}, {"metadata": {"name": "beta"}}]);
    assert_eq!(filtered(WIDGETS, &filter), json!({"items": items, "kind": "WidgetList"}));
}

#[test]
fn an_alias_can_point_into_a_dropped_part() {
    let text = "a:\n  b: &shared {x: 1, y: 2}\nc: *shared\n";
    assert_eq!(filtered(text, &Filter::only(["c.x"])), json!({"c": {"x": 1}}));
}

/// Prunes by comparing whole paths, unlike the trie under test.
fn prune(value: &Value, at: &[&str], only: &[Vec<&str>], without: &[Vec<&str>]) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| prune(item, at, only, without)).collect(),
        Value::Object(map) => (map.iter())
            .filter_map(|(key, value)| {
                let at = [at, &[key]].concat();
                let agrees =
                    |path: &Vec<&str>| path.iter().zip(&at).all(|(a, b)| *a == "*" || a == b);
                let dropped = without.iter().any(|path| path.len() <= at.len() && agrees(path));
                (only.iter().any(agrees) && !dropped)
                    .then(|| (key, prune(value, &at, only, without)))
            })
            .collect(),
        scalar => scalar.clone(),
    }
}

fn paths() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let segment = prop::sample::select(vec!["*", "*", "a", "b", "items", "a.b", "."]);
    prop::collection::vec(prop::collection::vec(segment, 1..4), 0..5)
}

fn dotted(paths: &[Vec<&str>]) -> Vec<String> {
    let escape = |path: &Vec<&str>| path.join("/").replace('.', "\\.").replace('/', ".");
    paths.iter().map(escape).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn filtering_equals_pruning_afterwards(document in document(), only in paths(), without in paths()) {
        let filter = Filter::only(dotted(&only).iter().map(String::as_str))
            .without(dotted(&without).iter().map(String::as_str));
        let expected = prune(&document, &[], &only, &without);
        for text in [emit(&document, 20), format!("{document:#}")] {
            prop_assert_eq!(&filtered(&text, &filter), &expected, "{}", text);
            let [fast, general] = [parse, parse_without_fast_path]
                .map(|read| read(text.as_bytes(), &filter, &Limits::default()));
            prop_assert!(fast.fast_path);
            prop_assert_eq!(outline(&fast), outline(&general), "{}", text);
        }
    }
}
