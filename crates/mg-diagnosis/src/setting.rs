//! The state of a cluster as names and values, which two gathers can be compared by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One value of a cluster's state.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Setting {
    /// What was collected as a whole, such as `proxy` or `nodes`. A group that is missing was not
    /// collected, while a name that is missing from a group was not set.
    pub group: String,
    /// Such as `httpProxy`, or a node's name. Empty in a group that has no values.
    pub name: String,
    /// Its value.
    pub value: String,
}
