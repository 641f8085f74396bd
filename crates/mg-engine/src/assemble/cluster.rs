//! The header of a report, and its tables.

use mg_cluster::{Health, subject_of};
use mg_diagnosis::wording::{abridge, whole_length};
use mg_diagnosis::{
    Cluster, Inventory, MachineRow, NodeCount, NodeRow, OperatorRow, PodRow, mask_secrets,
};
use mg_index::{Node, Object, Pod};
use mg_sort::Order;

use super::evidence::timestamp;
use crate::analyzers::workers_wanted;
use crate::context::Context;

const MOST_PODS: usize = 500;
const LONGEST_MESSAGE: usize = 400;

pub(super) fn cluster(context: &Context) -> Cluster {
    let count = |wanted: fn(Node) -> bool| NodeCount {
        total: context.nodes().filter(|&node| wanted(node)).count() as u64,
        ready: context.nodes().filter(|&node| wanted(node) && node.is_ready()).count() as u64,
    };
    let mut workers = count(|node| !node.is_etcd_member());
    if context.nodes().next().is_some() {
        workers.total = workers.total.max(workers_wanted(context).map_or(0, |(wanted, _)| wanted));
    }
    let version = context.version;
    let lasting =
        version.started.map(|started| format!(" for {}", whole_length(context.end.since(started))));
    let progress = match version.completed {
        _ if version.installing => format!("installing{}", lasting.unwrap_or_default()),
        Some(old) if version.updating => {
            format!("updating from {old}{}", lasting.unwrap_or_default())
        }
        _ => String::new(),
    };
    let field = |object: Option<&Object>, path| {
        object.map_or("", |object| object.get(path).str()).to_owned()
    };
    Cluster {
        id: field(version.object, "spec.clusterID"),
        name: field(context.objects.of("Infrastructure").first(), "status.infrastructureName"),
        version: version.target.to_owned(),
        progress,
        platform: version.platform.to_owned(),
        gathered_at: timestamp(context.end),
        year_unknown: context.end.is_dated() && !context.end.has_year(),
        nodes: count(|_| true),
        control_plane: count(|node| node.is_control_plane()),
        arbiters: count(|node| node.is_arbiter()),
        workers,
    }
}

pub(super) fn inventory(context: &Context) -> Inventory {
    let is_healthy = |object| context.health(&subject_of(object)) == Health::Healthy;
    let mut pods: Vec<Pod> =
        context.objects.of("Pod").iter().map(Pod).filter(|pod| !pod.is_healthy()).collect();
    pods.order_by_cached_key(|pod| {
        (pod.phase() == "Failed", !context.is_platform(&pod.0.namespace))
    });
    Inventory {
        nodes: context.nodes().map(node_row).collect(),
        operators: context
            .objects
            .of("ClusterOperator")
            .iter()
            .map(|operator| operator_row(operator, is_healthy(operator)))
            .collect(),
        machines: context
            .objects
            .of("Machine")
            .iter()
            .map(|machine| machine_row(machine, is_healthy(machine)))
            .collect(),
        unhealthy_pods: pods.len() as u64,
        pods: pods.into_iter().take(MOST_PODS).map(pod_row).collect(),
    }
}

fn message(text: &str) -> String {
    abridge(&mask_secrets(text), LONGEST_MESSAGE)
}

fn node_row(node: Node) -> NodeRow {
    NodeRow {
        name: node.0.name.to_string(),
        healthy: node.is_ready(),
        status: node.status(),
        roles: node.roles().join(","),
        version: node.0.get("status.nodeInfo.kubeletVersion").str().to_owned(),
        address: node.address("InternalIP").unwrap_or("").to_owned(),
    }
}

fn operator_row(operator: &Object, healthy: bool) -> OperatorRow {
    let version = operator
        .get("status.versions")
        .items()
        .find(|version| version.get("name").str() == "operator");
    let worst = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    let worst = worst.into_iter().find_map(|(kind, status)| {
        operator.condition(kind).filter(|condition| condition.status() == status)
    });
    OperatorRow {
        name: operator.name.to_string(),
        healthy,
        version: version.map_or("", |version| version.get("version").str()).to_owned(),
        available: operator.status_of("Available").to_owned(),
        progressing: operator.status_of("Progressing").to_owned(),
        degraded: operator.status_of("Degraded").to_owned(),
        message: message(worst.map_or("", |condition| condition.quotable().str())),
    }
}

fn machine_row(machine: &Object, healthy: bool) -> MachineRow {
    MachineRow {
        name: machine.name.to_string(),
        healthy,
        phase: machine.get("status.phase").str().to_owned(),
        node: machine.get("status.nodeRef.name").str().to_owned(),
        message: message(machine.get("status.errorMessage").str()),
    }
}

fn pod_row(pod: Pod) -> PodRow {
    let summary = pod.summary();
    PodRow {
        namespace: pod.0.namespace.to_string(),
        name: pod.0.name.to_string(),
        ready: format!("{}/{}", summary.ready, summary.total),
        status: summary.status,
        restarts: summary.restarts,
        node: pod.node().to_owned(),
    }
}
