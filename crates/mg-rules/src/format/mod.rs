//! The rule format as it is written on disk. It is a public contract: fields are only ever added.
//!
//! The comments on these types are the descriptions in the rule schema.

mod block;
mod case;
mod known_issue;
mod scalars;

pub use block::{BlockFile, Captured, SubjectFile};
pub use case::{Case, Tests};
pub use known_issue::{KnownIssueFile, Phase, StreamRelease};
pub use scalars::{OneOrMany, Span};

use std::collections::BTreeMap;

use mg_diagnosis::{Scope, Severity};
use serde::{Deserialize, Serialize};

/// One known failure: how to recognise it, what it means and what to do.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(title = "mg-analyze rule"))]
pub struct RuleFile {
    /// The version of the rule format. Only 1 exists.
    pub format: Option<u32>,
    /// Lower-case words joined by dashes. It names the fault.
    pub id: String,
    /// How much the fault matters while it is active.
    pub severity: Severity,
    /// How near to a root cause it is.
    #[serde(default)]
    pub role: Role,
    /// Whom it affects. By default, the namespaces of its subjects decide.
    pub scope: Option<Scope>,
    /// What is broken, with `{placeholders}`.
    pub title: String,
    /// The title in a few words that can follow "likely led to".
    pub brief: Option<String>,
    /// The likely bug component. `{operator_component}` is that of the subject's operator.
    #[serde(default)]
    pub component: String,
    /// The ways in which it shows.
    #[serde(rename = "match")]
    pub blocks: OneOrMany<BlockFile>,
    /// Matches that differ in these captures are separate findings.
    #[serde(default)]
    pub group_by: Vec<String>,
    /// When an episode is over.
    #[serde(default)]
    pub resolved_when: Recovery,
    /// Named log lines whose every occurrence analyzers can read.
    #[serde(default)]
    pub signals: BTreeMap<String, Lines>,
    /// What can cause it.
    #[serde(default)]
    pub caused_by: Vec<LinkFile>,
    /// What it can cause.
    #[serde(default)]
    pub causes: Vec<LinkFile>,
    /// The capabilities, or the parts of the operators' order, that do not work while it is active.
    #[serde(default, deserialize_with = "scalars::none_or_many")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<OneOrMany<String>>"))]
    pub breaks: OneOrMany<String>,
    /// The capabilities whose failure can cause it.
    #[serde(default)]
    pub needs: OneOrMany<String>,
    /// It is planned, such as a reboot for an update: whatever only it explains becomes `info`.
    #[serde(default)]
    pub planned: bool,
    /// Two or three sentences: what happened and why it matters.
    pub explanation: String,
    /// What to do, the most useful first. Commands stand between backticks.
    #[serde(default)]
    pub next_steps: Vec<String>,
    /// The evidence that would settle the cause, if the report finds none.
    pub settled_by: Option<String>,
    /// The reported bugs that its findings may be.
    #[serde(default)]
    pub known_issues: Vec<KnownIssueFile>,
    /// Public sources of the wording and the meaning.
    #[serde(default)]
    pub sources: Vec<String>,
    /// Cases in which it fires and stays quiet.
    #[serde(default)]
    pub tests: Tests,
}

/// How near to a root cause a rule's findings are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It names something that can be repaired.
    #[default]
    Cause,
    /// A common error that counts only on records that no cause explains and that are no noise.
    Generic,
    /// It carries an inner error, which is the news.
    Wrapper,
    /// It only shows that something beneath it is broken.
    Symptom,
}

/// When an episode is over. A condition or state that still stands is always active.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    /// After this long without a match (default 10m). Episodes are split at such a pause too.
    pub quiet_for: Option<Span>,
    /// Quiet does not end the last episode: only `seen` or `healthy` does.
    #[serde(default)]
    pub never_by_quiet: bool,
    /// One of these patterns matched later, for the same subject and in the same places.
    #[serde(default)]
    pub seen: Vec<String>,
    /// Its subject is healthy or gone at the time of the gather.
    #[serde(default)]
    pub healthy: bool,
}

/// Some lines of some logs.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// The logs.
    #[serde(rename = "in")]
    pub places: OneOrMany<String>,
    /// One of these patterns must match.
    pub any: Vec<String>,
    /// None of these may match.
    #[serde(default)]
    pub unless: Vec<String>,
}

/// A possible link to the findings of another rule.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LinkFile {
    /// The other rule's id. A `*` stands for any text, and makes it a last resort.
    pub rule: String,
    /// What the two must share: `node`, `namespace`, `owner`, `subject`, `name`, `kind`,
    /// `reporter` or a capture.
    pub same: Option<String>,
    /// The other finding needs a subject in one of these namespaces, or one of these operators.
    /// `control-plane` stands for its being on a control-plane node.
    #[serde(default, rename = "in")]
    pub among: Vec<String>,
    /// How far apart in time they may be (default 1m).
    pub within: Option<Span>,
    /// The effect can still be active after the cause has ended.
    #[serde(default)]
    pub outlasts: bool,
}

/// What two findings must share for a declared link to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared<'a> {
    /// Nothing.
    Nothing,
    /// A node.
    Node,
    /// A workload.
    Owner,
    /// A subject.
    Subject,
    /// The namespace of a subject.
    Namespace,
    /// The name of a subject.
    Name,
    /// The kind of a subject.
    Kind,
    /// The program that reported them.
    Reporter,
    /// The value of this capture.
    Capture(&'a str),
}

impl LinkFile {
    /// Its `same`.
    pub fn shared(&self) -> Shared<'_> {
        match self.same.as_deref() {
            None => Shared::Nothing,
            Some("node") => Shared::Node,
            Some("owner") => Shared::Owner,
            Some("subject") => Shared::Subject,
            Some("namespace") => Shared::Namespace,
            Some("name") => Shared::Name,
            Some("kind") => Shared::Kind,
            Some("reporter") => Shared::Reporter,
            Some(capture) => Shared::Capture(capture),
        }
    }
}

/// An entry of `knowledge/noise.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoiseFile {
    pub any: Vec<String>,
    #[serde(default)]
    pub with: Vec<String>,
    #[serde(default)]
    pub unless: Vec<String>,
    /// The record only quotes something that is reported elsewhere, so no rule may match it.
    #[serde(default)]
    pub echo: bool,
    /// Lines that must be noise. Only the tests read them.
    #[serde(default, rename = "samples")]
    pub _samples: serde::de::IgnoredAny,
}
