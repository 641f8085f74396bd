//! The names of entities.

use mg_diagnosis::Subject;
use mg_index::{Log, Object};

/// An entity, whether or not the input holds it.
pub fn subject(kind: &str, namespace: &str, name: &str) -> Subject {
    Subject { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() }
}

/// The entity that an object is.
pub fn subject_of(object: &Object) -> Subject {
    subject(&object.kind, &object.namespace, &object.name)
}

/// The pod, node or program that wrote a log.
pub fn writer_of(log: &Log) -> Subject {
    match log.pod() {
        Some((namespace, pod)) => subject("Pod", namespace, pod),
        _ if log.is_installer() => subject("ClusterVersion", "", "version"),
        _ if !log.node.is_empty() => subject("Node", "", &log.node),
        _ => subject("Log", "", &log.source()),
    }
}
