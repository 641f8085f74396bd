//! Workers that were asked for and are not there, and a controller that started too late for them.

use std::time::Duration;

use mg_cluster::{subject, subject_of, writer_of};
use mg_diagnosis::wording::length;
use mg_index::{Instance, Log, Node, Object, Pod, Provenance, time_of};
use mg_logs::Time;

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const WORKERS_MISSING: Analyzer =
    Analyzer::new("workers-missing", &["ready", "wanted"], workers_missing);
pub(super) const LATE_START: Analyzer = Analyzer::new(
    "late-start",
    &["late", "left", "late_seconds", "left_seconds", "started", "due", "deadline"],
    late_start,
);

/// How long a cloud takes at most to turn a Machine into a Ready node.
const PROVISIONING: Duration = Duration::from_secs(20 * 60);
const CONTROLLER: &str = "machine-controller";
const MACHINE_API: &str = "openshift-machine-api";

/// How many workers the MachineSets ask for, or else the Machines, or the config of an unfinished install.
pub(crate) fn workers_wanted(context: &Context) -> Option<(u64, Quote)> {
    let sets = context.objects.of("MachineSet");
    if let Some(largest) =
        sets.iter().rev().max_by_key(|set| replicas(set)).filter(|set| replicas(set) > 0)
    {
        let quote = Quote::of_value(largest, largest.get("spec.replicas"), None)
            .noted("replicas asked for");
        return Some((sets.iter().fold(0, |sum, set| replicas(set).saturating_add(sum)), quote));
    }
    let machines = context
        .objects
        .of("Machine")
        .iter()
        .filter(|machine| machine.name.contains("-worker-") && machine.deleted().is_none());
    if let Some(first) =
        machines.clone().next().filter(|_| !context.objects.was_collected("MachineSet", None))
    {
        return Some((
            machines.count() as u64,
            Quote::of_value(first, first.get("status.phase"), None).noted("a worker Machine"),
        ));
    }
    let map = install_config(context).filter(|_| context.version.installing)?;
    let text = map.get("data.install-config");
    let config = mg_yaml::parse(
        text.str().as_bytes(),
        &mg_yaml::Filter::only(["compute.replicas"]),
        &mg_yaml::Limits::default(),
    );
    let pools: Vec<_> = config
        .documents
        .first()?
        .root()
        .get("compute")
        .items()
        .map(|pool| pool.get("replicas"))
        .collect();
    let offset: usize = text
        .str()
        .split_inclusive('\n')
        .take(pools.first()?.line().saturating_sub(1) as usize)
        .map(str::len)
        .sum();
    let quote =
        Quote::of_part(map, text, offset, text.str()[offset..].lines().next()?.trim(), None);
    Some((
        pools.iter().filter_map(|pool| pool.as_u64()).fold(0, u64::saturating_add),
        quote.noted("workers in the install config"),
    ))
}

fn install_config<'a>(context: &Context<'a>) -> Option<&'a Object> {
    context.objects.find("ConfigMap", "kube-system", "cluster-config-v1")
}

fn replicas(set: &Object) -> u64 {
    set.get("spec.replicas").as_u64().unwrap_or(0)
}

fn workers<'a>(context: &Context<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    context.nodes().filter(|node| !node.is_etcd_member())
}

