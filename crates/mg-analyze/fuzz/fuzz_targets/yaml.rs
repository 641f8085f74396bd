//! Reads any bytes as YAML or JSON, walks the result, and checks that writing it loses nothing.

#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use mg_yaml::{Filter, Limits, Value, parse, to_yaml};

static FILTERS: LazyLock<[Filter; 2]> = LazyLock::new(|| {
    let some = Filter::only(["a", "items.*.name", "metadata"]).without(["*.managedFields", "a.b"]);
    [Filter::all(), some]
});

const LIMITS: Limits = Limits { depth: 40, alias_nodes: 2000 };

fn walk(value: Value) {
    assert!(value.line() >= 1 && value.line_of(value.str().len()) >= value.line());
    black_box((value.as_i64(), value.as_f64(), value.as_bool(), value.path("a.b")));
    assert_eq!(value.to_tree().root().len(), value.len());
    value.items().for_each(walk);
    value.entries().for_each(|(_, child)| walk(child));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for filter in &*FILTERS {
        let parsed = parse(bytes, filter, &LIMITS);
        black_box(parsed.error.map(|error| error.to_string()));
        for tree in &parsed.documents {
            walk(tree.root());
            // As a list item, where repeated keys do not end the document.
            let written = to_yaml(tree.root());
            let nested =
                format!("- {}\n", written.strip_suffix('\n').unwrap().replace('\n', "\n  "));
            let again = parse(nested.as_bytes(), &Filter::all(), &Limits::default());
            assert_eq!(again.error, None, "{nested}");
            if !tree.root().is_empty() {
                assert_eq!(to_yaml(again.documents[0].root().items().next().unwrap()), written);
            }
        }
    }
});
