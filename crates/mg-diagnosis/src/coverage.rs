//! What was read, what was lost and what could not be judged.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How much of the cluster the diagnosis could see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Coverage {
    /// False when the input was cut short or a limit was hit.
    pub complete: bool,
    /// Members of the input.
    pub files: u64,
    /// Distinct objects that were read.
    pub objects: u64,
    /// Log lines that were read.
    pub log_lines: u64,
    /// Members that could not be read whole, and rules that failed.
    pub problems: Vec<Problem>,
    /// Rules that had no data to judge.
    pub not_checked: Vec<NotChecked>,
    /// Rules for another platform, or for an install that has since completed.
    #[serde(default)]
    pub not_applicable: Vec<NotChecked>,
    /// How many idle gaps are only counted. Beyond 2,000, `gaps` holds only the longest.
    #[serde(default)]
    pub idle_gaps_left_out: u64,
    /// The ids of the rules that had data to judge, whether or not they found anything.
    #[serde(default)]
    pub checked: Vec<String>,
    /// The evidence that a reader would expect and that is absent, the most important first.
    #[serde(default)]
    pub missing: Vec<Missing>,
}

/// Something that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    /// The member.
    pub path: String,
    /// What is wrong, and what was lost.
    pub message: String,
}

/// A rule that had no data to judge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NotChecked {
    /// The rule's id.
    pub rule: String,
    /// What it lacked.
    pub reason: String,
}

/// Evidence that is absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Missing {
    /// Such as "machine-controller log".
    pub what: String,
    /// Such as "no such pod".
    pub reason: String,
}