fn workers_missing(context: &Context) -> Outcome {
    if context.nodes().next().is_none() {
        return Err("Node objects");
    }
    let Some((wanted, quote)) = workers_wanted(context) else {
        let known =
            context.objects.was_collected("MachineSet", None) || install_config(context).is_some();
        return if known { Ok(Vec::new()) } else { Err("MachineSets or install config") };
    };
    let ready = workers(context).filter(|node| node.is_ready()).count() as u64;
    // A table may list only some of the nodes, so a MachineSet's own count is believed over it.
    let is_table = context.nodes().any(|node| node.0.provenance != Provenance::Api);
    let sets = context.objects.of("MachineSet").iter().filter(|_| is_table);
    let counted = sets.filter_map(|set| set.get("status.readyReplicas").as_u64());
    let ready = ready.max(counted.fold(0, u64::saturating_add));
    if ready >= wanted {
        return Ok(Vec::new());
    }
    let has_joined = |machine: &Object| {
        context.objects.find("Node", "", machine.get("status.nodeRef.name").str()).is_some()
    };
    let waiting: Vec<&Object> = context
        .objects
        .of("Machine")
        .iter()
        .filter(|machine| !has_joined(machine) && machine.deleted().is_none())
        .collect();
    let unready = workers(context)
        .filter(|node| !node.is_ready())
        .filter_map(|node| node.0.condition("Ready")?.since());
    let lost = workers(context).filter(|node| node.0.status_of("Ready") == "Unknown").count();
    let all_have_joined = ready + lost as u64 >= wanted;
    let since = match context.version.installing && !all_have_joined {
        true => context.version.started,
        false => waiting.iter().filter_map(|machine| machine.created()).chain(unready).min(),
    };
    let phases = waiting.iter().take(3).map(|machine| {
        Quote::of_value(machine, machine.get("status.phase"), None)
            .noted("a Machine without a node")
    });
    let quotes: Vec<Quote> = [quote].into_iter().chain(phases).collect();
    let sets = || context.objects.of("MachineSet").iter().filter(|set| replicas(set) > 0);
    let mut short: Vec<_> = sets()
        .filter(|set| set.get("status.readyReplicas").as_u64().unwrap_or(0) < replicas(set))
        .map(subject_of)
        .collect();
    if short.is_empty() {
        short.extend(
            sets()
                .map(subject_of)
                .chain([subject("MachineSet", MACHINE_API, "workers")])
                .take(sets().count().max(1)),
        );
    }
    // The controller's node is where a stall would have held the workers up.
    let node = context.whole_logs(CONTROLLER).last().map_or("", |log| &log.node);
    let observation = |about| {
        Observation::new(about, Presence::since(since))
            .on(node)
            .capture("ready", ready)
            .capture("wanted", wanted)
            .quoting(quotes.clone())
    };
    Ok(short.into_iter().map(observation).collect())
}

/// Only an unfinished install with workers missing can have been too short.
fn late_start(context: &Context) -> Outcome {
    let first = context
        .whole_logs(CONTROLLER)
        .filter_map(|log| Some((log, log.stream.activity.first.as_ref()?)))
        .min_by_key(|(_, line)| line.time);
    let (log, line) = first.ok_or("machine-controller log")?;
    context.version.object.ok_or("ClusterVersion")?;
    let Some(began) = context.version.started.filter(|_| context.version.installing) else {
        return Ok(Vec::new());
    };
    let timeout = context
        .index
        .logs
        .iter()
        .find_map(|log| Some((log, context.signal_lines(log, "install-timeout").next_back()?)));
    let timeout = timeout.filter(|(_, signal_line)| signal_line.line.time > began);
    let deadline = timeout.map_or(context.end, |(_, signal_line)| signal_line.line.time);
    if workers_missing(context)?.is_empty() {
        return Ok(Vec::new());
    }
    let started = earlier_start(context, log).map_or(line.time, |time| time.min(line.time));
    let (late, left) = (started.since(began), deadline.since(started));
    let quotes = [Quote::of_log(log, line).noted("machine-controller's first line")].into_iter();
    let quotes = quotes.chain(timeout.map(|(log, signal_line)| {
        Quote::of_log(log, &signal_line.line).noted("the installer gives up")
    }));
    let history = context
        .version
        .object
        .map(|version| (version, version.get("status.history").items().last().unwrap_or_default()));
    let quotes = quotes.chain(history.map(|(version, entry)| {
        Quote::of_value(version, entry.get("startedTime"), Some(began)).noted("the install began")
    }));
    let observation = Observation::new(writer_of(log), Presence::since(Some(started)))
        .on(&log.node)
        .quoting(quotes);
    let observation =
        observation.capture("late", length(late)).capture("late_seconds", late.as_secs());
    let observation =
        observation.capture("left", length(left)).capture("left_seconds", left.as_secs());
    Ok(vec![
        observation
            .capture("started", started.clock())
            .capture("due", (started + PROVISIONING).clock())
            .capture("deadline", deadline.clock()),
    ])
}

/// When the controller began, if its logs do not reach back that far.
fn earlier_start(context: &Context, log: &Log) -> Option<Time> {
    let (namespace, name) = log.pod()?;
    let pod = context.objects.find("Pod", namespace, name)?;
    let restarts = Pod(pod).container(&log.component)?.get("restartCount").as_u64().unwrap_or(0);
    let is_first_run = match log.instance()? {
        Instance::Rotated(run) => run == 0,
        Instance::Previous => restarts <= 1,
        Instance::Current | Instance::Extract => restarts == 0,
    };
    let from_the_top = context.signal_lines(log, "controller-start").next().is_some();
    time_of(pod.get("status.startTime")).filter(|_| !(is_first_run && from_the_top))
}
