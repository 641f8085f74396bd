//! The little that a comparison keeps of each input.

use std::collections::HashSet;

use jiff::Timestamp;
use mg_diagnosis::{
    Diagnosis, Finding, Names, Setting, Severity, State, Subject, Verdict, mask_secrets,
};
use mg_sort::{Order, SortedSet};
use serde::Serialize;

use crate::printable::clip;
use crate::story::Story;
use mg_redact::names_in;

/// Findings kept of each rule, subjects of each finding, and unexplained errors of each run.
const MOST_EPISODES: usize = 20;
const MOST_SUBJECTS: usize = 20;
const MOST_ERRORS: usize = 100;

/// One input of a comparison. Its size grows with the number of nodes, not with the archive.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Run {
    /// Its place among the inputs, from 1.
    pub(super) number: usize,
    pub(super) label: String,
    /// Why it could not be read.
    pub(super) error: Option<String>,
    pub(super) verdict: Verdict,
    pub(super) complete: bool,
    pub(super) summary: String,
    pub(super) cluster: String,
    pub(super) version: String,
    pub(super) platform: String,
    pub(super) gathered_at: Option<Timestamp>,
    /// The rule of the root of the first active chain.
    pub(super) root_cause: Option<String>,
    #[serde(skip)]
    pub(super) digest: Digest,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Digest {
    /// In rank order.
    pub(super) findings: Vec<Seen>,
    /// The title of the root cause.
    pub(super) headline: String,
    pub(super) not_checked: SortedSet<String>,
    /// Templates of unexplained errors, and how often each showed.
    pub(super) errors: Vec<(String, u64)>,
    pub(super) settings: Vec<Setting>,
    pub(super) names: Names,
    /// The same for two gathers of one cluster.
    pub(super) identity: Option<String>,
}

/// A finding without its evidence.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Seen {
    pub(super) rule: String,
    pub(super) title: String,
    pub(super) severity: Severity,
    pub(super) state: State,
    pub(super) root: bool,
    pub(super) first_seen: Option<Timestamp>,
    /// What it is about, in words that outlast a pod's name.
    #[serde(skip)]
    pub(super) subjects: Vec<String>,
}

impl Run {
    /// The digest of a diagnosis. `label` names its input.
    pub fn new(label: impl Into<String>, diagnosis: &Diagnosis) -> Self {
        let Diagnosis { cluster, coverage, .. } = diagnosis;
        let story = Story::of(diagnosis);
        let cause = story.told.iter().find(|chain| chain.is_active()).map(|chain| chain.root);
        let mut templates = HashSet::new();
        let errors = diagnosis.unexplained.iter().filter(|error| templates.insert(&error.template));
        let digest = Digest {
            findings: digest_findings(&diagnosis.findings),
            headline: cause.map(|root| root.title.clone()).unwrap_or_default(),
            not_checked: coverage.not_checked.iter().map(|skipped| skipped.rule.clone()).collect(),
            errors: errors.take(MOST_ERRORS).map(|e| (e.template.clone(), e.count)).collect(),
            settings: diagnosis.settings.clone(),
            names: names_in(diagnosis),
            identity: identity(diagnosis),
        };
        Self {
            number: 0,
            label: mask_secrets(&label.into()).into_owned(),
            error: None,
            verdict: diagnosis.verdict,
            complete: coverage.complete,
            summary: diagnosis.summary.clone(),
            cluster: cluster.name.clone(),
            version: cluster.version.clone(),
            platform: cluster.platform.clone(),
            gathered_at: cluster.gathered_at.filter(|_| !cluster.year_unknown),
            root_cause: cause.map(|root| root.rule.clone()),
            digest,
        }
    }

    /// An input that gave no diagnosis, and why.
    pub fn unreadable(label: impl Into<String>, message: impl Into<String>) -> Self {
        let error = Some(mask_secrets(&clip(&message.into(), 1000)).into_owned());
        Self { label: mask_secrets(&label.into()).into_owned(), error, ..Self::default() }
    }

    /// The folder that holds its input, or the input itself if that is named like a folder.
    pub(super) fn folder(&self) -> Option<String> {
        let input = std::path::Path::new(&self.label);
        let folder = if input.extension().is_some() { input.parent()? } else { input };
        Some(folder.to_str()?.trim_end_matches('/').to_owned())
    }

    /// Every string that a comparison shows and that can hold text from the input.
    pub(super) fn for_each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        let Self {
            label,
            error,
            summary,
            cluster,
            digest,
            number: _,
            verdict: _,
            complete: _,
            version: _,
            platform: _,
            gathered_at: _,
            root_cause: _,
        } = self;
        let Digest { findings, headline, errors, settings, not_checked: _, names: _, identity: _ } =
            digest;
        [label, summary, cluster, headline].into_iter().chain(error).for_each(&mut *visit);
        findings.iter_mut().for_each(|finding| visit(&mut finding.title));
        settings.iter_mut().flat_map(|own| [&mut own.name, &mut own.value]).for_each(&mut *visit);
        errors.iter_mut().for_each(|(template, _)| visit(template));
    }
}

fn digest_findings(findings: &[Finding]) -> Vec<Seen> {
    let mut sorted: Vec<_> = findings.iter().enumerate().collect();
    sorted.order_by_key(|&(rank, finding)| (&finding.rule, finding.state, rank));
    let by_rule = sorted.chunk_by(|a, b| a.1.rule == b.1.rule);
    let mut kept: Vec<_> =
        by_rule.flat_map(|episodes| episodes.iter().take(MOST_EPISODES)).collect();
    kept.order_by_key(|(rank, _)| rank);
    let subject = |Subject { kind, namespace, name }: &Subject| {
        let is_fleeting = ["Pod", "ReplicaSet", "Job"].contains(&kind.as_str());
        if is_fleeting { format!("in {namespace}") } else { format!("{kind} {namespace}/{name}") }
    };
    let seen = |(_, finding): &(usize, &Finding)| Seen {
        rule: finding.rule.clone(),
        title: finding.title.clone(),
        severity: finding.severity,
        state: finding.state,
        root: finding.caused_by.is_empty(),
        first_seen: finding.first_seen,
        subjects: finding.subjects.iter().take(MOST_SUBJECTS).map(subject).collect(),
    };
    kept.into_iter().map(seen).collect()
}

/// Placeholders are the same in every redacted report, so those have no identity.
fn identity(diagnosis: &Diagnosis) -> Option<String> {
    let nodes: SortedSet<_> = diagnosis.inventory.nodes.iter().map(|node| &*node.name).collect();
    let candidates = [
        diagnosis.cluster.id.clone(),
        diagnosis.cluster.name.clone(),
        crate::words::join(nodes, " "),
    ];
    candidates.into_iter().find(|name| !name.is_empty() && !diagnosis.redacted)
}
