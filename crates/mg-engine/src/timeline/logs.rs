//! New leaders and restarts, as logs show them.

use mg_diagnosis::EntryKind;
use mg_index::{Instance, Log, Pod};

use super::{CORE, Happening, new_leader};
use crate::context::Context;

pub(super) fn happenings<'a>(context: &Context<'a>) -> Vec<Happening<'a>> {
    let mut all = Vec::new();
    for log in context.index.logs.iter().filter(|log| CORE.contains(&&*log.component)) {
        let signal_lines = context
            .signal_lines(log, "lease-acquired")
            .chain(context.signal_lines(log, "etcd-leader"));
        all.extend(signal_lines.map(|signal_line| {
            Happening::at_line(
                EntryKind::Leader,
                log,
                &signal_line.line,
                new_leader(&log.component),
            )
            .of(&log.component)
        }));
    }
    all.extend(context.index.logs.iter().filter_map(|log| unrecorded_restart(context, log)));
    all
}

/// A previous log proves a restart even where the pod's status could not be written.
fn unrecorded_restart<'a>(context: &Context<'a>, log: &'a Log) -> Option<Happening<'a>> {
    let (namespace, name) = log.pod().filter(|_| log.instance() == Some(Instance::Previous))?;
    let pod = context.objects.find("Pod", namespace, name);
    let status = pod.and_then(|pod| Pod(pod).container(&log.component));
    if status.is_some_and(|status| status.path("lastState.terminated").exists()) {
        return None;
    }
    let text = format!("{} of {namespace}/{name} restarted", log.component);
    let last = log.stream.activity.last.as_ref()?;
    Some(Happening::at_line(EntryKind::Restart, log, last, text).of(&log.component))
}
