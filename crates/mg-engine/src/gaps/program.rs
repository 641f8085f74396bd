//! The silences of one container or unit.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_diagnosis::GapClass;
use mg_diagnosis::wording::{length, list};
use mg_index::{Instance, Log, Pod};
use mg_logs::{Discontinuity, Line, Run, SignalLine, Silence};

use super::host::Hosts;
use super::{is_continuous, server, speaks_in};
use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::{Quote, captured};

/// machine-controller revisits a waiting Machine after this long.
const RETRY: Duration = Duration::from_secs(30);
/// Healthy controllers have been seen to take 98 s.
const LATEST_RETRY: Duration = Duration::from_secs(110);
/// An older promise was for a Machine that has since been removed.
const STALE_PROMISE: Duration = Duration::from_secs(300);
/// A leader that wakes works on until its renew deadline passes.
const AFTER_WAKING: Duration = Duration::from_secs(30);
/// The longest usual renew deadline, and so the time in which API errors can explain a lost lease.
const RENEW_DEADLINE: Duration = Duration::from_secs(120);

pub(super) fn gaps<'a>(context: &Context<'a>, hosts: &Hosts, files: &'a [Log]) -> Vec<Gap<'a>> {
    let files: Vec<&Log> = files.iter().filter(|log| is_continuous(log)).collect();
    let mut gaps: Vec<Gap> = Vec::new();
    for &log in &files {
        let mut promises = Promises::new(context, log);
        for silence in &log.stream.activity.silences {
            let run = Run { first: silence.before.time, last: silence.after.time };
            // Another copy of the same log may be more complete.
            if !files.iter().any(|other| speaks_in(other, run)) {
                gaps.push(within_file(context, log, silence, &mut promises));
            }
        }
        gaps.extend(promises.overdue_at_end());
    }
    gaps.extend(
        files.windows(2).filter_map(|pair| between_files(context, hosts, pair[0], pair[1])),
    );
    gaps.sort_by_key(|gap| gap.run);
    gaps.dedup_by_key(|gap| gap.run);
    gaps
}

fn within_file<'a>(
    context: &Context<'a>,
    log: &'a Log,
    silence: &'a Silence,
    promises: &mut Promises,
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
    if gap.stall.is_none() {
        judge_lease(context, &mut gap, &silence.after);
    }
    gap
}

/// The number of the last line with this signal, up to `line`.
fn last_signal(context: &Context, log: &Log, signal: &str, line: &Line) -> Option<u64> {
    let numbers = context.signal_lines(log, signal).map(|signal_line| signal_line.line.number);
    numbers.take_while(|number| *number <= line.number).last()
}

fn idle_reason(context: &Context, log: &Log, before: &Line) -> &'static str {
    let last = |signal| last_signal(context, log, signal, before);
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
    (restarted && run.length() >= context.shortest_silence)
        .then(|| Gap::between((earlier, before), (later, after), class, reason))
}

fn status<'a>(context: &Context<'a>, log: &Log) -> Option<mg_yaml::Value<'a>> {
    let (namespace, pod) = log.pod()?;
    Pod(context.objects.find("Pod", namespace, pod)?).container(&log.component)
}

/// Follows, for each Machine, whether the controller owes it a visit.
struct Promises<'s, 'a> {
    context: &'s Context<'a>,
    log: &'a Log,
    /// Each promise (true) and visit, in order.
    signal_lines: Vec<(bool, &'a SignalLine)>,
    read: usize,
    /// The latest promise to each Machine, and whether a visit has begun since.
    open: BTreeMap<&'a str, (&'a SignalLine, bool)>,
}

fn machine(signal_line: &SignalLine) -> &str {
    captured(&signal_line.captures, "machine").unwrap_or("a Machine")
}

impl<'s, 'a> Promises<'s, 'a> {
    fn new(context: &'s Context<'a>, log: &'a Log) -> Self {
        let promises = context.signal_lines(log, "promise").map(|signal_line| (true, signal_line));
        let mut signal_lines: Vec<_> = promises
            .chain(context.signal_lines(log, "visit").map(|signal_line| (false, signal_line)))
            .collect();
        signal_lines.sort_by_key(|(_, signal_line)| signal_line.line.number);
        Promises { context, log, signal_lines, read: 0, open: BTreeMap::new() }
    }

