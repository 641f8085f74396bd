//! The rules of one run: loaded, checked and compiled into what the index should look for.

mod built_in;
mod check;
mod compile;
mod error;
mod place;
mod rule;

pub use built_in::{BuiltIn, EmbeddedRule};
pub use check::is_id;
pub use compile::CompiledRule;
pub use error::RuleError;
pub use place::Place;
pub use rule::{AnalyzerSpec, Block, ObjectTest, Rule, RuleSource, Test};

use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashSet;
use globset::Glob;
use mg_diagnosis::wording::suggest;
use mg_index::{IndexPlan, Log, LogSelector};
use mg_logs::{Matcher, Selection};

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
    /// The rules, sorted by id.
    pub rules: Vec<Rule>,
    /// The signatures of every rule and of the noise.
    pub matcher: Matcher,
    /// What each signature of the matcher is for.
    pub purposes: Vec<Purpose>,
    /// The signatures that apply in each place.
    pub places: BTreeMap<Place, Vec<usize>>,
    /// Whether `--only` has left most faults unchecked.
    pub is_narrowed: bool,
    /// Each word that may name a field which a rule reads.
    fields: Vec<String>,
}

/// What a signature is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It finds a fault.
    Fault {
        /// The rule's index.
        rule: usize,
        /// The block's index.
        block: usize,
    },
    /// It finds the end of a fault.
    Recovery {
        /// The rule's index.
        rule: usize,
        /// The block's index.
        block: usize,
    },
    /// It finds the lines that analyzers know by this name.
    Signal(String),
    /// It finds routine errors.
    Noise,
}

impl Library {
    /// Joins rules, which are sorted by id, and checks the user's.
    pub fn new(rules: Vec<CompiledRule>, noise_json: &str) -> Result<Library, RuleError> {
        let library = compile::library(rules, noise_json)?;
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
    pub fn index_plan(&self, shortest_silence: Duration) -> IndexPlan<'_> {
        let mut kinds: Vec<_> = ALWAYS.iter().map(|&kind| (kind, None)).collect();
        let mut logs: BTreeMap<LogSelector, Vec<usize>> = BTreeMap::new();
        kinds.push(("ConfigMap", Some("kube-system")));
        kinds.extend(mg_cluster::summary_kinds());
        for (place, signatures) in &self.places {
            kinds.extend(place.kinds().map(|kind| (kind, None)));
            if let Place::Logs(selector) = place {
                logs.insert(selector.clone(), signatures.clone());
            }
        }
        for block in self.rules.iter().flat_map(|rule| &rule.blocks) {
            match &block.test {
                Test::Text { .. } => {}
                Test::Object(test) => {
                    kinds.push((&test.kind, test.namespace.as_deref()));
                }
                Test::Analyzer(AnalyzerSpec { kinds: read, .. }) => {
                    kinds.extend(read.iter().map(|&kind| (kind, None)));
                }
            }
        }
        IndexPlan {
            matcher: &self.matcher,
            logs,
            kinds: kinds.into(),
            fields: self.fields.iter().map(String::as_str).collect(),
            liveness_components: &["kubelet", "kube-apiserver", "etcd"],
            shortest_silence,
        }
    }

    /// Checks the built-in rules as thoroughly as [`Library::new`] checks the user's.
    pub fn check(&self) -> Vec<RuleError> {
        self.rules.iter().filter_map(|rule| check::rule(rule, self).err()).collect()
    }

    /// The signatures that apply in some place that `covers` accepts.
    pub fn enabled(&self, covers: impl Fn(&Place) -> bool) -> Selection {
        let mut enabled = vec![false; self.purposes.len()];
        let signatures = self
            .places
            .iter()
            .filter(|(place, _)| covers(place))
            .flat_map(|(_, signatures)| signatures);
        signatures.for_each(|&signature| enabled[signature] = true);
        self.matcher.select(enabled)
    }

    /// Whether a signature applies to a log. A loose log is scanned before its writer is known.
    pub fn applies(&self, signature: usize, log: &Log) -> bool {
        self.places.iter().any(|(place, signatures)| {
            matches!(place, Place::Logs(logs) if signatures.binary_search(&signature).is_ok() && logs.selects(&log.origin, &log.component))
        })
    }

    /// The block whose fault or recovery a signature looks for.
    pub fn block_of(&self, signature: usize) -> Option<&Block> {
        match self.purposes[signature] {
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
    pub fn index_of(&self, id: &str) -> Result<usize, RuleError> {
        self.rules
            .binary_search_by(|rule| rule.file.id.as_str().cmp(id))
            .map_err(|_| self.no_such_rule(id))
    }

    fn matching(&self, globs: &[String]) -> Result<HashSet<usize>, RuleError> {
        let mut matching = HashSet::default();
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
