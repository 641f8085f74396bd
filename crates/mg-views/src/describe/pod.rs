//! A pod, and the template of one.

use mg_cluster::LabelSelector;
use mg_index::{Object, Pod};
use mg_sort::Order;
use mg_yaml::Value;

use super::containers::containers;
use super::sheet::{NONE, Sheet, date_if_set, framed, number, or};
use super::surroundings::Surroundings;
use super::volumes::volumes;

pub(super) fn pod(sheet: &mut Sheet, pod: &Object, around: &Surroundings) {
    let (spec, status) = (pod.get("spec"), pod.get("status"));
    sheet.identity(pod);
    let fields = [
        ("Priority", "priority"),
        ("Priority Class Name", "priorityClassName"),
        ("Runtime Class Name", "runtimeClassName"),
        ("Service Account", "serviceAccountName"),
    ];
    sheet.optionals(0, spec, &fields);
    let node = framed("", Pod(pod).node(), &format!("/{}", status.get("hostIP").str()));
    sheet.field(0, "Node", or(&node, NONE));
    sheet.optional(0, "Start Time", date_if_set(status.get("startTime")));
    sheet.labels_and_annotations(pod);
    match around.terminating(pod).filter(|_| !has_ended(pod)) {
        Some(terminating) => {
            sheet.field(0, "Status", terminating);
            let grace = number(pod.get("metadata.deletionGracePeriodSeconds"));
            sheet.field(0, "Termination Grace Period", format_args!("{grace}s"));
        }
        None => sheet.field(0, "Status", Pod(pod).phase()),
    }
    sheet.optionals(0, status, &[("Reason", "reason"), ("Message", "message")]);
    let profile = [("SeccompProfile", "type"), ("LocalhostProfile", "localhostProfile")];
    sheet.optionals(0, spec.path("securityContext.seccompProfile"), &profile);
    sheet.field(0, "IP", status.get("podIP").str());
    sheet.line(0, if status.get("podIPs").is_empty() { "IPs:\t<none>" } else { "IPs:" });
    status.get("podIPs").items().for_each(|address| sheet.field(1, "IP", address.get("ip").str()));
    sheet.controller(pod);
    sheet.optional(0, "NominatedNodeName", status.get("nominatedNodeName").str());
    all_containers(sheet, spec, pod.value());
    let gates = spec.get("readinessGates").items().map(|gate| gate.get("conditionType").str());
    statuses(sheet, "Readiness Gates:", gates, pod);
    statuses(sheet, "Conditions:", pod.conditions().map(|condition| condition.kind()), pod);
    volumes(sheet, spec.get("volumes"), false);
    sheet.field(0, "QoS Class", status.get("qosClass").str());
    placement(sheet, 0, spec);
    spread(sheet, 0, spec);
}

pub(super) fn has_ended(pod: &Object) -> bool {
    ["Succeeded", "Failed"].contains(&Pod(pod).phase())
}

pub(super) fn template(sheet: &mut Sheet, template: Value) {
    let (spec, annotations) = (template.get("spec"), template.path("metadata.annotations"));
    sheet.line(0, "Pod Template:");
    sheet.labels(1, "Labels", template.path("metadata.labels"));
    if !annotations.is_empty() {
        sheet.annotations(1, annotations);
    }
    sheet.optional(1, "Service Account", spec.get("serviceAccountName").str());
    all_containers(sheet, spec, Value::ABSENT);
    volumes(sheet, spec.get("volumes"), true);
    spread(sheet, 1, spec);
    sheet.optional(1, "Priority Class Name", spec.get("priorityClassName").str());
    placement(sheet, 1, spec);
}

fn all_containers(sheet: &mut Sheet, spec: Value, pod: Value) {
    for (label, list, statuses) in [
        ("Init Containers", "initContainers", "status.initContainerStatuses"),
        ("Containers", "containers", "status.containerStatuses"),
        ("Ephemeral Containers", "ephemeralContainers", "status.ephemeralContainerStatuses"),
    ] {
        if list == "containers" || !spec.get(list).is_empty() {
            containers(sheet, label, spec.get(list), pod.path(statuses), pod);
        }
    }
}

/// The status of each of these conditions.
fn statuses<'a>(
    sheet: &mut Sheet,
    heading: &str,
    kinds: impl Iterator<Item = &'a str>,
    pod: &Object,
) {
    for (index, kind) in kinds.enumerate() {
        if index == 0 {
            sheet.line(0, heading);
            sheet.line(1, "Type\tStatus");
        }
        let status = pod.condition(kind).map_or(NONE, |condition| condition.status());
        sheet.line(1, format_args!("{kind} \t{status} "));
    }
}

fn placement(sheet: &mut Sheet, level: usize, spec: Value) {
    sheet.labels(level, "Node-Selectors", spec.get("nodeSelector"));
    let mut tolerations: Vec<Value> = spec.get("tolerations").items().collect();
    tolerations.order_by_key(|toleration| toleration.get("key").str());
    let tolerations = tolerations.into_iter().map(|toleration| {
        let is_any = toleration.get("operator").str() == "Exists";
        let operator =
            if is_any && toleration.get("value").str().is_empty() { " op=Exists" } else { "" };
        let length = framed(" for ", toleration.get("tolerationSeconds").str(), "s");
        format!("{}{operator}{length}", taint(toleration)).trim_start().to_owned()
    });
    sheet.list(level, "Tolerations", tolerations);
}

/// `key=value:effect`
pub(super) fn taint(taint: Value) -> String {
    let [key, value, effect] = ["key", "value", "effect"].map(|key| taint.get(key).str());
    format!("{key}{}{}", framed("=", value, ""), framed(":", effect, ""))
}

fn spread(sheet: &mut Sheet, level: usize, spec: Value) {
    let constraints = spec.get("topologySpreadConstraints").items().map(|constraint| {
        let [key, otherwise, skew] =
            ["topologyKey", "whenUnsatisfiable", "maxSkew"].map(|key| constraint.get(key).str());
        let selector = LabelSelector::stored(constraint.get("labelSelector")).to_string();
        let selector = framed(" for selector ", &selector, "");
        format!("{key}:{otherwise} when max skew {skew} is exceeded{selector}")
    });
    let mut constraints: Vec<String> = constraints.collect();
    constraints.order();
    if !constraints.is_empty() {
        sheet.list(level, "Topology Spread Constraints", constraints);
    }
}
