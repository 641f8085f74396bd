//! The silences of one container or unit.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_diagnosis::GapClass;
use mg_index::{Instance, Log, Pod};
use mg_logs::{Line, Mark, Run, Seam, Silence};

use super::host::Hosts;
use super::{Gap, Stall, is_continuous, server, speaks_in};
use crate::scene::Scene;
use crate::sighting::{Quote, captured};
use crate::wording::{clock, length, list};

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

pub(super) fn gaps<'a>(scene: &Scene<'a>, hosts: &Hosts, files: &'a [Log]) -> Vec<Gap<'a>> {
    let files: Vec<&Log> = files.iter().filter(|log| is_continuous(log)).collect();
    let mut gaps: Vec<Gap> = Vec::new();
    for &log in &files {
        let mut promises = Promises::new(scene, log);
        for silence in &log.stream.activity.silences {
            let run = Run { first: silence.before.time, last: silence.after.time };
            // Another copy of the same log may be more complete.
            if !files.iter().any(|other| speaks_in(other, run)) {
                gaps.push(within_file(scene, log, silence, &mut promises));
            }
        }
        gaps.extend(promises.overdue_at_end());
    }
    gaps.extend(files.windows(2).filter_map(|pair| between_files(scene, hosts, pair[0], pair[1])));
    gaps.sort_by_key(|gap| gap.run);
    gaps.dedup_by_key(|gap| gap.run);
    gaps
}

fn within_file<'a>(
    scene: &Scene<'a>,
    log: &'a Log,
    silence: &'a Silence,
    promises: &mut Promises,
) -> Gap<'a> {
    let gap = |class, reason: &str| {
        Gap::between((log, &silence.before), (log, &silence.after), class, reason)
    };
    let mut gap = match silence.seam {
        Seam::Boot => return gap(GapClass::Downtime, "the host booted in between"),
        Seam::Process => return gap(GapClass::Restart, "another process wrote the next line"),
        Seam::None => gap(GapClass::Idle, idle_reason(scene, log, &silence.before)),
    };
    promises.judge(&mut gap);
    server::judge(scene, &mut gap);
    if gap.stall.is_none() {
        judge_lease(scene, &mut gap, &silence.after);
    }
    gap
}

/// The number of the last line with this signal, up to `line`.
fn last_mark(scene: &Scene, log: &Log, signal: &str, line: &Line) -> Option<u64> {
    let numbers = scene.marks(log, signal).map(|mark| mark.line.number);
    numbers.take_while(|number| *number <= line.number).last()
}

fn idle_reason(scene: &Scene, log: &Log, before: &Line) -> &'static str {
    let last = |signal| last_mark(scene, log, signal, before);
    if last("lease-wanted") > last("lease-acquired") {
        "a standby: it was waiting for the lease"
    } else if scene.marks(log, "visit").next().is_some() {
        "no Machine was waiting, so nothing was due before the next resync"
    } else {
        "nothing was due: no retry was promised and no lease was lost"
    }
}

/// A silence between two files is a restart, unless they are parts of one run.
fn between_files<'a>(
    scene: &Scene,
    hosts: &Hosts,
    earlier: &'a Log,
    later: &'a Log,
) -> Option<Gap<'a>> {
    let restarts = || status(scene, later)?.get("restartCount").as_u64();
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
    (restarted && run.length() >= scene.shortest_silence)
        .then(|| Gap::between((earlier, before), (later, after), class, reason))
}

fn status<'a>(scene: &Scene<'a>, log: &Log) -> Option<mg_yaml::Value<'a>> {
    let (namespace, pod) = log.pod()?;
    Pod(scene.objects.find("Pod", namespace, pod)?).container(&log.component)
}

/// Follows, for each Machine, whether the controller owes it a visit.
struct Promises<'s, 'a> {
    scene: &'s Scene<'a>,
    log: &'a Log,
    /// Each promise (true) and visit, in order.
    marks: Vec<(bool, &'a Mark)>,
    read: usize,
    /// The latest promise to each Machine, and whether a visit has begun since.
    open: BTreeMap<&'a str, (&'a Mark, bool)>,
}

fn machine(mark: &Mark) -> &str {
    captured(&mark.captures, "machine").unwrap_or("a Machine")
}

impl<'s, 'a> Promises<'s, 'a> {
    fn new(scene: &'s Scene<'a>, log: &'a Log) -> Self {
        let promises = scene.marks(log, "promise").map(|mark| (true, mark));
        let mut marks: Vec<_> =
            promises.chain(scene.marks(log, "visit").map(|mark| (false, mark))).collect();
        marks.sort_by_key(|(_, mark)| mark.line.number);
        Promises { scene, log, marks, read: 0, open: BTreeMap::new() }
    }