    /// The promises that stand after `line`. Lines must be asked about in order.
    fn open_after(&mut self, line: &Line) -> Vec<&'a SignalLine> {
        while let Some(&(is_promise, signal_line)) = self
            .signal_lines
            .get(self.read)
            .filter(|(_, signal_line)| signal_line.line.number <= line.number)
        {
            if is_promise {
                self.open.insert(machine(signal_line), (signal_line, false));
            } else if let Some((promise, false)) = self.open.remove(machine(signal_line)) {
                self.open.insert(machine(signal_line), (promise, true));
            }
            self.read += 1;
        }
        // A visit that the silence interrupted still ends in a new promise.
        let still_waits = |name: &str| {
            let mut later = self.signal_lines[self.read..]
                .iter()
                .filter(|(_, signal_line)| machine(signal_line) == name)
                .take(2);
            later.any(|(is_promise, _)| *is_promise)
        };
        let open = self
            .open
            .iter()
            .filter(|(_, (promise, _))| line.time.since(promise.line.time) <= STALE_PROMISE);
        open.filter(|(name, (_, visited))| !visited || still_waits(name))
            .map(|(_, (promise, _))| *promise)
            .collect()
    }

    fn judge(&mut self, gap: &mut Gap) {
        let open = self.open_after(gap.before.1);
        let Some(last) = open
            .iter()
            .max_by_key(|signal_line| signal_line.line.number)
            .filter(|_| gap.run.length() > LATEST_RETRY)
        else {
            return;
        };
        let machines: Vec<String> =
            open.iter().map(|signal_line| machine(signal_line).to_owned()).collect();
        let reason = format!(
            "at {} it promised to revisit {} in {}, and then wrote nothing for {}",
            last.line.time.clock(),
            list(&machines, 2),
            length(RETRY),
            length(gap.run.length())
        );
        gap.stalled(
            Stall::Promise(machines),
            reason,
            [Quote::of_log(self.log, &last.line).noted("the promise")],
        );
    }

    /// The end of a log is no silence, unless a running container was long overdue.
    fn overdue_at_end(&mut self) -> Option<Gap<'a>> {
        let (log, context) = (self.log, self.context);
        let last = log.stream.activity.last.as_ref().filter(|_| {
            !self.signal_lines.is_empty() && log.instance() == Some(Instance::Current)
        })?;
        let running = status(context, log)?.path("state.running").exists();
        let mut gap = Gap::between((log, last), (log, last), GapClass::Idle, "");
        (gap.after, gap.run.last) = (None, context.now);
        self.judge(&mut gap);
        (running && gap.stall.is_some() && gap.run.length() >= context.shortest_silence + RETRY)
            .then_some(gap)
    }
}

/// A leader that froze loses its lease on waking. If the API or a shutdown is to blame, it says so first.
fn judge_lease(context: &Context, gap: &mut Gap, after: &Line) {
    let log = gap.before.0;
    let Some(lost) = context
        .signal_lines(log, "lease-lost")
        .find(|signal_line| signal_line.line.number >= after.number)
    else {
        return;
    };
    let (lease, time) = (captured(&lost.captures, "lease").unwrap_or("its lease"), lost.line.time);
    let just_before = |signal_line: &SignalLine| {
        signal_line.line.number < lost.line.number
            && time.since(signal_line.line.time) <= RENEW_DEADLINE
    };
    let last = |signal| last_signal(context, log, signal, gap.before.1);
    let was_leading = last("lease-lost") <= last("lease-acquired");
    if !was_leading || time.since(after.time) > RENEW_DEADLINE {
        return;
    }
    let others = || context.index.logs.iter().filter(|other| other.writer() != log.writer());
    let in_silence = |signal_line: &&SignalLine| {
        gap.run.first < signal_line.line.time
            && signal_line.line.time + AFTER_WAKING < gap.run.last
            && captured(&signal_line.captures, "lease") == Some(lease)
    };
    let takeover = others().find_map(|other| {
        Some((other, context.signal_lines(other, "lease-acquired").find(in_silence)?))
    });
    // A running leader gives up before its lease can be taken, so its errors on waking mean nothing.
    let mut complaints =
        context.signal_lines(log, "lease-error").chain(context.signal_lines(log, "shutdown"));
    if takeover.is_none() && complaints.any(just_before) {
        return "it was idle; it reported API errors or a shutdown before it lost its lease"
            .clone_into(&mut gap.reason);
    }
    let nearby = |signal_line: &SignalLine| {
        time.since(signal_line.line.time).max(signal_line.line.time.since(time)) <= RENEW_DEADLINE
    };
    let troubled = |other: &Log| {
        other.node != log.node
            && context
                .signal_lines(other, "lease-error")
                .chain(context.signal_lines(other, "lease-lost"))
                .any(nearby)
    };
    if takeover.is_none() && (time.since(after.time) > AFTER_WAKING || others().any(troubled)) {
        return "it was idle; its lease was lost later, or when other nodes could not reach the API".clone_into(&mut gap.reason);
    }
    let reason =
        format!("it lost the lease {lease} on waking, though the API had not failed it before");
    let takeover = takeover.map(|(other, signal_line)| {
        Quote::of_log(other, &signal_line.line).noted("a standby took the lease during the silence")
    });
    gap.stalled(
        Stall::Lease(lease.to_owned()),
        reason,
        [Quote::of_log(log, &lost.line).noted("the lost lease")].into_iter().chain(takeover),
    );
}
