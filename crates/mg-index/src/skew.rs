//! Notices clocks that disagree with the gather's, and puts their logs on its clock.
//!
//! Whether a fault goes on is judged by how long before the gather it last showed. With a clock that
//! is an hour ahead, all the errors of the last hour would seem to go on, and with one that is behind, none.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use mg_archive::Problem;
use mg_logs::{Line, Run, Time};
use mg_sort::Order;

use crate::log::{Log, Origin};
use crate::object::time_of;
use crate::objects::Objects;
use crate::views::Node;

/// A gather may fetch logs for this long after its last stamp.
const TOLERANCE: Duration = Duration::from_secs(10 * 60);

/// Every time zone is a multiple of this away from UTC.
const ZONE_STEP: Duration = Duration::from_secs(15 * 60);

/// How a clock differs from the gather's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skew {
    /// It shows a time that is so much later.
    Ahead(Duration),
    /// It shows a time that is so much earlier.
    Behind(Duration),
}

/// A node whose clock is wrong.
#[derive(Clone, Debug)]
pub struct SkewedClock {
    /// The node's name.
    pub node: String,
    /// How wrong it is, to within the length of the gather.
    pub skew: Skew,
    /// The member that shows what the clock read during the gather.
    pub path: Arc<str>,
    /// The line of that member.
    pub line: Line,
}

/// The latest time that a node wrote down.
struct Reading {
    path: Arc<str>,
    line: Line,
}

/// What a node's clock read, by its Lease and by the kubelet's time before its containers' lines.
#[derive(Default)]
struct Readings {
    lease: Option<Reading>,
    logs: Option<Reading>,
}

impl Readings {
    fn latest(&self) -> Option<&Reading> {
        self.lease.iter().chain(&self.logs).max_by_key(|reading| reading.line.time)
    }
}

/// The clocks of the nodes.
pub(crate) struct NodeClocks(BTreeMap<String, Readings>);

impl NodeClocks {
    pub(crate) fn read(objects: &Objects, logs: &[Log]) -> NodeClocks {
        let mut ends: HashMap<&str, Vec<(&Log, &Line)>> = HashMap::default();
        for log in logs.iter().filter(|log| matches!(log.origin, Origin::Container { .. })) {
            let last = log.stream.activity.last.iter().filter(|line| line.time.has_year());
            ends.entry(&log.node).or_default().extend(last.map(|line| (log, line)));
        }
        let mut clocks: BTreeMap<String, Readings> = BTreeMap::new();
        for (node, mut ends) in ends {
            // One log alone could be any program's mistake.
            ends.order_by_key(|(_, line)| line.time);
            if let Some(&(log, line)) = ends.iter().rev().nth(1) {
                let reading = Reading { path: Arc::clone(&log.path), line: line.clone() };
                clocks.entry(node.to_owned()).or_default().logs = Some(reading);
            }
        }
        for lease in objects.within("Lease", "kube-node-lease") {
            let field = lease.get("spec.renewTime");
            let Some(time) = time_of(field) else { continue };
            let line = Line { number: field.line().into(), time, text: field.str().to_owned() };
            let reading = Reading { path: Arc::clone(&lease.path), line };
            clocks.entry(lease.name.to_string()).or_default().lease = Some(reading);
        }
        NodeClocks(clocks)
    }

    /// Why the `timestamp` files cannot be right, if most nodes go on long after them.
    pub(crate) fn contradiction(&self, stamped: Run) -> Option<Problem> {
        let times = self.0.values().filter_map(|readings| Some(readings.latest()?.line.time));
        let mut later: Vec<Time> =
            times.clone().filter(|time| time.since(stamped.last) > TOLERANCE).collect();
        later.order();
        let earliest = later.first().filter(|_| later.len() * 2 > times.count())?;
        let message = format!(
            "was not used: it says {}, but the cluster's logs and leases go on until {} or later, \
             so the latest time in the input stands for the gather",
            to_the_second(stamped.last),
            to_the_second(*earliest)
        );
        Some(Problem { path: "timestamp".to_owned(), message })
    }

    pub(crate) fn skewed(&self, objects: &Objects, stamped: Run) -> Vec<SkewedClock> {
        let is_fresh = |lease: &Reading| stamped.first.since(lease.line.time) < TOLERANCE;
        let leases_are_written =
            self.0.values().filter_map(|node| node.lease.as_ref()).any(is_fresh);
        let skewed = |(node, readings): (&String, &Readings)| {
            let Reading { path, line } = readings.latest().filter(|_| !node.is_empty())?;
            // A node that had really stopped then would have served no logs, and would not be Ready.
            let seems_to_have_stopped = || {
                let (lease, logs) = readings.lease.as_ref().zip(readings.logs.as_ref())?;
                let is_ready = Node(objects.find("Node", "", node)?).is_ready();
                let apart = line.time.since(lease.line.time.min(logs.line.time));
                Some(is_ready && leases_are_written && apart < TOLERANCE / 2)
            };
            let skew = match (line.time.since(stamped.last), stamped.first.since(line.time)) {
                (ahead, _) if ahead > TOLERANCE => Skew::Ahead(ahead),
                (_, behind) if behind > TOLERANCE && seems_to_have_stopped()? => {
                    Skew::Behind(behind)
                }
                _ => return None,
            };
            Some(SkewedClock {
                node: node.clone(),
                skew,
                path: Arc::clone(path),
                line: line.clone(),
            })
        };
        self.0.iter().filter_map(skewed).collect()
    }
}

impl Skew {
    /// Moves a log's times onto the gather's clock.
    pub(crate) fn correct(self, log: &mut Log, shortest_silence: Duration) {
        let corrected = |time: Time| match self {
            _ if !time.is_dated() => time,
            Skew::Ahead(by) => time - by,
            Skew::Behind(by) => time + by,
        };
        log.stream.retime(&corrected, shortest_silence);
    }
}

/// Deals with a log that goes on after the gather although its node's clock is right, and says what was done.
pub(crate) fn outlasting(
    log: &mut Log,
    stamped: Run,
    shortest_silence: Duration,
) -> Option<Problem> {
    let last = log.stream.activity.last.as_ref()?.time;
    let excess = Some(last.since(stamped.last)).filter(|excess| *excess > TOLERANCE)?;
    let silences = &mut log.stream.activity.silences;
    let count = silences.len();
    let is_jump =
        |before: Time, after: Time| after > stamped.last && after.since(before) > excess / 2;
    silences.retain(|silence| !is_jump(silence.before.time, silence.after.time));
    let outcome = if silences.len() < count {
        "the jump to that time is not counted as a silence".to_owned()
    } else if log.is_loose() {
        "it is judged as later evidence".to_owned()
    } else {
        let zones = (excess - TOLERANCE / 2).as_secs().div_ceil(ZONE_STEP.as_secs());
        let offset = Duration::from_secs(zones * ZONE_STEP.as_secs());
        Skew::Ahead(offset).correct(log, shortest_silence);
        format!(
            "its times were moved back by {} minutes, as if they were in local time",
            offset.as_secs() / 60
        )
    };
    let message = format!("goes on until {}, after the gather; {outcome}", to_the_second(last));
    Some(Problem { path: log.path.to_string(), message })
}

fn to_the_second(time: Time) -> String {
    format!("{:.0}", time.timestamp())
}
