//! The lines that tell how etcd is doing, in the wording of etcd 3.3 and of later releases.

use std::cmp::Ordering::{Equal, Greater};
use std::time::Duration;

use mg_index::{Log, LogSelector};
use mg_logs::{Claim, Comparison, Line, Pattern, Run, Signature, Tally};

/// A response of this size takes long on any disk.
const LARGE_RESPONSE_BYTES: f64 = 1e6;
const SLOW_REQUEST: &[&str] = &["apply request took too long", "took too long (<took>) to execute"];

/// A kind of line. Its number is that of its signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    /// A request took over 100 ms. Every cause ends in these.
    SlowRequest,
    /// Such a request with a large response.
    LargeRequest,
    /// A write to the log took over a second, which only the disk can cause.
    SlowSync,
    /// The leader was late, for its disk or for want of CPU.
    LateHeartbeat,
    /// A read waited for the leader's answer.
    SlowRead,
    /// A peer did not answer in time. One that refuses or hangs up is only restarting.
    SlowPeer,
    /// More proposals came than could be applied.
    Backlog,
    OutOfSpace,
    /// A member got a leader, or lost it.
    Election,
    /// A client was told that there is no leader.
    NoLeader,
    /// A client got no answer. A frozen member writes nothing itself.
    ClientTimeout,
}

impl Symptom {
    const ALL: [Symptom; 11] = [
        Symptom::SlowRequest,
        Symptom::LargeRequest,
        Symptom::SlowSync,
        Symptom::LateHeartbeat,
        Symptom::SlowRead,
        Symptom::SlowPeer,
        Symptom::Backlog,
        Symptom::OutOfSpace,
        Symptom::Election,
        Symptom::NoLeader,
        Symptom::ClientTimeout,
    ];

    /// Those that are counted over time.
    pub(super) const OF_SLOWNESS: [Symptom; 6] = [
        Symptom::SlowRequest,
        Symptom::SlowSync,
        Symptom::LateHeartbeat,
        Symptom::SlowRead,
        Symptom::SlowPeer,
        Symptom::Backlog,
    ];

    /// Its matches in one log.
    pub(super) fn tallies(self, log: &Log) -> impl Iterator<Item = &Tally> {
        log.stream.tallies.iter().filter(move |tally| tally.signature == self as usize)
    }

    /// Of the few lines that are kept of it in these logs, the one nearest to `run`, and how far
    /// from it that is.
    pub(super) fn nearest_line<'a>(
        self,
        logs: impl IntoIterator<Item = &'a Log>,
        run: Run,
    ) -> Option<(Duration, &'a Log, &'a Line)> {
        let tallies = logs.into_iter().flat_map(|log| self.tallies(log).map(move |own| (log, own)));
        let lines = tallies.flat_map(|(log, tally)| {
            let kept = tally.samples.iter().map(|sample| &sample.line).chain(&tally.last);
            kept.map(move |line| {
                (run.first.since(line.time).max(line.time.since(run.last)), log, line)
            })
        });
        lines.min_by_key(|(distance, _, _)| *distance)
    }

    fn signature(self) -> Signature {
        let counted =
            |any| Signature { any: patterns(any), claim: Claim::Count, ..Signature::default() };
        let timed = |any| Signature {
            capture: patterns(&[r#""took":"<took>""#]),
            measure: Some("took".to_owned()),
            ..counted(any)
        };
        match self {
            Symptom::SlowRequest => timed(SLOW_REQUEST),
            Symptom::LargeRequest => Signature {
                with: patterns(&[r#"range_response_count:<count> size:<size>""#]),
                comparisons: vec![Comparison {
                    capture: "size".to_owned(),
                    accepts: &[Equal, Greater],
                    bound: LARGE_RESPONSE_BYTES,
                }],
                ..counted(SLOW_REQUEST)
            },
            Symptom::SlowSync => {
                timed(&["slow fdatasync", "sync duration of <took>, expected less than"])
            }
            Symptom::LateHeartbeat => counted(&["failed to send out heartbeat on time"]),
            Symptom::SlowRead => counted(&[
                "waiting for ReadIndex response took too long",
                "timed out waiting for read index response",
            ]),
            Symptom::SlowPeer => Signature {
                unless: patterns(&[
                    "connection refused",
                    "connection reset",
                    "EOF",
                    "context canceled",
                ]),
                ..counted(&[
                    "sending buffer is full",
                    "prober detected unhealthy status",
                    "could not connect: ",
                    "peer became inactive",
                    "failed to reach the peer URL",
                ])
            },
            Symptom::Backlog => counted(&["etcdserver: too many requests"]),
            Symptom::OutOfSpace => counted(&["database space exceeded", "etcdserver: no space"]),
            Symptom::Election => Signature {
                claim: Claim::Signal,
                capture: patterns(&["raft.node: <own> "]),
                ..counted(&[
                    "elected leader <leader> at term <term>",
                    "changed leader from <old> to <leader> at term <term>",
                    "lost leader <old> at term <term>",
                ])
            },
            Symptom::NoLeader => counted(&["etcdserver: no leader"]),
            Symptom::ClientTimeout => counted(&[
                "etcdserver: request timed out",
                "retrying of unary invoker failed<call>code = DeadlineExceeded",
            ]),
        }
    }
}

fn patterns(sources: &[&str]) -> Vec<Pattern> {
    sources.iter().map(|source| Pattern::parse(source).expect("the pattern is valid")).collect()
}

/// Every symptom's signature, with the logs that it is looked for in.
pub(super) fn signatures() -> Vec<(LogSelector, Signature)> {
    let logs = |symptom| match symptom {
        Symptom::NoLeader | Symptom::ClientTimeout => LogSelector::All,
        _ => LogSelector::Named { namespace: None, component: "etcd".to_owned() },
    };
    Symptom::ALL.map(|symptom| (logs(symptom), symptom.signature())).into()
}
