//! The JSON of other programs, as objects that rules can judge like any other.

use std::sync::Arc;

use mg_yaml::{Draft, Tree, Value};

use crate::kind::ResourcePath;
use crate::layout::{insights, installer_bundle};
use crate::object::{Object, Provenance};

/// The entries of a status file. Each keeps the fields that its program wrote.
pub(crate) fn objects(kind: &str, tree: Tree, path: &Arc<str>) -> Vec<Object> {
    let root = tree.root();
    let drafted = |draft: Draft| Object::synthesized(draft.to_tree(), Provenance::Record, path);
    let is_abridged = |event: Value| event.get("namespace").exists();
    match kind {
        "Alert" => alerts(root, path),
        "BootstrapService" => {
            installer_bundle::service(path, root).and_then(drafted).into_iter().collect()
        }
        "Event" if root.get("items").items().any(is_abridged) => {
            let entries = root.get("items").items().enumerate();
            entries.filter_map(|(index, entry)| drafted(insights::event(index, entry))).collect()
        }
        "Event" => Object::all_in(tree, path, Some(&ResourcePath::of_kind(kind))),
        _ => Object::from_entry(kind, "etcd", tree, path).into_iter().collect(),
    }
}

fn alerts(root: Value, path: &Arc<str>) -> Vec<Object> {
    let rules = root.path("data.groups").items().flat_map(|group| group.get("rules").items());
    let of_prometheus = rules.flat_map(|rule| rule.get("alerts").items()).map(Value::to_tree);
    let of_alertmanager = root.items().map(|entry| insights::alert(entry).to_tree());
    of_prometheus
        .chain(of_alertmanager)
        .filter_map(|alert| {
            // One rule fires once for each set of labels.
            let labels: Vec<&str> =
                alert.root().get("labels").entries().map(|(_, value)| value.str()).collect();
            Object::from_entry("Alert", &labels.join(","), alert, path)
        })
        .collect()
}
