//! What the Insights operator abridges or rewrites, as the objects that it came from.

use mg_yaml::{Value, ValueBuilder};

use crate::object::{Provenance, skeleton};

/// What stands before an object's name in an event's message, and the object's kind.
const BEFORE_NAME: [(&str, &str); 10] = [
    (" in pod ", "Pod"),
    ("Machine ", "Machine"),
    ("Node ", "Node"),
    ("pod/", "Pod"),
    ("pods/", "Pod"),
    ("node/", "Node"),
    ("nodes/", "Node"),
    ("deployment/", "Deployment"),
    ("daemonset/", "DaemonSet"),
    ("clusteroperator/", "ClusterOperator"),
];

/// An entry of `events/<namespace>.json`. It has lost its object, unless the message names that.
pub(crate) fn event(index: usize, entry: Value) -> ValueBuilder {
    let namespace = entry.get("namespace").str();
    let (kind, name) =
        named_in(namespace, entry.get("message").str()).unwrap_or(("Namespace", namespace));
    let is_namespaced = !matches!(kind, "Node" | "ClusterOperator");
    let event = skeleton(Provenance::Record, "Event", namespace, &format!("{namespace}.{index}"))
        .with("involvedObject.kind", kind)
        .with("involvedObject.name", name)
        .with("involvedObject.namespace", is_namespaced.then_some(namespace));
    ["lastTimestamp", "reason", "message", "type"]
        .iter()
        .fold(event, |event, key| event.with(key, entry.get(key)))
        .on(entry.line())
}

/// The kind and name of the object that a message is about.
fn named_in<'a>(namespace: &str, message: &'a str) -> Option<(&'static str, &'a str)> {
    let message = message.trim_start_matches("(combined from similar events): ");
    // The machine controllers start their errors with the Machine's name.
    let machine = name_at(message).filter(|name| {
        namespace == "openshift-machine-api" && message[name.len()..].starts_with(": ")
    });
    machine.map(|name| ("Machine", name)).or_else(|| {
        let mentions = BEFORE_NAME.iter().filter_map(|&(before, kind)| {
            let at = message.find(before).filter(|&at| !message[..at].ends_with('/'))?;
            Some((at, kind, name_at(&message[at + before.len()..])?))
        });
        mentions.min().map(|(_, kind, name)| (kind, name))
    })
}

/// The name that a text starts with. Without a dash it could be any word.
fn name_at(text: &str) -> Option<&str> {
    let is_in_name =
        |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || matches!(c, '-' | '.');
    let name = text.split(|c| !is_in_name(c)).next()?.trim_end_matches('.');
    name.contains('-').then_some(name)
}

/// An entry of `config/alerts.json`, which is Alertmanager's, in the fields that Prometheus uses.
pub(crate) fn alert(entry: Value) -> ValueBuilder {
    let is_active = entry.path("status.state").str() == "active";
    ValueBuilder::map()
        .with("labels", entry.get("labels"))
        .with("annotations", entry.get("annotations"))
        .with("state", if is_active { "firing" } else { "suppressed" })
        .with("activeAt", entry.get("startsAt"))
        .on(entry.line())
}

/// A CSR, which has Go's field names, and neither its signer nor its request.
pub(crate) fn certificate_request(record: Value) -> ValueBuilder {
    let name = record.path("ObjectMeta.name");
    let field =
        |path| Some(record.path(path)).filter(|value| !value.is_empty() || !value.str().is_empty());
    skeleton(Provenance::Record, "CertificateSigningRequest", "", name.str())
        .with("metadata.creationTimestamp", field("ObjectMeta.creationTimestamp"))
        .with("spec.username", field("Spec.Username"))
        .with("spec.groups", field("Spec.Groups"))
        .with("spec.usages", field("Spec.Usages"))
        .with("spec.signerName", signer(record.get("Spec")))
        .with("status.conditions", field("Status.Conditions"))
        .on(name.line())
}

/// A kubelet asks for two certificates, which differ in their use.
fn signer(spec: Value) -> Option<&'static str> {
    let user = spec.get("Username").str();
    let is_kubelet = user.starts_with("system:node:") || user.ends_with(":node-bootstrapper");
    let is_serving = spec.get("Usages").items().any(|usage| usage.str() == "server auth");
    is_kubelet.then_some(if is_serving {
        "kubernetes.io/kubelet-serving"
    } else {
        "kubernetes.io/kube-apiserver-client-kubelet"
    })
}
