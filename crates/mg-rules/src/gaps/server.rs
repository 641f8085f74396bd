//! An API server that says nothing while its clients wait for it.

use std::collections::BTreeSet;
use std::time::Duration;

use mg_index::Log;
use mg_logs::{Mark, Run};

use super::{Gap, Stall};
use crate::scene::Scene;
use crate::sighting::Quote;
use crate::wording::counted;

/// Clients notice a frozen server within this time. One that was quiet for longer was only idle.
const NOTICED: Duration = Duration::from_secs(60);

/// A server that waits for etcd or a webhook logs every request that it gives up on.
pub(super) fn judge(scene: &Scene, gap: &mut Gap) {
    let (server, silence) = (gap.before.0, gap.run);
    if server.component != "kube-apiserver" {
        return;
    }
    let mut timeouts: Vec<(&Log, &Mark)> = (scene.index.logs.iter())
        .flat_map(|log| scene.marks(log, "api-timeout").map(move |mark| (log, mark)))
        .filter(|(_, mark)| silence.first < mark.line.time && mark.line.time < silence.last)
        .collect();
    timeouts.sort_by_key(|(_, mark)| mark.line.time);
    let (Some(&(client, first)), Some((_, last))) = (timeouts.first(), timeouts.last()) else {
        return;
    };
    let waiting = Run { first: first.line.time, last: last.line.time };
    let throughout =
        waiting.first.since(silence.first) <= NOTICED && waiting.length() >= silence.length() / 2;
    // The clients of a single other node may be cut off themselves.
    let nodes: BTreeSet<&String> = timeouts.iter().map(|(log, _)| &log.node).collect();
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
