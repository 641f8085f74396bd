//! The stretches in which a member was slow, each with what its lines say of the cause.

use std::time::Duration;

use jiff::Timestamp;
use mg_cluster::{Citation, Cluster};
use mg_diagnosis::EtcdMember;
use mg_diagnosis::wording::{counted, whole_length};
use mg_logs::{Minute, Run};
use mg_query::Answer;
use mg_sort::Order;
use serde::Serialize;

use super::members::{Counts, MemberLog, RECENT, with_worst};
use super::symptoms::Symptom;
use super::words::{latest, span};

/// Healthy members log a few requests of 100 to 300 ms in many minutes.
const SLOW_REQUESTS_A_MINUTE: u64 = 20;
/// One pause of a second is a defragmentation or an election.
const FEWEST_LINES: u64 = 10;
/// A peer that restarts causes a few.
const FEWEST_SLOW_PEERS: u64 = 5;
const FRINGE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_secs(150);

/// Why a member was slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cause {
    Disk,
    Network,
    Load,
    /// Requests wait for a leader, however fast everything is.
    NoLeader,
    CannotTell,
}

#[derive(Serialize)]
pub(super) struct Burst {
    member: String,
    first: Timestamp,
    last: Timestamp,
    pub ongoing: bool,
    pub cause: Cause,
    /// What points to that cause.
    because: String,
    #[serde(flatten)]
    counts: Counts,
    #[serde(flatten)]
    citation: Citation,
}

/// Every burst of every member, in order.
pub(super) fn find(cluster: &Cluster, logs: &[MemberLog], members: &[EtcdMember]) -> Vec<Burst> {
    let mut bursts = Vec::new();
    for log in logs {
        for run in bad_runs(log) {
            let counts = log.counts(run);
            let peers_are_up = logs.iter().all(|own| own.covers(run))
                && members.iter().all(|member| member.healthy != Some(false));
            let (cause, because, proof) = judge(log, run, logs, peers_are_up);
            let is_burst = match cause {
                Cause::Disk if counts.slow_syncs > 0 => true,
                Cause::Network => counts.lines() + counts.slow_peers >= FEWEST_LINES,
                _ => counts.lines() >= FEWEST_LINES,
            };
            bursts.extend(is_burst.then(|| Burst {
                member: log.member.clone(),
                first: run.first.timestamp(),
                last: run.last.timestamp(),
                ongoing: run.last + RECENT >= cluster.now,
                cause,
                because,
                counts,
                citation: cite(cluster, log, run, proof),
            }));
        }
    }
    bursts.order_by_key(|burst| burst.first);
    bursts
}

/// The stretches of bad minutes, each with the slow requests that lead up to it or trail it.
fn bad_runs(log: &MemberLog) -> Vec<Run> {
    let is_bad = |symptom, minute: &Minute| match symptom {
        Symptom::SlowRequest => {
            minute.count >= SLOW_REQUESTS_A_MINUTE || minute.values.iter().any(|&took| took >= 1.0)
        }
        Symptom::SlowPeer => minute.count >= FEWEST_SLOW_PEERS,
        _ => true,
    };
    let run_of = |minute: &Minute| Run { first: minute.first, last: minute.last };
    let minutes = Symptom::OF_SLOWNESS
        .into_iter()
        .flat_map(|symptom| log.minutes(symptom).filter(move |minute| is_bad(symptom, minute)));
    let widen = |run: Run| {
        let reach = Run { first: run.first - FRINGE, last: run.last + FRINGE };
        let near = log.minutes(Symptom::SlowRequest).map(run_of).filter(|own| own.overlaps(reach));
        near.fold(run, |a, b| Run { first: a.first.min(b.first), last: a.last.max(b.last) })
    };
    Run::join(minutes.map(run_of).collect(), PAUSE).into_iter().map(widen).collect()
}

