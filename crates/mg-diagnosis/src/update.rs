//! How far an update is.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An update that is under way, in the operators or still in a pool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct UpdateSummary {
    /// The version before it.
    pub from: String,
    /// The version that it leads to.
    pub to: String,
    /// When it began.
    #[schemars(with = "Option<String>")]
    pub started: Option<Timestamp>,
    /// How many cluster operators the release has. 0 if they were not collected.
    pub operators: u64,
    /// How many of them run the new version.
    pub operators_updated: u64,
    /// Those that are changing to it now. The rest wait for their turn.
    pub operators_updating: Vec<String>,
    /// The machine config pools that have nodes, the control plane's first.
    pub pools: Vec<PoolProgress>,
    /// What it waits on, the gravest first.
    pub waiting_on: Vec<String>,
}

/// How far the nodes of one machine config pool are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PoolProgress {
    /// The pool's name.
    pub name: String,
    /// Whether it is paused.
    pub paused: bool,
    /// All its nodes.
    pub nodes: u64,
    /// Those that run the new version.
    pub updated: u64,
    /// Those that can take pods.
    pub available: u64,
    /// Those that are being updated and have not failed.
    pub progressing: u64,
    /// Those that are being drained, whether or not that has failed.
    pub draining: u64,
    /// Those whose update has failed.
    pub degraded: u64,
}
