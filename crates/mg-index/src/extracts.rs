//! Logs that hold only some of their writer's lines, and loose ones that only repeat a gather's.

use std::sync::Arc;

use foldhash::HashSet;
use mg_archive::Problem;
use mg_logs::{Run, Time};
use mg_sort::SortedSet;

use crate::layout::{Layout, classify};
use crate::log::{Instance, Log, Origin};

impl Log {
    /// Whether it has only some of its writer's lines, so that a silence in it means nothing.
    pub fn is_extract(&self) -> bool {
        match self.origin {
            _ if self.attribution.is_excerpt => true,
            Origin::Container { instance, .. } => instance == Instance::Extract,
            Origin::Journal { .. } => classify(&self.path).layout == Some(Layout::Insights),
            _ => false,
        }
    }

    /// Whether a person saved it, and no bundle's collector.
    pub(crate) fn is_loose(&self) -> bool {
        !matches!(self.origin, Origin::Container { .. }) && classify(&self.path).root.is_none()
    }
}

/// Sorts out the loose logs beside a bundle.
///
/// One that was cut from the bundle's logs, as by `grep`, is dropped: on its own it would show old
/// errors as the last thing that happened. Any other may be filtered too, so its silences mean nothing.
pub(crate) fn drop_repeats(logs: &mut Vec<Log>, problems: &mut Vec<Problem>) {
    let (loose, collected): (Vec<&Log>, Vec<&Log>) = logs.iter().partition(|log| log.is_loose());
    let Some(covered) = span(&collected).filter(|_| !loose.is_empty()) else { return };
    let known: HashSet<Time> = collected.iter().flat_map(|log| exact_times(log)).collect();
    let is_repeat = |file: &&[&Log]| {
        let times: Vec<Time> = file.iter().flat_map(|log| exact_times(log)).collect();
        let shared = times.iter().filter(|time| known.contains(time)).count();
        // Only a few lines of a log are remembered, so most of a true repeat's have no match.
        shared * 20 > times.len()
            && span(file).is_some_and(|own| covered.first <= own.first && own.last <= covered.last)
    };
    let files = loose.chunk_by(|a, b| a.path == b.path);
    let repeats: SortedSet<Arc<str>> =
        files.filter(is_repeat).map(|file| Arc::clone(&file[0].path)).collect();
    logs.retain(|log| !repeats.contains(&log.path));
    problems.extend(repeats.iter().map(|path| Problem {
        path: path.to_string(),
        message: "was skipped: its lines are from the bundle's own logs".to_owned(),
    }));
    for log in logs.iter_mut().filter(|log| log.origin == Origin::Loose) {
        log.stream.activity.silences.clear();
    }
}

fn span(logs: &[&Log]) -> Option<Run> {
    let spans = logs.iter().filter_map(|log| log.stream.activity.span());
    spans.reduce(|a, b| Run { first: a.first.min(b.first), last: a.last.max(b.last) })
}

/// The remembered times of a log that are fine enough to tell one line from all others.
fn exact_times(log: &Log) -> impl Iterator<Item = Time> {
    let runs = log.stream.activity.runs.iter().flat_map(|run| [run.first, run.last]);
    let minutes = log.stream.tallies.iter().flat_map(|tally| &tally.minutes);
    let times = runs.chain(minutes.flat_map(|minute| [minute.first, minute.last]));
    times.filter(|time| time.timestamp().subsec_microsecond() % 1000 != 0)
}
