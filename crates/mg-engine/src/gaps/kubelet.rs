//! A kubelet that says nothing while its heartbeats are missed.
//!
//! A healthy kubelet can be quiet for hours. But one that cannot reach the API logs a failed lease
//! renewal every few seconds, and one whose runtime hangs logs each call that times out. So a
//! kubelet that is missed and does not complain is not running.

use std::cell::OnceCell;
use std::time::Duration;

use mg_diagnosis::wording::length;
use mg_index::{Event, Log};
use mg_logs::{SignalLine, Time, parse_duration};
use mg_sort::SortedSet;

use super::is_continuous;
use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::{Quote, captured};

/// The shortest time for which the control plane waits for a heartbeat.
const GRACE: Duration = Duration::from_secs(40);
/// The time between two heartbeats, with room for jitter.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A running kubelet complains of its container list from three minutes on, every five seconds.
const LATEST_COMPLAINT: Duration = Duration::from_secs(210);
/// A shorter log may be a selection of lines, whose silences mean nothing without other proof.
const WHOLE_LOG_LINES: u64 = 100;

/// Evidence that the kubelet was gone.
struct StallProof {
    gone_since: Time,
    account: String,
    quote: Quote,
}

/// The control plane's record of a node whose heartbeat stopped.
struct MissedHeartbeat<'a> {
    node: &'a str,
    noticed: Time,
    waited: Duration,
    quote: Quote,
}

/// Every missed heartbeat, looked up when the first silence of a kubelet needs them.
#[derive(Default)]
pub(super) struct Heartbeats<'a>(OnceCell<Vec<MissedHeartbeat<'a>>>);

pub(super) fn judge<'a>(context: &Context<'a>, heartbeats: &Heartbeats<'a>, gap: &mut Gap) {
    let (log, before) = gap.before;
    if log.component != "kubelet"
        || context.signals.last(log, "kubelet-ended", before.number) == Some(before.number)
    {
        return;
    }
    let missed = heartbeats.0.get_or_init(|| in_logs(context).chain(in_events(context)).collect());
    let proofs: Vec<StallProof> = own_account(context, gap)
        .into_iter()
        .chain(missed_heartbeat(context, missed, gap))
        .collect();
    let Some(onset) = proofs.first().map(|proof| proof.gone_since) else { return };
    let accounts: Vec<&str> = proofs.iter().map(|proof| &*proof.account).collect();
    let reason = accounts.join(", and ");
    gap.stalled(Stall::Kubelet, reason, proofs.into_iter().map(|proof| proof.quote));
    gap.onset = onset.max(gap.run.first);
}

/// On waking, a kubelet finds its list of containers as old as its absence was long.
fn own_account(context: &Context, gap: &Gap) -> Option<StallProof> {
    let (log, after) = gap.after.filter(|(log, _)| log.stream.lines >= WHOLE_LOG_LINES)?;
    let complaint = context
        .signals
        .next(log, "container-list-stale", after.number)
        .filter(|complaint| complaint.line.time.since(after.time) <= HEARTBEAT)?;
    let elapsed = parse_duration(captured(&complaint.captures, "elapsed")?)?;
    let gone_since = complaint.line.time - elapsed;
    (elapsed > LATEST_COMPLAINT && gap.run.first.since(gone_since) <= HEARTBEAT).then(|| {
        StallProof {
            gone_since,
            account: format!("on waking it found its container list {} old", length(elapsed)),
            quote: Quote::of_log(log, &complaint.line).noted("it says how long it was gone"),
        }
    })
}

fn missed_heartbeat(context: &Context, all: &[MissedHeartbeat], gap: &Gap) -> Option<StallProof> {
    let missed = all.iter().find(|missed| {
        missed.node == gap.node()
            && gap.run.first.since(missed.noticed - missed.waited) <= HEARTBEAT
            && missed.noticed + HEARTBEAT < gap.run.last
            && (gap.after.is_some() || alone_is_gone(context, gap, missed.noticed))
    })?;
    // A controller that misses most nodes at once has lost sight of them itself.
    let is_simultaneous = |other: &&MissedHeartbeat| {
        other.noticed.since(missed.noticed).max(missed.noticed.since(other.noticed)) <= GRACE
    };
    let lost: SortedSet<&str> =
        all.iter().filter(is_simultaneous).map(|other| other.node).collect();
    (lost.len() == 1 || lost.len() * 2 <= context.nodes().count()).then(|| StallProof {
        gone_since: missed.noticed - missed.waited,
        account: format!("the control plane missed its heartbeat at {}", missed.noticed.clock()),
        quote: missed.quote.clone().noted("its heartbeat is missed"),
    })
}

/// A journal that just ends may have been saved earlier, or its host may be off or have crashed.
fn alone_is_gone(context: &Context, gap: &Gap, noticed: Time) -> bool {
    let is_neighbour = |log: &&Log| log.node == gap.node() && is_continuous(log);
    let neighbours =
        || context.index.logs.iter().filter(is_neighbour).map(|log| &log.stream.activity);
    context.node(gap.node()).is_some_and(|node| !node.is_ready())
        && neighbours().filter_map(|activity| activity.span()).any(|span| span.last > noticed)
        && neighbours().flat_map(|activity| &activity.boots).all(|boot| boot.time < gap.run.first)
}

fn in_logs<'a>(context: &Context<'a>) -> impl Iterator<Item = MissedHeartbeat<'a>> {
    let read = |log: &'a Log, said: &'a SignalLine| {
        Some(MissedHeartbeat {
            node: captured(&said.captures, "node")?,
            noticed: said.line.time,
            waited: parse_duration(captured(&said.captures, "waited")?)?,
            quote: Quote::of_log(log, &said.line),
        })
    };
    context.whole_logs("kube-controller-manager").flat_map(move |log| {
        context.signal_lines(log, "heartbeat-missed").filter_map(move |said| read(log, said))
    })
}

/// Events outlive the log of a controller manager that has restarted.
fn in_events<'a>(context: &Context<'a>) -> impl Iterator<Item = MissedHeartbeat<'a>> {
    let events = context.objects.within("Event", "default").iter().map(Event);
    let not_ready =
        events.filter(|event| event.reason() == "NodeNotReady" && event.kind_about() == "Node");
    not_ready.flat_map(|event| {
        event.first().into_iter().chain(event.last()).map(move |noticed| MissedHeartbeat {
            node: event.about().2,
            noticed,
            waited: GRACE,
            quote: Quote::of_value(event.0, event.message(), Some(noticed)),
        })
    })
}