/// Only what names a cause counts. Slow requests and late heartbeats come of all of them. A peer
/// that is down times out too, so the network is blamed only while all are up.
fn judge(
    log: &MemberLog,
    run: Run,
    all: &[MemberLog],
    peers_are_up: bool,
) -> (Cause, String, Symptom) {
    let counts = log.counts(run);
    let with_slow_disk = all.iter().find(|other| other.counts(run).slow_syncs > 0);
    if counts.slow_syncs > 0 {
        let syncs = with_worst(counts.slow_syncs, counts.slowest_sync_seconds);
        (Cause::Disk, format!("slow syncs: {syncs}"), Symptom::SlowSync)
    } else if let Some(other) = with_slow_disk {
        (Cause::Disk, format!("{} had slow syncs meanwhile", other.member), Symptom::SlowRequest)
    } else if counts.slow_peers >= FEWEST_SLOW_PEERS && peers_are_up {
        let times = counted(counts.slow_peers as usize, "time");
        let because = format!("peers that were up did not answer, {times}, and no sync was slow");
        (Cause::Network, because, Symptom::SlowPeer)
    } else if let Some((lost, _)) = log.leaderless().into_iter().find(|(own, _)| own.overlaps(run))
    {
        let because = format!("it had none for {}", whole_length(lost.length()));
        (Cause::NoLeader, because, Symptom::SlowRequest)
    } else if counts.large_requests > 0 && counts.large_requests * 5 >= counts.slow_requests {
        let because = format!("{} of the slow requests returned over 1 MB", counts.large_requests);
        (Cause::Load, because, Symptom::LargeRequest)
    } else if counts.backlogs > 0 {
        (Cause::Load, "it refused requests as too many".to_owned(), Symptom::Backlog)
    } else {
        let because = match counts.slow_peers {
            FEWEST_SLOW_PEERS.. => "a peer did not answer, and may have been down",
            _ => "no sync took over 1s, no peer was late, and few responses were large",
        };
        (Cause::CannotTell, because.to_owned(), Symptom::SlowRequest)
    }
}

/// Only some lines are kept: the nearest to the burst, and of the telling kind if it has one.
fn cite(cluster: &Cluster, log: &MemberLog, run: Run, telling: Symptom) -> Citation {
    let symptoms = [telling].into_iter().chain(Symptom::OF_SLOWNESS);
    let lines = symptoms.filter_map(|symptom| symptom.nearest_line(log.logs.iter().copied(), run));
    let nearest = lines.min_by_key(|(distance, _, _)| *distance);
    nearest.map(|(_, file, line)| cluster.cite_log(file, line)).unwrap_or_default()
}

impl Counts {
    fn lines(&self) -> u64 {
        self.slow_requests + self.late_heartbeats + self.slow_reads + self.backlogs
    }
}

impl Burst {
    /// A slow sync holds up every write, so it counts for many slow requests.
    pub(super) fn weight(&self) -> u64 {
        self.counts.lines() + self.counts.slow_peers + self.counts.slow_syncs * 50
    }

    fn symptoms(&self) -> String {
        let counts = &self.counts;
        let requests = with_worst(counts.slow_requests, counts.slowest_request_seconds);
        let verdict = match self.cause {
            Cause::Disk => "A slow disk",
            Cause::Network => "A slow network",
            Cause::Load => "Load",
            Cause::NoLeader => "No leader",
            Cause::CannotTell => "Cannot tell why",
        };
        let when = span(self.first, Some(self.last));
        format!(
            "on {} {when}, slow requests: {requests}. {verdict}: {}.",
            self.member, self.because
        )
    }

    /// As the heaviest of `total` bursts.
    pub(super) fn in_words(&self, total: usize) -> String {
        match total {
            1 => format!("It had one burst of slowness, {}", self.symptoms()),
            _ => format!("It had {total} bursts of slowness, the worst {}", self.symptoms()),
        }
    }
}

pub(super) fn write(answer: &mut Answer, bursts: &[Burst]) {
    for burst in latest(answer, "Bursts of slowness (UTC)", bursts) {
        answer.cited(burst.symptoms().trim_start_matches("on "), &burst.citation);
    }
}
