//! Why a node has fallen silent, where its kubelet does not say.

use std::time::Duration;

use mg_cluster::subject_of;
use mg_index::{Condition, Log, Node, Object, requested_node};
use mg_logs::Time;

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote, captured};

pub(super) const CERTIFICATE_EXPIRED: Analyzer =
    Analyzer::new("kubelet-certificate-expired", &["problem"], certificate_expired);
pub(super) const UNIT_STOPPED: Analyzer = Analyzer::new("unit-stopped", &["unit"], unit_stopped);

/// A node is marked within this time of its last heartbeat.
const NOTICED: Duration = Duration::from_secs(90);

/// The API server does not name the client whose certificate it rejects, but it gives the expiry.
/// A node that fell silent just then is that client.
fn certificate_expired(context: &Context) -> Outcome {
    collected(context, "Node", "Node objects")?;
    let explain = |node: Node| {
        let ready =
            node.0.condition("Ready").filter(|ready| ready.reason() == "NodeStatusUnknown")?;
        let (rejection, request) =
            (rejection(context, ready.since()?), waiting_request(context, node));
        let (since, problem) = match (&rejection, request) {
            (Some((expiry, _)), _) => (*expiry, "has expired"),
            // Only a kubelet without a valid certificate falls back on the bootstrap account.
            (None, Some(request)) if requester(request).ends_with(":node-bootstrapper") => {
                (ready.since()?, "is missing or has expired")
            }
            (None, _) => return None,
        };
        let request = request.map(|request| {
            Quote::of_value(request, request.get("spec.username"), request.created())
                .noted("its request for a new certificate is not approved")
        });
        let quotes = rejection.map(|(_, quote)| quote).into_iter().chain(request);
        let found = Observation::new(subject_of(node.0), Presence::since(Some(since)));
        Some(found.capture("problem", problem).quoting(quotes.chain([readiness(node, ready)])))
    };
    Ok(context.nodes().filter_map(explain).collect())
}

/// The expiry of a client certificate that ran out just before `silent_since`.
fn rejection(context: &Context, silent_since: Time) -> Option<(Time, Quote)> {
    context.whole_logs("kube-apiserver").find_map(|log| {
        context.signal_lines(log, "client-certificate-expired").find_map(|rejected| {
            let expiry = Time::parse(captured(&rejected.captures, "expiry")?)?;
            let quote = || Quote::of_log(log, &rejected.line).noted("the API server rejects it");
            (expiry < silent_since && silent_since.since(expiry) <= NOTICED)
                .then(|| (expiry, quote()))
        })
    })
}

fn requester(request: &Object) -> &str {
    request.get("spec.username").str()
}

/// The node's latest request for a client certificate, if nobody has answered it.
fn waiting_request<'a>(context: &Context<'a>, node: Node) -> Option<&'a Object> {
    let is_its_own = |request: &&Object| {
        let name = &*node.0.name;
        request.get("spec.signerName").str() == "kubernetes.io/kube-apiserver-client-kubelet"
            && (requester(request).strip_prefix("system:node:") == Some(name)
                || requested_node(request.get("spec.request").str()).as_deref() == Some(name))
    };
    let requests = context.objects.of("CertificateSigningRequest").iter().filter(is_its_own);
    let latest = requests.max_by_key(|request| request.created())?;
    latest.conditions().next().is_none().then_some(latest)
}

/// A unit whose journal ends with a clean stop, on a node that has not been Ready since.
fn unit_stopped(context: &Context) -> Outcome {
    collected(context, "Node", "Node objects")?;
    let stopped = |files: &[Log]| {
        let log =
            files.iter().max_by_key(|log| log.stream.activity.span().map(|span| span.last))?;
        let stop = &context.signal_lines(log, "unit-stopped").next_back()?.line;
        // systemd also stops a unit that has failed, just before it starts it again.
        let is_a_restart = context
            .signal_lines(log, "unit-started")
            .any(|start| start.line.number + 1 >= stop.number);
        let node = context.node(&log.node)?;
        let ready = node.0.condition("Ready").filter(|ready| ready.status() != "True")?;
        if is_a_restart || ready.since()? < stop.time {
            return None;
        }
        let quotes = [Quote::of_log(log, stop).noted("no start follows"), readiness(node, ready)];
        let found = Observation::new(subject_of(node.0), Presence::since(Some(stop.time)));
        Some(found.capture("unit", &log.component).quoting(quotes))
    };
    Ok(context.index.writers().filter_map(stopped).collect())
}

fn readiness(node: Node, ready: Condition) -> Quote {
    Quote::of_value(node.0, ready.quotable(), ready.since()).noted("the node's Ready condition")
}
