//! The diagnosis that rules produce and reports render. Its JSON form is the report of schema 1.
//!
//! This crate is internal to `mg-analyze`, which re-exports these types. Depend on that crate.

mod advice;
mod chain;
mod cluster;
mod coverage;
mod etcd;
mod finding;
mod json;
mod load;
mod printable;
mod reasoning;
mod secrets;
mod setting;
mod texts;
mod timeline;
mod update;
mod window;
pub mod wording;

pub use advice::{KnownIssue, RunsOn, Step};
pub use cluster::{Cluster, Inventory, MachineRow, Names, NodeCount, NodeRow, OperatorRow, PodRow};
pub use coverage::{Coverage, Missing, NotChecked, Problem};
pub use etcd::{EtcdMember, EtcdSummary};
pub use finding::{
    ContextLine, Evidence, Finding, Period, Scope, Severity, State, Subject, Unexplained,
};
pub use json::{json_report, render_json};
pub use load::LoadError;
pub use printable::printable;
pub use reasoning::{Confidence, Link, Rival};
pub use secrets::{MASK, looks_random, mask_secrets, secret_examples};
pub use setting::Setting;
pub use texts::Batch;
pub use timeline::{Entry, EntryKind, Gap, GapClass, Lane, LaneKind, Phase, Story};
pub use update::{PoolProgress, UpdateSummary};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The version of the JSON report that this release writes.
pub const SCHEMA: u32 = 1;

/// Everything that a report says about one cluster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Diagnosis {
    /// The version of this format.
    pub schema: u32,
    /// The release of mg-analyze that made the diagnosis.
    #[serde(default)]
    pub tool_version: String,
    /// The state of the cluster in one word.
    pub verdict: Verdict,
    /// The headline in one sentence, and what it led to in another.
    pub summary: String,
    /// Set when the headline is only a symptom: the evidence that would settle its cause.
    #[serde(default)]
    pub undetermined: Option<String>,
    /// What kind of cluster this is.
    pub cluster: Cluster,
    /// The time that `--since` and `--until` asked about.
    #[serde(default)]
    pub window: Option<Window>,
    /// Every finding, ranked: each root cause, then what it led to. The first is the headline.
    pub findings: Vec<Finding>,
    /// Every long silence of a log or a host, in time order.
    pub gaps: Vec<Gap>,
    /// Errors that no rule and no known noise explains, the most telling first.
    pub unexplained: Vec<Unexplained>,
    /// What was read, what was lost and what could not be judged.
    pub coverage: Coverage,
    /// What happened, in order.
    #[serde(default)]
    pub timeline: Vec<Entry>,
    /// When each node and core component wrote to its logs.
    #[serde(default)]
    pub lanes: Vec<Lane>,
    /// Nodes, operators, Machines and unhealthy pods at the time of the gather.
    #[serde(default)]
    pub inventory: Inventory,
    /// The phases of the install or of the latest update, in order.
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// The life of the one object that `why` was asked about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
    /// etcd's members and alarms, if the input lists them.
    #[serde(default)]
    pub etcd: Option<EtcdSummary>,
    /// How far the update is, if one is under way.
    #[serde(default)]
    pub update: Option<UpdateSummary>,
    /// The state that `compare` follows from one gather of a cluster to the next.
    #[serde(default)]
    pub settings: Vec<Setting>,
    /// The names that identify the cluster, so that a saved report can be redacted later.
    #[serde(default)]
    pub names: Names,
    /// Whether identifying names have been replaced by placeholders.
    #[serde(default)]
    pub redacted: bool,
}

impl Diagnosis {
    /// The finding with this id.
    pub fn finding(&self, id: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.id == id)
    }

    /// Whether an active finding has at least this severity.
    pub fn has_active(&self, severity: Severity) -> bool {
        self.findings.iter().any(|f| f.state == State::Active && f.severity >= severity)
    }
}

/// The state of a cluster in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A critical finding is active.
    Failing,
    /// A warning is active.
    Degraded,
    /// Neither, in a complete input with Nodes, Pods and control-plane logs.
    Healthy,
    /// Neither, but too little was there to call the cluster healthy.
    #[default]
    Unknown,
}

/// A stretch of time that may be open at either end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Window {
    /// Its start.
    #[schemars(with = "Option<String>")]
    pub since: Option<Timestamp>,
    /// Its end.
    #[schemars(with = "Option<String>")]
    pub until: Option<Timestamp>,
}

impl Window {
    /// Whether anything from `start` to `end` lies inside.
    pub fn overlaps(&self, start: Timestamp, end: Timestamp) -> bool {
        self.since.is_none_or(|since| since <= end) && self.until.is_none_or(|until| start <= until)
    }
}
