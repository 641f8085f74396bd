//! A rule's own tests.

use std::collections::BTreeMap;

use mg_diagnosis::{Severity, State};
use serde::Deserialize;

use super::Span;

/// Cases in which a rule fires and stays quiet.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Tests {
    /// Each must give a finding, an active one unless it says otherwise.
    #[serde(default)]
    pub fires: Vec<Case>,
    /// Near misses. None may give a finding, unless it is `info` from a rule that is more severe.
    #[serde(default)]
    pub quiet: Vec<Case>,
}

/// A small gather. `$now`, `$now-20m` and `$n` (0 to 9 in turn) are filled in everywhere.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// What the case shows.
    pub name: Option<String>,

    /// `text` is in this log: a unit, a container, `namespace/container` or `installer`.
    pub log: Option<String>,
    /// `text` is the message of an event about this object: `Kind/name` or `Kind/namespace/name`.
    pub event: Option<String>,
    /// `text` is the message of a condition, such as `ClusterOperator/ingress Degraded=True`.
    pub condition: Option<String>,
    /// `text` is the message of a waiting container, such as `namespace/pod/container`.
    pub waiting: Option<String>,
    /// The message as its program prints it, without a kubelet's or journal's prefix.
    #[serde(default)]
    pub text: String,
    /// The reason of the event, condition or waiting container.
    #[serde(default)]
    pub reason: String,
    /// The node on which it happens (default `demo-master-0`).
    pub node: Option<String>,
    /// The log is the container's previous one.
    #[serde(default)]
    pub previous: bool,
    /// How long before the gather it begins (default 90m).
    pub from: Option<Span>,
    /// How long before the gather it ends (default 0s). Equal to `from` for a single line.
    pub until: Option<Span>,
    /// How often it repeats (default 20s).
    pub every: Option<Span>,

    /// Objects. Well-known kinds need no `apiVersion`.
    #[serde(default)]
    pub objects: Vec<serde_json::Value>,
    /// Any other members, by their path from the gather's root.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// More parts of the same gather.
    #[serde(default)]
    pub and: Vec<Case>,

    /// The title that the finding must have.
    pub title: Option<String>,
    /// The state that it must have.
    pub state: Option<State>,
    /// The severity that it must have.
    pub severity: Option<Severity>,
}
