//! The silences of one container or unit.

use mg_diagnosis::GapClass;
use mg_index::{Instance, Log, Node, Pod, time_of};
use mg_logs::{Discontinuity, Line, Run, Silence};
use mg_sort::Order;

use super::host::Hosts;
use super::kubelet::Heartbeats;
use super::promises::{self, Promises};
use super::{is_continuous, kubelet, lease, server, speaks_in};
use crate::context::Context;
use crate::gap::Gap;

pub(super) fn gaps<'a>(context: &Context<'a>, hosts: &Hosts, files: &'a [Log]) -> Vec<Gap<'a>> {
    let files: Vec<&Log> = files.iter().filter(|log| is_continuous(log)).collect();
    let (mut gaps, heartbeats) = (Vec::new(), &Heartbeats::default());
    for &log in &files {
        let mut promises = Promises::new(context, log);
        for silence in &log.stream.activity.silences {
            let run = Run { first: silence.before.time, last: silence.after.time };
            // Another copy of the same log may be more complete.
            if !files.iter().any(|other| speaks_in(other, run)) {
                gaps.push(within_file(context, log, silence, &mut promises, heartbeats));
            }
        }
        gaps.extend(until_the_gather(context, log, &files, &mut promises, heartbeats));
    }
    gaps.extend(
        files.windows(2).filter_map(|pair| between_files(context, hosts, pair[0], pair[1])),
    );
    gaps.order_by_key(|gap| gap.run);
    gaps.dedup_by_key(|gap| gap.run);
    gaps
}

fn within_file<'a>(
    context: &Context<'a>,
    log: &'a Log,
    silence: &'a Silence,
    promises: &mut Promises<'a>,
    heartbeats: &Heartbeats<'a>,
) -> Gap<'a> {
    let gap = |class, reason: &str| {
        Gap::between((log, &silence.before), (log, &silence.after), class, reason)
    };
    let mut gap = match silence.discontinuity {
        Discontinuity::Boot => return gap(GapClass::Downtime, "the host booted in between"),
        Discontinuity::Process => {
            return gap(GapClass::Restart, "another process wrote the next line");
        }
        Discontinuity::None => gap(GapClass::Idle, idle_reason(context, log, &silence.before)),
    };
    promises.judge(&mut gap);
    server::judge(context, &mut gap);
    kubelet::judge(context, heartbeats, &mut gap);
    if gap.stall.is_none() {
        lease::judge_waking(context, &mut gap, &silence.after);
    }
    if gap.stall.is_none() {
        promises.judge_unseen_change(context, &mut gap);
    }
    gap
}

/// The end of a log is no silence, unless its writer still ran and was missed.
fn until_the_gather<'a>(
    context: &Context<'a>,
    log: &'a Log,
    files: &[&Log],
    promises: &mut Promises<'a>,
    heartbeats: &Heartbeats<'a>,
) -> Option<Gap<'a>> {
    let last = log.stream.activity.last.as_ref()?;
    let mut gap = Gap::between((log, last), (log, last), GapClass::Idle, "");
    (gap.after, gap.run.last) = (None, context.now);
    if gap.run.length() < context.question.gap + promises::RETRY
        || files.iter().any(|other| speaks_in(other, gap.run))
    {
        return None;
    }
    kubelet::judge(context, heartbeats, &mut gap);
    let is_running = log.instance() == Some(Instance::Current)
        && status(context, log).is_some_and(|status| status.path("state.running").exists());
    if is_running {
        promises.judge(&mut gap);
    }
    // The pods of a lost node still read Running.
    if is_running && gap.stall.is_none() && context.node(&log.node).is_none_or(Node::is_ready) {
        promises.judge_unseen_change(context, &mut gap);
        lease::judge_last_silence(context, &mut gap, context.now);
    }
    gap.stall.is_some().then_some(gap)
}

fn idle_reason(context: &Context, log: &Log, before: &Line) -> &'static str {
    let last = |signal| context.signals.last(log, signal, before.number);
    if last("lease-wanted") > last("lease-acquired") {
        "a standby: it was waiting for the lease"
    } else if context.signal_lines(log, "visit").next().is_some() {
        "no Machine was waiting, so nothing was due before the next resync"
    } else {
        "nothing was due: no retry was promised and no lease was lost"
    }
}

/// A silence between two files is a restart, unless they are parts of one run.
fn between_files<'a>(
    context: &Context,
    hosts: &Hosts,
    earlier: &'a Log,
    later: &'a Log,
) -> Option<Gap<'a>> {
    let restarts = || status(context, later)?.get("restartCount").as_u64();
    let run_number = |log: &Log| match log.instance()? {
        Instance::Rotated(number) => Some(u64::from(number)),
        Instance::Previous => restarts()?.checked_sub(1),
        Instance::Current | Instance::Extract => restarts(),
    };
    let restarted = (earlier.instance(), later.instance())
        == (Some(Instance::Previous), Some(Instance::Current))
        || run_number(earlier)? < run_number(later)?;
    let (before, after) =
        (earlier.stream.activity.last.as_ref()?, later.stream.activity.first.as_ref()?);
    let run = Run { first: before.time, last: after.time };
    let (class, reason) = match hosts.boots_in(&later.node, run) {
        true => (GapClass::Downtime, "its node booted between two runs of the container"),
        false => (GapClass::Restart, "it lies between two runs of the container"),
    };
    if !restarted || run.length() < context.question.gap {
        return None;
    }
    let mut gap = Gap::between((earlier, before), (later, after), class, reason);
    let killed = || time_of(status(context, later)?.path("lastState.terminated.finishedAt"));
    if class == GapClass::Restart
        && earlier.instance() == Some(Instance::Previous)
        && let Some(killed) = killed()
    {
        lease::judge_last_silence(context, &mut gap, killed.min(run.last));
    }
    Some(gap)
}

fn status<'a>(context: &Context<'a>, log: &Log) -> Option<mg_yaml::Value<'a>> {
    let (namespace, pod) = log.pod()?;
    Pod(context.objects.find("Pod", namespace, pod)?).container(&log.component)
}
