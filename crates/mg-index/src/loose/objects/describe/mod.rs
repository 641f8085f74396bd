//! The output of `oc describe`, whole or in part, as the object that it was printed from.

mod custom;
mod description;
mod node;
mod pod;
mod workload;

use mg_yaml::ValueBuilder;

use self::description::{Description, MOST_KEYS, timestamp};
use super::conditions;
use super::field::Field;
use super::found::Found;
use super::identity::Identity;

use crate::object::Provenance;

/// `oc` has a layout of its own for each built-in kind, and does not say the kind. The first of
/// these keys that a description has does.
const TELLTALES: [(&str, &str); 14] = [
    ("Roles", "Node"),
    ("Unschedulable", "Node"),
    ("System Info", "Node"),
    ("StrategyType", "Deployment"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("Completions", "Job"),
    ("Update Strategy", "StatefulSet"),
    ("Pods Status", "ReplicaSet"),
    ("Reclaim Policy", "PersistentVolume"),
    ("StorageClass", "PersistentVolumeClaim"),
    ("Requesting User", "CertificateSigningRequest"),
    ("QoS Class", "Pod"),
    ("Start Time", "Pod"),
    ("Node-Selectors", "Pod"),
];

/// Reads a description, and makes its object the subject of the events below it.
/// Tells whether these fields were one.
pub(in crate::loose::objects) fn read(
    fields: &[Field],
    subject: &mut Option<Identity>,
    found: &mut Found,
) -> bool {
    // Only the name of a container is not in capitals.
    let Some(first) = fields.iter().take(2).find(|field| field.is_described()) else {
        return false;
    };
    let margin = fields.iter().map(|field| field.indent).min().unwrap_or(0);
    let description = Description { fields, margin };
    let name = Some(&*first.value).filter(|_| first.key == "Name");
    let asked = subject.clone().unwrap_or_default();
    let Some(kind) =
        kind_of(description).or(name.map(|_| &*asked.kind)).filter(|kind| !kind.is_empty())
    else {
        // The events below are not those of the object before.
        subject.take_if(|_| name.is_some());
        return false;
    };
    let name = name.or(Some(&*asked.name).filter(|_| asked.kind == kind)).unwrap_or_default();
    let namespace = description.get("Namespace").unwrap_or(&asked.namespace);
    found.unnamed += usize::from(name.is_empty());
    let identity = Identity::new(kind, namespace, name).or_placeholder(found.unnamed);
    let object = identity.skeleton(Provenance::Description).on(first.line);
    let object = with_metadata(object, description);
    let conditions = conditions::gather(fields);
    let object = match kind {
        _ if description.get("API Version").is_some() => {
            custom::fill(object, description, conditions)
        }
        "Pod" => pod::fill(object, description, conditions),
        "Node" => node::fill(object, description, conditions),
        _ => workload::fill(object, kind, description, conditions),
    };
    // Without its status, an object would pass for one that has none.
    if let Some(object) = object {
        found.add(&object, Provenance::Description);
    }
    found.described = Some(identity.clone());
    *subject = Some(identity);
    true
}

fn with_metadata(object: ValueBuilder, description: Description) -> ValueBuilder {
    let owner = description.get("Controlled By").and_then(|owner| owner.split_once('/'));
    let owner = owner.map(|(kind, name)| {
        vec![ValueBuilder::map().with("kind", kind).with("name", name).with("controller", true)]
    });
    object
        .with("metadata.labels", description.outermost("Labels").map(|field| pairs(field, "=")))
        .with(
            "metadata.annotations",
            description.outermost("Annotations").map(|field| pairs(field, ":")),
        )
        .with(
            "metadata.creationTimestamp",
            description.get("CreationTimestamp").and_then(timestamp),
        )
        .with("metadata.ownerReferences", owner)
}

/// Labels or annotations, one on each line. A long value has the line below its key.
fn pairs(field: &Field, separator: &str) -> ValueBuilder {
    let mut lines = field.value.lines().zip(field.line..).take(MOST_KEYS);
    let mut map = ValueBuilder::map();
    while let Some((line, number)) = lines.next() {
        let Some((key, value)) =
            line.split_once(separator).filter(|(key, _)| !key.contains([' ', '"']))
        else {
            continue;
        };
        let is_empty = |(next, _): (&str, u32)| {
            next.split(' ').next().is_some_and(|word| word.contains('/') && word.ends_with(':'))
        };
        let is_below =
            value.is_empty() && separator == ":" && !lines.clone().next().is_none_or(is_empty);
        let (value, number) =
            if is_below { lines.next().unwrap_or_default() } else { (value, number) };
        map = map.with(&key.replace('.', "\\."), ValueBuilder::from(value.trim()).on(number));
    }
    map
}

fn kind_of<'a>(description: Description<'a>) -> Option<&'a str> {
    let told = || TELLTALES.iter().find(|(key, _)| description.outermost(key).is_some());
    let is_of_kubelet =
        |field: &Field| field.value == "MemoryPressure" || field.name == "lastHeartbeatTime";
    (description
        .get("Kind")
        .filter(|_| description.get("API Version").is_some() && description.get("Name").is_some()))
    .or_else(|| told().map(|(_, kind)| *kind))
    .or_else(|| description.fields.iter().any(pod::is_state).then_some("Pod"))
    .or_else(|| description.fields.iter().any(is_of_kubelet).then_some("Node"))
}
