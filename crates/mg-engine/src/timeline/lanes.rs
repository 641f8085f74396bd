//! When the logs of each node and each core component were written to.

use std::time::Duration;

use mg_diagnosis::{Lane, LaneKind, Period};
use mg_index::{Log, Node};
use mg_logs::Run;
use mg_sort::{Groups, Order, SortedSet};

use super::CORE;
use crate::context::Context;

const SHORT_SILENCE: Duration = Duration::from_secs(60);
const MOST_PERIODS: usize = 300;

/// The control plane, the other nodes, and then the components that have logs.
pub(crate) fn lanes(context: &Context) -> Vec<Lane> {
    let logs = || context.index.logs.iter().filter(|log| !log.is_extract());
    // Every host calls itself `localhost` until it learns its name.
    let named = logs().filter(|log| !matches!(&*log.node, "" | "localhost"));
    let by_node: Groups<&str, &Log> = named.map(|log| (&*log.node, log)).collect();
    let heard = by_node.iter().map(|(node, _)| *node);
    let nodes: SortedSet<&str> = context.nodes().map(|node| &*node.0.name).chain(heard).collect();
    let stalls = crate::gaps::stalls(context);
    let stalls: Vec<Run> = stalls.map(|gap| gap.run).collect();
    let lane = |name: &str, kind, logs: &[&Log]| Lane {
        name: name.to_owned(),
        kind,
        active: periods(logs, &stalls),
    };
    let of_nodes = nodes.iter().map(|name| {
        let logs = by_node.of(name);
        let is_control_plane = match context.objects.find("Node", "", name) {
            Some(node) => Node(node).is_control_plane(),
            None => logs.iter().any(|log| matches!(&*log.component, "etcd" | "kube-apiserver")),
        };
        lane(name, if is_control_plane { LaneKind::ControlPlane } else { LaneKind::Worker }, logs)
    });
    let of_components = CORE.into_iter().filter_map(|name| {
        let own: Vec<&Log> = logs().filter(|log| log.component == name).collect();
        (!own.is_empty()).then(|| lane(name, LaneKind::Component, &own))
    });
    let mut lanes: Vec<Lane> = of_nodes.chain(of_components).collect();
    lanes.order_by_key(|lane| lane.kind);
    lanes
}

fn periods(logs: &[&Log], stalls: &[Run]) -> Vec<Period> {
    // Bridging each log first leaves few runs to sort.
    let own = |log: &&Log| bridge(&log.stream.activity.runs, SHORT_SILENCE, stalls);
    let mut runs: Vec<Run> = logs.iter().flat_map(own).collect();
    runs.order();
    runs = bridge(&runs, SHORT_SILENCE, stalls);
    if runs.len() > MOST_PERIODS {
        let mut silences: Vec<Duration> =
            runs.windows(2).map(|pair| pair[1].first.since(pair[0].last)).collect();
        let (_, longest, _) = silences.select_nth_unstable(runs.len() - MOST_PERIODS - 1);
        runs = bridge(&runs, *longest, stalls);
    }
    runs.iter()
        .map(|run| Period { start: run.first.timestamp(), end: run.last.timestamp() })
        .collect()
}

/// Joins runs across each silence up to `longest` that holds no stall. Both lists are in order.
fn bridge(runs: &[Run], longest: Duration, stalls: &[Run]) -> Vec<Run> {
    let holds_stall = |silence: Run| {
        let later = &stalls[stalls.partition_point(|stall| stall.first < silence.first)..];
        let mut inside = later.iter().take_while(|stall| stall.first < silence.last);
        inside.any(|stall| stall.last <= silence.last)
    };
    let mut runs = runs.to_vec();
    runs.dedup_by(|next, kept| {
        let silence = Run { first: kept.last, last: next.first };
        let joins = silence.length() <= longest && !holds_stall(silence);
        if joins {
            kept.last = kept.last.max(next.last);
        }
        joins
    });
    runs
}
