//! What happened when: silences, milestones and log activity.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Evidence, Period, Subject};

/// A long silence of one log or of a whole host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Gap {
    /// The member that holds the last line before the silence.
    pub path: String,
    /// That line.
    pub line: u64,
    /// The node, or empty when it is not known.
    pub node: String,
    /// Who was silent: `namespace/pod/container`, a unit, or `host` for all logs of the node.
    #[serde(default)]
    pub source: String,
    /// The time of the last line before it.
    #[schemars(with = "String")]
    pub start: Timestamp,
    /// The time of the first line after it, or of the gather if none came.
    #[schemars(with = "String")]
    pub end: Timestamp,
    /// Its length.
    pub seconds: u64,
    /// What kind of silence it is.
    pub class: GapClass,
    /// Why it has that class.
    pub reason: String,
    /// For a stall: the lines on each side, and what others did meanwhile. Empty for a log
    /// that only stalled with its host.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub evidence: Vec<Evidence>,
}

impl Gap {
    /// Whether it is only one log's share of its host's stall, which has the evidence.
    pub fn is_share(&self) -> bool {
        self.class == GapClass::Stall && self.evidence.is_empty()
    }
}

/// What kind of silence a gap is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum GapClass {
    /// Something was due and did not come.
    Stall,
    /// It lies between two instances of a container or process.
    Restart,
    /// It spans a reboot.
    Downtime,
    /// Nothing was due.
    Idle,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    /// When it happened or began.
    #[schemars(with = "String")]
    pub time: Timestamp,
    /// When it ended, or when the last of its repeats happened.
    #[schemars(with = "Option<String>")]
    pub end: Option<Timestamp>,
    /// What kind of thing it is.
    pub kind: EntryKind,
    /// What happened.
    pub text: String,
    /// The nodes that it concerns.
    pub nodes: Vec<String>,
    /// The objects that it concerns, with those that control them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subjects: Vec<Subject>,
    /// The core component that it concerns, as its lane is named.
    pub component: Option<String>,
    /// How many repeats are folded into it.
    pub count: u64,
    /// The id of the finding that it stands for.
    pub finding: Option<String>,
    /// The member that shows it.
    pub path: String,
    /// The line that shows it.
    pub line: u64,
}

/// A stretch of an install or an update. Phases can overlap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Phase {
    /// Such as "Bootstrap" or "Pool worker".
    pub name: String,
    /// When it began.
    #[schemars(with = "String")]
    pub start: Timestamp,
    /// When it ended, if it has.
    #[schemars(with = "Option<String>")]
    pub end: Option<Timestamp>,
    /// The member that shows its end, or else its start.
    pub path: String,
    /// The line that does.
    pub line: u64,
}

/// The kinds of timeline entry.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    /// A step of an install or an update.
    Version,
    /// A node joined or changed state.
    Node,
    /// A cluster operator changed state.
    Operator,
    /// A Machine reached a milestone.
    Machine,
    /// A node booted.
    Reboot,
    /// A container or a unit restarted.
    Restart,
    /// A lease or etcd's leadership changed hands.
    Leader,
    /// A new control-plane revision was triggered.
    Revision,
    /// No API server was up.
    Outage,
    /// A log or a host stalled.
    Stall,
    /// A finding began.
    Finding,
}

/// When the logs of one node or core component were written to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lane {
    /// The node's or the component's name.
    pub name: String,
    /// Which of the two it is.
    pub kind: LaneKind,
    /// Stretches of activity, in order. Short silences are bridged to keep the list small.
    pub active: Vec<Period>,
}

/// What a lane stands for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum LaneKind {
    /// All logs of a control-plane node.
    ControlPlane,
    /// All logs of another node.
    Worker,
    /// All replicas of a core component.
    Component,
}

/// The life of one object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Story {
    /// The object.
    pub subject: Subject,
    /// Whether the input only mentions it, and does not hold it.
    pub is_gone: bool,
    /// What happened to it, in order.
    pub steps: Vec<Evidence>,
    /// The ids of the findings about it, or about what it controls.
    pub findings: Vec<String>,
}
