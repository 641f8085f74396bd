//! The rules, and the engine that judges an index by them.
//!
//! A [`Library`] says what an index should watch for, and turns that index into a diagnosis:
//! sightings become episodes, episodes are linked to their causes, and chains are ranked. What is
//! known about each failure is in its file under `rules/`, not here.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod analyzers;
mod catalogue;
mod expression;
mod format;
mod gaps;
mod innermost;
mod judge;
mod last_words;
mod library;
mod report;
mod scene;
mod sighting;
mod testing;
mod timeline;
mod version;
mod wording;

pub use catalogue::{RuleInfo, new_rule, rule_schema};
pub use format::Role;
pub use library::{Library, RuleError};
pub use report::Question;
pub use testing::{CaseResult, Files, Staged};
