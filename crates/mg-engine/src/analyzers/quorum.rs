//! How many etcd members can still fail.

use mg_cluster::subject_of;
use mg_index::{Condition, Node, Pod};

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const ETCD_QUORUM: Analyzer = Analyzer {
    kinds: &["EtcdEndpointHealth"],
    ..Analyzer::new("etcd-quorum", &["up", "members", "spare"], quorum)
};

/// A member counts as down if its endpoint is unhealthy or, failing that evidence, if its node is
/// not Ready or its container keeps crashing. `spare` is how many more may fail; below zero, quorum is lost.
fn quorum(context: &Context) -> Outcome {
    let nodes: Vec<Node> = context.nodes().filter(|node| node.is_control_plane()).collect();
    let health = context.objects.of("EtcdEndpointHealth").first();
    if nodes.is_empty() {
        return Err("control-plane Node objects");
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
