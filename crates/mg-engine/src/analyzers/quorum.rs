//! How many etcd members can still fail.

use mg_cluster::{QuorumLoss, subject, subject_of};
use mg_index::{Condition, Event, Node, Pod};

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const ETCD_QUORUM: Analyzer = Analyzer {
    kinds: &["EtcdEndpointHealth"],
    ..Analyzer::new("etcd-quorum", &["up", "members", "spare"], quorum)
};

pub(super) const ETCD_QUORUM_HISTORY: Analyzer =
    Analyzer::new("etcd-quorum-history", &["up", "members", "lost", "were"], history);

/// A member counts as down if its endpoint is unhealthy or, failing that evidence, if its node is
/// not Ready or its container keeps crashing. `spare` is how many more may fail; below zero, quorum is lost.
fn quorum(context: &Context) -> Outcome {
    let nodes: Vec<Node> = context.nodes().filter(|node| node.is_etcd_member()).collect();
    let health = context.objects.of("EtcdEndpointHealth").first();
    if nodes.is_empty() {
        return Err("control-plane Node objects");
    }
    // The members of a young install are yet to start, and the bootstrap host's stands in for them.
    if health.is_none() && context.install_due().is_some_and(|due| context.now < due) {
        return Ok(Vec::new());
    }
    let endpoint = |node: Node| {
        let address = node.address("InternalIP")?;
        let is_its = |url: &str| {
            url.rsplit_once(':').is_some_and(|(host, _)| {
                host.trim_end_matches(']').rsplit(['/', '[']).next() == Some(address)
            })
        };
        health?.value().items().find(|entry| is_its(entry.get("endpoint").str()))
    };
    let down = |&node: &Node| {
        let ready = node.0.condition("Ready").filter(|_| !node.is_ready());
        let since = ready.and_then(|ready| ready.since());
        let quote = match endpoint(node) {
            Some(entry) if entry.get("health").as_bool() == Some(true) => return None,
            Some(entry) => Quote::of_value(
                health?,
                Some(entry.get("error")).filter(|error| error.exists()).unwrap_or(entry),
                None,
            ),
            None if ready.is_none() => return crashing(context, node),
            None => Quote::of_value(node.0, ready?.quotable(), since),
        };
        Some(Observation::new(subject_of(node.0), Presence::since(since)).quoting([quote]))
    };
    let down: Vec<Observation> =
        nodes.iter().filter_map(down).filter(|_| nodes.len() >= 3).collect();
    let (members, up) = (nodes.len() as i64, (nodes.len() - down.len()) as i64);
    let spare = up - (members / 2 + 1);
    Ok(down
        .into_iter()
        .map(|member| member.capture("up", up).capture("members", members).capture("spare", spare))
        .collect())
}

fn crashing(context: &Context, node: Node) -> Option<Observation> {
    let pod = context.objects.find("Pod", "openshift-etcd", &format!("etcd-{}", node.0.name))?;
    let reason = Pod(pod).container("etcd")?.path("state.waiting.reason");
    let since = pod.condition("Ready").and_then(Condition::since);
    let quote = Quote::of_value(pod, reason, since).noted("state.waiting.reason");
    (reason.str() == "CrashLoopBackOff")
        .then(|| Observation::new(subject_of(node.0), Presence::since(since)).quoting([quote]))
}

/// The times at which events show that too many members were stopped.
fn history(context: &Context) -> Outcome {
    context.objects.within("Event", "openshift-etcd").first().ok_or("events of etcd")?;
    let losses = context.etcd_history().quorum_losses;
    Ok(losses.iter().filter_map(|loss| past_loss(context, loss)).collect())
}

fn past_loss(context: &Context, loss: &QuorumLoss) -> Option<Observation> {
    let complaint = context.index.logs.iter().find_map(|log| {
        let mut lines = context.signal_lines(log, "no-leader").map(|signal| &signal.line);
        let line = lines.find(|line| loss.run.first <= line.time && line.time <= loss.run.last)?;
        Some(Quote::of_log(log, line).noted("a client finds no leader"))
    });
    if loss.presumes_bootstrap_gone.is_some() && complaint.is_none() {
        return None;
    }
    let quote = |event: Event, note: String| {
        Quote::of_value(event.0, event.message(), event.last()).noted(note)
    };
    let stops = loss
        .absences
        .iter()
        .map(|own| quote(own.events[0], format!("the member on {} stops", own.node)));
    let back = loss.absences.iter().min_by_key(|own| own.run.last)?;
    let start = quote(back.events[1], format!("the member on {} is back", back.node));
    let removal = loss
        .presumes_bootstrap_gone
        .map(|event| quote(event, "only now does the bootstrap member lose its vote".into()));
    let observation =
        Observation::new(subject("ClusterOperator", "", "etcd"), Presence::Ended(loss.run));
    let observation =
        observation.on(back.node).capture("up", loss.up).capture("members", loss.voters);
    let observation = observation.capture("lost", "lost").capture("were", "were");
    Some(observation.quoting(stops).quoting(complaint).quoting([start]).quoting(removal))
}
