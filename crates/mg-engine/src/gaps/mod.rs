//! Gives every long silence a class and a reason. `docs/gaps-and-ranking.md` has the method.

mod host;
mod kubelet;
mod lease;
mod meanwhile;
mod program;
mod promises;
mod server;

use mg_index::Log;
use mg_logs::{Line, Run, Time};

use crate::context::Context;
use crate::gap::{Gap, Stall};
use host::Hosts;

/// All gaps, in time order. They are classed once.
pub(crate) fn all<'c, 'a>(context: &'c Context<'a>) -> &'c [Gap<'a>] {
    context.gaps.get_or_init(|| classify(context))
}

fn classify<'a>(context: &Context<'a>) -> Vec<Gap<'a>> {
    let hosts = &Hosts::new(context);
    let mut gaps: Vec<Gap> =
        context.index.writers().flat_map(|files| program::gaps(context, hosts, files)).collect();
    hosts.add_stalls(context, &mut gaps);
    gaps.iter_mut().filter(|gap| gap.stall.is_some()).for_each(|gap| meanwhile::add(context, gap));
    gaps.sort_by_key(|gap| {
        (gap.run, gap.stall != Some(Stall::Host), &gap.before.0.path, gap.before.1.number)
    });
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

/// The number of the last line with this signal, up to `line`.
fn last_signal(context: &Context, log: &Log, signal: &str, line: &Line) -> Option<u64> {
    let numbers = context.signal_lines(log, signal).map(|signal_line| signal_line.line.number);
    numbers.take_while(|number| *number <= line.number).last()
}
