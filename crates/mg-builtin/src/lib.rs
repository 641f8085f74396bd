//! The built-in rule files and the known noise, embedded. Editing a rule rebuilds only this crate
//! and the command.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

use mg_rules::{BuiltIn, EmbeddedRule};

/// Every file under `rules/`, and `knowledge/noise.yaml`.
pub static RULES: BuiltIn = BuiltIn {
    rules: include!(concat!(env!("OUT_DIR"), "/rules.rs")),
    noise_json: include_str!(concat!(env!("OUT_DIR"), "/noise.json")),
};
