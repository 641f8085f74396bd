//! A long silence, with its class and its proof.

use mg_diagnosis::{GapClass, Window};
use mg_index::Log;
use mg_logs::{Line, Run, Time};

use crate::observation::Quote;

/// A line, and the log that it is in.
pub(crate) type Edge<'a> = (&'a Log, &'a Line);

/// The gaps of a cluster.
#[derive(Default)]
pub(crate) struct Gaps<'a> {
    /// Stalls, restarts and downtimes, in time order.
    pub telling: Vec<Gap<'a>>,
    /// The idle ones that a report lists.
    pub idle: Vec<Gap<'a>>,
    pub idle_left_out: u64,
}

/// A long silence of one writer or of a whole host.
pub(crate) struct Gap<'a> {
    pub before: Edge<'a>,
    /// `None` for a stall that went on at the time of the gather.
    pub after: Option<Edge<'a>>,
    pub run: Run,
    /// When the stall began. A writer may have been idle for a while before that.
    pub onset: Time,
    pub class: GapClass,
    /// Set for a stall that has its own proof, rather than being part of its host's.
    pub stall: Option<Stall>,
    pub reason: String,
    pub evidence: Vec<Quote>,
}

/// Why a silence is a stall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    /// These Machines were due to be looked at.
    Promise(Vec<String>),
    /// This lease was lost, and the API was not to blame.
    Lease(String),
    /// An API server left its clients waiting.
    Server,
    /// A kubelet missed its heartbeats, or said how long it had been gone.
    Kubelet,
    Host,
}

impl<'a> Gap<'a> {
    pub(crate) fn between(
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
            onset: run.first,
            class,
            stall: None,
            reason: reason.into(),
            evidence: Vec::new(),
        }
    }

    /// Makes it a stall, whose first evidence is the line on each side.
    pub(crate) fn stalled(
        &mut self,
        stall: Stall,
        reason: String,
        proof: impl IntoIterator<Item = Quote>,
    ) {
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

    pub(crate) fn is_in(&self, window: Option<Window>) -> bool {
        window.is_none_or(|own| own.overlaps(self.run.first.timestamp(), self.run.last.timestamp()))
    }

    /// By time, and a host's before those of its logs.
    pub(crate) fn order(&self) -> impl Ord + use<'a> {
        let (log, line) = self.before;
        (self.run, self.stall != Some(Stall::Host), &log.path, line.number)
    }

    pub(crate) fn node(&self) -> &'a str {
        &self.before.0.node
    }
}
