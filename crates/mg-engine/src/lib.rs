//! From a cluster and rules to a diagnosis.
//!
//! Observations become episodes, episodes are linked to their causes, and chains are ranked. What
//! is known about each failure is in its rule file, and OpenShift's structure is in `mg-cluster`.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod analyzers;
mod assemble;
mod cause;
mod context;
mod episode;
mod gap;
mod gaps;
mod inner_error;
mod judge;
mod last_words;
mod observation;
mod observe;
mod question;
mod rank;
mod signals;
mod steps;
mod story;
mod testing;
mod timeline;

use std::path::PathBuf;

pub use assemble::diagnose;
use mg_rules::{BuiltIn, Library, RuleError};
pub use question::Question;
pub use steps::add_steps;
pub use story::story;
pub use testing::{CaseResult, Staged, stage, test_rules};

/// Loads the built-in rules and those in `paths`, for this engine's analyzers.
pub fn load_rules(built_in: &BuiltIn, paths: &[PathBuf]) -> Result<Library, RuleError> {
    Library::load(built_in, &analyzers::specs(), paths)
}
