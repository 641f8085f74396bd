//! One way in which a fault shows.

use std::collections::BTreeMap;

use mg_diagnosis::Severity;
use serde::Deserialize;

use super::{OneOrMany, Span};

/// One way in which a fault shows: text (`in` and `any`), objects (`kind`), or an `analyzer`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BlockFile {
    /// Text: where to look. A container or unit, `namespace/container`, `logs`, `journals`,
    /// `events`, `conditions`, `containers` or `anywhere`.
    #[serde(default, rename = "in")]
    pub places: OneOrMany<String>,
    /// Text: one of these patterns must match.
    #[serde(default)]
    pub any: Vec<String>,
    /// Text: one of these must match the same record too.
    #[serde(default)]
    pub with: Vec<String>,
    /// Text: none of these may match the record.
    #[serde(default)]
    pub unless: Vec<String>,
    /// Text: patterns that only add captures, where they match.
    #[serde(default)]
    pub capture: Vec<String>,
    /// Bounds on captured numbers and durations, such as `took > 1s`.
    #[serde(default, rename = "where")]
    pub comparisons: OneOrMany<String>,
    /// Text: the captured duration that `{median}`, `{p99}` and `{worst}` describe.
    pub measure: Option<String>,

    /// Objects: their kind, such as `Pod` or `Network.operator.openshift.io`.
    pub kind: Option<String>,
    /// Objects: only in this namespace.
    pub namespace: Option<String>,
    /// Objects: a condition that they must have, such as `Ready=False`. CEL sees it as `item`.
    pub condition: Option<String>,
    /// Objects: the dotted path of a list. Each of its entries is judged, as `item`.
    pub each: Option<String>,
    /// Objects: a CEL expression that must be true.
    pub when: Option<String>,
    /// Objects: a CEL expression for the time since which it has been so.
    pub since: Option<String>,
    /// Objects: a CEL expression for the time at which it ended. It is then history, not a state.
    pub until: Option<String>,
    /// Objects: the dotted path of the field to quote, from `item` if there is one.
    pub evidence: Option<String>,
    /// Objects: `item` is a container's status; quote that container's last error as `{error}`.
    /// Logs: the line says that a program ended; quote the error just before it as `{error}`.
    #[serde(default)]
    pub last_words: bool,
    /// Captures: CEL expressions for objects, and fixed text otherwise.
    #[serde(default)]
    pub set: BTreeMap<String, String>,

    /// The name of a built-in analyzer.
    pub analyzer: Option<String>,

    /// A CEL expression over `cluster` that must be true for the block to apply at all.
    pub only_if: Option<String>,
    /// What a match is about. By default the object, or the pod or node that wrote the log.
    pub subject: Option<SubjectFile>,
    /// It takes this many matches. A state that stands needs no count.
    pub at_least: Option<u64>,
    /// The window for `at_least` and `distinct`. By default the whole episode.
    pub within: Option<Span>,
    /// It must last this long for one subject. A younger state that still stands is `info`.
    #[serde(rename = "for")]
    pub lasting: Option<Span>,
    /// It takes several different subjects, reporters, minutes or captured values.
    pub distinct: Option<Distinct>,
    /// Replaces the rule's severity. The worst block that fires decides.
    pub severity: Option<Severity>,
    /// A state that is younger than `for` is not worth a line, not even as `info`.
    #[serde(default)]
    pub only_when_due: bool,
    /// These matches only add evidence to an episode that another block fires.
    #[serde(default)]
    pub supporting: bool,
}

/// A least number of different values.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Distinct {
    /// `subject`, `owner`, `node`, `reporter`, `minute` or a capture.
    pub of: String,
    /// How many.
    pub at_least: usize,
}

/// What a match is about.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "`node`, `pod`, `machine`, or `{kind, namespace, name}`"
)]
pub enum SubjectFile {
    /// The object that the capture of this name holds.
    Captured(Captured),
    /// Any object. The namespace and name may have `{placeholders}`.
    Named {
        /// Its kind.
        kind: String,
        /// Its namespace.
        #[serde(default)]
        namespace: String,
        /// Its name.
        name: String,
    },
}

/// The captures that name an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Captured {
    /// A Node.
    Node,
    /// A Pod.
    Pod,
    /// A Machine.
    Machine,
}
