//! Workloads that lack ready pods, and budgets that keep pods on a node.

use std::time::Duration;

use mg_cluster::subject_of;
use mg_index::{Condition, Object, Pod, time_of};
use mg_logs::Time;
use mg_sort::SortedSet;
use mg_yaml::Value;

use super::analyzer::{Analyzer, Outcome, collected, is_live};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote, captured};

pub(super) const SHORT: Analyzer = Analyzer {
    kinds: &["DaemonSet", "StatefulSet"],
    ..Analyzer::new("workload-short", &["ready", "wanted"], short)
};
pub(super) const DRAIN_BLOCKED: Analyzer = Analyzer {
    kinds: &["PodDisruptionBudget"],
    ..Analyzer::new("budget-blocks-drain", &["held"], drain_blocked)
};

/// A drain that keeps failing is tried again after five minutes.
const STILL_REFUSED: Duration = Duration::from_secs(10 * 60);

/// Each kind, with the fields that count its wanted and its ready pods.
const KINDS: [(&str, &str, &str); 3] = [
    ("Deployment", "spec.replicas", "status.readyReplicas"),
    ("StatefulSet", "spec.replicas", "status.readyReplicas"),
    ("DaemonSet", "status.desiredNumberScheduled", "status.numberReady"),
];

/// The live pods that an object's label selector takes in.
pub(super) fn selected<'a>(
    context: &Context<'a>,
    object: &'a Object,
) -> impl Iterator<Item = Pod<'a>> + use<'a> {
    context.selected_pods(object).into_iter().filter(|&pod| is_live(pod))
}

/// When a pod last became ready or unready.
pub(super) fn last_change(pod: Pod) -> Option<Time> {
    pod.0.condition("Ready").and_then(Condition::since).or(pod.0.created())
}

/// The workloads of a namespace that are meant to have pods.
pub(super) fn wanting_pods<'a>(context: &Context<'a>, namespace: &str) -> Vec<&'a Object> {
    let wanting = |(kind, wanted, _): (&str, &'static str, &str)| {
        let all = context.objects.within(kind, namespace).iter();
        all.filter(move |own| own.get(wanted).as_u64() > Some(0))
    };
    KINDS.into_iter().flat_map(wanting).collect()
}

fn short(context: &Context) -> Outcome {
    if !KINDS.iter().any(|(kind, ..)| context.objects.was_collected(kind, None)) {
        return Err("Deployments, StatefulSets or DaemonSets");
    }
    let mut observations = Vec::new();
    for (kind, wanted, ready) in KINDS {
        for workload in context.objects.of(kind) {
            let [wanted, ready] = [wanted, ready].map(|path| workload.get(path));
            let is_short = ready.as_u64().unwrap_or(0) < wanted.as_u64().unwrap_or(0);
            if is_short && workload.get("status").exists() && workload.deleted().is_none() {
                observations.extend(shortfall(
                    context,
                    workload,
                    wanted,
                    ready.as_u64().unwrap_or(0),
                ));
            }
        }
    }
    Ok(observations)
}

/// Dated by the unready pods, since a long rollout is always short but never of the same pod.
fn shortfall<'a>(
    context: &Context<'a>,
    workload: &'a Object,
    wanted: Value,
    ready: u64,
) -> Vec<Observation> {
    let (fine, unready): (Vec<Pod>, Vec<Pod>) =
        selected(context, workload).partition(|pod| pod.0.status_of("Ready") == "True");
    let observation = |since| {
        let quote =
            Quote::of_value(workload, wanted, since).noted(format!("pods wanted; {ready} ready"));
        let observation = Observation::new(subject_of(workload), Presence::since(since));
        observation.capture("ready", ready).capture("wanted", wanted.str()).quoting([quote])
    };
    // The pods were fetched at another moment than the workload.
    if Some(fine.len() as u64) >= wanted.as_u64() {
        return Vec::new();
    }
    if unready.is_empty() {
        let changes = workload.conditions().filter_map(Condition::since).chain(workload.created());
        let progress = workload.condition("Progressing").filter(|own| own.status() == "True");
        let progress = progress.and_then(|own| time_of(own.0.get("lastUpdateTime")));
        let refused = workload.condition("ReplicaFailure").and_then(Condition::since);
        let latest = changes.chain(progress).chain(fine.into_iter().filter_map(last_change)).max();
        return vec![observation(refused.or(latest))];
    }
    let of_pod = |pod: Pod| {
        let note = format!("{} is not ready: {}", pod.0.name, pod.summary().status);
        let quote = Quote::of_value(pod.0, pod.0.get("status.phase"), last_change(pod)).noted(note);
        observation(last_change(pod)).on(pod.node()).quoting([quote])
    };
    unready.into_iter().map(of_pod).collect()
}

/// A cordon alone is no drain: the machine-config daemon or a Machine's deletion must ask for one.
fn is_draining(context: &Context, node: &Object) -> bool {
    let note = |key: &str| node.get("metadata.annotations").get(key).str();
    let config = |key: &str| note(&format!("machineconfiguration.openshift.io/{key}"));
    let machine = note("machine.openshift.io/machine").split_once('/');
    let machine =
        machine.and_then(|(namespace, name)| context.objects.find("Machine", namespace, name));
    node.get("spec.unschedulable").as_bool() == Some(true)
        && (config("currentConfig") != config("desiredConfig")
            || config("desiredDrain") != config("lastAppliedDrain")
            || machine.is_some_and(|machine| machine.deleted().is_some()))
}

fn drain_blocked(context: &Context) -> Outcome {
    let budgets = collected(context, "PodDisruptionBudget", "disruption budgets")?;
    let draining: Vec<&Object> =
        context.objects.of("Node").iter().filter(|node| is_draining(context, node)).collect();
    // Where a log names the pods that cannot be evicted, no other pod's budget is to blame.
    let refusals =
        context.index.logs.iter().flat_map(|log| context.signal_lines(log, "eviction-refused"));
    let recent = refusals.filter(|refusal| context.now.since(refusal.line.time) <= STILL_REFUSED);
    let refused: SortedSet<&str> =
        recent.filter_map(|refusal| captured(&refusal.captures, "pod")).collect();
    let mut observations = Vec::new();
    for budget in budgets.iter().filter(|_| !draining.is_empty()) {
        let allowed = budget.get("status.disruptionsAllowed");
        if allowed.as_u64() != Some(0) {
            continue;
        }
        observations.extend(
            selected(context, budget)
                .filter(|pod| refused.is_empty() || refused.contains(&*pod.0.name))
                .filter_map(|pod| {
                    let node = draining.iter().find(|node| *node.name == *pod.node())?;
                    let mut taints = node.get("spec.taints").items();
                    let cordon =
                        taints.find(|taint| taint.get("key").str().ends_with("/unschedulable"));
                    let since = cordon.and_then(|taint| time_of(taint.get("timeAdded")));
                    let quotes = [
                        Quote::of_value(budget, allowed, None).noted("disruptions allowed"),
                        Quote::of_value(pod.0, pod.0.get("spec.nodeName"), None)
                            .noted(format!("{} is still there", pod.0.name)),
                    ];
                    let observation =
                        Observation::new(subject_of(budget), Presence::since(since)).on(pod.node());
                    Some(observation.capture("held", &pod.0.name).quoting(quotes))
                }),
        );
    }
    Ok(observations)
}
