//! What a diagnosis could not see, in a few lines. It names evidence, which a reader can fetch, and
//! not rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use mg_diagnosis::{Coverage, Diagnosis, Verdict};
use mg_sort::Order;

use crate::words;

/// Things that went unread for one reason.
pub(crate) struct Unread<'a> {
    /// The most important first.
    pub(crate) things: Vec<&'a str>,
    pub(crate) reason: String,
}

impl Unread<'_> {
    pub(crate) fn things(&self, most: usize) -> String {
        words::some_of(self.things.iter().map(|&thing| thing.to_owned()), self.things.len(), most)
    }

    /// Such as "Nodes, Pods and 4 more (not collected)".
    pub(crate) fn line(&self, most: usize) -> String {
        format!("{} ({})", self.things(most), self.reason)
    }
}

pub(crate) fn of(diagnosis: &Diagnosis) -> Vec<Unread<'_>> {
    let coverage = &diagnosis.coverage;
    let mut unread: Vec<Unread> = Vec::new();
    for missing in &coverage.missing {
        match unread.iter_mut().find(|group| group.reason == missing.reason) {
            Some(group) => group.things.push(&missing.what),
            None => {
                unread.push(Unread { things: vec![&missing.what], reason: missing.reason.clone() })
            }
        }
    }
    // Of a paste or a lone log, it would be all that any rule reads.
    let lacks = |what: &str| coverage.missing.iter().any(|missing| missing.what == what);
    if !lacks("Nodes") && !lacks("Pods") {
        let is_named = |source: &str| {
            lacks(if source.starts_with("ClusterOperator ") { "cluster operators" } else { source })
        };
        unread.extend(wanted_by_rules(coverage, is_named));
    }
    if diagnosis.verdict == Verdict::Healthy {
        let mut things = vec!["metrics", "audit logs"];
        things.retain(|thing| !coverage.missing.iter().any(|missing| missing.what.contains(thing)));
        unread.push(Unread { things, reason: "not read".to_owned() });
    }
    unread
}

/// What the rules without data would have read, unless it `is_named` already.
fn wanted_by_rules(coverage: &Coverage, is_named: impl Fn(&str) -> bool) -> Option<Unread<'_>> {
    let (mut wants, mut rules) = (BTreeMap::<&str, usize>::new(), BTreeSet::new());
    for skipped in &coverage.not_checked {
        let Some(sources) = skipped.reason.strip_prefix("no ") else { continue };
        if !sources.split(", no ").any(&is_named) {
            sources.split(", no ").for_each(|source| *wants.entry(source).or_default() += 1);
            rules.insert(&skipped.rule);
        }
    }
    let mut things: Vec<&str> = wants.keys().copied().collect();
    things.order_by_key(|source| Reverse(wants[source]));
    let reason = format!("absent; {} could not run", words::count(rules.len(), "rule"));
    (!things.is_empty()).then_some(Unread { things, reason })
}
