//! The rules of one run: loaded, checked and compiled into what the index should look for.

mod check;
mod compile;
mod error;
mod load;
mod operators;
mod place;
mod rule;

pub(crate) use check::is_id;
pub use error::RuleError;
pub(crate) use error::suggest;
pub(crate) use operators::Operators;
pub(crate) use place::Place;
pub(crate) use rule::{Block, ObjectTest, Rule, Source, Test};

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use globset::Glob;
use mg_index::{Log, LogSelector, Watch};
use mg_logs::{Matcher, Selection};

use crate::analyzers;

/// What the report's header, tables and timeline read, whichever rules are on.
const ALWAYS: [&str; 15] = [
    "Node",
    "Pod",
    "Event",
    "ClusterOperator",
    "ClusterVersion",
    "Infrastructure",
    "DNS",
    "Machine",
    "MachineSet",
    "ReplicaSet",
    "Deployment",
    "Job",
    "Lease",
    "Subscription",
    "CertificateSigningRequest",
];

/// The built-in rules, and the user's.
pub struct Library {
    pub(crate) rules: Vec<Rule>,
    pub(crate) matcher: Matcher,
    /// What each probe of the matcher is for.
    pub(crate) purposes: Vec<Purpose>,
    /// The probes that apply in each place.
    pub(crate) places: BTreeMap<Place, Vec<usize>>,
    pub(crate) operators: Operators,
    /// Whether `--only` has left most faults unchecked.
    pub(crate) is_narrowed: bool,
}

/// What a probe is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Fault { rule: usize, block: usize },
    Recovery { rule: usize, block: usize },
    Signal(String),
    Noise,
}

impl Library {
    /// Loads the built-in rules and those in `paths`, which are files or directories. A user's rule
    /// replaces the built-in one of the same id.
    pub fn load(paths: &[PathBuf]) -> Result<Library, RuleError> {
        let library = compile::library(load::rules(paths)?)?;
        for rule in library.rules.iter().filter(|rule| !rule.source.built_in) {
            check::rule(rule, &library)?;
        }
        Ok(library)
    }

    /// Keeps only the findings of rules that match a glob of `only`, if it has any, and none of `skip`.
    pub fn select(&mut self, only: &[String], skip: &[String]) -> Result<(), RuleError> {
        let (kept, skipped) = (self.matching(only)?, self.matching(skip)?);
        self.is_narrowed = !only.is_empty() && kept.len() < self.rules.len();
        for (index, rule) in self.rules.iter_mut().enumerate() {
            rule.selected = (only.is_empty() || kept.contains(&index)) && !skipped.contains(&index);
        }
        Ok(())
    }

    /// What an index must look for to be judged by these rules.
    pub fn watch(&self, shortest_silence: Duration) -> Watch<'_> {
        let mut kinds: BTreeSet<_> = ALWAYS.iter().map(|&kind| (kind, None)).collect();
        let mut logs: BTreeMap<LogSelector, Vec<usize>> = BTreeMap::new();
        let mut fields = BTreeSet::new();
        kinds.insert(("ConfigMap", Some("kube-system")));
        for (place, probes) in &self.places {
            kinds.extend(place.kinds().map(|kind| (kind, None)));
            if let Place::Logs(selector) = place {
                logs.insert(selector.clone(), probes.clone());
            }
        }
        for block in self.rules.iter().flat_map(|rule| &rule.blocks) {
            match &block.test {
                Test::Text { .. } => {}
                Test::Object(test) => {
                    kinds.insert((&test.kind, test.namespace.as_deref()));
                    fields.extend(test.words());
                }
                Test::Analyzer(analyzers::Analyzer { kinds: read, fields: words, .. }) => {
                    kinds.extend(read.iter().map(|&kind| (kind, None)));
                    fields.extend(words.iter().copied());
                }
            }
        }
        let fields = fields.into_iter().map(str::to_owned).collect();
        Watch {
            matcher: &self.matcher,
            logs,
            kinds,
            fields,
            witnesses: &["kubelet", "kube-apiserver", "etcd"],
            shortest_silence,
        }
    }

    /// Checks the built-in rules as thoroughly as [`Library::load`] checks the user's.
    pub fn check(&self) -> Vec<RuleError> {
        self.rules.iter().filter_map(|rule| check::rule(rule, self).err()).collect()
    }

    /// The probes that apply in some place that `covers` accepts.
    pub(crate) fn enabled(&self, covers: impl Fn(&Place) -> bool) -> Selection {
        let mut enabled = vec![false; self.purposes.len()];
        let probes =
            self.places.iter().filter(|(place, _)| covers(place)).flat_map(|(_, probes)| probes);
        probes.for_each(|&probe| enabled[probe] = true);
        self.matcher.select(enabled)
    }

    /// Whether a probe applies to a log. A loose log is scanned before its writer is known.
    pub(crate) fn applies(&self, probe: usize, log: &Log) -> bool {
        self.places.iter().any(|(place, probes)| {
            matches!(place, Place::Logs(logs) if probes.binary_search(&probe).is_ok() && logs.selects(&log.origin, &log.component))
        })
    }

    /// The block whose fault or recovery a probe looks for.
    pub(crate) fn block_of(&self, probe: usize) -> Option<&Block> {
        match self.purposes[probe] {
            Purpose::Fault { rule, block } | Purpose::Recovery { rule, block } => {
                Some(&self.rules[rule].blocks[block])
            }
            Purpose::Signal(_) | Purpose::Noise => None,
        }
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().map(|rule| rule.file.id.as_str())
    }

    /// Rules are sorted by id.
    pub(crate) fn index_of(&self, id: &str) -> Result<usize, RuleError> {
        self.rules
            .binary_search_by(|rule| rule.file.id.as_str().cmp(id))
            .map_err(|_| self.no_such_rule(id))
    }

    fn matching(&self, globs: &[String]) -> Result<BTreeSet<usize>, RuleError> {
        let mut matching = BTreeSet::new();
        for text in globs {
            let glob = Glob::new(text).map_err(|_| self.no_such_rule(text))?.compile_matcher();
            let found: Vec<usize> = self
                .ids()
                .enumerate()
                .filter(|(_, id)| glob.is_match(id))
                .map(|(i, _)| i)
                .collect();
            if found.is_empty() {
                return Err(self.no_such_rule(text));
            }
            matching.extend(found);
        }
        Ok(matching)
    }

    fn no_such_rule(&self, id: &str) -> RuleError {
        RuleError::new(format!("no rule matches `{id}`{}", suggest(id, self.ids())))
    }
}
