//! A Pod that would print as its row does. The table names no container, so their names are empty.

use mg_yaml::ValueBuilder;

use super::row::Row;
use crate::object::condition;

/// More than a platform pod has. It bounds what a hostile row costs.
const MOST_CONTAINERS: usize = 16;

const WAITING: [&str; 6] =
    ["BackOff", "Creating", "Initializing", "Image", "ContainerError", "ConfigError"];
const ENDED: [&str; 7] = [
    "Completed",
    "Error",
    "OOMKilled",
    "ContainerStatusUnknown",
    "StartError",
    "ExitCode:",
    "Signal:",
];

pub(super) fn fill(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let (ready, total) = ratio(row.get("READY").unwrap_or_default()).unwrap_or((0, 0));
    let status = row.get("STATUS").unwrap_or_default();
    let restarts = row.count("RESTARTS").unwrap_or(0);
    let is_ready = ready == total && total > 0;
    let object = object
        .with("spec.nodeName", row.get("NODE"))
        .with("spec.containers", unnamed(total))
        .with("status.podIP", row.get("IP"))
        .with(
            "status.conditions",
            vec![condition("Ready", if is_ready { "True" } else { "False" })],
        );
    if let Some(status) = status.strip_prefix("Init:") {
        return initializing(object, status, restarts);
    }
    let state = state(status);
    let phase = match status {
        "Completed" | "Succeeded" => "Succeeded",
        "Pending" | "SchedulingGated" => "Pending",
        "Unknown" => "Unknown",
        "Running" | "NotReady" | "Terminating" | "CrashLoopBackOff" => "Running",
        _ if state.is_some() && (ready > 0 || restarts > 0) => "Running",
        _ if is_waiting(status) => "Pending",
        _ => "Failed",
    };
    let is_of_pod = state.is_none() && status != phase;
    let object =
        object.with("status.phase", phase).with("status.reason", is_of_pod.then_some(status));
    if state.is_none() && phase != "Running" {
        return object;
    }
    // The last container stands for the one that the status and the restarts are about.
    let statuses = (0..total).map(|index| match &state {
        Some(state) if index + 1 == total => container(state.clone(), index < ready, restarts),
        Some(state) if phase != "Running" => container(state.clone(), false, 0),
        _ => container(running(), index < ready, if index + 1 == total { restarts } else { 0 }),
    });
    object.with("status.containerStatuses", Vec::from_iter(statuses))
}

fn initializing(object: ValueBuilder, status: &str, restarts: u64) -> ValueBuilder {
    let (done, total) = ratio(status).unwrap_or((0, 1));
    let finished = state("Completed").map(|state| container(state, true, 0));
    let current = container(state(status).unwrap_or_else(running), false, restarts);
    let statuses = finished.into_iter().cycle().take(done).chain([current]);
    object
        .with("spec.initContainers", unnamed(total))
        .with("status.phase", "Pending")
        .with("status.initContainerStatuses", Vec::from_iter(statuses))
}

fn ratio(text: &str) -> Option<(usize, usize)> {
    let number = |text: &str| Some(text.parse::<usize>().ok()?.min(MOST_CONTAINERS));
    let (part, whole) = text.split_once('/')?;
    Some((number(part)?, number(whole)?))
}

fn is_waiting(status: &str) -> bool {
    WAITING.iter().any(|part| status.contains(part))
}

/// The state of the container that a status is about, unless it is about the whole pod.
fn state(status: &str) -> Option<ValueBuilder> {
    if is_waiting(status) {
        return Some(ValueBuilder::map().with("waiting.reason", status));
    }
    let exit_code = (status == "Completed").then_some(0u64);
    let ended = ValueBuilder::map()
        .with("terminated.reason", status)
        .with("terminated.exitCode", exit_code);
    ENDED.iter().any(|start| status.starts_with(start)).then_some(ended)
}

fn running() -> ValueBuilder {
    ValueBuilder::map().with("running", ValueBuilder::map())
}

fn unnamed(count: usize) -> Vec<ValueBuilder> {
    vec![ValueBuilder::map().with("name", ""); count]
}

fn container(state: ValueBuilder, ready: bool, restarts: u64) -> ValueBuilder {
    ValueBuilder::map()
        .with("name", "")
        .with("ready", ready)
        .with("restartCount", restarts)
        .with("state", state)
}
