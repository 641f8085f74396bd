//! The descriptions of workloads, claims and the other built-in kinds.

use mg_yaml::ValueBuilder;

use super::description::{Description, MOST_KEYS};

/// For each kind, where its counts go: the path, the key, and the word behind the number.
const COUNTS: [(&str, &str, &str, &str); 12] = [
    ("Deployment", "spec.replicas", "Replicas", "desired"),
    ("Deployment", "status.replicas", "Replicas", "total"),
    ("Deployment", "status.updatedReplicas", "Replicas", "updated"),
    ("Deployment", "status.availableReplicas", "Replicas", "available"),
    ("Deployment", "status.readyReplicas", "Replicas", "available"),
    ("ReplicaSet", "spec.replicas", "Replicas", "desired"),
    ("ReplicaSet", "status.replicas", "Replicas", "current"),
    ("StatefulSet", "spec.replicas", "Replicas", "desired"),
    ("StatefulSet", "status.readyReplicas", "Pods Status", "Running"),
    ("DaemonSet", "status.desiredNumberScheduled", "Desired Number of Nodes Scheduled", ""),
    (
        "DaemonSet",
        "status.updatedNumberScheduled",
        "Number of Nodes Scheduled with Up-to-date Pods",
        "",
    ),
    ("DaemonSet", "status.numberReady", "Number of Nodes Scheduled with Available Pods", ""),
];

pub(super) fn fill(
    mut object: ValueBuilder,
    kind: &str,
    description: Description,
    conditions: Vec<ValueBuilder>,
) -> Option<ValueBuilder> {
    let counts: Vec<(&str, Option<ValueBuilder>)> = (COUNTS.iter().filter(|count| count.0 == kind))
        .map(|&(_, path, key, word)| (path, count(description, key, word)))
        .collect();
    let has_counts = !counts.is_empty() && counts.iter().all(|(_, count)| count.is_some());
    let phase = description.to_value("Status").filter(|_| kind.starts_with("PersistentVolume"));
    if !has_counts && phase.is_none() && conditions.is_empty() {
        return None;
    }
    for (path, count) in counts.into_iter().filter(|_| has_counts) {
        object = object.with(path, count);
    }
    let selector = description.get("Selector").map(|selector| {
        let labels = selector.split(',').take(MOST_KEYS).filter_map(|label| label.split_once('='));
        labels.fold(ValueBuilder::map(), |map, (key, value)| {
            map.with(&key.replace('.', "\\."), value)
        })
    });
    let object = object
        .with("spec.selector.matchLabels", selector)
        .with("spec.storageClassName", description.get("StorageClass"))
        .with("spec.volumeName", description.get("Volume"))
        .with("status.phase", phase)
        .with("status.conditions", conditions);
    Some(object)
}

/// The number before a word in `2 desired | 1 available`, or the only one.
fn count(description: Description, key: &str, word: &str) -> Option<ValueBuilder> {
    let field = description.outermost(key)?;
    let mut parts =
        field.value.split(['|', '/']).map(|part| part.trim().split_once(' ').unwrap_or((part, "")));
    let (number, _) = parts.find(|(_, own)| *own == word)?;
    Some(ValueBuilder::from(number.parse::<u64>().ok()?).on(field.line))
}
