//! An API server that says nothing while its clients wait for it.

use std::time::Duration;

use mg_diagnosis::wording::counted;
use mg_index::Log;
use mg_logs::{Run, SignalLine};
use mg_sort::{Order, SortedSet};

use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::Quote;

/// Clients notice a frozen server within this time. One that was quiet for longer was only idle.
const NOTICED: Duration = Duration::from_secs(60);

/// A server that waits for etcd or a webhook logs every request that it gives up on.
pub(super) fn judge(context: &Context, gap: &mut Gap) {
    let (server, silence) = (gap.before.0, gap.run);
    if server.component != "kube-apiserver" {
        return;
    }
    let mut timeouts: Vec<(&Log, &SignalLine)> = (context.index.logs.iter())
        .flat_map(|log| {
            context.signal_lines(log, "api-timeout").map(move |signal_line| (log, signal_line))
        })
        .filter(|(_, signal_line)| {
            silence.first < signal_line.line.time && signal_line.line.time < silence.last
        })
        .collect();
    timeouts.order_by_key(|(_, signal_line)| signal_line.line.time);
    let (Some(&(client, first)), Some((_, last))) = (timeouts.first(), timeouts.last()) else {
        return;
    };
    let waiting = Run { first: first.line.time, last: last.line.time };
    let throughout =
        waiting.first.since(silence.first) <= NOTICED && waiting.length() >= silence.length() / 2;
    // The clients of a single other node may be cut off themselves.
    let nodes: SortedSet<&String> = timeouts.iter().map(|(log, _)| &log.node).collect();
    if throughout && (nodes.len() >= 2 || nodes.contains(&server.node)) {
        let reason = format!(
            "{} from {} timed out, and it logged none of them",
            counted(timeouts.len(), "request"),
            counted(nodes.len(), "node")
        );
        let proof = Quote::of_log(client, &first.line).noted("a client waits in vain");
        gap.stalled(Stall::Server, reason, [proof]);
    }
}
