//! The times in which clients got no answer. They tell of a member that froze, or whose log is gone.

use std::time::Duration;

use jiff::Timestamp;
use mg_cluster::{Citation, Cluster};
use mg_index::Log;
use mg_logs::{Minute, Run};
use mg_query::Answer;
use serde::Serialize;

use super::symptoms::Symptom;
use super::words::{latest, span};

/// A few calls fail whenever a member restarts.
const FEWEST_TIMEOUTS: u64 = 10;
const PAUSE: Duration = Duration::from_secs(150);

#[derive(Serialize)]
pub(super) struct Timeouts {
    first: Timestamp,
    last: Timestamp,
    pub count: u64,
    #[serde(flatten)]
    citation: Citation,
}

pub(super) fn timeouts(cluster: &Cluster) -> Vec<Timeouts> {
    // The operator probes each member, and so also those that are meant to be away.
    let is_client = |log: &&Log| !log.component.starts_with("etcd");
    let logs = || cluster.index.logs.iter().filter(is_client);
    let tallies = logs().flat_map(|log| Symptom::ClientTimeout.tallies(log));
    let minutes = tallies.flat_map(|tally| &tally.minutes).filter(|own| own.first.is_dated());
    let minutes: Vec<&Minute> = minutes.collect();
    let run_of = |minute: &&Minute| Run { first: minute.first, last: minute.last };
    let runs = Run::join(minutes.iter().map(run_of).collect(), PAUSE).into_iter();
    let judged = runs.filter_map(|run| {
        let count =
            minutes.iter().filter(|own| run_of(own).overlaps(run)).map(|own| own.count).sum();
        let (_, log, line) = Symptom::ClientTimeout.nearest_line(logs(), run)?;
        let (first, last) = (run.first.timestamp(), run.last.timestamp());
        let citation = cluster.cite_log(log, line);
        (count >= FEWEST_TIMEOUTS).then_some(Timeouts { first, last, count, citation })
    });
    judged.collect()
}

impl Timeouts {
    pub(super) fn in_words(&self) -> String {
        format!("{} calls timed out {}", self.count, span(self.first, Some(self.last)))
    }
}

pub(super) fn write(answer: &mut Answer, all: &[Timeouts]) {
    for timeouts in latest(answer, "What its clients saw (UTC)", all) {
        answer.cited(timeouts.in_words(), &timeouts.citation);
    }
}
