//! Findings and the proof behind them.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::advice::{KnownIssue, Step};
use crate::reasoning::{Confidence, Link, Rival};

/// One episode of one fault, with all its echoes folded in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    /// `F1`, `F2` and so on, in rank order.
    pub id: String,
    /// The id of the rule that found it.
    pub rule: String,
    /// How much it matters.
    pub severity: Severity,
    /// Whether it was still going on at the time of the gather.
    pub state: State,
    /// Whom it affects.
    pub scope: Scope,
    /// What is broken.
    pub title: String,
    /// The title in a few words, for a chain of effects.
    #[serde(default)]
    pub brief: String,
    /// What happened and why it matters.
    pub explanation: String,
    /// What to do. Commands stand between backticks.
    pub next_steps: Vec<String>,
    /// The likely bug component.
    pub component: String,
    /// The objects that it is about, at most 200.
    pub subjects: Vec<Subject>,
    /// How many subjects there are in all.
    #[serde(default)]
    pub subject_count: u64,
    /// The nodes on which it showed, at most 200.
    #[serde(default)]
    pub nodes: Vec<String>,
    /// When it began.
    #[schemars(with = "Option<String>")]
    pub first_seen: Option<Timestamp>,
    /// When it last showed.
    #[schemars(with = "Option<String>")]
    pub last_seen: Option<Timestamp>,
    /// The stalls or outages that it stands for. Empty for other faults.
    #[serde(default)]
    pub periods: Vec<Period>,
    /// How often it showed.
    pub count: u64,
    /// The ids of its likely direct causes, the likeliest first. Empty for a root cause.
    pub caused_by: Vec<String>,
    /// The innermost error of its evidence, if there is one.
    #[serde(default)]
    pub error: Option<String>,
    /// The proof, the best first.
    pub evidence: Vec<Evidence>,
    /// Where the rule's knowledge comes from.
    #[serde(default)]
    pub sources: Vec<String>,
    /// How sure it is that it names a cause. Older reports lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// The reason for each of `caused_by`.
    #[serde(default)]
    pub links: Vec<Link>,
    /// Some findings that were considered as its cause, and refused.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
    /// What decided its place in the order.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rank_reason: String,
    /// The next steps, each with its command and what that needs.
    #[serde(default)]
    pub steps: Vec<Step>,
    /// The reported bugs that it may be.
    #[serde(default)]
    pub known_issues: Vec<KnownIssue>,
}

/// How much a finding matters.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing, but no fault.
    #[default]
    Info,
    /// Something is broken, but the cluster works.
    Warning,
    /// The cluster, or a part that it needs, does not work.
    Critical,
}

/// Whether a fault was still going on at the time of the gather.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// It was.
    #[default]
    Active,
    /// It had ended.
    Resolved,
}

/// Whom a fault affects.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// OpenShift itself.
    #[default]
    Platform,
    /// Only an add-on or an application.
    Workload,
}

/// An object that a finding is about.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct Subject {
    /// Such as `Node` or `Deployment`.
    pub kind: String,
    /// Empty for a cluster-scoped object.
    pub namespace: String,
    /// The object's name.
    pub name: String,
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Period {
    /// Its start.
    #[schemars(with = "String")]
    pub start: Timestamp,
    /// Its end.
    #[schemars(with = "String")]
    pub end: Timestamp,
}

/// A line of the input that supports a claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Evidence {
    /// The member's path, from the gather's root where that is unambiguous.
    pub path: String,
    /// The line in the decompressed member, counted from 1.
    pub line: u64,
    /// When it was written.
    #[schemars(with = "Option<String>")]
    pub time: Option<Timestamp>,
    /// The log line without its envelope, or the value that starts on that line.
    pub text: String,
    /// The part of `text` that the rule matched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matched: Option<String>,
    /// What the line shows, where that is not plain, such as "last line before the silence".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The lines around it, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub context: Vec<ContextLine>,
}

/// A line near a piece of evidence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ContextLine {
    /// The line in the same member.
    pub line: u64,
    /// The line without its envelope.
    pub text: String,
}

/// Error lines or warning events of one shape that nothing explains.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Unexplained {
    /// The message with names, numbers and ids masked.
    pub template: String,
    /// How often it showed.
    pub count: u64,
    /// The container, unit or kind of event that reported it.
    #[serde(default)]
    pub source: String,
    /// Whether it was still recurring at the time of the gather.
    #[serde(default)]
    pub ongoing: bool,
    /// When it first showed.
    #[serde(default)]
    #[schemars(with = "Option<String>")]
    pub first_seen: Option<Timestamp>,
    /// When it last showed.
    #[serde(default)]
    #[schemars(with = "Option<String>")]
    pub last_seen: Option<Timestamp>,
    /// Examples.
    pub evidence: Vec<Evidence>,
}

impl Unexplained {
    /// A diagnosis lists no more than this many.
    pub const MOST: usize = 50;
}
