//! Each member's logs: the hours that they cover, and their symptoms hour by hour.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use mg_cluster::{Citation, Cluster};
use mg_diagnosis::wording::length;
use mg_index::Log;
use mg_logs::{Line, Minute, Run, SignalLine, Time};
use mg_query::Answer;
use mg_sort::{Order, SortedSet};
use serde::Serialize;

use super::symptoms::Symptom;
use super::words::{latest, moment};

/// What came this shortly before the end of a log still goes on.
pub(super) const RECENT: Duration = Duration::from_secs(5 * 60);
const LONGEST_ELECTION: Duration = Duration::from_secs(20);

/// All the logs of one member.
#[derive(Serialize)]
pub(super) struct MemberLog<'a> {
    pub member: String,
    files: Vec<Covered>,
    /// Only the hours with a symptom.
    hours: Vec<Hour>,
    #[serde(skip)]
    pub logs: Vec<&'a Log>,
}

#[derive(Serialize)]
struct Covered {
    first: Timestamp,
    last: Timestamp,
    #[serde(flatten)]
    citation: Citation,
}

#[derive(Serialize)]
struct Hour {
    hour: Timestamp,
    #[serde(flatten)]
    counts: Counts,
}

/// A member's symptoms in some stretch of time.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Counts {
    pub slow_requests: u64,
    pub slowest_request_seconds: f32,
    pub large_requests: u64,
    pub slow_syncs: u64,
    pub slowest_sync_seconds: f32,
    pub late_heartbeats: u64,
    pub slow_reads: u64,
    pub slow_peers: u64,
    pub backlogs: u64,
}

/// The logs of each member that has any, by its name.
pub(super) fn logs<'a>(cluster: &Cluster<'a>) -> Vec<MemberLog<'a>> {
    let mut by_member: BTreeMap<String, Vec<&Log>> = BTreeMap::new();
    for log in cluster.index.logs.iter().filter(|log| log.component == "etcd") {
        let member = match log.pod() {
            _ if !log.node.is_empty() => log.node.clone(),
            Some((_, pod)) => pod.strip_prefix("etcd-").unwrap_or(pod).to_owned(),
            None => cluster.index.bundle.short_path(&log.path).to_owned(),
        };
        by_member.entry(member).or_default().push(log);
    }
    let covered = |log: &&Log| {
        let span = log.stream.activity.span()?;
        let citation = cluster.cite_log(log, log.stream.activity.first.as_ref()?);
        Some(Covered { first: span.first.timestamp(), last: span.last.timestamp(), citation })
    };
    let member = |(member, logs): (String, Vec<&'a Log>)| {
        let files = logs.iter().filter_map(covered).collect();
        let own = MemberLog { member, files, hours: Vec::new(), logs };
        MemberLog { hours: own.count_hours(), ..own }
    };
    by_member.into_iter().map(member).collect()
}

/// An id or a term in a line about an election.
pub(super) fn captured<'l>(election: &'l SignalLine, wanted: &str) -> Option<&'l str> {
    let (_, value) = election.captures.iter().find(|(name, _)| **name == *wanted)?;
    value.split(|c: char| !c.is_ascii_hexdigit()).next()
}

impl<'a> MemberLog<'a> {
    pub(super) fn minutes(&self, symptom: Symptom) -> impl Iterator<Item = &Minute> {
        let tallies = self.logs.iter().flat_map(move |log| symptom.tallies(log));
        tallies.flat_map(|tally| &tally.minutes).filter(|minute| minute.first.is_dated())
    }

    /// The symptoms of the minutes that touch `run`.
    pub(super) fn counts(&self, run: Run) -> Counts {
        let within = |symptom| {
            let is_within =
                move |own: &&Minute| run.overlaps(Run { first: own.first, last: own.last });
            self.minutes(symptom).filter(is_within)
        };
        let count = |symptom| within(symptom).map(|minute| minute.count).sum();
        let worst =
            |symptom| within(symptom).flat_map(|own| &own.values).fold(0.0, |a, b| b.max(a));
        Counts {
            slow_requests: count(Symptom::SlowRequest),
            slowest_request_seconds: worst(Symptom::SlowRequest),
            large_requests: count(Symptom::LargeRequest),
            slow_syncs: count(Symptom::SlowSync),
            slowest_sync_seconds: worst(Symptom::SlowSync),
            late_heartbeats: count(Symptom::LateHeartbeat),
            slow_reads: count(Symptom::SlowRead),
            slow_peers: count(Symptom::SlowPeer),
            backlogs: count(Symptom::Backlog),
        }
    }

