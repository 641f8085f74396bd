//! The windows in which no API server was up.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_cluster::{Health, subject};
use mg_diagnosis::wording::whole_length;
use mg_index::{Event, Pod, time_of};
use mg_logs::{Run, Time};
use mg_sort::Order;

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const API_OUTAGE: Analyzer =
    Analyzer::new("api-outage", &["outage", "planned"], outages);

const NAMESPACE: &str = "openshift-kube-apiserver";
/// The only API server of a single node is back within this time when it takes a new revision.
const ORDERLY_RESTART: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// It still serves, to let load balancers notice.
    Draining,
    Down,
    Up,
}

type History = Vec<(Time, Step, Quote)>;

/// A time in which one server was down, with the proof of each end.
struct Absence<'h> {
    run: Run,
    ends: [Option<&'h Quote>; 2],
}

/// A server counts as up unless there is proof that it was not.
fn outages(context: &Context) -> Outcome {
    let mut histories = histories(context);
    if histories.is_empty() {
        return Err("API server events or pods");
    }
    let nodes: Vec<&str> =
        context.nodes().filter(|node| node.is_control_plane()).map(|node| &*node.0.name).collect();
    if nodes.is_empty() {
        return Err("control-plane Node objects");
    }
    // The bootstrap host's events show that the events reach back to before any other server ran.
    let others =
        histories.iter().filter(|(host, _)| !nodes.contains(host)).flat_map(|(_, history)| history);
    let handover = others.filter(|(_, step, _)| *step == Step::Down).map(|(time, ..)| *time).min();
    // A node of which nothing is known may have served, unless it has no such pod.
    let has_no_server = |node: &str| {
        let pod = subject("Pod", NAMESPACE, &format!("kube-apiserver-{node}"));
        context.health(&pod) == Health::Gone
    };
    for node in nodes.iter().filter(|node| !has_no_server(node)) {
        histories.entry(node).or_default();
    }

    let mut common: Option<Vec<Absence>> = None;
    for (host, history) in &histories {
        let own = absences(history, nodes.contains(host), handover.is_some(), context.end);
        common = Some(match common {
            Some(common) => {
                common.iter().flat_map(|a| own.iter().filter_map(move |b| overlap(a, b))).collect()
            }
            None => own,
        });
    }
    let observation = |outage: Absence| {
        let [down, up] = outage.ends;
        let quotes = [
            down?.clone().noted("the last API server stops"),
            up?.clone().noted("an API server is back"),
        ];
        let observation = Observation::new(
            subject("ClusterOperator", "", "kube-apiserver"),
            Presence::Ended(outage.run),
        );
        let is_announced = |(time, step, _): &(Time, Step, Quote)| {
            *step == Step::Draining
                && *time <= outage.run.first
                && outage.run.first.since(*time) <= ORDERLY_RESTART
        };
        let is_planned = nodes.len() == 1
            && outage.run.length() <= ORDERLY_RESTART
            && histories.values().flatten().any(is_announced);
        let observation = observation.capture("planned", u8::from(is_planned).to_string());
        Some(observation.quoting(quotes).capture("outage", whole_length(outage.run.length())))
    };
    Ok(common.into_iter().flatten().filter_map(observation).collect())
}

fn histories<'a>(context: &Context<'a>) -> BTreeMap<&'a str, History> {
    let mut histories: BTreeMap<&str, History> = BTreeMap::new();
    let events = [NAMESPACE, "default"]
        .into_iter()
        .flat_map(|namespace| context.objects.within("Event", namespace));
    for event in events
        .map(Event)
        .filter(|event| event.about().2.contains("kube-apiserver") && !event.host().is_empty())
    {
        let step = match event.reason() {
            "KubeAPIReadyz" => Step::Up,
            "ShutdownInitiated" | "TerminationStart" => Step::Draining,
            "HTTPServerStoppedListening"
            | "TerminationStoppedServing"
            | "TerminationGracefulTerminationFinished" => Step::Down,
            _ => continue,
        };
        let host = context.index.node_names.resolve(event.host()).unwrap_or(event.host());
        let entry =
            |time| (time, step, Quote::of_value(event.0, event.0.get("reason"), Some(time)));
        histories.entry(host).or_default().extend(event.last().map(entry));
    }
    for pod in context.objects.within("Pod", NAMESPACE).iter().map(Pod) {
        let Some(status) = pod.container("kube-apiserver") else { continue };
        let history = histories.entry(pod.node()).or_default();
        for (path, step) in
            [("lastState.terminated.finishedAt", Step::Down), ("state.running.startedAt", Step::Up)]
        {
            let time = time_of(status.path(path));
            // The server's own word that it is ready is more exact than its start.
            let superseded = step == Step::Up
                && history.iter().any(|(other, step, _)| *step == Step::Up && Some(*other) >= time);
            history.extend(time.filter(|_| !superseded).map(|time| {
                (time, step, Quote::of_value(pod.0, status.path(path), Some(time)).noted(path))
            }));
        }
    }
    histories
        .values_mut()
        .for_each(|history| history.order_by_key(|(time, step, _)| (*time, *step)));
    histories
}

fn absences(history: &History, is_node: bool, from_the_start: bool, end: Time) -> Vec<Absence<'_>> {
    let mut absences = Vec::new();
    let mut down = (is_node && from_the_start).then_some((Time::UNDATED, None));
    for (time, step, quote) in history {
        match (step, down) {
            (Step::Up, Some((first, proof))) => absences
                .push(Absence { run: Run { first, last: *time }, ends: [proof, Some(quote)] }),
            (Step::Down, None | Some((_, None))) => down = Some((*time, Some(quote))),
            _ => {}
        }
        // Draining shows that it had come back, at a time that is not known.
        down = down.filter(|_| *step == Step::Down);
    }
    // A host that is no node, such as the bootstrap host, has gone for good.
    let gone = down.filter(|_| !is_node);
    absences.extend(
        gone.map(|(first, proof)| Absence { run: Run { first, last: end }, ends: [proof, None] }),
    );
    absences
}

fn overlap<'h>(a: &Absence<'h>, b: &Absence<'h>) -> Option<Absence<'h>> {
    let (later, sooner) = (
        if a.run.first >= b.run.first { a } else { b },
        if a.run.last <= b.run.last { a } else { b },
    );
    let run = Run { first: later.run.first, last: sooner.run.last };
    (run.first < run.last).then_some(Absence { run, ends: [later.ends[0], sooner.ends[1]] })
}
