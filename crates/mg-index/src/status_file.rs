//! The JSON of `etcdctl` and Prometheus, as objects that rules can judge like any other.

use std::sync::Arc;

use mg_yaml::Value;

use crate::kind::{Hint, KindName};
use crate::object::Object;

/// The entries of a status file. Each keeps the fields that its program wrote.
pub(crate) fn objects(kind: &str, root: Value, path: &Arc<str>) -> Vec<Object> {
    if kind != "Alert" {
        return Object::from_entry(kind, "etcd", root, path).into_iter().collect();
    }
    let rules = root.path("data.groups").items().flat_map(|group| group.get("rules").items());
    let alerts = rules.flat_map(|rule| rule.get("alerts").items());
    alerts
        .filter_map(|alert| {
            // One rule fires once for each set of labels.
            let labels: Vec<&str> =
                alert.get("labels").entries().map(|(_, value)| value.str()).collect();
            Object::from_entry(kind, &labels.join(","), alert, path)
        })
        .collect()
}

/// How a [`Reader`](crate::Reader) is asked about a status file.
pub(crate) fn hint(kind: &str) -> Hint {
    Hint::new("", &KindName::parse(kind).plural(), "")
}