    /// Whether one run of the member spans this time, so that it was up throughout.
    pub(super) fn covers(&self, run: Run) -> bool {
        let mut spans = self.logs.iter().filter_map(|log| log.stream.activity.span());
        // A member that is well writes only every few minutes.
        spans.any(|span| span.first <= run.first && run.last <= span.last + RECENT)
    }

    /// The times in which it ran without a leader for longer than an election takes, each with
    /// the log and line at which it lost one.
    pub(super) fn leaderless(&self) -> Vec<(Run, (&Log, &Line))> {
        let of_log = |log: &'a Log| {
            let elections = &log.stream.signal_lines;
            let losses =
                elections.iter().enumerate().filter(|(_, own)| captured(own, "leader").is_none());
            losses.filter_map(move |(index, lost)| {
                let next = elections.get(index + 1).map(|next| next.line.time);
                let last = next.or(log.stream.activity.span().map(|span| span.last))?;
                let run = Run { first: lost.line.time, last };
                (run.length() >= LONGEST_ELECTION).then_some((run, (log, &lost.line)))
            })
        };
        self.logs.iter().copied().flat_map(of_log).collect()
    }

    /// Whether this time lies between two of its runs.
    pub(super) fn was_down_at(&self, time: Time) -> bool {
        let spans = || self.logs.iter().filter_map(|log| log.stream.activity.span());
        spans().any(|span| span.last < time)
            && spans().any(|span| time < span.first)
            && !spans().any(|span| span.first <= time && time <= span.last)
    }

    pub(super) fn ends_leaderless(&self) -> bool {
        self.leaderless().iter().any(|(run, _)| Some(run.last) == self.end())
    }

    fn end(&self) -> Option<Time> {
        self.files.iter().map(|file| file.last.into()).max()
    }

    pub(super) fn is_out_of_space(&self) -> bool {
        self.minutes(Symptom::OutOfSpace).any(|minute| Some(minute.last + RECENT) >= self.end())
    }

    fn count_hours(&self) -> Vec<Hour> {
        const HOUR: Duration = Duration::from_secs(3600);
        let minutes = Symptom::OF_SLOWNESS.into_iter().flat_map(|symptom| self.minutes(symptom));
        let hours: SortedSet<i64> = minutes.map(|minute| minute.first.minute() / 60).collect();
        let hour = |hour: i64| {
            let first = Time::from_epoch(hour as f64 * 3600.0)?;
            let counts = self.counts(Run { first, last: first + HOUR - Duration::from_micros(1) });
            Some(Hour { hour: first.timestamp(), counts })
        };
        hours.into_iter().filter_map(hour).collect()
    }
}

/// Such as `590 (worst 1.2s)`.
pub(super) fn with_worst(count: u64, seconds: f32) -> String {
    match Duration::try_from_secs_f32(seconds).ok().filter(|worst| !worst.is_zero()) {
        Some(worst) => format!("{count} (worst {})", length(worst)),
        None => count.to_string(),
    }
}

pub(super) fn write(answer: &mut Answer, logs: &[MemberLog]) {
    let mut hours: Vec<(&Hour, &str)> =
        logs.iter().flat_map(|log| log.hours.iter().map(|hour| (hour, &*log.member))).collect();
    hours.order_by_key(|(hour, member)| (hour.hour, *member));
    let rows =
        latest(answer, "Slowness by hour", &hours).iter().map(|(Hour { hour, counts }, member)| {
            [
                moment(*hour),
                (*member).to_owned(),
                with_worst(counts.slow_requests, counts.slowest_request_seconds),
                with_worst(counts.slow_syncs, counts.slowest_sync_seconds),
                counts.late_heartbeats.to_string(),
                counts.slow_reads.to_string(),
                counts.slow_peers.to_string(),
            ]
        });
    answer
        .table(["HOUR (UTC)", "MEMBER", "REQUESTS", "SYNCS", "HEARTBEATS", "READS", "PEERS"], rows);
    let files: Vec<(&str, &Covered)> =
        logs.iter().flat_map(|log| log.files.iter().map(|file| (&*log.member, file))).collect();
    let rows = latest(answer, "What the logs cover", &files).iter().map(|(member, file)| {
        [(*member).to_owned(), moment(file.first), moment(file.last), file.citation.to_string()]
    });
    answer.table(["MEMBER", "FROM (UTC)", "UNTIL", "SOURCE"], rows);
}
