//! Gives every long silence a class and a reason. `docs/gaps-and-ranking.md` has the method.

mod host;
mod meanwhile;
mod program;
mod server;

pub(crate) use host::Hosts;

use mg_diagnosis::GapClass;
use mg_index::Log;
use mg_logs::{Line, Run, Time};

use crate::scene::Scene;
use crate::sighting::Quote;

/// A line, and the log that it is in.
pub(crate) type Edge<'a> = (&'a Log, &'a Line);

/// A long silence of one writer or of a whole host.
pub(crate) struct Gap<'a> {
    pub before: Edge<'a>,
    /// `None` for a promise that was still overdue at the time of the gather.
    pub after: Option<Edge<'a>>,
    pub run: Run,
    pub class: GapClass,
    /// Set for a stall that has its own proof, rather than being part of its host's.
    pub stall: Option<Stall>,
    pub reason: String,
    pub evidence: Vec<Quote>,
}

/// Why a silence is a stall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    /// These Machines were due to be revisited.
    Promise(Vec<String>),
    /// This lease was lost, and the API was not to blame.
    Lease(String),
    /// An API server left its clients waiting.
    Server,
    Host,
}

impl<'a> Gap<'a> {
    fn between(
        before: Edge<'a>,
        after: Edge<'a>,
        class: GapClass,
        reason: impl Into<String>,
    ) -> Gap<'a> {
        let run = Run { first: before.1.time, last: after.1.time };
        Gap {
            before,
            after: Some(after),
            run,
            class,
            stall: None,
            reason: reason.into(),
            evidence: Vec::new(),
        }
    }

    /// Makes it a stall, whose first evidence is the line on each side.
    fn stalled(&mut self, stall: Stall, reason: String, proof: impl IntoIterator<Item = Quote>) {
        let before =
            Quote::of_log(self.before.0, self.before.1).noted("last line before the silence");
        let after = self
            .after
            .map(|(log, line)| Quote::of_log(log, line).noted("first line after the silence"));
        self.evidence = [before].into_iter().chain(after).collect();
        for quote in proof {
            match self
                .evidence
                .iter_mut()
                .find(|edge| edge.path == quote.path && edge.line.number == quote.line.number)
            {
                Some(edge) => edge.note = format!("{}: {}", edge.note, quote.note),
                None => self.evidence.push(quote),
            }
        }
        (self.class, self.stall, self.reason) = (GapClass::Stall, Some(stall), reason);
    }

    pub(crate) fn node(&self) -> &'a str {
        &self.before.0.node
    }
}

/// All gaps, in time order.
pub(crate) fn classify<'a>(scene: &Scene<'a>) -> Vec<Gap<'a>> {
    let hosts = scene.hosts();
    let mut gaps: Vec<Gap> =
        scene.index.writers().flat_map(|files| program::gaps(scene, hosts, files)).collect();
    hosts.add_stalls(scene, &mut gaps);
    gaps.iter_mut().filter(|gap| gap.stall.is_some()).for_each(|gap| meanwhile::add(scene, gap));
    gaps.sort_by_key(|gap| {
        (gap.run, gap.stall != Some(Stall::Host), &gap.before.0.path, gap.before.1.number)
    });
    gaps
}

/// The Ready control-plane nodes whose logs all end long before the gather. The end of a log is no
/// silence, but it is missing evidence.
pub(crate) fn early_ends<'a>(scene: &Scene<'a>) -> Vec<(&'a str, Time)> {
    let hosts = scene.hosts();
    let ready = scene
        .nodes()
        .filter(|node| node.is_ready() && node.is_control_plane())
        .map(|node| &*node.0.name);
    ready.filter_map(|node| Some((node, hosts.early_end(node, scene.now)?))).collect()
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
