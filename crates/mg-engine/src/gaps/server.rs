//! An API server that says nothing while its clients wait for it.

use std::time::Duration;

use mg_diagnosis::wording::counted;
use mg_logs::Run;
use mg_sort::SortedSet;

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
    let mut timeouts = context.signals.during("api-timeout", silence).to_vec();
    timeouts.retain(|(_, said)| silence.first < said.line.time && said.line.time < silence.last);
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
