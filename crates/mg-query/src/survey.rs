//! Reads the part of a cluster that one support view needs.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_cluster::Cluster;
use mg_index::{Index, IndexPlan, LogSelector};
use mg_logs::{Matcher, Signature};

use crate::answer::Answer;
use crate::error::Error;
use crate::source::{Output, QueryInput};

/// The kinds that date a cluster and hold the names that redaction replaces.
const IDENTITY: [&str; 5] = ["ClusterVersion", "DNS", "Infrastructure", "Machine", "Node"];

/// What a view reads, besides the cluster's identity.
#[derive(Default)]
pub struct Survey {
    /// Kinds, each in one namespace or in all.
    pub kinds: Vec<(&'static str, Option<&'static str>)>,
    /// The bulky fields to keep, by their last name.
    pub fields: &'static [&'static str],
    /// What to look for in logs, each with the logs to scan for it.
    pub logs: Vec<(LogSelector, Signature)>,
}

impl Survey {
    /// Reads the input and has `view` answer from it.
    pub fn answer(
        self,
        source: &QueryInput,
        output: &mut Output,
        view: impl FnOnce(&Cluster) -> Result<Answer, Error>,
    ) -> Result<Answer, Error> {
        let mut logs: BTreeMap<LogSelector, Vec<usize>> = BTreeMap::new();
        let mut signatures = Vec::new();
        for (selector, signature) in self.logs {
            logs.entry(selector).or_default().push(signatures.len());
            signatures.push(signature);
        }
        let matcher = Matcher::new(signatures);
        let plan = IndexPlan {
            matcher: &matcher,
            logs,
            kinds: IDENTITY.map(|kind| (kind, None)).into_iter().chain(self.kinds).collect(),
            fields: self.fields.to_vec(),
            liveness_components: &[],
            shortest_silence: Duration::from_secs(3600),
        };
        let index = Index::narrow(source.inputs, source.settings, &plan)?;
        output.warn_of(&index.bundle.problems);
        let cluster = Cluster::new(&index);
        Ok(view(&cluster)?.about(&cluster))
    }
}
