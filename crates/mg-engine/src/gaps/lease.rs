//! A leader that says nothing while its lease runs out.

use std::time::Duration;

use mg_index::Log;
use mg_logs::{Line, Run, Time};

use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::{Quote, captured};

/// A leader that wakes works on until its renew deadline passes.
const AFTER_WAKING: Duration = Duration::from_secs(30);
/// The longest usual renew deadline, and so the time in which API errors can explain a lost lease.
const RENEW_DEADLINE: Duration = Duration::from_secs(120);

/// A leader that froze loses its lease on waking. If the API or a shutdown is to blame, it says so first.
pub(super) fn judge_waking(context: &Context, gap: &mut Gap, after: &Line) {
    let log = gap.before.0;
    let Some(lost) = context.signals.next(log, "lease-lost", after.number) else { return };
    let (lease, time) = (captured(&lost.captures, "lease").unwrap_or("its lease"), lost.line.time);
    let last = |signal| context.signals.last(log, signal, gap.before.1.number);
    let was_leading = last("lease-lost") <= last("lease-acquired");
    if !was_leading || time.since(after.time) > RENEW_DEADLINE {
        return;
    }
    let around = Run { first: time - RENEW_DEADLINE, last: time + RENEW_DEADLINE };
    let said = |signals: [&'static str; 2]| {
        signals.into_iter().flat_map(move |signal| context.signals.during(signal, around))
    };
    let takeover = takeover(context, log, lease, gap.run);
    // A running leader gives up before its lease can be taken, so its errors on waking mean nothing.
    let has_complained = said(["lease-error", "shutdown"])
        .any(|&(other, said)| std::ptr::eq(other, log) && said.line.number < lost.line.number);
    if takeover.is_none() && has_complained {
        return "it was idle; it reported API errors or a shutdown before it lost its lease"
            .clone_into(&mut gap.reason);
    }
    let are_others_troubled = said(["lease-error", "lease-lost"])
        .any(|(other, _)| other.writer() != log.writer() && other.node != log.node);
    if takeover.is_none() && (time.since(after.time) > AFTER_WAKING || are_others_troubled) {
        return "it was idle; its lease was lost later, or when other nodes could not reach the API".clone_into(&mut gap.reason);
    }
    let reason =
        format!("it lost the lease {lease} on waking, though the API had not failed it before");
    gap.stalled(
        Stall::Lease(lease.to_owned()),
        reason,
        [Quote::of_log(log, &lost.line).noted("the lost lease")].into_iter().chain(takeover),
    );
}

/// A leader that never woke: it was killed in its sleep at `alive_until`, or still sleeps.
/// One that runs says so before its lease can pass to a standby.
pub(super) fn judge_last_silence(context: &Context, gap: &mut Gap, alive_until: Time) {
    let (log, before) = gap.before;
    let Some(acquired) = context.signal_lines(log, "lease-acquired").next_back() else { return };
    let gave_up = ["lease-lost", "shutdown"].iter().any(|signal| {
        context.signals.last(log, signal, before.number) > Some(acquired.line.number)
    });
    let Some(lease) = captured(&acquired.captures, "lease").filter(|_| !gave_up) else { return };
    if let Some(proof) = takeover(context, log, lease, Run { last: alive_until, ..gap.run }) {
        let reason = format!(
            "a standby took the lease {lease} at {}, while its container still ran",
            proof.line.time.clock()
        );
        gap.stalled(Stall::Lease(lease.to_owned()), reason, [proof]);
    }
}

/// The line on which another program took this lease, well inside the silence.
fn takeover(context: &Context, leader: &Log, lease: &str, silence: Run) -> Option<Quote> {
    // The hosted control planes of one cluster all use the same names for their leases.
    let is_peer = |other: &&Log| {
        let namespaces = leader.pod().zip(other.pod());
        other.writer() != leader.writer() && namespaces.is_none_or(|(own, its)| own.0 == its.0)
    };
    let (other, taken) =
        context.signals.during("lease-acquired", silence).iter().find(|(other, said)| {
            is_peer(other)
                && silence.first < said.line.time
                && said.line.time + AFTER_WAKING < silence.last
                && captured(&said.captures, "lease") == Some(lease)
        })?;
    Some(Quote::of_log(other, &taken.line).noted("a standby took the lease during the silence"))
}
