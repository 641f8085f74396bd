//! The JSON of other programs, as objects that rules can judge like any other.

use std::sync::Arc;

use mg_yaml::{Tree, Value, ValueBuilder};

use crate::insights_records;
use crate::kind::ResourcePath;
use crate::layout::installer_bundle;
use crate::object::{Object, Provenance};

/// The entries of a status file. Each keeps the fields that its program wrote.
pub(crate) fn objects(kind: &str, tree: Tree, path: &Arc<str>) -> Vec<Object> {
    let root = tree.root();
    let object_of =
        |value: ValueBuilder| Object::synthesized(value.to_tree(), Provenance::Record, path);
    let is_abridged = |event: Value| event.get("namespace").exists();
    match kind {
        "Alert" => alerts(root, path),
        "BootstrapService" => {
            installer_bundle::service(path, root).and_then(object_of).into_iter().collect()
        }
        "CertificateSigningRequest" if root.get("ObjectMeta").exists() => {
            Vec::from_iter(object_of(insights_records::certificate_request(root)))
        }
        "EtcdObjectCount" if root.get("etcd_resources").exists() => {
            let counts = object_counts(root.get("etcd_resources")).to_tree();
            Vec::from_iter(Object::from_entry(kind, "etcd", counts, path))
        }
        "Event" if root.get("items").items().any(is_abridged) => {
            let entries = root.get("items").items().enumerate();
            entries
                .filter_map(|(index, entry)| object_of(insights_records::event(index, entry)))
                .collect()
        }
        "Event" | "CertificateSigningRequest" => {
            Object::all_in(tree, path, Some(&ResourcePath::of_kind(kind)))
        }
        _ => Object::from_entry(kind, "etcd", tree, path).into_iter().collect(),
    }
}

/// The rows of a newer `object_count.json` in the shape of the older: a count for each resource.
fn object_counts(rows: Value) -> ValueBuilder {
    rows.items().fold(ValueBuilder::map().on(rows.line()), |counts, row| {
        let resource = row.get("object_name").str().rsplit('/').next().unwrap_or_default();
        let count = row.get("object_count");
        let is_counted = !resource.is_empty() && count.str().parse::<u64>().is_ok();
        counts.with(&resource.replace('.', "\\."), is_counted.then_some(count))
    })
}

fn alerts(root: Value, path: &Arc<str>) -> Vec<Object> {
    let rules = root.path("data.groups").items().flat_map(|group| group.get("rules").items());
    // `oc adm inspect-alerts` has the alerts without their rules.
    let holders = rules.chain([root.get("data")]);
    let of_prometheus = holders.flat_map(|holder| holder.get("alerts").items()).map(Value::to_tree);
    let of_alertmanager = root.items().map(|entry| insights_records::alert(entry).to_tree());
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
