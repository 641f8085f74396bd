//! What to do about a finding, and the bugs that it may be.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One of a finding's next steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    /// What to do.
    pub text: String,
    /// The command that does it. Empty if there is none.
    #[serde(default)]
    pub command: String,
    /// What it needs.
    pub runs_on: RunsOn,
}

/// What a step needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RunsOn {
    /// Only the input that was diagnosed.
    Archive,
    /// The live cluster, its hosts or its cloud.
    #[default]
    Cluster,
}

/// A reported bug that a finding may be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KnownIssue {
    /// Such as `OCPBUGS-45482`.
    pub id: String,
    /// Where to read about it.
    pub url: String,
    /// What goes wrong, in one sentence.
    #[serde(default)]
    pub summary: String,
    /// The first release of each stream that has the fix, or `4.18.z` if its number is not known.
    #[serde(default)]
    pub fixed_in: Vec<String>,
    /// Whether this cluster's release lacks the fix. Null if that is not known.
    #[serde(default)]
    pub applies: Option<bool>,
}
