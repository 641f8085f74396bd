//! Why a finding is believed, linked and ranked as it is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How sure it is that a finding names a cause.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    /// It is a symptom, or a guess.
    Low,
    /// It can be the cause, but rivals remain.
    Medium,
    /// A rule that met its thresholds names it, or it is the own error of the lowest broken thing.
    High,
}

/// Why one finding is taken to have led to another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// The id of the cause.
    pub cause: String,
    /// The kind of reason, such as `runs-on` or `owns`.
    pub basis: String,
    /// One sentence that a person can check.
    pub reason: String,
}

/// A finding that could have been a cause, and was refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rival {
    /// Its id.
    pub finding: String,
    /// Why it was refused.
    pub reason: String,
}