    /// The promises that stand after `line`. Lines must be asked about in order.
    fn standing_after(&mut self, line: &Line) -> Vec<&'a Mark> {
        while let Some(&(is_promise, mark)) =
            self.marks.get(self.read).filter(|(_, mark)| mark.line.number <= line.number)
        {
            if is_promise {
                self.open.insert(machine(mark), (mark, false));
            } else if let Some((promise, false)) = self.open.remove(machine(mark)) {
                self.open.insert(machine(mark), (promise, true));
            }
            self.read += 1;
        }
        // A visit that the silence interrupted still ends in a new promise.
        let still_waits = |name: &str| {
            let mut later =
                self.marks[self.read..].iter().filter(|(_, mark)| machine(mark) == name).take(2);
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
        let standing = self.standing_after(gap.before.1);
        let Some(last) = standing
            .iter()
            .max_by_key(|mark| mark.line.number)
            .filter(|_| gap.run.length() > LATEST_RETRY)
        else {
            return;
        };
        let machines: Vec<String> = standing.iter().map(|mark| machine(mark).to_owned()).collect();
        let reason = format!(
            "at {} it promised to revisit {} in {}, and then wrote nothing for {}",
            clock(last.line.time),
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
        let (log, scene) = (self.log, self.scene);
        let last = log
            .stream
            .activity
            .last
            .as_ref()
            .filter(|_| !self.marks.is_empty() && log.instance() == Some(Instance::Current))?;
        let running = status(scene, log)?.path("state.running").exists();
        let mut gap = Gap::between((log, last), (log, last), GapClass::Idle, "");
        (gap.after, gap.run.last) = (None, scene.now);
        self.judge(&mut gap);
        (running && gap.stall.is_some() && gap.run.length() >= scene.shortest_silence + RETRY)
            .then_some(gap)
    }
}

/// A leader that froze loses its lease on waking. If the API or a shutdown is to blame, it says so first.
fn judge_lease(scene: &Scene, gap: &mut Gap, after: &Line) {
    let log = gap.before.0;
    let Some(lost) = scene.marks(log, "lease-lost").find(|mark| mark.line.number >= after.number)
    else {
        return;
    };
    let (lease, time) = (captured(&lost.captures, "lease").unwrap_or("its lease"), lost.line.time);
    let just_before = |mark: &Mark| {
        mark.line.number < lost.line.number && time.since(mark.line.time) <= RENEW_DEADLINE
    };
    let last = |signal| last_mark(scene, log, signal, gap.before.1);
    let was_leading = last("lease-lost") <= last("lease-acquired");
    if !was_leading || time.since(after.time) > RENEW_DEADLINE {
        return;
    }
    let others = || scene.index.logs.iter().filter(|other| other.writer() != log.writer());
    let in_silence = |mark: &&Mark| {
        gap.run.first < mark.line.time
            && mark.line.time + AFTER_WAKING < gap.run.last
            && captured(&mark.captures, "lease") == Some(lease)
    };
    let takeover = others()
        .find_map(|other| Some((other, scene.marks(other, "lease-acquired").find(in_silence)?)));
    // A running leader gives up before its lease can be taken, so its errors on waking mean nothing.
    let mut complaints = scene.marks(log, "lease-error").chain(scene.marks(log, "shutdown"));
    if takeover.is_none() && complaints.any(just_before) {
        return "it was idle; it reported API errors or a shutdown before it lost its lease"
            .clone_into(&mut gap.reason);
    }
    let nearby =
        |mark: &Mark| time.since(mark.line.time).max(mark.line.time.since(time)) <= RENEW_DEADLINE;
    let troubled = |other: &Log| {
        other.node != log.node
            && scene.marks(other, "lease-error").chain(scene.marks(other, "lease-lost")).any(nearby)
    };
    if takeover.is_none() && (time.since(after.time) > AFTER_WAKING || others().any(troubled)) {
        return "it was idle; its lease was lost later, or when other nodes could not reach the API".clone_into(&mut gap.reason);
    }
    let reason =
        format!("it lost the lease {lease} on waking, though the API had not failed it before");
    let takeover = takeover.map(|(other, mark)| {
        Quote::of_log(other, &mark.line).noted("a standby took the lease during the silence")
    });
    gap.stalled(
        Stall::Lease(lease.to_owned()),
        reason,
        [Quote::of_log(log, &lost.line).noted("the lost lease")].into_iter().chain(takeover),
    );
}
