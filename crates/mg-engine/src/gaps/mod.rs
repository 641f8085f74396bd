//! Gives every long silence a class and a reason. `docs/gaps-and-ranking.md` has the method.

mod host;
mod idle;
mod kubelet;
mod lease;
mod meanwhile;
mod program;
mod promises;
mod server;

use mg_index::Log;
use mg_logs::{Run, Time};
use mg_sort::{Groups, Order};

use crate::context::Context;
use crate::gap::{Gap, Gaps};
use host::Hosts;

/// All gaps. They are classed once.
pub(crate) fn all<'c, 'a>(context: &'c Context<'a>) -> &'c Gaps<'a> {
    context.gaps.get_or_init(|| classify(context))
}

/// The gaps that are stalls with a proof of their own, in time order.
pub(crate) fn stalls<'c, 'a>(
    context: &'c Context<'a>,
) -> impl Iterator<Item = &'c Gap<'a>> + Clone {
    all(context).telling.iter().filter(|gap| gap.stall.is_some())
}

/// One writer at a time, since an old cluster has millions of idle gaps. Only those that touch a
/// silence of their whole host must wait for its other writers.
fn classify<'a>(context: &Context<'a>) -> Gaps<'a> {
    let (hosts, mut gaps) = (&Hosts::new(context), Gaps::default());
    let mut on_nodes = Vec::new();
    for files in context.index.writers() {
        match &*files[0].node {
            "" => gaps.add(context, program::gaps(context, hosts, files)),
            node => on_nodes.push((node, files)),
        }
    }
    for (node, writers) in Groups::from(on_nodes) {
        let Some(silences) = hosts.silences_of(context, node) else { continue };
        let mut waiting = Vec::new();
        for files in writers {
            let mut own = program::gaps(context, hosts, files);
            waiting.extend(own.extract_if(.., |gap| silences.touch(gap)));
            gaps.add(context, own);
        }
        silences.add_stalls(context, &mut waiting);
        gaps.add(context, waiting);
    }
    gaps.keep_longest_idle(context);
    let stalls = gaps.telling.iter_mut().filter(|gap| gap.stall.is_some());
    stalls.for_each(|gap| meanwhile::add(context, gap));
    gaps.telling.order_by_key(Gap::order);
    gaps
}

/// The Ready control-plane nodes whose logs all end long before the gather. The end of a log is no
/// silence, but it is missing evidence.
pub(crate) fn early_ends<'a>(context: &Context<'a>) -> Vec<(&'a str, Time)> {
    let hosts = &Hosts::new(context);
    let ready = context
        .nodes()
        .filter(|node| node.is_ready() && node.is_control_plane())
        .map(|node| &*node.0.name);
    ready.filter_map(|node| Some((node, hosts.early_end(node, context.now)?))).collect()
}

/// Whether a silence in this log can mean anything.
fn is_continuous(log: &Log) -> bool {
    use mg_index::Origin::{Collector, Kernel};
    !log.is_extract() && !matches!(log.origin, Collector | Kernel { .. }) && !log.is_installer()
}

/// Whether the log has a line strictly inside `silence`.
fn speaks_in(log: &Log, silence: Run) -> bool {
    let runs = &log.stream.activity.runs;
    runs.get(runs.partition_point(|run| run.last <= silence.first))
        .is_some_and(|run| run.first < silence.last)
}
