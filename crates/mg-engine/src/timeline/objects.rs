//! The times that objects record of themselves.

use mg_cluster::subject_of;
use mg_diagnosis::EntryKind;
use mg_index::{Condition, Node, Object, Pod, requested_node};
use mg_yaml::Value;

use super::{Happening, node_state, operator_state};
use crate::context::Context;

const CREATED: &str = "metadata.creationTimestamp";

pub(super) fn happenings<'a>(context: &Context<'a>) -> Vec<Happening<'a>> {
    let of = |kind| context.objects.of(kind).iter();
    let mut all = Vec::new();
    all.extend(context.version.object.into_iter().flat_map(versions));
    all.extend(context.objects.find("ConfigMap", "kube-system", "bootstrap").and_then(bootstrap));
    all.extend(context.nodes().flat_map(node));
    all.extend(of("ClusterOperator").flat_map(operator));
    all.extend(of("Machine").flat_map(|object| machine(context, object)));
    all.extend(of("CertificateSigningRequest").filter_map(|csr| approval(context, csr)));
    all.extend(
        of("Pod").map(Pod).flat_map(|pod| pod.containers().filter_map(move |c| restart(pod, c))),
    );
    all
}

fn changed(condition: Condition<'_>) -> Value<'_> {
    condition.0.get("lastTransitionTime")
}

fn versions(object: &Object) -> Vec<Happening<'_>> {
    let at = |time, text| Happening::at_field(EntryKind::Version, object, time, text);
    let history = object.get("status.history");
    let steps = history.items().enumerate().flat_map(|(index, step)| {
        let what = if index + 1 == history.len() { "Install of" } else { "Update to" };
        let version = step.get("version").str();
        let end = if step.get("state").str() == "Completed" {
            "completed"
        } else {
            "was left unfinished"
        };
        [
            at(step.get("startedTime"), format!("{what} {version} began")),
            at(step.get("completionTime"), format!("{what} {version} {end}")),
        ]
    });
    let failing = object.condition("Failing").filter(|failing| failing.status() == "True");
    let failing = failing.map(|failing| {
        at(changed(failing), format!("ClusterVersion began failing: {}", failing.reason()))
    });
    steps.chain(failing).flatten().collect()
}

fn bootstrap(map: &Object) -> Option<Happening<'_>> {
    let text =
        (map.get("data.status").str() == "complete").then(|| "Bootstrap completed".into())?;
    Happening::at_field(EntryKind::Version, map, map.get(CREATED), text)
}

fn node(Node(node): Node<'_>) -> impl Iterator<Item = Happening<'_>> {
    let at = move |time, text| Happening::at_field(EntryKind::Node, node, time, text);
    let states = node.conditions().filter_map(move |condition| {
        let text = match (condition.kind(), condition.status() == "True") {
            ("Ready", is_ready) => node_state(&node.name, is_ready),
            (kind, true) if kind.ends_with("Pressure") || kind == "NetworkUnavailable" => {
                format!("Node {} reported {kind}", node.name)
            }
            _ => return None,
        };
        at(changed(condition), text)
    });
    let joined = at(node.get(CREATED), format!("Node {} registered", node.name));
    joined.into_iter().chain(states).map(|happening| happening.on(&node.name))
}

fn operator(operator: &Object) -> impl Iterator<Item = Happening<'_>> {
    let available = operator.condition("Available").and_then(Condition::since);
    // Every operator starts out as not degraded, which is no change.
    let is_change = move |condition: &Condition| {
        (condition.kind(), condition.status()) != ("Degraded", "False")
            || condition.since() > available
    };
    operator.conditions().filter(is_change).filter_map(|condition| {
        let text = operator_state(&operator.name, condition.kind(), condition.status())?;
        let entry = Happening::at_field(EntryKind::Operator, operator, changed(condition), text)?;
        Some(entry.of(&operator.name))
    })
}

fn machine<'a>(context: &Context<'a>, machine: &'a Object) -> impl Iterator<Item = Happening<'a>> {
    let node = machine.get("status.nodeRef.name").str();
    let at = |object, time, what: &str| {
        let text = format!("Machine {} {what}", machine.name);
        let entry = Happening::at_field(EntryKind::Machine, object, time, text)?;
        Some(entry.on(node).about(subject_of(machine)))
    };
    let of_provider = machine.get("status.providerStatus.conditions").items().map(Condition);
    let provisioned = of_provider.chain(machine.conditions()).find(|condition| {
        matches!(condition.kind(), "MachineCreated" | "MachineCreation" | "InstanceExists")
            && condition.status() == "True"
            && !condition.reason().ends_with("Failed")
    });
    let joined = context.objects.find("Node", "", node);
    [
        at(machine, machine.get(CREATED), "was created"),
        provisioned.and_then(|condition| at(machine, changed(condition), "was provisioned")),
        joined.and_then(|node| at(node, node.get(CREATED), "joined as a node")),
        at(machine, machine.get("metadata.deletionTimestamp"), "was marked for deletion"),
    ]
    .into_iter()
    .flatten()
}

/// A node's first certificate. Renewals are routine.
fn approval<'a>(context: &Context<'a>, request: &'a Object) -> Option<Happening<'a>> {
    let is_first = request.get("spec.username").str().ends_with(":node-bootstrapper");
    let approved = request.condition("Approved").filter(|_| is_first)?;
    let node = requested_node(request.get("spec.request").str())?;
    let text = format!("CSR approved for node {node}");
    let time = [approved.0.get("lastUpdateTime"), changed(approved)];
    let time = time.into_iter().find(|time| time.as_str().is_some())?;
    let entry = Happening::at_field(EntryKind::Machine, request, time, text)?;
    Some(entry.on(context.index.node_names.resolve(&node).unwrap_or("")))
}

/// A pod records only the latest restart of each container.
fn restart<'a>(pod: Pod<'a>, status: Value<'a>) -> Option<Happening<'a>> {
    let ended = Some(status.path("lastState.terminated")).filter(|ended| ended.exists())?;
    let (container, count) = (status.get("name").str(), status.get("restartCount").as_u64()?);
    let how = match ended.get("reason").str() {
        "OOMKilled" => "running out of memory".to_owned(),
        _ => format!("exit code {}", ended.get("exitCode").str()),
    };
    let (namespace, name) = (&pod.0.namespace, &pod.0.name);
    let text = format!("{container} of {namespace}/{name} restarted after {how}, restart {count}");
    let entry = Happening::at_field(EntryKind::Restart, pod.0, ended.get("finishedAt"), text)?;
    Some(entry.on(pod.node()).of(container))
}
